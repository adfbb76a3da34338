//! `skin.toml`, which says what each of a skin's sprites is for.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use serde::Deserialize;
use serde_json::{Map, Value, json};
use slidegen_levels::board::{Axis, Cell, MAX_SIDE, Shape};
use slidegen_levels::words::closest;

use super::sprite::{Entry, Sprite, Sprites};
use super::words::Words;
use super::{Art, Role, Skin};
use crate::Theme;
use crate::photo::Photo;

/// A sprite may have the area of a square of this side, and all together sixteen times that.
const MAX_SQUARE: u32 = 1024;
const MAX_PIXELS: usize = 16 * (MAX_SQUARE * MAX_SQUARE) as usize;

const SETTINGS: [&str; 4] = ["cell", "pixel_art", "colours", "words"];

/// One entry, as it is written.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Written {
    file: Value,
    shape: Option<String>,
    axis: Option<Axis>,
    #[serde(default)]
    turn: bool,
    #[serde(default)]
    tint: bool,
    #[serde(default)]
    slice: u16,
}

struct Reader<F> {
    read: F,
    is_smooth: bool,
    photos: HashMap<String, Arc<Photo>>,
    files: BTreeMap<String, Vec<u8>>,
}

pub fn read(text: &str, read: impl FnMut(&str) -> Result<Vec<u8>, String>) -> Result<Skin, String> {
    let mut keys: Map<String, Value> = toml::from_str(text).map_err(|error| {
        let before = text.bytes().take(error.span().map_or(0, |span| span.start));
        format!("line {}: {}", 1 + before.filter(|&it| it == b'\n').count(), error.message())
    })?;
    let cell = keys.remove("cell").map_or(Some(64.0), |it| it.as_f64().filter(|&it| it >= 1.0));
    let cell = cell.ok_or("cell must be the pixels of one cell in the sprites, as in 64")? as f32;
    let is_pixel_art = keys.remove("pixel_art").map_or(Some(false), |it| it.as_bool());
    let is_smooth = !is_pixel_art.ok_or("pixel_art must be true or false")?;
    let colours = keys.remove("colours").map_or(Ok(String::new()), colours)?;
    let words = keys.remove("words").map(Words::read).transpose()?.unwrap_or_default();

    let (mut reader, mut entries) =
        (Reader { read, is_smooth, photos: HashMap::new(), files: BTreeMap::new() }, Vec::new());
    for (key, value) in keys {
        let role = key.parse().map_err(|_| unknown(&key))?;
        let list = match value {
            Value::Array(tables) if tables.iter().any(Value::is_object) => tables,
            one => vec![one],
        };
        for value in list {
            entries.push(reader.entry(role, value).map_err(|cause| format!("{key}: {cause}"))?);
        }
    }
    let sprites = Sprites { entries, cell, words, toml: text.into(), files: reader.files };
    Ok(Skin { art: Art::Sprites(Arc::new(sprites)), colours: colours.into() })
}

fn unknown(key: &str) -> String {
    let known = || Role::NAMES.iter().chain(&SETTINGS).copied();
    match closest(key, known()) {
        Some(meant) => format!("unknown key {key:?}; did you mean {meant:?}?"),
        None => format!("unknown key {key:?}; the keys are {}", Vec::from_iter(known()).join(", ")),
    }
}

/// The table `colours` as a theme file. Its strings and lists read the same in JSON and in TOML.
fn colours(table: Value) -> Result<String, String> {
    let table = table.as_object().ok_or("colours must be a table with the keys of a theme")?;
    let text = String::from_iter(table.iter().map(|(key, it)| format!("{} = {it}\n", json!(key))));
    match Theme::dark().under(&text) {
        Ok(_) => Ok(text),
        // Its line is not one of the user's.
        Err(error) => Err(format!("colours: {}", error.0.split_once(": ").unwrap_or_default().1)),
    }
}

impl<F: FnMut(&str) -> Result<Vec<u8>, String>> Reader<F> {
    fn entry(&mut self, role: Role, value: Value) -> Result<Entry, String> {
        let value = if value.is_object() { value } else { json!({ "file": value }) };
        let Written { file, shape, axis, turn, tint, slice } =
            Written::deserialize(value).map_err(|error| error.to_string().replace('`', "\""))?;
        let files = file.as_array().map_or(std::slice::from_ref(&file), |files| files);
        let names: Option<Vec<&str>> = files.iter().map(Value::as_str).collect();
        let names =
            names.filter(|it| !it.is_empty()).ok_or("give a file's name, or a list of them")?;
        let is_strip = matches!(role, Role::Frame | Role::Door);
        if (shape.is_some() || axis.is_some())
            && !matches!(role, Role::Ruby | Role::Piece | Role::Goal)
        {
            return Err("only a ruby, a piece or a goal has a shape or an axis".into());
        } else if is_strip && names.len() > 1 {
            return Err("it has no variants; give one file".into());
        } else if role == Role::Frame && slice == 0 {
            return Err("give the pixels of its border as slice".into());
        }
        let sprite = |name| self.sprite(name, slice.into()).map_err(|it| format!("{name:?}: {it}"));
        let variants = names.into_iter().map(sprite).collect::<Result<_, _>>()?;
        let shape = shape.as_deref().map(read_shape).transpose()?;
        Ok(Entry { role, variants, shape, axis, may_turn: turn, is_tinted: tint })
    }

    fn sprite(&mut self, name: &str, slice: usize) -> Result<Arc<Sprite>, String> {
        if !self.photos.contains_key(name) {
            let bytes = (self.read)(name)?;
            let photo = Photo::decode(&bytes, MAX_SQUARE).map_err(|error| error.0)?;
            self.files.insert(name.into(), bytes);
            self.photos.insert(name.into(), Arc::new(photo));
            if self.photos.values().map(|it| it.width() * it.height()).sum::<usize>() > MAX_PIXELS {
                return Err(format!(
                    "with it the sprites have over {MAX_PIXELS} pixels; scale them down"
                ));
            }
        }
        let photo = self.photos[name].clone();
        if 2 * slice >= photo.width().min(photo.height()) {
            return Err(format!("a slice of {slice} leaves no middle in {photo:?} pixels"));
        }
        Ok(Arc::new(Sprite { photo, slice, is_smooth: self.is_smooth, fitted: Default::default() }))
    }
}

fn read_shape(drawing: &str) -> Result<Shape, String> {
    let rows = || drawing.split('/').map(str::trim);
    let is_sound = rows().count() <= MAX_SIDE.into()
        && rows()
            .all(|row| row.len() <= MAX_SIDE.into() && row.chars().all(|it| "xX.".contains(it)));
    let cells = rows()
        .zip(0..)
        .flat_map(|(row, y)| row.match_indices(['x', 'X']).map(move |it| Cell::new(it.0 as u8, y)));
    let shape =
        is_sound.then(|| Shape::of(cells)).flatten().map(|it| it.0).filter(Shape::is_connected);
    shape.ok_or_else(|| format!("{drawing:?} is not a shape; draw joined cells, as in \"xx/x.\""))
}
