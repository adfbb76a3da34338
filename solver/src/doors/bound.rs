//! The lower bound on the detours, which learns as a search goes on.
//!
//! Each [stuck set](super::stuck) needs one of its remedies, so a position needs at least the detours
//! of the cheapest *plan* that [hits](super::hitting) all its sets. There are far too many sets to list.
//! So the bound takes those that are [known](super::known_sets), finds a plan for them, and looks for a
//! set that this plan misses. That is slow, but each set goes on to serve a great many positions.

use super::hitting::{Hit, Hitting, Plan, Sets};
use super::known_sets::KnownSets;
use super::space::{Crowd, PieceSet, Space, Spot};
use super::stuck::Finder;

/// The work below which a search counts as only begun.
const SHORT_SEARCH: u64 = 3000;
/// The most work to spend on looking for sets, and on looking in vain, for each hundred of the rest.
const LEARNING_PERCENT: u64 = 300;
const IDLE_PERCENT: u64 = 4;
/// So many of the finder's questions take as long as one position of a search.
const QUESTIONS_A_UNIT: u64 = 3;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Prospect {
    /// So many detours may be enough.
    Open,
    TooFew,
    /// No number is.
    Hopeless,
}

pub(super) struct Bound<'a, const N: usize> {
    space: &'a Space<N>,
    known: KnownSets,
    finder: Finder<'a, N>,
    /// The known sets of the position in hand.
    hitting: Hitting,
    sorted: Vec<(u16, u16)>,
    /// What the last search of those found.
    hit: Hit,
    plan: Plan,
    /// The sets of the piece that is about to move, and a plan for the others.
    broken: Sets,
    rest_of_plan: Plan,
    scratch: Plan,
    /// The part of the finder's questions that came to nothing.
    idle_questions: u64,
    /// The chunks of rows that it has looked at.
    chunks: u64,
}

impl<'a, const N: usize> Bound<'a, N> {
    /// For getting these coloured `leavers` out.
    pub fn new(space: &'a Space<N>, leavers: PieceSet) -> Self {
        Self {
            space,
            known: KnownSets::default(),
            finder: Finder::new(space, leavers),
            hitting: Hitting::default(),
            sorted: Vec::new(),
            hit: Hit::All,
            plan: Plan::default(),
            broken: 0,
            rest_of_plan: Plan::default(),
            scratch: Plan::default(),
            idle_questions: 0,
            chunks: 0,
        }
    }

    pub fn bytes(&self) -> usize {
        self.known.bytes()
    }

    /// The work of finding sets and of using them, in the units of a search's.
    pub fn work(&self) -> u64 {
        self.finder.questions / QUESTIONS_A_UNIT + self.testing_work()
    }

    fn testing_work(&self) -> u64 {
        self.hitting.steps / 3 + self.chunks / 32
    }

    /// Whether to [learn](Self::learn) from the position in hand, in a search that has done so much
    /// `other_work`. One that has only begun may soon be over, so it learns only where that `is_urgent`.
    pub fn should_learn(&self, other_work: u64, is_urgent: bool) -> bool {
        let others = other_work + self.testing_work();
        let is_within =
            |questions: u64, percent| 100 * questions < QUESTIONS_A_UNIT * others * percent;
        match others < SHORT_SEARCH {
            true => is_urgent,
            false => {
                is_within(self.finder.questions, LEARNING_PERCENT)
                    && is_within(self.idle_questions, IDLE_PERCENT)
            }
        }
    }

    /// Takes the position `at` in hand, and says whether its known sets allow so few `detours`.
    #[inline]
    pub fn allows(&mut self, at: &[Spot], detours: u32) -> bool {
        if self.known.is_empty() {
            return true;
        }
        self.sorted.clear();
        self.known.look_at(at, |set, remedies| self.sorted.push((remedies as u16, set as u16)));
        self.chunks += (at.len() * self.known.chunks() + 16 * self.sorted.len()) as u64;
        self.sorted.sort_unstable();
        self.hitting.clear(at.len());
        self.sorted.iter().for_each(|it| self.hitting.add(self.known.remedies(it.1.into())));
        self.hit = self.hitting.search(self.hitting.all(), detours, &mut self.plan);
        self.hit != Hit::NotAll
    }

    /// Finds new sets of the position in hand, until they rule out so few `detours` or some plan
    /// leaves nothing stuck.
    pub fn learn(&mut self, at: &[Spot], crowd: Crowd<N>, detours: u32) -> Prospect {
        if self.known.is_empty() {
            self.hitting.clear(at.len());
        }
        while self.hit == Hit::All && !self.hitting.is_full() {
            let before = self.finder.questions;
            let Some(set) = self.finder.beyond(&self.plan, at, crowd) else {
                self.idle_questions += self.finder.questions - before;
                break;
            };
            if set.remedies.is_empty() {
                return Prospect::Hopeless;
            }
            self.hitting.add(&set.remedies);
            self.known.add(self.space, set, at);
            self.hit = self.hitting.search(self.hitting.all(), detours, &mut self.plan);
        }
        if self.hit == Hit::NotAll { Prospect::TooFew } else { Prospect::Open }
    }

    /// Whether so few `detours` may be enough after one of `piece`, in the position in hand. A set holds
    /// for as long as none of its pieces moves.
    #[inline]
    pub fn allows_after(&mut self, piece: usize, detours: u32) -> bool {
        if self.known.is_empty() {
            return true;
        }
        let head = self.space.head(piece);
        self.broken = self.hitting.sets_of(head);
        self.rest_of_plan.copy_without(&self.plan, head);
        self.rest_of_plan.detours() <= detours
            || self.hitting.search(
                self.hitting.all() & !self.broken,
                detours,
                &mut self.rest_of_plan,
            ) != Hit::NotAll
    }

    /// The same, once it does, if that piece is alone and goes `from` one spot `to` another.
    #[inline]
    pub fn allows_move(&mut self, piece: usize, from: Spot, to: Spot, detours: u32) -> bool {
        if self.known.is_empty() {
            return true;
        }
        self.chunks += self.known.chunks() as u64;
        self.sorted.clear();
        self.known.after_move(piece, from, to, |set| self.sorted.push((0, set as u16)));
        let new = self.sorted.iter().map(|it| self.known.remedies(it.1.into()));
        // Mostly the plan will still do, or has a detour to spare for each set that it misses.
        let missed = new.clone().filter(|remedies| !self.rest_of_plan.hits(remedies)).count();
        if self.rest_of_plan.detours() + missed as u32 <= detours {
            return true;
        }
        let before = self.hitting.len();
        new.for_each(|remedies| self.hitting.add(remedies));
        let hit =
            self.hitting.search(self.hitting.all() & !self.broken, detours, &mut self.scratch);
        self.hitting.truncate(before);
        hit != Hit::NotAll
    }
}
