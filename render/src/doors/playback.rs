//! A solution being played. A piece that leaves slides in under its door, which lights up.

use slidegen_levels::board::{Board, Direction, MAX_SIDE, Move};

use super::doorway::Doorway;
use super::empty_board;
use super::palette::Palette;
use super::piece::{self, StyledPiece};
use crate::animation::Animation;
use crate::blocks::playback::{along, walk};
use crate::blocks::region::{Region, offset};
use crate::canvas::Canvas;
use crate::point::point;
use crate::theme::Theme;
use crate::{Picture, Style};

/// One piece's moves in a row.
struct Glide<'a> {
    moves: &'a [Move],
    /// Its steps on the board.
    path: Vec<Direction>,
    /// The way that it then leaves, and how many cells it goes until it is out of sight.
    exit: Option<(Direction, u8)>,
}

impl Glide<'_> {
    fn length(&self) -> usize {
        self.path.len() + self.exit.map_or(0, |(_, cells)| cells.into())
    }
}

pub struct Playback<'a> {
    theme: &'a Theme,
    background: Canvas,
    doorways: Vec<Doorway>,
    /// As they are at the start, where they get the looks that they keep.
    pieces: Vec<StyledPiece<'a>>,
    glides: Vec<Glide<'a>>,
    /// The board after the first `played` glides.
    now: Board,
    played: usize,
}

impl<'a> Playback<'a> {
    /// The `moves` must solve the board.
    pub fn new(board: &'a Board, moves: &'a [Move], style: &'a Style) -> Self {
        let glide = |moves: &'a [Move]| Glide {
            moves,
            path: moves.iter().flat_map(|it| &it.path).copied().collect(),
            exit: None,
        };
        let mut glides: Vec<Glide> = moves.chunk_by(|a, b| a.piece == b.piece).map(glide).collect();
        // Every coloured piece leaves, and can only do so by its last step.
        for piece in board.coloured() {
            if let Some(last) = glides.iter_mut().rfind(|glide| glide.moves[0].piece == piece.id) {
                let (width, height) = (piece.shape.width(), piece.shape.height());
                let exit = |way: Direction| (way, if way.is_horizontal() { width } else { height });
                last.exit = last.path.pop().map(exit);
            }
        }
        let (theme, palette) = (&style.theme, Palette::new(board.colours(), &style.theme));
        let doorways = Doorway::all(board, &palette);
        Self {
            theme,
            background: empty_board(board, &doorways, &Region::new([]), style).painted(),
            doorways,
            pieces: StyledPiece::all(board, &palette, theme),
            glides,
            now: board.clone(),
            played: 0,
        }
    }

    /// The pieces that have not left, as they now stand.
    fn standing(&self) -> Vec<StyledPiece<'a>> {
        let current = |start: &StyledPiece<'a>| {
            let now = self.now.pieces.iter().find(|it| it.id == start.piece.id)?;
            let mut piece = start.clone();
            (piece.place, piece.lock) = (now.corner, now.locked_until);
            Some(piece)
        };
        self.pieces.iter().filter_map(current).collect()
    }

    /// Draws a `piece` that touches its door, `share` of the way through it.
    fn draw_leaving(&self, canvas: &mut Canvas, mut piece: StyledPiece, glide: &Glide, share: f32) {
        let (Some((way, cells)), Some((last, before))) = (glide.exit, glide.moves.split_last())
        else {
            return;
        };
        let used = self.now.after(before).expect("the moves are legal").doors_used_by(last);
        for doorway in self.doorways.iter().filter(|it| used.contains(&it.door)) {
            doorway.draw(canvas, self.theme, (6.0 * share.min(1.0 - share)).min(1.0));
        }

        let ((low, high), ahead) = (piece.region().bounds(), offset(way));
        canvas.paint();
        let without = canvas.clone();
        piece.shift = ahead * (share * f32::from(cells));
        piece::draw_all(canvas, self.theme, &[piece]);
        // All beyond the door is put back as it was, with room on each side for a link's bow.
        let front = if ahead.x + ahead.y > 0.0 { high } else { low };
        let (aside, far) = (point(ahead.y, ahead.x), f32::from(MAX_SIDE) + 1.0);
        let (low, high) = (front - aside * far).bounds(front + (aside + ahead) * far);
        canvas.restore(&without, low, high);
    }
}

impl Animation for Playback<'_> {
    fn glides(&self) -> Vec<usize> {
        self.glides.iter().map(Glide::length).collect()
    }

    fn frame(&mut self, done: usize, share: f32) -> Picture {
        for glide in &self.glides[self.played..done] {
            self.now = self.now.after(glide.moves).expect("the moves are legal");
        }
        self.played = done;

        let (mut canvas, mut pieces) = (self.background.clone(), self.standing());
        let mut leaving = None;
        if let Some(glide) = self.glides.get(done).filter(|_| share > 0.0) {
            let index = pieces.iter().position(|it| it.piece.id == glide.moves[0].piece);
            let index = index.expect("the piece is on the board");
            let (gone, steps) = (share * glide.length() as f32, glide.path.len() as f32);
            let piece = &mut pieces[index];
            match glide.exit {
                Some((_, cells)) if gone >= steps => {
                    piece.place = walk(piece.place, &glide.path);
                    leaving =
                        Some((pieces.remove(index), glide, (gone - steps) / f32::from(cells)));
                }
                _ => (piece.place, piece.shift) = along(piece.place, &glide.path, gone),
            }
        }
        piece::draw_all(&mut canvas, self.theme, &pieces);
        if let Some((piece, glide, share)) = leaving {
            self.draw_leaving(&mut canvas, piece, glide, share);
        }
        canvas.finish()
    }
}
