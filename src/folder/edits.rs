//! What has been done to a pack by hand: carrying it over to a new pack, or saying that it would go.

use serde_json::Value;
use slidegen_generator::{is_annotated, keep_edits};
use slidegen_levels::words::count;

use crate::Pack;
use crate::recipe::Recipe;

/// As much of a pack as it takes to tell what has been done to it since.
pub(super) struct Baseline {
    name: Option<String>,
    /// Parsed, since an editor may lay the text out anew.
    recipe: Option<Value>,
    /// The id of each puzzle.
    pub ids: Vec<String>,
}

impl Baseline {
    pub fn of(pack: &Pack) -> Self {
        let ids = pack.levels.iter().map(|level| level.puzzle.id()).collect();
        Self { name: pack.name.clone(), recipe: recipe(pack), ids }
    }

    /// Does to `made` what was done to this pack to give `edited`.
    pub fn carry_over(&self, edited: Pack, made: &mut Pack) {
        if recipe(&edited) != self.recipe {
            (made.recipe, made.incomplete) = (edited.recipe, edited.incomplete);
        }
        if edited.name != self.name {
            made.name = edited.name;
        }
        made.extras = edited.extras;
        made.levels = keep_edits(&self.ids, edited.levels, std::mem::take(&mut made.levels));
    }
}

fn recipe(pack: &Pack) -> Option<Value> {
    serde_json::from_str(pack.recipe.as_ref()?.get()).ok()
}

/// What `pack` plainly has that no recipe gives, as in `2 levels with names or keys`.
pub(super) fn handwork(pack: &Pack) -> Option<String> {
    let annotated = pack.levels.iter().filter(|level| is_annotated(level)).count();
    let recipe = Recipe::bare(pack).ok().flatten();
    let wanted = recipe.as_ref().map_or(0, Recipe::wanted);
    let older =
        recipe.and_then(|recipe| recipe.older_version()).filter(|_| !pack.levels.is_empty());
    let added = pack.levels.len().saturating_sub(wanted);
    let parts = [
        (annotated > 0).then(|| format!("the names, ids or keys of {}", count(annotated, "level"))),
        (added > 0).then(|| format!("{} that no recipe makes again", count(added, "level"))),
        older.map(|version| format!("levels that only generator version {version} can make")),
        (!pack.extras.is_empty()).then(|| "the pack's own keys".to_owned()),
    ];
    Some(Vec::from_iter(parts.into_iter().flatten()).join("; ")).filter(|text| !text.is_empty())
}
