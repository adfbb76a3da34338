//! A search too simple to be wrong: it tries every step with the plain rules.

use std::collections::{BTreeMap, BTreeSet};

use slidegen_levels::board::{Board, Cell, Direction, Metric, Move};

/// Every reachable position, with the moves between them.
pub struct Graph {
    pub boards: Vec<Board>,
    pub edges: Vec<Vec<usize>>,
}

/// The same for two boards exactly when they differ only in which like piece is where.
fn identity(board: &Board) -> impl Ord + use<> {
    let pieces = board.pieces.iter();
    pieces.map(|it| (it.shape.clone(), it.axis, it.goal, it.corner)).collect::<BTreeSet<_>>()
}

fn one_move_away(board: &Board) -> Vec<Board> {
    let mut found = Vec::new();
    for (index, piece) in board.pieces.iter().enumerate() {
        let mut reached: BTreeSet<Cell> = BTreeSet::from([piece.corner]);
        let mut paths = std::collections::VecDeque::from([Vec::new()]);
        while let Some(path) = paths.pop_front() {
            for direction in Direction::ALL {
                let path = [&path[..], &[direction]].concat();
                let next = Move { piece: piece.id.clone(), path: path.clone() };
                let Ok(after) = board.after(&[next]) else { continue };
                if reached.insert(after.pieces[index].corner) {
                    found.push(after);
                    if board.metric != Metric::Step {
                        paths.push_back(path);
                    }
                }
            }
        }
    }
    found
}

impl Graph {
    /// The graph from `start`, which is node 0; `None` if it has more than `most` nodes.
    pub fn of(start: &Board, most: usize) -> Option<Self> {
        let mut graph = Self { boards: vec![start.clone()], edges: Vec::new() };
        let mut numbers = BTreeMap::from([(identity(start), 0)]);
        while let Some(board) = graph.boards.get(graph.edges.len()) {
            let mut edges = Vec::new();
            for next in one_move_away(board) {
                edges.push(*numbers.entry(identity(&next)).or_insert_with(|| {
                    graph.boards.push(next);
                    graph.boards.len() - 1
                }));
            }
            graph.edges.push(edges);
            if graph.boards.len() > most {
                return None;
            }
        }
        Some(graph)
    }

    /// The fewest moves that take the ruby away from its goal, in any shortest solution from
    /// `node`.
    pub fn detours(&self, pars: &[Option<(u32, u64)>], node: usize) -> u32 {
        let away = |node: usize| {
            self.boards[node].ruby().corner.distance(self.boards[node].ruby().goal.unwrap())
        };
        let par = |node: usize| pars[node].unwrap().0;
        let mut nodes = Vec::from_iter(0..pars.len());
        nodes.sort_by_key(|&node| par(node));
        let mut fewest = vec![0; pars.len()];
        for from in nodes {
            let closer = self.edges[from].iter().filter(|&&to| par(to) < par(from));
            fewest[from] =
                closer.map(|&to| fewest[to] + u32::from(away(to) > away(from))).min().unwrap_or(0);
        }
        fewest[node]
    }

    /// For each node, its par and its number of shortest solutions.
    pub fn pars(&self) -> Vec<Option<(u32, u64)>> {
        let mut pars: Vec<_> =
            self.boards.iter().map(|it| it.is_solved().then_some((0, 1u64))).collect();
        let mut queue: Vec<usize> = (0..pars.len()).filter(|&node| pars[node].is_some()).collect();
        let mut done = 0;
        while let Some(&node) = queue.get(done) {
            let (par, ways) = pars[node].unwrap();
            for &next in &self.edges[node] {
                let (its_par, its_ways) = pars[next].get_or_insert_with(|| {
                    queue.push(next);
                    (par + 1, 0)
                });
                if *its_par == par + 1 {
                    *its_ways = its_ways.saturating_add(ways);
                }
            }
            done += 1;
        }
        pars
    }
}
