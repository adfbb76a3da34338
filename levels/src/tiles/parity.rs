//! Whether a tile puzzle can be solved, without a search.
//!
//! An *inversion* is a pair of tiles that stand, in reading order, the other way round than in the
//! target. A move along a row changes none. A move along a column takes a tile past `width - 1`
//! others, and so changes the count by an even number where the width is odd, and by an odd number
//! where it is even. Every board that this does not rule out can be solved.

use std::fmt;

use super::{Board, NamedTarget};

/// The counts that decide whether a board can be solved. It displays as the reason, which
/// for an unsolvable board names its target, and any usual one that it could reach.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Parity {
    /// The pairs of tiles that stand in the other order than in the target.
    pub inversions: u32,
    /// The rows between the blank and its home, if the width is even. Otherwise they do not count.
    pub blank_rows: Option<u32>,
    /// Only for an unsolvable board: the name of its target, if it has one.
    target: Option<NamedTarget>,
    /// Only for an unsolvable board: the named targets that it can reach.
    reachable: [Option<NamedTarget>; 3],
}

impl Board {
    /// Whether the target can be reached, and why.
    ///
    /// ```
    /// let swapped = slidegen_levels::tiles::Board::new(3, 3, vec![1, 2, 3, 4, 5, 6, 8, 7, 0])?;
    /// assert!(!swapped.parity().is_solvable());
    /// # Ok::<(), slidegen_levels::tiles::BoardError>(())
    /// ```
    pub fn parity(&self) -> Parity {
        let mut parity = self.counts();
        if !parity.is_solvable() {
            for (&named, reachable) in NamedTarget::ALL.iter().zip(&mut parity.reachable) {
                let tiles = named.tiles(self.width(), self.height());
                if tiles == self.target() {
                    parity.target = parity.target.or(Some(named));
                } else if self.clone().with_target(tiles).is_ok_and(|it| it.counts().is_solvable())
                {
                    *reachable = Some(named);
                }
            }
        }
        parity
    }

    fn counts(&self) -> Parity {
        let (mut homes, blank, width) = (self.homes(), self.blank(), usize::from(self.width()));
        let blank_home = usize::from(homes.remove(blank));
        let (mut earlier, mut inversions) = (Vec::with_capacity(homes.len()), 0);
        for home in homes {
            let place = earlier.partition_point(|&other| other < home);
            inversions += (earlier.len() - place) as u32;
            earlier.insert(place, home);
        }
        let rows = (blank / width).abs_diff(blank_home / width) as u32;
        Parity {
            inversions,
            blank_rows: (width % 2 == 0).then_some(rows),
            target: None,
            reachable: [None; 3],
        }
    }
}

impl Parity {
    /// Whether the target can be reached.
    pub fn is_solvable(self) -> bool {
        (self.inversions + self.blank_rows.unwrap_or(0)).is_multiple_of(2)
    }
}

impl fmt::Display for Parity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { inversions, blank_rows, target, reachable } = *self;
        let plural = |count| if count == 1 { "" } else { "s" };
        let kind = if self.is_solvable() { "even" } else { "odd" };
        let gloss = if inversions == 1 { "a pair" } else { "pairs" };
        write!(
            f,
            "it has {inversions} inversion{} ({gloss} of tiles out of order)",
            plural(inversions)
        )?;
        match blank_rows {
            None => write!(f, "; that is {kind}, and at an odd width no move changes its parity"),
            Some(rows) => write!(
                f,
                " and the blank is {rows} row{} from home; the sum is {kind}, and at an even width no move changes its parity",
                plural(rows)
            ),
        }?;
        if self.is_solvable() {
            return Ok(());
        }
        match target {
            Some(named) => write!(f, ". The target is taken to be {named}")?,
            None => write!(f, ". The target is the one given")?,
        }
        let flags: Vec<String> =
            reachable.iter().flatten().map(|it| format!("--target {it}")).collect();
        match flags.is_empty() {
            true => Ok(()),
            false => write!(f, "; {} would make it solvable", flags.join(" or ")),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_reason_gives_the_counts() {
        let mut loyd: Vec<u16> = (1..16).chain([0]).collect();
        loyd.swap(13, 14);
        assert_eq!(
            Board::new(4, 4, loyd).unwrap().parity().to_string(),
            "it has 1 inversion (a pair of tiles out of order) and the blank is 0 rows from home; \
             the sum is odd, and at an even width no move changes its parity. The target is taken \
             to be blank-last; --target blank-first would make it solvable"
        );
        let parity = Board::new(3, 2, vec![1, 2, 0, 4, 5, 3]).unwrap().parity();
        assert!(parity.is_solvable() && parity.to_string().starts_with("it has 2 inversions"));
    }
}
