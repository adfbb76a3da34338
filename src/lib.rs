//! Sliding-block levels with proven pars: read them, solve them, check them and draw them.
//!
//! ```
//! use slidegen::{Options, Outcome, Style};
//!
//! // A Rush Hour board; `read` takes the text of a pack as well.
//! let pack = slidegen::read(b"..B...AAB...CC......................")?.pack;
//! let level = &pack.levels[0];
//!
//! let Outcome::Solved(solution) = slidegen::solve(&level.puzzle, &Options::default()) else {
//!     panic!("this board has a solution");
//! };
//! assert_eq!(solution.length(), 2);
//!
//! let png = slidegen::draw(level, &Style::new(128)?).png();
//! assert!(png.starts_with(b"\x89PNG"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Nothing here prints, exits or reads the clock. The `slidegen-*` crates behind this one are
//! internal, and may change in any release.

mod solve;
mod verify;

pub use slidegen_levels::notation::{InvalidLevel, InvalidLevels, ReadError, Reading, read};
pub use slidegen_levels::words::UnknownWord;
pub use slidegen_levels::{
    Bands, Extras, Grade, Level, LevelLabel, Pack, Place, Puzzle, ScaleError, Solution,
    StarFactors, Stars,
};
pub use slidegen_render::{Picture, RenderError, Style, draw};
pub use slidegen_solver::{Algorithm, Limit, Limits, Options, Outcome};
pub use solve::{solve, solve_each};
pub use verify::{Fault, Verifier};

/// Sliding-block puzzles: boards, pieces, moves and the rules.
pub mod blocks {
    pub use slidegen_levels::blocks::{
        Axis, Board, BoardError, Cell, Direction, IllegalMove, Layout, Metric, Move, Piece,
        PieceKind, ReplayError, Shape,
    };
}
