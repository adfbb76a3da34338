//! Keys that a chapter's kind of puzzle does not take.
//!
//! Its messages put keys in backticks, so that the command can name their flags instead.

use slidegen_levels::Kind;

use super::{Preset, RecipeError, Settings};
use crate::kinds;
use crate::operations::ForeignValue;

/// The keys that every kind takes. A kind lists its others itself.
const COMMON_KEYS: &[&str] = &[
    "name",
    "extra",
    "seed",
    "order",
    "first_date",
    "preset",
    "count",
    "size",
    "grade",
    "effort",
    "repeats",
    "thumbnails",
    "chapters",
];

fn takes(kind: Kind, key: &str) -> bool {
    COMMON_KEYS.contains(&key) || kinds::of(kind).keys().contains(&key)
}

impl Settings {
    /// These settings without the keys and values that mean nothing for `kind`.
    pub(crate) fn only_for(&self, kind: Kind) -> Self {
        let mut settings = self.clone();
        settings.retain(|key| takes(kind, key));
        kinds::of(kind).take_foreign_values(&mut settings);
        settings
    }

    pub(crate) fn refuse_foreign_keys(&self) -> Result<(), RecipeError> {
        let kind = self.kind();
        let refusal = |what: &str, instead: &str| {
            let words = format!("{what} means nothing for {kind}; {instead}");
            Err(RecipeError::new(crate::Message::with_options(&words)))
        };
        if let Some(key) = self.given_keys().find(|key| !takes(kind, key)) {
            return refusal(&format!("`{key}`"), &instead_of(kind, key));
        }
        match kinds::of(kind).take_foreign_values(&mut self.clone()).first() {
            Some(ForeignValue { what, instead }) => refusal(what, instead),
            None => Ok(()),
        }
    }
}

/// What to do instead of giving `key` to a `kind` that does not take it.
fn instead_of(kind: Kind, key: &str) -> String {
    let preset = Preset::ALL.iter().find(|preset| takes(preset.kind(), key));
    let other = preset.map_or("leave it out".into(), |preset| format!("use the preset {preset}"));
    match (kinds::of(kind).instead_of(key), kinds::of(kind).usage()) {
        (Some(instead), _) => instead.into(),
        (None, Some(usage)) => format!("{usage}; or else {other}"),
        (None, None) => other,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_kinds_take_every_key_and_no_other() {
        let own = Kind::ALL.iter().flat_map(|&kind| kinds::of(kind).keys());
        let mut taken = Vec::from_iter(own.chain(COMMON_KEYS).copied());
        let mut all = Settings::KEYS.to_vec();
        taken.sort_unstable();
        taken.dedup();
        all.sort_unstable();
        assert_eq!(taken, all);
    }
}
