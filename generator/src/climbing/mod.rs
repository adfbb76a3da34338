//! Finding block, door and ice levels by hill climbing.
//!
//! A `climber` changes a layout a little at a time, and keeps each change that scores about as well
//! or better. A `slot` makes one climb after another, at first from nothing and later from the
//! chapter's `pool` of good layouts, which grows in `epochs`. A `hunter` is such a pool with no
//! difficulty at which to stop. Each climb is in one of the chapter's `families`. All that differs between the kinds is in [`Climbable`].

mod chapter;
mod climber;
mod epochs;
mod families;
mod finish;
mod hunter;
mod maker;
mod pool;
mod slot;
mod tuning;

use slidegen_levels::board::Layout;

use crate::advice::{Advice, Miss};
use crate::budget::Budget;
use crate::dice::Dice;
use crate::layouts::{Floor, Outlines, SMALL_BOARD};
use crate::maker::Hunter;
use crate::recipe::{RecipeError, Settings};
pub(crate) use chapter::{ClimbingMaker, standard};
pub(crate) use climber::{Climber, Origin, PER_MOVE, Rated, Target};
pub(crate) use epochs::{CLIMBS, Epochs, Growth};
pub(crate) use families::Families;
pub(crate) use finish::{Candidate, finish};
pub(crate) use pool::Niche;
pub(crate) use slot::Slot;
pub(crate) use tuning::Tuning;

/// The levels that a chapter of one kind allows on one floor, and how to climb among them.
pub(crate) trait Climbable: Sized + Send + Sync + 'static {
    /// What one level is to be like. Drawing it afresh is what makes a chapter varied.
    type Plan: Clone + Send + Sync;
    /// What rating a layout has found out, beside its score.
    type Notes;

    /// Checks the `settings` against each other, and against this `floor`.
    fn new(settings: &Settings, floor: Floor) -> Result<Self, RecipeError>;

    fn floor(&self) -> &Floor;

    /// What outlines suit its floor.
    fn outlines(&self) -> Outlines {
        Outlines::default()
    }

    fn plan(&self, target: &Target, dice: &mut Dice) -> Self::Plan;

    /// The layouts of the pool that suit a `plan`. By default they all do.
    fn niche(&self, _plan: &Self::Plan) -> Niche {
        Niche::default()
    }

    /// A random layout that follows the climber's plan.
    fn fresh(climber: &mut Climber<Self>, budget: &mut Budget) -> Option<Layout>;

    /// The layout that the climber is on, changed a little.
    fn changed(climber: &mut Climber<Self>, budget: &mut Budget) -> Option<Layout>;

    /// Searches and scores a layout. It may give up as soon as that cannot score `needed`.
    fn rate(
        climber: &mut Climber<Self>,
        layout: Layout,
        origin: Origin,
        needed: i64,
        budget: &mut Budget,
    ) -> Option<Rated<Self::Notes>>;

    /// A finished level within the climber's target, if the layout that it is on has one.
    fn harvest(climber: &mut Climber<Self>, budget: &mut Budget) -> Option<Candidate>;

    /// Whether a slot's climb has long gained nothing, so that another should start.
    fn is_stalled(_climber: &Climber<Self>) -> bool {
        false
    }

    /// Looks for a slot's level until the budget is spent. A kind may have other ways than climbing.
    fn find(slot: &mut Slot<Self>, budget: &mut Budget) -> Option<Candidate> {
        slot.climb_with_new_plans(budget)
    }

    /// The search of a hunt, if it has a better one than a pool.
    fn own_hunter(_maker: &ClimbingMaker<Self>) -> Option<Box<dyn Hunter + '_>> {
        None
    }

    /// Whether its layouts can have too many positions for a proof, so that doing without may help.
    fn outgrows_proofs(&self) -> bool {
        self.floor().size.area() >= SMALL_BOARD
    }

    /// Why no level of this `difficulty` was found, and what to change. `key` is the one that asks
    /// for the difficulty. A hunt has none.
    fn advise(&self, miss: Miss, key: Option<&'static str>, difficulty: u32) -> Advice;
}
