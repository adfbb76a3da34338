//! What a template and the fixed walls put in every level.

use slidegen_levels::Kind;
use slidegen_levels::board::Metric;
use slidegen_levels::board::{Axis, Board, Cell, Colour, Hole, Layout, Piece, Shape};
use slidegen_levels::notation::grid;

use crate::blocks::shapes::{Form, PieceRule};
use crate::recipe::{RecipeError, Settings, Size, Template, require};

/// The colour with this number, in the order in which marbles and holes are given them.
pub(super) fn colour(number: usize) -> Colour {
    // Red would look like the ruby.
    const ORDER: [usize; 8] = [2, 3, 4, 5, 7, 6, 1, 0];
    Colour::new(Colour::PALETTE[ORDER[number]])
}

/// Without a `ruby`, each `*` is a hole. Where the recipe `has_marbles`, capital letters are those.
/// A drawn ruby's goal is for the draft to set.
pub(super) fn bare(
    settings: &Settings,
    template: &Template,
    ruby: Option<&Form>,
    rules: &[PieceRule],
    has_marbles: bool,
) -> Result<Layout, RecipeError> {
    require!(template.cells("-").is_empty(), "a template for ice has no gates (-)");
    let Size { width, height } = template.size();
    let mut bare = Layout::new(Kind::Ice, width, height, Metric::Slide);
    (bare.motion, bare.edge) =
        (settings.motion.unwrap_or_default(), settings.edge.unwrap_or_default());
    (bare.blockers, bare.outside) = (template.cells("#~"), template.cells("~"));
    if ruby.is_none() {
        bare.holes =
            template.cells("*").into_iter().map(|cell| Hole::new(cell, colour(0))).collect();
    }
    for (letter, shape, corner) in template.pieces() {
        let known = rules.iter().flat_map(|rule| &rule.forms).find(|it| it.shape == shape);
        let mut piece = Piece::new(&letter, shape, corner);
        piece.axis = known.map_or(Axis::Both, |form| form.axis);
        if let Some(ruby) = ruby.filter(|_| letter == "R") {
            (piece.axis, piece.goal) = (ruby.axis, Some(corner));
        } else if has_marbles && letter != letter.to_lowercase() {
            require!(
                piece.is_single(),
                "the template's {letter} is a marble, as capitals are, and must be one cell"
            );
            piece.colour = Some(colour(0));
        }
        bare.pieces.push(piece);
    }
    if let Some(ruby) = ruby {
        check_goal(
            template.cells("*"),
            bare.ruby_index().map_or(&ruby.shape, |it| &bare.pieces[it].shape),
        )?;
    }
    if let Some(text) = &settings.fixed_walls {
        bare.walls =
            grid::read_walls(text).map_err(|it| RecipeError::new(it).within("fixed_walls"))?;
        bare.walls = bare.distinct_walls();
    }
    Board::new(bare).map(Board::into_layout).map_err(|fault| RecipeError::new(fault.to_string()))
}

fn check_goal(marks: Vec<Cell>, ruby: &Shape) -> Result<(), RecipeError> {
    require!(
        Shape::of(marks).is_none_or(|(shape, _)| shape == *ruby || shape.cells().len() == 1),
        "the template's * marks do not have the ruby's shape; mark all of its goal, or only the \
         top-left corner"
    );
    Ok(())
}
