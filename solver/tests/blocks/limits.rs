//! Limits and threads change how far a search gets, never what it finds.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use slidegen_levels::board::{Metric, sketch};
use slidegen_solver::blocks::{explore, solve, solve_watched};
use slidegen_solver::{Algorithm, Limit, Limits, Options, Outcome, Timer};

use crate::known::huarong_dao;

fn options(algorithm: Algorithm, limits: Limits, threads: usize) -> Options {
    let mut options = Options::default();
    (options.algorithm, options.limits, options.threads) = (algorithm, limits, threads);
    options
}

fn memory(bytes: u64) -> Limits {
    let mut limits = Limits::default();
    limits.max_memory = bytes;
    limits
}

#[test]
fn a_limit_is_never_unsolvable_and_its_bound_is_true() {
    let board = huarong_dao(Metric::Drag);
    let tight = [
        (Limits::states(0), Limit::States),
        (Limits::states(5000), Limit::States),
        (memory(0), Limit::Memory),
        (memory(30_000), Limit::Memory),
    ];
    for (limits, expected) in tight {
        for algorithm in [Algorithm::Auto, Algorithm::Bfs, Algorithm::AStar] {
            let outcome = solve(&board, &options(algorithm, limits, 1));
            let true_bound =
                matches!(outcome, Outcome::Limit { at_least: 1..=81, limit } if limit == expected);
            assert!(true_bound, "{algorithm} within {limits:?}: {outcome:?}");
        }
        assert_eq!(explore(&board, &limits).err(), Some(expected));
    }
}

#[test]
fn no_limit_near_the_edge_claims_more_than_par() {
    let board = sketch("Rab/cd./#e.", (2, 2), Metric::Step);
    let par = solve(&board, &Options::default()).solved().unwrap().len();
    for algorithm in [Algorithm::Auto, Algorithm::Bfs, Algorithm::AStar] {
        for most in 0..150 {
            match solve(&board, &options(algorithm, Limits::states(most), 1)) {
                Outcome::Solved(moves) => assert_eq!(moves.len(), par),
                Outcome::Limit { at_least, .. } => assert!(at_least as usize <= par),
                Outcome::Found(_) | Outcome::Unsolvable => {
                    panic!("{algorithm} within {most} positions")
                }
            }
        }
    }
}

#[test]
fn a_search_reports_no_more_memory_than_it_may_hold() {
    let board = sketch("Rabcd./efghi./jkklm./nopqq./rs.tuv", (5, 4), Metric::Step);
    for algorithm in [Algorithm::Bfs, Algorithm::AStar] {
        let mut most = 0;
        let outcome =
            solve_watched(&board, &options(algorithm, memory(700_000), 1), &mut |progress| {
                most = most.max(progress.memory);
                true
            });
        assert!(
            matches!(outcome, Outcome::Limit { limit: Limit::Memory, .. }),
            "{algorithm}: {outcome:?}"
        );
        assert!((200_000..=700_000).contains(&most), "{algorithm} held {most} bytes");
    }
}

#[test]
fn a_watcher_can_stop_a_search() {
    let outcome =
        solve_watched(&huarong_dao(Metric::Drag), &Options::default(), &mut |it| it.depth < 10);
    assert_eq!(outcome, Outcome::Limit { at_least: 10, limit: Limit::Stopped });
}

#[test]
fn threads_do_not_change_the_answer() {
    for &metric in Metric::ALL {
        let board = sketch("RRabb/RRacd/eefgd/h.fii/..jk.", (3, 3), metric);
        for limits in [Limits::default(), Limits::states(30_000)] {
            let alone = solve(&board, &options(Algorithm::Bfs, limits, 1));
            assert_eq!(
                matches!(alone, Outcome::Solved(_)),
                limits.max_states.is_none(),
                "{alone:?}"
            );
            for threads in [2, 5] {
                assert_eq!(solve(&board, &options(Algorithm::Bfs, limits, threads)), alone);
            }
        }
    }
}

/// As the memory shrinks, old layers are forgotten, rounds get thin, and then a horizon is set.
#[test]
fn any_memory_gives_the_par_or_a_true_bound_and_looking_ahead_needs_less() {
    let mut saved = 0;
    for &metric in Metric::ALL {
        let board = sketch("RRab./RRac./ddef./gh.ii", (3, 2), metric);
        let par =
            solve(&board, &options(Algorithm::Bfs, Limits::default(), 1)).solved().unwrap().len();
        for bytes in (0..14).map(|step| (60_000.0 * 1.4f64.powi(step)) as u64) {
            let [plain, ahead] = [Algorithm::Bfs, Algorithm::Auto].map(|algorithm| {
                match solve(&board, &options(algorithm, memory(bytes), 2)) {
                    Outcome::Solved(moves) => {
                        assert_eq!((moves.len(), board.replay(&moves)), (par, Ok(())));
                        u32::MAX
                    }
                    Outcome::Limit { at_least, .. } if at_least as usize <= par => at_least,
                    wrong => panic!("{algorithm} in {bytes} bytes: {wrong:?}"),
                }
            });
            saved += u32::from(ahead > plain);
        }
    }
    assert!(saved >= 3, "{saved}");
}

#[test]
fn every_algorithm_stops_when_its_time_is_up() {
    /// A second passes whenever it is read.
    fn clock() -> Duration {
        static SECONDS: AtomicU64 = AtomicU64::new(0);
        Duration::from_secs(SECONDS.fetch_add(1, Relaxed))
    }
    for algorithm in [Algorithm::Auto, Algorithm::Bfs, Algorithm::AStar, Algorithm::Quick] {
        let mut limits = Limits::default();
        limits.max_time = Some(Timer::new(Duration::from_secs(5), clock));
        let outcome = solve(&huarong_dao(Metric::Drag), &options(algorithm, limits.started(), 1));
        let is_late = matches!(outcome, Outcome::Limit { at_least: 1..=81, limit: Limit::Time });
        assert!(is_late, "{algorithm}: {outcome:?}");
    }
}

#[test]
fn solutions_are_counted_within_a_limit_that_the_layers_exceed() {
    let board = sketch("R......./......../#######./a.b.c.../.d.e.f..", (7, 1), Metric::Step);
    let count =
        |states| slidegen_solver::blocks::shortest_solutions(&board, 8, &Limits::states(states));
    assert_eq!([500, 3].map(|it| count(it).map(|it| it.count)), [Ok(8), Err(Limit::States)]);
}
