//! The edits that the bench asks for.

use std::sync::{Mutex, PoisonError};

use serde::Deserialize;
use serde_json::Value;

use super::{Bench, level_at, status};
use crate::error::{Context, Result, bail};
use crate::folder::{Folder, Stored, edit_locked};
use crate::keys::Keys;
use crate::recipe::{Settings, Span};
use crate::{Control, Edit, Grade, Level, Options, Pack, Proof, Status};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Asked {
    version: String,
    change: Change,
}

/// Each `level` is a number, and a `puzzle` is a level in the pack format.
#[derive(Deserialize)]
#[serde(tag = "action", rename_all = "lowercase", deny_unknown_fields)]
enum Change {
    Replace {
        level: usize,
        par: Option<u32>,
        detours: Option<u32>,
        grade: Option<Grade>,
    },
    Remove {
        level: usize,
    },
    Move {
        level: usize,
        to: usize,
        chapter: Option<String>,
    },
    Rename {
        level: usize,
        name: String,
    },
    /// Just after `level`, and in its chapter.
    Insert {
        level: usize,
        puzzle: Value,
    },
    Substitute {
        level: usize,
        puzzle: Value,
    },
    Undo {},
}

impl Bench {
    /// Makes one `change`. The answer is `done`, with the pack, the `numbers` of the levels
    /// concerned and any `warnings`; or `refused`, with a `reason`; or `stale`.
    pub fn edit(&self, request: &[u8], options: &Options, control: &Control) -> Result<String> {
        let Asked { version, change } = serde_json::from_slice(request).context("the request")?;
        let warnings = Mutex::new(Vec::new());
        let note = |text: &str| {
            warnings.lock().unwrap_or_else(PoisonError::into_inner).push(text.to_owned());
        };
        let mut control = *control;
        control.on_warning = Some(&note);
        match self.change(&version, change, options, &control) {
            Ok(Some(answer)) => {
                let answer = answer.with("warnings", &warnings);
                Ok(self.with_pack(answer, &self.read()?, Some(&version)))
            }
            Ok(None) => self.stale(),
            Err(reason) => Ok(status("refused").with("reason", reason.to_string()).to_json()),
        }
    }

    /// Gives nothing if the version is stale. That is checked under the lock.
    fn change(
        &self,
        version: &str,
        change: Change,
        options: &Options,
        control: &Control,
    ) -> Result<Option<Keys>> {
        let (path, recent) = (&self.destination.path, self.recent().clone());
        let (mut folder, pack) = Folder::with_pack(path, "edit", recent, &Control::default())?;
        if folder.seen.is_none_or(|it| it.to_string() != version) {
            return Ok(None);
        }
        let Some(mut edit) = change.into_edit(&pack)? else {
            self.remember(&folder.undo()?);
            return Ok(Some(status("done")));
        };
        edit.options = *options;
        let edited = edit_locked(&mut folder, &pack, &self.destination, &edit, control)?;
        if edited.status != Status::Done {
            let shortfalls = edited.shortfalls.iter().map(|shortfall| format!("{shortfall:#}"));
            bail!("{}", Vec::from_iter(edited.refusal.into_iter().chain(shortfalls)).join("; "));
        }
        if let Some(checksum) = folder.seen {
            self.remember(&Stored { checksum, pack: edited.pack.into() });
        }
        Ok(Some(status("done").with("numbers", edited.numbers)))
    }
}

impl Change {
    /// `None` stands for undoing.
    fn into_edit(self, pack: &Pack) -> Result<Option<Edit>> {
        // A number that no level has would be taken for an id or a name.
        let listed = |number: usize| level_at(pack, number).map(|_| number.to_string());
        let mut edit = match self {
            Self::Replace { level, par, detours, grade } => {
                let mut changes = Settings::default();
                let span =
                    |it: Option<u32>| it.map(|it| it.to_string().parse::<Span>()).transpose();
                (changes.par, changes.grade) = (span(par).context("the par")?, grade);
                changes.detours = span(detours).context("the detours")?;
                Edit::replace(&listed(level)?, changes)
            }
            Self::Remove { level } => Edit::remove(&listed(level)?),
            Self::Move { level, to, chapter } => {
                let mut edit = Edit::move_to(&listed(level)?, to);
                edit.chapter = chapter;
                edit
            }
            Self::Rename { level, name } => Edit::rename(&listed(level)?, &name),
            Self::Insert { level, puzzle } => {
                level_at(pack, level)?;
                Edit::insert_after(level, bare_level(&puzzle)?)
            }
            Self::Substitute { level, puzzle } => {
                Edit::substitute(&listed(level)?, bare_level(&puzzle)?)
            }
            Self::Undo {} => return Ok(None),
        };
        // No variant is a retired level, so one that comes back was arranged so on purpose.
        edit.force = true;
        // The page has said whether a board has a par before it offers to put it in.
        edit.proof = Some(Proof::Solvable);
        Ok(Some(edit))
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
