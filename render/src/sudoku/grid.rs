//! The cells of a Sudoku at one size. Nothing reaches beyond its cell.

use slidegen_levels::sudoku::Board;

use crate::bevel::Bevel;
use crate::canvas::Canvas;
use crate::colour::Colour;
use crate::figure::Figure;
use crate::point::{Point, point};
use crate::skin::{self, Role};
use crate::theme::Theme;
use crate::{Style, tray};

/// The space between two boxes, with the divider down its middle.
const GAP: f32 = 0.24;
/// With fewer pixels a cell than this, cells are flat squares.
const MIN_PITCH_FOR_BEVELS: f32 = 16.0;
/// With fewer than this, they have no digits, and no lines between them.
const MIN_PITCH_FOR_DIGITS: f32 = 7.0;
const CELL: Point = point(1.0, 1.0);

/// Draws the card of a Sudoku. Gives its size, and how far it reaches beyond its cells.
pub fn draw_for_page(canvas: &mut Canvas, givens: &Board, style: &Style) -> (Point, f32) {
    let grid = GridPainter { theme: &style.theme, pitch: canvas.pitch(), gap: canvas.snap(GAP) };
    canvas.part(|canvas| grid.draw_tray(canvas));
    for (cell, &digit) in givens.digits().iter().enumerate() {
        canvas.part(|canvas| {
            if !grid.draw_skinned(canvas, grid.corner(cell), digit) {
                grid.draw_raised(canvas, grid.corner(cell), digit);
            }
        });
    }
    let extent = CELL * (9.0 + 2.0 * grid.gap);
    (extent, tray::CLEARANCE + tray::rim(extent))
}

pub struct GridPainter<'a> {
    theme: &'a Theme,
    pitch: f32,
    gap: f32,
}

impl<'a> GridPainter<'a> {
    /// The grid that fits `style`, and a picture of it with `givens`.
    pub fn draw(givens: &Board, style: &'a Style) -> (Self, Canvas) {
        let mut canvas = tray::backdrop(style, CELL * (9.0 + 2.0 * GAP));
        let grid = Self { theme: &style.theme, pitch: canvas.pitch(), gap: canvas.snap(GAP) };
        grid.draw_tray(&mut canvas);
        // Cells with one digit look alike, so each is drawn once.
        let mut drawn = [const { None }; 10];
        for (cell, &digit) in givens.digits().iter().enumerate() {
            let corner = grid.corner(cell);
            match drawn[usize::from(digit)].clone() {
                Some((marks, first)) => canvas.repeat(marks, first, corner),
                None if grid.draw_skinned(&mut canvas, corner, digit) => {}
                None if grid.pitch < MIN_PITCH_FOR_BEVELS => {
                    grid.draw_flat(&mut canvas, corner, digit)
                }
                None => {
                    let marks = canvas.recorded(|canvas| grid.draw_raised(canvas, corner, digit));
                    drawn[usize::from(digit)] = Some((marks, corner));
                }
            }
        }
        (grid, canvas)
    }

    /// The top-left corner of the cell with this index.
    fn corner(&self, cell: usize) -> Point {
        let along = |place: usize| place as f32 + (place / 3) as f32 * self.gap;
        point(along(cell % 9), along(cell / 9))
    }

    /// Draws a digit of the answer, `share` of the way to having appeared. Its cell glows meanwhile.
    pub fn draw_entry(&self, canvas: &mut Canvas, cell: usize, digit: u8, share: f32) {
        let (corner, colour) = (self.corner(cell), self.theme.answer);
        let inset = CELL * canvas.snap(0.05);
        let socket = Figure::new().panel(corner + inset, corner + CELL - inset, 0.13);
        if self.pitch < MIN_PITCH_FOR_DIGITS {
            return canvas.fill(&socket, colour.faded(0.6 * share));
        }
        if share < 1.0 {
            canvas.fill(&socket, colour.faded(1.6 * share * (1.0 - share)));
        }
        self.write(canvas, corner, digit, colour.faded(share));
    }

    fn draw_tray(&self, canvas: &mut Canvas) {
        let side = 9.0 + 2.0 * self.gap;
        tray::draw(canvas, self.theme, CELL * side);
        let (clearance, pixel) = (canvas.snap(tray::CLEARANCE), self.pitch.recip());
        // A flat cell leaves its last pixel clear, so its divider starts at once.
        let (before, after) = match self.pitch {
            MIN_PITCH_FOR_BEVELS.. => (clearance, clearance),
            MIN_PITCH_FOR_DIGITS.. => (0.0, pixel),
            _ => (0.0, 0.0),
        };
        let colour =
            if self.pitch < MIN_PITCH_FOR_BEVELS { self.theme.wall } else { self.theme.frame };
        for start in [3.0, 6.0 + self.gap] {
            let (low, high) = (
                point(start + before, -clearance),
                point(start + self.gap - after, side + clearance),
            );
            canvas.rectangle(low, high, colour);
            canvas.rectangle(point(low.y, low.x), point(high.y, high.x), colour);
        }
    }

    /// Draws a cell, unless the skin has no art for it.
    fn draw_skinned(&self, canvas: &mut Canvas, corner: Point, digit: u8) -> bool {
        let has_floor = skin::draw_cell(canvas, self.theme, Role::Floor, corner, self.theme.cell);
        if digit == 0 {
            return has_floor;
        }
        let has_tile = skin::draw_cell(canvas, self.theme, Role::Tile, corner, self.tint(digit));
        if has_tile {
            self.write(canvas, corner, digit, self.theme.label);
        }
        has_tile
    }

    fn draw_raised(&self, canvas: &mut Canvas, corner: Point, digit: u8) {
        if digit == 0 {
            return tray::draw_socket(canvas, self.theme, corner);
        }
        Bevel::of_cell(canvas, corner).draw(canvas, self.theme, self.tint(digit));
        let below = corner + point(0.0, canvas.snap(0.03));
        self.write(canvas, below, digit, self.theme.shadow.faded(0.35));
        self.write(canvas, corner, digit, self.theme.label);
    }

    fn draw_flat(&self, canvas: &mut Canvas, corner: Point, digit: u8) {
        let line = if self.pitch < MIN_PITCH_FOR_DIGITS { 0.0 } else { self.pitch.recip() };
        let colour = match digit {
            0 => self.theme.cell,
            // So small a digit needs a darker ground.
            _ => self.theme.shaded(self.tint(digit), 0.25),
        };
        let [low, high] = [corner, corner + CELL * (1.0 - line)].map(|it| canvas.on_pixel(it));
        canvas.fill(
            &Figure::new().polygon([low, point(high.x, low.y), high, point(low.x, high.y)]),
            colour,
        );
        if digit != 0 {
            self.write(canvas, corner, digit, self.theme.label);
        }
    }

    /// Writes `digit` in the cell with this top-left corner.
    fn write(&self, canvas: &mut Canvas, corner: Point, digit: u8, colour: Colour) {
        let (middle, height) = match self.pitch {
            MIN_PITCH_FOR_BEVELS.. => (point(0.5, 0.47), canvas.snap(0.48)),
            MIN_PITCH_FOR_DIGITS.. => (CELL * (0.5 - 0.5 / self.pitch), canvas.snap(0.64)),
            _ => return,
        };
        canvas.write_number(digit.into(), corner + middle, |_| height, colour);
    }

    fn tint(&self, digit: u8) -> Colour {
        Colour::along(&self.theme.tiles, f32::from(digit - 1) / 8.0)
    }
}
