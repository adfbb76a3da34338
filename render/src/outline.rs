//! The border of any set of cells.
//!
//! The border is walked with the region on the right hand, so outer loops run clockwise and holes
//! the other way. Where two cells touch only at a corner the walk turns right, which keeps them
//! apart. Moving a border inward is then a matter of moving each corner to the right of both its
//! sides.

use std::collections::BTreeSet;

use slidegen_levels::board::Direction::{self, Down, Left, Right, Up};

use crate::figure::Figure;
use crate::point::{Point, point};
use crate::region::{Region, centre, offset};

const CLOCKWISE: [Direction; 4] = [Up, Right, Down, Left];

/// A right-angled turn of a border.
#[derive(Clone, Copy)]
pub struct Corner {
    pub at: Point,
    /// The direction of the side that ends here.
    pub before: Point,
    /// The direction of the side that starts here.
    pub after: Point,
}

impl Corner {
    /// Whether the corner points out of the region.
    pub fn is_convex(self) -> bool {
        self.before.right() == self.after
    }

    /// The places on its two sides that are `distance` from the corner.
    pub fn flanks(self, distance: f32) -> [Point; 2] {
        [self.at - self.before * distance, self.at + self.after * distance]
    }
}

/// Closed loops of corners.
pub struct Outline(Vec<Vec<Corner>>);

impl Outline {
    pub fn of(region: &Region) -> Self {
        // An edge is a cell and the index in `CLOCKWISE` of its open side.
        let edges = region.cells().iter().flat_map(|&cell| (0..4).map(move |side| (cell, side)));
        let mut unwalked: BTreeSet<_> =
            edges.filter(|&(cell, side)| region.next(cell, CLOCKWISE[side]).is_none()).collect();
        let mut loops = Vec::new();
        while let Some(&(mut cell, mut side)) = unwalked.first() {
            let mut corners = Vec::new();
            while unwalked.remove(&(cell, side)) {
                let (outward, onward) = (CLOCKWISE[side], CLOCKWISE[(side + 1) % 4]);
                let at = centre(cell) + (offset(outward) + offset(onward)) * 0.5;
                let before = offset(onward);
                let ahead = region.next(cell, onward);
                match (ahead, ahead.and_then(|ahead| region.next(ahead, outward))) {
                    (None, _) => {
                        corners.push(Corner { at, before, after: before.right() });
                        side = (side + 1) % 4;
                    }
                    (Some(ahead), None) => cell = ahead,
                    (Some(_), Some(diagonal)) => {
                        corners.push(Corner { at, before, after: offset(outward) });
                        (cell, side) = (diagonal, (side + 3) % 4);
                    }
                }
            }
            loops.push(corners);
        }
        Self(loops)
    }

    pub fn loops(&self) -> &[Vec<Corner>] {
        &self.0
    }

    /// The border moved into the region by `distance`, or out of it if that is negative.
    pub fn inset(&self, distance: f32) -> Self {
        self.moved(|inward| inward * distance)
    }

    /// The border with its upper sides lowered by `top` and its lower sides raised by `bottom`.
    pub fn trimmed(&self, top: f32, bottom: f32) -> Self {
        self.moved(|inward| point(0.0, if inward.y > 0.0 { top } else { -bottom }))
    }

    /// The area inside, with convex corners of `radius` and concave ones of `fillet`.
    pub fn rounded(&self, radius: f32, fillet: f32) -> Figure {
        let mut figure = Figure::new();
        for corners in &self.0 {
            for (index, corner) in corners.iter().enumerate() {
                let [from, to] = corner.flanks(if corner.is_convex() { radius } else { fillet });
                figure = if index == 0 { figure.line([from]) } else { figure.to(from) };
                figure = figure.round(corner.at, to);
            }
            figure = figure.close();
        }
        figure
    }

    /// Each loop with its convex corners cut off straight, `cut` along each side.
    pub fn chamfered(&self, cut: f32) -> Vec<Vec<Point>> {
        let points = |corner: &Corner| {
            let (distance, count) = if corner.is_convex() { (cut, 2) } else { (0.0, 1) };
            corner.flanks(distance).into_iter().take(count)
        };
        self.0.iter().map(|corners| corners.iter().flat_map(points).collect()).collect()
    }

    /// Moves each corner by an amount that depends on its diagonal into the region.
    fn moved(&self, by: impl Fn(Point) -> Point) -> Self {
        let moved = |&corner: &Corner| Corner {
            at: corner.at + by(corner.before.right() + corner.after.right()),
            ..corner
        };
        Self(self.0.iter().map(|corners| corners.iter().map(moved).collect()).collect())
    }
}

/// Each item of a closed loop, with the one after it.
pub fn sides<T: Copy>(ring: &[T]) -> impl Iterator<Item = (T, T)> {
    ring.iter().copied().zip(ring.iter().copied().cycle().skip(1))
}

#[cfg(test)]
mod tests {
    use slidegen_levels::board::{Metric, sketch};

    use super::*;

    /// The numbers of convex and concave corners in each loop of the ruby's border.
    fn turns(rows: &str) -> Vec<(usize, usize)> {
        let region = Region::new(sketch(rows, (0, 0), Metric::Step).ruby().cells());
        let count = |corners: &Vec<Corner>| {
            let convex = corners.iter().filter(|corner| corner.is_convex()).count();
            (convex, corners.len() - convex)
        };
        Outline::of(&region).loops().iter().map(count).collect()
    }

    #[test]
    fn straight_sides_have_no_corners() {
        assert_eq!(turns("RRR/RRR"), [(4, 0)]);
        assert_eq!(turns("RRR/.R."), [(6, 2)]);
    }

    #[test]
    fn a_hole_is_a_loop_of_its_own() {
        assert_eq!(turns("RRR/R.R/RRR"), [(4, 0), (0, 4)]);
    }

    #[test]
    fn cells_that_touch_at_a_corner_stay_apart() {
        assert_eq!(turns("R./.R"), [(4, 0), (4, 0)]);
        assert_eq!(turns("RR./R.R/RRR"), [(7, 3)]);
    }
}
