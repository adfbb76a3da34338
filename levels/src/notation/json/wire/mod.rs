//! Packs and levels as they are written, with their keys in order.

mod board;

use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};
use serde_json::value::RawValue;

use crate::{Kind, Place, Puzzle, Solution, layout, tiles};
pub(super) use board::value_of;

/// The game's own keys, which follow ours in an object.
type Kept<'a> = &'a [(String, Box<RawValue>)];

/// Shorthands for writing an object.
trait Keys: SerializeMap + Sized {
    fn optional(&mut self, key: &str, value: Option<impl Serialize>) -> Result<(), Self::Error> {
        value.map_or(Ok(()), |value| self.serialize_entry(key, &value))
    }

    fn kept(&mut self, kept: Kept) -> Result<(), Self::Error> {
        kept.iter().try_for_each(|(key, value)| self.serialize_entry(key, value))
    }

    fn end_with(mut self, kept: Kept) -> Result<Self::Ok, Self::Error> {
        self.kept(kept)?;
        self.end()
    }
}

impl<M: SerializeMap> Keys for M {}

/// A list whose items are made as they are written.
struct Lazy<F>(F);

impl<F: Fn() -> I, I: Iterator<Item: Serialize>> Serialize for Lazy<F> {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_seq(self.0())
    }
}

/// A pack, to be written.
pub struct Pack<'a>(&'a crate::Pack);

impl<'a> From<&'a crate::Pack> for Pack<'a> {
    fn from(pack: &'a crate::Pack) -> Self {
        Self(pack)
    }
}

impl Serialize for Pack<'_> {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let (pack, mut keys) = (self.0, to.serialize_map(None)?);
        let format = pack.levels.iter().map(|level| Level::from(level).format()).max().unwrap_or(1);
        keys.serialize_entry("format", &format)?;
        keys.optional("name", pack.name.as_ref())?;
        keys.optional("incomplete", pack.incomplete.then_some(true))?;
        keys.optional("recipe", pack.recipe.as_ref())?;
        keys.kept(pack.extras.at(&Place::Top))?;
        if !pack.chapters.is_empty() && pack.extras.lacks("chapters") {
            keys.serialize_entry("chapters", &Lazy(|| pack.chapters.iter().map(Chapter)))?;
        }
        let levels = || pack.levels.iter().map(|level| Level { level, around: format });
        keys.serialize_entry("levels", &Lazy(levels))?;
        keys.end()
    }
}

struct Chapter<'a>(&'a crate::Chapter);

impl Serialize for Chapter<'_> {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let mut keys = to.serialize_map(None)?;
        keys.serialize_entry("name", &self.0.name)?;
        keys.end_with(self.0.extras.at(&Place::Top))
    }
}

/// A level, to be written.
pub struct Level<'a> {
    level: &'a crate::Level,
    /// The format of its pack.
    around: u32,
}

impl<'a> From<&'a crate::Level> for Level<'a> {
    fn from(level: &'a crate::Level) -> Self {
        Self { level, around: 1 }
    }
}

impl Level<'_> {
    /// The names of its mechanics that format 1 lacks.
    fn later_mechanics(&self) -> impl Iterator<Item = &'static str> {
        let in_use = self.level.puzzle.board().into_iter().flat_map(|board| board.in_use());
        in_use.filter(|mechanic| mechanic.format > 1).map(|mechanic| mechanic.name)
    }

    fn format(&self) -> u32 {
        if self.later_mechanics().next().is_some() { 2 } else { 1 }
    }

    fn write_format<M: SerializeMap>(&self, keys: &mut M) -> Result<(), M::Error> {
        let extras = &self.level.extras;
        if self.format() > 1 {
            keys.serialize_entry("format", &self.format())?;
            keys.serialize_entry("mechanics", &Lazy(|| self.later_mechanics()))
        } else {
            // In the format of its pack, a key of the game's own could be a rule, or a slip for one.
            let has_to_say = self.around > 1 && extras.has_unknown_keys();
            keys.optional("format", (has_to_say && extras.lacks("format")).then_some(1))
        }
    }

    fn write_puzzle<M: SerializeMap>(&self, keys: &mut M) -> Result<(), M::Error> {
        let crate::Level { puzzle, solution, extras, .. } = self.level;
        if let Puzzle::Sudoku(givens) = puzzle {
            keys.serialize_entry("givens", &givens.to_string())?;
            let answer = solution.as_ref().and_then(Solution::sudoku);
            return keys.optional("answer", answer.map(ToString::to_string));
        }
        keys.serialize_entry("width", &puzzle.size().0)?;
        keys.serialize_entry("height", &puzzle.size().1)?;
        if let Some(board) = puzzle.tiles() {
            keys.serialize_entry("tiles", board.tiles())?;
            keys.optional("target", (!board.has_usual_target()).then(|| board.target()))?;
        }
        puzzle.board().map_or(Ok(()), |it| board::write(it, extras, keys))
    }
}

impl Serialize for Level<'_> {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let (level, mut keys) = (self.level, to.serialize_map(None)?);
        let (kind, extras) = (level.puzzle.kind(), &level.extras);
        keys.serialize_entry("kind", &kind)?;
        self.write_format(&mut keys)?;
        keys.serialize_entry("id", &level.id)?;
        keys.optional("name", level.name.as_ref())?;
        keys.optional("chapter", level.chapter.as_ref().filter(|_| extras.lacks("chapter")))?;
        keys.optional("date", level.date.filter(|_| extras.lacks("date")))?;
        self.write_puzzle(&mut keys)?;
        keys.optional("par", level.par.filter(|_| kind.has_par()))?;
        let length = level.length.filter(|_| kind.has_par() && extras.lacks("length"));
        keys.optional("length", length)?;
        keys.optional("at_least", length.and(level.at_least).filter(|_| extras.lacks("at_least")))?;
        keys.optional("detours", level.difficulty().filter(|_| kind == Kind::Doors))?;
        keys.optional("grade", level.grade)?;
        let stars = level.stars.filter(|_| kind.has_par());
        keys.optional("stars", stars.map(|stars| Stars(stars, extras.at(&Place::Stars))))?;
        let limits = level.limits.any().filter(|_| kind.has_par() && extras.lacks("limits"));
        keys.optional("limits", limits)?;
        let pinned = Some(&level.pinned).filter(|it| !it.is_empty() && extras.lacks("pinned"));
        keys.optional("pinned", pinned)?;
        match (&level.puzzle, &level.solution) {
            (Puzzle::Board(_), Some(Solution::Moves(moves))) => {
                let with_keys = |(index, it)| Move(it, extras.at(&Place::Move(index)));
                keys.serialize_entry(
                    "solution",
                    &Lazy(|| moves.iter().enumerate().map(with_keys)),
                )?;
            }
            (Puzzle::Tiles(_), Some(Solution::Tiles(moves))) => {
                keys.serialize_entry("moves", &tiles::letters(moves))?;
            }
            _ => {}
        }
        keys.optional("thumbnail", level.thumbnail.as_ref())?;
        keys.end_with(extras.at(&Place::Top))
    }
}

/// A level's stars, to be written.
pub struct Stars<'a>(crate::Stars, Kept<'a>);

impl From<crate::Stars> for Stars<'_> {
    fn from(stars: crate::Stars) -> Self {
        Self(stars, &[])
    }
}

impl Serialize for Stars<'_> {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let mut keys = to.serialize_map(None)?;
        keys.serialize_entry("three", &self.0.three)?;
        keys.serialize_entry("two", &self.0.two)?;
        keys.serialize_entry("one", &self.0.one)?;
        keys.end_with(self.1)
    }
}

/// A move, to be written.
pub struct Move<'a>(&'a layout::Move, Kept<'a>);

impl<'a> From<&'a layout::Move> for Move<'a> {
    fn from(from: &'a layout::Move) -> Self {
        Self(from, &[])
    }
}

impl Serialize for Move<'_> {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let mut keys = to.serialize_map(None)?;
        keys.optional("piece", Some(&self.0.piece).filter(|id| !id.is_empty()))?;
        keys.serialize_entry("path", &self.0.letters())?;
        keys.end_with(self.1)
    }
}
