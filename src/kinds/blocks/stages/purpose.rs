//! What a stretch of a solution achieves, judged from its moves alone.

use std::ops::Range;

use super::trace::{Area, Trace};

/// What a stage does. It says who the [`Purpose::pieces`] are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Aim {
    /// The pieces, not the ruby alone, come to their goals for good.
    Home,
    /// The ruby comes to its goal for good. The pieces stood in its way.
    Finish,
    /// The ruby ends nearer its goal. The pieces stood in its way.
    Advance,
    /// The ruby moves but ends no nearer, and the pieces enter the cells that it left.
    GiveWay,
    /// The ruby waits, and the pieces leave the way that it takes next.
    Clear,
    /// The pieces leave the way of the stage's last piece, which then takes it.
    Free,
    /// The pieces move, and no more can be said.
    Rearrange,
}

slidegen_levels::named!(Aim, "purpose", {
    Home => "home", Finish => "finish", Advance => "advance", GiveWay => "give_way",
    Clear => "clear", Free => "free", Rearrange => "rearrange",
});

pub(super) struct Purpose {
    pub aim: Aim,
    pub pieces: Vec<usize>,
    /// The piece that the stage serves, and the moves in which it goes the way in question.
    pub subject: (usize, Range<usize>),
    /// From 0 to about 2: how much of the stage this leaves unexplained.
    pub vagueness: f64,
}

impl Purpose {
    /// The most telling of the purposes that are true of these `moves`, of which there are some.
    pub fn of(trace: &Trace, moves: Range<usize>) -> Self {
        let stage = Stretch { trace, last: trace.movers[moves.end - 1], moves };
        (stage.home())
            .or_else(|| stage.advance())
            .or_else(|| stage.give_way())
            .or_else(|| stage.clear())
            .or_else(|| stage.free())
            .unwrap_or_else(|| stage.rearrange())
    }
}

struct Stretch<'a> {
    trace: &'a Trace<'a>,
    moves: Range<usize>,
    /// The piece that makes the last move.
    last: usize,
}

impl Stretch<'_> {
    fn home(&self) -> Option<Purpose> {
        let mut pieces = self.others();
        pieces.retain(|&piece| self.arrives(piece));
        let first = *pieces.first()?;
        pieces.extend(self.arrives(self.trace.ruby).then_some(self.trace.ruby));
        let vagueness = cost(!pieces.contains(&self.last), 0.8)
            + cost(self.ruby_moves(), 0.3)
            + 0.3 * (pieces.len() - 1) as f64;
        Some(Purpose { aim: Aim::Home, pieces, subject: (first, self.moves.clone()), vagueness })
    }

    fn advance(&self) -> Option<Purpose> {
        let Self { trace, moves, .. } = self;
        let distances = &trace.distances[moves.start..=moves.end];
        let (start, end) = (distances[0], trace.distances[moves.end]);
        (end < start).then(|| {
            let pieces = self.standing_on(&trace.way(trace.ruby, moves.clone()), trace.ruby);
            // A move away from the goal is what a player overlooks, so it should not be buried.
            let vagueness = cost(distances.windows(2).any(|it| it[1] > it[0]), 0.7)
                + cost(self.last != trace.ruby, 0.7)
                + cost(pieces.is_empty() && !self.others().is_empty(), 0.6)
                + crowding(&pieces);
            let aim = if self.arrives(trace.ruby) { Aim::Finish } else { Aim::Advance };
            self.for_ruby(aim, pieces, vagueness)
        })
    }

    fn give_way(&self) -> Option<Purpose> {
        let Self { trace, moves, .. } = self;
        let left = Area::of(trace.cells(trace.ruby, moves.start));
        let enters = |index: &usize| trace.entered[*index].iter().any(|&cell| left.has(cell));
        let entering = Vec::from_iter(moves.clone().filter(enters).map(|it| trace.movers[it]));
        let mut pieces = self.others();
        pieces.retain(|piece| entering.contains(piece));
        let gains =
            trace.distances[moves.clone()].iter().any(|&it| it < trace.distances[moves.start]);
        let vagueness = 0.1
            + cost(gains, 0.6)
            + cost(self.last != trace.ruby && !pieces.contains(&self.last), 0.2)
            + crowding(&pieces);
        (!pieces.is_empty()).then(|| self.for_ruby(Aim::GiveWay, pieces, vagueness))
    }

    fn clear(&self) -> Option<Purpose> {
        let Self { trace, moves, .. } = self;
        let next = (moves.start..trace.movers.len()).find(|&it| trace.movers[it] == trace.ruby);
        let run = trace.run(next.filter(|&next| next >= moves.end)?);
        let way = trace.way(trace.ruby, run.clone());
        let mut pieces = self.standing_on(&way, trace.ruby);
        let is_off = |piece, time| !trace.cells(piece, time).any(|cell| way.has(cell));
        pieces.retain(|&piece| (moves.end..=run.start).all(|time| is_off(piece, time)));
        let vagueness = match run.start == moves.end {
            true => 0.0,
            false => 0.3 + cost(!pieces.contains(&self.last), 0.6),
        } + crowding(&pieces);
        let subject = (trace.ruby, run);
        (!pieces.is_empty()).then_some(Purpose { aim: Aim::Clear, pieces, subject, vagueness })
    }

    fn free(&self) -> Option<Purpose> {
        let Self { trace, moves, last } = self;
        let run = trace.run(moves.end - 1).start.max(moves.start)..moves.end;
        let pieces = self.standing_on(&trace.way(*last, run.clone()), *last);
        let vagueness = 0.7 + cost(self.ruby_moves(), 0.3) + crowding(&pieces);
        let subject = (*last, run);
        (!pieces.is_empty()).then_some(Purpose { aim: Aim::Free, pieces, subject, vagueness })
    }

    fn rearrange(&self) -> Purpose {
        let mut pieces = self.trace.others(self.last, self.moves.clone());
        pieces.push(self.last);
        let subject = (self.last, self.moves.clone());
        Purpose { aim: Aim::Rearrange, pieces, subject, vagueness: 2.0 }
    }

    fn for_ruby(&self, aim: Aim, pieces: Vec<usize>, vagueness: f64) -> Purpose {
        Purpose { aim, pieces, subject: (self.trace.ruby, self.moves.clone()), vagueness }
    }

    fn others(&self) -> Vec<usize> {
        self.trace.others(self.trace.ruby, self.moves.clone())
    }

    fn ruby_moves(&self) -> bool {
        self.trace.movers[self.moves.clone()].contains(&self.trace.ruby)
    }

    fn arrives(&self, piece: usize) -> bool {
        self.trace.arrival(piece).is_some_and(|time| self.moves.contains(&(time - 1)))
    }

    /// The pieces other than `but` that start on `way`, and move.
    fn standing_on(&self, way: &Area, but: usize) -> Vec<usize> {
        let mut pieces = self.trace.others(but, self.moves.clone());
        pieces.retain(|&piece| self.trace.cells(piece, self.moves.start).any(|it| way.has(it)));
        pieces
    }
}

fn cost(applies: bool, amount: f64) -> f64 {
    if applies { amount } else { 0.0 }
}

/// A purpose that names many pieces is hard to keep in mind.
fn crowding(pieces: &[usize]) -> f64 {
    0.1 * pieces.len().saturating_sub(2).min(6) as f64
}
