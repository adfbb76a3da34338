//! Pictures of sliding-block puzzles.
//!
//! Each kind of thing has a form of its own, so that none depends on colour: the ruby is faceted,
//! diamonds are square-shouldered tiles, opals are round and linked, blockers are brickwork and
//! gates are bars. Whatever a piece could hide is drawn again, or only, above the pieces.

pub mod axis;
pub mod diamond;
mod exit;
pub mod frame;
mod gate;
pub mod goal;
pub mod link;
mod opal;
pub mod outline;
pub mod playback;
pub mod region;
mod ruby;
pub mod wall;

use slidegen_levels::board::{Board, Cell, Piece, PieceKind};

use crate::canvas::Canvas;
use crate::colour::Colour;
use crate::point::{Point, point};
use crate::skin::{self, Part, Role};
use crate::theme::Theme;
use crate::{Style, label, tray};
use exit::Opening;
use goal::GoalMarker;
use region::Region;

/// A piece, with how it is to look.
pub struct StyledPiece<'a> {
    pub piece: &'a Piece,
    /// The cells that it covers, or is nearest to as it glides.
    pub region: Region,
    /// Its offset from those cells, during a glide.
    pub shift: Point,
    pub colour: Colour,
    /// How many pieces of its kind come before it.
    pub rank: usize,
}

impl StyledPiece<'_> {
    /// Draws it where it would be at rest, with no marks.
    pub fn draw_body(&self, canvas: &mut Canvas, theme: &Theme) {
        skin::draw_or(canvas, theme, self.part(self.role(), &self.region), |canvas, region| {
            self.draw_gem(canvas, theme, region)
        });
    }

    /// Draws a `region` of it as it is with no skin.
    pub fn draw_gem(&self, canvas: &mut Canvas, theme: &Theme, region: &Region) {
        match self.piece.kind() {
            PieceKind::Ruby => region
                .parts()
                .iter()
                .for_each(|part| ruby::draw(canvas, theme, part, self.piece.axis)),
            PieceKind::Diamond => diamond::bevel(canvas, region).draw(canvas, theme, self.colour),
            PieceKind::Opal => opal::draw(canvas, theme, region, self.colour),
        }
    }

    pub fn role(&self) -> Role {
        if self.piece.is_ruby { Role::Ruby } else { Role::Piece }
    }

    /// It, for a skin to draw in this `role` on a `region`.
    pub fn part<'a>(&self, role: Role, region: &'a Region) -> Part<'a> {
        Part { role, region, axis: self.piece.axis, colour: self.colour, variant: self.rank }
    }

    /// Writes its id, in a corner if another mark `has_the_middle` or it has a number.
    pub fn draw_label(&self, canvas: &mut Canvas, has_the_middle: bool) {
        let is_marked =
            !self.piece.shape.is_connected() || self.piece.goal.is_some() && !self.piece.is_ruby;
        canvas.shifted(self.shift, |canvas| {
            label::draw(canvas, &self.piece.id, &self.region, has_the_middle || is_marked)
        });
    }
}

pub fn draw(board: &Board, style: &Style) -> Canvas {
    let covered = board.pieces.iter().filter(|piece| !piece.is_ruby).flat_map(Piece::cells);
    paint(board, &stones(&board.pieces, style), covered, style)
}

/// Draws `stones` on the board's tray. Cells that are `covered` get no socket.
fn paint(
    board: &Board,
    stones: &[StyledPiece],
    covered: impl IntoIterator<Item = Cell>,
    style: &Style,
) -> Canvas {
    let theme = &style.theme;
    let goals = GoalMarker::all(stones, theme);
    // A skin's art may not hide all of its cells.
    let covered = covered.into_iter().chain(board.blockers.iter().copied());
    let covered =
        Region::new(covered.filter(|&it| !style.dress.is_skinned() || !board.is_inside(it)));
    let openings = Opening::all(board);
    let mut canvas = frame::canvas(board, &openings, style);

    for cell in board.cells().filter(|&cell| !covered.contains(cell)) {
        tray::draw_socket(&mut canvas, theme, region::corner(cell));
    }
    let walls = board.blockers.iter().copied().filter(|&cell| board.is_inside(cell));
    wall::draw(&mut canvas, theme, &Region::new(walls));
    frame::draw_exit(&mut canvas, board, &openings, style);
    for goal in &goals {
        goal.draw_pad(&mut canvas, theme);
    }
    gate::draw(&mut canvas, theme, board);
    for stone in stones {
        canvas.shifted(stone.shift, |canvas| {
            stone.draw_body(canvas, theme);
            axis::draw(canvas, theme, stone);
        });
    }
    for ruby in stones.iter().filter(|stone| stone.piece.is_ruby) {
        gate::draw_through_ruby(&mut canvas, theme, board, &ruby.region);
    }
    for goal in &goals {
        goal.draw_border(&mut canvas, theme, 0.07);
    }
    for stone in stones {
        canvas.shifted(stone.shift, |canvas| link::draw(canvas, theme, stone));
    }
    let flags = goal::draw_signs(&mut canvas, theme, &goals);
    for stone in stones {
        stone.draw_label(&mut canvas, goal::is_near(&flags, stone.region.anchor()));
    }
    canvas
}

/// The pieces in reading order, so that a picture does not depend on how a file lists them.
pub fn stones<'a>(pieces: &'a [Piece], style: &Style) -> Vec<StyledPiece<'a>> {
    let theme = &style.theme;
    let mut pieces: Vec<&Piece> = pieces.iter().collect();
    pieces.sort_by_key(|piece| piece.first_cell());
    let stone = |(index, &piece): (usize, &&'a Piece)| {
        let rank = pieces[..index].iter().filter(|other| other.kind() == piece.kind()).count();
        let colour = match piece.kind() {
            PieceKind::Ruby => theme.facet(0.7),
            PieceKind::Diamond => style
                .dress
                .colour_of(rank, theme)
                .unwrap_or_else(|| diamond::colour(theme, &piece.shape)),
            PieceKind::Opal => theme.opals[rank % theme.opals.len()],
        };
        StyledPiece {
            piece,
            region: Region::new(piece.cells()),
            shift: point(0.0, 0.0),
            colour,
            rank,
        }
    };
    pieces.iter().enumerate().map(stone).collect()
}
