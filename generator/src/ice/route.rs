//! Where a solution goes, and what it meets on the floor.
//!
//! A portal that only blocks a short cut changes par, and so matters. But a player who sees portals
//! expects to go through one. So a solution must also make use of each sort of thing that its board has.

use slidegen_levels::board::{Cell, Edge, Layout, Move};

use crate::mechanics::rough::ROUGH;

pub(super) struct Route {
    /// Where the moved piece rests after each move.
    pub stops: Vec<Stop>,
    /// All the cells that the corners of moving pieces pass.
    pub cells: Vec<Cell>,
    /// How many it never meets of the board's rough patches, arrows, portals and wrapping, each as one.
    pub unused: u32,
}

pub(super) struct Stop {
    pub cell: Cell,
    /// The coins that were left before the move.
    pub coins: Vec<Cell>,
}

impl Route {
    /// That of a legal `solution`, whose moves each send one piece.
    pub fn of(layout: &Layout, solution: &[Move]) -> Self {
        let rough = Vec::from_iter(ROUGH.indices(layout).map(|it| layout.rough[it]));
        let (mut lacks_rough, mut lacks_wrap) = (!rough.is_empty(), layout.edge == Edge::Wrap);
        let (mut lacks_arrow, mut lacks_portal) =
            (!layout.arrows.is_empty(), !layout.portals.is_empty());
        let (mut pieces, mut coins) = (layout.pieces.clone(), layout.coins.clone());
        let (mut stops, mut cells) = (Vec::new(), Vec::new());
        for (index, Move { piece, path }) in solution.iter().enumerate() {
            // A stop from which the piece just goes on is only a delay.
            let next = solution.get(index + 1);
            let goes_on =
                next.is_some_and(|it| it.piece == *piece && it.path.first() == path.last());
            let piece = pieces.iter_mut().find(|it| it.id == *piece).expect("the move is legal");
            let mut passed = vec![piece.corner];
            passed.extend(layout.cells_along(piece.corner, path));
            lacks_wrap &= passed.windows(2).all(|step| step[0].distance(step[1]) == 1);
            lacks_arrow &= path.iter().all(|&way| way == path[0]);
            let end = passed[path.len()];
            lacks_rough &= goes_on || piece.shape.at(end).all(|it| !rough.contains(&it));
            let portal = layout.portals.iter().find(|it| it.cell == end && piece.is_single());
            lacks_portal &= portal.is_none();
            piece.corner = portal.map_or(end, |it| it.to);
            passed.push(piece.corner);
            stops.push(Stop { cell: piece.corner, coins: coins.clone() });
            coins.retain(|coin| piece.goal.is_none() || !passed[1..].contains(coin));
            cells.append(&mut passed);
        }
        let lacks = [lacks_rough, lacks_arrow, lacks_portal, lacks_wrap];
        Self { stops, cells, unused: lacks.map(u32::from).iter().sum() }
    }
}
