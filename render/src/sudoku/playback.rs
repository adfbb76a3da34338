//! An answer being written in, a digit at a time.

use slidegen_levels::sudoku::{Board, Cell};

use super::grid::GridPainter;
use crate::animation::Animation;
use crate::canvas::Canvas;
use crate::{Picture, Style};

pub struct Playback<'a> {
    grid: GridPainter<'a>,
    /// Each empty cell and its digit, in the order of writing.
    entries: Vec<(usize, u8)>,
    /// How many of them the canvas shows.
    done: usize,
    canvas: Canvas,
}

impl<'a> Playback<'a> {
    /// The cells of `order` are filled first, and then always the cell with the fewest candidates.
    pub fn new(givens: &Board, answer: &Board, order: &[Cell], style: &'a Style) -> Self {
        let (mut digits, mut entries) = (*givens.digits(), Vec::new());
        let mut asked = order.iter().map(|cell| cell.index());
        while let Some(cell) = asked.find(|&cell| digits[cell] == 0).or_else(|| tightest(&digits)) {
            digits[cell] = answer.digits()[cell];
            entries.push((cell, digits[cell]));
        }
        let (grid, canvas) = GridPainter::draw(givens, style);
        Self { grid, entries, done: 0, canvas: canvas.painted() }
    }
}

/// The first empty cell with the fewest digits left to choose from.
fn tightest(digits: &[u8; 81]) -> Option<usize> {
    let houses = |cell: usize| [cell / 9, cell % 9, cell / 27 * 3 + cell % 9 / 3];
    let choices = |&cell: &usize| {
        let sees = |&other: &usize| houses(cell).iter().zip(houses(other)).any(|(a, b)| *a == b);
        (0..81).filter(sees).fold(0_u16, |seen, other| seen | 1 << digits[other]).count_zeros()
    };
    (0..81).filter(|&cell| digits[cell] == 0).min_by_key(choices)
}

impl Animation for Playback<'_> {
    fn glides(&self) -> Vec<usize> {
        vec![1; self.entries.len()]
    }

    fn frame(&mut self, done: usize, share: f32) -> Picture {
        for &(cell, digit) in &self.entries[self.done..done] {
            self.grid.draw_entry(&mut self.canvas, cell, digit, 1.0);
        }
        self.done = done;
        self.canvas.paint();
        let mut canvas = self.canvas.clone();
        if share > 0.0 {
            let (cell, digit) = self.entries[done];
            self.grid.draw_entry(&mut canvas, cell, digit, share);
        }
        canvas.finish()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cells_are_filled_as_asked_and_then_from_the_tightest() {
        let digit = |cell: usize| (cell / 9 * 3 + cell / 27 + cell % 9) as u8 % 9 + 1;
        let answer = Board::new(std::array::from_fn(digit)).unwrap();
        let givens = std::array::from_fn(|cell| if cell > 72 { digit(cell) } else { 0 });
        let (order, style) = ([5, 80, 5].map(|it| Cell::new(it).unwrap()), Style::default());
        let playback = Playback::new(&Board::new(givens).unwrap(), &answer, &order, &style);
        assert_eq!(playback.entries[..2], [(5, digit(5)), (72, digit(72))]);
        assert_eq!(playback.entries.len(), 73);
    }
}
