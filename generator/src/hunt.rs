//! Looking for the hardest level that a recipe allows.
//!
//! A fixed number of lanes climb side by side, and attempts are dealt to them in turn. The lanes
//! learn the record only between rounds, so a count of attempts gives the same level on any number
//! of threads. The caller's clock decides only how many rounds there are.

use std::sync::RwLock;

use rayon::prelude::*;
use slidegen_levels::{Kind, Level, Pack};

use crate::advice::Miss;
use crate::blocks::{BlockMaker, Candidate, Stalker, advice};
use crate::dice::Dice;
use crate::recipe::{Batch, require};
use crate::slots::{FilledSlot, LevelCache, Slots};
use crate::{Control, Generated, Recipe, RecipeError, Shortfall};

const LANES: u64 = 8;
/// The attempts of one round, over all lanes.
const ROUND: u64 = 16 * LANES;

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
        recipe.source.0 = None;
        let batch = &mut recipe.batches[0];
        batch.renew();
        (batch.chapters[0], batch.attempts, batch.shard) =
            (batch.chapters[0].of_a_hunt(), None, None);
        recipe.check()?;
        block_maker(&recipe.batches[0])?;
        Ok(Self(recipe))
    }

    /// Whether `recorded` is the recipe of this very hunt, however long it went on.
    pub fn made(&self, recorded: &Recipe) -> bool {
        let [Batch { attempts: attempts @ Some(_), .. }] = recorded.batches[..] else {
            return false;
        };
        let mut ours = self.0.clone();
        ours.batches[0].attempts = attempts;
        ours.is_recipe_of(recorded)
    }

    /// Hunts until `attempts` layouts are tried or `control` stops it, and tells `on_record` of each
    /// harder level. The result is the last record's pack, or else an empty and incomplete one.
    pub fn run(
        &self,
        attempts: Option<u64>,
        control: &Control,
        on_record: &mut dyn FnMut(Record),
    ) -> Result<Generated, RecipeError> {
        let Self(recipe) = self;
        let chapters = recipe.batches[0].checked()?;
        let order = block_maker(&recipe.batches[0])?;
        let ledger = RwLock::new(recipe.batches[0].ledger(&[], &chapters)?);
        let dice = |lane, round| Dice::new(&recipe.seed, [0, 0, lane, round]);
        let (wanted, cache) = (vec![0], &LevelCache::new());
        let slots = Slots { maker: &order, wanted, dice: &dice, cache, ledger: &ledger, control };

        let mut best = None;
        let (_, done) =
            climb(&order, &slots, attempts.unwrap_or(u64::MAX), &mut |level, attempts| {
                let pack = self.pack(Some(order.level(level.clone())), attempts);
                best = Some(pack.clone());
                on_record(Record { pack, attempts });
            });
        let shortfall = || Shortfall::with(1, order.family.size.to_string(), advice::for_a_hunt());
        let shortfalls = Vec::from_iter(best.is_none().then(shortfall));
        Ok(Generated { pack: best.unwrap_or_else(|| self.pack(None, done)), shortfalls })
    }

    /// The pack that [`generate`](crate::generate) makes from a recipe with these `attempts`.
    fn pack(&self, level: Option<Level>, attempts: u64) -> Pack {
        let mut recipe = self.0.clone();
        let mut pack = Pack::new(Vec::from_iter(level));
        pack.incomplete = pack.levels.is_empty();
        recipe.batches[0].attempts = Some(attempts);
        recipe.batches[0].made = pack.incomplete.then(Vec::new);
        (pack.name, pack.recipe) = (Some(recipe.pack_name()), Some(recipe.to_json()));
        pack
    }
}

/// What a checked batch of one chapter hunts for. Only blocks have layouts to climb through.
pub(crate) fn block_maker(batch: &Batch) -> Result<BlockMaker, RecipeError> {
    let settings = &batch.chapters[0];
    require!(
        settings.kind() == Kind::Blocks,
        "a hunt is for sliding blocks; for hard {}, use generate with the grade expert",
        settings.kind()
    );
    BlockMaker::new(settings, 1, 1)
}

/// Repeats a recorded hunt, as the filling of a chapter's only slot.
pub(crate) fn repeat(
    order: &BlockMaker,
    slots: &Slots,
    attempts: u64,
) -> (Vec<FilledSlot>, Option<Miss>) {
    let (best, done) = climb(order, slots, attempts, &mut |_, _| {});
    let level = best.filter(|_| done == attempts).map(|best| order.level(best));
    let filled = level.map(|level| FilledSlot { slot: 0, round: 0, level });
    (filled.into_iter().collect(), Some(Miss::NothingFound))
}

/// The hardest level found, and the number of attempts made.
fn climb(
    order: &BlockMaker,
    slots: &Slots,
    attempts: u64,
    on_record: &mut dyn FnMut(&Candidate, u64),
) -> (Option<Candidate>, u64) {
    let lane = |lane| Stalker::new(&order.family, (slots.dice)(lane as usize, 0));
    let mut lanes: Vec<Stalker> = (0..LANES).map(lane).collect();
    let (mut best, mut done) = (None::<Candidate>, 0);
    while done < attempts && !slots.control.is_stopped() {
        let round = ROUND.min(attempts - done);
        let record = best.as_ref().map_or(0, Candidate::par);
        let finds = lanes.par_iter_mut().enumerate().with_max_len(1).map(|(lane, stalker)| {
            let mut hardest: Option<Candidate> = None;
            for _ in (lane as u64..round).step_by(LANES as usize) {
                if slots.control.is_stopped() {
                    break;
                }
                let found = stalker.attempt(hardest.as_ref().map_or(record, Candidate::par));
                hardest = found.filter(|it| slots.is_fresh(&order.level(it.clone()))).or(hardest);
            }
            hardest
        });
        let finds: Vec<Option<Candidate>> = finds.collect();
        // No count of attempts could repeat a round that was cut short.
        if slots.control.is_stopped() {
            break;
        }
        done += round;
        if let Some(hardest) = finds.into_iter().flatten().max_by_key(Candidate::par) {
            on_record(&hardest, done);
            best = Some(hardest);
        }
    }
    (best, done)
}
