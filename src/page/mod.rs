//! The browser page, for the command's server. This module is no part of the promised API.

mod api;
mod bench;
mod data;
mod document;
mod runtime;

pub use api::{art, generate, hint, solve};
pub use bench::{Bench, without_options};
pub(crate) use document::standalone;
pub use document::{file, served};
pub use runtime::Runtime;
