//! Reads the keys that levels of every kind have.

use super::object::{Notes, Object};
use super::value::Value;
use super::{board, campaign, formats, length, strays, sudoku, tiles};
use crate::notation::tally::Tally;
use crate::{Kind, Level, Place, Stars};

const KEYS: &[&str] = &["kind", "id", "name", "par", "grade", "stars", "thumbnail", "extra"];

/// For each kind but blocks, a key that only it has, by which to suggest a `kind` that was left out.
const TELLING_KEYS: [(&str, Kind); 4] = [
    ("tiles", Kind::Tiles),
    ("givens", Kind::Sudoku),
    ("doors", Kind::Doors),
    ("motion", Kind::Ice),
];

/// Reads a level whose pack, or whose file, is in this `format`.
pub(super) fn read(mut object: Object, format: u32, tally: &mut Tally) {
    let mut notes = Notes::default();
    match formats::take_own(&mut object, format).and_then(|it| level(&object, it, &mut notes)) {
        Ok(level) => tally.accept(Level { extras: notes.extras, ..level }, notes.warnings),
        Err(cause) => {
            let title = ["name", "id"].into_iter().find_map(|key| object.get(key)?.text().ok());
            tally.reject(title, cause);
        }
    }
}

fn level(object: &Object, format: u32, notes: &mut Notes) -> Result<Level, String> {
    let Some(kind) = object.optional("kind", Value::word)? else {
        let _ = object.check(KEYS)?;
        let telling = TELLING_KEYS.into_iter().find(|(key, _)| object.get(key).is_some());
        let likely = telling.map_or(Kind::Blocks, |it| it.1);
        return Err(format!(r#""kind" is missing; give it as in "kind": "{likely}""#));
    };
    notes.kind = Some(kind);
    notes.keep_extra(object);
    let board = board::Reader { kind, format };
    let own = match kind {
        Kind::Tiles => tiles::KEYS.into(),
        Kind::Sudoku => sudoku::KEYS.into(),
        _ => board.names(),
    };
    let mut unknown = object.check(&[KEYS, &own].concat())?;
    let (puzzle, solution) = match kind {
        Kind::Tiles => tiles::read(object)?,
        Kind::Sudoku => sudoku::read(object)?,
        _ => board.read(object, &mut unknown, notes)?,
    };
    let (length, at_least) = length::read(object, kind, &mut unknown, notes)?;
    if let Some(board) = puzzle.board().filter(|_| kind == Kind::Doors) {
        board::check_detours(object, board, length, notes)?;
    }
    let chapter = campaign::chapter(&mut unknown, notes);
    let date = campaign::date(&mut unknown, notes);
    let limits = campaign::limits(kind, &mut unknown, notes);
    let pinned = campaign::pinned(&mut unknown, notes);
    notes.keep(|| Place::Top, unknown);
    let id = object.optional("id", Value::text)?;
    // Whatever a release stored has one or the other, and must open as it is.
    let is_stored = solution.is_some() || id.as_ref().is_some_and(|id| *id == puzzle.id());
    if !is_stored || format > 1 {
        strays::check(&notes.extras, Some(kind))?;
    }
    // Format 1 is older than most mechanics, so there a key such as `bomb` may well be the game's.
    if !is_stored && format > 1 {
        strays::check_names(&notes.extras, kind)?;
    }
    if let Some(cause) = puzzle.lacks_aim().filter(|_| !is_stored) {
        return Err(cause);
    }
    notes.warnings.extend(puzzle.lacks_aim());
    let id = id.unwrap_or_else(|| puzzle.id());
    if id.is_empty() {
        return Err("\"id\" is empty; leave it out to have one made".into());
    }
    Ok(Level {
        id,
        name: object.optional("name", Value::text)?,
        chapter,
        date,
        puzzle,
        par: object.optional("par", moves)?,
        length,
        at_least,
        grade: object.optional("grade", Value::word)?,
        stars: (object.optional("stars", |value| stars(value, notes)))
            .map_err(|cause| format!("stars: {cause}"))?,
        limits,
        pinned,
        solution,
        thumbnail: object.optional("thumbnail", Value::text)?,
        extras: Default::default(),
    })
}

fn stars(value: Value, notes: &mut Notes) -> Result<Stars, String> {
    let object = Object::parse(value.raw)?;
    notes.keep(|| Place::Stars, object.check(&["three", "two", "one"])?);
    let most = |key| moves(object.required(key)?);
    Ok(Stars { three: most("three")?, two: most("two")?, one: most("one")? })
}

fn moves(value: Value) -> Result<u32, String> {
    value.number(0, u32::MAX)
}
