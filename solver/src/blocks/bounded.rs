//! Searches for the generator, whose answers and costs are facts about the board alone.
//!
//! What a seed gives must not change when the solver is tuned. So these searches count positions by
//! whole layers, give up only on a layer that has too many, and choose between positions by where
//! their pieces stand. None of that depends on how keys are packed, or in what order they are
//! found.

use slidegen_levels::board::{Board, Metric, Move};

use super::count::{self, ShortestSolutions};
use super::frontier::{FrontierSearch, Keep};
use super::reach::{Reach, keep_unmoved};
use super::route;
use super::space::Space;
use super::widths::with_space;
use crate::bits::Bits;
use crate::{Limits, Stop};

/// Runs searches of at most so many positions, and counts those that they find.
///
/// ```
/// use slidegen_levels::board::{Metric, sketch};
/// use slidegen_solver::{NEVER_STOP, blocks::Bounded};
///
/// let (board, mut search) = (sketch("Ra/b.", (1, 1), Metric::Step), Bounded::new(100, NEVER_STOP));
/// assert_eq!(search.reach(&board).unwrap().size(), search.counted);
/// assert_eq!(search.solve(&board, 3), Some(None));
/// assert_eq!(Bounded::new(5, NEVER_STOP).solve(&board, 20), None);
/// ```
#[derive(Clone, Copy)]
pub struct Bounded<'a> {
    /// The most positions in one search.
    pub max_positions: u64,
    /// The most in one of its layers.
    pub max_layer: u64,
    /// The depth from which a layer may have that many. Earlier ones may have less in proportion,
    /// which ends a search sooner that is bound to grow too wide.
    pub full_depth: u64,
    /// The positions in all searches so far. A layer that has too many counts as having the most.
    pub counted: u64,
    stop: Stop<'a>,
}

/// Each method gives `None` if its search is too large, or is stopped.
impl<'s> Bounded<'s> {
    /// Searches of at most `max_positions`, in layers of any size.
    pub fn new(max_positions: u64, stop: Stop<'s>) -> Self {
        Self { max_positions, max_layer: max_positions, full_depth: 0, counted: 0, stop }
    }

    /// Every position that `board` can reach.
    pub fn reach(&mut self, board: &Board) -> Option<Reach> {
        let limits = self.begin()?;
        with_space!(
            board,
            limits,
            |space| Reach::of(space, limits, |frontier| {
                self.counted += 1;
                while self.advance(frontier, None).ok_or(())? {}
                Ok::<_, ()>(())
            })
            .ok(),
            None
        )
    }

    /// Those of `suspects`, which are indices of pieces, that can move in no position.
    pub fn frozen(&mut self, board: &Board, suspects: &[usize]) -> Option<Vec<usize>> {
        let limits = self.begin()?;
        with_space!(
            board,
            limits,
            |space| {
                let mut suspects = suspects.to_vec();
                let mut frontier = FrontierSearch::new(&space, vec![space.start()], limits);
                let mut goes_on = true;
                while goes_on && !suspects.is_empty() {
                    goes_on = self.advance(&mut frontier, None)?;
                    // What a seed gives counts on the layer after the one that shows a move.
                    keep_unmoved(&space, &mut suspects, &frontier.layers[frontier.depth() - 1]);
                }
                Some(suspects)
            },
            None
        )
    }

    /// A shortest solution, if there is one of at most `max_moves`.
    pub fn solve(&mut self, board: &Board, max_moves: u32) -> Option<Option<Vec<Move>>> {
        let limits = self.begin()?;
        with_space!(
            board,
            limits,
            |space| {
                let frontier = self.toward_goal(&space, max_moves, limits)?;
                let depth = frontier.depth();
                let solved = frontier.layer(depth).flatten().filter(|&&key| space.is_solved(key));
                Some(route::first_by_corners(&space, solved.copied()).map(|key| {
                    let in_layer = |keys, depth: usize| frontier.layers[depth].holding(keys);
                    let mut path = route::descend(&space, key, depth, in_layer);
                    path.reverse();
                    route::moves(&space, space.start_placements(), &path)
                }))
            },
            None
        )
    }

    /// What the shortest solutions have in common. `par` must be their length.
    pub fn shortest_solutions(&mut self, board: &Board, par: u32) -> Option<ShortestSolutions> {
        let limits = self.begin()?;
        with_space!(
            board,
            limits,
            |space| count::from_layers(&space, &self.toward_goal(&space, par, limits)?, limits)
                .ok(),
            None
        )
    }

    /// The limits of a new search, unless it is stopped already. Compiling a large board takes long
    /// enough that a caller who tries many would notice.
    fn begin(&self) -> Option<Limits> {
        (!(self.stop)()).then(Limits::default)
    }

    /// The layers up to the first that has a solved position. They leave out each position from
    /// which the pieces with goals could not get there within `max_moves`, even on an empty board.
    fn toward_goal<'a, const K: usize, const M: usize>(
        &mut self,
        space: &'a Space<K, M>,
        max_moves: u32,
        limits: Limits,
    ) -> Option<FrontierSearch<'a, K, M>> {
        let distances = GoalDistances::of(space);
        let mut frontier = FrontierSearch::new(space, vec![space.start()], limits);
        for moves_left in (0..max_moves).rev() {
            let is_solved = |&key: &Bits<K>| space.is_solved(key);
            let is_near = |key| distances.total(space, key) <= moves_left;
            let keep: Keep<K> = if moves_left < distances.most { Some(&is_near) } else { None };
            if frontier.layer(frontier.depth()).flatten().any(is_solved)
                || !self.advance(&mut frontier, keep)?
            {
                break;
            }
        }
        Some(frontier)
    }

    /// Searches one more layer, and says whether it has any position.
    fn advance<const K: usize, const M: usize>(
        &mut self,
        frontier: &mut FrontierSearch<K, M>,
        keep: Keep<K>,
    ) -> Option<bool> {
        let before = frontier.progress().positions;
        let widest = match frontier.depth() as u64 + 1 {
            depth if depth < self.full_depth => self.max_layer / self.full_depth * (depth + 2),
            _ => self.max_layer,
        };
        let room = widest.min(self.max_layer).min(self.max_positions.saturating_sub(before));
        let advanced = frontier
            .advance_keeping(keep, &mut |now| now.positions - before <= room && !(self.stop)());
        self.counted += room.min(frontier.progress().positions - before);
        advanced.ok()
    }
}

/// For each placement of a piece with a goal, its moves to that goal on an otherwise empty board.
struct GoalDistances {
    moves: Vec<u32>,
    /// The entries of a key that hold those pieces.
    entries: Vec<usize>,
    /// No position has a higher total.
    most: u32,
}

impl GoalDistances {
    const UNREACHABLE: u32 = 1 << 20;

    fn of<const K: usize, const M: usize>(space: &Space<K, M>) -> Self {
        let mut moves = vec![Self::UNREACHABLE; space.corners.len()];
        let (mut entries, mut most) = (Vec::new(), 0);
        let metric = space.board.metric;
        for (entry, &piece) in space.owners.iter().enumerate() {
            let Some(goal) = space.board.pieces[piece].goal else { continue };
            let mut queue = Vec::from_iter(space.placement_of(piece, goal));
            queue.iter().for_each(|&goal| moves[goal as usize] = 0);
            let mut done = 0;
            while let Some(&from) = queue.get(done) {
                let onward = if metric == Metric::Drag { 1 } else { moves[from as usize] + 1 };
                let longest = if metric == Metric::Slide { usize::MAX } else { 1 };
                for to in (0..4).flat_map(|way| space.line(from, way).take(longest)) {
                    if moves[to as usize] == Self::UNREACHABLE {
                        moves[to as usize] = onward;
                        queue.push(to);
                    }
                }
                done += 1;
            }
            most += queue.last().map_or(Self::UNREACHABLE, |&farthest| moves[farthest as usize]);
            entries.push(entry);
        }
        Self { moves, entries, most }
    }

    fn total<const K: usize, const M: usize>(&self, space: &Space<K, M>, key: Bits<K>) -> u32 {
        self.entries.iter().map(|&it| self.moves[space.key_entries[it].read(&key) as usize]).sum()
    }
}
