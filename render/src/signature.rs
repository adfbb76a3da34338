//! The mark that tells slidegen's files from a user's.
//!
//! In an SVG file it is a checksum of all that follows, so that it fails after any change. In a PNG
//! file it is an empty chunk whose name, by the case of its letters, is optional, private and not
//! safe to copy. So decoders pass over it, and an editor drops it when it changes the picture.

use png::chunk::ChunkType;

pub(crate) const CHUNK: ChunkType = ChunkType(*b"slGN");

/// How an SVG file starts, up to its checksum.
const SVG_START: &str = r#"<svg xmlns="http://www.w3.org/2000/svg" data-slidegen=""#;

/// Whether slidegen wrote the file that starts with `head`. That must be 256 bytes or more of a PNG
/// file, and the whole of an SVG file.
pub fn is_signed(head: &[u8]) -> bool {
    let svg = head.strip_prefix(SVG_START.as_bytes()).and_then(|it| it.split_at_checked(9));
    match svg {
        Some((sum, rest)) => sum == checksum(rest).as_bytes(),
        None => chunks(head).any(|(name, _)| name == CHUNK.0) || is_unmarked_animation(head),
    }
}

/// The SVG file whose `rest` follows the first attributes of its root.
pub(crate) fn signed_svg(rest: &str) -> String {
    format!("{SVG_START}{}{rest}", checksum(rest.as_bytes()))
}

/// With the quote that ends it.
fn checksum(bytes: &[u8]) -> String {
    format!("{:08x}\"", crc32fast::hash(bytes))
}

/// Release 0.1.0 did not mark its animations. They are known by their opening: no chunk that an
/// editor would add, endless play, and a first frame of 1000/1000 s that neither blends nor clears.
fn is_unmarked_animation(head: &[u8]) -> bool {
    let opening: Vec<([u8; 4], &[u8])> = chunks(head).take(4).collect();
    opening.iter().map(|(name, _)| name).eq([b"IHDR", b"acTL", b"fcTL", b"IDAT"])
        && opening[1].1.ends_with(&[0; 4])
        && opening[2].1.ends_with(&[0x03, 0xe8, 0x03, 0xe8, 0, 0])
}

/// The name of each chunk, with as much of its data as `head` holds.
fn chunks(head: &[u8]) -> impl Iterator<Item = ([u8; 4], &[u8])> {
    let mut rest = head.strip_prefix(b"\x89PNG\r\n\x1a\n");
    std::iter::from_fn(move || {
        let (&[length @ .., a, b, c, d], after) = rest?.split_first_chunk::<8>()?;
        let (data, after) = after.split_at(after.len().min(u32::from_be_bytes(length) as usize));
        // A checksum follows the data.
        rest = after.get(4..);
        Some(([a, b, c, d], data))
    })
}

#[cfg(test)]
mod tests {
    use slidegen_levels::board::{Metric, sketch};

    use super::*;

    #[test]
    fn an_svg_file_is_signed_until_it_is_changed() {
        let file = crate::svg(&sketch("R.", (1, 0), Metric::Step).into(), &Default::default());
        assert!(is_signed(file.as_bytes()) && !is_signed(file.replacen("#", "#0", 1).as_bytes()));
    }

    #[test]
    fn a_picture_is_signed_until_another_program_saves_it() {
        let picture = crate::draw(&sketch("R.", (1, 0), Metric::Step).into(), &Default::default());
        assert!(is_signed(&picture.png()[..256]));

        let mut saved = Vec::new();
        let mut encoder = png::Encoder::new(&mut saved, picture.width(), picture.height());
        encoder.set_color(png::ColorType::Rgba);
        encoder.write_header().unwrap().write_image_data(picture.rgba()).unwrap();
        assert!(!is_signed(&saved) && !is_signed(b"slGN"));
    }
}
