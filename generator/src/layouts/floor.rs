//! What every level of a family has in common: its template and its style, checked against the
//! other keys.

use slidegen_levels::Kind;
use slidegen_levels::board::{
    Axis, Board, Cell, CellSet, Colour, Edge, Hole, Layout, MAX_SIDE, Metric, Piece, Shape,
};
use slidegen_levels::notation::grid;

use super::shapes::{Form, PieceRule};
use super::{Counts, Mirror, Style};
use crate::recipe::{
    Drawing, GoalArea, OneOf, RecipeError, Settings, Size, Span, Template, require,
};

/// The most cells of a small board. A larger one needs large pieces if all are to matter.
pub(crate) const SMALL_BOARD: usize = 36;
/// The same where the ruby needs room to turn, which gives small pieces far more positions.
const SMALL_BOARD_IF_BULKY: usize = 25;

#[derive(Clone, Debug)]
pub(crate) struct Floor {
    pub size: Size,
    /// The fixed blockers, gates, doors, walls and holes. They come first in each list of a draft.
    pub bare: Layout,
    /// The pieces whose starts are fixed, under their letters.
    pub pinned: Vec<Piece>,
    /// The shapes of the other pieces.
    pub rules: Vec<PieceRule>,
    /// Whether some piece has a goal. If not, `ruby` is one cell.
    pub has_ruby: bool,
    pub ruby: Form,
    /// Where the ruby's goal may be, or without a ruby the first hole.
    pub goals: Vec<Cell>,
    /// Where the ruby starts, if that is fixed.
    pub ruby_start: Option<Cell>,
    /// The cells that are not fixed blockers.
    pub playable: CellSet,
    /// The cells that start empty.
    pub kept_empty: CellSet,
    /// The cells on which a blocker, a gate or a hole may be put.
    pub buildable: CellSet,
    /// Whether its outline was generated.
    pub has_outline: bool,
    /// The symmetry of its outline, and of the blockers and doors that are added.
    pub pattern: Mirror,
    /// That of the whole start.
    pub mirror: Mirror,
    /// Sets of cells that are all blockers or all not. Each is one cell, unless there is a pattern.
    pub blocker_sets: Vec<Vec<Cell>>,
    pub door_width: Counts,
    /// Whether walls come in pairs that form an L.
    pub has_corners: bool,
    /// Whether the goal of a piece of one cell is rough.
    pub has_catching_goal: bool,
}

impl Floor {
    pub fn new(settings: &Settings, style: Style) -> Result<Self, RecipeError> {
        let (Style { cut, pattern, mirror }, kind) = (style, settings.kind());
        let mut template = template_or_blank(settings)?;
        template.draw('~', cut.cells());
        let drawn_pieces = Vec::from_iter(template.pieces().map(|it| it.0));
        let template = with_images(template, mirror);
        let size = template.size();
        let is_none = |span: Option<Span>| span.is_some_and(|it| it.high() == Some(0));
        let has_ruby = kind == Kind::Blocks || kind == Kind::Ice && !is_none(settings.goals);
        let shape =
            settings.ruby.clone().filter(|_| has_ruby).map_or_else(Shape::single, |it| it.0);
        let [kept_empty, buildable] = [".", "?"].map(|it| CellSet::from_iter(template.cells(it)));
        let mut blocker_sets = pattern.sets(size);
        blocker_sets.retain(|set| set.iter().all(|&cell| buildable.contains(cell)));
        let mut floor = Self {
            size,
            bare: bare(settings, &template, has_ruby)?,
            pinned: Vec::new(),
            rules: PieceRule::all(settings.shapes.as_deref().unwrap_or_default(), size)?,
            has_ruby,
            ruby: Form { shape, axis: settings.ruby_axis.unwrap_or_default() },
            goals: Vec::new(),
            ruby_start: None,
            playable: template.marks().filter(|it| !"#~".contains(it.1)).map(|it| it.0).collect(),
            kept_empty,
            buildable,
            has_outline: !cut.is_empty(),
            pattern,
            mirror,
            blocker_sets,
            door_width: settings.door_width.map_or(1..=1, Span::counts),
            has_corners: settings.corners.is_some() && !is_none(settings.corners),
            has_catching_goal: settings.catching_goal == Some(true),
        };
        if floor.bare.edge == Edge::Wrap {
            // A preset's larger shapes are just left out.
            floor.rules.retain(|rule| rule.cells() == 1 || *rule.count.start() > 0);
            require!(
                floor.ruby.shape.cells().len() == 1 && floor.rules.iter().all(|it| it.cells() == 1),
                "where the `edge` wraps, every piece has one cell; change the `ruby` or the shapes"
            );
        }
        floor.pin(&template, settings.marbles.is_some() && !is_none(settings.marbles))?;
        require!(
            floor.ruby.can_move_on(size),
            "the ruby {:?} has no room to move on a {size} board; use a larger size",
            Drawing(floor.ruby.shape.clone()).to_string()
        );
        let is_dealt = |piece: &Piece| floor.rules.iter().any(|rule| rule.covers(piece));
        require!(
            floor.pinned.iter().all(|piece| drawn_pieces.contains(&piece.id) || is_dealt(piece)),
            "the image of a drawn piece is not among the shapes"
        );
        floor.keep_to_mirror()?;
        floor.goals = floor.goal_sites(&template, settings.goal.as_ref())?;
        // A board of blocks is not valid without its ruby, which may yet have no place.
        if kind != Kind::Blocks || floor.ruby_start.is_some() {
            Board::new(floor.start()).map_err(|fault| RecipeError::new(fault.to_string()))?;
        }
        Ok(floor)
    }

    /// The bare layout with the template's pieces. A drawn ruby comes first, and stands on its goal.
    pub fn start(&self) -> Layout {
        let mut layout = self.bare.clone();
        let ruby = |start| self.ruby_at(start, start);
        layout.pieces.extend(self.ruby_start.map(ruby).into_iter().chain(self.pinned.clone()));
        layout
    }

    /// Whether only some positions of a layout will do as its start.
    pub fn fixes_start(&self) -> bool {
        self.drawn_pieces() > 0 || !self.kept_empty.is_empty()
    }

    /// How many pieces the template draws, the ruby among them.
    pub fn drawn_pieces(&self) -> usize {
        self.pinned.len() + usize::from(self.ruby_start.is_some())
    }

    /// Whether `piece`, as it starts, is one of the pinned ones.
    pub fn pins(&self, piece: &Piece) -> bool {
        self.pinned.iter().any(|it| it.corner == piece.corner && it.shape == piece.shape)
    }

    /// The cells of the board, less those outside it.
    pub fn cells(&self) -> usize {
        self.bare.area() - self.bare.outside.len()
    }

    /// The cells that are not the template's blockers.
    pub fn open_cells(&self) -> usize {
        self.bare.area() - self.bare.blockers.len()
    }

    pub fn is_large(&self) -> bool {
        let is_bulky = self.ruby.axis == Axis::Both && self.ruby.cells() >= 4;
        let is_bulky = is_bulky && self.bare.kind == Kind::Blocks;
        self.cells() > if is_bulky { SMALL_BOARD_IF_BULKY } else { SMALL_BOARD }
    }

    /// The ruby, with its corner on `corner`.
    pub fn ruby_at(&self, corner: Cell, goal: Cell) -> Piece {
        let mut ruby = self.ruby.at(corner);
        (ruby.id, ruby.goal) = ("R".into(), Some(goal));
        ruby.is_ruby = self.bare.kind == Kind::Blocks;
        ruby
    }

    /// Drops the forms whose images the recipe does not allow, and checks that the template leaves
    /// a symmetric start possible.
    fn keep_to_mirror(&mut self) -> Result<(), RecipeError> {
        let mirror = self.mirror;
        if mirror.is_none() {
            return Ok(());
        }
        let all = Vec::from_iter(self.rules.iter().flat_map(|rule| rule.forms.clone()));
        let is_allowed =
            |form: &Form| mirror.turns().all(|it| all.contains(&form.seen_through(it)));
        self.rules.iter_mut().for_each(|rule| rule.forms.retain(is_allowed));
        let has_counted =
            self.rules.iter().all(|it| !it.forms.is_empty() || *it.count.start() == 0);
        self.rules.retain(|rule| !rule.forms.is_empty());
        require!(
            has_counted && mirror.holds(&self.start()) && mirror.keeps(self.kept_empty.cells()),
            "no start can have this symmetry"
        );
        Ok(())
    }

    /// Reads the template's pieces. Each takes its axis from the rule that has its shape. Where the
    /// recipe `has_marbles`, capital letters are those.
    fn pin(&mut self, template: &Template, has_marbles: bool) -> Result<(), RecipeError> {
        for (letter, shape, corner) in template.pieces() {
            if letter == "R" && self.has_ruby {
                (self.ruby.shape, self.ruby_start) = (shape, Some(corner));
                continue;
            }
            let known = self.rules.iter().flat_map(|it| &it.forms).find(|it| it.shape == shape);
            let mut piece = Piece::new(&letter, shape, corner);
            piece.axis = known.map_or(Axis::Both, |form| form.axis);
            if has_marbles && letter != letter.to_lowercase() {
                require!(
                    piece.is_single(),
                    "the template's {letter} is a marble, as capitals are, and must be one cell"
                );
                piece.colour = Some(hole_colour(0));
            }
            self.pinned.push(piece);
        }
        Ok(())
    }

    /// Where the template, or else `area`, lets the corner of the ruby's goal be.
    fn goal_sites(
        &self,
        template: &Template,
        area: Option<&GoalArea>,
    ) -> Result<Vec<Cell>, RecipeError> {
        let (size, ruby) = (self.size, &self.ruby.shape);
        let last = Cell::new(size.width - ruby.width(), size.height - ruby.height());
        let area = match Shape::of(template.cells("*")) {
            Some(_) if !self.has_ruby => GoalArea::Anywhere,
            Some((shape, corner)) => {
                require!(
                    shape.cells().len() == 1 || shape == *ruby,
                    "the template's * cells are not of the ruby's shape; mark all the cells of its \
                     goal, or only the top-left one"
                );
                GoalArea::Cells(vec![corner])
            }
            None => area.cloned().unwrap_or(GoalArea::Anywhere),
        };
        if let GoalArea::Cells(cells) = &area
            && let Some(cell) = cells.iter().find(|cell| cell.x > last.x || cell.y > last.y)
        {
            return Err(RecipeError::new(format!(
                "a goal at {cell} cannot hold the ruby on a {size} board; its top-left corner can \
                 go no farther than {last}"
            )));
        }
        let corners_off = |cells: &[Cell]| {
            CellSet::from_iter(self.bare.cells().filter(|it| !cells.contains(it))).corners_for(ruby)
        };
        // An outline has edges and corners of its own.
        let inside = corners_off(&self.bare.outside);
        let mut sites = corners_off(&self.bare.blockers).cells();
        sites.retain(|&site| area.holds(site, last, |it| inside.contains(it)));
        Ok(sites)
    }
}

/// `template` with the images of what it draws, wherever those fall on cells that it leaves open.
fn with_images(mut template: Template, mirror: Mirror) -> Template {
    let pieces =
        template.pieces().map(|(_, shape, corner)| (None, Vec::from_iter(shape.at(corner))));
    let marks = template.marks().filter(|it| "#.".contains(it.1));
    let things = Vec::from_iter(pieces.chain(marks.map(|(cell, mark)| (Some(mark), vec![cell]))));
    for turn in mirror.turns() {
        for (mark, cells) in &things {
            let image = Vec::from_iter(cells.iter().map(|&cell| mirror.cell(turn, cell)));
            let mark = mark.or_else(|| ('a'..='z').find(|&it| !template.has(it)));
            if let Some(mark) = mark.filter(|_| image.iter().all(|&it| template.mark(it) == '?')) {
                template.draw(mark, image);
            }
        }
    }
    template
}

/// All but the pieces that `template` and `settings` fix. Without a ruby, each `*` is a hole.
fn bare(settings: &Settings, template: &Template, has_ruby: bool) -> Result<Layout, RecipeError> {
    let (Size { width, height }, kind) = (template.size(), settings.kind());
    require!(
        kind != Kind::Doors || template.cells("*-").is_empty(),
        "a template for doors has no goal (*) and no gates (-); place its doors with `fixed_doors`"
    );
    require!(
        kind != Kind::Ice || template.cells("-").is_empty(),
        "a template for ice has no gates (-)"
    );
    let (drawn, allowed) = (template.cells("#").len(), settings.blockers);
    if let Some(span) = allowed.filter(|span| drawn > *span.counts().end()) {
        return Err(RecipeError::new(format!(
            "the template has {drawn} blockers, but `blockers` is {span}; widen that range"
        )));
    }
    let mut bare = Layout::new(kind, width, height, settings.metric.unwrap_or(Metric::Slide));
    (bare.motion, bare.edge) =
        (settings.motion.unwrap_or_default(), settings.edge.unwrap_or_default());
    [bare.blockers, bare.outside, bare.gates] = ["#~", "~", "-"].map(|it| template.cells(it));
    let holes = template.cells("*").into_iter().filter(|_| !has_ruby);
    bare.holes.extend(holes.map(|cell| Hole::new(cell, hole_colour(0))));
    if let Some(text) = &settings.fixed_doors {
        bare.doors =
            grid::read_doors(text).map_err(|it| RecipeError::new(it).within("fixed_doors"))?;
    }
    if let Some(text) = &settings.fixed_walls {
        bare.walls =
            grid::read_walls(text).map_err(|it| RecipeError::new(it).within("fixed_walls"))?;
        bare.walls = bare.distinct_walls();
    }
    Ok(bare)
}

/// The colour with this number, in the order in which marbles and holes are given them.
pub(crate) fn hole_colour(number: usize) -> Colour {
    // Red would look like the ruby.
    const ORDER: [usize; Colour::PALETTE.len()] = [2, 3, 4, 5, 7, 6, 1, 9, 8, 0];
    Colour::new(Colour::PALETTE[ORDER[number]])
}

/// The outline of `board`, and its blockers and gates if it `keeps_floor`, unless that leaves
/// nothing to draw.
pub(crate) fn template_of(
    board: &Layout,
    keeps_floor: bool,
) -> Result<Option<OneOf<Template>>, RecipeError> {
    require!(
        board.width.min(board.height) > 1,
        "no level can be made on a board that is only one cell across"
    );
    let marked = [(&board.outside, '~'), (&board.blockers, '#'), (&board.gates, '-')];
    let marked = &marked[..if keeps_floor { 3 } else { 1 }];
    let mark = |cell| marked.iter().find(|it| it.0.contains(&cell)).map_or('?', |it| it.1);
    let row = |y| String::from_iter((0..board.width).map(|x| mark(Cell::new(x, y))));
    let rows = Vec::from_iter((0..board.height).map(row));
    marked.iter().any(|it| !it.0.is_empty()).then(|| rows.join("/").parse()).transpose()
}

/// The template of `settings`, or else one that leaves all to the generator.
fn template_or_blank(settings: &Settings) -> Result<Template, RecipeError> {
    let size = settings.one_size()?;
    require!(
        size.width.max(size.height) <= MAX_SIDE,
        "the size is {size}, but the sides of a board of {} are from 2 to {MAX_SIDE}",
        settings.kind()
    );
    Ok(settings.template.as_ref().map_or_else(|| Template::blank(size), |it| it.first().clone()))
}
