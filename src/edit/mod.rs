//! Changing some levels of a pack, and leaving the rest as they are.

mod apply;
mod change;
mod chapters;
mod days;
mod insert;
mod replace;

use std::collections::HashMap;

use slidegen_generator::Editor;
use slidegen_levels::words::count;

use crate::error::{Result, ensure, message};
use crate::recipe::Settings;
use crate::{Control, Date, Level, Options, Pack, Proof, Shortfall, Status, Table};
pub(crate) use apply::extra;
pub(crate) use change::{Change, Picked};
pub(crate) use chapters::all_names as chapter_names;
pub(crate) use days::Days;
pub(crate) use insert::Insertion;

/// One change to a pack. Its `levels` are a list, as [`Selection::only`](crate::Selection::only)
/// reads it, and places count from 1.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Edit {
    change: Change,
    /// The chapter that moved or inserted levels join, if not the one in which they land.
    pub chapter: Option<String>,
    /// Whether a level that was replaced or removed may be inserted again.
    pub force: bool,
    /// What must be proven of levels that have no par yet, as in
    /// [`Grading::proof`](crate::Grading::proof).
    pub proof: Option<Proof>,
    /// How to prove levels.
    pub options: Options,
}

/// What came of an [`Edit`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Edited {
    /// The pack. Unless the `status` is [`Status::Done`], it is as it was.
    pub pack: Pack,
    /// Whether the edit was made, cannot be, or met a search limit.
    pub status: Status,
    /// The numbers of the levels that it concerned: as they now stand or, if removed, as they
    /// stood. Of those in a table, it has the ones that changed or moved.
    pub numbers: Vec<usize>,
    /// The levels that were removed.
    pub removed: Vec<Level>,
    /// After a table, the levels that have those numbers, as they were.
    pub earlier: Vec<Level>,
    /// Why levels were not inserted.
    pub refusal: Option<String>,
    /// The replacements that could not be found.
    pub shortfalls: Vec<Shortfall>,
    /// What was done, as in `removing level 3`, unless nothing was.
    pub(crate) label: Option<String>,
}

/// Why an edit that was well asked for is not made.
enum Obstacle {
    Refusal(Status, String),
    Shortfalls(Vec<Shortfall>),
}

/// The indices of the levels that an edit concerned, if it was made.
type Attempt = Result<Vec<usize>, Obstacle>;

impl Edit {
    /// Replaces each level by one that its chapter's recipe makes, with the same par, place,
    /// chapter, date, name and game's keys. `changes` override that recipe and par.
    pub fn replace(levels: &str, changes: Settings) -> Self {
        Self::new(Change::Replace(levels.into(), changes.into()))
    }

    /// Takes levels out. As after [`Self::replace`], no edit or extension makes them again.
    pub fn remove(levels: &str) -> Self {
        Self::new(Change::Remove(levels.into()))
    }

    /// Puts levels side by side in the order of their list, with the first at the place `to` or as
    /// near as they fit. They keep their dates, and are graded by the chapter that they join.
    pub fn move_to(levels: &str, to: usize) -> Self {
        Self::new(Change::Move(levels.into(), to))
    }

    /// Proves and grades levels, and puts them in with the first at the place `at`, or else last.
    pub fn insert(levels: Vec<Level>, at: Option<usize>) -> Self {
        Self::new(Change::Insert(levels, at.map_or(Insertion::Last, Insertion::At)))
    }

    /// Proves and grades a `new` level, which takes one level's place, chapter, date, name and game's
    /// keys. It may be much like that level. If it has the same board, nothing changes.
    pub fn substitute(level: &str, new: Level) -> Self {
        Self::new(Change::Substitute(level.into(), new.into()))
    }

    /// Gives one level a name, or takes its name away if this one is blank.
    pub fn rename(level: &str, name: &str) -> Self {
        Self::new(Change::Rename(level.into(), name.into()))
    }

    /// Gives one level a date, or takes its date away. A level that had that day gets this one's.
    pub fn date(level: &str, date: Option<Date>) -> Self {
        Self::new(Change::Date(level.into(), date))
    }

    /// Has the levels that a `table` lists take each other's places, in the order of its rows. Its
    /// columns `name`, `chapter`, `date`, `grade`, `three_stars`, `two_stars`, `one_star`,
    /// `limit_moves`, `limit_seconds` and `extra.KEY` set those values. A grade, stars or limits so
    /// changed are [pinned](Level::pinned).
    pub fn apply(table: Table) -> Self {
        Self::new(Change::Apply(table))
    }

    pub(crate) fn new(change: Change) -> Self {
        Self { change, chapter: None, force: false, proof: None, options: Options::default() }
    }

    /// Whether the levels that it concerns are new to the pack.
    pub(crate) fn brings_levels(&self) -> bool {
        use Change::{Add, Insert, Replace, Substitute};
        matches!(self.change, Add(..) | Replace(..) | Insert(..) | Substitute(..))
    }
}

/// Makes all of an edit to `pack`, or none of it. New levels name no thumbnails.
///
/// ```
/// use slidegen::recipe::Settings;
/// use slidegen::{Control, Edit, Pack, edit};
///
/// let before = Pack::starters().remove(0);
/// let change = Edit::replace("3", Settings::default());
/// let after = edit(before.clone(), &change, &Control::default())?.pack;
/// assert_ne!(after.levels[2].id, before.levels[2].id);
/// assert_eq!(after.levels[2].par, before.levels[2].par);
/// assert_eq!(after.levels[3..], before.levels[3..]);
/// # Ok::<(), slidegen::Error>(())
/// ```
pub fn edit(pack: Pack, edit: &Edit, control: &Control) -> Result<Edited> {
    edited(&pack, edit, control)
}

/// As [`edit`], for a caller that keeps the `pack` as it was.
pub(crate) fn edited(pack: &Pack, edit: &Edit, control: &Control) -> Result<Edited> {
    let joins = matches!(edit.change, Change::Move(..) | Change::Insert(..));
    ensure!(joins || edit.chapter.is_none(), "only levels that move or come in take a `chapter`");
    ensure!(
        edit.chapter.as_ref().is_none_or(|name| !name.trim().is_empty()),
        "the name of the `chapter` is empty"
    );
    let mut editor = Editor::new(pack.clone())?;
    let mut edited = Edited {
        pack: Pack::default(),
        status: Status::No,
        numbers: vec![],
        removed: vec![],
        earlier: vec![],
        refusal: None,
        shortfalls: vec![],
        label: None,
    };
    match attempt(&mut editor, pack, edit, control)? {
        Ok(indices) => {
            if let Change::Remove(_) = edit.change {
                edited.removed = indices.iter().map(|&it| pack.levels[it].clone()).collect();
            }
            edited.numbers = indices.iter().map(|index| index + 1).collect();
            (edited.status, edited.label) = (Status::Done, edit.change.label(&edited.numbers));
        }
        Err(Obstacle::Refusal(status, why)) => {
            (edited.status, edited.refusal) = (status, Some(why))
        }
        Err(Obstacle::Shortfalls(shortfalls)) => edited.shortfalls = shortfalls,
    }
    if edited.label.is_none() {
        return Ok(Edited { pack: pack.clone(), ..edited });
    }
    edited.pack = editor.finish();
    if let Change::Apply(_) = edit.change {
        // A table changes only levels whose ids are theirs alone.
        let by_id: HashMap<_, _> = pack.levels.iter().map(|level| (&level.id, level)).collect();
        let earlier = |number: &usize| by_id[&edited.pack.levels[number - 1].id].clone();
        edited.earlier = edited.numbers.iter().map(earlier).collect();
    }
    if joins || matches!(edit.change, Change::Apply(_)) {
        chapters::relist(pack, &mut edited.pack, control);
    }
    if matches!(edit.change, Change::Apply(_) | Change::Date(..)) {
        Days::warn(pack, &edited.pack, control);
    }
    Ok(edited)
}

/// Has the `editor`, which began with this `pack`, make the change.
fn attempt(editor: &mut Editor, pack: &Pack, edit: &Edit, control: &Control) -> Result<Attempt> {
    Ok(Ok(match &edit.change {
        Change::Replace(levels, changes) => {
            return replace::replace(editor, levels.rising(pack)?, changes, edit, control);
        }
        Change::Add(level) => {
            return replace::add(editor, level.one(pack, "a new level")?, edit, control);
        }
        Change::Insert(levels, at) => return insert::insert(editor, levels, *at, edit, control),
        Change::Substitute(level, new) => {
            return replace::substitute(editor, level.one(pack, "a board")?, new, edit, control);
        }
        Change::Remove(levels) => remove(editor, levels.rising(pack)?, control),
        Change::Move(levels, to) => move_to(editor, &levels.listed(pack)?, *to, edit)?,
        Change::Reorder(levels) => reorder(editor, &levels.listed(pack)?),
        Change::Rename(level, name) => rename(editor, level.one(pack, "a name")?, name),
        Change::Date(level, date) => {
            days::set_date(editor, level.one(pack, "a date")?, *date, control)?
        }
        Change::Apply(table) => apply::apply(editor, pack, table, edit, control)?,
        Change::RenameChapter(old, new) => chapters::rename(editor, old, new)?,
        Change::MoveChapter(name, to) => chapters::move_to(editor, name, *to)?,
        Change::RemoveChapter(name) => chapters::remove(editor, name)?,
    }))
}

fn remove(editor: &mut Editor, indices: Vec<usize>, control: &Control) -> Vec<usize> {
    let dates = Vec::from_iter(indices.iter().filter_map(|&index| editor.levels()[index].date));
    if let Some(first) = dates.first() {
        let days = count(dates.len(), "day");
        control.warn(message!(
            "this leaves {days} without a level, from {first}; `replace` keeps a day's place"
        ));
    }
    editor.remove(&indices);
    indices
}

fn move_to(editor: &mut Editor, indices: &[usize], to: usize, edit: &Edit) -> Result<Vec<usize>> {
    let held = editor.levels().len();
    ensure!((1..=held).contains(&to), "`to` is {to}, but the pack's places are 1 to {held}");
    let start = (to - 1).min(held - indices.len());
    // Moving back, they land before the level that had the place; moving on, after it.
    let moves_on = indices.iter().any(|&index| index < start);
    let displaced = if moves_on { start - 1 } else { start + indices.len() };
    editor.move_to(indices, start);
    let moved = start..start + indices.len();
    chapters::settle(editor, moved.clone(), displaced.min(held - 1), &edit.chapter);
    Ok(moved.collect())
}

/// Gives the places that hold another level than before.
fn reorder(editor: &mut Editor, indices: &[usize]) -> Vec<usize> {
    editor.reorder(indices);
    let mut places = indices.to_vec();
    places.sort_unstable();
    places
        .into_iter()
        .zip(indices)
        .filter(|(place, index)| place != *index)
        .map(|it| it.0)
        .collect()
}

fn rename(editor: &mut Editor, index: usize, name: &str) -> Vec<usize> {
    editor.levels()[index].name = Some(name.trim().to_owned()).filter(|name| !name.is_empty());
    vec![index]
}
