//! Where tables are kept: in memory for the life of the process, and in a store if there is one.

use std::collections::HashMap;
use std::convert::Infallible;
use std::hash::Hash;
use std::sync::{Arc, LazyLock, Mutex, OnceLock, PoisonError};

use super::index::Index;
use super::table::{Pattern, Table};
use crate::Limit;
use crate::tiles::counter::PositionCounter;
use crate::tiles::grid::Grid;

/// Part of every table's name. It must rise whenever the numbering of entries changes.
const TABLE_FORMAT: u32 = 1;

/// Keeps tables from one process to the next. No result depends on it, only the time taken.
pub trait Store: Send + Sync {
    /// Fills `bytes` with what was saved under `name`. Says whether that was there, and unharmed.
    fn load(&self, name: &str, bytes: &mut [u8]) -> bool;
    /// Keeps `bytes` under `name`, if it can.
    fn save(&self, name: &str, bytes: &[u8]);
    /// Called as a table starts to be built. What it returns is told the thousandths that are done,
    /// and is dropped at the end.
    fn building(&self) -> Box<dyn Fn(u32) + '_>;
}

static STORE: OnceLock<Box<dyn Store>> = OnceLock::new();

/// Has this process keep its tables in `store`. Only the first call counts.
pub fn use_store(store: impl Store + 'static) {
    STORE.get_or_init(|| Box::new(store));
}

/// Things that are each made once, by the first thread to ask, while any others wait.
struct OnceMap<K, V>(LazyLock<Mutex<HashMap<K, OnceValue<V>>>>);

type OnceValue<V> = Arc<Mutex<Option<Arc<V>>>>;

impl<K: Eq + Hash, V> OnceMap<K, V> {
    const fn new() -> Self {
        Self(LazyLock::new(Mutex::default))
    }

    fn get<E>(&self, key: K, make: impl FnOnce() -> Result<V, E>) -> Result<Arc<V>, E> {
        let slot =
            self.0.lock().unwrap_or_else(PoisonError::into_inner).entry(key).or_default().clone();
        let mut slot = slot.lock().unwrap_or_else(PoisonError::into_inner);
        let value = slot.clone().map_or_else(|| make().map(Arc::new), Ok)?;
        Ok(slot.insert(value).clone())
    }
}

pub(super) fn index(pattern: Pattern) -> Arc<Index> {
    static INDICES: OnceMap<(Grid, usize), Index> = OnceMap::new();
    let group = pattern.homes.count_ones() as usize;
    let make = || Ok::<_, Infallible>(Index::new(pattern.grid, group));
    let Ok(index) = INDICES.get((pattern.grid, group), make);
    index
}

pub(super) fn table(pattern: Pattern, counter: &mut PositionCounter) -> Result<Arc<Table>, Limit> {
    static TABLES: OnceMap<Pattern, Table> = OnceMap::new();
    TABLES.get(pattern, || {
        let index = index(pattern);
        let Some(store) = STORE.get() else {
            return Table::build(pattern, index, counter, &|_| {});
        };
        let Pattern { grid: Grid { width, height }, homes, blank_home } = pattern;
        let order = if cfg!(target_endian = "big") { "-be" } else { "" };
        let name = format!("tiles{TABLE_FORMAT}{order}-{width}x{height}-{blank_home}-{homes:x}");
        let mut bits = vec![0; Table::words(&index)];
        if store.load(&name, bytemuck::cast_slice_mut(&mut bits)) {
            return Ok(Table::new(pattern, index, bits));
        }
        drop(bits);
        let table = Table::build(pattern, index, counter, &*store.building())?;
        store.save(&name, bytemuck::cast_slice(&table.bits));
        Ok(table)
    })
}
