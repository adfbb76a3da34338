//! What came of solving a level, in figures, in words and in JSON.

use std::fmt;
use std::ops::RangeInclusive;

use slidegen_generator::Spelling;
use slidegen_solver::sudoku::hardest_technique;

use crate::error::{Message, message};
use crate::game::Setback;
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
    /// The greatest depth that a search has reported.
    pub(crate) depth: u32,
    /// Whether a length was to do, where the par is out of reach.
    pub(crate) takes_length: bool,
    pub(crate) algorithm: Algorithm,
    pub(crate) spelling: Option<Spelling>,
    /// Whether to tell the solution in words too.
    pub(crate) explain: bool,
    /// Whether the level stands where a player's moves have left it.
    pub(crate) is_after_moves: bool,
    pub(crate) setback: Setback,
}

impl<'a> Answer<'a> {
    pub(crate) fn new(number: usize, level: &'a Level, outcome: Outcome<Solution>) -> Self {
        Self {
            number,
            level,
            outcome,
            depth: 0,
            takes_length: false,
            algorithm: Algorithm::Auto,
            spelling: None,
            explain: false,
            is_after_moves: false,
            setback: Setback::default(),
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
        self.proven().filter(|_| self.has_par()).map(Solution::length)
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
        figures.and(kinds::of(&self.level.puzzle).keys(&self.outcome, self.explain)).to_json()
    }

    /// The length of the solution, if that is not proven shortest.
    pub(crate) fn length(&self) -> Option<u32> {
        self.solution().filter(|_| self.has_par() && self.proven().is_none()).map(Solution::length)
    }

    /// The moves that its grade and stars follow, as [`Level::graded_moves`] has them.
    pub(crate) fn graded_moves(&self) -> Option<u32> {
        let Level { puzzle, at_least, .. } = self.level;
        let is_close = self.takes_length || at_least.is_some() || puzzle.board().is_some();
        self.par().or(self.length().filter(|_| is_close))
    }

    /// The same answer, in which a length that meets the lower bound is a par.
    pub(crate) fn with_par_if_proven(self) -> Self {
        let is_proven = self.graded_moves().is_some_and(|moves| self.at_least() >= Some(moves));
        match self.outcome {
            Outcome::Found(found) if is_proven => Self { outcome: Outcome::Solved(found), ..self },
            _ => self,
        }
    }

    /// Whether its length cannot be written, since a key of the game's own has that name.
    pub(crate) fn lacks_room_for_length(&self) -> bool {
        self.length().and(self.graded_moves()).is_some() && !self.level.can_hold_length()
    }

    fn has_par(&self) -> bool {
        self.level.puzzle.kind().has_par()
    }

    pub(crate) fn solution(&self) -> Option<&Solution> {
        kinds::solution(&self.outcome)
    }

    /// The solution, if it is proven shortest or the only one.
    pub(crate) fn proven(&self) -> Option<&Solution> {
        self.solution().filter(|_| matches!(self.outcome, Outcome::Solved(_)))
    }

    pub(crate) fn label(&self) -> LevelLabel {
        self.level.label(self.number)
    }

    /// Whether the puzzle has several answers where it should have one.
    pub(crate) fn is_ambiguous(&self) -> bool {
        !self.has_par() && matches!(self.outcome, Outcome::Found(_))
    }

    /// As [`Self::status`], where a level must be fit to ship.
    pub(crate) fn fitness(&self) -> Status {
        match self.status() {
            _ if self.is_ambiguous() => Status::No,
            _ if self.lacks_room_for_length() => Status::Limit,
            status => status,
        }
    }

    /// The grades that the level may have.
    pub(crate) fn grades(&self, bands: Bands) -> Option<RangeInclusive<Grade>> {
        let puzzle = &self.level.puzzle;
        if let Some(givens) = puzzle.sudoku() {
            return hardest_technique(givens).map(|it| it.grade()..=it.grade());
        }
        let lower_bound = || kinds::of(puzzle).lower_bound();
        let (least, most) = match &self.outcome {
            Outcome::Solved(solution) => (solution.length(), solution.length()),
            Outcome::Found(found) => {
                (self.graded_moves().unwrap_or_else(lower_bound), found.length())
            }
            Outcome::Limit { at_least, .. } => (lower_bound().max(*at_least), u32::MAX),
            Outcome::Unsolvable => return None,
        };
        Some(puzzle.grade(least, bands)..=puzzle.grade(most, bands))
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
        keys.with("reason", self.reason()).with("undo", self.setback.undo)
    }

    /// Why it has no solution, or no single one, where that can be said in a few words.
    pub(crate) fn reason(&self) -> Option<String> {
        let own = || kinds::of(&self.level.puzzle).reason(&self.outcome);
        self.setback.reason.clone().or_else(own)
    }

    /// Why the level gets no par, or no answer of its own.
    pub(crate) fn why_unproven(&self) -> Option<String> {
        Some(match self.outcome {
            Outcome::Solved(_) => return None,
            Outcome::Found(_) if self.is_ambiguous() => self.reason()?,
            Outcome::Found(_) if self.lacks_room_for_length() => {
                r#"it has a "length" or "at_least" of your own; move that under "extra""#.into()
            }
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
            Outcome::Limit { at_least, limit }
                if self.algorithm == Algorithm::Quick || self.takes_length =>
            {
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
        let moment = match (self.is_after_moves, self.has_par()) {
            (false, _) => "",
            (true, true) => ", after the given moves",
            (true, false) => ", after the entries",
        };
        write!(f, "{}{moment}: {}", self.label(), self.verdict())?;
        let paragraphs = kinds::of(&self.level.puzzle).describe(&self.outcome, self.explain);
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
