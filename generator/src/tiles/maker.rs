//! A chapter of tile puzzles.

use std::sync::{Arc, OnceLock};

use slidegen_levels::{Bands, Grade, Level, Solution};
use slidegen_solver::tiles::{lower_bound, plan, table_bytes};

use super::distances::{DistanceTable, DistanceTables, LazyDistanceTable};
use super::family::{Candidate, Family};
use super::fingerprint::USUAL_REPEATS;
use super::{quota, search};
use crate::advice::{Advice, Miss};
use crate::budget::Budget;
use crate::dice::Dice;
use crate::maker::{Maker, SlotRound};
use crate::memory::ChapterMemory;
use crate::recipe::{Aim, Pars, Span, require};
use crate::{RecipeError, Repeats, Settings, Size, Standard, Strategy};

/// For this many rounds a slot insists on its own par. Each round that ends in a repeat is a sign
/// that the par is running out of boards. Both limits are estimates, not measured optima.
const EXACT_PAR_ROUNDS: usize = 8;
/// Until this round it takes a par near its own, and after that any that the chapter allows.
const NEAR_PAR_ROUNDS: usize = 24;

pub(crate) struct TileMaker {
    family: Family,
    standard: Standard,
    strategy: Strategy,
    pars: Pars,
    has_difficulty: bool,
    count: usize,
    effort: u64,
    /// These two are worked out only when a level is wanted, since a recipe is checked far more
    /// often than made.
    table: Arc<LazyDistanceTable>,
    slot_pars: OnceLock<Vec<u32>>,
}

impl TileMaker {
    pub fn new(
        settings: &Settings,
        count: usize,
        effort: u64,
        tables: &mut DistanceTables,
    ) -> Result<Self, RecipeError> {
        let family = Family::new(settings)?;
        let size @ Size { width, height } = family.size;
        let usual = Bands::of_tiles(width, height);
        let standard = Standard::of(settings, usual, USUAL_REPEATS);
        let lowest = |grade| usual.pars(grade).0;
        let rise = (lowest(Grade::Medium) * 2 / 3, lowest(Grade::Expert) - 1);
        let mut pars = Pars::new(settings, count, standard.bands, rise)?;
        let has_difficulty = settings.has_difficulty() || settings.rhythm.is_some();
        if !has_difficulty {
            pars.allowed = Span::new(1, None);
        }
        let strategy = settings.strategy.unwrap_or_default();
        require!(
            family.is_provable() || strategy == Strategy::Guided || !has_difficulty,
            "the par of a shuffled {size} board cannot be proven; leave out the par, curve or \
             grade, or use the guided strategy"
        );
        // Four boards for each slot keep repeats rare; the upper limit bounds the table's memory.
        let table = tables.of(&family, standard.repeats, (4 * count).clamp(1000, 200_000));
        let slot_pars = OnceLock::new();
        Ok(Self {
            family,
            standard,
            strategy,
            pars,
            has_difficulty,
            count,
            effort,
            table,
            slot_pars,
        })
    }

    fn table(&self) -> &DistanceTable {
        self.table.get(&self.family)
    }

    /// The highest par of any board, where that is known.
    fn deepest(&self) -> Option<u32> {
        let table = self.table();
        table.is_complete.then(|| table.depth()).or_else(|| self.family.known_highest_par())
    }

    /// Whether its boards are shuffles that get a length, not a par.
    fn is_unproven(&self) -> bool {
        !self.has_difficulty && !self.family.is_provable()
    }

    fn aim(&self, slot: usize) -> Aim {
        if self.pars.is_listed() {
            return self.pars.aim(slot);
        }
        let slot_pars = self.slot_pars.get_or_init(|| {
            let (mut pars, deepest) = (self.pars.clone(), self.deepest().unwrap_or(u32::MAX));
            // A range may stop short of its end, but a curve that cannot reach it must say so.
            if !pars.is_exact && pars.allowed.low() <= deepest {
                pars.rise = (pars.rise.0.min(deepest), pars.rise.1.min(deepest));
            }
            let supply = |par| self.table().count(par, par).filter(|_| par <= deepest);
            quota::slot_pars(&pars, self.count, supply)
        });
        self.pars.around(slot_pars[slot])
    }

    /// A board with its par proven.
    fn candidate(&self, slot_round: SlotRound, budget: &mut Budget) -> Option<Candidate> {
        let SlotRound { slot, round, mut dice, .. } = slot_round;
        let (family, table, mut aim) = (&self.family, self.table(), self.aim(slot));
        aim.high = aim.high.min(self.deepest().unwrap_or(u32::MAX));
        if aim.low > aim.high || budget.is_abandoned() {
            return None;
        }
        let is_random = self.strategy == Strategy::Random;
        match table.count(aim.low, aim.high) {
            Some(count) if is_random || round >= NEAR_PAR_ROUNDS => {
                // Fair draws may miss the last unused board, so in the end each is tried in turn.
                let index =
                    round.checked_sub(NEAR_PAR_ROUNDS + 4 * count).unwrap_or(dice.below(count));
                return table.board(family, aim.low, index).filter(|_| index < count);
            }
            Some(_) => {}
            None if is_random => return search::random(family, aim, &mut dice, budget),
            None => budget.remains().then_some(())?,
        }
        // Repeats are a sign that a par is running out, so each moves the slot farther from it.
        let leeway = (round.saturating_sub(EXACT_PAR_ROUNDS) as u32).div_ceil(2).min(aim.best + 8);
        let low = aim.best.saturating_sub(leeway).max(aim.low);
        aim.best = dice.between(low as usize, (aim.best + leeway).min(aim.high) as usize) as u32;
        match table.count(aim.best, aim.best) {
            Some(count) => table.board(family, aim.best, dice.below(count)),
            None => search::guided(family, aim, self.allowance() / 16, &mut dice, budget),
        }
    }

    /// A fair shuffle, solved a row at a time and graded by its lower bound.
    fn unproven(&self, dice: &mut Dice) -> Option<Level> {
        let board =
            std::iter::repeat_with(|| self.family.shuffled(dice)).find(|it| !it.is_solved())?;
        let (solution, bound) = (Solution::Tiles(plan(&board)?.moves), lower_bound(&board));
        let mut level = Level::from(board);
        level.grade = Some(self.standard.bands.grade(bound));
        (level.length, level.solution) = (Some(solution.length()), Some(solution));
        Some(level)
    }

    fn pars_between(&self, first: usize, last: usize) -> Span {
        self.pars.between(self.aim(first), self.aim(last))
    }
}

impl Maker for TileMaker {
    fn standard(&self) -> Standard {
        self.standard
    }

    /// A few seconds' worth. Drawing from a table is never cut short, since it comes to an end.
    fn allowance(&self) -> u64 {
        self.effort * 100_000_000
    }

    fn level_bytes(&self) -> u64 {
        let Family { size, solved } = &self.family;
        let (cells, sides) = (size.area() as u64, u64::from(size.width) + u64::from(size.height));
        let lists = if solved.has_usual_target() { 1 } else { 2 };
        // By rows, a tile of a shuffle takes 1.3 to 1.5 times the board's width and height
        // together.
        let shuffle = cells * sides * 3 / 2;
        let moves = if self.is_unproven() { shuffle } else { shuffle.min(self.pars.mean().into()) };
        lists * cells * u64::from(cells.ilog10() + 2) + moves
    }

    fn memory(&self) -> ChapterMemory {
        let Family { size, solved } = &self.family;
        let mut shared_tables = vec![self.table.memory()];
        let solves_deep_boards =
            self.strategy == Strategy::Random || self.pars.rise.1 > search::MAX_PAR_WITHOUT_TABLES;
        if self.family.is_provable() && solves_deep_boards {
            let name = format!("patterns {size} {}", solved.blank());
            shared_tables.push((name, table_bytes(solved)));
        }
        // The moves of a large shuffle are held twice while they are worked out.
        ChapterMemory { search: 1_000_000 + 2 * self.level_bytes(), own_tables: 0, shared_tables }
    }

    fn find(&self, mut slot_round: SlotRound, budget: &mut Budget) -> Option<Level> {
        let level = if self.is_unproven() {
            budget.remains().then(|| self.unproven(&mut slot_round.dice))??
        } else {
            let Candidate { board, solution } = self.candidate(slot_round, budget)?;
            self.standard.proven(board.into(), Solution::Tiles(solution))
        };
        let replayed = level.puzzle.replay(level.solution.as_ref()?);
        replayed.expect("a generated solution keeps the plain rules");
        Some(level)
    }

    fn difficulty(&self, slot: usize) -> u32 {
        self.pars.difficulty(slot)
    }

    fn place(&self, slot: usize) -> Option<usize> {
        self.pars.place(slot)
    }

    fn describe(&self, empty: &[usize]) -> String {
        let (first, last) = (empty[0], empty[empty.len() - 1]);
        match self.has_difficulty {
            true => format!("{} with par {}", self.family.size, self.pars_between(first, last)),
            false => self.family.size.to_string(),
        }
    }

    fn advise(&self, first: usize, last: usize, miss: Miss) -> Advice {
        let pars = self.pars_between(first, last);
        let (size, key) = (self.family.size, self.pars.key());
        let (low, high) = (pars.low(), pars.high().unwrap_or(u32::MAX));
        let (lower, larger) = ((key, "a lower par"), ("size", "a larger size"));
        if let Some(deepest) = self.deepest().filter(|&deepest| low > deepest) {
            let mut advice = Advice::new("no such board exists", vec![lower, larger]);
            advice.figures = Some(format!("the hardest {size} boards take {deepest} moves"));
            return advice;
        }
        let mut remedies = vec![("count", "a lower count"), larger];
        if self.has_difficulty {
            remedies.insert(1, (key, "a wider range of par"));
        }
        let is_mirror = self.standard.repeats == Repeats::Mirror;
        if is_mirror {
            remedies.push(("repeats", "a looser rule for repeats"));
        }
        if let Some(count) = self.table().count(low, high) {
            let mut advice = Advice::new("every such board is already used", remedies);
            let apart = if is_mirror { ", mirror images apart" } else { "" };
            advice.figures = Some(format!("{size} has only {count}{apart}"));
            return advice;
        }
        if miss == Miss::OnlyRepeats {
            return Advice::new(Advice::ONLY_REPEATS, remedies);
        }
        let mut remedies = vec![lower, larger, ("effort", "more effort")];
        if self.strategy == Strategy::Random {
            remedies = vec![("strategy", "the guided strategy"), ("effort", "more effort")];
        }
        Advice::new("no board was found that is proven to have such a par", remedies)
    }
}
