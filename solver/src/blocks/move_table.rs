//! Move generation by table, for a board that has few moves in all, as when pieces keep to lanes.
//!
//! Every move that any position could have gets a number, so that a set of moves is a few words.
//! Each piece, by where it stands, rules out some of them, and so does the last move. What is left
//! is the position's moves: the same that the [expander](super::expander) would find.

use slidegen_levels::board::Metric;

use super::expander::redundant_after;
use super::first_steps::BATCH;
use super::last_move::{LastMove, fold};
use super::placement::PlacementId;
use super::space::{KeyEntry, Space};
use crate::bits::Bits;
use crate::branchless_vec::BranchlessVec;

/// Number 0 is no move.
const NUMBERS: usize = 256;
type MoveSet = Bits<{ NUMBERS / 64 }>;
/// Neighbouring entries of a key are looked up together while they take at most so many bits.
const GROUP_BITS: u32 = 6;

/// One piece going from one placement to another.
struct Listed<const M: usize> {
    entry: usize,
    from: PlacementId,
    to: PlacementId,
    way: usize,
    swept: Bits<M>,
}

pub(super) struct MoveTable<const K: usize, const M: usize> {
    /// Each reads from a key an index into `allowed`.
    groups: Vec<KeyEntry>,
    /// The moves that some pieces allow where they stand.
    allowed: Vec<MoveSet>,
    /// For each move: those that are worth making after it, the bits that it flips in a key, and what
    /// it tells. Its `occupied` is the cells that it flips.
    after: Vec<MoveSet>,
    flips: Vec<Bits<K>>,
    last_moves: Vec<LastMove<M>>,

    /// The cells that each position of the last batch occupies.
    occupied: [Bits<M>; BATCH],
    /// For each of their successors: a word of moves whose lowest led to it; and the position's index
    /// times [`NUMBERS`], plus the number of the word's first move and later of this one.
    words: BranchlessVec<(u64, u32)>,
    keys: BranchlessVec<Bits<K>>,
}

impl<const K: usize, const M: usize> MoveTable<K, M> {
    pub fn new(space: &Space<K, M>) -> Option<Box<Self>> {
        let moves = list(space)?;
        let mut crossing = vec![MoveSet::ZERO; 64 * M];
        let mut own = vec![[MoveSet::ZERO; 4]; space.pieces()];
        for (number, it) in (1..).zip(&moves) {
            it.swept.ones().for_each(|cell| crossing[cell].insert(number));
            own[it.entry][it.way].insert(number);
        }
        let crossing =
            |cells: Bits<M>| cells.ones().fold(MoveSet::ZERO, |all, cell| all | crossing[cell]);
        let of = |entry: usize, ways: u8| {
            let chosen = (0..4).filter(|way| ways >> way & 1 != 0);
            chosen.fold(MoveSet::ZERO, |all, way| all | own[entry][way])
        };
        let mut table = Box::new(Self {
            groups: Vec::new(),
            allowed: Vec::new(),
            after: vec![!MoveSet::ZERO],
            flips: vec![Bits::ZERO],
            last_moves: vec![LastMove::none(Bits::ZERO)],
            occupied: [Bits::ZERO; BATCH],
            words: BranchlessVec::new(),
            keys: BranchlessVec::new(),
        });

        let (mut not_lower, mut next) = (MoveSet::from_iter(1..=moves.len()), 0);
        let all = not_lower;
        for (entry, &key_entry) in space.key_entries.iter().enumerate() {
            let mut allowed = Vec::new();
            for from in space.choices(entry) {
                let body = space.placement(from).body;
                let mut set = all & !crossing(body) & !of(entry, 0b1111);
                while let Some(it) =
                    moves.get(next).filter(|it| (it.entry, it.from) == (entry, from))
                {
                    next += 1;
                    set.insert(next);
                    let (target, redundant) =
                        (space.placement(it.to).body, redundant_after(space)[it.way]);
                    let vacated = it.swept & !target;
                    table.after.push((not_lower | crossing(vacated)) & !of(entry, redundant));
                    table.flips.push(key_entry.holding(from) ^ key_entry.holding(it.to));
                    table.last_moves.push(LastMove {
                        occupied: body ^ target,
                        vacated: fold(vacated),
                        skip_before: entry as u8,
                        entry: entry as u8,
                        redundant,
                        number: next as u8,
                    });
                }
                allowed.push(set);
            }
            table.add_entry(key_entry, &allowed);
            not_lower = not_lower & !of(entry, 0b1111);
        }
        table.after.resize(NUMBERS, MoveSet::ZERO);
        table.flips.resize(NUMBERS, Bits::ZERO);
        table.last_moves.resize(NUMBERS, LastMove::none(Bits::ZERO));
        Some(table)
    }

    /// Adds the moves that the next entry allows on each of its placements.
    fn add_entry(&mut self, entry: KeyEntry, allowed: &[MoveSet]) {
        let joined = self.groups.last().and_then(|group| group.joined(entry));
        let (group, lower) = match joined.filter(|it| it.values() <= 1 << GROUP_BITS) {
            Some(group) => {
                let lower = self.groups.pop().expect("it was joined").values();
                (group, self.allowed.split_off(self.allowed.len() - lower))
            }
            None => (entry.counted_from(self.allowed.len() as u32), vec![!MoveSet::ZERO]),
        };
        let end = self.allowed.len() + group.values();
        for &set in allowed {
            self.allowed.extend(lower.iter().map(|&other| set & other));
        }
        self.allowed.resize(end, MoveSet::ZERO);
        self.groups.push(group);
    }

    /// Finds the successors of at most a [`BATCH`] of `keys`, less those that their last moves make
    /// redundant, and gives their number.
    #[inline(never)]
    pub fn expand(&mut self, keys: &[Bits<K>], last_moves: &[LastMove<M>]) -> usize {
        let mut sets = [MoveSet::ZERO; BATCH];
        let (after, allowed) = (&self.after[..NUMBERS], &self.allowed[..]);
        for (((set, key), last), occupied) in
            sets.iter_mut().zip(keys).zip(last_moves).zip(&mut self.occupied)
        {
            let allowed = self.groups.iter().map(|group| allowed[group.read(key) as usize]);
            *set = allowed.fold(after[usize::from(last.number)], |all, set| all & set);
            *occupied = last.occupied;
        }

        self.words.len = 0;
        let (words, mut count) = (self.words.spare(4 * keys.len(), (0, 0)), 0);
        for (first, &word) in
            (0..).step_by(64).zip(sets[..keys.len()].iter().flat_map(|set| &set.0))
        {
            words[count] = (word, first);
            count += usize::from(word != 0);
        }
        self.words.len = count;
        // Each wave takes the lowest move from every word, which needs no branch.
        let mut done = 0;
        while done < self.words.len {
            let len = self.words.len;
            self.words.spare(len - done, (0, 0));
            let ((earlier, new), mut count) = (self.words.items.split_at_mut(len), 0);
            for &(word, first) in &earlier[done..] {
                new[count] = (word & word.wrapping_sub(1), first);
                count += usize::from(word & word.wrapping_sub(1) != 0);
            }
            (done, self.words.len) = (len, len + count);
        }

        self.keys.len = 0;
        let flips = &self.flips[..NUMBERS];
        for (key, (word, number)) in
            self.keys.spare(done, Bits::ZERO).iter_mut().zip(&mut self.words.items[..done])
        {
            *number += word.trailing_zeros();
            *key = keys[*number as usize / NUMBERS] ^ flips[*number as usize % NUMBERS];
        }
        self.keys.len = done;
        done
    }

    /// Those of the last batch.
    pub fn successors(&self) -> &[Bits<K>] {
        self.keys.as_slice()
    }

    /// The move to the successor at `index`.
    #[inline(always)]
    pub fn last_move(&self, index: usize) -> LastMove<M> {
        let number = self.words.items[index].1 as usize;
        let last = self.last_moves[number % NUMBERS];
        LastMove { occupied: self.occupied[number / NUMBERS % BATCH] ^ last.occupied, ..last }
    }
}

/// All the moves, by entry and then by where they start; unless they are too many, or one could take
/// a piece past a like one, and so to another entry.
fn list<const K: usize, const M: usize>(space: &Space<K, M>) -> Option<Vec<Listed<M>>> {
    let longest = match space.board.metric {
        Metric::Step => 1,
        Metric::Slide => usize::MAX,
        Metric::Drag => return None,
    };
    let mut moves = Vec::with_capacity(NUMBERS);
    for entry in 0..space.pieces() {
        let choices = space.choices(entry);
        let is_alone = choices == space.ranges[space.owners[entry]];
        for (from, way) in choices.clone().flat_map(|from| (0..4).map(move |way| (from, way))) {
            let mut swept = space.placement(from).body;
            for (steps, to) in (1..).zip(space.line(from, way).take(longest)) {
                if moves.len() == NUMBERS - 1 || !is_alone && to.abs_diff(from) != steps {
                    return None;
                }
                swept |= space.placement(to).body;
                moves.extend(choices.contains(&to).then_some(Listed {
                    entry,
                    from,
                    to,
                    way,
                    swept,
                }));
            }
        }
    }
    Some(moves)
}
