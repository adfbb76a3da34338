//! From a start at the right par to a level that keeps the quality rules.
//!
//! A spare piece is no reason to throw a start away. By definition it can be lifted without changing
//! the par or the solution, so it is lifted, as long as the recipe allows that many empty cells.

use std::collections::HashMap;

use slidegen_levels::blocks::{Board, Move};
use slidegen_solver::Limits;
use slidegen_solver::blocks::frozen;

use super::draft::OPAL;
use super::family::Family;
use super::quality::{beats, idle, without};
use crate::budget::Budget;

/// The most positions for deciding one rule about one piece.
const RULING: u64 = 30_000;

/// A board and a shortest solution of it.
#[derive(Clone, Debug)]
pub(crate) struct Candidate {
    pub board: Board,
    pub solution: Vec<Move>,
}

impl Candidate {
    pub fn par(&self) -> u32 {
        self.solution.len() as u32
    }

    /// The candidate without its spare pieces and with its final labels; `None` if it breaks a
    /// rule, or if that cannot be decided.
    pub(super) fn polish(mut self, family: &Family, budget: &mut Budget) -> Option<Self> {
        let limits = Limits::states(RULING);
        if !family.allow_spare {
            let most_empty = family.most_empty(self.par());
            // Lifting a piece cannot make a needed one spare, so one pass is enough.
            for index in idle(&self.board, &self.solution).into_iter().rev() {
                let lighter = without(&self.board, index);
                let (needed, positions) = beats(&lighter, self.par(), limits);
                budget.spend_search(2 * positions, lighter.pieces.len());
                if !needed? {
                    let may_go =
                        lighter.empty_cells() <= most_empty && self.board.pieces[index].id != OPAL;
                    self.board = may_go.then_some(lighter)?;
                }
            }
        }
        if !family.allow_frozen {
            let mut positions = 0;
            let stuck =
                frozen(&self.board, &idle(&self.board, &self.solution), &limits, &mut |progress| {
                    positions = progress.positions;
                    true
                });
            budget.spend_search(positions, self.board.pieces.len());
            stuck.ok().filter(Vec::is_empty)?;
        }
        self.relabel();
        // The solver's word is not enough: only what the plain rules accept is ever written.
        self.board.replay(&self.solution).is_ok().then_some(self)
    }

    /// Puts the ruby first, as `R`, and the other pieces in reading order, as `a`, `b` and so on.
    fn relabel(&mut self) {
        let letters =
            ('a'..='z').chain('A'..='Z').filter(|&letter| letter != 'R').map(String::from);
        let labels = ["R".to_owned()]
            .into_iter()
            .chain(letters)
            .chain((52..).map(|number| format!("p{number}")));
        let mut layout = self.board.clone().into_layout();
        layout.blockers.sort_unstable();
        layout.pieces.sort_by_key(|piece| (!piece.is_ruby(), piece.first_cell()));
        let renamed = layout
            .pieces
            .iter_mut()
            .zip(labels)
            .map(|(piece, label)| (std::mem::replace(&mut piece.id, label.clone()), label));
        let renamed: HashMap<String, String> = renamed.collect();
        self.solution.iter_mut().for_each(|it| it.piece.clone_from(&renamed[&it.piece]));
        self.board = Board::new(layout).expect("labels do not repeat");
    }
}
