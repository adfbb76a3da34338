//! The bytes of an input, and what messages call it.

use std::borrow::Cow;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use slidegen_levels::notation::{self, MAX_BYTES, is_inline_level};
use slidegen_levels::words::count;

use super::PACK_FILE;
use crate::error::{Context, Result, ensure};
use crate::{Control, Error, Pack, ReadError, ReadOptions, Reading, Selection, tiled};

/// An error lists this many invalid levels; verifying lists them all.
const MAX_LISTED: usize = 10;

/// An input that has been read into memory, but not yet parsed.
///
/// ```
/// use slidegen::{Control, Source};
///
/// let pack = Source::open("Raa/b#./..*".as_ref())?.pack(&Control::default())?;
/// assert_eq!(pack.levels[0].puzzle.size(), (3, 3));
/// # Ok::<(), slidegen::Error>(())
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Source {
    /// What messages call it.
    pub name: String,
    /// The file that it came from, if any; of a folder of maps, the first.
    pub path: Option<PathBuf>,
    /// How to read levels from it.
    pub options: ReadOptions,
    /// The folders, beside its own, in which a Tiled map may name tilesets and templates.
    pub allowed_folders: Vec<PathBuf>,
    bytes: Vec<u8>,
    /// The files of a folder of Tiled maps, which are read one by one.
    maps: Vec<PathBuf>,
}

impl Source {
    /// A pack's folder, a folder of Tiled maps, a file or, where there is no such file, a board
    /// written on one line.
    pub fn open(path: &Path) -> Result<Self> {
        if path.is_dir() {
            let file = path.join(PACK_FILE);
            if file.try_exists().unwrap_or(true) {
                return Self::file(&file);
            }
            let (name, maps) = (path.display().to_string(), tiled::maps_in(path));
            ensure!(
                !maps.is_empty(),
                "{name} is not a pack's folder: it has no {PACK_FILE}. To read a file in it, name that file; \
                 to read several, pipe them to -"
            );
            return Ok(Self {
                path: maps.first().cloned(),
                maps,
                ..Self::stream(&name, &b""[..])?
            });
        }
        match path.to_str().filter(|text| !path.exists() && is_inline_level(text)) {
            Some(text) => Self::stream("the argument", text.as_bytes()),
            None => Self::file(path),
        }
    }

    /// A file.
    pub fn file(path: &Path) -> Result<Self> {
        let name = path.display().to_string();
        let file = File::open(path).context(format_args!("cannot read {name}"))?;
        let size = file.metadata().map_or(0, |it| it.len());
        Ok(Self { path: Some(path.to_owned()), ..Self::sized(name, file, size)? })
    }

    /// All that `from` gives, under this `name`.
    pub fn stream(name: &str, from: impl Read) -> Result<Self> {
        Self::sized(name.to_owned(), from, 0)
    }

    /// Reads `from`, which has at least `size` bytes, and stops as soon as it is known not to do.
    fn sized(name: String, mut from: impl Read, size: u64) -> Result<Self> {
        let mut bytes = Vec::new();
        for end in [1024, MAX_BYTES + 1] {
            let wanted = end - bytes.len() as u64;
            bytes.reserve_exact(size.min(wanted) as usize);
            let read = from.by_ref().take(wanted).read_to_end(&mut bytes);
            let read = read.context(format_args!("cannot read {name}"))?;
            notation::check_input(size.max(bytes.len() as u64), &bytes).context(&name)?;
            // A terminal would wait for a second end of input.
            if (read as u64) < wanted {
                break;
            }
        }
        let (options, allowed_folders, maps) = Default::default();
        Ok(Self { name, path: None, options, allowed_folders, bytes, maps })
    }

    pub(crate) fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// The text, however it was saved.
    pub fn text(&self) -> Result<Cow<'_, str>> {
        notation::decode(&self.bytes).context(&self.name)
    }

    /// The levels, or all that is wrong with them.
    pub fn read(&self) -> Result<Reading, ReadError> {
        // Standard input may be a file, but has no folder or name of its own.
        let path = self.path.as_deref().filter(|it| *it != Path::new("/dev/stdin"));
        let reader = || tiled::Reader::new(path, &self.options, &self.allowed_folders);
        if !self.maps.is_empty() {
            reader()?.all(&self.maps)
        } else if self.options.notation.is_none() && tiled::is_map(&self.bytes, path) {
            reader()?.one(&self.bytes, path)
        } else {
            notation::read_with(&self.bytes, &self.options)
        }
    }

    /// As [`Self::pack`], for a job that takes a selection.
    pub fn selection(&self, control: &Control) -> Result<Selection> {
        let mut all = Selection::from(self.pack(control)?);
        all.name.clone_from(&self.name);
        Ok(all)
    }

    /// The levels, with any warnings given to `control`.
    pub fn pack(&self, control: &Control) -> Result<Pack> {
        let (name, reading) = (&self.name, self.read());
        warnings(&reading).iter().for_each(|it| control.warn(format_args!("{name}: {it}")));
        let levels = match reading {
            Err(ReadError::Invalid(levels)) => levels,
            reading => return reading.map(|it| it.pack).context(name),
        };
        if let [only] = &levels.faults[..] {
            return Err(Error::new(format!("{name}, {only}")));
        }
        let mut text = format!("{name} has {}:", count(levels.faults.len(), "invalid level"));
        text.extend(levels.faults.iter().take(MAX_LISTED).map(|fault| format!("\n  {fault}")));
        if levels.faults.len() > MAX_LISTED {
            text += "\n  ... and `slidegen verify` lists the rest";
        }
        Err(Error::new(text))
    }
}

pub(crate) fn warnings(reading: &Result<Reading, ReadError>) -> &[String] {
    match reading {
        Ok(reading) => &reading.warnings,
        Err(ReadError::Invalid(levels)) => &levels.warnings,
        Err(_) => &[],
    }
}
