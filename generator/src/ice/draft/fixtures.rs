//! A draft's rocks, holes, walls and corners.

use slidegen_levels::board::{Cell, Hole, Side, Wall};

use super::{Draft, TRIES, about, straddles};
use crate::dice::Dice;
use crate::ice::template::colour;

impl Draft<'_> {
    /// The cells on which a rock or a hole may be put.
    fn building_sites(&self) -> Vec<Cell> {
        let mut free = self.uncovered(self.family.buildable);
        free.remove(
            self.layout.holes.iter().map(|hole| hole.cell).chain(self.corners.iter().copied()),
        );
        for piece in &self.layout.pieces {
            piece.goal.into_iter().for_each(|goal| free.remove(piece.shape.at(goal)));
        }
        free.cells()
    }

    pub(super) fn place_rocks(&mut self, par: u32, dice: &mut Dice) -> Option<()> {
        // Those that do not matter will go, and a short solution has use for few.
        let usual = (self.family.open.len() / 5).min(if self.family.allows_decoys {
            usize::MAX
        } else {
            2 + par as usize
        });
        (0..about(usual.min(self.most_rocks), &self.family.rocks, dice))
            .try_for_each(|_| self.add_rock(dice))
    }

    fn add_rock(&mut self, dice: &mut Dice) -> Option<()> {
        self.layout.blockers.push(*dice.pick(&self.building_sites())?);
        Some(())
    }

    pub(super) fn change_rocks(&mut self, dice: &mut Dice) -> Option<()> {
        let fixed = self.family.bare.blockers.len();
        let (takes, adds) = swap(
            self.layout.blockers.len() - fixed,
            *self.family.rocks.start(),
            self.most_rocks,
            dice,
        )?;
        if takes {
            self.layout.blockers.swap_remove(dice.between(fixed, self.layout.blockers.len() - 1));
        }
        if adds { self.add_rock(dice) } else { Some(()) }
    }

    /// Adds holes for so many `colours`, and deals those among all of them.
    pub(super) fn place_holes(&mut self, colours: usize, dice: &mut Dice) -> Option<()> {
        let (least, most) = self.family.holes.clone().into_inner();
        let count =
            if colours == 0 { 0 } else { dice.between(least.max(colours), most.min(colours + 2)) };
        for index in self.layout.holes.len()..count {
            self.layout.holes.push(Hole::new(self.hole_site(index, dice)?, colour(0)));
        }
        (0..count).for_each(|index| self.layout.holes[index].colour = colour(index % colours));
        (self.layout.holes.len() == count).then_some(())
    }

    fn hole_site(&self, index: usize, dice: &mut Dice) -> Option<Cell> {
        let mut sites = self.building_sites();
        if index == 0 && self.family.ruby.is_none() {
            sites.retain(|&cell| self.is_goal_site(cell));
        }
        dice.pick(&sites).copied()
    }

    pub(super) fn move_hole(&mut self, dice: &mut Dice) -> Option<()> {
        let index = dice.between(self.family.bare.holes.len(), self.layout.holes.len() - 1);
        self.layout.holes[index].cell = self.hole_site(index, dice)?;
        Some(())
    }

    /// As densely as on a board of Ricochet Robots, if there are corners.
    pub(super) fn place_walls(&mut self, dice: &mut Dice) -> Option<()> {
        let (family, cells) = (self.family, self.family.open.len());
        for number in 0..about(cells / 15, &family.corners, dice) {
            if self.add_corner(dice).is_none() && number < *family.corners.start() {
                return None;
            }
        }
        let usual = if self.corners.is_empty() { cells / 6 } else { cells.isqrt() / 2 };
        (0..about(usual, &family.walls, dice)).try_for_each(|_| self.add_wall(dice))
    }

    /// The number of walls that are fixed or in corners.
    fn walls_before_single_ones(&self) -> usize {
        self.family.bare.walls.len() + 2 * self.corners.len()
    }

    /// Whether a new wall would stand alone, between two cells of the board.
    fn has_room_for(&self, wall: Wall) -> bool {
        let is_floor = |cell: Cell| {
            cell.x < self.layout.width
                && cell.y < self.layout.height
                && !self.layout.outside.contains(&cell)
        };
        let crowds = |other: &Wall| match self.family.corners.end() {
            0 => *other == wall,
            _ => ends(*other).iter().any(|end| ends(wall).contains(end)),
        };
        is_floor(wall.cell)
            && wall.cell.step(wall.side.direction()).is_some_and(is_floor)
            && !self.layout.walls.iter().any(crowds)
            && !self.layout.pieces.iter().any(|piece| straddles(piece, wall))
    }

    fn add_corner(&mut self, dice: &mut Dice) -> Option<()> {
        let (width, height) = (self.layout.width, self.layout.height);
        let (cell, walls) = (0..TRIES).find_map(|tries| {
            let cell = self.any_cell(dice);
            let walls = [[Side::Top, Side::Bottom], [Side::Left, Side::Right]]
                .map(|it| Wall::new(cell, it[dice.below(2)]).normalised());
            let is_inner = (1..width - 1).contains(&cell.x) && (1..height - 1).contains(&cell.y);
            // They are spread out while that is easy.
            let apart = if tries < TRIES / 2 { 3 } else { 2 };
            let is_apart = self
                .corners
                .iter()
                .all(|it| it.x.abs_diff(cell.x).max(it.y.abs_diff(cell.y)) >= apart);
            (is_inner
                && is_apart
                && !self.layout.blockers.contains(&cell)
                && walls.iter().all(|&it| self.has_room_for(it)))
            .then_some((cell, walls))
        })?;
        let place = self.walls_before_single_ones();
        self.layout.walls.splice(place..place, walls);
        self.corners.push(cell);
        Some(())
    }

    pub(super) fn move_corner(&mut self, dice: &mut Dice) -> Option<()> {
        let index = dice.below(self.corners.len());
        let first = self.family.bare.walls.len() + 2 * index;
        self.layout.walls.drain(first..first + 2);
        let cell = self.corners.remove(index);
        self.add_corner(dice)
            .filter(|_| self.layout.pieces.iter().all(|piece| piece.goal != Some(cell)))
    }

    /// Among corners it stands out from an edge, on the one that has the fewest.
    fn add_wall(&mut self, dice: &mut Dice) -> Option<()> {
        let last = Cell::new(self.layout.width - 1, self.layout.height - 1);
        let on_edge = |Cell { x, y }, edge: usize| match edge {
            0 | 1 => Wall::new(Cell::new(x, [0, last.y][edge]), Side::Right),
            _ => Wall::new(Cell::new([0, last.x][edge - 2], y), Side::Bottom),
        };
        let count = |&edge: &usize| {
            self.layout.walls.iter().filter(|&&it| it == on_edge(it.cell, edge)).count()
        };
        let edge = (0..4).min_by_key(count).filter(|_| !self.corners.is_empty());
        let wall = (0..TRIES).find_map(|tries| {
            let wall = match (self.any_cell(dice), edge) {
                (cell, Some(edge)) if tries < TRIES / 2 => on_edge(cell, edge),
                (cell, _) => Wall::new(cell, [Side::Right, Side::Bottom][dice.below(2)]),
            };
            self.has_room_for(wall).then_some(wall)
        })?;
        self.layout.walls.push(wall);
        Some(())
    }

    pub(super) fn change_walls(&mut self, dice: &mut Dice) -> Option<()> {
        let (first, (least, most)) =
            (self.walls_before_single_ones(), self.family.walls.clone().into_inner());
        let count = self.layout.walls.len() - first;
        let (least, most) = if self.corners.is_empty() {
            (least, most.min(self.family.open.len() / 3))
        } else {
            (count, count)
        };
        let (takes, adds) = swap(count, least, most, dice)?;
        if takes {
            self.layout.walls.swap_remove(dice.between(first, first + count - 1));
        }
        if adds { self.add_wall(dice) } else { Some(()) }
    }
}

/// Whether to take away one of so many things, and whether to add one. Mostly it is both.
fn swap(count: usize, least: usize, most: usize, dice: &mut Dice) -> Option<(bool, bool)> {
    let weights = [4 * count.min(1), usize::from(count > least), usize::from(count < most)];
    dice.weighted(&weights).map(|choice| (choice != 2, choice != 1))
}

/// The two points of the grid that a normalised wall joins, each as the cell below and right of it.
fn ends(Wall { cell: Cell { x, y }, side, .. }: Wall) -> [Cell; 2] {
    [
        Cell::new(x + 1, y + 1),
        if side == Side::Right { Cell::new(x + 1, y) } else { Cell::new(x, y + 1) },
    ]
}
