//! The plain rules. A move names the way that a tile goes, so the blank goes the other way.

use super::Board;
use crate::board::{Direction, Move};
use crate::{IllegalMove, ReplayError};

/// `moves` written as in `"ULDR"`.
pub fn letters(moves: &[Direction]) -> String {
    moves.iter().map(|direction| direction.letter()).collect()
}

impl Board {
    /// The board after `moves`.
    pub fn after(&self, moves: &[Direction]) -> Result<Self, IllegalMove> {
        self.play(moves, |_| {})
    }

    /// The board after moves that each name the tile that slides, by its number.
    pub(crate) fn after_named(&self, moves: &[Move]) -> Result<Self, IllegalMove> {
        (1..).zip(moves).try_fold(self.clone(), |board, (number, Move { piece, path })| {
            let mut is_named = !path.is_empty();
            let after = board.play(path, |tile| is_named &= tile.to_string() == *piece);
            after.ok().filter(|_| is_named).ok_or_else(|| IllegalMove {
                number,
                reason: format!("tile {piece:?} cannot go along {:?}", letters(path)),
            })
        })
    }

    /// The tile that each of `moves` slides.
    pub fn tiles_moved(&self, moves: &[Direction]) -> Result<Vec<u16>, IllegalMove> {
        let mut moved = Vec::with_capacity(moves.len());
        self.play(moves, |tile| moved.push(tile)).map(|_| moved)
    }

    /// Checks that `solution` is legal and ends at the target.
    pub fn replay(&self, solution: &[Direction]) -> Result<(), ReplayError> {
        let end = self.after(solution)?;
        match end.tiles.iter().zip(end.target()).find(|&(&tile, &home)| tile != home && tile != 0) {
            Some((tile, _)) => Err(ReplayError::Unfinished { piece: tile.to_string() }),
            None => Ok(()),
        }
    }

    fn play(&self, moves: &[Direction], mut moved: impl FnMut(u16)) -> Result<Self, IllegalMove> {
        let (mut board, mut blank, width) = (self.clone(), self.blank(), usize::from(self.width()));
        for (number, &direction) in (1..).zip(moves) {
            let from = match direction {
                Direction::Up => Some(blank + width).filter(|&from| from < board.tiles.len()),
                Direction::Down => blank.checked_sub(width),
                Direction::Left => Some(blank + 1).filter(|from| from % width != 0),
                Direction::Right => (blank % width != 0).then(|| blank - 1),
            };
            let Some(from) = from else {
                let side = ["bottom", "top", "right", "left"][direction as usize];
                let reason = format!(
                    "no tile can go {}, since the blank is at the {side} edge",
                    direction.name()
                );
                return Err(IllegalMove { number, reason });
            };
            moved(board.tiles[from]);
            board.tiles.swap(blank, from);
            blank = from;
        }
        Ok(board)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn moves(text: &str) -> Vec<Direction> {
        text.chars().map(|letter| Direction::from_letter(letter).unwrap()).collect()
    }

    #[test]
    fn a_letter_names_the_way_that_the_tile_goes() {
        let board = Board::new(3, 2, vec![1, 0, 3, 4, 2, 5]).unwrap();
        assert_eq!(board.replay(&moves("UL")), Ok(()));
        assert_eq!(board.tiles_moved(&moves("ULDR")), Ok(vec![2, 5, 3, 2]));
        assert_eq!(board.replay(&moves("U")), Err(ReplayError::Unfinished { piece: "5".into() }));
    }

    #[test]
    fn a_named_move_must_be_that_tiles() {
        let board = Board::new(3, 2, vec![1, 0, 3, 4, 2, 5]).unwrap();
        let after = |tile| board.after_named(&[Move::from_letters(tile, "U").unwrap()]);
        assert_eq!(after("2"), board.after(&moves("U")));
        assert!(after("3").unwrap_err().reason.contains(r#"tile "3" cannot"#));
    }

    #[test]
    fn no_tile_comes_from_beyond_an_edge() {
        let board = Board::new(3, 2, vec![1, 0, 3, 4, 2, 5]).unwrap();
        for (text, edge) in [("D", "top"), ("UU", "bottom"), ("LL", "right"), ("URR", "left")] {
            let refusal = board.after(&moves(text)).unwrap_err();
            assert!(refusal.number == text.len() && refusal.reason.contains(edge), "{refusal}");
        }
    }
}
