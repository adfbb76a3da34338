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
        None => chunk_names(head).any(|name| name == CHUNK.0),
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

/// The name of each chunk that starts within `head`.
fn chunk_names(head: &[u8]) -> impl Iterator<Item = [u8; 4]> {
    let mut rest = head.strip_prefix(b"\x89PNG\r\n\x1a\n");
    std::iter::from_fn(move || {
        let (&[length @ .., a, b, c, d], after) = rest?.split_first_chunk::<8>()?;
        // A checksum follows the data.
        rest = after.get(u32::from_be_bytes(length) as usize..).and_then(|it| it.get(4..));
        Some([a, b, c, d])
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
