//! The tiles that some maps are drawn with: a picture for each sort of part, in the pack's skin.
//!
//! Its files are named by their content. So a later export never changes what the tile numbers mean
//! in a map that someone has edited.

use std::collections::{BTreeMap, HashMap};
use std::fmt::Write;

use slidegen_levels::notation::legend::{Class, Placed, Spot, Thing, parts};
use slidegen_render::sprite;

use super::objects::{bounds, shape};
use super::write::{CELL, properties};
use crate::board::Layout;
use crate::{Kind, Legend, ReadOptions, Style, read_with};

/// What an object shares with its tile, since its picture shows that. The rest is its own.
const SHOWN: [&str; 3] = ["colour", "side", "axis"];

/// A board of each kind with one of each part, so that a designer can add what a pack lacks.
const SAMPLES: &str = "\
kind: blocks\nR.#*\n1g22\n3.44\n3.44\n
kind: doors\n-T--\n-ta>\n<l.-\n-b#-\n-pc-\n-B--\n
kind: ice\nR.#*~\nudwe$\n[]^_o\n@.@..\nG.O..";
const SAMPLE_MARKS: &str = r##"[marks]
"." = "empty"
"-" = "outside"
"#" = "blocker"
R = "ruby"
"*" = "goal"
g = "gate"
"1..4" = "block"
T = "door red top"
">" = "door blue right"
"<" = "door green left"
B = "door yellow bottom"
t = "piece red"
a = "piece blue"
l = "piece green"
b = "piece yellow"
p = "paint red"
c = "crate locked_until=1"
"~" = "rough"
u = "arrow up"
d = "arrow down"
w = "arrow left"
e = "arrow right"
"$" = "coin"
"[" = "wall left"
"]" = "wall right"
"^" = "wall top"
_ = "wall bottom"
o = "piece"
"@" = "portal"
G = "piece green"
O = "hole green"
"##;

/// What a tile stands for, its width and height in cells, and the checksum of its picture.
type Tile = (Thing, Spot, u32);

pub(super) struct Tileset {
    /// In the order of their numbers, each with its picture.
    tiles: Vec<(Tile, Vec<u8>)>,
    /// The index of the tile for each sort of part.
    indices: HashMap<(Kind, Thing, Spot), usize>,
}

impl Tileset {
    pub fn new(boards: &[&Layout], style: &Style) -> Self {
        let legend = Some(Legend::from_toml(SAMPLE_MARKS).expect("it is a legend"));
        let mut options = ReadOptions::default();
        options.legend = legend;
        let samples = read_with(SAMPLES.as_bytes(), &options).expect("they are levels").pack.levels;
        let samples = samples.iter().filter_map(|it| it.puzzle.board()).map(|it| &**it);
        let samples = samples.filter(|sample| boards.iter().any(|it| it.kind == sample.kind));
        let (mut pictures, mut sorts) = (BTreeMap::new(), HashMap::new());
        for board in samples.chain(boards.iter().copied()) {
            for part in parts(board) {
                sorts.entry(sort(board.kind, &part)).or_insert_with(|| {
                    let png = sprite(board, &part, style, CELL as u32).png();
                    let tile = (shared(&part), bounds(&part.spots).1, crc32fast::hash(&png));
                    pictures.insert(tile.clone(), png);
                    tile
                });
            }
        }
        let tiles = Vec::from_iter(pictures);
        let index = |(sort, tile)| (sort, tiles.partition_point(|it: &(Tile, _)| it.0 < tile));
        Self { indices: sorts.into_iter().map(index).collect(), tiles }
    }

    /// The number that the tile for a `part` has in a map, and what it says of that part.
    pub fn tile(&self, kind: Kind, part: &Placed) -> (usize, &Thing) {
        let index = self.indices[&sort(kind, part)];
        (index + 1, &self.tiles[index].0.0)
    }

    /// Its own file, and then the pictures, each with its path from the maps' folder.
    pub fn files(&self) -> Vec<(String, Vec<u8>)> {
        let largest = |of: fn(Spot) -> i32| self.tiles.iter().map(|it| of(it.0.1) * CELL).max();
        let [width, height] = [largest(|it| it.0), largest(|it| it.1)].map(|it| it.unwrap_or(CELL));
        let mut text = format!(
            "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<tileset version=\"1.10\" name=\"slidegen\" \
             tilewidth=\"{width}\" tileheight=\"{height}\" tilecount=\"{}\" columns=\"0\">\n \
             <grid orientation=\"orthogonal\" width=\"1\" height=\"1\"/>\n",
            self.tiles.len()
        );
        let mut pictures = BTreeMap::new();
        for (id, ((Thing { class, keys }, (columns, rows), checksum), png)) in
            self.tiles.iter().enumerate()
        {
            let (name, width, height) =
                (format!("{class}-{checksum:08x}.png"), columns * CELL, rows * CELL);
            _ = writeln!(
                text,
                " <tile id=\"{id}\" type=\"{class}\">\n{}  <image width=\"{width}\" \
                 height=\"{height}\" source=\"{name}\"/>\n </tile>",
                properties(keys, 2)
            );
            pictures.insert(format!("tiles/{name}"), png.clone());
        }
        text += "</tileset>\n";
        let name = format!("tiles/tiles-{:08x}.tsx", crc32fast::hash(text.as_bytes()));
        [(name, text.into_bytes())].into_iter().chain(pictures).collect()
    }
}

/// Parts of one sort look alike.
fn sort(kind: Kind, part: &Placed) -> (Kind, Thing, Spot) {
    let mut thing = part.thing.clone();
    thing.keys.retain(|key, _| key != "id" && key != "piece");
    thing.keys.extend(shape(&part.spots).map(|it| ("shape".into(), it)));
    (kind, thing, bounds(&part.spots).1)
}

/// What the tile of a `part` says. A cell of a layer has no properties of its own.
fn shared(part: &Placed) -> Thing {
    let mut thing = part.thing.clone();
    // A crate's picture has its lock on it.
    let is_all_shown = !part.is_object || thing.class == Class::Crate;
    thing.keys.retain(|key, _| is_all_shown || SHOWN.contains(&key.as_str()));
    thing.keys.extend(shape(&part.spots).map(|it| ("shape".into(), it)));
    thing
}
