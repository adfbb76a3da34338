//! A game's own files, in and out.

mod jinja;
mod legend;
mod maps;
mod round_trip;
