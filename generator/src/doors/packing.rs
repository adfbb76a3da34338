//! Packing pieces into a draft by its plan, and changing which stand where.
//!
//! A board of doors is so full that pieces are laid in reading order, like tiles. Dropping them
//! anywhere, as the other kinds do, would leave too many gaps.

use slidegen_levels::board::{Axis, Cell, CellSet, Colour, Door, Layout, Piece};
use slidegen_solver::doors::opening;

use super::plan::Plan;
use crate::layouts::{Draft, Form, PieceRule};
use crate::mechanics::colours::{count, has_door, most_of_one, recolour};
use crate::mechanics::{Change, Part};

/// How often to draw a shape for a cell before leaving that empty.
const TRIES: usize = 12;

/// How many places are tried for a part that did not matter.
pub(super) const PLACES_TO_MATTER: u64 = 6;

/// How often a piece takes the form of its neighbour.
const ROW_PERCENT: usize = 45;

/// How often to recolour the pieces that cannot leave a new draft, and the most pieces in all.
const RECOLOURINGS: usize = 24;
const MAX_RECOLOURED: usize = 600;

impl Plan {
    /// Adds all that it asks for to a draft of the bare floor.
    pub fn place(&self, draft: &mut Draft) {
        // The pieces need doors to take their colours from, and only then can they be dealt more.
        self.quotas.top_up(draft);
        self.refit(draft);
        // A piece that can leave still can once others have changed colour, so this only gains.
        let rounds = RECOLOURINGS.min(MAX_RECOLOURED / draft.layout.pieces.len().max(1));
        for _ in 0..if self.colours.len() > 1 { rounds } else { 0 } {
            let free = opening(&draft.layout).concat();
            if free.len() == draft.layout.pieces.len() {
                break;
            }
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
        let recolours = if self.colours.len() > 1 { 5 } else { 0 };
        let doors = draft.layout.doors.clone();
        let own: [(usize, Change); 4] = [
            (10 + 2 * recolours, &refill),
            (4, &nudge),
            (recolours, &recolour_any),
            (recolours, &swap_colours),
        ];
        self.quotas.change(draft, &own)?;
        self.mend(draft, &doors);
        Some(())
    }

    /// Adds what a change has taken from `draft`, which had these `doors` before.
    fn mend(&self, draft: &mut Draft, doors: &[Door]) {
        self.quotas.top_up(draft);
        if draft.layout.doors != doors {
            self.refit(draft);
            self.quotas.top_up(draft);
        }
    }

    /// Puts a `part` that does not matter somewhere else. It tries a few places for one where it
    /// holds up a piece that could leave early, since there it surely matters.
    pub fn deal_again(&self, draft: &mut Draft, part: &Part) {
        let doors = draft.layout.doors.clone();
        part.mechanic.take_away(draft, part.indices[0]);
        let (without, free) = (draft.layout.clone(), opening(&draft.layout));
        for _ in 0..PLACES_TO_MATTER {
            draft.layout.clone_from(&without);
            self.mend(draft, &doors);
            if opening(&draft.layout) != free {
                break;
            }
        }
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
            + if draft.floor.bare.doors.is_empty() { self.imbalance(&draft.layout) } else { 0 }
            + counted.map(off_count).sum::<usize>();
        off as u32
    }

    /// How much emptier `draft` is than planned, how far fixed doors make it lean to one colour, and how
    /// many of its marks lack their images. A level may ship with these, but looks better without.
    pub fn missed_preferences(&self, draft: &Draft) -> u32 {
        let (layout, pieces) = (&draft.layout, &draft.layout.pieces);
        let gaps = match pieces.len() >= self.most_pieces {
            true => 0,
            false => layout.empty_cells().saturating_sub(self.empty + self.empty / 4 + 1),
        };
        (gaps + self.imbalance(layout) + self.quotas.lopsided(draft)) as u32
    }

    /// How many pieces have a colour that too many share.
    fn imbalance(&self, layout: &Layout) -> usize {
        let most = most_of_one(layout.pieces.len(), self.colours.len());
        self.colours.iter().map(|colour| count(layout, colour).saturating_sub(most)).sum()
    }

    /// Recolours or replaces the pieces that fit through none of their doors.
    fn refit(&self, draft: &mut Draft) {
        let mut has_gaps = draft.layout.pieces.len() == draft.floor.drawn_pieces();
        let mut index = 0;
        while let Some(piece) = draft.layout.pieces.get(index) {
            let is_trapped =
                piece.colour.as_ref().is_some_and(|it| !has_door(&draft.layout, piece, it));
            let drawn = draft.floor.drawn_pieces();
            if is_trapped && recolour(draft, index).is_none() && index >= drawn {
                // Others take the places in the list of it and its images.
                draft.lift(index);
                (index, has_gaps) = (drawn, true);
            } else {
                index += 1;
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
        let mut gaps = CellSet::default();
        for cell in cells {
            if !free.contains(cell) || draft.layout.pieces.len() >= self.most_pieces {
                continue;
            }
            // Gaps that touch read as room to move in, and scattered ones as pieces that are missing.
            let is_by_a_gap = cell.neighbours().any(|it| gaps.contains(it));
            let odds = if is_by_a_gap { 3 * to_skip } else { to_skip - to_skip / 3 };
            let (most_cells, first) =
                ((remaining + 1).saturating_sub(to_skip), draft.layout.pieces.len());
            if draft.dice.below(remaining) >= odds
                && self.put_at(draft, cell, &free, most_cells, &mut counts).is_some()
            {
                free.remove(draft.layout.pieces[first..].iter().flat_map(Piece::cells));
            } else {
                let skipped = draft.mirror.cells(cell);
                to_skip = to_skip.saturating_sub(skipped.len());
                gaps.insert(skipped.iter().copied());
                free.remove(skipped);
            }
            remaining = free.len();
        }
    }

    /// Puts a coloured piece within `free`, with its first cell on `cell`. It and its images cover
    /// at most so many cells, and are added to the `counts` of each rule's pieces.
    fn put_at(
        &self,
        draft: &mut Draft,
        cell: Cell,
        free: &CellSet,
        most_cells: usize,
        counts: &mut [usize],
    ) -> Option<()> {
        let weight = |(index, rule): (usize, &PieceRule)| match counts[index] {
            count if count >= self.most_of_each[index] || rule.cells() > most_cells => 0,
            count if count < *rule.count.start() => 4 * rule.weight.max(4),
            _ => rule.weight,
        };
        let weights = Vec::from_iter(self.rules.iter().enumerate().map(weight));
        let first = draft.layout.pieces.len();
        let mut row = self.row_to_continue(draft, cell).filter(|it| weights[it.0] > 0);
        for _ in 0..TRIES {
            let (index, form) = match row.take() {
                Some(next) => next,
                None => {
                    let index = draft.dice.weighted(&weights)?;
                    (index, draft.dice.pick(&self.rules[index].forms)?)
                }
            };
            let shape = &form.shape;
            let Some(x) = cell.x.checked_sub(shape.cells()[0].x) else { continue };
            let corner = Cell::new(x, cell.y);
            let most = (most_cells + draft.mirror.order() - 1) / shape.cells().len();
            let most = most
                .min(self.most_pieces - first)
                .min(self.rules[index].count.end() - counts[index]);
            if shape.at(corner).all(|it| free.contains(it))
                && draft.mirror.pieces_needed(shape, corner, free).is_some_and(|it| it <= most)
            {
                draft.put(form.at(corner));
                if (first..draft.layout.pieces.len()).all(|it| recolour(draft, it).is_some()) {
                    counts[index] += draft.layout.pieces.len() - first;
                    return Some(());
                }
                draft.layout.pieces.truncate(first);
            }
        }
        None
    }

    /// Now and then, the form of a piece that lies just left of `cell` or above it, and the index of
    /// its rule. Designers lay like pieces in rows.
    fn row_to_continue(&self, draft: &mut Draft, cell: Cell) -> Option<(usize, &Form)> {
        let is_beside = |piece: &&Piece| {
            let (first, shape) = (piece.first_cell(), &piece.shape);
            // Cars that are parked side by side are not in each other's way.
            (shape.cells().len() > 1 && piece.axis == Axis::Both)
                && [Cell::new(shape.width(), 0), Cell::new(0, shape.height())]
                    .iter()
                    .any(|&step| first.plus(step) == cell)
        };
        let piece = draft
            .dice
            .percent(ROW_PERCENT)
            .then(|| draft.layout.pieces.iter().find(is_beside))??;
        let its_form = |(index, rule): (usize, &'_ PieceRule)| {
            rule.forms.iter().position(|form| form.is_of(piece)).map(|form| (index, form))
        };
        let (index, form) = self.rules.iter().enumerate().find_map(its_form)?;
        Some((index, &self.rules[index].forms[form]))
    }

    /// Takes away a piece and perhaps some that touch it, and fills the board again.
    fn refill_around_any(&self, draft: &mut Draft) -> Option<()> {
        if let Some(index) = draft.any_loose_piece() {
            let around =
                Vec::from_iter(draft.layout.pieces[index].cells().flat_map(Cell::neighbours));
            draft.lift(index);
            for cell in around {
                let index = draft.layout.pieces.iter().position(|piece| piece.covers(cell));
                let is_loose = |&it: &usize| it >= draft.floor.drawn_pieces();
                if let Some(index) = index.filter(is_loose).filter(|_| draft.dice.percent(24)) {
                    draft.lift(index);
                }
            }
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

/// Has two pieces trade colours, which leaves those as even as they were.
fn swap_colours(draft: &mut Draft) -> Option<()> {
    let [one, other] = [(); 2].map(|()| draft.any_piece(|it| it.colour.is_some()));
    trade_colours(&mut draft.layout, [one?, other?])
}

/// Has these `pieces` trade colours, and says whether each then fits through a door.
pub(super) fn trade_colours(layout: &mut Layout, pieces: [usize; 2]) -> Option<()> {
    let [first, second] = layout.pieces.get_disjoint_mut(pieces).ok()?;
    std::mem::swap(&mut first.colour, &mut second.colour);
    let fits = |index: usize| {
        let piece = &layout.pieces[index];
        piece.colour.as_ref().is_some_and(|colour| has_door(layout, piece, colour))
    };
    pieces.into_iter().all(fits).then_some(())
}
