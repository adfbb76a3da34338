//! Checking what a file claims about its levels.

mod fault;
pub(crate) mod moves;
mod pack;
mod review;
mod warning;

use std::collections::HashMap;
use std::path::{Component, Path};

use crate::{Level, Limits, Outcome, Pack, Puzzle, Solution, kinds};
pub use fault::Fault;
pub use pack::{Finding, Findings, Verification, verify_each};
use review::Review;
use warning::Warning;

/// Checks the levels of one pack, one after another.
///
/// ```
/// use slidegen::{Fault, Options, Verifier};
///
/// let pack = slidegen::read(b"5 ..B...AAB...CC......................")?.pack;
/// let level = &pack.levels[0];
/// let outcome = slidegen::solve(&level.puzzle, &Options::default());
/// let faults = Verifier::new(None).check(1, level, &outcome);
/// assert_eq!(faults, [Fault::WrongPar { claimed: 5, proven: 2 }]);
/// # Ok::<(), slidegen::ReadError>(())
/// ```
#[derive(Debug)]
pub struct Verifier<'a> {
    folder: Option<&'a Path>,
    first_with_id: HashMap<&'a str, (usize, &'a Puzzle)>,
    review: Review,
}

impl<'a> Verifier<'a> {
    /// Thumbnails are looked for only if the pack's `folder` is given.
    pub fn new(folder: Option<&'a Path>) -> Self {
        Self { folder, first_with_id: HashMap::new(), review: Review::new(None) }
    }

    /// As [`Self::new`], for the levels of `pack`, which its recipe then bears on. A level's number
    /// is its place there, from 1.
    fn for_pack(pack: &Pack, folder: Option<&'a Path>) -> Self {
        Self { review: Review::new(Some(pack)), ..Self::new(folder) }
    }

    /// The warnings about the pack that was given to [`Self::for_pack`], as a whole.
    fn pack_warnings(&self) -> &[Warning] {
        &self.review.of_pack
    }

    /// An outcome that is enough to [check](Self::check) `level` with, if that takes no search.
    ///
    /// So it is for a tile puzzle that claims no par, or whose solution is as short as its
    /// [`lower_bound`](crate::tiles::lower_bound). A search for the par of a large one might never
    /// end.
    pub fn without_search(level: &Level) -> Option<Outcome<Solution>> {
        kinds::of(&level.puzzle).without_search(level)
    }

    /// Every fault of the level with this `number`, given the `outcome` of solving it.
    ///
    /// Unless that is [`Outcome::Solved`], a par without faults is still not proven.
    pub fn check(
        &mut self,
        number: usize,
        level: &'a Level,
        outcome: &Outcome<Solution>,
    ) -> Vec<Fault> {
        let mut faults = kinds::of(&level.puzzle).verify(level, outcome);
        let (first, puzzle) =
            *self.first_with_id.entry(&level.id).or_insert((number, &level.puzzle));
        if first != number {
            let id = level.id.clone();
            faults.push(if puzzle.id() == level.puzzle.id() {
                Fault::RepeatedLevel { id, first }
            } else {
                Fault::RepeatedId { id, first }
            });
        }
        if let (Some(folder), Some(thumbnail)) = (self.folder, &level.thumbnail)
            && !holds(folder, Path::new(thumbnail))
        {
            faults.push(Fault::MissingThumbnail(thumbnail.clone()));
        }
        faults
    }

    /// Every warning about the level with this `number`, given the `outcome` of solving it. Ask
    /// once for each level, in order. `limits` bound the search for an earlier level that it can
    /// reach.
    fn warnings(
        &mut self,
        number: usize,
        level: &Level,
        outcome: &Outcome<Solution>,
        limits: &Limits,
    ) -> Vec<Warning> {
        let shortest = if let Outcome::Solved(solution) = outcome { Some(solution) } else { None };
        // The generator tells repeats by a level's own solution, so that is preferred.
        let proven = shortest.filter(|_| level.solution.is_none());
        let is_fault = (self.first_with_id.get(level.id.as_str()))
            .is_some_and(|(first, puzzle)| *first != number && puzzle.id() == level.puzzle.id());
        let repeat = self.review.repeat(number, level, proven, *limits).filter(|_| !is_fault);
        self.review.add(number, level, proven);
        let grade = self.review.grade(number, level, shortest);
        let (chapter, date) = (self.review.chapter(level), self.review.date(number, level));
        [grade, chapter, date, repeat].into_iter().flatten().collect()
    }

    /// Passes over a level without checking it, but notes it as one that later levels may repeat.
    fn skip(&mut self, number: usize, level: &'a Level) {
        self.first_with_id.entry(&level.id).or_insert((number, &level.puzzle));
        self.review.add(number, level, None);
    }
}

/// A file outside the folder would not ship with it, and an empty one is no picture.
fn holds(folder: &Path, path: &Path) -> bool {
    path.components().all(|part| matches!(part, Component::Normal(_) | Component::CurDir))
        && folder.join(path).metadata().is_ok_and(|file| file.is_file() && file.len() > 0)
}
