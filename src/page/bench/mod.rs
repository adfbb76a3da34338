//! The bench: a page on which a designer curates the pack in one folder. Requests and answers are
//! JSON.
//!
//! A request names a level by its number, which means something only in the pack that the page
//! shows. So it also gives that pack's *version*. If the folder has another by then, nothing is
//! done, and the answer is `stale` and brings the new pack. Every edit changes the version, so none
//! is made twice.

mod edit;
mod inspect;

use std::path::Path;

use serde::Deserialize;
use slidegen_levels::notation::json::wire;

use super::data::for_the_page;
use super::document;
use crate::error::{Context, Result, bail, ensure};
use crate::files::PACK_FILE;
use crate::folder::Checksum;
use crate::keys::Keys;
use crate::{Control, Destination, Level, Pack, Skin, Source};

/// How often to read a `pack.json` that changes while it is read.
const MAX_READS: usize = 5;

/// The bench for one pack's folder, which is all that it reads and writes.
pub struct Bench {
    destination: Destination,
    /// The art of its boards, unless that is the usual.
    pub skin: Option<Skin>,
}

impl Bench {
    /// Checks that `folder` holds a pack. It is locked only while an edit runs.
    /// Its boards are drawn in `skin`, or else in the pack's own.
    pub fn open(folder: &Path, skin: Option<Skin>, control: &Control) -> Result<Self> {
        ensure!(
            folder.join(PACK_FILE).is_file(),
            "{} is not a pack's folder: `edit` takes a folder with a {PACK_FILE}",
            folder.display()
        );
        let pack = Source::open(folder)?.pack(control)?;
        // It can be curated without its skin.
        let own = || crate::pictures::skin_of(&pack, Some(&folder.join(PACK_FILE))).ok()?;
        Ok(Self { destination: Destination::new(folder), skin: skin.or_else(own) })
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
        Ok(document::beside_bench(self.read()?.0, self.skin.as_ref()))
    }

    /// The pack, unless the request has its `version` already.
    pub fn pack(&self, request: &[u8]) -> Result<String> {
        #[derive(Deserialize)]
        #[serde(deny_unknown_fields)]
        struct Asked {
            version: Option<String>,
        }
        let Asked { version } = serde_json::from_slice(request).context("the request")?;
        match version == Some(Checksum::of_pack(&self.destination.path)?.to_string()) {
            true => Ok(status("done").to_json()),
            false => self.with_pack(status("done")),
        }
    }

    /// The pack and its version, without the lock.
    fn read(&self) -> Result<(Pack, Checksum)> {
        let folder = &self.destination.path;
        for _ in 0..MAX_READS {
            let version = Checksum::of_pack(folder)?;
            let source = Source::file(&folder.join(PACK_FILE))?;
            if Checksum::of_pack(folder)? == version {
                return Ok((source.pack(&Control::default())?, version));
            }
        }
        bail!("the {PACK_FILE} of {} keeps changing", folder.display())
    }

    /// An `answer` that also brings the pack as it now is.
    fn with_pack(&self, answer: Keys) -> Result<String> {
        let (pack, version) = self.read()?;
        let mut pack = for_the_page(pack, &[]);
        // Solutions are most of a pack's bytes, and the bench shows only how long they are.
        pack.levels
            .iter_mut()
            .filter(|it| it.graded_moves().is_some())
            .for_each(|it| it.solution = None);
        let answer = answer.with("version", version.to_string());
        let answer = answer.with("canUndo", version.is_undoable(&self.destination.path));
        Ok(answer.with("pack", wire::Pack::from(&pack)).to_json())
    }

    fn stale(&self) -> Result<String> {
        self.with_pack(status("stale"))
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
