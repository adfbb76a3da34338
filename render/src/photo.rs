//! A user's own picture, decoded once and scaled once for each size.

use std::collections::HashMap;
use std::fmt;
use std::io::Cursor;
use std::sync::{Arc, Mutex, PoisonError};

use resize::px::RGBA;
use tiny_skia::{ColorU8, Pixmap};

use crate::RenderError;
use crate::limits::MAX_SIDE;

/// Scaled copies are forgotten once they have more pixels than this, which take 134 MB.
const MAX_PIXELS_KEPT: u32 = 1 << 25;

pub struct Photo {
    width: usize,
    /// Row by row, not premultiplied.
    pixels: Vec<RGBA<u8>>,
    scaled: Mutex<HashMap<(u32, u32), Arc<Pixmap>>>,
}

impl Photo {
    /// It may have the area of a square of `most_side` pixels.
    pub fn decode(file: &[u8], most_side: u32) -> Result<Self, RenderError> {
        if !file.starts_with(b"\x89PNG") {
            return Err(RenderError("it is not a PNG file; convert it to one".into()));
        }
        let damaged = |error: png::DecodingError| {
            let cause = match error {
                png::DecodingError::IoError(_) => "it ends too soon".into(),
                other => other.to_string().trim_end_matches('.').to_owned(),
            };
            RenderError(format!("the PNG file is damaged ({cause}); save it again"))
        };
        let mut decoder = png::Decoder::new(Cursor::new(file));
        decoder.set_transformations(png::Transformations::ALPHA | png::Transformations::STRIP_16);
        decoder.set_ignore_text_chunk(true);
        decoder.set_ignore_iccp_chunk(true);
        let (width, height) = decoder.read_header_info().map_err(damaged)?.size();
        if width.max(height) > MAX_SIDE || width * height > most_side * most_side {
            return Err(RenderError(format!(
                "a picture of {width}x{height} pixels is too large; scale it down to the area of {most_side}x{most_side}, and {MAX_SIDE} a side"
            )));
        }
        let mut reader = decoder.read_info().map_err(damaged)?;
        let mut bytes =
            vec![0; reader.output_buffer_size().expect("the size is within the limits")];
        let frame = reader.next_frame(&mut bytes).map_err(damaged)?;
        let pixel = |samples: &[u8]| match *samples {
            [grey, alpha] => RGBA::new(grey, grey, grey, alpha),
            [red, green, blue, alpha] => RGBA::new(red, green, blue, alpha),
            _ => unreachable!("the decoder expands palettes and adds alpha"),
        };
        let samples = bytes[..frame.buffer_size()].chunks(frame.color_type.samples());
        let pixels = samples.map(pixel).collect();
        Ok(Self { width: frame.width as usize, pixels, scaled: Mutex::default() })
    }

    /// The largest part of this shape about the centre, at this size.
    pub fn covering(&self, size: (u32, u32)) -> Arc<Pixmap> {
        // The lock is held throughout, so that threads wait for a copy rather than each make it.
        let mut scaled = self.scaled.lock().unwrap_or_else(PoisonError::into_inner);
        let kept: u32 = scaled.keys().map(|(width, height)| width * height).sum();
        if kept > MAX_PIXELS_KEPT && !scaled.contains_key(&size) {
            scaled.clear();
        }
        scaled.entry(size).or_insert_with(|| Arc::new(self.scale(size))).clone()
    }

    fn scale(&self, size: (u32, u32)) -> Pixmap {
        let (width, height) = (size.0 as usize, size.1 as usize);
        let columns = (self.height() * width / height).clamp(1, self.width);
        let rows = (self.width * height / width).clamp(1, self.height());
        let corner = ((self.width - columns) / 2, (self.height() - rows) / 2);
        let pixels = self.resampled(corner, (columns, rows), (width, height), true);
        let mut pixmap = Pixmap::new(size.0, size.1).expect("the size is within the limits");
        for (to, RGBA { r, g, b, a }) in pixmap.pixels_mut().iter_mut().zip(pixels) {
            *to = ColorU8::from_rgba(r, g, b, a).premultiply();
        }
        pixmap
    }

    /// The part of this `size` from a `corner`, with so many pixels. No side may be 0.
    pub fn resampled(
        &self,
        corner: (usize, usize),
        size: (usize, usize),
        (width, height): (usize, usize),
        is_smooth: bool,
    ) -> Vec<RGBA<u8>> {
        let (start, mut pixels) =
            (corner.1 * self.width + corner.0, vec![RGBA::default(); width * height]);
        // A cubic needs no sines, which round differently from one platform to another.
        let filter = if is_smooth { resize::Type::Catrom } else { resize::Type::Point };
        resize::new(size.0, size.1, width, height, resize::Pixel::RGBA8P, filter)
            .and_then(|mut it| it.resize_stride(&self.pixels[start..], self.width, &mut pixels))
            .expect("the part lies within the picture, and no side is 0");
        pixels
    }

    pub fn width(&self) -> usize {
        self.width
    }

    pub fn height(&self) -> usize {
        self.pixels.len() / self.width
    }
}

impl PartialEq for Photo {
    fn eq(&self, other: &Self) -> bool {
        (self.width, &self.pixels) == (other.width, &other.pixels)
    }
}

impl fmt::Debug for Photo {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}×{}", self.width, self.height())
    }
}
