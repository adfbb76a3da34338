//! The door levels that a chapter allows: its keys, checked against each other.

use std::ops::RangeInclusive;

use slidegen_levels::Kind;
use slidegen_levels::board::{
    Axis, Board, Cell, CellSet, Colour, Layout, MAX_PIECES, Metric, Piece, Side,
};
use slidegen_levels::named;
use slidegen_levels::notation::grid;

use crate::blocks::shapes::PieceRule;
use crate::recipe::{RecipeError, Settings, Size, Span, Template, require};

/// What `require` can hold a door level to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Measure {
    Detours,
    Pieces,
    FreePieces,
    Bottlenecks,
}

named!(Measure, "measure", {
    Detours => "detours",
    Pieces => "pieces",
    FreePieces => "free_pieces",
    Bottlenecks => "bottlenecks",
});

type Counts = RangeInclusive<usize>;

pub(super) struct Family {
    pub size: Size,
    /// What every level has: the template's blockers and pieces, and any fixed doors.
    pub bare: Layout,
    /// The cells on which a piece or a blocker may be put.
    pub buildable: CellSet,
    /// For each side, the cells along which a door may lie.
    pub door_sites: [CellSet; 4],
    pub rules: Vec<PieceRule>,
    pub colours: Counts,
    /// Without it, there is about one door for each colour.
    pub doors: Option<Counts>,
    pub door_width: Counts,
    /// Those beside the template's.
    pub blockers: Counts,
    pub empty: Span,
    pub colourless: Counts,
    pub locks: Counts,
    pub axes: Counts,
    required: Vec<(Measure, Span)>,
}

impl Family {
    pub fn new(settings: &Settings) -> Result<Self, RecipeError> {
        let (template, size) = settings.template_or_blank()?;
        let rules = PieceRule::all(settings.shapes.as_deref().unwrap_or_default(), size)?;
        require!(
            !rules.is_empty(),
            "no shape has room to move on a {size} board; list smaller shapes"
        );
        let bare = bare(settings, &template, &rules)?;

        let counts = |span: Option<Span>, usual| span.unwrap_or(Span::only(usual)).counts();
        let (blockers, drawn) = (counts(settings.blockers, 0), template.cells("#").len());
        require!(
            drawn <= *blockers.end(),
            "the template has {drawn} blockers, but `blockers` allows {}",
            blockers.end()
        );
        let mut family = Self {
            size,
            buildable: template.cells("?").into_iter().collect(),
            door_sites: [Side::Top, Side::Right, Side::Bottom, Side::Left]
                .map(|it| sites(&bare, it)),
            bare,
            rules,
            colours: counts(settings.colours, 1),
            doors: settings.doors.map(Span::counts),
            door_width: counts(settings.door_width, 1),
            blockers: blockers.start().saturating_sub(drawn)..=blockers.end() - drawn,
            empty: settings.empty.unwrap_or(Span::new(0, None)),
            colourless: counts(settings.colourless, 0),
            locks: counts(settings.locks, 0),
            axes: counts(settings.axes, 0),
            required: settings.ranges(Measure::NAMES)?,
        };
        if family.has_fixed_doors() {
            let (colours, doors) = (family.bare.colours().len(), family.bare.doors.len());
            (family.colours, family.doors) = (colours..=colours, Some(doors..=doors));
        } else {
            family.check_doors()?;
        }
        family.check_room()?;
        Ok(family)
    }

    pub fn has_fixed_doors(&self) -> bool {
        !self.bare.doors.is_empty()
    }

    /// The range that `require` gives a measure.
    pub fn required(&self, wanted: Measure) -> Option<Span> {
        self.required.iter().find(|(measure, _)| *measure == wanted).map(|&(_, span)| span)
    }

    /// How far `value` is from what `require` allows.
    pub fn distance(&self, measure: Measure, value: u32) -> u32 {
        self.required(measure).map_or(0, |span| span.distance(value.into()) as u32)
    }

    /// The cells that are not the template's blockers.
    pub fn open_cells(&self) -> usize {
        self.size.area() - self.bare.blockers.len()
    }

    /// The most pieces that a level could have.
    pub fn most_pieces(&self) -> usize {
        let smallest = self.rules.iter().map(PieceRule::cells).min().unwrap_or(1);
        let room =
            self.open_cells().saturating_sub(self.empty.low() as usize + self.blockers.start());
        (self.bare.pieces.len() + room.min(self.buildable.len()) / smallest).min(MAX_PIECES)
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
        let width = *self.door_width.start();
        require!(width > 0, "`door_width` must be 1 or more");
        let along = |side: usize| self.door_sites[side].groups().into_iter();
        let room: usize = (0..4).flat_map(along).map(|run| run.len() / width).sum();
        let doors = fewest.max(colours);
        require!(
            doors <= room,
            "the frame has room for {room} doors of width {width}, but {doors} are needed; use \
             fewer `colours` or `doors`, a smaller `door_width` or a larger `size`"
        );
        Ok(())
    }

    fn check_room(&self) -> Result<(), RecipeError> {
        let (blockers, cells) = (*self.blockers.start(), self.buildable.len());
        require!(
            blockers <= cells,
            "there is no room for {blockers} more `blockers` on {cells} cells"
        );
        let asked = self.required(Measure::Pieces).map_or(0, |it| it.low() as usize);
        let counted: usize = self.rules.iter().map(|rule| rule.count.start()).sum();
        let needed = [
            self.colours.start() + self.colourless.start(),
            self.locks.start() + 1,
            *self.axes.start(),
            counted,
        ];
        let needed = needed.into_iter().max().unwrap_or(0);
        let most = self.most_pieces();
        require!(
            needed.max(asked) <= most,
            "the recipe needs {} pieces, but has room for {most}; use a larger `size`, smaller \
             shapes, or fewer `colours`, `empty` cells or `blockers`",
            needed.max(asked)
        );
        let allowed = self.required(Measure::Pieces).and_then(Span::high).unwrap_or(u32::MAX);
        require!(
            needed <= allowed as usize,
            "the recipe needs {needed} pieces, but `require` allows {allowed}"
        );
        Ok(())
    }
}

/// The template and the fixed doors as a layout. A drawn piece takes its axis from the one of
/// `rules` that has its shape, and has no colour yet.
fn bare(
    settings: &Settings,
    template: &Template,
    rules: &[PieceRule],
) -> Result<Layout, RecipeError> {
    require!(
        template.cells("*-").is_empty(),
        "a template for doors has no goal (*) and no gates (-); place its doors with `fixed_doors`"
    );
    let Size { width, height } = template.size();
    let mut bare = Layout::new(Kind::Doors, width, height, settings.metric.unwrap_or(Metric::Drag));
    (bare.blockers, bare.outside) = (template.cells("#~"), template.cells("~"));
    for (letter, shape, corner) in template.pieces() {
        let known = rules.iter().flat_map(|rule| &rule.forms).find(|it| it.shape == shape);
        let mut piece = Piece::new(letter, shape, corner);
        piece.axis = known.map_or(Axis::Both, |form| form.axis);
        bare.pieces.push(piece);
    }
    if let Some(text) = &settings.fixed_doors {
        bare.doors =
            grid::read_doors(text).map_err(|it| RecipeError::new(it).within("fixed_doors"))?;
    }
    Board::new(bare).map(Board::into_layout).map_err(|fault| RecipeError::new(fault.to_string()))
}

/// The cells that have the frame on this `side`.
fn sites(bare: &Layout, side: Side) -> CellSet {
    let is_at_frame =
        |cell: &Cell| cell.step(side.direction()).is_none_or(|it| !bare.is_inside(it));
    bare.cells().filter(|cell| !bare.blockers.contains(cell)).filter(is_at_frame).collect()
}
