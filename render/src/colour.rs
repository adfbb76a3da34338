//! Colours, and the shades that are made from them.

/// Red, green, blue and alpha in sRGB, not premultiplied.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Colour([u8; 4]);

impl Colour {
    pub const BLACK: Self = Self::rgb(0);
    pub const WHITE: Self = Self::rgb(0xffffff);

    /// The opaque colour `0xrrggbb`.
    pub const fn rgb(rgb: u32) -> Self {
        let [_, red, green, blue] = rgb.to_be_bytes();
        Self([red, green, blue, u8::MAX])
    }

    pub fn channels(self) -> [u8; 4] {
        self.0
    }

    /// Whichever of two `choices` differs more from it in brightness.
    pub fn most_unlike(self, choices: [Self; 2]) -> Self {
        let brightness = |Self([red, green, blue, _]): Self| {
            3 * u32::from(red) + 6 * u32::from(green) + u32::from(blue)
        };
        let [first, second] = choices.map(|it| brightness(it).abs_diff(brightness(self)));
        choices[usize::from(second > first)]
    }

    /// The opaque colour written `#rrggbb`.
    pub fn from_hex(text: &str) -> Option<Self> {
        let is_hex =
            |digits: &&str| digits.len() == 6 && digits.bytes().all(|it| it.is_ascii_hexdigit());
        let rgb = u32::from_str_radix(text.strip_prefix('#').filter(is_hex)?, 16).ok()?;
        Some(Self::rgb(rgb))
    }

    /// It as `#rrggbb`, without its opacity.
    pub fn hex(self) -> String {
        format!("#{:06x}", u32::from_be_bytes(self.0) >> 8)
    }

    /// The colour `share` of the way to `other`.
    pub fn mix(self, other: Self, share: f32) -> Self {
        Self(std::array::from_fn(|channel| {
            let (from, to) = (f32::from(self.0[channel]), f32::from(other.0[channel]));
            (from + (to - from) * share).round() as u8
        }))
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
        let [red, green, blue, _] = self.0;
        Self([red, green, blue, 0]).mix(self, share)
    }
}

impl From<Colour> for tiny_skia::Color {
    fn from(Colour([red, green, blue, alpha]): Colour) -> Self {
        Self::from_rgba8(red, green, blue, alpha)
    }
}
