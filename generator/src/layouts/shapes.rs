//! The pieces that a chapter may place.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use slidegen_levels::board::{Axis, Cell, Piece, Shape, Symmetry};

use crate::recipe::{Drawing, RecipeError, ShapeRule, Size, require};

/// The opals that `opals` deals, each in all its turns.
const OPALS: [(&str, u32); 4] = [("x.x", 4), ("x./.x", 4), ("x../..x", 1), ("x.x/.x.", 1)];

/// A shape, one way up, and the ways that it slides.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Form {
    pub shape: Shape,
    pub axis: Axis,
}

impl Form {
    pub fn is_of(&self, piece: &Piece) -> bool {
        self.axis == piece.axis && self.shape == piece.shape
    }

    pub fn cells(&self) -> usize {
        self.shape.cells().len()
    }

    /// A piece of this form that is not the ruby, and has no label yet.
    pub fn at(&self, corner: Cell) -> Piece {
        let mut piece = Piece::new("", self.shape.clone(), corner);
        piece.axis = self.axis;
        piece
    }

    pub fn seen_through(&self, symmetry: Symmetry) -> Self {
        Self { shape: symmetry.shape(&self.shape), axis: symmetry.axis(self.axis) }
    }

    /// How many columns and rows it could move on an empty board, if it fits at all.
    pub fn range_on(&self, size: Size) -> Option<(u8, u8)> {
        let (across, down) = (self.axis != Axis::Vertical, self.axis != Axis::Horizontal);
        let across = size.width.checked_sub(self.shape.width())? * u8::from(across);
        Some((across, size.height.checked_sub(self.shape.height())? * u8::from(down)))
    }

    pub fn can_move_on(&self, size: Size) -> bool {
        self.range_on(size).is_some_and(|range| range != (0, 0))
    }
}

/// One of a recipe's `shapes`, checked.
#[derive(Clone, Debug)]
pub(crate) struct PieceRule {
    /// Each way up that has room to move on the board. There is at least one.
    pub forms: Vec<Form>,
    pub weight: usize,
    /// How many pieces of these forms a level has.
    pub count: RangeInclusive<usize>,
}

impl PieceRule {
    /// The rules that bear on a board of this `size`, the largest shapes first.
    pub fn all(rules: &[ShapeRule], size: Size) -> Result<Vec<Self>, RecipeError> {
        let mut checked: Vec<Self> = Vec::new();
        for rule in rules.iter().filter(|it| size.area() >= it.min_board.unwrap_or(0).into()) {
            let drawn = Form { shape: rule.cells.0.clone(), axis: rule.axis };
            let turns = Symmetry::all().take(if rule.turn { 8 } else { 1 });
            let mut forms = Vec::from_iter(turns.map(|turn| drawn.seen_through(turn)));
            forms.sort();
            forms.dedup();
            forms.retain(|form| form.can_move_on(size));

            let (name, count) =
                (rule.cells.to_string(), rule.count.map_or(0..=usize::MAX, |it| it.counts()));
            require!(
                !forms.is_empty() || *count.start() == 0,
                "the shape {name:?} has no room to move on a {size} board"
            );
            let is_counted = |count: &RangeInclusive<usize>| *count != (0..=usize::MAX);
            let overlaps = |other: &Self| other.forms.iter().any(|form| forms.contains(form));
            require!(
                !checked
                    .iter()
                    .any(|it| overlaps(it) && (is_counted(&count) || is_counted(&it.count))),
                "the shape {name:?} is listed twice, so its count is unclear; list it once"
            );
            if !forms.is_empty() && (rule.weight > 0 || *count.start() > 0) {
                checked.push(Self { forms, weight: rule.weight.into(), count });
            }
        }
        checked.sort_by_key(|rule| std::cmp::Reverse(rule.cells()));
        Ok(checked)
    }

    /// The opals that are dealt beside `pieces`. Those that have a count there are left to it.
    pub fn opals(size: Size, pieces: &[Self]) -> Vec<Self> {
        let rule = |(cells, weight): (&str, u32)| {
            let Drawing(shape) = cells.parse().expect("a drawing");
            shape_rule(Form { shape, axis: Axis::Both }, weight, true)
        };
        let mut opals = Self::all(&OPALS.map(rule), size).expect("no opal has a count");
        let counted =
            || pieces.iter().filter(|it| *it.count.end() < usize::MAX).flat_map(|it| &it.forms);
        opals.retain(|opal| !counted().any(|form| opal.forms.contains(form)));
        opals
    }

    /// The cells of one piece.
    pub fn cells(&self) -> usize {
        self.forms[0].cells()
    }

    pub fn covers(&self, piece: &Piece) -> bool {
        !piece.is_ruby && self.forms.iter().any(|form| form.is_of(piece))
    }

    /// How many of `pieces` are of this rule.
    pub fn tally(&self, pieces: &[Piece]) -> usize {
        pieces.iter().filter(|piece| self.covers(piece)).count()
    }
}

/// How many of `pieces`, the ruby apart, have each form. With `turn`, a form stands for its turns
/// too.
pub(crate) fn form_counts<'a>(
    pieces: impl IntoIterator<Item = &'a Piece>,
    turn: bool,
) -> BTreeMap<Form, u32> {
    let mut counts = BTreeMap::new();
    for piece in pieces.into_iter().filter(|piece| !piece.is_ruby) {
        let form = Form { shape: piece.shape.clone(), axis: piece.axis };
        let turns = Symmetry::all().filter(|_| turn).map(|it| form.seen_through(it));
        *counts.entry(turns.min().unwrap_or(form)).or_default() += 1;
    }
    counts
}

pub(crate) fn shape_rule(Form { shape, axis }: Form, weight: u32, turn: bool) -> ShapeRule {
    let weight = weight.try_into().unwrap_or(u16::MAX);
    ShapeRule { cells: Drawing(shape), weight, axis, turn, count: None, min_board: None }
}

/// The `shapes` of a recipe that deals pieces like these, and about as often.
pub(crate) fn shapes_like<'a>(
    pieces: impl IntoIterator<Item = &'a Piece>,
) -> Option<Vec<ShapeRule>> {
    let forms = form_counts(pieces, true).into_iter();
    let shapes = Vec::from_iter(forms.map(|(form, count)| shape_rule(form, count, true)));
    (!shapes.is_empty()).then_some(shapes)
}
