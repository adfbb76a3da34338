//! A solution as stages: runs of detours that open a way, of pieces that lose a layer, and of pieces
//! that leave.

use slidegen_levels::board::{Effect, Ending};
use slidegen_levels::notation::grid;

use super::notes::{self, Played};
use crate::board::{Board, Move};
use crate::kinds::sliding::{Stage, names, words};

pub(super) fn of<'a>(board: &Board, solution: &'a [Move]) -> Vec<Stage<'a>> {
    let boards = Vec::from_iter(std::iter::once(board.clone()).chain(board.along(solution)));
    let play = |(pair, made): (&'_ [Board], &Move)| pair[0].effect_of(made);
    let effects: Vec<Effect> = boards.windows(2).zip(solution).filter_map(play).collect();
    let played = |index: usize| {
        Played::new(&boards[index], &solution[index], &effects[index], &boards[index + 1])
    };
    let stage = |run: &[usize]| {
        let (first, end) = (run[0], run[0] + run.len());
        let (ending, next) = (effects[first].ending, (end < effects.len()).then(|| played(end)));
        let named = match ending {
            Ending::Detour => &solution[end..solution.len().min(end + 1)],
            _ => &solution[first..end],
        };
        let mut pieces = Vec::from_iter(named.iter().map(|it| it.piece.clone()));
        pieces.dedup();
        let (purpose, text) = match (ending, next.as_ref().map(|it| it.effect.ending)) {
            (Ending::Left, _) => ("leave", format!("take {} out", names(&pieces))),
            (Ending::LostLayer, _) if run.len() == 1 => {
                ("peel", format!("take a layer off {}", names(&pieces)))
            }
            (Ending::LostLayer, _) => ("peel", format!("take layers off {}", names(&pieces))),
            (_, Some(Ending::LostLayer)) => {
                ("open", format!("open a way to a door for {}", names(&pieces)))
            }
            _ => ("open", format!("open a way out for {}", names(&pieces))),
        };
        let each = || run.iter().map(|&index| played(index));
        let mut notes = Vec::from_iter(each().map(|it| notes::of(&it)));
        if let Some(next) = next.filter(|_| ending == Ending::Detour) {
            notes[0].splice(..0, notes::what_bars(&boards[first], &next.made.piece));
        }
        let lines = each().map(|it| line(&it)).collect();
        Stage { purpose, text, pieces, moves: &solution[first..end], lines, notes }
    };
    let is_alike = |&one: &usize, &next: &usize| effects[one].ending == effects[next].ending;
    Vec::from_iter(0..effects.len()).chunk_by(is_alike).map(stage).collect()
}

/// A move as in `a right 2 and out, with b in tow`.
fn line(played @ Played { before, made, effect, .. }: &Played) -> String {
    let ending = match (effect.ending, &played.piece().colour) {
        (Ending::Left, _) => " and out".into(),
        (Ending::LostLayer, Some(colour)) => {
            format!(" and off with its {} layer", grid::label(colour.name()))
        }
        _ => String::new(),
    };
    let carried = Vec::from_iter(effect.carried.iter().map(|&it| before.pieces[it].id.clone()));
    let tow = (!carried.is_empty()).then(|| format!(", with {} in tow", names(&carried)));
    words(made) + &ending + &tow.unwrap_or_default()
}
