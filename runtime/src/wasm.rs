//! What JavaScript needs beside the C interface.

use std::ffi::c_char;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

#[cfg(not(feature = "light"))]
const BINDING: &[u8] = include_bytes!("../js/slidegen.js");

/// The module carries its binding in a custom section, where `export --to html` finds it. The two
/// then always match.
#[cfg(not(feature = "light"))]
#[used]
#[unsafe(link_section = "slidegen.js")]
static BINDING_SECTION: [u8; BINDING.len()] = *BINDING.first_chunk().expect("it is that long");

static HAS_PANICKED: AtomicBool = AtomicBool::new(false);

/// Room for a request of so many bytes, with a zero after them. It is freed as an answer is.
#[unsafe(no_mangle)]
extern "C" fn slidegen_reserve(size: usize) -> *mut c_char {
    // Every call begins here.
    std::panic::set_hook(Box::new(|_| HAS_PANICKED.store(true, Relaxed)));
    crate::text::lend(&vec![0; size])
}

/// WebAssembly cannot unwind, so a panic traps just as running out of memory does. This tells
/// which it was.
#[unsafe(no_mangle)]
extern "C" fn slidegen_has_panicked() -> bool {
    HAS_PANICKED.load(Relaxed)
}
