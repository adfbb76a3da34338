//! The files that a map names, and the folders in which it may name them.

use std::collections::HashMap;
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use serde::de::DeserializeOwned;

use super::model::{self, Template, Tileset};
use crate::files::within;

/// A file that was read, and the folder from which it names others.
type Found<T> = Rc<(T, PathBuf)>;

/// The tilesets and templates of some maps, each of which is read once.
#[derive(Default)]
pub(super) struct Linked {
    /// The real paths of the folders that they may lie in.
    allowed: Vec<PathBuf>,
    tilesets: HashMap<PathBuf, Found<Tileset>>,
    templates: HashMap<PathBuf, Found<Template>>,
}

impl Linked {
    /// Reads only within these `folders`.
    pub fn within<'a>(folders: impl IntoIterator<Item = &'a Path>) -> Result<Self, String> {
        let real = |folder: &Path| {
            fs::canonicalize(Path::new(".").join(folder))
                .map_err(|error| format!("cannot open the folder {}: {error}", folder.display()))
        };
        Ok(Self {
            allowed: folders.into_iter().map(real).collect::<Result<_, _>>()?,
            ..Self::default()
        })
    }

    /// The tileset with this `name` from a `folder`. Its tiles are in order.
    pub fn tileset(&mut self, folder: &Path, name: &str) -> Result<Found<Tileset>, String> {
        let sort = |it: &mut Tileset| it.tiles.sort_by_key(|tile| tile.id);
        find(&mut self.tilesets, &self.allowed, (folder, name), "tileset", sort)
    }

    pub fn template(&mut self, folder: &Path, name: &str) -> Result<Found<Template>, String> {
        find(&mut self.templates, &self.allowed, (folder, name), "template", |_| {})
    }
}

fn find<T: DeserializeOwned>(
    known: &mut HashMap<PathBuf, Found<T>>,
    allowed: &[PathBuf],
    (folder, name): (&Path, &str),
    element: &str,
    prepare: fn(&mut T),
) -> Result<Found<T>, String> {
    let path = folder.join(name);
    if let Some(found) = known.get(&path) {
        return Ok(found.clone());
    }
    let read = read_within(&path, allowed).and_then(|bytes| model::parse(&bytes, element));
    let mut read = read.map_err(|cause| format!("its {element} {name:?}: {cause}"))?;
    prepare(&mut read);
    let found = Rc::new((read, path.parent().unwrap_or(folder).to_owned()));
    Ok(known.entry(path).or_insert(found).clone())
}

fn read_within(path: &Path, allowed: &[PathBuf]) -> Result<Vec<u8>, String> {
    let advice = "to let the map read it, name a folder that holds it with --allow-files";
    if allowed.is_empty() {
        return Err(format!("a map that comes from no file has no folder; {advice}"));
    }
    match within(path, allowed).map_err(cannot_read)? {
        Some(real) => read(&real),
        None => Err(format!("it lies outside the map's folder; {advice}")),
    }
}

/// The bytes of a plain file, or enough of them to show that it is too large.
pub(super) fn read(path: &Path) -> Result<Vec<u8>, String> {
    if !path.is_file() {
        return Err("it is not a file".into());
    }
    let (file, mut bytes) = (File::open(path).map_err(cannot_read)?, Vec::new());
    file.take(model::MAX_BYTES + 1).read_to_end(&mut bytes).map_err(cannot_read)?;
    Ok(bytes)
}

fn cannot_read(error: std::io::Error) -> String {
    format!("cannot read it: {error}")
}

/// The maps in a `folder`, by name, with `level2` before `level10`.
pub(crate) fn maps_in(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let name = |path: &Path| path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    // macOS leaves `._name` beside each file on some disks.
    let mut maps =
        Vec::from_iter(paths.filter(|it| model::has_map_ending(it) && !name(it).starts_with('.')));
    maps.sort_by_cached_key(|path| {
        let name = name(path);
        let runs = name.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
        let padded = |run: &[u8]| match run[0].is_ascii_digit() {
            true => format!("{:0>20}", String::from_utf8_lossy(run)),
            false => String::from_utf8_lossy(run).into(),
        };
        (String::from_iter(runs.map(padded)), path.clone())
    });
    maps
}
