//! Text that another language holds for a while.
//!
//! Its size lies just before it. So unlike a `CString`, it can be freed after the holder has
//! written a zero into it.

use std::ffi::c_char;

const HEADER: usize = size_of::<usize>();

/// A copy of `text` that ends in a zero byte.
pub fn lend(text: &[u8]) -> *mut c_char {
    let size = HEADER + text.len() + 1;
    let bytes: Box<[u8]> = [&size.to_ne_bytes(), text, &[0]].concat().into();
    Box::into_raw(bytes).cast::<c_char>().wrapping_add(HEADER)
}

/// # Safety
///
/// `text` must come from [`lend`], and not have been taken back.
pub unsafe fn take_back(text: *mut c_char) {
    let start = text.wrapping_sub(HEADER).cast::<u8>();
    // SAFETY: the box that `lend` made starts there, with its size.
    unsafe {
        let size = start.cast::<usize>().read_unaligned();
        drop(Box::from_raw(std::ptr::slice_from_raw_parts_mut(start, size)));
    }
}
