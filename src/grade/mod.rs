//! Solving and measuring levels, a stretch at a time.

mod report;
mod table;

use rayon::prelude::*;
use slidegen_generator::Ledger;

pub use report::Report;

use crate::measures::{Measures, Measuring};
use crate::selection::standards;
use crate::{Answer, Control, Error, Grading, Phase, Selection, Status, kinds, prove};

/// The positions that one measure may take, unless the options set a limit.
const MAX_MEASURE_STATES: u64 = 2_000_000;
/// More than a position of any but a giant board takes while it is measured.
const BYTES_A_POSITION: u64 = 200;
/// The levels for each thread to solve and measure between one batch of reports and the next.
const STRETCH: usize = 16;

/// Gives `take` a report on each level, in order. Its first error ends the work.
///
/// A measure that needs more than 2 million positions, or than the options allow, is left out. So
/// is one that the `control` stops.
///
/// ```
/// use slidegen::{Control, Grading, grade_each};
///
/// let pack = slidegen::read(b"Ra./..*\n\n.aR/*..")?.pack;
/// let mut repeats = Vec::new();
/// grade_each(&pack.into(), &Grading::default(), &Control::default(), |report| {
///     assert_eq!(report.measure("shortest_solutions"), Some(1.into()));
///     repeats.push(report.measure("repeat_of"));
///     Ok::<_, slidegen::Error>(())
/// })?;
/// assert_eq!(repeats, [None, Some(1.into())]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn grade_each<E: From<Error>>(
    selection: &Selection,
    grading: &Grading,
    control: &Control,
    take: impl FnMut(&Report) -> Result<(), E>,
) -> Result<Status, E> {
    grading.check(selection.levels(), control)?;
    grade_each_checked(selection, grading, control, take)
}

pub(crate) fn grade_each_checked<E>(
    selection: &Selection,
    grading: &Grading,
    control: &Control,
    mut take: impl FnMut(&Report) -> Result<(), E>,
) -> Result<Status, E> {
    let Grading { bands, proof, options, most_positions } = grading;
    let mut limits = options.limits;
    let most_positions = limits.max_states.or(*most_positions).unwrap_or(MAX_MEASURE_STATES);
    limits.max_states.get_or_insert(MAX_MEASURE_STATES);
    let (all, standards) = (&selection.pack().levels, standards(selection.pack(), *bands, control));
    let mut ledger = Ledger::new(standards.iter().map(|it| it.repeats));

    let stop = &|| control.is_stopped();
    control.begin(Phase::Grading, selection.numbers().len());
    let (mut status, mut added, stretch) = (Status::Done, 0, STRETCH * options.threads.max(1));
    let stretches = selection.levels().chunks(stretch).zip(selection.numbers().chunks(stretch));
    for (levels, numbers) in stretches {
        let own = Vec::from_iter(numbers.iter().map(|number| standards[number - 1]));
        let answers = prove::solve(levels, numbers, &own, *proof, options, control);
        let mut reruns = Vec::new();
        for answer in &answers {
            // The levels that are not selected count only as what may be repeated.
            all[added..answer.number - 1].iter().for_each(|level| ledger.add(level, None));
            added = answer.number;
            reruns.push(ledger.rerun(answer.level, answer.proven()));
            ledger.add(answer.level, answer.proven());
        }
        // To tell whether a level can reach an earlier one takes a search, as its measures do.
        let examine = |answer: &Answer, within: Measuring| {
            let (index, measures) = (answer.number - 1, measure(answer, within)?);
            let (rule, limits) = (standards[index].repeats, &within.limits.started());
            let (level, proven) = (answer.level, answer.proven());
            Some((measures, ledger.check_before(index, level, proven, rule, limits, stop)))
        };
        let within = Measuring { limits, most_positions, stop };
        let examined = each_within(&answers, within, options.threads, examine);
        for ((answer, examined), rerun) in answers.into_iter().zip(examined).zip(reruns) {
            status = status.max(answer.fitness());
            let standard = &standards[answer.number - 1];
            let measured = examined.map(|(measures, verdict)| (measures, verdict, rerun));
            take(&Report::new(answer, standard, measured))?;
        }
    }
    Ok(status)
}

fn measure(answer: &Answer, within: Measuring) -> Option<Measures> {
    if (within.stop)() {
        // A level that is solved already still gets its par and grade.
        let is_graded = answer.proven().is_some() || answer.graded_moves().is_some();
        return is_graded.then(Measures::default);
    }
    let within = Measuring { limits: within.limits.started(), ..within };
    kinds::of(&answer.level.puzzle).measure(&answer.outcome, &within)
}

/// Does the `work` on each answer: side by side if a thread's share of the memory is plenty, and else
/// one at a time.
fn each_within<T: Send>(
    answers: &[Answer],
    whole: Measuring,
    threads: usize,
    work: impl Fn(&Answer, Measuring) -> T + Sync,
) -> Vec<T> {
    let mut share = whole;
    share.limits.max_memory /= threads.max(1) as u64;
    let room = share.limits.max_memory / BYTES_A_POSITION;
    match whole.limits.max_states.is_some_and(|most| most <= room) {
        true => answers.par_iter().with_max_len(1).map(|it| work(it, share)).collect(),
        false => answers.iter().map(|it| work(it, whole)).collect(),
    }
}
