//! An exact search over the plain rules, which serves any board with any mechanics.
//!
//! It knows nothing but the moves that [`Layout::each_move`] lists, so a new mechanic can be solved
//! as soon as it has a rule. It is A*: every coloured piece needs a move of its own, unless the
//! board tilts, and so does each of its layers. That holds for joined pieces too, since a move takes
//! only one of them into a door. A move therefore raises moves-plus-bound by 0 or 1, and a queue
//! with two ends keeps the positions in order. Where exits cannot harm, no other move is tried while a
//! piece can leave.

mod positions;

use std::collections::VecDeque;

use slidegen_levels::board::{Layout, Motion, Move};

use crate::{Limit, Limits, Outcome, Progress};
use positions::{Key, Positions};

/// The moves that are made between two reports of progress.
const REPORT_EVERY: u64 = 4096;

/// How a position was best reached.
#[derive(Clone, Copy)]
struct Node {
    parent: u32,
    moves: u32,
}

/// A shortest solution of `start`, which must be valid but for its ids.
pub fn solve(
    start: &Layout,
    limits: &Limits,
    watch: &mut dyn FnMut(Progress) -> bool,
) -> Outcome<Vec<Move>> {
    if start.is_solved() {
        return Outcome::Solved(Vec::new());
    }
    let mut positions = Positions::new(start);
    let mut nodes = vec![Node { parent: 0, moves: 0 }];
    // Each waits with its moves plus its bound, and is passed over if it has since got fewer moves.
    let mut queue = VecDeque::from([(0, bound(start))]);
    let (mut made, mut next_report) = (0, 0);
    while let Some((number, depth)) = queue.pop_front() {
        let (layout, moves) = (positions.layout(number), nodes[number as usize].moves + 1);
        if moves - 1 + bound(&layout) < depth {
            continue;
        }
        let count = nodes.len() as u64;
        // A vector that has just grown has as much room again.
        let memory =
            positions.bytes() + 2 * count * (size_of::<Node>() + size_of::<(u32, u32)>()) as u64;
        let stopped = |limit| Outcome::Limit { at_least: depth, limit };
        if let Err(limit) = limits.check(count) {
            return stopped(limit);
        } else if memory > limits.max_memory || count > u64::from(u32::MAX / 2) {
            return stopped(Limit::Memory);
        } else if made >= next_report {
            next_report = made + REPORT_EVERY;
            if !watch(Progress { depth, positions: count, memory }) {
                return stopped(Limit::Stopped);
            }
        }
        for (key, bound) in successors(&layout, number, &mut positions) {
            made += 1;
            let (child, node) = (positions.number(key), Node { parent: number, moves });
            match nodes.get_mut(child as usize) {
                Some(known) if known.moves <= moves => continue,
                Some(known) => *known = node,
                None => nodes.push(node),
            }
            match moves + bound {
                _ if bound == 0 => {
                    return Outcome::Solved(solution(start, child, &nodes, &mut positions));
                }
                same if same <= depth => queue.push_front((child, same)),
                deeper => queue.push_back((child, deeper)),
            }
        }
    }
    Outcome::Unsolvable
}

/// No solution has fewer moves. It is 0 only for a position that is won.
fn bound(layout: &Layout) -> u32 {
    let due = if layout.motion == Motion::Tilt { 0 } else { layout.door_moves() };
    due.max((!layout.is_solved()).into())
}

/// The positions worth trying after `layout`, which has this `number`, each with its bound.
fn successors(layout: &Layout, number: u32, positions: &mut Positions) -> Vec<(Key, u32)> {
    let (mut all, mut is_forced, can_harm) = (Vec::new(), false, layout.can_exits_harm());
    layout.each_move(|_, _, after| {
        if !is_forced {
            is_forced = !can_harm && after.pieces.len() < layout.pieces.len();
            all.truncate(if is_forced { 0 } else { all.len() });
            all.push((positions.key(after, Some((layout, number))), bound(after)));
        }
    });
    all
}

/// The moves from `start` to the position with the number `end`.
fn solution(start: &Layout, end: u32, nodes: &[Node], positions: &mut Positions) -> Vec<Move> {
    let back = std::iter::successors(Some(end), |&it| Some(nodes[it as usize].parent));
    let way = Vec::from_iter(back.take_while(|&number| number != 0));
    // Keys leave out the pieces' ids, so the moves are found again on the board itself.
    let mut layout = start.clone();
    let step = |next: u32| {
        let mut found = None;
        layout.each_move(|piece, path, after| {
            if found.is_none() && positions.key(after, None) == *positions.key_of(next) {
                found = Some((layout.named_move(piece, path), after.clone()));
            }
        });
        let (next, after) = found.expect("a move leads from each position to the next");
        layout = after;
        next
    };
    way.into_iter().rev().map(step).collect()
}
