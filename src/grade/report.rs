//! All that grading says of a level.

use serde_json::Value;
use slidegen_generator::{Likeness, Rerun, Scoring, Standard, Verdict};
use slidegen_levels::notation::json::wire;

use crate::keys::Keys;
use crate::measures::Measures;
use crate::plays::verdict;
use crate::{Answer, Grade, PlayLimits, Plays, Stars};

/// A level's grade, stars and measures. What is not proven is left out.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Report<'a> {
    /// The level, and what came of solving it.
    pub answer: Answer<'a>,
    /// Its grade.
    pub grade: Option<Grade>,
    /// The most moves that earn each number of stars.
    pub stars: Option<Stars>,
    /// The most moves and seconds that a player may take.
    pub limits: PlayLimits,
    /// Whether its table has a column for the surprise.
    pub(super) has_plays: bool,
    pub(super) measures: Option<Measures>,
    keys: Keys,
}

impl<'a> Report<'a> {
    /// A level that is `measured` has also been looked for among those before it in its pack.
    pub(super) fn new(
        answer: Answer<'a>,
        standard: &Standard,
        measured: Option<(Measures, Verdict, Option<Rerun>)>,
    ) -> Self {
        let (keys, level) = (answer.head(), answer.level);
        let scoring = answer.graded_moves().filter(|_| measured.is_some());
        let scoring = scoring.map(|moves| standard.scoring(level, moves)).unwrap_or_default();
        let Scoring { stars, limits, .. } = scoring.under_pins_of(level);
        let Some((mut measures, verdict, rerun)) = measured else {
            let grade = level.grade_or(None);
            return Self { answer, grade, stars, limits, has_plays: false, measures: None, keys };
        };
        let (repeat, repeat_of) = match verdict {
            Verdict::Fresh => (Some(false), None),
            Verdict::Repeats(index) => (Some(true), Some(index + 1)),
            Verdict::Undecided => (None, None),
        };
        measures.remarks.extend(repeat_of.map(|number| format!("repeats level {number}")));
        let rerun = rerun.filter(|_| repeat_of.is_none());
        measures.remarks.extend(rerun.map(remark));
        measures.undecided.extend(repeat.is_none().then_some("repeat"));

        let grade = level.grade_or(measures.grade.or_else(|| answer.grade(standard.bands)));
        let keys = keys.with("grade", grade).with("par", answer.par());
        let keys = keys.with("length", answer.length());
        let keys = keys.with("at_least", answer.length().and(answer.at_least()));
        let keys = keys.with("stars", stars.map(wire::Stars::from));
        let keys = keys.with("limits", limits.any());
        let keys = keys.with("pinned", Some(&level.pinned).filter(|it| !it.is_empty()));
        let keys = keys.and(std::mem::take(&mut measures.keys));
        let keys = keys.with("repeat", repeat).with("repeat_of", repeat_of);
        let keys = keys.with("rerun_of", rerun.map(|it| it.of + 1));
        Self { answer, grade, stars, limits, has_plays: false, measures: Some(measures), keys }
    }

    /// This report, with the level's [`surprise`](Plays::surprise).
    #[must_use]
    pub fn with_plays(&self, plays: &Plays) -> Self {
        let (mut report, surprise) = (self.clone(), plays.surprise(self.answer.level));
        if let Some((measures, verdict)) = report.measures.as_mut().zip(surprise.and_then(verdict))
        {
            measures.remarks.insert(0, verdict.into());
        }
        Self { keys: report.keys.with("surprise", surprise), has_plays: true, ..report }
    }

    /// The value that [`Self::to_json`] has under `key`, such as `positions` or `technique`.
    pub fn measure(&self, key: &str) -> Option<Value> {
        self.keys.get(key)
    }

    /// One line of JSON.
    pub fn to_json(&self) -> String {
        self.keys.to_json()
    }
}

fn remark(Rerun { of, likeness, .. }: Rerun) -> String {
    match likeness {
        Likeness::Solution => format!("shares half a solution with level {}", of + 1),
        Likeness::Lanes => format!("has the lanes of level {}", of + 1),
    }
}
