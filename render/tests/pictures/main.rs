//! What can be seen in the PNG files of levels.

mod animation;
mod blocks;
mod doors;
mod face;
mod floor;
mod frame;
mod ice;
mod mechanics;
mod page;
mod photo;
mod sheet;
mod skins;
mod style;
mod sudoku;
mod tiles;
