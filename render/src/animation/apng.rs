//! The APNG file, in which each frame holds only the rectangle that changed.

use std::ops::Range;

use crate::{Picture, Style};

/// `frames` come with their times in milliseconds. Only two are held at once.
pub fn encode(
    style: &Style,
    frames: impl ExactSizeIterator<Item = (Picture, u16)>,
) -> Result<Vec<u8>, png::EncodingError> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, style.width(), style.height());
    let colour =
        if style.backdrop().is_some() { png::ColorType::Rgb } else { png::ColorType::Rgba };
    encoder.set_color(colour);
    encoder.set_compression(png::Compression::Balanced);
    encoder.set_animated(frames.len() as u32, 0)?;
    let mut writer = encoder.write_header()?;
    writer.write_chunk(crate::signature::CHUNK, &[])?;
    let mut shown: Option<Picture> = None;
    for (picture, milliseconds) in frames {
        let whole = (0..picture.width() as usize, 0..picture.height() as usize);
        let (columns, rows) = shown.map_or(whole, |shown| change(&shown, &picture));
        writer.reset_frame_position()?;
        writer.set_frame_dimension(columns.len() as u32, rows.len() as u32)?;
        writer.set_frame_position(columns.start as u32, rows.start as u32)?;
        writer.set_frame_delay(milliseconds, 1000)?;
        let lines = picture.rows().take(rows.end).skip(rows.start);
        let pixels = lines.flat_map(|line| &line[columns.clone()]);
        let bytes: Vec<u8> = pixels.flat_map(|pixel| &pixel[..colour.samples()]).copied().collect();
        writer.write_image_data(&bytes)?;
        shown = Some(picture);
    }
    writer.finish()?;
    Ok(file)
}

/// The columns and rows in which two pictures differ. A frame cannot be empty, so one pixel at least.
fn change(before: &Picture, after: &Picture) -> (Range<usize>, Range<usize>) {
    let spans = before.rows().zip(after.rows()).enumerate().filter(|(_, (old, new))| old != new);
    let spans = spans.filter_map(|(row, (old, new))| {
        let differs = |&column: &usize| old[column] != new[column];
        Some(((0..old.len()).find(differs)?..(0..old.len()).rfind(differs)? + 1, row..row + 1))
    });
    let join = |a: Range<usize>, b: Range<usize>| a.start.min(b.start)..a.end.max(b.end);
    spans.reduce(|a, b| (join(a.0, b.0), join(a.1, b.1))).unwrap_or((0..1, 0..1))
}
