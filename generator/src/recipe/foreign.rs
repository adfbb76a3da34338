//! Keys that a chapter's kind of puzzle does not take.
//!
//! Its messages put keys in backticks, so that the command can name their flags instead.

use slidegen_levels::Kind;

use super::{Key, Preset, RecipeError, Settings};
use crate::kinds;
use crate::operations::ForeignValue;

impl Settings {
    /// These settings without the keys and values that mean nothing for `kind`.
    pub(crate) fn only_for(&self, kind: Kind) -> Self {
        let mut settings = self.clone();
        settings.retain(|key| key.kinds.contains(&kind));
        kinds::of(kind).take_foreign_values(&mut settings);
        settings
    }

    pub(crate) fn refuse_foreign_keys(&self) -> Result<(), RecipeError> {
        let kind = self.kind();
        let refusal = |what: &str, instead: &str| {
            let words = format!("{what} means nothing for {kind}; {instead}");
            Err(RecipeError::new(crate::Message::with_options(&words)))
        };
        if let Some(key) = self.given_keys().find(|key| !key.kinds.contains(&kind)) {
            return refusal(&format!("`{}`", key.name), &instead_of(kind, key));
        }
        match kinds::of(kind).take_foreign_values(&mut self.clone()).first() {
            Some(ForeignValue { what, instead }) => refusal(what, instead),
            None => Ok(()),
        }
    }
}

/// What to do instead of giving `key` to a `kind` that does not take it.
fn instead_of(kind: Kind, key: &Key) -> String {
    let preset = Preset::ALL.iter().find(|preset| key.kinds.contains(&preset.kind()));
    let other = preset.map_or("leave it out".into(), |preset| format!("use the preset {preset}"));
    match (kinds::of(kind).instead_of(key.name), kinds::of(kind).usage()) {
        (Some(instead), _) => instead.into(),
        (None, Some(usage)) => format!("{usage}; or else {other}"),
        (None, None) => other,
    }
}
