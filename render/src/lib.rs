//! Levels in, pictures out.
