//! Whether one board can be played into another that has the same inventory.

use std::sync::OnceLock;

use slidegen_levels::Kind;
use slidegen_levels::board::Board;
use slidegen_solver::{Limits, Stop, blocks, ice};

use super::Verdict;
use super::hash::{self, placed, sum};
use super::images::Images;

/// The boards of one inventory. None is searched until there is another.
#[derive(Default)]
pub(super) struct Kin {
    /// Every image of each.
    images: Vec<Board>,
    /// For each of those, the number of its level and the hash of its start.
    starts: Vec<(usize, u64)>,
    /// For each level on ice, the place of its first image and what it can reach.
    reaches: Vec<(usize, OnceLock<Option<Vec<u64>>>)>,
}

impl Kin {
    pub fn add(&mut self, number: usize, images: Images) {
        self.reaches.push((self.images.len(), OnceLock::new()));
        self.starts.extend(images.starts().map(|start| (number, start)));
        self.images.extend(images.all.into_iter().map(|it| it.1));
    }

    /// How many images the levels before the one with this `number` have.
    pub fn images_before(&self, number: usize) -> usize {
        self.starts.partition_point(|it| it.0 < number)
    }

    /// Whether `new` can reach one of the levels before this `number`, or one of those can reach it.
    pub fn check(&self, number: usize, new: &Images, limits: &Limits, stop: Stop) -> Verdict {
        let end = self.images_before(number);
        let (board, repeats) =
            (&new.all[0].1, |image: usize| Verdict::Repeats(self.starts[image].0));
        if board.kind != Kind::Ice {
            // Moves can be taken back, so one search from the new board answers both questions.
            let Ok(reach) = blocks::reach(board, limits, &mut |_| !stop()) else {
                return Verdict::Undecided;
            };
            return reach
                .holds(&self.images[..end])
                .iter()
                .position(|&it| it)
                .map_or(Verdict::Fresh, repeats);
        }
        let own = on_ice(board, new.inventory, limits, stop);
        let is_reached = |&(_, start): &(usize, u64)| {
            own.as_ref().is_some_and(|it| it.binary_search(&start).is_ok())
        };
        if let Some(image) = self.starts[..end].iter().position(is_reached) {
            return repeats(image);
        }
        let (starts, mut is_decided) = (Vec::from_iter(new.starts()), own.is_some());
        for &(image, ref reach) in self.reaches.iter().take_while(|it| it.0 < end) {
            match reach.get_or_init(|| on_ice(&self.images[image], new.inventory, limits, stop)) {
                Some(reach) if starts.iter().any(|it| reach.binary_search(it).is_ok()) => {
                    return repeats(image);
                }
                Some(_) => {}
                None => is_decided = false,
            }
        }
        if is_decided { Verdict::Fresh } else { Verdict::Undecided }
    }
}

/// The hashes of all the positions that `board` can reach, sorted, unless they are too many.
fn on_ice(board: &Board, inventory: u64, limits: &Limits, stop: Stop) -> Option<Vec<u64>> {
    let graph = ice::explore(board, limits, stop).ok()?;
    let sorts = Vec::from_iter(board.pieces.iter().map(hash::of_sort));
    let hash = |position| {
        inventory
            .wrapping_add(sum(graph.places(position).map(|(it, corner)| placed(sorts[it], corner))))
    };
    let mut reach = Vec::from_iter(graph.short_of_a_win().map(hash));
    reach.sort_unstable();
    Some(reach)
}
