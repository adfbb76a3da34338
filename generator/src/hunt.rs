//! Looking for the hardest level that a recipe allows.
//!
//! Attempts are made an epoch at a time, whose result is the same on any number of threads. The
//! caller's clock decides only how many epochs there are.

use std::sync::RwLock;

use slidegen_levels::{Level, Pack, Proof};

use crate::advice::Miss;

use crate::dice::Dice;
use crate::maker::{Epoch, Hunter, Maker};
use crate::recipe::{Batch, require};
use crate::repeats::Seat;
use crate::slots::{FilledSlot, LevelCache, Slots};
use crate::{Control, Generated, Recipe, RecipeError, Shortfall, arrange};

/// A recipe to hunt with: one chapter, whose count and pars are set aside.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hunt(Recipe);

/// The hardest level so far.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Record {
    /// A pack of that one level, whose recipe makes it again.
    pub pack: Pack,
    /// The attempts that it took.
    pub attempts: u64,
}

impl Hunt {
    /// Checks that `recipe` can hunt.
    pub fn new(recipe: &Recipe) -> Result<Self, RecipeError> {
        let mut recipe = recipe.clone();
        require!(
            matches!(&recipe.batches[..], [only] if only.chapters.len() == 1),
            "a hunt takes a recipe with one chapter"
        );
        // A hunt for the longest solution would only find the board that fools the search best.
        require!(
            recipe.batches[0].chapters[0].proof != Some(Proof::Solvable),
            "a hunt looks for the highest proven par, so `proof` cannot be solvable; leave it out"
        );
        (recipe.source.0, recipe.edits) = (None, None);
        let batch = &mut recipe.batches[0];
        batch.renew();
        (batch.chapters[0], batch.attempts, batch.shard) =
            (batch.chapters[0].of_a_hunt(), None, None);
        recipe.check()?;
        let batch = &recipe.batches[0];
        hunter(&*batch.checked()?[0].maker, batch)?;
        Ok(Self(recipe))
    }

    /// Whether `recorded` is the recipe of this very hunt, however long it went on, and has had no
    /// edit.
    pub fn made(&self, recorded: &Recipe) -> bool {
        let [Batch { attempts: attempts @ Some(_), .. }] = recorded.batches[..] else {
            return false;
        };
        let mut ours = self.0.clone();
        ours.batches[0].attempts = attempts;
        recorded.edits.is_none() && ours.is_recipe_of(recorded)
    }

    /// Hunts until `attempts` layouts are tried or `control` stops it, and tells `on_record` of
    /// each harder level. The result is the last record's pack, or else an empty and incomplete
    /// one.
    pub fn run(
        &self,
        attempts: Option<u64>,
        control: &Control,
        on_record: &mut dyn FnMut(Record),
    ) -> Result<Generated, RecipeError> {
        let Self(recipe) = self;
        let chapters = recipe.batches[0].checked()?;
        let maker = &*chapters[0].maker;
        let mut hunter = hunter(maker, &recipe.batches[0])?;
        let ledger = RwLock::new(recipe.batches[0].ledger(&[], &chapters)?);
        let dice = |epoch, climb| Dice::new(&recipe.seed, [0, 0, epoch, climb]);
        let (wanted, cache) = (vec![0], &LevelCache::new());
        let seat = &|_, _: &Level| Seat::default();
        let slots =
            Slots { maker, wanted, reserve: 0, dice: &dice, cache, ledger: &ledger, seat, control };

        let mut best = None;
        let (_, done) =
            climb(&mut *hunter, &slots, attempts.unwrap_or(u64::MAX), &mut |level, attempts| {
                let pack = self.pack(Some(level.clone()), attempts);
                best = Some(pack.clone());
                on_record(Record { pack, attempts });
            });
        let size = recipe.batches[0].chapters[0]
            .size
            .as_ref()
            .map_or_else(String::new, |it| it.to_string());
        let shortfall = || Shortfall::with(1, size, hunter.advise());
        let shortfalls = Vec::from_iter(best.is_none().then(shortfall));
        Ok(Generated { pack: best.unwrap_or_else(|| self.pack(None, done)), shortfalls })
    }

    /// The pack that [`generate`](crate::generate) makes from a recipe with these `attempts`.
    fn pack(&self, level: Option<Level>, attempts: u64) -> Pack {
        let mut recipe = self.0.clone();
        let mut pack = Pack::new(Vec::from_iter(level));
        let settings = &recipe.batches[0].chapters[0];
        pack.levels.iter_mut().for_each(|level| arrange::give_extra(level, settings));
        pack.incomplete = pack.levels.is_empty();
        recipe.batches[0].attempts = Some(attempts);
        recipe.batches[0].made = pack.incomplete.then(Vec::new);
        pack.extras = arrange::extras(recipe.extra.as_ref());
        (pack.name, pack.recipe) = (Some(recipe.pack_name()), Some(recipe.to_json()));
        pack
    }
}

/// The hunter of the `maker` of a batch's one chapter.
pub(crate) fn hunter<'a>(
    maker: &'a dyn Maker,
    batch: &Batch,
) -> Result<Box<dyn Hunter + 'a>, RecipeError> {
    maker.hunter().ok_or_else(|| {
        let kind = batch.chapters[0].kind();
        RecipeError::new(format!("a hunt is for sliding blocks, doors and ice; for hard {kind}, use generate with the grade expert"))
    })
}

/// Repeats a recorded hunt, as the filling of a chapter's only slot.
pub(crate) fn repeat(
    hunter: &mut dyn Hunter,
    slots: &Slots,
    attempts: u64,
) -> (Vec<FilledSlot>, Option<Miss>) {
    let (best, done) = climb(hunter, slots, attempts, &mut |_, _| {});
    let level = best.filter(|_| done == attempts);
    let filled = level.map(|level| FilledSlot { slot: 0, round: 0, level });
    (filled.into_iter().collect(), Some(Miss::NothingFound))
}

/// The hardest level found, and the number of attempts made.
fn climb(
    hunter: &mut dyn Hunter,
    slots: &Slots,
    attempts: u64,
    on_record: &mut dyn FnMut(&Level, u64),
) -> (Option<Level>, u64) {
    let (mut best, mut done) = (None::<Level>, 0);
    let is_wanted = &|level: &Level| slots.is_fresh(level);
    let abandoned = &|| slots.control.is_stopped();
    while done < attempts && !abandoned() {
        let now = hunter.epoch_attempts().min(attempts - done);
        let record = best.as_ref().and_then(Level::difficulty).unwrap_or(0);
        let found =
            hunter.advance(Epoch { attempts: now, record, dice: slots.dice, is_wanted, abandoned });
        // No count of attempts could repeat an epoch that was cut short.
        if slots.control.is_stopped() {
            break;
        }
        done += now;
        if let Some(hardest) = found {
            on_record(&hardest, done);
            best = Some(hardest);
        }
    }
    (best, done)
}
