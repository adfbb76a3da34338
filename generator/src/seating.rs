//! Where each level of a batch will stand in its pack, as far as that is known while it is made.

use std::collections::HashMap;

use slidegen_levels::Level;

use crate::Ledger;
use crate::arrange::Arrangement;
use crate::recipe::Batch;
use crate::repeats::Seat;

/// The seats of one batch.
pub(crate) struct Seating<'a> {
    /// For each chapter, the index of the old level that its own follow.
    anchors: Vec<usize>,
    /// For each chapter of a batch of replacements, the indices of the levels that it replaces.
    replaced: &'a [Vec<usize>],
}

impl<'a> Seating<'a> {
    /// Seats the `old` levels of the pack, which must be the first in the `ledger`.
    pub fn new(
        old: &[Level],
        batch: &Batch,
        replaced: &'a [Vec<usize>],
        ledger: &mut Ledger,
    ) -> Self {
        (0..old.len()).for_each(|index| ledger.seat(Self::old(index), Some(index)));
        replaced.iter().flatten().for_each(|&index| ledger.seat(Self::old(index), None));
        let worlds = old.iter().zip(0..).filter_map(|(it, end)| Some((it.chapter.as_ref()?, end)));
        let ends: HashMap<&String, usize> = worlds.filter(|_| batch.joins_worlds).collect();
        let anchor =
            |name: Option<&String>| *name.and_then(|it| ends.get(it)).unwrap_or(&old.len());
        let anchors = batch.chapters.iter().map(|it| anchor(it.name.as_ref())).collect();
        Self { anchors, replaced }
    }

    /// The seat of a `level` that fills this `slot` of the chapter at `index`. Without a level,
    /// there is one only if the slot has a place of its own.
    pub fn seat(
        &self,
        index: usize,
        arrangement: &Arrangement,
        slot: usize,
        level: Option<&Level>,
    ) -> Option<Seat> {
        if let Some(indices) = self.replaced.get(index) {
            // A lesson is made again in its old slot, as the only level of its batch.
            let place = arrangement.place(slot).unwrap_or(slot).min(indices.len() - 1);
            return Some(Self::old(indices[place]));
        }
        Some(Seat {
            anchor: self.anchors[index],
            new: Some((index, arrangement.key(slot, level)?)),
        })
    }

    fn old(index: usize) -> Seat {
        Seat { anchor: index, new: None }
    }
}
