//! Taking a start from a census, where all of a chapter's levels share one small floor.

use slidegen_solver::ice::Census;

use super::Draft;
use crate::dice::Dice;

/// Enough for seven pieces on 5×5, which have two million positions that can be won.
const MAX_CENSUS_STATES: usize = 2_500_000;

/// How many starts are drawn, to keep the one that the fewest moves lead to.
const CANDIDATES: usize = 24;

impl Draft<'_> {
    /// Puts the pieces on one of all the starts of this `par`, if there is a census of them.
    ///
    /// Hard starts are few, and one that can reach an earlier level repeats it. So unless it
    /// `is_loose`, this prefers a start that is hard to reach.
    pub fn start_from_census(&mut self, par: u32, is_loose: bool, dice: &mut Dice) -> Option<()> {
        let has_one_floor = self.most_rocks == 0 && self.family.varies_only_in_start();
        let (family, layout) = (self.family, &mut self.layout);
        let census = family.censuses.get(layout.pieces.len() - 1).filter(|_| has_one_floor)?;
        let census = census.get_or_init(|| Census::of(layout, MAX_CENSUS_STATES)).as_ref()?;
        // A hunt asks for more than there is.
        let par = par.min(census.highest_par());
        let drawn =
            (0..if is_loose { 1 } else { CANDIDATES }).map(|_| dice.below(census.count(par)));
        let number = drawn.min_by_key(|&number| census.ways_into(par, number))?;
        census.places(par, number).for_each(|(piece, cell)| layout.pieces[piece].corner = cell);
        Some(())
    }
}
