//! The flags that say how pictures look.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use slidegen::Style;
use slidegen::pictures::{self, Form, Rendering};

use crate::command::console;

pub const HEADING: &str = "Look";
/// A `--size` with neither side above this was more likely meant as a board's.
const TINY: u32 = 12;

#[derive(clap::Args)]
#[command(next_help_heading = HEADING)]
pub struct Look {
    /// Each level's picture in pixels, as in 256 or 320x180 [default: 256; on a sheet 160, or 640
    /// on paper]
    #[arg(long, value_name = "PX", value_parser = pictures::read_size)]
    size: Option<(u32, u32)>,
    /// dark, light, colour-blind, or a theme file [default: dark, or light on paper]
    #[arg(long, value_name = "NAME|FILE")]
    pub theme: Option<PathBuf>,
    /// gems, wood, cars, ink, or a skin's folder
    #[arg(long, value_name = "NAME|DIR", default_value = "gems")]
    skin: PathBuf,
    /// Write each piece's id on it, as solutions name them
    #[arg(long)]
    labels: bool,
    /// What tile puzzles show: numbers, letters, or a PNG picture cut into tiles
    #[arg(long, value_name = "NAME|FILE", default_value = "numbers")]
    pub face: PathBuf,
    /// Leave the background clear
    #[arg(long)]
    transparent: bool,
    /// Draw at each of these multiples of the size: 1 in --out, and 2 in its folder 2.0x
    #[arg(long, value_name = "LIST", value_delimiter = ',', value_parser = parse_scale)]
    scales: Vec<f64>,
    /// Flutter's resolution folders: the same as --scales 1,2,3
    #[arg(long, conflicts_with = "scales")]
    flutter: bool,
}

impl Look {
    pub fn rendering(&self, form: Form, is_on_paper: bool) -> Result<Rendering> {
        let usual = match form {
            Form::Sheet if is_on_paper => 640,
            Form::Sheet => 160,
            _ => 256,
        };
        let (width, height) = self.size.unwrap_or((usual, usual));
        let style = Style::sized(width, height).context("--size")?;
        if width.max(height) <= TINY {
            console::warn(format_args!("--size counts pixels, and {width}x{height} is very few"));
        }
        let theme =
            self.theme.as_deref().unwrap_or(Path::new(if is_on_paper { "light" } else { "dark" }));
        let style =
            style.with_theme(pictures::theme(theme)?).with_skin(pictures::skin(&self.skin)?);
        let style = style.with_transparency(self.transparent).with_labels(self.labels);
        let mut rendering = Rendering::default();
        (rendering.form, rendering.style) = (form, style.with_face(pictures::face(&self.face)?));
        rendering.scales = if self.flutter { vec![1.0, 2.0, 3.0] } else { self.scales.clone() };
        Ok(rendering)
    }
}

fn parse_scale(text: &str) -> Result<f64, &'static str> {
    let scale = text.trim().trim_end_matches('x').parse().ok();
    scale
        .filter(|&it: &f64| it > 0.0 && it.is_finite())
        .ok_or("give numbers above 0, as in 1,1.5,2")
}
