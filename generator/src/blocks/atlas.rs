//! The deep clusters of a small family, explored once for all its levels.
//!
//! Klotski's pieces have only some twenty deep clusters, and most are too wide for a climb. So
//! climbs keep coming back to the same few, and to the same solutions in those. Where the recipe lets
//! one cluster give several levels, an *atlas* holds them all, and a level costs only the drawing
//! of a start. That leaves a slot the time to pass over many reruns.
//!
//! It has a *page* for each set of pieces. It owes nothing to the seed, so chapters share it.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, OnceLock};

use slidegen_levels::board::{Board, Piece};
use slidegen_levels::{Bands, Grade};
use slidegen_solver::NEVER_STOP;
use slidegen_solver::blocks::Cluster;

use super::climb::{solved, start_at};
use super::family::Family;
use super::guided::{target, tolerance};
use super::preferences::Preferences;
use super::repair::repair;
use crate::budget::Budget;
use crate::climbing::{Candidate, Families, Slot};
use crate::dice::Dice;
use crate::layouts::empty_cells;
use crate::{Repeats, Settings, Strategy};

/// The solved boards that are drawn to find the sets of pieces, and the most that a page keeps.
const DRAWS: usize = 2500;
const BOARDS_A_PAGE: usize = 60;
/// The most [`orders`] of one page, and of all. Only about one in six is a position.
const MAX_PAGE_ORDERS: u64 = 1_200_000;
const MAX_ORDERS: u64 = 14_000_000;
/// The bytes that its clusters take at most.
pub(super) const BYTES: u64 = 4 * MAX_ORDERS;
/// A shorter chapter does without it until a slot meets a repeat or a rerun.
const LONG_CHAPTER: usize = 20;
/// A slot takes the shallowest of so many clusters, and of one fewer after each so many rounds. The
/// long solutions of a cluster end as its short ones do, so deep ones are best left to hard slots.
const MOST_DRAWN: usize = 6;
const ROUNDS_A_DRAW: usize = 6;
/// Symmetric starts are few. A slot whose first was taken does without once it has spent so many
/// times `Family::usual_work`.
const SYMMETRY_PATIENCE: u64 = 3;
/// After so many rounds, every other one searches without the atlas, which is not the whole family.
const ATLAS_ROUNDS: usize = 200;

pub(super) struct Atlas {
    /// That of the settings which all its chapters have in common.
    family: Arc<Family>,
    pages: OnceLock<Vec<Page>>,
    /// How many of them some thread has begun to explore.
    begun: AtomicUsize,
}

struct Page {
    /// Solved boards, from which its clusters are explored.
    boards: Vec<Board>,
    clusters: OnceLock<Vec<Cluster>>,
}

impl Atlas {
    /// Whether the levels of a `family` may share a cluster, and differ in nothing but their pieces.
    pub fn suits(family: &Family) -> bool {
        let floor = &family.floor;
        family.standard.repeats != Repeats::Reachable
            && family.strategy == Strategy::Guided
            && !floor.is_large()
            && !floor.fixes_start()
            && (floor.goals.len(), *family.goals.end(), family.opal_share) == (1, 1, 0)
            && *family.blockers.end() == family.drawn_blockers()
            && *family.gates.end() == floor.bare.gates.len()
    }

    pub fn new(boards: &Settings) -> Option<Self> {
        let family = Families::new(boards).ok()?.plain;
        Some(Self { family, pages: OnceLock::new(), begun: AtomicUsize::new(0) })
    }

    /// Threads that ask at the same time share the pages among them.
    fn clusters(&self) -> Vec<&Cluster> {
        let family = &self.family;
        let pages = self.pages.get_or_init(|| pages(family));
        while self.begun.load(Relaxed) < pages.len()
            && let Some(page) = pages.get(self.begun.fetch_add(1, Relaxed))
        {
            page.clusters(family);
        }
        pages.iter().flat_map(|page| page.clusters(family)).collect()
    }
}

impl Page {
    fn clusters(&self, family: &Family) -> &[Cluster] {
        self.clusters.get_or_init(|| {
            let (mut clusters, mut budget) = (Vec::<Cluster>::new(), Budget::new(0, NEVER_STOP));
            for board in &self.boards {
                let mut images = family.images.iter().map(|&it| board.seen_through(it));
                if images.any(|image| clusters.iter().any(|it| it.par(&image).is_some())) {
                    continue;
                }
                let reach = budget.search(board, MAX_PAGE_ORDERS, |search| search.reach(board));
                clusters.extend(reach.and_then(|it| it.into_cluster().ok()));
            }
            clusters.retain(|it| {
                it.depth() >= Some(lowest_par(family))
                    && (family.allows_frozen || it.frozen().is_empty())
            });
            clusters
        })
    }
}

/// The pages of the commonest sets of pieces. There are none unless those are most of the family.
fn pages(family: &Family) -> Vec<Page> {
    let (mut dice, mut sets) = (Dice::new("", [0; 4]), BTreeMap::<_, Vec<Board>>::new());
    let hard = Bands::of(family.metric()).pars(Grade::Hard).0;
    for draw in 0..DRAWS {
        let mut wanted = Preferences::draw(family, hard, &mut dice);
        wanted.empty = family.least_empty + usize::from(draw.is_multiple_of(3));
        let layout = family.fresh_layout(&wanted, None, &mut dice);
        if let Some(board) = layout.and_then(|it| family.board(it, *family.crowded_empty().end())) {
            sets.entry(sorts(&board)).or_default().push(board);
        }
    }
    let mut sets = Vec::from_iter(sets.into_values());
    sets.sort_by_key(|boards| std::cmp::Reverse(boards.len()));
    let (all, mut room) = (sets.iter().map(Vec::len).sum::<usize>(), MAX_ORDERS);
    sets.retain(|boards| {
        let orders = orders(&boards[0]);
        let fits = orders <= room.min(MAX_PAGE_ORDERS);
        room -= if fits { orders } else { 0 };
        fits
    });
    if 2 * sets.iter().map(Vec::len).sum::<usize>() < all {
        return Vec::new();
    }
    let page = |mut boards: Vec<Board>| {
        boards.truncate(BOARDS_A_PAGE);
        Page { boards, clusters: OnceLock::new() }
    };
    sets.into_iter().map(page).collect()
}

/// What like pieces share: whether they are the ruby, their axis and their cells.
type Sort = (bool, u8, Vec<(u8, u8)>);

/// How many pieces of each sort `board` has.
fn sorts(board: &Board) -> BTreeMap<Sort, u64> {
    let mut counts = BTreeMap::new();
    for Piece { is_ruby, axis, shape, .. } in &board.pieces {
        let cells = shape.cells().iter().map(|cell| (cell.x, cell.y)).collect();
        *counts.entry((*is_ruby, *axis as u8, cells)).or_default() += 1;
    }
    counts
}

/// In how many orders the pieces and the empty cells of `board` can be listed. No two positions
/// read in the same order, so there are at most so many of those.
fn orders(board: &Board) -> u64 {
    let counts = sorts(board).into_values().chain([empty_cells(board) as u64]);
    let nth_of_its_sort = counts.flat_map(|count| 1..=count);
    let product = (1..)
        .zip(nth_of_its_sort)
        .try_fold(1_u64, |product, (listed, nth)| Some(product.checked_mul(listed)? / nth));
    product.unwrap_or(u64::MAX)
}

/// Easier levels are better on airier boards than an atlas has.
fn lowest_par(family: &Family) -> u32 {
    Bands::of(family.metric()).pars(Grade::Medium).0
}

/// A level from the atlas, if the slot's family has one and that soon gives it.
pub(super) fn find(slot: &mut Slot<Family>, budget: &mut Budget) -> Option<Candidate> {
    let (plain, aim, round) = (&slot.maker.families.plain, slot.aim, slot.repeats);
    let atlas = plain.atlas.get()?;
    let is_worth_it = round > 0 || slot.maker.aims.count() >= LONG_CHAPTER;
    let takes_a_turn_off = round > ATLAS_ROUNDS && round.is_multiple_of(2);
    if !is_worth_it || takes_a_turn_off || aim.best < lowest_par(plain) {
        return None;
    }
    let clusters = Some(atlas.clusters()).filter(|all| !all.is_empty())?;
    let usual = plain.usual_work();
    let empty = Preferences::draw(plain, aim.best, &mut slot.dice).empty;
    let mut end = budget.spent() + usual;
    loop {
        if round > 0 && budget.spent() >= SYMMETRY_PATIENCE * usual && slot.forgo_symmetry() {
            end = budget.spent() + usual;
        }
        if budget.spent() >= end || !budget.remains() {
            return None;
        }
        let family = slot.family(budget).filter(|it| !it.floor.has_outline)?;
        let mut wanted = Preferences::draw(&family, aim.best, &mut slot.dice);
        wanted.empty = empty;
        let (low, high) = target(&family, slot, &wanted, budget).window;
        let suits = |it: &&Cluster| it.depth() >= Some(low) && empty_cells(it.board()) >= empty;
        let (suitable, dice) =
            (Vec::from_iter(clusters.iter().copied().filter(suits)), &mut slot.dice);
        let drawn = MOST_DRAWN.saturating_sub(round / ROUNDS_A_DRAW).max(1);
        let cluster =
            (0..drawn).filter_map(|_| dice.pick(&suitable)).min_by_key(|it| it.depth())?;
        let par = dice.between(low as usize, high.min(cluster.depth()?) as usize) as u32;
        let level = level_in(cluster, par, &family, &wanted, dice, budget);
        if level.is_some() {
            return level;
        }
    }
}

/// A level that starts at this `par` in the `cluster`, or in one of its mirror images.
fn level_in(
    cluster: &Cluster,
    par: u32,
    family: &Family,
    wanted: &Preferences,
    dice: &mut Dice,
    budget: &mut Budget,
) -> Option<Candidate> {
    let board = start_at(cluster, par, family, wanted, dice.bits(), budget)?;
    let (start, image) = (solved(cluster, board, par, budget), *dice.pick(&family.images)?);
    let solution = start.solution.iter().map(|it| image.moved(it)).collect();
    let start = Candidate::proven(start.board.seen_through(image), solution);
    repair(start, cluster.frozen(), family, wanted, tolerance(family, true, budget), dice, budget)
}
