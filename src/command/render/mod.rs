//! `slidegen render`.

mod look;

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use slidegen::pictures::{Form, Paper, Rendered, render};
use slidegen::{Destination, Theme, count};

use super::input::Levels;
use super::search::{Proving, Search, one_of};
use super::{Status, console, progress};
use look::Look;

const EXAMPLES: &str = "\
Examples:
  slidegen render my-pack --out pictures --size 320x180 --theme light
  slidegen render my-pack --out assets/levels --size 96 --flutter --transparent
  slidegen render my-pack --out sprites --atlas
  slidegen render my-pack --out overview.png --sheet
  slidegen render my-pack --out book --sheet --svg --skin ink --paper a4 --no-chart --answers
  slidegen render my-pack --level 12 --out twelve.png --animate
  slidegen render my-tiles --out pictures --face holiday.png
  slidegen render --print-theme light > my-theme.toml";

/// Draw levels as PNG or SVG pictures, a sprite atlas, a contact sheet or animated solutions
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Render {
    #[command(flatten)]
    drawing: Option<Drawing>,
    /// Only print a built-in theme's file, to start your own from
    #[arg(long, value_name = "NAME", exclusive = true, help_heading = look::HEADING)]
    print_theme: Option<String>,
}

#[derive(clap::Args)]
struct Drawing {
    #[command(flatten)]
    levels: Levels,
    /// A folder, for pictures named after the levels' ids; or, for one level or a sheet, a .png or
    /// .svg file
    // clap sees that there is a drawing to make only by the flags that are in its group.
    #[arg(long, value_name = "PATH", group = "Drawing")]
    out: PathBuf,
    /// Replace pictures and indexes that are not as slidegen wrote them
    #[arg(long)]
    force: bool,
    /// Put the levels on sprite pages, with TexturePacker-style JSON indexes
    #[arg(long, group = "form")]
    atlas: bool,
    /// The longest side of a page of the atlas, in pixels
    #[arg(long, value_name = "PX", default_value_t = 2048, requires = "atlas")]
    #[arg(conflicts_with_all = ["sheet", "animate"])]
    max_page: u32,
    /// Make a contact sheet, with each level's grade, its par or givens, and the difficulty curve
    #[arg(long, group = "form", conflicts_with_all = ["scales", "flutter"])]
    sheet: bool,
    /// Leave the difficulty curve off the sheet
    #[arg(long, requires = "sheet", conflicts_with_all = ["atlas", "animate"])]
    no_chart: bool,
    /// Break the sheet into pages to print
    #[arg(long, requires = "sheet", conflicts_with_all = ["atlas", "animate"])]
    #[arg(ignore_case = true, value_parser = one_of::<Paper>(Paper::NAMES))]
    paper: Option<Paper>,
    /// End the sheet with pages of answers, and label the pieces
    #[arg(long, requires = "sheet", conflicts_with_all = ["atlas", "animate"])]
    answers: bool,
    /// Write vectors, as an --out that ends in .svg does too
    #[arg(long, conflicts_with_all = ["atlas", "animate", "scales", "flutter"])]
    svg: bool,
    /// Make an animated PNG of each level's solution
    #[arg(long, group = "form")]
    animate: bool,
    #[command(flatten)]
    look: Look,
    #[command(flatten)]
    proving: Proving,
    #[command(flatten)]
    search: Search,
}

impl Render {
    pub fn run(self) -> Result<Status> {
        if let Some(drawing) = self.drawing {
            return drawing.run();
        }
        let file = Theme::built_in_toml(&self.print_theme.unwrap_or_default())?;
        console::print(Vec::from_iter(file.lines()).join("\n")).map(|()| Status::Done)
    }
}

impl Drawing {
    fn run(self) -> Result<Status> {
        let advice = "give --out a folder or a .png file";
        ensure!(self.out != Path::new("-"), "render does not write to standard output; {advice}");
        let (form, noun) = match self {
            Self { atlas: true, .. } => (Form::Atlas(self.max_page), "page"),
            Self { sheet: true, .. } => (Form::Sheet, "page"),
            Self { animate: true, .. } => (Form::Animations, "animation"),
            _ => (Form::Pictures, "picture"),
        };
        let (mut rendering, (selection, input)) =
            (self.look.rendering(form, self.paper.is_some())?, self.levels.read()?);
        (rendering.options, rendering.proof) = (self.search.start()?, self.proving.proof);
        (rendering.svg, rendering.without_chart) = (self.svg, self.no_chart);
        (rendering.paper, rendering.answers) = (self.paper, self.answers);
        let mut destination = Destination::new(&self.out);
        destination.force = self.force;
        destination.inputs.extend(input.into_iter().chain(self.look.theme).chain([self.look.face]));

        let levels = count(selection.levels().len(), "level");
        let Rendered { files, status, .. } =
            progress::shown(|control| render(selection, &rendering, &destination, control))?;
        let (written, out) = (count(files.len(), noun), self.out.display());
        console::note(match (form, &files[..]) {
            (_, []) => format!("Wrote no {noun}"),
            (Form::Atlas(_), _) => format!("Wrote {levels} on {written} into the folder {out}"),
            (Form::Sheet, [only]) => format!("Wrote {}", only.display()),
            (Form::Sheet, [first, .., last]) => {
                format!("Wrote {written}, {} to {}", first.display(), last.display())
            }
            _ if self.out.is_dir() => format!("Wrote {written} into the folder {out}"),
            (_, [_]) => format!("Wrote {out}"),
            _ => format!("Wrote {out} at {} scales", files.len()),
        });
        Ok(status)
    }
}
