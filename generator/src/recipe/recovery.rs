//! Working out a level's chapter where neither its name nor the record tells.
//!
//! That is so in a pack that was stored before there was a [record](super::members), and in a world
//! that was renamed by hand. The level's place gives its chapter. If that chapter cannot have made
//! the level, the pack was reordered, and the first chapter that can have made it is taken. The next
//! edit or extension records the answer.

use std::iter::repeat_n;

use slidegen_levels::Level;
use slidegen_levels::board::Board;

use super::{Recipe, Settings, Size, Template};

/// The index of the chapter at each place, in a pack of so many `levels` that records `recipe` and
/// has not been reordered by hand.
pub(super) fn chapters_by_place(recipe: &Recipe, levels: usize) -> Vec<Option<usize>> {
    let edited = recipe.edits.iter().flat_map(|edits| edits.chapters());
    let edited_batches = recipe.edits.as_ref().map_or(0, |edits| edits.batches);
    let counts = recipe.batches.iter().enumerate().flat_map(|(number, batch)| {
        (0..batch.chapters.len()).map(move |index| match &batch.made {
            _ if number < edited_batches => 0,
            Some(made) => made.iter().filter(|origin| origin.chapter == index).count(),
            None => batch.slots(index).len(),
        })
    });
    let later = counts.enumerate().flat_map(|(chapter, count)| repeat_n(Some(chapter), count));
    edited.chain(later).take(levels).collect()
}

/// Whether a chapter with these `settings` makes boards like that of `level`.
pub(super) fn can_make(settings: &Settings, level: &Level) -> bool {
    let puzzle = &level.puzzle;
    let has_its_rules = |board: &Board| {
        settings.metric.is_none_or(|it| it == board.metric)
            && settings.motion.is_none_or(|it| it == board.motion)
            && settings.edge.is_none_or(|it| it == board.edge)
            && settings.template.as_ref().is_none_or(|all| all.iter().any(|it| fits(it, board)))
    };
    let has_its_size = |size: &Size| (size.width, size.height) == puzzle.size();
    settings.kind() == puzzle.kind()
        && settings.size.as_ref().is_none_or(|all| all.iter().any(has_its_size))
        && puzzle.board().is_none_or(has_its_rules)
}

/// Whether `board` has the outline of `template`, and a blocker only where that allows one and
/// wherever it draws one.
fn fits(template: &Template, board: &Board) -> bool {
    template.marks().all(|(cell, mark)| {
        board.outside.contains(&cell) == (mark == '~')
            && ("~?".contains(mark) || board.blockers.contains(&cell) == (mark == '#'))
    })
}
