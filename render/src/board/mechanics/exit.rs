//! The exit: a gap in the rim between two golden posts, with an arrow in it. Its light falls on
//! the ruby's goal.
//!
//! Places are given as how far they lie out from the board's border, and how far along the gap.

use slidegen_levels::board::{Cell, Direction, Layout, Side};

use crate::board::scene::Scene;
use crate::canvas::Canvas;
use crate::figure::Figure;
use crate::outline::Outline;
use crate::point::{Point, point};
use crate::region::{Region, centre, offset};
use crate::theme::Theme;
use crate::tray::{self, CLEARANCE, RADIUS, Rim};

/// How far the posts stand out from the rim.
const OVERHANG: f32 = 0.26;

/// Draws what lies in the gaps, over the sockets of the goal.
pub fn draw_arrows(canvas: &mut Canvas, scene: &Scene) {
    let Some(side) = scene.board.exit else { return };
    let rim = Rim::snapped(canvas, tray::shaped_rim(scene.extent()));
    for opening in Opening::all(scene.board) {
        let label = || format!("The exit, on the {side}");
        canvas.labelled(label, |canvas| opening.draw_arrow(canvas, scene.theme, rim));
    }
}

/// Draws the pad of the ruby's `goal`, which fades away from the exit on this `side`. With an edge
/// of its own, what shows of it between pieces would look like one more piece.
pub fn draw_light(canvas: &mut Canvas, theme: &Theme, goal: &Region, side: Side) {
    let ((low, high), outward) = (goal.bounds(), offset(side.direction()));
    let (middle, half) = (low.toward(high, 0.5), outward * (0.5 * (high - low).dot(outward).abs()));
    let (near, far) = ((middle + half, theme.cushion), (middle - half, theme.cushion.faded(0.0)));
    canvas.blend(&Outline::of(goal).inset(-canvas.snap(CLEARANCE)).rounded(0.0, 0.0), near, far);
}

/// What the rim does at one end of a gap.
#[derive(Clone, Copy, PartialEq)]
enum End {
    /// It goes straight on.
    Straight,
    /// It turns back, round a corner of the board.
    Corner,
    /// It turns outward, round other cells, and so is a post itself.
    Recess,
}

/// One gap. An exit has several where the ruby's leading cells do not all touch.
pub struct Opening {
    start: Point,
    outward: Point,
    length: f32,
    ends: [End; 2],
}

impl Opening {
    /// The gaps of the board's exit, if it has one.
    pub fn all(board: &Layout) -> Vec<Self> {
        let Some(side) = board.exit else { return Vec::new() };
        let way = side.direction();
        let (back, on) = if way.is_horizontal() {
            (Direction::Up, Direction::Down)
        } else {
            (Direction::Left, Direction::Right)
        };
        let is_inside = |cell: Option<Cell>| cell.is_some_and(|cell| board.is_inside(cell));
        let end = |beside: Option<Cell>| match beside {
            _ if is_inside(beside.and_then(|cell| cell.step(way))) => End::Recess,
            _ if is_inside(beside) => End::Straight,
            _ => End::Corner,
        };
        let opening = |run: &[Cell]| Self {
            start: centre(run[0]) + (offset(way) + offset(back)) * 0.5,
            outward: offset(way),
            length: run.len() as f32,
            ends: [end(run[0].step(back)), end(run[run.len() - 1].step(on))],
        };
        let cells = board.exit_cells(side).unwrap_or_default();
        cells.chunk_by(|one, next| one.distance(*next) == 1).map(opening).collect()
    }

    /// How far an opening stands out from the cells, in a rim of this `width`.
    pub fn reach(width: f32) -> f32 {
        CLEARANCE + width + OVERHANG
    }

    /// The posts, with their upper sides `lowered` as the rim's are.
    pub fn posts(&self, rim: Rim, lowered: f32) -> Figure {
        let mut figure = Figure::new();
        for (index, end) in self.ends.into_iter().enumerate() {
            let from = match end {
                End::Straight => rim.clearance,
                End::Corner => -RADIUS - rim.width,
                End::Recess => continue,
            };
            let far = self.beyond_end(index, Self::reach(rim.width), rim.clearance + rim.width);
            let (low, high) = self.beyond_end(index, from, rim.clearance).bounds(far);
            figure = figure.panel(low + point(0.0, lowered), high, (rim.width - lowered) / 2.0);
        }
        figure
    }

    /// The floor between the posts.
    pub fn sill(&self, rim: Rim) -> Figure {
        self.strip(rim, -2.0 * RADIUS, Self::reach(rim.width) - rim.width / 2.0)
    }

    /// Draws the pad that runs out from the goal, the arrow on it, and the gold on the posts.
    fn draw_arrow(&self, canvas: &mut Canvas, theme: &Theme, rim: Rim) {
        let reach = Self::reach(rim.width);
        let pad = self.strip(rim, 0.0, reach - rim.width / 2.0);
        canvas.fill(&pad, theme.cushion);
        let mut posts = Figure::new();
        for index in (0..2).filter(|&index| self.ends[index] != End::Recess) {
            let (aside, half) = (rim.clearance + rim.width / 2.0, rim.width / 2.0);
            let ends = [rim.clearance + half, reach - half];
            posts = posts.line(ends.map(|out| self.beyond_end(index, out, aside)));
        }
        canvas.stroke(&posts, canvas.at_least(1.5, rim.width), theme.goal);

        let [first, last] = [0, 1].map(|index| self.gap_end(index, rim));
        let depth = 0.6 * reach;
        let half = (0.9 * depth * self.length.sqrt()).min(0.3 * (self.length + first + last));
        let at = |out: f32, aside: f32| self.at(out, (self.length + last - first) / 2.0 + aside);
        let base = 0.3 * reach;
        let arrow = Figure::new().polygon([at(base, -half), at(base + depth, 0.0), at(base, half)]);
        canvas.stroke(&arrow, canvas.at_least(1.6, 0.06), theme.shadow.faded(0.7));
        canvas.fill(&arrow, theme.goal);
    }

    /// The gap's whole width, `from` one distance out `to` another.
    fn strip(&self, rim: Rim, from: f32, to: f32) -> Figure {
        let corner = |index, out| self.beyond_end(index, out, self.gap_end(index, rim));
        let (low, high) = corner(0, from).bounds(corner(1, to));
        Figure::new().panel(low, high, 0.0)
    }

    /// How far the gap goes on past its cells at one end.
    fn gap_end(&self, index: usize, rim: Rim) -> f32 {
        if self.ends[index] == End::Recess { -rim.clearance - rim.width } else { rim.clearance }
    }

    fn beyond_end(&self, index: usize, out: f32, beyond: f32) -> Point {
        self.at(out, if index == 0 { -beyond } else { self.length + beyond })
    }

    fn at(&self, out: f32, along: f32) -> Point {
        self.start + self.outward * out + point(self.outward.y.abs(), self.outward.x.abs()) * along
    }
}
