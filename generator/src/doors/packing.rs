//! Packing pieces into a draft by its plan, and changing which stand where.
//!
//! A board of doors is so full that pieces are laid in reading order, like tiles. Dropping them
//! anywhere, as the other kinds do, would leave too many gaps.

use slidegen_levels::board::{Cell, CellSet, Colour, Layout, MAX_SIDE, Piece};
use slidegen_solver::doors::opening;

use super::plan::Plan;
use crate::layouts::{Draft, Form, PieceRule};
use crate::mechanics::colours::{has_door, other_colour, recolour};

/// How often to draw a shape for a cell before leaving that empty.
const TRIES: usize = 12;

/// How often to recolour the pieces that cannot leave a new draft.
const RECOLOURINGS: usize = 24;

impl Plan {
    /// Adds all that it asks for to a draft of the bare floor.
    pub fn place(&self, draft: &mut Draft) {
        // The pieces need doors to take their colours from, and only then can they be dealt more.
        self.quotas.top_up(draft);
        self.refit(draft);
        // A piece that can leave still can once others have changed colour, so this only gains.
        for _ in 0..if self.colours.len() > 1 { RECOLOURINGS } else { 0 } {
            let free = opening(&draft.layout).concat();
            for stuck in (0..draft.layout.pieces.len()).filter(|it| !free.contains(it)) {
                recolour(draft, stuck);
            }
        }
        self.quotas.top_up(draft);
    }

    /// Makes one small change, unless it finds no room for it.
    pub fn change(&self, draft: &mut Draft) -> Option<()> {
        let recolour_any = |draft: &mut Draft| {
            let piece = draft.any_piece(|it| it.colour.is_some())?;
            recolour(draft, piece)
        };
        let refill = |draft: &mut Draft| self.refill_around_any(draft);
        let recolours = if self.colours.len() > 1 { 8 } else { 0 };
        // A door that is moved or added goes to the end of the list.
        let last_door = |draft: &Draft| {
            draft.layout.doors.last().map(|it| (it.start, it.side, it.length, it.colour.clone()))
        };
        let before = last_door(draft);
        self.quotas.change(draft, &[(10, &refill), (4, &nudge), (recolours, &recolour_any)])?;
        self.quotas.top_up(draft);
        if last_door(draft) != before {
            self.refit(draft);
            self.quotas.top_up(draft);
        }
        Some(())
    }

    /// How many changes `draft` is from it, roughly.
    pub fn distance(&self, draft: &Draft) -> u32 {
        let (pieces, doors) = (&draft.layout.pieces, &draft.layout.doors);
        let is_unused = |colour: &&Colour| {
            !pieces.iter().any(|piece| piece.colour.as_ref() == Some(colour))
                || !doors.iter().any(|door| door.colour == **colour)
        };
        let off_count = |rule: &PieceRule| {
            let count = draft.tally(rule);
            count.abs_diff(count.clamp(*rule.count.start(), *rule.count.end()))
        };
        let counted = self.rules.iter().filter(|rule| rule.count != (0..=usize::MAX));
        let off = self.colours.iter().filter(is_unused).count()
            + self.quotas.distance(draft)
            + counted.map(off_count).sum::<usize>();
        off as u32
    }

    /// How much emptier `layout` is than planned, and how far it leans to one colour. A level may
    /// ship with these, but looks better without.
    pub fn missed_preferences(&self, layout: &Layout) -> u32 {
        let pieces = &layout.pieces;
        let gaps = match pieces.len() >= self.most_pieces {
            true => 0,
            false => layout.empty_cells().saturating_sub(self.empty + self.empty / 4 + 1),
        };
        let count = |colour| pieces.iter().filter(|it| it.colour.as_ref() == Some(colour)).count();
        let share = pieces.len().div_ceil(self.colours.len()) * 3 / 2 + 1;
        (gaps + self.colours.iter().map(|it| count(it).saturating_sub(share)).sum::<usize>()) as u32
    }

    /// Recolours or replaces the pieces that fit through none of their doors.
    fn refit(&self, draft: &mut Draft) {
        let mut has_gaps = draft.layout.pieces.len() == draft.floor.drawn_pieces();
        for index in (0..draft.layout.pieces.len()).rev() {
            let piece = &draft.layout.pieces[index];
            let is_trapped =
                piece.colour.as_ref().is_some_and(|it| !has_door(&draft.layout, piece, it));
            if is_trapped && recolour(draft, index).is_none() && index >= draft.floor.drawn_pieces()
            {
                draft.layout.pieces.swap_remove(index);
                has_gaps = true;
            }
        }
        if has_gaps {
            self.fill(draft);
        }
    }

    /// Packs pieces into the free cells in reading order, and leaves about as many empty as
    /// planned.
    fn fill(&self, draft: &mut Draft) {
        let mut free = draft.free_cells();
        let cells = free.cells();
        let wanted = (self.empty + draft.dice.below(3)).saturating_sub(1);
        let mut to_skip = wanted.saturating_sub(draft.layout.empty_cells() - cells.len());
        let mut remaining = cells.len();
        let mut counts = Vec::from_iter(self.rules.iter().map(|rule| draft.tally(rule)));
        // With few pieces allowed, the gaps must be spread too.
        let room = self.most_pieces.saturating_sub(draft.layout.pieces.len());
        to_skip = to_skip.max(remaining.saturating_sub(3 * room));
        for cell in cells {
            if !free.contains(cell) || draft.layout.pieces.len() >= self.most_pieces {
                continue;
            }
            let most_cells = (remaining + 1).saturating_sub(to_skip);
            if draft.dice.below(remaining) >= to_skip
                && let Some(piece) = self.piece_at(draft, cell, &free, most_cells, &mut counts)
            {
                remaining -= piece.shape.cells().len();
                free.remove(piece.cells());
                draft.layout.pieces.push(piece);
            } else {
                (remaining, to_skip) = (remaining - 1, to_skip.saturating_sub(1));
            }
        }
    }

    /// A coloured piece of at most so many cells that lies within `free`, with its first on `cell`.
    /// It is added to the `counts` of each rule's pieces.
    fn piece_at(
        &self,
        draft: &mut Draft,
        cell: Cell,
        free: &CellSet,
        most_cells: usize,
        counts: &mut [usize],
    ) -> Option<Piece> {
        let weight = |(index, rule): (usize, &PieceRule)| match counts[index] {
            count if count >= self.most_of_each[index] || rule.cells() > most_cells => 0,
            count if count < *rule.count.start() => 4 * rule.weight.max(4),
            _ => rule.weight,
        };
        let weights = Vec::from_iter(self.rules.iter().enumerate().map(weight));
        for _ in 0..TRIES {
            let index = draft.dice.weighted(&weights)?;
            let form @ Form { shape, .. } = draft.dice.pick(&self.rules[index].forms)?;
            let Some(x) = cell.x.checked_sub(shape.cells()[0].x) else { continue };
            let corner = Cell::new(x, cell.y);
            if shape.at(corner).all(|it| free.contains(it)) {
                let mut piece = form.at(corner);
                piece.colour = other_colour(draft, &piece);
                if piece.colour.is_some() {
                    counts[index] += 1;
                    return Some(piece);
                }
            }
        }
        None
    }

    /// Takes away a piece and perhaps some that touch it, and fills the board again.
    fn refill_around_any(&self, draft: &mut Draft) -> Option<()> {
        if let Some(index) = draft.any_loose_piece() {
            let Draft { floor, layout, dice, .. } = draft;
            let gone = layout.pieces.swap_remove(index);
            let around = gone.cells().flat_map(Cell::neighbours);
            let around = CellSet::from_iter(around.filter(|it| it.x.max(it.y) < MAX_SIDE));
            let goes_too =
                |piece: &mut Piece| piece.cells().any(|it| around.contains(it)) && dice.percent(30);
            layout.pieces.extract_if(floor.drawn_pieces().., goes_too).for_each(drop);
        }
        self.fill(draft);
        Some(())
    }
}

/// Shifts some piece by one cell.
fn nudge(draft: &mut Draft) -> Option<()> {
    let first = draft.any_loose_piece()?;
    let mut indices = (first..draft.layout.pieces.len()).chain(draft.floor.drawn_pieces()..first);
    indices.find_map(|it| draft.move_piece(it, draft.layout.pieces[it].corner.neighbours()))
}
