//! Sudoku.

mod describe;
mod entries;

use slidegen_solver::sudoku::{Answers, explain, hardest_technique, solve};

use super::{Operations, Play, Watcher};
use crate::error::Result;
use crate::keys::Keys;
use crate::measures::{Column, Measures, Measuring};
use crate::sudoku::{Board, Cell};
use crate::{Action, Options, Outcome, Puzzle, Solution};
pub(super) use entries::enter;

const COLUMNS: &[Column] =
    &[Column::number("givens", "given_count", 6), Column::text("technique", "technique", 23)];

impl Operations for Board {
    fn measure(&self, outcome: &Outcome<Solution>, _: &Measuring) -> Option<Measures> {
        (*outcome != Outcome::Unsolvable).then(|| {
            let technique = hardest_technique(self);
            let keys = Keys::default().with("unique", technique.is_some());
            // Not `givens`, which in a pack is the grid.
            let keys = keys.with("technique", technique).with("given_count", self.filled());
            Measures { grade: technique.map(|it| it.grade()), ..keys.into() }
        })
    }

    fn columns(&self) -> &'static [Column] {
        COLUMNS
    }

    fn reason(&self, outcome: &Outcome<Solution>) -> Option<String> {
        matches!(outcome, Outcome::Found(_)).then(|| describe::first_choice(self))?
    }

    fn describe(&self, outcome: &Outcome<Solution>, explain: bool) -> Vec<String> {
        describe::paragraphs(self, outcome, explain)
    }

    fn keys(&self, outcome: &Outcome<Solution>, explain: bool) -> Keys {
        describe::keys(self, outcome, explain)
    }

    fn filling_order(&self) -> Vec<Cell> {
        explain(self).into_iter().flatten().filter_map(|step| Some(step.placement()?.0)).collect()
    }
}

impl Play for Board {
    fn solve(&self, _: &Options, _: Watcher) -> Outcome<Solution> {
        match solve(self) {
            Answers::None => Outcome::Unsolvable,
            Answers::One(answer) => Outcome::Solved(Solution::Sudoku(answer)),
            Answers::Several([answer, _]) => Outcome::Found(Solution::Sudoku(answer)),
        }
    }

    fn next_steps(&self) -> Vec<Keys> {
        describe::next_steps(self)
    }

    fn is_solved(&self) -> bool {
        self.filled() == 81
    }

    fn legal_moves(&self, start: &Puzzle) -> Vec<Action> {
        entries::legal(start.sudoku().unwrap_or(self), self)
    }

    fn read_moves(&self, start: &Puzzle, text: &str) -> Result<Vec<Action>> {
        entries::read(start.sudoku().unwrap_or(self), *self, text)
    }

    fn mistakes(&self, start: &Puzzle) -> Option<String> {
        entries::mistakes(start.sudoku()?, self)
    }

    /// In the order of reasoning, as far as that goes.
    fn moves(&self, solution: &Solution) -> Vec<Action> {
        let Some(answer) = solution.sudoku() else { return Vec::new() };
        let mut order = self.filling_order();
        let rest = cells().filter(|cell| self.digits()[cell.index()] == 0 && !order.contains(cell));
        order.extend(Vec::from_iter(rest));
        order.into_iter().map(|cell| Action::Enter(cell, answer.digits()[cell.index()])).collect()
    }
}

fn cells() -> impl Iterator<Item = Cell> {
    (0..).map_while(Cell::new)
}
