//! Finding the levels that a new one is like: among all before it, and among its neighbours in the
//! pack.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::marks::{Likeness, Marks};

/// Of the levels that have some mark, only so many of the latest are compared with a new one. That
/// keeps the cost linear where thousands of solutions end alike.
const MAX_HOLDERS: usize = 64;

/// How a level plays like an earlier one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rerun {
    /// The index of the latest level that it is like.
    pub of: usize,
    /// What the two have in common.
    pub likeness: Likeness,
}

impl Rerun {
    /// The generator puts levels that are alike at least so many places apart, where it can.
    pub const APART: usize = 10;
}

/// Where a level stands in a pack. Seats are only ever compared, so a new one fits in anywhere.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Seat {
    /// The index of the old level that it is, or that it follows.
    pub anchor: usize,
    /// For a new level: the index of its chapter in the batch, and what sorts it in there.
    pub new: Option<(usize, [i64; 4])>,
}

#[derive(Default)]
pub(super) struct Reruns {
    /// Those of each level, in the order of adding.
    marks: Vec<Arc<Marks>>,
    /// Each mark, with the number of each level that has it.
    holders: BTreeSet<(u64, usize)>,
    lineup: BTreeMap<Seat, Arc<Marks>>,
}

impl Reruns {
    pub fn add(&mut self, marks: Marks) {
        self.holders.extend(marks.all().map(|mark| (mark, self.marks.len())));
        self.marks.push(Arc::new(marks));
    }

    /// Gives a `seat` to the level that was added with this `number`, or keeps it for one to come.
    pub fn seat(&mut self, seat: Seat, number: Option<usize>) {
        self.lineup.insert(seat, number.map(|it| self.marks[it].clone()).unwrap_or_default());
    }

    pub fn find(&self, new: &Marks) -> Option<Rerun> {
        let holders = |mark| self.holders.range((mark, 0)..=(mark, usize::MAX));
        let latest = new.all().flat_map(|mark| holders(mark).rev().take(MAX_HOLDERS));
        let candidates = BTreeSet::from_iter(latest.map(|&(_, number)| number));
        let rerun = |of: usize| Some(Rerun { of, likeness: new.likeness(&self.marks[of])? });
        candidates.into_iter().rev().find_map(rerun)
    }

    /// How many places a `new` level on this `seat` would be from the nearest that it is like, up
    /// to [`Rerun::APART`]. Levels that are seated later can only widen that gap.
    pub fn gap(&self, new: &Marks, seat: Seat) -> usize {
        let nearest = |side: &mut dyn Iterator<Item = (&Seat, &Arc<Marks>)>| {
            let mut others = side.filter(|it| *it.0 != seat).zip(1..Rerun::APART);
            others.find(|((_, it), _)| new.likeness(it).is_some()).map_or(Rerun::APART, |it| it.1)
        };
        nearest(&mut self.lineup.range(..seat).rev()).min(nearest(&mut self.lineup.range(seat..)))
    }
}
