//! Options that have a meaning for some kinds of puzzle only.
//!
//! One that suits none of a job's levels is refused. In a mixed pack, there is a warning.

use slidegen_levels::words::count;

use crate::board::Metric;
use crate::error::{Result, bail, message};
use crate::{Algorithm, Bands, Control, Kind, Level};

const NO_MOVES: &str = "has no moves";

pub(crate) fn algorithm(algorithm: Algorithm, levels: &[Level], control: &Control) -> Result<()> {
    let option = format!("algorithm {algorithm}");
    match algorithm {
        Algorithm::Auto => Ok(()),
        Algorithm::Plain => check(
            &option,
            |kind| Kind::BOARDS.contains(&kind),
            "has a solver of its own",
            levels,
            control,
        ),
        Algorithm::Rows => check(&option, |kind| kind == Kind::Tiles, NO_MOVES, levels, control),
        _ => check(&option, Kind::has_par, "has a solver of its own", levels, control),
    }
}

/// Refuses an `algorithm` that would leave a level of a pack with no par, and no key for a length.
pub(crate) fn lengths(algorithm: Algorithm, levels: &[Level]) -> Result<()> {
    let mut kinds = levels.iter().map(|it| it.puzzle.kind());
    match kinds.find(|&kind| algorithm == Algorithm::Quick && kind.has_par() && kind != Kind::Tiles)
    {
        Some(kind) => bail!(
            "`algorithm quick` proves no par, and here a level of {kind} needs one; leave it out"
        ),
        None => Ok(()),
    }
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
    let kinds = Kind::ALL.iter().filter(|&&kind| suits(kind)).map(|kind| kind.name());
    let kinds = match &Vec::from_iter(kinds)[..] {
        [others @ .., last] if !others.is_empty() => format!("{} and {last}", others.join(", ")),
        only => only.concat(),
    };
    if unsuited == levels.len() {
        let why = if other.has_par() { String::new() } else { format!(", which {instead}") };
        bail!("`{option}` is for {kinds}, not {other}{why}; leave it out");
    }
    let rest = count(unsuited, "other level");
    control.warn(message!("`{option}` is only for {kinds}, and is ignored for {rest}"));
    Ok(())
}
