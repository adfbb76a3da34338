//! The mark that tells slidegen's PNG files from a user's.
//!
//! It is an empty chunk whose name, by the case of its letters, is optional, private and not safe to
//! copy. So decoders pass over it, and an editor drops it when it changes the picture.

use png::chunk::ChunkType;

pub(crate) const CHUNK: ChunkType = ChunkType(*b"slGN");

/// Whether slidegen wrote the PNG file whose first 256 bytes or more are `head`.
pub fn is_signed(head: &[u8]) -> bool {
    chunks(head).any(|(name, _)| name == CHUNK.0) || is_unmarked_animation(head)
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
    use slidegen_levels::blocks::{Metric, sketch};

    use super::*;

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
