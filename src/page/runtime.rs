//! The WebAssembly module, as an exported page holds it.

use std::fmt;
use std::io::Write;

use base64::Engine;
use flate2::Compression;
use flate2::write::GzEncoder;

use crate::Error;
use crate::error::Result;

/// The custom section in which the module carries its JavaScript binding.
const BINDING_SECTION: &[u8] = b"slidegen.js";

/// slidegen's WebAssembly module, which gives a page its own solver and generator.
#[derive(Clone)]
pub struct Runtime {
    module: Vec<u8>,
    pub(super) binding: String,
}

impl Runtime {
    /// The module in `slidegen.wasm` of the npm package.
    pub fn open(path: &std::path::Path) -> Result<Self> {
        let name = path.display();
        let module =
            std::fs::read(path).map_err(|it| Error::new(format!("cannot read {name}: {it}")))?;
        Self::new(module).map_err(|cause| Error::new(format!("{name}: {cause}")))
    }

    /// The same, from its bytes.
    pub fn new(module: Vec<u8>) -> Result<Self> {
        let fault =
            |cause: &str| Error::new(format!("{cause}; give the slidegen.wasm of the npm package"));
        let sections = module.strip_prefix(b"\0asm\x01\0\0\0");
        let mut rest = sections.ok_or_else(|| fault("this is not WebAssembly"))?;
        let mut binding = None;
        while let Some((&id, after)) = rest.split_first() {
            let (section, later) =
                counted(after).ok_or_else(|| fault("the module is cut short"))?;
            let custom = counted(section).filter(|&(name, _)| id == 0 && name == BINDING_SECTION);
            (binding, rest) = (binding.or(custom.map(|it| it.1)), later);
        }
        let binding = binding.and_then(|it| String::from_utf8(it.to_vec()).ok());
        Ok(Self { binding: binding.ok_or_else(|| fault("this module is not slidegen's"))?, module })
    }

    pub(super) fn packed(&self) -> String {
        packed(&self.module)
    }
}

/// `bytes`, gzipped and in base 64.
pub(super) fn packed(bytes: &[u8]) -> String {
    let mut zipper = GzEncoder::new(Vec::new(), Compression::default());
    let zipped = zipper.write_all(bytes).and_then(|()| zipper.finish());
    base64::prelude::BASE64_STANDARD.encode(zipped.expect("memory takes every byte"))
}

impl fmt::Debug for Runtime {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Runtime").field("bytes", &self.module.len()).finish_non_exhaustive()
    }
}

/// The bytes that follow their own count in LEB128, and those after them.
fn counted(bytes: &[u8]) -> Option<(&[u8], &[u8])> {
    let last = bytes.iter().take(5).position(|byte| byte & 0x80 == 0)?;
    let count = bytes[..=last].iter().rfold(0, |high, byte| high << 7 | u64::from(byte & 0x7f));
    bytes[last + 1..].split_at_checked(count.try_into().ok()?)
}
