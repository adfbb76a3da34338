//! Keys and their locks. A key's bow and the body of each lock that it opens have one shape and one
//! metal. Where a board has more keys than there are shapes, the others have numbers.

use slidegen_levels::board::Name;

use super::locks::draw_shackle;
use crate::board::scene::Scene;
use crate::board::spots::Spot;
use crate::canvas::{Canvas, State};
use crate::colour::Colour;
use crate::figure::Figure;
use crate::point::{Point, point};

/// The keys with these names have the first shapes and metals. Others take those that are left.
const METALS: [&str; 4] = ["gold", "silver", "bronze", "jade"];
/// The width of a key or a lock that has a cell to itself, and the pixels that any grows toward.
const WIDTH: f32 = 0.62;
const PIXELS: f32 = 8.5;

/// The state that is 1 while a piece on the board has the key with this `name`.
pub fn on_board<'a>(scene: &Scene, name: &'a Name) -> State<'a> {
    let is_there = scene.board.pieces.iter().any(|piece| piece.key.as_ref() == Some(name));
    State::counting_down("key", name, is_there.into())
}

pub fn draw_key(canvas: &mut Canvas, scene: &Scene, (centre, scale): Spot, name: &Name) {
    let (cut, size) = (Cut::of(scene, name), canvas.grown(PIXELS, scale * WIDTH));
    let at = |x: f32, y: f32| centre + point(x, y) * size;
    let (edge, bow) = (canvas.at_least(1.3, 0.11 * size), at(0.0, -0.24));
    let blade = Figure::new()
        .line([bow, at(0.0, 0.49)])
        .line([at(0.0, 0.48), at(0.22, 0.48)])
        .line([at(0.0, 0.27), at(0.18, 0.27)]);
    let (outline, width) = (cut.outline(bow, 0.31 * size), canvas.at_least(1.0, 0.14 * size));
    canvas.stroke(&blade, width + edge, cut.edge);
    canvas.stroke(&outline, edge, cut.edge);
    canvas.stroke(&blade, width, cut.metal);
    canvas.blend(&outline, (at(0.0, -0.5), cut.shine), (at(0.0, 0.0), cut.metal));
    if !cut.write_number(canvas, bow, 0.31 * size) {
        canvas.fill(&Figure::new().circle(bow - point(0.0, 0.02 * size), 0.11 * size), cut.edge);
    }
}

pub fn draw_lock(canvas: &mut Canvas, scene: &Scene, (centre, scale): Spot, name: &Name) {
    let (cut, size) = (Cut::of(scene, name), canvas.grown(PIXELS, scale * WIDTH));
    let at = |x: f32, y: f32| centre + point(x, y) * size;
    draw_shackle(canvas, scene.theme, at(0.0, -0.08), 0.82 * size);
    let body = cut.outline(at(0.0, 0.11), 0.43 * size);
    canvas.stroke(&body, canvas.at_least(1.3, 0.11 * size), cut.edge);
    canvas.blend(&body, (at(0.0, -0.3), cut.shine), (at(0.0, 0.35), cut.metal));
    if !cut.write_number(canvas, at(0.0, 0.11), 0.43 * size) {
        let slot = [at(0.0, -0.04), at(0.085, 0.31), at(-0.085, 0.31)];
        canvas.fill(&Figure::new().circle(at(0.0, 0.02), 0.115 * size), cut.edge);
        canvas.fill(&Figure::new().polygon(slot), cut.edge);
    }
}

/// How one key and its locks look.
struct Cut {
    index: usize,
    metal: Colour,
    shine: Colour,
    edge: Colour,
}

impl Cut {
    fn of(Scene { start, theme, .. }: &Scene, name: &Name) -> Self {
        let mut names = Vec::from_iter(start.pieces.iter().filter_map(|it| it.key.as_deref()));
        names.sort_unstable();
        names.dedup();
        let index = METALS.iter().position(|it| *it == &**name).unwrap_or_else(|| {
            let earlier = names.iter().filter(|&it| *it < &**name && !METALS.contains(it)).count();
            let mut spare = (0..).filter(|&it| METALS.get(it).is_none_or(|it| !names.contains(it)));
            spare.nth(earlier).expect("numbers do not run out")
        });
        let metal = theme.keys[index % theme.keys.len()];
        Self { index, metal, shine: theme.lit(metal, 0.55), edge: theme.shaded(metal, 0.9) }
    }

    /// Its shape, about as heavy as a circle of this `radius`.
    fn outline(&self, centre: Point, radius: f32) -> Figure {
        let corners: &[(f32, f32)] = match self.index {
            1 => &[(-1.2, -0.82), (1.2, -0.82), (0.0, 1.25)],
            2 => &[(0.0, -1.18), (1.18, 0.0), (0.0, 1.18), (-1.18, 0.0)],
            3 => &[(-0.86, -0.86), (0.86, -0.86), (0.86, 0.86), (-0.86, 0.86)],
            _ => return Figure::new().circle(centre, radius),
        };
        Figure::new().polygon(corners.iter().map(|&(x, y)| centre + point(x, y) * radius))
    }

    /// Writes its number within a circle, unless it has a shape of its own.
    fn write_number(&self, canvas: &mut Canvas, centre: Point, radius: f32) -> bool {
        let is_numbered = self.index >= METALS.len();
        if is_numbered {
            let height_for = |width: f32| radius * (1.6 / width).min(1.2);
            canvas.write_number(self.index + 1, centre, height_for, self.edge);
        }
        is_numbered
    }
}
