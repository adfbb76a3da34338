//! A skin for the browser page, which thus needs no art of its own for any.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;
use slidegen_levels::Level;
use slidegen_levels::board::{Axis, Cell, Shape};

use super::{Art, Part, Role, Skin};
use crate::blocks::region::Region;
use crate::canvas::Canvas;
use crate::canvas::svg::{CURRENT_COLOUR, Svg};
use crate::point::point;
use crate::{Theme, kinds, named_colours, tray};

/// The pixels of a cell in the drawings. `player/src/skin.js` scales them back.
const PITCH: f32 = 64.0;
/// Rectangles up to this side are drawn even if no level has one, since one may be arranged.
const USUAL_SIDE: u8 = 3;
/// Doors are drawn up to this length, and for a depth of half a cell.
const MAX_DOOR: u8 = 8;

/// A skin's drawings, and what a page needs to use them. It serialises without the drawings.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct PageArt {
    /// The content of an SVG `defs`.
    #[serde(skip)]
    pub definitions: String,
    /// The colours that it changes, named as by [`named_colours`].
    colours: BTreeMap<String, String>,
    /// By role, cells and axis, as in `piece 0,0 1,0 both`; or by role and size, for doors and frames.
    parts: BTreeMap<String, Drawings>,
    colours_by_rank: bool,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Drawings {
    /// The id of each variant.
    ids: Vec<String>,
    shows_axis: bool,
}

impl PageArt {
    /// That of `skin`, for the shapes and sizes of `levels` and the usual others.
    pub fn new<'a>(skin: &Skin, levels: impl Iterator<Item = &'a Level>) -> Self {
        let (theme, mut svg, mut parts) =
            (skin.over(&Theme::dark()), Svg::in_page(), BTreeMap::new());
        let mut drawn = |draw: &dyn Fn(&mut Canvas) -> bool| {
            let mut canvas = Canvas::blank((1, 1), None, PITCH);
            canvas.dress.skin = skin.clone();
            let elements = draw(&mut canvas).then(|| svg.elements(&canvas))?;
            Some(svg.define("g", format!(">{elements}</g>")))
        };
        let sides = || 1..=USUAL_SIDE;
        let mut shapes = BTreeSet::from_iter(
            sides().flat_map(|width| sides().flat_map(move |it| Shape::rectangle(width, it))),
        );
        let mut sizes = BTreeSet::new();
        for level in levels {
            sizes.insert(level.puzzle.size());
            let connected = kinds::of(&level.puzzle)
                .shapes()
                .into_iter()
                .flat_map(|it| Region::new(it.cells().to_vec()).parts());
            shapes.extend(connected.filter_map(|part| Some(Shape::of(part.cells().to_vec())?.0)));
        }

        for (&role, shape) in
            Role::ALL.iter().flat_map(|role| shapes.iter().map(move |it| (role, it)))
        {
            let (region, has_axis) =
                (&Region::new(shape.cells().to_vec()), matches!(role, Role::Ruby | Role::Piece));
            let is_needed = has_axis || role == Role::Goal || region.cells() == [Cell::new(0, 0)];
            for &axis in Axis::ALL.iter().filter(|&&it| is_needed && (has_axis || it == Axis::Both))
            {
                let part = Part { role, region, axis, colour: CURRENT_COLOUR, variant: 0 };
                let Some(offer) = skin.offer(&part) else { continue };
                let ids = (0..offer.variants).filter_map(|variant| {
                    drawn(&|it| super::draw_variant(it, &theme, Part { variant, ..part }))
                });
                let cells = String::from_iter(
                    region.cells().iter().map(|it| format!(" {},{}", it.x, it.y)),
                );
                parts.insert(
                    format!("{role}{cells} {axis}"),
                    Drawings { ids: ids.collect(), shows_axis: offer.shows_axis },
                );
            }
        }
        let mut add = |key: String, id: Option<String>| {
            parts.extend(id.map(|id| (key, Drawings { ids: vec![id], shows_axis: false })));
        };
        for length in 1..=MAX_DOOR {
            let bounds = (point(0.0, 0.0), point(length.into(), 0.5));
            add(
                format!("door {length}"),
                drawn(&|it| super::draw_door(it, bounds, 0, CURRENT_COLOUR)),
            );
        }
        for (width, height) in sizes.into_iter().filter(|&(width, height)| width.max(height) <= 16)
        {
            let extent = point(width.into(), height.into());
            let out = tray::CLEARANCE + tray::rim(extent);
            let bounds = (point(-out, -out), extent + point(out, out));
            add(
                format!("frame {width}x{height}"),
                drawn(&|it| super::draw_frame(it, &theme, bounds, out)),
            );
        }
        Self {
            definitions: svg.into_definitions(),
            colours: own_colours(skin),
            parts,
            colours_by_rank: skin.art == Art::Cars,
        }
    }
}

/// Those that the skin changes in either of the page's themes.
fn own_colours(skin: &Skin) -> BTreeMap<String, String> {
    let mut own = BTreeMap::new();
    for theme in [Theme::dark(), Theme::light()] {
        let (skinned, plain) = (named_colours(skin.over(&theme)), named_colours(theme));
        own.extend(skinned.into_iter().filter(|(name, colour)| plain[name] != *colour));
    }
    own
}
