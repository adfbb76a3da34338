//! The calls that are running and can be cancelled. Nothing is left here once they have returned.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use serde_json::Value;

/// Each call's ticket, and whether it is cancelled.
type Running = Vec<(Value, Arc<AtomicBool>)>;

fn running() -> MutexGuard<'static, Running> {
    static RUNNING: Mutex<Running> = Mutex::new(Vec::new());
    RUNNING.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A call's place among those, until it is dropped.
pub(super) struct Ticket(Arc<AtomicBool>);

impl Ticket {
    pub fn hold(name: Value) -> Self {
        let is_cancelled = Arc::default();
        running().push((name, Arc::clone(&is_cancelled)));
        Self(is_cancelled)
    }

    pub fn is_cancelled(&self) -> bool {
        self.0.load(Relaxed)
    }
}

impl Drop for Ticket {
    fn drop(&mut self) {
        let mut running = running();
        running.retain(|it| !Arc::ptr_eq(&it.1, &self.0));
        running.shrink_to_fit();
    }
}

/// Stops each running call that has this ticket, and says whether there was one.
pub(super) fn cancel(name: &Value) -> bool {
    running().iter().filter(|it| it.0 == *name).map(|it| it.1.store(true, Relaxed)).count() > 0
}
