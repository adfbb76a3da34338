//! Solving as a person does: by the easiest technique that gets anywhere, again and again.
//!
//! The techniques are ranked as in Sukaku Explainer, and a puzzle is as hard as the hardest that it
//! needs. Each family of techniques has a module that looks for one [`Step`] in the `pencil_marks`.
//! A step records its *pattern*: the digits, cells and houses that its explanation names.

mod cells;
mod explanation;
mod fish;
mod forcing;
mod locked;
mod pencil_marks;
mod singles;
mod step;
mod subsets;
mod technique;
mod turbot;
mod unique;
mod wings;

use slidegen_levels::Grade;
use slidegen_levels::sudoku::Board;

use super::Answers;
use pencil_marks::PencilMarks;
pub use step::Step;
pub use technique::Technique;

/// The steps that fill `board`, each the easiest at its moment; `None` unless it has just one answer.
///
/// Digits that a player has entered may stand among the givens. The steps up to the first that
/// places a digit are then a hint.
///
/// ```
/// use slidegen_solver::sudoku::explain;
///
/// let board = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
/// let first = explain(&board.parse()?).unwrap().next().unwrap();
/// assert_eq!(first.to_string(), "r1c6 is 8, since box 2 has no other place for it");
/// # Ok::<(), slidegen_levels::sudoku::BoardError>(())
/// ```
pub fn explain(board: &Board) -> Option<impl Iterator<Item = Step> + use<>> {
    let Answers::One(answer) = super::solve(board) else { return None };
    let mut pencil = PencilMarks::new(board.digits());
    Some(std::iter::from_fn(move || {
        (pencil.empty != 0).then(|| {
            let step = easiest(&pencil, Technique::ALL)
                .unwrap_or_else(|| forcing::look_up(&pencil, &answer));
            pencil.apply(&step);
            step
        })
    }))
}

/// The hardest technique that `board` needs, and so its [grade](Technique::grade); `None` unless it
/// has just one answer. [`Technique::ForcingChain`] stands for that or harder.
pub fn hardest_technique(board: &Board) -> Option<Technique> {
    matches!(super::solve(board), Answers::One(_))
        .then(|| hardest(board.digits(), Grade::Expert))?
}

/// The hardest technique that a grid of `digits` with one answer needs; `None` if that is above the
/// grade `ceiling`. This takes the steps of [`explain`], but keeps none, and stops where it would
/// need a [`Technique::ForcingChain`], which therefore stands for a search too.
pub fn hardest(digits: &[u8; 81], ceiling: Grade) -> Option<Technique> {
    let (mut pencil, mut hardest) = (PencilMarks::new(digits), Technique::ALL[0]);
    let ladder = Technique::up_to(ceiling);
    let ladder = &ladder[..ladder.partition_point(|&it| it < Technique::ForcingChain)];
    while pencil.empty != 0 {
        let Some(step) = easiest(&pencil, ladder) else {
            return (ceiling == Grade::Expert).then_some(Technique::ForcingChain);
        };
        hardest = hardest.max(step.technique);
        pencil.apply(&step);
    }
    Some(hardest)
}

/// Whether the techniques up to the grade `ceiling` fill these `cells` of a grid of `digits`.
///
/// It tells whether givens can be removed without raising the grade, and seldom has to solve the
/// whole puzzle. Above medium, techniques rely on there being only one answer, so check that first.
pub fn restores(digits: &[u8; 81], cells: &[usize], ceiling: Grade) -> bool {
    let (mut pencil, wanted) =
        (PencilMarks::new(digits), cells.iter().fold(0, |all, &it| all | 1 << it));
    while pencil.empty & wanted != 0 {
        if !singles::fill_boxes(&mut pencil, wanted) {
            let Some(step) = easiest(&pencil, Technique::up_to(ceiling)) else { return false };
            pencil.apply(&step);
        }
    }
    true
}

fn easiest(pencil: &PencilMarks, ladder: &[Technique]) -> Option<Step> {
    ladder.iter().find_map(|&technique| find(pencil, technique))
}

fn find(pencil: &PencilMarks, technique: Technique) -> Option<Step> {
    use Technique::*;
    let step = match technique {
        FullHouse => singles::last_cell(pencil),
        BoxSingle => singles::hidden(pencil, cells::BOXES),
        LineSingle => singles::hidden(pencil, cells::LINES),
        DirectPointing => locked::direct(pencil),
        DirectHiddenPair => subsets::direct(pencil, 2),
        NakedSingle => singles::naked(pencil),
        DirectHiddenTriple => subsets::direct(pencil, 3),
        Pointing => locked::plain(pencil, cells::BOXES),
        Claiming => locked::plain(pencil, cells::LINES),
        NakedPair => subsets::naked(pencil, 2),
        XWing => fish::find(pencil, 2),
        HiddenPair => subsets::hidden(pencil, 2),
        NakedTriple => subsets::naked(pencil, 3),
        Swordfish => fish::find(pencil, 3),
        HiddenTriple => subsets::hidden(pencil, 3),
        Skyscraper | TwoStringKite | TurbotFish | EmptyRectangle => turbot::find(pencil, technique),
        XyWing => wings::three_cells(pencil, 2),
        XyzWing => wings::three_cells(pencil, 3),
        UniqueRectangle => unique::find(pencil, 4),
        UniqueLoop => unique::find(pencil, 6).or_else(|| unique::find(pencil, 8)),
        NakedQuad => subsets::naked(pencil, 4),
        Jellyfish => fish::find(pencil, 4),
        HiddenQuad => subsets::hidden(pencil, 4),
        WWing => wings::linked_pairs(pencil),
        ForcingChain => forcing::shortest(pencil),
        // It needs the answer, so the caller falls back on it.
        Search => None,
    };
    step.map(|step| Step { technique, ..step })
}
