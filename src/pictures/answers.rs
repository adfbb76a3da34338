//! The solutions that animations play, and that a sheet prints.

use slidegen_levels::notation::grid;
use slidegen_levels::words::count;

use super::Rendering;
use crate::board::{Metric, Move};
use crate::plan::Plan;
use crate::{Action, Answer, Control, Level, Outcome, Phase, Selection, kinds, search};

/// Nobody follows more moves on paper.
const MOST_PRINTED: usize = 1000;

/// Each level's own solution if that replays, and else what a search finds.
pub(super) fn of<'a>(
    selection: &'a Selection,
    Rendering { options, proof, .. }: &Rendering,
    control: &Control,
) -> Vec<Answer<'a>> {
    let replayed = |level: &Level| {
        level.solution.as_ref().map(|own| level.puzzle.replay(own).map(|()| own.clone()))
    };
    for (number, level) in selection.numbered() {
        if let Some(Err(fault)) = replayed(level) {
            let label = level.label(number);
            control.warn(format_args!("{label}: solving it again, as its solution fails: {fault}"));
        }
    }

    control.begin(Phase::Solving, selection.levels().len());
    let (levels, standards) = (selection.levels(), selection.standards(None, &Control::default()));
    let plan = |index: usize| match replayed(&levels[index]) {
        Some(Ok(own)) => Plan::Known(Outcome::Solved(own)),
        _ => Plan::to_grade(&levels[index], *proof, &standards[index], options),
    };
    let answers = search::answers(levels, selection.numbers(), plan, options, control);
    answers.iter().for_each(|answer| answer.warn_unless_shown(control));
    answers
}

/// As in `g left, a down 2`, with a piece's steps in a row told as one; or a Sudoku's rows.
pub(super) fn in_words(answer: &Answer) -> String {
    let Some(solution) = answer.solution() else {
        return answer.why_unproven().unwrap_or_default();
    };
    if let Some(grid) = solution.sudoku() {
        let group = |digits: &[u8]| Vec::from_iter(digits.iter().map(u8::to_string)).join(" ");
        let row = |digits: &[u8]| Vec::from_iter(digits.chunks(3).map(group)).join("    ");
        return Vec::from_iter(grid.digits().chunks(9).map(row)).join("\n");
    } else if solution.length() as usize > MOST_PRINTED {
        return format!("{}, too many to print", count(solution.length() as usize, "move"));
    }
    let actions = kinds::of(&answer.level.puzzle).moves(solution);
    let moves = Vec::from_iter(
        actions
            .iter()
            .filter_map(|it| if let Action::Slide(slide) = it { Some(slide) } else { None }),
    );
    let has_steps = answer.level.puzzle.metric() == Some(Metric::Step);
    let told = |run: &[&Move]| {
        let whole = Move {
            piece: String::new(),
            path: run.iter().flat_map(|it| it.path.clone()).collect(),
        };
        let ways = whole.words().replace(", ", " ");
        if run[0].piece.is_empty() {
            ways
        } else {
            format!("{} {ways}", grid::label(&run[0].piece))
        }
    };
    Vec::from_iter(moves.chunk_by(|one, next| has_steps && one.piece == next.piece).map(told))
        .join(", ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_steps_are_joined() {
        let words = |text: &str| {
            let selection = Selection::from(crate::read(text.as_bytes()).unwrap().pack);
            in_words(&of(&selection, &Rendering::default(), &Control::default())[0])
        };
        assert_eq!(words("R../##*"), "R right 2 down");
        assert_eq!(words("kind: ice\n\nR..\n##*"), "R right 2, R down");
    }
}
