//! [`slidegen::call`] behind a C interface, which is also that of the WebAssembly module.
//!
//! `include/slidegen.h` declares it, and `docs/runtime.md` describes the calls.

#![expect(unsafe_code, reason = "pointers cross the boundary here")]

mod text;
#[cfg(target_family = "wasm")]
mod wasm;

use std::ffi::{CStr, c_char};
use std::panic::{UnwindSafe, catch_unwind};

/// Answers a request in JSON. The answer is never null, and is for [`slidegen_free`].
///
/// # Safety
///
/// `request` must be null, or end in a zero byte and stay as it is until this returns.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn slidegen_call(request: *const c_char) -> *mut c_char {
    if request.is_null() {
        return text::lend(br#"{"error":"the request is a null pointer"}"#);
    }
    // SAFETY: the caller vouches for it.
    let request = unsafe { CStr::from_ptr(request) }.to_bytes();
    let call = if cfg!(feature = "light") { slidegen::light_call } else { slidegen::call };
    text::lend(without_panic(|| call(request)).as_bytes())
}

/// Frees an answer.
///
/// # Safety
///
/// `answer` must be null, or come from this library and not have been freed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn slidegen_free(answer: *mut c_char) {
    if !answer.is_null() {
        // SAFETY: the caller vouches for it.
        unsafe { text::take_back(answer) };
    }
}

fn without_panic(answer: impl FnOnce() -> String + UnwindSafe) -> String {
    let fault = r#"{"error":"slidegen met a fault of its own; please report the request"}"#;
    catch_unwind(answer).unwrap_or_else(|_| fault.into())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn call(request: *const c_char) -> String {
        // SAFETY: the tests give null or a C string, and the answer is freed once.
        unsafe {
            let answer = slidegen_call(request);
            let text = CStr::from_ptr(answer).to_str().unwrap().to_owned();
            // A caller may cut its answer short, as `strtok` does.
            *answer = 0;
            slidegen_free(answer);
            text
        }
    }

    #[test]
    fn a_request_is_answered_even_if_it_is_null_or_not_utf_8() {
        assert_eq!(call(cr#"{"call": "cancel", "ticket": 1}"#.as_ptr()), r#"{"cancelled":false}"#);
        assert!(call(std::ptr::null()).contains("null pointer"));
        assert!(call(c"{\"call\": \"\xff\"}".as_ptr()).starts_with(r#"{"error":"#));
        // SAFETY: null is allowed.
        unsafe { slidegen_free(std::ptr::null_mut()) };
    }

    #[test]
    fn a_panic_becomes_an_error() {
        assert!(without_panic(|| panic!("on purpose")).starts_with(r#"{"error":"#));
    }
}
