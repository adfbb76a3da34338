//! Taking a start from a census, where all of a chapter's levels share one small floor.

use std::sync::{Mutex, OnceLock, PoisonError};

use slidegen_levels::board::Layout;
use slidegen_solver::ice::Census;
use slidegen_solver::{Stop, has_fast_path};

use super::family::Family;
use super::plan::Plan;
use crate::dice::Dice;
use crate::mechanics::blockers::BLOCKERS;

/// Enough for seven pieces on 5×5, which have two million positions that can be won.
const MAX_CENSUS_STATES: usize = 2_500_000;

/// What a start takes in its list, and in the set of those known while that grows.
const BYTES_A_START: u64 = 64;

/// How many starts are drawn, to keep the one that the fewest moves lead to.
const CANDIDATES: usize = 24;

/// About the most bytes that the censuses of `family` take, while they are taken or after.
pub(super) fn bytes(family: &Family) -> u64 {
    if family.quotas.least(&BLOCKERS) > 0 || !family.varies_only_in_start() {
        return 0;
    }
    let of_stoppers = |stoppers: usize| {
        let won = Census::won_positions(family.floor.open_cells(), stoppers, MAX_CENSUS_STATES)?;
        // Each stopper about doubles the starts that lead to one won position, which are 16 for six.
        let starts = (won << stoppers) / 4;
        Some(BYTES_A_START * starts.min(MAX_CENSUS_STATES) as u64)
    };
    let counts = family.stoppers.clone().take_while(|&count| count < family.censuses.len());
    counts.filter_map(of_stoppers).sum()
}

/// A census that the first slot to want it takes, while any others wait.
#[derive(Default)]
pub(super) struct LazyCensus {
    turn: Mutex<()>,
    census: OnceLock<Option<Census>>,
}

impl LazyCensus {
    /// A slot that is stopped leaves the census to the next one, whose level depends on it.
    fn get(&self, layout: &Layout, stop: Stop) -> Option<&Census> {
        let _turn = self.turn.lock().unwrap_or_else(PoisonError::into_inner);
        if self.census.get().is_none() {
            let census = Census::of(layout, MAX_CENSUS_STATES, stop);
            if !stop() {
                self.census.get_or_init(|| census);
            }
        }
        self.census.get()?.as_ref()
    }
}

impl Family {
    /// Puts the pieces of `layout` on one of all the starts of this `par`, if there is a census of them.
    ///
    /// Hard starts are few, and one that can reach an earlier level repeats it. So unless the
    /// `plan` is loose, this prefers a start that is hard to reach.
    pub fn start_from_census(
        &self,
        layout: &mut Layout,
        par: u32,
        plan: &Plan,
        dice: &mut Dice,
        stop: Stop,
    ) -> Option<()> {
        let has_one_floor = plan.quotas.most(&BLOCKERS) == 0
            && has_fast_path(layout)
            && self.varies_only_in_start();
        let census = self.censuses.get(layout.pieces.len() - 1).filter(|_| has_one_floor)?;
        let census = census.get(layout, stop)?;
        // A hunt asks for more than there is.
        let par = par.min(census.highest_par());
        let drawn =
            (0..if plan.is_loose { 1 } else { CANDIDATES }).map(|_| dice.below(census.count(par)));
        let number = drawn.min_by_key(|&number| census.ways_into(par, number))?;
        census.places(par, number).for_each(|(piece, cell)| layout.pieces[piece].corner = cell);
        Some(())
    }
}
