//! Cutting a drawing into the parts that the browser page moves, shows and hides. On a canvas that
//! is not for the page, these functions only draw.

use std::ops::RangeInclusive;

use serde::Serialize;

use super::Canvas;
use super::mark::Mark;
use crate::figure::Figure;

/// What the page is told of a part, beside how it looks.
#[derive(Clone, Default, Serialize)]
pub struct Tag {
    #[serde(skip)]
    pub layer: &'static str,
    /// The id of the piece that carries it.
    #[serde(skip_serializing_if = "Option::is_none")]
    piece: Option<String>,
    /// What a screen reader calls it.
    #[serde(skip_serializing_if = "Option::is_none")]
    label: Option<String>,
    /// It shows only while each state, given by its name and subject, is from one value to another.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    when: Vec<(&'static str, String, u8, u8)>,
    /// The state whose value the page writes as its number, and for `{count}` in its label.
    #[serde(skip_serializing_if = "Option::is_none")]
    counts: Option<(&'static str, String)>,
}

/// A small number that changes during a game, and changes the picture.
///
/// A page may have nobody to draw for it after each move. So it gets the drawing for every value,
/// and its mechanic of the same `name` says which holds.
#[derive(Clone, Copy)]
pub struct State<'a> {
    pub name: &'static str,
    /// Whose it is: a piece's id, say, or the index of a door.
    pub subject: &'a str,
    pub now: u8,
    /// It is never more than this.
    pub most: u8,
}

impl<'a> State<'a> {
    pub fn counting_down(name: &'static str, subject: &'a str, now: u8) -> Self {
        Self { name, subject, now, most: now }
    }
}

impl Canvas {
    pub fn is_for_page(&self) -> bool {
        !self.cuts.is_empty()
    }

    /// Has `draw` draw the layer with this `name`.
    pub fn layer(&mut self, name: &'static str, draw: impl FnOnce(&mut Self)) {
        self.tagged(|tag| tag.layer = name, draw);
    }

    /// Has `draw` draw something that other boards are likely to have too, on whichever cell.
    pub fn part(&mut self, draw: impl FnOnce(&mut Self)) {
        self.tagged(|_| {}, draw);
    }

    /// As [`Self::part`], for something that a screen reader should name.
    pub fn labelled(&mut self, label: impl FnOnce() -> String, draw: impl FnOnce(&mut Self)) {
        self.tagged(|tag| tag.label = Some(label()), draw);
    }

    /// As [`Self::part`], for something that moves with the piece that has this `id`.
    pub fn carried_by(&mut self, id: &str, draw: impl FnOnce(&mut Self)) {
        self.tagged(|tag| tag.piece = Some(id.into()), draw);
    }

    /// Has `draw` draw for the present value of a `state`, or in the page for each that it may have.
    pub fn in_each(&mut self, state: State, draw: impl Fn(&mut Self, u8)) {
        for value in 0..=state.most {
            self.within(state, value..=value, |canvas| draw(canvas, value));
        }
    }

    /// Has `draw` draw something that shows only while a `state` has one of these `values`.
    pub fn within(
        &mut self,
        state: State,
        values: RangeInclusive<u8>,
        draw: impl FnOnce(&mut Self),
    ) {
        let (least, most) = (*values.start(), state.most.min(*values.end()));
        if !self.is_for_page() || (least, most) == (0, state.most) {
            if values.contains(&state.now) {
                draw(self);
            }
        } else if least <= most {
            self.tagged(|tag| tag.when.push((state.name, state.subject.into(), least, most)), draw);
        }
    }

    /// Has `draw` draw a `state` as the one number of a drawing, until that has run down to 0. The
    /// page writes the number itself, and so needs only one drawing for each number of digits.
    pub fn counting(&mut self, state: State, draw: impl Fn(&mut Self, u8)) {
        for values in [1..=9, 10..=99, 100..=u8::MAX] {
            let count = state.now.min(*values.end());
            let counts = |tag: &mut Tag| tag.counts = Some((state.name, state.subject.into()));
            self.within(state, values, |canvas| canvas.tagged(counts, |it| draw(it, count)));
        }
    }

    /// Gives the page a line around what is being drawn, with which to light that up.
    pub fn halo(&mut self, figure: impl FnOnce() -> Figure) {
        if self.is_for_page() {
            self.marks.extend(figure().path().map(|path| Mark::Halo(path, self.to_pixels)));
        }
    }

    fn tagged(&mut self, change: impl FnOnce(&mut Tag), draw: impl FnOnce(&mut Self)) {
        let Some((_, outer)) = self.cuts.last().cloned() else { return draw(self) };
        let mut tag = outer.clone();
        change(&mut tag);
        self.cuts.push((self.marks.len(), tag));
        draw(self);
        self.cuts.push((self.marks.len(), outer));
    }

    /// The tag and the marks of each part that has any.
    pub(super) fn parts(&self) -> impl Iterator<Item = (&Tag, &[Mark])> {
        let parts =
            self.cuts.windows(2).map(|cuts| (&cuts[0].1, &self.marks[cuts[0].0..cuts[1].0]));
        parts.filter(|(_, marks)| !marks.is_empty())
    }
}
