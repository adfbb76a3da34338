//! Shortening a solution: the positions around it are mapped, and the shortest way through them taken.

use super::positions::Positions;
use super::{Budget, Landscape, Line};
use crate::Limit;

/// The positions to map for each of the line's own, at the least.
const LEAST_EFFORT: u64 = 50;

/// Maps about `effort` positions around `line`, and again for as long as that helps. At a limit it
/// gives what it has.
pub(super) fn shorten(
    land: &mut dyn Landscape,
    mut line: Line,
    effort: u64,
    budget: &mut Budget,
) -> Line {
    loop {
        match shortest_near(land, &line, effort.max(LEAST_EFFORT * line.len() as u64), budget) {
            Ok(shorter) if shorter.len() < line.len() => line = shorter,
            _ => return line,
        }
    }
}

fn shortest_near(
    land: &mut dyn Landscape,
    line: &Line,
    effort: u64,
    budget: &mut Budget,
) -> Result<Line, Limit> {
    let (width, mut near) = (line[0].len(), Vec::new());
    let mut mapped = Positions::new(width);
    line.iter().for_each(|position| _ = mapped.insert(&position[..]));
    // The moves from position `n` lead to `targets[firsts[n]..firsts[n + 1]]`.
    let (mut targets, mut firsts) = (Vec::new(), vec![0]);
    for number in 0.. {
        if number == mapped.len() || number >= line.len() && targets.len() as u64 >= effort {
            break;
        }
        near.clear();
        land.neighbours(mapped.get(number), &mut near);
        budget.spend(near.len() / width, mapped.bytes() + 8 * targets.len())?;
        targets.extend(near.chunks(width).map(|position| mapped.insert(position).0 as u32));
        firsts.push(targets.len());
    }

    let (mut parents, mut queue) = (vec![u32::MAX; mapped.len()], vec![0]);
    parents[0] = 0;
    for next in 0.. {
        let number = queue[next];
        if land.is_solved(mapped.get(number)) {
            return Ok(mapped.line_to(number, &parents));
        }
        let Some(&[first, end]) = firsts.get(number..number + 2) else { continue };
        for target in targets[first..end].iter().map(|&it| it as usize) {
            if parents[target] == u32::MAX {
                parents[target] = number as u32;
                queue.push(target);
            }
        }
    }
    unreachable!("the line itself is a way through")
}
