//! Proving levels, and writing them in another format.
//!
//! Every format takes the same steps, so that nothing is refused after a long search: check that
//! the levels fit it, check the destination, prove the pars, and only then write.

mod csv;
mod files;
mod format;
mod pack_folder;

use std::collections::HashSet;
use std::io::Write;
use std::path::Path;

pub use format::Format;
use slidegen_levels::words::count;

use crate::error::{Context, Result, ensure};
use crate::notify::Notify;
pub use crate::page::Runtime;
use crate::prove::{Proven, prove_checked};
use crate::{Control, Destination, Grading, Level, Pack, Selection, Skin, Status};

/// A refusal lists this many levels.
const MAX_LISTED: usize = 20;

/// A format, and how to prove the levels for it.
///
/// ```
/// use slidegen::Control;
/// use slidegen::export::{Export, Format};
///
/// let (pack, mut lines) = (slidegen::read(b"..B...AAB...CC......................")?.pack, vec![]);
/// Export::new(Format::Rush).write(pack.into(), &mut lines, &Control::default())?;
/// assert!(String::from_utf8(lines)?.contains("ooBoooAABoooCCoo"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Export {
    /// The format to write.
    pub format: Format,
    /// Whether to leave out the levels that it cannot hold. If not, one such level is an error.
    pub skip_unfit: bool,
    /// How to prove and grade the levels.
    pub grading: Grading,
    /// The module to embed in [`Format::Html`], for hints, arranging and new levels with no server.
    pub runtime: Option<Runtime>,
    /// The art of [`Format::Html`].
    pub skin: Option<Skin>,
}

/// What came of an [`Export`].
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Exported {
    /// How many levels were written; `None` if the destination was left as it was, since it has
    /// pars that this export could not prove.
    pub levels: Option<usize>,
    /// How the levels fared.
    pub status: Status,
}

impl Export {
    /// An export in `format`, with the usual grading.
    pub fn new(format: Format) -> Self {
        Self { format, skip_unfit: false, grading: Grading::default(), runtime: None, skin: None }
    }

    /// Writes a format that is one file to a stream.
    pub fn write(
        &self,
        selection: Selection,
        to: &mut dyn Write,
        control: &Control,
    ) -> Result<Exported> {
        ensure!(
            self.format != Format::Files,
            "`to files` writes a folder, so `out` cannot be -; for one stream, use `to json`"
        );
        let (bytes, exported) = self.content(self.fitting(selection, control)?, None, control)?;
        to.write_all(&bytes).and_then(|()| to.flush()).context("cannot write")?;
        Ok(exported)
    }

    /// Writes a file or a folder. As with any tool, naming a file replaces it, unless that is an
    /// input or the `pack.json` of a folder.
    pub fn save(
        &self,
        selection: Selection,
        destination: &Destination,
        control: &Control,
    ) -> Result<Exported> {
        let (selection, path) = (self.fitting(selection, control)?, &destination.path);
        let is_json = path.extension().is_some_and(|it| it.eq_ignore_ascii_case("json"));
        let is_folder = destination.names_folder() || !(is_json || path.exists());
        match self.format {
            Format::Files => return files::save(self, selection, destination, control),
            Format::Json if is_folder => {
                return pack_folder::save(self, selection, destination, control);
            }
            _ => {}
        }
        ensure!(
            !destination.names_folder(),
            "{} is a folder, but this format is one file; give `out` a file's name",
            path.display()
        );
        let claim = destination.claim(path, |_| true)?;
        let (bytes, exported) = self.content(selection, path.parent(), control)?;
        claim.write(&bytes).map(|()| exported)
    }

    /// The selected levels that the format can hold, unless it must hold all.
    fn fitting(&self, selection: Selection, control: &Control) -> Result<Selection> {
        let (levels, numbers) = (selection.levels(), selection.numbers());
        ensure!(
            self.runtime.is_none() || self.format == Format::Html,
            "`runtime` is only for `to html`"
        );
        ensure!(
            self.skin.is_none() || self.format == Format::Html,
            "`skin` is only for `to html`; for pictures, use render"
        );
        self.grading.check(levels, control)?;
        let unfit = self.format.unfit(levels);
        let named = |(index, cause): &(usize, String)| {
            format!("{}: {cause}", levels[*index].label(numbers[*index]))
        };
        let is_any_fit = unfit.len() < levels.len();
        let mut lines: Vec<String> = unfit.iter().take(MAX_LISTED).map(named).collect();
        if unfit.len() > MAX_LISTED {
            lines.push(format!("... and {} more", unfit.len() - MAX_LISTED));
        }
        ensure!(
            unfit.is_empty() || (self.skip_unfit && is_any_fit),
            "this format cannot hold {}, so nothing is written:\n  {}\n{}",
            count(unfit.len(), "level"),
            lines.join("\n  "),
            if is_any_fit { "Add `skip_unfit` to write the rest." } else { "Choose another `to`." }
        );
        unfit.iter().for_each(|it| control.warn(format_args!("left out {}", named(it))));
        let unfit: HashSet<usize> = unfit.iter().map(|(index, _)| numbers[*index]).collect();
        Ok(selection.filter(|number| !unfit.contains(&number)))
    }

    /// The bytes of a format that is one file, which will lie in `folder`.
    fn content(
        &self,
        selection: Selection,
        folder: Option<&Path>,
        control: &Control,
    ) -> Result<(Vec<u8>, Exported)> {
        let levels = Some(selection.levels().len());
        if self.format == Format::Csv {
            let (bytes, status) = csv::table(&selection, &self.grading, control)?;
            return Ok((bytes, Exported { levels, status }));
        }
        let caveats = self.format.caveats(selection.levels(), selection.numbers());
        caveats.into_iter().for_each(|caveat| control.warn(caveat));
        let Proven { mut pack, status, unsolvable } =
            prove_checked(selection, &self.grading, control);
        drop_lost_thumbnails(&mut pack, folder);
        Ok((self.format.text(pack, &unsolvable, self)?.into_bytes(), Exported { levels, status }))
    }
}

/// Takes off each `thumbnail` that would name no file from `folder`, and counts those.
fn drop_lost_thumbnails(pack: &mut Pack, folder: Option<&Path>) -> usize {
    let is_lost = |path: &mut String| !folder.is_some_and(|it| it.join(path).is_file());
    pack.levels.iter_mut().filter_map(|level| level.thumbnail.take_if(is_lost)).count()
}

/// Whether two levels differ in nothing but what an export works out.
fn is_same_level(held: &Level, new: &Level) -> bool {
    (&held.id, &held.name, &held.extras) == (&new.id, &new.name, &new.extras)
        && (&held.chapter, held.date) == (&new.chapter, new.date)
        && (held.puzzle == new.puzzle || only_gains_a_frame(held, new))
}

/// Readers did not always give an outline and an exit, and to add them loses nothing.
fn only_gains_a_frame(held: &Level, new: &Level) -> bool {
    held.puzzle.blocks().zip(new.puzzle.blocks()).is_some_and(|(held, new)| {
        let mut bare = new.clone().into_layout();
        (bare.outside, bare.exit) = Default::default();
        **held == bare
    })
}

/// Whether a level that has a par would be replaced by one that has none.
fn loses_a_par<'a>(mut old_and_new: impl Iterator<Item = (&'a Level, &'a Level)>) -> bool {
    old_and_new.any(|(old, new)| old.par.is_some() && new.par.is_none())
}
