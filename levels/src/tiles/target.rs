//! The targets that have a name.

/// A way for tiles to end that people know by name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NamedTarget {
    /// 1, 2, …, and then the blank.
    BlankLast,
    /// The blank, and then 1, 2, ….
    BlankFirst,
    /// A clockwise spiral from the top left, with the blank at its inner end.
    Snail,
}

crate::named!(NamedTarget, "target", { BlankLast => "blank-last", BlankFirst => "blank-first", Snail => "snail" });

impl NamedTarget {
    /// The tiles of a solved board of this size, row by row.
    ///
    /// ```
    /// use slidegen_levels::tiles::NamedTarget;
    /// assert_eq!(NamedTarget::Snail.tiles(3, 3), [1, 2, 3, 8, 0, 4, 7, 6, 5]);
    /// assert_eq!(NamedTarget::Snail.tiles(4, 3), [1, 2, 3, 4, 10, 11, 0, 5, 9, 8, 7, 6]);
    /// assert_eq!(NamedTarget::Snail.tiles(2, 3), [1, 2, 0, 3, 5, 4]);
    /// ```
    pub fn tiles(self, width: u8, height: u8) -> Vec<u16> {
        let area = u16::from(width) * u16::from(height);
        match self {
            Self::BlankLast => (1..area).chain([0]).collect(),
            Self::BlankFirst => (0..area).collect(),
            Self::Snail => snail(width.into(), height.into()),
        }
    }
}

fn snail(width: isize, height: isize) -> Vec<u16> {
    let mut tiles = vec![0; (width * height) as usize];
    let (mut x, mut y, mut across, mut down) = (0, 0, 1, 0);
    for tile in 1..tiles.len() as u16 {
        tiles[(y * width + x) as usize] = tile;
        let (next_x, next_y) = (x + across, y + down);
        let is_free = (0..width).contains(&next_x)
            && (0..height).contains(&next_y)
            && tiles[(next_y * width + next_x) as usize] == 0;
        if !is_free {
            (across, down) = (-down, across);
        }
        (x, y) = (x + across, y + down);
    }
    tiles
}
