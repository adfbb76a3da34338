//! Crates: a lid of planks in a frame, with the locks that hold it shut. What lies under it shows
//! between the planks.

use slidegen_levels::board::Axis;

use crate::board::badges::{self, Badge};
use crate::board::scene::Scene;
use crate::board::spots;
use crate::canvas::{Canvas, State};
use crate::figure::Figure;
use crate::outline::Outline;
use crate::point::point;
use crate::region::{Region, corner};
use crate::theme::Theme;

/// The width of the frame.
const FRAME: f32 = 0.15;

pub fn draw(canvas: &mut Canvas, scene: &Scene) {
    let mut all = Vec::from_iter(scene.board.crates.iter().enumerate());
    all.sort_by_key(|(_, it)| it.cells.iter().min());
    for (index, lid) in all {
        let (subject, region) = (index.to_string(), Region::new(lid.cells.iter().copied()));
        let lock = State::counting_down("crate_lock", &subject, lid.conditions.locked_until);
        let locks = Badge::of_conditions(scene, &scene.start.crates[index].conditions, lock);
        let waits = badges::waits(scene, "crate_waits", &subject, &lid.conditions);
        canvas.within(waits, 1..=1, |canvas| {
            for part in region.parts() {
                let first = part.cells()[0];
                let holder = format!("The crate on row {}, column {}", first.y + 1, first.x + 1);
                canvas.part(|canvas| draw_lid(canvas, scene.theme, &part));
                for (badge, spot) in locks.iter().zip(spots::on(&part, Axis::Both, locks.len())) {
                    badge.draw(canvas, scene, spot, Some(&holder));
                }
            }
        });
    }
}

fn draw_lid(canvas: &mut Canvas, theme: &Theme, region: &Region) {
    let (wood, outer) = (theme.crates, Outline::of(region).inset(0.02));
    let (dark, line) = (theme.darkened(wood, 0.72), canvas.at_least(0.7, 0.025));
    canvas.fill(&outer.rounded(0.08, 0.02), theme.darkest().faded(0.3));
    // Three planks to a cell, or two where they would be too thin to see.
    let count: u8 = if canvas.pitch() < 20.0 { 2 } else { 3 };
    let height = 1.0 / f32::from(count);
    for (cell, length) in region.rows() {
        for plank in 0..count {
            let at = |x: f32, y: f32| corner(cell) + point(x, (f32::from(plank) + y) * height);
            let (low, high) = (at(0.1, 0.13), at(length - 0.1, 0.87));
            let shade = theme.shaded(wood, [0.12, 0.22, 0.17][usize::from(plank)]);
            let plank = Figure::new().panel(low, high, 0.0);
            canvas.stroke(&plank, line, dark);
            canvas.fill(&plank, shade);
        }
    }
    let inner = outer.inset(canvas.at_least(1.5, FRAME).min(0.25));
    let (edge, window) = (outer.rounded(0.08, 0.02), inner.rounded(0.02, 0.02));
    canvas.fill_between(&edge, &inner.trimmed(0.05, 0.0).rounded(0.02, 0.02), dark.faded(0.45));
    canvas.fill_between(&edge, &window, theme.shaded(wood, 0.35));
    canvas.fill_between(
        &outer.trimmed(0.0, 0.045).rounded(0.08, 0.02),
        &window,
        theme.lit(wood, 0.1),
    );
    canvas.stroke(&edge.with(&window), line, dark);
    if canvas.pitch() >= 20.0 {
        let corners = outer.inset(0.5 * FRAME + 0.01);
        let nails = corners.loops().iter().flatten();
        canvas.fill(&nails.fold(Figure::new(), |it, nail| it.circle(nail.at, 0.032)), dark);
    }
}
