//! Ratings of lanes, held to the clusters that the solver of blocks finds.

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use slidegen_levels::Kind;
use slidegen_levels::board::{Axis, Board, Cell, Layout, Metric, Piece, Shape};
use slidegen_solver::NEVER_STOP;
use slidegen_solver::blocks::{Bounded, Cluster};
use slidegen_solver::lanes::{Grid, Lane, LaneId, Rater, Tables};

const MAX_POSITIONS: usize = 3000;

/// A crowded grid in a solved position.
fn grid(rng: &mut impl Rng, [width, height]: [u8; 2]) -> Grid {
    let (axis, goal) = match rng.random() {
        true => (Axis::Horizontal, Cell::new(width - 2, rng.random_range(0..height))),
        false => (Axis::Vertical, Cell::new(rng.random_range(0..width), 0)),
    };
    let mut grid = Grid::new([width, height], axis, goal, 2);
    let empty = rng.random_range(4..9);
    for _ in 0..1000 {
        let cell = Cell::new(rng.random_range(0..width), rng.random_range(0..height));
        let axis = if rng.random() { Axis::Horizontal } else { Axis::Vertical };
        let ((lane, start), length) = (LaneId::through(cell, axis), rng.random_range(1..=12) / 4);
        let cells = Lane::cells_of(start, length.max(1));
        if grid.empty_cells() <= empty || lane == grid.ruby || cells & !grid.free_in(lane) != 0 {
            continue;
        } else if length > 1 || length == 1 && rng.random_ratio(1, 8) {
            grid[lane] = grid[lane].with(start, length);
        } else if rng.random_ratio(1, 30) {
            grid.toggle_blocker(cell);
        }
    }
    grid
}

fn cluster(grid: &Grid, [width, height]: [u8; 2], metric: Metric) -> (Board, Cluster) {
    let mut layout = Layout::new(Kind::Blocks, width, height, metric);
    layout.blockers.extend(grid.blockers());
    for lane in grid.lanes() {
        for (start, length) in grid[lane].pieces() {
            let (shape, corner) =
                Shape::of((start..start + length).map(|it| lane.cell(it))).unwrap();
            let mut piece = Piece::new(layout.pieces.len().to_string(), shape, corner);
            piece.axis = if lane.is_column { Axis::Vertical } else { Axis::Horizontal };
            layout.pieces.push(match lane == grid.ruby {
                true => piece.as_ruby(lane.cell(grid.goal)),
                false => piece,
            });
        }
    }
    let board = Board::new(layout).unwrap();
    let reach = Bounded::new(10 * MAX_POSITIONS as u64, NEVER_STOP).reach(&board).unwrap();
    (board, reach.into_cluster().ok().unwrap())
}

#[test]
fn a_rating_has_the_depth_the_size_and_the_frozen_pieces_of_its_cluster() {
    let (mut rng, mut deep) = (ChaCha8Rng::seed_from_u64(1), 0);
    for sides in [[4, 5], [6, 6], [7, 5], [10, 8]] {
        for metric in [Metric::Step, Metric::Slide] {
            let tables = Tables::new(sides, metric);
            let mut rater = Rater::new(&tables, MAX_POSITIONS);
            for grid in (0..150).map(|_| grid(&mut rng, sides)) {
                let Some(rating) = rater.cluster(&grid, |_| true) else { continue };
                let (board, own) = cluster(&grid, sides, metric);
                let frozen = own.frozen().iter().flat_map(|&it| board.pieces[it].cells()).count();
                assert_eq!(
                    (Some(rating.depth), rating.positions as u64, rating.frozen_cells as usize),
                    (own.depth(), own.size(), frozen),
                    "{board:?}"
                );
                deep += usize::from(rating.depth > 5);

                let Some(of_all) = rater.all_clusters(&grid) else { continue };
                let (hardest, deepest) = cluster(&of_all.hardest, sides, metric);
                assert_eq!([deepest.par(&hardest), deepest.depth()], [Some(of_all.depth); 2]);
                assert!(of_all.depth >= rating.depth && of_all.positions >= rating.positions);
            }
        }
    }
    assert!(deep > 50, "only {deep} were deep");
}
