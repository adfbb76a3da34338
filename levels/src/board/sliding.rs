//! Moves on ice: whatever is set going moves a cell at a time, until none of it can.

use super::steps::Obstacle;
use crate::layout::{Direction, Edge, Layout};
use crate::mechanics::{self, Step};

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
    /// each. After an error the layout is of no more use.
    pub(super) fn slide(
        &mut self,
        only: Option<usize>,
        way: Direction,
        explains: bool,
    ) -> Result<Vec<Travel>, String> {
        let mut travels = vec![Travel::default(); self.pieces.len()];
        let mut going = only.map_or_else(|| (0..self.pieces.len()).collect(), |it| vec![it]);
        let mut last_obstacle = None;
        while !going.is_empty() {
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
            for &index in &going {
                let corner = &mut self.pieces[index].corner;
                *corner = corner.step(way).expect("the edge would have stopped it");
                travels[index].cells += 1;
                for falls in mechanics::ALL.iter().filter_map(|mechanic| mechanic.falls) {
                    travels[index].falls |= falls(&Step { layout: self, index, way, explains })?;
                }
            }
            going.retain(|&index| !travels[index].falls);
        }
        let has_moved = travels.iter().any(|travel| travel.cells > 0);
        if let Some(index) = only {
            let step = Step { layout: self, index, way, explains };
            match last_obstacle {
                Some(Obstacle::Edge) if self.edge == Edge::Open => {
                    return Err(step.refusal("nothing would stop it"));
                }
                _ if has_moved => {}
                Some(Obstacle::Held(why) | Obstacle::Ahead(why)) => return Err(step.refusal(&why)),
                _ => return Err(step.refusal("it is against the edge")),
            }
        } else if !has_moved {
            return Err(format!("tilting {} moves nothing", way.name()));
        }
        (0..travels.len()).rev().filter(|&it| travels[it].falls).for_each(|it| self.let_out(it));
        Ok(travels)
    }
}
