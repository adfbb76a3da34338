//! What a caller may choose about a picture.

use crate::theme::Theme;

/// How to draw a level.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Style {
    size: u32,
    pub(crate) theme: Theme,
}

/// A picture that cannot be drawn.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct RenderError(String);

impl Style {
    /// The shortest side of a picture, in pixels.
    pub const MIN_SIZE: u32 = 16;
    /// The longest side of a picture, in pixels. Such a picture takes 64 MB.
    pub const MAX_SIZE: u32 = 4096;

    /// Square pictures of `size` pixels a side. A board that is not square is centred.
    ///
    /// # Errors
    /// If `size` is not from [`Self::MIN_SIZE`] to [`Self::MAX_SIZE`].
    pub fn new(size: u32) -> Result<Self, RenderError> {
        let (min, max) = (Self::MIN_SIZE, Self::MAX_SIZE);
        if (min..=max).contains(&size) {
            return Ok(Self { size, ..Self::default() });
        }
        Err(RenderError(format!("a picture's side must be {min} to {max} pixels, not {size}")))
    }

    /// The side of a picture, in pixels.
    pub fn size(&self) -> u32 {
        self.size
    }
}

impl Default for Style {
    /// 256 pixels a side.
    fn default() -> Self {
        Self { size: 256, theme: Theme::DARK }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_size_out_of_range_is_refused_with_the_range() {
        let error = Style::new(15).unwrap_err();
        assert_eq!(error.to_string(), "a picture's side must be 16 to 4096 pixels, not 15");
        assert!(Style::new(4097).is_err());
        assert_eq!([16, 4096].map(|size| Style::new(size).unwrap().size()), [16, 4096]);
    }
}
