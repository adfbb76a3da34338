//! The door levels that a chapter allows: its keys, checked against each other.

use slidegen_levels::board::{Axis, Colour, MAX_PIECES, Side};
use slidegen_levels::{Bands, Proof};

use crate::layouts::{Counts, Floor, Measure, Mirror, PieceRule, Required};
use crate::mechanics::blockers::BLOCKERS;
use crate::mechanics::colours::COLOURLESS;
use crate::mechanics::{Needs, Quotas, doors};
use crate::recipe::{RecipeError, Settings, Span, Symmetry, require};

/// What `require` can hold a door level to.
const MEASURES: &[Measure] = &[
    Measure::Detours,
    Measure::Pieces,
    Measure::FreePieces,
    Measure::Bottlenecks,
    Measure::Release,
];

pub(super) struct Family {
    pub floor: Floor,
    pub quotas: Quotas,
    pub required: Required,
    pub colours: Counts,
    /// Without it, there is about one door for each colour.
    pub doors: Option<Counts>,
    pub empty: Span,
    /// How many different mechanics a level has, if the recipe says.
    pub mechanics: Option<Counts>,
    pub allows_dead_ends: bool,
    /// Whether a level may have a length in place of a par.
    pub allows_lengths: bool,
    pub bands: Bands,
    /// Whether difficulty is asked for in par, and not in detours.
    pub counts_par: bool,
}

impl Family {
    pub fn on(settings: &Settings, floor: Floor) -> Result<Self, RecipeError> {
        let size = floor.size;
        require!(
            !floor.rules.is_empty(),
            "no shape has room to move on a {size} board; list smaller shapes"
        );
        let mut family = Self {
            quotas: Quotas::new(settings, &floor),
            required: Required::new(settings, MEASURES)?,
            colours: settings.colours.map_or(1..=1, Span::counts),
            doors: settings.doors.map(Span::counts),
            empty: settings.empty.unwrap_or(Span::new(0, None)),
            mechanics: settings.mechanics.map(Span::counts),
            allows_dead_ends: settings.dead_ends != Some(false),
            allows_lengths: settings.proof == Some(Proof::Solvable),
            bands: settings.bands.unwrap_or(Bands::of_detours()),
            counts_par: settings.par.or(settings.curve).is_some() || settings.pars.is_some(),
            floor,
        };
        if family.keeps_to_lanes() && settings.symmetry.is_none() {
            // A mirror gives lanes a door at each end, and then few cars are ever stuck.
            let floor = &mut family.floor;
            let half_turn = Mirror::new(Symmetry::Rotational, size);
            require!([Mirror::NONE, half_turn].contains(&floor.mirror), "cars need a half turn");
            floor.pattern = if floor.pattern == half_turn { half_turn } else { Mirror::NONE };
        }
        if family.has_fixed_doors() {
            let (colours, doors) =
                (family.floor.bare.colours().len(), family.floor.bare.doors.len());
            (family.colours, family.doors) = (colours..=colours, Some(doors..=doors));
        } else {
            family.check_doors()?;
        }
        family.check_room()?;
        family.check_mechanics()?;
        Ok(family)
    }

    /// Whether every piece has an axis, as cars do.
    pub fn keeps_to_lanes(&self) -> bool {
        self.floor.rules.iter().flat_map(|rule| &rule.forms).all(|it| it.axis != Axis::Both)
    }

    pub fn has_fixed_doors(&self) -> bool {
        !self.floor.bare.doors.is_empty()
    }

    /// About how many pieces a level has, if their shapes come up by their weights.
    pub fn usual_pieces(&self) -> usize {
        let rules = &self.floor.rules;
        let weighted_cells = rules.iter().map(|it| it.weight * it.cells()).sum::<usize>().max(1);
        let weights: usize = rules.iter().map(|rule| rule.weight).sum();
        self.floor.open_cells() * 7 / 8 * weights / weighted_cells
    }

    /// How many of its narrowest doors the frame could hold.
    pub fn room_for_doors(&self) -> usize {
        let width = (*self.floor.door_width.start()).max(1);
        let along = |&side: &Side| doors::sites(&self.floor.bare, side).groups().into_iter();
        Side::ALL.iter().flat_map(along).map(|run| run.len() / width).sum()
    }

    /// The most pieces that a level could have.
    fn most_pieces(&self) -> usize {
        let floor = &self.floor;
        let smallest = floor.rules.iter().map(PieceRule::cells).min().unwrap_or(1);
        let room = floor
            .open_cells()
            .saturating_sub(self.empty.low() as usize + self.quotas.least(&BLOCKERS));
        (floor.pinned.len() + room.min(floor.buildable.len()) / smallest).min(MAX_PIECES)
    }

    fn check_doors(&self) -> Result<(), RecipeError> {
        let (colours, most) = (*self.colours.start(), Colour::PALETTE.len());
        require!(
            (1..=most).contains(&colours) && !(most + 1..usize::MAX).contains(self.colours.end()),
            "`colours` must lie from 1 to {most}"
        );
        let (fewest, most) = self.doors.clone().map_or((colours, usize::MAX), Counts::into_inner);
        require!(
            most >= colours,
            "{colours} colours need a door each, but `doors` allows {most}; give more doors or \
             fewer `colours`"
        );
        let width = *self.floor.door_width.start();
        require!(width > 0, "`door_width` must be 1 or more");
        let room = self.room_for_doors();
        let doors = fewest.max(colours).max(self.quotas.needs().doors);
        require!(
            doors <= room,
            "the frame has room for {room} doors of width {width}, but {doors} are needed; use \
             fewer `colours` or `doors`, a smaller `door_width` or a larger `size`"
        );
        Ok(())
    }

    fn check_mechanics(&self) -> Result<(), RecipeError> {
        let Needs { colours, second_doors, .. } = self.quotas.needs();
        require!(
            colours <= *self.colours.end(),
            "`layers` and `paint` need two `colours` or more; give more, or leave them out"
        );
        require!(
            self.doors.as_ref().is_none_or(|it| *it.end() >= self.colours.start() + second_doors),
            "`star_pieces` need a colour with two doors; give more `doors` than `colours`"
        );
        let Some(counts) = &self.mechanics else { return Ok(()) };
        let insisted = self.quotas.marks().filter(|it| *it.counts.start() > 0).count();
        let allowed = self.quotas.marks().filter(|it| *it.counts.end() > 0).count();
        require!(
            *counts.start() <= allowed && insisted <= *counts.end(),
            "the other keys give a level {insisted} to {allowed} mechanics, which `mechanics` does \
             not allow; give each that may come a range from 0, as in `keys` 0..1"
        );
        Ok(())
    }

    fn check_room(&self) -> Result<(), RecipeError> {
        let (blockers, cells) = (self.quotas.least(&BLOCKERS), self.floor.buildable.len());
        require!(
            blockers <= cells,
            "there is no room for {blockers} more `blockers` on {cells} cells"
        );
        let smallest = self.floor.blocker_sets.iter().map(Vec::len).min().unwrap_or(1);
        require!(
            blockers.next_multiple_of(smallest) <= self.quotas.most(&BLOCKERS),
            "with this `symmetry`, `blockers` come {smallest} at a time; widen their range"
        );
        let asked = self.required.range(Measure::Pieces).map_or(0, |it| it.low() as usize);
        let counted: usize = self.floor.rules.iter().map(|rule| rule.count.start()).sum();
        let (needs, doors) =
            (self.quotas.needs(), self.doors.as_ref().map_or(usize::MAX, |it| *it.end()));
        require!(
            needs.doors <= doors,
            "the recipe needs {} doors, since one must be open at the start, but has at most {doors}; \
             give more `doors`, or lock fewer",
            needs.doors
        );
        let needed =
            (self.colours.start() + self.quotas.least(&COLOURLESS)).max(needs.pieces).max(counted);
        let most = self.most_pieces();
        require!(
            needed.max(asked) <= most,
            "the recipe needs {} pieces, but has room for {most}; use a larger `size`, smaller \
             shapes, or fewer `colours`, `empty` cells or `blockers`",
            needed.max(asked)
        );
        let allowed = self.required.range(Measure::Pieces).and_then(Span::high).unwrap_or(u32::MAX);
        require!(
            needed <= allowed as usize,
            "the recipe needs {needed} pieces, but `require` allows {allowed}"
        );
        Ok(())
    }
}
