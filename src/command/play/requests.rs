//! Answering the page's requests in turn, within limits that suit a waiting player.

use std::collections::VecDeque;
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use slidegen::page::{self, Bench};
use slidegen::{Control, Error, Options};

use crate::command::memory;
use crate::command::request::draw_seed;

const SOLVING: Duration = Duration::from_secs(10);
const GENERATING: Duration = Duration::from_secs(15);
const EDITING: Duration = Duration::from_secs(30);
const MAX_MEMORY: u64 = 1_000_000_000;

/// One search of each sort runs at a time, which bounds the memory however many pages are open.
static SOLVER: Mutex<()> = Mutex::new(());
static GENERATOR: Mutex<()> = Mutex::new(());
static MEASURER: Mutex<()> = Mutex::new(());
/// Edits wait for each other here, since the folder's lock would refuse the second.
static EDITOR: Mutex<()> = Mutex::new(());

/// The tickets last withdrawn. They are kept because a withdrawal may overtake its request.
static WITHDRAWN: Mutex<VecDeque<Ticket>> = Mutex::new(VecDeque::new());
const MOST_WITHDRAWN: usize = 256;

/// The number by which a page can take a request back.
pub type Ticket = u64;

/// Stops the work for `ticket`, so that what a player has left does not hold up what comes next.
pub fn withdraw(ticket: Option<Ticket>) -> Result<String, String> {
    let mut withdrawn = WITHDRAWN.lock().unwrap_or_else(PoisonError::into_inner);
    withdrawn.push_front(ticket.ok_or("name the ticket to withdraw")?);
    withdrawn.truncate(MOST_WITHDRAWN);
    Ok("{}".into())
}

fn is_withdrawn(ticket: Option<Ticket>) -> bool {
    ticket.is_some_and(|it| WITHDRAWN.lock().unwrap_or_else(PoisonError::into_inner).contains(&it))
}

pub fn solve(request: &[u8], ticket: Option<Ticket>) -> Result<String, String> {
    in_turn(&SOLVER, SOLVING, ticket, |control| page::solve(request, &options(), control))
}

pub fn hint(request: &[u8], ticket: Option<Ticket>) -> Result<String, String> {
    in_turn(&SOLVER, SOLVING, ticket, |control| page::hint(request, &options(), control))
}

fn options() -> Options {
    let mut options = Options::default();
    options.threads = rayon::current_num_threads();
    options.limits.max_memory = MAX_MEMORY.min(memory::default_limit());
    options
}

pub fn generate(request: &[u8], ticket: Option<Ticket>) -> Result<String, String> {
    in_turn(&GENERATOR, GENERATING, ticket, |it| {
        page::generate(request, &draw_seed(), &options(), it)
    })
}

pub fn measure(bench: &Bench, request: &[u8], ticket: Option<Ticket>) -> Result<String, String> {
    in_turn(&MEASURER, SOLVING, ticket, |control| bench.measure(request, &options(), control))
}

pub fn variants(bench: &Bench, request: &[u8], ticket: Option<Ticket>) -> Result<String, String> {
    let seed = draw_seed();
    in_turn(&GENERATOR, GENERATING, ticket, |it| bench.variants(request, &seed, &options(), it))
}

pub fn edit(bench: &Bench, request: &[u8], ticket: Option<Ticket>) -> Result<String, String> {
    in_turn(&EDITOR, EDITING, ticket, |control| bench.edit(request, &options(), control))
}

/// Does the `work` once it has the `turn`, and stops it when its `time` is up or it is withdrawn.
fn in_turn(
    turn: &Mutex<()>,
    time: Duration,
    ticket: Option<Ticket>,
    work: impl FnOnce(&Control) -> Result<String, Error>,
) -> Result<String, String> {
    let (_turn, began) = (turn.lock().unwrap_or_else(PoisonError::into_inner), Instant::now());
    let is_late = || began.elapsed() > time || is_withdrawn(ticket);
    let mut control = Control::default();
    control.stop = Some(&is_late);
    // An edit may have been made before it was withdrawn, so its answer is still given.
    let answer = (!is_withdrawn(ticket)).then(|| work(&control));
    let answer = answer.filter(|_| std::ptr::eq(turn, &EDITOR) || !is_withdrawn(ticket));
    memory::give_back();
    let withdrawn = r#"{"status":"failed","reason":"the request was withdrawn."}"#;
    answer.unwrap_or(Ok(withdrawn.into())).map_err(|error| page::without_options(&error))
}
