//! Moves in which the player takes a piece along a path, and may leave it anywhere.
//!
//! The pieces that are joined to it go along. A last step against a door may take it out, or take
//! off its outer colour.

use super::effect::{Effect, Ending};
use super::steps::Obstacle;
use crate::layout::{Cell, CellSet, Direction, Layout, Metric};
use crate::mechanics::{self, Step, layers};

/// Where a step takes a piece.
enum Stepped {
    To(Cell),
    /// Into the doors with these indices. There are several only where doors overlap.
    In(Vec<usize>),
}

impl Step<'_> {
    fn dragged(&self) -> Result<Stepped, String> {
        let (piece, way) = (self.piece(), self.way);
        let mut refusal = match self.obstacle_to_group() {
            None => return Ok(Stepped::To(piece.corner.step(way).expect("it stays on the board"))),
            Some(Obstacle::Held(why)) => return Err(self.refusal(&why)),
            Some(Obstacle::Ahead(why)) => self.refusal(&why),
            Some(Obstacle::Edge) => self.refusal("it would leave the board"),
        };
        let (mut used, mut is_own_door) = (Vec::new(), false);
        for (index, door) in self.layout.doors.iter().enumerate() {
            if door.side.direction() != way || !door.cells().any(|cell| piece.covers(cell)) {
                continue;
            }
            match mechanics::ALL.iter().find_map(|mechanic| mechanic.bars?(self, index)) {
                // Where doors overlap, one of the piece's own colour says best what is wrong.
                Some(_) if is_own_door => {}
                Some(why) => {
                    let (id, side) = (&piece.id, door.side);
                    is_own_door = piece.colour.as_ref() == Some(&door.colour);
                    refusal = self
                        .because(format_args!("piece {id:?} cannot leave on the {side}: {why}"));
                }
                None => used.push(index),
            }
        }
        if used.is_empty() { Err(refusal) } else { Ok(Stepped::In(used)) }
    }

    /// What keeps the piece, or one that is joined to it, from this step. One that cannot go that
    /// way at all comes first, since it keeps the piece from a door too.
    fn obstacle_to_group(&self) -> Option<Obstacle> {
        let pieces = &self.layout.pieces;
        let group = &self.piece().joined;
        let at_rest = |other: usize| group.is_none() || pieces[other].joined != *group;
        let mut first = self.obstacle(at_rest);
        for index in self.layout.joined_to(self.index) {
            let id = &pieces[index].id;
            let told = |why: &str| {
                self.because(format_args!("piece {id:?} is joined to it, and cannot: {why}"))
            };
            match (&first, Step { index, ..*self }.obstacle(at_rest)) {
                (Some(Obstacle::Held(_)), _) => break,
                (_, Some(Obstacle::Held(why))) => first = Some(Obstacle::Held(told(&why))),
                (None, Some(Obstacle::Ahead(why))) => first = Some(Obstacle::Ahead(told(&why))),
                (None, Some(Obstacle::Edge)) => {
                    first = Some(Obstacle::Ahead(told("it is at the edge")))
                }
                _ => {}
            }
        }
        first
    }
}

impl Layout {
    /// Takes the piece with this index along `path`.
    pub(super) fn drag(&mut self, index: usize, path: &[Direction]) -> Result<Effect, String> {
        let (mut effect, joined) = (Effect::default(), Vec::from_iter(self.joined_to(index)));
        for (taken, &way) in (1..).zip(path) {
            match (Step { layout: self, index, way, explains: true }).dragged()? {
                Stepped::To(corner) => {
                    self.carry(index, &joined, corner);
                    effect.carried.clone_from(&joined);
                }
                Stepped::In(doors) => {
                    let id = self.pieces[index].id.clone();
                    (effect.ending, effect.doors) = (self.go_in(index), doors);
                    if taken < path.len() {
                        let done =
                            if effect.ending == Ending::Left { "left" } else { "lost a layer" };
                        return Err(format!(
                            "piece {id:?} has {done} after step {taken} of its path"
                        ));
                    }
                }
            }
        }
        Ok(effect)
    }

    /// Puts the piece with this index on `corner`, and moves those that are `joined` to it as far.
    fn carry(&mut self, index: usize, joined: &[usize], corner: Cell) {
        let from = std::mem::replace(&mut self.pieces[index].corner, corner);
        for &other in joined {
            let Cell { x, y } = self.pieces[other].corner;
            self.pieces[other].corner = Cell::new(x + corner.x - from.x, y + corner.y - from.y);
        }
    }

    /// Does what a door does to the piece with this index.
    fn go_in(&mut self, index: usize) -> Ending {
        if layers::take_off(&mut self.pieces[index]) {
            return Ending::LostLayer;
        }
        self.let_out(index);
        Ending::Left
    }

    /// Gives `visit` each place that the piece with this index can reach in one move of `metric`:
    /// the shortest path there, and the layout afterwards. Leaving counts as one more place. A piece
    /// that loses a layer stays at its door, and one that is joined leaves the others there, so for
    /// those each place from which they can go in counts.
    pub(super) fn each_drag(
        &mut self,
        index: usize,
        metric: Metric,
        mut visit: impl FnMut(&[Direction], &Self),
    ) {
        let (start, joined) = (self.pieces[index].corner, Vec::from_iter(self.joined_to(index)));
        let (mut reached, mut seen) = (vec![(start, Vec::new())], CellSet::from_iter([start]));
        let does_place_matter = !joined.is_empty() || !self.pieces[index].layers.is_empty();
        let mut has_gone_in = false;
        for next in 0.. {
            let Some((from, path)) = reached.get_mut(next) else { break };
            let (from, mut path) = (*from, std::mem::take(path));
            has_gone_in &= !does_place_matter;
            for way in Direction::ALL {
                path.push(way);
                self.carry(index, &joined, from);
                let step = Step { layout: self, index, way, explains: false };
                let is_new =
                    metric.is_one_move(&path) && from.step(way).is_none_or(|it| !seen.contains(it));
                match is_new.then(|| step.dragged()) {
                    Some(Ok(Stepped::To(corner))) => {
                        seen.insert([corner]);
                        self.carry(index, &joined, corner);
                        visit(&path, self);
                        reached.push((corner, path.clone()));
                    }
                    Some(Ok(Stepped::In(_))) if !std::mem::replace(&mut has_gone_in, true) => {
                        let mut after = self.clone();
                        after.go_in(index);
                        visit(&path, &after);
                    }
                    _ => {}
                }
                path.pop();
            }
        }
        self.carry(index, &joined, start);
    }
}
