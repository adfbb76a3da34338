//! Every colour that a picture uses.

use crate::colour::Colour;

/// The colours of a picture. Bevels and shadows are these, mixed with `light` or `shadow`.
#[derive(Clone, Debug, PartialEq)]
pub struct Theme {
    /// What lies around the board.
    pub backdrop: Colour,
    /// The board's rim.
    pub frame: Colour,
    /// The lines between empty cells.
    pub floor: Colour,
    /// An empty cell.
    pub cell: Colour,
    /// Blockers.
    pub wall: Colour,
    /// The ruby's goal, and the gates that only it may pass.
    pub goal: Colour,
    /// The floor of the ruby's goal.
    pub cushion: Colour,
    /// The ruby's facets, from those in shadow to those that face the light.
    pub ruby: [Colour; 4],
    /// Diamonds, by shape. None may be taken for the ruby or its goal.
    pub diamonds: [Colour; 8],
    /// Opals and their links, in turn. The stones themselves are paler.
    pub opals: [Colour; 4],
    /// What highlights tend to.
    pub light: Colour,
    /// What shadows tend to.
    pub shadow: Colour,
}

impl Theme {
    /// Cool stones on midnight blue, so that the red ruby and its golden goal are seen first.
    pub const DARK: Self = Self {
        backdrop: Colour::hex(0x121627),
        frame: Colour::hex(0x3a4263),
        floor: Colour::hex(0x0d1020),
        cell: Colour::hex(0x1b2138),
        wall: Colour::hex(0x565d78),
        goal: Colour::hex(0xffcb47),
        cushion: Colour::hex(0x4b1c44),
        ruby: [
            Colour::hex(0x6b0620),
            Colour::hex(0xc40f35),
            Colour::hex(0xf5334f),
            Colour::hex(0xffc2c0),
        ],
        diamonds: [
            Colour::hex(0x45b5c4),
            Colour::hex(0x4a8fe0),
            Colour::hex(0x6577dc),
            Colour::hex(0x3fae8c),
            Colour::hex(0x8f72d6),
            Colour::hex(0x78b264),
            Colour::hex(0x3585ad),
            Colour::hex(0x7fa3cf),
        ],
        opals: [
            Colour::hex(0xc58cf0),
            Colour::hex(0x5fdcb0),
            Colour::hex(0xd3d96a),
            Colour::hex(0x6cc4fa),
        ],
        light: Colour::hex(0xffffff),
        shadow: Colour::hex(0x080a1c),
    };

    pub fn lit(&self, colour: Colour, share: f32) -> Colour {
        colour.mix(self.light, share)
    }

    pub fn shaded(&self, colour: Colour, share: f32) -> Colour {
        colour.mix(self.shadow, share)
    }

    /// The colour of a ruby's facet, for a `brightness` from 0 to 1.
    pub fn facet(&self, brightness: f32) -> Colour {
        let steps = self.ruby.len() - 1;
        let place = brightness.clamp(0.0, 1.0) * steps as f32;
        let below = (place as usize).min(steps - 1);
        self.ruby[below].mix(self.ruby[below + 1], place - below as f32)
    }
}
