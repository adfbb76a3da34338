//! Reads the keys that levels of every kind have.

use super::format::Format;
use super::object::{Notes, Object};
use super::value::Value;
use super::{blocks, campaign, doors, ice, outline, strays, sudoku, tiles};
use crate::notation::tally::Tally;
use crate::{Kind, Level, Place, Puzzle, Stars};

const KEYS: &[&str] = &["kind", "id", "name", "par", "grade", "stars", "thumbnail", "extra"];

fn format_of(kind: Kind) -> &'static Format {
    match kind {
        Kind::Blocks => &blocks::FORMAT,
        Kind::Tiles => &tiles::FORMAT,
        Kind::Sudoku => &sudoku::FORMAT,
        Kind::Doors => &doors::FORMAT,
        Kind::Ice => &ice::FORMAT,
    }
}

pub(super) fn read(object: &Object, tally: &mut Tally) {
    let mut notes = Notes::default();
    match level(object, &mut notes) {
        Ok(level) => tally.accept(Level { extras: notes.extras, ..level }, notes.warnings),
        Err(cause) => {
            let title = ["name", "id"].into_iter().find_map(|key| object.get(key)?.text().ok());
            tally.reject(title, cause);
        }
    }
}

fn level(object: &Object, notes: &mut Notes) -> Result<Level, String> {
    let Some(kind) = object.optional("kind", Value::word)? else {
        let _ = object.check(KEYS)?;
        let fits = |kind: &Kind| {
            format_of(*kind).distinctive_key.is_some_and(|key| object.get(key).is_some())
        };
        let likely = Kind::ALL.iter().copied().find(fits).unwrap_or(Kind::Blocks);
        return Err(format!(r#""kind" is missing; give it as in "kind": "{likely}""#));
    };
    notes.keep_extra(object);
    let format = format_of(kind);
    let mut unknown = object.check(&[KEYS, format.keys].concat())?;
    let has_length = format.keys.contains(&"length");
    let length = if has_length { object.optional("length", moves)? } else { None };
    let (mut puzzle, solution) = (format.read)(object, notes)?;
    if let Puzzle::Blocks(board) = &mut puzzle {
        outline::read(board, &mut unknown, notes);
    }
    let chapter = campaign::chapter(&mut unknown, notes);
    let date = campaign::date(&mut unknown, notes);
    notes.keep(|| Place::Top, unknown);
    let id = object.optional("id", Value::text)?;
    // Whatever a release stored has one or the other, and must open as it is.
    if solution.is_none() && id.as_ref().is_none_or(|id| *id != puzzle.id()) {
        strays::check(&notes.extras, &kind.a_level())?;
        puzzle.lacks_aim().map_or(Ok(()), Err)?;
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
        grade: object.optional("grade", Value::word)?,
        stars: (object.optional("stars", |value| stars(value, notes)))
            .map_err(|cause| format!("stars: {cause}"))?,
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
