//! A* over the detours.
//!
//! A node waits with a *bound*: no solution through it has fewer detours. It inherits that from
//! its parent, and stuck sets may raise it when its turn comes. Moving a piece that is in no stuck
//! set leaves them all stuck, so such moves wait for the next bound, which often never comes.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::space::{Corner, Crowd, GONE, PieceSet, Space};
use super::store::{Detour, Node, Store, hash_of};
use super::stuck::stuck_sets;
use crate::bits::Bits;
use crate::{Limit, Limits, Outcome, Progress};

/// Finding stuck sets pays only at a node with more than this many moves for each coloured piece.
const MOVES_WORTH_A_BOUND: u32 = 4;

/// The work between two reports of progress, on a board of one word. On a board of `N` words, each
/// unit takes about `N` times as many steps, over `N` times as many words.
const REPORT_EVERY: u64 = 1 << 16;

/// What one search may do.
#[derive(Clone, Copy)]
pub(super) struct Scope {
    pub limits: Limits,
    /// A solution with more detours is of no interest.
    pub most_detours: u32,
    pub uses_stuck_sets: bool,
}

/// A waiting node. The greatest goes first: the lowest bound, and then the emptiest board.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Waiting {
    bound: Reverse<u32>,
    coloured: Reverse<u8>,
    node: u32,
    /// Whether the pieces of its stuck sets have had their turn.
    is_resumed: bool,
}

pub(super) struct Search<'a, const N: usize> {
    space: &'a Space<N>,
    scope: Scope,
    store: Store<'a>,
    queue: BinaryHeap<Waiting>,
    /// Whether a node was dropped for having too many detours.
    is_cut: bool,
    /// The positions generated, with as much again for other work as that takes.
    pub work: u64,
    /// The fewest coloured pieces in any position found.
    pub fewest_left: u32,
    /// The corners of the node in hand, and where each of its pieces can go.
    at: Vec<Corner>,
    destinations: Vec<Bits<N>>,
    /// For each piece, the cells of which some must be freed before it can leave.
    surroundings: Vec<Bits<N>>,
    child: Vec<Corner>,
}

impl<'a, const N: usize> Search<'a, N> {
    pub fn new(space: &'a Space<N>, scope: Scope) -> Self {
        Self {
            space,
            scope,
            store: Store::new(&space.classes),
            queue: BinaryHeap::new(),
            is_cut: false,
            work: 0,
            fewest_left: u32::MAX,
            at: space.start.clone(),
            destinations: vec![Bits::ZERO; space.start.len()],
            surroundings: vec![Bits::ZERO; space.start.len()],
            child: space.start.clone(),
        }
    }

    /// The fewest detours that clear these `pieces`, if they start alone on the board. A limit's
    /// `at_least`, and the depth that `watch` is told, count detours too.
    pub fn run(
        &mut self,
        pieces: PieceSet,
        watch: &mut dyn FnMut(Progress) -> bool,
    ) -> Outcome<Vec<Detour>> {
        self.keep_only(pieces);
        let crowd = self.space.cleared(&self.child, self.space.crowd(&self.child));
        self.keep_only(crowd.pieces);
        self.fewest_left = crowd.coloured;
        if crowd.coloured == 0 {
            return Outcome::Solved(Vec::new());
        }
        let (last, hash) = (Detour { piece: 0, to: GONE }, self.store.hash(&self.child));
        let root =
            Node { parent: 0, last, follows_an_exit: true, detours: 0, is_stale: false, hash };
        self.add(root, 1, crowd.coloured);

        let mut next_report = 0;
        while let Some(waiting) = self.queue.pop() {
            let (Reverse(depth), positions) = (waiting.bound, self.store.nodes.len() as u64);
            // A vector that has just grown has as much room again.
            let memory = 2 * positions * (self.store.bytes_a_node() + size_of::<Waiting>()) as u64;
            let stopped = |limit| Outcome::Limit { at_least: depth, limit };
            if let Err(limit) = self.scope.limits.check(positions) {
                return stopped(limit);
            } else if memory > self.scope.limits.max_memory || positions > Store::MAX_NODES as u64 {
                return stopped(Limit::Memory);
            } else if self.work >= next_report {
                next_report = self.work + REPORT_EVERY / (N * N) as u64;
                if !watch(Progress { depth, positions, memory }) {
                    return stopped(Limit::Stopped);
                }
            }
            if let Some(last) = self.expand(&waiting) {
                let mut way = self.store.way_to(waiting.node);
                way.push(last);
                return Outcome::Solved(way);
            }
        }
        match self.is_cut {
            true => Outcome::Limit { at_least: self.scope.most_detours + 1, limit: Limit::Work },
            false => Outcome::Unsolvable,
        }
    }

    fn keep_only(&mut self, pieces: PieceSet) {
        let others =
            self.child.iter_mut().enumerate().filter(|(piece, _)| !pieces.contains(*piece));
        others.for_each(|(_, corner)| *corner = GONE);
    }

    /// Makes the moves of a node that are due. Gives the one that clears the board, if any does.
    fn expand(&mut self, waiting: &Waiting) -> Option<Detour> {
        let (node, Reverse(bound)) = (self.store.nodes[waiting.node as usize], waiting.bound);
        if node.is_stale {
            return None;
        }
        self.at.copy_from_slice(self.store.corners(waiting.node));
        let crowd = self.space.crowd(&self.at);
        let moves = self.find_destinations(&node, &crowd);
        let mut movers = crowd.pieces;
        if moves > MOVES_WORTH_A_BOUND * crowd.coloured
            && self.scope.uses_stuck_sets
            && !waiting.is_resumed
        {
            self.work += u64::from(crowd.coloured * (crowd.coloured + 8) / 4);
            let join = |(count, all), set: Crowd<N>| (count + 1, all | set.pieces);
            let (least, stuck) =
                stuck_sets(self.space, &self.at, crowd).fold((node.detours, Bits::ZERO), join);
            if least > bound {
                self.wait(Waiting { bound: Reverse(least), ..*waiting });
                return None;
            } else if least == bound {
                self.wait(Waiting { bound: Reverse(bound + 1), is_resumed: true, ..*waiting });
                movers = stuck;
            }
        }
        movers.ones().find_map(|piece| self.move_piece(piece, waiting, &crowd))
    }

    /// Notes where each piece can go, and gives the number of moves.
    fn find_destinations(&mut self, node: &Node, crowd: &Crowd<N>) -> u32 {
        let (space, mut moves) = (self.space, 0);
        for piece in crowd.pieces.ones() {
            // Wherever the last piece could go now, it could have gone from the parent.
            let has_just_moved = !node.follows_an_exit
                && piece == usize::from(node.last.piece)
                && !space.forms[piece].turns_corners;
            let corner = self.at[piece];
            let reach = match space.is_locked(piece, crowd) {
                true => Bits::ZERO,
                false => space
                    .reach(
                        piece,
                        corner,
                        space.fits(piece, space.room(piece, corner, crowd.covered)),
                    )
                    .all(),
            };
            self.surroundings[piece] = space.surroundings(piece, reach);
            self.destinations[piece] =
                if has_just_moved { Bits::ZERO } else { reach & !Bits::bit(corner.into()) };
            moves += self.destinations[piece].count();
        }
        self.work += u64::from(crowd.coloured / 2 + 1);
        moves
    }

    /// Takes a piece to each of its destinations.
    #[inline(always)]
    fn move_piece(&mut self, piece: usize, waiting: &Waiting, crowd: &Crowd<N>) -> Option<Detour> {
        let (space, destinations, from) = (self.space, self.destinations[piece], self.at[piece]);
        if destinations.is_zero() {
            return None;
        }
        let parent = self.store.nodes[waiting.node as usize];
        let (class, detours) = (space.classes[piece], parent.detours + 1);
        let freed = space.cells(piece, from);
        let lifted = Crowd { covered: crowd.covered & !freed, ..*crowd };
        // Only those can be the first to leave that could if the piece were off the board.
        let may_leave = |&other: &usize| match other == piece {
            true => space.forms[piece].turns_corners,
            false => {
                self.surroundings[other].intersects(freed)
                    && space.can_leave(other, self.at[other], &lifted)
            }
        };
        let hopeful = PieceSet::from_iter(crowd.pieces.ones().filter(may_leave));
        self.work += u64::from(2 + destinations.count());

        for to in destinations.ones().map(|to| to as Corner) {
            self.child.copy_from_slice(&self.at);
            self.child[piece] = to;
            let mut after = Crowd { covered: lifted.covered | space.cells(piece, to), ..lifted };
            let mut hash =
                parent.hash.wrapping_sub(hash_of(class, from)).wrapping_add(hash_of(class, to));
            let last = Detour { piece: piece as u8, to };
            let follows_an_exit =
                hopeful.ones().any(|it| space.can_leave(it, self.child[it], &after));
            if follows_an_exit {
                self.work += u64::from(after.coloured);
                after = space.cleared(&self.child, after);
                self.fewest_left = self.fewest_left.min(after.coloured);
                if after.coloured == 0 {
                    return Some(last);
                }
                self.keep_only(after.pieces);
                hash = self.store.hash(&self.child);
            }
            let node = Node {
                parent: waiting.node,
                last,
                follows_an_exit,
                detours,
                is_stale: false,
                hash,
            };
            self.add(node, waiting.bound.0.max(detours + 1), after.coloured);
        }
        None
    }

    /// Adds the position in `child`.
    #[inline(always)]
    fn add(&mut self, node: Node, bound: u32, coloured: u32) {
        if bound > self.scope.most_detours {
            self.is_cut = true;
        } else if let Some(node) = self.store.add(node, &self.child) {
            let (bound, coloured) = (Reverse(bound), Reverse(coloured as u8));
            self.queue.push(Waiting { bound, coloured, node, is_resumed: false });
        }
    }

    fn wait(&mut self, waiting: Waiting) {
        if waiting.bound.0 > self.scope.most_detours {
            self.is_cut = true;
        } else {
            self.queue.push(waiting);
        }
    }
}
