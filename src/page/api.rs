//! The page's routes, each of which is one of the runtime's calls. Requests and answers are JSON.

use serde_json::value::to_raw_value;

use crate::calls::{self, Request};
use crate::error::{Context, Result};
use crate::{Control, Options, Proof, Skin};

/// The call `prove`, for the level that is the whole `request`. A length will do.
pub fn solve(request: &[u8], options: &Options, control: &Control) -> Result<String> {
    let level = serde_json::from_slice(request).context("the request is not JSON")?;
    let proof = to_raw_value(&Proof::Solvable).expect("it is a word");
    calls::prove(Request::default().with("level", level).with("proof", &proof), options, control)
}

/// The call `hint`.
pub fn hint(request: &[u8], options: &Options, control: &Control) -> Result<String> {
    calls::hint::<calls::AnyKind>(Request::read(request)?, options, control)
}

/// The call `new_level`, with this `seed`.
pub fn generate(
    request: &[u8],
    seed: &str,
    options: &Options,
    control: &Control,
) -> Result<String> {
    let seed = to_raw_value(seed).expect("it is text");
    calls::new_level(Request::read(request)?.with("seed", &seed), options, control)
}

/// The call `page_art`, in this `skin`.
pub fn art(request: &[u8], skin: Option<&Skin>) -> Result<String> {
    calls::art_in(skin.unwrap_or(&Skin::default()), Request::read(request)?)
}
