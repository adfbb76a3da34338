//! The plain reasons for which an ice puzzle has no solution.

use std::collections::HashMap;

use super::{Board, Piece};
use crate::blocks::Direction;

impl Board {
    pub(crate) fn why_unsolvable(&self) -> Option<String> {
        let cannot_fall = self.pieces.iter().find_map(|piece| self.why_it_cannot_fall(piece));
        cannot_fall.or_else(|| self.why_goals_fail()).or_else(|| self.why_it_cannot_stop())
    }

    fn why_it_cannot_fall(&self, piece: &Piece) -> Option<String> {
        let (id, colour) = (&piece.id, piece.colour.as_ref()?);
        if self.holes.iter().all(|hole| hole.colour != *colour) {
            Some(colour.is_lacking("hole", id, self.holes.iter().map(|hole| &hole.colour)))
        } else if !piece.is_single() {
            Some(format!("piece {id:?} has a colour, but only a piece of one cell can fall"))
        } else {
            piece.goal.map(|_| format!("piece {id:?} has both a goal and a colour"))
        }
    }

    fn why_goals_fail(&self) -> Option<String> {
        let mut owners = HashMap::new();
        for piece in &self.pieces {
            let id = &piece.id;
            for cell in piece.goal.into_iter().flat_map(|goal| piece.shape.at(goal)) {
                if let Some(other) = owners.insert(cell, id) {
                    return Some(format!("the goals of pieces {other:?} and {id:?} share {cell}"));
                } else if self.blockers.contains(&cell) {
                    return Some(format!("the goal of piece {id:?} is on the rock at {cell}"));
                } else if piece.is_single() && self.holes.iter().any(|hole| hole.cell == cell) {
                    return Some(format!("the goal of piece {id:?} is on the hole at {cell}"));
                }
            }
        }
        None
    }

    /// Says so if the only piece would slide on from its goal, whichever way it came.
    fn why_it_cannot_stop(&self) -> Option<String> {
        let [piece] = &self.pieces[..] else { return None };
        let mut there = self.clone();
        there.0.pieces[0].corner = piece.goal.filter(|&goal| goal != piece.corner)?;
        let mut ways = Direction::ALL.into_iter().filter(|&way| piece.axis.allows(way));
        (!ways.any(|way| there.is_held(0, way)))
            .then(|| format!("nothing can stop piece {:?} on its goal", piece.id))
    }
}
