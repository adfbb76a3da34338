//! Whether so many detours can remedy all the stuck sets of a position.
//!
//! That is the hitting set problem. It is small here, so a depth-first search solves it: take the
//! first set that is not yet hit, and try each of its remedies.

/// That a piece makes at least so many detours. A group goes by its [head](super::space::Space::head).
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Remedy {
    pub piece: u8,
    /// One or two.
    pub detours: u8,
}

impl Remedy {
    pub fn new(piece: usize, detours: u8) -> Self {
        Self { piece: piece as u8, detours }
    }
}

/// A choice of remedies, with at most one of each piece.
#[derive(Default)]
pub(super) struct Plan(Vec<Remedy>);

impl Plan {
    pub fn remedies(&self) -> &[Remedy] {
        &self.0
    }

    #[inline]
    pub fn detours(&self) -> u32 {
        self.0.iter().map(|it| u32::from(it.detours)).sum()
    }

    /// Whether it has one of these `remedies`.
    #[inline]
    pub fn hits(&self, remedies: &[Remedy]) -> bool {
        let has = |it: &Remedy| {
            self.0.iter().any(|own| own.piece == it.piece && own.detours >= it.detours)
        };
        remedies.iter().any(has)
    }

    #[inline]
    pub fn copy_without(&mut self, other: &Self, piece: usize) {
        self.0.clear();
        self.0.extend(other.0.iter().filter(|it| usize::from(it.piece) != piece));
    }
}

/// Some of the sets in hand, with a bit for each. Any more are left out, which only weakens the bound.
pub(super) type Sets = u128;

/// The steps after which a search gives up, as it may on a large board.
const MOST_STEPS: u64 = 5000;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Hit {
    All,
    NotAll,
    Unknown,
}

#[derive(Clone, Copy)]
struct Entry {
    /// The sets that one detour of the piece hits, and those that two do.
    hits: [Sets; 2],
    /// Its detours in the plan, and the most that it may come to have there.
    planned: u8,
    most: u8,
}

const UNUSED: Entry = Entry { hits: [0; 2], planned: 0, most: 2 };

#[derive(Default)]
pub(super) struct Hitting {
    /// Those of set `n` are `remedies[ends[n - 1]..ends[n]]`.
    remedies: Vec<Remedy>,
    ends: Vec<u16>,
    /// That of each piece.
    entries: Vec<Entry>,
    /// What `most` was before each remedy that has failed.
    failed: Vec<Remedy>,
    pub steps: u64,
}

impl Hitting {
    /// Starts anew, for a board with so many `pieces`.
    pub fn clear(&mut self, pieces: usize) {
        self.remedies.clear();
        self.ends.clear();
        self.ends.push(0);
        self.entries.clear();
        self.entries.resize(pieces, UNUSED);
    }

    pub fn len(&self) -> usize {
        self.ends.len() - 1
    }

    pub fn is_full(&self) -> bool {
        self.len() == Sets::BITS as usize
    }

    /// Adds a set, if there is room. Those with few remedies are best added first.
    #[inline]
    pub fn add(&mut self, remedies: &[Remedy]) {
        if self.is_full() {
            return;
        }
        let set: Sets = 1 << self.len();
        for remedy in remedies {
            let hits = &mut self.entries[usize::from(remedy.piece)].hits;
            hits[usize::from(remedy.detours - 1)] |= set;
            hits[1] |= set;
        }
        self.remedies.extend_from_slice(remedies);
        self.ends.push(self.remedies.len() as u16);
    }

    /// Keeps only the first so many sets.
    pub fn truncate(&mut self, len: usize) {
        self.ends.truncate(len + 1);
        let kept = self.all();
        for remedy in self.remedies.drain(usize::from(self.ends[len])..) {
            self.entries[usize::from(remedy.piece)].hits.iter_mut().for_each(|it| *it &= kept);
        }
    }

    pub fn all(&self) -> Sets {
        Sets::MAX.checked_shr(Sets::BITS - self.len() as u32).unwrap_or(0)
    }

    /// The sets that have a remedy of this piece.
    pub fn sets_of(&self, piece: usize) -> Sets {
        self.entries[piece].hits[1]
    }

    /// Looks for a `plan` of at most so many `detours` that hits these `sets`.
    pub fn search(&mut self, sets: Sets, detours: u32, plan: &mut Plan) -> Hit {
        plan.0.clear();
        self.extend(plan, sets, detours, self.steps + MOST_STEPS)
    }

    fn extend(&mut self, plan: &mut Plan, sets: Sets, detours: u32, last_step: u64) -> Hit {
        self.steps += 1;
        if sets == 0 {
            return Hit::All;
        } else if self.has_more_apart(sets, detours) {
            return Hit::NotAll;
        } else if self.steps > last_step {
            return Hit::Unknown;
        }
        let (mut hit, failed_before) = (Hit::NotAll, self.failed.len());
        for index in self.first(sets) {
            let remedy = self.remedies[index];
            let piece = usize::from(remedy.piece);
            let Entry { hits, planned, most } = self.entries[piece];
            let (cost, rest) =
                (remedy.detours - planned, sets & !hits[usize::from(remedy.detours - 1)]);
            let Some(left) = detours.checked_sub(cost.into()) else { continue };
            if remedy.detours > most || left == 0 && rest != 0 {
                continue;
            }
            self.entries[piece].planned = remedy.detours;
            hit = self.extend(plan, rest, left, last_step);
            self.entries[piece].planned = planned;
            if hit != Hit::NotAll {
                if !plan.hits(&[remedy]) {
                    plan.0.push(remedy);
                }
                break;
            }
            // No plan has this remedy, so the other branches need not try it in another order.
            self.failed.push(Remedy::new(piece, most));
            self.entries[piece].most = remedy.detours - 1;
        }
        for was in self.failed.drain(failed_before..).rev() {
            self.entries[usize::from(was.piece)].most = was.detours;
        }
        hit
    }

    /// Whether more than so many of the `sets` are seen to share no piece.
    #[inline(always)]
    fn has_more_apart(&self, mut sets: Sets, most: u32) -> bool {
        for _ in 0..most {
            if sets == 0 {
                break;
            }
            let remedies = &self.remedies[self.first(sets)];
            sets = remedies.iter().fold(sets, |rest, it| rest & !self.sets_of(it.piece.into()));
        }
        sets != 0
    }

    /// Where the remedies of the first of these `sets` lie.
    #[inline(always)]
    fn first(&self, sets: Sets) -> std::ops::Range<usize> {
        let set = sets.trailing_zeros() as usize;
        self.ends[set].into()..self.ends[set + 1].into()
    }
}
