//! Moves, and the three ways to count them.

use super::Direction;

/// What counts as one move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Metric {
    /// One piece, one cell.
    Step,
    /// One piece, any distance in a straight line.
    Slide,
    /// One piece, any path.
    Drag,
}

crate::named!(Metric, "metric", { Step => "step", Slide => "slide", Drag => "drag" });

impl Metric {
    /// Whether `path` is exactly one move.
    pub fn is_one_move(self, path: &[Direction]) -> bool {
        let Some((first, rest)) = path.split_first() else { return false };
        match self {
            Self::Step => rest.is_empty(),
            Self::Slide => rest.iter().all(|direction| direction == first),
            Self::Drag => true,
        }
    }
}

/// One piece sliding along a path.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Move {
    /// The id of the piece. It is empty for a tilt of an ice board, which moves them all.
    pub piece: String,
    /// One direction for each cell travelled.
    pub path: Vec<Direction>,
}

impl Move {
    /// The move of `piece` along a path written as in `"RRD"`; `None` if it has another letter.
    pub fn from_letters(piece: impl Into<String>, path: &str) -> Option<Self> {
        let path = path.chars().map(Direction::from_letter).collect::<Option<_>>()?;
        Some(Self { piece: piece.into(), path })
    }

    /// The path written as in `"RRD"`.
    pub fn letters(&self) -> String {
        self.path.iter().map(|direction| direction.letter()).collect()
    }

    /// The path in words, with the cells of each straight run counted.
    ///
    /// ```
    /// # use slidegen_levels::blocks::Move;
    /// assert_eq!(Move::from_letters("a", "RRD").unwrap().words(), "right 2, down");
    /// ```
    pub fn words(&self) -> String {
        let runs = self.path.chunk_by(|a, b| a == b).map(|run| match run.len() {
            1 => run[0].name().to_owned(),
            cells => format!("{} {cells}", run[0].name()),
        });
        runs.collect::<Vec<_>>().join(", ")
    }
}
