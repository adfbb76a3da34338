//! Coins: a small golden disc with a dark rim and a slot, which is gone once it is taken. One that
//! shares its cell keeps to a corner.

use slidegen_levels::board::Cell;

use crate::board::ground::{self, Square};
use crate::board::scene::Scene;
use crate::canvas::{Canvas, State};
use crate::figure::Figure;
use crate::point::point;
use crate::region::corner;
use crate::skin::{self, Role};
use crate::theme::Theme;

const RADIUS: f32 = 0.3;

fn in_corner(cell: Cell) -> Square {
    let square = Square::in_corner(cell, (1.0, 1.0));
    Square { side: square.side * 0.5 / RADIUS, ..square }
}

fn until_taken(canvas: &mut Canvas, cell: Cell, draw: impl FnOnce(&mut Canvas)) {
    canvas.within(State::counting_down("coin", &ground::subject(cell), 1), 1..=1, draw);
}

pub fn draw(canvas: &mut Canvas, scene: &Scene) {
    let (theme, board) = (scene.theme, scene.board);
    for &cell in &scene.coins {
        let is_shared =
            ground::is_marked(board, cell) || board.portals.iter().any(|it| it.to == cell);
        let draw = |canvas: &mut Canvas| {
            if is_shared {
                draw_sign(canvas, theme, in_corner(cell));
            } else if !skin::draw_cell(canvas, theme, Role::Coin, corner(cell), theme.goal) {
                draw_sign(canvas, theme, Square::of(cell));
            }
        };
        until_taken(canvas, cell, |it| {
            it.labelled(|| format!("A coin on {}", ground::place(cell)), draw)
        });
    }
}

pub fn draw_over_pieces(canvas: &mut Canvas, scene: &Scene) {
    for &cell in &scene.coins {
        until_taken(canvas, cell, |canvas| {
            ground::while_covered(canvas, scene, cell, |it| {
                draw_sign(it, scene.theme, in_corner(cell))
            });
        });
    }
}

fn draw_sign(canvas: &mut Canvas, theme: &Theme, square: Square) {
    // A skin may have made the gold black.
    let gold = theme.darkest().most_unlike([theme.keys[0], theme.crates]);
    let (dark, radius) = (theme.darkened(gold, 0.68), canvas.grown(2.4, RADIUS));
    let rim = canvas.at_least(0.8, 0.045 * square.side) / square.side;
    canvas.fill(&square.circle(radius), dark);
    canvas.fill(&square.circle(radius - rim), gold);
    if radius * square.side * canvas.pitch() >= 4.0 {
        let shade = theme.darkened(gold, 0.3);
        canvas.fill_between(&square.circle(0.66 * radius), &square.circle(0.56 * radius), shade);
        let slot = Figure::new().line([-0.28, 0.28].map(|y| square.at(point(0.0, y * radius))));
        canvas.stroke(&slot, 0.2 * radius * square.side, theme.darkened(gold, 0.45));
    }
}
