//! Looking for the hardest level that a recipe allows.
//!
//! A fixed number of lanes climb side by side, and attempts are dealt to them in turn. The lanes
//! learn the record only between rounds, so a count of attempts gives the same level on any number
//! of threads. The caller's clock decides only how many rounds there are.

use std::sync::RwLock;

use rayon::prelude::*;
use slidegen_levels::{Level, Pack};

use crate::batch::{Generated, graded, ledger};
use crate::blocks::{Candidate, Stalker};
use crate::dice::Dice;
use crate::jobs::default_name;
use crate::recipe::require;
use crate::slots::{Filled, Miss, Slots, Stock};
use crate::{Control, Recipe, RecipeError, Shortfall};

const LANES: u64 = 8;
/// The attempts of one round, over all lanes.
const ROUND: u64 = 16 * LANES;

/// Hunts with the one chapter of `recipe`, whose count and pars are set aside, until `attempts`
/// layouts are tried or `control` stops it. `on_record` is told of each harder level, and of the
/// attempts so far. The pack records the attempts, so [`generate`](crate::generate) repeats it.
pub fn hunt(
    recipe: &Recipe,
    attempts: Option<u64>,
    control: &Control,
    on_record: &mut dyn FnMut(&Level, u64),
) -> Result<Generated, RecipeError> {
    let mut recipe = recipe.clone();
    require!(
        recipe.batches.len() == 1 && recipe.batches[0].chapters.len() == 1,
        "a hunt takes a recipe with one chapter"
    );
    let batch = &mut recipe.batches[0];
    let settings = &mut batch.chapters[0];
    (settings.count, settings.par, settings.curve, settings.grade) = (Some(1), None, None, None);
    let chapters = batch.checked()?;
    let chapter = &chapters[0];
    let mut pack = Pack::default();
    let ledger = RwLock::new(ledger(&pack, batch, &chapters)?);
    let dice = |lane, round| Dice::new(&recipe.seed, [0, 0, lane, round]);
    let slots = Slots {
        chapter,
        wanted: vec![0],
        dice: &dice,
        stock: &Stock::new(),
        ledger: &ledger,
        control,
    };
    let (best, done) = run(&slots, attempts.unwrap_or(u64::MAX), &mut |level, done| {
        on_record(&graded(level.clone(), chapter), done)
    });

    batch.attempts = Some(done);
    pack.levels.extend(best.map(|level| graded(level, chapter)));
    pack.incomplete = pack.levels.is_empty();
    pack.name = Some(recipe.name.clone().unwrap_or_else(|| default_name(&recipe)));
    pack.recipe = Some(recipe.to_json());
    let shortfalls =
        Shortfall::new(chapter, &[0], Some(Miss::NothingFound)).filter(|_| pack.incomplete);
    Ok(Generated { pack, shortfalls: shortfalls.into_iter().collect() })
}

/// Repeats a recorded hunt, as the filling of a chapter's only slot.
pub(crate) fn repeat(slots: &Slots, attempts: u64) -> (Vec<Filled>, Option<Miss>) {
    let (best, done) = run(slots, attempts, &mut |_, _| {});
    let filled = best.filter(|_| done == attempts).map(|level| Filled { slot: 0, round: 0, level });
    (filled.into_iter().collect(), Some(Miss::NothingFound))
}

/// The hardest level found, and the number of attempts made.
fn run(
    slots: &Slots,
    attempts: u64,
    on_record: &mut dyn FnMut(&Candidate, u64),
) -> (Option<Candidate>, u64) {
    let lane = |lane| Stalker::new(&slots.chapter.family, (slots.dice)(lane as usize, 0));
    let mut lanes: Vec<Stalker> = (0..LANES).map(lane).collect();
    let (mut best, mut done) = (None::<Candidate>, 0);
    while done < attempts && !slots.control.is_stopped() {
        let round = ROUND.min(attempts - done);
        let record = best.as_ref().map_or(0, Candidate::par);
        let finds = lanes.par_iter_mut().enumerate().with_max_len(1).map(|(lane, stalker)| {
            let mut hardest: Option<Candidate> = None;
            for _ in (lane as u64..round).step_by(LANES as usize) {
                let found = stalker.attempt(hardest.as_ref().map_or(record, Candidate::par));
                hardest = found.filter(|level| slots.is_fresh(level)).or(hardest);
            }
            hardest
        });
        let finds: Vec<Option<Candidate>> = finds.collect();
        done += round;
        if let Some(hardest) = finds.into_iter().flatten().max_by_key(Candidate::par) {
            on_record(&hardest, done);
            best = Some(hardest);
        }
    }
    (best, done)
}
