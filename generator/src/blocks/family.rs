//! The block levels that a chapter allows.

use slidegen_levels::blocks::{Axis, Cell, Layout, Metric, Shape, Symmetry};
use slidegen_levels::{Bands, Grade};

use crate::recipe::{Drawing, GoalArea, RecipeError, Settings, ShapeRule, Size, require};

/// The opals that `opals` deals, each in all its turns.
const OPALS: [(&str, u16); 4] = [("x.x", 4), ("x./.x", 4), ("x../..x", 1), ("x.x/.x.", 1)];

/// One way up of one shape.
#[derive(Clone, Debug)]
pub(crate) struct Kind {
    pub shape: Shape,
    pub axis: Axis,
    pub weight: usize,
}

#[derive(Clone, Debug)]
pub(crate) struct Family {
    pub size: Size,
    pub metric: Metric,
    pub ruby: Kind,
    /// Where the ruby's goal may be.
    pub goals: Vec<Cell>,
    pub kinds: Vec<Kind>,
    pub opals: Vec<Kind>,
    /// The percentage of levels that get an opal.
    pub opal_share: usize,
    pub least_empty: usize,
    /// `None` leaves it to [`Self::most_empty`].
    given_most_empty: Option<usize>,
    pub least_blockers: usize,
    pub most_blockers: usize,
    pub allow_frozen: bool,
    pub allow_spare: bool,
    pub allow_walled: bool,
}

impl Family {
    pub fn new(settings: &Settings) -> Result<Self, RecipeError> {
        let (Some(size), Some(metric), Some(Drawing(shape)), Some(rules)) =
            (settings.size, settings.metric, &settings.ruby, &settings.shapes)
        else {
            return Err(RecipeError::new("a chapter needs size, metric, ruby and shapes"));
        };
        let ruby =
            Kind { shape: shape.clone(), axis: settings.ruby_axis.unwrap_or_default(), weight: 0 };
        require!(
            ruby.can_move_on(size),
            "the ruby {:?} has no room to move on a {size} board; use a larger size",
            Drawing(shape.clone()).to_string()
        );
        let area = settings.goal.as_ref().unwrap_or(&GoalArea::Anywhere);
        let last = Cell::new(size.width - shape.width(), size.height - shape.height());
        let fits = |cell: &Cell| cell.x <= last.x && cell.y <= last.y;
        if let GoalArea::Cells(cells) = area
            && let Some(cell) = cells.iter().find(|cell| !fits(cell))
        {
            return Err(RecipeError::new(format!(
                "a goal at {cell} cannot hold the ruby on a {size} board; its top-left corner can go no farther than {last}"
            )));
        }
        let all = Layout::new(size.width, size.height, metric).cells();
        let goals = all.filter(|cell| fits(cell) && area.holds(*cell, last)).collect();

        let cells = size.area();
        let room = cells - shape.cells().len();
        let least_blockers = settings.blockers.map_or(0, |span| span.low() as usize);
        let usual_empty = if cells <= 12 { 1 } else { 2.max(cells / 16) };
        let least_empty = match settings.empty {
            Some(span) => span.low().max(1) as usize,
            None => usual_empty.min(room.saturating_sub(least_blockers)).max(1),
        };
        let given_most_empty =
            settings.empty.and_then(|span| span.high()).map(|high| high as usize);
        require!(
            given_most_empty != Some(0),
            "nothing can move without an empty cell; make empty 1 or more"
        );
        require!(
            least_empty + least_blockers <= room,
            "a {size} board has {room} cells beside the ruby, too few for {least_empty} empty and {least_blockers} blockers"
        );
        let usual_blockers = least_blockers + (cells / if cells <= 36 { 8 } else { 5 }).max(1);
        let most_blockers = settings
            .blockers
            .and_then(|span| span.high())
            .map_or(usual_blockers, |high| high as usize);

        let opal_share = settings.opals.unwrap_or(0).into();
        require!(
            opal_share <= 100,
            "opals is a percentage of levels, so it cannot be {opal_share}"
        );
        let opal = |(cells, weight): (&str, u16)| ShapeRule {
            cells: cells.parse().expect("a drawing"),
            weight,
            axis: Axis::Both,
            turn: true,
        };
        let kinds = kinds(rules, size);
        require!(
            !kinds.is_empty(),
            "none of the shapes has both a weight and room to move on a {size} board"
        );
        Ok(Self {
            size,
            metric,
            ruby,
            goals,
            kinds,
            opals: self::kinds(&OPALS.map(opal), size),
            opal_share,
            least_empty,
            given_most_empty,
            least_blockers,
            most_blockers: most_blockers.min(room - least_empty),
            allow_frozen: settings.allow_frozen.unwrap_or(false),
            allow_spare: settings.allow_spare.unwrap_or(false),
            allow_walled: settings.allow_walled.unwrap_or(false),
        })
    }

    /// The most empty cells in a level of this par. A short solution gives few pieces a part, so
    /// unless the recipe says otherwise, easy levels may be airier than hard ones.
    pub fn most_empty(&self, par: u32) -> usize {
        let cells = self.size.area();
        let airy = cells.saturating_sub(self.ruby.shape.cells().len() + 1 + par as usize * 5 / 4);
        self.given_most_empty.unwrap_or(airy.max(self.least_empty + cells / 5).max(2))
    }

    /// The pars of a pack that asks for none: from well into easy to the middle of hard, or as
    /// much of that as a small board has.
    pub fn usual_pars(&self) -> (u32, u32) {
        let lowest = |grade| Bands::of(self.metric).pars(grade).0;
        let cells = self.size.area() as u32;
        let low = (lowest(Grade::Medium) * 2 / 5).min(cells / 3 + 1);
        (low, lowest(Grade::Hard).midpoint(lowest(Grade::Expert)).min(2 * cells - 3))
    }
}

impl Kind {
    fn can_move_on(&self, size: Size) -> bool {
        let (Some(across), Some(down)) = (
            size.width.checked_sub(self.shape.width()),
            size.height.checked_sub(self.shape.height()),
        ) else {
            return false;
        };
        (across > 0 && self.axis != Axis::Vertical) || (down > 0 && self.axis != Axis::Horizontal)
    }
}

/// Each way up of each rule that has room on the board.
fn kinds(rules: &[ShapeRule], size: Size) -> Vec<Kind> {
    let mut kinds = Vec::new();
    for rule in rules.iter().filter(|rule| rule.weight > 0) {
        let turns = Symmetry::all().take(if rule.turn { 8 } else { 1 });
        let mut ways: Vec<(Shape, Axis)> =
            turns.map(|turn| (turn.shape(&rule.cells.0), turn.axis(rule.axis))).collect();
        ways.sort();
        ways.dedup();
        // A shape has 1, 2, 4 or 8 ways up, so eighths share its weight exactly.
        let weight = usize::from(rule.weight) * 8 / ways.len();
        kinds.extend(ways.into_iter().map(|(shape, axis)| Kind { shape, axis, weight }));
    }
    kinds.retain(|kind| kind.can_move_on(size));
    kinds
}
