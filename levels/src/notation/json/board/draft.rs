//! Reads a board that is still being arranged, so that it can be drawn.

use serde_json::value::RawValue;

use super::{Layout, MAX_SIDE, Metric, Notes, Object, Reader, Value};
use crate::mechanics::{self, LEVEL};
use crate::{Kind, Pack};

/// The layout of a `level` of blocks, doors or ice. All its parts lie where they may, but it need
/// not be a puzzle yet: it may lack a ruby, or anything else to aim at.
pub fn read_draft(level: &RawValue) -> Result<Layout, String> {
    let object = Object::parse(level)?;
    let kind = object.optional("kind", Value::word)?.filter(|it| Kind::BOARDS.contains(it));
    let kind = kind.ok_or(r#""kind" must be "blocks", "doors" or "ice""#)?;
    let side = |key| object.required(key)?.number(1, MAX_SIDE);
    let mut layout = Layout::new(kind, side("width")?, side("height")?, Metric::Slide);
    let keys = mechanics::of(kind).flat_map(|it| it.keys).filter(|key| key.owner == LEVEL);
    let reader = Reader { kind, format: Pack::FORMAT };
    reader.fill(&Vec::from_iter(keys), &object, &mut layout, 0, &mut Notes::default())?;

    mechanics::pieces::check(&layout)?;
    for mechanic in mechanics::of(kind).filter(|it| it.name != "ruby") {
        (mechanic.check)(&layout)?;
    }
    Ok(layout)
}
