//! How deep the positions of a grid go.
//!
//! One search back from all solved positions rates every cluster of its lanes at once. On a large
//! board those are too many, and only the cluster of one position is rated.

use super::grid::{Grid, LaneId};
use super::lane::{Lane, MAX_LANE, bits};
use super::layer::{Expander, Position, Seen, Track, bit};
use super::table::Tables;

/// An odd number that scatters keys over the high bits of a word.
const SCRAMBLE: u64 = 0x9e37_79b9_7f4a_7c15;

/// What a search of a grid has found.
#[derive(Clone, Copy, Debug)]
pub struct Rating {
    /// The highest par of any position, up to [`Rater::max_depth`].
    pub depth: u32,
    /// The positions that were rated.
    pub positions: usize,
    /// The one with that par that has the most `breadth`.
    pub hardest: Grid,
    /// The lanes that some shortest solution of that moves, plus the cells from the ruby to its goal.
    pub breadth: u32,
    /// A solved one.
    pub solved: Grid,
    /// The cells of the pieces that stand still in all of them.
    pub frozen_cells: u32,
}

/// Rates one grid after another, each with at most so many positions.
///
/// ```
/// use slidegen_levels::board::{Axis, Cell, Metric};
/// use slidegen_solver::lanes::{Grid, Lane, LaneId, Rater, Tables};
///
/// let mut grid = Grid::new([4, 3], Axis::Horizontal, Cell::new(2, 0), 2);
/// grid[LaneId { is_column: true, number: 3 }] = Lane::packed([2]);
/// let tables = Tables::new([4, 3], Metric::Slide);
/// assert_eq!(Rater::new(&tables, 100).all_clusters(&grid).unwrap().depth, 2);
/// ```
pub struct Rater<'a> {
    tables: &'a Tables,
    max_positions: usize,
    /// The par beyond which it does not look.
    pub max_depth: u32,
    /// The most in one layer. Deep clusters are long and thin, so a low figure loses few of them.
    pub max_layer: usize,
    /// Decides which of equal positions a rating has.
    pub salt: u64,
    /// The positions in all searches so far.
    pub counted: u64,
    tracks: Vec<Track<'a>>,
    seen: Seen,
    expander: Expander,
    layer: Vec<Position>,
    next: Vec<Position>,
}

impl<'a> Rater<'a> {
    /// `tables` must be for the size of the grids.
    pub fn new(tables: &'a Tables, max_positions: usize) -> Self {
        Self {
            tables,
            max_positions,
            max_layer: max_positions,
            max_depth: u32::MAX,
            salt: 0,
            counted: 0,
            tracks: Vec::new(),
            seen: Seen::new(max_positions),
            expander: Expander::new(),
            layer: Vec::new(),
            next: Vec::new(),
        }
    }

    /// Rates all positions that can be solved, wherever in their lanes the pieces of `grid` stand.
    /// There is no rating if they are none, or too many. It counts no piece as frozen.
    pub fn all_clusters(&mut self, grid: &Grid) -> Option<Rating> {
        let mut bare = self.begin(grid)?;
        let ruby = self.tracks[0];
        (bare.fitting(&ruby) >> grid.goal & 1 != 0).then_some(())?;
        bare.arrange(&ruby, 0, grid.goal.into());
        let mut tries = 4 * self.max_positions;
        let is_complete = self.arrange_from(1, &bare, &mut tries);
        self.counted += (4 * self.max_positions - tries) as u64 / 4;
        is_complete?;
        self.back_from_layer(grid)
    }

    /// Rates the cluster of `grid` as it stands, unless that has no solution or too many positions.
    /// Once the cluster is known, `is_promising` is given a rating that can only be too deep, and may
    /// end the search there.
    pub fn cluster(
        &mut self,
        grid: &Grid,
        is_promising: impl FnOnce(&Rating) -> bool,
    ) -> Option<Rating> {
        let mut start = self.begin(grid)?;
        for track in &self.tracks {
            let arrangement = track.table.arrangements.iter().position(|&it| it == grid[track.id]);
            start.arrange(track, 0, arrangement?);
        }
        self.layer.push(start);
        let (ruby, mut solved, mut arranged) = (self.tracks[0], Vec::new(), [0; 2 * MAX_LANE]);
        let is_solved = |it: &&Position| it.arrangement(&ruby) == usize::from(grid.goal);
        let (radius, positions) = self.spread(u32::MAX, |tracks, layer| {
            solved.extend(layer.iter().filter(is_solved));
            for (track, arranged) in tracks.iter().zip(&mut arranged) {
                *arranged =
                    layer.iter().fold(*arranged, |all, it| all | 1 << it.arrangement(track));
            }
        })?;
        let frozen_cells = self.tracks.iter().zip(arranged).map(frozen_cells).sum();
        let depth = if is_solved(&&start) { radius } else { 2 * radius };
        let (depth, breadth) = (
            depth.min(self.max_depth),
            self.tracks.len() as u32 + u32::from(grid.length(grid.ruby)),
        );
        let at_best =
            Rating { depth, positions, hardest: *grid, breadth, solved: *grid, frozen_cells };
        is_promising(&at_best).then_some(())?;
        self.layer = solved;
        Some(Rating { positions, frozen_cells, ..self.back_from_layer(grid)? })
    }

    /// Lists the tracks of `grid`, and gives the position that has only its blockers.
    fn begin(&mut self, grid: &Grid) -> Option<Position> {
        let (mut bare, mut stride) = (Position::default(), SCRAMBLE);
        self.tracks.clear();
        self.layer.clear();
        for id in grid.lanes() {
            *bare.state_mut(id) = grid.blockers_in(id);
            if grid[id] != Lane::default() {
                let table = self.tables.of(grid[id], id.is_column)?;
                let earlier =
                    if id == grid.ruby { u32::MAX } else { bit(id) - 1 } & !bit(grid.ruby);
                self.tracks.push(Track { id, table, length: grid.length(id), stride, earlier });
                // An even radix would push bits out of a key that has overflowed.
                stride = stride.wrapping_mul(table.arrangements.len() as u64 | 1);
            }
        }
        // The ruby, the lanes beside it, and those across; in each group the fullest first.
        let is_across = |id: LaneId| id.is_column != grid.ruby.is_column;
        self.tracks.sort_by_key(|Track { id, .. }| {
            (*id != grid.ruby, is_across(*id), grid[*id].cells.count_zeros())
        });
        Some(bare)
    }

    /// Adds to the layer each position that completes `at`, which has the tracks before `first`.
    fn arrange_from(&mut self, first: usize, at: &Position, tries: &mut usize) -> Option<()> {
        let Some(&track) = self.tracks.get(first) else {
            self.layer.push(*at);
            return (self.layer.len() <= self.max_layer).then_some(());
        };
        // Lanes of one direction take no room from each other.
        let crossed =
            self.tracks[first..].partition_point(|it| it.id.is_column == track.id.is_column);
        for arrangement in bits(at.fitting(&track)) {
            *tries = tries.checked_sub(1)?;
            let mut next = *at;
            next.arrange(&track, 0, arrangement.into());
            let crossed = &self.tracks[first + crossed..];
            if crossed.iter().fold(true, |all, it| all & (next.fitting(it) != 0)) {
                self.arrange_from(first + 1, &next, tries)?;
            }
        }
        Some(())
    }

    /// Searches back from the layer, whose positions are solved.
    fn back_from_layer(&mut self, grid: &Grid) -> Option<Rating> {
        // Any move but the ruby's leads to another of them.
        self.layer.iter_mut().for_each(|it| (it.asleep, it.moved) = (!bit(grid.ruby), 0));
        let (solved, _) = self.broadest_of_layer(grid)?;
        let (depth, positions) = self.spread(self.max_depth, |_, _| {})?;
        let (hardest, breadth) = self.broadest_of_layer(grid)?;
        Some(Rating { depth, positions, hardest, breadth, solved, frozen_cells: 0 })
    }

    /// Gives `visit` the layer and each that follows up to `max_depth`, and keeps the last. The result is
    /// that one's depth, and the positions of all.
    fn spread(
        &mut self,
        max_depth: u32,
        mut visit: impl FnMut(&[Track], &[Position]),
    ) -> Option<(u32, usize)> {
        let Self { tracks, seen, expander, layer, next, .. } = self;
        seen.clear();
        layer.iter().for_each(|position| _ = seen.insert(position.key));
        let (mut depth, mut positions) = (0, 0);
        loop {
            positions += layer.len();
            self.counted += layer.len() as u64;
            visit(tracks, layer);
            let room = self.max_positions.checked_sub(positions)?.min(self.max_layer);
            expander.expand(
                tracks,
                if depth < max_depth { layer } else { &[] },
                seen,
                room,
                next,
            )?;
            if next.is_empty() {
                return Some((depth, positions));
            }
            std::mem::swap(layer, next);
            depth += 1;
        }
    }

    fn broadest_of_layer(&self, grid: &Grid) -> Option<(Grid, u32)> {
        let breadth = |at: &Position| {
            at.moved.count_ones()
                + at.arrangement(&self.tracks[0]).abs_diff(grid.goal.into()) as u32
        };
        let rank = |at: &&Position| (breadth(at), (at.key ^ self.salt).wrapping_mul(SCRAMBLE));
        let at = self.layer.iter().max_by_key(rank)?;
        let mut grid = *grid;
        for track in &self.tracks {
            grid[track.id] = track.table.arrangements[at.arrangement(track)];
        }
        Some((grid, breadth(at)))
    }
}

/// The cells of the pieces of a track that have one place in all these `arrangements`.
fn frozen_cells((track, arrangements): (&Track, u64)) -> u32 {
    let lanes = bits(arrangements).map(|it| track.table.arrangements[usize::from(it)]);
    let first = track.table.arrangements[arrangements.trailing_zeros() as usize];
    let stands_still =
        |&(nth, piece): &(usize, _)| lanes.clone().all(|it| it.pieces().nth(nth) == Some(piece));
    first.pieces().enumerate().filter(stands_still).map(|(_, (_, length))| u32::from(length)).sum()
}
