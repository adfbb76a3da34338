//! Pieces. They are the stones of sliding blocks, but those that can roll or fall are marbles.

use slidegen_levels::board::{Axis, Motion, PieceKind};

use super::Scene;
use crate::blocks::outline::Outline;
use crate::blocks::{StyledPiece, axis, link};
use crate::canvas::Canvas;
use crate::doors::palette::Look;
use crate::figure::Figure;
use crate::point::point;
use crate::skin::{self, Role};
use crate::theme::Theme;

/// The radii of a marble, and of the symbol of a colour.
const MARBLE: f32 = 0.42;
const SYMBOL: f32 = 0.21;

/// What ice adds to the look of a stone.
#[derive(Clone, Copy)]
pub struct Dress {
    /// The piece's place in the board's list.
    pub index: usize,
    /// That of its colour, if it has one.
    pub look: Option<Look>,
    is_marble: bool,
    /// How far it has fallen into a hole, from 0 to 1.
    pub depth: f32,
}

impl Dress {
    /// Recolours `stone` for the scene, and gives the rest of its look.
    pub(super) fn apply(stone: &mut StyledPiece, scene: &Scene) -> Self {
        let Scene { board, theme, .. } = scene;
        let index = board.pieces.iter().position(|it| it.id == stone.piece.id);
        let index = index.expect("the stone is one of the board's pieces");
        let piece = &board.pieces[index];
        let look = piece.colour.as_ref().map(|colour| scene.palette.look(colour));
        let (has_colours, is_ruby) = (!scene.palette.is_empty(), stone.piece.is_ruby);
        stone.colour = match look {
            _ if is_ruby => stone.colour,
            Some(look) => look.hue,
            // Where hues have a meaning, a piece with no colour must have no hue.
            None if has_colours => theme.shaded(theme.neutral, 0.25),
            None => stone.colour,
        };
        let is_marble =
            piece.is_single() && !is_ruby && (has_colours || board.motion == Motion::Tilt);
        Self { index, look, is_marble, depth: 0.0 }
    }

    pub fn draw_body(self, canvas: &mut Canvas, theme: &Theme, stone: &StyledPiece) {
        canvas.shifted(stone.shift, |canvas| {
            if self.is_marble {
                // A sprite does not shrink, so a marble falls as it does with no skin.
                let place = (stone.region.bounds().0, stone.rank);
                if self.depth > 0.0
                    || !skin::draw_cell_as(canvas, theme, Role::Marble, place, stone.colour)
                {
                    self.draw_marble(canvas, theme, stone);
                }
                return;
            }
            skin::draw_or(
                canvas,
                theme,
                stone.part(stone.role(), &stone.region),
                |canvas, region| {
                    if stone.piece.kind() == PieceKind::Diamond {
                        // Its lit edge alone would be lost against the ice.
                        let border = Outline::of(region).inset(0.01).rounded(0.18, 0.04);
                        canvas.fill(&border, theme.shaded(stone.colour, 0.55));
                    }
                    stone.draw_gem(canvas, theme, region);
                },
            );
        });
    }

    /// Draws its links, arrowheads and symbol.
    pub fn draw_marks(self, canvas: &mut Canvas, theme: &Theme, stone: &StyledPiece) {
        canvas.shifted(stone.shift, |canvas| {
            if self.depth == 0.0 {
                axis::draw(canvas, theme, stone);
            }
            let Some(Look { hue, symbol }) = self.look else {
                return link::draw(canvas, theme, stone);
            };
            link::draw_lines(canvas, theme, &stone.region, hue, stone.rank);
            let room = if stone.piece.axis == Axis::Both { 1.0 } else { 0.7 };
            for part in stone.region.parts().iter().filter(|_| self.depth < 0.5) {
                symbol.draw(canvas, theme, part.anchor(), room * SYMBOL * self.scale(), hue);
            }
        });
    }

    /// Its size as it falls away, as a share of its size on the ice.
    fn scale(self) -> f32 {
        1.0 - 0.75 * self.depth
    }

    fn draw_marble(self, canvas: &mut Canvas, theme: &Theme, stone: &StyledPiece) {
        let (centre, radius) = (stone.region.anchor(), MARBLE * self.scale());
        let mut disc = |(x, y), size: f32, colour| {
            let disc = Figure::new().circle(centre + point(x, y) * radius, size * radius);
            canvas.fill(&disc, colour);
        };
        let lit = |share| theme.shaded(theme.lit(stone.colour, share), 0.85 * self.depth);
        disc((0.06, 0.14), 1.0, theme.shadow.faded(0.22));
        disc((0.0, 0.0), 1.0, theme.shaded(lit(0.0), 0.42));
        disc((-0.04, -0.07), 0.88, lit(0.0));
        disc((-0.14, -0.2), 0.62, lit(0.14));
        disc((-0.46, -0.5), 0.15, lit(0.85));
    }
}
