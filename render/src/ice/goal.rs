//! Goals, as targets painted on the ice.

use crate::blocks::goal::GoalMarker;
use crate::blocks::outline::Outline;
use crate::canvas::Canvas;

use crate::figure::Figure;
use crate::theme::Theme;

/// The border keeps to the very edge of the cells, where it is not taken for part of a piece.
pub const BORDER_INSET: f32 = 0.02;

pub fn draw(canvas: &mut Canvas, theme: &Theme, marker: &GoalMarker) {
    marker.draw_skinned_or(canvas, theme, |canvas, region| {
        let (pad, ground) = (
            Outline::of(region).inset(BORDER_INSET).rounded(0.12, 0.05),
            theme.lit(marker.colour, 0.4),
        );
        canvas.fill(&pad, ground);
        for part in region.parts() {
            let scale = part.rectangle().map_or(1.0, |size| size.x.min(size.y).sqrt());
            let circle = |radius: f32| Figure::new().circle(part.anchor(), radius * scale);
            canvas.fill_between(&circle(0.3), &circle(0.22), marker.stone.colour);
            canvas.fill(&circle(0.1), marker.stone.colour);
        }
    });
}
