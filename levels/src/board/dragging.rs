//! Moves in which the player takes a piece along a path, and may leave it anywhere.
//!
//! A last step against a door may take the piece out.

use super::steps::Obstacle;
use crate::layout::{Cell, CellSet, Direction, Layout, Metric};
use crate::mechanics::{self, Step};

/// Where a step takes a piece.
enum Stepped {
    To(Cell),
    /// Out, by the doors with these indices. There are several only where doors overlap.
    Out(Vec<usize>),
}

impl Step<'_> {
    fn dragged(&self) -> Result<Stepped, String> {
        let (piece, way) = (self.piece(), self.way);
        let mut refusal = match self.obstacle(|_| true) {
            None => return Ok(Stepped::To(piece.corner.step(way).expect("it stays on the board"))),
            Some(Obstacle::Held(why)) => return Err(self.refusal(&why)),
            Some(Obstacle::Ahead(why)) => self.refusal(&why),
            Some(Obstacle::Edge) => self.refusal("it would leave the board"),
        };
        let mut used = Vec::new();
        for (index, door) in self.layout.doors.iter().enumerate() {
            if door.side.direction() != way || !door.cells().any(|cell| piece.covers(cell)) {
                continue;
            }
            match mechanics::ALL.iter().find_map(|mechanic| mechanic.bars?(self, index)) {
                Some(why) => {
                    let (id, side) = (&piece.id, door.side);
                    refusal = self
                        .because(format_args!("piece {id:?} cannot leave on the {side}: {why}"));
                }
                None => used.push(index),
            }
        }
        if used.is_empty() { Err(refusal) } else { Ok(Stepped::Out(used)) }
    }
}

impl Layout {
    /// Takes the piece with this index along `path`, and gives the doors that it left by.
    pub(super) fn drag(&mut self, index: usize, path: &[Direction]) -> Result<Vec<usize>, String> {
        for (taken, &way) in (1..).zip(path) {
            match (Step { layout: self, index, way, explains: true }).dragged()? {
                Stepped::To(corner) => self.pieces[index].corner = corner,
                Stepped::Out(_) if taken < path.len() => {
                    let id = &self.pieces[index].id;
                    return Err(format!("piece {id:?} has left after step {taken} of its path"));
                }
                Stepped::Out(doors) => {
                    self.let_out(index);
                    return Ok(doors);
                }
            }
        }
        Ok(Vec::new())
    }

    /// Gives `visit` each place that the piece with this index can reach in one move of `metric`:
    /// the shortest path there, and the layout afterwards. Leaving counts as one more place.
    pub(super) fn each_drag(
        &mut self,
        index: usize,
        metric: Metric,
        mut visit: impl FnMut(&[Direction], &Self),
    ) {
        let start = self.pieces[index].corner;
        let (mut reached, mut seen) = (vec![(start, Vec::new())], CellSet::from_iter([start]));
        let mut has_left = false;
        for next in 0.. {
            let Some((from, path)) = reached.get_mut(next) else { break };
            let (from, mut path) = (*from, std::mem::take(path));
            for way in Direction::ALL {
                path.push(way);
                self.pieces[index].corner = from;
                let step = Step { layout: self, index, way, explains: false };
                let is_new =
                    metric.is_one_move(&path) && from.step(way).is_none_or(|it| !seen.contains(it));
                match is_new.then(|| step.dragged()) {
                    Some(Ok(Stepped::To(corner))) => {
                        seen.insert([corner]);
                        self.pieces[index].corner = corner;
                        visit(&path, self);
                        reached.push((corner, path.clone()));
                    }
                    Some(Ok(Stepped::Out(_))) if !std::mem::replace(&mut has_left, true) => {
                        let mut without = self.clone();
                        without.let_out(index);
                        visit(&path, &without);
                    }
                    _ => {}
                }
                path.pop();
            }
        }
        self.pieces[index].corner = start;
    }
}
