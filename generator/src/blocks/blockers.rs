//! The outline and the other blockers that a board of blocks gets, unless the recipe says otherwise.
//!
//! A large board needs part of its area taken away, or it has too many positions to search. Strewn
//! about, those cells look like rubble. So an outline takes them, and leaves at most a few pillars.
//! Where the recipe does without a proof, such a board keeps nearly all its area.

use std::ops::RangeInclusive;

use slidegen_levels::board::{Cell, Shape};

use crate::layouts::{Floor, Outlines};
use crate::recipe::Settings;

/// The fewest cells of a board that gets an outline without being asked.
const OUTLINED_BOARD: usize = 49;
/// The most cells among which a search can prove that every piece has a part.
const SEARCHABLE: usize = 100;
/// The most blockers within an outline, on a board that can be searched.
const MAX_PILLARS: usize = 4;
/// The most of a board, in percent, that its outline and pillars take where no proof needs them.
const MAX_SHARE_WITHOUT_PROOF: usize = 15;

/// Whether levels on this `floor` can only be proven if much of it is blocked.
pub(super) fn is_beyond_proof(floor: &Floor) -> bool {
    floor.size.area() > SEARCHABLE
}

/// What suits this `floor`. A recipe that `counts_blockers` has said what it wants in the way.
pub(super) fn outlines(floor: &Floor, counts_blockers: bool, is_beyond_proof: bool) -> Outlines {
    if floor.size.area() < OUTLINED_BOARD {
        return Outlines::default();
    }
    let least = (floor.size.area() * 27 / 100).min(30);
    let cut = if is_beyond_proof { 8..=MAX_SHARE_WITHOUT_PROOF } else { least..=least + 14 };
    Outlines { usual_share: if counts_blockers { 0 } else { 100 }, cut }
}

/// How many blockers a level on this `floor` has beside the template's.
pub(super) fn usual_blockers(
    settings: &Settings,
    floor: &Floor,
    is_beyond_proof: bool,
) -> RangeInclusive<usize> {
    let cells = floor.cells();
    let unsearchable = if is_beyond_proof { 0 } else { cells.saturating_sub(SEARCHABLE) * 6 / 10 };
    let most = (cells.min(SEARCHABLE) * 14 / 100).max(1) + unsearchable;
    if floor.has_outline {
        // Without a pattern, nothing would show that they are meant.
        let pillars = if floor.pattern.is_none() { 0 } else { MAX_PILLARS };
        let outside = floor.bare.outside.len();
        let share = floor.size.area() * MAX_SHARE_WITHOUT_PROOF / 100;
        let room = if is_beyond_proof { share.saturating_sub(outside) } else { usize::MAX };
        0..=pillars.min(outside / 2).min(room) + unsearchable
    } else if settings.symmetry.is_some() && !floor.pattern.is_none() && floor.mirror.is_none() {
        // Only blockers can show this pattern, and they come several at a time.
        2..=most.max(4)
    } else {
        0..=most.max(floor.mirror.order().min(MAX_PILLARS))
    }
}

/// Leaves only those places for blockers that have floor all round them. Against the frame, a
/// blocker would spoil the outline.
pub(super) fn keep_to_pillars(floor: &mut Floor) {
    let inner = floor.playable.corners_for(&Shape::rectangle(3, 3).expect("it has cells"));
    let stands_free =
        |it: &Cell| it.x.min(it.y) > 0 && inner.contains(Cell::new(it.x - 1, it.y - 1));
    floor.blocker_sets.retain(|set| set.iter().all(stands_free));
}
