//! The deep grids that a survey has met.
//!
//! Of those whose lanes differ in one piece, only the deepest is a *find*, since their levels would be
//! each other's reruns. The others are its *variants*, for slots that find the rest taken.

use std::collections::HashMap;
use std::sync::Arc;

use slidegen_solver::lanes::Grid;

/// The most grids of one depth, and the most marks that are remembered.
const MAX_OF_A_DEPTH: usize = 600;
const MAX_MARKS: usize = 220_000;

#[derive(Clone, Default)]
pub(super) struct Finds {
    pub unlike: ByDepth,
    pub variants: ByDepth,
}

/// Most lists stay the same from one epoch to the next, and are shared.
#[derive(Clone, Default)]
pub(super) struct ByDepth(Vec<Arc<Vec<Arc<Grid>>>>);

/// The puzzle that each mark of lanes leads to.
#[derive(Default)]
pub(super) struct Marked(HashMap<u64, Puzzle>);

#[derive(Clone)]
struct Puzzle {
    grid: Arc<Grid>,
    depth: u32,
    /// Whether the mark is that of a find, and not of a variant or of a grid with spare pieces.
    is_a_find: bool,
}

/// What a grid adds to those that are known.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Novelty {
    Find,
    Variant,
    /// It is a known puzzle, with some spare pieces.
    Nothing,
}

impl Finds {
    /// Takes in a `grid` of this `depth`, whose lanes have these `marks`.
    pub fn add(&mut self, grid: Grid, depth: u32, marks: Vec<u64>, marked: &mut Marked) -> Novelty {
        if !self.unlike.has_room(depth) {
            return Novelty::Find;
        }
        let likes = Vec::from_iter(marks.iter().filter_map(|it| marked.0.get(it)).cloned());
        // One as deep is most likely the same puzzle, with a spare piece more or fewer.
        let is_its_puzzle = |it: &&Puzzle| it.depth == depth;
        let simplest = likes.iter().filter(is_its_puzzle).max_by_key(|it| it.grid.empty_cells());
        let mut own = Puzzle { grid: Arc::new(grid), depth, is_a_find: false };
        let novelty = match simplest.filter(|it| it.grid.empty_cells() >= grid.empty_cells()) {
            Some(same) => {
                own.grid = same.grid.clone();
                Novelty::Nothing
            }
            None if likes.iter().any(|it| it.is_a_find && it.depth > depth) => {
                self.variants.add(&own);
                Novelty::Variant
            }
            None => {
                for like in likes.iter().filter(|it| it.is_a_find || is_its_puzzle(it)) {
                    if self.unlike.remove(like) && like.depth < depth {
                        self.variants.add(like);
                    }
                }
                own.is_a_find = true;
                self.unlike.add(&own);
                Novelty::Find
            }
        };
        marked.add(marks, own);
        novelty
    }
}

impl Marked {
    fn add(&mut self, marks: Vec<u64>, puzzle: Puzzle) {
        if self.0.len() > MAX_MARKS {
            let mut depths = Vec::from_iter(self.0.values().map(|it| it.depth));
            let median = *depths.select_nth_unstable(MAX_MARKS / 2).1;
            self.0.retain(|_, it| it.depth > median);
        }
        for mark in marks {
            if puzzle.is_a_find || !self.0.contains_key(&mark) {
                self.0.insert(mark, puzzle.clone());
            }
        }
    }
}

impl ByDepth {
    /// The highest of any.
    pub fn depth(&self) -> u32 {
        self.0.len().saturating_sub(1) as u32
    }

    /// Those of this `depth` or more with their own depths, the shallowest first.
    pub fn as_deep_as(&self, depth: u32) -> Vec<(usize, &Grid)> {
        let lists = self.0.iter().enumerate().skip(depth as usize);
        lists.flat_map(|(depth, list)| list.iter().map(move |it| (depth, &**it))).collect()
    }

    fn has_room(&self, depth: u32) -> bool {
        self.0.get(depth as usize).is_none_or(|list| list.len() < MAX_OF_A_DEPTH)
    }

    fn add(&mut self, Puzzle { grid, depth, .. }: &Puzzle) {
        self.0.resize_with(self.0.len().max(*depth as usize + 1), Arc::default);
        if self.has_room(*depth) {
            Arc::make_mut(&mut self.0[*depth as usize]).push(grid.clone());
        }
    }

    /// Says whether it was there.
    fn remove(&mut self, Puzzle { grid, depth, .. }: &Puzzle) -> bool {
        let Some(list) = self.0.get_mut(*depth as usize) else { return false };
        let index = list.iter().position(|it| Arc::ptr_eq(it, grid));
        index.map(|index| Arc::make_mut(list).remove(index)).is_some()
    }
}
