//! Skins: other art for the parts of a board.
//!
//! Each kind offers its floor, its pieces and so on to the skin, and draws only what that leaves.
//! Symbols, badges, arrows and a goal's flag are always the kind's own, so the rules stay readable.

mod cars;
mod file;
mod ink;
mod sprite;
mod wood;
mod words;

use std::collections::BTreeMap;
use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};
use slidegen_levels::board::{Axis, Cell};
use slidegen_levels::words::closest;

use crate::canvas::Canvas;
use crate::colour::Colour;
use crate::figure::Figure;
use crate::point::Point;
use crate::region::Region;
use crate::{RenderError, Theme, named_colours};
pub use cars::draw_car;
pub use sprite::FittedSprite;
use sprite::Sprites;

/// The art of a picture: slidegen's gems, a built-in skin, or a game's own sprites.
///
/// ```
/// use slidegen_render::{Skin, Style};
///
/// let style = Style::default().with_skin(Skin::built_in("wood")?);
/// # Ok::<(), slidegen_render::RenderError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Skin {
    art: Art,
    /// A theme file, which is laid over the theme.
    colours: Arc<str>,
}

#[derive(Clone, Debug, Default, PartialEq)]
enum Art {
    #[default]
    Gems,
    Wood,
    Cars,
    Ink,
    Sprites(Arc<Sprites>),
}

/// What a part of a board is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Floor,
    Frame,
    Blocker,
    Gate,
    Goal,
    Door,
    Ruby,
    Piece,
    Marble,
    Hole,
    Tile,
    Rough,
    Portal,
    Coin,
}

slidegen_levels::named!(Role, "part", {
    Floor => "floor", Frame => "frame", Blocker => "blocker", Gate => "gate", Goal => "goal", Door => "door",
    Ruby => "ruby", Piece => "piece", Marble => "marble", Hole => "hole", Tile => "tile",
    Rough => "rough", Portal => "portal", Coin => "coin",
});

/// Something for a skin to draw on connected cells.
#[derive(Clone, Copy)]
pub struct Part<'a> {
    pub role: Role,
    pub region: &'a Region,
    pub axis: Axis,
    pub colour: Colour,
    /// Any number. A skin takes it modulo how many variants it has.
    pub variant: usize,
}

/// What a skin has for a part.
#[derive(Clone, Copy)]
pub struct Offer {
    pub variants: usize,
    /// Whether its art shows the way that it slides, so that it needs no arrows.
    pub shows_axis: bool,
}

impl Offer {
    fn plain(variants: usize) -> Option<Self> {
        Some(Self { variants, shows_axis: false })
    }
}

impl Skin {
    /// The names of the built-in skins. The first is the default.
    pub const NAMES: &'static [&'static str] = &["gems", "wood", "cars", "ink"];

    /// The skin with one of [`Self::NAMES`], in any letter case.
    ///
    /// # Errors
    /// If there is none of that name.
    pub fn built_in(name: &str) -> Result<Self, RenderError> {
        let (art, colours) = match &*name.to_lowercase() {
            "gems" => (Art::Gems, ""),
            "wood" => (Art::Wood, include_str!("../../skins/wood.toml")),
            "cars" => (Art::Cars, include_str!("../../skins/cars.toml")),
            "ink" => (Art::Ink, include_str!("../../skins/ink.toml")),
            _ => {
                return Err(RenderError(match closest(name, Self::NAMES.iter().copied()) {
                    Some(meant) => format!("unknown skin {name:?}; did you mean {meant:?}?"),
                    None => {
                        format!("unknown skin {name:?}; use {} or a folder", Self::NAMES.join(", "))
                    }
                }));
            }
        };
        Ok(Self { art, colours: colours.into() })
    }

    /// Reads a `skin.toml`. `read` gives the bytes of each PNG file that it names, or says why not.
    ///
    /// # Errors
    /// Names the key and the file of the first fault.
    pub fn from_toml(
        text: &str,
        read: impl FnMut(&str) -> Result<Vec<u8>, String>,
    ) -> Result<Self, RenderError> {
        file::read(text, read).map_err(RenderError)
    }

    /// All that it was made from, for a page to hand to its WebAssembly module: the name of a
    /// built-in skin, or else a `skin.toml` and its `files` in base 64.
    #[doc(hidden)]
    pub fn to_json(&self) -> Value {
        match &self.art {
            Art::Gems => json!("gems"),
            Art::Wood => json!("wood"),
            Art::Cars => json!("cars"),
            Art::Ink => json!("ink"),
            Art::Sprites(sprites) => {
                let file =
                    |(name, bytes): (&String, _)| (name.clone(), BASE64_STANDARD.encode(bytes));
                let files = Value::from_iter(sprites.files.iter().map(file));
                json!({ "toml": sprites.toml, "files": files })
            }
        }
    }

    /// The skin that [`Self::to_json`] gave this `source` for.
    #[doc(hidden)]
    pub fn from_json(source: &Value) -> Result<Self, RenderError> {
        let read = |name: &str| {
            let text = source["files"][name].as_str().ok_or("it is not among the files")?;
            BASE64_STANDARD.decode(text).map_err(|error| error.to_string())
        };
        match source["toml"].as_str() {
            Some(text) => Self::from_toml(text, read),
            None => Self::built_in(source.as_str().unwrap_or_default()),
        }
    }

    /// The colours that it changes in either of the page's themes, by the page's names for them.
    #[doc(hidden)]
    pub fn own_colours(&self) -> BTreeMap<String, String> {
        let mut own = BTreeMap::new();
        for theme in [Theme::dark(), Theme::light()] {
            let (skinned, plain) = (named_colours(self.over(&theme)), named_colours(theme));
            own.extend(skinned.into_iter().filter(|(name, colour)| plain[name] != *colour));
        }
        own
    }

    /// What the page is to call the things that it draws.
    #[doc(hidden)]
    pub fn words(&self) -> Value {
        words::of(self)
    }

    /// Whether the cars of a car park look like cars. The other skins have art of their own.
    pub(crate) fn shows_car_parks(&self) -> bool {
        matches!(self.art, Art::Gems | Art::Cars)
    }

    /// `theme`, with the colours that it brings.
    pub(crate) fn over(&self, theme: &Theme) -> Theme {
        theme.under(&self.colours).expect("a skin's colours are checked when it is read")
    }

    fn offer(&self, part: &Part) -> Option<Offer> {
        match &self.art {
            Art::Gems => None,
            Art::Wood => wood::offer(part),
            Art::Cars => cars::offer(part),
            Art::Ink => ink::offer(part),
            Art::Sprites(sprites) => sprites.offer(part),
        }
    }
}

/// How one level is to look, beside its theme.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Dress {
    pub skin: Skin,
    /// From the level's id. It chooses among variants.
    seed: u32,
    pub has_labels: bool,
}

impl Dress {
    pub fn set_id(&mut self, id: &str) {
        self.seed = id.bytes().fold(0, |so_far, byte| (so_far * 31 + u32::from(byte)) % 65_521);
    }

    fn variant(&self, number: usize) -> usize {
        ((self.seed + 7919 * number as u32).wrapping_mul(0x9e37_79b1) >> 16) as usize
    }

    /// That of the diamond of this `rank`, if the skin's do not go by shape.
    pub fn colour_of(&self, rank: usize, theme: &Theme) -> Option<Colour> {
        let index = (self.seed as usize + 3 * rank) % theme.diamonds.len();
        (self.skin.art == Art::Cars).then_some(theme.diamonds[index])
    }

    pub fn is_skinned(&self) -> bool {
        self.skin.art != Art::Gems
    }

    /// Whether the skin draws one cell in this `role`.
    pub fn has_art_for(&self, role: Role) -> bool {
        let region = &Region::new([Cell::new(0, 0)]);
        self.skin
            .offer(&Part { role, region, axis: Axis::Both, colour: Colour::BLACK, variant: 0 })
            .is_some()
    }

    /// Whether a piece needs no arrows.
    pub fn shows_axis(&self, role: Role, region: &Region, axis: Axis) -> bool {
        let part = |region| Part { role, region, axis, colour: Colour::BLACK, variant: 0 };
        let shows = |region| self.skin.offer(&part(region)).is_some_and(|it| it.shows_axis);
        self.is_skinned() && region.parts().iter().all(shows)
    }
}

/// Draws a part, unless the skin has no art for it. Its `variant` is a number that tells it from
/// others of its role.
fn draw(canvas: &mut Canvas, theme: &Theme, part: Part) -> bool {
    let Some(offer) = canvas.dress.skin.offer(&part) else { return false };
    let part = &Part { variant: canvas.dress.variant(part.variant) % offer.variants, ..part };
    match canvas.dress.skin.art.clone() {
        Art::Gems => {}
        Art::Wood => wood::draw(canvas, theme, part),
        Art::Cars => cars::draw(canvas, theme, part),
        Art::Ink => ink::draw(canvas, part),
        Art::Sprites(sprites) => sprites.draw(canvas, part),
    }
    true
}

/// As [`draw`] for each connected part of a piece or a goal, and else as `usual` does.
pub fn draw_or(
    canvas: &mut Canvas,
    theme: &Theme,
    whole: Part,
    usual: impl Fn(&mut Canvas, &Region),
) {
    if !canvas.dress.is_skinned() {
        return usual(canvas, whole.region);
    }
    for region in &whole.region.parts() {
        if !draw(canvas, theme, Part { region, ..whole }) {
            usual(canvas, region);
        }
    }
}

/// As [`draw`], for the one cell with this top-left `corner`.
pub fn draw_cell(
    canvas: &mut Canvas,
    theme: &Theme,
    role: Role,
    corner: Point,
    colour: Colour,
) -> bool {
    draw_cell_as(canvas, theme, role, (corner, corner.x as usize + 37 * corner.y as usize), colour)
}

/// As [`draw_cell`], for something that moves, and so is told from others by a number of its own.
pub fn draw_cell_as(
    canvas: &mut Canvas,
    theme: &Theme,
    role: Role,
    (corner, variant): (Point, usize),
    colour: Colour,
) -> bool {
    if !canvas.dress.is_skinned() {
        return false;
    }
    let (region, mut is_drawn) = (&Region::new([Cell::new(0, 0)]), false);
    let part = Part { role, region, axis: Axis::Both, colour, variant };
    canvas.part(|it| it.shifted(corner, |canvas| is_drawn = draw(canvas, theme, part)));
    is_drawn
}

/// Draws a door on its `threshold`, so many quarter `turns` from one that opens upward, unless the
/// skin has none. A sprite lies between the two corners of `bounds`.
pub fn draw_door(
    canvas: &mut Canvas,
    threshold: &Figure,
    bounds: (Point, Point),
    turns: u8,
    colour: Colour,
) -> bool {
    let size = bounds.1 - bounds.0;
    match canvas.dress.skin.art.clone() {
        Art::Ink => ink::draw_door(canvas, threshold),
        // A door that is cut on the slant at both ends may have no room for a rectangle.
        Art::Sprites(sprites) if size.x.min(size.y) > 0.1 => {
            return sprites.draw_strip(canvas, Role::Door, bounds, (turns, None), colour);
        }
        _ => return false,
    }
    true
}

/// Draws a frame of this `width` within two corners, unless the skin has none.
pub fn draw_frame(canvas: &mut Canvas, theme: &Theme, bounds: (Point, Point), width: f32) -> bool {
    let Art::Sprites(sprites) = canvas.dress.skin.art.clone() else { return false };
    sprites.draw_strip(canvas, Role::Frame, bounds, (0, Some(width)), theme.frame)
}
