//! The cells where each digit may still go, as bits.
//!
//! A *band* is three rows of the grid, and one digit's cells in one band are a word. A row takes ten
//! bits: its nine cells, and a guard that stays clear, so that a subtraction acts on each row alone.

/// The first cell of each row.
pub(super) const ROW_STARTS: u32 = 1 | 1 << 10 | 1 << 20;
pub(super) const GUARDS: u32 = ROW_STARTS << 9;
/// Every cell of a band.
pub(super) const CELLS: u32 = GUARDS - ROW_STARTS;

/// A word for each digit and band. The rest are zero, and fill out the vectors.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Candidates(pub [[u32; 4]; 12]);

/// The band of a cell in reading order, and its bit there.
pub(super) fn place(cell: usize) -> (usize, u32) {
    (cell / 27, 1 << (cell % 27 + cell % 27 / 9))
}

impl Candidates {
    /// The candidates of a grid of `digits`, with 0 for an empty cell.
    pub fn new(digits: &[u8; 81]) -> Self {
        let mut given = [[0; 4]; 16];
        for (cell, &digit) in digits.iter().enumerate() {
            let (band, bit) = place(cell);
            given[usize::from(digit % 16)][band] |= bit;
        }
        let mut candidates = [[0; 4]; 12];
        for (candidates, own) in candidates.iter_mut().zip(&given[1..=9]) {
            *candidates = std::array::from_fn(|band| given[0][band] | own[band]);
        }
        Self(candidates)
    }

    /// The digit of each cell, where each has one candidate.
    pub fn digits(&self) -> [u8; 81] {
        let mut digits = [0; 81];
        for (digit, bands) in (1..=9).zip(&self.0) {
            for (row, digits) in digits.chunks_exact_mut(9).enumerate() {
                digits[(bands[row / 3] >> (row % 3 * 10)).trailing_zeros() as usize] = digit;
            }
        }
        digits
    }
}
