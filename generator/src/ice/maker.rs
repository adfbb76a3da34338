//! A chapter of ice levels.

use slidegen_levels::Level;

use super::climb::Climb;
use super::draft::census;
use super::family::Family;
use crate::advice::{Advice, Miss};
use crate::budget::Budget;
use crate::climbing::{self, ClimbingHunter, Start, Wanted};
use crate::dice::Dice;
use crate::maker::{Hunter, Maker, SlotRound};
use crate::memory::ChapterMemory;
use crate::recipe::Pars;
use crate::{RecipeError, Settings, Standard};

/// The work after which a slot takes any par that its chapter allows, for each cell of the board.
/// It is about a third of a second on 8×8.
const PATIENCE_A_CELL: u64 = 100_000;

pub(crate) struct IceMaker {
    family: Family,
    pars: Pars,
    effort: u64,
}

impl IceMaker {
    pub fn new(settings: &Settings, count: usize, effort: u64) -> Result<Self, RecipeError> {
        let family = Family::new(settings)?;
        // A board below the usual size has no room for the longest solutions.
        let high = family.high_par().min(family.size.area() as u32 + 1).max(4);
        let pars = Pars::new(settings, count, family.standard.bands, (3, high - 1))?;
        Ok(Self { family, pars, effort })
    }

    fn patience(&self) -> u64 {
        PATIENCE_A_CELL * self.family.size.area().clamp(64, 256) as u64
    }

    fn start(&self, follows_a_repeat: bool) -> impl Start<Climb<'_>> {
        move |wanted: &Wanted, dice: &mut Dice, budget: &mut Budget| {
            Climb::new(&self.family, wanted, follows_a_repeat, dice, budget)
        }
    }

    /// What to change when no level of this `par` is found, beside the par.
    fn remedies(&self, par: u32) -> Vec<(&'static str, &'static str)> {
        let mut remedies =
            vec![("stoppers", "another number of stoppers"), ("size", "another size")];
        let Family { rocks, walls, corners, allows_decoys, .. } = &self.family;
        let must_matter = !allows_decoys && rocks.start() + walls.start() + corners.start() > 2;
        remedies.extend(must_matter.then_some(("decoys", "rocks and walls that do not matter")));
        remedies.extend(self.family.must_be_safe(par).then_some(("dead_ends", "dead ends")));
        remedies.extend((!self.family.required.is_empty()).then_some(("require", "wider ranges")));
        remedies
    }
}

impl Maker for IceMaker {
    fn standard(&self) -> Standard {
        self.family.standard
    }

    fn allowance(&self) -> u64 {
        10 * self.effort * self.patience()
    }

    /// As if a quarter of the cells had a wall.
    fn level_bytes(&self) -> u64 {
        1200 + 8 * self.family.size.area() as u64 + 35 * u64::from(self.pars.mean().min(1000))
    }

    /// The largest search keeps the moves of each position, and a larger board has more pieces to move.
    fn memory(&self) -> ChapterMemory {
        let search = 20_000_000 + 30_000 * self.family.size.area() as u64;
        ChapterMemory { search, own_tables: census::bytes(&self.family), shared_tables: Vec::new() }
    }

    fn find(
        &self,
        SlotRound { slot, round, dice, .. }: SlotRound,
        budget: &mut Budget,
    ) -> Option<Level> {
        climbing::find(self.start(round > 0), self.pars.aim(slot), self.patience(), dice, budget)
    }

    fn difficulty(&self, slot: usize) -> u32 {
        self.pars.difficulty(slot)
    }

    fn place(&self, slot: usize) -> Option<usize> {
        self.pars.place(slot)
    }

    fn hunter(&self) -> Option<Box<dyn Hunter + '_>> {
        let advice = Advice::new(
            "no layout that was tried has a level in which every piece matters",
            self.remedies(1),
        );
        // The searches of a large board take far longer.
        let most_attempts = if self.family.size.area() > 100 { 16 } else { 200 };
        Some(Box::new(ClimbingHunter::new(self.start(false), most_attempts, advice)))
    }

    fn describe(&self, empty: &[usize]) -> String {
        format!("{} with par {}", self.family.size, self.pars.describe(empty))
    }

    fn advise(&self, first: usize, _: usize, miss: Miss) -> Advice {
        let (par, key) = (self.pars.aim(first).best, self.pars.key());
        if miss == Miss::OnlyRepeats {
            let remedies =
                [vec![("count", "a lower count"), (key, "a wider range")], self.remedies(par)];
            return Advice::new(Advice::ONLY_REPEATS, remedies.concat());
        }
        let remedies =
            [vec![(key, "another par")], self.remedies(par), vec![("effort", "more effort")]];
        Advice::new("no layout that was tried has such a level", remedies.concat())
    }
}
