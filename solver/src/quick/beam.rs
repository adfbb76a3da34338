//! Beam search: breadth-first search that keeps only the most promising positions of each layer.

use super::positions::Positions;
use super::{Budget, Landscape, Line, Tally};
use crate::Limit;

/// With no solution to beat, a beam gives up after so many moves, and one more for each position of
/// its width. A wider one then does better than a longer.
const FIRST_LENGTH: usize = 500;
/// The counters of the tally for each position of the width, and their least and greatest number.
const COUNTERS: (usize, usize, usize) = (2048, 1 << 16, 1 << 21);

pub(super) enum End {
    Solved(Line),
    /// It found nothing, but a wider beam may.
    Lost,
    /// There is nothing to find.
    Exhausted,
}

/// Looks for a solution that is shorter than any `in_hand`, with at most `width` positions a layer.
pub(super) fn search(
    land: &mut dyn Landscape,
    width: usize,
    in_hand: Option<u32>,
    budget: &mut Budget,
) -> Result<End, Limit> {
    let start = land.start();
    let (mut kept, mut parents) = (Positions::new(start.len()), vec![0]);
    kept.insert(&start[..]);
    let counters = width.saturating_mul(COUNTERS.0).clamp(COUNTERS.1, COUNTERS.2);
    let mut tally =
        Tally::new(counters.min((budget.limits.max_memory / 8).min(1 << 30) as usize + 1));
    let (mut offered, mut near) = (Positions::new(start.len()), Vec::new());
    let (mut first, mut has_dropped) = (0, false);
    for moves in 1..in_hand.unwrap_or(FIRST_LENGTH.saturating_add(width).min(1 << 20) as u32) {
        // Each is a score, a number among those offered, and a parent.
        let mut ranked: Vec<(u32, u32, u32)> = Vec::new();
        offered.clear();
        for parent in std::mem::replace(&mut first, kept.len())..kept.len() {
            near.clear();
            land.neighbours(kept.get(parent), &mut near);
            budget
                .spend(near.len() / start.len(), kept.bytes() + offered.bytes() + tally.bytes())?;
            for position in near.chunks(start.len()) {
                if land.is_solved(position) {
                    let mut line = kept.line_to(parent, &parents);
                    line.push(position.into());
                    return Ok(End::Solved(line));
                }
                let can_win = in_hand.is_none_or(|to_beat| moves + land.bound(position) < to_beat);
                let hashed = position.into();
                if can_win && !kept.contains(hashed) && offered.insert(hashed).1 {
                    let score = land.score(kept.get(parent), position, &mut tally);
                    ranked.push((score, ranked.len() as u32, parent as u32));
                }
            }
        }
        if ranked.is_empty() {
            return Ok(if has_dropped { End::Lost } else { End::Exhausted });
        }
        if ranked.len() > width {
            ranked.select_nth_unstable(width);
            ranked.truncate(width);
            has_dropped = true;
        }
        // The best go first, and so their successors count as the more novel.
        ranked.sort_unstable();
        for (_, number, parent) in ranked {
            kept.insert(offered.get(number as usize));
            parents.push(parent);
        }
    }
    Ok(if has_dropped || in_hand.is_none() { End::Lost } else { End::Exhausted })
}
