//! The back end that writes a display list as SVG. Text is outlines, so no font is needed.

use std::borrow::Cow;
use std::collections::HashMap;
use std::sync::Arc;

use base64::Engine;
use tiny_skia::{FillRule, IntSize, Path, PathSegment, Pixmap, Transform};

use super::Canvas;
use super::mark::{Ink, Mark, Pen};
use crate::colour::Colour;
use crate::{Picture, signature};

/// In a page, this stands for the colour of whichever piece uses a drawing. A served page may have
/// no inline style, so that takes classes, which `player/styles/pieces.css` defines.
pub const CURRENT_COLOUR: Colour = Colour::rgb(0x010203);

/// Sprites have so many times the pixels that they cover, so that they bear enlarging.
const SPRITE_DETAIL: u32 = 2;

/// What the drawings of one document share.
#[derive(Default)]
pub struct Svg {
    /// Whether it is part of a page, and so has [`CURRENT_COLOUR`].
    is_in_page: bool,
    definitions: String,
    /// The number of each definition, by its markup.
    numbers: HashMap<String, usize>,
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
            self.definitions
        ))
    }

    pub fn into_definitions(self) -> String {
        self.definitions
    }

    /// The id of a definition, whose `markup` is all that follows its `tag` and its id. Equal ones
    /// are written once.
    pub fn define(&mut self, tag: &str, markup: String) -> String {
        let next = self.numbers.len();
        let number = *self.numbers.entry(markup).or_insert_with_key(|markup| {
            self.definitions += &format!("<{tag} id=\"d{next}\"{markup}\n");
            next
        });
        format!("d{number}")
    }

    /// The elements of `canvas`, with its backdrop.
    pub fn elements(&mut self, canvas: &Canvas) -> String {
        let (width, height) = canvas.size;
        let backdrop = canvas.backdrop.map(|it| {
            format!("<rect width=\"{width}\" height=\"{height}\"{}/>\n", self.colour("fill", it))
        });
        let mut text = backdrop.unwrap_or_default();
        canvas.marks.iter().for_each(|mark| text += &self.element(mark, &canvas.marks));
        text
    }

    fn element(&mut self, mark: &Mark, all: &[Mark]) -> String {
        match mark {
            Mark::Shape { path, place, pen, ink } => self.shape(path, *place, *pen, ink),
            Mark::Rectangle { area, colour, .. } => {
                let [x, y, width, height] =
                    [area.x(), area.y(), area.width(), area.height()].map(short);
                format!(
                    "<path d=\"M{x} {y}h{width}v{height}h-{width}z\"{}/>\n",
                    self.colour("fill", *colour)
                )
            }
            Mark::Sprite { area, sprite } => {
                let size =
                    IntSize::from_wh(SPRITE_DETAIL * area.width(), SPRITE_DETAIL * area.height());
                let size =
                    size.filter(|it| it.width().max(it.height()) <= 2048).unwrap_or(area.size());
                let is_tinted_later = self.is_in_page && sprite.tint == Some(CURRENT_COLOUR);
                let picture = self.picture(&sprite.pixels(size, !is_tinted_later));
                let scale = area.width() as f32 / size.width() as f32;
                let place = matrix(Transform::from_row(
                    scale,
                    0.0,
                    0.0,
                    scale,
                    area.x() as f32,
                    area.y() as f32,
                ));
                if !is_tinted_later {
                    return format!("<use xlink:href=\"#{picture}\"{place}/>\n");
                }
                let mask = self.define(
                    "mask",
                    format!(r##" class="by-alpha"><use xlink:href="#{picture}"/></mask>"##),
                );
                let (width, height, fill) =
                    (size.width(), size.height(), self.colour("fill", CURRENT_COLOUR));
                format!(
                    r##"<g class="isolated"{place}><rect width="{width}" height="{height}" mask="url(#{mask})"{fill}/><use xlink:href="#{picture}" class="multiplied"/></g>"##
                )
            }
            Mark::Repeat { marks, area, to } => {
                let within =
                    String::from_iter(all[marks.clone()].iter().map(|it| self.element(it, all)));
                let id = self.define("g", format!(">{within}</g>"));
                format!(
                    "<use xlink:href=\"#{id}\" x=\"{}\" y=\"{}\"/>\n",
                    to.0 - area.x(),
                    to.1 - area.y()
                )
            }
        }
    }

    #[expect(clippy::ptr_arg, reason = "whether it is borrowed tells a glyph")]
    fn shape(&mut self, path: &Cow<Path>, place: Transform, pen: Pen, ink: &Ink) -> String {
        let key = if matches!(pen, Pen::Fill(_)) { "fill" } else { "stroke" };
        let paint = match ink {
            &Ink::Plain(colour) => self.colour(key, colour),
            Ink::Blend(stops) => {
                let [from, to] =
                    stops.map(|(at, _)| placed(tiny_skia::Point::from_xy(at.x, at.y), place));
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

    fn colour(&self, key: &str, colour: Colour) -> String {
        match self.is_in_page && colour == CURRENT_COLOUR {
            true => format!(r#" class="own-{key}""#),
            false => format!(r#" {key}="{}"{}"#, colour.hex(), opacity(key, colour)),
        }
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

fn opacity(key: &str, colour: Colour) -> String {
    match colour.channels()[3] {
        u8::MAX => String::new(),
        alpha => format!(r#" {key}-opacity="{:.3}""#, f32::from(alpha) / 255.0),
    }
}

fn data(path: &Path, place: Transform) -> String {
    let command = |letter: char, points: &[tiny_skia::Point]| {
        let numbers = points.iter().flat_map(|&it| placed(it, place)).map(|it| it.to_string());
        format!("{letter}{}", Vec::from_iter(numbers).join(" "))
    };
    String::from_iter(path.segments().map(|segment| match segment {
        PathSegment::MoveTo(to) => command('M', &[to]),
        PathSegment::LineTo(to) => command('L', &[to]),
        PathSegment::QuadTo(handle, to) => command('Q', &[handle, to]),
        PathSegment::CubicTo(first, second, to) => command('C', &[first, second, to]),
        PathSegment::Close => command('Z', &[]),
    }))
}
