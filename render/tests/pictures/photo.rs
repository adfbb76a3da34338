//! A level's PNG file, decoded and addressed in cells.

use slidegen_levels::board::Board;
use slidegen_levels::{Level, Puzzle};
use slidegen_render::{Face, Style, draw};

pub type Rgb = [u8; 3];

/// The brightness of a colour in a greyscale print.
pub fn grey([red, green, blue]: Rgb) -> i32 {
    (30 * i32::from(red) + 59 * i32::from(green) + 11 * i32::from(blue)) / 100
}

pub fn is_red(colour: Rgb) -> bool {
    let [red, green, blue] = colour.map(u32::from);
    red > 150 && red > 2 * green && red > 2 * blue
}

pub fn is_gold([red, green, blue]: Rgb) -> bool {
    red > 200 && green > 150 && blue < 130
}

pub struct Photo {
    pub pixels: Vec<Rgb>,
    size: usize,
    /// Pixels a cell.
    pitch: f32,
    /// The board's centre, in cells.
    centre: (f32, f32),
}

impl Photo {
    pub fn of(board: &Board, size: u32) -> Self {
        Self::with_face(Puzzle::Board(board.clone()), Face::numbers(), size)
    }

    pub fn with_face(puzzle: Puzzle, face: Face, size: u32) -> Self {
        let (width, height) = puzzle.size();
        let file = draw(&Level::new(puzzle), &Style::new(size).unwrap().with_face(face)).png();
        let mut reader = png::Decoder::new(std::io::Cursor::new(file)).read_info().unwrap();
        let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
        let frame = reader.next_frame(&mut bytes).unwrap();
        assert_eq!((frame.width, frame.height), (size, size));
        let (width, height) = (f32::from(width), f32::from(height));
        Self {
            pixels: bytes.as_chunks().0.to_vec(),
            size: size as usize,
            // The rim takes about a twelfth of the picture. Tests do not look closely enough for
            // the remainder to matter.
            pitch: (size as f32 / (width.max(height) * 1.084 + 0.1)).floor(),
            centre: (width / 2.0, height / 2.0),
        }
    }

    /// The colour at a place on the board. (0.5, 0.5) is the centre of the first cell.
    pub fn at(&self, x: f32, y: f32) -> Rgb {
        let pixel = |cells: f32| (self.size as f32 / 2.0 + cells * self.pitch) as usize;
        self.pixels[pixel(y - self.centre.1) * self.size + pixel(x - self.centre.0)]
    }

    /// The colours along the line between two places.
    pub fn line(&self, from: (f32, f32), to: (f32, f32)) -> Vec<Rgb> {
        let shares = (0..=200).map(|step| step as f32 / 200.0);
        shares
            .map(|t| self.at(from.0 + (to.0 - from.0) * t, from.1 + (to.1 - from.1) * t))
            .collect()
    }

    /// Forty by forty colours from all over a cell.
    pub fn cell(&self, x: u8, y: u8) -> Vec<Rgb> {
        let across = |start: u8| (0..40).map(move |it| f32::from(start) + (it as f32 + 0.5) / 40.0);
        across(y).flat_map(|y| across(x).map(move |x| self.at(x, y))).collect()
    }

    /// The percentage of a cell that plainly differs from the same cell of `other`, in greyscale.
    pub fn difference(&self, other: &Self, x: u8, y: u8) -> usize {
        let pairs = self.cell(x, y).into_iter().zip(other.cell(x, y));
        pairs.filter(|&(ours, theirs)| (grey(ours) - grey(theirs)).abs() > 20).count() / 16
    }
}
