//! Moves: how far one takes a piece, and how they are counted.

use super::Direction;
use crate::Kind;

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

impl Kind {
    /// The ways to count its moves, if there is a choice.
    pub fn metrics(self) -> &'static [Metric] {
        match self {
            Self::Blocks => Metric::ALL,
            Self::Doors => &[Metric::Slide, Metric::Drag],
            Self::Ice | Self::Tiles | Self::Sudoku => &[],
        }
    }

    /// Whether its moves can be counted in more than one [`Metric`].
    pub fn has_metric(self) -> bool {
        !self.metrics().is_empty()
    }
}

/// What one move on ice sets going.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Motion {
    /// One piece.
    #[default]
    Single,
    /// Every piece, all the same way.
    Tilt,
}

crate::named!(Motion, "motion", { Single => "single", Tilt => "tilt" });

/// What the edge of an ice board does to a piece.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Edge {
    /// It stops it.
    #[default]
    Wall,
    /// Nothing, so a move that nothing else would stop is not allowed.
    Open,
    /// The piece comes back in on the other side.
    Wrap,
}

crate::named!(Edge, "edge", { Wall => "wall", Open => "open", Wrap => "wrap" });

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
    /// # use slidegen_levels::board::Move;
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
