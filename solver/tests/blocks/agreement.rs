//! On random boards, every fast answer equals the plain one.

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use slidegen_levels::board::{Board, Metric};
use slidegen_solver::blocks::{
    Bounded, Cluster, explore, reach, shortest_solutions, solve_watched,
};
use slidegen_solver::{Algorithm, Limits, NEVER_STOP, Options, Outcome};

use crate::plain::Graph;
use crate::{quick, random};

fn check_solvers(board: &Board, par: Option<u32>) {
    for algorithm in [Algorithm::Auto, Algorithm::Bfs, Algorithm::AStar, Algorithm::Plain] {
        let mut options = Options::default();
        options.algorithm = algorithm;
        match slidegen_solver::solve(board, &options, &mut |_| true) {
            Outcome::Solved(moves) => {
                assert_eq!(Some(moves.len() as u32), par, "{algorithm} on {board:?}");
                assert_eq!(board.replay(&moves), Ok(()), "{algorithm} on {board:?}");
            }
            other => {
                assert_eq!((other, par), (Outcome::Unsolvable, None), "{algorithm} on {board:?}")
            }
        }
    }
    let within = |moves| Bounded::new(u64::MAX, NEVER_STOP).solve(board, moves).unwrap();
    let moves = within(par.unwrap_or(30));
    assert_eq!(moves.as_ref().map(|it| it.len() as u32), par, "{board:?}");
    if let Some(moves) = moves.filter(|it| !it.is_empty()) {
        assert_eq!((board.replay(&moves), within(moves.len() as u32 - 1)), (Ok(()), None));
    }
}

fn any_with_par(cluster: &Cluster, par: u32, rng: &mut impl Rng) -> Board {
    cluster.sample(par, 1, rng.random(), &|_| Some(0)).remove(0)
}

fn agree_in(metric: Metric) {
    let mut rng = ChaCha8Rng::seed_from_u64(metric as u64);
    let (mut deep, mut unsolvable) = (0, 0);
    for _ in 0..400 {
        let board = random::board(&mut rng, metric);
        let Some(graph) = Graph::of(&board, 500) else { continue };
        let pars = graph.pars();
        let cluster = explore(&board, &Limits::default()).unwrap();
        assert_eq!(cluster.size(), graph.boards.len() as u64, "{board:?}");
        assert_eq!(cluster.depth(), pars.iter().flatten().map(|it| it.0).max(), "{board:?}");

        let still = |&piece: &usize| {
            graph.boards.iter().all(|it| it.pieces[piece].corner == board.pieces[piece].corner)
        };
        let frozen: Vec<usize> = (0..board.pieces.len()).filter(still).collect();
        assert_eq!(cluster.frozen(), frozen, "{board:?}");
        let all = Vec::from_iter(0..board.pieces.len());
        assert_eq!(Bounded::new(500, NEVER_STOP).frozen(&board, &all), Some(frozen), "{board:?}");
        let held = reach(&board, &Limits::default(), &mut |_| true).unwrap().holds(&graph.boards);
        assert!(held.iter().all(|&it| it), "{board:?}");

        for _ in 0..5 {
            let node = rng.random_range(0..pars.len());
            let (position, par) = (&graph.boards[node], pars[node].map(|it| it.0));
            check_solvers(position, par);
            assert_eq!(cluster.par(position), par, "{position:?}");
            if let Some((par, solutions)) = pars[node] {
                let solutions = (solutions, graph.detours(&pars, node));
                let count = |limits| {
                    shortest_solutions(position, par, &limits).map(|it| (it.count, it.detours))
                };
                assert_eq!(count(Limits::default()), Ok(solutions), "{position:?}");
                let bounded =
                    Bounded::new(500, NEVER_STOP).shortest_solutions(position, par).unwrap();
                assert_eq!((bounded.count, bounded.detours), solutions, "{position:?}");
                // Too few for the layers of many a board, which is then counted by the estimate.
                assert_eq!(
                    count(Limits::states(40)).unwrap_or(solutions),
                    solutions,
                    "{position:?}"
                );
            }
        }
        match cluster.depth() {
            Some(depth) => {
                let hardest = any_with_par(&cluster, depth, &mut rng);
                assert_eq!(hardest.replay(&cluster.solution(depth, &hardest)), Ok(()));
                check_solvers(&hardest, Some(depth));
                deep += u32::from(depth >= 5);
            }
            None => unsolvable += 1,
        }
    }
    assert!(deep >= 10 && unsolvable >= 10, "too dull: {deep} deep and {unsolvable} unsolvable");
}

#[test]
fn fast_and_plain_agree_in_steps() {
    agree_in(Metric::Step);
}

#[test]
fn fast_and_plain_agree_in_slides() {
    agree_in(Metric::Slide);
}

#[test]
fn fast_and_plain_agree_in_drags() {
    agree_in(Metric::Drag);
}

/// Boards too open for the plain search are where A* prunes most.
#[test]
fn both_algorithms_agree_with_the_cluster_on_larger_boards() {
    let mut rng = ChaCha8Rng::seed_from_u64(7);
    let mut checked = 0;
    for &metric in Metric::ALL.iter().cycle().take(1500) {
        let board = random::board(&mut rng, metric);
        let Ok(cluster) = explore(&board, &Limits::states(20_000)) else { continue };
        let Some(depth) = cluster.depth().filter(|_| cluster.size() > 500) else { continue };
        for par in [depth, depth.div_ceil(2)] {
            check_solvers(&any_with_par(&cluster, par, &mut rng), Some(par));
        }
        checked += 1;
    }
    assert!(checked >= 50, "only {checked} boards were large enough");
}

/// The cluster of `board`, unless it has over `most` positions. One in every `stride` is solved.
fn checked_cluster(board: &Board, most: usize, stride: usize) -> Option<Cluster> {
    let cluster = explore(board, &Limits::states(most as u64)).ok()?;
    let graph = Graph::of(board, most).unwrap();
    assert_eq!(cluster.size(), graph.boards.len() as u64, "{board:?}");
    for (position, par) in graph.boards.iter().zip(graph.pars()).step_by(stride) {
        assert_eq!(cluster.par(position), par.map(|it| it.0), "{position:?}");
        check_solvers(position, par.map(|it| it.0));
    }
    Some(cluster)
}

#[test]
fn fast_and_plain_agree_on_boards_wider_than_a_word() {
    let mut rng = ChaCha8Rng::seed_from_u64(9);
    let (mut checked, mut solvable) = (0, 0);
    for &metric in Metric::ALL.iter().cycle().take(240) {
        let board = random::crowded(&mut rng, metric);
        let Some(cluster) = checked_cluster(&board, 400, 20) else { continue };
        checked += u32::from(board.pieces.len() > 16 && cluster.size() > 30);
        solvable += u32::from(cluster.depth() > Some(2));
    }
    assert!(checked >= 30 && solvable >= 5, "too dull: {checked} checked, {solvable} solvable");
}

/// These have so few moves in all that they are looked up in a table.
#[test]
fn fast_and_plain_agree_on_pieces_in_lanes() {
    let (mut rng, mut wide) = (ChaCha8Rng::seed_from_u64(10), 0);
    for &metric in [Metric::Step, Metric::Slide].iter().cycle().take(400) {
        let board = random::lanes(&mut rng, metric);
        let Some(cluster) = checked_cluster(&board, 1500, 600) else { continue };
        wide += u32::from(cluster.size() > 300 && cluster.depth() > Some(4));
    }
    assert!(wide >= 10, "only {wide} boards were wide and deep");
}

/// A cluster holds every mirror image, where a search for one solution holds only one of them.
#[test]
fn searching_mirror_images_once_changes_no_par() {
    let (mut rng, mut deep) = (ChaCha8Rng::seed_from_u64(11), 0);
    for &metric in Metric::ALL.iter().cycle().take(600) {
        let board = random::symmetric(&mut rng, metric);
        let Ok(cluster) = explore(&board, &Limits::states(5000)) else { continue };
        check_solvers(&board, cluster.par(&board));
        let Some(depth) = cluster.depth() else { continue };
        for par in [depth, depth.div_ceil(2)] {
            check_solvers(&any_with_par(&cluster, par, &mut rng), Some(par));
        }
        deep += u32::from(depth >= 8);
    }
    assert!(deep >= 50, "only {deep} boards were deep");
}

#[test]
fn the_quick_search_is_never_wrong() {
    let (mut rng, mut by_beams) = (ChaCha8Rng::seed_from_u64(12), 0);
    for &metric in Metric::ALL.iter().cycle().take(600) {
        let board = random::board(&mut rng, metric);
        let Ok(cluster) = explore(&board, &Limits::states(5000)) else { continue };
        let board = cluster.depth().map_or(board, |depth| any_with_par(&cluster, depth, &mut rng));
        let solve =
            |options: &_, watch: &mut dyn FnMut(_) -> _| solve_watched(&board, options, watch);
        for moves in quick::roamed(&solve, cluster.par(&board)) {
            assert_eq!(board.replay(&moves), Ok(()), "{board:?}");
            by_beams += 1;
        }
    }
    assert!(by_beams >= 10, "{by_beams}");
}
