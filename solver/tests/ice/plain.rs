//! A breadth-first search through every move that the plain rules allow, which tells like pieces
//! apart and knows no bound.

use std::collections::{BTreeMap, BTreeSet};

use slidegen_levels::board::Board;
use slidegen_solver::ice::Outlook;

/// All that can be reached from a board before it is won, nearest first.
pub struct Reach {
    boards: Vec<Board>,
    depths: Vec<u32>,
    successors: Vec<Vec<usize>>,
}

impl Reach {
    /// `None` beyond so many positions.
    pub fn of(board: &Board, most_positions: usize) -> Option<Self> {
        let places = |board: &Board| {
            let pieces = board.pieces.iter().map(|it| (it.id.clone(), it.corner));
            (Vec::from_iter(pieces), board.coins.clone())
        };
        let mut numbers = BTreeMap::from([(places(board), 0)]);
        let mut reach = Self { boards: vec![board.clone()], depths: vec![0], successors: vec![] };
        while let Some(from) = reach.boards.get(reach.successors.len()).cloned() {
            let depth = reach.depths[reach.successors.len()] + 1;
            let number = |next| {
                let to = from.after(&[next]).unwrap();
                *numbers.entry(places(&to)).or_insert_with(|| {
                    reach.boards.push(to);
                    reach.depths.push(depth);
                    reach.boards.len() - 1
                })
            };
            let successors =
                from.legal_moves().into_iter().filter(|_| !from.is_solved()).map(number).collect();
            reach.successors.push(successors);
            if reach.boards.len() > most_positions {
                return None;
            }
        }
        Some(reach)
    }

    pub fn par(&self) -> Option<u32> {
        self.boards.iter().position(|board| board.is_solved()).map(|it| self.depths[it])
    }

    /// Positions are counted by their ids, which like pieces share. No two with a goal are alike.
    pub fn outlook(&self) -> Outlook {
        let all = 0..self.boards.len();
        let mut is_live = Vec::from_iter(self.boards.iter().map(|board| board.is_solved()));
        while let Some(more) = all
            .clone()
            .find(|&it| !is_live[it] && self.successors[it].iter().any(|&to| is_live[to]))
        {
            is_live[more] = true;
        }
        let mut ways = vec![0; self.boards.len()];
        ways[0] = 1;
        for from in all.clone() {
            for &to in
                self.successors[from].iter().filter(|&&to| self.depths[to] > self.depths[from])
            {
                ways[to] += ways[from];
            }
        }
        let dead = all.clone().filter(|&it| !is_live[it]);
        let key = |board: &Board| {
            let with_goals = board.pieces.iter().filter(|piece| piece.goal.is_some());
            (board.id(), Vec::from_iter(with_goals.map(|piece| piece.corner)))
        };
        let distinct = |these: Vec<usize>| {
            BTreeSet::from_iter(these.iter().map(|&it| key(&self.boards[it]))).len() as u64
        };
        let is_best =
            |it: &usize| self.boards[*it].is_solved() && Some(self.depths[*it]) == self.par();
        Outlook {
            positions: distinct(all.clone().collect()),
            dead_ends: distinct(dead.clone().collect()),
            moves_to_dead_end: dead.map(|it| self.depths[it]).min(),
            shortest_solutions: all.filter(is_best).map(|it| ways[it]).sum(),
        }
    }
}
