//! Every position that a layout can reach, and the moves between them.
//!
//! A move cannot be taken back, so the moves are kept as they are found. Searching them backwards
//! from the won positions gives every position's par, and those that it misses are the dead ends.

use slidegen_levels::board::{Cell, Layout};

use super::floor::Corner;
use super::numbering::Numbering;
use super::space::{Space, with_width};

use crate::{Limit, Limits, Stop};

/// Positions are numbered as they are found, nearest first, so the start is 0. Play goes on past a
/// win here, so that the same graph serves wherever the goals are.
pub struct Graph {
    space: Space,
    /// Those of each position in turn.
    corners: Vec<Corner>,
    forward: Edges,
    /// The first position that is so many moves from the start.
    layers: Vec<usize>,
}

/// For each position, a list of others.
struct Edges {
    /// Where each list starts, and then where the last ends.
    starts: Vec<u32>,
    others: Vec<u32>,
}

impl Edges {
    fn of(&self, position: usize) -> impl Iterator<Item = usize> {
        let list = self.starts[position] as usize..self.starts[position + 1] as usize;
        self.others[list].iter().map(|&it| it as usize)
    }

    fn reversed(&self) -> Self {
        let (mut starts, mut others) = (vec![0; self.starts.len()], vec![0; self.others.len()]);
        self.others.iter().for_each(|&to| starts[to as usize] += 1);
        (1..starts.len()).for_each(|it| starts[it] += starts[it - 1]);
        for from in 0..self.starts.len() - 1 {
            for to in self.of(from) {
                starts[to] -= 1;
                others[starts[to] as usize] = from as u32;
            }
        }
        Self { starts, others }
    }

    /// The fewest edges to each position from any of `sources`, by way of those that are `open`.
    fn distances(&self, sources: Vec<usize>, open: impl Fn(usize) -> bool) -> Vec<u32> {
        let (mut distances, mut reached) = (vec![UNREACHED; self.starts.len() - 1], sources);
        reached.iter().for_each(|&source| distances[source] = 0);
        for next in 0.. {
            let Some(&from) = reached.get(next) else { break };
            for to in self.of(from) {
                if distances[to] == UNREACHED && open(to) {
                    distances[to] = distances[from] + 1;
                    reached.push(to);
                }
            }
        }
        distances
    }
}

const UNREACHED: u32 = u32::MAX;

/// The positions that are expanded between two questions to the caller's stop.
const ASK_EVERY: usize = 256;

/// The graph of `layout`, which must be valid but for its ids.
pub fn explore(layout: &Layout, limits: &Limits, stop: Stop) -> Result<Graph, Limit> {
    let space = Space::new(layout);
    with_width!(space, explore_space(space, limits, stop))
}

fn explore_space<const K: usize>(
    space: Space,
    limits: &Limits,
    stop: Stop,
) -> Result<Graph, Limit> {
    let mut found = Numbering::<K>::new();
    found.number(space.sorted(space.start()));
    let mut forward = Edges { starts: vec![0], others: Vec::with_capacity(512) };
    let mut layers = vec![0, 1];
    for next in 0.. {
        let Some(&at) = found.positions.get(next) else { break };
        if next.is_multiple_of(ASK_EVERY) && stop() {
            return Err(Limit::Stopped);
        }
        if layers.last() == Some(&next) {
            layers.push(found.positions.len());
        }
        space.each_move(
            &at,
            #[inline(always)]
            |_, to| {
                forward.others.push(found.number(to));
            },
        );
        forward.starts.push(forward.others.len() as u32);

        // Vectors may be half empty, and all is held twice while it is copied or reversed.
        let bytes = (found.positions.len() * (24 * K + 48) + 12 * forward.others.len()) as u64;
        limits.check(found.positions.len() as u64)?;
        if bytes > limits.max_memory.min(u32::MAX.into()) {
            return Err(Limit::Memory);
        }
    }
    let corners = found.positions.iter().flat_map(|at| &at[..space.lanes]).copied().collect();
    Ok(Graph { space, corners, forward, layers })
}

impl Graph {
    /// The number of its positions.
    pub fn size(&self) -> usize {
        self.forward.starts.len() - 1
    }

    /// The fewest moves from the start to a position.
    pub fn depth(&self, position: usize) -> u32 {
        self.layers.partition_point(|&first| first <= position) as u32 - 1
    }

    /// The index in the layout of each piece that has not fallen, and its corner. Like pieces may
    /// have changed places.
    pub fn places(&self, position: usize) -> impl Iterator<Item = (usize, Cell)> {
        self.space.places(self.corners_at(position))
    }

    /// How many coins have yet to be taken.
    pub fn coins_left(&self, position: usize) -> usize {
        self.space.coins_left(self.corners_at(position)) as usize
    }

    /// The positions that one move leads to, once for each such move.
    pub fn after(&self, position: usize) -> impl Iterator<Item = usize> {
        self.forward.of(position)
    }

    fn corners_at(&self, position: usize) -> &[Corner] {
        &self.corners[position * self.space.lanes..][..self.space.lanes]
    }

    /// Puts the goal of a `piece` that has one, by its index in the layout, somewhere else.
    pub fn move_goal(&mut self, piece: usize, goal: Cell) {
        let goal = self.space.corner(goal);
        self.space
            .pieces
            .iter_mut()
            .filter(|it| it.index == piece)
            .for_each(|it| it.end = Some(goal));
    }

    /// The positions that can be reached without winning on the way or at the end.
    pub fn short_of_a_win(&self) -> impl Iterator<Item = usize> {
        let distances =
            self.forward.distances(vec![0], |it| !self.space.is_won(self.corners_at(it)));
        (0..self.size()).filter(move |&it| distances[it] != UNREACHED)
    }

    /// Searches it backwards from the positions that are won.
    pub fn pars(&self) -> Pars<'_> {
        let backward = self.forward.reversed();
        let won = (0..self.size()).filter(|&it| self.space.is_won(self.corners_at(it)));
        Pars { graph: self, pars: backward.distances(won.collect(), |_| true), backward }
    }
}

/// The par of every position of a [`Graph`].
pub struct Pars<'a> {
    graph: &'a Graph,
    backward: Edges,
    pars: Vec<u32>,
}

/// What a player may meet on the way from one position. A game ends when it is won.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outlook {
    /// The positions that can be reached, that one among them.
    pub positions: u64,
    /// Those of them from which the level cannot be won.
    pub dead_ends: u64,
    /// The fewest moves into one of those.
    pub moves_to_dead_end: Option<u32>,
    /// How many solutions are shortest, or else the most that the type holds.
    pub shortest_solutions: u64,
}

impl Pars<'_> {
    /// That of a position, unless it is a dead end.
    pub fn of(&self, position: usize) -> Option<u32> {
        Some(self.pars[position]).filter(|&par| par != UNREACHED)
    }

    /// For each position, whether no dead end can be reached from it.
    pub fn safe(&self) -> Vec<bool> {
        let dead = (0..self.pars.len()).filter(|&it| self.pars[it] == UNREACHED);
        let distances = self.backward.distances(dead.collect(), |it| self.pars[it] > 0);
        distances.into_iter().map(|distance| distance == UNREACHED).collect()
    }

    /// That from `start`.
    pub fn outlook(&self, start: usize) -> Outlook {
        let mut outlook =
            Outlook { positions: 0, dead_ends: 0, moves_to_dead_end: None, shortest_solutions: 0 };
        // The fewest moves to each position, and in how many ways.
        let mut ways = vec![(UNREACHED, 0_u64); self.pars.len()];
        ways[start] = (0, 1);
        let mut reached = vec![start];
        while let Some(&from) = reached.get(outlook.positions as usize) {
            outlook.positions += 1;
            let (moves, count) = ways[from];
            match self.of(from) {
                None => {
                    outlook.dead_ends += 1;
                    outlook.moves_to_dead_end.get_or_insert(moves);
                }
                Some(0) if moves == self.pars[start] => {
                    outlook.shortest_solutions = outlook.shortest_solutions.saturating_add(count);
                }
                _ => {}
            }
            for to in self.graph.forward.of(from).filter(|_| self.pars[from] > 0) {
                if ways[to].0 == UNREACHED {
                    ways[to] = (moves + 1, count);
                    reached.push(to);
                } else if ways[to].0 == moves + 1 {
                    ways[to].1 = ways[to].1.saturating_add(count);
                }
            }
        }
        outlook
    }
}
