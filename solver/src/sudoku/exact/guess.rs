//! Where to guess.

use super::candidates::{Candidates, ROW_STARTS, place};

/// A digit to try in a cell.
#[derive(Clone, Copy, Default)]
pub(super) struct Guess {
    pub digit: u8,
    pub band: u8,
    /// The place of the cell's bit in its band.
    pub place: u8,
}

/// How often a guess in each cell, by band and place, has failed at once.
pub(super) type Failures = [[u32; 32]; 3];

impl Guess {
    /// The lowest digit that the cell may take.
    #[inline(always)]
    fn at(candidates: &Candidates, band: usize, place: u32) -> Self {
        let digits =
            (0..9).fold(0, |all, digit| all | (candidates.0[digit][band] >> place & 1) << digit);
        Self { digit: digits.trailing_zeros() as u8, band: band as u8, place: place as u8 }
    }
}

/// The undecided cell that has failed most for its number of candidates; `None` if there is none.
#[cold]
pub(super) fn most_failed(candidates: &Candidates, failures: &Failures) -> Option<Guess> {
    let scores = (0..81).map(place).filter_map(|(band, bit)| {
        let count = candidates.0.iter().filter(|digit| digit[band] & bit != 0).count() as u64;
        let place = bit.trailing_zeros();
        (count > 1)
            .then(|| ((u64::from(failures[band][place as usize]) + 1) * 2520 / count, band, place))
    });
    scores.max().map(|(_, band, place)| Guess::at(candidates, band, place))
}

/// A good guess; `None` if every cell is decided.
///
/// It takes a cell of two candidates if it can: the one that sees the most undecided cells, with
/// those of two candidates counted twice, since a guess there has the most consequences.
#[inline(always)]
pub(super) fn most_constraining(candidates: &Candidates) -> Option<Guess> {
    let [mut once, mut twice, mut thrice] = [[0_u32; 4]; 3];
    for digit in &candidates.0[..9] {
        for band in 0..4 {
            thrice[band] |= twice[band] & digit[band];
            twice[band] |= once[band] & digit[band];
            once[band] |= digit[band];
        }
    }
    let pairs: [u32; 4] = std::array::from_fn(|band| twice[band] & !thrice[band]);
    let choices = if pairs == [0; 4] { twice } else { pairs };
    let mut best = 0;
    for band in 0..3 {
        let mut rest = choices[band];
        while rest != 0 {
            let place = rest.trailing_zeros();
            rest &= rest - 1;
            let (row, column) = (place / 10, place % 10);
            let near = 0x1ff << (row * 10) | (ROW_STARTS * 7) << (column / 3 * 3);
            let score = |cells: &[u32; 4]| {
                (cells[band] & near).count_ones()
                    + ((cells[(band + 1) % 3] >> column & ROW_STARTS)
                        | (cells[(band + 2) % 3] >> column & ROW_STARTS) << 1)
                        .count_ones()
            };
            best = best.max((score(&twice) + score(&pairs)) << 7 | (band as u32) << 5 | place);
        }
    }
    (best != 0).then(|| Guess::at(candidates, (best >> 5 & 3) as usize, best & 31))
}
