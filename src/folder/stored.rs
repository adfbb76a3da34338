//! A pack together with the checksum of its file, so that no file is parsed twice.

use std::path::Path;
use std::sync::Arc;

use super::checksum::Checksum;
use crate::error::Result;
use crate::{Control, Pack, Source};

/// A `pack.json` as it was read or written.
#[derive(Clone, Debug)]
pub(crate) struct Stored {
    pub checksum: Checksum,
    pub pack: Arc<Pack>,
}

impl Stored {
    /// What `file` holds now. If that is `known` already, it is not parsed and gives no warnings.
    pub fn read<'a>(
        file: &Path,
        known: impl IntoIterator<Item = &'a Self>,
        control: &Control,
    ) -> Result<Self> {
        let source = Source::file(file)?;
        let checksum = Checksum::of_bytes(source.bytes());
        match known.into_iter().find(|it| it.checksum == checksum) {
            Some(stored) => Ok(stored.clone()),
            None => Ok(Self { checksum, pack: source.pack(control)?.into() }),
        }
    }
}
