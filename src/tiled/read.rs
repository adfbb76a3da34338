//! What each tile and object of a map stands for.

use std::collections::{BTreeMap, HashSet};
use std::path::{Path, PathBuf};

use serde_json::Value;
use serde_json::value::{RawValue, to_raw_value};
use slidegen_levels::notation::legend::{Drawing, Placed, Spot, Thing, Undrawn, read_drawings};

use super::cells::{self, Gid, MAX_SIDE, Turn};
use super::linked::{self, Linked};
use super::model::{self, Layer, Map, Object, Property, Tile, Tileset};
use super::objects::{self, Frame};
use crate::{Legend, ReadError, ReadOptions, Reading};

/// The most cells in all the layers and objects of a map.
const MAX_CELLS: usize = 1_000_000;
/// A layer, a tile or an object with this class, or a layer with this name, is no part of the level.
const DECORATION: &str = "decoration";

/// Reads the maps of one folder.
pub(crate) struct Reader<'a> {
    legend: Option<&'a Legend>,
    folder: &'a Path,
    linked: Linked,
}

/// One map, while its layers are read.
struct Sheet<'a, 'b> {
    reader: &'b mut Reader<'a>,
    map: &'b Map,
    /// The cells that have each thing of the layers of tiles, by the mark that stands for it.
    tiles: BTreeMap<(String, Thing), Placed>,
    objects: Vec<Placed>,
    cells: usize,
}

/// A tile or an object, as far as that tells what it is.
struct Item<'a> {
    /// What it and its tile are called, the surest first. They may be a legend's words.
    classes: [&'a str; 2],
    /// What else a legend may know it by.
    marks: Vec<String>,
    /// A later one wins.
    properties: Vec<&'a Property>,
    turn: Turn,
}

impl<'a> Reader<'a> {
    /// For the map at `path` and those beside it. They may name files there, and in `allowed`.
    pub fn new(
        path: Option<&'a Path>,
        options: &'a ReadOptions,
        allowed: &'a [PathBuf],
    ) -> Result<Self, ReadError> {
        if options.ruby.is_some() || options.target.is_some() {
            let advice = "a map takes neither --ruby nor --target; say that in it, or in a legend";
            return Err(ReadError::Unreadable(advice.into()));
        }
        let folder = path.and_then(Path::parent);
        let linked = Linked::within(folder.into_iter().chain(allowed.iter().map(AsRef::as_ref)));
        let folder = folder.or(allowed.first().map(AsRef::as_ref)).unwrap_or(Path::new(""));
        let linked = linked.map_err(ReadError::Unreadable)?;
        Ok(Self { legend: options.legend.as_ref(), folder, linked })
    }

    /// The level of one map, which came from the file at `path` if any.
    pub fn one(mut self, bytes: &[u8], path: Option<&Path>) -> Result<Reading, ReadError> {
        let map = model::parse(bytes, "map").map_err(ReadError::Unreadable)?;
        let drawing = self.drawing(map, path).map_err(|cause| Undrawn { title: None, cause });
        read_drawings([drawing.map(|it| (None, it))], self.legend)
    }

    /// A level for each of some `maps`.
    pub fn all(mut self, maps: &[PathBuf]) -> Result<Reading, ReadError> {
        let legend = self.legend;
        let each = |path: &PathBuf| {
            let title = path.file_name().map(|it| it.to_string_lossy().into());
            let map = linked::read(path).and_then(|bytes| model::parse(&bytes, "map"));
            match map.and_then(|map| self.drawing(map, Some(path))) {
                Ok(drawing) => Ok((title, drawing)),
                Err(cause) => Err(Undrawn { title, cause }),
            }
        };
        read_drawings(maps.iter().map(each), legend)
    }

    fn drawing(&mut self, mut map: Map, path: Option<&Path>) -> Result<Drawing, String> {
        if let Some(other) = map.orientation.as_ref().filter(|it| *it != "orthogonal") {
            return Err(format!("the map is {other:?}, but a board is orthogonal"));
        } else if !(map.tilewidth >= 1.0 && map.tileheight >= 1.0) {
            return Err("the map's tiles have no size".into());
        }
        map.tilesets.sort_by_key(|it| it.firstgid);
        map.tilesets.iter_mut().for_each(|it| it.tiles.sort_by_key(|tile| tile.id));
        let mut drawing = with_properties(&map.properties, path)?;
        let (tiles, objects) = Default::default();
        let mut sheet = Sheet { reader: self, map: &map, tiles, objects, cells: 0 };
        map.layers.iter().try_for_each(|layer| sheet.add_layer(layer, [0.0; 2]))?;
        drawing.placed = sheet.tiles.into_values().chain(sheet.objects).collect();
        let size = if map.infinite { fit(&mut drawing) } else { (map.width, map.height) };
        if size.0.max(size.1) > MAX_SIDE {
            return Err(format!("the map is more than {MAX_SIDE} cells across"));
        }
        drawing.size = Some((size.0 as i32, size.1 as i32));
        if let Some(things) = self.legend.and_then(|it| it.things("0")) {
            fill(&mut drawing, things);
        }
        Ok(drawing)
    }

    /// The tile with this `number` among some `tilesets` in a `folder`, with its size, and where an
    /// object of it is anchored.
    fn tile(
        &mut self,
        number: u32,
        tilesets: &[Tileset],
        folder: &Path,
    ) -> Result<(Tile, [f64; 2]), String> {
        let own = tilesets[..tilesets.partition_point(|it| it.firstgid <= number)].last();
        let own = own.ok_or("it is in no tileset")?;
        let linked = own.source.as_ref().map(|it| self.linked.tileset(folder, it)).transpose()?;
        let set = linked.as_ref().map_or(own, |it| &it.0);
        let found = set.tiles.binary_search_by_key(&(number - own.firstgid), |it| it.id);
        let mut tile = found.map(|index| set.tiles[index].clone()).unwrap_or_default();
        tile.imagewidth.get_or_insert(set.tilewidth);
        tile.imageheight.get_or_insert(set.tileheight);
        Ok((tile, objects::alignment(&set.objectalignment)))
    }

    /// The mark that an `item` goes by, and the things that it stands for.
    fn meaning(&self, item: &Item) -> Result<(String, Vec<Thing>), String> {
        let listed = |mark: &str| Some((mark.into(), self.legend?.things(mark)?.to_vec()));
        let class = item.classes.into_iter().map(str::trim).find(|it| !it.is_empty());
        let by_words = class.map(|it| Thing::list(it).map(|things| (it.into(), things)));
        let by_legend = || item.marks.iter().filter(|it| !it.is_empty()).find_map(|it| listed(it));
        let (mark, mut things) = match (class.and_then(listed), by_words) {
            _ if class.is_some_and(is_decoration) => return Ok(Default::default()),
            (Some(found), _) | (None, Some(Ok(found))) => found,
            (None, Some(Err(cause))) => by_legend().ok_or(format!("its class: {cause}"))?,
            (None, None) => by_legend().ok_or(
                "it has no class; give it one such as blocker or decoration, or say what it is \
                 with --legend",
            )?,
        };
        // Properties describe what is uppermost, as the last words of a legend's line do.
        if let Some(last) = things.last_mut() {
            item.properties.iter().for_each(|it| last.set(&it.name, &it.text()));
        }
        things.iter_mut().for_each(|thing| thing.turn(|way| item.turn.direction(way)));
        Ok((mark, things))
    }
}

impl Sheet<'_, '_> {
    /// A hidden layer counts, since a game's rules are often drawn on one.
    fn add_layer(&mut self, layer: &Layer, [x, y]: [f64; 2]) -> Result<(), String> {
        if is_decoration(&layer.class) || is_decoration(&layer.name) {
            return Ok(());
        }
        let offset = [x + layer.offsetx, y + layer.offsety];
        let in_layer = |cause| format!("in the layer {:?}, {cause}", layer.name);
        self.add_tiles(layer, offset).map_err(in_layer)?;
        for object in &layer.objects {
            let blame = |cause| in_layer(format!("object {}: {cause}", object.id));
            self.add_object(object, layer, offset).map_err(blame)?;
        }
        layer.layers.iter().try_for_each(|it| self.add_layer(it, offset))
    }

    fn count(&mut self, cells: usize) -> Result<(), String> {
        self.cells = self.cells.saturating_add(cells);
        if self.cells > MAX_CELLS {
            Err(format!("the map passes {MAX_CELLS} cells"))
        } else {
            Ok(())
        }
    }

    fn add_tiles(&mut self, layer: &Layer, offset: [f64; 2]) -> Result<(), String> {
        let Map { tilewidth, tileheight, infinite, ref tilesets, .. } = *self.map;
        let [dx, dy] = [offset[0] / tilewidth, offset[1] / tileheight].map(|it| it.round() as i16);
        let mut spots: BTreeMap<Gid, Vec<Spot>> = BTreeMap::new();
        for chunk in layer.chunks.iter().chain((!infinite).then_some(&layer.whole)) {
            for ((x, y), gid) in cells::tiles(chunk, &layer.compression)? {
                spots.entry(gid).or_default().push((x + i32::from(dx), y + i32::from(dy)));
            }
            self.count(chunk.data.as_ref().map_or(0, |_| (chunk.width * chunk.height) as usize))?;
        }
        for (gid, spots) in spots {
            let (title, (x, y)) = (format!("the tile {}", gid.number()), spots[0]);
            let blame = |cause| format!("{title} in column {}, row {}: {cause}", x + 1, y + 1);
            let (tile, _) =
                self.reader.tile(gid.number(), tilesets, self.reader.folder).map_err(blame)?;
            let item = Item {
                classes: [&tile.class, ""],
                marks: vec![gid.number().to_string(), layer.name.clone()],
                properties: tile.properties.iter().collect(),
                turn: Turn { flips: gid, quarters: 0 },
            };
            let (mark, things) = self.reader.meaning(&item).map_err(blame)?;
            for thing in things {
                let key = (mark.clone(), thing.clone());
                let (mark, title) = (mark.clone(), title.clone());
                let new = Placed { thing, spots: Vec::new(), mark, title, is_object: false };
                self.tiles.entry(key).or_insert(new).spots.extend(&spots);
            }
        }
        Ok(())
    }

    fn add_object(&mut self, own: &Object, layer: &Layer, offset: [f64; 2]) -> Result<(), String> {
        let (folder, reader) = (self.reader.folder, &mut *self.reader);
        let template = own.template.as_ref().map(|it| reader.linked.template(folder, it));
        let template = template.transpose()?;
        let object = template.as_ref().map_or_else(|| own.clone(), |it| own.over(&it.0.object));
        // A template numbers the tiles of its own tileset.
        let lent = template.as_deref().and_then(|(template, folder)| {
            Some((Gid(template.object.gid?), template.tileset.as_slice(), folder.as_path()))
        });
        let drawn = object.gid.map(|gid| (Gid(gid), &self.map.tilesets[..], folder)).or(lent);
        let tile = drawn.map(|(gid, tilesets, folder)| reader.tile(gid.number(), tilesets, folder));
        let (tile, alignment) = tile.transpose()?.unwrap_or_default();
        let number = object.gid.map(|it| Gid(it).number().to_string());
        let item = Item {
            classes: [object.class.as_deref().unwrap_or_default(), &tile.class],
            marks: [object.name.clone(), number, Some(layer.name.clone())]
                .into_iter()
                .flatten()
                .collect(),
            properties: tile.properties.iter().chain(&object.properties).collect(),
            turn: Turn { flips: drawn.map_or(Gid(0), |it| it.0), quarters: 0 },
        };
        if object.text.is_some() || item.classes.into_iter().any(is_decoration) {
            return Ok(());
        }
        let turn =
            Turn { quarters: objects::quarters(object.rotation.unwrap_or(0.0))?, ..item.turn };
        let (mark, things) = reader.meaning(&Item { turn, ..item })?;
        if object.polygon.is_some() {
            return Err(
                "it is a polygon; use a rectangle with a property such as shape = xx/x.".into()
            );
        }
        let size = [object.width.or(tile.imagewidth), object.height.or(tile.imageheight)];
        let anchor = [object.x + offset[0], object.y + offset[1]];
        let frame = Frame { anchor, alignment, size: size.map(Option::unwrap_or_default), turn };
        let shape = things.last().and_then(|it| it.get("shape")).filter(|it| !it.trim().is_empty());
        let spots = frame.spots([self.map.tilewidth, self.map.tileheight], shape)?;
        self.count(spots.len() * things.len())?;
        self.objects.extend(things.into_iter().map(|thing| {
            let title = format!("the {} (object {})", thing.class, object.id);
            Placed { thing, spots: spots.clone(), mark: mark.clone(), title, is_object: true }
        }));
        Ok(())
    }
}

fn is_decoration(word: &str) -> bool {
    word.trim().eq_ignore_ascii_case(DECORATION)
}

/// An empty drawing with what a map's `properties` say. Those that are no keys of the text grid are
/// the game's own. A map with no `name` at all has that of its file.
fn with_properties(properties: &[Property], path: Option<&Path>) -> Result<Drawing, String> {
    let (mut drawing, mut own) = (Drawing::default(), serde_json::Map::new());
    for property @ Property { name, value } in properties {
        let text = property.text();
        if name == "extra" {
            let extra = (!text.trim().is_empty()).then(|| RawValue::from_string(text)).transpose();
            drawing.extra = extra.map_err(|it| format!("the property extra is not JSON: {it}"))?;
        } else if !Drawing::is_key(name)? {
            own.insert(name.clone(), value.clone());
        } else if !text.trim().is_empty() {
            drawing.keys.push((name.clone(), text));
        }
    }
    if !own.is_empty() {
        match drawing.extra.take().and_then(|it| serde_json::from_str(it.get()).ok()) {
            Some(Value::Object(keys)) => own.extend(keys),
            other => own.extend(other.map(|it| ("extra".into(), it))),
        }
        drawing.extra = to_raw_value(&own).ok();
    }
    let is_named = properties.iter().any(|it| it.name.eq_ignore_ascii_case("name"));
    let stem = path.and_then(Path::file_stem).filter(|_| !is_named);
    drawing.keys.extend(stem.map(|it| ("name".into(), it.to_string_lossy().into())));
    Ok(drawing)
}

/// Moves all that is on an infinite map to its corner, and gives the size of that.
fn fit(drawing: &mut Drawing) -> (u32, u32) {
    let spots = Vec::from_iter(drawing.placed.iter().flat_map(|it| it.spots.iter().copied()));
    let ((left, top), (width, height)) = objects::bounds(&spots);
    for spot in drawing.placed.iter_mut().flat_map(|it| &mut it.spots) {
        *spot = (spot.0 - left, spot.1 - top);
    }
    (width as u32, height as u32)
}

/// Puts `things` on each cell that has no tile.
fn fill(drawing: &mut Drawing, things: &[Thing]) {
    let tiles = drawing.placed.iter().filter(|it| !it.is_object);
    let taken = HashSet::<Spot>::from_iter(tiles.flat_map(|it| it.spots.iter().copied()));
    let (width, height) = drawing.size.unwrap_or_default();
    let all = (0..height).flat_map(|y| (0..width).map(move |x| (x, y)));
    let spots = Vec::from_iter(all.filter(|it| !taken.contains(it)));
    drawing.placed.extend(things.iter().map(|thing| Placed {
        thing: thing.clone(),
        spots: spots.clone(),
        mark: "0".into(),
        title: "the cell with no tile".into(),
        is_object: false,
    }));
}
