//! Sliding-block and tile levels with proven pars, and Sudoku with one answer: generate them, solve
//! them, check them and draw them.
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
//! [`Pack::to_json`] gives the text of `pack.json`, and [`read`] takes it back.
//!
//! Nothing here prints, exits or reads the clock. The `slidegen-*` crates behind this one are
//! internal, and may change in any release.

mod solve;
mod tables;
mod verify;

pub use slidegen_generator::{Control, Generated, Remedy, Shortfall, generate};
pub use slidegen_levels::notation::{
    InvalidLevel, InvalidLevels, Notation, ReadError, ReadOptions, Reading, read, read_as,
    read_with,
};
pub use slidegen_levels::words::UnknownWord;
pub use slidegen_levels::{
    Bands, Extras, Grade, IllegalMove, Kind, Level, LevelLabel, Pack, Place, Puzzle, ReplayError,
    ScaleError, Solution, StarFactors, Stars,
};
pub use slidegen_render::{Face, Picture, RenderError, Style, Theme, animate, draw};
pub use slidegen_solver::{Algorithm, Limit, Limits, Options, Outcome, Progress};
pub use solve::{solve, solve_after, solve_each, solve_each_watched, solve_watched};
pub use verify::{Fault, Verifier, Warning};

/// What to ask [`generate`] for.
pub mod recipe {
    pub use slidegen_generator::{
        Drawing, GoalArea, Preset, Recipe, RecipeError, RecipeFile, Repeats, Settings, ShapeRule,
        Shard, Size, Span, Strategy, Symmetry, Target,
    };
}

/// Sliding-block puzzles: boards, pieces, moves and the rules.
pub mod blocks {
    pub use slidegen_levels::blocks::{
        Axis, Board, BoardError, Cell, Direction, Layout, Metric, Move, Piece, PieceKind, Shape,
    };
    pub use slidegen_levels::notation::moves::{UnreadableMoves, read as read_moves};
}

/// Numbered tile puzzles: boards, parity, and solving one as a person does.
pub mod tiles {
    pub use slidegen_levels::blocks::Direction;
    pub use slidegen_levels::tiles::{Board, BoardError, Parity, letters};
    pub use slidegen_solver::tiles::{Plan, Stage, lower_bound, plan};

    #[doc(hidden)]
    pub use crate::tables::TableFolder;
    pub use crate::tables::cache_tables_in;
}

/// Sudoku: boards, counting their answers, and reasoning about them as a person does.
pub mod sudoku {
    pub use slidegen_levels::sudoku::{Board, BoardError, Cell};
    pub use slidegen_solver::sudoku::{
        Answers, Step, Technique, explain, hardest_technique, solve,
    };
}
