//! Joined pieces: steel links between their nearest cells. A link that will come apart has the
//! number of exits until then.
//!
//! Two pieces of a group are linked unless a third is nearer to both. That always joins the whole
//! group, and a link depends only on which pieces are still in it, so the page can tell too.

use std::collections::BTreeMap;

use slidegen_levels::board::{Axis, Cell};

use crate::board::scene::{Scene, StyledPiece};
use crate::canvas::{Canvas, State};
use crate::figure::Figure;
use crate::point::{Point, point};
use crate::region::centre;
use crate::theme::Theme;

/// The page gets no link that would show only once more pieces than this have left its group.
const MAX_BETWEEN: usize = 4;
/// The radius of a link's ends, and how far each lies from the middle of its cell.
const BOSS: f32 = 0.12;
const REACH: f32 = 0.35;

pub fn draw(canvas: &mut Canvas, scene: &Scene) {
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    for stone in &scene.pieces {
        stone.piece.joined.iter().for_each(|name| groups.entry(name).or_default().push(stone));
    }
    groups.values().for_each(|group| draw_group(canvas, scene.theme, group));
}

fn draw_group(canvas: &mut Canvas, theme: &Theme, group: &[&StyledPiece]) {
    let row = |one: &&StyledPiece| Vec::from_iter(group.iter().map(|it| nearest(one, it)));
    let gaps = Vec::from_iter(group.iter().map(row));
    // Among equal gaps the earlier pair counts as nearer, so that a block of pieces has fewer links.
    let gap = |a: usize, b: usize| (gaps[a][b].0, a.max(b), a.min(b));
    let is_joined = |index: usize| State::counting_down("joined", &group[index].piece.id, 1);
    for (high, low) in (0..group.len()).flat_map(|high| (0..high).map(move |low| (high, low))) {
        let is_between = |&it: &usize| {
            it != low && it != high && gap(it, low).max(gap(it, high)) < gap(low, high)
        };
        let between = Vec::from_iter((0..group.len()).filter(is_between).take(MAX_BETWEEN + 1));
        if between.len() > MAX_BETWEEN {
            continue;
        }
        let mut wanted = vec![(is_joined(low), 1), (is_joined(high), 1)];
        wanted.extend(between.into_iter().map(|it| (is_joined(it), 0)));
        let (pair, (_, from, to)) = ([group[low], group[high]], gaps[low][high]);
        // In the page the later piece lies above the other, so its link shows on both.
        pair[1].carry(canvas, |canvas| {
            while_all(canvas, &wanted, &|canvas| draw_link(canvas, theme, pair, (from, to)));
        });
    }
}

/// Has `draw` draw what shows only while each state has its `wanted` value.
fn while_all(canvas: &mut Canvas, wanted: &[(State, u8)], draw: &dyn Fn(&mut Canvas)) {
    let Some((&(state, value), rest)) = wanted.split_first() else { return draw(canvas) };
    canvas.within(state, value..=value, |canvas| while_all(canvas, rest, draw));
}

/// The square of the distance between the nearest cells of two pieces, and those cells.
fn nearest(one: &StyledPiece, other: &StyledPiece) -> (u32, Cell, Cell) {
    let gap = |a: Cell, b: Cell| {
        u32::from(a.x.abs_diff(b.x)).pow(2) + u32::from(a.y.abs_diff(b.y)).pow(2)
    };
    let others = other.region.cells();
    let pairs =
        one.region.cells().iter().flat_map(|&a| others.iter().map(move |&b| (gap(a, b), a, b)));
    pairs.min().expect("a piece has cells")
}

fn draw_link(
    canvas: &mut Canvas,
    theme: &Theme,
    pair: [&StyledPiece; 2],
    (from, to): (Cell, Cell),
) {
    let (from, to) = (centre(from.min(to)), centre(from.max(to)));
    let (ahead, is_long) = ((to - from).unit(), (to - from).length() > 1.5);
    // It goes beside the middle of its cells where it would hide an arrowhead or a symbol.
    let along = if ahead.y == 0.0 { Axis::Horizontal } else { Axis::Vertical };
    let is_straight = ahead.x * ahead.y == 0.0;
    let is_aside = is_straight && (is_long || pair.iter().any(|it| it.piece.axis == along));
    let aside = ahead.right() * if is_aside { 0.29 } else { 0.0 } - point(0.0, 0.03);
    let counted = pair.into_iter().map(|it| it.piece).filter(|it| it.joined_until > 0);
    let counted = counted.min_by_key(|it| it.joined_until);
    // Between neighbours it must be longer, to show on both sides of a count.
    let reach = match (is_straight, is_long, counted) {
        (false, ..) => 1.2 * REACH,
        (true, false, Some(_)) => 0.8 * REACH,
        _ => REACH,
    };
    let ends = [from + ahead * reach + aside, to - ahead * reach + aside];
    draw_bar(canvas, theme, ends, if is_long { 0.085 } else { 0.13 });

    let Some(piece) = counted else { return };
    let until = State::counting_down("joined_until", &piece.id, piece.joined_until);
    canvas.counting(until, |canvas, count| {
        let (middle, radius) = (ends[0].toward(ends[1], 0.5), canvas.grown(3.5, 0.16));
        let plate = Figure::new().circle(middle, radius);
        canvas.fill(&plate, theme.palest());
        canvas.stroke(&plate, canvas.at_least(0.7, 0.03), theme.darkest());
        let height_for = |width: f32| radius * (1.6 / width).min(1.15);
        canvas.write_number(count.into(), middle, height_for, theme.darkest());
    });
}

/// Draws a bar of this `width` with a riveted boss at each of its `ends`.
fn draw_bar(canvas: &mut Canvas, theme: &Theme, ends: [Point; 2], width: f32) {
    let (steel, dark) = (theme.lit(theme.keys[1], 0.3), theme.shaded(theme.keys[1], 0.9));
    let (bar, edge) = (Figure::new().line(ends), canvas.at_least(1.2, 0.06));
    let (width, boss) = (canvas.at_least(1.4, width), canvas.grown(1.5, BOSS));
    let discs = |radius: f32| ends.iter().fold(Figure::new(), |it, &end| it.circle(end, radius));
    canvas.stroke(&bar, width + edge, dark);
    canvas.fill(&discs(boss + 0.5 * edge), dark);
    canvas.stroke(&bar, width, theme.shaded(steel, 0.14));
    canvas.fill(&discs(boss), steel);
    if canvas.pitch() >= 20.0 {
        canvas.fill(&discs(0.42 * boss), theme.shaded(steel, 0.7));
    }
}
