//! INPUT: a pack's folder, a file, standard input, or a level in the argument itself.

use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use slidegen::{Legend, Notation, Pack, Selection, Source, Table};

use super::search::one_of;
use super::{console, progress};

#[derive(clap::Args)]
pub struct Input {
    /// A pack's folder, a file of levels, Tiled maps, - for standard input, or a one-line board
    pub input: PathBuf,
    /// The notation of INPUT [default: told from its content]
    #[arg(long, value_name = "NOTATION", ignore_case = true)]
    #[arg(value_parser = one_of::<Notation>(Notation::NAMES))]
    from: Option<Notation>,
    /// The red car of each Rush Hour board [default: told by its letter, row and place]
    #[arg(long = "ruby", value_name = "LETTER")]
    red_car: Option<String>,
    /// How numbered tiles must end: blank-last, blank-first, snail, or a board such as
    /// '1 2 3/8 0 4/7 6 5' [default: as INPUT says, or else blank-last]
    #[arg(long = "target", value_name = "TARGET")]
    tile_target: Option<String>,
    /// The same as --target blank-first
    #[arg(long, conflicts_with = "tile_target")]
    blank_first: bool,
    #[command(flatten)]
    own: OwnFiles,
}

/// The flags for reading a game's own files, which bear on every input of a command.
#[derive(clap::Args)]
pub struct OwnFiles {
    /// What the marks of a grid, or the tiles of a Tiled map, mean
    #[arg(long, value_name = "FILE")]
    legend: Option<PathBuf>,
    /// Let Tiled maps name tilesets and templates in this folder too, beside their own
    #[arg(long, value_name = "DIR", hide_short_help = true)]
    allow_files: Vec<PathBuf>,
}

impl OwnFiles {
    pub fn open(&self, path: &Path) -> Result<Source> {
        let mut source = open(path)?;
        source.allowed_folders.clone_from(&self.allow_files);
        if let Some(file) = self.legend.as_deref().map(Source::file).transpose()? {
            let legend = Legend::from_toml(&file.text()?);
            source.options.legend = Some(legend.context(file.name.clone())?);
        }
        Ok(source)
    }

    pub fn pack(&self, path: &Path) -> Result<Pack> {
        Ok(self.open(path)?.pack(&progress::control())?)
    }

    pub fn is_given(&self) -> bool {
        self.legend.is_some() || !self.allow_files.is_empty()
    }
}

impl Input {
    pub fn source(&self) -> Result<Source> {
        let mut source = self.own.open(&self.input)?;
        (source.options.notation, source.options.ruby) = (self.from, self.red_car.clone());
        source.options.target =
            self.tile_target.clone().or_else(|| self.blank_first.then(|| "blank-first".into()));
        Ok(source)
    }
}

/// The input that an argument or a flag names.
pub fn open(path: &Path) -> Result<Source> {
    if path != Path::new("-") {
        return Ok(Source::open(path)?);
    }
    let mut source = Source::stream("standard input", io::stdin())?;
    // A shell may have redirected it from a file.
    source.path = Some("/dev/stdin".into());
    Ok(source)
}

pub fn pack(path: &Path) -> Result<Pack> {
    Ok(open(path)?.pack(&progress::control())?)
}

/// The CSV file that a flag names.
pub fn table(path: &Path) -> Result<Table> {
    let source = if path == Path::new("-") { open(path)? } else { Source::file(path)? };
    Ok(Table::read(&source)?)
}

/// An input, or some of its levels.
#[derive(clap::Args)]
pub struct Levels {
    #[command(flatten)]
    pub input: Input,
    /// Only these levels: numbers (from 1), ids, names, dates and ranges, as in 5,12..14,40..
    #[arg(long, value_name = "LEVELS")]
    pub level: Option<String>,
    /// Only the levels of this chapter, which keep their numbers in the pack
    #[arg(long, value_name = "NAME")]
    pub chapter: Option<String>,
}

impl Levels {
    /// The levels, and the file that they came from.
    pub fn read(&self) -> Result<(Selection, Option<PathBuf>)> {
        let source = self.input.source()?;
        let mut selection = source.selection(&progress::control())?;
        if let Some(name) = &self.chapter {
            selection = selection.chapter(name)?;
        }
        if let Some(wanted) = &self.level {
            selection = selection.only(wanted)?;
        }
        if selection.levels().is_empty() {
            console::warn(format_args!("{} has no levels", source.name));
        }
        Ok((selection, source.path))
    }
}
