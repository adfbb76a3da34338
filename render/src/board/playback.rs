//! A solution being played. All that a move sets going goes at one speed, until it stops, falls
//! into a hole, or slides in under its door, which lights up. A piece with layers stays behind, and
//! only its outer one slides in. One that has reached a portal waits there a moment.

use slidegen_levels::Kind;
use slidegen_levels::board::{Board, Cell, Direction, MAX_SIDE, Move, Piece, Travel};

use super::doorway::Doorway;
use super::scene::{Scene, StyledPiece};
use super::{label, layers, surround};
use crate::animation::Animation;
use crate::canvas::Canvas;
use crate::point::{Point, point};
use crate::region::offset;
use crate::{Picture, Style};

/// One move on ice, or else one piece's moves in a row as far as a door, however the metric counts
/// them.
struct Glide<'a> {
    moves: &'a [Move],
    tracks: Vec<Track>,
    /// The indices of the doors that it takes a piece through.
    doors: Vec<usize>,
}

/// What one piece does during a glide.
struct Track {
    id: String,
    /// Its steps on the board.
    path: Vec<Direction>,
    ending: Ending,
}

#[derive(Clone, Copy)]
enum Ending {
    Stays,
    Falls,
    /// A portal puts it on this cell.
    Jumps(Cell),
    /// It or its outer layer goes this way, and so many cells until it is out of sight.
    Leaves(Direction, u8),
}

impl<'a> Glide<'a> {
    /// The `moves` must be legal on the `board`.
    fn new(board: &Board, moves: &'a [Move]) -> Self {
        let (last, earlier) = moves.split_last().expect("a glide has a move");
        if board.kind == Kind::Ice {
            let track = |(piece, travel): (&Piece, Travel)| {
                // A tilt has one letter, however far its pieces go.
                let path = Vec::from_iter(last.path.iter().copied().cycle().take(travel.cells));
                let end =
                    board.cells_along(piece.corner, &path).last().filter(|_| piece.is_single());
                let ending = match board.portals.iter().find(|it| Some(it.cell) == end) {
                    Some(portal) => Ending::Jumps(portal.to),
                    None if travel.falls => Ending::Falls,
                    None => Ending::Stays,
                };
                Track { id: piece.id.clone(), path, ending }
            };
            let travels = board.pieces.iter().zip(board.travels(last).unwrap_or_default());
            return Self { moves, tracks: travels.map(track).collect(), doors: Vec::new() };
        }
        let doors = board.after(earlier).expect("the moves are legal").doors_used_by(last);
        let after = board.after(moves).expect("the moves are legal");
        let mover = board.pieces.iter().find(|it| it.id == last.piece).expect("it moves");
        let mut path = Vec::from_iter(moves.iter().flat_map(|it| &it.path).copied());
        let mut ending = Ending::Stays;
        if after.door_moves() < board.door_moves() {
            let (way, shape) = (path.pop().expect("a move has a step"), &mover.shape);
            let cells = if way.is_horizontal() { shape.width() } else { shape.height() };
            ending = Ending::Leaves(way, cells);
        }
        let goes_along =
            |it: &&Piece| it.id == mover.id || it.joined.is_some() && it.joined == mover.joined;
        let track = |piece: &Piece| Track {
            id: piece.id.clone(),
            path: path.clone(),
            ending: if piece.id == mover.id { ending } else { Ending::Stays },
        };
        Self { moves, tracks: board.pieces.iter().filter(goes_along).map(track).collect(), doors }
    }

    /// In cells. A fall takes as long as a slide of one, and a jump as one of two.
    fn length(&self) -> usize {
        let length = |track: &Track| match track.ending {
            Ending::Stays => track.path.len(),
            Ending::Falls => track.path.len() + 1,
            Ending::Jumps(_) => track.path.len() + 2,
            Ending::Leaves(_, cells) => track.path.len() + usize::from(cells),
        };
        self.tracks.iter().map(length).max().unwrap_or(0)
    }
}

pub struct Playback<'a> {
    start: &'a Board,
    style: &'a Style,
    ground: Canvas,
    glides: Vec<Glide<'a>>,
    /// The board after the first `played` glides.
    now: Board,
    played: usize,
}

impl<'a> Playback<'a> {
    /// The `moves` must be legal.
    pub fn new(start: &'a Board, moves: &'a [Move], style: &'a Style) -> Self {
        let (mut board, mut glides, mut first) = (start.clone(), Vec::new(), 0);
        for (index, after) in start.along(moves).enumerate() {
            let goes_on = start.kind != Kind::Ice
                && after.door_moves() == board.door_moves()
                && moves.get(index + 1).is_some_and(|next| next.piece == moves[index].piece);
            if !goes_on {
                glides.push(Glide::new(&board, &moves[first..=index]));
                (board, first) = (after, index + 1);
            }
        }
        let ground = ground(start, start, style);
        Self { start, style, ground, glides, now: start.clone(), played: 0 }
    }
}

/// The painted ground of the `board` that a game has come to from its `start`.
fn ground(start: &Board, board: &Board, style: &Style) -> Canvas {
    let mut ground = surround::canvas(&Scene::new(start, start, style), style);
    layers::draw_ground(&mut ground, &Scene::new(start, board, style));
    ground.painted()
}

impl Animation for Playback<'_> {
    fn glides(&self) -> Vec<usize> {
        self.glides.iter().map(Glide::length).collect()
    }

    fn frame(&mut self, done: usize, share: f32) -> Picture {
        let pieces = self.now.pieces.len();
        for glide in &self.glides[self.played..done] {
            self.now = self.now.after(glide.moves).expect("the moves are legal");
        }
        let has_cycles = self.now.doors.iter().any(|door| door.conditions.cycle.is_some());
        if has_cycles && self.now.pieces.len() < pieces {
            self.ground = ground(self.start, &self.now, self.style);
        }
        self.played = done;

        let (peeled, mut part);
        let mut scene = Scene::new(self.start, &self.now, self.style);
        let Some(glide) = self.glides.get(done).filter(|_| share > 0.0) else {
            return drawn(self.ground.clone(), &scene).finish();
        };
        let (gone, mut leaving) = (share * glide.length() as f32, None);
        for (index, stone) in scene.pieces.iter_mut().enumerate() {
            let Some(track) = glide.tracks.iter().find(|it| it.id == stone.piece.id) else {
                continue;
            };
            let piece = stone.piece;
            stone.place(along(&self.now, piece.corner, &track.path, gone));
            let passed =
                self.now.cells_along(piece.corner, &track.path).take(gone.round() as usize);
            let mut from = piece.corner;
            for corner in passed.filter(|_| piece.goal.is_some()) {
                let covers = |corner, coin| piece.shape.at(corner).any(|it| it == coin);
                scene.coins.retain(|&coin| !covers(corner, coin) || covers(from, coin));
                from = corner;
            }
            match (track.ending, gone - track.path.len() as f32) {
                (Ending::Falls, beyond @ 0.0..) => stone.depth = beyond,
                (Ending::Jumps(cell), 1.0..) => stone.place((cell, point(0.0, 0.0))),
                (Ending::Leaves(way, cells), beyond @ 0.0..) => {
                    stone.shift = offset(way) * beyond;
                    leaving = Some((index, way, beyond / f32::from(cells)));
                }
                _ => {}
            }
        }
        scene.pieces.retain(|stone| stone.depth < 1.0);
        let mut ground = self.ground.clone();
        let Some((index, way, share)) = leaving else { return drawn(ground, &scene).finish() };

        for doorway in Doorway::all(&scene, 0).iter().filter(|it| glide.doors.contains(&it.door)) {
            doorway.draw(&mut ground, &scene, (6.0 * share.min(1.0 - share)).min(1.0));
        }
        let leaver = scene.pieces[index].clone();
        let ((low, high), ahead) = (leaver.region.bounds(), offset(way));
        let mut canvas = if leaver.layers.is_empty() {
            // Its links stay behind.
            part = leaver.piece.clone();
            part.joined = None;
            scene.pieces[index].piece = &part;
            let canvas = drawn(ground.clone(), &scene);
            scene.pieces.remove(index);
            canvas
        } else {
            peeled = self.now.after(glide.moves).expect("the moves are legal");
            scene = Scene::new(self.start, &peeled, self.style);
            let mut canvas = drawn(ground.clone(), &scene);
            // The outer layer covers the piece's badges, and has none itself.
            part = Piece::new("", leaver.piece.shape.clone(), leaver.piece.corner);
            let mut outer = Scene::new(self.start, &peeled, self.style);
            outer.pieces = vec![StyledPiece { piece: &part, layers: &[], ..leaver }];
            layers::draw_bare_pieces(&mut canvas, &outer);
            canvas
        };
        // All beyond the door is shown as it is without the piece, with room on each side for a
        // link's bow.
        let front = if ahead.x + ahead.y > 0.0 { high } else { low };
        let (aside, far) = (point(ahead.y, ahead.x), f32::from(MAX_SIDE) + 1.0);
        let (low, high) = (front - aside * far).bounds(front + (aside + ahead) * far);
        scene.pieces.retain(|stone| {
            let (from, to) = stone.region.bounds();
            let is_there = from.x < high.x && from.y < high.y && to.x > low.x && to.y > low.y;
            is_there || stone.piece.joined.is_some()
        });
        canvas.restore(&drawn(ground, &scene).painted(), low, high);
        canvas.finish()
    }
}

fn drawn(mut ground: Canvas, scene: &Scene) -> Canvas {
    layers::draw_rest(&mut ground, scene);
    label::draw(&mut ground, scene);
    ground
}

/// Where a piece is once it has `gone` so many cells of a legal `path`, or all of them: the nearest
/// cell, and its offset from that. So one that wraps changes sides as it is halfway over the edge.
fn along(board: &Board, start: Cell, path: &[Direction], gone: f32) -> (Cell, Point) {
    let gone = gone.min(path.len() as f32);
    let cell = board.cells_along(start, &path[..gone.round() as usize]).last().unwrap_or(start);
    let way = path.get(gone as usize).map_or(point(0.0, 0.0), |&way| offset(way));
    (cell, way * (gone - gone.round()))
}
