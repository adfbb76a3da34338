//! Solving a board of any size as a person does. The solution is not a shortest one.
//!
//! The blank walks one tile home at a time, and a tile that is home is never moved again. That
//! finishes the top row or the left column, whichever is shorter, and leaves a smaller board. The last
//! two tiles of a line cannot go home one by one, so they are brought near and turned in together.

mod stage;
mod window;
mod working_board;

use slidegen_levels::tiles::Board;

use super::grid::Grid;
use stage::{Line, Task};
pub use stage::{Plan, Stage};
use working_board::WorkingBoard;

/// Solves `board` a row or a column at a time; `None` if it is unsolvable.
pub fn plan(board: &Board) -> Option<Plan> {
    if !board.parity().is_solvable() {
        return None;
    }
    let grid @ Grid { width, height } = Grid::of(board);
    // The blank ends up in the last cell. So the aim is the target with its blank slid there.
    let mut aim = board.target().to_vec();
    let mut way = vec![usize::from(board.homes()[board.blank()])];
    while let Some(&cell) = way.last().filter(|&&cell| cell + 1 < aim.len()) {
        let next = if (cell + 1) % width != 0 { cell + 1 } else { cell + width };
        aim.swap(cell, next);
        way.push(next);
    }

    let mut working = WorkingBoard::new(board);
    let (mut left, mut top) = (0, 0);
    while !board.is_solved() && (width - left > 2 || height - top > 2) {
        let corner = top * width + left;
        if height - top >= width - left {
            top += 1;
            fill(&mut working, &aim, Line::Row(top), corner, [1, width], width - left);
        } else {
            left += 1;
            fill(&mut working, &aim, Line::Column(left), corner, [width, 1], height - top);
        }
    }
    if !board.is_solved() {
        let last = grid.area() - 1;
        let square = [last - width - 1, last - width, last - 1, last];
        window::arrange(
            &mut working,
            &square,
            &[0, 1, 2].map(|index| (aim[square[index]], square[index])),
        );
        working.end_stage(Task::LastThree);
        way.iter().rev().skip(1).for_each(|&cell| working.slide(cell));
        working.end_stage(Task::Blank);
    }
    Some(working.finish())
}

/// Finishes the `line` of `length` cells from `first`, given the steps along it and across it.
fn fill(
    working: &mut WorkingBoard,
    aim: &[u16],
    line: Line,
    first: usize,
    [along, across]: [usize; 2],
    length: usize,
) {
    for home in (0..length - 2).map(|place| first + place * along) {
        working.walk(aim[home], home, &[home], Task::Home(aim[home], line));
        working.fix(home, true);
    }
    let (near, end) = (first + (length - 2) * along, first + (length - 1) * along);
    let pair = [(aim[near], near), (aim[end], end)];
    if pair.iter().any(|&(tile, home)| working.cell_of(tile) != home) {
        let window = [0, 1, 2].map(|depth| [near, end].map(|cell| cell + depth * across));
        let window = window.as_flattened();
        let [one, other] = pair.map(|(tile, _)| tile);
        if ![one, other, 0].iter().all(|&tile| window.contains(&working.cell_of(tile))) {
            working.walk(one, end, &[end], Task::Near(one, line));
            working.fix(end, true);
            working.walk(other, end + across, window, Task::Near(other, line));
            working.fix(end, false);
        }
        window::arrange(working, window, &pair);
        working.end_stage(Task::Finish([one, other], line));
    }
    working.fix(near, true);
    working.fix(end, true);
}
