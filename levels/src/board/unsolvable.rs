//! The reasons for which a board has no solution, or nothing to solve, where they are plain.

use super::Board;
use super::steps::Obstacle;
use crate::Kind;
use crate::layout::{Direction, Edge, Layout, Metric, Piece};
use crate::mechanics::{self, Step};

impl Board {
    /// Why it has no solution, if that is plain without a search.
    pub fn why_unsolvable(&self) -> Option<String> {
        let of_a_mechanic = mechanics::of(self.kind)
            .filter(|it| it.format == 1 || (it.is_used)(self))
            .find_map(|it| (it.why_unsolvable)(self));
        of_a_mechanic.or_else(|| match self.kind {
            Kind::Ice => self.why_it_cannot_stop(),
            _ => self.pieces.iter().find_map(|piece| self.why_it_is_cut_off(piece)),
        })
    }

    /// Says so if it gives the player nothing to do.
    pub(crate) fn lacks_aim(&self) -> Option<String> {
        let cause = match self.kind {
            Kind::Doors => "no piece has a colour, so none must leave",
            _ => "no piece has a goal or a colour; in a picture, R is the piece and * its goal",
        };
        self.pieces
            .iter()
            .all(Piece::is_stopper)
            .then(|| format!("there is nothing to do: {cause}"))
    }

    /// Says so if the floor alone keeps `piece` from its goal.
    fn why_it_is_cut_off(&self, piece: &Piece) -> Option<String> {
        let mut arrives = piece.goal? == piece.corner;
        let mut alone = Layout { pieces: vec![piece.clone()], ..self.0.clone() };
        alone.each_drag(0, Metric::Drag, |_, after| arrives |= after.is_solved());
        (!arrives).then(|| {
            format!("piece {:?} could not reach its goal even alone on the board", piece.id)
        })
    }

    /// Says so if the only piece would slide on from its goal, whichever way it came.
    fn why_it_cannot_stop(&self) -> Option<String> {
        let [piece] = &self.pieces[..] else { return None };
        let mut there = self.0.clone();
        there.pieces[0].corner = piece.goal.filter(|&goal| goal != piece.corner)?;
        let is_caught =
            |cell| self.rough.contains(&cell) || self.portals.iter().any(|it| it.to == cell);
        if there.pieces[0].cells().any(is_caught) {
            return None;
        }
        let stops = |way| match (Step { layout: &there, index: 0, way, explains: false })
            .obstacle(|_| true)
        {
            Some(Obstacle::Ahead(_)) => true,
            Some(Obstacle::Edge) => self.edge == Edge::Wall,
            Some(Obstacle::Held(_)) | None => false,
        };
        (!Direction::ALL.into_iter().any(stops))
            .then(|| format!("nothing can stop piece {:?} on its goal", piece.id))
    }
}
