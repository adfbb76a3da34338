//! The JSON Schema of pack format 1.
//!
//! It takes what slidegen writes, less the keys that input may leave out. It is stricter than the
//! reader, which forgives letter case and nulls, because a game's own reader will not.

use schemars::generate::SchemaSettings;
use schemars::transform::RecursiveTransform;
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde_json::{Value, json};

use super::{Level, Pack};

/// A pack of puzzle levels, or a lone level in its place. Unknown keys are allowed everywhere.
#[derive(JsonSchema)]
#[schemars(untagged, title = "slidegen pack, format 1")]
#[expect(dead_code, reason = "only its schema is used")]
enum File<'a> {
    Pack(Pack<'a>),
    Level(Box<Level<'a>>),
}

/// The text of the JSON Schema for a pack or a lone level.
pub fn schema() -> String {
    // Formats such as "uint8" are not standard, and strict validators refuse them.
    let plain_numbers = RecursiveTransform(|schema: &mut Schema| _ = schema.remove("format"));
    let settings = SchemaSettings::draft2020_12().for_serialize().with_transform(plain_numbers);
    let schema = settings.into_generator().into_root_schema_for::<File>();
    serde_json::to_string_pretty(&schema).expect("a schema is plain data") + "\n"
}

/// Lets an object leave out `keys` that slidegen always writes.
pub(super) fn optional(keys: &'static [&str]) -> impl FnMut(&mut Schema) {
    move |object| {
        if let Some(Value::Array(required)) = object.get_mut("required") {
            required.retain(|key| !keys.iter().any(|it| key == it));
        }
    }
}

/// Describes `extra`, which is written with the unknown keys.
pub(super) fn with_extra(object: &mut Schema) {
    if let Some(keys) = object.get_mut("properties") {
        keys["extra"] = json!({"description": "The game's own data, of any type."});
    }
}

/// The rest of a recipe belongs to the generator, and grows with it.
pub(super) fn recipe(_: &mut SchemaGenerator) -> Schema {
    json_schema!({"type": "object", "properties": {"seed": {"type": "string"}}})
}
