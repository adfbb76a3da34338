//! Drawing an outline for a board.
//!
//! Designers do not nibble at a board. They make one to three bold cuts of a few familiar sorts,
//! mostly in mirrored pairs, and leave room to move everywhere. An outline is drawn the same way,
//! and is drawn again if it breaks one of the rules in [`is_sound`].

use std::ops::RangeInclusive;

use slidegen_levels::board::{Cell, CellSet, Shape};

use super::Mirror;
use crate::dice::Dice;
use crate::recipe::Size;

/// How often to draw before doing without.
const TRIES: usize = 100;

type Cut = fn(&mut Side, &mut Dice);

/// The sorts of cut, each with its weight.
const CUTS: [(Cut, usize); 7] =
    [(corner, 6), (shoulders, 5), (all_corners, 2), (notch, 6), (waist, 3), (neck, 2), (hole, 3)];

/// The cells to cut from a board of this `size`: a `share` of them in percent, all `cuttable`, and
/// in this `pattern`.
pub(super) fn draw(
    size: Size,
    cuttable: &CellSet,
    pattern: Mirror,
    share: &RangeInclusive<usize>,
    dice: &mut Dice,
) -> Option<CellSet> {
    // The more there is to cut, the more cuts it takes. Without a pattern, few look meant.
    let most_cuts = if pattern.is_none() { 2 } else { 3 } + share.start() / 8;
    // One cut alone fits most often, so the number is only lowered when more do not fit.
    let cuts = dice.between(1, most_cuts).max(dice.between(1, 2));
    (0..TRIES).find_map(|tries| {
        let mut outside = CellSet::default();
        for _ in 0..if tries < TRIES / 4 { cuts } else { dice.between(1, most_cuts) } {
            let mut side = Side::any(size, dice);
            CUTS[dice.weighted(&CUTS.map(|it| it.1))?].0(&mut side, dice);
            let cut = CellSet::from_iter(side.cut.into_iter().flat_map(|it| pattern.cells(it)));
            // Cuts that run into each other make a ragged edge.
            if cut.cells().into_iter().any(|cell| touches(&outside, cell)) {
                return None;
            }
            outside.insert(cut.cells());
        }
        let is_enough = share.contains(&(100 * outside.len()).div_ceil(size.area()));
        let is_allowed = outside.intersection(cuttable) == outside;
        (is_enough && is_allowed && is_sound(size, &outside)).then_some(outside)
    })
}

/// Whether `cell` is in `set`, or meets it at a side or a corner.
fn touches(set: &CellSet, Cell { x, y }: Cell) -> bool {
    let near = |at: u8| at.saturating_sub(1)..=at + 1;
    near(x).any(|x| near(y).any(|y| set.contains(Cell::new(x, y))))
}

/// Whether the rest of the board still has its full size, and a 2×2 piece could get to every cell.
fn is_sound(size: Size, outside: &CellSet) -> bool {
    let all = (0..size.height).flat_map(|y| (0..size.width).map(move |x| Cell::new(x, y)));
    let inside = CellSet::from_iter(all.filter(|&cell| !outside.contains(cell)));
    let square = Shape::rectangle(2, 2).expect("it has cells");
    let corners = inside.corners_for(&square);
    inside.extent() == (size.width.into(), size.height.into())
        && CellSet::from_iter(corners.cells().into_iter().flat_map(|it| square.at(it))) == inside
        && corners.groups().len() == 1
}

/// A board as seen from one of its sides, so that each sort of cut is written once.
struct Side {
    /// The cells along the side, and from it to the opposite one.
    length: usize,
    depth: usize,
    is_upright: bool,
    /// Whether it counts from the far end of each of those two.
    is_reversed: [bool; 2],
    cut: Vec<Cell>,
}

impl Side {
    fn any(size: Size, dice: &mut Dice) -> Self {
        let (width, height, is_upright) = (size.width.into(), size.height.into(), dice.percent(40));
        let (length, depth) = if is_upright { (height, width) } else { (width, height) };
        let is_reversed = [dice.percent(50), dice.percent(50)];
        Self { length, depth, is_upright, is_reversed, cut: Vec::new() }
    }

    /// Cuts a rectangle that starts so far `along` the side and so far `inward`.
    fn rectangle(&mut self, (along, inward): (usize, usize), (length, depth): (usize, usize)) {
        for along in along..(along + length).min(self.length) {
            for inward in inward..(inward + depth).min(self.depth) {
                let along = if self.is_reversed[0] { self.length - 1 - along } else { along };
                let inward = if self.is_reversed[1] { self.depth - 1 - inward } else { inward };
                let (x, y) = if self.is_upright { (inward, along) } else { (along, inward) };
                self.cut.push(Cell::new(x as u8, y as u8));
            }
        }
    }

    /// Makes one cut at each of these corners, given as whether it is at the far end of the side,
    /// and on the opposite one. The cut is a rectangle, or a flight of steps.
    fn corners(&mut self, corners: &[[bool; 2]], (length, depth): (usize, usize), dice: &mut Dice) {
        let (size, was) = ((dice.between(1, length), dice.between(1, depth)), self.is_reversed);
        let has_steps = size.0.min(size.1) > 1 && dice.percent(50);
        for corner in corners {
            self.is_reversed = [was[0] ^ corner[0], was[1] ^ corner[1]];
            for row in 0..size.1 {
                let shorter = if has_steps { row * size.0 / size.1 } else { 0 };
                self.rectangle((0, row), (size.0 - shorter, 1));
            }
        }
    }

    /// Cuts a gap from this side and the same from the opposite one.
    fn gaps(&mut self, (along, length): (usize, usize), depth: usize) {
        self.rectangle((along, 0), (length, depth));
        self.rectangle((along, self.depth.saturating_sub(depth)), (length, depth));
    }
}

/// The start and the length of a stretch in the middle of so many `cells`, of about at `most`.
fn centred(cells: usize, most: usize, dice: &mut Dice) -> (usize, usize) {
    let start = (cells + 1).saturating_sub(dice.between(1, most) + 1) / 2;
    (start, cells - 2 * start)
}

/// As [`centred`], but now and then off the middle, with two cells or more on each side.
fn stretch(cells: usize, most: usize, dice: &mut Dice) -> (usize, usize) {
    let length = dice.between(1, most);
    match cells.checked_sub(length + 2).filter(|&last| last >= 2 && dice.percent(35)) {
        Some(last) => (dice.between(2, last), length),
        None => centred(cells, most, dice),
    }
}

fn corner(side: &mut Side, dice: &mut Dice) {
    side.corners(&[[false, false]], (side.length / 2, side.depth / 2), dice);
}

/// Both corners of one side, which makes a T, a roof or a funnel.
fn shoulders(side: &mut Side, dice: &mut Dice) {
    side.corners(&[[false, false], [true, false]], (side.length / 3, side.depth / 2), dice);
}

/// Which makes a cross or a round board.
fn all_corners(side: &mut Side, dice: &mut Dice) {
    let corners = [[false, false], [true, false], [false, true], [true, true]];
    side.corners(&corners, (side.length / 3, side.depth / 3), dice);
}

fn notch(side: &mut Side, dice: &mut Dice) {
    let (along, length) = stretch(side.length, side.length / 2, dice);
    side.rectangle((along, 0), (length, dice.between(1, (side.depth + 1) / 3)));
}

fn waist(side: &mut Side, dice: &mut Dice) {
    side.gaps(stretch(side.length, side.length / 2, dice), dice.between(1, side.depth / 5));
}

/// Two rooms, joined by a passage two or three cells wide.
fn neck(side: &mut Side, dice: &mut Dice) {
    let passage = 2.max(side.depth / 4);
    side.gaps(stretch(side.length, side.length / 4, dice), side.depth.saturating_sub(passage) / 2);
}

fn hole(side: &mut Side, dice: &mut Dice) {
    let [(along, length), (inward, depth)] =
        [side.length, side.depth].map(|cells| centred(cells, (cells + 1) / 3, dice));
    side.rectangle((along, inward), (length, depth));
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::recipe::Template;

    fn is_sound_board(picture: &str) -> bool {
        let template: Template = picture.parse().unwrap();
        is_sound(template.size(), &template.cells("~").into_iter().collect())
    }

    #[test]
    fn an_outline_leaves_room_to_move_everywhere() {
        assert!(is_sound_board("~????~/??????/??????/??~~??/??????/??????"));
        assert!(!is_sound_board("?~????/??????/??????"), "a nub");
        assert!(!is_sound_board("??~??/?????/??~??"), "a passage of one cell");
        assert!(!is_sound_board("~~~~/????/????"), "a smaller board");
    }

    #[test]
    fn an_outline_keeps_to_its_pattern_its_share_and_the_cells_that_may_be_cut() {
        let mut dice = Dice::new("outlines", [0; 4]);
        for (width, height) in [(5, 5), (6, 8), (9, 7), (16, 16), (32, 32)] {
            let size = Size { width, height };
            let mut cuttable = CellSet::from_iter(Template::blank(size).cells("?"));
            cuttable.remove([Cell::new(2, 2)]);
            for (pattern, _) in Mirror::usual(size).repeat(10) {
                let outside = draw(size, &cuttable, pattern, &(8..=25), &mut dice).unwrap();
                assert!(pattern.keeps(outside.cells()) && !outside.contains(Cell::new(2, 2)));
                assert!((size.area() * 7 / 100..=size.area() / 4).contains(&outside.len()));
            }
        }
    }
}
