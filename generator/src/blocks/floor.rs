//! What every level of a chapter has in common: its template, checked against the other keys.

use slidegen_levels::Kind;
use slidegen_levels::board::{Axis, Board, Cell, CellSet, Layout, Metric, Piece, Shape};

use super::shapes::{Form, PieceRule};
use crate::recipe::{Drawing, GoalArea, RecipeError, Size, Template, require};

#[derive(Clone, Debug)]
pub(super) struct Floor {
    /// The fixed blockers, among them the cells outside the board, and the fixed gates.
    pub bare: Layout,
    pub outside: Vec<Cell>,
    pub ruby: Form,
    /// Where the ruby's goal may be.
    pub goals: Vec<Cell>,
    /// Where the ruby starts, if that is fixed.
    pub ruby_start: Option<Cell>,
    /// The other pieces whose starts are fixed, under their letters.
    pub pinned: Vec<Piece>,
    /// The cells that start empty.
    pub kept_empty: CellSet,
    /// The cells on which a blocker or a gate may be put.
    pub buildable: CellSet,
}

impl Floor {
    /// A pinned piece takes its axis from the one of `rules` that has its shape.
    pub fn new(
        template: &Template,
        metric: Metric,
        mut ruby: Form,
        area: &GoalArea,
        rules: &[PieceRule],
    ) -> Result<Self, RecipeError> {
        let size @ Size { width, height } = template.size();
        let mut bare = Layout::new(Kind::Blocks, width, height, metric);
        (bare.blockers, bare.gates) = (template.cells("#~"), template.cells("-"));

        let (mut pinned, mut ruby_start) = (Vec::new(), None);
        for letter in ('a'..='z').chain('A'..='Z').map(String::from) {
            let Some((shape, corner)) = Shape::of(template.cells(&letter)) else { continue };
            if letter == "R" {
                (ruby.shape, ruby_start) = (shape, Some(corner));
                continue;
            }
            let known = rules.iter().flat_map(|rule| &rule.forms).find(|it| it.shape == shape);
            let form = Form { axis: known.map_or(Axis::Both, |form| form.axis), shape };
            let mut piece = form.at(corner);
            piece.id = letter;
            pinned.push(piece);
        }
        require!(
            ruby.can_move_on(size),
            "the ruby {:?} has no room to move on a {size} board; use a larger size",
            Drawing(ruby.shape.clone()).to_string()
        );

        let goals = goals(template, &ruby, area)?;
        let (kept_empty, buildable) =
            [".", "?"].map(|it| CellSet::from_iter(template.cells(it))).into();
        let outside = template.cells("~");
        let mut floor =
            Self { bare, outside, ruby, goals, ruby_start, pinned, kept_empty, buildable };
        floor.keep_reachable_goals()?;
        Ok(floor)
    }

    /// Whether only some positions of a layout will do as its start.
    pub fn fixes_start(&self) -> bool {
        self.ruby_start.is_some() || !self.pinned.is_empty() || self.kept_empty.len() > 0
    }

    /// Whether `piece`, as it starts, is one of the template's.
    pub fn pins(&self, piece: &Piece) -> bool {
        self.pinned.iter().any(|it| it.corner == piece.corner && it.shape == piece.shape)
    }

    /// The cells of the board, less those outside it.
    pub fn cells(&self) -> usize {
        self.bare.area() - self.outside.len()
    }

    /// The ruby, with its corner on `corner`.
    pub fn ruby_at(&self, corner: Cell, goal: Cell) -> Piece {
        let mut ruby = self.ruby.at(corner);
        (ruby.id, ruby.is_ruby, ruby.goal) = ("R".into(), true, Some(goal));
        ruby
    }

    /// The corners from which the ruby could get to `goal` if there were no other piece.
    pub fn ruby_range(&self, blockers: &[Cell], goal: Cell) -> Vec<Cell> {
        let mut open = CellSet::from_iter(self.bare.cells());
        open.remove(blockers.iter().copied());
        let mut corners = open.corners_for(&self.ruby.shape);
        let is_off_axis = |corner: &Cell| match self.ruby.axis {
            Axis::Both => false,
            Axis::Horizontal => corner.y != goal.y,
            Axis::Vertical => corner.x != goal.x,
        };
        corners.remove(corners.cells().into_iter().filter(is_off_axis));
        corners.groups().into_iter().find(|group| group.contains(&goal)).unwrap_or_default()
    }

    /// Whether the pinned `piece` and the ruby keep to one lane, where they can never pass each
    /// other, and every goal is on its far side.
    pub fn is_barred_by(&self, piece: &Piece) -> bool {
        let Some(start) = self.ruby_start else { return false };
        let along = |cell: Cell| if piece.axis == Axis::Vertical { cell.y } else { cell.x };
        let across = |cell: Cell| if piece.axis == Axis::Vertical { cell.x } else { cell.y };
        let in_lane = |cell: Cell| self.ruby.shape.at(start).any(|it| across(it) == across(cell));
        if piece.axis == Axis::Both || piece.axis != self.ruby.axis || !piece.cells().any(in_lane) {
            return false;
        }
        let corners = CellSet::from_iter(self.bare.cells()).corners_for(&piece.shape).cells();
        let corners = corners.into_iter().filter(|&it| across(it) == across(piece.corner));
        let side = along(piece.corner).cmp(&along(start));
        let mut ends =
            corners.flat_map(|corner| self.goals.iter().map(move |&goal| (corner, goal)));
        !ends.any(|(corner, goal)| {
            let is_apart =
                piece.shape.at(corner).all(|it| self.ruby.shape.at(goal).all(|ruby| ruby != it));
            is_apart && along(corner).cmp(&along(goal)) == side
        })
    }

    fn keep_reachable_goals(&mut self) -> Result<(), RecipeError> {
        let mut free = CellSet::from_iter(self.bare.cells());
        free.remove(self.pinned.iter().flat_map(Piece::cells).chain(self.kept_empty.cells()));
        free.remove(self.bare.gates.iter().copied());
        let starts = self
            .ruby_start
            .map_or(free.corners_for(&self.ruby.shape), |it| [it].into_iter().collect());
        require!(
            starts.cells().iter().any(|start| self.goals != [*start]) || self.ruby_start.is_some(),
            "the template has no room for the ruby to start in; draw an R, or more ? cells"
        );
        require!(
            self.goals.iter().any(|&it| Some(it) != self.ruby_start) || self.goals.is_empty(),
            "the template's ruby starts on its goal"
        );
        let mut goals = std::mem::take(&mut self.goals);
        goals.retain(|&goal| {
            let range = self.ruby_range(&self.bare.blockers, goal);
            range.iter().any(|&start| start != goal && starts.contains(start))
        });
        require!(
            !goals.is_empty(),
            "the template leaves the ruby no way from a start to its goal, even with no other \
             piece on the board; open one, or move the goal"
        );
        self.goals = goals;

        let mut alone = self.bare.clone();
        alone.pieces = self.pinned.clone();
        let ruby = self.ruby_start.map(|start| self.ruby_at(start, self.goals[0]));
        alone.pieces.extend(ruby.clone());
        if let (Some(_), Err(fault)) = (ruby, Board::new(alone)) {
            return Err(RecipeError::new(format!("the template is no board: {fault}")));
        }
        Ok(())
    }
}

/// Where the template, or else `area`, lets the corner of the ruby's goal be.
fn goals(template: &Template, ruby: &Form, area: &GoalArea) -> Result<Vec<Cell>, RecipeError> {
    let size = template.size();
    let last = Cell::new(size.width - ruby.shape.width(), size.height - ruby.shape.height());
    let marked = Shape::of(template.cells("*"));
    if let Some((shape, _)) = &marked {
        require!(
            shape.cells().len() == 1 || *shape == ruby.shape,
            "the template's * cells are not of the ruby's shape; mark all the cells of its goal, or \
             only the top-left one"
        );
    }
    let area = marked.map_or(area.clone(), |(_, corner)| GoalArea::Cells(vec![corner]));
    let fits = |cell: &Cell| cell.x <= last.x && cell.y <= last.y;
    if let GoalArea::Cells(cells) = &area
        && let Some(cell) = cells.iter().find(|cell| !fits(cell))
    {
        return Err(RecipeError::new(format!(
            "a goal at {cell} cannot hold the ruby on a {size} board; its top-left corner can go \
             no farther than {last}"
        )));
    }
    // An outline has edges and corners of its own.
    let open = CellSet::from_iter(template.marks().filter(|it| it.1 != '~').map(|it| it.0));
    let corners = open.corners_for(&ruby.shape);
    Ok(corners
        .cells()
        .into_iter()
        .filter(|&it| area.holds(it, last, |it| corners.contains(it)))
        .collect())
}
