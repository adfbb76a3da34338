//! Uses the public library as a program would.

mod edits;
mod game;
mod stages;
