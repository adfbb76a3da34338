//! What a caller may choose about a picture.

use crate::colour::Colour;
use crate::limits::{MAX_SIDE, MAX_SQUARE, fits};
use crate::skin::Dress;
use crate::{Face, RenderError, Skin, Theme};

/// How to draw a level: the size in pixels, the colours, the skin, the background and what tiles show.
///
/// ```
/// use slidegen_render::{Style, Theme};
///
/// let style = Style::sized(320, 180)?.with_theme(Theme::light()).with_transparency(true);
/// assert_eq!(style.scaled(1.5)?.width(), 480);
/// # Ok::<(), slidegen_render::RenderError>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Style {
    width: u32,
    height: u32,
    /// How many times larger it is than the size that was first asked for.
    pub(crate) scale: f64,
    /// With the colours of the skin, and without.
    pub(crate) theme: Theme,
    bare_theme: Theme,
    pub(crate) dress: Dress,
    pub(crate) face: Face,
    is_transparent: bool,
}

impl Style {
    /// Square pictures of `size` pixels a side, in the dark theme.
    ///
    /// # Errors
    /// As [`Self::sized`].
    pub fn new(size: u32) -> Result<Self, RenderError> {
        Self::sized(size, size)
    }

    /// Pictures of `width` by `height` pixels, in the dark theme. The board is centred.
    ///
    /// # Errors
    /// If a side is 0 or over 32,768, or there are more pixels than in 8192 by 8192.
    pub fn sized(width: u32, height: u32) -> Result<Self, RenderError> {
        let fault = if width == 0 || height == 0 {
            "is empty; each side must be 1 or more".to_owned()
        } else if !fits(width, height) {
            format!(
                "is too large; the most is the area of {MAX_SQUARE}x{MAX_SQUARE}, and {MAX_SIDE} a side"
            )
        } else {
            return Ok(Self { width, height, ..Self::default() });
        };
        Err(RenderError(format!("a picture of {width}x{height} pixels {fault}")))
    }

    /// This style in the colours of `theme`.
    #[must_use]
    pub fn with_theme(self, theme: Theme) -> Self {
        Self { theme: self.dress.skin.over(&theme), bare_theme: theme, ..self }
    }

    /// This style in the art of `skin`. Any colours that it has win over the theme's.
    #[must_use]
    pub fn with_skin(mut self, skin: Skin) -> Self {
        self.theme = skin.over(&self.bare_theme);
        self.dress.skin = skin;
        self
    }

    /// This style with each piece's id written on it, or not.
    #[must_use]
    pub fn with_labels(mut self, has_labels: bool) -> Self {
        self.dress.has_labels = has_labels;
        self
    }

    /// This style with the skin's variants that the level with this `id` has. Only
    /// [`animate`](crate::animate) needs that, since it is not given a level.
    #[must_use]
    pub fn for_id(&self, id: &str) -> Self {
        let mut style = self.clone();
        style.dress.set_id(id);
        style
    }

    /// This style with `face` on the tiles of tile puzzles.
    #[must_use]
    pub fn with_face(self, face: Face) -> Self {
        Self { face, ..self }
    }

    /// This style with nothing around the board, or with the theme's backdrop there.
    #[must_use]
    pub fn with_transparency(self, is_transparent: bool) -> Self {
        Self { is_transparent, ..self }
    }

    /// This style for a screen with `factor` times the pixels each way.
    ///
    /// # Errors
    /// As [`Self::sized`].
    pub fn scaled(&self, factor: f64) -> Result<Self, RenderError> {
        let side = |pixels: u32| (f64::from(pixels) * factor).round() as u32;
        let Self { width, height, .. } = Self::sized(side(self.width), side(self.height))?;
        Ok(Self { width, height, scale: self.scale * factor, ..self.clone() })
    }

    /// The width of a picture, in pixels.
    pub fn width(&self) -> u32 {
        self.width
    }

    /// The height of a picture, in pixels.
    pub fn height(&self) -> u32 {
        self.height
    }

    /// That of the browser page, in both its themes at once.
    pub(crate) fn for_page(skin: &Skin) -> Self {
        let [dark, light] = [Theme::dark(), Theme::light()].map(|theme| skin.over(&theme));
        let mut style = Self { theme: dark.or_in_light(light), ..Self::default() };
        style.dress.skin = skin.clone();
        style
    }

    pub(crate) fn backdrop(&self) -> Option<Colour> {
        (!self.is_transparent).then_some(self.theme.backdrop)
    }
}

impl Default for Style {
    /// 256 pixels a side, in the dark theme.
    fn default() -> Self {
        Self {
            width: 256,
            height: 256,
            scale: 1.0,
            theme: Theme::dark(),
            bare_theme: Theme::dark(),
            dress: Dress::default(),
            face: Face::numbers(),
            is_transparent: false,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_size_beyond_the_limits_is_refused_with_them() {
        assert!(Style::sized(0, 9).unwrap_err().to_string().contains("0x9 pixels is empty"));
        assert!(Style::new(8193).unwrap_err().to_string().contains("area of 8192x8192"));
        assert!(Style::new(u32::MAX).is_err() && Style::sized(32_769, 1).is_err());
        assert!(Style::new(1).is_ok() && Style::sized(32_768, 2048).is_ok());
    }

    #[test]
    fn a_factor_that_gives_no_picture_is_refused() {
        for factor in [0.0, -1.0, f64::NAN, f64::INFINITY, 33.0] {
            assert!(Style::default().scaled(factor).is_err(), "{factor}");
        }
    }
}
