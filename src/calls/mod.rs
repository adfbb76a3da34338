//! The library as one function of JSON text, for games in other languages.
//!
//! The page's server answers through the same functions, under limits of its own.

mod art;
mod events;
mod generate;
mod moves;
mod play;
mod reach;
mod request;
mod solve;
mod tickets;

pub(crate) use art::art_in;
pub(crate) use generate::new_level;
pub(crate) use moves::AnyKind;
pub(crate) use request::Request;
pub(crate) use solve::{hint, prove};

use crate::error::{Result, bail, ensure};
use crate::keys::Keys;
use crate::{Control, Error, Options, closest};
use moves::OnlyBoards;
use tickets::Ticket;

/// The memory for a search or for making levels, unless the request says. It suits a phone.
const USUAL_MEMORY: u64 = 128_000_000;

/// A call takes its keys from the request, which it finishes before any long work.
type Call = fn(Request, &Options, &Control) -> Result<String>;

const CALLS: [(&str, Call); 6] = [
    ("solve", solve::solve),
    ("hint", hint::<AnyKind>),
    ("prove", prove),
    ("play", play::play::<AnyKind>),
    ("generate", generate::generate),
    ("new_level", new_level),
];

const LIGHT_CALLS: [(&str, Call); 2] =
    [("hint", hint::<OnlyBoards>), ("play", play::play::<OnlyBoards>)];

/// Answers a request in JSON with JSON, as the C interface and the WebAssembly module do.
///
/// The request's `call` is `solve`, `hint`, `play`, `prove`, `generate`, `new_level` or `cancel`;
/// `docs/runtime.md` has their keys. Anything wrong is answered with `{"error": "the cause"}`. No
/// answer depends on an earlier request.
///
/// ```
/// let level = r#"{"kind": "tiles", "width": 2, "height": 2, "tiles": [1, 2, 0, 3]}"#;
/// let answer = slidegen::call(format!(r#"{{"call": "solve", "level": {level}}}"#).as_bytes());
/// assert!(answer.ends_with(r#""par":1,"moves":"L"}"#));
/// assert!(slidegen::call(b"{}").starts_with(r#"{"error":"#));
/// ```
pub fn call(request: &[u8]) -> String {
    answer(request, &CALLS, Some(art::page_art)).unwrap_or_else(refusal)
}

/// As [`call`] with only `play` and `hint`, for blocks, doors and ice. A program that uses no more
/// is far smaller.
#[doc(hidden)]
pub fn light_call(request: &[u8]) -> String {
    answer(request, &LIGHT_CALLS, None).unwrap_or_else(refusal)
}

fn refusal(error: Error) -> String {
    Keys::default().with("error", error.to_string()).to_json()
}

fn answer(
    text: &[u8],
    calls: &[(&str, Call)],
    art: Option<fn(Request) -> Result<String>>,
) -> Result<String> {
    let mut request = Request::read(text)?;
    let name: String = request.required("call")?;
    if name == "cancel" {
        let ticket = request.required("ticket")?;
        request.finish()?;
        return Ok(Keys::default().with("cancelled", tickets::cancel(&ticket)).to_json());
    }
    if let Some(art) = art.filter(|_| name == "page_art") {
        return art(request);
    }
    let Some((_, call)) = calls.iter().find(|it| it.0 == name) else {
        let names = Vec::from_iter(calls.iter().map(|it| it.0).chain(["cancel"]));
        ensure!(
            art.is_some(),
            "the light module has only play and hint; for {name:?}, use slidegen.wasm"
        );
        match closest(&name, names.iter().copied()) {
            Some(meant) => bail!("there is no call {name:?}; did you mean {meant}?"),
            None => bail!("there is no call {name:?}; the calls are {}", names.join(", ")),
        }
    };

    let mut options = Options::default();
    options.limits.max_states = request.count("max_states")?;
    let memory = request.count("max_memory")?.unwrap_or(USUAL_MEMORY);
    options.limits.max_memory = memory.min(usize::MAX as u64);
    if let Some(folder) = request.optional::<String>("cache")?.filter(|_| HAS_SYSTEM) {
        crate::tiles::cache_tables_in(folder);
    }
    let ticket = request.optional("ticket")?.map(Ticket::hold);
    let is_cancelled = || ticket.as_ref().is_some_and(Ticket::is_cancelled);
    let mut control = Control::default();
    control.stop = Some(&is_cancelled);
    call(request, &options, &control)
}

/// WebAssembly has neither files nor threads.
const HAS_SYSTEM: bool = cfg!(not(target_family = "wasm"));
