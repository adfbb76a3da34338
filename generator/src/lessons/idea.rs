//! The things that a lesson can be about, and which of them a chapter's keys allow.

use std::fmt;

use slidegen_levels::Kind;
use slidegen_levels::board::{Axis, Edge, Motion, Shape, Symmetry};

use crate::mechanics::{self, Mechanic};
use crate::{Drawing, GoalArea, Settings, ShapeRule, Size, Span, Template};

#[derive(Clone, PartialEq)]
pub(super) enum Idea {
    /// The rule of the game, with nothing added.
    Basics,
    Tilting,
    /// An edge that does not stop a piece.
    Edge(Edge),
    CatchingGoal,
    /// A ruby of this shape.
    Ruby(Shape),
    RubyAxis,
    Counted(Counted),
    Opals,
    /// Shapes that keep to an axis.
    Axes,
    /// Pieces of this shape, in any of its turns.
    Shape(Shape),
    Outline,
    Exit,
}

/// Something of which a recipe's key says how many a level has.
#[derive(Clone, Copy)]
pub(super) struct Counted {
    /// The name of that key.
    pub name: &'static str,
    pub key: fn(&mut Settings) -> &mut Option<Span>,
    /// How many a level has without this idea.
    pub plain: u32,
    pub mechanic: Option<&'static Mechanic>,
}

impl PartialEq for Counted {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Counted {
    /// All that levels of this `kind` may have or do without.
    pub fn all(kind: Kind) -> Vec<Self> {
        let of = |key, plain, mechanic| Self { name: "", key, plain, mechanic };
        // The kinds deal these themselves, so no mechanic gives their keys.
        let others = [
            of(|it| &mut it.gates, 0, Some(&mechanics::gates::GATES)),
            of(|it| &mut it.stoppers, 0, None),
            of(|it| &mut it.goals, 1, Some(&mechanics::goals::GOALS)),
            of(|it| &mut it.marbles, 0, None),
            of(|it| &mut it.colours, 1, None),
        ];
        // Doors and holes come with the pieces that leave by them.
        let is_way_out =
            |it: &Mechanic| it.is(&mechanics::doors::DOORS) || it.is(&mechanics::holes::HOLES);
        let keyed = mechanics::of(kind).filter(|it| !is_way_out(it));
        let keyed = keyed.filter_map(|it| Some(of(it.key?, 0, Some(it))));
        let named = |counted: Self| {
            let mut alone = Settings::default();
            *(counted.key)(&mut alone) = Some(Span::only(0));
            let key = alone.given_keys().find(|key| key.kinds.contains(&kind))?;
            Some(Self { name: key.name, ..counted })
        };
        keyed.chain(others).filter_map(named).collect()
    }

    /// How many the levels of `chapter` have, counting those that it draws.
    pub fn range(&self, chapter: &Settings) -> Span {
        let usual = match (self.name, chapter.kind()) {
            ("blockers", Kind::Blocks) => Span::new(0, None),
            _ => Span::only(self.plain),
        };
        let stated = (self.key)(&mut chapter.clone()).unwrap_or(usual);
        let is_drawn = match self.name {
            "blockers" => templates(chapter).iter().any(|it| !it.cells("#").is_empty()),
            "gates" => templates(chapter).iter().any(|it| !it.cells("-").is_empty()),
            "walls" => chapter.fixed_walls.is_some(),
            _ => false,
        };
        if is_drawn { Span::new(1, None) } else { stated }
    }
}

/// An idea that a chapter's keys allow.
pub(super) struct Offer {
    pub idea: Idea,
    /// Whether every level has it.
    pub is_insisted: bool,
}

/// All that `chapter` allows, with the rules of the game before the things on the board.
pub(super) fn offers(chapter: &Settings) -> Vec<Offer> {
    let mut offers = Vec::new();
    let mut offer = |idea: Idea, is_allowed: bool, is_insisted: bool| {
        if is_allowed && offers.iter().all(|it: &Offer| it.idea != idea) {
            offers.push(Offer { idea, is_insisted });
        }
    };
    offer(Idea::Tilting, chapter.motion == Some(Motion::Tilt), true);
    let edge = chapter.edge.unwrap_or_default();
    offer(Idea::Edge(edge), edge != Edge::Wall, true);
    offer(Idea::CatchingGoal, chapter.catching_goal == Some(true), true);
    let has_axis = chapter.ruby_axis.unwrap_or_default() != Axis::Both;
    // Among cars the ruby is one more car, and no idea of its own.
    let has_only_cars = shapes(chapter).all(|rule| rule.axis != Axis::Both);
    let is_a_car = has_axis && has_only_cars;
    if let Some(ruby) = ruby(chapter).filter(|_| !is_a_car) {
        offer(Idea::Ruby(upright(&ruby)), true, true);
        offer(Idea::RubyAxis, has_axis, true);
    }
    let has_colours = chapter.kind() == Kind::Doors || allows(chapter.marbles, 1);
    for counted in Counted::all(chapter.kind()) {
        let range = counted.range(chapter);
        let is_allowed =
            allows(Some(range), counted.plain + 1) && (has_colours || counted.name != "colours");
        offer(Idea::Counted(counted), is_allowed, range.low() > counted.plain);
    }
    offer(Idea::Opals, chapter.opals > Some(0), chapter.opals == Some(100));
    let is_insisted = |rule: &ShapeRule| rule.count.is_some_and(|it| it.low() > 0);
    let on_axes = || shapes(chapter).filter(|rule| rule.axis != Axis::Both);
    offer(Idea::Axes, on_axes().next().is_some(), has_only_cars || on_axes().any(is_insisted));
    for rule in shapes(chapter) {
        offer(Idea::Shape(upright(&rule.cells.0)), true, is_insisted(rule));
    }
    let outlined = || templates(chapter).iter().map(|it| !it.cells("~").is_empty());
    let is_drawn = outlined().any(|it| it);
    let is_always = chapter.outlines == Some(100) || is_drawn && outlined().all(|it| it);
    offer(Idea::Outline, is_drawn || chapter.outlines > Some(0), is_always);
    offer(Idea::Exit, has_exit(chapter), true);
    offers
}

/// Whether a key with this `range` allows so `many` or more.
pub(super) fn allows(range: Option<Span>, many: u32) -> bool {
    range.is_some_and(|it| it.high().is_none_or(|high| high >= many))
}

/// The shape of the ruby, if the levels of `chapter` have one.
pub(super) fn ruby(chapter: &Settings) -> Option<Shape> {
    if chapter.kind() == Kind::Doors || chapter.goals.is_some_and(|it| it.high() == Some(0)) {
        return None;
    }
    let drawn = templates(chapter).iter().flat_map(Template::pieces).find(|it| it.0 == "R");
    let stated = chapter.ruby.clone().map(|it| it.0);
    Some(drawn.map(|it| it.1).or(stated).unwrap_or_else(Shape::single))
}

pub(super) fn has_exit(chapter: &Settings) -> bool {
    chapter.exit == Some(true) && chapter.goal != Some(GoalArea::Centre)
}

/// The shapes that `chapter` places.
pub(super) fn shapes(chapter: &Settings) -> impl Iterator<Item = &ShapeRule> {
    let area = largest_size(chapter).area();
    chapter.shapes.iter().flatten().filter(move |rule| {
        let count = rule.count.unwrap_or(Span::new(0, None));
        (count.low() > 0 || rule.weight > 0 && allows(Some(count), 1))
            && area >= rule.min_board.unwrap_or(0).into()
            && (chapter.edge != Some(Edge::Wrap) || rule.cells.0.cells().len() == 1)
    })
}

/// The one turn of `shape` that stands for them all.
pub(super) fn upright(shape: &Shape) -> Shape {
    Symmetry::all().map(|turn| turn.shape(shape)).min().expect("there are eight")
}

pub(super) fn templates(chapter: &Settings) -> &[Template] {
    chapter.template.as_deref().unwrap_or_default()
}

pub(super) fn largest_size(chapter: &Settings) -> Size {
    let sizes = chapter.size.as_deref().unwrap_or_default().iter().copied();
    sizes.max_by_key(|size| size.area()).unwrap_or(Size { width: 2, height: 2 })
}

impl fmt::Display for Idea {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Basics => f.write_str("the basic rule"),
            Self::Tilting => f.write_str("tilting"),
            Self::Edge(_) => f.write_str("the edge"),
            Self::CatchingGoal => f.write_str("the goal that catches"),
            Self::Ruby(_) => f.write_str("the ruby's shape"),
            Self::RubyAxis => f.write_str("the ruby's axis"),
            Self::Counted(counted) => f.write_str(&counted.name.replace('_', " ")),
            Self::Opals => f.write_str("opals"),
            Self::Axes => f.write_str("axes"),
            Self::Shape(shape) => write!(f, "the shape {:?}", Drawing(shape.clone()).to_string()),
            Self::Exit => f.write_str("the exit"),
            Self::Outline => f.write_str("the outline"),
        }
    }
}
