//! Every position that a player can reach, and which of them are dead ends.

use slidegen_levels::board::Layout;

use super::gate::Clock;
use super::route::Play;
use super::space::{Crowd, Space, with_space};
use super::store::Store;
use crate::{Limits, Stop};

/// The positions between two questions whether to stop.
const ASK_EVERY: usize = 256;

/// What a player may meet on the way from the start. A game ends when it is won.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outlook {
    /// The positions that can be reached, the start among them. Like pieces may change places.
    pub positions: u64,
    /// Those of them from which the level cannot be won.
    pub dead_ends: u64,
    /// The fewest moves into one of those.
    pub moves_to_dead_end: Option<u32>,
}

/// That of `layout`, unless it has more positions than the `limits` allow, or `stop` says so.
pub fn outlook(layout: &Layout, limits: Limits, stop: Stop) -> Option<Outlook> {
    let is_won = |coloured| if coloured == 0 { Verdict::Safe } else { Verdict::Open };
    with_space!(layout, |space| explore(&space, &limits, stop, &mut 0, &mut |it| is_won(
        it.coloured
    )))
}

/// What is known of a position without looking at its moves.
pub(super) enum Verdict {
    Open,
    /// It can be won, and what follows it is of no interest.
    Safe,
    /// There is no need to explore any further.
    Enough,
}

/// Makes every move, forced or not, breadth first, and adds their number to `work`. Gives `None` if
/// it does not come to the end.
pub(super) fn explore<const N: usize>(
    space: &Space<N>,
    limits: &Limits,
    stop: Stop,
    work: &mut u64,
    judge: &mut dyn FnMut(&Crowd<N>) -> Verdict,
) -> Option<Outlook> {
    let Play { mut at, .. } = Play::new(space, Clock::Running);
    let (mut store, mut child) = (Store::new(&space.classes), at.clone());
    store.start(&at);
    // Each move is the position that it leads to, and the one that it comes from.
    let (mut moves, mut winnable) = (Vec::<(u32, u32)>::new(), Vec::new());
    for node in 0.. {
        if node as usize == store.nodes.len() {
            break;
        } else if (node as usize).is_multiple_of(ASK_EVERY) && stop() {
            return None;
        }
        store.check(limits, store.nodes.len() as u64, size_of_val(&moves[..])).ok()?;
        at.copy_from_slice(store.spots(node));
        let crowd = space.crowd(&at, Clock::Running);
        match judge(&crowd) {
            Verdict::Enough => return None,
            Verdict::Safe => winnable.push(node),
            Verdict::Open => {
                space.door_moves(&at, &crowd).chain(space.detours(&at, &crowd)).for_each(|step| {
                    child.copy_from_slice(&at);
                    space.make(step, &mut child, &mut { crowd });
                    moves.push((store.number(store.child(node, step, &child), &child), node));
                    *work += 1;
                });
            }
        }
    }

    moves.sort_unstable();
    let mut is_dead_end = vec![true; store.nodes.len()];
    while let Some(node) = winnable.pop() {
        if std::mem::replace(&mut is_dead_end[node as usize], false) {
            let into = moves[moves.partition_point(|it| it.0 < node)..].iter();
            let sources = into.take_while(|it| it.0 == node).map(|it| it.1);
            winnable.extend(sources.filter(|&it| is_dead_end[it as usize]));
        }
    }
    let nearest = is_dead_end.iter().position(|&it| it);
    Some(Outlook {
        positions: is_dead_end.len() as u64,
        dead_ends: is_dead_end.iter().filter(|&&it| it).count() as u64,
        moves_to_dead_end: nearest.map(|node| store.way_to(node as u32).len() as u32),
    })
}
