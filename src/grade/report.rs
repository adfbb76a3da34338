//! All that grading says of a level.

use serde_json::Value;
use slidegen_generator::{Standard, Verdict};
use slidegen_levels::notation::grid;
use slidegen_levels::notation::json::wire;
use slidegen_levels::words::count;

use crate::keys::Keys;
use crate::{Answer, Grade, Stars};

/// What a kind of puzzle has measured of a level.
#[derive(Clone, Debug, Default)]
pub(crate) struct Measures {
    pub keys: Keys,
    /// The quality rules that it breaks, in words.
    pub remarks: Vec<String>,
    /// The names of those that could not be decided.
    pub undecided: Vec<&'static str>,
    /// Its grade, where measuring has found that.
    pub grade: Option<Grade>,
}

impl Measures {
    /// Notes the ids of the `pieces` that break a quality `rule`, or that they are not known.
    pub fn remark_on(&mut self, rule: &'static str, pieces: Option<&[String]>) {
        let labels = Vec::from_iter(pieces.into_iter().flatten().map(|id| grid::label(id)));
        self.remarks.extend((!labels.is_empty()).then(|| format!("{rule} {}", labels.join(" "))));
        self.undecided.extend(pieces.is_none().then_some(rule));
    }

    /// Notes how many things break a quality `rule`, or that this is not known.
    pub fn remark_on_count(&mut self, rule: &'static str, things: Option<usize>) {
        self.remarks.extend(things.filter(|&things| things > 0).map(|things| count(things, rule)));
        self.undecided.extend(things.is_none().then_some(rule));
    }
}

impl From<Keys> for Measures {
    fn from(keys: Keys) -> Self {
        Self { keys, ..Self::default() }
    }
}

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
    pub(super) measures: Option<Measures>,
    keys: Keys,
}

impl<'a> Report<'a> {
    /// A level that is `measured` has also been looked for among those before it in its pack.
    pub(super) fn new(
        answer: Answer<'a>,
        standard: &Standard,
        measured: Option<(Measures, Verdict)>,
    ) -> Self {
        let keys = answer.head();
        let Some((mut measures, verdict)) = measured else {
            return Self { answer, grade: None, stars: None, measures: None, keys };
        };
        let (repeat, repeat_of) = match verdict {
            Verdict::Fresh => (Some(false), None),
            Verdict::Repeats(index) => (Some(true), Some(index + 1)),
            Verdict::Undecided => (None, None),
        };
        measures.remarks.extend(repeat_of.map(|number| format!("repeats level {number}")));
        measures.undecided.extend(repeat.is_none().then_some("repeat"));

        let grade = measures.grade.or_else(|| answer.grade(standard.bands));
        let stars = answer.par().map(|par| standard.stars.stars(par));
        let keys = keys.with("grade", grade).with("par", answer.par());
        let keys = keys.with("length", answer.length()).with("stars", stars.map(wire::Stars::from));
        let keys = keys.and(std::mem::take(&mut measures.keys));
        let keys = keys.with("repeat", repeat).with("repeat_of", repeat_of);
        Self { answer, grade, stars, measures: Some(measures), keys }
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
