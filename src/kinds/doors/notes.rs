//! The part that each mechanic has in a move, in words.
//!
//! Most of it is read off the boards before and after the move. What paint and stars do is only to
//! hinder, so that shows by taking them off the board.

use slidegen_levels::board::{Conditions, Effect, Ending};
use slidegen_levels::notation::grid::label;
use slidegen_levels::words::count;

use crate::board::{Board, Layout, Move, Piece};
use crate::kinds::sliding::MAX_NAMED;
use crate::text::listed;

/// A legal move, between the boards before and after it.
pub(super) struct Played<'a> {
    pub before: &'a Board,
    pub made: &'a Move,
    pub effect: &'a Effect,
    after: &'a Board,
    /// That of its piece, before the move.
    index: usize,
}

impl<'a> Played<'a> {
    pub fn new(before: &'a Board, made: &'a Move, effect: &'a Effect, after: &'a Board) -> Self {
        let index = before.pieces.iter().position(|piece| piece.id == made.piece);
        Self { before, made, effect, after, index: index.expect("the move is legal") }
    }

    pub fn piece(&self) -> &'a Piece {
        &self.before.pieces[self.index]
    }

    /// Each piece that stays on the board, as it was and as it is.
    fn staying(&self) -> impl Iterator<Item = (&'a Piece, &'a Piece)> {
        let has_left =
            |piece: &Piece| self.effect.ending == Ending::Left && piece.id == self.made.piece;
        self.before.pieces.iter().filter(move |it| !has_left(it)).zip(&self.after.pieces)
    }
}

/// What there is to say of a move, beside where it goes.
pub(super) fn of(played: &Played) -> Vec<String> {
    let mut notes = Vec::from_iter(paint(played).into_iter().chain(at_the_door(played)));
    if played.effect.ending == Ending::Left && !played.after.is_solved() {
        notes.extend(openings(played));
        notes.extend(played.staying().flat_map(|(was, is)| countdowns(was, is)));
    }
    notes
}

/// Takes all of one mechanic off a layout.
type Removal = fn(&mut Layout);

/// The mechanics without which the piece with this `id` could go into a door at once.
pub(super) fn what_bars(board: &Board, id: &str) -> Vec<String> {
    let mechanics: [(&str, Removal); 4] = [
        ("paint keeps", |it| it.paint.clear()),
        ("a crate keeps", |it| it.crates.clear()),
        ("its star keeps", |it| it.pieces.iter_mut().for_each(|piece| piece.has_star = false)),
        ("being joined keeps", |it| it.pieces.iter_mut().for_each(|piece| piece.joined = None)),
    ];
    let can_go_in = |layout: &Layout| {
        let mut can = false;
        layout.each_move(|piece, _, after| {
            let is_meant = piece.is_some_and(|it| layout.pieces[it].id == id);
            can |= is_meant && after.door_moves() < layout.door_moves();
        });
        can
    };
    let bars = |(words, remove): (&str, Removal)| {
        let mut without = board.clone().into_layout();
        remove(&mut without);
        (without != **board && can_go_in(&without) && !can_go_in(board))
            .then(|| format!("{words} {} from going straight to a door", label(id)))
    };
    mechanics.into_iter().filter_map(bars).collect()
}

fn paint(played @ Played { before, made, after, index, .. }: &Played) -> Option<String> {
    if before.paint.is_empty() {
        return None;
    }
    let (piece, id) = (played.piece(), label(&made.piece));
    let mut unpainted = (*before).clone().into_layout();
    unpainted.paint.clear();
    let mut goes_round = false;
    unpainted.each_move(|mover, path, there| {
        goes_round |=
            mover == Some(*index) && path.len() < made.path.len() && there.pieces == after.pieces;
    });
    if goes_round {
        return Some(format!("{id} goes round paint that is not its colour"));
    }
    let steps = made.path.len() - usize::from(played.effect.ending != Ending::Detour);
    let corners = made.path[..steps].iter().scan(piece.corner, |corner, &way| {
        *corner = corner.step(way)?;
        Some(*corner)
    });
    let mut crossed = corners.flat_map(|corner| piece.shape.at(corner));
    let paint = crossed.find_map(|cell| before.paint.iter().find(|it| it.cell == cell))?;
    Some(format!("{id} may cross the {} paint", label(paint.colour.name())))
}

/// What concerns the piece that goes into a door.
fn at_the_door(played: &Played) -> Vec<String> {
    let (piece, ending) = (played.piece(), played.effect.ending);
    let id = label(&piece.id);
    let notes = [
        (piece.has_star && ending != Ending::Detour)
            .then(|| format!("{id} has a star, and so takes the door with a star")),
        (piece.layers.first().filter(|_| ending == Ending::LostLayer))
            .map(|colour| format!("{id} is now {}", label(colour.name()))),
        (piece.leave_by > 0 && ending == Ending::Left).then(|| match piece.leave_by - 1 {
            0 => format!("{id} leaves just before its bomb would go off"),
            spare => {
                format!("{id} takes its bomb out with {} to spare", count(spare.into(), "exit"))
            }
        }),
    ];
    notes.into_iter().flatten().collect()
}

/// What an exit opens and shuts, by its cause.
fn openings(played @ Played { before, after, .. }: &Played) -> Vec<String> {
    let pieces =
        played.staying().map(|(was, is)| (label(&is.id).into(), &was.conditions, &is.conditions));
    let doors = before.doors.iter().zip(&after.doors).enumerate();
    let doors =
        doors.map(|(index, (was, is))| (door_name(before, index), &was.conditions, &is.conditions));
    let crates = before.crates.iter().zip(&after.crates).enumerate();
    let crates = crates
        .map(|(index, (was, is))| (crate_name(before, index), &was.conditions, &is.conditions));

    let key = played.piece().key.as_ref();
    let cause = |was: &Conditions, is: &Conditions| match (
        was.hold(&before.pieces),
        is.hold(&after.pieces),
    ) {
        (true, false) => Some("the cycle shuts".into()),
        (false, true) => Some(match key.filter(|key| was.needs.contains(key)) {
            Some(key) => format!("the {} key opens", label(key)),
            None if was.locked_until > 0 => "the lock comes off".into(),
            None => "the cycle opens".into(),
        }),
        _ => None,
    };
    let mut changed: Vec<(String, String)> = pieces
        .chain(doors)
        .chain(crates)
        .filter_map(|(name, was, is)| Some((cause(was, is)?, name)))
        .collect();
    changed.sort_by(|one, other| one.0.cmp(&other.0));
    let sentence = |alike: &[(String, String)]| {
        format!("{} {}", alike[0].0, listed(alike.iter().map(|it| &it.1), MAX_NAMED, "others"))
    };
    changed.chunk_by(|one, next| one.0 == next.0).map(sentence).collect()
}

/// The counts of a piece that an exit has run down.
fn countdowns(was: &Piece, is: &Piece) -> impl Iterator<Item = String> {
    let id = label(&is.id);
    let notes = [
        (is.colour.as_ref().filter(|_| was.hidden_until == 1))
            .map(|colour| format!("{id} shows its hidden colour, {}", label(colour.name()))),
        (was.joined.is_some() && is.joined.is_none()).then(|| format!("{id} is no longer joined")),
        (is.leave_by == 1).then(|| format!("{id} must leave next, or its bomb goes off")),
    ];
    notes.into_iter().flatten()
}

fn door_name(board: &Board, index: usize) -> String {
    let colour = &board.doors[index].colour;
    match board.doors.iter().filter(|door| door.colour == *colour).count() {
        1 => format!("the {} door", label(colour.name())),
        _ => format!("{} door {}", label(colour.name()), index + 1),
    }
}

fn crate_name(board: &Board, index: usize) -> String {
    if board.crates.len() == 1 { "the crate".into() } else { format!("crate {}", index + 1) }
}
