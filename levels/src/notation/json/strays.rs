//! Refuses an unknown key that may be a rule, which a level would then be solved without.
//!
//! Earlier releases kept every unknown key as the game's own. What they stored must still open, so
//! this is only for levels that a person or another program wrote.

use crate::notation::rule_keys;
use crate::{Extras, Kind, Place, mechanics};

/// The first of the `extras` that states a rule in some other place or format.
fn first(extras: &Extras) -> Option<(&Place, &str)> {
    let says_nothing = |value| ["null", "[]", "false", "0"].contains(&value);
    let mut strays = extras.texts().filter(|(place, key, _)| rule_keys::is_at(place, key));
    strays.find(|it| !says_nothing(it.2)).map(|(place, key, _)| (place, key))
}

/// Refuses the [`first`] among the extras of a level of this `kind`, or else of a pack.
pub(super) fn check(extras: &Extras, kind: Option<Kind>) -> Result<(), String> {
    let Some((place, key)) = first(extras) else { return Ok(()) };
    let within = match place {
        Place::Piece(id) => format!("piece {id:?}: "),
        Place::Door(index) => format!("door {}: ", index + 1),
        Place::Crate(index) => format!("crate {}: ", index + 1),
        _ => String::new(),
    };
    let mut later =
        kind.into_iter().flat_map(mechanics::of).filter(|it| it.format > 1).flat_map(|it| it.keys);
    let is_later = key == "mechanics" || later.any(|it| rule_keys::is_key_at(it, place, key));
    let otherwise = r#"move it under "extra" if it is the game's own"#;
    Err(match kind.map_or("a pack".into(), Kind::a_level) {
        _ if is_later && kind.is_some() => format!(
            r#"{within}{key:?} is a rule only in format 2; add "format": 2, or {otherwise}"#
        ),
        owner => format!(
            "{within}{key:?} may be a rule, but {owner} has none of that name, and would be solved \
             without it; remove the key, or {otherwise}"
        ),
    })
}
