//! A recipe's `require`: the ranges that a level's measures must lie in.

use slidegen_levels::named;

use crate::recipe::{RecipeError, Settings, Span};

/// The measures that are numbers, the cheapest to check first. Each kind has some of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Measure {
    Pieces,
    PiecesMoved,
    Used,
    RubyMovesAway,
    WalledOff,
    FreePieces,
    Bottlenecks,
    Release,
    Detours,
    ShortestSolutions,
    Positions,
    DeadEnds,
    DeadEndShare,
    MovesToDeadEnd,
    WrongTurns,
}

named!(Measure, "measure", {
    Pieces => "pieces", PiecesMoved => "pieces_moved", Used => "used",
    RubyMovesAway => "ruby_moves_away", WalledOff => "walled_off", FreePieces => "free_pieces",
    Bottlenecks => "bottlenecks", Release => "release",
    Detours => "detours", ShortestSolutions => "shortest_solutions",
    Positions => "positions", DeadEnds => "dead_ends", DeadEndShare => "dead_end_share",
    MovesToDeadEnd => "moves_to_dead_end", WrongTurns => "wrong_turns",
});

/// Ranges of measures, in the order of [`Measure`].
#[derive(Clone, Debug)]
pub(crate) struct Required(pub Vec<(Measure, Span)>);

impl Required {
    /// Those of `settings`, for a kind that has these `measures`.
    pub fn new(settings: &Settings, measures: &[Measure]) -> Result<Self, RecipeError> {
        let names = Vec::from_iter(measures.iter().map(|it| it.name()));
        let mut ranges = settings.require.clone().unwrap_or_default().ranges::<Measure>(&names)?;
        ranges.sort_by_key(|&(measure, _)| measure as usize);
        Ok(Self(ranges))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn range(&self, wanted: Measure) -> Option<Span> {
        self.0.iter().find(|(measure, _)| *measure == wanted).map(|&(_, span)| span)
    }

    /// How far `value` is from what it allows.
    pub fn distance(&self, measure: Measure, value: u32) -> u32 {
        self.range(measure).map_or(0, |span| span.distance(value.into()) as u32)
    }
}
