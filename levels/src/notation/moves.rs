//! The moves that a player has made: a level's `solution` in JSON, or text such as `a:R b:DD`.
//!
//! In text, spaces, commas or semicolons part the moves. The colon may be a space, or be left out,
//! wherever the board's ids leave one way to read the move.

use super::json;
use crate::layout::{Layout, Motion, Move};

const HOW: &str = "write a piece, a colon and a path of U, D, L and R, as in a:RRD";

/// Text that is not a list of moves. It names the first move at fault.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct UnreadableMoves(String);

/// Reads moves of the pieces on `board`. Whether they are legal is for the rules to say.
///
/// ```
/// use slidegen_levels::board::{Metric, sketch};
/// use slidegen_levels::notation::moves::read;
///
/// let board = sketch("Ra./...", (2, 1), Metric::Step);
/// let json = r#"[{"piece": "a", "path": "R"}, {"piece": "R", "path": "DR"}]"#;
/// assert_eq!(read("a:R R:DR", &board)?, read(json, &board)?);
/// # Ok::<(), slidegen_levels::notation::moves::UnreadableMoves>(())
/// ```
pub fn read(text: &str, board: &Layout) -> Result<Vec<Move>, UnreadableMoves> {
    if text.trim_start().starts_with(['{', '[']) {
        return json::moves(text, board).map_err(UnreadableMoves);
    } else if board.motion == Motion::Tilt {
        return tilts(text);
    }
    let mut moves = Vec::new();
    for phrase in text.split([',', ';']) {
        let words: Vec<&str> = phrase.split_whitespace().collect();
        let mut rest = &words[..];
        while let [word, later @ ..] = rest {
            let (next, taken) = first_move(word, later.first().copied(), board)
                .map_err(|cause| UnreadableMoves(format!("move {}: {cause}", moves.len() + 1)))?;
            moves.push(next);
            rest = &rest[taken..];
        }
    }
    Ok(moves)
}

/// Tilts are letters alone, as in `L U R` or `LUR`.
fn tilts(text: &str) -> Result<Vec<Move>, UnreadableMoves> {
    let tilt = |(number, letter): (usize, char)| {
        let fault =
            || format!("move {number}: cannot read {letter:?}; write each tilt as U, D, L or R");
        Move::from_letters("", &letter.to_string()).ok_or_else(|| UnreadableMoves(fault()))
    };
    (1..)
        .zip(text.chars().filter(|&it| !it.is_whitespace() && !",;".contains(it)))
        .map(tilt)
        .collect()
}

/// The move that starts at `word`, and how many words it takes.
fn first_move(word: &str, next: Option<&str>, board: &Layout) -> Result<(Move, usize), String> {
    let joined = |piece: &str, path: &str| {
        Move::from_letters(piece, path).filter(|it| !it.path.is_empty()).map(|it| (it, 1))
    };
    let parted = |piece: &str| joined(piece, next?).map(|(it, _)| (it, 2));
    let unreadable = || format!("cannot read {word:?}; {HOW}");
    if let Some((piece, path)) = word.rsplit_once(':') {
        let reading = if path.is_empty() { parted(piece) } else { joined(piece, path) };
        return reading.ok_or_else(unreadable);
    }
    let ids = || board.pieces.iter().map(|piece| piece.id.as_str());
    let mut readings = ids().filter_map(|id| match word.strip_prefix(id)? {
        "" => parted(id),
        path => joined(id, path),
    });
    match (readings.next(), readings.next()) {
        (Some(only), None) => Ok(only),
        (Some((one, _)), Some((other, _))) => Err(format!(
            "{word:?} could move piece {:?} or piece {:?}; {HOW}",
            one.piece, other.piece
        )),
        _ if ids().any(|id| id == word) => Err(format!("no path follows piece {word:?}; {HOW}")),
        _ if ids().any(|id| word.starts_with(id)) => Err(unreadable()),
        _ => Err(format!("{word:?} starts with no piece's id; {HOW}")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::{Board, Metric, sketch};

    /// The moves in `text` in their plainest form, or the refusal, among pieces R, a and `id`.
    fn reading(text: &str, id: &str) -> String {
        let mut layout = sketch("Ra/b.", (1, 1), Metric::Step).into_layout();
        layout.pieces[2].id = id.into();
        let plain = |it: &Move| format!("{}:{}", it.piece, it.letters());
        match read(text, &Board::new(layout).unwrap()) {
            Ok(moves) => moves.iter().map(plain).collect::<Vec<_>>().join(" "),
            Err(error) => error.to_string(),
        }
    }

    #[test]
    fn every_form_gives_the_same_moves() {
        let json = r#" [{"piece": "a", "path": "R"}, {"piece": "b", "path": "DD", "ms": 4}]"#;
        for text in ["a:R b:DD", "a R, b DD", "aR bDD", "a r b dd", "a: R;\nbDD,", json] {
            assert_eq!(reading(text, "b"), "a:R b:DD", "{text}");
        }
        assert_eq!((reading(" ", "b"), reading("[]", "b")), (String::new(), String::new()));
    }

    #[test]
    fn an_id_may_look_like_a_direction() {
        assert_eq!(reading("RR R D DRD D L", "D"), "R:R R:D D:RD D:L");
    }

    #[test]
    fn a_move_that_reads_two_ways_needs_its_colon() {
        let refusal = reading("R:D aDR", "aD");
        assert!(refusal.starts_with(r#"move 2: "aDR" could move piece "a" or piece "aD""#));
        assert_eq!(reading("a:DR aD:R aR", "aD"), "a:DR aD:R a:R");
    }

    #[test]
    fn an_unreadable_move_is_named() {
        for (text, refusal) in [
            ("aR b:X", r#"move 2: cannot read "b:X""#),
            ("aR bX", r#"move 2: cannot read "bX""#),
            ("a:", r#"move 1: cannot read "a:""#),
            ("a, R", r#"move 1: no path follows piece "a""#),
            ("aR aL zD", r#"move 3: "zD" starts with no piece's id"#),
            (r#"[{"piece": "a"}]"#, r#"move 1: "path" is missing"#),
            ("[{", "the moves are not valid JSON"),
            ("{}", r#""moves" must be a list"#),
        ] {
            assert!(reading(text, "b").starts_with(refusal), "{}", reading(text, "b"));
        }
    }
}
