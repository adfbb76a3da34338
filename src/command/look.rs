//! The flags that say how a pack's thumbnails, or its page, look.

use std::path::Path;

use anyhow::Result;
use slidegen::recipe::Thumbnails;
use slidegen::{Pack, Skin, pictures};

use super::console;

/// The pack records these, so that `extend` and `edit` draw alike.
#[derive(clap::Args)]
#[command(next_help_heading = "Thumbnails")]
pub struct ThumbnailLook {
    /// Their art: gems, wood, cars, ink, or a skin's folder
    #[arg(long, value_name = "NAME|DIR")]
    skin: Option<String>,
    /// Their colours: dark, light, colour-blind, or a theme file
    #[arg(long, value_name = "NAME|FILE")]
    theme: Option<String>,
    /// Their size in pixels, as in 96 or 320x180 [default: 256]
    #[arg(long, value_name = "PX")]
    thumbnail_size: Option<String>,
}

impl ThumbnailLook {
    /// Unless no flag is given.
    pub fn thumbnails(&self) -> Option<Thumbnails> {
        let mut thumbnails = Thumbnails::default();
        (thumbnails.skin, thumbnails.theme) = (self.skin.clone(), self.theme.clone());
        thumbnails.size.clone_from(&self.thumbnail_size);
        Some(thumbnails).filter(|it| *it != Thumbnails::default())
    }
}

/// The skin of this `name`, or else that of the `pack` in `file`, which can be played without it.
pub fn page_skin(name: Option<&Path>, pack: &Pack, file: Option<&Path>) -> Result<Option<Skin>> {
    let own = || {
        let warn = |error: &_| console::warn(format_args!("the pack's skin is left out: {error}"));
        pictures::skin_of(pack, file).inspect_err(warn).unwrap_or_default()
    };
    Ok(name.map(pictures::skin).transpose()?.or_else(own))
}
