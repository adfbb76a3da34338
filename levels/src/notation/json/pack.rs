//! Reads the top of a file: a pack, or levels in its place.

use super::document::{self, Top};
use super::object::{Notes, Object};
use super::value::{Value, compact};
use super::{campaign, formats, level, strays};
use crate::notation::likeness::Likeness;
use crate::notation::tally::Tally;
use crate::notation::{ReadError, Reading};
use crate::{Pack, Place};

const KEYS: &[&str] = &["format", "name", "incomplete", "recipe", "levels", "extra"];

pub(in crate::notation) fn likeness(text: &str) -> Likeness {
    let has = |key| document::has_key(text, key);
    match document::likeness(text, has("format") || has("kind") || has("metric") && has("pieces")) {
        // Broken syntax is a fault in any program's JSON.
        Likeness::SyntaxOnly if document::read(text, |_| Ok(())).is_err() => Likeness::Certain,
        likeness => likeness,
    }
}

/// Reads a pack, or levels like those in one.
pub fn read(text: &str) -> Result<Reading, ReadError> {
    document::read(text, |tops| {
        let mut tally = Tally::default();
        let is_alone = tops.len() == 1;
        for top in tops {
            match top {
                Top::Object(object) if is_alone && !is_level(&object) => {
                    let pack = pack(&object, &mut tally)?;
                    let reading = tally.finish(pack)?;
                    if reading.pack.levels.iter().any(|level| level.solution.is_none()) {
                        strays::check(&reading.pack.extras, None).map_err(ReadError::Unreadable)?;
                    }
                    return Ok(reading);
                }
                Top::Object(object) => loose_level(object, &mut tally)?,
                Top::List(list) => document::each_level(list, &mut tally, loose_level)?,
            }
        }
        tally.finish(Pack::default())
    })
}

fn is_level(object: &Object) -> bool {
    let has = |key| object.get(key).is_some();
    !has("levels") && ["kind", "pieces", "width"].into_iter().any(has)
}

/// A level outside a pack may say which format it is in.
fn loose_level(mut object: Object, tally: &mut Tally) -> Result<(), ReadError> {
    let format = formats::stated(&object).map_err(ReadError::Unreadable)?;
    if object.get("levels").is_some() && object.get("kind").is_none() {
        let cause = "it holds a pack among other things; give each pack a file of its own";
        return Err(ReadError::Unreadable(cause.into()));
    }
    object.forget("format");
    level::read(object, format, tally);
    Ok(())
}

/// Gives the levels to `tally`, and returns the rest of the pack.
fn pack(object: &Object, tally: &mut Tally) -> Result<Pack, ReadError> {
    let format = formats::stated(object).map_err(ReadError::Unreadable)?;
    let mut notes = Notes::default();
    let mut head = || {
        notes.keep_extra(object);
        let mut unknown = object.check(KEYS)?;
        let chapters = campaign::chapters(&mut unknown, &mut notes);
        notes.keep(|| Place::Top, unknown);
        let levels = object.required("levels")?.items()?;
        object.required("format").map_err(|missing| format!(r#"{missing}; add "format": 1"#))?;
        let pack = Pack {
            name: object.optional("name", Value::text)?,
            incomplete: object.optional("incomplete", Value::flag)?.unwrap_or(false),
            recipe: object.get("recipe").map(|recipe| compact(recipe.raw)),
            chapters,
            ..Pack::default()
        };
        Ok((pack, levels))
    };
    let (pack, levels) = head().map_err(ReadError::Unreadable)?;
    notes.warnings.into_iter().for_each(|warning| tally.warn(warning, None));
    document::each_level(levels, tally, |object, tally| {
        level::read(object, format, tally);
        Ok(())
    })?;
    Ok(Pack { extras: notes.extras, ..pack })
}
