//! A pack as the page is given it.

use serde::Serialize;
use serde_json::value::to_raw_value;
use slidegen_generator::Standard;

use crate::selection::standards;
use crate::{Bands, Control, Extras, Level, Pack, Place, StarFactors};

/// How a pack's recipe grades a level, and so any board that is arranged from it.
#[derive(Serialize)]
struct Scale {
    bands: Bands,
    stars: StarFactors,
}

/// `pack` without what is of no use to a player, and with these keys on the levels that need them:
/// the `hash` of the puzzle, its `scale`, and why it is `unsolvable`, which is given by its index.
pub(super) fn for_the_page(mut pack: Pack, unsolvable: &[(usize, String)]) -> Pack {
    let standards = standards(&pack, None, &Control::default());
    (pack.recipe, pack.extras) = (None, Extras::default());
    pack.chapters.iter_mut().for_each(|chapter| chapter.extras = Extras::default());
    pack.levels.iter_mut().zip(&standards).for_each(|(level, standard)| prepare(level, standard));
    for (index, why) in unsolvable {
        add(&mut pack.levels[*index].extras, "unsolvable", format!("{why}."));
    }
    pack
}

/// Does that to one `level`, which its pack holds to this `standard`.
pub(super) fn prepare(level: &mut Level, standard: &Standard) {
    (level.thumbnail, level.extras) = (None, Extras::default());
    let hash = level.puzzle.id();
    if hash != level.id {
        add(&mut level.extras, "hash", hash);
    }
    if standard.is_from_recipe && level.puzzle.kind().has_par() {
        add(&mut level.extras, "scale", Scale { bands: standard.bands, stars: standard.stars });
    }
}

fn add(extras: &mut Extras, key: &str, value: impl Serialize) {
    extras.push(Place::Top, key.into(), to_raw_value(&value).expect("the value is plain data"));
}
