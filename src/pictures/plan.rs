//! Which files a rendering makes.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use super::{Form, Rendering};
use crate::error::{Context, Error, Result, ensure, message};
use crate::files::{Claim, file_names, is_our_picture};
use crate::{Control, Destination, Selection, Style};

const OTHER_FORMATS: [&str; 6] = ["jpg", "jpeg", "gif", "webp", "bmp", "pdf"];

pub(super) struct Plan<'a> {
    pub destination: &'a Destination,
    /// The largest first, so that what is too large fails before any is drawn.
    pub variants: Vec<Variant>,
    pub is_svg: bool,
}

/// The pictures for one density of screen.
pub(super) struct Variant {
    scale: f64,
    pub style: Style,
}

impl Variant {
    /// Where Flutter looks for them, given where the plain ones are.
    pub fn folder(&self, plain: &Path) -> PathBuf {
        if self.scale == 1.0 { plain.to_owned() } else { plain.join(format!("{:?}x", self.scale)) }
    }
}

impl<'a> Plan<'a> {
    pub fn new(rendering: &Rendering, destination: &'a Destination) -> Result<Self> {
        let out = &destination.path;
        let ending = out.extension().unwrap_or_default();
        ensure!(
            out.is_dir() || !OTHER_FORMATS.iter().any(|it| ending.eq_ignore_ascii_case(it)),
            "render writes only PNG and SVG, not {}; give `out` a folder, or a .png or .svg file",
            out.display()
        );

        let names_svg = is_picture(out) && ending.eq_ignore_ascii_case("svg");
        let is_svg = rendering.svg || names_svg;
        ensure!(
            !is_svg || names_svg || !is_picture(out),
            "{} is not named as `svg` writes; end it in .svg",
            out.display()
        );
        ensure!(
            !is_svg || matches!(rendering.form, Form::Pictures | Form::Sheet),
            "an atlas or an animation is always PNG; SVG is for pictures and sheets"
        );

        let mut scales = rendering.scales.clone();
        scales.extend(scales.is_empty().then_some(1.0));
        scales.sort_by(|a, b| b.total_cmp(a));
        scales.dedup();
        let variant = |scale| {
            let style = rendering.style.scaled(scale);
            Ok(Variant { scale, style: style.context(message!("`size` at scale {scale}"))? })
        };
        Ok(Self {
            destination,
            is_svg,
            variants: scales.into_iter().map(variant).collect::<Result<_>>()?,
        })
    }

    pub fn ending(&self) -> &'static str {
        if self.is_svg { "svg" } else { "png" }
    }

    /// For each variant, the file of each level.
    pub fn claim_each(&self, selection: &Selection, control: &Control) -> Result<Vec<Vec<Claim>>> {
        let (Self { destination, variants, .. }, levels) = (self, selection.levels().len());
        let out = &destination.path;
        if is_picture(out) && levels == 1 {
            let claim = |variant: &Variant| {
                let folder = variant.folder(out.parent().unwrap_or(out));
                let path = folder.join(out.file_name().unwrap_or_default());
                Ok(vec![destination.claim(&path, is_our_picture)?])
            };
            return variants.iter().map(claim).collect();
        }
        if is_picture(out) {
            let (name, size) = (out.display(), selection.size_in_words());
            let mismatch = format!("{name} names one picture, but {size}");
            let advice = match levels < selection.pack().levels.len() {
                true => message!("for one file, pick one level or add `sheet`"),
                false => message!("for one file, add `level` or `sheet`"),
            };
            if out.exists() {
                return Err(Error::new(message!("{mismatch}; give `out` a folder or, ") + advice));
            }
            control.warn(message!("{mismatch}, so it becomes a folder; ") + advice);
        }
        let names = names(selection, self.ending(), control);
        let claim =
            |it: &Variant| destination.claim_within(&it.folder(out), &names, is_our_picture);
        variants.iter().map(claim).collect()
    }
}

/// Whether `out` names a picture rather than a folder.
pub(super) fn is_picture(out: &Path) -> bool {
    let is_ours =
        |ending: &OsStr| ["png", "apng", "svg"].iter().any(|it| ending.eq_ignore_ascii_case(it));
    out.extension().is_some_and(is_ours) && !out.is_dir()
}

/// The file name of each level, with a warning for any that is not its id.
pub(super) fn names(selection: &Selection, ending: &str, control: &Control) -> Vec<String> {
    let names = file_names(selection.levels(), ending);
    for ((number, level), name) in selection.numbered().zip(&names) {
        if *name != format!("{}.{ending}", level.id) {
            control.warn(format_args!(
                "level {number} is drawn as {name}, since its id {:?} is taken or unfit for a \
                 file name",
                level.id
            ));
        }
    }
    names
}
