//! Making one batch of levels, after those that a pack already has.

use std::collections::BTreeSet;
use std::sync::RwLock;

use slidegen_levels::Pack;

use crate::dice::Dice;
use crate::kinds::rank;
use crate::leftovers::Leftovers;
use crate::lookahead::Lookahead;
use crate::recipe::{Batch, Chapter, Origin};
use crate::slots::{Filled, Slots};
use crate::{Control, Ledger, Recipe, RecipeError, Shortfall, hunt};

/// A pack, and what it lacks.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Generated {
    /// The pack. Its new levels name no thumbnails.
    pub pack: Pack,
    /// What could not be made. If there is anything, the pack is marked incomplete.
    pub shortfalls: Vec<Shortfall>,
}

/// Makes the last batch of `recipe` and appends it to `pack`, which then records `recipe`.
pub(crate) fn append(
    mut pack: Pack,
    mut recipe: Recipe,
    mut leftovers: Leftovers,
    control: &Control,
) -> Result<Generated, RecipeError> {
    let number = recipe.batches.len() - 1;
    let batch = &mut recipe.batches[number];
    let chapters = batch.checked()?;
    let ledger = RwLock::new(ledger(&pack, batch, &chapters)?);
    let (mut origins, mut shortfalls) = (Vec::new(), Vec::new());
    let dice = |index, slot, round| Dice::new(&recipe.seed, [number, index, slot, round]);
    let mut lookahead = Lookahead::new(batch, &chapters, &dice, control);
    for (index, chapter) in chapters.iter().enumerate() {
        let dice = |slot, round| dice(index, slot, round);
        let (stock, mut wanted) = (lookahead.stock(index, &leftovers), batch.slots(index));
        let removed = leftovers.removed.iter().filter(|origin| origin.chapter == index);
        let removed: BTreeSet<usize> = removed.map(|origin| origin.slot).collect();
        wanted.retain(|slot| !removed.contains(slot));
        let maker = &*chapter.maker;
        let slots = Slots { maker, wanted, dice: &dice, stock: &stock, ledger: &ledger, control };
        let (mut filled, miss) = match (&batch.kept, batch.attempts) {
            (Some(kept), _) => slots.recall(kept.iter().filter(|it| it.chapter == index).collect()),
            (None, Some(attempts)) => hunt::repeat(&hunt::order(batch)?, &slots, attempts),
            (None, None) => slots.fill(),
        };
        let taken: BTreeSet<usize> = filled.iter().map(|made| made.slot).collect();
        let empty: Vec<usize> =
            slots.wanted.into_iter().filter(|slot| !taken.contains(slot)).collect();
        shortfalls.extend(Shortfall::new(maker, &empty, miss.filter(|_| !control.is_stopped())));
        filled.sort_by_key(|made| (rank(&made.level), made.slot));
        for made in filled {
            let Filled { slot, round, level } = made;
            let origin = Origin { id: level.puzzle.id(), chapter: index, slot, round };
            pack.levels.push(leftovers.take(&origin).unwrap_or(level));
            origins.push(origin);
        }
    }
    origins.append(&mut leftovers.removed);
    pack.levels = leftovers.with_edits(pack.levels);
    pack.incomplete = !shortfalls.is_empty();
    batch.made = (pack.incomplete || batch.shard.is_some()).then_some(origins);
    pack.recipe = Some(recipe.to_json());
    Ok(Generated { pack, shortfalls })
}

/// All that the batch must not repeat before it has made anything.
pub(crate) fn ledger(
    pack: &Pack,
    batch: &Batch,
    chapters: &[Chapter],
) -> Result<Ledger, RecipeError> {
    let mut ledger = Ledger::new(chapters.iter().map(|it| it.maker.standard().repeats));
    pack.levels.iter().for_each(|level| ledger.add(level, None));
    for line in &batch.excluded {
        ledger.add_memo(line).ok_or_else(|| {
            RecipeError::new(format!("recipe: the excluded level {line:?} is damaged"))
        })?;
    }
    Ok(ledger)
}
