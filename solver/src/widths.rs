//! How many widths of position a search is compiled for.
//!
//! Each is another copy of the search. A WebAssembly module is downloaded, and so gets fewer. No
//! par and nothing that a seed gives depends on the width. For the same reason, the larger steps of a
//! search are `inline(always)` only natively.

/// Of two choices among widths, the `$many` or the `$few`.
#[cfg(not(target_family = "wasm"))]
macro_rules! by_target {
    ($many:expr, $few:expr $(,)?) => {
        $many
    };
}

#[cfg(target_family = "wasm")]
macro_rules! by_target {
    ($many:expr, $few:expr $(,)?) => {
        $few
    };
}

pub(crate) use by_target;
