//! Making one batch of levels, after those that a pack already has.

use std::collections::{BTreeSet, HashMap};
use std::sync::RwLock;

use slidegen_levels::{Level, Pack, Puzzle, Solution};

use crate::blocks::{Candidate, Ledger, memo};
use crate::dice::Dice;
use crate::recipe::{Batch, Chapter, Origin, require};
use crate::slots::{Slots, Stock};
use crate::{Control, Recipe, RecipeError, Shortfall, VERSION, hunt};

/// A pack, and what it lacks.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Generated {
    /// The pack. It names no thumbnails yet.
    pub pack: Pack,
    /// What could not be made. The pack is marked incomplete unless this is empty.
    pub shortfalls: Vec<Shortfall>,
}

/// Levels of an earlier, partial run of the same batch, which need not be made again.
#[derive(Default)]
pub(crate) struct Leftovers {
    by_chapter: HashMap<usize, Stock>,
    /// The levels as they were stored, with any keys that a game has added.
    by_id: HashMap<String, Level>,
}

impl Leftovers {
    /// Takes those of `levels` whose origins `batch` records.
    pub fn add(&mut self, batch: &Batch, levels: &[Level]) {
        let origins: HashMap<&str, &Origin> =
            batch.made.iter().flatten().map(|origin| (origin.id.as_str(), origin)).collect();
        for level in levels {
            let (Puzzle::Blocks(board), Some(Solution::Blocks(solution))) =
                (&level.puzzle, &level.solution)
            else {
                continue;
            };
            // A level that has been edited since is not what its origin gives.
            let Some(origin) =
                origins.get(board.id().as_str()).filter(|_| board.replay(solution).is_ok())
            else {
                continue;
            };
            let candidate = Candidate { board: board.clone(), solution: solution.clone() };
            self.by_chapter
                .entry(origin.chapter)
                .or_default()
                .insert((origin.slot, origin.round), candidate);
            self.by_id.insert(origin.id.clone(), level.clone());
        }
    }

    pub fn holds(&self, level: &Level) -> bool {
        self.by_id.contains_key(&level.puzzle.id())
    }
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
    require!(
        batch.generator == VERSION,
        "the recipe is for generator version {}, and this slidegen has version {VERSION}, which would make other levels",
        batch.generator
    );
    let chapters = batch.checked()?;
    let ledger = RwLock::new(ledger(&pack, batch, &chapters)?);
    let (mut origins, mut shortfalls) = (Vec::new(), Vec::new());
    for (index, chapter) in chapters.iter().enumerate() {
        let dice = |slot, round| Dice::new(&recipe.seed, [number, index, slot, round]);
        let stock = leftovers.by_chapter.remove(&index).unwrap_or_default();
        let wanted: Vec<usize> = (0..chapter.count)
            .filter(|&slot| batch.shard.is_none_or(|shard| shard.holds(slot)))
            .collect();
        let slots = Slots { chapter, wanted, dice: &dice, stock: &stock, ledger: &ledger, control };
        let (mut filled, miss) = match batch.attempts {
            Some(attempts) => hunt::repeat(&slots, attempts),
            None => slots.fill(),
        };
        let taken: BTreeSet<usize> = filled.iter().map(|made| made.slot).collect();
        let empty: Vec<usize> =
            slots.wanted.into_iter().filter(|slot| !taken.contains(slot)).collect();
        shortfalls.extend(Shortfall::new(chapter, &empty, miss.filter(|_| !control.is_stopped())));
        filled.sort_by_key(|made| (made.level.par(), made.slot));
        for made in filled {
            let level = graded(made.level, chapter);
            origins.push(Origin {
                id: level.id.clone(),
                chapter: index,
                slot: made.slot,
                round: made.round,
            });
            pack.levels.push(leftovers.by_id.remove(&level.id).unwrap_or(level));
        }
    }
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
    let mut ledger = Ledger::new(chapters.iter().map(|chapter| chapter.repeats));
    for level in &pack.levels {
        match (&level.puzzle, &level.solution) {
            (Puzzle::Blocks(board), Some(Solution::Blocks(moves))) => ledger.add(board, moves),
            (Puzzle::Blocks(board), None) => ledger.add(board, &[]),
        }
    }
    for line in &batch.excluded {
        let level = memo::read(line).ok_or_else(|| {
            RecipeError::new(format!("recipe: the excluded level {line:?} is damaged"))
        })?;
        ledger.add(&level.board, &level.solution);
    }
    Ok(ledger)
}

pub(crate) fn graded(candidate: Candidate, chapter: &Chapter) -> Level {
    let par = candidate.par();
    let mut level = Level::from(candidate.board);
    level.par = Some(par);
    level.grade = Some(chapter.bands.grade(par));
    level.stars = Some(chapter.stars.stars(par));
    level.solution = Some(Solution::Blocks(candidate.solution));
    level
}
