//! The back end that paints a display list as pixels.

use tiny_skia::{
    FilterQuality, GradientStop, IntRect, LineCap, LineJoin, LinearGradient, Paint, Pattern,
    Pixmap, Shader, SpreadMode, Stroke, Transform,
};

use super::mark::{Ink, Mark, Pen, centred_glyphs};

pub fn paint(pixmap: &mut Pixmap, mark: &Mark) {
    match mark {
        Mark::Shape { path, place, pen, ink } => {
            let paint = Paint { shader: shader(ink), ..Paint::default() };
            match *pen {
                Pen::Fill(rule) => pixmap.fill_path(path, &paint, rule, *place, None),
                Pen::Stroke(width) => {
                    let (line_cap, line_join) = (LineCap::Round, LineJoin::Round);
                    let stroke = Stroke { width, line_cap, line_join, ..Stroke::default() };
                    pixmap.stroke_path(path, &paint, &stroke, *place, None);
                }
            }
        }
        Mark::Signs { signs, line, colour } => {
            centred_glyphs(signs, *line, *colour).iter().for_each(|it| paint(pixmap, it));
        }
        Mark::Halo(..) => {}
        &Mark::Rectangle { area, colour, is_sharp } => {
            let shader = Shader::SolidColor(colour.into());
            let paint = Paint { shader, anti_alias: !is_sharp, ..Paint::default() };
            pixmap.fill_rect(area, &paint, Transform::identity(), None);
        }
        Mark::Sprite { area, sprite } => lay(pixmap, *area, &sprite.pixels(area.size(), true)),
        // Copying is much faster than drawing again.
        Mark::Repeat { area, to, .. } => {
            let width = pixmap.width() as usize;
            let [from, to] =
                [(area.x(), area.y()), *to].map(|(x, y)| y as usize * width + x as usize);
            for row in (0..area.height() as usize).map(|row| row * width) {
                let start = from + row;
                pixmap.pixels_mut().copy_within(start..start + area.width() as usize, to + row);
            }
        }
    }
}

fn shader(ink: &Ink) -> Shader<'_> {
    match ink {
        &Ink::Plain(colour) => Shader::SolidColor(colour.into()),
        &Ink::Blend([from, to]) => {
            let [start, end] = [from.0, to.0].map(|it| tiny_skia::Point::from_xy(it.x, it.y));
            let stops =
                vec![GradientStop::new(0.0, from.1.into()), GradientStop::new(1.0, to.1.into())];
            LinearGradient::new(start, end, stops, SpreadMode::Pad, Transform::identity())
                .unwrap_or(Shader::SolidColor(from.1.into()))
        }
        Ink::Photo(photo, place) => Pattern::new(
            photo.as_ref().as_ref(),
            SpreadMode::Pad,
            FilterQuality::Nearest,
            1.0,
            *place,
        ),
    }
}

/// Lays a `sprite` over an `area` of its own size. That needs none of a shader's sampling.
fn lay(pixmap: &mut Pixmap, area: IntRect, sprite: &Pixmap) {
    let Some(seen) = pixmap_area(pixmap).and_then(|whole| whole.intersect(&area)) else { return };
    let width = pixmap.width() as i32;
    for y in seen.top()..seen.bottom() {
        let from = (y - area.y()) * area.width() as i32 + seen.x() - area.x();
        let over = sprite.data().as_chunks::<4>().0[from as usize..].iter();
        let under =
            &mut pixmap.data_mut().as_chunks_mut::<4>().0[(y * width + seen.x()) as usize..];
        for (under, over) in under.iter_mut().zip(over).take(seen.width() as usize) {
            let clear = 255 - u16::from(over[3]);
            *under = std::array::from_fn(|it| {
                over[it] + ((u16::from(under[it]) * clear + 127) / 255) as u8
            });
        }
    }
}

fn pixmap_area(pixmap: &Pixmap) -> Option<IntRect> {
    IntRect::from_xywh(0, 0, pixmap.width(), pixmap.height())
}
