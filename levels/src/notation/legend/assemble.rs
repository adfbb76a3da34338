//! Making a board of the things in a drawing.

use std::collections::{BTreeMap, HashSet};

use super::drawing::{Drawing, Placed, Spot};
use super::floor::{Floor, Opening, touching};
use super::thing::{Class, Thing};
use super::values;
use crate::Kind;
use crate::layout::{
    Arrow, Cell, Colour, Crate, Door, Hole, Layout, MAX_PIECES, MAX_SIDE, Paint, Piece, Portal,
    Shape, Wall,
};
use crate::mechanics::PIECES;
use crate::notation::grid::drawn::usual_metric;

struct Assembly<'a> {
    layout: Layout,
    floor: &'a Floor,
    warnings: &'a mut Vec<String>,
    /// The cells of the portals that lead to each other, by what they have in common.
    pairs: BTreeMap<String, (Vec<Cell>, &'a Placed)>,
    /// The colour that each piece was drawn in, where that may only pair it with a goal.
    colours: Vec<Option<&'a str>>,
}

pub(super) fn layout(
    drawing: &Drawing,
    floor: &Floor,
    kind: Kind,
    warnings: &mut Vec<String>,
) -> Result<Layout, String> {
    let &Floor { width, height, .. } = floor;
    if width.max(height) > MAX_SIDE {
        return Err(format!("it is {width}×{height}, but a board's sides are at most {MAX_SIDE}"));
    }
    let mut layout = Layout::new(kind, width, height, usual_metric(kind));
    layout.outside = layout.cells().filter(|&it| floor.is_outside(it)).collect();
    layout.blockers.clone_from(&layout.outside);
    let (ruby, goals) = (gathered(drawing, Class::Ruby), gathered(drawing, Class::Goal));
    let mut assembly =
        Assembly { layout, floor, warnings, pairs: BTreeMap::new(), colours: Vec::new() };
    let is_other =
        |it: &&Placed| ![Class::Ruby, Class::Goal, Class::Exit].contains(&it.thing.class);
    let exits = drawing.placed.iter().filter(|it| it.thing.class == Class::Exit);
    // Goals name pieces, and so come last.
    for placed in
        ruby.iter().chain(drawing.placed.iter().filter(is_other)).chain(&goals).chain(exits)
    {
        for spots in items(placed) {
            let (x, y) = spots[0];
            let place = format!("{} in column {}, row {}", placed.title, x + 1, y + 1);
            assembly.add(placed, &spots).map_err(|cause| format!("{place}: {cause}"))?;
        }
    }
    assembly.finish(goals.iter().any(|it| it.thing.get("colour").is_some()))
}

/// The things of one `class`, with those that are alike as one. A ruby or a goal may be drawn with
/// several marks, where it lies over other things.
fn gathered(drawing: &Drawing, class: Class) -> Vec<Placed> {
    let mut all: BTreeMap<&Thing, Placed> = BTreeMap::new();
    for placed in drawing.placed.iter().filter(|it| it.thing.class == class) {
        let own = all
            .entry(&placed.thing)
            .or_insert_with(|| Placed { spots: Vec::new(), ..placed.clone() });
        own.spots.extend(&placed.spots);
    }
    all.into_values().collect()
}

/// The cells of each item that `placed` stands for.
fn items(Placed { thing, spots, is_object, .. }: &Placed) -> Vec<Vec<Spot>> {
    match thing.class {
        _ if spots.is_empty() => Vec::new(),
        Class::Ruby | Class::Opal | Class::Goal => vec![spots.clone()],
        Class::Piece | Class::Block | Class::Crate if *is_object => vec![spots.clone()],
        Class::Block | Class::Crate | Class::Door | Class::Exit => touching(spots),
        _ => spots.iter().map(|&it| vec![it]).collect(),
    }
}

/// The kinds of level that have things of this `class`.
fn kinds(class: Class) -> &'static [Kind] {
    match class {
        Class::Gate => &[Kind::Blocks],
        Class::Door | Class::Paint | Class::Crate => &[Kind::Doors],
        Class::Rough | Class::Arrow | Class::Hole | Class::Coin | Class::Portal | Class::Wall => {
            &[Kind::Ice]
        }
        Class::Ruby | Class::Goal | Class::Exit => &[Kind::Blocks, Kind::Ice],
        Class::Number => &[Kind::Tiles, Kind::Sudoku],
        _ => Kind::BOARDS,
    }
}

impl<'a> Assembly<'a> {
    fn add(&mut self, placed: &'a Placed, spots: &[Spot]) -> Result<(), String> {
        let (thing @ &Thing { class, .. }, kind) = (&placed.thing, self.layout.kind);
        if !kinds(class).contains(&kind) {
            let advice = format!(r#"for that, give kind = "{}""#, kinds(class)[0]);
            return Err(format!("{} has no {class}; {advice}", kind.a_level()));
        }
        match class {
            Class::Empty | Class::Floor | Class::Outside => return Ok(()),
            Class::Door | Class::Exit => {
                let openings = self.floor.openings(spots, thing.side())?;
                return openings.into_iter().try_for_each(|it| self.add_opening(thing, it));
            }
            _ => {}
        }
        let on_board =
            |&spot: &Spot| self.floor.cell(spot).filter(|&it| !self.floor.is_outside(it));
        let cells: Vec<Cell> = match spots.iter().map(on_board).collect() {
            Some(cells) => cells,
            None if class == Class::Blocker => return Ok(()),
            None => return Err("it lies outside the board".into()),
        };
        let (cell, layout, blank) = (cells[0], &mut self.layout, || Colour::new(""));
        let side = || thing.side().ok_or("it needs a direction, such as up or left");
        let (list, index) = match class {
            Class::Blocker => add_once(&mut layout.blockers, cell),
            Class::Gate => add_once(&mut layout.gates, cell),
            Class::Rough => add_once(&mut layout.rough, cell),
            Class::Coin => add_once(&mut layout.coins, cell),
            Class::Paint => ("paint", push(&mut layout.paint, Paint::new(cell, blank()))),
            Class::Hole => ("holes", push(&mut layout.holes, Hole::new(cell, blank()))),
            Class::Arrow => {
                ("arrows", push(&mut layout.arrows, Arrow::new(cell, side()?.direction())))
            }
            Class::Wall => ("walls", push(&mut layout.walls, Wall::new(cell, side()?))),
            Class::Crate => {
                ("crates", push(&mut layout.crates, Crate::new(cells, Default::default())))
            }
            Class::Portal if thing.get("to_x").and(thing.get("to_y")).is_some() => {
                ("portals", push(&mut layout.portals, Portal::new(cell, cell)))
            }
            Class::Portal => {
                let name = thing.get("pair").or(thing.get("colour")).unwrap_or(&placed.mark);
                self.pairs.entry(name.into()).or_insert((Vec::new(), placed)).0.push(cell);
                return Ok(());
            }
            Class::Goal => return self.add_goal(thing, cells),
            _ => return self.add_piece(placed, cells),
        };
        values::set(thing, layout, list, index, self.warnings)
    }

    fn add_piece(&mut self, placed: &'a Placed, cells: Vec<Cell>) -> Result<(), String> {
        if self.layout.pieces.len() == MAX_PIECES {
            return Err(format!("a board holds at most {MAX_PIECES} pieces"));
        }
        let (mut thing, (shape, corner)) =
            (placed.thing.clone(), Shape::of(cells).expect("it has cells"));
        if thing.get("axis") == Some("car") {
            let axis =
                shape.bar_axis().ok_or("a car must be a straight line of two or more cells")?;
            thing.set("axis", axis.name());
        }
        if self.layout.kind == Kind::Blocks {
            thing.keys.remove("colour");
        }
        let is_ruby = thing.class == Class::Ruby;
        let mark = Some(&*placed.mark)
            .filter(|it| !placed.is_object && it.chars().all(char::is_alphanumeric));
        let id = thing.get("id").or(is_ruby.then_some("R")).or(mark).unwrap_or_default();
        let index =
            push(&mut self.layout.pieces, Piece { is_ruby, ..Piece::new(id, shape, corner) });
        self.colours.push(placed.thing.get("colour"));
        values::set(&thing, &mut self.layout, PIECES, index, self.warnings)
    }

    /// The index of the piece that a `goal` is for.
    fn owner(&self, goal: &Thing) -> Result<usize, String> {
        let pieces = &self.layout.pieces;
        let is_meant = |&index: &usize| match (goal.get("piece"), goal.get("colour")) {
            (Some(id), _) => pieces[index].id == id,
            (_, Some(colour)) => self.colours[index] == Some(colour),
            _ => pieces[index].is_ruby || pieces.len() == 1,
        };
        match Vec::from_iter((0..pieces.len()).filter(is_meant))[..] {
            [only] if pieces[only].goal.is_none() => Ok(only),
            [_] => Err("its piece has another goal too".into()),
            [] if goal.get("piece").or(goal.get("colour")).is_some() => {
                Err("its piece is not there".into())
            }
            [] => {
                Err("there is no ruby for it; give it and its piece a colour, or mark a ruby"
                    .into())
            }
            _ => Err("several pieces could be meant, but a goal is for one".into()),
        }
    }

    fn add_goal(&mut self, goal: &Thing, cells: Vec<Cell>) -> Result<(), String> {
        let (index, (shape, corner)) = (self.owner(goal)?, Shape::of(cells).expect("it has cells"));
        let piece = &mut self.layout.pieces[index];
        if shape != piece.shape && shape.cells().len() > 1 {
            return Err(
                "it has not its piece's shape; mark all of it, or only its top-left corner".into(),
            );
        }
        piece.goal = Some(corner);
        Ok(())
    }

    fn add_opening(
        &mut self,
        thing: &Thing,
        Opening { cells, side }: Opening,
    ) -> Result<(), String> {
        if thing.class == Class::Door {
            let door = Door::new(Colour::new(""), cells[0], side, cells.len() as u8);
            let index = push(&mut self.layout.doors, door);
            return values::set(thing, &mut self.layout, "doors", index, self.warnings);
        }
        let index = self.owner(thing)?;
        let piece = &mut self.layout.pieces[index];
        let (width, height) = (piece.shape.width(), piece.shape.height());
        let (across, depth) =
            if side.direction().is_horizontal() { (height, width) } else { (width, height) };
        if cells.len() != usize::from(across) {
            return Err(format!("it is {} wide, but its piece {across}", cells.len()));
        }
        let (dx, dy) = side.direction().offset();
        let back = |at: u8, step: i8| at.checked_sub(if step > 0 { depth - 1 } else { 0 });
        let corner = back(cells[0].x, dx)
            .zip(back(cells[0].y, dy))
            .ok_or("its piece cannot lie against it")?;
        piece.goal = Some(Cell::new(corner.0, corner.1));
        if piece.is_ruby && self.layout.kind == Kind::Blocks {
            self.layout.exit = Some(side).filter(|&it| self.layout.exit_cells(it).is_some());
        }
        Ok(())
    }

    fn finish(mut self, pairs_by_colour: bool) -> Result<Layout, String> {
        for (cells, placed) in self.pairs.into_values() {
            let &[one, other] = &cells[..] else {
                let (title, portals) = (&placed.title, cells.len());
                return Err(format!(
                    "{title} is on {portals} of the cells, but portals come in pairs"
                ));
            };
            self.layout.portals.extend([Portal::new(one, other), Portal::new(other, one)]);
        }
        // With a colour a piece would have to fall into a hole.
        if pairs_by_colour && self.layout.kind == Kind::Ice {
            let holes =
                HashSet::<Colour>::from_iter(self.layout.holes.iter().map(|it| it.colour.clone()));
            self.layout
                .pieces
                .iter_mut()
                .for_each(|it| _ = it.colour.take_if(|it| !holes.contains(it)));
        }
        self.layout.blockers.sort_unstable();
        name_pieces(&mut self.layout.pieces);
        Ok(self.layout)
    }
}

/// Gives a free letter to each piece that has no id, or that of an earlier piece.
fn name_pieces(pieces: &mut [Piece]) {
    let mut taken = HashSet::new();
    let unnamed = Vec::from_iter(
        pieces.iter_mut().filter(|it| it.id.is_empty() || !taken.insert(it.id.clone())),
    );
    let letters = ('a'..='z').chain('A'..='Z').filter(|it| !"rR".contains(*it)).map(String::from);
    let free = letters.chain((1..).map(|it| format!("p{it}"))).filter(|it| !taken.contains(it));
    unnamed.into_iter().zip(free).for_each(|(piece, id)| piece.id = id);
}

fn push<T>(list: &mut Vec<T>, item: T) -> usize {
    list.push(item);
    list.len() - 1
}

/// A cell of such a list has no keys, so it is given as an item of no list.
fn add_once(cells: &mut Vec<Cell>, cell: Cell) -> (&'static str, usize) {
    if !cells.contains(&cell) {
        cells.push(cell);
    }
    ("cells", 0)
}
