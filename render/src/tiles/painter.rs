//! Draws the tiles of one board at one size. No tile reaches beyond its cell.
//!
//! The *pitch* is the pixels to a cell. The thresholds below are matters of looks: judge a new
//! value by drawing boards on both sides of it.

use std::sync::Arc;

use slidegen_levels::tiles::Board;
use tiny_skia::Pixmap;

use super::face::{self, FaceKind};
use crate::bevel::Bevel;
use crate::canvas::Canvas;
use crate::colour::Colour;
use crate::figure::Figure;
use crate::point::{Point, point};
use crate::skin::{self, Role};
use crate::text::Text;
use crate::theme::Theme;
use crate::{Style, tray};

/// With fewer pixels a cell than this, tiles are flat squares.
const MIN_PITCH_FOR_BEVELS: f32 = 14.0;
/// With fewer than this, they have no lines between them either.
const MIN_PITCH_FOR_GAPS: f32 = 6.0;
/// With fewer than this, a tick would crowd the label.
const MIN_PITCH_FOR_TICKS: f32 = 26.0;
/// Labels with capitals of fewer pixels are left out, so as not to hide the tints.
const MIN_LABEL_PIXELS: f32 = 3.9;

/// About how large the page shows a board.
const PAGE_PIXELS: f32 = 640.0;

/// The greatest width of a label, and height of its capitals.
const LABEL: Point = point(0.66, 0.33);
const CELL: Point = point(1.0, 1.0);

pub struct TilePainter<'a> {
    board: &'a Board,
    theme: &'a Theme,
    pitch: f32,
    decoration: Decoration,
}

enum Decoration {
    None,
    /// The label for each home, and the height that they share.
    Labels(Vec<Text>, f32),
    /// The picture that covers the solved board.
    Photo(Arc<Pixmap>),
}

impl<'a> TilePainter<'a> {
    /// The tiles for cells of `pitch` pixels.
    pub fn new(board: &'a Board, style: &'a Style, pitch: f32) -> Self {
        let labels = |name: fn(u16) -> String| {
            let labels = Vec::from_iter(board.target().iter().map(|&it| Text::new(&name(it))));
            let height = LABEL.y.min(LABEL.x / labels.iter().map(Text::width).fold(0.0, f32::max));
            if height * pitch < MIN_LABEL_PIXELS {
                Decoration::None
            } else {
                Decoration::Labels(labels, height)
            }
        };
        let decoration = match &style.face.0 {
            FaceKind::Photo(photo) => {
                let pixels = |cells: u8| (f32::from(cells) * pitch).round().max(1.0) as u32;
                Decoration::Photo(photo.covering((pixels(board.width()), pixels(board.height()))))
            }
            _ if pitch < MIN_PITCH_FOR_BEVELS => Decoration::None,
            FaceKind::Numbers => labels(|tile| tile.to_string()),
            FaceKind::Letters => labels(face::letters),
        };
        Self { board, theme: &style.theme, pitch, decoration }
    }

    /// Whether tiles are large enough to be seen between two cells.
    pub fn can_glide(&self) -> bool {
        self.pitch >= MIN_PITCH_FOR_GAPS
    }

    /// The top-left corner of the cell with this index.
    pub fn corner(&self, cell: usize) -> Point {
        let width = usize::from(self.board.width());
        point((cell % width) as f32, (cell / width) as f32)
    }

    pub fn draw_socket(&self, canvas: &mut Canvas, cell: usize) {
        if self.pitch >= MIN_PITCH_FOR_BEVELS {
            tray::draw_socket(canvas, self.theme, self.corner(cell));
        }
    }

    /// Draws the tile that belongs at `home`, as it stands `shift` away from `cell`.
    pub fn draw(&self, canvas: &mut Canvas, home: usize, cell: usize, shift: Point) {
        let (corner, tint) = (self.corner(cell), self.tint(home));
        let is_home = home == cell && shift == point(0.0, 0.0);
        canvas.shifted(shift, |canvas| {
            if self.pitch < MIN_PITCH_FOR_BEVELS {
                return self.draw_flat(canvas, home, corner);
            }
            let bevel = Bevel::of_cell(canvas, corner);
            if let Decoration::Photo(photo) = &self.decoration {
                canvas.fill(&bevel.body, tint);
                canvas.print(&bevel.body, photo, self.photo_frame(home, corner));
                return bevel.glaze(canvas, self.theme);
            }
            if !skin::draw_cell_as(canvas, self.theme, Role::Tile, (corner, home), tint) {
                bevel.draw(canvas, self.theme, tint);
            }
            if let Decoration::Labels(labels, height) = &self.decoration {
                self.draw_label(canvas, &labels[home], corner, *height);
            }
            if is_home && self.pitch >= MIN_PITCH_FOR_TICKS {
                let tick = [point(0.695, 0.195), point(0.735, 0.235), point(0.81, 0.16)];
                let tick = Figure::new().line(tick.map(|it| corner + it));
                canvas.stroke(&tick, canvas.at_least(1.2, 0.032), self.theme.label);
            }
        });
    }

    fn draw_flat(&self, canvas: &mut Canvas, home: usize, corner: Point) {
        let gap = if self.pitch < MIN_PITCH_FOR_GAPS { 0.0 } else { self.pitch.recip() };
        let [low, high] = [corner, corner + CELL * (1.0 - gap)].map(|it| canvas.on_pixel(it));
        let square = Figure::new().polygon([low, point(high.x, low.y), high, point(low.x, high.y)]);
        canvas.fill(&square, self.tint(home));
        if let Decoration::Photo(photo) = &self.decoration {
            canvas.print(&square, photo, self.photo_frame(home, corner));
        }
    }

    fn draw_label(&self, canvas: &mut Canvas, label: &Text, corner: Point, height: f32) {
        let centre = corner + point(0.5, 0.47);
        // A shadow would only blur small letters.
        if height * self.pitch >= 10.0 {
            let below = centre + point(0.0, canvas.snap(0.02));
            canvas.write_centred(label, below, height, self.theme.shadow.faded(0.35));
        }
        canvas.write_centred(label, centre, height, self.theme.label);
    }

    /// The corners of the whole photo, when the part for `home` lies at `corner`.
    fn photo_frame(&self, home: usize, corner: Point) -> (Point, Point) {
        let low = corner - self.corner(home);
        (low, low + point(self.board.width().into(), self.board.height().into()))
    }

    fn tint(&self, home: usize) -> Colour {
        tint(self.board, self.theme, self.corner(home))
    }
}

/// The hue tells the row of a tile's `home`. The shade deepens along it, to show disorder within a row.
fn tint(board: &Board, theme: &Theme, home: Point) -> Colour {
    let [width, height] = [board.width(), board.height()].map(f32::from);
    theme.shaded(Colour::along(&theme.tiles, home.y / (height - 1.0)), 0.25 * home.x / width)
}

/// Draws the solved board with bare tiles, since in the page a player chooses what they show. Gives
/// its size, and how far it reaches beyond its cells.
pub fn draw_for_page(canvas: &mut Canvas, board: &Board, style: &Style) -> (Point, f32) {
    let (theme, extent) = (&style.theme, point(board.width().into(), board.height().into()));
    let is_flat = PAGE_PIXELS / extent.x.max(extent.y) < MIN_PITCH_FOR_BEVELS;
    let corners = (0..board.height())
        .flat_map(|y| (0..board.width()).map(move |x| point(x.into(), y.into())));
    canvas.layer("surround", |canvas| tray::draw(canvas, theme, extent));
    corners
        .clone()
        .filter(|_| !is_flat)
        .for_each(|corner| tray::draw_socket(canvas, theme, corner));
    for ((home, corner), tile) in corners.enumerate().zip(board.target()).filter(|it| *it.1 != 0) {
        let tint = tint(board, theme, corner);
        let draw = |canvas: &mut Canvas| {
            if is_flat {
                return canvas.rectangle(corner + CELL * 0.03, corner + CELL * 0.97, tint);
            } else if !skin::draw_cell_as(canvas, theme, Role::Tile, (corner, home), tint) {
                Bevel::of_cell(canvas, corner).draw(canvas, theme, tint);
            }
            canvas.halo(|| Figure::new().panel(corner + CELL * 0.015, corner + CELL * 0.985, 0.17));
        };
        canvas.layer("body", |canvas| canvas.carried_by(&tile.to_string(), draw));
    }
    (extent, tray::CLEARANCE + tray::rim(extent))
}
