//! The maps of the editor Tiled.
//!
//! A map is read as a *drawing*, which is things on cells, just as a grid of marks is. `model` has
//! a map in the shape of its JSON, to which `xml` brings the other form. `cells` and `objects` find
//! where each tile and object lies, and `read` what it stands for. `write` and `tileset` go the
//! other way.
//!
//! The `tiled` crate is not used, since it reads no JSON, hides the tile numbers that a legend names
//! and has no limit on what a small file may unpack to.

mod cells;
mod linked;
mod model;
mod objects;
mod read;
mod tileset;
mod write;
mod xml;

pub(crate) use linked::maps_in;
pub(crate) use model::is_map;
pub(crate) use read::Reader;
pub(crate) use write::{files, unfit};
