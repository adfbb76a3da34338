//! The bench: a page on which a designer curates the pack in one folder. Requests and answers are
//! JSON.
//!
//! A request names a level by its number, which means something only in the pack that the page
//! shows. So it also gives that pack's *version*. If the folder has another by then, nothing is
//! done, and the answer is `stale` and brings the new pack. Every edit changes the version, so none
//! is made twice.

mod edit;
mod inspect;
mod listing;
mod words;

use std::path::Path;
use std::sync::{Mutex, MutexGuard, PoisonError};

use serde::Deserialize;

use super::document;
use crate::error::{Context, Result, bail, ensure};
use crate::files::PACK_FILE;
use crate::folder::{Stored, Way};
use crate::keys::Keys;
use crate::{Control, Destination, Grading, Level, Pack, Plays, Proof, Skin, Table};
use listing::listing;
pub use words::without_options;

/// The versions that stay in memory: the latest, and the one that an undo would bring back.
const KEPT_VERSIONS: usize = 2;

/// The bench for one pack's folder, which is all that it reads and writes.
pub struct Bench {
    destination: Destination,
    /// The versions last read or written, the latest first. The file is still read for every
    /// request, but parsed only if it is none of these.
    recent: Mutex<Vec<Stored>>,
    /// The art of its boards, unless that is the usual.
    pub skin: Option<Skin>,
    /// They go by id, and so stay true through every edit.
    plays: Option<Plays>,
}

impl Bench {
    /// Checks that `folder` holds a pack. It is locked only while an edit runs.
    /// Its boards are drawn in `skin`, or else in the pack's own. It shows any table of `plays`.
    pub fn open(
        folder: &Path,
        skin: Option<Skin>,
        plays: Option<&Table>,
        control: &Control,
    ) -> Result<Self> {
        ensure!(
            folder.join(PACK_FILE).is_file(),
            "{} is not a pack's folder: `edit` takes a folder with a {PACK_FILE}",
            folder.display()
        );
        let stored = Stored::read(&folder.join(PACK_FILE), [], control)?;
        // It can be curated without its skin.
        let own = || crate::pictures::skin_of(&stored.pack, Some(&folder.join(PACK_FILE))).ok()?;
        let (destination, skin) = (Destination::new(folder), skin.or_else(own));
        let grading = Grading { proof: Some(Proof::Solvable), ..Grading::default() };
        let plays = plays.map(|it| Plays::new(it, &stored.pack, &grading, control)).transpose()?;
        Ok(Self { destination, recent: Mutex::new(vec![stored]), skin, plays })
    }

    /// The bench's own page, which asks for the pack.
    pub fn page(&self) -> String {
        document::bench(self.skin.as_ref())
    }

    /// As [`file`](super::file()), with the bench's files too.
    pub fn file(route: &str) -> Option<(&'static str, &'static str)> {
        document::any_file(route)
    }

    /// The page for playing the pack as it now is.
    pub fn playing_page(&self) -> Result<String> {
        Ok(document::beside_bench(Pack::clone(&self.read()?.pack), self.skin.as_ref()))
    }

    /// The pack, unless the request has its `version` already.
    pub fn pack(&self, request: &[u8]) -> Result<String> {
        #[derive(Deserialize)]
        #[serde(deny_unknown_fields)]
        struct Asked {
            version: Option<String>,
        }
        let Asked { version } = serde_json::from_slice(request).context("the request")?;
        let now = self.read()?;
        Ok(match version == Some(now.checksum.to_string()) {
            true => status("done").to_json(),
            false => self.with_pack(status("done"), &now, version.as_deref()),
        })
    }

    /// The pack as it now is, without the lock.
    fn read(&self) -> Result<Stored> {
        let (file, recent) = (self.destination.path.join(PACK_FILE), self.recent().clone());
        Stored::read(&file, &recent, &Control::default()).inspect(|now| self.remember(now))
    }

    fn remember(&self, stored: &Stored) {
        let mut recent = self.recent();
        recent.retain(|it| it.checksum != stored.checksum);
        recent.insert(0, stored.clone());
        recent.truncate(KEPT_VERSIONS);
    }

    fn recent(&self) -> MutexGuard<'_, Vec<Stored>> {
        self.recent.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// An `answer` that also brings the pack as it `now` is, to a page that shows some `version`.
    fn with_pack(&self, answer: Keys, now: &Stored, version: Option<&str>) -> String {
        let is_shown = |it: &&Stored| version == Some(&it.checksum.to_string());
        let shown = self.recent().iter().find(is_shown).map(|it| it.pack.clone());
        let answer = answer.with("version", now.checksum.to_string());
        let next = |way: Way| way.next(&self.destination.path, now.checksum);
        let answer = answer.with("undo", next(Way::Undo)).with("redo", next(Way::Redo));
        answer.with("pack", listing(&now.pack, shown.as_deref(), self.plays.as_ref())).to_json()
    }

    fn stale(&self) -> Result<String> {
        Ok(self.with_pack(status("stale"), &self.read()?, None))
    }
}

fn status(status: &str) -> Keys {
    Keys::default().with("status", status)
}

fn level_at(pack: &Pack, number: usize) -> Result<&Level> {
    match number.checked_sub(1).and_then(|index| pack.levels.get(index)) {
        Some(level) => Ok(level),
        None => bail!("the pack has no level {number}"),
    }
}
