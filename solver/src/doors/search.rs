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
use super::detours::Detours;
use super::gate::Clock;
use super::moves::Step;
use super::space::{Crowd, LAYER, PieceSet, Space, Spot};
use super::store::{Node, Store, hash_of};
use crate::{Limit, Limits, Outcome, Progress};

/// Finding stuck sets pays at once at a node with more than this many moves for each coloured piece.
const MOVES_WORTH_A_BOUND: u32 = 4;

/// So much of the bound's work counts as a position.
const BOUND_WORK_A_POSITION: u64 = 8;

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
    /// The coloured ones among these pieces are to leave.
    pub leavers: PieceSet,
}

impl Scope {
    /// That of a search for any solution of the board without its cycles and bombs.
    pub fn new(limits: Limits) -> Self {
        Self {
            limits,
            least_detours: 0,
            most_detours: u32::MAX,
            uses_stuck_sets: true,
            clock: Clock::Ignored,
            leavers: !PieceSet::ZERO,
        }
    }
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
    /// The spots and the detours of the node in hand.
    at: Vec<Spot>,
    detours: Detours<'a, N>,
    child: Vec<Spot>,
}

impl<'a, const N: usize> Search<'a, N> {
    pub fn new(space: &'a Space<N>, mut scope: Scope) -> Self {
        scope.leavers = scope.leavers & space.coloured_pieces;
        Self {
            space,
            scope,
            store: Store::new(&space.classes),
            queue: BinaryHeap::new(),
            is_cut: false,
            work: 0,
            bound: Bound::new(space, scope.leavers),
            passed_over: 0,
            is_unfinished: false,
            fewest_left: u32::MAX,
            at: space.start.clone(),
            detours: Detours::new(space),
            child: space.start.clone(),
        }
    }

    /// About the number of positions that it has generated, with as much again for other work as that
    /// takes.
    pub fn work(&self) -> u64 {
        self.work + self.bound.work()
    }

    /// The positions that it has found. The work of the bound counts too, so that a limit on them
    /// is also one on the time.
    pub fn positions(&self) -> u64 {
        self.store.nodes.len() as u64 + self.passed_over + self.bound.work() / BOUND_WORK_A_POSITION
    }

    /// Forgets all but its stuck sets, to look for any way of at most so many `detours`. It then goes
    /// by the emptiest board alone, and the bound tells it when to turn back.
    pub fn aim_at(&mut self, detours: u32, limits: Limits) {
        let spent = self.positions();
        let limits = Limits { max_states: limits.max_states.map(|it| it + spent), ..limits };
        self.scope = Scope { least_detours: detours, most_detours: detours, limits, ..self.scope };
        self.passed_over += self.store.nodes.len() as u64;
        self.store = Store::new(&self.space.classes);
        self.queue.clear();
    }

    /// The moves that are not forced, of a way with the fewest detours from this `start`. A limit's
    /// `at_least`, and the depth that `watch` is told, count detours.
    pub fn run(
        &mut self,
        start: &[Spot],
        watch: &mut dyn FnMut(Progress) -> bool,
    ) -> Outcome<Vec<Step>> {
        self.child.copy_from_slice(start);
        let mut crowd = self.space.crowd(&self.child, self.scope.clock);
        self.space.settle(&mut self.child, &mut crowd);
        self.fewest_left = crowd.coloured;
        if !crowd.pieces.intersects(self.scope.leavers) {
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
            let (positions, limits) = (self.positions(), &self.scope.limits);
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

    /// Makes the moves of a node that are due. Gives the one that ends the search, if any does.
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
        // Wherever the last piece could go now, it could have gone from the parent.
        let resting = Some(node.last.piece.into())
            .filter(|&it: &usize| !node.follows_a_door_move && !self.space.forms[it].turns_corners);
        let moves = self.detours.list(&self.at, &crowd, resting);
        self.work += u64::from(crowd.coloured / 2 + 1);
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

    /// Lets the bound learn from the node in hand, if that is likely to pay. Says whether the node's own
    /// bound still holds, and else has it wait.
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

    /// Takes a piece to each of its destinations.
    #[inline(always)]
    fn move_piece(&mut self, piece: usize, waiting: &Waiting, crowd: &Crowd<N>) -> Option<Step> {
        let (space, destinations, from) =
            (self.space, self.detours.destinations[piece], self.at[piece]);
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
        let others = crowd.covered & !space.cells(piece, from);
        self.work += u64::from(2 + destinations.count());

        self.child.copy_from_slice(&self.at);
        for to in destinations.ones() {
            let (last, mut after) = (Step::detour(piece, to), *crowd);
            let spot = from - from % LAYER + to as Spot;
            let hash = if is_alone {
                self.child[piece] = spot;
                after.covered = others | space.cells(piece, spot);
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
            if !self.detours.forces_a_move(piece, (&self.at, crowd), (&self.child, &after)) {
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

    /// Makes the forced moves in `child`, to which `last` has led. Says whether all the leavers
    /// are gone, and adds the position if they are not.
    fn settle_and_add(&mut self, last: Step, waiting: &Waiting, mut crowd: Crowd<N>) -> bool {
        self.work += u64::from(crowd.coloured);
        self.space.settle(&mut self.child, &mut crowd);
        if self.space.timetable.rules_out(&crowd) {
            return false;
        }
        self.fewest_left = self.fewest_left.min(crowd.coloured);
        let is_done = !crowd.pieces.intersects(self.scope.leavers);
        if !is_done {
            self.add(self.store.child(waiting.node, last, &self.child), waiting, &crowd);
        }
        is_done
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
