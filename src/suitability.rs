//! Options that have a meaning for some kinds of puzzle only.
//!
//! One that suits none of a job's levels is refused. In a mixed pack, there is a warning.

use slidegen_levels::words::count;

use crate::board::Metric;
use crate::error::{Result, bail, message};
use crate::text::listed;
use crate::{Algorithm, Bands, Control, Kind, Level};

const NO_MOVES: &str = "has no moves";
const OWN_SOLVER: &str = "has a solver of its own";

pub(crate) fn algorithm(algorithm: Algorithm, levels: &[Level], control: &Control) -> Result<()> {
    let (suits, instead): (fn(Kind) -> bool, _) = match algorithm {
        Algorithm::Auto => return Ok(()),
        Algorithm::Plain => (|kind| Kind::BOARDS.contains(&kind), OWN_SOLVER),
        Algorithm::Rows => (|kind| kind == Kind::Tiles, NO_MOVES),
        _ => (Kind::has_par, OWN_SOLVER),
    };
    check(&format!("algorithm {algorithm}"), suits, instead, levels, control)
}

pub(crate) fn metric(metric: Metric, levels: &[Level], control: &Control) -> Result<()> {
    // A tile's move is a step already.
    let suits = |kind: Kind| match kind.metrics() {
        [] => kind == Kind::Tiles && metric == Metric::Step,
        choices => choices.contains(&metric),
    };
    check(&format!("metric {metric}"), suits, NO_MOVES, levels, control)
}

pub(crate) fn bands(bands: Option<Bands>, levels: &[Level], control: &Control) -> Result<()> {
    let instead = "is graded by the hardest technique that it needs";
    bands.map_or(Ok(()), |_| check("bands", Kind::has_par, instead, levels, control))
}

/// `instead` says what a kind that has no par has or does instead.
fn check(
    option: &str,
    suits: impl Fn(Kind) -> bool,
    instead: &str,
    levels: &[Level],
    control: &Control,
) -> Result<()> {
    let mut others = levels.iter().map(|it| it.puzzle.kind()).filter(|&kind| !suits(kind));
    let Some(other) = others.next() else { return Ok(()) };
    let unsuited = others.count() + 1;
    let kinds = listed(Kind::ALL.iter().filter(|&&kind| suits(kind)), Kind::ALL.len(), "others");
    if unsuited == levels.len() {
        let why = if other.has_par() { String::new() } else { format!(", which {instead}") };
        bail!("`{option}` is for {kinds}, not {other}{why}; leave it out");
    }
    let rest = count(unsuited, "other level");
    control.warn(message!("`{option}` is only for {kinds}, and is ignored for {rest}"));
    Ok(())
}
