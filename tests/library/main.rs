//! Uses the public library as a program would.

mod boards;
mod calls;
mod drags;
mod edits;
mod game;
mod lengths;
mod promise;
mod stages;
mod stopping;
