//! Gates, as a lattice in the colour of the ruby's goal.

use slidegen_levels::board::Cell;

use crate::board::scene::{Form, Scene};
use crate::canvas::Canvas;
use crate::figure::Figure;
use crate::point::point;
use crate::region::corner;
use crate::skin::{self, Role};

pub fn draw(canvas: &mut Canvas, Scene { theme, board, .. }: &Scene) {
    let width = canvas.at_least(0.7, 0.05);
    let is_left =
        |&cell: &Cell| !skin::draw_cell(canvas, theme, Role::Gate, corner(cell), theme.goal);
    let bars = lattice(board.gates.iter().copied().filter(is_left));
    canvas.stroke(&bars, width, theme.shaded(theme.goal, 0.35));
}

/// Lets the gates that the ruby stands on show through it. In the page a player sees it go there.
pub fn draw_through_ruby(canvas: &mut Canvas, Scene { theme, board, pieces, .. }: &Scene) {
    let rubies = pieces.iter().filter(|it| it.form == Form::Ruby && !canvas.is_for_page());
    let covered = rubies.flat_map(|it| it.region.cells()).filter(|it| board.gates.contains(it));
    canvas.stroke(&lattice(covered.copied()), canvas.at_least(0.7, 0.04), theme.goal.faded(0.55));
}

/// Crossed diagonal bars, which meet those of the next cell.
fn lattice(cells: impl Iterator<Item = Cell>) -> Figure {
    let mut cells: Vec<Cell> = cells.collect();
    cells.sort_unstable();
    cells.into_iter().fold(Figure::new(), |figure, cell| {
        let at = |(x, y)| corner(cell) + point(x, y);
        figure
            .polygon([(0.25, 0.0), (1.0, 0.75), (0.75, 1.0), (0.0, 0.25)].map(at))
            .polygon([(0.75, 0.0), (1.0, 0.25), (0.25, 1.0), (0.0, 0.75)].map(at))
    })
}
