//! One beam of a given width, for a caller who rates many layouts and so sets the effort itself.

use super::{Budget, Landscape, Line, beam, shorten};
use crate::{Limits, Stop};

/// A line of at most so many moves, if a beam of this `width` finds one; and the positions that it
/// took.
pub(crate) fn one_beam(
    land: &mut dyn Landscape,
    width: usize,
    most_moves: u32,
    stop: Stop,
) -> (Option<Line>, u64) {
    counted(stop, |budget| {
        match beam::search(land, width, Some(most_moves.saturating_add(1)), budget) {
            Ok(beam::End::Solved(line)) => Some(line),
            _ => None,
        }
    })
}

/// `line` after shortening by maps of about `effort` positions, and the positions that they took.
pub(crate) fn shortened(
    land: &mut dyn Landscape,
    line: Line,
    effort: u64,
    stop: Stop,
) -> (Line, u64) {
    counted(stop, |budget| shorten::shorten(land, line, effort, budget))
}

/// What a `search` gives, and the positions that it took.
pub(crate) fn counted<T>(stop: Stop, search: impl FnOnce(&mut Budget) -> T) -> (T, u64) {
    let watch = &mut |_| !stop();
    let mut budget = Budget::new(Limits::default(), watch);
    (search(&mut budget), budget.progress.positions)
}
