//! The flags that say how pictures look.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use slidegen::pictures::{Form, Rendering};
use slidegen::{Face, Source, Style, Theme, closest};

use crate::command::console;

pub const HEADING: &str = "Look";
/// A `--size` with neither side above this was more likely meant as a board's.
const TINY: u32 = 12;
/// More than the PNG file of the largest picture takes, at 16 bits a sample and uncompressed.
const MAX_FACE_BYTES: u64 = 600_000_000;

#[derive(clap::Args)]
#[command(next_help_heading = HEADING)]
pub struct Look {
    /// Each level's picture in pixels, as in 256 or 320x180 [default: 256, or 160 on a sheet]
    #[arg(long, value_name = "PX", value_parser = parse_size)]
    size: Option<(u32, u32)>,
    /// dark, light, colour-blind, or a theme file
    #[arg(long, value_name = "NAME|FILE", default_value = "dark")]
    pub theme: PathBuf,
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
    pub fn rendering(&self, form: Form) -> Result<Rendering> {
        let usual = if form == Form::Sheet { 160 } else { 256 };
        let (width, height) = self.size.unwrap_or((usual, usual));
        let style = Style::sized(width, height).context("--size")?;
        if width.max(height) <= TINY {
            console::warn(format_args!("--size counts pixels, and {width}x{height} is very few"));
        }
        let style = style.with_theme(self.theme()?).with_transparency(self.transparent);
        let mut rendering = Rendering::default();
        (rendering.form, rendering.style) = (form, style.with_face(self.face()?));
        rendering.scales = if self.flutter { vec![1.0, 2.0, 3.0] } else { self.scales.clone() };
        Ok(rendering)
    }

    /// A built-in name wins over a file of that name, which `./light` still reaches.
    fn theme(&self) -> Result<Theme> {
        let path = &self.theme;
        match Theme::built_in(&path.to_string_lossy()) {
            Ok(theme) => Ok(theme),
            Err(error) if is_no_file(path) => Err(anyhow!("--theme: {error}")),
            Err(_) => {
                let source = Source::file(path)?;
                let text = source.text()?;
                Theme::from_toml(&text).map_err(|error| anyhow!("{}, {error}", source.name))
            }
        }
    }

    /// A name wins over a file here too.
    fn face(&self) -> Result<Face> {
        let (path, typed) = (&self.face, self.face.to_string_lossy());
        match typed.to_lowercase().as_str() {
            "numbers" => Ok(Face::numbers()),
            "letters" => Ok(Face::letters()),
            word if is_no_file(path) => Err(match closest(word, ["numbers", "letters"]) {
                Some(meant) => anyhow!("--face: unknown face {typed:?}; did you mean {meant:?}?"),
                None => {
                    anyhow!("--face: unknown face {typed:?}; use numbers, letters or a PNG file")
                }
            }),
            _ => read_face(path).with_context(|| format!("--face: cannot use {typed}")),
        }
    }
}

/// Whether `path` was more likely meant as a name.
fn is_no_file(path: &Path) -> bool {
    path.extension().is_none() && path.components().count() == 1 && !path.exists()
}

fn read_face(path: &Path) -> Result<Face> {
    let (file, mut bytes) = (File::open(path)?, Vec::new());
    ensure!(
        file.metadata()?.len() <= MAX_FACE_BYTES,
        "it is over {} MB; give a smaller PNG file",
        MAX_FACE_BYTES / 1_000_000
    );
    // A pipe has no length to check.
    file.take(MAX_FACE_BYTES).read_to_end(&mut bytes)?;
    Ok(Face::from_png(&bytes)?)
}

fn parse_size(text: &str) -> Result<(u32, u32), &'static str> {
    let text = text.trim_end_matches("px");
    let (width, height) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
    let side = |text: &str| text.trim().parse().ok();
    side(width).zip(side(height)).ok_or("give whole pixels, as in 256 or 320x180")
}

fn parse_scale(text: &str) -> Result<f64, &'static str> {
    let scale = text.trim().trim_end_matches('x').parse().ok();
    scale
        .filter(|&it: &f64| it > 0.0 && it.is_finite())
        .ok_or("give numbers above 0, as in 1,1.5,2")
}
