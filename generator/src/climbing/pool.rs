//! Good layouts, kept so that no climb need start from nothing.
//!
//! Deep layouts have deep neighbours. The pool sorts those that have been found into bins by what
//! they look like, and keeps the best of each bin, as in MAP-Elites. It grows by *epochs*: in each,
//! a fixed number of climbs start from layouts of the pool as it stood before, and their finds are
//! added in order. So the pool after an epoch is the same whoever works it out, on however many
//! threads.
//!
//! Layouts whose lanes differ in one piece would soon fill it, and give levels that are each other's
//! reruns. So only the best of them is an elite. A few more are kept aside as its *variants*, for
//! slots that find the elites taken. A hunt wants only depth, and has no variants.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::sync::Arc;

use slidegen_levels::board::Layout;

use super::climber::{Climber, Origin, PER_MOVE, Rated};
use super::{CLIMBS, Climbable, Growth};
use crate::budget::Budget;
use crate::layouts::{Floor, Mirror, SMALL_BOARD, empty_cells};
use crate::repeats::lanes;
use crate::repeats::looks::Looks;

/// The percentage of an epoch's climbs that start from nothing, which keeps the pool from becoming one family.
const FRESH_PERCENT: usize = 10;
/// The most layouts that one climb adds, and that one bin holds.
const FINDS_A_CLIMB: usize = 3;
const BIN_SIZE: usize = 16;
/// The most variants of one elite.
const VARIANTS: usize = 4;
/// A par is rare while fewer layouts than this are so deep.
const FEW: usize = 150;

// What a layout's promise loses, by `PER_MOVE`.
/// For each climb that has started from it, so that the others get their turn.
const PER_CLIMB: i64 = 4;
/// For each empty cell more or fewer than is wanted.
const PER_UNLIKE_CELL: i64 = 4;
/// For each move by which it is deeper than a slot wants, if it is among the few deepest: others
/// need it.
const PER_SURPLUS_MOVE: i64 = 40;

/// What a plan asks of a layout from the pool.
#[derive(Clone, Copy, Default)]
pub(crate) struct Niche {
    /// How many it has of some things that no climb adds or removes. They must agree.
    pub features: [usize; 3],
    /// The empty cells that would suit it best.
    pub empty: Option<usize>,
}

/// A layout in the pool.
struct Elite<F> {
    family: Arc<F>,
    layout: Layout,
    depth: u32,
    loss: i64,
    empty: usize,
    signature: u64,
    looks: Looks,
    /// The marks of its lanes. With none, it is never a variant.
    lanes: Vec<u64>,
    bin: Bin,
}

/// An elite, the plan that it was found by, and the number of climbs that have started from it.
type Entry<F> = (Arc<Elite<F>>, Arc<<F as Climbable>::Plan>, u32);

/// What layouts have in common that compete for room in the pool.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Bin {
    /// Whether it has a generated outline, and the symmetry of its start.
    style: (bool, Mirror),
    features: [usize; 3],
    empty: usize,
    pieces: usize,
    blockers: usize,
    depth_band: u32,
}

/// The pool as it stood after some epoch.
pub(super) struct Pool<F: Climbable> {
    /// The deepest first.
    elites: Vec<Entry<F>>,
    variants: Vec<Entry<F>>,
    /// The work that it has taken.
    pub work: u64,
}

/// What came of one climb of an epoch. Any other search may feed the pool by giving one of these.
pub(super) struct ClimbResult<F: Climbable> {
    /// The index of the elite that it started from.
    parent: Option<usize>,
    plan: F::Plan,
    finds: Vec<Elite<F>>,
    /// Where it ended, if it drifted and neither gained nor lost. That takes its parent's place.
    drifted: Option<Elite<F>>,
    work: u64,
}

impl<F: Climbable> Elite<F> {
    fn of(
        Climber { family, target, .. }: &Climber<F>,
        rated: &Rated<F::Notes>,
        features: [usize; 3],
    ) -> Self {
        let Rated { layout, depth, loss, .. } = rated;
        let (outside, empty) = (layout.outside.len(), empty_cells(layout));
        let coarseness = (layout.area() - outside).div_ceil(SMALL_BOARD);
        let bin = Bin {
            style: style_of(family.floor()),
            features,
            empty: empty / coarseness,
            pieces: layout.pieces.len() / coarseness,
            blockers: (layout.blockers.len() - outside) / coarseness.pow(2),
            depth_band: rated.difficulty.pow(2).ilog2(),
        };
        let pieces = layout.pieces.iter().enumerate();
        let pieces = pieces.filter(|it| !rated.idle_pieces.contains(&it.0));
        let pieces = Vec::from_iter(pieces.map(|it| it.1));
        let lanes = if target.wants_new_lanes { lanes(layout, &pieces) } else { Vec::new() };
        let looks = Looks::of(pieces);
        // Only the equality of signatures counts, so any hash will do.
        let hash = || BuildHasherDefault::<DefaultHasher>::default().hash_one(layout);
        let signature = rated.signature.unwrap_or_else(hash);
        Self {
            family: family.clone(),
            layout: layout.clone(),
            depth: *depth,
            loss: *loss,
            empty,
            signature,
            looks,
            lanes,
            bin,
        }
    }

    /// Its promise as the start of a climb toward `best`, after so many `climbs` from it.
    fn promise(&self, best: u32, climbs: u32) -> i64 {
        PER_MOVE * i64::from(self.depth.min(best)) - self.loss - PER_CLIMB * i64::from(climbs)
    }
}

impl<F: Climbable> Default for Pool<F> {
    fn default() -> Self {
        Self { elites: Vec::new(), variants: Vec::new(), work: 0 }
    }
}

impl<F: Climbable> Pool<F> {
    /// The highest difficulty of any layout.
    pub fn depth(&self) -> u32 {
        self.elites.first().map_or(0, |(elite, ..)| elite.depth)
    }

    /// Whether few layouts have a start of this difficulty or more.
    pub fn has_few_as_deep_as(&self, difficulty: u32) -> bool {
        self.elites.get(FEW - 1).is_none_or(|(elite, ..)| elite.depth < difficulty)
    }

    /// The index of a layout to climb from: the best for `climber` of a few that are drawn at
    /// random.
    fn choose(&self, climber: &mut Climber<F>, for_slot: bool) -> Option<usize> {
        let suits = Self::suits(climber);
        let Climber { tuning, family, target, plan, dice, .. } = climber;
        let (niche, best) = (family.niche(plan), target.best);
        let suits = |&index: &usize| suits(&self.elites[index].0);
        let mut indices = Vec::from_iter((0..self.elites.len()).filter(suits));
        let deep_enough = indices.partition_point(|&it| self.elites[it].0.depth >= best);
        let takes_deep = for_slot && deep_enough > dice.below(8);
        if takes_deep {
            indices.truncate(deep_enough);
        }
        let is_rare = deep_enough < FEW;
        let minds_looks = !target.is_a_hunt() && (!is_rare || family.floor().is_large());
        let value = |index: usize| {
            let (elite, _, climbs) = &self.elites[index];
            let needs_a_climb = elite.depth < best || !for_slot;
            let unlike = niche.empty.map_or(0, |empty| elite.empty.abs_diff(empty)) as i64;
            let surplus = i64::from(elite.depth.saturating_sub(best));
            elite.promise(best, if needs_a_climb { *climbs } else { 0 })
                - PER_UNLIKE_CELL * unlike * i64::from(minds_looks)
                - PER_SURPLUS_MOVE * surplus * i64::from(for_slot && (is_rare || index < FEW))
        };
        // The more are drawn, the surer the very best is chosen, and the less the variety.
        // A drift is long, so few are made, and they must start from the best.
        let share = if tuning.sampling_work.is_some() { 8 } else { 1 };
        let drawn = if takes_deep { 1 + dice.below(12) } else { (indices.len() / share).max(4) };
        (0..drawn).filter_map(|_| dice.pick(&indices).copied()).max_by_key(|&index| value(index))
    }

    /// Puts `climber` on a layout of the pool, if one suits it, and gives that layout's index. A
    /// climb `for_slot` is to end in a level, and any other only feeds the pool.
    pub fn start(
        &self,
        climber: &mut Climber<F>,
        for_slot: bool,
        budget: &mut Budget,
    ) -> Option<usize> {
        budget.spend(self.elites.len() as u64 / 8);
        let index = self.choose(climber, for_slot)?;
        Self::enter(&self.elites[index], climber, budget).then_some(index)
    }

    /// Puts `climber` on any elite or variant that suits it and is deep enough, if there is one.
    pub fn start_anywhere(&self, climber: &mut Climber<F>, budget: &mut Budget) -> bool {
        budget.spend((self.elites.len() + self.variants.len()) as u64 / 8);
        let (suits, best) = (Self::suits(climber), climber.target.best);
        let all = self.elites.iter().chain(&self.variants);
        let all = Vec::from_iter(all.filter(|(elite, ..)| elite.depth >= best && suits(elite)));
        climber.dice.pick(&all).is_some_and(|entry| Self::enter(entry, climber, budget))
    }

    /// Whether a layout has the style and the features that `climber` wants.
    fn suits(climber: &Climber<F>) -> impl Fn(&Elite<F>) -> bool + use<F> {
        let wanted =
            (style_of(climber.family.floor()), climber.family.niche(&climber.plan).features);
        move |Elite { bin, .. }| (bin.style, bin.features) == wanted
    }

    fn enter((elite, plan, _): &Entry<F>, climber: &mut Climber<F>, budget: &mut Budget) -> bool {
        climber.family = elite.family.clone();
        if climber.tuning.sampling_work.is_none() {
            climber.plan.clone_from(plan);
        }
        climber.here = F::rate(climber, elite.layout.clone(), Origin::Pool, i64::MIN, budget);
        climber.here.is_some()
    }

    /// One climb of the next epoch, of so many `steps`. It calls `visit` on each new layout.
    pub fn climb(
        &self,
        mut climber: Climber<F>,
        steps: u64,
        budget: &mut Budget,
        mut visit: impl FnMut(&mut Climber<F>, &mut Budget),
    ) -> ClimbResult<F> {
        climber.earlier_work = self.work / CLIMBS as u64;
        let is_fresh = climber.dice.percent(FRESH_PERCENT);
        let parent = if is_fresh { None } else { self.start(&mut climber, false, budget) };
        let samples = climber.tuning.sampling_work.is_some();
        let (features, mut finds) = (climber.family.niche(&climber.plan).features, Vec::new());
        let elite = |climber: &Climber<F>| {
            climber
                .here
                .as_ref()
                .filter(|it| it.difficulty > 0)
                .map(|it| Elite::of(climber, it, features))
        };
        for step in 0..steps {
            if budget.is_abandoned() {
                break;
            }
            if climber.step(samples && parent.is_none() && step < steps / 2, budget) {
                finds.extend(samples.then(|| elite(&climber)).flatten());
                visit(&mut climber, budget);
            }
        }
        // A climb that drifts never steps down, so its last layout is its best.
        let mut last = (!samples).then(|| elite(&climber)).flatten();
        let before = parent.map(|index| &self.elites[index].0).map(|it| (it.depth, it.loss));
        let drifted = last.take_if(|it| before == Some((it.depth, it.loss)));
        finds.extend(last);
        ClimbResult { parent, plan: climber.plan, finds, drifted, work: budget.spent() }
    }
}

impl<F: Climbable> Growth for Pool<F> {
    type Climb = ClimbResult<F>;
    /// The signature of every layout that has been in it, so that none comes back once it is used up.
    type Memory = HashSet<u64>;

    fn work(&self) -> u64 {
        self.work
    }

    fn after(&self, climbs: Vec<ClimbResult<F>>, seen: &mut HashSet<u64>) -> Self {
        let (mut elites, mut work) = (self.elites.clone(), self.work);
        for ClimbResult { parent, plan, mut finds, drifted, work: its_work } in climbs {
            work += its_work;
            if let Some((elite, _, climbs)) = parent.map(|index| &mut elites[index]) {
                *climbs += 1;
                *elite = drifted.map_or(elite.clone(), Arc::new);
            }
            finds.retain(|elite| !seen.contains(&elite.signature));
            finds.sort_by_key(|elite| -elite.promise(u32::MAX, 0));
            let best = finds.into_iter().filter(|it| seen.insert(it.signature)).take(FINDS_A_CLIMB);
            let plan = Arc::new(plan);
            elites.extend(best.map(|elite| (Arc::new(elite), plan.clone(), 0)));
        }
        elites.extend(self.variants.iter().cloned());
        elites.sort_by_key(|(elite, ..)| -elite.promise(u32::MAX, 0));
        let mut held = BTreeMap::<Bin, usize>::new();
        let deepest = elites.iter().map(|(elite, ..)| elite.depth).max();
        let mut kept: Vec<Arc<Elite<F>>> = Vec::new();
        // The old elites are known to be unlike each other, and need only be compared with the new.
        let old = HashSet::<_>::from_iter(self.elites.iter().map(|(it, ..)| Arc::as_ptr(it)));
        let mut newly_kept: Vec<Arc<Elite<F>>> = Vec::new();
        // The index among those of the elite with each mark, and how many variants each has.
        let (mut marked, mut counts) = (HashMap::<u64, usize>::new(), Vec::new());
        let mut variants = Vec::new();
        elites.retain(|entry @ (elite, ..)| {
            if let Some(&better) = elite.lanes.iter().filter_map(|it| marked.get(it)).min() {
                counts[better] += 1;
                variants.extend((counts[better] <= VARIANTS).then(|| entry.clone()));
                return false;
            }
            let held = held.entry(elite.bin).or_default();
            let is_old = old.contains(&Arc::as_ptr(elite));
            let rivals = if is_old { &newly_kept } else { &kept };
            let alike = || rivals.iter().any(|it| it.looks.is_like(&elite.looks));
            let stays = (*held < BIN_SIZE || Some(elite.depth) == deepest) && !alike();
            if stays {
                *held += 1;
                marked.extend(elite.lanes.iter().map(|&mark| (mark, kept.len())));
                kept.push(elite.clone());
                newly_kept.extend((!is_old).then(|| elite.clone()));
                counts.push(0);
            }
            stays
        });
        elites.sort_by_key(|(elite, ..)| std::cmp::Reverse(elite.depth));
        Self { elites, variants, work }
    }
}

fn style_of(floor: &Floor) -> (bool, Mirror) {
    (floor.has_outline, floor.mirror)
}
