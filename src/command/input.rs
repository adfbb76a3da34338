//! INPUT: a pack's folder, a file, standard input, or a level in the argument itself.

use std::io::Read;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::{fs, io};

use anyhow::{Context, Error, Result, anyhow, bail};
use slidegen::{Level, Pack, ReadError, Reading};
use slidegen_levels::notation::is_inline_level;

use super::console::{self, count};
use super::folder::PACK_FILE;

/// An error lists this many invalid levels; `verify` lists them all.
const MAX_LISTED: usize = 10;

#[derive(clap::Args)]
pub struct Input {
    /// A pack's folder, a file of levels, - for standard input, or a one-line board
    input: PathBuf,
}

/// The bytes of an input, and what messages call it.
pub struct Source {
    pub name: String,
    bytes: Vec<u8>,
}

impl Input {
    /// The input that a flag names.
    pub fn at(path: &Path) -> Self {
        Self { input: path.to_owned() }
    }

    /// The input, if it is a pack's folder.
    pub fn folder(&self) -> Option<&Path> {
        (self.input != Path::new("-") && self.input.is_dir()).then_some(&self.input)
    }

    pub fn source(&self) -> Result<Source> {
        let path = &self.input;
        if path == Path::new("-") {
            let mut bytes = Vec::new();
            io::stdin().read_to_end(&mut bytes).context("cannot read standard input")?;
            return Ok(Source { name: "standard input".into(), bytes });
        }
        if let Some(folder) = self.folder() {
            let file = folder.join(PACK_FILE);
            if let Ok(false) = file.try_exists() {
                bail!("{} is not a pack's folder: it has no {PACK_FILE}", folder.display());
            }
            return Source::file(&file);
        }
        match path.to_str() {
            Some(text) if !path.exists() && is_inline_level(text) => {
                Ok(Source { name: "the argument".into(), bytes: text.into() })
            }
            _ => Source::file(path),
        }
    }
}

impl Source {
    pub fn file(path: &Path) -> Result<Self> {
        let name = path.display().to_string();
        let bytes = fs::read(path).with_context(|| format!("cannot read {name}"))?;
        Ok(Self { name, bytes })
    }

    /// The text, without any byte-order mark.
    pub fn text(&self) -> Result<&str> {
        let text = str::from_utf8(&self.bytes).ok().context("it is not UTF-8; save it as that")?;
        Ok(text.strip_prefix('\u{feff}').unwrap_or(text))
    }

    /// Reads the levels, and prints any warnings.
    pub fn read(self) -> Result<Pack, ReadError> {
        let reading = slidegen::read(&self.bytes);
        let warnings = match &reading {
            Ok(Reading { warnings, .. }) => &warnings[..],
            Err(ReadError::Invalid(levels)) => &levels.warnings,
            Err(_) => &[],
        };
        for warning in warnings {
            console::warn(format_args!("{}: {warning}", self.name));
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
    input: Input,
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
