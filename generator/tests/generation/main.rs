//! What must hold of every generated pack, whichever levels a seed happens to give.

mod chapters;
mod design;
mod difficulty;
mod door_mechanics;
mod doors;
mod floor;
mod growth;
mod ice;
mod lanes;
mod lengths;
mod lessons;
mod levels;
mod lone_level;
mod looks;
mod orders;
mod plain;
mod recipes;
mod reruns;
mod sameness;
mod stopping;
mod sudoku;
mod templates;
mod tiles;
