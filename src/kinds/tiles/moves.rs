//! A player's moves in a tile puzzle, each of which names its tile.

use crate::board::Move;
use crate::error::{Context, Result};
use crate::tiles::{Board, Direction};
use crate::{Action, Error, IllegalMove};

/// The moves that slide tiles these `ways`.
pub(super) fn named(board: &Board, ways: &[Direction]) -> Result<Vec<Action>, IllegalMove> {
    let slide = |(tile, &way): (u16, _)| Move { piece: tile.to_string(), path: vec![way] };
    Ok(board.tiles_moved(ways)?.into_iter().zip(ways).map(slide).map(Action::Slide).collect())
}

/// Each word of `text` is a tile's number, or letters for the ways that tiles go, or both as in `6:U`.
pub(super) fn read(mut board: Board, text: &str) -> Result<Vec<Action>> {
    let mut actions = Vec::new();
    for word in text.split([',', ';']).flat_map(str::split_whitespace) {
        let ways = ways(&board, word).context(format_args!("move {}", actions.len() + 1))?;
        let illegal = |it: IllegalMove| IllegalMove::new(it.number + actions.len(), it.reason);
        let next = named(&board, &ways).map_err(|it| Error::new(illegal(it)))?;
        board = board.after(&ways).expect("the moves are legal");
        actions.extend(next);
    }
    Ok(actions)
}

fn ways(board: &Board, word: &str) -> Result<Vec<Direction>, String> {
    let (number, letters) = word.split_once(':').unwrap_or((word, ""));
    let Ok(tile) = number.parse::<u16>() else {
        return word.chars().map(Direction::from_letter).collect::<Option<_>>().ok_or_else(|| {
            format!(
                "cannot read {word:?}; write the ways that tiles go, as in ULD, or their numbers, \
                 as in '6 5 4'"
            )
        });
    };
    let slides_it = |way: &Direction| board.tiles_moved(&[*way]).is_ok_and(|it| it == [tile]);
    match Direction::ALL.into_iter().find(slides_it) {
        None => Err(format!("there is no tile {tile} next to the blank")),
        Some(way) if letters.chars().any(|it| Direction::from_letter(it) != Some(way)) => {
            Err(format!("tile {tile} can only go {}", way.name()))
        }
        Some(way) => Ok(vec![way; letters.len().max(1)]),
    }
}
