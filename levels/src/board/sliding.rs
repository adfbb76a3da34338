//! Moves on ice: whatever is set going moves a cell at a time, until none of it can.

use super::steps::Obstacle;
use crate::layout::{Cell, Direction, Edge, Layout};
use crate::mechanics::{self, Arrival, Step};

/// What one move on ice does to one piece.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Travel {
    /// How many cells it slides.
    pub cells: usize,
    /// Whether the last of those is a hole.
    pub falls: bool,
}

impl Layout {
    /// Sends the piece with the index `only` one way, or else every piece. Gives what that does to
    /// each, and the way of each step. After an error the layout is of no more use.
    pub(super) fn slide(
        &mut self,
        only: Option<usize>,
        first_way: Direction,
        explains: bool,
    ) -> Result<(Vec<Travel>, Vec<Direction>), String> {
        let mut travels = vec![Travel::default(); self.pieces.len()];
        let mut going = only.map_or_else(|| (0..self.pieces.len()).collect(), |it| vec![it]);
        let (mut way, mut path, mut last_obstacle) = (first_way, Vec::new(), None);
        // A piece that has made more steps has left some cell twice by the same side.
        let most_steps = Direction::ALL.len() * self.area();
        while !going.is_empty() && path.len() <= most_steps {
            // A piece that stops may stop those that lean on it.
            while let Some((place, obstacle)) =
                going.iter().enumerate().find_map(|(place, &index)| {
                    let at_rest = |other| !going.contains(&other) && !travels[other].falls;
                    Some((place, Step { layout: self, index, way, explains }.obstacle(at_rest)?))
                })
            {
                going.remove(place);
                last_obstacle = Some(obstacle);
            }
            path.extend(going.first().map(|_| way));
            for index in std::mem::take(&mut going) {
                travels[index].cells += 1;
                match self.step(index, way, explains)? {
                    None => going.push(index),
                    // Only a piece that slides alone meets an arrow.
                    Some(Arrival::Turns(new)) => (way, going) = (new, vec![index]),
                    Some(Arrival::Jumps(cell)) => _ = self.put(index, cell),
                    Some(Arrival::Falls) => travels[index].falls = true,
                    Some(Arrival::Rests) => {}
                }
            }
        }
        if let Some(index) = only {
            let step = Step { layout: self, index, way: first_way, explains };
            match last_obstacle {
                None if !going.is_empty() => return Err(step.refusal("it would never stop")),
                Some(Obstacle::Edge) if self.edge == Edge::Open => {
                    return Err(step.refusal("nothing would stop it"));
                }
                _ if !path.is_empty() => {}
                Some(Obstacle::Held(why) | Obstacle::Ahead(why)) => return Err(step.refusal(&why)),
                _ => return Err(step.refusal("it is against the edge")),
            }
        } else if path.is_empty() {
            return Err(format!("tilting {} moves nothing", way.name()));
        }
        (0..travels.len()).rev().filter(|&it| travels[it].falls).for_each(|it| self.let_out(it));
        Ok((travels, path))
    }

    /// Takes a piece one cell this `way`, and says what the floor there does to it.
    fn step(
        &mut self,
        index: usize,
        way: Direction,
        explains: bool,
    ) -> Result<Option<Arrival>, String> {
        let corner = self.beyond(self.pieces[index].corner, way);
        let from = self.put(index, corner.expect("the edge would have stopped it"));
        let step = Step { layout: self, index, way, explains };
        let rules = mechanics::ALL.iter().filter_map(|mechanic| mechanic.meets);
        rules.map(|meets| meets(&step, from)).find_map(Result::transpose).transpose()
    }

    /// Puts a piece on `corner`, and gives the one that it was on.
    fn put(&mut self, index: usize, corner: Cell) -> Cell {
        let from = std::mem::replace(&mut self.pieces[index].corner, corner);
        let rules = mechanics::ALL.iter().filter_map(|mechanic| mechanic.after_step);
        rules.for_each(|after_step| after_step(self, index, from));
        from
    }
}
