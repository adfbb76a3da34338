//! A chapter whose `size` or `template` is a list. Each board has a maker of its own, and each slot
//! goes to one of them.

use slidegen_levels::Level;

use crate::advice::{Advice, Miss};
use crate::budget::Budget;
use crate::maker::{Epoch, Hunter, IdleKey, Maker, SlotRound};
use crate::memory::ChapterMemory;
use crate::operations::BatchCache;
use crate::recipe::{OneOf, RecipeError, Settings, Size, require};
use crate::{Standard, kinds};

/// A board may not have a slot's difficulty, so the slot goes on to the next after this share of the
/// board's allowance, and comes round so many times.
const TURNS: u64 = 4;

/// The maker of a chapter with these `settings`, which lie over their preset.
pub(crate) fn maker(
    settings: &Settings,
    count: usize,
    effort: u64,
    cache: &mut BatchCache,
) -> Result<Box<dyn Maker>, RecipeError> {
    let mut maker = |board: &Settings| kinds::of(board.kind()).maker(board, count, effort, cache);
    let boards = boards(settings)?;
    if let [(_, only)] = &boards[..] {
        return maker(only);
    }
    let named = |(name, board): &(String, _)| maker(board).map_err(|error| error.within(name));
    let makers = boards.iter().map(named).collect::<Result<_, _>>()?;
    let sizes = boards.iter().filter_map(|(_, board)| board.one_size().ok());
    Ok(Box::new(Mixed { makers, sizes: sizes.collect() }))
}

/// The settings of each board, with what a message calls it.
fn boards(settings: &Settings) -> Result<Vec<(String, Settings)>, RecipeError> {
    let rest = Settings { size: None, template: None, ..settings.clone() };
    let with =
        |size: Size, template| Settings { size: Some(size.into()), template, ..rest.clone() };
    let Some(templates) = &settings.template else {
        let Some(sizes) = &settings.size else { return Ok(vec![(String::new(), rest)]) };
        return Ok(sizes.iter().map(|&size| (format!("size {size}"), with(size, None))).collect());
    };
    let drawn = templates.map(|template| template.size());
    let sizes = settings.size.as_ref().unwrap_or(&drawn);
    require!(
        drawn.iter().all(|it| sizes.contains(it)) && sizes.iter().all(|it| drawn.contains(it)),
        "the template is {drawn} and the size is {sizes}; leave the size out"
    );
    let board = |(number, template): (usize, &crate::Template)| {
        (format!("template {number}"), with(template.size(), Some(OneOf::from(template.clone()))))
    };
    Ok((1..).zip(templates.iter()).map(board).collect())
}

struct Mixed {
    makers: Vec<Box<dyn Maker>>,
    sizes: Vec<Size>,
}

impl Maker for Mixed {
    fn standard(&self) -> Standard {
        let allows_similar = self.makers.iter().any(|it| it.standard().allows_similar);
        Standard { allows_similar, ..self.makers[0].standard() }
    }

    /// However long the list, a slot that fails costs no more than three boards would.
    fn allowance(&self) -> u64 {
        let most = self.makers.iter().map(|it| it.allowance()).max().unwrap_or(0);
        most.saturating_mul(self.makers.len().min(3) as u64)
    }

    fn level_bytes(&self) -> u64 {
        self.makers.iter().map(|it| it.level_bytes()).max().unwrap_or(0)
    }

    fn memory(&self) -> ChapterMemory {
        self.makers.iter().map(|it| it.memory()).fold(ChapterMemory::default(), |mut all, it| {
            all.search = all.search.max(it.search);
            all.own_tables += it.own_tables;
            all.shared_tables.extend(it.shared_tables);
            all
        })
    }

    fn find(&self, mut round: SlotRound, budget: &mut Budget) -> Option<Level> {
        let count = self.makers.len();
        let first = round.spread(SlotRound::BOARD, count);
        // Each turn is a fixed stretch of the slot's work, so a later round takes up the same one.
        let (mut end, mut is_given_up) = (0_u64, vec![false; count]);
        for turn in 0.. {
            let maker = &self.makers[(first + turn) % count];
            let stretch = (maker.allowance() / TURNS).max(1);
            end = end.saturating_add(stretch);
            if !budget.remains() {
                break;
            } else if budget.spent() < end {
                let own_end = stretch.saturating_mul((1 + turn / count) as u64);
                let spent = own_end - (end - budget.spent()).min(stretch);
                let mut own = Budget::new(own_end, budget.stop());
                own.spend(spent);
                let level = maker.find(SlotRound { dice: round.dice.fork(), ..round }, &mut own);
                if level.is_some() {
                    budget.spend(own.spent() - spent);
                    return level;
                }
                budget.spend(end - budget.spent());
                is_given_up[turn % count] = own.is_given_up();
                if !is_given_up.contains(&false) {
                    budget.give_up();
                }
            }
        }
        None
    }

    fn difficulty(&self, slot: usize) -> u32 {
        self.makers[0].difficulty(slot)
    }

    fn place(&self, slot: usize) -> Option<usize> {
        self.makers[0].place(slot)
    }

    fn rank(&self, level: &Level) -> u32 {
        self.makers[0].rank(level)
    }

    fn hunter(&self) -> Option<Box<dyn Hunter + '_>> {
        let hunters = self.makers.iter().map(|it| it.hunter()).collect::<Option<_>>()?;
        Some(Box::new(InTurn(hunters)))
    }

    fn release(&self) {
        self.makers.iter().for_each(|it| it.release());
    }

    fn idle_keys(&self) -> Vec<IdleKey> {
        let mut keys = self.makers[0].idle_keys();
        for idle in self.makers[1..].iter().map(|it| it.idle_keys()) {
            keys.retain(|key| idle.iter().any(|it| it.why == key.why));
        }
        keys
    }

    fn describe(&self, empty: &[usize]) -> String {
        let mut sizes: Vec<String> = Vec::new();
        for size in self.sizes.iter().map(Size::to_string) {
            sizes.extend((!sizes.contains(&size)).then_some(size));
        }
        self.makers[0].describe(empty).replacen(&sizes[0], &sizes.join(" or "), 1)
    }

    fn advise(&self, first: usize, last: usize, miss: Miss) -> Advice {
        self.makers[0].advise(first, last, miss)
    }
}

/// Gives each board an epoch in turn. The next is the first.
struct InTurn<'a>(Vec<Box<dyn Hunter + 'a>>);

impl Hunter for InTurn<'_> {
    fn epoch_attempts(&self) -> u64 {
        self.0[0].epoch_attempts()
    }

    fn advance(&mut self, epoch: Epoch) -> Option<Level> {
        let level = self.0[0].advance(epoch);
        self.0.rotate_left(1);
        level
    }

    fn advise(&self) -> Advice {
        self.0[0].advise()
    }
}
