//! Placing things on a board: a fresh layout, or a small change to an old one.

use slidegen_levels::blocks::Direction::{Down, Right};
use slidegen_levels::blocks::{Board, Cell, Layout, MAX_PIECES, Piece, PieceKind, Shape};

use super::family::{Family, Kind};
use super::quality::walled_off;
use crate::dice::Dice;

/// The label of the opal that a level was dealt, which stays on the board through every change.
pub(super) const OPAL: &str = "opal";

/// A layout being worked on. Its ruby is its first piece.
pub(super) struct Draft<'a> {
    family: &'a Family,
    layout: Layout,
    /// The free cells, as one bit mask a row.
    free: Vec<u32>,
}

impl<'a> Draft<'a> {
    pub fn of(family: &'a Family, layout: Layout) -> Self {
        let free = vec![u32::MAX >> (32 - layout.width); layout.height.into()];
        let taken: Vec<Cell> = layout
            .pieces
            .iter()
            .flat_map(Piece::cells)
            .chain(layout.blockers.iter().copied())
            .collect();
        let mut draft = Self { family, layout, free };
        draft.toggle(taken);
        draft
    }

    /// A random layout with `empty` empty cells, or as near as the shapes allow. The ruby is on
    /// its goal if `solved`, and anywhere else if not.
    pub fn fresh(
        family: &'a Family,
        solved: bool,
        opal: bool,
        empty: usize,
        dice: &mut Dice,
    ) -> Option<Self> {
        let mut draft =
            Self::of(family, Layout::new(family.size.width, family.size.height, family.metric));
        let goal = *dice.pick(&family.goals)?;
        // The goal is held while blockers are placed, so that none lands on it.
        draft.toggle(family.ruby.shape.at(goal));
        let scattered =
            family.most_blockers.min(family.least_blockers + family.size.area().div_ceil(8));
        for _ in 0..dice.between(family.least_blockers, scattered) {
            draft.add_blocker(dice)?;
        }
        draft.toggle(family.ruby.shape.at(goal));

        let mut starts = draft.corners(&family.ruby.shape);
        let in_line = |start: Cell| Self::in_line(&family.ruby, start, goal);
        starts.retain(|&start| (start == goal) == solved && in_line(start));
        let mut ruby =
            Piece::new("R", PieceKind::Ruby, family.ruby.shape.clone(), *dice.pick(&starts)?);
        (ruby.axis, ruby.goal) = (family.ruby.axis, Some(goal));
        draft.put(ruby);
        if opal {
            draft.add_opal(dice)?;
        }
        draft.fill(empty, dice);
        Some(draft)
    }

    fn in_line(kind: &Kind, start: Cell, goal: Cell) -> bool {
        (start.x == goal.x || kind.axis.allows(Right))
            && (start.y == goal.y || kind.axis.allows(Down))
    }

    /// A solved `board` with a few neighbouring things lifted and their room filled afresh. The
    /// change centres on one of the pieces at the indices in `focus`, if there are any.
    pub fn changed(
        family: &'a Family,
        board: Board,
        focus: &[usize],
        most_empty: usize,
        dice: &mut Dice,
    ) -> Option<Self> {
        let mut draft = Self::of(family, board.into_layout());
        let mut empty = draft.layout.empty_cells();
        let had_opal = draft.has_opal();
        let centre = match dice.pick(focus) {
            Some(&piece) => *dice.pick(&draft.layout.pieces[piece].cells().collect::<Vec<_>>())?,
            None => Cell::new(
                dice.below(family.size.width.into()) as u8,
                dice.below(family.size.height.into()) as u8,
            ),
        };
        let mut blockers = draft.layout.blockers.len();
        for lifted in 0..1 + dice.weighted(&[3, 4, 2])? {
            // The first thing lifted is the nearest; the others are near, give or take.
            draft.lift_near(centre, if lifted == 0 { 1 } else { 4 }, dice);
        }
        match dice.below(10) {
            0 | 1 => empty += 1,
            2 | 3 => empty = empty.saturating_sub(1 + dice.below(2)),
            4 => blockers += 1,
            5 | 6 => blockers = draft.layout.blockers.len(),
            _ => {}
        }
        if had_opal && !draft.has_opal() {
            draft.add_opal(dice)?;
        }
        while draft.layout.blockers.len()
            < blockers.clamp(family.least_blockers, family.most_blockers)
        {
            draft.add_blocker(dice)?;
        }
        draft.fill(empty.min(most_empty).max(family.least_empty), dice);
        Some(draft)
    }

    /// The board, if the family allows it.
    pub fn finish(mut self, most_empty: usize) -> Option<Board> {
        let allowed = (self.family.least_empty..=most_empty).contains(&self.layout.empty_cells())
            && (self.family.allow_walled || walled_off(&self.layout).is_empty());
        // Any labels will do until the level is polished.
        for (index, piece) in
            self.layout.pieces.iter_mut().enumerate().filter(|(_, piece)| piece.id != OPAL)
        {
            piece.id = char::from(index as u8).into();
        }
        // Things are only placed on free cells, but a blocker may have landed on the goal.
        Board::new(self.layout).ok().filter(|_| allowed)
    }

    fn has_opal(&self) -> bool {
        self.layout.pieces.iter().any(|piece| piece.id == OPAL)
    }

    fn toggle(&mut self, cells: impl IntoIterator<Item = Cell>) {
        cells.into_iter().for_each(|cell| self.free[usize::from(cell.y)] ^= 1 << cell.x);
    }

    fn is_free(&self, cell: Cell) -> bool {
        self.free[usize::from(cell.y)] >> cell.x & 1 != 0
    }

    fn free_cells(&self) -> usize {
        self.free.iter().map(|row| row.count_ones() as usize).sum()
    }

    /// Where `shape` fits.
    fn corners(&self, shape: &Shape) -> Vec<Cell> {
        let mut corners = Vec::new();
        for (y, rows) in (0..).zip(self.free.windows(shape.height().into())) {
            let mut fits = shape
                .cells()
                .iter()
                .fold(u32::MAX, |fits, cell| fits & rows[usize::from(cell.y)] >> cell.x);
            while fits != 0 {
                corners.push(Cell::new(fits.trailing_zeros() as u8, y));
                fits &= fits - 1;
            }
        }
        corners
    }

    fn put(&mut self, piece: Piece) {
        self.toggle(piece.cells());
        self.layout.pieces.push(piece);
    }

    fn add_blocker(&mut self, dice: &mut Dice) -> Option<()> {
        let cell = self
            .layout
            .cells()
            .filter(|&cell| self.is_free(cell))
            .nth(dice.below(self.free_cells()))?;
        self.toggle([cell]);
        self.layout.blockers.push(cell);
        Some(())
    }

    fn add_opal(&mut self, dice: &mut Dice) -> Option<()> {
        let opals = &self.family.opals;
        self.add_one_of(opals, &mut weights(opals), self.family.least_empty, dice)?;
        self.layout.pieces.last_mut()?.id = OPAL.into();
        Some(())
    }

    /// Adds pieces by weight until `empty` cells are left or nothing more fits.
    fn fill(&mut self, empty: usize, dice: &mut Dice) {
        let kinds = &self.family.kinds;
        let mut weights = weights(kinds);
        while self.layout.pieces.len() < MAX_PIECES
            && self.add_one_of(kinds, &mut weights, empty, dice).is_some()
        {}
    }

    /// Adds one piece that leaves `empty` cells. Kinds that turn out not to fit lose their weight.
    fn add_one_of(
        &mut self,
        kinds: &[Kind],
        weights: &mut [usize],
        empty: usize,
        dice: &mut Dice,
    ) -> Option<()> {
        let room = self.free_cells().checked_sub(empty).filter(|&room| room > 0)?;
        loop {
            let index = dice.weighted(weights)?;
            let Kind { shape, axis, .. } = &kinds[index];
            if shape.cells().len() <= room
                && let Some(&corner) = dice.pick(&self.corners(shape))
            {
                let mut piece = Piece::new("", PieceKind::of(shape), shape.clone(), corner);
                piece.axis = *axis;
                self.put(piece);
                return Some(());
            }
            weights[index] = 0;
        }
    }

    /// Lifts the piece or blocker nearest to `centre`, each distance blurred by up to `blur`.
    fn lift_near(&mut self, centre: Cell, blur: usize, dice: &mut Dice) {
        let away = |cell: Cell| cell.distance(centre) as usize;
        let pieces =
            self.layout.pieces[1..].iter().filter_map(|piece| piece.cells().map(away).min());
        let things = pieces.chain(self.layout.blockers.iter().map(|&cell| away(cell)));
        let blurred: Vec<usize> =
            things.map(|distance| distance * 8 + dice.below(blur * 8)).collect();
        let Some(nearest) = (0..blurred.len()).min_by_key(|&index| blurred[index]) else { return };
        match nearest.checked_sub(self.layout.pieces.len() - 1) {
            Some(blocker) => {
                let cell = self.layout.blockers.swap_remove(blocker);
                self.toggle([cell]);
            }
            None => {
                let piece = self.layout.pieces.swap_remove(nearest + 1);
                self.toggle(piece.cells());
            }
        }
    }
}

/// `board` with the piece at `index` turned into blockers, if `family` allows that many.
pub(super) fn petrified(family: &Family, board: Board, index: usize) -> Option<Layout> {
    let mut layout = board.into_layout();
    let piece = layout.pieces.remove(index);
    layout.blockers.extend(piece.cells());
    (!piece.is_ruby() && piece.id != OPAL && layout.blockers.len() <= family.most_blockers)
        .then_some(layout)
}

fn weights(kinds: &[Kind]) -> Vec<usize> {
    kinds.iter().map(|kind| kind.weight).collect()
}
