//! What blocks, doors and ice share when a layout is built: the `floor` that a template fixes, the
//! `shapes` of its pieces, the `draft` that is being changed, and the measures that are `required`.
//!
//! Each level's floor has a `style`, which may give it an `outline` and a `mirror`.

mod draft;
mod floor;
mod mirror;
mod outline;
mod required;
mod shapes;
mod style;

pub(crate) use draft::{Draft, empty_cells, numbered, straddles, walled_off};
pub(crate) use floor::{Floor, SMALL_BOARD, hole_colour, template_of};
pub(crate) use mirror::{Mirror, is_same_place};
pub(crate) use required::{Measure, Required};
pub(crate) use shapes::{Form, PieceRule, form_counts, shape_rule, shapes_like};
pub(crate) use style::{Outlines, Style};

/// How many of something a level may have.
pub(crate) type Counts = std::ops::RangeInclusive<usize>;
