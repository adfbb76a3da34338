//! Exploring a draft, to find its best goals and its best start.

use slidegen_solver::ice::Graph;

use super::draft::Draft;
use crate::climbing::Wanted;
use crate::dice::Dice;

/// The one of `choices` with the lowest rank, and any of those alike.
fn lowest<T>(choices: impl Iterator<Item = (u32, T)>, dice: &mut Dice) -> Option<T> {
    let mut best = Vec::new();
    let mut least = u32::MAX;
    for (rank, choice) in choices {
        if rank < least {
            least = rank;
            best.clear();
        }
        best.extend((rank == least).then_some(choice));
    }
    (!best.is_empty()).then(|| best.swap_remove(dice.below(best.len())))
}

/// Puts the goals where the pieces are in some position that is about as far from the start as is
/// wanted. `graph` is the draft's.
pub(super) fn choose_goals(
    draft: &mut Draft,
    graph: &mut Graph,
    wanted: &Wanted,
    dice: &mut Dice,
) -> Option<()> {
    let (layout, ruby) = (&draft.layout, draft.layout.ruby_index()?);
    let has_one_goal = layout.pieces.iter().filter(|piece| piece.goal.is_some()).count() == 1;
    let mut is_reached = vec![false; draft.family.size.area()];
    let arrivals = (0..graph.size()).filter_map(|position| {
        let (_, cell) = graph.places(position).find(|place| place.0 == ruby)?;
        let index = usize::from(cell.y) * usize::from(layout.width) + usize::from(cell.x);
        let is_new = !std::mem::replace(&mut is_reached[index], has_one_goal);
        (is_new && draft.is_goal_site(cell))
            .then(|| (graph.depth(position).abs_diff(wanted.best), position))
    });
    for (piece, corner) in Vec::from_iter(graph.places(lowest(arrivals, dice)?)) {
        if let Some(goal) = &mut draft.layout.pieces[piece].goal {
            *goal = corner;
            graph.move_goal(piece, corner);
        }
    }
    Some(())
}

/// Moves the pieces to the position whose par is nearest to what is wanted, and gives that par and
/// whether it has dead ends that it should not.
pub(super) fn choose_start(
    draft: &mut Draft,
    graph: &Graph,
    wanted: &Wanted,
    dice: &mut Dice,
) -> Option<(u32, bool)> {
    let (family, pieces, pars) = (draft.family, &draft.layout.pieces, graph.pars());
    let safe = family.must_be_safe(wanted.window.0).then(|| pars.safe());
    let is_unsafe = |position: usize, par| {
        family.must_be_safe(par) && safe.as_ref().is_none_or(|it| !it[position])
    };

    // The pieces that a template draws start just there, and none starts where it is empty.
    let candidates = if family.bare.pieces.is_empty() { 0..graph.size() } else { 0..1 };
    let has_gaps = family.open.len() + family.bare.blockers.len() < family.size.area();
    let can_start = |position: usize| {
        let is_open = |(piece, corner): (usize, _)| {
            pieces[piece].shape.at(corner).all(|it| family.open.contains(it))
        };
        position == 0
            || (draft.layout.holes.is_empty() || graph.places(position).count() == pieces.len())
                && (!has_gaps || graph.places(position).all(is_open))
    };
    let ranked = candidates.filter_map(|position| {
        let par = pars.of(position).filter(|&par| par > 0 && can_start(position))?;
        let is_unsafe = is_unsafe(position, par);
        Some((2 * par.abs_diff(wanted.best) + 3 * u32::from(is_unsafe), (position, par, is_unsafe)))
    });
    let (position, par, is_unsafe) = lowest(ranked, dice)?;
    for (piece, place) in graph.places(position).filter(|_| position > 0) {
        draft.layout.pieces[piece].corner = place;
    }
    Some((par, is_unsafe))
}
