//! Sliding-block, door, ice and tile levels with proven pars, and Sudoku with one answer: generate
//! them, solve them, check them and draw them.
//!
//! ```
//! use slidegen::recipe::{Recipe, Settings};
//! use slidegen::{Control, Options, Style};
//!
//! let settings = Settings::from_toml("size = '4x4'\ncount = 3\ncurve = '8..16'")?;
//! let recipe = Recipe::new(&settings, "any seed")?;
//! let pack = slidegen::generate(&recipe, None, &Control::default())?.pack;
//!
//! let hardest = &pack.levels[2];
//! let solution = slidegen::solve(&hardest.puzzle, &Options::default()).solved();
//! assert_eq!(solution.map(|it| it.length()), Some(16));
//!
//! let png = slidegen::draw(hardest, &Style::new(128)?).png();
//! assert!(png.starts_with(b"\x89PNG"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`Pack::to_json`] gives the text of `pack.json`, and [`read`] takes it back. Every job of the
//! `slidegen` command is here:
//!
//! | To | Use |
//! |---|---|
//! | Make levels in memory | [`generate`], [`extend`], [`Shards`], [`Hunt`] |
//! | Replace, remove, move and insert them | [`edit()`] |
//! | Retune them from a spreadsheet, or from players' data | [`Table`], [`Edit::apply`], [`Plays`] |
//! | Keep them in a folder, with thumbnails | [`folder`] |
//! | Read them | [`read`], [`read_with`], [`Source`], [`Selection`], [`Legend`] |
//! | Solve them | [`solve()`], [`solve_each`], [`answer_each`] |
//! | Play one | [`Game`] |
//! | Grade and check them | [`prove()`], [`grade_each`], [`verify_each`] |
//! | Draw them | [`draw`], [`svg`], [`animate`], [`pictures`] |
//! | Do as much from another language, in JSON | [`call`] |
//! | Write them in another format | [`export`], [`to_text`], [`schema`] |
//!
//! Nothing here prints, exits or reads the clock: a job tells of its progress, gives its
//! warnings and is stopped through a [`Control`].
//!
//! Without the default feature `cli`, none of the command's dependencies is built. The `slidegen-*`
//! crates behind this one are internal, and may change in any release.

mod action;
mod answer;
mod calls;
mod edit;
mod error;
pub mod export;
mod files;
pub mod folder;
mod game;
mod grade;
mod jinja;
mod keys;
mod kinds;
mod measures;
#[doc(hidden)]
pub mod page;
pub mod pictures;
mod plan;
mod plays;
mod prove;
mod question;
mod request;
mod search;
mod selection;
mod solvable;
mod solve;
mod status;
mod suitability;
mod table;
mod tables;
mod text;
mod tiled;
mod verify;

pub use action::Action;
pub use answer::Answer;
pub use calls::{call, light_call};
pub use edit::{Edit, Edited, edit};
pub use error::Error;
pub use files::{Destination, Source};
pub use game::{Game, Hint};
pub use grade::{Report, grade_each};
pub use plays::Plays;
pub use prove::{Grading, prove};
pub use question::{Question, answer_each};
pub use selection::Selection;
pub use slidegen_generator::{
    Control, Generated, Hunt, Likeness, Phase, Record, Remedy, Rerun, Shards, Shortfall, extend,
    generate, reruns,
};
pub use slidegen_levels::notation::grid::write as to_text;
pub use slidegen_levels::notation::json::schema;
pub use slidegen_levels::notation::{
    InvalidLevel, InvalidLevels, Legend, LegendError, Notation, ReadError, ReadOptions, Reading,
    read, read_with,
};
pub use slidegen_levels::words::UnknownWord;
#[doc(hidden)]
pub use slidegen_levels::words::{closest, count, printable};
pub use slidegen_levels::{
    Bands, Chapter, Date, DateError, Extras, Grade, IllegalMove, Kind, Level, LevelLabel,
    LimitFactors, Pack, Pin, Place, PlayLimits, Proof, Puzzle, ReplayError, ScaleError, Solution,
    StarFactors, Stars,
};
pub use slidegen_render::{Face, Picture, RenderError, Skin, Style, Theme, animate, draw, svg};
pub use slidegen_solver::{Algorithm, Limit, Limits, Options, Outcome, Progress, Timer};
pub use solve::{solve, solve_each};
pub use status::Status;
pub use table::Table;
pub use verify::{Fault, Finding, Findings, Verification, verify_each};

/// What to ask [`generate`] for.
pub mod recipe {
    pub use slidegen_generator::{
        Drawing, GoalArea, OneOf, Order, Preset, Recipe, RecipeError, Repeats, Requirements,
        Settings, ShapeRule, Shard, Size, Span, Strategy, Symmetry, Target, Template, Thumbnails,
    };

    #[doc(hidden)]
    pub use slidegen_generator::{Flag, Key, Topic};

    pub use crate::request::Request;
    #[doc(hidden)]
    pub use crate::request::{levels_to_exclude, read_settings};
}

/// The board of block, door and ice puzzles: its parts, its moves and its rules.
pub mod board {
    pub use slidegen_levels::board::{
        Arrow, Axis, Board, BoardError, Cell, Colour, Conditions, Crate, Cycle, Direction, Door,
        Edge, Effect, Ending, Hole, Layout, Metric, Motion, Move, Name, Paint, Piece, PieceKind,
        Portal, Shape, Side, Wall,
    };
}

/// Numbered tile puzzles: their boards, and where to keep the tables that solve large ones.
pub mod tiles {
    pub use slidegen_levels::board::Direction;
    pub use slidegen_levels::tiles::{Board, BoardError, Parity};

    #[doc(hidden)]
    pub use crate::tables::TableFolder;
    pub use crate::tables::cache_tables_in;
}

/// Sudoku: boards, and reasoning about them as a person does.
pub mod sudoku {
    pub use slidegen_levels::sudoku::{Board, BoardError, Cell};
    pub use slidegen_solver::sudoku::{Step, Technique, explain};
}
