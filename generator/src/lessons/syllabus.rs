//! What a chapter brings, given the chapters before it.

use slidegen_levels::Kind;

use super::idea::{Idea, Offer, offers, ruby, shapes, upright};
use crate::Settings;

/// What the chapters so far have had. Each kind of puzzle is learnt apart from the others.
#[derive(Default)]
pub(crate) struct Syllabus<'a> {
    /// Chapters are read only once a later one has lessons, which most never do.
    unread: Vec<&'a Settings>,
    allowed: Vec<(Kind, Idea)>,
    insisted: Vec<(Kind, Idea)>,
}

impl<'a> Syllabus<'a> {
    /// That of a player who has been through these `chapters`.
    pub fn after(chapters: impl IntoIterator<Item = &'a Settings>) -> Self {
        Self { unread: chapters.into_iter().collect(), ..Self::default() }
    }

    pub fn add(&mut self, chapter: &'a Settings) {
        self.unread.push(chapter);
    }

    /// Whether `chapter` would have anything new to teach next.
    pub fn has_news(&mut self, chapter: &Settings) -> bool {
        self.news(chapter).is_none_or(|news| !news.is_empty())
    }

    /// What the lessons of `chapter` teach in turn, if it comes next. There is at least one.
    pub(super) fn ideas(&mut self, chapter: &Settings) -> Vec<Idea> {
        let news = self.news(chapter).filter(|news| !news.is_empty());
        news.unwrap_or_else(|| own_ideas(chapter))
    }

    /// What `chapter` is the first to allow, or else the first to insist on. It is `None` for the
    /// first chapter of a kind.
    fn news(&mut self, chapter: &Settings) -> Option<Vec<Idea>> {
        self.read();
        let kind = chapter.kind();
        self.allowed.iter().find(|it| it.0 == kind)?;
        let is_among = |known: &[(Kind, Idea)], offer: &Offer| {
            known.iter().any(|(its, idea)| *its == kind && *idea == offer.idea)
        };
        let (mut news, known): (Vec<_>, Vec<_>) =
            offers(chapter).into_iter().partition(|it| !is_among(&self.allowed, it));
        news.retain(|it| it.is_insisted || !comes_with_the_size(&it.idea, chapter));
        news.sort_by_key(|it| !it.is_insisted);
        if news.is_empty() {
            news.extend(known.into_iter().filter(|it| it.is_insisted));
            news.retain(|it| !is_among(&self.insisted, it));
        }
        Some(news.into_iter().map(|it| it.idea).collect())
    }

    fn read(&mut self) {
        for chapter in std::mem::take(&mut self.unread) {
            let basics = Offer { idea: Idea::Basics, is_insisted: true };
            for Offer { idea, is_insisted } in offers(chapter).into_iter().chain([basics]) {
                let entry = (chapter.kind(), idea);
                if is_insisted && !self.insisted.contains(&entry) {
                    self.insisted.push(entry.clone());
                }
                if !self.allowed.contains(&entry) {
                    self.allowed.push(entry);
                }
            }
        }
    }
}

/// Whether `idea` is a shape that `chapter` has only because its board is large. That is not what
/// its author set out to teach, and it would crowd a tiny board.
fn comes_with_the_size(idea: &Idea, chapter: &Settings) -> bool {
    let Idea::Shape(shape) = idea else { return false };
    shapes(chapter).filter(|it| upright(&it.cells.0) == *shape).all(|it| it.min_board.is_some())
}

/// What a chapter teaches where there is nothing to compare it with, or nothing new: the things
/// that it puts on every board, and else the basic rule. If it adds any to its preset's, it teaches
/// only those.
fn own_ideas(chapter: &Settings) -> Vec<Idea> {
    let is_thing = |idea: &Idea| match idea {
        Idea::Counted(it) if it.name == "marbles" => ruby(chapter).is_some(),
        Idea::Counted(it) => it.name != "colours",
        Idea::Opals | Idea::Axes | Idea::Shape(_) => true,
        _ => false,
    };
    let things = |settings: &Settings| {
        let insisted = offers(settings).into_iter().filter(|it| it.is_insisted);
        Vec::from_iter(insisted.map(|it| it.idea).filter(is_thing))
    };
    let presets = things(&Settings { preset: chapter.preset, ..Settings::default() }.spelt_out());
    let (usual, added): (Vec<_>, Vec<_>) =
        things(chapter).into_iter().partition(|it| presets.contains(it));
    [added, usual].into_iter().find(|it| !it.is_empty()).unwrap_or(vec![Idea::Basics])
}
