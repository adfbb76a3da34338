//! Themes, skins, faces and sizes, as flags and recipes name them.
//!
//! A built-in name wins over a file of that name, which `./light` still reaches.

use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

use slidegen_levels::words::closest;

use crate::error::{Context, Result, bail, message};
use crate::files::within;
use crate::recipe::{Recipe, Thumbnails};
use crate::{Destination, Error, Face, Pack, Skin, Source, Style, Theme};

const SKIN_FILE: &str = "skin.toml";
/// More than the largest sprite takes, uncompressed and at 16 bits a sample.
const MAX_SKIN_FILE_BYTES: u64 = 16_000_000;
/// The same, for the largest picture.
const MAX_FACE_BYTES: u64 = 600_000_000;

/// The built-in theme with this name, or else that in this file.
pub fn theme(name: &Path) -> Result<Theme> {
    match Theme::built_in(&name.to_string_lossy()) {
        Ok(theme) => Ok(theme),
        Err(error) if is_no_path(name) => bail!("`theme`: {error}"),
        Err(_) => {
            let source = Source::file(name)?;
            Theme::from_toml(&source.text()?)
                .map_err(|it| Error::new(format!("{}, {it}", source.name)))
        }
    }
}

/// The built-in skin with this name, or else that in this folder. Nothing outside it is read.
pub fn skin(name: &Path) -> Result<Skin> {
    match Skin::built_in(&name.to_string_lossy()) {
        Ok(skin) => return Ok(skin),
        Err(error) if is_no_path(name) => bail!("`skin`: {error}"),
        Err(_) => {}
    }
    let name = name.parent().filter(|_| name.ends_with(SKIN_FILE)).map_or(name, or_here);
    let folder =
        fs::canonicalize(name).context(message!("`skin`: cannot open {}", name.display()))?;
    let file = name.join(SKIN_FILE).display().to_string();
    let bytes = read_within(&folder, SKIN_FILE).context(&file)?;
    let text = Source::stream(&file, &bytes[..])?.text()?.into_owned();
    Skin::from_toml(&text, |sprite| read_within(&folder, sprite)).context(&file)
}

/// The face `numbers` or `letters`, or else the picture in this PNG file.
pub fn face(name: &Path) -> Result<Face> {
    let typed = name.to_string_lossy();
    match typed.to_lowercase().as_str() {
        "numbers" => Ok(Face::numbers()),
        "letters" => Ok(Face::letters()),
        word if is_no_path(name) => match closest(word, ["numbers", "letters"]) {
            Some(meant) => bail!("`face`: unknown face {typed:?}; did you mean {meant:?}?"),
            None => bail!("`face`: unknown face {typed:?}; use numbers, letters or a PNG file"),
        },
        _ => read_at_most(name, MAX_FACE_BYTES)
            .and_then(|bytes| Face::from_png(&bytes).map_err(|error| error.to_string()))
            .context(message!("`face`: cannot use {typed}")),
    }
}

/// The skin that the recipe of `pack` names, if any. Its folder is given from that of the pack's
/// `file`.
pub fn skin_of(pack: &Pack, file: Option<&Path>) -> Result<Option<Skin>> {
    let thumbnails = recorded(pack).map(|it| from_folder(&it, file.and_then(Path::parent)));
    thumbnails.and_then(|it| it.skin).map(|name| skin(Path::new(&name))).transpose()
}

/// A size in pixels, as in `256` or `320x180`.
pub fn read_size(text: &str) -> Result<(u32, u32)> {
    let text = text.trim_end_matches("px");
    let (width, height) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
    let side = |text: &str| text.trim().parse().ok();
    side(width).zip(side(height)).ok_or(Error::new("give whole pixels, as in 256 or 320x180"))
}

/// Whether `name` was more likely meant as a built-in one's.
fn is_no_path(name: &Path) -> bool {
    name.extension().is_none() && name.components().count() == 1 && !name.exists()
}

fn or_here(folder: &Path) -> &Path {
    if folder.as_os_str().is_empty() { Path::new(".") } else { folder }
}

/// `folder` must be canonical.
fn read_within(folder: &Path, name: &str) -> Result<Vec<u8>, String> {
    let path = within(&folder.join(name), &[folder.into()]).map_err(cannot_read)?;
    let path = path.ok_or("it lies outside the skin's folder; copy it there")?;
    if !path.is_file() {
        return Err("it is not a file".into());
    }
    read_at_most(&path, MAX_SKIN_FILE_BYTES)
}

fn read_at_most(path: &Path, most: u64) -> Result<Vec<u8>, String> {
    let (file, mut bytes) = (File::open(path).map_err(cannot_read)?, Vec::new());
    // A pipe has no length to check beforehand.
    let length = file.metadata().map_or(0, |it| it.len());
    if length > most
        || file.take(most + 1).read_to_end(&mut bytes).map_err(cannot_read)? as u64 > most
    {
        return Err(format!("it is over {} MB; scale it down", most / 1_000_000));
    }
    Ok(bytes)
}

fn cannot_read(error: std::io::Error) -> String {
    format!("cannot read it: {error}")
}

/// What the recipe of `pack` says of its thumbnails. Any path is from the pack's folder.
pub(crate) fn recorded(pack: &Pack) -> Option<Thumbnails> {
    Recipe::bare(pack).ok()??.thumbnails().cloned()
}

/// The style of `thumbnails`, whose paths are from the working folder.
pub(crate) fn style(thumbnails: &Thumbnails) -> Result<Style> {
    let size = thumbnails.size.as_deref().map_or(Ok(Style::default()), |size| {
        read_size(size).and_then(|(width, height)| Ok(Style::sized(width, height)?))
    });
    let mut style = size.context("the thumbnails' size")?;
    if let Some(name) = &thumbnails.theme {
        style = style.with_theme(theme(Path::new(name))?);
    }
    if let Some(name) = &thumbnails.skin {
        style = style.with_skin(skin(Path::new(name))?);
    }
    Ok(style.with_transparency(thumbnails.transparent == Some(true)))
}

/// `thumbnails` whose paths were from a `folder`, with those from the working one.
pub(crate) fn from_folder(thumbnails: &Thumbnails, folder: Option<&Path>) -> Thumbnails {
    with_paths(thumbnails, |path| folder.map_or(path.into(), |it| it.join(path)))
}

/// `thumbnails`, once they are checked, with their paths from a pack's `folder`. A pack can then
/// move together with its art, and tells nothing of the machine that made it.
pub(crate) fn for_folder(thumbnails: &Thumbnails, folder: &Path) -> Result<Thumbnails> {
    style(thumbnails)?;
    let relative = |path: &Path| {
        pathdiff::diff_paths(fs::canonicalize(path).ok()?, fs::canonicalize(folder).ok()?)
    };
    Ok(with_paths(thumbnails, |path| match relative(path) {
        // Without a dot, it might be taken for a built-in name.
        Some(relative) if !relative.starts_with("..") => Path::new(".").join(relative),
        relative => relative.unwrap_or(path.into()),
    }))
}

/// Gives any paths in the recipe of `pack` from the folder that it is now written to. They were
/// from that of the `destination`'s first input.
pub(crate) fn move_to(pack: &mut Pack, destination: &Destination) {
    let Some((recipe, input)) = Recipe::bare(pack).ok().flatten().zip(destination.inputs.first())
    else {
        return;
    };
    let moved = recipe
        .thumbnails()
        .and_then(|it| for_folder(&from_folder(it, input.parent()), &destination.path).ok());
    if moved.is_some() && moved.as_ref() != recipe.thumbnails() {
        pack.recipe = serde_json::value::to_raw_value(&recipe.with_thumbnails(moved)).ok();
    }
}

fn with_paths(thumbnails: &Thumbnails, change: impl Fn(&Path) -> PathBuf) -> Thumbnails {
    let mut changed = thumbnails.clone();
    let skin = changed.skin.iter_mut().filter(|name| Skin::built_in(name).is_err());
    for name in skin.chain(changed.theme.iter_mut().filter(|name| Theme::built_in(name).is_err())) {
        let path = change(Path::new(name));
        // A name that is nothing's stays one, so that the error can say what was meant.
        if path.exists() || Path::new(name).exists() || !is_no_path(Path::new(name)) {
            *name = path.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/");
        }
    }
    changed
}
