//! The user's cache of the tile solver's tables: where it is, and what is said about it.

use std::path::PathBuf;
use std::sync::Once;

use etcetera::BaseStrategy;
use slidegen::tiles::TableFolder;
use slidegen_solver::tiles::{Store, use_store};

use super::console;
use super::progress::Detail;

/// Names another folder for the cache.
const VARIABLE: &str = "SLIDEGEN_CACHE";

/// Has every search use the cache. No file is touched until one needs a table.
pub fn install() {
    let chosen = std::env::var_os(VARIABLE).filter(|it| !it.is_empty()).map(PathBuf::from);
    let usual = || Some(etcetera::choose_base_strategy().ok()?.cache_dir().join("slidegen"));
    let folder = chosen.or_else(usual).map(TableFolder);
    use_store(Cache { folder, announcement: Once::new(), warning: Once::new() });
}

struct Cache {
    folder: Option<TableFolder>,
    announcement: Once,
    warning: Once,
}

impl Store for Cache {
    fn load(&self, name: &str, bytes: &mut [u8]) -> bool {
        self.folder.as_ref().is_some_and(|folder| folder.load(name, bytes))
    }

    fn building(&self) -> Box<dyn Fn(u32) + '_> {
        self.announcement.call_once(|| console::note("Building tables for the tile solver"));
        let detail = Detail::new(false);
        Box::new(move |thousandths| {
            let (done, percent) = ("=".repeat(thousandths as usize / 100), thousandths / 10);
            detail.show(format!("table [{done:10}] {percent:2}%"));
        })
    }

    fn save(&self, name: &str, bytes: &[u8]) {
        let cause = match self.folder.as_ref().map(|it| (it.0.display(), it.write(name, bytes))) {
            Some((_, Ok(()))) => return,
            Some((folder, Err(error))) => format!("cannot write to {folder}: {}", error.kind()),
            None => "there is no home folder".into(),
        };
        let advice =
            format!("the tables will be built on every run, unless {VARIABLE} names a folder");
        self.warning.call_once(|| console::warn(format_args!("{cause}; {advice} to keep them in")));
    }
}
