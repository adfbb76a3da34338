//! Portals: a whirl with a symbol in its eye. It leads to the other place that has that symbol, which
//! is a dashed ring unless it leads back. Whirls are dark and pale by turns, so that neither their
//! hues nor, in a thumbnail, their symbols are needed to tell the first two pairs apart.

use std::f32::consts::TAU;

use slidegen_levels::board::{self, Cell, Layout, Portal};

use crate::board::ground::{self, Square};
use crate::board::scene::Scene;
use crate::board::symbol::Symbol;
use crate::canvas::Canvas;
use crate::colour::Colour;
use crate::figure::Figure;
use crate::point::{Point, point};
use crate::region::corner;
use crate::skin::{self, Role};
use crate::theme::Theme;

/// Indices of the palette's symbols, with those that differ most at a few pixels first. Later portals
/// have numbers.
const SYMBOLS: [usize; 6] = [6, 2, 9, 4, 3, 7];
/// The same for its hues. Red and yellow are the ruby's and its goal's.
const HUES: [usize; 5] = [4, 6, 1, 2, 5];
const ARMS: u8 = 5;
/// The fewest pixels a side at which a whirl has arms. Below it, its symbol takes all the room.
const DETAIL_PIXELS: f32 = 14.0;

#[derive(Clone, Copy)]
struct Sign {
    symbol: Symbol,
    body: Colour,
    ink: Colour,
    edge: Colour,
}

/// Each portal, and the sign that it shares with those that lead to the same place, or back.
fn signs(board: &Layout, theme: &Theme) -> Vec<(Portal, Sign)> {
    let end_of = |it: &Portal| match board.portals.contains(&it.reversed()) {
        true => it.cell.min(it.to),
        false => it.to,
    };
    // One that leads onto the second of a pair has a sign of its own, which shows in a corner there.
    let mut ends =
        Vec::from_iter(board.portals.iter().map(|it| (end_of(it), is_paired(board, it))));
    ends.sort_unstable();
    ends.dedup();
    // A marble's symbol would say that the portal is for that marble.
    let colours = board.colours();
    let is_free =
        |&index: &usize| colours.iter().all(|it| it.name() != board::Colour::PALETTE[index]);
    let symbols = Vec::from_iter(SYMBOLS.into_iter().filter(is_free).map(Symbol::nth));
    let sign = |portal: &Portal| {
        let index = ends.partition_point(|&it| it < (end_of(portal), is_paired(board, portal)));
        let hue = theme.doors[HUES[index % HUES.len()]];
        let (dark, pale) = (theme.darkened(hue, 0.72), hue.mix(theme.palest(), 0.9));
        let (body, ink) = match index % 2 {
            0 => (theme.darkened(hue, 0.3), pale),
            _ => (hue.mix(theme.palest(), 0.5), dark),
        };
        let symbol = symbols.get(index).copied().unwrap_or(Symbol::Number(index + 1));
        (*portal, Sign { symbol, body, ink, edge: dark })
    };
    let mut signs = Vec::from_iter(board.portals.iter().map(sign));
    signs.sort_by_key(|it| it.0.cell);
    signs
}

fn is_paired(board: &Layout, portal: &Portal) -> bool {
    board.portals.contains(&portal.reversed())
}

/// The cells that portals lead to one way, each once.
fn landings(board: &Layout, signs: &[(Portal, Sign)]) -> Vec<(Cell, Sign)> {
    let one_way = signs.iter().filter(|it| !is_paired(board, &it.0));
    let mut landings = Vec::from_iter(one_way.map(|&(portal, sign)| (portal.to, sign)));
    landings.sort_by_key(|it| it.0);
    landings.dedup_by_key(|it| it.0);
    landings
}

pub fn draw(canvas: &mut Canvas, Scene { board, theme, .. }: &Scene) {
    let signs = signs(board, theme);
    for &(Portal { cell, to, .. }, sign) in &signs {
        let label = || format!("A portal on {}, to {}", ground::place(cell), ground::place(to));
        canvas.labelled(label, |canvas| {
            let square = Square::of(cell);
            match skin::draw_cell(canvas, theme, Role::Portal, corner(cell), sign.body) {
                true => sign.symbol.draw(canvas, theme, square.centre, 0.19, sign.body),
                false => draw_whirl(canvas, square, sign),
            }
        });
    }
    for (cell, sign) in landings(board, &signs) {
        let is_shared = ground::is_marked(board, cell);
        let square = if is_shared { Square::in_corner(cell, (1.0, 0.0)) } else { Square::of(cell) };
        canvas.part(|canvas| draw_landing(canvas, theme, square, sign));
    }
}

pub fn draw_over_pieces(canvas: &mut Canvas, scene: &Scene) {
    let signs = signs(scene.board, scene.theme);
    for &(Portal { cell, .. }, sign) in &signs {
        let square = Square::in_corner(cell, (0.0, 1.0));
        ground::while_covered(canvas, scene, cell, |it| draw_disc(it, square, sign));
    }
    for (cell, sign) in landings(scene.board, &signs) {
        let square = Square::in_corner(cell, (1.0, 0.0));
        ground::while_covered(canvas, scene, cell, |it| {
            draw_landing(it, scene.theme, square, sign)
        });
    }
}

/// The place so many `turns` round the centre of a `square`, and so many sides from it.
fn polar(square: Square, turns: f32, reach: f32) -> Point {
    let (sine, cosine) = (TAU * turns).sin_cos();
    square.at(point(cosine, sine) * reach)
}

fn draw_disc(canvas: &mut Canvas, square: Square, sign: Sign) {
    let rim = canvas.at_least(0.7, 0.06 * square.side) / square.side;
    canvas.fill(&square.circle(0.52), sign.edge);
    canvas.fill(&square.circle((0.52 - rim).max(0.3)), sign.body);
    sign.symbol.draw_flat(canvas, square.centre, 0.31 * square.side, sign.ink);
}

fn draw_whirl(canvas: &mut Canvas, square: Square, sign: Sign) {
    if canvas.pitch() < DETAIL_PIXELS {
        return draw_disc(canvas, square, sign);
    }
    let arms = (0..ARMS).fold(Figure::new(), |arms, arm| {
        let at = |share, reach| polar(square, (f32::from(arm) + share) / f32::from(ARMS), reach);
        let outward =
            arms.line([at(0.0, 0.26)]).curve(at(0.4, 0.36), at(0.85, 0.45), at(1.35, 0.43));
        outward.curve(at(0.9, 0.38), at(0.5, 0.31), at(0.0, 0.26)).close()
    });
    canvas.fill(&square.circle(0.5), sign.edge);
    canvas.fill(&square.circle(0.5 - canvas.at_least(1.0, 0.04)), sign.body);
    canvas.fill(&arms, sign.ink.mix(sign.body, 0.35));
    sign.symbol.draw_flat(canvas, square.centre, canvas.grown(4.5, 0.2), sign.ink);
}

fn draw_landing(canvas: &mut Canvas, theme: &Theme, square: Square, sign: Sign) {
    let dashes = (0..2 * ARMS).step_by(2).fold(Figure::new(), |dashes, dash| {
        let turns = |share: f32| (f32::from(dash) + share) / f32::from(2 * ARMS);
        dashes.line([0.0, 0.4, 0.8, 1.2].map(|share| polar(square, turns(share), 0.41)))
    });
    canvas.fill(&square.circle(0.44), sign.body.mix(theme.palest(), 0.72));
    canvas.stroke(&dashes, canvas.at_least(0.8, 0.06 * square.side), sign.edge);
    sign.symbol.draw_flat(canvas, square.centre, 0.23 * square.side, sign.edge);
}
