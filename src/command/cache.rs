//! The user's cache of the tile solver's tables: where it is, and what is said about it.

use std::io;
use std::path::PathBuf;
use std::sync::Once;

use etcetera::BaseStrategy;
use slidegen::tiles::{TableWatcher, cache_tables_watched};

use super::console;
use super::progress::Detail;

/// Names another folder for the cache.
const VARIABLE: &str = "SLIDEGEN_CACHE";

/// Has every search use the cache. No file is touched until one needs a table.
pub fn install() {
    cache_tables_watched(folder(), Messages { announcement: Once::new(), warning: Once::new() });
}

fn folder() -> Option<PathBuf> {
    let chosen = std::env::var_os(VARIABLE).filter(|it| !it.is_empty()).map(PathBuf::from);
    chosen.or_else(|| Some(etcetera::choose_base_strategy().ok()?.cache_dir().join("slidegen")))
}

struct Messages {
    announcement: Once,
    warning: Once,
}

impl TableWatcher for Messages {
    fn building(&self) -> Box<dyn Fn(u32) + '_> {
        self.announcement.call_once(|| console::note("Building tables for the tile solver"));
        let detail = Detail::new(false);
        Box::new(move |thousandths| {
            let (done, percent) = ("=".repeat(thousandths as usize / 100), thousandths / 10);
            detail.show(format!("table [{done:10}] {percent:2}%"));
        })
    }

    fn not_kept(&self, cause: Option<io::Error>) {
        let cause =
            folder().zip(cause).map_or("there is no home folder".into(), |(folder, error)| {
                format!("cannot write to {}: {}", folder.display(), error.kind())
            });
        let advice =
            format!("the tables will be built on every run, unless {VARIABLE} names a folder");
        self.warning.call_once(|| console::warn(format_args!("{cause}; {advice} to keep them in")));
    }
}
