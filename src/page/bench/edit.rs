//! The edits that the bench asks for.

use std::collections::HashSet;
use std::sync::{Arc, Mutex, PoisonError};

use serde::Deserialize;
use serde_json::Value;

use super::{Bench, level_at, status, words};
use crate::edit::{Change, Insertion, Picked};
use crate::error::{Context, Result, bail, ensure};
use crate::folder::{Folder, Stored, Way, save_edit};
use crate::keys::Keys;
use crate::recipe::{Settings, Span};
use crate::{Control, Edit, Grade, Level, Options, Pack, Proof, Selection, Status};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Asked {
    version: String,
    change: Action,
}

/// Levels are named by their numbers, and a `puzzle` is a level in the pack format.
#[derive(Deserialize)]
#[serde(tag = "action", rename_all = "snake_case", deny_unknown_fields)]
enum Action {
    Replace {
        levels: Vec<usize>,
        par: Option<u32>,
        detours: Option<u32>,
        grade: Option<Grade>,
    },
    Add {
        levels: [usize; 1],
    },
    Remove {
        levels: Vec<usize>,
    },
    Move {
        levels: Vec<usize>,
        to: usize,
        chapter: Option<String>,
    },
    /// So that their measured effort rises.
    Order {
        levels: Vec<usize>,
    },
    Rename {
        levels: [usize; 1],
        name: String,
    },
    Date {
        levels: [usize; 1],
        date: Option<String>,
    },
    /// Just after that level, and in its chapter.
    Insert {
        levels: [usize; 1],
        puzzle: Value,
    },
    Substitute {
        levels: [usize; 1],
        puzzle: Value,
    },
    RenameWorld {
        chapter: String,
        name: String,
    },
    MoveWorld {
        chapter: String,
        to: usize,
    },
    RemoveWorld {
        chapter: String,
    },
    Undo {},
    Redo {},
}

impl Bench {
    /// Makes one `change`. The answer is `done`, with the pack, the `numbers` of the levels
    /// concerned and any `warnings`; or `refused`, with a `reason`; or `stale`.
    pub fn edit(&self, request: &[u8], options: &Options, control: &Control) -> Result<String> {
        let Asked { version, change } = serde_json::from_slice(request).context("the request")?;
        let warnings = Mutex::new(Vec::new());
        let note = |text: &str| {
            warnings.lock().unwrap_or_else(PoisonError::into_inner).push(words::plain(text));
        };
        let mut control = words::marking(control);
        control.on_warning = Some(&note);
        match self.change(&version, change, options, &control) {
            Ok(Some(answer)) => {
                let answer = answer.with("warnings", &warnings);
                Ok(self.with_pack(answer, &self.read()?, Some(&version)))
            }
            Ok(None) => self.stale(),
            Err(reason) => {
                Ok(status("refused").with("reason", words::without_options(&reason)).to_json())
            }
        }
    }

    /// Gives nothing if the version is stale. That is checked under the lock.
    fn change(
        &self,
        version: &str,
        action: Action,
        options: &Options,
        control: &Control,
    ) -> Result<Option<Keys>> {
        let (path, recent) = (&self.destination.path, self.recent().clone());
        let (mut folder, pack) = Folder::with_pack(path, "edit", recent, &Control::default())?;
        if folder.seen.is_none_or(|it| it.to_string() != version) {
            return Ok(None);
        }
        if let Action::Undo {} | Action::Redo {} = action {
            let way = if let Action::Undo {} = action { Way::Undo } else { Way::Redo };
            self.remember(&folder.go(way)?);
            return Ok(Some(status("done")));
        }
        let substitutes = matches!(action, Action::Substitute { .. });
        let mut edit = self.edit_for(action, &pack)?;
        edit.options = *options;
        let edited = crate::edit::edited(&pack, &edit, control)?;
        if edited.status != Status::Done {
            let shortfalls = edited.shortfalls.iter().map(words::shortfall);
            bail!("{}", Vec::from_iter(edited.refusal.into_iter().chain(shortfalls)).join("; "));
        }
        ensure!(!substitutes || edited.label.is_some(), "the level has this board already");
        let edited = save_edit(&mut folder, &pack, &self.destination, &edit, edited, control)?;
        if let Some(checksum) = folder.seen {
            self.remember(&Stored { checksum, pack: edited.pack.into() });
        }
        Ok(Some(status("done").with("numbers", edited.numbers)))
    }

    fn edit_for(&self, action: Action, pack: &Arc<Pack>) -> Result<Edit> {
        let (one, mut joined) = (|levels: [usize; 1]| Picked::Numbers(levels.into()), None);
        let mut edit = Edit::new(match action {
            Action::Replace { levels, par, detours, grade } => {
                let mut changes = Settings::default();
                let span =
                    |it: Option<u32>| it.map(|it| it.to_string().parse::<Span>()).transpose();
                (changes.par, changes.grade) = (span(par).context("the par")?, grade);
                changes.detours = span(detours).context("the detours")?;
                Change::Replace(Picked::Numbers(levels), changes.into())
            }
            Action::Add { levels } => Change::Add(one(levels)),
            Action::Remove { levels } => Change::Remove(Picked::Numbers(levels)),
            Action::Move { levels, to, chapter } => {
                joined = chapter;
                Change::Move(Picked::Numbers(levels), to)
            }
            Action::Order { levels } => {
                let Some(plays) = &self.plays else { bail!("the bench has no plays") };
                let picked = HashSet::<usize>::from_iter(levels);
                let selection = Selection::sharing(pack.clone()).filter(|it| picked.contains(&it));
                Change::Reorder(Picked::Numbers(plays.order(&selection)))
            }
            Action::Rename { levels, name } => Change::Rename(one(levels), name),
            Action::Date { levels, date } => Change::Date(
                one(levels),
                date.map(|it| it.parse()).transpose().context("the date")?,
            ),
            Action::Insert { levels: [level], puzzle } => {
                level_at(pack, level)?;
                Change::Insert(vec![bare_level(&puzzle)?], Insertion::After(level))
            }
            Action::Substitute { levels, puzzle } => {
                Change::Substitute(one(levels), bare_level(&puzzle)?.into())
            }
            Action::RenameWorld { chapter, name } => Change::RenameChapter(chapter, name),
            Action::MoveWorld { chapter, to } => Change::MoveChapter(chapter, to),
            Action::RemoveWorld { chapter } => Change::RemoveChapter(chapter),
            Action::Undo {} | Action::Redo {} => bail!("that is no edit"),
        });
        edit.chapter = joined;
        // No variant is a retired level, so one that comes back was arranged so on purpose.
        edit.force = true;
        // The page has said whether a board has a par before it offers to put it in.
        edit.proof = Some(Proof::Solvable);
        Ok(edit)
    }
}

/// Only the puzzle is believed. An arranged level may still have the name and date of its original.
/// Its solution is replayed, and its par says only that a search for one is worth finishing.
fn bare_level(puzzle: &Value) -> Result<Level> {
    let read = slidegen_levels::notation::json::read(&puzzle.to_string());
    match <[Level; 1]>::try_from(read.context("the level")?.pack.levels) {
        Ok([level]) => {
            let mut bare = Level::new(level.puzzle);
            if bare.puzzle.kind().has_par() && level.solution.is_some() {
                (bare.par, bare.solution) = (level.par, level.solution);
            }
            Ok(bare)
        }
        Err(_) => bail!("send one level"),
    }
}
