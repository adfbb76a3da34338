//! Colours, and the shades that are made from them.

/// Red, green, blue and alpha in sRGB, not premultiplied.
///
/// It holds them twice, and all mixing is done to both. They differ only in a drawing for the page,
/// which so serves for its dark theme and for its light one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Colour([[u8; 4]; 2]);

impl Colour {
    pub const BLACK: Self = Self::rgb(0);
    pub const WHITE: Self = Self::rgb(0xffffff);

    /// The opaque colour `0xrrggbb`.
    pub const fn rgb(rgb: u32) -> Self {
        let [_, red, green, blue] = rgb.to_be_bytes();
        Self([[red, green, blue, u8::MAX]; 2])
    }

    /// This colour in the page's dark theme, and `other` in its light one.
    pub fn or_in_light(self, other: Self) -> Self {
        Self([self.0[0], other.0[0]])
    }

    pub fn channels(self) -> [u8; 4] {
        self.0[0]
    }

    /// Whichever of two `choices` differs more from it in brightness.
    pub fn most_unlike(self, choices: [Self; 2]) -> Self {
        Self(std::array::from_fn(|theme| {
            let brightness = |colour: Self| {
                let [red, green, blue, _] = colour.0[theme].map(u32::from);
                3 * red + 6 * green + blue
            };
            let [first, second] = choices.map(|it| brightness(it).abs_diff(brightness(self)));
            choices[usize::from(second > first)].0[theme]
        }))
    }

    /// The opaque colour written `#rrggbb`.
    pub fn from_hex(text: &str) -> Option<Self> {
        let is_hex =
            |digits: &&str| digits.len() == 6 && digits.bytes().all(|it| it.is_ascii_hexdigit());
        let rgb = u32::from_str_radix(text.strip_prefix('#').filter(is_hex)?, 16).ok()?;
        Some(Self::rgb(rgb))
    }

    /// It without its opacity, as `#rrggbb`, or as CSS's `light-dark()` of two such.
    pub fn hex(self) -> String {
        let [dark, light] = self.0.map(|it| u32::from_be_bytes(it) >> 8);
        match dark == light {
            true => format!("#{dark:06x}"),
            false => format!("light-dark(#{light:06x},#{dark:06x})"),
        }
    }

    /// The colour `share` of the way to `other`.
    pub fn mix(mut self, other: Self, share: f32) -> Self {
        for (own, &other) in self.0.as_flattened_mut().iter_mut().zip(other.0.as_flattened()) {
            let (from, to) = (f32::from(*own), f32::from(other));
            *own = (from + (to - from) * share).round() as u8;
        }
        self
    }

    /// The colour `share` of the way along two or more evenly spaced `stops`.
    pub fn along(stops: &[Self], share: f32) -> Self {
        let steps = stops.len() - 1;
        let place = share.clamp(0.0, 1.0) * steps as f32;
        let below = (place as usize).min(steps - 1);
        stops[below].mix(stops[below + 1], place - below as f32)
    }

    /// This colour at `share` of its opacity.
    pub fn faded(self, share: f32) -> Self {
        Self(self.0.map(|[red, green, blue, _]| [red, green, blue, 0])).mix(self, share)
    }
}

impl From<Colour> for tiny_skia::Color {
    fn from(colour: Colour) -> Self {
        let [red, green, blue, alpha] = colour.channels();
        Self::from_rgba8(red, green, blue, alpha)
    }
}
