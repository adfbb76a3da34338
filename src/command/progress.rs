//! Showing how a job is going: a bar on standard error if that is a terminal, and the long searches.

use std::collections::BTreeMap;
use std::fmt;
use std::io::{self, IsTerminal};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use bytesize::ByteSize;
use indicatif::{ProgressBar, ProgressState, ProgressStyle};
use slidegen::{Control, LevelLabel, Phase, Progress};
use slidegen_generator::SearchWatcher;

use super::search::parse_seconds;
use super::{console, interrupt, memory};

/// A search joins the bar once it has run this long.
const BAR_AFTER: Duration = Duration::from_millis(500);
const BAR_EVERY: Duration = Duration::from_millis(100);
/// Without a bar, a search prints a line this often.
static LINE_EVERY: LazyLock<Duration> = LazyLock::new(|| {
    let chosen = std::env::var("SLIDEGEN_PROGRESS_SECONDS").ok();
    chosen.and_then(|it| parse_seconds(&it).ok()).unwrap_or(Duration::from_secs(10))
});

static PHASE: Mutex<Phase> = Mutex::new(Phase::Solving);
/// The text of each [`Detail`], by whether it is a search's and by its age. The first is shown, so
/// that work on several threads does not flicker.
static DETAILS: Mutex<BTreeMap<(bool, usize), String>> = Mutex::new(BTreeMap::new());

/// Shows a job's progress and warnings, and stops it at Ctrl-C if that is listened for.
pub fn control() -> Control<'static> {
    let mut control = Control::default();
    control.on_phase = Some(&|phase| *lock(&PHASE) = phase);
    control.on_start = Some(&start);
    control.on_level = Some(&|| console::bar().iter().for_each(|bar| bar.inc(1)));
    control.on_search = Some(&watch);
    control.on_warning = Some(&|text| console::warn(text));
    control.stop = Some(&interrupt::is_requested);
    control.spelling = Some(super::flag);
    control
}

/// Runs `job` under a [`control`], and takes its bar off the terminal afterwards.
pub fn shown<T>(job: impl FnOnce(&Control) -> T) -> T {
    let result = job(&control());
    console::bar().take().inspect(ProgressBar::finish_and_clear);
    result
}

fn start(total: usize) {
    if !io::stderr().is_terminal() {
        return;
    }
    let template = match total {
        1 => "{prefix} {spinner} {elapsed} {detail}",
        _ => "{prefix} [{bar:16}] {pos}/{len} {elapsed} {detail}",
    };
    let style = ProgressStyle::with_template(template).expect("the template is valid");
    let style = style.with_key("detail", |_: &ProgressState, to: &mut dyn fmt::Write| {
        lock(&DETAILS).first_key_value().map(|(_, text)| to.write_str(text));
    });
    let bar = ProgressBar::new(total as u64).with_style(style.progress_chars("=> "));
    console::bar().replace(bar.clone()).inspect(ProgressBar::finish_and_clear);
    bar.set_prefix(format!("{:?}", *lock(&PHASE)));
    bar.enable_steady_tick(BAR_EVERY);
}

/// Text beside the bar, until it is dropped.
pub struct Detail((bool, usize));

impl Detail {
    /// What holds up every search, such as building a table, goes before those.
    pub fn new(is_search: bool) -> Self {
        static MADE: AtomicUsize = AtomicUsize::new(0);
        Self((is_search, MADE.fetch_add(1, Ordering::Relaxed)))
    }

    pub fn show(&self, text: String) {
        lock(&DETAILS).insert(self.0, text);
    }
}

impl Drop for Detail {
    fn drop(&mut self) {
        lock(&DETAILS).remove(&self.0);
    }
}

fn watch(level: LevelLabel) -> SearchWatcher {
    let detail = console::bar().is_some().then(|| Detail::new(true));
    let mut due = if detail.is_some() { BAR_AFTER } else { *LINE_EVERY };
    let (start, mut heap) = (Instant::now(), memory::Heap::default());
    Box::new(move |Progress { depth, positions, memory, .. }| {
        heap.holds(memory);
        let elapsed = start.elapsed();
        if elapsed < due {
            return;
        }
        let memory = ByteSize(memory).display().si();
        let figures = format!("depth {depth}, {positions} positions, {memory}");
        match &detail {
            Some(detail) => detail.show(format!("level {}: {figures}", level.number)),
            None => console::note(format_args!("{level}: {figures} after {} s", elapsed.as_secs())),
        }
        due = elapsed + if detail.is_some() { BAR_EVERY } else { *LINE_EVERY };
    })
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
