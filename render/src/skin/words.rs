//! What a skin's pieces are called, so that the page does not speak of a ruby beside a red car.

use serde::Deserialize;
use serde_json::{Value, json};

use super::{Art, Role, Skin};

/// The table `words` of a `skin.toml`.
#[derive(Debug, Default, Deserialize, PartialEq)]
#[serde(deny_unknown_fields)]
pub struct Words {
    ruby: Option<String>,
    piece: Option<String>,
}

impl Words {
    pub fn read(table: Value) -> Result<Self, String> {
        let words = table.is_object().then(|| Self::deserialize(table).ok()).flatten();
        let is_sound = |it: &Self| it.ruby.iter().chain(&it.piece).all(|it| !it.trim().is_empty());
        words.filter(is_sound).ok_or_else(|| {
            r#"words must name the ruby or a piece, as in { ruby = "fox", piece = "log" }"#.into()
        })
    }
}

/// As `player/src/wording.js` reads them. A null leaves the usual word.
pub fn of(skin: &Skin) -> Value {
    let (ruby, piece) = match &skin.art {
        Art::Gems | Art::Ink => (None, None),
        Art::Wood => (Some("red block"), None),
        Art::Cars => (Some("red car"), Some("car")),
        Art::Sprites(sprites) => {
            let has_ruby = sprites.entries.iter().any(|it| it.role == Role::Ruby);
            let Words { ruby, piece } = &sprites.words;
            (ruby.as_deref().or(has_ruby.then_some("hero")), piece.as_deref())
        }
    };
    let has_pearls = skin.art == Art::Gems;
    json!({ "ruby": ruby, "piece": piece, "hasPearls": has_pearls, "hasCars": skin.shows_car_parks() })
}
