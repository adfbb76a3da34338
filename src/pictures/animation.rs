//! Animated solutions.

use rayon::prelude::*;
use slidegen_render::animate_in_order;

use super::Rendered;
use super::plan::Plan;
use crate::error::Result;
use crate::notify::Notify;
use crate::{Answer, Control, Level, Options, Outcome, Phase, Selection, Status, kinds, search};

/// Animates each level that has a solution, and tells of the others in the status.
pub(super) fn write(
    selection: &Selection,
    plan: &Plan,
    options: &Options,
    control: &Control,
) -> Result<Rendered> {
    let claims = plan.claim_each(selection, control)?;
    let replayed = |level: &Level| {
        level.solution.as_ref().map(|own| level.puzzle.replay(own).map(|()| own.clone()))
    };
    for (number, level) in selection.numbered() {
        if let Some(Err(fault)) = replayed(level) {
            let label = level.label(number);
            control.warn(format_args!("{label}: solving it again, as its solution fails: {fault}"));
        }
    }

    control.begin(Phase::Solving, claims[0].len());
    let known = |level: &Level| replayed(level)?.ok().map(Outcome::Solved);
    let answers = search::answers(selection.levels(), selection.numbers(), known, options, control);
    answers.iter().for_each(|answer| answer.warn_unless_shown(control));
    let status = answers.iter().map(Answer::status).max().unwrap_or(Status::Done);
    let solved = answers.iter().enumerate();
    let solved = Vec::from_iter(solved.filter_map(|(index, it)| Some((index, it, it.solution()?))));

    control.begin(Phase::Drawing, solved.len() * claims.len());
    let mut files = Vec::new();
    for (variant, claims) in plan.variants.iter().zip(&claims) {
        solved.par_iter().with_max_len(1).try_for_each(|&(index, answer, solution)| {
            let puzzle = &answer.level.puzzle;
            let order = kinds::of(puzzle).filling_order();
            let png = animate_in_order(puzzle, solution, &order, &variant.style)?;
            claims[index].write(&png).inspect(|()| control.advance())
        })?;
        files.extend(solved.iter().map(|&(index, ..)| claims[index].path.clone()));
    }
    Ok(Rendered { files, status })
}
