//! Packing pieces into a draft, and changing which stand where.

use slidegen_levels::board::{Axis, Cell, CellSet, Direction, MAX_SIDE, Piece};

use super::{Draft, TRIES};
use crate::blocks::shapes::{Form, PieceRule};
use crate::doors::plan::Plan;

impl Draft<'_> {
    /// Packs pieces into the free cells in reading order, and leaves about as many empty as
    /// planned.
    pub(super) fn fill(&mut self) {
        let mut free = self.free_cells();
        let cells = free.cells();
        let wanted = (self.plan.empty + self.dice.below(3)).saturating_sub(1);
        let mut to_skip = wanted.saturating_sub(self.empty_cells() - cells.len());
        let mut remaining = cells.len();
        let mut counts =
            Vec::from_iter(self.plan.rules.iter().map(|it| tally(it, &self.layout.pieces)));
        // With few pieces allowed, the gaps must be spread too.
        let room = self.plan.most_pieces.saturating_sub(self.layout.pieces.len());
        to_skip = to_skip.max(remaining.saturating_sub(3 * room));
        for cell in cells {
            if !free.contains(cell) || self.layout.pieces.len() >= self.plan.most_pieces {
                continue;
            }
            let is_skipped = self.dice.below(remaining) < to_skip;
            match (!is_skipped)
                .then(|| {
                    self.piece_at(cell, &free, (remaining + 1).saturating_sub(to_skip), &mut counts)
                })
                .flatten()
            {
                Some(piece) => {
                    remaining -= piece.shape.cells().len();
                    free.remove(piece.cells());
                    self.layout.pieces.push(piece);
                }
                None => (remaining, to_skip) = (remaining - 1, to_skip.saturating_sub(1)),
            }
        }
    }

    /// A coloured piece of at most so many cells that lies within `free`, with its first on `cell`.
    /// It is added to the `counts` of each rule's pieces.
    fn piece_at(
        &mut self,
        cell: Cell,
        free: &CellSet,
        most_cells: usize,
        counts: &mut [usize],
    ) -> Option<Piece> {
        let Plan { rules, quotas, .. } = self.plan;
        let weight = |(index, rule): (usize, &PieceRule)| match counts[index] {
            count if count >= quotas[index] || rule.cells() > most_cells => 0,
            count if count < *rule.count.start() => 4 * rule.weight.max(4),
            _ => rule.weight,
        };
        let weights = Vec::from_iter(rules.iter().enumerate().map(weight));
        for _ in 0..TRIES {
            let index = self.dice.weighted(&weights)?;
            let Form { shape, axis } = self.dice.pick(&rules[index].forms)?;
            let Some(x) = cell.x.checked_sub(shape.cells()[0].x) else { continue };
            let corner = Cell::new(x, cell.y);
            if shape.at(corner).all(|it| free.contains(it)) {
                let mut piece = Piece::new("", shape.clone(), corner);
                piece.axis = *axis;
                piece.colour = self.other_colour(&piece);
                if piece.colour.is_some() {
                    counts[index] += 1;
                    return Some(piece);
                }
            }
        }
        None
    }

    /// Takes away a piece and perhaps some that touch it, and fills the board again.
    pub(super) fn refill_around(&mut self, index: usize) {
        let pinned = self.family.bare.pieces.len();
        if index >= pinned && index < self.layout.pieces.len() {
            let gone = self.layout.pieces.swap_remove(index);
            let around = CellSet::from_iter(
                gone.cells().flat_map(Cell::neighbours).filter(|it| it.x.max(it.y) < MAX_SIDE),
            );
            let goes_too = |piece: &mut Piece| {
                piece.cells().any(|it| around.contains(it)) && self.dice.percent(30)
            };
            self.layout.pieces.extract_if(pinned.., goes_too).for_each(drop);
        }
        self.fill();
    }

    /// Shifts a piece by one cell, if there is room.
    pub(super) fn nudge(&mut self, first: usize) {
        let (pinned, count) = (self.family.bare.pieces.len(), self.layout.pieces.len());
        let (free, mut ways) = (self.free_cells(), Direction::ALL);
        self.dice.shuffle(&mut ways);
        for index in (first..count).chain(0..first).filter(|&index| index >= pinned) {
            let piece = &mut self.layout.pieces[index];
            let fits = |corner: &Cell| {
                piece
                    .shape
                    .at(*corner)
                    .all(|cell| free.contains(cell) || piece.cells().any(|it| it == cell))
            };
            if let Some(corner) = ways.iter().filter_map(|&way| piece.corner.step(way)).find(fits) {
                return piece.corner = corner;
            }
        }
    }
}

/// How many of `pieces` have a shape of `rule`.
pub(super) fn tally(rule: &PieceRule, pieces: &[Piece]) -> usize {
    let is_of = |piece: &Piece, form: &Form| {
        form.shape == piece.shape && [Axis::Both, piece.axis].contains(&form.axis)
    };
    let of_its_size = pieces.iter().filter(|piece| piece.shape.cells().len() == rule.cells());
    of_its_size.filter(|piece| rule.forms.iter().any(|form| is_of(piece, form))).count()
}
