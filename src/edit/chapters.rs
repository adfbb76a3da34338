//! Keeping each chapter's levels side by side, and the pack's list of chapters in their order.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use slidegen_generator::Editor;

use crate::{Chapter, Control, Pack};

/// Has the levels that were `moved` join the chapter that is `wanted`, or else that of the level
/// at the index `displaced`. Unless one is wanted, a level keeps its own chapter if it is still
/// beside that, or if all of that has moved to a gap between chapters.
pub(super) fn settle(
    editor: &mut Editor,
    moved: Range<usize>,
    displaced: usize,
    wanted: &Option<String>,
) {
    let levels = editor.levels();
    let joined = wanted.clone().or_else(|| levels[displaced].chapter.clone());
    let (before, after) = (&levels[..moved.start], &levels[moved.end..]);
    let [last, next] = [before.last(), after.first()].map(|it| it.map(|level| &level.chapter));
    let left_behind: HashSet<_> = before.iter().chain(after).map(|it| &it.chapter).collect();
    let stays = |own: &Option<String>| {
        let is_whole = last != next && !left_behind.contains(own);
        is_whole || left_behind.is_empty() || [last, next].contains(&Some(own))
    };
    let joiners = moved.clone().filter(|&index| wanted.is_some() || !stays(&levels[index].chapter));
    let joiners = Vec::from_iter(joiners);
    let neighbour = if last == Some(&joined) && next != last { moved.start - 1 } else { displaced };
    joiners.into_iter().for_each(|index| editor.join(index, joined.clone(), neighbour));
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
