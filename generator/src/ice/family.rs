//! The ice levels that a chapter allows: its keys, checked against each other.

use std::ops::RangeInclusive;

use slidegen_levels::board::{
    Cell, CellSet, Colour, Edge, Layout, MAX_PIECES, Motion, Piece, Shape,
};
use slidegen_levels::{Bands, Grade, named};

use super::draft::census::LazyCensus;
use super::template;
use crate::blocks::shapes::{Form, PieceRule};
use crate::recipe::{GoalArea, RecipeError, Settings, Size, Span, Standard, require};

/// What `require` can hold an ice level to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Measure {
    Pieces,
    PiecesMoved,
    Positions,
    ShortestSolutions,
    DeadEnds,
    DeadEndShare,
    MovesToDeadEnd,
}

named!(Measure, "measure", {
    Pieces => "pieces",
    PiecesMoved => "pieces_moved",
    Positions => "positions",
    ShortestSolutions => "shortest_solutions",
    DeadEnds => "dead_ends",
    DeadEndShare => "dead_end_share",
    MovesToDeadEnd => "moves_to_dead_end",
});

pub(super) type Counts = RangeInclusive<usize>;

pub(super) struct Family {
    pub size: Size,
    /// What every level has: the template's rocks, holes and pieces, and any fixed walls.
    pub bare: Layout,
    /// Every cell of the board.
    pub floor: CellSet,
    /// The cells on which a rock or a hole may be put.
    pub buildable: CellSet,
    /// The cells on which a piece may start.
    pub open: CellSet,
    /// Without one, no piece has a goal.
    pub ruby: Option<Form>,
    /// Where the ruby's goal may be, or without a ruby the first hole.
    pub goal_sites: Vec<Cell>,
    pub rules: Vec<PieceRule>,
    pub goals: Counts,
    pub marbles: Counts,
    pub stoppers: Counts,
    pub colours: Counts,
    pub holes: Counts,
    /// These three are beside those of `bare`.
    pub rocks: Counts,
    pub walls: Counts,
    pub corners: Counts,
    pub allows_decoys: bool,
    pub allows_spare: bool,
    /// Without it, all but easy levels may have some.
    allows_dead_ends: Option<bool>,
    pub required: Vec<(Measure, Span)>,
    pub standard: Standard,
    /// By the number of stoppers. They are the same for every slot, and so cost none of them work.
    pub censuses: [LazyCensus; 8],
}

impl Family {
    pub fn new(settings: &Settings) -> Result<Self, RecipeError> {
        let (template, size) = settings.template_or_blank()?;

        let counts = |span: Option<Span>, usual| span.unwrap_or(Span::only(usual)).counts();
        let goals = counts(settings.goals, 1);
        let ruby = (*goals.end() > 0).then(|| Form {
            shape: settings.ruby.clone().map_or_else(single, |drawing| drawing.0),
            axis: settings.ruby_axis.unwrap_or_default(),
        });
        let rules = PieceRule::all(settings.shapes.as_deref().unwrap_or_default(), size)?;
        let marbles = counts(settings.marbles, 0);
        let bare = template::bare(settings, &template, ruby.as_ref(), &rules, *marbles.end() > 0)?;
        let ruby = bare
            .ruby_index()
            .map(|it| &bare.pieces[it])
            .map(|it| Form { shape: it.shape.clone(), axis: it.axis })
            .or(ruby);

        let drawn =
            |is_such: fn(&Piece) -> bool| bare.pieces.iter().filter(|it| is_such(it)).count();
        let at_least =
            |counts: Counts, least: usize| least.max(*counts.start())..=least.max(*counts.end());
        let counted: usize = rules.iter().map(|rule| rule.count.start()).sum();
        let (rocks, drawn_rocks) = (counts(settings.blockers, 0), template.cells("#").len());
        require!(
            drawn_rocks <= *rocks.end(),
            "the template has {drawn_rocks} blockers, but `blockers` allows {}",
            rocks.end()
        );
        let required = settings.ranges(Measure::NAMES)?;
        let mut family = Self {
            size,
            floor: template.marks().map(|it| it.0).collect(),
            buildable: template.cells("?").into_iter().collect(),
            open: template.cells("?*").into_iter().collect(),
            goal_sites: goal_sites(settings, &bare, ruby.as_ref(), template.cells("*")),
            goals: at_least(goals, ruby.is_some().into()),
            marbles: at_least(marbles, drawn(|it| it.colour.is_some()).max(ruby.is_none().into())),
            stoppers: at_least(counts(settings.stoppers, 0), drawn(Piece::is_stopper).max(counted)),
            colours: counts(settings.colours, 1),
            holes: at_least(counts(settings.holes, 0), bare.holes.len()),
            rocks: rocks.start().saturating_sub(drawn_rocks)..=rocks.end() - drawn_rocks,
            walls: counts(settings.walls, 0),
            corners: counts(settings.corners, 0),
            allows_decoys: settings.decoys == Some(true),
            allows_spare: settings.allow_spare == Some(true),
            allows_dead_ends: allows_dead_ends(settings.dead_ends, &required)?,
            standard: Standard::of(settings, Bands::of_ice(&bare), crate::Repeats::Reachable),
            censuses: Default::default(),
            required,
            bare,
            ruby,
            rules,
        };
        family.check_aims(settings)?;
        family.fit_pieces()?;
        Ok(family)
    }

    /// Whether a level of this `par` must be free of dead ends.
    pub fn must_be_safe(&self, par: u32) -> bool {
        !self.allows_dead_ends.unwrap_or_else(|| self.standard.bands.grade(par) > Grade::Easy)
    }

    /// The range that `require` gives a measure.
    pub fn required(&self, wanted: Measure) -> Option<Span> {
        self.required.iter().find(|(measure, _)| *measure == wanted).map(|&(_, span)| span)
    }

    /// The lowest par of expert, by the usual bands, which tells how long its solutions can be.
    pub fn high_par(&self) -> u32 {
        Bands::of_ice(&self.bare).pars(Grade::Expert).0
    }

    /// Whether even its fewest pieces could be placed in so many ways that no draft may be small
    /// enough to explore.
    pub fn is_roomy(&self) -> bool {
        let pieces = self.goals.start() + self.marbles.start() + self.stoppers.start();
        // Rocks shut pieces in.
        let has_few_rocks = *self.rocks.end() < self.size.area() / 8;
        (self.size.area() as u64).saturating_pow(pieces as u32)
            >= if has_few_rocks { 10_000 } else { 1_000_000 }
    }

    /// Whether, rocks and the number of stoppers apart, its levels differ only in where the pieces
    /// start, and that may be anywhere.
    pub fn varies_only_in_start(&self) -> bool {
        let has_one_floor =
            *self.walls.end().max(self.corners.end()) == 0 && self.goal_sites.len() == 1;
        let has_like_stoppers = matches!(&self.rules[..], [only] if only.forms.len() == 1);
        let is_open = self.open.len() + self.bare.blockers.len() == self.size.area();
        has_one_floor
            && has_like_stoppers
            && is_open
            && (*self.goals.end(), *self.marbles.end()) == (1, 0)
    }

    /// Checks that its levels have something to do.
    fn check_aims(&self, settings: &Settings) -> Result<(), RecipeError> {
        let size = self.size;
        require!(
            self.ruby.is_some() || settings.marbles.is_some_and(|it| it.high() != Some(0)),
            "with no `goals` and no `marbles`, a level has nothing to do; give one of them"
        );
        require!(
            self.ruby.as_ref().is_none_or(|it| it.can_move_on(size)),
            "the ruby has no room to move on a {size} board"
        );
        require!(
            !self.goal_sites.is_empty(),
            "the `goal` leaves no place that is free on this {size} board"
        );
        if *self.marbles.end() > 0 {
            let (colours, most) = (*self.colours.start(), Colour::PALETTE.len());
            require!((1..=most).contains(&colours), "`colours` must lie from 1 to {most}");
            require!(*self.holes.end() > 0, "`marbles` need `holes` to fall into; give some");
            require!(
                colours <= *self.holes.end().min(self.marbles.end()),
                "each of the `colours` needs a hole and a marble; give more `holes` or `marbles`"
            );
        } else {
            require!(
                *self.holes.start() == 0,
                "`holes` are for `marbles` to fall into; give some, or no holes"
            );
        }
        let has_a_stop = *self
            .stoppers
            .end()
            .max(self.rocks.end())
            .max(self.walls.end())
            .max(self.corners.end())
            .max(self.marbles.end())
            > 0
            || *self.goals.end() > 1
            || !(self.bare.blockers.is_empty() && self.bare.walls.is_empty());
        require!(
            has_a_stop || (self.bare.motion, self.bare.edge) != (Motion::Single, Edge::Open),
            "with an open edge nothing would stop the ruby; give `stoppers` or `blockers`"
        );
        Ok(())
    }

    /// Narrows the stoppers to what `require` and the room allow.
    fn fit_pieces(&mut self) -> Result<(), RecipeError> {
        let (others, most_others) = (
            self.goals.start() + self.marbles.start(),
            self.goals.end().saturating_add(*self.marbles.end()),
        );
        let asked = self.required(Measure::Pieces).map_or(0..=MAX_PIECES, Span::counts);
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
            !self.rules.is_empty()
                || self.stoppers.start() + self.goals.start() <= self.bare.pieces.len().max(1),
            "no shape has room to move on a {} board; list smaller shapes",
            self.size
        );
        let needed = others + self.stoppers.start() + self.rocks.start() + self.holes.start();
        let room =
            (self.open.len() + self.bare.pieces.len() + self.bare.holes.len()).min(MAX_PIECES);
        require!(
            needed <= room,
            "the recipe needs {needed} pieces, rocks and holes, but has room for {room}; use a \
             larger `size`, or fewer `stoppers` or `blockers`"
        );
        Ok(())
    }
}

/// The shape of one cell.
pub(super) fn single() -> Shape {
    Shape::rectangle(1, 1).expect("it has a cell")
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

/// [`Family::goal_sites`], where the template has these cells `marked`.
fn goal_sites(
    settings: &Settings,
    bare: &Layout,
    ruby: Option<&Form>,
    marked: Vec<Cell>,
) -> Vec<Cell> {
    let (floor, shape) = (bare, ruby.map_or_else(single, |it| it.shape.clone()));
    let covers = |corner, holds: &dyn Fn(Cell) -> bool| shape.at(corner).all(holds);
    let is_inside = |corner| covers(corner, &|cell| floor.is_inside(cell));
    let last = Cell::new(
        floor.width.saturating_sub(shape.width()),
        floor.height.saturating_sub(shape.height()),
    );
    let area = match Shape::of(marked) {
        Some(_) if ruby.is_none() => GoalArea::Anywhere,
        Some((_, corner)) => GoalArea::Cells(vec![corner]),
        None => settings.goal.clone().unwrap_or(GoalArea::Anywhere),
    };
    let is_free =
        |corner| is_inside(corner) && covers(corner, &|cell| !floor.blockers.contains(&cell));
    floor.cells().filter(|&cell| is_free(cell) && area.holds(cell, last, is_inside)).collect()
}
