//! A solution being played.
//!
//! It may have millions of moves on thousands of tiles, so each frame goes on from the last: only
//! the moves since then are made, and only the cells that they changed are drawn again.

use slidegen_levels::board::Direction;
use slidegen_levels::tiles::Board;

use super::painter::TilePainter;
use crate::animation::Animation;
use crate::canvas::Canvas;
use crate::point::point;
use crate::{Picture, Style, tray};

pub struct Playback<'a> {
    painter: TilePainter<'a>,
    width: isize,
    /// Moves in a row that go the same way are one glide, as a finger pushes a line of tiles.
    glides: Vec<&'a [Direction]>,
    /// How many of them have been made.
    done: usize,
    /// The home of what is now on each cell.
    homes: Vec<u16>,
    blank: usize,
    tray: Canvas,
    canvas: Canvas,
    /// The home of the tile that the canvas shows at rest on each cell.
    shown: Vec<Option<u16>>,
}

impl<'a> Playback<'a> {
    /// The `moves` must be legal.
    pub fn new(board: &'a Board, moves: &'a [Direction], style: &'a Style) -> Self {
        let tray = tray::canvas(style, (board.width(), board.height())).painted();
        Self {
            painter: TilePainter::new(board, style, tray.pitch()),
            width: board.width().into(),
            glides: moves.chunk_by(|a, b| a == b).collect(),
            done: 0,
            homes: board.homes(),
            blank: board.blank(),
            canvas: tray.clone(),
            tray,
            shown: vec![None; board.tiles().len()],
        }
    }

    /// The cell whose tile reaches `cell` by going this `way`.
    fn behind(&self, cell: usize, way: Direction) -> usize {
        let (x, y) = way.offset();
        cell.wrapping_add_signed(-(isize::from(x) + isize::from(y) * self.width))
    }

    fn advance_to(&mut self, done: usize) {
        for &way in self.glides[self.done..done].iter().copied().flatten() {
            let from = self.behind(self.blank, way);
            self.homes.swap(self.blank, from);
            self.blank = from;
        }
        self.done = done;
    }
}

impl Animation for Playback<'_> {
    fn glides(&self) -> Vec<usize> {
        vec![1; self.glides.len()]
    }

    fn frame(&mut self, done: usize, share: f32) -> Picture {
        self.advance_to(done);
        // The blank, and then the cells of the tiles that are on their way toward it.
        let mut line = vec![self.blank];
        if share > 0.0 && self.painter.can_glide() {
            for &way in self.glides[done] {
                line.push(self.behind(line[line.len() - 1], way));
            }
        }
        let Self { painter, canvas, .. } = self;
        for (cell, (shown, &home)) in self.shown.iter_mut().zip(&self.homes).enumerate() {
            let resting = (!line.contains(&cell)).then_some(home);
            if resting.is_none() || resting != *shown {
                canvas.restore(
                    &self.tray,
                    painter.corner(cell),
                    painter.corner(cell) + point(1.0, 1.0),
                );
                match resting {
                    Some(home) => painter.draw(canvas, home.into(), cell, point(0.0, 0.0)),
                    None => painter.draw_socket(canvas, cell),
                }
                *shown = resting;
            }
        }
        for (&to, &from) in line.iter().zip(&line[1..]) {
            let shift = (painter.corner(to) - painter.corner(from)) * share;
            painter.draw(canvas, self.homes[from].into(), from, shift);
        }
        canvas.paint();
        canvas.clone().finish()
    }
}
