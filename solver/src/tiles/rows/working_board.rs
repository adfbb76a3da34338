//! Moving the blank around the finished tiles, and using it to move one tile along.

use std::collections::VecDeque;

use slidegen_levels::tiles::Board;

use super::stage::{Plan, Stage, Task};
use crate::tiles::grid::Grid;

/// A board as it is being solved, with the moves so far.
pub(super) struct WorkingBoard {
    pub grid: Grid,
    tiles: Vec<u16>,
    cells: Vec<usize>,
    is_fixed: Vec<bool>,
    plan: Plan,
    /// For each cell, the number of the last route that reached it, and from where.
    visits: Vec<(u32, usize)>,
    routes: u32,
    queue: VecDeque<(usize, usize)>,
}

impl WorkingBoard {
    pub fn new(board: &Board) -> Self {
        let (grid, tiles) = (Grid::of(board), board.tiles().to_vec());
        let mut cells = vec![0; tiles.len()];
        tiles.iter().enumerate().for_each(|(cell, &tile)| cells[usize::from(tile)] = cell);
        let plan = Plan { moves: Vec::new(), stages: Vec::new() };
        let (is_fixed, visits) = (vec![false; tiles.len()], vec![(0, 0); tiles.len()]);
        Self { grid, tiles, cells, is_fixed, plan, visits, routes: 0, queue: VecDeque::new() }
    }

    /// Where `tile` is. The blank is tile 0.
    pub fn cell_of(&self, tile: u16) -> usize {
        self.cells[usize::from(tile)]
    }

    /// Keeps the blank off `cell`, or lets it back.
    pub fn fix(&mut self, cell: usize, is_fixed: bool) {
        self.is_fixed[cell] = is_fixed;
    }

    /// Slides the tile at `from` into the blank.
    pub fn slide(&mut self, from: usize) {
        let (blank, tile) = (self.cells[0], self.tiles[from]);
        self.tiles.swap(from, blank);
        self.cells.swap(0, tile.into());
        let Plan { moves, stages } = &mut self.plan;
        // A move that undoes the last takes it back, though that may end the stage before.
        if moves.pop_if(|last| *last == self.grid.direction(blank, from)).is_none() {
            return moves.push(self.grid.direction(from, blank));
        }
        if let Some(stage) = stages.last_mut() {
            stage.moves.end = stage.moves.end.min(moves.len());
        }
        stages.pop_if(|stage| stage.moves.is_empty());
    }

    /// Makes a stage of the moves since the last, if there are any.
    pub fn end_stage(&mut self, task: Task) {
        let Plan { moves, stages } = &mut self.plan;
        let moves = stages.last().map_or(0, |stage| stage.moves.end)..moves.len();
        stages.extend((!moves.is_empty()).then_some(Stage { moves, task }));
    }

    /// Walks `tile` toward `home` until it is on one of the cells that are `near_enough`.
    pub fn walk(&mut self, tile: u16, home: usize, near_enough: &[usize], task: Task) {
        let mut is_first = true;
        while let cell = self.cell_of(tile)
            && !near_enough.contains(&cell)
        {
            let (blank, left) = (self.cells[0], self.distance(cell, home));
            // After a step the blank is behind the tile, so a turn costs three moves, and going
            // straight on five.
            let cost = |next: usize| {
                self.distance(blank, next) + 2 * usize::from(blank + next == 2 * cell)
            };
            let next = (self.grid.neighbours(cell))
                .filter(|&next| !self.is_fixed[next] && self.distance(next, home) < left)
                .min_by_key(|&next| cost(next))
                .expect("fixed cells never hide the way to the next home");
            self.bring_blank(next, &[next], &[cell]);
            if std::mem::take(&mut is_first) {
                self.end_stage(Task::Fetch(tile));
            }
            self.slide(cell);
        }
        self.end_stage(task);
    }

    /// Moves the blank toward `goal` until it is `near_enough`, around fixed cells and `obstacles`.
    pub fn bring_blank(&mut self, goal: usize, near_enough: &[usize], obstacles: &[usize]) {
        let blank = self.cells[0];
        self.routes += 1;
        self.queue.clear();
        self.queue.push_back((blank, blank));
        // A*, in which steps toward the goal cost nothing more and so go to the front.
        let mut cell = loop {
            let (cell, before) = self.queue.pop_front().expect("one tile never cuts the hole off");
            if self.visits[cell].0 == self.routes {
                continue;
            }
            self.visits[cell] = (self.routes, before);
            if near_enough.contains(&cell) {
                break cell;
            }
            let left = self.distance(cell, goal);
            for next in self.grid.neighbours(cell) {
                match self.distance(next, goal) < left {
                    _ if self.is_fixed[next] || obstacles.contains(&next) => {}
                    true => self.queue.push_front((next, cell)),
                    false => self.queue.push_back((next, cell)),
                }
            }
        };
        let mut way = Vec::new();
        while cell != blank {
            way.push(cell);
            cell = self.visits[cell].1;
        }
        way.into_iter().rev().for_each(|cell| self.slide(cell));
    }

    pub fn finish(self) -> Plan {
        self.plan
    }

    fn distance(&self, one: usize, other: usize) -> usize {
        let [one, other] = [one, other].map(|cell| self.grid.column_and_row(cell));
        one.0.abs_diff(other.0) + one.1.abs_diff(other.1)
    }
}
