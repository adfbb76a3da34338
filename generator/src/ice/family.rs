//! The ice levels that a chapter allows: its keys, checked against each other.

use slidegen_levels::board::{Colour, Edge, MAX_PIECES, Motion};
use slidegen_levels::{Bands, Grade, Proof};

use super::census::Censuses;
use super::ground;
use super::plan::Plan;
use crate::climbing::Target;
use crate::dice::Dice;
use crate::layouts::{Counts, Floor, Measure, Required};
use crate::mechanics::blockers::BLOCKERS;
use crate::mechanics::holes::HOLES;
use crate::mechanics::portals::PORTALS;
use crate::mechanics::{self, Quotas};
use crate::recipe::{RecipeError, Settings, Span, require};

/// What `require` can hold an ice level to.
const MEASURES: &[Measure] = &[
    Measure::Pieces,
    Measure::PiecesMoved,
    Measure::Positions,
    Measure::ShortestSolutions,
    Measure::DeadEnds,
    Measure::DeadEndShare,
    Measure::MovesToDeadEnd,
    Measure::WrongTurns,
];

/// How many drafts to try before a symmetry is taken to be impossible.
const TRIAL_DRAFTS: u32 = 200;

pub(super) struct Family {
    pub floor: Floor,
    pub quotas: Quotas,
    pub required: Required,
    pub goals: Counts,
    pub marbles: Counts,
    pub stoppers: Counts,
    pub colours: Counts,
    /// Without it, all but easy levels may have some.
    allows_dead_ends: Option<bool>,
    /// Whether every level of its chapter is to have a symmetric start.
    pub is_always_symmetric: bool,
    /// Whether a level may have a length in place of a par.
    pub allows_lengths: bool,
    pub bands: Bands,
    pub censuses: Censuses,
}

impl Family {
    pub fn on(settings: &Settings, floor: Floor) -> Result<Self, RecipeError> {
        let required = Required::new(settings, MEASURES)?;
        let counts = |span: Option<Span>, usual: u32, least: usize| {
            let (low, high) = span.unwrap_or(Span::only(usual)).counts().into_inner();
            least.max(low)..=least.max(high)
        };
        let drawn_stoppers = floor.pinned.iter().filter(|it| it.is_stopper()).count();
        let drawn_marbles = floor.pinned.len() - drawn_stoppers;
        let counted: usize = floor.rules.iter().map(|rule| rule.count.start()).sum();
        let mut family = Self {
            quotas: Quotas::new(settings, &floor),
            goals: counts(settings.goals, 1, floor.has_ruby.into()),
            marbles: counts(settings.marbles, 0, drawn_marbles.max((!floor.has_ruby).into())),
            stoppers: counts(settings.stoppers, 0, drawn_stoppers.max(counted)),
            colours: counts(settings.colours, 1, 0),
            allows_dead_ends: allows_dead_ends(settings.dead_ends, &required.0)?,
            bands: Bands::of_ice(&floor.bare),
            is_always_symmetric: settings.symmetric_starts == Some(100),
            allows_lengths: settings.proof == Some(Proof::Solvable),
            censuses: Default::default(),
            required,
            floor,
        };
        family.bands = settings.bands.unwrap_or(family.usual_bands());
        ground::check(&family)?;
        require!(
            family.is_of_mazes() || family.required.range(Measure::WrongTurns).is_none(),
            "only a maze has wrong turns to `require`: one piece, with a `catching_goal`"
        );
        family.check_aims(settings)?;
        family.fit_pieces()?;
        require!(
            family.floor.pattern.is_none() || family.has_a_draft(),
            "the rocks, walls and holes of the recipe cannot follow this `symmetry` on a {} board; \
             allow other numbers of them, or use another symmetry",
            family.floor.size
        );
        Ok(family)
    }

    /// The most holes, the template's among them.
    pub fn most_holes(&self) -> usize {
        self.quotas.most(&HOLES).saturating_add(self.floor.bare.holes.len())
    }

    /// Whether anything but rocks may be added to the floor.
    fn has_more_than_rocks(&self) -> bool {
        self.quotas.0.iter().any(|it| *it.counts.end() > 0 && !it.mechanic.is(&BLOCKERS))
    }

    /// Whether a level of this `par` must be free of dead ends.
    pub fn must_be_safe(&self, par: u32) -> bool {
        !self.allows_dead_ends.unwrap_or_else(|| self.bands.grade(par) > Grade::Easy)
    }

    /// The lowest par of expert, by the usual bands, which tells how long its solutions can be.
    pub fn high_par(&self) -> u32 {
        self.usual_bands().pars(Grade::Expert).0
    }

    fn usual_bands(&self) -> Bands {
        if self.is_of_mazes() { Bands::of_mazes() } else { Bands::of_ice(&self.floor.bare) }
    }

    /// Whether its levels have only one piece, and a goal that catches that.
    pub fn is_of_mazes(&self) -> bool {
        let most = [&self.goals, &self.marbles, &self.stoppers].map(|it| *it.end());
        self.floor.has_catching_goal && most == [1, 0, 0]
    }

    /// Whether even its fewest pieces could be placed in so many ways that no draft may be small
    /// enough to explore.
    pub fn is_roomy(&self) -> bool {
        let pieces = self.goals.start() + self.marbles.start() + self.stoppers.start();
        let pieces = pieces.max(self.floor.mirror.order());
        // Rocks shut pieces in, unless a manifold symmetry leaves them few places.
        let has_few_rocks = self.floor.mirror.order() > 2
            || self.quotas.most(&BLOCKERS) < self.floor.size.area() / 8;
        (self.floor.size.area() as u64).saturating_pow(pieces as u32)
            >= if has_few_rocks { 10_000 } else { 1_000_000 }
    }

    /// Whether, rocks and the number of stoppers apart, its levels differ only in where the pieces
    /// start, and that may be anywhere. Each generated outline would need a census of its own.
    pub fn varies_only_in_start(&self) -> bool {
        !self.has_more_than_rocks()
            && !self.floor.has_catching_goal
            && self.floor.bare.edge != Edge::Wrap
            && self.floor.goals.len() == 1
            && matches!(&self.floor.rules[..], [only] if only.forms.len() == 1)
            && !self.floor.fixes_start()
            && !self.floor.has_outline
            && self.floor.mirror.is_none()
            && (*self.goals.end(), *self.marbles.end()) == (1, 0)
    }

    /// Whether all that it asks for finds a place. With a symmetry, things come in sets whose sizes
    /// depend on their places, so only trying can tell.
    fn has_a_draft(&self) -> bool {
        let dice = &mut Dice::new("", [0; 4]);
        (0..TRIAL_DRAFTS).any(|trial| {
            let par = 1 + trial % self.high_par();
            Plan::draw(self, &Target::exactly(par), dice).place(self, par, dice).is_some()
        })
    }

    /// Checks that its levels have something to do.
    fn check_aims(&self, settings: &Settings) -> Result<(), RecipeError> {
        let size = self.floor.size;
        require!(
            self.floor.has_ruby || settings.marbles.is_some_and(|it| it.high() != Some(0)),
            "with no `goals` and no `marbles`, a level has nothing to do; give one of them"
        );
        require!(
            !self.floor.goals.is_empty(),
            "the `goal` leaves no place that is free on this {size} board"
        );
        if *self.marbles.end() > 0 {
            let (colours, most) = (*self.colours.start(), Colour::PALETTE.len());
            require!((1..=most).contains(&colours), "`colours` must lie from 1 to {most}");
            require!(self.most_holes() > 0, "`marbles` need `holes` to fall into; give some");
            require!(
                colours <= self.most_holes().min(*self.marbles.end()),
                "each of the `colours` needs a hole and a marble; give more `holes` or `marbles`"
            );
        } else {
            require!(
                self.quotas.least(&HOLES) == 0,
                "`holes` are for `marbles` to fall into; give some, or no holes"
            );
        }
        let has_a_stop = *self.stoppers.end().max(self.marbles.end()) > 0
            || self.quotas.0.iter().any(|it| *it.counts.end() > 0)
            || *self.goals.end() > 1
            || !(self.floor.bare.blockers.is_empty() && self.floor.bare.walls.is_empty());
        require!(
            has_a_stop
                || self.floor.bare.motion == Motion::Tilt
                || self.floor.bare.edge == Edge::Wall,
            "with this `edge` nothing would stop the ruby; give `stoppers` or `blockers`"
        );
        Ok(())
    }

    /// Narrows the stoppers to what `require` and the room allow.
    fn fit_pieces(&mut self) -> Result<(), RecipeError> {
        let (others, most_others) = (
            self.goals.start() + self.marbles.start(),
            self.goals.end().saturating_add(*self.marbles.end()),
        );
        let asked = self.required.range(Measure::Pieces).map_or(0..=MAX_PIECES, Span::counts);
        let (least, most) =
            (asked.start().saturating_sub(most_others), asked.end().saturating_sub(others));
        let allowed = Span::new(
            (others + self.stoppers.start()) as u32,
            u32::try_from(most_others.saturating_add(*self.stoppers.end())).ok(),
        );
        self.stoppers = least.max(*self.stoppers.start())..=most.min(*self.stoppers.end());
        require!(
            !self.stoppers.is_empty() && others <= *asked.end(),
            "the recipe has {allowed} pieces, which `require` does not allow; change its `stoppers`"
        );
        require!(
            !self.floor.rules.is_empty()
                || self.stoppers.start() + self.goals.start() <= self.floor.drawn_pieces().max(1),
            "no shape has room to move on a {} board; list smaller shapes",
            self.floor.size
        );
        let floor = &self.floor;
        let needed = others
            + self.stoppers.start()
            + self.quotas.least(&BLOCKERS)
            + self.quotas.least(&HOLES)
            + mechanics::ground::ALL.iter().map(|it| self.quotas.least(it)).sum::<usize>()
            + self.quotas.least(&PORTALS);
        let drawn_cells = floor.start().pieces.iter().flat_map(|it| it.cells().skip(1)).count();
        let room = (floor.open_cells() - floor.kept_empty.len() - drawn_cells).min(MAX_PIECES);
        require!(
            needed <= room,
            "the recipe needs {needed} pieces, rocks and other things, but has room for {room}; use a \
             larger `size`, or fewer `stoppers` or `blockers`"
        );
        Ok(())
    }
}

/// A range in `require` that needs dead ends allows them.
fn allows_dead_ends(
    key: Option<bool>,
    required: &[(Measure, Span)],
) -> Result<Option<bool>, RecipeError> {
    let needs_some = required.iter().any(|(measure, span)| match measure {
        Measure::DeadEnds | Measure::DeadEndShare => span.low() > 0,
        Measure::MovesToDeadEnd => span.high().is_some(),
        _ => false,
    });
    require!(
        !needs_some || key != Some(false),
        "`require` needs dead ends, but `dead_ends` is false; make them agree"
    );
    Ok(key.or(needs_some.then_some(true)))
}
