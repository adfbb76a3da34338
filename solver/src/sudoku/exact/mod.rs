//! Whether a Sudoku has no solution, one or several.
//!
//! `candidates` holds bitboards of where each digit may go. `propagate` applies the constraints to
//! all of them at once, on the vectors of `simd`, and `search` guesses where that is not enough.
//! Every width of vector takes the same steps, so the first solution is the same on any processor.

mod candidates;
mod guess;
mod propagate;
mod search;
mod simd;
#[cfg(target_arch = "x86_64")]
#[expect(unsafe_code, reason = "wider vectors make the search up to 2.3 times as fast")]
mod x86;

use slidegen_levels::sudoku::Board;

use candidates::Candidates;
use search::Search;

/// How many ways there are to fill a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answers {
    /// There is no way.
    None,
    /// There is just this way, as in a proper puzzle.
    One(Board),
    /// There are these two, and perhaps more.
    Several([Board; 2]),
}

/// Fills `board`, and goes on until it has a second way or knows that there is none.
pub fn solve(board: &Board) -> Answers {
    let search = Search::new(Candidates::new(board.digits()), 2).done();
    let answer = |index: usize| {
        Board::new(search.solutions[index].digits()).expect("propagation lets no conflict pass")
    };
    match search.found {
        0 => Answers::None,
        1 => Answers::One(answer(0)),
        _ => Answers::Several([0, 1].map(answer)),
    }
}

/// Whether the grid of `digits` can be filled so that `cell` does not get `digit`.
///
/// If it cannot, that given can be removed from a proper puzzle. This is half the work of
/// [`solve`].
pub fn has_answer_without(digits: &[u8; 81], cell: usize, digit: u8) -> bool {
    let (mut candidates, (band, bit)) = (Candidates::new(digits), candidates::place(cell));
    candidates.0[usize::from(digit - 1)][band] &= !bit;
    Search::new(candidates, 1).done().found > 0
}

impl Search {
    /// Runs it on the widest vectors that the processor has.
    fn done(mut self) -> Self {
        #[cfg(target_arch = "x86_64")]
        if x86::with_avx512(&mut self) || x86::with_avx2(&mut self) {
            return self;
        }
        self.run::<wide::u32x4, 9>();
        self
    }
}

#[cfg(all(test, target_arch = "x86_64"))]
mod tests {
    use rand::{Rng, SeedableRng};

    use super::*;

    #[test]
    fn every_width_of_vector_finds_the_same_solutions() {
        let mut random = rand_chacha::ChaCha8Rng::seed_from_u64(1);
        for _ in 0..2000 {
            let mut digits = [0; 81];
            for _ in 0..random.random_range(0..45) {
                let mut more = digits;
                more[random.random_range(0..81)] = random.random_range(1..=9);
                digits = if Board::new(more).is_ok() { more } else { digits };
            }
            let found = |it: &Search| {
                Vec::from_iter(it.solutions[..it.found].iter().map(Candidates::digits))
            };
            let mut narrow = Search::new(Candidates::new(&digits), 2);
            narrow.run::<wide::u32x4, 9>();
            for run in [x86::with_avx2, x86::with_avx512] {
                let mut wider = Search::new(Candidates::new(&digits), 2);
                assert!(!run(&mut wider) || found(&wider) == found(&narrow), "{digits:?}");
            }
        }
    }
}
