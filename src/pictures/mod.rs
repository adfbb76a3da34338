//! Pictures of many levels, as files: one each, sprite atlases, contact sheets and animations.

mod animation;
mod answers;
mod atlas;
mod batch;
pub(crate) mod look;
mod plan;
mod sheet;

use std::path::PathBuf;

pub(crate) use batch::draw_each;
#[doc(hidden)]
pub use look::{face, read_size, skin_of};
pub use look::{skin, theme};
use plan::Plan;
pub use slidegen_render::Paper;

use crate::error::Result;
use crate::{Control, Destination, Options, Phase, Proof, Selection, Status, Style, suitability};

/// What to draw.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Form {
    /// A picture of each level, named after its id.
    #[default]
    Pictures,
    /// Sprite pages with sides of at most so many pixels, and TexturePacker-style JSON indexes.
    Atlas(u32),
    /// A contact sheet, with each level's grade and par, and the difficulty curve.
    Sheet,
    /// An animated PNG of each level's solution.
    Animations,
}

/// What to draw, and how.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Rendering {
    /// What to draw.
    pub form: Form,
    /// How each level looks.
    pub style: Style,
    /// The multiples of that size to draw at, where not just 1. Those of 2 go into a folder `2.0x`,
    /// as Flutter expects. A sheet takes none.
    pub scales: Vec<f64>,
    /// How to solve the levels that lack what a sheet or an animation shows.
    pub options: Options,
    /// What must be proven of those, as in [`Grading::proof`](crate::Grading::proof).
    pub proof: Option<Proof>,
    /// Write pictures or a sheet as SVG, as a path that ends in `.svg` also asks.
    pub svg: bool,
    /// Leave the difficulty curve off a sheet.
    pub without_chart: bool,
    /// Break a sheet into pages of this paper.
    pub paper: Option<Paper>,
    /// End a sheet with pages of answers. Its pieces then have labels.
    pub answers: bool,
}

/// What [`render`] wrote.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Rendered {
    /// Each PNG or SVG file.
    pub files: Vec<PathBuf>,
    /// How the levels fared that had to be solved.
    pub status: Status,
}

/// Draws levels into a folder or, if there is one picture and its path ends in `.png` or `.svg`, as
/// that file.
///
/// Every file is checked before any work. Those that slidegen drew before are replaced.
///
/// ```
/// use slidegen::pictures::{Form, Rendering, render};
/// use slidegen::{Control, Destination, Pack};
/// # let scratch = tempfile::tempdir()?;
/// # let folder = scratch.path();
///
/// let (pack, mut rendering) = (Pack::starters().remove(0), Rendering::default());
/// rendering.style = slidegen::Style::new(48)?;
/// for (form, name) in [(Form::Sheet, "sheet.png"), (Form::Atlas(2048), "atlas-0.png")] {
///     rendering.form = form;
///     let destination = Destination::new(folder);
///     let rendered = render(pack.clone().into(), &rendering, &destination, &Control::default())?;
///     assert_eq!(rendered.files, [folder.join(name)]);
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn render(
    selection: Selection,
    rendering: &Rendering,
    destination: &Destination,
    control: &Control,
) -> Result<Rendered> {
    let plan = Plan::new(rendering, destination)?;
    if matches!(rendering.form, Form::Sheet | Form::Animations) {
        suitability::algorithm(rendering.options.algorithm, selection.levels(), control)?;
    }
    match rendering.form {
        Form::Pictures => pictures(&selection, &plan, control),
        Form::Atlas(max_page) => atlas::write(&selection, &plan, max_page, control),
        Form::Sheet => sheet::write(selection, rendering, &plan, control),
        Form::Animations => animation::write(&selection, &plan, rendering, control),
    }
}

fn pictures(selection: &Selection, plan: &Plan, control: &Control) -> Result<Rendered> {
    let (claims, levels) = (plan.claim_each(selection, control)?, selection.levels());
    control.begin(Phase::Drawing, levels.len() * claims.len());
    for (variant, claims) in plan.variants.iter().zip(&claims) {
        draw_each(levels, &variant.style, plan.is_svg, |index, file| {
            claims[index].write(file).inspect(|()| control.count_level())
        })?;
    }
    let files = claims.into_iter().flatten().map(|claim| claim.path).collect();
    Ok(Rendered { files, status: Status::Done })
}
