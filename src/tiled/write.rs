//! A level as a map: layers of tiles for its floor, and an object for each thing that stands on it.

use std::fmt::Write;

use rayon::prelude::*;
use slidegen_levels::notation::legend::{Class, Placed, level_keys, parts};
use slidegen_levels::words::printable;

use super::objects::bounds;
use super::tileset::Tileset;
use crate::board::Layout;
use crate::{Level, Place, Style};

/// The pixels along a side of a cell.
pub(super) const CELL: i32 = 64;
/// The cells around the board, in which its doors lie.
const MARGIN: i32 = 1;

/// The index of each level that is no board of pieces, and why it has no map.
pub(crate) fn unfit(levels: &[Level]) -> Vec<(usize, String)> {
    let others = levels.iter().enumerate().filter(|it| it.1.puzzle.board().is_none());
    let cause =
        |level: &Level| format!("its kind is {}, not blocks, doors or ice", level.puzzle.kind());
    others.map(|(index, level)| (index, cause(level))).collect()
}

/// The tileset's files, and a map for each of `levels` under these `names`.
pub(crate) fn files(levels: &[Level], names: Vec<String>, style: &Style) -> Vec<(String, Vec<u8>)> {
    let boards = Vec::from_iter(levels.iter().map(board));
    let tileset = Tileset::new(&boards, style);
    let mut files = tileset.files();
    let maps: Vec<_> = levels.par_iter().map(|it| map(it, &tileset, &files[0].0).into()).collect();
    files.extend(names.into_iter().zip(maps));
    files
}

fn board(level: &Level) -> &Layout {
    level.puzzle.board().expect("it is fit")
}

fn map(level: &Level, tileset: &Tileset, source: &str) -> String {
    let (board, mut layers) = (board(level), String::new());
    let [width, height] = [board.width, board.height].map(|it| i32::from(it) + 2 * MARGIN);
    let (objects, ground): (Vec<_>, Vec<_>) = parts(board).into_iter().partition(|it| it.is_object);
    // The floor, and then as many layers as there are marks on one cell.
    let empty = vec![0; (width * height) as usize];
    let mut grids = vec![empty.clone(); 2];
    for part in &ground {
        let at = ((part.spots[0].1 + MARGIN) * width + part.spots[0].0 + MARGIN) as usize;
        let first = usize::from(part.thing.class > Class::Blocker);
        let free = (first..).find(|&it| grids.get(it).is_none_or(|grid| grid[at] == 0));
        let free = free.unwrap_or(first);
        grids.resize(grids.len().max(free + 1), empty.clone());
        grids[free][at] = tileset.tile(board.kind, part).0;
    }
    for (id, grid) in (1..).zip(&grids) {
        let name = ["floor", "marks"].get(id - 1).unwrap_or(&"more marks");
        let row = |row: &[usize]| Vec::from_iter(row.iter().map(usize::to_string)).join(",");
        let rows = Vec::from_iter(grid.chunks(width as usize).map(row)).join(",\n");
        _ = writeln!(
            layers,
            " <layer id=\"{id}\" name=\"{name}\" width=\"{width}\" height=\"{height}\">\n  \
             <data encoding=\"csv\">\n{rows}\n</data>\n </layer>"
        );
    }
    let (group, next_layer, next_object) = (grids.len() + 1, grids.len() + 2, objects.len() + 1);
    let objects = (1..).zip(&objects).map(|(id, part)| object(id, part, board, tileset));
    format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<map version=\"1.10\" \
         orientation=\"orthogonal\" renderorder=\"right-down\" width=\"{width}\" height=\"{height}\" \
         tilewidth=\"{CELL}\" tileheight=\"{CELL}\" infinite=\"0\" nextlayerid=\"{next_layer}\" \
         nextobjectid=\"{next_object}\">\n{} <tileset firstgid=\"1\" source=\"{source}\"/>\n{layers} \
         <objectgroup draworder=\"index\" id=\"{group}\" name=\"things\">\n{} </objectgroup>\n</map>\n",
        properties(keys(level), 1),
        String::from_iter(objects),
    )
}

/// The properties of a `level`'s map. It always has a `name`, or it would take its file's.
fn keys(level: &Level) -> Vec<(&'static str, String)> {
    let mut keys = level_keys(level);
    keys.extend(level.name.is_none().then(|| ("name", String::new())));
    let extra = level.extras.at(&Place::Top).iter().find(|it| it.0 == "extra");
    keys.extend(extra.map(|it| ("extra", it.1.get().replace(['\r', '\t'], " "))));
    keys
}

fn object(id: usize, part: &Placed, board: &Layout, tileset: &Tileset) -> String {
    let ((gid, tile), ((left, top), (columns, rows))) =
        (tileset.tile(board.kind, part), bounds(&part.spots));
    // Tiled places a tile by its bottom-left corner.
    let [x, y, width, height] =
        [left + MARGIN, top + MARGIN + rows, columns, rows].map(|cells| cells * CELL);
    let own = part.thing.keys.iter().filter(|it| !tile.keys.contains_key(it.0));
    format!(
        "  <object id=\"{id}\" gid=\"{gid}\" x=\"{x}\" y=\"{y}\" width=\"{width}\" \
         height=\"{height}\">\n{}  </object>\n",
        properties(own, 3)
    )
}

/// The element for some `keys`, indented by so many `spaces`.
pub(super) fn properties(
    keys: impl IntoIterator<Item = (impl AsRef<str>, impl AsRef<str>)>,
    spaces: usize,
) -> String {
    let indent = " ".repeat(spaces);
    let line = |name: &str, value: &str| {
        let kind = match value {
            _ if ["id", "name", "chapter", "piece", "colour", "extra"].contains(&name) => "",
            "true" => " type=\"bool\"",
            _ if value.parse::<u16>().is_ok_and(|it| it.to_string() == value) => " type=\"int\"",
            _ => "",
        };
        format!("{indent} <property name=\"{name}\"{kind} value=\"{}\"/>\n", escaped(value))
    };
    let lines = String::from_iter(keys.into_iter().map(|it| line(it.0.as_ref(), it.1.as_ref())));
    if lines.is_empty() {
        lines
    } else {
        format!("{indent}<properties>\n{lines}{indent}</properties>\n")
    }
}

/// XML has no way at all to write most control characters.
fn escaped(text: &str) -> String {
    let mark = |mark: char| match mark {
        '&' | '<' | '>' | '"' | '\'' | '\n' | '\r' | '\t' => format!("&#{};", u32::from(mark)),
        '\u{fffe}' | '\u{ffff}' => '\u{fffd}'.into(),
        ..' ' => printable(&mark.to_string()).into(),
        _ => mark.into(),
    };
    text.chars().map(mark).collect()
}
