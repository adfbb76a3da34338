//! Pictures of ice puzzles: the stones of sliding blocks and the colours of doors, on a pale floor.
//!
//! The surround tells the rules. A frame stops pieces, and has an arrow on each side if the board
//! tilts. A board with an open edge is a floe, with no frame.

mod floor;
mod goal;
mod hole;
mod piece;
pub mod playback;
mod rock;
mod surround;
mod wall;

use slidegen_levels::board::{Board, Cell, Edge, Piece};

use crate::Style;
use crate::blocks::goal::{GoalMarker, draw_numbers, is_near};
use crate::blocks::region::{Region, centre};
use crate::blocks::{self, StyledPiece};
use crate::canvas::Canvas;
use crate::doors::palette::Palette;
use crate::skin::Role;
use crate::theme::Theme;
use piece::Dress;

pub fn draw(board: &Board, style: &Style) -> Canvas {
    let scene = Scene::new(board, style);
    let (stones, dresses) = scene.pieces();
    scene.paint(scene.empty_board(style), &stones, &dresses)
}

/// What every picture of one board shares.
struct Scene<'a> {
    board: &'a Board,
    style: &'a Style,
    theme: &'a Theme,
    palette: Palette<'a>,
    /// The board's pieces, in its order, with one marked as the ruby.
    blocks: Vec<Piece>,
}

impl<'a> Scene<'a> {
    fn new(board: &'a Board, style: &'a Style) -> Self {
        let (theme, mut blocks) = (&style.theme, board.pieces.clone());
        board.ruby_index().into_iter().for_each(|ruby| blocks[ruby].is_ruby = true);
        Self { board, style, theme, palette: Palette::new(board.colours(), theme), blocks }
    }

    /// The pieces at the start, in reading order, and what ice adds to each.
    fn pieces(&self) -> (Vec<StyledPiece<'_>>, Vec<Dress>) {
        let mut stones = blocks::stones(&self.blocks, self.style);
        let dress = |stone: &mut StyledPiece| Dress::apply(stone, self);
        let dresses = stones.iter_mut().map(dress).collect();
        (stones, dresses)
    }

    /// All that lies under the pieces.
    fn empty_board(&self, style: &Style) -> Canvas {
        let Self { board, theme, .. } = *self;
        // With no frame to follow them, outside cells must show that they stop pieces.
        let outside =
            Region::new(board.outside.iter().copied().filter(|_| board.edge != Edge::Open));
        let cells = (0..board.height).flat_map(|y| (0..board.width).map(move |x| Cell::new(x, y)));
        let inside = Region::new(cells.filter(|&cell| !outside.contains(cell)));

        let mut canvas = surround::canvas(board, &inside, style);
        floor::draw(&mut canvas, theme, &inside);
        for marker in GoalMarker::all(&self.pieces().0, theme) {
            goal::draw(&mut canvas, theme, &marker);
        }
        let rocks = Region::new(board.blockers.iter().copied().filter(|&it| inside.contains(it)));
        rock::draw_all(&mut canvas, theme, &rocks);
        for hole in &board.holes {
            hole::draw_pit(&mut canvas, theme, centre(hole.cell), self.palette.look(&hole.colour));
        }
        canvas
    }

    /// Draws the pieces on an empty board, and all that they must not hide.
    fn paint(&self, mut canvas: Canvas, stones: &[StyledPiece], dresses: &[Dress]) -> Canvas {
        let Self { board, theme, .. } = *self;
        let pieces = || stones.iter().zip(dresses);
        let (mut single, large): (Vec<_>, Vec<_>) =
            pieces().partition(|(stone, _)| stone.region.cells().len() == 1);
        // A marble that is falling lies below the one that follows it in.
        single.sort_by(|(_, one), (_, other)| other.depth.total_cmp(&one.depth));
        let has_skinned_holes = canvas.dress.has_art_for(Role::Hole);
        // A hole's ring shows through a piece that lies over it, but not one that falls in.
        large.iter().for_each(|(stone, dress)| dress.draw_body(&mut canvas, theme, stone));
        for hole in &board.holes {
            if !has_skinned_holes {
                hole::draw_ring(
                    &mut canvas,
                    theme,
                    centre(hole.cell),
                    self.palette.look(&hole.colour),
                );
            }
        }
        single.iter().for_each(|(stone, dress)| dress.draw_body(&mut canvas, theme, stone));

        let (goals, mut signs) = (GoalMarker::all(stones, theme), Vec::new());
        for marker in &goals {
            marker.draw_border(&mut canvas, theme, goal::BORDER_INSET);
        }
        wall::draw_all(&mut canvas, theme, &board.distinct_walls());
        for (stone, dress) in pieces() {
            dress.draw_marks(&mut canvas, theme, stone);
            signs.extend(dress.look.map(|_| (stone.region.anchor(), 1.0)));
        }
        // A target is enough, until a piece hides it.
        let covers = |goal: &GoalMarker, stone: &StyledPiece| {
            !stone.piece.is_ruby && stone.region.cells().iter().any(|&it| goal.region.contains(it))
        };
        for goal in goals.iter().filter(|goal| stones.iter().any(|stone| covers(goal, stone))) {
            signs.extend(goal.draw_flags(&mut canvas, theme));
        }
        draw_numbers(&mut canvas, theme, &goals, &signs);
        for (stone, dress) in pieces().filter(|it| it.1.depth == 0.0) {
            stone.draw_label(
                &mut canvas,
                dress.look.is_some() || is_near(&signs, stone.region.anchor()),
            );
        }
        canvas
    }
}

/// A number below `count` that varies from cell to cell with no pattern that the eye finds.
fn variant(cell: Cell, count: u32) -> usize {
    let mixed = (u32::from(cell.x) * 73 + u32::from(cell.y) * 151 + 19).wrapping_mul(0x9e37_79b1);
    ((mixed ^ mixed >> 15).wrapping_mul(0x85eb_ca6b) >> 16) as usize % count as usize
}
