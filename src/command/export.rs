//! `slidegen export`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::Result;
use slidegen::export::{self, Format, Jinja, Runtime};
use slidegen::{Destination, Source, count};

use super::console::{self, despite_closed_pipe};
use super::input::Levels;
use super::search::{Marking, one_of};
use super::{Status, progress};

const EXAMPLES: &str = "\
Formats:
  json          a pack: one file if PATH ends in .json, or else a folder with thumbnails
  files         a folder with one JSON file a level, numbered in playing order
  html          one web page that plays the levels, from disk or any static host
  text          the text grid that `show` prints
  rush          Rush Hour boards, one a line
  tiles         tile puzzles, one a line
  sudoku        Sudoku, one a line of 81 characters
  csv           a row of measures a level, for a spreadsheet
  ruby-robbery  the levels file of the game Ruby Robbery
  tiled         a folder with a map a level for the editor Tiled, and their tileset
  jinja         what the template of --jinja makes: one file, or one a level if it uses `level`

Every par is proven again, except for tiled, whose maps hold none. A level that is unsolvable or
meets a search limit is named, and written without par, grade, stars or solution; the exit code is
then 1 or 3. With --proof solvable, a level whose par is out of reach gets a length instead, and one
that has a length keeps it. A Sudoku gets its answer and grade only if it has just one answer. If
the format cannot hold a level, nothing is written.
The input is never written over. An earlier export is, unless someone has changed it; the file
.slidegen-written, beside PATH, is how slidegen knows.

Examples:
  slidegen export drawn.txt --to json --out my-pack
  slidegen export hard.txt --to json --out my-pack --proof solvable
  slidegen export my-pack --to files --out assets/levels
  slidegen export my-pack --to html --out game.html --runtime slidegen.wasm
  slidegen export my-pack --to csv --out measures.csv
  slidegen export my-pack --to ruby-robbery --skip-unfit --out levels.json
  slidegen export my-pack --to tiled --out maps
  slidegen export my-pack --jinja level.tres.jinja --out levels
  slidegen export my-pack --to text --level 3 --out -";

/// Solve and grade levels, and write them in another format
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Export {
    #[command(flatten)]
    levels: Levels,
    /// The format to write
    #[arg(long, value_name = "FORMAT", ignore_case = true)]
    #[arg(value_parser = one_of::<Format>(Format::NAMES))]
    #[arg(required_unless_present = "jinja")]
    to: Option<Format>,
    /// Write what this Jinja template makes of the levels
    #[arg(long, value_name = "FILE")]
    jinja: Option<PathBuf>,
    /// The file or folder to write, or - for standard output
    #[arg(long, value_name = "PATH")]
    out: PathBuf,
    /// Replace a different pack, or files that are not as slidegen wrote them
    #[arg(long)]
    force: bool,
    /// Leave out the levels that the format cannot hold, and write the rest
    #[arg(long)]
    skip_unfit: bool,
    /// Draw no thumbnails for a pack's folder
    #[arg(long)]
    no_thumbnails: bool,
    /// Embed this WebAssembly module in an html page, which then has true hints, Solve, arranging
    /// and new levels. It is slidegen.wasm of the npm package
    #[arg(long, value_name = "MODULE")]
    runtime: Option<PathBuf>,
    /// The art of an html page or of maps: gems, wood, cars, ink, or a skin's folder [default: the pack's own]
    #[arg(long, value_name = "NAME|DIR")]
    skin: Option<PathBuf>,
    #[command(flatten)]
    marking: Marking,
}

impl Export {
    pub fn run(self) -> Result<Status> {
        let format = self.to.unwrap_or(Format::Jinja);
        let ((selection, input), mut export) = (self.levels.read()?, export::Export::new(format));
        export.jinja =
            self.jinja.as_deref().map(|it| Jinja::read(&Source::file(it)?)).transpose()?;
        (export.skip_unfit, export.grading) = (self.skip_unfit, self.marking.start()?);
        export.pack_folder = input.as_deref().and_then(Path::parent).map(Path::to_owned);
        export.runtime = self.runtime.as_deref().map(Runtime::open).transpose()?;
        if matches!(format, Format::Html | Format::Tiled) || self.skin.is_some() {
            export.skin =
                super::look::page_skin(self.skin.as_deref(), selection.pack(), input.as_deref())?;
        }
        if self.out == Path::new("-") {
            let mut bytes = Vec::new();
            let exported = progress::shown(|control| export.write(selection, &mut bytes, control))?;
            let written = io::stdout().write_all(&bytes).and_then(|()| io::stdout().flush());
            return despite_closed_pipe(console::written(written)).map(|()| exported.status);
        }

        let (mut destination, out) = (Destination::new(&self.out), self.out.display());
        (destination.force, destination.thumbnails) = (self.force, !self.no_thumbnails);
        destination.inputs.extend(input.into_iter().chain(self.runtime).chain(self.jinja));
        let exported = progress::shown(|control| export.save(selection, &destination, control))?;
        console::note(match exported.levels {
            Some(levels) => format!("Wrote {} to {out}", count(levels, "level")),
            None => format!(
                "{out} is left as it was, since it has pars that this run did not prove. Add \
                 --force to replace it."
            ),
        });
        Ok(exported.status)
    }
}
