//! The flags of every command that solves levels.

use anyhow::{Result, bail};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use slidegen::{Algorithm, Kind, Level, Limit, Options, Outcome, Solution, UnknownWord};

use super::ambiguity::Ambiguity;
use super::threads::Threads;
use super::{console, memory};

/// Why a flag about moves is not for a Sudoku.
pub const NO_MOVES: &str = "has no moves";

#[derive(clap::Args)]
#[command(next_help_heading = "Search")]
pub struct Search {
    /// How to search. All but rows find the fewest moves; rows solves tile puzzles of any size at
    /// once, as a person does
    #[arg(long, default_value = "auto", ignore_case = true)]
    #[arg(value_parser = one_of::<Algorithm>(Algorithm::NAMES))]
    algorithm: Algorithm,
    /// Give up on a level after this many positions. No limit applies to a Sudoku
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    max_states: Option<u64>,
    /// The memory for the whole process, as in 300MB [default: 2GB, or half the machine's if
    /// that is less]
    #[arg(long, value_name = "SIZE", value_parser = memory::parse_size)]
    max_memory: Option<u64>,
    #[command(flatten)]
    threads: Threads,
}

impl Search {
    /// Refuses an algorithm that suits none of the `levels`, and warns if it suits only some.
    pub fn check(&self, levels: &[Level]) -> Result<()> {
        let flag = format!("--algorithm {}", self.algorithm);
        match self.algorithm {
            Algorithm::Auto => Ok(()),
            Algorithm::Rows => only_for(Kind::Tiles, &flag, levels),
            _ => not_for_sudoku(&flag, "has a solver of its own", levels),
        }
    }

    /// Starts the threads, and returns the solver's options. Call it once the input is read.
    pub fn start(&self) -> Result<Options> {
        let mut options = Options::default();
        options.algorithm = self.algorithm;
        options.limits.max_states = self.max_states;
        options.threads = self.threads.start()?;
        let limit = self.max_memory.unwrap_or_else(memory::default_limit);
        options.limits.max_memory = memory::for_searches(limit, options.threads);
        memory::limit_slack(options.limits.max_memory / options.threads as u64);
        Ok(options)
    }
}

/// What a search that met `limit` did learn, and how to let it go further.
pub fn stopped(at_least: u32, limit: Limit) -> String {
    let remedy = match limit {
        Limit::Work => "the work that auto allows is spent; use --algorithm astar".into(),
        _ => format!("raise --max-{}", limit_name(limit)),
    };
    format!("limit reached, par at least {at_least}; {remedy} to search further")
}

/// Why `level` has no par, if it has none; or why a Sudoku has no answer of its own.
pub fn why_no_par(level: &Level, outcome: &Outcome<Solution>) -> Option<String> {
    Some(match *outcome {
        Outcome::Solved(_) => return None,
        Outcome::Found(Solution::Sudoku(_)) => Ambiguity::of(level.puzzle.sudoku()?)?.to_string(),
        Outcome::Found(ref solution) => {
            format!("length {}, not proven shortest", solution.length())
        }
        Outcome::Unsolvable => match why_unsolvable(level) {
            Some(reason) => format!("unsolvable: {reason}"),
            None => "unsolvable".into(),
        },
        Outcome::Limit { at_least, limit } if level.puzzle.kind() == Kind::Tiles => format!(
            "{}, or use --algorithm rows for a solution that may be longer",
            stopped(at_least, limit)
        ),
        Outcome::Limit { at_least, limit } => stopped(at_least, limit),
    })
}

/// The reason, for an unsolvable level of a kind that has one shorter than its search.
pub fn why_unsolvable(level: &Level) -> Option<String> {
    level.puzzle.tiles().map(|board| board.parity().to_string())
}

/// Refuses a `flag` for one `kind` of puzzle if the `levels` have none. In a mixed pack it warns.
pub fn only_for(kind: Kind, flag: &str, levels: &[Level]) -> Result<()> {
    suits(&[kind], flag, NO_MOVES, levels)
}

/// As [`only_for`], of a `flag` for both sliding kinds. `why` says what a Sudoku has or does instead.
pub fn not_for_sudoku(flag: &str, why: &str, levels: &[Level]) -> Result<()> {
    suits(&[Kind::Blocks, Kind::Tiles], flag, why, levels)
}

fn suits(kinds: &[Kind], flag: &str, why_not_sudoku: &str, levels: &[Level]) -> Result<()> {
    let mut others = levels.iter().map(|it| it.puzzle.kind()).filter(|it| !kinds.contains(it));
    let Some(other) = others.next() else { return Ok(()) };
    let count = others.count() + 1;
    let kinds = Vec::from_iter(kinds.iter().map(|kind| kind.name())).join(" and ");
    if count == levels.len() {
        let why =
            if other == Kind::Sudoku { format!(", which {why_not_sudoku}") } else { String::new() };
        bail!("{flag} is for {kinds}, not {other}{why}; leave it out");
    }
    let rest = console::count(count, "other level");
    console::warn(format_args!("{flag} is only for {kinds}, and is ignored for {rest}"));
    Ok(())
}

/// What `--json` calls `limit`. The command stops a search no other way.
pub fn limit_name(limit: Limit) -> &'static str {
    match limit {
        Limit::States => "states",
        Limit::Work => "work",
        _ => "memory",
    }
}

/// Parses a flag whose value is one of `names`, which `--help` then lists.
pub fn one_of<T>(names: &'static [&'static str]) -> impl TypedValueParser<Value = T>
where
    T: std::str::FromStr<Err = UnknownWord> + Clone + Send + Sync + 'static,
{
    PossibleValuesParser::new(names).try_map(|word| word.parse())
}
