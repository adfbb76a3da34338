//! Which hue and symbol stand for each of a board's colours.

use slidegen_levels::board;

use super::symbol::Symbol;
use crate::colour::Colour;
use crate::theme::Theme;

/// How one colour is shown.
#[derive(Clone, Copy)]
pub struct Look {
    pub hue: Colour,
    pub symbol: Symbol,
}

/// A board's colours, in the order of their names.
pub struct Palette<'a>(Vec<(&'a board::Colour, Look)>);

impl<'a> Palette<'a> {
    /// A name in [`board::Colour::PALETTE`] has its own look. The others take the looks that are
    /// left, and then numbers from 11, on the same hues, darker and plain by turns. `colours`
    /// must be in the order of their names.
    pub fn new(colours: Vec<&'a board::Colour>, theme: &Theme) -> Self {
        let own = |colour: &board::Colour| {
            board::Colour::PALETTE.iter().position(|&name| name == colour.name())
        };
        let taken: Vec<usize> = colours.iter().filter_map(|colour| own(colour)).collect();
        let mut spare = (0..).filter(|index| !taken.contains(index));
        let entry = |colour| {
            let index = own(colour).or_else(|| spare.next()).expect("numbers do not run out");
            let (round, hue) = (index / theme.doors.len(), theme.doors[index % theme.doors.len()]);
            let hue = if round % 2 == 1 { theme.shaded(hue, 0.42) } else { hue };
            (colour, Look { hue, symbol: Symbol::nth(index) })
        };
        Self(colours.into_iter().map(entry).collect())
    }

    /// # Panics
    /// If `colour` is not on the board.
    pub fn look(&self, colour: &board::Colour) -> Look {
        self.0[self.0.binary_search_by_key(&colour, |it| it.0).expect("it is on the board")].1
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn has_one_colour(&self) -> bool {
        self.0.len() == 1
    }
}
