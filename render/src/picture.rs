//! A finished picture, and its PNG file.

use std::fmt;
use std::sync::{Mutex, PoisonError};

use rayon::prelude::*;
use slidegen_levels::Level;
use tiny_skia::Pixmap;

use crate::{Style, draw};

/// A rectangle of pixels.
#[derive(Clone, PartialEq, Eq)]
pub struct Picture {
    width: u32,
    height: u32,
    rgba: Vec<u8>,
    /// For a picture that is to be printed at some size.
    pixels_a_metre: Option<u32>,
}

impl Picture {
    pub(crate) fn new(pixmap: Pixmap) -> Self {
        Self {
            width: pixmap.width(),
            height: pixmap.height(),
            rgba: pixmap.take_demultiplied(),
            pixels_a_metre: None,
        }
    }

    /// A transparent picture.
    pub(crate) fn clear(width: u32, height: u32) -> Self {
        Self {
            width,
            height,
            rgba: vec![0; 4 * width as usize * height as usize],
            pixels_a_metre: None,
        }
    }

    /// This picture with levels drawn over it in parallel, each with its top-left corner at a pixel.
    pub(crate) fn with_levels(self, places: &[(&Level, (u32, u32))], style: &Style) -> Self {
        let page = Mutex::new(self);
        places.par_iter().for_each(|&(level, (x, y))| {
            let picture = draw(level, style);
            let mut page = page.lock().unwrap_or_else(PoisonError::into_inner);
            for (y, row) in (y..).zip(picture.rows().map(<[_]>::as_flattened)) {
                let start = 4 * (y * page.width + x) as usize;
                page.rgba[start..][..row.len()].copy_from_slice(row);
            }
        });
        page.into_inner().unwrap_or_else(PoisonError::into_inner)
    }

    /// This picture with so many pixels to an inch, if any.
    pub(crate) fn printed_at(self, pixels_an_inch: Option<f32>) -> Self {
        Self { pixels_a_metre: pixels_an_inch.map(|it| (it / 0.0254).round() as u32), ..self }
    }

    pub(crate) fn rows(&self) -> impl Iterator<Item = &[[u8; 4]]> {
        self.rgba.as_chunks().0.chunks(self.width as usize)
    }

    /// The width in pixels.
    pub fn width(&self) -> u32 {
        self.width
    }

    /// The height in pixels.
    pub fn height(&self) -> u32 {
        self.height
    }

    /// Red, green, blue and alpha for each pixel, row by row, in sRGB and not premultiplied.
    pub fn rgba(&self) -> &[u8] {
        &self.rgba
    }

    /// The picture as a PNG file.
    pub fn png(&self) -> Vec<u8> {
        let mut file = Vec::new();
        self.encode(&mut file).expect("the pixels fit the header, and memory takes every write");
        file
    }

    fn encode(&self, file: &mut Vec<u8>) -> Result<(), png::EncodingError> {
        let mut encoder = png::Encoder::new(file, self.width, self.height);
        let (pixels, _) = self.rgba.as_chunks::<4>();
        let opaque = pixels.iter().all(|pixel| pixel[3] == u8::MAX);
        encoder.set_color(if opaque { png::ColorType::Rgb } else { png::ColorType::Rgba });
        // Paeth turns flat colours and upright gradients into runs of zeros, which is all that the
        // fast compressor looks for. A real search saves a quarter, in five times the time.
        encoder.set_compression(png::Compression::Fast);
        encoder.set_filter(png::Filter::Paeth);
        encoder.set_pixel_dims(self.pixels_a_metre.map(|it| png::PixelDimensions {
            xppu: it,
            yppu: it,
            unit: png::Unit::Meter,
        }));
        let mut writer = encoder.write_header()?;
        writer.write_chunk(crate::signature::CHUNK, &[])?;
        if opaque {
            let rgb: Vec<[u8; 3]> = pixels.iter().map(|&[r, g, b, _]| [r, g, b]).collect();
            writer.write_image_data(rgb.as_flattened())?;
        } else {
            writer.write_image_data(&self.rgba)?;
        }
        writer.finish()
    }
}

impl fmt::Debug for Picture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Picture({}×{})", self.width, self.height)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn saved(alpha: u8) -> Vec<u8> {
        let mut pixmap = Pixmap::new(2, 1).unwrap();
        pixmap.fill(tiny_skia::Color::from_rgba8(255, 0, 255, alpha));
        let file = std::io::Cursor::new(Picture::new(pixmap).png());
        let mut reader = png::Decoder::new(file).read_info().unwrap();
        let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
        reader.next_frame(&mut pixels).unwrap();
        pixels
    }

    #[test]
    fn an_opaque_picture_is_saved_without_alpha() {
        assert_eq!(saved(255), [255, 0, 255].repeat(2));
    }

    #[test]
    fn translucent_pixels_are_saved_straight() {
        assert_eq!(saved(128), [255, 0, 255, 128].repeat(2));
    }
}
