//! How a pack's thumbnails look. The generator only records this, for whoever draws them.

use serde::{Deserialize, Serialize};

use super::lenient::some_text;

/// How a pack's thumbnails look. It has no bearing on the levels.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Thumbnails {
    /// A built-in skin, or a skin's folder.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub skin: Option<String>,
    /// A built-in theme, or a theme file.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub theme: Option<String>,
    /// Their pixels, as in `256` or `320x180`.
    #[serde(skip_serializing_if = "Option::is_none", deserialize_with = "some_text")]
    pub size: Option<String>,
    /// Whether all around the board is clear.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub transparent: Option<bool>,
}

impl Thumbnails {
    /// The keys of `above`, with any that it leaves out taken from `below`.
    pub fn layered(above: Option<&Self>, below: Option<&Self>) -> Option<Self> {
        let Some((above, below)) = above.cloned().zip(below.cloned()) else {
            return above.or(below).cloned();
        };
        Some(Self {
            skin: above.skin.or(below.skin),
            theme: above.theme.or(below.theme),
            size: above.size.or(below.size),
            transparent: above.transparent.or(below.transparent),
        })
    }
}
