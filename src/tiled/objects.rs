//! The cells on which an object lies. Tiled gives only its pixels.

use slidegen_levels::notation::legend::Spot;

use super::cells::{MAX_SIDE, Turn};

/// How much of a cell an edge may be off the grid. Nearer the middle, either cell could be meant.
const SLACK: f64 = 1.0 / 3.0;

/// An object's rectangle, in pixels.
pub(super) struct Frame {
    /// The point about which it is turned.
    pub anchor: [f64; 2],
    /// Where that lies within it, from 0 to 1.
    pub alignment: [f64; 2],
    pub size: [f64; 2],
    pub turn: Turn,
}

/// How many quarter turns these `degrees` are.
pub(super) fn quarters(degrees: f64) -> Result<u8, String> {
    let quarters = (degrees / 90.0).round();
    if (degrees - 90.0 * quarters).abs() > 10.0 {
        return Err(format!("it is turned by {degrees}°; turn it by quarters"));
    }
    Ok(quarters.rem_euclid(4.0) as u8)
}

/// Where the anchor of a tile object lies, by its tileset's `objectalignment`.
pub(super) fn alignment(name: &str) -> [f64; 2] {
    let name = if ["", "unspecified"].contains(&name) { "bottomleft" } else { name };
    [["left", "right"], ["top", "bottom"]].map(|[start, end]| match name {
        _ if name.contains(start) => 0.0,
        _ if name.contains(end) => 1.0,
        _ => 0.5,
    })
}

impl Frame {
    /// Its cells, each of which is so many `pixels`. With a `shape`, only some of those that it spans.
    pub fn spots(&self, pixels: [f64; 2], shape: Option<&str>) -> Result<Vec<Spot>, String> {
        let corner = |end: f64| {
            let [x, y] = [0, 1].map(|axis| (end - self.alignment[axis]) * self.size[axis]);
            let turned = (0..self.turn.quarters).fold([x, y], |[x, y], _| [-y, x]);
            [0, 1].map(|axis| (self.anchor[axis] + turned[axis]) / pixels[axis])
        };
        let (one, other) = (corner(0.0), corner(1.0));
        let ((left, width), (top, height)) = (span(one[0], other[0])?, span(one[1], other[1])?);
        let cells = match shape {
            None => (0..height).flat_map(|y| (0..width).map(move |x| (x, y))).collect(),
            Some(shape) => turned(shape, self.turn, (width, height))?,
        };
        Ok(Vec::into_iter(cells).map(|(x, y)| (left + x, top + y)).collect())
    }
}

/// The first cell between two edges, and how many there are.
fn span(one: f64, other: f64) -> Result<(i32, i32), String> {
    let (start, end) = (one.min(other), one.max(other));
    let is_near = start.abs() < f64::from(i16::MAX) && end - start <= f64::from(MAX_SIDE);
    let is_on_grid = |edge: f64| (edge - edge.round()).abs() <= SLACK;
    if !is_near {
        Err("it is far larger than a board, or far off the map".into())
    } else if is_on_grid(start) && is_on_grid(end) && start.round() < end.round() {
        Ok((start.round() as i32, (end.round() - start.round()) as i32))
    } else if end - start < 1.0 - SLACK {
        // A point, or a small sprite.
        Ok((start.midpoint(end).floor() as i32, 1))
    } else {
        Err("it lies between cells; move it with View > Snapping > Snap to Grid".into())
    }
}

/// The cells of a `shape` such as `xx/x.` after a `turn`, which must have this `size`.
fn turned(shape: &str, turn: Turn, size: Spot) -> Result<Vec<Spot>, String> {
    let rows = (0..).zip(shape.trim().split(['/', '\n']));
    let marks = rows.flat_map(|(y, row)| (0..).zip(row.chars()).map(move |(x, it)| ((x, y), it)));
    let cells = Vec::from_iter(marks.filter(|it| !". _0".contains(it.1)).map(|it| turn.spot(it.0)));
    let ((left, top), own) = bounds(&cells);
    if own != size {
        let ((width, height), (columns, rows)) = (size, own);
        return Err(format!("it is {width}×{height} cells, but its shape is {columns}×{rows}"));
    }
    Ok(cells.into_iter().map(|(x, y)| (x - left, y - top)).collect())
}

/// The `shape` of some `spots`, unless they fill their rectangle.
pub(super) fn shape(spots: &[Spot]) -> Option<String> {
    let ((left, top), (width, height)) = bounds(spots);
    let mark = |x, y| if spots.contains(&(left + x, top + y)) { 'x' } else { '.' };
    let rows = (0..height).map(|y| String::from_iter((0..width).map(|x| mark(x, y))));
    (spots.len() as i32 != width * height).then(|| Vec::from_iter(rows).join("/"))
}

/// The top-left corner of some `spots`, and their width and height.
pub(super) fn bounds(spots: &[Spot]) -> (Spot, Spot) {
    let span = |of: fn(&Spot) -> i32| {
        let ends = spots.iter().map(of).min().zip(spots.iter().map(of).max());
        ends.map_or((0, 0), |(least, most)| (least, most - least + 1))
    };
    let ((left, width), (top, height)) = (span(|it| it.0), span(|it| it.1));
    ((left, top), (width, height))
}
