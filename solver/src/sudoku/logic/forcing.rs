//! Forcing chains and brute force: the last resorts, which let every puzzle be explained to its
//! end.

use slidegen_levels::sudoku::Board;

use super::cells::{HOUSES, first, houses_of, members};
use super::pencil_marks::PencilMarks;
use super::{Step, singles};

/// The mark that leads to a contradiction after the fewest singles, of those in cells of up to three.
///
/// The pattern is a cell that is left with no digit, or else a digit and a house with no place for it.
pub(super) fn shortest(pencil: &PencilMarks) -> Option<Step> {
    let [.., two, three] = pencil.by_count();
    let marks = members(two | three)
        .flat_map(|cell| members(pencil.digits(1 << cell)).map(move |it| (cell, it)));
    let chains = marks.filter_map(|mark| follow(pencil, mark));
    chains.min_by_key(|step| step.chain.len())
}

fn follow(pencil: &PencilMarks, mark: (usize, usize)) -> Option<Step> {
    let (mut now, mut chain, mut next) = (*pencil, Vec::new(), mark);
    let end = loop {
        now.place(next.0, next.1);
        chain.push(next);
        if let Some(end) = contradiction(pencil, &now, &chain) {
            break end;
        }
        next = singles::naked(&now).or_else(|| singles::hidden(&now, 0..27))?.placed?;
    };
    // Most of those singles played no part. Try without each, from the last.
    for index in (1..chain.len()).rev() {
        let mut shorter = chain.clone();
        shorter.remove(index);
        if replay(pencil, &shorter).is_some_and(|it| it == end) {
            chain = shorter;
        }
    }
    Some(Step { chain, removed: pencil.removal(1 << mark.1, 1 << mark.0)?.removed, ..end })
}

/// The contradiction that `chain` ends in, if each of its later digits is a single in its turn.
fn replay(pencil: &PencilMarks, chain: &[(usize, usize)]) -> Option<Step> {
    let mut now = *pencil;
    for (index, &(cell, digit)) in chain.iter().enumerate() {
        let is_hidden = |&house: &usize| now.places[digit] & HOUSES[house] == 1 << cell;
        let is_forced =
            now.digits(1 << cell) == 1 << digit || houses_of(cell).iter().any(is_hidden);
        if index > 0 && !is_forced {
            return None;
        }
        now.place(cell, digit);
    }
    contradiction(pencil, &now, chain)
}

fn contradiction(
    before: &PencilMarks,
    now: &PencilMarks,
    chain: &[(usize, usize)],
) -> Option<Step> {
    if let bare @ 1.. = now.by_count()[0] {
        return Some(Step::EMPTY.because(0, [1 << first(bare), 0], [0; 2]));
    }
    let mut held = now.places;
    chain.iter().for_each(|&(cell, digit)| held[digit] |= 1 << cell);
    (0..9).find_map(|digit| {
        let is_lost = |cells: &u128| before.places[digit] & cells != 0 && held[digit] & cells == 0;
        let house = HOUSES.iter().position(is_lost)?;
        Some(Step::EMPTY.because(1 << digit, [0; 2], [1 << house, 0]))
    })
}

/// Takes the digit of a cell with the fewest marks from the `answer`.
pub(super) fn look_up(pencil: &PencilMarks, answer: &Board) -> Step {
    let cell = members(pencil.empty).min_by_key(|&cell| pencil.digits(1 << cell).count_ones());
    let cell = cell.expect("a cell is empty");
    let step = Step::placing(cell, usize::from(answer.digits()[cell] - 1));
    Step { technique: super::Technique::Search, ..step }
}
