//! The plain reasons for which a door puzzle has no solution.

use super::{Board, Colour, Door, Piece};
use crate::words::count;

impl Board {
    pub(crate) fn why_unsolvable(&self) -> Option<String> {
        self.coloured().find_map(|piece| self.why_shut_in(piece)).or_else(|| self.why_locked())
    }

    /// Why no door would take `piece`, wherever it stood.
    fn why_shut_in(&self, piece: &Piece) -> Option<String> {
        let (id, colour) = (&piece.id, piece.colour.as_ref()?);
        let mut doors = Vec::from_iter(self.doors.iter().filter(|door| door.colour == *colour));
        if doors.is_empty() {
            return Some(colour.is_lacking("door", id, self.doors.iter().map(|it| &it.colour)));
        }
        doors.retain(|door| piece.axis.allows(door.side.direction()));
        if doors.is_empty() {
            return Some(format!("piece {id:?} is {}, and has no door on that axis", piece.axis));
        }
        let fits = |door: &&Door| match door.side.direction().is_horizontal() {
            true => piece.shape.height() <= door.length,
            false => piece.shape.width() <= door.length,
        };
        (!doors.iter().any(fits)).then(|| format!("piece {id:?} is wider than its doors"))
    }

    /// Names a piece that must leave, but waits for more pieces than can leave before it.
    fn why_locked(&self) -> Option<String> {
        let mut pieces = Vec::from_iter(self.coloured());
        pieces.sort_by_key(|piece| piece.locked_until);
        let mut in_turn = pieces.into_iter().enumerate();
        let (before, piece) =
            in_turn.find(|(before, it)| usize::from(it.locked_until) > *before)?;
        Some(format!(
            "the lock of piece {:?} cannot open: it waits for {}, but only {before} can come first",
            piece.id,
            count(piece.locked_until.into(), "exit")
        ))
    }
}

impl Colour {
    /// Says that no `way_out` has the colour of this `piece`. Those that there are have `others`.
    pub(crate) fn is_lacking<'a>(
        &self,
        way_out: &str,
        piece: &str,
        others: impl IntoIterator<Item = &'a Self>,
    ) -> String {
        let name = self.name();
        let is_alike =
            |other: &&str| strsim::osa_distance(&other.to_lowercase(), &name.to_lowercase()) <= 1;
        let short = others.into_iter().map(Self::name).filter(|it| it.len().max(name.len()) <= 40);
        let alike = short.into_iter().find(is_alike).map(|it| format!(", though one is {it:?}"));
        format!("piece {piece:?} is {name:?}, but no {way_out} is{}", alike.unwrap_or_default())
    }
}
