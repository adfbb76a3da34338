//! The tile in each cell of a layer, and how it is turned.

use std::io::Read;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use flate2::read::{GzDecoder, ZlibDecoder};
use ruzstd::decoding::StreamingDecoder;
use slidegen_levels::notation::legend::Spot;

use super::model::{Chunk, Data};
use crate::board::Direction;

/// The most cells along a side of a map.
pub(super) const MAX_SIDE: u32 = 256;

/// A tile's number in a map, whose top bits say how it is flipped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Gid(pub u32);

impl Gid {
    pub fn number(self) -> u32 {
        self.0 & 0x0fff_ffff
    }
}

/// How a tile or an object is flipped, and then turned clockwise.
#[derive(Clone, Copy)]
pub(super) struct Turn {
    pub flips: Gid,
    pub quarters: u8,
}

impl Turn {
    pub fn spot(self, (x, y): Spot) -> Spot {
        let has = |bit: u32| self.flips.0 >> bit & 1 == 1;
        let (x, y) = if has(29) { (y, x) } else { (x, y) };
        let flipped = (if has(31) { -x } else { x }, if has(30) { -y } else { y });
        (0..self.quarters).fold(flipped, |(x, y), _| (-y, x))
    }

    pub fn direction(self, direction: Direction) -> Direction {
        let step = |it: Direction| (i32::from(it.offset().0), i32::from(it.offset().1));
        let turned = self.spot(step(direction));
        Direction::ALL.into_iter().find(|&it| step(it) == turned).unwrap_or(direction)
    }
}

/// Each cell of a `chunk` that has a tile.
pub(super) fn tiles(chunk: &Chunk, compression: &str) -> Result<Vec<(Spot, Gid)>, String> {
    let &Chunk { x, y, width, height, ref data } = chunk;
    let Some(data) = data else { return Ok(Vec::new()) };
    if width.max(height) > MAX_SIDE {
        return Err(format!("it is {width}×{height}, but the most is {MAX_SIDE} cells a side"));
    }
    let cells = (width * height) as usize;
    let gids = match data {
        Data::Numbers(numbers) => numbers.clone(),
        Data::Base64(text) => unpack(text, compression, cells)
            .map_err(|cause| format!("its tiles cannot be unpacked: {cause}"))?,
    };
    if gids.len() != cells {
        return Err(format!("it is {width}×{height}, but has not that many tiles"));
    }
    let spot = |at: u32| (i32::from(x) + (at % width) as i32, i32::from(y) + (at / width) as i32);
    let all = (0..).zip(gids).map(|(at, gid)| (spot(at), Gid(gid)));
    Ok(all.filter(|it| it.1.number() > 0).collect())
}

/// Stops at one tile more than there are `cells`, since a short text may unpack to gigabytes.
fn unpack(text: &str, compression: &str, cells: usize) -> Result<Vec<u32>, String> {
    let text = String::from_iter(text.split_whitespace());
    let packed = &BASE64_STANDARD.decode(text).map_err(|it| it.to_string())?[..];
    let from: Box<dyn Read> = match compression {
        "" => Box::new(packed),
        "zlib" => Box::new(ZlibDecoder::new(packed)),
        "gzip" => Box::new(GzDecoder::new(packed)),
        "zstd" => Box::new(StreamingDecoder::new(packed).map_err(|it| it.to_string())?),
        other => return Err(format!("{other:?} is no compression of Tiled's")),
    };
    let mut bytes = Vec::new();
    from.take(4 * (cells as u64 + 1)).read_to_end(&mut bytes).map_err(|it| it.to_string())?;
    Ok(bytes.as_chunks().0.iter().map(|&it| u32::from_le_bytes(it)).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tileds_keys_turn_an_arrow_as_they_do_on_screen() {
        let up = |flips, quarters| Turn { flips: Gid(flips), quarters }.direction(Direction::Up);
        // In a layer of tiles, a quarter turn clockwise is a flip along the diagonal and one across.
        assert_eq!([up(0xa000_0001, 0), up(1, 1)], [Direction::Right; 2]);
        assert_eq!([up(0x4000_0001, 0), up(1, 2)], [Direction::Down; 2]);
        assert_eq!([up(0x6000_0001, 0), up(0x4000_0001, 1)], [Direction::Left; 2]);
    }
}
