//! Animated solutions.

use rayon::prelude::*;
use slidegen_render::animate_in_order;

use super::plan::Plan;
use super::{Rendered, Rendering};
use crate::error::Result;
use crate::{Answer, Control, Phase, Selection, Status, kinds};

/// Animates each level that has a solution, and tells of the others in the status.
pub(super) fn write(
    selection: &Selection,
    plan: &Plan,
    rendering: &Rendering,
    control: &Control,
) -> Result<Rendered> {
    let claims = plan.claim_each(selection, control)?;
    let answers = super::answers::of(selection, rendering, control);
    let status = answers.iter().map(Answer::status).max().unwrap_or(Status::Done);
    let solved = answers.iter().enumerate();
    let solved = Vec::from_iter(solved.filter_map(|(index, it)| Some((index, it, it.solution()?))));

    control.begin(Phase::Drawing, solved.len() * claims.len());
    let mut files = Vec::new();
    for (variant, claims) in plan.variants.iter().zip(&claims) {
        solved.par_iter().with_max_len(1).try_for_each(|&(index, answer, solution)| {
            let puzzle = &answer.level.puzzle;
            let order = kinds::of(puzzle).filling_order();
            let png = animate_in_order(
                puzzle,
                solution,
                &order,
                &variant.style.for_id(&answer.level.id),
            )?;
            claims[index].write(&png).inspect(|()| control.count_level())
        })?;
        files.extend(solved.iter().map(|&(index, ..)| claims[index].path.clone()));
    }
    Ok(Rendered { files, status })
}
