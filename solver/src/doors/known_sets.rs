//! The stuck sets that a search has found, and which of them hold in a position.
//!
//! A few thousand sets serve for millions of positions. For each piece and spot there is a *row*,
//! with a bit for each set that needs the piece to be elsewhere. One pass over the rows of a position
//! gives the sets that hold there, and also those that will once a single piece has moved.

use super::hitting::Remedy;
use super::space::{GONE, LAYER, Space, Spot, corner_of};
use super::stuck::StuckSet;
use crate::bits::Bits;

/// So many sets are tested at once.
type Chunk = Bits<4>;
const CHUNK: usize = 256;
/// More sets would slow each position down by more than they rule out.
const MOST_SETS: usize = 1 << 14;

struct Known {
    pieces: Vec<u8>,
    remedies: Vec<Remedy>,
    /// Whether it has held anywhere since it was last due to be forgotten.
    is_in_use: bool,
}

#[derive(Default)]
pub(super) struct KnownSets {
    sets: Vec<Known>,
    /// The next to forget, once there is no room for more.
    oldest: usize,
    cells: usize,
    /// For each piece, where its spots begin in `row_of`.
    first_spots: Vec<usize>,
    /// The row of each spot of each piece. Row `n` is that of piece `n` wherever no set has it.
    row_of: Vec<u32>,
    /// For each piece, all its rows.
    rows_of_piece: Vec<Vec<u32>>,
    /// One row after another, each of `width` chunks.
    rows: Vec<Chunk>,
    width: usize,
    /// The rows of the position in hand, and the sets that need just one of its pieces elsewhere.
    here: Vec<usize>,
    near: Vec<Chunk>,
}

impl KnownSets {
    pub fn is_empty(&self) -> bool {
        self.sets.is_empty()
    }

    /// The chunks that a pass looks at for each piece.
    pub fn chunks(&self) -> usize {
        self.sets.len().div_ceil(CHUNK)
    }

    /// What it holds, or will once it has grown.
    pub fn bytes(&self) -> usize {
        2 * size_of_val(&self.rows[..]) + size_of_val(&self.row_of[..]) + 128 * self.sets.len()
    }

    pub fn remedies(&self, set: usize) -> &[Remedy] {
        &self.sets[set].remedies
    }

    /// Remembers a set that is stuck `at` these spots, which are those in hand.
    pub fn add<const N: usize>(&mut self, space: &Space<N>, set: StuckSet, at: &[Spot]) {
        if self.is_empty() {
            self.lay_out(space);
        }
        let pieces = Vec::from_iter(set.pieces.ones().map(|piece| piece as u8));
        let index = self.make_room();
        let known = Known { pieces, remedies: set.remedies, is_in_use: true };
        let (chunk, bit) = (index / CHUNK, index % CHUNK);
        for piece in set.pieces.ones() {
            let own = self.own_row(piece, at[piece]);
            for &row in self.rows_of_piece[piece].iter().filter(|&&row| row != own) {
                self.rows[row as usize * self.width + chunk].insert(bit);
            }
        }
        match self.sets.get_mut(index) {
            Some(old) => *old = known,
            None => self.sets.push(known),
        }
        self.near.resize(self.chunks(), Chunk::ZERO);
        self.near[chunk].remove(bit);
    }

    /// Takes the position `at` in hand, and tells `visit` each set that holds there, with the number of
    /// its remedies.
    #[inline]
    pub fn look_at(&mut self, at: &[Spot], mut visit: impl FnMut(usize, usize)) {
        let mut here = std::mem::take(&mut self.here);
        here.clear();
        here.extend(at.iter().enumerate().map(|(piece, &spot)| self.row(piece, spot)));
        for chunk in 0..self.chunks() {
            let (mut once, mut twice) = (Chunk::ZERO, Chunk::ZERO);
            for row in &here {
                let elsewhere = self.rows[row + chunk];
                twice |= once & elsewhere;
                once |= elsewhere;
            }
            self.near[chunk] = once & !twice;
            for set in (!once).ones().map(|bit| chunk * CHUNK + bit) {
                let Some(known) = self.sets.get_mut(set) else { break };
                known.is_in_use = true;
                visit(set, known.remedies.len());
            }
        }
        self.here = here;
    }

    /// Tells `visit` each set that comes to hold if one piece of the position in hand
    /// goes `from` one spot `to` another.
    #[inline]
    pub fn after_move(&mut self, piece: usize, from: Spot, to: Spot, mut visit: impl FnMut(usize)) {
        let (from, to) = (self.row(piece, from), self.row(piece, to));
        for (chunk, &near) in self.near.iter().enumerate() {
            let sets = near & self.rows[from + chunk] & !self.rows[to + chunk];
            if !sets.is_zero() {
                for set in sets.ones().map(|bit| chunk * CHUNK + bit) {
                    self.sets[set].is_in_use = true;
                    visit(set);
                }
            }
        }
    }

    /// Where the row of a piece at a spot begins.
    #[inline(always)]
    fn row(&self, piece: usize, spot: Spot) -> usize {
        self.width
            * if spot == GONE { piece } else { self.row_of[self.index(piece, spot)] as usize }
    }

    #[inline(always)]
    fn index(&self, piece: usize, spot: Spot) -> usize {
        self.first_spots[piece] + usize::from(spot / LAYER) * self.cells + corner_of(spot)
    }

    /// The number of a row that is only for this spot.
    fn own_row(&mut self, piece: usize, spot: Spot) -> u32 {
        let index = self.index(piece, spot);
        if self.row_of[index] as usize == piece {
            self.row_of[index] = (self.rows.len() / self.width) as u32;
            self.rows_of_piece[piece].push(self.row_of[index]);
            self.rows.extend_from_within(piece * self.width..(piece + 1) * self.width);
        }
        self.row_of[index]
    }

    /// Most searches are over before they need any of this.
    fn lay_out<const N: usize>(&mut self, space: &Space<N>) {
        (self.cells, self.width) = (space.cells, 1);
        for (piece, &spot) in space.start.iter().enumerate() {
            let forms = space.door_moves_left(piece, spot).max(1) as usize;
            self.first_spots.push(self.row_of.len());
            self.row_of.extend(std::iter::repeat_n(piece as u32, forms * self.cells));
            self.rows_of_piece.push(vec![piece as u32]);
            self.rows.push(Chunk::ZERO);
        }
    }

    /// The index for another set, whose bit is clear in every row.
    fn make_room(&mut self) -> usize {
        if self.sets.len() < MOST_SETS {
            if self.sets.len() == self.width * CHUNK {
                let padding = std::iter::repeat_n(&Chunk::ZERO, self.width);
                let wider =
                    self.rows.chunks(self.width).flat_map(|row| row.iter().chain(padding.clone()));
                (self.rows, self.width) = (wider.copied().collect(), 2 * self.width);
            }
            return self.sets.len();
        }
        while std::mem::take(&mut self.sets[self.oldest].is_in_use) {
            self.oldest = (self.oldest + 1) % MOST_SETS;
        }
        let index = self.oldest;
        for &piece in &self.sets[index].pieces {
            for &row in &self.rows_of_piece[usize::from(piece)] {
                self.rows[row as usize * self.width + index / CHUNK].remove(index % CHUNK);
            }
        }
        self.oldest = (index + 1) % MOST_SETS;
        index
    }
}
