//! A lower bound on the moves that are left.
//!
//! A piece that could stop wherever it liked would move as a rook does. It needs at least a rook's
//! moves to its goal or its hole, and each move is one piece's, so those add up. A rook can take
//! any move back, so a move changes the bound by one at most.

use slidegen_levels::board::Layout;

use super::floor::{Corner, Floor, Runs, holes_for};
use super::space::Space;

/// The distance of a corner from which the end cannot be reached.
pub(super) const UNREACHABLE: u16 = u16::MAX;

/// For each piece that is no stopper, a rook's moves from each corner.
pub(super) struct Bound(Vec<Vec<u16>>);

impl Bound {
    /// `None` if it shows that the level cannot be won.
    pub fn new(space: &Space, layout: &Layout) -> Option<Self> {
        let (floor, mut tables, mut on_goals) = (Floor::new(layout), Vec::new(), Vec::new());
        for slider in &space.pieces[..space.aimed] {
            let piece = &layout.pieces[slider.index];
            let goal = piece.goal.filter(|&it| piece.colour.is_none() && floor.can_rest(piece, it));
            on_goals.extend(goal.into_iter().flat_map(|goal| piece.shape.at(goal)));
            let ends = holes_for(layout, piece).map(|hole| hole.cell).chain(goal);
            tables.push(rook_moves(
                space,
                &space.classes[slider.class].runs,
                ends.map(|it| floor.corner(it)),
            ));
            if tables[tables.len() - 1][usize::from(slider.start)] == UNREACHABLE {
                return None;
            }
        }
        on_goals.sort_unstable();
        on_goals.is_sorted_by(|one, next| one != next).then_some(Self(tables))
    }

    /// The bound that is always 0, with which A* is a breadth-first search.
    pub fn none() -> Self {
        Self(Vec::new())
    }

    pub fn is_none(&self) -> bool {
        self.0.is_empty()
    }

    /// What a `piece` adds to it from a `corner`.
    #[inline(always)]
    pub fn part(&self, piece: usize, corner: Corner) -> u32 {
        self.0
            .get(piece)
            .and_then(|table| table.get(usize::from(corner)))
            .map_or(0, |&it| it.into())
    }

    pub fn of(&self, at: &[Corner]) -> u32 {
        at.iter().enumerate().map(|(piece, &corner)| self.part(piece, corner)).sum()
    }
}

/// The fewest moves of a rook from each corner to any of `ends`.
pub(super) fn rook_moves(
    space: &Space,
    runs: &[Runs],
    ends: impl Iterator<Item = Corner>,
) -> Vec<u16> {
    let (mut moves, mut reached) = (vec![UNREACHABLE; runs.len()], Vec::from_iter(ends));
    reached.iter().for_each(|&end| moves[usize::from(end)] = 0);
    for next in 0.. {
        let Some(&from) = reached.get(next) else { break };
        let (runs, one_more) = (&runs[usize::from(from)], moves[usize::from(from)] + 1);
        for way in 0..4 {
            // A run's last cell is a hole if it falls there, or if it may not get so far.
            let length = runs.length[way].min(runs.falls_at[way].min(runs.forbidden_from[way]) - 1);
            for corner in (1..=length).map(|cells| space.moved(from, way, cells)) {
                if moves[usize::from(corner)] == UNREACHABLE {
                    moves[usize::from(corner)] = one_more;
                    reached.push(corner);
                }
            }
        }
    }
    moves
}
