//! What can be seen in the PNG files of levels.

mod blocks;
mod photo;
