//! What matters of a map, a tileset and an object's template, under the keys of their JSON.

use std::path::Path;

use serde::Deserialize;
use serde::de::{DeserializeOwned, IgnoredAny};
use serde_json::Value;
use slidegen_levels::notation::decode;

use super::xml;

/// The most bytes in one of Tiled's files.
pub(super) const MAX_BYTES: u64 = 16_000_000;

#[derive(Deserialize)]
pub(super) struct Map {
    pub orientation: Option<String>,
    pub width: u32,
    pub height: u32,
    pub tilewidth: f64,
    pub tileheight: f64,
    #[serde(default)]
    pub infinite: bool,
    #[serde(default)]
    pub layers: Vec<Layer>,
    #[serde(default)]
    pub tilesets: Vec<Tileset>,
    #[serde(default)]
    pub properties: Vec<Property>,
}

/// A layer of tiles or objects, or a group of layers.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Layer {
    pub name: String,
    pub class: String,
    pub offsetx: f64,
    pub offsety: f64,
    pub compression: String,
    /// All its tiles, unless the map is infinite.
    #[serde(flatten)]
    pub whole: Chunk,
    pub chunks: Vec<Chunk>,
    pub objects: Vec<Object>,
    pub layers: Vec<Layer>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Chunk {
    pub x: i16,
    pub y: i16,
    pub width: u32,
    pub height: u32,
    pub data: Option<Data>,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "a layer's data must be tile numbers or Base64")]
pub(super) enum Data {
    Numbers(Vec<u32>),
    Base64(String),
}

/// What it leaves out is its template's.
#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub(super) struct Object {
    pub id: u32,
    pub name: Option<String>,
    /// Tiled 1.9 calls it `class`.
    #[serde(rename = "type", alias = "class")]
    pub class: Option<String>,
    pub x: f64,
    pub y: f64,
    pub width: Option<f64>,
    pub height: Option<f64>,
    pub rotation: Option<f64>,
    pub gid: Option<u32>,
    pub template: Option<String>,
    #[serde(alias = "polyline")]
    pub polygon: Option<IgnoredAny>,
    pub text: Option<IgnoredAny>,
    pub properties: Vec<Property>,
}

#[derive(Deserialize)]
pub(super) struct Template {
    pub object: Object,
    pub tileset: Option<Tileset>,
}

/// A tileset, or only the `source` of one.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Tileset {
    pub firstgid: u32,
    pub source: Option<String>,
    pub tilewidth: f64,
    pub tileheight: f64,
    pub objectalignment: String,
    pub tiles: Vec<Tile>,
}

#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub(super) struct Tile {
    pub id: u32,
    #[serde(rename = "type", alias = "class")]
    pub class: String,
    pub imagewidth: Option<f64>,
    pub imageheight: Option<f64>,
    pub properties: Vec<Property>,
}

#[derive(Clone, Deserialize)]
pub(super) struct Property {
    pub name: String,
    #[serde(default)]
    pub value: Value,
}

impl Property {
    pub fn text(&self) -> String {
        self.value.as_str().map_or_else(|| self.value.to_string(), String::from)
    }
}

impl Object {
    /// The same object, with what it takes from its `template`. Its own properties come last.
    pub fn over(&self, template: &Self) -> Self {
        Self {
            name: self.name.clone().or(template.name.clone()),
            class: self.class.clone().filter(|it| !it.is_empty()).or(template.class.clone()),
            width: self.width.or(template.width),
            height: self.height.or(template.height),
            rotation: self.rotation.or(template.rotation),
            polygon: self.polygon.or(template.polygon),
            text: self.text.or(template.text),
            properties: [&template.properties[..], &self.properties].concat(),
            ..self.clone()
        }
    }
}

/// Reads one of Tiled's files, in either form. In XML it must be this `element`.
pub(super) fn parse<T: DeserializeOwned>(bytes: &[u8], element: &str) -> Result<T, String> {
    if bytes.len() as u64 > MAX_BYTES {
        return Err(format!("it is over {} MB", MAX_BYTES / 1_000_000));
    }
    let text = decode(bytes).map_err(|error| error.to_string())?;
    let read = match text.trim_start() {
        xml if xml.starts_with('<') => serde_json::from_value(xml::to_json(xml, element)?),
        _ => serde_json::from_str(&text),
    };
    read.map_err(|error| format!("it is not a {element} as Tiled saves it: {error}"))
}

pub(super) fn has_map_ending(path: &Path) -> bool {
    path.extension().is_some_and(|it| ["tmx", "tmj"].iter().any(|end| it.eq_ignore_ascii_case(end)))
}

/// Whether `bytes`, which came from the file at `path` if any, are meant to be a map.
pub(crate) fn is_map(bytes: &[u8], path: Option<&Path>) -> bool {
    #[derive(Deserialize)]
    struct Keys {
        layers: Option<IgnoredAny>,
        tilesets: Option<IgnoredAny>,
    }
    let has_keys = |text: &str| {
        serde_json::from_str(text).is_ok_and(|it: Keys| it.layers.and(it.tilesets).is_some())
    };
    let shows_it = |text: &str| match text.trim_start() {
        json if json.starts_with('{') => json.contains("\"tilesets\"") && has_keys(json),
        text => text.starts_with("<?xml") || text.starts_with("<map "),
    };
    path.is_some_and(has_map_ending)
        || bytes.len() as u64 <= MAX_BYTES && decode(bytes).is_ok_and(|it| shows_it(&it))
}
