//! The flags that stand for a recipe's keys.

use slidegen::blocks::Metric;
use slidegen::recipe::{Preset, Repeats, Settings, Size, Span, Strategy, Symmetry, Target};
use slidegen::{Bands, Grade};

use super::search::one_of;

const TILES: &str = "Tile puzzles";
const SUDOKU: &str = "Sudoku";

/// What kind of level to make.
#[derive(clap::Args)]
#[command(next_help_heading = "Boards")]
pub struct Boards {
    /// The built-in recipe that supplies what is left out [default: ruby]
    #[arg(long, ignore_case = true, value_parser = one_of::<Preset>(Preset::NAMES))]
    preset: Option<Preset>,
    /// The board's width and height, each from 2 to 32, or to 100 for tiles
    #[arg(long, value_name = "WxH")]
    size: Option<Size>,
    /// The lowest par of each grade above easy, as in 15,30,60
    #[arg(long, value_name = "MEDIUM,HARD,EXPERT")]
    bands: Option<Bands>,
    /// When two levels count as the same, strictest first; the first two are only for blocks
    #[arg(long, value_name = "RULE", ignore_case = true)]
    #[arg(value_parser = one_of::<Repeats>(Repeats::NAMES))]
    repeats: Option<Repeats>,
    #[command(flatten)]
    blocks: Blocks,
    /// How tiles must end: blank-last, blank-first, snail, or a board [default: blank-last]
    #[arg(long, value_name = "TARGET", help_heading = TILES)]
    target: Option<Target>,
    /// The same as --target blank-first
    #[arg(long, conflicts_with = "target", help_heading = TILES)]
    blank_first: bool,
    /// How many cells are given, as in 36 or 28..32 [default: few]
    #[arg(long, value_name = "A..B", help_heading = SUDOKU)]
    givens: Option<Span>,
    /// The pattern of the givens [default: rotational]
    #[arg(long, ignore_case = true, help_heading = SUDOKU)]
    #[arg(value_parser = one_of::<Symmetry>(Symmetry::NAMES))]
    symmetry: Option<Symmetry>,
}

/// Each switch also takes `=false`, to turn back on a rule that a recipe turns off.
#[derive(clap::Args)]
#[command(next_help_heading = "Sliding blocks")]
struct Blocks {
    /// What one move is: one cell, one straight line or one path
    #[arg(long, ignore_case = true, value_parser = one_of::<Metric>(Metric::NAMES))]
    metric: Option<Metric>,
    /// How many cells are empty
    #[arg(long, value_name = "A..B")]
    empty: Option<Span>,
    /// How many cells are blockers, which never move
    #[arg(long, value_name = "A..B")]
    blockers: Option<Span>,
    /// The share of levels that get an opal, a piece whose cells do not all touch
    #[arg(long, value_name = "PERCENT", value_parser = clap::value_parser!(u8).range(0..=100))]
    opals: Option<u8>,
    /// Allow a piece that can never move
    #[arg(long, value_name = "BOOL", hide_possible_values = true)]
    #[arg(num_args = 0..=1, require_equals = true, default_missing_value = "true")]
    allow_frozen: Option<bool>,
    /// Allow a piece that neither moves in the solution nor adds to par
    #[arg(long, value_name = "BOOL", hide_possible_values = true)]
    #[arg(num_args = 0..=1, require_equals = true, default_missing_value = "true")]
    allow_spare: Option<bool>,
    /// Allow blockers to cut off part of the board
    #[arg(long, value_name = "BOOL", hide_possible_values = true)]
    #[arg(num_args = 0..=1, require_equals = true, default_missing_value = "true")]
    allow_walled: Option<bool>,
}

/// How hard the levels are to be, and how to look for them.
#[derive(clap::Args)]
#[command(next_help_heading = "Difficulty")]
pub struct Difficulty {
    /// Spread the pars over this range, as in 10..40, 25 or 60.. [default: easy to hard]
    #[arg(long, value_name = "A..B", group = "how hard")]
    par: Option<Span>,
    /// Raise the par evenly from exactly A to exactly B
    #[arg(long, value_name = "A..B", group = "how hard")]
    curve: Option<Span>,
    /// Make every level of this grade. It also suits Sudoku, which has no par
    #[arg(long, group = "how hard", ignore_case = true)]
    #[arg(value_parser = one_of::<Grade>(Grade::NAMES))]
    grade: Option<Grade>,
    /// Pick starts from explored boards, or fill or shuffle boards blindly [default: guided]
    #[arg(long, ignore_case = true, value_parser = one_of::<Strategy>(Strategy::NAMES))]
    strategy: Option<Strategy>,
    /// Look N times as long for a level before giving up [default: 1]
    #[arg(long, value_name = "N")]
    effort: Option<u32>,
}

impl Boards {
    pub fn settings(&self) -> Settings {
        let mut settings = Settings::default();
        settings.preset = self.preset;
        settings.size = self.size;
        settings.metric = self.blocks.metric;
        settings.target = self.target.clone().or(self.blank_first.then_some(Target::BlankFirst));
        settings.givens = self.givens;
        settings.symmetry = self.symmetry;
        settings.empty = self.blocks.empty;
        settings.blockers = self.blocks.blockers;
        settings.opals = self.blocks.opals;
        settings.bands = self.bands;
        settings.allow_frozen = self.blocks.allow_frozen;
        settings.allow_spare = self.blocks.allow_spare;
        settings.allow_walled = self.blocks.allow_walled;
        settings.repeats = self.repeats;
        settings
    }
}

impl Difficulty {
    /// `settings` with these flags added.
    pub fn with(&self, mut settings: Settings) -> Settings {
        settings.par = self.par;
        settings.curve = self.curve;
        settings.grade = self.grade;
        settings.strategy = self.strategy;
        settings.effort = self.effort;
        settings
    }
}

/// Where a user sets the recipe's `key`.
pub fn place_of(key: &str) -> String {
    match key {
        "shapes" => "shapes, in a --recipe".into(),
        _ => format!("--{}", key.replace('_', "-")),
    }
}
