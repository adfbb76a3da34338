//! What the chapters of a batch work out only once, if they have the same boards.

use std::sync::Arc;

use crate::Settings;

/// One value for each set of settings that bear on the boards.
pub(super) struct ByBoards<T>(Vec<(Settings, Arc<T>)>);

impl<T> Default for ByBoards<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T> ByBoards<T> {
    /// The value for a chapter with these `settings`, and its number in the batch. If it is the first,
    /// `make` is given the settings that all such chapters have in common.
    pub fn get(
        &mut self,
        settings: &Settings,
        make: impl FnOnce(&Settings) -> Option<T>,
    ) -> Option<(usize, Arc<T>)> {
        let boards = Settings { count: None, first_date: None, ..settings.of_the_boards() };
        let number = self.0.iter().position(|it| it.0 == boards).unwrap_or(self.0.len());
        if number == self.0.len() {
            let value = Arc::new(make(&boards)?);
            self.0.push((boards, value));
        }
        Some((number, self.0[number].1.clone()))
    }
}
