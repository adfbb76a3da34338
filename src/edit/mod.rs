//! Changing some levels of a pack, and leaving the rest as they are.

mod chapters;
mod insert;
mod replace;

use slidegen_generator::Editor;
use slidegen_levels::words::count;

use crate::error::{Result, ensure, message};
use crate::recipe::Settings;
use crate::selection::Choice;
use crate::{Control, Level, Options, Pack, Proof, Shortfall, Status};
use insert::Insertion;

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

#[derive(Clone, Debug)]
enum Change {
    Replace(String, Box<Settings>),
    Remove(String),
    Move(String, usize),
    Insert(Vec<Level>, Insertion),
    Substitute(String, Box<Level>),
    Rename(String, Option<String>),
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
    /// stood.
    pub numbers: Vec<usize>,
    /// The levels that were removed.
    pub removed: Vec<Level>,
    /// Why levels were not inserted.
    pub refusal: Option<String>,
    /// The replacements that could not be found.
    pub shortfalls: Vec<Shortfall>,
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

    /// Proves and grades `new`, and puts it after the level with this `number`, in its chapter.
    pub(crate) fn insert_after(number: usize, new: Level) -> Self {
        Self::new(Change::Insert(vec![new], Insertion::After(number)))
    }

    /// Proves and grades `new`, and puts it in the stead of one level, as a replacement would be.
    pub(crate) fn substitute(level: &str, new: Level) -> Self {
        Self::new(Change::Substitute(level.into(), new.into()))
    }

    /// Gives one level a name, or takes its name away if this one is blank.
    pub fn rename(level: &str, name: &str) -> Self {
        let name = Some(name.trim().to_owned()).filter(|name| !name.is_empty());
        Self::new(Change::Rename(level.into(), name))
    }

    fn new(change: Change) -> Self {
        Self { change, chapter: None, force: false, proof: None, options: Options::default() }
    }

    /// Whether the levels that it concerns are new to the pack.
    pub(crate) fn brings_levels(&self) -> bool {
        matches!(self.change, Change::Replace(..) | Change::Insert(..) | Change::Substitute(..))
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
    let indices = |levels: &str| -> Result<Vec<usize>> {
        Ok(Choice::of(pack).only(levels)?.numbers.iter().map(|number| number - 1).collect())
    };
    let splits = chapters::runs_beyond_one(pack);
    let mut editor = Editor::new(pack.clone())?;
    let attempt = match &edit.change {
        Change::Replace(levels, changes) => {
            replace::replace(&mut editor, indices(levels)?, changes, edit, control)?
        }
        Change::Remove(levels) => Ok(remove(&mut editor, indices(levels)?, control)),
        Change::Move(levels, to) => {
            let listed = Choice::of(pack).listed(levels)?;
            let indices = Vec::from_iter(listed.iter().map(|number| number - 1));
            Ok(move_to(&mut editor, &indices, *to, edit)?)
        }
        Change::Insert(levels, at) => insert::insert(&mut editor, levels, *at, edit, control)?,
        Change::Substitute(level, new) => {
            replace::substitute(&mut editor, &indices(level)?, new, edit, control)?
        }
        Change::Rename(level, name) => Ok(rename(&mut editor, indices(level)?, name)?),
    };
    let mut edited = Edited {
        pack: Pack::default(),
        status: Status::No,
        numbers: vec![],
        removed: vec![],
        refusal: None,
        shortfalls: vec![],
    };
    match attempt {
        Ok(indices) => {
            if let Change::Remove(_) = edit.change {
                edited.removed = indices.iter().map(|&it| pack.levels[it].clone()).collect();
            }
            (edited.pack, edited.status) = (editor.finish(), Status::Done);
            edited.numbers = indices.iter().map(|index| index + 1).collect();
            if joins {
                chapters::relist(&mut edited.pack, edit.chapter.as_deref(), control);
                if chapters::runs_beyond_one(&edited.pack) > splits {
                    control.warn("this splits a chapter, whose levels are no longer side by side");
                }
            }
        }
        Err(Obstacle::Refusal(status, why)) => {
            (edited.status, edited.refusal) = (status, Some(why))
        }
        Err(Obstacle::Shortfalls(shortfalls)) => edited.shortfalls = shortfalls,
    }
    if edited.status != Status::Done {
        edited.pack = pack.clone();
    }
    Ok(edited)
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

fn rename(editor: &mut Editor, indices: Vec<usize>, name: &Option<String>) -> Result<Vec<usize>> {
    ensure!(indices.len() == 1, "a name is for one level, but {} are listed", indices.len());
    editor.levels()[indices[0]].name.clone_from(name);
    Ok(indices)
}
