//! Taking a start from a census, where all of a chapter's levels share one small floor.

use std::sync::{Mutex, OnceLock, PoisonError};

use slidegen_levels::board::Layout;
use slidegen_solver::Stop;
use slidegen_solver::ice::Census;

use crate::climbing::Target;
use crate::dice::Dice;
use crate::layouts::Counts;

/// Enough for seven pieces on 5×5, which have two million positions that can be won.
const MAX_CENSUS_STATES: usize = 2_500_000;

/// What a start takes in its list, and in the set of those known while that grows.
const BYTES_A_START: u64 = 64;

/// How many starts are drawn, to keep the one that the fewest moves lead to.
const CANDIDATES: usize = 24;

/// A census for each number of stoppers. The first slot to want one takes it, while any others wait.
/// They are the same for every slot, and so cost none of them work.
#[derive(Default)]
pub(super) struct Censuses([(Mutex<()>, OnceLock<Option<Census>>); 8]);

impl Censuses {
    /// About the most bytes that they take for so many `stoppers` on a floor of so many `cells`.
    pub fn bytes(&self, cells: usize, stoppers: Counts) -> u64 {
        let of_stoppers = |stoppers: usize| {
            let won = Census::won_positions(cells, stoppers, MAX_CENSUS_STATES)?;
            // Each stopper about doubles the starts that lead to one won position, which are 16 for six.
            let starts = (won << stoppers) / 4;
            Some(BYTES_A_START * starts.min(MAX_CENSUS_STATES) as u64)
        };
        stoppers.take_while(|&count| count < self.0.len()).filter_map(of_stoppers).sum()
    }

    /// Puts the pieces of `layout` on one of all the starts of this `par`, if there is a census of
    /// them.
    ///
    /// Hard starts are few, and one that can reach an earlier level repeats it. So this prefers
    /// a start that is hard to reach, though less with each repeat that the `target`'s slot has found.
    pub fn place(
        &self,
        layout: &mut Layout,
        par: u32,
        target: &Target,
        dice: &mut Dice,
        stop: Stop,
    ) -> Option<()> {
        let census = self.get(layout, stop)?;
        // A hunt asks for more than there is.
        let par = par.min(census.highest_par());
        let candidates =
            if target.is_strict { CANDIDATES.saturating_sub(target.repeats) } else { 0 };
        let drawn = (0..candidates.max(1)).map(|_| dice.below(census.count(par)));
        let number = drawn.min_by_key(|&number| census.ways_into(par, number))?;
        census.places(par, number).for_each(|(piece, cell)| layout.pieces[piece].corner = cell);
        Some(())
    }

    /// A slot that is stopped leaves the census to the next one, whose level depends on it.
    fn get(&self, layout: &Layout, stop: Stop) -> Option<&Census> {
        let (turn, known) = self.0.get(layout.pieces.len() - 1)?;
        let _turn = turn.lock().unwrap_or_else(PoisonError::into_inner);
        if known.get().is_none() {
            let census = Census::of(layout, MAX_CENSUS_STATES, stop);
            if !stop() {
                known.get_or_init(|| census);
            }
        }
        known.get()?.as_ref()
    }
}
