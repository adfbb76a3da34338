//! The block levels that a chapter allows.

use std::ops::RangeInclusive;
use std::sync::{Arc, OnceLock};

use slidegen_levels::board::{Axis, Cell, Layout, Metric, Piece, Symmetry};
use slidegen_levels::{Bands, Grade, Proof};

use super::atlas::Atlas;
use super::blockers::{is_beyond_proof, keep_to_pillars, usual_blockers};
use super::lanes::Lanes;
use super::ruby::keep_reachable_goals;
use crate::climbing::standard;
use crate::layouts::{Floor, Measure, PieceRule, Required};
use crate::mechanics::{Mechanic, Quotas};
use crate::recipe::{RecipeError, Settings, Size, Span, require};
use crate::{Repeats, Standard, Strategy};

/// What `require` can hold a block level to.
const MEASURES: &[Measure] = &[
    Measure::Pieces,
    Measure::PiecesMoved,
    Measure::Used,
    Measure::RubyMovesAway,
    Measure::WalledOff,
    Measure::Detours,
    Measure::ShortestSolutions,
    Measure::Positions,
];

pub(super) struct Family {
    pub floor: Floor,
    /// They say which mechanics must matter. Blocks have defaults of their own for how many.
    pub quotas: Quotas,
    pub standard: Standard,
    pub strategy: Strategy,
    /// Whether a level may have a length in place of a par, and whether its board is so large that
    /// no time is spent on looking for one with a par.
    pub allows_lengths: bool,
    pub is_beyond_proof: bool,
    pub opals: Vec<PieceRule>,
    /// The percentage of levels that get an opal.
    pub opal_share: usize,
    pub least_empty: usize,
    /// `None` leaves it to [`Self::most_empty`].
    pub stated_most_empty: Option<usize>,
    /// Those of the template among them, but not the cells outside the board.
    pub blockers: RangeInclusive<usize>,
    /// Whether the recipe says how many blockers there are, and whether it names their pattern.
    pub counts_blockers: bool,
    pub names_pattern: bool,
    pub gates: RangeInclusive<usize>,
    /// How many pieces have a goal, the ruby among them.
    pub goals: RangeInclusive<usize>,
    /// Whether no piece may start on the ruby's goal. `None` leaves it to the level's grade.
    pub open_goal: Option<bool>,
    /// Whether the ruby starts in the half of the board that is far from its goal.
    pub far_start: bool,
    pub has_exit: bool,
    pub has_decoys: bool,
    pub allows_frozen: bool,
    pub allows_walled: bool,
    pub required: Required,
    /// The turns and mirrors that take each level of the family to another.
    pub images: Vec<Symmetry>,
    /// Only the plain family of a chapter may have either of these.
    pub atlas: OnceLock<Arc<Atlas>>,
    pub lanes: OnceLock<Arc<Lanes>>,
}

impl Family {
    pub fn on(settings: &Settings, mut floor: Floor) -> Result<Self, RecipeError> {
        keep_reachable_goals(&mut floor)?;
        let size = floor.size;
        require!(
            !floor.rules.is_empty(),
            "none of the shapes has both a weight and room to move on a {size} board"
        );
        let standard = standard(settings, &floor, Bands::of(floor.bare.metric), Repeats::default());
        let opal_share = settings.opals.unwrap_or(0).into();
        require!(
            opal_share <= 100,
            "opals is a percentage of levels, so it cannot be {opal_share}"
        );

        let cells = floor.cells();
        let drawn_blockers = floor.bare.blockers.len() - floor.bare.outside.len();
        if floor.has_outline && settings.blockers.is_none_or(|it| it.low() == 0) {
            keep_to_pillars(&mut floor);
        }
        let required = Required::new(settings, MEASURES)?;
        let allows_lengths = settings.proof == Some(Proof::Solvable)
            && suits_lengths(&required, settings.strategy.unwrap_or_default());
        let is_beyond_proof = allows_lengths && is_beyond_proof(&floor);
        let usual = usual_blockers(settings, &floor, is_beyond_proof);
        let usual = usual.start() + drawn_blockers..=usual.end() + drawn_blockers;
        let blockers = counts("blockers", settings.blockers, drawn_blockers, usual)?;
        let gates = counts("gates", settings.gates, floor.bare.gates.len(), 0..=0)?;
        // Only so many can matter, and a slot that drew more would search in vain.
        let at_most = |range: RangeInclusive<usize>, most: usize| {
            *range.start()..=most.clamp(*range.start(), *range.end())
        };
        let gates = at_most(gates, cells / 6);
        require!(
            settings.goals.is_none_or(|span| span.low() > 0 || span.distance(1) == 0),
            "the ruby always has a goal; make goals 1 or more"
        );

        let room = cells.saturating_sub(floor.ruby.cells() + blockers.start() + gates.start());
        let usual_empty = if cells <= 12 { 1 } else { 2.max(cells.min(64) / 20) };
        let least_empty = settings.empty.map_or(usual_empty.min(room), |it| it.low() as usize);
        let mut family = Self {
            quotas: Quotas::new(settings, &floor),
            standard,
            strategy: settings.strategy.unwrap_or_default(),
            opals: PieceRule::opals(size, &floor.rules),
            opal_share,
            least_empty: least_empty.max(floor.kept_empty.len()).max(1),
            stated_most_empty: settings.empty.and_then(Span::high).map(|high| high as usize),
            blockers,
            counts_blockers: settings.blockers.is_some(),
            names_pattern: settings.symmetry.is_some() && !floor.pattern.is_none(),
            gates,
            goals: at_most(counts("goals", settings.goals, 1, 1..=1)?, 3),
            open_goal: settings.open_goal,
            far_start: settings.far_start == Some(true) && floor.ruby_start.is_none(),
            has_exit: settings.exit.unwrap_or(false),
            has_decoys: settings.decoys == Some(true),
            allows_frozen: settings.allow_frozen == Some(true),
            allows_walled: settings.allow_walled == Some(true),
            required,
            allows_lengths,
            is_beyond_proof,
            images: Vec::new(),
            atlas: OnceLock::new(),
            lanes: OnceLock::new(),
            floor,
        };
        if let Some(most) = family.most_piece_cells() {
            // The pieces cannot fill the board, so the rest stays empty. No opal is added to them.
            require!(
                opal_share < 100,
                "every shape has a count, so no opal can be added; list one among the shapes, or \
                 lower opals"
            );
            family.opal_share = 0;
            if settings.empty.is_none() {
                family.least_empty = room
                    .saturating_sub(most + family.blockers.end() - family.blockers.start())
                    .clamp(1, cells);
            }
        }
        family.check()?;
        family.images = Symmetry::all().filter(|&it| family.is_unchanged_by(it)).collect();
        Ok(family)
    }

    pub fn metric(&self) -> Metric {
        self.floor.bare.metric
    }

    pub fn is_symmetric(&self) -> bool {
        !self.floor.mirror.is_none()
    }

    /// Whether its levels have a generated outline or a symmetric start.
    pub fn has_style(&self) -> bool {
        self.floor.has_outline || self.is_symmetric()
    }

    /// Whether so few positions of a layout will do as its start that drafts must be of starts.
    /// Otherwise they are of solved positions.
    pub fn drafts_starts(&self) -> bool {
        self.floor.fixes_start() || self.is_symmetric()
    }

    pub fn allows_spare(&self, mechanic: &Mechanic) -> bool {
        !self.quotas.of(mechanic).must_matter
    }

    /// About the work of finding a level of middling par without the pool.
    pub fn usual_work(&self) -> u64 {
        // Among the large pieces of a large board, the ruby's own size makes less of a difference.
        let bulk = self.ruby_bulk().min(if self.floor.is_large() { 2 } else { 4 });
        4 * bulk as u64 * (self.floor.cells().clamp(8, 110) as u64).pow(3)
    }

    /// The cells that the pieces beside the ruby cover at most, if every shape has a highest count.
    pub fn most_piece_cells(&self) -> Option<usize> {
        let uncounted = |piece: &&Piece| !self.floor.rules.iter().any(|rule| rule.covers(piece));
        let pinned = self.floor.pinned.iter().filter(uncounted).flat_map(Piece::cells).count();
        let most = |rule: &PieceRule| {
            (*rule.count.end() < usize::MAX).then(|| rule.count.end() * rule.cells())
        };
        Some(pinned + self.floor.rules.iter().map(most).sum::<Option<usize>>()?)
    }

    /// The cells that are left for other pieces and for being empty, beside so many `blockers`.
    pub fn room(&self, blockers: usize) -> usize {
        self.floor.cells().saturating_sub(self.floor.ruby.cells() + blockers + self.gates.start())
    }

    fn is_unchanged_by(&self, symmetry: Symmetry) -> bool {
        let (Size { width, height }, floor) = (self.floor.size, &self.floor);
        let is_kept = |cells: &[Cell], width: u8, height: u8| {
            cells.iter().all(|&cell| cells.contains(&symmetry.cell(cell, width, height)))
        };
        let (columns, rows) =
            (width + 1 - floor.ruby.shape.width(), height + 1 - floor.ruby.shape.height());
        let keeps_forms = |rule: &PieceRule| {
            rule.forms.iter().all(|it| rule.forms.contains(&it.seen_through(symmetry)))
        };
        Symmetry::all().next() == Some(symmetry)
            || (!floor.fixes_start()
                && floor.pattern.is_none()
                && floor.ruby.seen_through(symmetry) == floor.ruby
                && self.floor.rules.iter().all(keeps_forms)
                && is_kept(&floor.goals, columns, rows)
                && [
                    &floor.buildable.cells(),
                    &floor.bare.gates,
                    &floor.bare.outside,
                    &floor.bare.blockers,
                ]
                .iter()
                .all(|cells| is_kept(cells, width, height)))
    }

    pub fn drawn_blockers(&self) -> usize {
        self.blockers_on(&self.floor.bare)
    }

    pub fn blockers_on(&self, layout: &Layout) -> usize {
        layout.blockers.len() - self.floor.bare.outside.len()
    }

    /// The most empty cells in a level of this par. A short solution gives few pieces a part, so
    /// unless the recipe says otherwise, easy levels may be airier than hard ones.
    pub fn most_empty(&self, par: u32) -> usize {
        // From a far start, the ruby's own way takes up more of the solution.
        let own_moves = if self.far_start { 4 } else { 2 };
        let half_cells = if self.floor.is_large() || self.far_start { 3 } else { 4 };
        let filled = par.saturating_sub(own_moves) as usize * half_cells / 2;
        let airy = self.room(self.drawn_blockers()).saturating_sub(filled);
        self.stated_most_empty
            .unwrap_or(airy.max(self.crowded_empty().end() + self.floor.cells() / 12))
    }

    /// The empty cells of a layout whose whole cluster is to be explored.
    pub fn crowded_empty(&self) -> RangeInclusive<usize> {
        let usual = (self.least_empty + self.floor.cells() / 5).max(2);
        let forced = self
            .most_piece_cells()
            .map_or(0, |most| self.room(*self.blockers.start()).saturating_sub(most));
        self.least_empty..=self.stated_most_empty.unwrap_or(usual.max(forced))
    }

    /// The ruby's cells if it moves both ways, and else 1. A ruby that needs room to turn makes for
    /// larger clusters, and so for dearer searches.
    pub fn ruby_bulk(&self) -> usize {
        if self.floor.ruby.axis == Axis::Both { self.floor.ruby.cells() } else { 1 }
    }

    /// The columns plus the rows that the ruby can cross.
    pub fn ruby_span(&self) -> u32 {
        self.floor
            .ruby
            .range_on(self.floor.size)
            .map_or(0, |(across, down)| u32::from(across + down))
    }

    /// The pars of a pack that asks for none: from well into easy to the middle of hard, or as
    /// much of that as a small board has.
    pub fn usual_pars(&self) -> (u32, u32) {
        let lowest = |grade| Bands::of(self.metric()).pars(grade).0;
        let cells = self.floor.cells() as u32;
        // A large board has no room for short solutions that use it well.
        let low = lowest(Grade::Medium) * cells.clamp(32, 64).pow(2) / 2560;
        let high = lowest(Grade::Hard).midpoint(lowest(Grade::Expert));
        let high = high.min((2 * cells).saturating_sub(3)).max(1);
        let low = low.min(cells / 3 + 1).min(high).max(self.least_par() * 3 / 2);
        // Without a proof to keep them short, solutions grow with the board that they are to fill.
        let side = if self.is_beyond_proof { cells.isqrt() } else { 0 };
        let (low, high) = (low.max(low * side / 8), high.max(high * side / 11));
        (low, high.max(low))
    }

    /// The steps from the ruby's start to its nearest goal, if a template fixes that start.
    pub fn least_par(&self) -> u32 {
        let start = self.floor.ruby_start.filter(|_| self.metric() == Metric::Step);
        let steps = |start: Cell| self.floor.goals.iter().map(|goal| goal.distance(start)).min();
        start.and_then(steps).unwrap_or(0)
    }
}

/// The range that is `stated`, or else the `usual` one, raised to take in those that are `drawn`.
/// An open end leaves as much choice as usual, and some.
fn counts(
    key: &str,
    stated: Option<Span>,
    drawn: usize,
    usual: RangeInclusive<usize>,
) -> Result<RangeInclusive<usize>, RecipeError> {
    let Some(span) = stated else { return Ok(drawn.max(*usual.start())..=drawn.max(*usual.end())) };
    let low = drawn.max(span.low() as usize);
    let high = span.high().map_or(low + (usual.end() - usual.start()).max(1), |it| it as usize);
    require!(low <= high, "the template has {drawn} {key}, but {key} is {span}; widen that range");
    Ok(low..=high)
}

/// Whether levels with these keys can do without a par. Only a proof can count shortest solutions,
/// and a random board is kept for its par.
pub(super) fn suits_lengths(required: &Required, strategy: Strategy) -> bool {
    required.range(Measure::ShortestSolutions).is_none() && strategy != Strategy::Random
}
