//! A lower bound on the moves that are left.
//!
//! A piece that could stop wherever it liked would move as a rook does. It needs at least a rook's
//! moves to its goal or its hole, and each move is one piece's, so those add up. A rook can take
//! any move back, so a move changes the bound by one at most.
//!
//! Arrows, portals and wrapping take a piece where no rook goes. On such a ground, the piece moves
//! instead to any place along its own slides, or back from there. Coins only add moves.

use slidegen_levels::board::Layout;

use super::floor::{Corner, Floor, Runs, holes_for};
use super::ground::{Ground, Place};
use super::space::Space;

/// The distance of a corner from which the end cannot be reached.
pub(super) const UNREACHABLE: u16 = u16::MAX;

/// For each piece that is no stopper, a rook's moves from each corner.
pub(super) struct Bound(Vec<Vec<u16>>);

impl Bound {
    /// `None` if it shows that the level cannot be won.
    pub fn new(space: &Space, layout: &Layout) -> Option<Self> {
        if space.ground.is_some() && space.pieces.len() == 1 {
            // The table would take longer than the search.
            return Some(Self::none());
        }
        let (floor, mut tables, mut on_goals) = (Floor::new(layout), Vec::new(), Vec::new());
        for slider in &space.pieces[..space.aimed] {
            let piece = &layout.pieces[slider.index];
            let goal = piece.goal.filter(|&it| piece.colour.is_none() && floor.can_rest(piece, it));
            on_goals.extend(goal.into_iter().flat_map(|goal| piece.shape.at(goal)));
            let ends = holes_for(layout, piece).map(|hole| hole.cell).chain(goal);
            let ends = ends.map(|it| floor.corner(it));
            tables.push(match &space.ground {
                None => rook_moves(space, &space.classes[slider.class].runs, ends),
                Some(ground) => {
                    let stands = floor.stands(piece, &ground.riders[slider.class].footing);
                    moves_on(ground, space, slider.class, stands, ends)
                }
            });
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
    distances(runs.len(), ends, |from| {
        let runs = runs[usize::from(from)];
        (0..4).flat_map(move |way| {
            // A run's last cell is a hole if it falls there, or if it may not get so far.
            let length = runs.length[way].min(runs.falls_at[way].min(runs.forbidden_from[way]) - 1);
            (1..=length).map(move |cells| space.moved(from, way, cells))
        })
    })
}

/// The same for a piece of this `class` on a `ground`, where it can stand on these corners.
fn moves_on(
    ground: &Ground,
    space: &Space,
    class: usize,
    stands: Vec<Corner>,
    ends: impl Iterator<Item = Corner>,
) -> Vec<u16> {
    let mut near = vec![Vec::new(); space.origin];
    for corner in stands {
        for way in 0..4 {
            let join = |Place { corner: other, .. }| {
                near[usize::from(corner)].push(other);
                near[usize::from(other)].push(corner);
            };
            space.follow(ground, class, Place { corner, way }, |_| false, join);
        }
    }
    distances(near.len(), ends, |from| near[usize::from(from)].iter().copied())
}

/// The fewest moves to any of `ends` from each of so many `corners`, given those that are `near` one.
fn distances<Near: Iterator<Item = Corner>>(
    corners: usize,
    ends: impl Iterator<Item = Corner>,
    near: impl Fn(Corner) -> Near,
) -> Vec<u16> {
    let (mut moves, mut reached) = (vec![UNREACHABLE; corners], Vec::from_iter(ends));
    reached.iter().for_each(|&end| moves[usize::from(end)] = 0);
    for next in 0.. {
        let Some(&from) = reached.get(next) else { break };
        let one_more = moves[usize::from(from)] + 1;
        near(from).for_each(|corner| {
            if moves[usize::from(corner)] == UNREACHABLE {
                moves[usize::from(corner)] = one_more;
                reached.push(corner);
            }
        });
    }
    moves
}
