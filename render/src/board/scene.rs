//! A board as it stands, with how each of its pieces is to look.

use slidegen_levels::Kind;
use slidegen_levels::board::{
    self, Cell, Direction, Edge, Layout, Motion, Piece, PieceKind, Shape,
};

use super::mechanics::{hidden, layers};
use super::palette::{Look, Palette};
use super::{cars, helpers};
use crate::Style;
use crate::canvas::Canvas;
use crate::colour::Colour;
use crate::point::{Point, point};
use crate::region::Region;
use crate::skin::{Part, Role};
use crate::theme::Theme;

/// The rectangles that most boards are made of. Each has a colour to itself.
const COMMON_SIZES: [(u8, u8); 6] = [(1, 1), (2, 1), (1, 2), (3, 1), (1, 3), (2, 2)];

pub struct Scene<'a> {
    pub board: &'a Layout,
    /// The board as the game began. Badges keep the places that they had then.
    pub start: &'a Layout,
    pub theme: &'a Theme,
    pub palette: Palette<'a>,
    /// In reading order at the start, so that a picture does not depend on how a file lists them.
    pub pieces: Vec<StyledPiece<'a>>,
    /// Those of the board that no gliding piece has passed yet.
    pub coins: Vec<Cell>,
    /// Whether colours have their symbols. A car park of one colour has nothing to tell apart, and
    /// there a triangle would be taken for an arrow.
    pub has_symbols: bool,
    /// Whether no piece will ever move in this picture, so that what they hide can be left out.
    pub is_still: bool,
}

/// What a piece's body looks like, where a skin has nothing for it.
#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    Ruby,
    Diamond,
    Opal,
    /// A piece of a door puzzle.
    Glossy,
    /// A piece of a door puzzle whose colour is hidden.
    Frozen,
    /// A piece on ice that can roll or fall.
    Marble,
}

#[derive(Clone)]
pub struct StyledPiece<'a> {
    pub piece: &'a Piece,
    /// The same piece as the game began.
    pub at_start: &'a Piece,
    pub form: Form,
    pub colour: Colour,
    /// The hue and the symbol of its colour, if it has one.
    pub look: Option<Look>,
    /// The colours under that one, outermost first.
    pub layers: &'a [board::Colour],
    /// The way that it faces, if it is drawn as a car in a car park.
    pub heading: Option<Direction>,
    /// How many pieces of its sort come before it.
    pub rank: usize,
    /// The cells that it covers, or is nearest to as it glides.
    pub region: Region,
    /// Its offset from those cells, during a glide.
    pub shift: Point,
    /// How far it has fallen into a hole, from 0 to 1.
    pub depth: f32,
}

impl<'a> Scene<'a> {
    /// The `board` that a game has come to from its `start`. Pieces get their looks at the start,
    /// and keep them.
    pub fn new(start: &'a Layout, board: &'a Layout, style: &'a Style) -> Self {
        let (theme, palette) = (&style.theme, Palette::new(start.colours(), &style.theme));
        let ruby = start.ruby_index().map(|index| &start.pieces[index].id);
        let form_of = |piece: &Piece| match piece.kind() {
            _ if start.kind == Kind::Doors => Form::Glossy,
            _ if ruby == Some(&piece.id) => Form::Ruby,
            PieceKind::Opal => Form::Opal,
            _ => Form::Diamond,
        };
        let mut first = Vec::from_iter(start.pieces.iter().map(|it| (it, form_of(it))));
        first.sort_by_key(|(piece, _)| piece.first_cell());
        let has_cars = style.dress.skin.shows_car_parks() && cars::is_car_park(start);

        let styled = |(index, &(at_start, form)): (usize, &(&'a Piece, Form))| {
            let piece = board.pieces.iter().find(|it| it.id == at_start.id)?;
            let rank = first[..index].iter().filter(|other| other.1 == form).count();
            let look = piece.colour.as_ref().map(|colour| palette.look(colour));
            let colour = match (form, look) {
                (Form::Ruby, _) => theme.facet(0.7),
                (Form::Glossy, Some(it)) if palette.has_one_colour() => shade(theme, it.hue, rank),
                (Form::Glossy, None) => theme.neutral,
                (_, Some(look)) => look.hue,
                // Where hues have a meaning, a piece with no colour must have no hue.
                _ if !palette.is_empty() => theme.shaded(theme.neutral, 0.25),
                (Form::Opal, _) => theme.opals[rank % theme.opals.len()],
                _ => helpers::hue(start, &palette, at_start, theme)
                    .or(style.dress.colour_of(rank, theme))
                    .unwrap_or(by_shape(theme, &piece.shape)),
            };
            let can_roll = start.motion == Motion::Tilt || !palette.is_empty();
            let is_marble = form == Form::Diamond && piece.is_single() && can_roll;
            let form = if is_marble { Form::Marble } else { form };
            let (region, shift) = (Region::new(piece.cells()), point(0.0, 0.0));
            let (layers, depth) = (&piece.layers[..], 0.0);
            Some(StyledPiece {
                piece,
                at_start,
                form,
                colour,
                look,
                layers,
                heading: has_cars.then(|| cars::heading(start, at_start, rank)).flatten(),
                rank,
                region,
                shift,
                depth,
            })
        };
        let pieces = first.iter().enumerate().filter_map(styled).collect();
        let is_uniform = palette.has_one_colour() && first.iter().all(|it| it.0.colour.is_some());
        let (coins, has_symbols) = (board.coins.clone(), !(has_cars && is_uniform));
        Self { board, start, theme, palette, pieces, coins, has_symbols, is_still: false }
    }

    /// Has `draw` draw what moves with a piece and depends on its colour. It is given the piece as
    /// it looks now, or in the page as it may ever look: hidden, or with fewer layers.
    pub fn in_each_look(
        &self,
        canvas: &mut Canvas,
        stone: &StyledPiece<'a>,
        draw: impl Fn(&mut Canvas, &StyledPiece),
    ) {
        stone.carry(canvas, |canvas| {
            let count = hidden::count_of(stone.piece);
            canvas.within(count, 1..=u8::MAX, |it| draw(it, &hidden::frozen(stone, self.theme)));
            canvas.within(count, 0..=0, |canvas| layers::in_each(canvas, self, stone, &draw));
        });
    }

    pub fn is_ice(&self) -> bool {
        self.board.kind == Kind::Ice
    }

    /// The board's width and height.
    pub fn extent(&self) -> Point {
        point(self.board.width.into(), self.board.height.into())
    }

    /// The cells that are drawn as part of the board. With no frame to follow them, those outside
    /// its outline are among these, since they must show that they stop pieces.
    pub fn inside(&self) -> Region {
        let outside = Region::new(self.board.outside.clone());
        let has_frame = self.board.edge == Edge::Wall;
        Region::new(self.board.cells().filter(|&it| !has_frame || !outside.contains(it)))
    }

    /// Whether it is ice with an open edge.
    pub fn is_floe(&self) -> bool {
        self.board.edge == Edge::Open
    }
}

impl StyledPiece<'_> {
    /// Has `draw` draw something that moves with it, as if it were at rest.
    pub fn carry(&self, canvas: &mut Canvas, draw: impl FnOnce(&mut Canvas)) {
        canvas.carried_by(&self.piece.id, |canvas| canvas.shifted(self.shift, draw));
    }

    /// Shows it with its corner on a `cell`, and `shift` from there.
    pub fn place(&mut self, (cell, shift): (Cell, Point)) {
        (self.region, self.shift) = (Region::new(self.piece.shape.at(cell)), shift);
    }

    pub fn role(&self) -> Role {
        if self.form == Form::Ruby { Role::Ruby } else { Role::Piece }
    }

    /// It, for a skin to draw.
    pub fn part(&self) -> Part<'_> {
        let (role, axis) = (self.role(), self.piece.axis);
        Part { role, region: &self.region, axis, colour: self.colour, variant: self.rank }
    }

    /// Its size as it falls away, as a share of its size on the ice.
    pub fn scale(&self) -> f32 {
        1.0 - 0.75 * self.depth
    }
}

/// A colour that depends on the shape alone, and so means the same throughout a pack.
fn by_shape(theme: &Theme, shape: &Shape) -> Colour {
    let size = (shape.width(), shape.height());
    let usual = COMMON_SIZES.iter().position(|&it| it == size).filter(|_| shape.is_rectangle());
    let index = usual.unwrap_or_else(|| {
        let weights = shape.cells().iter().map(|cell| 1 + cell.x * 2 + cell.y * 3);
        // The colours of single cells and dominoes are left out: those are on nearly every board.
        3 + weights.map(usize::from).sum::<usize>() % (theme.diamonds.len() - 3)
    });
    theme.diamonds[index]
}

/// One of several shades of `hue`, so that a board of one colour is not a flat wall of it.
fn shade(theme: &Theme, hue: Colour, rank: usize) -> Colour {
    match rank % 5 {
        0 => hue,
        1 => theme.shaded(hue, 0.3),
        2 => theme.lit(hue.mix(theme.lock, 0.22), 0.08),
        3 => theme.shaded(hue, 0.15),
        _ => theme.lit(hue, 0.22),
    }
}
