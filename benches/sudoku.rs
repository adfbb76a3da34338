//! The Sudoku solver beside a baseline, on one thread.
//!
//! `cargo bench --bench sudoku -- FILE...` solves each file's puzzles and proves them unique.

use std::hint::black_box;
use std::time::{Duration, Instant};

use slidegen::sudoku::Board;
use slidegen_solver::sudoku::{self, Answers};

fn main() {
    let paths = Vec::from_iter(std::env::args().skip(1).filter(|it| !it.starts_with("--")));
    if paths.is_empty() {
        println!("Name a file of Sudoku: cargo bench --bench sudoku -- FILE");
    }
    for path in paths {
        let bytes = std::fs::read(&path).expect("the file can be read");
        let levels = slidegen::read(&bytes).expect("the puzzles are valid").pack.levels;
        let boards = Vec::from_iter(levels.iter().filter_map(|level| level.puzzle.sudoku()));
        let each = |rounds: usize, work: &dyn Fn(&Board)| -> Duration {
            let round = |_| {
                let start = Instant::now();
                boards.iter().for_each(|board| work(black_box(board)));
                start.elapsed() / boards.len() as u32
            };
            (0..rounds).map(round).min().expect("there is a round")
        };
        let ours = each(40, &|board| assert!(matches!(sudoku::solve(board), Answers::One(_))));
        let plain = each(1, &|board| assert_eq!(Plain::new(board).count(2), 1));
        let graded = each(3, &|board| assert!(sudoku::hardest_technique(board).is_some()));
        let ratio = plain.as_secs_f64() / ours.as_secs_f64();
        println!("{path}, {} puzzles, for each:", boards.len());
        println!("  solved and proven unique in {ours:.2?}");
        println!("  plain backtracking takes {plain:.2?}, {ratio:.0} times as long");
        println!("  graded in {graded:.2?}");
    }
}

/// The baseline: a mask of digits for each house, and the cell with the fewest digits left first.
struct Plain {
    used: [u16; 27],
    empty: Vec<[usize; 3]>,
}

impl Plain {
    fn new(board: &Board) -> Self {
        let mut plain = Self { used: [0; 27], empty: Vec::new() };
        for (cell, &digit) in board.digits().iter().enumerate() {
            let houses = [cell / 9, 9 + cell % 9, 18 + cell / 27 * 3 + cell % 9 / 3];
            match digit {
                0 => plain.empty.push(houses),
                _ => houses.iter().for_each(|&house| plain.used[house] |= 1 << (digit - 1)),
            }
        }
        plain
    }

    /// The ways to fill it, counted as far as `most`.
    fn count(&mut self, most: usize) -> usize {
        let free =
            |houses: [usize; 3]| houses.iter().fold(0x1ff, |free, &it| free & !self.used[it]);
        let cells = self.empty.iter().map(|&houses| free(houses)).enumerate();
        let Some((index, mut digits)) =
            cells.min_by_key(|(_, digits): &(_, u16)| digits.count_ones())
        else {
            return 1;
        };
        let (houses, mut found) = (self.empty.swap_remove(index), 0);
        while digits != 0 && found < most {
            let digit = digits & digits.wrapping_neg();
            digits ^= digit;
            houses.iter().for_each(|&house| self.used[house] ^= digit);
            found += self.count(most - found);
            houses.iter().for_each(|&house| self.used[house] ^= digit);
        }
        self.empty.push(houses);
        found
    }
}
