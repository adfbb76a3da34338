//! The quality rules that look at one level alone.
//!
//! Most say that something on the board matters, and are decided alike: take it away, and see
//! whether par falls. The generator and grading each bring their own search for that.

use slidegen_levels::board::{Board, Cell, CellSet, Layout};

use crate::Settings;

/// The rules that a recipe has switched off.
#[derive(Clone, Copy, Debug)]
pub(super) struct Allowed {
    pub frozen: bool,
    pub walled: bool,
    pub spare_pieces: bool,
    pub spare_opals: bool,
    pub spare_gates: bool,
    pub spare_goals: bool,
    pub spare_blockers: bool,
}

impl Allowed {
    pub fn by(settings: &Settings) -> Self {
        let spare = settings.allow_spare.unwrap_or(false);
        Self {
            frozen: settings.allow_frozen.unwrap_or(false),
            walled: settings.allow_walled.unwrap_or(false),
            spare_pieces: spare,
            spare_opals: settings.allow_spare_opals.unwrap_or(spare),
            spare_gates: settings.allow_spare_gates.unwrap_or(spare),
            spare_goals: settings.allow_spare_goals.unwrap_or(spare),
            spare_blockers: settings.allow_spare_blockers.unwrap_or(spare),
        }
    }
}

/// Something on a board that should matter.
#[derive(Clone, Copy)]
pub(super) enum Part<'a> {
    /// The piece with this index, which must not be the ruby. It matters if lifting it lowers par.
    Piece(usize),
    /// The opal with this index. It matters if fixing it in place raises par, or leaves no
    /// solution.
    Opal(usize),
    /// All the gates. They matter if lifting them lowers par.
    Gates,
    /// The goal of the piece with this index. It matters if dropping it lowers par.
    Goal(usize),
    /// These blockers. They matter if lifting them lowers par.
    Blockers(&'a [Cell]),
}

impl Part<'_> {
    /// `board` without this part.
    pub fn taken_from(self, board: &Board) -> Layout {
        let mut layout = board.clone().into_layout();
        match self {
            Self::Piece(index) => _ = layout.pieces.remove(index),
            Self::Opal(index) => layout.blockers.extend(layout.pieces.remove(index).cells()),
            Self::Gates => layout.gates.clear(),
            Self::Goal(index) => layout.pieces[index].goal = None,
            Self::Blockers(cells) => layout.blockers.retain(|cell| !cells.contains(cell)),
        }
        layout
    }

    /// Whether it matters to `board`, which has this `par`. `can_solve` says whether a board has a
    /// solution of at most so many moves, if it can decide that.
    pub fn matters(
        self,
        board: &Board,
        par: u32,
        can_solve: &mut dyn FnMut(&Board, u32) -> Option<bool>,
    ) -> Option<bool> {
        match (self, Board::new(self.taken_from(board))) {
            (Self::Opal(index), _)
                if board.pieces[index].goal.is_some_and(|it| it != board.pieces[index].corner) =>
            {
                Some(true)
            }
            (Self::Opal(_), Ok(fixed)) => can_solve(&fixed, par).map(|is_as_short| !is_as_short),
            // The opal is fixed on a goal.
            (_, Err(_)) => Some(true),
            (_, Ok(lighter)) => {
                par.checked_sub(1).map_or(Some(false), |less| can_solve(&lighter, less))
            }
        }
    }
}

/// The open cells that blockers cut off from the largest open region.
pub(super) fn walled_off(layout: &Layout) -> Vec<Cell> {
    let mut open = CellSet::from_iter(layout.cells());
    open.remove(layout.blockers.iter().copied());
    let mut regions = open.groups();
    regions.sort_by_key(|region| std::cmp::Reverse(region.len()));
    regions.into_iter().skip(1).flatten().collect()
}
