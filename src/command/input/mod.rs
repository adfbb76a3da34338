//! INPUT: a pack's folder, a file, standard input, or a level in the argument itself.

mod flags;

use std::borrow::Cow;
use std::io::Read;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::{fs, io};

use anyhow::{Context, Error, Result, anyhow, bail};
use slidegen::{Level, Pack, ReadError, ReadOptions, Reading};
use slidegen_levels::notation::{self, MAX_BYTES, is_inline_level};

use super::console::{self, count};
use super::folder::PACK_FILE;
use flags::ReadFlags;

/// An error lists this many invalid levels; `verify` lists them all.
const MAX_LISTED: usize = 10;

#[derive(clap::Args)]
pub struct Input {
    /// A pack's folder, a file of levels, - for standard input, or a one-line board
    input: PathBuf,
    #[command(flatten)]
    flags: ReadFlags,
}

/// The bytes of an input, and what messages call it.
pub struct Source {
    pub name: String,
    bytes: Vec<u8>,
    options: ReadOptions,
}

impl Input {
    /// The input that a flag names.
    pub fn at(path: &Path) -> Self {
        Self { input: path.to_owned(), flags: ReadFlags::default() }
    }

    /// The input, if it is a pack's folder.
    pub fn folder(&self) -> Option<&Path> {
        (self.input != Path::new("-") && self.input.is_dir()).then_some(&self.input)
    }

    /// Whether writing `path` would replace the input, by whatever links either is reached.
    pub fn is_at(&self, path: &Path) -> bool {
        let file = match self.folder() {
            Some(folder) => folder.join(PACK_FILE),
            // A shell may have redirected it from a file.
            None if self.input == Path::new("-") => "/dev/stdin".into(),
            None => self.input.clone(),
        };
        file.is_file()
            && fs::canonicalize(file).is_ok_and(|it| fs::canonicalize(path).ok() == Some(it))
    }

    pub fn source(&self) -> Result<Source> {
        Ok(Source { options: self.flags.options(), ..self.find()? })
    }

    fn find(&self) -> Result<Source> {
        let path = &self.input;
        if path == Path::new("-") {
            return Source::stream("standard input".into(), io::stdin(), 0);
        }
        if let Some(folder) = self.folder() {
            let file = folder.join(PACK_FILE);
            if let Ok(false) = file.try_exists() {
                bail!(
                    "{} is not a pack's folder: it has no {PACK_FILE}. To read a file in it, name that file",
                    folder.display()
                );
            }
            return Source::file(&file);
        }
        match path.to_str() {
            Some(text) if !path.exists() && is_inline_level(text) => {
                Ok(Source::new("the argument".into(), text.into()))
            }
            _ => Source::file(path),
        }
    }
}

impl Source {
    fn new(name: String, bytes: Vec<u8>) -> Self {
        Self { name, bytes, options: ReadOptions::default() }
    }

    pub fn file(path: &Path) -> Result<Self> {
        let name = path.display().to_string();
        let file = fs::File::open(path).with_context(|| format!("cannot read {name}"))?;
        let size = file.metadata().map_or(0, |it| it.len());
        Self::stream(name, file, size)
    }

    /// Reads `from`, which has at least `size` bytes, and stops as soon as it is known not to do.
    fn stream(name: String, mut from: impl Read, size: u64) -> Result<Self> {
        let mut bytes = Vec::new();
        for end in [1024, MAX_BYTES + 1] {
            let wanted = end - bytes.len() as u64;
            bytes.reserve_exact(size.min(wanted) as usize);
            let read = from.by_ref().take(wanted).read_to_end(&mut bytes);
            let read = read.with_context(|| format!("cannot read {name}"))?;
            notation::check_input(size.max(bytes.len() as u64), &bytes)
                .map_err(|error| explain(&name, error))?;
            // A terminal would wait for a second end of input.
            if (read as u64) < wanted {
                break;
            }
        }
        Ok(Self::new(name, bytes))
    }

    /// The text, however it was saved.
    pub fn text(&self) -> Result<Cow<'_, str>> {
        Ok(notation::decode(&self.bytes)?)
    }

    /// Reads the levels, and prints any warnings.
    pub fn read(self) -> Result<Pack, ReadError> {
        self.read_with(|warning| console::warn(format_args!("{}: {warning}", self.name)))
    }

    /// Reads the levels, and gives any warnings to `warn`.
    pub fn read_with(&self, mut warn: impl FnMut(&str)) -> Result<Pack, ReadError> {
        let reading = slidegen::read_with(&self.bytes, &self.options);
        let warnings = match &reading {
            Ok(Reading { warnings, .. }) => &warnings[..],
            Err(ReadError::Invalid(levels)) => &levels.warnings,
            Err(_) => &[],
        };
        for warning in warnings {
            warn(warning);
        }
        reading.map(|reading| reading.pack)
    }

    /// Like [`Self::read`], with an error that is ready to print.
    pub fn pack(self) -> Result<Pack> {
        let name = self.name.clone();
        self.read().map_err(|error| explain(&name, error))
    }
}

/// Why the source called `name` could not be read, with a line for each invalid level.
pub fn explain(name: &str, error: ReadError) -> Error {
    let ReadError::Invalid(levels) = error else { return anyhow!("{name}: {error}") };
    if let [only] = &levels.faults[..] {
        return anyhow!("{name}, {only}");
    }
    let mut text = format!("{name} has {}:", count(levels.faults.len(), "invalid level"));
    text.extend(levels.faults.iter().take(MAX_LISTED).map(|fault| format!("\n  {fault}")));
    if levels.faults.len() > MAX_LISTED {
        text += "\n  ... and `slidegen verify` lists the rest";
    }
    anyhow!(text)
}

/// An input, or one level of it.
#[derive(clap::Args)]
pub struct Selection {
    #[command(flatten)]
    pub input: Input,
    /// Only the level with this number (from 1), id or name
    #[arg(long)]
    level: Option<String>,
}

/// Levels that follow one another in an input.
pub struct Selected {
    pub levels: Vec<Level>,
    /// The number that the first of them has there.
    pub first: usize,
}

impl Selection {
    pub fn read(&self) -> Result<Selected> {
        let (mut pack, places) = self.read_in_pack()?;
        Ok(Selected { first: places.start + 1, levels: pack.levels.drain(places).collect() })
    }

    /// The whole input, and the indices of the selected levels in it.
    pub fn read_in_pack(&self) -> Result<(Pack, Range<usize>)> {
        let source = self.input.source()?;
        let name = source.name.clone();
        let pack = source.pack()?;
        let levels = &pack.levels;
        let Some(wanted) = &self.level else {
            if levels.is_empty() {
                console::warn(format_args!("{name} has no levels"));
            }
            let all = 0..levels.len();
            return Ok((pack, all));
        };
        let called = |level: &Level| level.id == *wanted || level.name.as_ref() == Some(wanted);
        let index = (0..levels.len())
            .find(|index| (index + 1).to_string() == *wanted)
            .or_else(|| levels.iter().position(called))
            .with_context(|| {
                let held = count(levels.len(), "level");
                format!("{name} has {held}, and none with the number, id or name {wanted:?}")
            })?;
        Ok((pack, index..index + 1))
    }
}
