//! Keeping each chapter's levels side by side, and the pack's list of chapters in their order.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use crate::notify::Notify;
use crate::{Chapter, Control, Level, Pack};

/// Has the levels that were `moved` join the chapter of the level that they `displaced`. A level
/// keeps its own if it is still beside that, or if all of that has moved to a gap between chapters.
pub(super) fn settle(levels: &mut [Level], moved: Range<usize>, displaced: Option<String>) {
    let (before, rest) = levels.split_at_mut(moved.start);
    let (moved, after) = rest.split_at_mut(moved.len());
    let [last, next] = [before.last(), after.first()].map(|it| it.map(|level| &level.chapter));
    let left_behind: HashSet<_> = before.iter().chain(&*after).map(|it| &it.chapter).collect();
    for level in moved {
        let is_whole = last != next && !left_behind.contains(&level.chapter);
        if !is_whole && !left_behind.is_empty() && ![last, next].contains(&Some(&level.chapter)) {
            level.chapter.clone_from(&displaced);
        }
    }
}

/// Lists the chapter that levels have `joined`, if it is new, and puts the list in playing order.
pub(super) fn relist(pack: &mut Pack, joined: Option<&str>, control: &Control) {
    if let Some(name) = joined.filter(|&name| pack.chapters.iter().all(|it| it.name != name)) {
        control.warn(format_args!("the pack had no chapter {name:?}, and now has"));
        pack.chapters.push(Chapter::new(name));
    }
    let names = pack.levels.iter().enumerate().rev();
    let starts: HashMap<&String, usize> =
        names.filter_map(|(index, level)| Some((level.chapter.as_ref()?, index))).collect();
    // A chapter without levels stays behind the one that it followed.
    let mut start = 0;
    let mut placed = Vec::from_iter(pack.chapters.drain(..).map(|chapter| {
        start = starts.get(&chapter.name).copied().unwrap_or(start);
        (start, chapter)
    }));
    placed.sort_by_key(|&(start, _)| start);
    pack.chapters = placed.into_iter().map(|(_, chapter)| chapter).collect();
}

/// How often a chapter starts again after levels of another.
pub(super) fn runs_beyond_one(pack: &Pack) -> usize {
    let names: HashSet<_> = pack.levels.iter().map(|level| &level.chapter).collect();
    pack.levels.chunk_by(|a, b| a.chapter == b.chapter).count() - names.len()
}
