//! Proving levels, and writing them in another format.
//!
//! Every format takes the same steps: check that the levels fit it, check the destination, prove
//! the pars, and only then write. The one refusal that waits for the search is that of a changed
//! file, since a file that equals the new export has nothing to lose.

mod art;
mod csv;
mod earlier;
mod files;
mod format;
mod losses;
mod numbered;
mod own;
mod pack_folder;

use std::collections::HashSet;
use std::io::Write;
use std::path::{Path, PathBuf};

pub use format::Format;
use slidegen_levels::words::count;

use self::earlier::Earlier;
use crate::error::{Context, Result, ensure, message};
use crate::files::Written;
pub use crate::jinja::Jinja;
pub use crate::page::Runtime;
use crate::prove::{Proven, prove_checked};
use crate::{Chapter, Control, Destination, Grading, Selection, Skin, Status};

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
    /// The art of [`Format::Html`] and [`Format::Tiled`].
    pub skin: Option<Skin>,
    /// The template of [`Format::Jinja`].
    pub jinja: Option<Jinja>,
    /// The folder from which the levels' `thumbnail` paths start. With it, an export finds the
    /// pictures that are painted or the game's own, and copies them into a pack's folder.
    pub pack_folder: Option<PathBuf>,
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
        Self {
            format,
            skip_unfit: false,
            grading: Grading::default(),
            runtime: None,
            skin: None,
            jinja: None,
            pack_folder: None,
        }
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
        ensure!(self.format != Format::Tiled, "`to tiled` writes a folder, so `out` cannot be -");
        let (bytes, exported) =
            self.content(self.fitting(selection, control)?, None, None, control)?;
        to.write_all(&bytes).and_then(|()| to.flush()).context("cannot write")?;
        Ok(exported)
    }

    /// Writes a file or a folder. It replaces an earlier export that nobody has changed. Any other
    /// file, and a different pack, need [`force`](Destination::force).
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
            Format::Tiled => return own::save_maps(self, &selection, destination, control),
            Format::Json if is_folder => {
                return pack_folder::save(self, selection, destination, control);
            }
            _ => {}
        }
        // One level's file may be named, as any other.
        let is_named = selection.levels().len() == 1
            && path.extension().is_some()
            && !destination.names_folder();
        if let Some(jinja) = self.jinja.as_ref().filter(|it| it.is_for_each && !is_named) {
            return own::save_rendered((self, jinja), selection, destination, control);
        }
        ensure!(
            !destination.names_folder(),
            "{} is a folder, but this format is one file; give `out` a file's name",
            path.display()
        );
        let claim = destination.claim(path, |_| true)?;
        let is_guarded = (self.format == Format::Json || is_json) && !destination.force;
        let earlier = is_guarded.then(|| Earlier::in_file(path));
        earlier.iter().try_for_each(|it| it.allow(selection.levels(), destination))?;
        let (bytes, exported) = self.content(selection, Some(path), earlier.as_ref(), control)?;
        if exported.levels.is_some() {
            let written = Written::to(destination);
            written.allow(path, &bytes)?;
            claim.write(&bytes)?;
            written.note([(path.as_path(), &bytes[..])], control);
        }
        Ok(exported)
    }

    /// The selected levels that the format can hold, unless it must hold all.
    fn fitting(&self, selection: Selection, control: &Control) -> Result<Selection> {
        let (levels, numbers) = (selection.levels(), selection.numbers());
        ensure!(
            self.runtime.is_none() || self.format == Format::Html,
            "`runtime` is only for `to html`"
        );
        ensure!(
            self.skin.is_none() || matches!(self.format, Format::Html | Format::Tiled),
            "`skin` is only for `to html` and `to tiled`; for pictures, use render"
        );
        ensure!(
            self.jinja.is_some() == (self.format == Format::Jinja),
            "`jinja` names the template for `to jinja`, and is for no other format"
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
        let (levels, lines) = (count(unfit.len(), "level"), lines.join("\n  "));
        let refusal =
            format!("this format cannot hold {levels}, so nothing is written:\n  {lines}");
        ensure!(unfit.is_empty() || is_any_fit, "{refusal}\nChoose another `to`.");
        ensure!(
            unfit.is_empty() || self.skip_unfit,
            "{refusal}\nAdd `skip_unfit` to write the rest."
        );
        unfit.iter().for_each(|it| control.warn(format_args!("left out {}", named(it))));
        let unfit: HashSet<usize> = unfit.iter().map(|(index, _)| numbers[*index]).collect();
        let selection = selection.filter(|number| !unfit.contains(&number));
        let losses = losses::of(self.format, &selection, self.pack_folder.as_deref());
        if !losses.is_empty() {
            control.warn(message!("`to {}` leaves out {}", self.format, losses.join("; ")));
        }
        Ok(selection)
    }

    /// The pack to write. Text and lone levels name each level's chapter but have no list of
    /// chapters, so a pack that was read from them gets its list back here.
    fn prove(&self, selection: Selection, control: &Control) -> Proven {
        let mut proven = prove_checked(selection, &self.grading, control);
        let (pack, mut seen) = (&mut proven.pack, HashSet::new());
        if pack.chapters.is_empty() {
            let names = pack.levels.iter().filter_map(|level| level.chapter.as_ref());
            pack.chapters = names.filter(|name| seen.insert(*name)).map(Chapter::new).collect();
        }
        proven
    }

    /// The bytes of a format that is one file, which will lie at `path` and replace `earlier`.
    fn content(
        &self,
        selection: Selection,
        path: Option<&Path>,
        earlier: Option<&Earlier>,
        control: &Control,
    ) -> Result<(Vec<u8>, Exported)> {
        let (levels, numbers) = (Some(selection.levels().len()), selection.numbers().to_vec());
        ensure!(
            numbers.len() == 1 || !self.jinja.as_ref().is_some_and(|it| it.is_for_each),
            "the template uses level, and so writes a file for each; give `out` a folder, or pick \
             one with `level`"
        );
        if self.format == Format::Csv {
            let (bytes, status) = csv::table(&selection, &self.grading, control)?;
            return Ok((bytes, Exported { levels, status }));
        }
        let caveats = self.format.caveats(selection.levels(), selection.numbers());
        caveats.into_iter().for_each(|caveat| control.warn(caveat));
        let Proven { mut pack, status, unsolvable } = self.prove(selection, control);
        let levels = levels.filter(|_| !earlier.is_some_and(|it| it.loses_a_par(&pack.levels)));
        if self.format == Format::Json {
            let (source, folder) = (self.pack_folder.as_deref(), path.and_then(Path::parent));
            art::forget_drawn(&mut pack, source, folder);
            art::warn_of_missing(&pack.levels, source, folder, control);
        }
        let text = match &self.jinja {
            Some(jinja) if jinja.is_for_each => jinja.each(&pack, &numbers, path)?.remove(0).text,
            Some(jinja) => jinja.whole(&pack, path)?,
            None => self.format.text(pack, &unsolvable, self)?,
        };
        Ok((text.into_bytes(), Exported { levels, status }))
    }
}
