//! The moves from a position.
//!
//! A piece slides as far as the floor lets it, or else up to the nearest cell of another piece.
//! Both are looked up, for all four directions at once, and nothing goes a cell at a time.

use slidegen_levels::board::Direction;
use wide::u8x16;

use super::floor::{BEYOND_ANY_SLIDE, Cells, Corner, GONE, Runs};
use super::ground::{Ground, Place};
use super::position::Position;
use super::space::{COINS_A_LANE, Space};

/// A move, for the pieces in the order of a [`Space`].
#[derive(Clone, Copy)]
pub(super) struct Slide {
    /// It is 0 for a tilt.
    pub piece: usize,
    /// An index of `Direction::ALL`.
    pub way: usize,
    /// The letters of its path, or on a [`Ground`] just 1. With none, it is no move.
    pub cells: u8,
    /// Where the piece ends.
    pub to: Corner,
}

impl Space {
    /// Gives `visit` each way to send a piece from the sorted position `at`, and where that leads.
    /// Unless the board tilts, only the first so many `movers` are sent.
    ///
    /// Whether a piece can go some way is unpredictable. So those that are no move are given too,
    /// for `visit` to drop without a branch.
    #[inline(always)]
    pub fn each_slide<const K: usize>(
        &self,
        at: &Position<K>,
        movers: usize,
        mut visit: impl FnMut(Slide, Position<K>),
    ) {
        if self.tilts {
            for (way, next) in self.tilted(at).into_iter().enumerate() {
                visit(
                    Slide { piece: 0, way, cells: next.is_some().into(), to: GONE },
                    next.unwrap_or(*at),
                );
            }
            return;
        } else if let Some(ground) = &self.ground {
            for piece in 0..movers {
                for (slide, next) in self.followed(ground, at, piece) {
                    visit(slide, next);
                }
            }
            return;
        }
        for (piece, slider) in self.pieces[..movers].iter().enumerate() {
            let (class, from) = (&self.classes[slider.class], at[piece]);
            let Some(runs) = class.runs.get(usize::from(from)) else { continue };
            let cells = lengths(self.room(at, piece), runs);
            let (cells, falls) =
                (cells.to_array(), cells.simd_eq(widened(runs.falls_at)).to_array());
            let vacancy = at.without(&slider.masks);
            for way in 0..4 {
                let to = self.moved(from, way, cells[way]) | falls[way] as i8 as Corner & GONE;
                visit(Slide { piece, way, cells: cells[way], to }, vacancy.filled(to));
            }
        }
    }

    /// Each way to send a `piece` over the `ground`, and where that leads.
    #[inline(never)]
    fn followed<const K: usize>(
        &self,
        ground: &Ground,
        at: &Position<K>,
        piece: usize,
    ) -> [(Slide, Position<K>); 4] {
        let vacancy = at.without(&self.pieces[piece].masks);
        let corner = at[piece];
        let mut moves = [0, 1, 2, 3].map(|way| (Slide { piece, way, cells: 0, to: corner }, *at));
        for ((slide, after), end) in moves.iter_mut().zip(self.ends(ground, at, piece)) {
            let Some((to, coins)) = end else { continue };
            let mut next = vacancy.filled(to);
            for (lane, left) in next[self.pieces.len()..self.lanes].iter_mut().enumerate() {
                *left &= !(coins >> (COINS_A_LANE * lane)) as Corner;
            }
            (slide.cells, slide.to, *after) = (1, to, next);
        }
        moves
    }

    /// The path of a `slide` from `at`.
    pub fn path(&self, at: &[Corner], slide: Slide) -> Vec<Direction> {
        let Some(ground) = &self.ground else {
            return vec![Direction::ALL[slide.way]; slide.cells.into()];
        };
        let (Slide { piece, way, .. }, mut path) = (slide, Vec::new());
        let start = Place { corner: at[piece], way };
        let is_taken = |cell| self.cells_beside(at, piece).any(|it| it == cell);
        self.follow(ground, self.pieces[piece].class, start, is_taken, |it| {
            path.push(Direction::ALL[it.way])
        });
        path
    }

    /// How far a `piece` that cannot fall slides each way. It is 0 where that is no move.
    #[inline(always)]
    pub fn lengths(&self, at: &[Corner], piece: usize) -> Cells {
        let runs = &self.classes[self.pieces[piece].class].runs[usize::from(at[piece])];
        bytemuck::cast::<_, [Cells; 4]>(lengths(self.room(at, piece), runs))[0]
    }

    /// How far the other pieces let `piece` slide, in the first four bytes.
    #[inline(always)]
    fn room(&self, at: &[Corner], piece: usize) -> u8x16 {
        let (mut room, gaps) = (u8x16::splat(BEYOND_ANY_SLIDE), self.gaps(at, piece));
        for &(owner, offset) in &self.cells {
            room = room.min(widened(gap(gaps, at[owner], offset)));
        }
        room
    }

    /// Gives `visit` each position from which one slide leads to `at`, on a board with no hole.
    pub fn each_origin<const K: usize>(
        &self,
        at: &Position<K>,
        mut visit: impl FnMut(Position<K>),
    ) {
        for (piece, slider) in self.pieces.iter().enumerate() {
            let (runs, room) = (
                self.classes[slider.class].runs[usize::from(at[piece])],
                self.room(at, piece).to_array(),
            );
            let (free, vacancy) =
                (|way: usize| room[way].min(runs.length[way]), at.without(&slider.masks));
            for way in (0..4).filter(|&way| free(way) == 0 && room[way] < runs.forbidden_from[way])
            {
                // Opposite directions differ in their lowest bit.
                (1..=free(way ^ 1))
                    .for_each(|cells| visit(vacancy.filled(self.moved(at[piece], way ^ 1, cells))));
            }
        }
    }

    /// As [`Self::each_slide`] for every piece, but only those that are moves.
    #[inline(always)]
    pub fn each_move<const K: usize>(
        &self,
        at: &Position<K>,
        mut visit: impl FnMut(Slide, Position<K>),
    ) {
        self.each_slide(
            at,
            self.pieces.len(),
            #[inline(always)]
            |slide, next| {
                if slide.cells > 0 {
                    visit(slide, next);
                }
            },
        );
    }

    #[inline(always)]
    pub fn moved(&self, corner: u16, way: usize, cells: u8) -> u16 {
        corner.wrapping_add(self.steps[way].wrapping_mul(cells.into()))
    }

    /// The gaps between `piece` and a cell, by the cell's index.
    #[inline(always)]
    fn gaps(&self, at: &[Corner], piece: usize) -> &[Cells] {
        &self.classes[self.pieces[piece].class].gaps[self.origin - usize::from(at[piece])..]
    }

    /// Where each tilt leads, if it is a move.
    ///
    /// All pieces go at one speed, so one that follows another goes as far as that does, and then
    /// closes the gap. They are therefore brought to rest in order of how far they go.
    fn tilted<const K: usize>(&self, at: &Position<K>) -> [Option<Position<K>>; 4] {
        let runs =
            |piece: usize| &self.classes[self.pieces[piece].class].runs[usize::from(at[piece])];
        let present = at.iter().take(self.pieces.len()).zip(0..).filter(|it| *it.0 != GONE);
        let (count, present) = (present.clone().count(), Position::<K>::of(present.map(|it| it.1)));
        std::array::from_fn(|way| {
            // Each entry is how far a piece may go, above the piece, so that they sort by that.
            let (mut next, mut going) = (*at, present);
            going[..count]
                .iter_mut()
                .for_each(|it| *it |= u16::from(runs(usize::from(*it)).length[way]) << 8);
            for left in (0..count).rev() {
                let nearest = (0..=left).min_by_key(|&it| going[it]).unwrap_or(0);
                going.swap(nearest, left);
                let (cells, piece) = ((going[left] >> 8) as u8, usize::from(going[left] as u8));
                if cells >= runs(piece).forbidden_from[way] {
                    return None;
                } else if cells == runs(piece).falls_at[way] {
                    next[piece] = GONE;
                    continue;
                }
                next[piece] = self.moved(at[piece], way, cells);
                for &(_, offset) in &self.cells[self.pieces[piece].cells.clone()] {
                    for follower in &mut going[..left] {
                        let gap =
                            gap(self.gaps(at, usize::from(*follower as u8)), at[piece], offset)
                                [way];
                        *follower = (*follower).min(u16::from(cells + gap) << 8 | *follower & 0xff);
                    }
                }
            }
            (next != *at).then(|| self.sorted(next))
        })
    }
}

/// How far a piece with these `runs` slides in so much `room`, or 0 where it may not.
#[inline(always)]
fn lengths(room: u8x16, runs: &Runs) -> u8x16 {
    let is_forbidden = room.max(widened(runs.forbidden_from)).simd_eq(room);
    room.min(widened(runs.length)) & !is_forbidden
}

/// The one of `gaps` for a cell of the piece on `corner`. A piece that is gone lies beyond them
/// all.
#[inline(always)]
fn gap(gaps: &[Cells], corner: Corner, offset: usize) -> Cells {
    *gaps.get(usize::from(corner) + offset).unwrap_or(&[BEYOND_ANY_SLIDE; 4])
}

#[inline(always)]
fn widened(cells: Cells) -> u8x16 {
    bytemuck::cast([u32::from_ne_bytes(cells), 0, 0, 0])
}
