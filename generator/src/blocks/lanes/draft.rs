//! Building a grid of lanes: a fresh one, or a small change to an old one.
//!
//! Where a rating takes in every position, a piece may join any lane that has room for it somewhere.
//! Where it takes in only one cluster, the piece must find free cells in the position at hand.

use slidegen_levels::board::{Axis, Cell, Layout, Shape};
use slidegen_solver::lanes::{Grid, Lane, LaneId};

use crate::blocks::family::Family;
use crate::dice::Dice;
use crate::layouts::{Form, PieceRule, numbered};
use crate::recipe::Size;

/// How often to draw a place for a piece before doing without.
const TRIES: usize = 8;
/// The percentage of the things that a change lifts or puts in that are blockers, where it may be.
const BLOCKER_PERCENT: usize = 25;
/// The percentage that go where a lifted thing was, which is the likeliest way to take over its part.
const NEAR_PERCENT: usize = 60;

/// A piece in a grid: its lane, its first cell there, and its length.
type Placed = (LaneId, u8, u8);

pub(super) struct Drafter<'a> {
    family: &'a Family,
    /// Whether a rating takes in every position of a grid.
    pub rates_all: bool,
    /// The axis and the length of each form of piece, and its weight.
    forms: Vec<(Axis, u8)>,
    weights: Vec<usize>,
    /// The ruby's goals, less those that are the image of another.
    goals: Vec<Cell>,
    most_empty: usize,
}

impl<'a> Drafter<'a> {
    pub fn new(family: &'a Family) -> Self {
        let floor = &family.floor;
        let each = floor.rules.iter().flat_map(|rule| {
            // Long pieces fit less often, and a large board would have hardly any.
            let weight = rule.weight * if floor.is_large() { rule.cells().pow(2) } else { 1 };
            let weight = (2 * weight / rule.forms.len()).max(1);
            rule.forms.iter().map(move |form| ((form.axis, form.cells() as u8), weight))
        });
        let (forms, weights) = each.unzip();
        let (columns, rows) = (
            floor.size.width + 1 - floor.ruby.shape.width(),
            floor.size.height + 1 - floor.ruby.shape.height(),
        );
        let mut goals = floor.goals.clone();
        goals.retain(|&goal| family.images.iter().all(|it| it.cell(goal, columns, rows) >= goal));
        // That of a long solution, which is the least for any par.
        let most_empty = family.most_empty(floor.cells() as u32);
        Self { family, rates_all: !floor.is_large(), forms, weights, goals, most_empty }
    }

    /// A solved position, filled at random.
    pub fn fresh(&self, dice: &mut Dice) -> Option<Grid> {
        let (family, floor) = (self.family, &self.family.floor);
        let (sides, ruby) = ([floor.size.width, floor.size.height], &floor.ruby);
        let mut grid = Grid::new(sides, ruby.axis, *dice.pick(&self.goals)?, ruby.cells() as u8);
        floor.bare.blockers.iter().for_each(|&cell| grid.toggle_blocker(cell));
        for _ in 0..dice.within(&family.blockers, usize::MAX) - family.drawn_blockers() {
            self.add_blockers(&mut grid, dice);
        }
        let empty = dice.within(&family.crowded_empty(), usize::MAX);
        self.fill(&mut grid, &Vec::from_iter(floor.playable.cells()), empty, dice);
        self.allows(&grid).then_some(grid)
    }

    /// `grid`, which stands in some position, with a few things lifted and a few put in.
    pub fn changed(&self, mut grid: Grid, dice: &mut Dice) -> Option<Grid> {
        match self.rates_all {
            true => self.change_contents(&mut grid, dice)?,
            false => self.change_position(&mut grid, dice)?,
        }
        self.allows(&grid).then_some(grid)
    }

    fn change_contents(&self, grid: &mut Grid, dice: &mut Dice) -> Option<()> {
        // How many things are lifted and how many put in, and the odds of each.
        let changes = [(0, 1), (1, 0), (1, 1), (1, 2), (2, 1), (2, 2)];
        let (lifted, put) = changes[dice.weighted(&[2, 2, 8, 1, 1, 1])?];
        let mut room = Vec::new();
        for _ in 0..lifted {
            let blockers = dice.percent(BLOCKER_PERCENT).then(|| self.lift_blockers(grid, dice));
            room.extend(match blockers.flatten() {
                Some(cells) => cells.to_vec(),
                None => lift(*dice.pick(&Vec::from_iter(others(grid)))?, grid),
            });
        }
        for _ in 0..put {
            let has_room = self.blockers_on(grid) < *self.family.blockers.end();
            let is_a_blocker = has_room && dice.percent(BLOCKER_PERCENT);
            let is_near = dice.percent(NEAR_PERCENT);
            (0..TRIES).find_map(|_| {
                let cell = dice.pick(&room).copied().filter(|_| is_near);
                let cell = cell.unwrap_or_else(|| self.any_cell(dice));
                if is_a_blocker { self.block(grid, cell) } else { self.insert(grid, cell, dice) }
            })?;
        }
        Some(())
    }

    /// Puts a piece among those of a lane through `cell`, wherever they stand.
    fn insert(&self, grid: &mut Grid, cell: Cell, dice: &mut Dice) -> Option<()> {
        let (axis, length) = self.forms[dice.weighted(&self.weights)?];
        let lane = Some(LaneId::through(cell, axis).0).filter(|&it| it != grid.ruby)?;
        let taken = grid[lane].cells.count_ones() + grid.blockers_in(lane).count_ones();
        (taken as u8 + length < grid.length(lane)).then_some(())?;
        let lengths = grid[lane].lengths();
        let before = dice.between(0, lengths.clone().count());
        grid[lane] =
            Lane::packed(lengths.clone().take(before).chain([length]).chain(lengths.skip(before)));
        Some(())
    }

    fn change_position(&self, grid: &mut Grid, dice: &mut Dice) -> Option<()> {
        let floor = &self.family.floor;
        let centre = self.any_cell(dice);
        let (mut empty, mut room) = (grid.empty_cells(), Vec::new());
        for lifted in 0..dice.weighted(&[2, 8, 6, 3])? {
            // The first piece lifted is the nearest; the others are near, give or take.
            let blur = if lifted == 0 { 8 } else { 16 };
            let distance = |&(lane, start, length): &Placed| {
                let (own, place) = LaneId::through(centre, axis_of(lane));
                let along = place.abs_diff(place.clamp(start, start + length - 1));
                8 * usize::from(along + own.number.abs_diff(lane.number))
            };
            let blurred = others(grid).map(|it| (distance(&it) + dice.below(blur), it));
            let (_, piece) = blurred.min_by_key(|it| it.0)?;
            room.extend(lift(piece, grid));
        }
        match dice.below(10) {
            _ if room.is_empty() => empty = empty.saturating_sub(2),
            0 | 1 => empty += 1 + dice.below(2),
            2 | 3 => empty = empty.saturating_sub(1 + dice.below(2)),
            4 => room.extend(self.lift_blockers(grid, dice).unwrap_or_default()),
            5 if self.blockers_on(grid) < *self.family.blockers.end() => {
                self.add_blockers(grid, dice);
            }
            _ => {}
        }
        if room.is_empty() {
            room = floor.playable.cells();
        }
        self.fill(grid, &room, empty, dice);
        Some(())
    }

    /// Puts pieces that cover some of these `cells`, while they find room and leave about so many `empty`.
    fn fill(&self, grid: &mut Grid, cells: &[Cell], empty: usize, dice: &mut Dice) {
        let mut cells = cells.to_vec();
        dice.shuffle(&mut cells);
        let mut left = grid.empty_cells();
        for cell in cells {
            let (row, place) = LaneId::through(cell, Axis::Horizontal);
            if left <= empty + 1 || grid.free_in(row) >> place & 1 == 0 {
                continue;
            }
            let mut put = |_| {
                let (axis, length) = self.forms[dice.weighted(&self.weights)?];
                let (lane, place) = LaneId::through(cell, axis);
                let start = place.checked_sub(dice.below(length.into()) as u8)?;
                let is_free = Lane::cells_of(start, length) & !grid.free_in(lane) == 0;
                let taken = (grid[lane].cells | grid.blockers_in(lane)).count_ones() as u8;
                (is_free && lane != grid.ruby && taken + length < grid.length(lane))
                    .then_some(())?;
                grid[lane] = grid[lane].with(start, length);
                Some(usize::from(length))
            };
            left -= (0..TRIES).find_map(&mut put).unwrap_or(0);
        }
    }

    fn any_cell(&self, dice: &mut Dice) -> Cell {
        let Size { width, height } = self.family.floor.size;
        Cell::new(dice.below(width.into()) as u8, dice.below(height.into()) as u8)
    }

    fn add_blockers(&self, grid: &mut Grid, dice: &mut Dice) -> Option<()> {
        (0..4 * TRIES).find_map(|_| self.block(grid, self.any_cell(dice)))
    }

    /// Puts a blocker on `cell`, with any images that a pattern gives it.
    fn block(&self, grid: &mut Grid, cell: Cell) -> Option<()> {
        let has_room = |&cell: &Cell| {
            let (lane, place) = LaneId::through(cell, axis_of(grid.ruby));
            let open = if self.rates_all { !grid.blockers_in(lane) } else { grid.free_in(lane) };
            open >> place & 1 != 0 && lane != grid.ruby
        };
        let set = self.set_of(cell).filter(|set| set.iter().all(has_room))?;
        set.iter().for_each(|&cell| grid.toggle_blocker(cell));
        Some(())
    }

    /// Lifts any blocker that is not the template's, and gives its cell with those of its images.
    fn lift_blockers(&self, grid: &mut Grid, dice: &mut Dice) -> Option<&'a [Cell]> {
        let floor = &self.family.floor;
        let added = Vec::from_iter(grid.blockers().filter(|&it| floor.buildable.contains(it)));
        let set = self.set_of(*dice.pick(&added)?)?;
        set.iter().for_each(|&cell| grid.toggle_blocker(cell));
        Some(set)
    }

    fn set_of(&self, cell: Cell) -> Option<&'a [Cell]> {
        self.family.floor.blocker_sets.iter().find(|set| set.contains(&cell)).map(|it| &it[..])
    }

    /// How many blockers `grid` has, as the recipe counts them.
    pub fn blockers_on(&self, grid: &Grid) -> usize {
        grid.blockers().count() - self.family.floor.bare.outside.len()
    }

    fn allows(&self, grid: &Grid) -> bool {
        let family = self.family;
        let is_counted = |rule: &PieceRule| {
            let is_its = |&(lane, _, length): &Placed| {
                rule.forms.iter().any(|it| (it.axis, it.cells()) == (axis_of(lane), length.into()))
            };
            rule.count == (0..=usize::MAX)
                || rule.count.contains(&others(grid).filter(is_its).count())
        };
        (family.least_empty..=self.most_empty).contains(&grid.empty_cells())
            && family.blockers.contains(&self.blockers_on(grid))
            && family.floor.rules.iter().all(is_counted)
    }

    /// The position that `grid` stands in.
    pub fn layout(&self, grid: &Grid) -> Layout {
        let (floor, mut layout) = (&self.family.floor, self.family.floor.bare.clone());
        layout.blockers.extend(grid.blockers().filter(|it| !floor.bare.blockers.contains(it)));
        let ruby = grid.ruby.cell(grid[grid.ruby].cells.trailing_zeros() as u8);
        layout.pieces.push(floor.ruby_at(ruby, grid.ruby.cell(grid.goal)));
        layout.pieces.extend(others(grid).map(|(lane, start, length)| {
            let cells = (0..length).map(|place| LaneId { number: 0, ..lane }.cell(place));
            let (shape, _) = Shape::of(cells).expect("a piece has cells");
            Form { shape, axis: axis_of(lane) }.at(lane.cell(start))
        }));
        numbered(layout)
    }
}

/// Takes a piece off `grid`, and gives the cells that it covered.
fn lift((lane, start, length): Placed, grid: &mut Grid) -> Vec<Cell> {
    grid[lane] = grid[lane].without(start, length);
    (start..start + length).map(|place| lane.cell(place)).collect()
}

fn axis_of(lane: LaneId) -> Axis {
    if lane.is_column { Axis::Vertical } else { Axis::Horizontal }
}

/// The pieces beside the ruby.
fn others(grid: &Grid) -> impl Iterator<Item = Placed> {
    let lanes = grid.lanes().filter(|&lane| lane != grid.ruby);
    lanes.flat_map(|lane| grid[lane].pieces().map(move |(start, length)| (lane, start, length)))
}
