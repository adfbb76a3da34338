//! The flags of every command that solves levels.

use std::sync::LazyLock;
use std::time::{Duration, Instant};

use anyhow::Result;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use slidegen::{Algorithm, Bands, Grading, Options, Proof, Timer, UnknownWord};

use super::memory;
use super::threads::Threads;

#[derive(clap::Args)]
#[command(next_help_heading = "Search")]
pub struct Search {
    /// How to search. All but rows and quick find the fewest moves. rows solves tile puzzles of
    /// any size at once, as a person does. plain is a slow search over the plain rules of blocks,
    /// doors and ice, for a second opinion
    #[arg(long, default_value = "auto", ignore_case = true)]
    #[arg(value_parser = one_of::<Algorithm>(Algorithm::NAMES))]
    algorithm: Algorithm,
    /// Find a short solution where the shortest is out of reach. Short for --algorithm quick
    #[arg(long, conflicts_with = "algorithm")]
    quick: bool,
    /// Give up on a level after this long
    #[arg(long, value_name = "S", value_parser = parse_seconds)]
    max_seconds: Option<Duration>,
    /// Give up on a level after this many positions. No limit applies to a Sudoku
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    max_states: Option<u64>,
    /// The memory for the whole process, as in 300MB [default: 2GB, or half of what it can have
    /// if that is less]
    #[arg(long, value_name = "SIZE", value_parser = memory::parse_size)]
    max_memory: Option<u64>,
    #[command(flatten)]
    threads: Threads,
}

impl Search {
    /// Starts the threads, and returns the solver's options. Call it once the input is read.
    pub fn start(&self) -> Result<Options> {
        static START: LazyLock<Instant> = LazyLock::new(Instant::now);
        let mut options = Options::default();
        options.algorithm = if self.quick { Algorithm::Quick } else { self.algorithm };
        options.limits.max_time = self.max_seconds.map(|it| Timer::new(it, || START.elapsed()));
        options.limits.max_states = self.max_states;
        memory::spare_address_space();
        options.threads = self.threads.start()?;
        let limit = self.max_memory.unwrap_or_else(memory::default_limit);
        options.limits.max_memory = memory::for_searches(limit, options.threads);
        Ok(options)
    }
}

/// The flag that says how much a command must prove.
#[derive(clap::Args)]
pub struct Proving {
    /// With solvable, a level whose par is out of reach gets the length of a short solution, within
    /// seconds [default: shortest, unless a level has a length or its recipe allows one]
    #[arg(long, ignore_case = true, help_heading = "Search")]
    #[arg(value_parser = one_of::<Proof>(Proof::NAMES))]
    pub proof: Option<Proof>,
}

/// The flags of every command that grades levels.
#[derive(clap::Args)]
pub struct Marking {
    /// The lowest par of each grade above easy [default: the pack's own, or 15,30,60 for step,
    /// 10,20,35 for slide, 12,25,50 for drag, and by size for tiles]
    #[arg(long, value_name = "MEDIUM,HARD,EXPERT")]
    bands: Option<Bands>,
    #[command(flatten)]
    proving: Proving,
    #[command(flatten)]
    search: Search,
}

impl Marking {
    /// As [`Search::start`].
    pub fn start(&self) -> Result<Grading> {
        let mut grading = Grading::default();
        (grading.bands, grading.options) = (self.bands, self.search.start()?);
        grading.proof = self.proving.proof;
        Ok(grading)
    }
}

/// Parses a flag whose value is one of `names`, which `--help` then lists.
pub fn one_of<T>(names: &'static [&'static str]) -> impl TypedValueParser<Value = T>
where
    T: std::str::FromStr<Err = UnknownWord> + Clone + Send + Sync + 'static,
{
    PossibleValuesParser::new(names).try_map(|word| word.parse())
}

/// Parses a length of time.
pub fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero()).ok_or("give a number of seconds above zero")
}
