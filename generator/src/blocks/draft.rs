//! Building a layout of blocks: a fresh one, or a small change to an old one. Its ruby is always
//! its first piece.

use slidegen_levels::board::{Board, Cell, CellSet, Layout, Piece, PieceKind, Shape};

use super::family::Family;
use super::preferences::Preferences;
use crate::dice::Dice;
use crate::layouts::{Draft, Mirror, empty_cells, numbered, walled_off};
use crate::mechanics::gates::GATES;
use crate::mechanics::goals::GOALS;
use crate::mechanics::{blockers, building_sites};

impl Family {
    /// A draft of some position. The template's pieces and empty cells hold only if it `is_start`.
    pub fn draft<'a>(&'a self, layout: Layout, is_start: bool, dice: &'a mut Dice) -> Draft<'a> {
        let kept_empty = if is_start { self.floor.kept_empty } else { CellSet::default() };
        let mirror = if is_start { self.floor.mirror } else { Mirror::NONE };
        Draft { kept_empty, mirror, ..Draft::new(&self.floor, layout, dice) }
    }

    /// The template with a goal, so many `blockers` and the ruby. That starts as near to `travel`
    /// rows plus columns from its goal as it can, or stands on its goal if there is no `travel`.
    pub fn ruby_alone<'a>(
        &'a self,
        wanted: &Preferences,
        blockers: usize,
        travel: Option<u32>,
        dice: &'a mut Dice,
    ) -> Option<Draft<'a>> {
        let (floor, mut layout) = (&self.floor, self.floor.bare.clone());
        let goal = *dice.pick(&floor.goals)?;
        layout.pieces.extend(floor.pinned.iter().filter(|_| travel.is_some()).cloned());
        let mut draft = self.draft(layout, travel.is_some(), dice);
        let start = match (travel, floor.ruby_start) {
            (None, _) => goal,
            (Some(_), Some(start)) => start,
            (Some(travel), None) => {
                let mut range = self.ruby_starts(goal, wanted.par, &draft.free_cells());
                draft.dice.shuffle(&mut range);
                range.into_iter().min_by_key(|start| start.distance(goal).abs_diff(travel))?
            }
        };
        // A ruby that the template draws has its images among the pinned pieces.
        let pinned = std::mem::take(&mut draft.layout.pieces);
        match floor.ruby_start {
            Some(_) => draft.layout.pieces.push(floor.ruby_at(start, goal)),
            None => draft.put(floor.ruby_at(start, goal)),
        }
        draft.layout.pieces.extend(pinned);
        self.add_blockers(&mut draft, blockers)?;
        Some(draft)
    }

    /// A random layout, filled as `wanted`. `travel` is as for [`Self::ruby_alone`].
    pub fn fresh_layout(
        &self,
        wanted: &Preferences,
        travel: Option<u32>,
        dice: &mut Dice,
    ) -> Option<Layout> {
        let blockers = dice.within(&self.blockers, usize::MAX);
        let mut draft = self.ruby_alone(wanted, blockers, travel, dice)?;
        self.complete(&mut draft, wanted, wanted.empty)?;
        Some(draft.layout)
    }

    /// Lifts a few things around `centre`, and fills their room afresh.
    pub fn change_near(&self, draft: &mut Draft, centre: Cell, wanted: &Preferences) -> Option<()> {
        let (mut empty, mut blockers) =
            (empty_cells(&draft.layout), self.blockers_on(&draft.layout));
        // These are the odds of lifting none, one, two and three.
        for lifted in 0..draft.dice.weighted(&[3, 12, 5, 1])? {
            // The first thing lifted is the nearest; the others are near, give or take.
            lift_near(draft, centre, if lifted == 0 { 1 } else { 4 });
        }
        match draft.dice.below(10) {
            0 | 1 => empty += 1 + draft.dice.below(2),
            2 | 3 => empty = empty.saturating_sub(1 + draft.dice.below(2)),
            4 => blockers += 1,
            5 | 6 => blockers = self.blockers_on(&draft.layout),
            _ => {}
        }
        self.add_blockers(draft, blockers)?;
        let crowded = self.crowded_empty();
        self.complete(draft, wanted, empty.clamp(*crowded.start(), *crowded.end()))
    }

    /// Adds the gates, the opal, the pieces and the goals that are lacking, and leaves `empty`
    /// cells.
    fn complete(&self, draft: &mut Draft, wanted: &Preferences, empty: usize) -> Option<()> {
        (draft.layout.gates.len()..wanted.gates).try_for_each(|_| (GATES.add)(draft))?;
        if wanted.opal && !has_opal(&draft.layout) {
            self.add_opal(draft, None)?;
        }
        draft.add_counted_pieces(self.least_empty)?;
        let mut weights = wanted.weights.clone();
        while draft.add_piece(&self.floor.rules, &mut weights, empty, None).is_some() {}
        let goals = GOALS.indices(&draft.layout).count();
        (goals..wanted.goals).try_for_each(|_| (GOALS.add)(draft))
    }

    /// `layout` as a board, if the family allows it with at most `most_empty` empty cells.
    pub fn board(&self, layout: Layout, most_empty: usize) -> Option<Board> {
        let adds_blockers = layout.blockers.len() > self.floor.bare.blockers.len();
        let is_allowed = (self.least_empty..=most_empty).contains(&empty_cells(&layout))
            && (self.allows_walled || !adds_blockers || walled_off(&layout).is_empty());
        // Things are only put on free cells, but one may have landed on another piece's goal.
        is_allowed.then(|| Board::new(numbered(layout)).ok())?
    }

    /// Adds blockers until there are as near to `wanted` as the family allows.
    fn add_blockers(&self, draft: &mut Draft, wanted: usize) -> Option<()> {
        let (least, most) = self.blockers.clone().into_inner();
        while let lacking @ 1.. =
            wanted.clamp(least, most).saturating_sub(self.blockers_on(&draft.layout))
            && self.add_wall(draft, lacking).or_else(|| self.add_blocker(draft, None)).is_some()
        {
        }
        (self.blockers_on(&draft.layout) >= least).then_some(())
    }

    /// Adds a rectangle of at most so many blockers, on a board so large that single ones would
    /// look like rubble. In a pattern they do not.
    fn add_wall(&self, draft: &mut Draft, most: usize) -> Option<()> {
        (self.is_beyond_proof && self.floor.pattern.is_none()).then_some(())?;
        let sizes = [(2, 2), (2, 3), (3, 2), (1, 4), (4, 1), (1, 3), (3, 1), (1, 2), (2, 1)];
        let mut sizes =
            Vec::from_iter(sizes.into_iter().filter(|it| usize::from(it.0 * it.1) <= most));
        sizes.retain(|it| usize::from(it.0 * it.1) + 1 != most);
        let &(width, height) = draft.dice.pick(&sizes)?;
        let shape = Shape::rectangle(width, height)?;
        let corners = building_sites(draft).corners_for(&shape).cells();
        let corner = *draft.dice.pick(&corners)?;
        draft.layout.blockers.extend(shape.at(corner));
        Some(())
    }

    pub fn add_blocker(&self, draft: &mut Draft, across: Option<&CellSet>) -> Option<()> {
        let room = self.blockers.end().checked_sub(self.blockers_on(&draft.layout))?;
        blockers::add(draft, room, across)
    }

    pub fn add_opal(&self, draft: &mut Draft, across: Option<&CellSet>) -> Option<()> {
        let mut weights = Vec::from_iter(self.opals.iter().map(|rule| rule.weight));
        draft.add_piece(&self.opals, &mut weights, self.least_empty, across)
    }

    /// `layout` with the pieces at these rising `indices` turned into blockers, if the family allows
    /// those.
    pub fn petrified(&self, mut layout: Layout, indices: &[usize]) -> Option<Layout> {
        let pieces = Vec::from_iter(indices.iter().rev().map(|&it| layout.pieces.remove(it)));
        let cells = Vec::from_iter(pieces.iter().flat_map(Piece::cells));
        pieces.iter().all(|it| it.goal.is_none()).then(|| self.blocked(layout, &cells))?
    }

    /// `layout` with blockers on these `cells` too, if the family allows those.
    pub fn blocked(&self, mut layout: Layout, cells: &[Cell]) -> Option<Layout> {
        let sets = self.floor.blocker_sets.iter();
        let whole_sets = sets.filter(|set| set.iter().all(|cell| cells.contains(cell)));
        layout.blockers.extend(cells);
        let is_allowed = whole_sets.flatten().count() == cells.len()
            && self.blockers_on(&layout) <= *self.blockers.end();
        is_allowed.then_some(layout)
    }
}

/// Lifts the piece, blocker or gate nearest to `centre`, each distance blurred by up to `blur`.
pub(super) fn lift_near(draft: &mut Draft, centre: Cell, blur: usize) {
    let rubies = draft.twins(0);
    let Draft { floor, layout, dice, .. } = draft;
    let others = layout.pieces.iter().enumerate().filter(|it| !rubies.contains(&it.0));
    let loose = others.map(|it| it.1).filter(|it| !floor.pins(it));
    let pieces = loose.filter_map(|it| it.cells().min_by_key(|cell| cell.distance(centre)));
    let fixtures = layout.blockers.iter().chain(&layout.gates).copied();
    let things = pieces.chain(fixtures.filter(|&cell| floor.buildable.contains(cell)));
    let blurred =
        things.map(|cell| (cell.distance(centre) as usize * 8 + dice.below(blur * 8), cell));
    let Some((_, cell)) = blurred.min() else { return };
    match layout.pieces.iter().position(|it| it.covers(cell)) {
        // The ruby is on a gate.
        Some(0) => {}
        Some(index) => draft.lift(index),
        None if layout.gates.contains(&cell) => layout.gates.retain(|&gate| gate != cell),
        None => {
            let set = floor.blocker_sets.iter().find(|set| set.contains(&cell));
            layout.blockers.retain(|it| !set.is_some_and(|set| set.contains(it)));
        }
    }
}

pub(super) fn has_opal(layout: &Layout) -> bool {
    layout.pieces.iter().any(|piece| piece.kind() == PieceKind::Opal)
}
