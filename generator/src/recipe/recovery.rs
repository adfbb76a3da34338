//! Working out a level's chapter where neither its name nor the record tells.
//!
//! That is so in a pack that was stored before there was a [record](super::members), and in a world
//! that was renamed by hand. The level's place gives its chapter. If that chapter cannot have made
//! the level, the pack was reordered, and the first chapter that can have made it is taken. The next
//! edit or extension records the answer.

use slidegen_levels::Level;

use super::{ChapterLookup, Recipe, Template};
use crate::maker::Maker;

pub(super) struct Recovery {
    /// That of each chapter, if this version can make its levels.
    makers: Vec<Option<Box<dyn Maker>>>,
    by_place: Vec<Option<usize>>,
}

impl Recovery {
    /// For a pack of so many `levels` that records `recipe`.
    pub fn new(recipe: &Recipe, levels: usize) -> Self {
        let (mut makers, mut by_place) = (Vec::new(), Vec::new());
        let edited_batches = recipe.edits.as_ref().map_or(0, |edits| edits.batches);
        for (number, batch) in recipe.batches.iter().enumerate() {
            let mut checked = batch.checked().into_iter().flatten();
            for index in 0..batch.chapters.len() {
                let count = match &batch.made {
                    _ if number < edited_batches => 0,
                    Some(made) => made.iter().filter(|origin| origin.chapter == index).count(),
                    None => batch.slots(index).len(),
                };
                by_place.resize(levels.min(by_place.len() + count), Some(makers.len()));
                makers.push(checked.next().map(|chapter| chapter.maker));
            }
        }
        if let Some(edits) = &recipe.edits {
            let edited = edits.chapters().chain(std::iter::repeat(None));
            by_place.splice(..0, edited.take(levels - by_place.len()));
        }
        Self { makers, by_place }
    }

    /// The chapter that can have made the level at this `place`, if any can.
    pub fn chapter_of(&self, place: usize, level: &Level, lookup: &ChapterLookup) -> Option<usize> {
        let can_make = |&index: &usize| {
            lookup.may_hold(index, level)
                && self.makers[index].as_ref().is_none_or(|it| it.has_boards_like(&level.puzzle))
                && lookup.settings(index).template.as_ref().is_none_or(|it| fits(it, level))
        };
        let gives_its_marks = |&index: &usize| {
            let standard = lookup.standard(Some(index), level);
            level.par.map(|par| standard.marks(level, par)) == level.grade.zip(level.stars)
        };
        let placed = self.by_place.get(place).copied().flatten();
        let mut candidates = placed.into_iter().chain(0..lookup.len()).filter(can_make);
        candidates.clone().find(gives_its_marks).or_else(|| candidates.next())
    }
}

/// Whether `level` has the outline of `template`, and a blocker only where that allows one and
/// wherever it draws one.
fn fits(template: &Template, level: &Level) -> bool {
    let puzzle = &level.puzzle;
    let floor = (puzzle.board().map(|it| (&it.blockers, &it.outside)))
        .or_else(|| puzzle.board().map(|it| (&it.blockers, &it.outside)))
        .or_else(|| puzzle.board().map(|it| (&it.blockers, &it.outside)));
    let Some((blockers, outside)) = floor else { return false };
    template.marks().all(|(cell, mark)| match mark {
        '~' => outside.contains(&cell),
        '?' => !outside.contains(&cell),
        _ => !outside.contains(&cell) && blockers.contains(&cell) == (mark == '#'),
    })
}
