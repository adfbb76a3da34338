//! A* over the detours.
//!
//! A node waits with a *bound*: no solution through it has fewer detours. It inherits that from
//! its parent, and the [`Bound`] may raise it when its turn comes. Most moves lead to positions with
//! a higher bound. Those are not stored: their node waits for the next bound, which often never comes.
//!
//! A door move that is not forced costs nothing and empties the board, so what follows it is tried
//! before the detours of its node are even made.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::bound::{Bound, Prospect};
use super::gate::Clock;
use super::moves::Step;
use super::space::{Crowd, GONE, LAYER, PieceSet, Space, Spot, corner_of};
use super::store::{Node, Store, hash_of};
use crate::bits::Bits;
use crate::{Limit, Limits, Outcome, Progress};

/// Finding stuck sets pays at once at a node with more than this many moves for each coloured piece.
const MOVES_WORTH_A_BOUND: u32 = 4;

/// The work between two reports of progress, on a board of one word. On a board of `N` words, each
/// unit takes about `N` times as many steps, over `N` times as many words.
const REPORT_EVERY: u64 = 1 << 16;

/// What one search may do.
#[derive(Clone, Copy)]
pub(super) struct Scope {
    pub limits: Limits,
    /// No solution is known to have fewer detours.
    pub least_detours: u32,
    /// A solution with more detours is of no interest.
    pub most_detours: u32,
    pub uses_stuck_sets: bool,
    pub clock: Clock,
}

/// The moves of a node that are made when it next comes up.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Due {
    DoorMoves,
    Detours,
}

/// A waiting node. The greatest goes first: the lowest bound, and then the emptiest board.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Waiting {
    bound: Reverse<u32>,
    coloured: Reverse<u8>,
    node: u32,
    due: Due,
}

pub(super) struct Search<'a, const N: usize> {
    space: &'a Space<N>,
    scope: Scope,
    store: Store<'a>,
    queue: BinaryHeap<Waiting>,
    /// Whether a node was dropped for having too many detours.
    is_cut: bool,
    /// The positions generated, with as much again for other work as that takes.
    work: u64,
    bound: Bound<'a, N>,
    /// The positions that the bound has ruled out for now, and whether the node in hand has any.
    passed_over: u64,
    is_unfinished: bool,
    /// The fewest coloured pieces in any position found.
    pub fewest_left: u32,
    /// The spots of the node in hand, and where each of its pieces can go.
    at: Vec<Spot>,
    destinations: Vec<Bits<N>>,
    /// Each piece that may come to leave, with the cells of which some must be freed first.
    surroundings: Vec<(u8, Bits<N>)>,
    /// Room for the [hopeful](Self::find_hopeful) pieces, and one more.
    hopeful: Vec<u8>,
    child: Vec<Spot>,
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
            bound: Bound::new(space),
            passed_over: 0,
            is_unfinished: false,
            fewest_left: u32::MAX,
            at: space.start.clone(),
            destinations: vec![Bits::ZERO; space.start.len()],
            surroundings: Vec::with_capacity(space.start.len()),
            hopeful: vec![0; space.start.len() + 1],
            child: space.start.clone(),
        }
    }

    /// About the number of positions that it has generated, with as much again for other work as that
    /// takes.
    pub fn work(&self) -> u64 {
        self.work + self.bound.work()
    }

    /// The moves that are not forced, of a way with the fewest detours to clear these `pieces` if
    /// they start alone on the board. A limit's `at_least`, and the depth that `watch` is told,
    /// count detours.
    pub fn run(
        &mut self,
        pieces: PieceSet,
        watch: &mut dyn FnMut(Progress) -> bool,
    ) -> Outcome<Vec<Step>> {
        let others =
            self.child.iter_mut().enumerate().filter(|(piece, _)| !pieces.contains(*piece));
        others.for_each(|(_, spot)| *spot = GONE);
        let mut crowd = self.space.crowd(&self.child, self.scope.clock);
        self.space.settle(&mut self.child, &mut crowd);
        self.fewest_left = crowd.coloured;
        if crowd.coloured == 0 {
            return Outcome::Solved(Vec::new());
        } else if self.space.timetable.rules_out(&crowd) {
            return Outcome::Unsolvable;
        }
        self.store.start(&self.child);
        let bound = self.scope.least_detours.max((!self.space.has_choices(&crowd)).into());
        let (bound, coloured) = (Reverse(bound), Reverse(crowd.coloured as u8));
        self.wait(Waiting { bound, coloured, node: 0, due: Due::DoorMoves });

        let mut next_report = 0;
        while let Some(waiting) = self.queue.pop() {
            let (Reverse(depth), nodes) = (waiting.bound, self.store.nodes.len());
            let (positions, limits) = (nodes as u64 + self.passed_over, &self.scope.limits);
            let stopped = |limit| Outcome::Limit { at_least: depth, limit };
            let bytes = nodes * size_of::<Waiting>() + self.bound.bytes();
            let memory = match self.store.check(limits, positions, bytes) {
                Ok(memory) => memory,
                Err(limit) => return stopped(limit),
            };
            if self.work() >= next_report {
                next_report = self.work() + REPORT_EVERY / (N * N) as u64;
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

    /// Makes the moves of a node that are due. Gives the one that clears the board, if any does.
    fn expand(&mut self, waiting: &Waiting) -> Option<Step> {
        let (node, Reverse(bound)) = (self.store.nodes[waiting.node as usize], waiting.bound);
        if node.is_stale {
            return None;
        }
        self.at.copy_from_slice(self.store.spots(waiting.node));
        let crowd = self.space.crowd(&self.at, self.scope.clock);
        let (detours, later) = (bound - node.detours, Reverse(bound + 1));
        if !self.bound.allows(&self.at, detours) {
            self.wait(Waiting { bound: later, ..*waiting });
            return None;
        }
        if waiting.due == Due::DoorMoves && self.space.has_choices(&crowd) {
            self.work += u64::from(crowd.coloured / 2 + 1);
            let door_moves = Vec::from_iter(self.space.door_moves(&self.at, &crowd));
            if !self.may_go_on(waiting, crowd, !door_moves.is_empty()) {
                return None;
            } else if !door_moves.is_empty() || detours == 0 {
                return self.make_door_moves(&door_moves, waiting, &crowd);
            }
        }
        let moves = self.find_destinations(&node, &crowd);
        if !self.may_go_on(waiting, crowd, moves > MOVES_WORTH_A_BOUND * crowd.coloured) {
            return None;
        }
        self.is_unfinished = false;
        let last = crowd.pieces.ones().find_map(|piece| self.move_piece(piece, waiting, &crowd));
        if self.is_unfinished {
            self.wait(Waiting { bound: later, due: Due::Detours, ..*waiting });
        }
        last
    }

    /// Lets the bound learn from the node in hand, if that is likely to pay. Says whether the node's own bound still holds, and else has it wait.
    fn may_go_on(&mut self, waiting: &Waiting, crowd: Crowd<N>, is_urgent: bool) -> bool {
        if !self.scope.uses_stuck_sets || !self.bound.should_learn(self.work, is_urgent) {
            return true;
        }
        let detours = waiting.bound.0 - self.store.nodes[waiting.node as usize].detours;
        let prospect = self.bound.learn(&self.at, crowd, detours);
        if prospect == Prospect::TooFew {
            self.wait(Waiting { bound: Reverse(waiting.bound.0 + 1), ..*waiting });
        }
        prospect == Prospect::Open
    }

    /// Makes the door moves of the node in hand, and leaves its detours for later.
    fn make_door_moves(
        &mut self,
        door_moves: &[Step],
        waiting: &Waiting,
        crowd: &Crowd<N>,
    ) -> Option<Step> {
        let (node, Reverse(bound)) = (self.store.nodes[waiting.node as usize], waiting.bound);
        let later = Reverse(bound.max(node.detours + 1));
        self.wait(Waiting { bound: later, due: Due::Detours, ..*waiting });
        door_moves.iter().copied().find(|&step| {
            let mut after = *crowd;
            self.child.copy_from_slice(&self.at);
            self.space.make(step, &mut self.child, &mut after);
            self.settle_and_add(step, waiting, after)
        })
    }

    /// Notes where each piece can go, and gives the number of moves.
    fn find_destinations(&mut self, node: &Node, crowd: &Crowd<N>) -> u32 {
        let (space, mut moves) = (self.space, 0);
        self.surroundings.clear();
        for (piece, &spot) in self.at.iter().enumerate().filter(|it| *it.1 != GONE) {
            // Wherever the last piece could go now, it could have gone from the parent.
            let has_just_moved = !node.follows_a_door_move
                && piece == usize::from(node.last.piece)
                && !space.forms[piece].turns_corners;
            let reach = space.mover(piece, &self.at, crowd).map_or(Bits::ZERO, |it| it.reach.all());
            if !space.is_simple(piece, &self.at, crowd) {
                self.surroundings.push((piece as u8, !Bits::ZERO));
            } else if space.forms[piece].is_coloured && !reach.is_zero() {
                self.surroundings.push((piece as u8, space.surroundings(piece, reach)));
            }
            self.destinations[piece] = match has_just_moved || !space.is_leader(piece, crowd) {
                true => Bits::ZERO,
                false => reach & !Bits::bit(corner_of(spot)),
            };
            moves += self.destinations[piece].count();
        }
        self.work += u64::from(crowd.coloured / 2 + 1);
        moves
    }

    /// Takes a piece to each of its destinations.
    #[inline(always)]
    fn move_piece(&mut self, piece: usize, waiting: &Waiting, crowd: &Crowd<N>) -> Option<Step> {
        let (space, destinations, from) = (self.space, self.destinations[piece], self.at[piece]);
        if destinations.is_zero() {
            return None;
        }
        let parent = self.store.nodes[waiting.node as usize];
        let (detours, class) = (parent.detours + 1, space.classes[piece]);
        let detours_left = waiting.bound.0 - detours;
        if !self.bound.allows_after(piece, detours_left) {
            self.pass_over();
            return None;
        }
        let is_alone = space.is_alone(piece, crowd);
        let freed = space.group_cells(piece, &self.at, crowd);
        let lifted = Crowd { covered: crowd.covered & !freed, ..*crowd };
        let mut hopeful = None;
        self.work += u64::from(2 + destinations.count());

        self.child.copy_from_slice(&self.at);
        for to in destinations.ones() {
            let (last, mut after) = (Step::detour(piece, to), *crowd);
            let spot = from - from % LAYER + to as Spot;
            let hash = if is_alone {
                self.child[piece] = spot;
                after.covered = lifted.covered | space.cells(piece, spot);
                parent.hash.wrapping_sub(hash_of(class, from)).wrapping_add(hash_of(class, spot))
            } else {
                self.child.copy_from_slice(&self.at);
                space.make(last, &mut self.child, &mut after);
                self.store.hash(&self.child)
            };
            if self.store.has(hash, &self.child, detours) {
                continue;
            } else if is_alone && !self.bound.allows_move(piece, from, spot, detours_left) {
                self.pass_over();
                continue;
            }
            let hopeful = *hopeful.get_or_insert_with(|| self.find_hopeful(piece, freed, &lifted));
            let is_forced = |&it: &u8| space.is_forced(it.into(), &self.child, &after);
            if !self.hopeful[..hopeful].iter().any(is_forced) {
                let parent = waiting.node;
                let node = Node {
                    parent,
                    last,
                    follows_a_door_move: false,
                    detours,
                    is_stale: false,
                    hash,
                };
                self.add(node, waiting, &after);
            } else if self.settle_and_add(last, waiting, after) {
                return Some(last);
            } else {
                self.child.copy_from_slice(&self.at);
            }
        }
        None
    }

    fn pass_over(&mut self) {
        (self.passed_over, self.is_unfinished) = (self.passed_over + 1, true);
    }

    /// Notes the pieces that could be the first to leave once `piece` has moved and `freed` these
    /// cells, and gives their number. They are those that could if it were `lifted` off the board,
    /// and those that move, unless a second move can do no more than the first.
    #[inline(always)]
    fn find_hopeful(&mut self, piece: usize, freed: Bits<N>, lifted: &Crowd<N>) -> usize {
        let (space, hopeful, mut near) = (self.space, &mut self.hopeful[..], 0);
        // Whether a piece is near is unpredictable, so nothing branches on it.
        for &(other, surroundings) in &self.surroundings {
            hopeful[near] = other;
            near += usize::from(surroundings.intersects(freed) & (usize::from(other) != piece));
        }
        let (is_simple, mut count) = (space.is_simple(piece, &self.at, lifted), 0);
        for index in 0..near {
            let other = usize::from(hopeful[index]);
            if !is_simple && space.members(piece, lifted).contains(other)
                || space.can_pass(other, &self.at, lifted)
            {
                hopeful[count] = other as u8;
                count += 1;
            }
        }
        hopeful[count] = piece as u8;
        count + usize::from(!is_simple || space.forms[piece].turns_corners)
    }

    /// Makes the forced moves in `child`, to which `last` has led. Says whether they clear the
    /// board, and adds the position if they do not.
    fn settle_and_add(&mut self, last: Step, waiting: &Waiting, mut crowd: Crowd<N>) -> bool {
        self.work += u64::from(crowd.coloured);
        self.space.settle(&mut self.child, &mut crowd);
        if self.space.timetable.rules_out(&crowd) {
            return false;
        }
        self.fewest_left = self.fewest_left.min(crowd.coloured);
        if crowd.coloured > 0 {
            self.add(self.store.child(waiting.node, last, &self.child), waiting, &crowd);
        }
        crowd.coloured == 0
    }

    /// Adds the position in `child`. Without choices at doors, it needs another detour.
    #[inline(always)]
    fn add(&mut self, node: Node, parent: &Waiting, crowd: &Crowd<N>) {
        let bound = parent.bound.0.max(node.detours + u32::from(!self.space.has_choices(crowd)));
        if bound > self.scope.most_detours {
            self.is_cut = true;
        } else if let Some(node) = self.store.add(node, &self.child) {
            let (bound, coloured) = (Reverse(bound), Reverse(crowd.coloured as u8));
            self.queue.push(Waiting { bound, coloured, node, due: Due::DoorMoves });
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
