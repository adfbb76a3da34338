//! The back end that writes a display list as SVG. In a file, text is outlines, so that no font is
//! needed.

use std::borrow::Cow;
use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;

use base64::Engine;
use tiny_skia::{FillRule, IntSize, Path, PathSegment, Pixmap, Transform};

use super::mark::{Ink, Mark, Pen, centred_glyphs};
use super::{Canvas, PAGE_PITCH, Tag};
use crate::colour::Colour;
use crate::{Picture, signature};

/// Sprites have so many times the pixels that they cover, so that they bear enlarging.
const SPRITE_DETAIL: u32 = 2;

/// The height of a digit, as a share of the size of its font.
const DIGIT_HEIGHT: f32 = 0.729;

/// What the drawings of one document share.
#[derive(Default)]
pub struct Svg {
    /// Whether it is part of a page, and not a file of its own.
    is_in_page: bool,
    /// The pixel that the part being written is measured from.
    origin: (f32, f32),
    /// The id and the element of each.
    definitions: Vec<(String, String)>,
    /// The id of each definition, by its markup.
    ids: HashMap<String, String>,
    /// The id of each picture, by its address. It is held, so that no other gets that.
    pictures: HashMap<*const Pixmap, (Arc<Pixmap>, String)>,
}

impl Svg {
    pub fn in_page() -> Self {
        Self { is_in_page: true, ..Self::default() }
    }

    /// A whole file of these `pixels`, which is shown at that size or else at a `printed` one.
    pub fn file(
        self,
        (width, height): (u32, u32),
        printed: Option<[String; 2]>,
        body: &str,
    ) -> String {
        let [shown_width, shown_height] =
            printed.unwrap_or([width, height].map(|it| it.to_string()));
        signature::signed_svg(&format!(
            r#" xmlns:xlink="http://www.w3.org/1999/xlink" width="{shown_width}" height="{shown_height}" viewBox="0 0 {width} {height}" stroke-linecap="round" stroke-linejoin="round">
<defs>{}</defs>
{body}</svg>
"#,
            String::from_iter(self.into_definitions().map(|it| it.1))
        ))
    }

    pub fn into_definitions(self) -> impl Iterator<Item = (String, String)> {
        self.definitions.into_iter()
    }

    /// The id of a definition, whose `markup` is all that follows its `tag` and its id. Equal ones
    /// are written once.
    pub fn define(&mut self, tag: &str, markup: String) -> String {
        let id = self.ids.entry(markup).or_insert_with_key(|markup| {
            // A page gathers the definitions of many answers, so there an id follows the content.
            let id = if self.is_in_page {
                let mut hasher = DefaultHasher::new();
                markup.hash(&mut hasher);
                format!("d{:x}", hasher.finish() >> 16)
            } else {
                format!("d{}", self.definitions.len())
            };
            self.definitions.push((id.clone(), format!("<{tag} id=\"{id}\"{markup}\n")));
            id
        });
        id.clone()
    }

    /// Each part of a page's `canvas`: its tag, the cell that it is measured from, and its elements.
    pub fn parts(&mut self, canvas: &Canvas) -> Vec<(Tag, (i32, i32), String)> {
        let part = |(tag, marks): (&Tag, &[Mark])| {
            let [x, y] =
                <[f32; 2]>::from(marks[0].corner()).map(|it| (it / PAGE_PITCH + 0.01).floor());
            self.origin = (x * PAGE_PITCH, y * PAGE_PITCH);
            // As one path, rectangles have no hairlines between them and cost the browser less.
            let runs = marks.chunk_by(|one, next| match (one, next) {
                (Mark::Rectangle { colour, .. }, Mark::Rectangle { colour: next, .. }) => {
                    colour == next
                }
                _ => false,
            });
            let elements = runs.map(|run| match run[0] {
                Mark::Rectangle { colour, .. } => self.rectangles(run, colour),
                _ => self.element(&run[0]),
            });
            (tag.clone(), (x as i32, y as i32), elements.collect())
        };
        canvas.parts().map(part).collect()
    }

    /// The elements of `canvas`, with its backdrop.
    pub fn elements(&mut self, canvas: &Canvas) -> String {
        let (width, height) = canvas.size;
        let backdrop = canvas.backdrop.map(|it| {
            format!("<rect width=\"{width}\" height=\"{height}\"{}/>\n", paint("fill", it))
        });
        let mut text = backdrop.unwrap_or_default();
        text.extend(canvas.marks.iter().map(|mark| self.file_element(mark, &canvas.marks)));
        text
    }

    /// As [`Self::element`], with what only a file has.
    fn file_element(&mut self, mark: &Mark, all: &[Mark]) -> String {
        match mark {
            Mark::Signs { signs, line, colour } => {
                centred_glyphs(signs, *line, *colour).iter().map(|it| self.element(it)).collect()
            }
            Mark::Repeat { marks, area, to } => {
                let within = String::from_iter(
                    all[marks.clone()].iter().map(|it| self.file_element(it, all)),
                );
                let (id, x, y) =
                    (self.define("g", format!(">{within}</g>")), to.0 - area.x(), to.1 - area.y());
                format!("<use xlink:href=\"#{id}\" x=\"{x}\" y=\"{y}\"/>\n")
            }
            _ => self.element(mark),
        }
    }

    /// `place`, measured from the origin.
    fn moved(&self, place: Transform) -> Transform {
        place.post_translate(-self.origin.0, -self.origin.1)
    }

    /// The rectangles among `marks`, as one path.
    fn rectangles(&self, marks: &[Mark], colour: Colour) -> String {
        let data = String::from_iter(marks.iter().filter_map(|mark| {
            let Mark::Rectangle { area, .. } = mark else { return None };
            let (x, y) = (area.x() - self.origin.0, area.y() - self.origin.1);
            let [x, y, width, height] = [x, y, area.width(), area.height()].map(short);
            Some(format!("M{x} {y}h{width}v{height}h-{width}z"))
        }));
        format!("<path d=\"{data}\"{}/>\n", paint("fill", colour))
    }

    fn element(&mut self, mark: &Mark) -> String {
        match mark {
            Mark::Shape { path, place, pen, ink } => {
                self.shape(path, self.moved(*place), *pen, ink)
            }
            Mark::Rectangle { colour, .. } => self.rectangles(std::slice::from_ref(mark), *colour),
            Mark::Halo(path, place) => {
                format!(r#"<path class="halo" d="{}"/>"#, data(path, self.moved(*place)))
            }
            Mark::Signs { signs, line, colour } => {
                let Transform { sy: height, tx, ty, .. } = self.moved(*line);
                let ([x, y, size], fill) =
                    ([tx, ty, height / DIGIT_HEIGHT].map(short), paint("fill", *colour));
                format!(r#"<text x="{x}" y="{y}" font-size="{size}"{fill}>{signs}</text>"#)
            }
            Mark::Sprite { area, sprite } => {
                let size =
                    IntSize::from_wh(SPRITE_DETAIL * area.width(), SPRITE_DETAIL * area.height());
                let size =
                    size.filter(|it| it.width().max(it.height()) <= 2048).unwrap_or(area.size());
                // In the page one picture serves for every tint, in both themes.
                let later_tint = sprite.tint.filter(|_| self.is_in_page);
                let picture = self.picture(&sprite.pixels(size, later_tint.is_none()));
                let (scale, (x, y)) = (area.width() as f32 / size.width() as f32, mark.corner());
                let place = matrix(self.moved(Transform::from_row(scale, 0.0, 0.0, scale, x, y)));
                let Some(tint) = later_tint else {
                    return format!("<use xlink:href=\"#{picture}\"{place}/>\n");
                };
                // A served page may have no inline style, so this takes classes from its sheets.
                let mask = self.define(
                    "mask",
                    format!(r##" class="by-alpha"><use xlink:href="#{picture}"/></mask>"##),
                );
                let (width, height, fill) = (size.width(), size.height(), paint("fill", tint));
                format!(
                    r##"<g class="isolated"{place}><rect width="{width}" height="{height}" mask="url(#{mask})"{fill}/><use xlink:href="#{picture}" class="multiplied"/></g>"##
                )
            }
            Mark::Repeat { .. } => unreachable!("only a file repeats marks"),
        }
    }

    #[expect(clippy::ptr_arg, reason = "whether it is borrowed tells a glyph")]
    fn shape(&mut self, path: &Cow<Path>, place: Transform, pen: Pen, ink: &Ink) -> String {
        let key = if matches!(pen, Pen::Fill(_)) { "fill" } else { "stroke" };
        let paint = match ink {
            &Ink::Plain(colour) => paint(key, colour),
            Ink::Blend(stops) => {
                let [from, to] =
                    stops.map(|(at, _)| placed(tiny_skia::Point::from_xy(at.x, at.y), place));
                // An upright blend is the same wherever it lies sideways, and so is defined once.
                let [from, to] =
                    [from, to].map(|[x, y]| [if from[0] == to[0] { 0.0 } else { x }, y]);
                let stop = |index: usize| {
                    let colour = stops[index].1;
                    format!(
                        r#"<stop offset="{index}" stop-color="{}"{}/>"#,
                        colour.hex(),
                        opacity("stop", colour)
                    )
                };
                let id = self.define("linearGradient", format!(
                    r#" gradientUnits="userSpaceOnUse" x1="{}" y1="{}" x2="{}" y2="{}">{}{}</linearGradient>"#,
                    from[0], from[1], to[0], to[1], stop(0), stop(1)
                ));
                format!(r#" {key}="url(#{id})""#)
            }
            Ink::Photo(photo, within) => {
                let clip = self
                    .define("clipPath", format!("><path d=\"{}\"/></clipPath>", data(path, place)));
                let (picture, place) = (self.picture(photo), matrix(place.pre_concat(*within)));
                return format!(
                    "<g clip-path=\"url(#{clip})\"><use xlink:href=\"#{picture}\"{place}/></g>\n"
                );
            }
        };
        if let Cow::Borrowed(glyph) = path {
            // At a thousand times its size, so that two decimals are plenty.
            let id = self.define(
                "path",
                format!(" d=\"{}\"/>", data(glyph, Transform::from_scale(1e3, 1e3))),
            );
            return format!(
                "<use xlink:href=\"#{id}\"{}{paint}/>\n",
                matrix(place.pre_scale(1e-3, 1e-3))
            );
        }
        let rest = match pen {
            Pen::Fill(FillRule::Winding) => String::new(),
            Pen::Fill(FillRule::EvenOdd) => r#" fill-rule="evenodd""#.into(),
            Pen::Stroke(width) => {
                format!(r#" fill="none" stroke-width="{}""#, short(width * place.sx))
            }
        };
        format!("<path d=\"{}\"{paint}{rest}/>\n", data(path, place))
    }

    fn picture(&mut self, pixmap: &Arc<Pixmap>) -> String {
        if let Some((_, id)) = self.pictures.get(&Arc::as_ptr(pixmap)) {
            return id.clone();
        }
        let png =
            base64::prelude::BASE64_STANDARD.encode(Picture::new(Pixmap::clone(pixmap)).png());
        let (width, height) = (pixmap.width(), pixmap.height());
        let id = self.define(
            "image",
            format!(
                r#" width="{width}" height="{height}" xlink:href="data:image/png;base64,{png}"/>"#
            ),
        );
        self.pictures.insert(Arc::as_ptr(pixmap), (pixmap.clone(), id.clone()));
        id
    }
}

/// A number of pixels, to a hundredth.
fn short(number: f32) -> f32 {
    // Adding zero takes the sign off a zero.
    (number * 100.0).round() / 100.0 + 0.0
}

fn placed(mut point: tiny_skia::Point, place: Transform) -> [f32; 2] {
    place.map_point(&mut point);
    [point.x, point.y].map(short)
}

fn matrix(Transform { sx, sy, tx, ty, .. }: Transform) -> String {
    format!(r#" transform="matrix({sx} 0 0 {sy} {} {})""#, short(tx), short(ty))
}

fn paint(key: &str, colour: Colour) -> String {
    format!(r#" {key}="{}"{}"#, colour.hex(), opacity(key, colour))
}

fn opacity(key: &str, colour: Colour) -> String {
    match colour.channels()[3] {
        u8::MAX => String::new(),
        alpha => format!(r#" {key}-opacity="{:.3}""#, f32::from(alpha) / 255.0),
    }
}

fn data(path: &Path, place: Transform) -> String {
    let mut text = String::with_capacity(12 * path.points().len());
    let mut command = |letter: char, points: &[tiny_skia::Point]| {
        text.push(letter);
        for (index, number) in points.iter().flat_map(|&it| placed(it, place)).enumerate() {
            text.extend((index > 0).then_some(' '));
            push_short(&mut text, number);
        }
    };
    path.segments().for_each(|segment| match segment {
        PathSegment::MoveTo(to) => command('M', &[to]),
        PathSegment::LineTo(to) => command('L', &[to]),
        PathSegment::QuadTo(handle, to) => command('Q', &[handle, to]),
        PathSegment::CubicTo(first, second, to) => command('C', &[first, second, to]),
        PathSegment::Close => command('Z', &[]),
    });
    text
}

/// Writes a [`short`] number as `to_string` would. That searches for the fewest digits, which would
/// take most of the time of a drawing.
fn push_short(text: &mut String, number: f32) {
    // Beyond this, an `f32` is too coarse to say which hundredth it stands for.
    if number.abs() >= 1e4 {
        return text.push_str(&number.to_string());
    }
    let hundredths = (number.abs() * 100.0 + 0.5) as u32;
    let digit = |unit: u32| char::from(b'0' + (hundredths / unit % 10) as u8);
    text.extend((number < 0.0).then_some('-'));
    for unit in [100_000, 10_000, 1000] {
        text.extend((hundredths >= unit).then(|| digit(unit)));
    }
    text.push(digit(100));
    if !hundredths.is_multiple_of(100) {
        text.push('.');
        text.push(digit(10));
        text.extend((!hundredths.is_multiple_of(10)).then(|| digit(1)));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_short_number_has_its_usual_digits() {
        for hundredths in (-1100..1100).chain((-1_100_000..1_100_000).step_by(97)) {
            let (number, mut text) = (short(hundredths as f32 / 100.0), String::new());
            push_short(&mut text, number);
            assert_eq!(text, number.to_string());
        }
    }
}
