//! The built-in recipes.

use slidegen_levels::{Kind, named};

use super::Settings;

/// A built-in recipe, which supplies every key that a user's leaves out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Preset {
    /// A one-cell ruby among rectangular diamonds, counted in steps.
    #[default]
    Ruby,
    /// A 2×2 ruby among singles and dominoes on 4×5, counted in drags.
    Klotski,
    /// Pieces that keep to their axes on 6×6, counted in slides.
    Rush,
    /// Numbered tiles on 3×3.
    Tiles,
    /// Sudoku, with givens that a half turn leaves in place.
    Sudoku,
    /// Coloured shapes that leave a 6×6 board through doors, counted in drags.
    Doors,
    /// Cars that leave an 8×8 lot along their axes, counted in slides.
    Parking,
    /// A ruby that slides among rocks and a few stoppers on 8×8.
    Ice,
    /// Marbles that roll together on 5×5, some of which must fall into a hole.
    Tilt,
    /// Four robots among corner walls on 16×16.
    Robots,
    /// Pieces that only stop each other, on 5×5 with an open edge.
    Lockout,
}

named!(Preset, "preset", { Ruby => "ruby", Klotski => "klotski", Rush => "rush", Tiles => "tiles", Sudoku => "sudoku", Doors => "doors", Parking => "parking",
    Ice => "ice", Tilt => "tilt", Robots => "robots", Lockout => "lockout" });

impl Preset {
    /// The preset as a commented recipe, to start one's own from.
    pub fn toml(self) -> &'static str {
        self.definition().1
    }

    pub(crate) fn kind(self) -> Kind {
        self.definition().0
    }

    fn definition(self) -> (Kind, &'static str) {
        match self {
            Self::Ruby => (Kind::Blocks, include_str!("../../presets/ruby.toml")),
            Self::Klotski => (Kind::Blocks, include_str!("../../presets/klotski.toml")),
            Self::Rush => (Kind::Blocks, include_str!("../../presets/rush.toml")),
            Self::Tiles => (Kind::Tiles, include_str!("../../presets/tiles.toml")),
            Self::Sudoku => (Kind::Sudoku, include_str!("../../presets/sudoku.toml")),
            Self::Doors => (Kind::Doors, include_str!("../../presets/doors.toml")),
            Self::Parking => (Kind::Doors, include_str!("../../presets/parking.toml")),
            Self::Ice => (Kind::Ice, include_str!("../../presets/ice.toml")),
            Self::Tilt => (Kind::Ice, include_str!("../../presets/tilt.toml")),
            Self::Robots => (Kind::Ice, include_str!("../../presets/robots.toml")),
            Self::Lockout => (Kind::Ice, include_str!("../../presets/lockout.toml")),
        }
    }

    pub(crate) fn settings(self) -> Settings {
        Settings::from_toml(self.toml()).expect("presets are tested")
    }
}
