//! A stage's purpose as a sentence.

use std::ops::Range;

use slidegen_levels::notation::grid;

use super::purpose::{Aim, Purpose};
use super::trace::Trace;
use crate::board::Direction;
use crate::text::listed;

/// The most pieces that a sentence names.
const MAX_NAMED: usize = 4;

pub(super) fn sentence(trace: &Trace, purpose: &Purpose, stage: Range<usize>) -> String {
    let Purpose { aim, pieces, subject: (piece, moves), .. } = purpose;
    let (named, subject) = (names(trace, pieces), name(trace, *piece));
    let legs = legs(trace, *piece, moves);
    let heading = Vec::from_iter(legs.iter().map(|(way, _)| way.name())).join(" and ");
    let leg = |(way, cells): &(Direction, u8)| match cells {
        1 => way.name().to_owned(),
        _ => format!("{} {cells}", way.name()),
    };
    let shift = match &legs[..] {
        [] => "out and back".into(),
        legs => Vec::from_iter(legs.iter().map(leg)).join(" and "),
    };
    let way = trace.way(*piece, moves.clone());
    let passes_gate = trace.board.gates.iter().any(|&gate| way.has(gate));
    let gate = if passes_gate { " through the gate" } else { "" };

    match aim {
        Aim::Home if pieces.len() == 1 => format!("Bring {named} {shift} to its goal"),
        Aim::Home => format!("Bring {named} to their goals"),
        Aim::Finish | Aim::Advance => {
            let route = match aim {
                Aim::Finish => format!("{heading}{gate} to its goal"),
                _ => format!("{shift}{gate}"),
            };
            let others = trace.others(trace.ruby, stage);
            match (&pieces[..], &others[..]) {
                (_, []) if *aim == Aim::Finish => format!("Run the ruby {route}"),
                (_, []) => format!("Take the ruby {route}"),
                ([], _) => format!("Move {}, and take the ruby {route}", names(trace, &others)),
                _ => format!("Get {named} out of the way, and take the ruby {route}"),
            }
        }
        Aim::GiveWay => {
            let stays = |&other: &usize| {
                let is_left = |cell| trace.cells(trace.ruby, stage.start).any(|it| it == cell);
                trace.cells(other, stage.end).any(is_left)
            };
            let why = match pieces.iter().any(stays) {
                true => format!("to make room for {named}"),
                false => format!("to let {named} pass"),
            };
            match (&legs[..], trace.distances[stage.end] > trace.distances[stage.start]) {
                ([], _) => format!("Step the ruby aside {why}, and bring it back"),
                (_, true) => format!("Take the ruby {shift}, away from its goal, {why}"),
                (_, false) => format!("Step the ruby aside, {shift}, {why}"),
            }
        }
        Aim::Clear => {
            format!("Clear {named} out of the ruby's way {heading}").trim_end().to_owned() + gate
        }
        Aim::Free => format!("Move {named} so that {subject} can go {shift}"),
        Aim::Rearrange if pieces.len() == 1 => format!("Move {named} {shift}"),
        Aim::Rearrange => format!("Rearrange {named}"),
    }
}

/// How far these `moves` take `piece` in all, along each axis on which they take it anywhere.
fn legs(trace: &Trace, piece: usize, moves: &Range<usize>) -> Vec<(Direction, u8)> {
    let (from, to) = (trace.corners[moves.start][piece], trace.corners[moves.end][piece]);
    let rows = (if to.y < from.y { Direction::Up } else { Direction::Down }, to.y.abs_diff(from.y));
    let columns =
        (if to.x < from.x { Direction::Left } else { Direction::Right }, to.x.abs_diff(from.x));
    [rows, columns].into_iter().filter(|&(_, cells)| cells > 0).collect()
}

fn name(trace: &Trace, piece: usize) -> String {
    match piece == trace.ruby {
        true => "the ruby".into(),
        false => grid::label(&trace.board.pieces[piece].id).into(),
    }
}

fn names(trace: &Trace, pieces: &[usize]) -> String {
    listed(pieces.iter().map(|&piece| name(trace, piece)), MAX_NAMED, "others")
}
