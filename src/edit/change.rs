//! The changes that can be asked for, and what a pack's history calls each.

use slidegen_levels::words::count;

use super::Insertion;
use crate::error::{Result, bail, ensure};
use crate::recipe::Settings;
use crate::selection::Choice;
use crate::{Date, Level, Pack, Table};

/// Places count from 1. Those that [`Edit`](super::Edit) has no function for are the bench's.
#[derive(Clone, Debug)]
pub(crate) enum Change {
    Replace(Picked, Box<Settings>),
    /// A new level like this one, after it.
    Add(Picked),
    Remove(Picked),
    Move(Picked, usize),
    /// These levels take each other's places, so that they stand in this order.
    Reorder(Picked),
    Insert(Vec<Level>, Insertion),
    /// This level in the stead of that one, as a replacement would be.
    Substitute(Picked, Box<Level>),
    Rename(Picked, String),
    Date(Picked, Option<Date>),
    Apply(Table),
    RenameChapter(String, String),
    /// To this place in the pack's list of chapters.
    MoveChapter(String, usize),
    /// One that has no levels.
    RemoveChapter(String),
}

/// The levels that a change is for.
#[derive(Clone, Debug)]
pub(crate) enum Picked {
    /// As a user lists them.
    List(String),
    Numbers(Vec<usize>),
}

impl Change {
    /// What it did to the levels that have these `numbers`, unless that was nothing.
    pub(super) fn label(&self, numbers: &[usize]) -> Option<String> {
        let levels = match numbers {
            [only] => format!("level {only}"),
            _ => count(numbers.len(), "level"),
        };
        Some(match self {
            Self::RenameChapter(old, _) => format!("renaming the world {old:?}"),
            Self::MoveChapter(name, _) => format!("moving the world {name:?}"),
            Self::RemoveChapter(name) => format!("removing the world {name:?}"),
            _ if numbers.is_empty() => return None,
            Self::Replace(..) | Self::Substitute(..) => format!("replacing {levels}"),
            Self::Add(_) => format!("adding {levels}"),
            Self::Remove(_) => format!("removing {levels}"),
            Self::Move(..) if numbers.len() == 1 => format!("moving a level to {}", numbers[0]),
            Self::Move(..) => format!("moving {levels} to {}", numbers[0]),
            Self::Reorder(_) => format!("reordering {levels}"),
            Self::Insert(..) => format!("inserting {levels}"),
            Self::Rename(..) => format!("renaming {levels}"),
            Self::Date(..) => format!("changing the date of level {}", numbers[0]),
            Self::Apply(_) => format!("applying a table to {levels}"),
        })
    }
}

impl From<&str> for Picked {
    fn from(list: &str) -> Self {
        Self::List(list.into())
    }
}

impl Picked {
    /// Their indices in `pack`, in the order of their list and each once.
    pub(super) fn listed(&self, pack: &Pack) -> Result<Vec<usize>> {
        let numbers = match self {
            Self::List(list) => &Choice::of(pack).listed(list)?,
            Self::Numbers(numbers) => numbers,
        };
        ensure!(!numbers.is_empty(), "no level is picked");
        let (mut is_listed, mut indices) = (vec![false; pack.levels.len()], Vec::new());
        for &number in numbers {
            match number.checked_sub(1).and_then(|index| is_listed.get_mut(index)) {
                Some(seen) => {
                    indices.extend((!std::mem::replace(seen, true)).then_some(number - 1))
                }
                None => bail!("the pack has no level {number}"),
            }
        }
        Ok(indices)
    }

    pub(super) fn rising(&self, pack: &Pack) -> Result<Vec<usize>> {
        let mut indices = self.listed(pack)?;
        indices.sort_unstable();
        Ok(indices)
    }

    /// The index of the only one, which is to get `what`.
    pub(super) fn one(&self, pack: &Pack, what: &str) -> Result<usize> {
        let indices = self.listed(pack)?;
        ensure!(indices.len() == 1, "{what} is for one level, but {} are listed", indices.len());
        Ok(indices[0])
    }
}
