//! Wrapping: a piece that goes over the edge comes back in on the other side.
//!
//! It is a value of `edge`, which `motion` reads and writes. [`Layout::beyond`] has its rule.

use super::ground;
use super::mechanic::Mechanic;
use crate::Kind;
use crate::layout::{Edge, Layout};

pub(super) const WRAP: Mechanic = Mechanic {
    name: "wrap",
    kinds: &[Kind::Ice],
    is_used: |layout| layout.edge == Edge::Wrap,
    check,
    ..Mechanic::NEW
};

fn check(layout: &Layout) -> Result<(), String> {
    if layout.edge != Edge::Wrap {
        return Ok(());
    }
    ground::check_motion(layout, "an edge that wraps")?;
    match layout.pieces.iter().find(|piece| !piece.is_single()) {
        Some(piece) => Err(format!(
            "the edge wraps, so every piece must have one cell, but {:?} has more",
            piece.id
        )),
        None => Ok(()),
    }
}
