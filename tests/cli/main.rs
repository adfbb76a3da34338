//! Drives the real executable in scratch folders: one module a command.

mod grade;
mod input;
mod render;
mod samples;
mod scratch;
mod show;
mod solve;
mod terminal;
mod verify;
