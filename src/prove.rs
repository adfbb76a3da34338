//! Proving levels, and setting the par, grade, stars and limits that follow.

use slidegen_generator::{Scoring, Standard};
use slidegen_levels::words::count;

use crate::error::Result;
use crate::plan::{Plan, has_only_length, own_solution};
use crate::{
    Answer, Bands, Control, Level, Options, Outcome, Pack, Phase, Proof, Selection, Solution,
    Status, search, suitability,
};

/// How to prove and grade levels.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Grading {
    /// The lowest par of each grade, in place of the pack's own or the usual ones.
    pub bands: Option<Bands>,
    /// What must be proven. By default that is a par, unless a level has a length already or its
    /// pack's recipe allows one.
    pub proof: Option<Proof>,
    /// How to search.
    pub options: Options,
    /// Count each level's positions only up to this, which for easy levels saves most of the time
    /// of [`grade_each`](crate::grade_each). A limit on positions in `options` overrides it.
    pub most_positions: Option<u64>,
}

impl Grading {
    /// Refuses what suits none of the `levels`.
    pub(crate) fn check(&self, levels: &[Level], control: &Control) -> Result<()> {
        suitability::algorithm(self.options.algorithm, levels, control)?;
        suitability::bands(self.bands, levels, control)
    }
}

/// A pack of the selected levels, each with a proven par, grade, stars and solution, or with none.
///
/// A solution that is not proven shortest gives a `length`; see [`Grading::proof`]. There is a warning for each level that
/// gets neither, or not what it claimed.
///
/// ```
/// use slidegen::{Control, Grade, Grading, prove};
///
/// let drawn = slidegen::read(b"Raa/b#./..*")?.pack;
/// let (pack, _status) = prove(drawn.into(), &Grading::default(), &Control::default())?;
/// assert_eq!((pack.levels[0].par, pack.levels[0].grade), (Some(8), Some(Grade::Easy)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn prove(selection: Selection, grading: &Grading, control: &Control) -> Result<(Pack, Status)> {
    grading.check(selection.levels(), control)?;
    let Proven { pack, status, .. } = prove_checked(selection, grading, control);
    Ok((pack, status))
}

pub(crate) struct Proven {
    pub pack: Pack,
    pub status: Status,
    /// The index of each level that has no solution, and why.
    pub unsolvable: Vec<(usize, String)>,
}

pub(crate) fn prove_checked(selection: Selection, grading: &Grading, control: &Control) -> Proven {
    let standards = selection.standards(grading.bands, control);
    let (mut pack, numbers) = selection.into_parts();
    control.begin(Phase::Solving, numbers.len());
    let (levels, Grading { proof, options, .. }) = (&pack.levels, grading);
    let plan = |index: usize| Plan::to_grade(&levels[index], *proof, &standards[index], options);
    let mark = |index: usize, answer| {
        let answer = with_own(answer);
        (marked(&answer, &standards[index]), answer)
    };
    let (proven, answers): (Vec<Level>, Vec<Answer>) =
        search::all(levels, &numbers, plan, options, control, mark).into_iter().unzip();
    answers.iter().for_each(|answer| warn_of_changes(answer, control));
    let status = answers.iter().map(Answer::fitness).max().unwrap_or(Status::Done);
    let unsolvable = answers.iter().enumerate().filter(|it| it.1.outcome == Outcome::Unsolvable);
    let unsolvable =
        unsolvable.filter_map(|(index, it)| Some((index, it.why_unproven()?))).collect();

    let is_regraded = |(old, new): &(&Level, &Level)| {
        differs(old.grade, new.grade)
            || differs(old.stars, new.stars)
            || differs(old.limits.any(), new.limits.any())
    };
    let regraded = pack.levels.iter().zip(&proven).filter(is_regraded).count();
    pack.levels = proven;
    if regraded > 0 {
        let levels = count(regraded, "level");
        control
            .warn(format_args!("the grade, stars or limits of {levels} differ from the input's"));
    }
    Proven { pack, status, unsolvable }
}

/// The level of `answer`, with what that proves in place of its claims. A tile puzzle that is only
/// solved by rows keeps a grade that may be right.
pub(crate) fn marked(answer: &Answer, standard: &Standard) -> Level {
    let mut level = answer.level.clone();
    let solution = answer.solution().filter(|_| answer.fitness() == Status::Done);
    let possible = solution.and_then(|_| answer.grades(standard.bands));
    let grade = possible.and_then(|possible| {
        let only = (possible.start() == possible.end()).then_some(*possible.start());
        only.or(level.grade.filter(|own| possible.contains(own)))
    });
    if differs(level.solution.as_ref(), solution) {
        level.extras.forget_moves();
    }
    let (length, moves) = (solution.and(answer.length()), solution.and(answer.graded_moves()));
    (level.par, level.length, level.solution) = (answer.par(), length, solution.cloned());
    level.at_least = length.and(moves).and(answer.at_least());
    let scoring = moves.map(|moves| standard.scoring(&level, moves)).unwrap_or_default();
    Scoring { grade, ..scoring }.give_to(&mut level);
    level
}

/// Solves levels that are to be graded, each to its standard unless a `proof` is asked for. A game's
/// hints and which pieces are spare depend on the solution, so a level's own is taken wherever it
/// proves to be as short.
pub(crate) fn solve<'a>(
    levels: &'a [Level],
    numbers: &[usize],
    standards: &[Standard],
    proof: Option<Proof>,
    options: &Options,
    control: &Control,
) -> Vec<Answer<'a>> {
    let plan = |index: usize| Plan::to_grade(&levels[index], proof, &standards[index], options);
    search::all(levels, numbers, plan, options, control, |_, answer| with_own(answer))
}

/// The `answer`, with its level's own solution and lower bound where those are as good. A bound that
/// is only claimed never makes a par.
pub(crate) fn with_own(answer: Answer) -> Answer {
    let (level, outcome) = (answer.level, prefer_own(answer.level, answer.outcome));
    let mut answer = Answer { outcome, ..answer }.with_par_if_proven();
    let claimed = level.at_least.filter(|&it| Some(it) < answer.length());
    answer.depth = answer.depth.max(claimed.unwrap_or(0));
    answer
}

/// The `outcome`, with the level's own solution if that replays and is no longer.
fn prefer_own(level: &Level, outcome: Outcome<Solution>) -> Outcome<Solution> {
    let own = |most: u32| own_solution(level).filter(|own| own.length() <= most).cloned();
    match outcome {
        Outcome::Limit { .. } if has_only_length(level) => {
            own(u32::MAX).map_or(outcome, Outcome::Found)
        }
        _ => outcome.map(|found| own(found.length()).unwrap_or(found)),
    }
}

/// Names a level that gets no solution, or not what it claims.
pub(crate) fn warn_of_changes(answer: &Answer, control: &Control) {
    let (level, has_par) = (answer.level, answer.level.puzzle.kind().has_par());
    let change = match (answer.par(), answer.length(), level.par, level.length) {
        _ if answer.fitness() != Status::Done => {
            let what = if has_par { "par" } else { "answer or grade" };
            format!("gets no {what}: {}", answer.why_unproven().unwrap_or_default())
        }
        (Some(par), _, Some(claimed), _) if claimed != par => {
            format!("claims par {claimed}, but gets its true par, {par}")
        }
        (_, Some(length), Some(claimed), _) => format!(
            "claims par {claimed}, but gets only a length, {length}, since this search proves no par"
        ),
        (_, Some(length), _, Some(claimed)) if claimed != length => {
            format!("claims length {claimed}, but gets length {length}")
        }
        _ => match level.solution.as_ref().filter(|_| !has_par).map(|it| level.puzzle.replay(it)) {
            Some(Err(fault)) => format!("gets its true answer, since its own is wrong: {fault}"),
            _ => return,
        },
    };
    control.warn(format_args!("{} {change}", answer.label()));
}

fn differs<T: PartialEq>(claimed: Option<T>, proven: Option<T>) -> bool {
    claimed.zip(proven).is_some_and(|(claimed, proven)| claimed != proven)
}
