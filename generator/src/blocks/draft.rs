//! Placing things on a board: a fresh layout, or a small change to an old one.

use slidegen_levels::board::{Board, Cell, CellSet, Layout, MAX_PIECES, Piece, PieceKind};

use super::family::{Family, empty_cells};
use super::preferences::Preferences;
use super::quality::walled_off;
use super::shapes::PieceRule;
use crate::dice::Dice;

/// A layout being worked on. Its ruby is its first piece.
pub(super) struct Draft<'a> {
    family: &'a Family,
    pub layout: Layout,
    /// The cells on which a piece may be put.
    free: CellSet,
    /// Whether it shows the start, so that the template's pieces and empty cells are in place.
    is_start: bool,
}

impl<'a> Draft<'a> {
    pub fn of(family: &'a Family, layout: Layout, is_start: bool) -> Self {
        let mut free = CellSet::from_iter(layout.cells());
        free.remove(layout.pieces.iter().flat_map(Piece::cells));
        free.remove(layout.blockers.iter().chain(&layout.gates).copied());
        if is_start {
            free.remove(family.floor.kept_empty.cells());
        }
        Self { family, layout, free, is_start }
    }

    /// The template with a goal, so many `blockers` and the ruby. That starts as near to `travel`
    /// rows plus columns from its goal as it can, or stands on its goal if there is no `travel`.
    pub fn bare(
        family: &'a Family,
        blockers: usize,
        travel: Option<u32>,
        dice: &mut Dice,
    ) -> Option<Self> {
        let floor = &family.floor;
        let mut layout = floor.bare.clone();
        let goal = *dice.pick(&floor.goals)?;
        layout.pieces.extend(floor.pinned.iter().filter(|_| travel.is_some()).cloned());
        let mut draft = Self::of(family, layout, travel.is_some());

        let start = match (travel, floor.ruby_start) {
            (None, _) => goal,
            (Some(_), Some(start)) => start,
            (Some(travel), None) => {
                let corners = draft.free.corners_for(&floor.ruby.shape);
                let mut range = floor.ruby_range(&floor.bare.blockers, goal);
                range.retain(|&start| start != goal && corners.contains(start));
                dice.shuffle(&mut range);
                range.into_iter().min_by_key(|start| start.distance(goal).abs_diff(travel))?
            }
        };
        let ruby = floor.ruby_at(start, goal);
        draft.free.remove(ruby.cells());
        draft.layout.pieces.insert(0, ruby);
        draft.add_blockers(blockers, dice)?;
        Some(draft)
    }

    /// A random layout, filled as `wanted`. `travel` is as for [`Self::bare`].
    pub fn fresh(
        family: &'a Family,
        wanted: &Preferences,
        travel: Option<u32>,
        dice: &mut Dice,
    ) -> Option<Self> {
        let (least, most) = (*family.blockers.start(), *family.blockers.end());
        let blockers = dice.between(least, most);
        let mut draft = Self::bare(family, blockers, travel, dice)?;
        draft.complete(wanted, wanted.empty, dice)?;
        Some(draft)
    }

    /// Lifts a few things around `centre`, and fills their room afresh.
    pub fn change_near(
        &mut self,
        centre: Cell,
        wanted: &Preferences,
        dice: &mut Dice,
    ) -> Option<()> {
        let (mut empty, mut blockers) =
            (empty_cells(&self.layout), self.family.blockers_on(&self.layout));
        // These are the odds of lifting none, one, two and three.
        for lifted in 0..dice.weighted(&[3, 12, 5, 1])? {
            // The first thing lifted is the nearest; the others are near, give or take.
            self.lift_near(centre, if lifted == 0 { 1 } else { 4 }, dice);
        }
        match dice.below(10) {
            0 | 1 => empty += 1 + dice.below(2),
            2 | 3 => empty = empty.saturating_sub(1 + dice.below(2)),
            4 => blockers += 1,
            5 | 6 => blockers = self.family.blockers_on(&self.layout),
            _ => {}
        }
        self.add_blockers(blockers, dice)?;
        let crowded = self.family.crowded_empty();
        self.complete(wanted, empty.clamp(*crowded.start(), *crowded.end()), dice)
    }

    /// Adds the gates, the opal, the pieces and the goals that are lacking, and leaves `empty`
    /// cells.
    fn complete(&mut self, wanted: &Preferences, empty: usize, dice: &mut Dice) -> Option<()> {
        let family = self.family;
        while self.layout.gates.len() < wanted.gates {
            let cell = *dice.pick(&self.buildable().cells())?;
            self.free.remove([cell]);
            self.layout.gates.push(cell);
        }
        if wanted.opal && !has_opal(&self.layout) {
            self.add_opal(None, dice)?;
        }
        self.add_counted_pieces(dice)?;
        let mut weights = wanted.weights.clone();
        while self.add_piece(&family.pieces, &mut weights, empty, None, dice).is_some() {}

        let pieces = &mut self.layout.pieces;
        for _ in pieces.iter().filter(|piece| piece.goal.is_some()).count()..wanted.goals {
            let others = Vec::from_iter((0..pieces.len()).filter(|&it| pieces[it].goal.is_none()));
            let piece = &mut pieces[*dice.pick(&others)?];
            piece.goal = Some(piece.corner);
        }
        Some(())
    }

    /// The board, if the family allows it with at most `most_empty` empty cells.
    pub fn finish(mut self, most_empty: usize) -> Option<Board> {
        let family = self.family;
        let adds_blockers = self.layout.blockers.len() > family.floor.bare.blockers.len();
        let is_allowed = (family.least_empty..=most_empty).contains(&empty_cells(&self.layout))
            && (family.allowed.walled || !adds_blockers || walled_off(&self.layout).is_empty());
        // Any labels will do until the level is finished.
        for (index, piece) in self.layout.pieces.iter_mut().enumerate() {
            piece.id.clear();
            piece.id.push(char::from(index as u8));
        }
        // Things are only put on free cells, but one may have landed on another piece's goal.
        is_allowed.then(|| Board::new(self.layout).ok())?
    }

    /// The free cells that may take a blocker or a gate.
    fn buildable(&self) -> CellSet {
        let mut cells = self.free.intersection(&self.family.floor.buildable);
        for piece in &self.layout.pieces {
            cells.remove(piece.goal.iter().flat_map(|&goal| piece.shape.at(goal)));
        }
        cells
    }

    /// Adds blockers until there are as near to `wanted` as the family allows.
    fn add_blockers(&mut self, wanted: usize, dice: &mut Dice) -> Option<()> {
        let (least, most) = (*self.family.blockers.start(), *self.family.blockers.end());
        while self.family.blockers_on(&self.layout) < wanted.clamp(least, most) {
            if self.add_blocker(None, dice).is_none() {
                break;
            }
        }
        (self.family.blockers_on(&self.layout) >= least).then_some(())
    }

    /// Adds a blocker, with any that the symmetry ties to it. It lies `across` those cells, if
    /// given.
    pub fn add_blocker(&mut self, across: Option<&CellSet>, dice: &mut Dice) -> Option<()> {
        let room = self.family.blockers.end().checked_sub(self.family.blockers_on(&self.layout))?;
        let buildable = self.buildable();
        let fits = |set: &&Vec<Cell>| {
            set.len() <= room
                && set.iter().all(|&cell| buildable.contains(cell))
                && across.is_none_or(|across| set.iter().any(|&cell| across.contains(cell)))
        };
        let set = *dice.pick(&Vec::from_iter(self.family.blocker_sets.iter().filter(fits)))?;
        self.free.remove(set.iter().copied());
        self.layout.blockers.extend(set);
        Some(())
    }

    pub fn add_opal(&mut self, across: Option<&CellSet>, dice: &mut Dice) -> Option<()> {
        let Family { opals, least_empty, .. } = self.family;
        let mut weights = Vec::from_iter(opals.iter().map(|rule| rule.weight));
        self.add_piece(opals, &mut weights, *least_empty, across, dice)
    }

    /// Puts nothing more on the ruby's goal.
    pub fn keep_goal_clear(&mut self) {
        let ruby = &self.layout.pieces[0];
        self.free.remove(ruby.goal.iter().flat_map(|&goal| ruby.shape.at(goal)));
    }

    /// Adds the pieces that the shapes' counts call for, the largest first.
    pub fn add_counted_pieces(&mut self, dice: &mut Dice) -> Option<()> {
        let family = self.family;
        for rule in family.pieces.iter().filter(|rule| *rule.count.start() > 0) {
            for _ in rule.tally(&self.layout.pieces)..*rule.count.start() {
                self.add_piece(
                    std::slice::from_ref(rule),
                    &mut [1],
                    family.least_empty,
                    None,
                    dice,
                )?;
            }
        }
        Some(())
    }

    /// Adds one piece that leaves `empty` cells, and lies `across` those cells if they are given.
    /// Rules that turn out not to fit lose their weight.
    pub fn add_piece(
        &mut self,
        rules: &[PieceRule],
        weights: &mut [usize],
        empty: usize,
        across: Option<&CellSet>,
        dice: &mut Dice,
    ) -> Option<()> {
        let room = empty_cells(&self.layout).checked_sub(empty).filter(|&room| room > 0)?;
        while self.layout.pieces.len() < MAX_PIECES {
            let index = dice.weighted(weights)?;
            let rule = &rules[index];
            let most = *rule.count.end();
            let mut places = Vec::new();
            if rule.cells() <= room
                && (most == usize::MAX || rule.tally(&self.layout.pieces) < most)
            {
                for form in &rule.forms {
                    let corners = self.free.corners_for(&form.shape).cells().into_iter();
                    let is_across = |&corner: &Cell| {
                        across.is_none_or(|it| form.shape.at(corner).any(|cell| it.contains(cell)))
                    };
                    places.extend(corners.filter(is_across).map(|corner| (form, corner)));
                }
            }
            if let Some(&(form, corner)) = dice.pick(&places) {
                self.free.remove(form.shape.at(corner));
                self.layout.pieces.push(form.at(corner));
                return Some(());
            }
            weights[index] = 0;
        }
        None
    }

    /// Lifts the piece, blocker or gate nearest to `centre`, each distance blurred by up to `blur`.
    pub fn lift_near(&mut self, centre: Cell, blur: usize, dice: &mut Dice) {
        let (floor, layout) = (&self.family.floor, &mut self.layout);
        let loose = layout.pieces[1..].iter().filter(|it| !(self.is_start && floor.pins(it)));
        let pieces = loose.filter_map(|it| it.cells().min_by_key(|cell| cell.distance(centre)));
        let fixtures = layout.blockers.iter().chain(&layout.gates).copied();
        let things = pieces.chain(fixtures.filter(|&cell| floor.buildable.contains(cell)));
        let blurred =
            things.map(|cell| (cell.distance(centre) as usize * 8 + dice.below(blur * 8), cell));
        let Some((_, cell)) = blurred.min() else { return };

        let cells = match layout.pieces.iter().position(|it| it.cells().any(|it| it == cell)) {
            // The ruby is on a gate.
            Some(0) => return,
            Some(index) => layout.pieces.swap_remove(index).cells().collect(),
            None if layout.gates.contains(&cell) => vec![cell],
            None => {
                let set = self.family.blocker_sets.iter().find(|set| set.contains(&cell));
                set.cloned().unwrap_or_default()
            }
        };
        layout.blockers.retain(|cell| !cells.contains(cell));
        layout.gates.retain(|cell| !cells.contains(cell));
        self.free.insert(cells);
    }
}

pub(super) fn has_opal(layout: &Layout) -> bool {
    layout.pieces.iter().any(|piece| piece.kind() == PieceKind::Opal)
}

/// `layout` with the piece at `index` turned into blockers, if `family` allows those.
pub(super) fn petrified(family: &Family, mut layout: Layout, index: usize) -> Option<Layout> {
    let piece = layout.pieces.remove(index);
    layout.blockers.extend(piece.cells());
    let is_allowed = piece.goal.is_none()
        && !family.is_symmetric
        && piece.cells().all(|cell| family.floor.buildable.contains(cell))
        && family.blockers_on(&layout) <= *family.blockers.end();
    is_allowed.then_some(layout)
}
