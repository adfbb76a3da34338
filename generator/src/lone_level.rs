//! Making one level for a player, who may have seen some before.

use std::sync::RwLock;

use slidegen_levels::Level;

use crate::dice::Dice;
use crate::repeats::Seat;
use crate::slots::{LevelCache, Slots};
use crate::{Control, Recipe, RecipeError};

/// The level of the first slot that `recipe` asks for, as [`generate`](crate::generate) finds it.
///
/// A level with one of the ids to `avoid` counts as a repeat, so the slot goes on to its next round
/// and looks more widely.
pub fn lone_level(
    recipe: &Recipe,
    avoid: &[String],
    control: &Control,
) -> Result<Option<Level>, RecipeError> {
    recipe.check()?;
    let batch = &recipe.batches[0];
    let chapters = batch.checked()?;
    let mut ledger = batch.ledger(&[], &chapters)?;
    ledger.avoid(avoid);
    let Some(&slot) = batch.slots(0).first() else { return Ok(None) };
    let slots = Slots {
        maker: chapters[0].maker_of(slot),
        wanted: vec![slot],
        reserve: chapters[0].reserve,
        dice: &|slot, round| Dice::new(&recipe.seed, [0, 0, slot, round]),
        cache: &LevelCache::new(),
        ledger: &RwLock::new(ledger),
        seat: &|_, _| Seat::default(),
        control,
    };
    Ok(slots.fill().0.pop().map(|filled| filled.level))
}
