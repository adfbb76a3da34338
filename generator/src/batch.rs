//! Making one batch of levels, after those that a pack already has.

use std::collections::{BTreeSet, HashMap};
use std::ops::Range;
use std::sync::RwLock;

use slidegen_levels::{Level, Pack};

use crate::arrange::{self, Arrangement};
use crate::dice::Dice;
use crate::lookahead::Lookahead;
use crate::maker::BATCH_SLOTS;
use crate::recipe::{Batch, ChapterLookup, Origin};
use crate::reusable::ReusableLevels;
use crate::seating::Seating;
use crate::slots::{FilledSlot, Slots};
use crate::{Control, Generated, Recipe, RecipeError, Shortfall, hunt};

/// The slot whose stream shuffles a chapter. No level, and no work that levels share, gets so far.
const SHUFFLING_SLOT: usize = u32::MAX as usize;

/// Makes the last batch of `recipe` and appends it to `pack`, which then records `recipe`.
///
/// If its levels are to replace others, `replaced` has the indices of those for each chapter.
pub(crate) fn append(
    mut pack: Pack,
    mut recipe: Recipe,
    mut reusable: ReusableLevels,
    replaced: &[Vec<usize>],
    control: &Control,
) -> Result<Generated, RecipeError> {
    let number = recipe.batches.len() - 1;
    let held = pack.levels.len();
    let earlier = recipe.members.is_some().then(|| chapters_by_id(&pack)).transpose()?;
    let first_chapter: usize = recipe.batches[..number].iter().map(|it| it.chapters.len()).sum();
    let chapters = recipe.batches[number].checked_after(&recipe.batches[..number])?;
    let batch = &mut recipe.batches[number];
    let mut ledger = batch.ledger(&pack.levels, &chapters)?;
    recipe.edits.iter().try_for_each(|edits| ledger.add_memos(&edits.retired))?;
    reusable.enter_inherited(&mut ledger, &chapters);
    let seating = Seating::new(&pack.levels, batch, replaced, &mut ledger);
    let mut ledger = RwLock::new(ledger);
    let (mut origins, mut shortfalls, mut has_made_any) = (Vec::new(), Vec::new(), false);
    let dice = |index, slot, round| {
        let index = if BATCH_SLOTS.contains(&slot) { 0 } else { index };
        Dice::new(&recipe.seed, [number, index, slot, round])
    };
    let mut lookahead = Lookahead::new(batch, &chapters, &dice, control);
    for (index, chapter) in chapters.iter().enumerate() {
        let dice = |slot, round| dice(index, slot, round);
        let (cache, wanted) =
            (lookahead.cache(index, &reusable), reusable.open_slots(batch, index));
        let arrangement =
            Arrangement::new(&batch.chapters[index], chapter, dice(SHUFFLING_SLOT, 0));
        let seat = &|slot, level: &Level| {
            seating.seat(index, &arrangement, slot, Some(level)).expect("a level has a seat")
        };
        let own = ledger.get_mut().expect("no thread panics");
        let kept_free =
            (0..chapter.count).filter_map(|it| seating.seat(index, &arrangement, it, None));
        kept_free.for_each(|seat| own.seat(seat, None));
        reusable.seat_inherited(index, own, seat);
        let (cache, ledger, mut filled) = (&cache, &ledger, Vec::new());
        // Lessons that cannot be found say nothing about the other levels, so each part is filled
        // and given up by itself.
        for part in chapter.parts() {
            let wanted = wanted.iter().copied().filter(|slot| part.contains(slot)).collect();
            let (maker, reserve) = (chapter.maker_of(part.start), chapter.reserve);
            let slots = Slots { maker, wanted, reserve, dice: &dice, cache, ledger, seat, control };
            let (found, shortfall) = fill(slots, batch, index, part)?;
            filled.extend(found);
            shortfalls.extend(shortfall);
        }
        has_made_any |= !filled.is_empty();
        let mut levels = Vec::from_iter(reusable.inherited(index).cloned());
        levels.iter().for_each(|_| control.count_level());
        for FilledSlot { slot, round, level } in filled {
            let id = level.puzzle.id();
            let origin = Origin { id, chapter: index, slot, round, ..Origin::default() };
            levels.push(reusable.take(&origin).unwrap_or((origin, level)));
        }
        arrangement.arrange(&mut levels);
        arrange::list(&mut pack, &batch.chapters[index]);
        for (origin, level) in levels {
            origins.push(origin);
            pack.levels.push(level);
        }
    }
    origins.append(&mut reusable.removed);
    let is_lesson = |it: &&Origin| chapters.get(it.chapter).is_some_and(|of| it.slot < of.lessons);
    batch.lessons = origins.iter().filter(is_lesson).cloned().collect();
    if has_made_any {
        batch.take_over();
    }
    if batch.joins_worlds {
        arrange::join_worlds(&mut pack.levels, held, |level| level.chapter.clone());
    }
    let members = earlier.map(|mut members| {
        members.extend(origins.iter().map(|it| (it.id.clone(), first_chapter + it.chapter)));
        members
    });
    pack.incomplete = !shortfalls.is_empty();
    batch.made = (pack.incomplete || batch.shard.is_some()).then_some(origins);
    pack.levels = reusable.with_edits(pack.levels, &recipe);
    if let Some(members) = members {
        let chapters = pack.levels.iter().map(|level| members.get(&level.puzzle.id()).copied());
        recipe.set_members(&pack.levels, chapters);
    }
    pack.recipe = Some(recipe.to_json());
    Ok(Generated { pack, shortfalls })
}

/// Fills the `slots` of one `part` of the chapter at `index`, and says which stay empty.
fn fill(
    slots: Slots,
    batch: &Batch,
    index: usize,
    part: Range<usize>,
) -> Result<(Vec<FilledSlot>, Option<Shortfall>), RecipeError> {
    let Slots { maker, control, .. } = slots;
    // The origins that an older version kept would give other levels now, and perhaps repeats.
    let kept = batch.kept.as_ref().filter(|_| batch.is_repeatable());
    let is_its = |origin: &&Origin| origin.chapter == index && part.contains(&origin.slot);
    let (filled, miss) = match (kept, batch.attempts) {
        (Some(kept), _) => slots.remake(kept.iter().filter(is_its).collect()),
        (None, Some(attempts)) => hunt::repeat(&mut *hunt::hunter(maker, batch)?, &slots, attempts),
        (None, None) => slots.fill(),
    };
    maker.release();
    let taken: BTreeSet<usize> = filled.iter().map(|made| made.slot).collect();
    let empty: Vec<usize> = slots.wanted.into_iter().filter(|slot| !taken.contains(slot)).collect();
    Ok((filled, Shortfall::new(maker, &empty, miss.filter(|_| !control.is_stopped()))))
}

/// The index of the chapter that each level of `pack` is in, by the id of its puzzle.
fn chapters_by_id(pack: &Pack) -> Result<HashMap<String, usize>, RecipeError> {
    let Some(recipe) = Recipe::bare(pack)? else { return Ok(HashMap::new()) };
    let (_, chapters) = ChapterLookup::new(&recipe, &pack.levels);
    let each = pack.levels.iter().zip(chapters);
    Ok(each.filter_map(|(level, chapter)| Some((level.puzzle.id(), chapter?))).collect())
}
