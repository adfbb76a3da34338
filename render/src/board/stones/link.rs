//! The links that join the parts of an opal, or of any piece that is not connected.
//!
//! Links run above the pieces. They bow to one side, which keeps them clear of marks in the middle
//! of the cells that they cross, and of another opal's link in the same row.

use slidegen_levels::board::Cell;

use crate::board::scene::Scene;
use crate::canvas::Canvas;
use crate::colour::Colour;
use crate::figure::Figure;
use crate::point::{Point, point};
use crate::region::{Region, centre};
use crate::theme::Theme;

pub fn draw(canvas: &mut Canvas, scene: &Scene) {
    let theme = scene.theme;
    for stone in scene.pieces.iter().filter(|stone| !stone.piece.shape.is_connected()) {
        scene.in_each_look(canvas, stone, |canvas, stone| {
            let ends = draw_lines(canvas, theme, &stone.region, stone.colour, stone.rank);
            // The symbols of a coloured piece tell it from others, and take the place of studs.
            if stone.look.is_none() {
                let studs =
                    ends.into_iter().fold(Figure::new(), |it, end| stud(it, end, stone.rank));
                canvas.fill(&studs, theme.shaded(stone.colour, 0.3));
                canvas.stroke(&studs, 0.035, theme.lit(stone.colour, 0.9));
            }
        });
    }
}

/// Joins the parts of `region`, and gives the ends of the links. `rank` decides which way they bow.
fn draw_lines(
    canvas: &mut Canvas,
    theme: &Theme,
    region: &Region,
    colour: Colour,
    rank: usize,
) -> Vec<Point> {
    let side = if rank.is_multiple_of(2) { -1.0 } else { 1.0 };
    let (mut links, mut ends) = (Figure::new(), Vec::new());
    for (from, to) in shortest_links(region.parts()) {
        let (from, to) = (centre(from.min(to)), centre(from.max(to)));
        let bow = if (to - from).length() < 2.0 { 0.0 } else { 0.8 * side };
        let bend = from.toward(to, 0.5) + (to - from).unit().right() * bow;
        links = links.line([from]).round(bend, to);
        ends.extend([from, to]);
    }
    let (bright, dark) = (theme.lit(colour, 0.55), theme.shaded(colour, 0.75));
    canvas.stroke_cased(&links, canvas.at_least(1.1, 0.06), bright, dark);
    ends
}

/// The pairs of cells that join all of `parts` by the least length, found by Prim's algorithm.
fn shortest_links(parts: Vec<Region>) -> Vec<(Cell, Cell)> {
    let distance = |a: Cell, b: Cell| (centre(a) - centre(b)).length();
    let mut newest = 0;
    // Each cell that is not yet joined, its part, and the nearest cell that is.
    let mut waiting: Vec<(Cell, usize, Cell)> = (1..parts.len())
        .flat_map(|part| parts[part].cells().iter().map(move |&cell| (cell, part)))
        .map(|(cell, part)| (cell, part, parts[0].cells()[0]))
        .collect();
    let mut links = Vec::new();
    loop {
        for (cell, _, nearest) in &mut waiting {
            for &joined in parts[newest].cells() {
                if distance(*cell, joined) < distance(*cell, *nearest) {
                    *nearest = joined;
                }
            }
        }
        let next = waiting.iter().min_by(|a, b| distance(a.0, a.2).total_cmp(&distance(b.0, b.2)));
        let Some(&(cell, part, nearest)) = next else { return links };
        links.push((nearest, cell));
        waiting.retain(|it| it.1 != part);
        newest = part;
    }
}

/// Adds the end of a link. Its form tells opals apart where their colours do not.
fn stud(figure: Figure, centre: Point, rank: usize) -> Figure {
    let corners: &[(f32, f32)] = match rank % 5 {
        0 => &[(0.0, -0.19), (0.19, 0.0), (0.0, 0.19), (-0.19, 0.0)],
        1 => &[(0.0, -0.21), (0.19, 0.13), (-0.19, 0.13)],
        2 => &[(-0.13, -0.13), (0.13, -0.13), (0.13, 0.13), (-0.13, 0.13)],
        3 => return figure.circle(centre, 0.15),
        _ => &[(-0.19, -0.13), (0.19, -0.13), (0.0, 0.21)],
    };
    figure.polygon(corners.iter().map(|&(x, y)| centre + point(x, y)))
}

#[cfg(test)]
mod tests {
    use slidegen_levels::board::{Metric, sketch};

    use super::*;

    #[test]
    fn each_part_is_linked_at_its_nearest_cell() {
        let board = sketch("RR..R/...../....R", (0, 0), Metric::Step);
        let links = shortest_links(Region::new(board.ruby().cells()).parts());
        let cell = Cell::new;
        assert_eq!(links, [(cell(1, 0), cell(4, 0)), (cell(4, 0), cell(4, 2))]);
    }
}
