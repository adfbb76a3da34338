//! Saving a pack's folder: `pack.json`, and `thumbnails/<id>.png`.
//!
//! A save first writes the thumbnails into a staging folder and `pack.json` as a draft, so a kill
//! or a full disk during the slow part changes nothing. Then it renames the thumbnails into place,
//! then `pack.json`, and only then removes old thumbnails. At every moment, `pack.json` is whole
//! and its thumbnails are all there.
//! A journal names the thumbnails that come or go, so that the next writer can clear up after a
//! kill.
//!
//! The lock keeps out other slidegens, but not an editor. So `pack.json` is read once more just
//! before it is replaced, and any change is kept.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use slidegen_generator::Baseline;

use super::checksum::Checksum;
use super::history::{self, Snapshots, Way};
use super::stored::Stored;
use super::thumbnails;
use crate::error::{Context, Result, bail, ensure};
use crate::files::{
    Lock, PACK_FILE, Replacement, create_folder, file_names, is_foreign_picture, is_our_picture,
    rename,
};
use crate::pictures::{draw_each, look};
use crate::recipe::Thumbnails;
use crate::{Control, Level, Pack, Phase, Style};

pub(super) const STAGING: &str = ".slidegen-staging";
const JOURNAL: &str = "journal";
const SNAPSHOT: &str = "snapshot";

/// A pack's folder, which no other slidegen can write to until this is dropped.
pub(crate) struct Folder {
    pub path: PathBuf,
    is_new: bool,
    /// The checksum of `pack.json` as it was last seen.
    pub seen: Option<Checksum>,
    /// The pack as it was then, if the one to be saved goes on from it and does not replace it.
    pub(super) base: Option<Arc<Pack>>,
    /// Other packs that are in memory already, and need not be parsed if they turn up here.
    known: Vec<Stored>,
    /// What the next save does, as in `removing level 3`, if that can be [undone](Self::go).
    pub(super) edit: Option<String>,
    /// It is `None` only while this is being dropped.
    lock: Option<Lock>,
}

impl Folder {
    /// Locks the folder at `path`. If there is none, it is made, and goes again if left empty.
    pub fn open(path: &Path) -> Result<Self> {
        let is_new = !path.exists();
        create_folder(path)?;
        let (lock, seen) = (Some(Lock::take(path)?), Checksum::of_pack(path).ok());
        let (base, known, edit) = Default::default();
        let folder = Self { lock, path: path.to_owned(), is_new, seen, base, known, edit };
        folder.recover();
        // This finds an unwritable folder before any long work.
        let staging = folder.stage()?;
        let _ = fs::remove_dir(staging);
        Ok(folder)
    }

    /// Locks a folder that must hold a pack, for a `job` that goes on from that.
    pub fn with_pack(
        path: &Path,
        job: &str,
        known: Vec<Stored>,
        control: &Control,
    ) -> Result<(Self, Arc<Pack>)> {
        let name = path.display();
        let no_pack = format!("{name} is not a pack's folder: it has no {PACK_FILE}");
        ensure!(!path.is_file(), "{name} is a file; {job} takes the folder of a {PACK_FILE}");
        ensure!(path.is_dir(), "{no_pack}");
        let mut folder = Self::open(path)?;
        folder.known = known;
        let Some(Stored { checksum, pack }) = folder.read(control)? else { bail!("{no_pack}") };
        (folder.seen, folder.base) = (Some(checksum), Some(pack.clone()));
        Ok((folder, pack))
    }

    /// The pack in the folder, if it has a `pack.json`.
    pub fn read(&self, control: &Control) -> Result<Option<Stored>> {
        let file = self.path.join(PACK_FILE);
        match file.try_exists() {
            Ok(false) => Ok(None),
            _ => self.read_file(&file, control).map(Some),
        }
    }

    fn read_file(&self, file: &Path, control: &Control) -> Result<Stored> {
        let base =
            self.seen.zip(self.base.clone()).map(|(checksum, pack)| Stored { checksum, pack });
        Stored::read(file, base.iter().chain(&self.known), control)
    }

    /// What messages call it.
    pub fn name(&self) -> String {
        self.path.display().to_string()
    }

    /// Replaces the folder's pack with `pack`, which gains any edits made since that was read.
    ///
    /// It draws the levels at the indices `undrawn` and sets their `thumbnail`. The other levels
    /// keep the `thumbnail` that they have, and a picture of the user's own is never drawn over.
    /// If its recipe now gives them another look, slidegen's own are all drawn again.
    pub fn save(&mut self, pack: &mut Pack, undrawn: &[usize], control: &Control) -> Result<()> {
        self.staged(|folder, staging| folder.save_through(staging, pack, undrawn, control))
    }

    /// The style of the `thumbnails` that its pack records.
    pub fn style(&self, thumbnails: Option<Thumbnails>) -> Result<Style> {
        let thumbnails = look::from_folder(&thumbnails.unwrap_or_default(), Some(&self.path));
        look::style(&thumbnails).context("cannot draw the thumbnails as the pack's recipe says")
    }

    /// Undoes or redoes an edit: puts back the pack and the thumbnails that lie that `way`.
    pub fn go(&mut self, way: Way) -> Result<Stored> {
        let (name, snapshots, verb) = (self.name(), Snapshots::of(&self.path, way), way.verb());
        ensure!(!snapshots.is_empty(), "{name} has no edit to {verb}");
        let Some(snapshot) = self.seen.and_then(|pack| snapshots.find(pack)) else {
            bail!(
                "the {PACK_FILE} of {name} has changed since its last edit, and to {verb} that \
                 would lose the changes"
            );
        };
        let stored = self.read_file(&snapshot.join(PACK_FILE), &Control::default())?;
        let pack = &stored.pack;
        self.staged(|folder, staging| {
            let (pictures, now) =
                (folder.path.join(thumbnails::FOLDER), folder.held().unwrap_or_default());
            let is_back = |name: &String| {
                let picture = pictures.join(name);
                let is_free = picture.symlink_metadata().is_err() || is_our_picture(&picture);
                snapshot.join(name).is_file() && is_free
            };
            let names =
                Vec::from_iter(thumbnails::own_names(&pack.levels).flatten().filter(is_back));
            let journal =
                Vec::from_iter(thumbnails::own_names(&now.levels).flatten().chain(names.clone()))
                    .join("\n");
            // A picture that the snapshot brings back in another look goes too.
            let back = BTreeSet::from_iter(names.iter().map(|name| thumbnails::path_of(name)));
            let staying = pack
                .levels
                .iter()
                .filter(|it| it.thumbnail.as_ref().is_some_and(|it| !back.contains(it)));
            let outgoing = thumbnails::outgoing(&folder.path, &now.levels, staying);
            let label = history::label(&snapshot);
            let pack_file = copy_pictures(&snapshot, staging, &names)
                .and_then(|()| fs::write(staging.join(JOURNAL), &journal))
                .and_then(|()| {
                    folder.keep(staging, &outgoing, way.opposite(), stored.checksum, &label)
                })
                .and_then(|()| copy_of(&snapshot.join(PACK_FILE), &folder.path.join(PACK_FILE)))
                .context(format_args!("cannot write to {name}"))?;
            folder.commit(staging, &names, &journal, pack, pack_file)
        })?;
        Ok(stored)
    }

    /// Keeps the pack as it is and its `pictures`, as a snapshot that leads this `way` `from` the pack
    /// that is about to be written.
    fn keep(
        &self,
        staging: &Path,
        pictures: &[String],
        way: Way,
        from: Checksum,
        label: &str,
    ) -> io::Result<()> {
        let (path, snapshot) = (self.path.join(PACK_FILE), staging.join(SNAPSHOT));
        fs::create_dir(&snapshot)?;
        copy_pictures(&self.path.join(thumbnails::FOLDER), &snapshot, pictures)?;
        // The snapshot of a private pack is private too.
        let copy = copy_of(&path, &snapshot.join(PACK_FILE))?;
        let _ = fs::set_permissions(copy.draft(), path.metadata()?.permissions());
        copy.commit()?;
        Snapshots::of(&self.path, way).add(&snapshot, from, label)
    }

    /// Runs a `job` that writes through the staging folder, and clears up after it.
    fn staged(&mut self, job: impl FnOnce(&mut Self, &Path) -> Result<()>) -> Result<()> {
        let staging = self.stage()?;
        let done = job(self, &staging);
        if done.is_err() {
            self.recover();
        }
        let _ = fs::remove_dir_all(&staging);
        done
    }

    fn save_through(
        &mut self,
        staging: &Path,
        pack: &mut Pack,
        undrawn: &[usize],
        control: &Control,
    ) -> Result<()> {
        let pictures = self.path.join(thumbnails::FOLDER);
        let all_names = file_names(&pack.levels, "png");
        let (old, asked) = (self.held().unwrap_or_default(), look::recorded(pack));
        let mut undrawn = BTreeSet::from_iter(undrawn.iter().copied());
        let is_restyled = look::recorded(&old) != asked;
        if is_restyled {
            undrawn.extend(
                thumbnails::own_names(&pack.levels)
                    .enumerate()
                    .filter_map(|(index, name)| name.and(Some(index))),
            );
        }
        let style = if undrawn.is_empty() { Style::default() } else { self.style(asked)? };
        for &index in &undrawn {
            pack.levels[index].thumbnail = Some(thumbnails::path_of(&all_names[index]));
        }
        let (levels, mut names): (Vec<&Level>, Vec<&String>) =
            undrawn.iter().map(|&index| (&pack.levels[index], &all_names[index])).unzip();
        // A run that goes on from the pack, such as a second `generate`, may not cost it its
        // comments or its history. It leaves the file alone if it can, and else can be undone.
        let path = self.path.join(PACK_FILE);
        let before = (self.base.is_some() && self.edit.is_none()).then(|| old.to_json());
        let mut is_unchanged = before.as_ref().is_some_and(|it| *it == pack.to_json());
        let has_handwork = before.is_some_and(|it| {
            !Snapshots::of(&self.path, Way::Undo).is_empty()
                || fs::read(&path).is_ok_and(|file| file != it.as_bytes())
        });
        let is_undoable = self.edit.is_some() || has_handwork && !is_unchanged;
        let old_names = thumbnails::own_names(&old.levels).flatten();
        let journal = Vec::from_iter(old_names.chain(names.iter().copied().cloned())).join("\n");
        // With another look, no old picture stays as it is.
        let staying = if is_restyled { &[] } else { &pack.levels[..] };
        let outgoing = is_undoable.then(|| thumbnails::outgoing(&self.path, &old.levels, staying));
        drop(old);

        // The names in the staging folder would mean nothing to the user.
        let cannot_write = format!("cannot write to {}", self.name());
        if !levels.is_empty() {
            control.begin(Phase::Drawing, levels.len());
        }
        draw_each(&levels, &style, false, |index, png| {
            control.count_level();
            fs::write(staging.join(names[index]), png).context(&cannot_write)
        })?;
        fs::write(staging.join(JOURNAL), &journal).context(&cannot_write)?;
        let pack_file = loop {
            let pack_file = match is_unchanged {
                true => copy_of(&path, &path),
                false => Replacement::prepare(&path, |to| pack.write_json(to)),
            };
            let pack_file = pack_file.context(&cannot_write)?;
            if !self.take_in_edits(pack, control)? {
                break pack_file;
            }
            is_unchanged = false;
        };

        names.retain(|name| !is_foreign_picture(&pictures.join(name)));
        if let Some(outgoing) = outgoing
            && let Some(written) = Checksum::of(pack_file.draft()).ok()
        {
            let label = self.edit.as_deref().unwrap_or("generating again");
            self.keep(staging, &outgoing, Way::Undo, written, label).context(&cannot_write)?;
        }
        self.commit(staging, &names, &journal, pack, pack_file)
    }

    /// Moves the staged pictures and `pack` into place, and removes those in the `journal` that it
    /// lacks.
    fn commit(
        &mut self,
        staging: &Path,
        pictures: &[impl AsRef<Path>],
        journal: &str,
        pack: &Pack,
        pack_file: Replacement,
    ) -> Result<()> {
        let written = Checksum::of(pack_file.draft()).ok();
        move_into(&self.path.join(thumbnails::FOLDER), staging, pictures)?;
        let path = self.path.join(PACK_FILE);
        pack_file.commit().context(format_args!("cannot write {}", path.display()))?;
        thumbnails::remove_unlisted(&self.path, journal.lines(), &pack.levels);
        Snapshots::prune_all(&self.path, written);
        (self.seen, self.base) = (written, None);
        Ok(())
    }

    /// Brings into `pack` what has been saved to `pack.json` meanwhile, and says if there was any.
    /// Where the two cannot be joined, that file stays and `pack` is saved beside it.
    fn take_in_edits(&mut self, pack: &mut Pack, control: &Control) -> Result<bool> {
        let now = Checksum::of_pack(&self.path).ok();
        if now.is_none() || now == self.seen {
            return Ok(false);
        }
        let file = self.path.join(PACK_FILE);
        let file = file.display();
        let (Some(base), Ok(Some(edited))) = (&self.base, self.read(&Control::default())) else {
            let aside = self.set_aside(pack.clone(), control)?;
            bail!(
                "{file} was changed during the run, and is left so; the run's pack is in {aside}"
            );
        };
        Baseline::of(base).carry_over(Pack::clone(&edited.pack), pack);
        (self.seen, self.base) = (Some(edited.checksum), Some(edited.pack));
        control.warn(format_args!("{file} was changed during the run; the changes are kept"));
        Ok(true)
    }

    /// Saves `pack` in a new folder within this one, and gives its name.
    fn set_aside(&self, mut pack: Pack, control: &Control) -> Result<String> {
        let paths = (1..).map(|number| self.path.join(format!("unsaved-{number}")));
        let path = paths.into_iter().find(|path| path.symlink_metadata().is_err());
        let mut folder = Self::open(&path.expect("some number is free"))?;
        let pictured = pack.levels.iter().enumerate().filter(|(_, it)| it.thumbnail.is_some());
        let undrawn: Vec<usize> = pictured.map(|(index, _)| index).collect();
        folder.save(&mut pack, &undrawn, control).map(|()| folder.name())
    }

    /// Removes the thumbnails that an unfinished save left without a level, its snapshot and its
    /// draft.
    fn recover(&self) {
        Replacement::remove_drafts(&self.path.join(PACK_FILE));
        if let Ok(journal) = fs::read_to_string(self.path.join(STAGING).join(JOURNAL))
            && let Some(pack) = self.held()
        {
            thumbnails::remove_unlisted(&self.path, journal.lines(), &pack.levels);
            Snapshots::prune_all(&self.path, Checksum::of_pack(&self.path).ok());
        }
    }

    /// The pack now in the folder, or an empty one, without a word of warning; `None` if it cannot
    /// be read.
    fn held(&self) -> Option<Arc<Pack>> {
        self.read(&Control::default()).ok().map(|it| it.map(|it| it.pack).unwrap_or_default())
    }

    /// Makes an empty staging folder.
    fn stage(&self) -> Result<PathBuf> {
        let staging = self.path.join(STAGING);
        // If it is there and will not go, creating it fails.
        let _ = fs::remove_dir_all(&staging);
        fs::create_dir(&staging).context(format_args!("cannot write to {}", self.name()))?;
        Ok(staging)
    }
}

impl Drop for Folder {
    fn drop(&mut self) {
        // Only an empty folder goes. On Unix it goes while it is locked, so that it is never taken
        // from the next writer. On Windows the lock is a file in it, which must be closed first.
        if self.is_new && fs::remove_dir(&self.path).is_err() {
            drop(self.lock.take());
            let _ = fs::remove_dir(&self.path);
        }
    }
}

/// Prepares to replace the file `to` with a copy of the file `from`.
fn copy_of(from: &Path, to: &Path) -> io::Result<Replacement> {
    Replacement::prepare(to, |to| io::copy(&mut File::open(from)?, to).map(drop))
}

fn copy_pictures(from: &Path, to: &Path, names: &[String]) -> io::Result<()> {
    names.iter().try_for_each(|name| fs::copy(from.join(name), to.join(name)).map(drop))
}

fn move_into(folder: &Path, from: &Path, names: &[impl AsRef<Path>]) -> Result<()> {
    if !names.is_empty() {
        create_folder(folder)?;
    }
    names.iter().try_for_each(|name| {
        let path = folder.join(name);
        rename(&from.join(name), &path).context(format_args!("cannot write {}", path.display()))
    })
}
