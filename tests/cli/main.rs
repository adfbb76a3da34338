//! Drives the real executable in scratch folders: one module a command.

mod after;
mod campaign;
mod campaigns;
mod chapters;
mod completions;
mod dates;
mod door_mechanics;
mod doors;
mod edit;
mod export;
mod extend;
mod generate;
mod grade;
mod help;
mod hunt;
mod ice;
mod input;
#[cfg(target_os = "linux")]
mod interrupt;
mod lengths;
mod like;
#[cfg(target_os = "linux")]
mod links;
#[cfg(target_os = "linux")]
mod long_search;
mod merge;
mod mistakes;
mod notations;
mod overwriting;
mod own_files;
mod play;
mod published;
mod quick;
mod recipe;
mod render;
mod retune;
#[cfg(target_os = "linux")]
mod running;
#[cfg(target_os = "linux")]
mod safety;
mod samples;
mod scratch;
mod show;
mod skins;
mod slips;
mod solve;
mod starters;
mod sudoku;
mod svg;
mod templates;
mod terminal;
mod tiles;
mod upgrade;
mod verify;
