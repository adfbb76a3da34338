//! What came of solving a level, in figures, in words and in JSON.

use std::fmt;
use std::ops::RangeInclusive;

use slidegen_generator::Spelling;

use crate::dead_end::DeadEnd;
use crate::error::{Message, message};
use crate::keys::Keys;
use crate::{
    Algorithm, Bands, Control, Grade, Level, LevelLabel, Limit, Outcome, Solution, Status, kinds,
};

/// A level, and what came of solving it. It displays as a heading, the board and the solution.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Answer<'a> {
    /// The level's place in its pack, from 1.
    pub number: usize,
    /// The level.
    pub level: &'a Level,
    /// What the search found.
    pub outcome: Outcome<Solution>,
    /// The depth that the search last reported.
    pub(crate) depth: u32,
    pub(crate) algorithm: Algorithm,
    pub(crate) spelling: Option<Spelling>,
    pub(crate) asked: Asked<'a>,
}

/// What a [`Question`](crate::Question) adds to an answer.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Asked<'a> {
    pub explain: bool,
    pub is_after_moves: bool,
    /// Those of the moves that are sure to be wrong.
    pub mistakes: Option<&'a str>,
    pub dead_end: Option<DeadEnd>,
}

impl<'a> Answer<'a> {
    pub(crate) fn new(number: usize, level: &'a Level, outcome: Outcome<Solution>) -> Self {
        Self {
            number,
            level,
            outcome,
            depth: 0,
            algorithm: Algorithm::Auto,
            spelling: None,
            asked: Asked::default(),
        }
    }

    /// Whether the level was solved, cannot be, or met a limit.
    pub fn status(&self) -> Status {
        match self.outcome {
            Outcome::Solved(_) | Outcome::Found(_) => Status::Done,
            Outcome::Unsolvable => Status::No,
            Outcome::Limit { .. } => Status::Limit,
        }
    }

    /// The length of the solution, if that is proven shortest. A Sudoku has none.
    pub fn par(&self) -> Option<u32> {
        self.moves().filter(|_| matches!(self.outcome, Outcome::Solved(_)))
    }

    /// Where there is no par: the number of moves that no solution is shorter than.
    pub fn at_least(&self) -> Option<u32> {
        match self.outcome {
            Outcome::Limit { at_least, .. } => Some(at_least),
            _ => self.length().map(|_| self.depth.max(kinds::of(&self.level.puzzle).lower_bound())),
        }
    }

    /// One line of JSON, with the level's `status` and its solution.
    pub fn to_json(&self) -> String {
        let figures = self.head().with("par", self.par()).with("length", self.length());
        let figures = figures.with("at_least", self.length().and(self.at_least()));
        figures.and(kinds::of(&self.level.puzzle).keys(self)).to_json()
    }

    /// The length of the solution, if that is not proven shortest.
    pub(crate) fn length(&self) -> Option<u32> {
        self.moves().filter(|_| matches!(self.outcome, Outcome::Found(_)))
    }

    fn moves(&self) -> Option<u32> {
        self.solution().filter(|_| self.has_par()).map(Solution::length)
    }

    fn has_par(&self) -> bool {
        self.level.puzzle.kind().has_par()
    }

    pub(crate) fn solution(&self) -> Option<&Solution> {
        match &self.outcome {
            Outcome::Solved(solution) | Outcome::Found(solution) => Some(solution),
            Outcome::Unsolvable | Outcome::Limit { .. } => None,
        }
    }

    pub(crate) fn label(&self) -> LevelLabel {
        self.level.label(self.number)
    }

    pub(crate) fn explains(&self) -> bool {
        self.asked.explain
    }

    /// Whether the puzzle has several answers where it should have one.
    pub(crate) fn is_ambiguous(&self) -> bool {
        !self.has_par() && matches!(self.outcome, Outcome::Found(_))
    }

    /// As [`Self::status`], where a level must be fit to ship.
    pub(crate) fn fitness(&self) -> Status {
        if self.is_ambiguous() { Status::No } else { self.status() }
    }

    /// The grades that the level may have.
    pub(crate) fn grades(&self, bands: Bands) -> Option<RangeInclusive<Grade>> {
        kinds::of(&self.level.puzzle).grades(&self.outcome, bands)
    }

    /// Its grade, if just one is possible.
    pub(crate) fn grade(&self, bands: Bands) -> Option<Grade> {
        self.grades(bands).filter(|it| it.start() == it.end()).map(|it| *it.start())
    }

    /// The keys that begin every line of JSON about a solved level.
    pub(crate) fn head(&self) -> Keys {
        let puzzle = &self.level.puzzle;
        let keys = Keys::default().with("level", self.number).and(Keys::naming(self.level));
        let keys = keys.with("kind", puzzle.kind()).with("metric", puzzle.metric());
        let keys = match self.outcome {
            Outcome::Solved(_) | Outcome::Found(_) => keys.with("status", "solved"),
            Outcome::Unsolvable => keys.with("status", "unsolvable"),
            Outcome::Limit { at_least, limit } => keys
                .with("status", "limit")
                .with("limit", name_of(limit))
                .with("at_least", at_least),
        };
        keys.with("reason", self.reason()).with("undo", self.asked.dead_end.map(|it| it.undo))
    }

    fn reason(&self) -> Option<String> {
        let mistakes =
            self.asked.mistakes.map(String::from).or(self.asked.dead_end.map(|it| it.to_string()));
        let puzzle = &self.level.puzzle;
        let is_unsolvable = self.outcome == Outcome::Unsolvable;
        let cause = || is_unsolvable.then(|| puzzle.why_unsolvable()).flatten();
        mistakes.or_else(|| kinds::of(puzzle).reason(&self.outcome)).or_else(cause)
    }

    /// Why the level gets no par, or no answer of its own.
    pub(crate) fn why_unproven(&self) -> Option<String> {
        Some(match self.outcome {
            Outcome::Solved(_) => return None,
            Outcome::Found(_) if self.is_ambiguous() => self.reason()?,
            Outcome::Found(ref found) => match (found.length(), self.at_least()?) {
                (length, least) if length == least => {
                    format!("length {length}, and none is shorter")
                }
                (length, least) => {
                    format!("length {length}, not proven shortest; par at least {least}")
                }
            },
            Outcome::Unsolvable => {
                self.reason().map_or("unsolvable".into(), |reason| format!("unsolvable: {reason}"))
            }
            Outcome::Limit { at_least, limit } if self.algorithm == Algorithm::Quick => {
                // It works on for as long as a limit on positions allows.
                stopped(at_least, if limit == Limit::Work { Limit::States } else { limit })
                    .spelled(self.spelling)
            }
            Outcome::Limit { at_least, limit } => {
                let shortcut = Message::with_options(kinds::of(&self.level.puzzle).shortcut());
                (stopped(at_least, limit) + ", or " + shortcut).spelled(self.spelling)
            }
        })
    }

    /// Warns if a picture cannot show the level's one solution.
    pub(crate) fn warn_unless_shown(&self, control: &Control) {
        let (label, why) = (self.label(), || self.why_unproven().unwrap_or_default());
        match self.outcome {
            Outcome::Unsolvable => control.warn(format_args!("{label} is {}", why())),
            Outcome::Limit { .. } => control.warn(format_args!("{label}: {}", why())),
            _ if self.is_ambiguous() => control.warn(format_args!("{label} has several answers")),
            _ => {}
        }
    }

    fn verdict(&self) -> String {
        let Some(par) = self.par() else {
            let why = if self.is_ambiguous() { Some("several answers".into()) } else { None };
            return why.or_else(|| self.why_unproven()).unwrap_or("one answer".into());
        };
        let mut text = format!("par {par}");
        if let Some(metric) = self.level.puzzle.metric() {
            text += &format!(" in the {metric} metric");
        }
        if let Some(claimed) = self.level.par.filter(|&claimed| claimed != par) {
            text += &format!(", though the input says {claimed}");
        }
        text
    }
}

impl fmt::Display for Answer<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let moment = match (self.asked.is_after_moves, self.has_par()) {
            (false, _) => "",
            (true, true) => ", after the given moves",
            (true, false) => ", after the entries",
        };
        write!(f, "{}{moment}: {}", self.label(), self.verdict())?;
        let paragraphs = kinds::of(&self.level.puzzle).describe(self);
        paragraphs.iter().filter(|it| !it.is_empty()).try_for_each(|it| write!(f, "\n\n{it}"))
    }
}

/// What a search that met `limit` did learn, and how to let it go further.
pub(crate) fn stopped(at_least: u32, limit: Limit) -> Message {
    let remedy = match limit {
        Limit::States => "raise `max_states`",
        Limit::Memory => "raise `max_memory`",
        Limit::Time => "raise `max_seconds`",
        Limit::Work => "the work that auto allows is spent; use `algorithm astar`",
        _ => "do not stop it",
    };
    message!("limit reached, par at least {at_least}; ")
        + Message::with_options(remedy)
        + " to search further"
}

fn name_of(limit: Limit) -> &'static str {
    match limit {
        Limit::States => "states",
        Limit::Memory => "memory",
        Limit::Work => "work",
        Limit::Time => "time",
        _ => "stopped",
    }
}
