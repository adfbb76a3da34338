//! The call `page_art`, by which slidegen's own page has levels drawn. It is not for games.

use serde_json::Value;
use serde_json::value::RawValue;
use slidegen_levels::notation::json;
use slidegen_render::{PageArt, Subject};

use super::Request;
use crate::Skin;
use crate::error::{Context, Result, ensure};

/// The most `levels` in one request.
const MAX_LEVELS: usize = 64;

/// The art of some `levels`, in the `skin` that the request holds.
pub(super) fn page_art(mut request: Request) -> Result<String> {
    let skin = request.optional::<Value>("skin")?.map(|source| Skin::from_json(&source));
    art_in(&skin.transpose().context("`skin`")?.unwrap_or_default(), request)
}

/// The same in this `skin`. A level may be unfinished. One that cannot be drawn gets `null`, so
/// that it does not take the others with it.
pub(crate) fn art_in(skin: &Skin, mut request: Request) -> Result<String> {
    #[derive(serde::Deserialize)]
    struct Named {
        #[serde(default)]
        id: String,
    }
    let levels: Vec<&RawValue> = request.required("levels")?;
    request.finish()?;
    ensure!(levels.len() <= MAX_LEVELS, "send at most {MAX_LEVELS} levels at a time");
    let read = Vec::from_iter(levels.iter().map(|level| {
        let id = serde_json::from_str::<Named>(level.get()).ok()?.id;
        // Only a board can be unfinished. Tiles and Sudoku are read as whole levels.
        let whole = |_| json::read(level.get()).ok().and_then(|mut it| it.pack.levels.pop());
        Some((id, json::read_draft(level).map_err(whole)))
    }));
    let levels = read.iter().map(|read| match read.as_ref()? {
        (id, Ok(layout)) => Some((&**id, Subject::Draft(layout))),
        (id, Err(level)) => Some((&**id, Subject::Puzzle(&level.as_ref()?.puzzle))),
    });
    Ok(serde_json::to_string(&PageArt::new(skin, levels)).expect("it is plain data"))
}
