//! A solution being played. All that a move sets going goes at one speed, until it stops or falls.

use slidegen_levels::board::{Board, Cell, Direction, Move, Travel};

use super::Scene;
use crate::animation::Animation;
use crate::blocks::playback::{along, walk};
use crate::blocks::region::Region;
use crate::canvas::Canvas;
use crate::{Picture, Style};

/// A fall takes as long as a slide of so many cells.
const FALL: usize = 1;

/// One move.
struct Glide {
    way: Direction,
    /// Where each of the board's pieces starts and what becomes of it, unless it has fallen.
    pieces: Vec<Option<(Cell, Travel)>>,
}

impl Glide {
    fn length(&self) -> usize {
        let length = |(_, travel): &(Cell, Travel)| travel.cells + FALL * usize::from(travel.falls);
        self.pieces.iter().flatten().map(length).max().unwrap_or(0)
    }
}

pub struct Playback<'a> {
    scene: Scene<'a>,
    background: Canvas,
    glides: Vec<Glide>,
    /// Where each piece ends, unless it falls.
    ends: Vec<Option<Cell>>,
}

impl<'a> Playback<'a> {
    /// The `moves` must be legal.
    pub fn new(board: &'a Board, moves: &[Move], style: &'a Style) -> Self {
        let (mut now, mut glides) = (board.clone(), Vec::new());
        let mut places = Vec::from_iter(board.pieces.iter().map(|piece| Some(piece.corner)));
        for next in moves {
            // Pieces keep their order, so the travels are those of the places that are left.
            let (way, mut travels) = (next.path[0], now.travels(next).into_iter().flatten());
            let pieces = Vec::from_iter(places.iter().map(|&it| Some((it?, travels.next()?))));
            let end = |(start, travel): (Cell, Travel)| {
                (!travel.falls).then(|| walk(start, &vec![way; travel.cells]))
            };
            places = pieces.iter().map(|it| it.and_then(end)).collect();
            glides.push(Glide { way, pieces });
            now = now.after(std::slice::from_ref(next)).expect("the moves are legal");
        }
        let scene = Scene::new(board, style);
        Self { background: scene.empty_board(style).painted(), scene, glides, ends: places }
    }
}

impl Animation for Playback<'_> {
    fn glides(&self) -> Vec<usize> {
        self.glides.iter().map(Glide::length).collect()
    }

    fn frame(&mut self, done: usize, share: f32) -> Picture {
        let (stones, dresses) = self.scene.pieces();
        let moved = stones.into_iter().zip(dresses).filter_map(|(mut stone, mut dress)| {
            let place;
            if let Some(glide) = self.glides.get(done) {
                let (start, Travel { cells, falls, .. }) = glide.pieces[dress.index]?;
                let gone = share * glide.length() as f32;
                if cells > 0 {
                    let path = vec![glide.way; cells];
                    (place, stone.shift) = along(start, &path, gone.min(cells as f32));
                } else {
                    place = start;
                }
                if falls {
                    dress.depth = ((gone - cells as f32) / FALL as f32).max(0.0);
                }
            } else {
                place = self.ends[dress.index]?;
            }
            stone.region = Region::new(stone.piece.shape.at(place));
            (dress.depth < 1.0).then_some((stone, dress))
        });
        let (stones, dresses): (Vec<_>, Vec<_>) = moved.unzip();
        self.scene.paint(self.background.clone(), &stones, &dresses).finish()
    }
}
