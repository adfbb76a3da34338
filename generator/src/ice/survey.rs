//! Exploring a draft, to find its best goals and its best start.

use slidegen_levels::board::{Cell, CellSet, Layout};
use slidegen_solver::ice::Graph;

use super::family::Family;
use crate::budget::Budget;
use crate::climbing::Target;
use crate::layouts::Draft;
use crate::mechanics::{goals, ground};

/// One of the `positions` with the lowest rank. The graph numbers positions in the order of its
/// search, so the choice among those goes by a hash of `salt` and the `places` of their pieces.
fn lowest<Places: Iterator<Item = (usize, Cell)>>(
    positions: impl Iterator<Item = (u32, usize)>,
    places: impl Fn(usize) -> Places,
    salt: u64,
) -> Option<usize> {
    let (mut best, mut least) = (Vec::new(), u32::MAX);
    for (rank, position) in positions {
        if rank < least {
            least = rank;
            best.clear();
        }
        best.extend((rank == least).then_some(position));
    }
    let mix = |hash: u64, (_, cell): (usize, Cell)| {
        let hash = (hash ^ (u64::from(cell.x) << 8 | u64::from(cell.y)))
            .wrapping_mul(0x9e37_79b9_7f4a_7c15);
        (hash ^ hash >> 32).wrapping_mul(0xbf58_476d_1ce4_e5b9)
    };
    best.into_iter().min_by_key(|&position| places(position).fold(salt, mix))
}

/// Whether the piece with this `index` would cover anything on the floor, with its corner on `corner`.
fn hides_ground(layout: &Layout, index: usize, corner: Cell) -> bool {
    ground::cells(layout).any(|cell| layout.pieces[index].shape.at(corner).any(|it| it == cell))
}

/// Puts the goals where the pieces are in some position that is about as far from the start as is
/// target. `graph` is the draft's.
pub(super) fn choose_goals(draft: &mut Draft, graph: &mut Graph, target: &Target) -> Option<()> {
    let (layout, ruby, sites) =
        (&draft.layout, draft.layout.ruby_index()?, CellSet::from_iter(goals::sites(draft)));
    let has_one_goal = layout.pieces.iter().filter(|piece| piece.goal.is_some()).count() == 1;
    let mut is_reached = vec![false; layout.area()];
    let hides = |(piece, corner): (usize, Cell)| {
        layout.pieces[piece].goal.is_some() && hides_ground(layout, piece, corner)
    };
    let may_end = |&position: &usize| {
        !layout.has_ground()
            || graph.coins_left(position) == 0 && !graph.places(position).any(hides)
    };
    let arrivals = (0..graph.size()).filter(may_end).filter_map(|position| {
        let (_, cell) = graph.places(position).find(|place| place.0 == ruby)?;
        let is_new = !std::mem::replace(&mut is_reached[layout.index(cell)], has_one_goal);
        (is_new && sites.contains(cell))
            .then(|| (graph.depth(position).abs_diff(target.best), position))
    });
    let aimed = |position| graph.places(position).filter(|it| layout.pieces[it.0].goal.is_some());
    for (piece, corner) in Vec::from_iter(aimed(lowest(arrivals, aimed, draft.dice.bits())?)) {
        draft.layout.pieces[piece].goal = Some(corner);
        graph.move_goal(piece, corner);
    }
    Some(())
}

/// Puts the goals where the pieces are after so many random `moves`, if they may be there. This is for a
/// draft that is too large to explore, on which a goal at random is seldom within reach.
pub(super) fn walk_to_goals(draft: &mut Draft, moves: u32, budget: &mut Budget) -> Option<()> {
    (!draft.floor.has_catching_goal && draft.layout.holes.is_empty()).then_some(())?;
    let mut end = draft.layout.clone();
    for _ in 0..moves {
        let mut next = Vec::new();
        end.each_move(|_, _, after| next.push(after.clone()));
        budget.spend(10 * next.len() as u64);
        end = draft.dice.pick(&next)?.clone();
    }
    let ruby = end.pieces[end.ruby_index()?].corner;
    let aimed = Vec::from_iter((0..end.pieces.len()).filter(|&it| end.pieces[it].goal.is_some()));
    let hides = |&index: &usize| hides_ground(&draft.layout, index, end.pieces[index].corner);
    (goals::sites(draft).contains(&ruby) && !aimed.iter().any(hides)).then_some(())?;
    aimed.into_iter().for_each(|it| draft.layout.pieces[it].goal = Some(end.pieces[it].corner));
    Some(())
}

/// Moves the pieces to the position whose par is nearest to what is wanted, and gives that par and
/// whether it has dead ends that it should not. Where the start is to be symmetric, only such
/// positions count.
pub(super) fn choose_start(
    family: &Family,
    draft: &mut Draft,
    graph: &Graph,
    target: &Target,
) -> Option<(u32, bool)> {
    let (floor, pieces, pars) = (draft.floor, &draft.layout.pieces, graph.pars());
    let safe = family.must_be_safe(target.window.0).then(|| pars.safe());
    let is_unsafe = |position: usize, par| {
        family.must_be_safe(par) && safe.as_ref().is_none_or(|it| !it[position])
    };

    // The pieces that a template draws start just there, and none starts where it is empty.
    let candidates = if floor.drawn_pieces() == 0 { 0..graph.size() } else { 0..1 };
    let has_gaps = !floor.kept_empty.is_empty();
    let is_untouched = |position: usize| {
        graph.coins_left(position) == draft.layout.coins.len()
            && graph.places(position).all(|(it, corner)| !hides_ground(&draft.layout, it, corner))
    };
    let can_start = |position: usize| {
        let is_open = |(piece, corner): (usize, _)| {
            pieces[piece].shape.at(corner).all(|it| !floor.kept_empty.contains(it))
        };
        position == 0
            || (draft.layout.holes.is_empty() || graph.places(position).count() == pieces.len())
                && (!has_gaps || graph.places(position).all(is_open))
                && (!draft.layout.has_ground() || is_untouched(position))
    };
    let (mirror, mut placed) = (draft.mirror, pieces.clone());
    let mut is_symmetric = |position: usize| {
        mirror.turns().all(|turn| {
            graph.places(position).for_each(|(piece, corner)| placed[piece].corner = corner);
            placed.iter().all(|piece| mirror.twin(turn, piece, &placed).is_some())
        })
    };
    let ranked = candidates.filter_map(|position| {
        let par = pars
            .of(position)
            .filter(|&par| par > 0 && can_start(position) && is_symmetric(position))?;
        Some((2 * par.abs_diff(target.best) + 3 * u32::from(is_unsafe(position, par)), position))
    });
    let position = lowest(ranked, |it| graph.places(it), draft.dice.bits())?;
    for (piece, place) in graph.places(position).filter(|_| position > 0) {
        draft.layout.pieces[piece].corner = place;
    }
    pars.of(position).map(|par| (par, is_unsafe(position, par)))
}
