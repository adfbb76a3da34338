//! Every colour that a picture uses.

#[cfg(test)]
mod colour_blindness;
mod file;

use std::collections::BTreeMap;
use std::slice::from_mut;
use std::sync::LazyLock;

use slidegen_levels::board;
use slidegen_levels::words::closest;

use crate::RenderError;
use crate::colour::Colour;

/// The files of the built-in themes, in the order of [`Theme::NAMES`].
const FILES: [&str; 3] = [
    include_str!("../../themes/dark.toml"),
    include_str!("../../themes/light.toml"),
    include_str!("../../themes/colour-blind.toml"),
];

static BUILT_IN: LazyLock<[Theme; 3]> = LazyLock::new(|| {
    FILES.map(|text| file::read(text, |_| Ok(Theme::unset())).expect("the file is sound"))
});

/// The colours of a picture: a built-in set, or one read from a theme file.
///
/// ```
/// use slidegen_render::{Style, Theme};
///
/// let theme = Theme::from_toml("base = 'light'\nbackdrop = '#ffffff'")?;
/// let style = Style::default().with_theme(theme);
/// # Ok::<(), slidegen_render::RenderError>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Theme {
    /// What lies around the board.
    pub(crate) backdrop: Colour,
    /// The board's rim.
    pub(crate) frame: Colour,
    /// The lines between empty cells.
    pub(crate) floor: Colour,
    /// An empty cell.
    pub(crate) cell: Colour,
    /// Blockers.
    pub(crate) wall: Colour,
    /// The ruby's goal, and the gates that only it may pass.
    pub(crate) goal: Colour,
    /// The floor of the ruby's goal.
    pub(crate) cushion: Colour,
    /// The ruby's facets, from those in shadow to those that face the light.
    pub(crate) ruby: [Colour; 4],
    /// Diamonds, by shape. None may be taken for the ruby or its goal.
    pub(crate) diamonds: [Colour; 8],
    /// Opals and their links, in turn. The stones themselves are paler.
    pub(crate) opals: [Colour; 4],
    /// Numbered tiles, from those that belong in the first row to those of the last; and a
    /// Sudoku's givens, from 1 to 9.
    pub(crate) tiles: [Colour; 4],
    /// Their numbers, letters and ticks.
    pub(crate) label: Colour,
    /// The digits that an animation writes into a Sudoku.
    pub(crate) answer: Colour,
    /// The pieces and doors of a door puzzle, in the order of its palette.
    pub(crate) doors: [Colour; board::Colour::PALETTE.len()],
    /// Its pieces that have no colour.
    pub(crate) neutral: Colour,
    /// Its padlocks.
    pub(crate) lock: Colour,
    /// Its keys and their locks. The second is also the steel of links.
    pub(crate) keys: [Colour; 4],
    /// Its crates.
    pub(crate) crates: Colour,
    /// The ice on its hidden pieces, where that is thin and where it is thick.
    pub(crate) frost: [Colour; 2],
    /// The floor of an ice puzzle.
    pub(crate) ice: Colour,
    /// What highlights tend to.
    pub(crate) light: Colour,
    /// What shadows tend to.
    pub(crate) shadow: Colour,
    /// Words on a contact sheet.
    pub(crate) text: Colour,
    /// The grades there, from easy to expert.
    pub(crate) grades: [Colour; 4],
}

/// Each of a theme's colours as `#rrggbb`, under its key; in a list, as `ruby-0`, `ruby-1` and so
/// on.
pub fn named_colours(mut theme: Theme) -> BTreeMap<String, String> {
    let mut named = BTreeMap::new();
    for (key, colours) in theme.slots() {
        for (index, colour) in colours.iter().enumerate() {
            let name = if colours.len() == 1 { key.to_owned() } else { format!("{key}-{index}") };
            named.insert(name, colour.hex());
        }
    }
    named
}

impl Theme {
    /// The names of the built-in themes.
    pub const NAMES: &'static [&'static str] = &["dark", "light", "colour-blind"];

    /// Cool stones on midnight blue: the default.
    pub fn dark() -> Self {
        BUILT_IN[0].clone()
    }

    /// Bright stones in a pale tray.
    pub fn light() -> Self {
        BUILT_IN[1].clone()
    }

    /// Colours that stay apart in protanopia, deuteranopia and tritanopia.
    pub fn colour_blind() -> Self {
        BUILT_IN[2].clone()
    }

    /// The theme with one of [`Self::NAMES`], in any letter case. `colorblind` will do too.
    ///
    /// # Errors
    /// If there is none of that name.
    pub fn built_in(name: &str) -> Result<Self, RenderError> {
        Ok(BUILT_IN[Self::place(name)?].clone())
    }

    /// The commented theme file of [`Self::built_in`], to start one's own from.
    ///
    /// # Errors
    /// If there is none of that name.
    pub fn built_in_toml(name: &str) -> Result<&'static str, RenderError> {
        Ok(FILES[Self::place(name)?])
    }

    /// Reads a theme file: a `base` theme, or else the dark one, with any colours replaced.
    ///
    /// # Errors
    /// Names the line of the first unknown key or bad colour.
    pub fn from_toml(text: &str) -> Result<Self, RenderError> {
        file::read(text, Self::built_in)
    }

    /// This theme under a theme file, whose `base` counts for nothing.
    pub(crate) fn under(&self, text: &str) -> Result<Self, RenderError> {
        file::read(text, |_| Ok(self.clone()))
    }

    /// This theme for a page that is dark, and `light` for one that is light.
    pub(crate) fn or_in_light(mut self, mut light: Self) -> Self {
        for ((_, own), (_, others)) in self.slots().into_iter().zip(light.slots()) {
            own.iter_mut().zip(others).for_each(|(own, other)| *own = own.or_in_light(*other));
        }
        self
    }

    fn place(typed: &str) -> Result<usize, RenderError> {
        let plain = |name: &str| {
            name.to_lowercase().replace(['-', '_', ' '], "").replace("color", "colour")
        };
        Self::NAMES.iter().position(|name| plain(name) == plain(typed)).ok_or_else(|| {
            RenderError(match closest(typed, Self::NAMES.iter().copied()) {
                Some(meant) => format!("unknown theme {typed:?}; did you mean {meant:?}?"),
                None => format!("unknown theme {typed:?}; use one of: {}", Self::NAMES.join(", ")),
            })
        })
    }

    /// What a built-in file fills in.
    fn unset() -> Self {
        let unset = Colour::default();
        Self {
            backdrop: unset,
            frame: unset,
            floor: unset,
            cell: unset,
            wall: unset,
            goal: unset,
            cushion: unset,
            ruby: [unset; 4],
            diamonds: [unset; 8],
            opals: [unset; 4],
            tiles: [unset; 4],
            label: unset,
            answer: unset,
            doors: [unset; _],
            neutral: unset,
            lock: unset,
            keys: [unset; 4],
            crates: unset,
            frost: [unset; 2],
            ice: unset,
            light: unset,
            shadow: unset,
            text: unset,
            grades: [unset; 4],
        }
    }

    /// Each key of a theme file, and the colours that it sets.
    fn slots(&mut self) -> [(&'static str, &mut [Colour]); 24] {
        [
            ("backdrop", from_mut(&mut self.backdrop)),
            ("frame", from_mut(&mut self.frame)),
            ("floor", from_mut(&mut self.floor)),
            ("cell", from_mut(&mut self.cell)),
            ("wall", from_mut(&mut self.wall)),
            ("goal", from_mut(&mut self.goal)),
            ("cushion", from_mut(&mut self.cushion)),
            ("ruby", &mut self.ruby),
            ("diamonds", &mut self.diamonds),
            ("opals", &mut self.opals),
            ("tiles", &mut self.tiles),
            ("label", from_mut(&mut self.label)),
            ("answer", from_mut(&mut self.answer)),
            ("doors", &mut self.doors),
            ("neutral", from_mut(&mut self.neutral)),
            ("lock", from_mut(&mut self.lock)),
            ("keys", &mut self.keys),
            ("crates", from_mut(&mut self.crates)),
            ("frost", &mut self.frost),
            ("ice", from_mut(&mut self.ice)),
            ("light", from_mut(&mut self.light)),
            ("shadow", from_mut(&mut self.shadow)),
            ("text", from_mut(&mut self.text)),
            ("grades", &mut self.grades),
        ]
    }

    /// For words that matter less.
    pub(crate) fn muted(&self) -> Colour {
        self.text.mix(self.backdrop, 0.3)
    }

    pub(crate) fn lit(&self, colour: Colour, share: f32) -> Colour {
        colour.mix(self.light, share)
    }

    pub(crate) fn shaded(&self, colour: Colour, share: f32) -> Colour {
        colour.mix(self.shadow, share)
    }

    /// The darker of `light` and `shadow`, for what must be dark even where a skin swaps those two.
    pub(crate) fn darkest(&self) -> Colour {
        Colour::WHITE.most_unlike([self.light, self.shadow])
    }

    /// The other one.
    pub(crate) fn palest(&self) -> Colour {
        Colour::BLACK.most_unlike([self.light, self.shadow])
    }

    pub(crate) fn darkened(&self, colour: Colour, share: f32) -> Colour {
        colour.mix(self.darkest(), share)
    }

    /// The colour of a ruby's facet, for a `brightness` from 0 to 1.
    pub(crate) fn facet(&self, brightness: f32) -> Colour {
        Colour::along(&self.ruby, brightness)
    }
}
