//! Changing a pack's chapters, and keeping each one's levels side by side and their list in order.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap, HashSet};
use std::ops::Range;

use slidegen_generator::Editor;

use crate::error::{Result, bail, ensure};
use crate::{Chapter, Control, Level, Pack};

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

/// Puts each level in the chapter that is `wanted` for it.
pub(super) fn assign(editor: &mut Editor, wanted: Vec<Option<String>>) {
    let renamed = renamings(editor, &wanted);
    editor.rename_worlds(&renamed.iter().map(|(old, new)| (old.as_str(), *new)).collect());
    let staying = editor.levels().iter().zip(&wanted).enumerate().rev();
    let staying = staying.filter(|(_, (level, world))| level.chapter == **world);
    let firsts: HashMap<_, _> = staying.map(|(index, (_, world))| (world, index)).collect();
    for (index, world) in wanted.iter().enumerate() {
        let follows = index > 0 && editor.levels()[index - 1].chapter == *world;
        let neighbour = if follows { index - 1 } else { *firsts.get(world).unwrap_or(&index) };
        editor.join(index, world.clone(), neighbour);
    }
}

/// The chapters that get new names, and so keep their settings and the game's keys. One does if its
/// levels go to exactly one name that the pack lacks, and either they all do or it is left empty.
/// Where several go to one name, the chapter that gives it the most levels gets it.
fn renamings<'a>(editor: &mut Editor, wanted: &'a [Option<String>]) -> Vec<(String, &'a str)> {
    let taken = HashSet::<String>::from_iter(names(editor));
    let used = HashSet::<&String>::from_iter(wanted.iter().flatten());
    // For each chapter, how many of its levels go to each new name, and under `None` elsewhere.
    let mut targets = BTreeMap::<&String, HashMap<Option<&String>, usize>>::new();
    for (level, new) in editor.levels().iter().zip(wanted) {
        let Some(old) = &level.chapter else { continue };
        let new = new.as_ref().filter(|&it| !taken.contains(it));
        *targets.entry(old).or_default().entry(new).or_default() += 1;
    }
    let mut renamed = Vec::new();
    for (old, mut targets) in targets {
        let is_whole = targets.remove(&None).is_none();
        if let [(Some(new), levels)] = Vec::from_iter(targets)[..]
            && (is_whole || !used.contains(old))
        {
            renamed.push((Reverse(levels), old.clone(), new.as_str()));
        }
    }
    renamed.sort();
    let mut given = HashSet::new();
    renamed.into_iter().filter(|it| given.insert(it.2)).map(|(_, old, new)| (old, new)).collect()
}

/// Gives the indices of the chapter's levels.
pub(super) fn rename(editor: &mut Editor, old: &str, new: &str) -> Result<Vec<usize>> {
    let new = new.trim();
    place_of(editor, old)?;
    ensure!(!new.is_empty(), "a world needs a name");
    ensure!(
        !names(editor).iter().any(|it| it == new) && editor.rename_worlds(&[(old, new)].into()),
        "the pack or its recipe has another world named {new:?}"
    );
    Ok(levels_of(editor, new))
}

/// Gives a chapter the place `to` among the chapters, and its levels theirs. Gives their indices.
pub(super) fn move_to(editor: &mut Editor, name: &str, to: usize) -> Result<Vec<usize>> {
    let (from, held) = (place_of(editor, name)?, editor.worlds().len());
    ensure!((1..=held).contains(&to), "the pack's worlds have the places 1 to {held}");
    let chapter = editor.worlds().remove(from);
    editor.worlds().insert(to - 1, chapter);
    let later =
        HashSet::<String>::from_iter(editor.worlds()[to..].iter().map(|it| it.name.clone()));
    let own = levels_of(editor, name);
    let others = editor.levels().iter().filter(|it| it.chapter.as_deref() != Some(name));
    let start =
        others.take_while(|it| it.chapter.as_ref().is_none_or(|it| !later.contains(it))).count();
    editor.move_to(&own, start);
    Ok((start..start + own.len()).collect())
}

pub(super) fn remove(editor: &mut Editor, name: &str) -> Result<Vec<usize>> {
    let place = place_of(editor, name)?;
    ensure!(levels_of(editor, name).is_empty(), "the world {name:?} still has levels");
    editor.worlds().remove(place);
    Ok(Vec::new())
}

/// The index of a chapter in the pack's list, which gains those that only its levels name.
fn place_of(editor: &mut Editor, name: &str) -> Result<usize> {
    let (names, listed) = (names(editor), editor.worlds().len());
    editor.worlds().extend(names[listed..].iter().map(Chapter::new));
    match names.iter().position(|it| it == name) {
        Some(place) => Ok(place),
        None => bail!("the pack has no world {name:?}"),
    }
}

fn names(editor: &mut Editor) -> Vec<String> {
    let listed = editor.worlds().clone();
    all_names(&listed, editor.levels())
}

/// The names of the chapters that are `listed`, and then of those that only `levels` name.
pub(crate) fn all_names(listed: &[Chapter], levels: &[Level]) -> Vec<String> {
    let mut seen = HashSet::<&String>::from_iter(listed.iter().map(|it| &it.name));
    let others = levels.iter().filter_map(|it| it.chapter.as_ref()).filter(|it| seen.insert(it));
    listed.iter().map(|it| &it.name).chain(others).cloned().collect()
}

fn levels_of(editor: &mut Editor, name: &str) -> Vec<usize> {
    let levels = editor.levels().iter().enumerate();
    levels.filter(|it| it.1.chapter.as_deref() == Some(name)).map(|it| it.0).collect()
}

/// Lists the chapters that `pack` has and the `old` one had not, and puts the list in playing order.
pub(super) fn relist(old: &Pack, pack: &mut Pack, control: &Control) {
    let known = HashSet::<String>::from_iter(all_names(&pack.chapters, &old.levels));
    let unlisted = all_names(&pack.chapters, &pack.levels).split_off(pack.chapters.len());
    let new = Vec::from_iter(
        unlisted.iter().filter(|&it| !known.contains(it)).map(|it| format!("{it:?}")),
    );
    if !new.is_empty() {
        let new = crate::text::listed(new.iter(), 10, "more");
        control.warn(format_args!("the pack had no chapter {new}, and now has"));
        pack.chapters.extend(unlisted.iter().map(Chapter::new));
    }
    if runs_beyond_one(pack) > runs_beyond_one(old) {
        control.warn("this splits a chapter, whose levels are no longer side by side");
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
fn runs_beyond_one(pack: &Pack) -> usize {
    let names: HashSet<_> = pack.levels.iter().map(|level| &level.chapter).collect();
    pack.levels.chunk_by(|a, b| a.chapter == b.chapter).count() - names.len()
}
