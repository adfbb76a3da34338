//! Keys that a user states, but that can have no effect on any level.
//!
//! A preset's are let pass, since it cannot know the other keys. So are a record's, which must open
//! as it was stored.

use super::{Batch, RecipeError, Settings};
use crate::Message;
use crate::maker::IdleKey;

impl Batch {
    /// A key that several chapters state need only have an effect in one of them.
    pub fn refuse_idle_keys(&self) -> Result<(), RecipeError> {
        let idle = Vec::from_iter(self.checked()?.iter().map(|it| it.maker.idle_keys()));
        let chapters = || self.stated.0.iter().flatten().zip(&idle);
        for key in chapters().flat_map(|(it, keys)| keys.iter().filter(|key| (key.is_stated)(it))) {
            let is_wasted = |(stated, keys): (&Settings, &Vec<IdleKey>)| {
                !(key.is_stated)(stated) || keys.iter().any(|it| it.why == key.why)
            };
            if chapters().all(is_wasted) {
                return Err(RecipeError::new(Message::with_options(key.why)));
            }
        }
        Ok(())
    }
}
