//! The built-in recipes.

use slidegen_levels::{Kind, named};

/// Declares each preset with its kind of puzzle, and its name, which is also that of its file.
macro_rules! presets {
    ($($(#[$attribute:meta])+ $preset:ident = $name:tt for $kind:ident,)+) => {
        /// A built-in recipe, which supplies every key that a user's leaves out.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum Preset { $($(#[$attribute])+ $preset,)+ }

        named!(Preset, "preset", { $($preset => $name),+ });

        impl Preset {
            /// The preset as a commented recipe, to start one's own from.
            pub fn toml(self) -> &'static str {
                [$(include_str!(concat!("../../presets/", $name, ".toml"))),+][self as usize]
            }

            pub(crate) fn kind(self) -> Kind {
                [$(Kind::$kind),+][self as usize]
            }
        }
    };
}

presets! {
    /// A one-cell ruby among rectangular diamonds, counted in steps.
    #[default]
    Ruby = "ruby" for Blocks,
    /// A 2×2 ruby among singles and dominoes on 4×5, counted in drags.
    Klotski = "klotski" for Blocks,
    /// Pieces that keep to their axes on 6×6, counted in slides.
    Rush = "rush" for Blocks,
    /// Numbered tiles on 3×3.
    Tiles = "tiles" for Tiles,
    /// Sudoku, with givens that a half turn leaves in place.
    Sudoku = "sudoku" for Sudoku,
    /// Coloured shapes that leave a 6×6 board through doors, counted in drags.
    Doors = "doors" for Doors,
    /// Many small pieces in up to ten colours, which leave boards with outlines through doors.
    Jam = "jam" for Doors,
    /// Cars that leave an 8×8 lot along their axes, counted in slides.
    Parking = "parking" for Doors,
    /// A ruby that slides among rocks and a few stoppers on 8×8.
    Ice = "ice" for Ice,
    /// Marbles that roll together on 5×5, some of which must fall into a hole.
    Tilt = "tilt" for Ice,
    /// Four robots among corner walls on 16×16.
    Robots = "robots" for Ice,
    /// Pieces that only stop each other, on 5×5 with an open edge.
    Lockout = "lockout" for Ice,
    /// A ruby alone among rocks on 12×12, with a goal that catches it.
    Maze = "maze" for Ice,
}
