//! What has been done to a pack by hand: carrying it over to a new pack, or saying that it would
//! go.

use serde_json::Value;
use slidegen_generator::{is_annotated, keep_edits};
use slidegen_levels::words::count;

use crate::recipe::Recipe;
use crate::{Chapter, Level, Pack};

/// As much of a pack as it takes to tell what has been done to it since.
pub(super) struct Baseline {
    name: Option<String>,
    /// Parsed, since an editor may lay the text out anew.
    recipe: Option<Value>,
    chapters: Vec<String>,
    /// The id of each puzzle.
    pub ids: Vec<String>,
}

impl Baseline {
    pub fn of(pack: &Pack) -> Self {
        let ids = pack.levels.iter().map(|level| level.puzzle.id()).collect();
        let chapters = pack.chapters.iter().map(|chapter| chapter.name.clone()).collect();
        Self { name: pack.name.clone(), recipe: recipe(pack), chapters, ids }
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
        let new = std::mem::replace(&mut made.chapters, edited.chapters).into_iter();
        let is_new = |it: &Chapter| {
            !self.chapters.contains(&it.name) && made.chapters.iter().all(|own| own.name != it.name)
        };
        made.chapters.extend(Vec::from_iter(new.filter(is_new)));
        made.levels = keep_edits(&self.ids, edited.levels, std::mem::take(&mut made.levels));
    }
}

fn recipe(pack: &Pack) -> Option<Value> {
    serde_json::from_str(pack.recipe.as_ref()?.get()).ok()
}

/// What `pack` plainly has that no recipe gives, as in `2 levels with names or keys`.
pub(super) fn handwork(pack: &Pack) -> Option<String> {
    let recipe = Recipe::bare(pack).ok().flatten();
    let (has_names, has_dates) =
        recipe.as_ref().map_or((false, false), Recipe::has_names_and_dates);
    let is_own = |level: &&Level| {
        is_annotated(level)
            || (level.chapter.is_some() && !has_names)
            || (level.date.is_some() && !has_dates)
    };
    let annotated = pack.levels.iter().filter(is_own).count();
    let (wanted, edits) = recipe.as_ref().map_or((0, 0), |it| (it.held(), it.edit_count()));
    let older =
        recipe.and_then(|recipe| recipe.older_version()).filter(|_| !pack.levels.is_empty());
    let added = pack.levels.len().saturating_sub(wanted);
    let parts = [
        (edits > 0).then(|| count(edits, "edit")),
        (annotated > 0).then(|| format!("the names, ids or keys of {}", count(annotated, "level"))),
        (added > 0).then(|| format!("{} that no recipe makes again", count(added, "level"))),
        older.map(|version| format!("levels that only generator version {version} can make")),
        (!pack.extras.is_empty()).then(|| "the pack's own keys".to_owned()),
    ];
    Some(Vec::from_iter(parts.into_iter().flatten()).join("; ")).filter(|text| !text.is_empty())
}
