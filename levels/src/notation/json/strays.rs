//! Refuses an unknown key that may be a rule, which a level would then be solved without.
//!
//! Earlier releases kept every unknown key as the game's own. What they stored must still open, so
//! this is only for levels that a person or another program wrote.

use crate::notation::rule_keys;
use crate::{Extras, Place};

/// Refuses the first of the `extras` that states a rule in some other place or format. `owner` is
/// what has them, as in "an ice level".
pub(super) fn check(extras: &Extras, owner: &str) -> Result<(), String> {
    let says_nothing = |value| ["null", "[]", "false", "0"].contains(&value);
    let mut strays = extras.texts().filter(|(place, key, _)| rule_keys::is_at(place, key));
    let Some((place, key, _)) = strays.find(|it| !says_nothing(it.2)) else { return Ok(()) };
    let within = match place {
        Place::Piece(id) => format!("piece {id:?}: "),
        Place::Door(index) => format!("door {}: ", index + 1),
        _ => String::new(),
    };
    Err(format!(
        "{within}{key:?} may be a rule, but {owner} has none of that name, and would be solved \
         without it; remove the key, or move it under the level's \"extra\" if it is the game's own"
    ))
}
