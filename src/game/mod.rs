//! One game in progress, of any kind.

mod hint;
mod state;

pub use hint::Hint;
pub(crate) use hint::Setback;

use crate::board::{Board, Metric, Move};
use crate::error::{Error, Result};
use crate::kinds::{Play, Rules};
use crate::{Action, IllegalMove, Kind, Level, Puzzle, kinds};

/// A level, and the moves that a player has made in it.
///
/// Moves are counted as the level's metric does, however they are given. So in `slide` and `drag`,
/// going on with the last piece lengthens its move, and a player who moves a cell at a time can
/// still reach par. A piece that is dragged back to where it began has made no move. Joined pieces
/// count as one, whichever of them is held. A step into a door ends its move, even if it only takes
/// off a layer.
///
/// ```
/// use slidegen::{Control, Game, Options};
///
/// let level = slidegen::read(b"..B...AAB...CC......................")?.pack.levels.remove(0);
/// let mut game = Game::new(level);
/// game.play(&game.read_moves("B:D")?)?;
///
/// // The slide stopped a cell short, and finishing it costs nothing.
/// let hint = game.hint(&Options::default(), &Control::default()).solved().unwrap();
/// assert_eq!((hint.moves[0].to_string(), hint.to_go), ("B:D".into(), 1));
/// game.play(&hint.moves)?;
/// assert_eq!((game.is_won(), game.count()), (true, 2));
///
/// game.undo();
/// assert_eq!((game.is_won(), game.count()), (false, 1));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Game {
    level: Level,
    rules: Rules,
    /// The position from which the history starts: the level's, unless the game was resumed or a
    /// booster was used.
    first: Puzzle,
    /// How many moves came before that.
    earlier: u32,
    /// Each move as the metric counts it, with the position after it. Undoing needs no way back.
    history: Vec<(Action, Puzzle)>,
    counts_gestures: bool,
    /// So many moves of the history can no longer be lengthened.
    finished: usize,
}

impl Game {
    /// A game with no move made.
    pub fn new(level: Level) -> Self {
        Self::by(|puzzle| kinds::of(puzzle), level)
    }

    /// As [`Self::new`], with `rules` that know the level's kind.
    pub(crate) fn by(rules: Rules, level: Level) -> Self {
        let (first, history) = (level.puzzle.clone(), Vec::new());
        Self { level, rules, first, earlier: 0, history, counts_gestures: false, finished: 0 }
    }

    /// Those of the position.
    pub(crate) fn rules(&self) -> &dyn Play {
        (self.rules)(self.position())
    }

    /// The same game, in which an action never lengthens the one before it. To let go of a piece and
    /// take it up again then costs a move.
    #[must_use]
    pub fn counting_gestures(self) -> Self {
        Self { counts_gestures: true, finished: self.history.len(), ..self }
    }

    /// A game in which the moves in `text` have been made.
    pub(crate) fn after(level: Level, text: &str) -> Result<Self> {
        let mut game = Self::new(level);
        game.play(&game.read_moves(text)?).map_err(Error::new)?;
        Ok(game)
    }

    /// The level being played.
    pub fn level(&self) -> &Level {
        &self.level
    }

    /// The puzzle as it now stands.
    pub fn position(&self) -> &Puzzle {
        self.history.last().map_or(&self.first, |(_, position)| position)
    }

    /// The moves that can be undone, as the metric counts them.
    pub fn moves(&self) -> impl ExactSizeIterator<Item = &Action> {
        self.history.iter().map(|(action, _)| action)
    }

    /// How many moves have been made.
    pub fn count(&self) -> u32 {
        self.earlier + self.history.len() as u32
    }

    /// The stars that a win with that count would earn, if the level gives any.
    pub fn stars(&self) -> Option<u8> {
        let earned = |most| u8::from(self.count() <= most);
        self.level.stars.map(|it| earned(it.three) + earned(it.two) + earned(it.one))
    }

    /// Whether the puzzle is solved.
    pub fn is_won(&self) -> bool {
        self.rules().is_solved()
    }

    /// All that can be done in one move. A drag is listed once for each place where it can end.
    pub fn legal_moves(&self) -> Vec<Action> {
        self.rules().legal_moves(&self.level.puzzle)
    }

    /// Reads moves to be made from here: `a:R b:DD` or the JSON of a solution for blocks, doors and
    /// ice, `ULD` for tilts, `ULD` or `6 5 4` for tiles, and `r1c3=4 r2c2=7` for Sudoku.
    pub fn read_moves(&self, text: &str) -> Result<Vec<Action>> {
        self.rules().read_moves(&self.level.puzzle, text)
    }

    /// Makes all of `actions` or, if one is illegal, none.
    pub fn play(&mut self, actions: &[Action]) -> Result<(), IllegalMove> {
        (1..).zip(actions).try_fold(self.position().clone(), |position, (number, action)| {
            kinds::play(&self.level.puzzle, &position, action)
                .map_err(|why| IllegalMove::new(number, why))
        })?;
        for action in actions {
            for part in self.parts(action) {
                let position = kinds::play(&self.level.puzzle, self.position(), &part);
                self.record(part, position.expect("the whole was legal"));
            }
            if self.counts_gestures {
                self.finished = self.history.len();
            }
        }
        Ok(())
    }

    /// Takes back the last move, and gives it.
    pub fn undo(&mut self) -> Option<Action> {
        let (action, _) = self.history.pop()?;
        self.finished = self.finished.min(self.history.len());
        Some(action)
    }

    /// A booster that takes a `piece` off the board, which counts as an exit but brings no bomb
    /// nearer. A booster costs no move, and neither it nor the moves before it can be undone.
    pub fn remove(&mut self, piece: &str) -> Result<()> {
        self.boost(|board| board.without(piece))
    }

    /// A booster that frees a `piece` of its lock, its cycle and its need for keys.
    pub fn unlock(&mut self, piece: &str) -> Result<()> {
        self.boost(|board| board.unlocking(piece))
    }

    fn boost(&mut self, change: impl FnOnce(&Board) -> Result<Board, String>) -> Result<()> {
        let board =
            self.position().board().ok_or("only blocks, doors and ice take boosters".into());
        self.first = Puzzle::Board(board.and_then(change).map_err(Error::new)?);
        (self.earlier, self.finished) = (self.count(), 0);
        self.history.clear();
        Ok(())
    }

    /// The single steps of `action`, for the metric to join again. A slide on ice has no parts.
    fn parts(&self, action: &Action) -> Vec<Action> {
        match action {
            Action::Slide(Move { piece, path }) if self.level.puzzle.kind() != Kind::Ice => {
                let step = |&way| Action::Slide(Move { piece: piece.clone(), path: vec![way] });
                path.iter().map(step).collect()
            }
            _ => vec![action.clone()],
        }
    }

    /// Whether `action` would only lengthen the last move.
    fn goes_on(&self, action: &Action) -> bool {
        let (Some((Action::Slide(last), _)), Action::Slide(next)) = (self.history.last(), action)
        else {
            return false;
        };
        let metric = self.level.puzzle.metric().unwrap_or(Metric::Step);
        let (Some(before), Some(board)) =
            (self.before_last_move().board(), self.position().board())
        else {
            return false;
        };
        let group = |id: &str| board.pieces.iter().find(|it| it.id == id)?.joined.as_ref();
        self.history.len() > self.finished
            && (last.piece == next.piece
                || group(&last.piece).is_some_and(|it| Some(it) == group(&next.piece)))
            && before.door_moves() == board.door_moves()
            && metric.is_one_move(&[&last.path[..], &next.path].concat())
    }

    fn before_last_move(&self) -> &Puzzle {
        self.history.iter().rev().nth(1).map_or(&self.first, |it| &it.1)
    }

    fn record(&mut self, mut action: Action, position: Puzzle) {
        if self.goes_on(&action)
            && let (Some(Action::Slide(last)), Action::Slide(next)) = (self.undo(), &mut action)
        {
            next.path.splice(..0, last.path);
        }
        // On ice, a slide that comes round to its start is a move all the same.
        if position != *self.position() || position.kind() == Kind::Ice {
            self.history.push((action, position));
        }
    }
}
