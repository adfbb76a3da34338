//! The levels accepted so far, kept so that a repeat is found without comparing every pair.

use std::collections::HashMap;

use slidegen_levels::board::{Board, Move, Symmetry};
use slidegen_solver::Limits;
use slidegen_solver::blocks::reach;

use super::fingerprint::{Detail, fingerprint, lowest};
use super::similarity::Looks;
use crate::Repeats;
use crate::repeats::Verdict;

/// Block levels that later ones must not repeat.
#[derive(Default)]
pub struct Ledger {
    len: usize,
    pub(super) looks: Vec<Looks>,
    exact: HashMap<u64, usize>,
    /// Starts, the same under mirror and turn.
    starts: HashMap<u64, usize>,
    /// Every position on a solution, likewise. Filled only for [`Repeats::Solution`].
    trodden: Option<HashMap<u64, usize>>,
    /// Levels by inventory, each in every image that has its lowest inventory hash.
    kin: HashMap<u64, (Vec<Board>, Vec<usize>)>,
}

impl Ledger {
    /// An empty ledger that can be asked about any of `rules`.
    pub fn new(rules: impl IntoIterator<Item = Repeats>) -> Self {
        let trodden = rules.into_iter().any(|rule| rule == Repeats::Solution).then(HashMap::new);
        Self { trodden, ..Self::default() }
    }

    /// Adds a level. Its solution is used as far as it is legal.
    pub fn add(&mut self, board: &Board, solution: &[Move]) {
        let number = self.len;
        self.len += 1;
        self.looks.push(Looks::of(&board.pieces));
        self.exact.entry(exact(board)).or_insert(number);
        self.starts.entry(lowest(board, Detail::Position)).or_insert(number);
        if let Some(trodden) = &mut self.trodden {
            for position in positions(board, solution) {
                trodden.entry(position).or_insert(number);
            }
        }
        let inventory = lowest(board, Detail::Inventory);
        let (boards, numbers) = self.kin.entry(inventory).or_default();
        boards.extend(images(board, inventory));
        numbers.resize(boards.len(), number);
    }

    /// Whether a level repeats one that was added. `limits` bound the search for what it can reach.
    pub fn check(
        &self,
        board: &Board,
        solution: &[Move],
        rule: Repeats,
        limits: &Limits,
    ) -> Verdict {
        let start = lowest(board, Detail::Position);
        let found = match rule {
            Repeats::Identical => self.exact.get(&exact(board)),
            _ if self.starts.contains_key(&start) => self.starts.get(&start),
            Repeats::Mirror => None,
            Repeats::Solution => {
                let on_theirs = self.trodden.as_ref().and_then(|trodden| trodden.get(&start));
                on_theirs.or_else(|| {
                    positions(board, solution).find_map(|position| self.starts.get(&position))
                })
            }
            Repeats::Reachable => return self.check_reach(board, limits),
        };
        found.map_or(Verdict::Fresh, |&number| Verdict::Repeats(number))
    }

    fn check_reach(&self, board: &Board, limits: &Limits) -> Verdict {
        let inventory = lowest(board, Detail::Inventory);
        let (Some((boards, numbers)), Some(image)) =
            (self.kin.get(&inventory), images(board, inventory).next())
        else {
            return Verdict::Fresh;
        };
        match reach(&image, limits, &mut |_| true) {
            Ok(reach) => reach
                .holds(boards)
                .iter()
                .position(|&held| held)
                .map_or(Verdict::Fresh, |index| Verdict::Repeats(numbers[index])),
            Err(_) => Verdict::Undecided,
        }
    }
}

fn exact(board: &Board) -> u64 {
    Symmetry::all().take(1).map(|same| fingerprint(board, same, Detail::Position)).sum()
}

/// The images of `board` whose inventory has this hash.
fn images(board: &Board, inventory: u64) -> impl Iterator<Item = Board> {
    let fitting =
        Symmetry::all().filter(move |&it| fingerprint(board, it, Detail::Inventory) == inventory);
    fitting.map(|symmetry| board.seen_through(symmetry))
}

/// The hash of the position after each move.
fn positions(board: &Board, solution: &[Move]) -> impl Iterator<Item = u64> {
    solution.chunks(1).scan(board.clone(), |board, next| {
        *board = board.after(next).ok()?;
        Some(lowest(board, Detail::Position))
    })
}

#[cfg(test)]
mod tests {
    use slidegen_levels::board::{Metric, sketch};

    use super::*;

    /// For each rule, strictest first: whether the board repeats one fixed level.
    fn repeats(rows: &str, goal: (u8, u8)) -> Vec<bool> {
        let mut ledger = Ledger::new(Repeats::ALL.iter().copied());
        let moves = [("a", "D"), ("R", "R"), ("R", "R")]
            .map(|(piece, path)| Move::from_letters(piece, path).unwrap());
        ledger.add(&sketch("Ra./#..", (2, 0), Metric::Step), &moves);
        let board = sketch(rows, goal, Metric::Drag);
        Repeats::ALL
            .iter()
            .map(|&rule| ledger.check(&board, &[], rule, &Limits::default()) == Verdict::Repeats(0))
            .collect()
    }

    #[test]
    fn each_rule_finds_what_it_names_and_no_more() {
        assert_eq!(repeats("Rz./#..", (2, 0)), [true, true, true, true], "relabelled");
        assert_eq!(repeats("#R/.a/..", (1, 2)), [true, true, true, false], "turned");
        assert_eq!(
            repeats(".R./.a#", (0, 0)),
            [true, true, false, false],
            "on the solution, mirrored"
        );
        assert_eq!(repeats("R../#.a", (2, 0)), [true, false, false, false], "reachable");
        assert_eq!(repeats("Ra./#..", (2, 1)), [false; 4], "another goal");
    }

    #[test]
    fn the_same_pieces_in_another_order_are_no_repeat() {
        let mut ledger = Ledger::default();
        let board = |rows| sketch(rows, (3, 0), Metric::Step);
        ledger.add(&board("aR..."), &[]);
        let check = |rows, limits| ledger.check(&board(rows), &[], Repeats::Reachable, &limits);
        assert_eq!(check("Ra...", Limits::default()), Verdict::Fresh);
        assert_eq!(check("Ra...", Limits::states(2)), Verdict::Undecided);
    }
}
