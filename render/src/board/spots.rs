//! Where a symbol and some badges fit on a piece or a crate. They keep clear of the arrowheads of
//! an axis, and of the top right corner, where a piece's id is written.

use slidegen_levels::board::Axis;

use crate::point::{Point, point};
use crate::region::{Region, centre};

/// How far a glossy piece's face lies above the middle of its cells.
const LIFT: Point = point(0.0, -0.04);
/// The room that a badge of the usual size takes.
pub const ROOM: f32 = 0.64;

/// The centre of a symbol or a badge, and how many times its usual size it may be.
pub type Spot = (Point, f32);

/// So many spots on a connected `region`. The first is the one for a symbol.
pub fn on(region: &Region, axis: Axis, count: usize) -> Vec<Spot> {
    let (anchor, size) = (region.anchor() + LIFT, region.rectangle().unwrap_or(point(1.0, 1.0)));
    let is_hemmed_in = match axis {
        Axis::Both => false,
        Axis::Horizontal => size.x == 1.0,
        Axis::Vertical => size.y == 1.0,
    };
    let scale = if is_hemmed_in { 0.68 } else { (0.6 + 0.4 * size.x.min(size.y)).min(2.5) };
    if count == 1 {
        vec![(anchor, scale)]
    } else if region.cells().len() == 1 {
        on_cell(anchor, is_hemmed_in, count)
    } else if region.rectangle().is_some() {
        let is_wide = size.x >= size.y;
        let (along, across) = if is_wide {
            (point(1.0, 0.0), point(0.0, 1.0))
        } else {
            (point(0.0, 1.0), point(1.0, 0.0))
        };
        let has_arrows_at_ends = axis != Axis::Both && (axis == Axis::Horizontal) == is_wide;
        let length = size.dot(along) - if has_arrows_at_ends { 0.6 } else { 0.3 };
        let rows = if count > 2 && size.dot(across) > 1.0 { 2 } else { 1 };
        let columns = count.div_ceil(rows);
        let step =
            (length / columns as f32).min(if rows == 1 { 0.76 * scale.max(1.0) } else { 0.8 });
        let places = grid(anchor, (along * step, across * step), columns, count);
        places
            .map(|at| (at, scale.min(step / ROOM).min(if rows == 1 { scale } else { 1.1 })))
            .collect()
    } else {
        let mut centres = Vec::from_iter(region.cells().iter().map(|&it| centre(it) + LIFT));
        centres.sort_by(|a, b| (*a - anchor).length().total_cmp(&(*b - anchor).length()));
        let share = |index: usize| (count + index) / centres.len();
        let shares = (0..centres.len()).map(share).filter(|&it| it > 0);
        let cells = centres.iter().zip(shares);
        cells
            .flat_map(|(&at, count)| match count {
                1 => vec![(at, scale)],
                _ => on_cell(at, is_hemmed_in, count),
            })
            .collect()
    }
}

/// Two or more spots on one cell. The first takes a corner, and the others share the rest.
fn on_cell(middle: Point, is_hemmed_in: bool, count: usize) -> Vec<Spot> {
    let first = match is_hemmed_in {
        true => (middle + point(-0.26, -0.23), 0.5),
        false => (middle + point(-0.23, -0.2), 0.6),
    };
    let others = count - 1;
    if others == 1 {
        let (aside, scale) =
            if is_hemmed_in { (point(0.02, 0.04), 0.64) } else { (point(0.13, 0.14), 0.8) };
        return vec![first, (middle + aside, scale)];
    }
    let columns = others.min((3 * others).isqrt());
    let (step, height) = (0.88 / columns as f32, 0.46 / others.div_ceil(columns) as f32);
    let (below, room) = if is_hemmed_in { (0.29, 0.8) } else { (0.22, 1.0) };
    let steps = (point(step, 0.0), point(0.0, height));
    let places = grid(middle + point(0.0, below), steps, columns, others);
    std::iter::once(first).chain(places.map(|at| (at, room * step.min(height) / ROOM))).collect()
}

/// So many places in rows of `columns` about a `middle`, a step `along` and a step `across` apart.
fn grid(
    middle: Point,
    (along, across): (Point, Point),
    columns: usize,
    count: usize,
) -> impl Iterator<Item = Point> {
    let centred = |index: usize, of: usize| index as f32 - (of - 1) as f32 / 2.0;
    (0..count).map(move |index| {
        let row = index / columns;
        let in_row = columns.min(count - row * columns);
        middle
            + along * centred(index % columns, in_row)
            + across * centred(row, count.div_ceil(columns))
    })
}
