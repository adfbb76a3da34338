//! How large a picture may be.

/// The longest side of any picture, in pixels.
pub const MAX_SIDE: u32 = 32_768;
/// The side of the largest square picture, which takes 268 MB. No picture has more pixels.
pub const MAX_SQUARE: u32 = 8192;

/// Whether a picture of this size is within the limits.
pub fn fits(width: u32, height: u32) -> bool {
    width.max(height) <= MAX_SIDE && width * height <= MAX_SQUARE * MAX_SQUARE
}
