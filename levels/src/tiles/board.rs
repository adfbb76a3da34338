//! A grid of numbered tiles with one blank.

use std::fmt;

/// The fewest cells along a side.
pub const MIN_SIDE: u8 = 2;
/// The most cells along a side.
pub const MAX_SIDE: u8 = 100;

/// A tile puzzle in which every number occurs once. It may still be unsolvable: see
/// [`Board::parity`].
///
/// It displays as `1 2 3/4 5 6/7 8 0`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    width: u8,
    height: u8,
    pub(super) tiles: Vec<u16>,
    target: Vec<u16>,
}

/// Why some numbers are no tile puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct BoardError(String);

impl Board {
    /// The board with these `tiles`, row by row and 0 for the blank. They are to end as 1, 2, …,
    /// with the blank last.
    pub fn new(width: u8, height: u8, tiles: Vec<u16>) -> Result<Self, BoardError> {
        let solved = Self::solved(width, height)?;
        solved.check(&tiles).map_err(BoardError)?;
        Ok(Self { tiles, ..solved })
    }

    /// The board whose tiles stand as 1, 2, …, with the blank last.
    pub fn solved(width: u8, height: u8) -> Result<Self, BoardError> {
        if ![width, height].iter().all(|side| (MIN_SIDE..=MAX_SIDE).contains(side)) {
            return Err(BoardError(format!(
                "the board is {width}×{height}, but a tile puzzle's sides are {MIN_SIDE} to {MAX_SIDE}"
            )));
        }
        let target: Vec<u16> = (1..u16::from(width) * u16::from(height)).chain([0]).collect();
        Ok(Self { width, height, tiles: target.clone(), target })
    }

    /// The same tiles, which are to end as in `target`.
    pub fn with_target(self, target: Vec<u16>) -> Result<Self, BoardError> {
        self.check(&target).map_err(|cause| BoardError(format!("in the target, {cause}")))?;
        Ok(Self { target, ..self })
    }

    /// The same tiles, which are to end with the blank first, and then 1, 2, ….
    #[must_use]
    pub fn with_blank_first(self) -> Self {
        Self { target: (0..self.tiles.len() as u16).collect(), ..self }
    }

    /// The number of columns.
    pub fn width(&self) -> u8 {
        self.width
    }

    /// The number of rows.
    pub fn height(&self) -> u8 {
        self.height
    }

    /// The tiles, row by row, with 0 for the blank.
    pub fn tiles(&self) -> &[u16] {
        &self.tiles
    }

    /// How the tiles must end.
    pub fn target(&self) -> &[u16] {
        &self.target
    }

    /// Whether the target is 1, 2, …, with the blank last.
    pub fn has_usual_target(&self) -> bool {
        (1..).zip(&self.target).all(|(place, &tile)| usize::from(tile) == place % self.target.len())
    }

    /// The index of the blank among [`Self::tiles`].
    pub fn blank(&self) -> usize {
        self.tiles.iter().position(|&tile| tile == 0).expect("a board has a blank")
    }

    /// For each cell, the index in the target of what is on it.
    pub fn homes(&self) -> Vec<u16> {
        let mut home_of = vec![0; self.target.len()];
        (0..).zip(&self.target).for_each(|(home, &tile)| home_of[usize::from(tile)] = home);
        self.tiles.iter().map(|&tile| home_of[usize::from(tile)]).collect()
    }

    /// Whether every tile is home.
    pub fn is_solved(&self) -> bool {
        self.tiles == self.target
    }

    fn check(&self, tiles: &[u16]) -> Result<(), String> {
        let (Self { width, height, .. }, area) = (self, self.tiles.len());
        if tiles.len() != area {
            let given = tiles.len();
            return Err(format!(
                "a {width}×{height} board takes {area} numbers, the blank among them, not {given}"
            ));
        }
        let name =
            |tile: usize| if tile == 0 { "the blank".into() } else { format!("tile {tile}") };
        let (mut is_seen, mut fault) = (vec![false; area], None);
        for tile in tiles.iter().map(|&tile| usize::from(tile)) {
            let last = area - 1;
            match is_seen.get_mut(tile) {
                Some(seen @ false) => *seen = true,
                Some(true) => {
                    _ = fault.get_or_insert_with(|| format!("{} is repeated", name(tile)))
                }
                None => _ = fault.get_or_insert_with(|| format!("tile {tile} is above {last}")),
            }
        }
        match fault.zip(is_seen.iter().position(|seen| !seen)) {
            Some((fault, missing)) => Err(format!("{fault}, and {} is missing", name(missing))),
            None => Ok(()),
        }
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.tiles.iter().enumerate().try_for_each(|(index, tile)| match index {
            0 => write!(f, "{tile}"),
            _ if index % usize::from(self.width) == 0 => write!(f, "/{tile}"),
            _ => write!(f, " {tile}"),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_repeated_or_missing_tile_is_named() {
        let refusal = |tiles: &[u16]| Board::new(2, 2, tiles.into()).unwrap_err().to_string();
        assert_eq!(refusal(&[1, 3, 3, 0]), "tile 3 is repeated, and tile 2 is missing");
        assert_eq!(refusal(&[1, 2, 3, 4]), "tile 4 is above 3, and the blank is missing");
        assert_eq!(refusal(&[0, 2, 3, 0]), "the blank is repeated, and tile 1 is missing");
        assert!(refusal(&[1, 2, 0]).contains("takes 4 numbers"));
        assert!(Board::solved(1, 4).is_err() && Board::solved(2, 101).is_err());
        let target = Board::solved(2, 2).unwrap().with_target(vec![1, 1, 2, 0]);
        assert!(target.unwrap_err().to_string().starts_with("in the target, tile 1"));
    }

    #[test]
    fn homes_follow_the_target() {
        let board = Board::new(3, 2, vec![1, 2, 3, 0, 4, 5]).unwrap();
        assert_eq!(board.to_string(), "1 2 3/0 4 5");
        assert!(board.has_usual_target());
        assert_eq!(board.homes(), [0, 1, 2, 5, 3, 4]);
        let board = board.with_blank_first();
        assert!(!board.has_usual_target());
        assert_eq!(board.homes(), [1, 2, 3, 0, 4, 5]);
    }
}
