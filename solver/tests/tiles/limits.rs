use slidegen_levels::tiles::Board;
use slidegen_solver::{Algorithm, Limit, Limits, Options, Outcome, tiles};

use crate::plain::{Dealer, options, par};
use crate::quick;

const SEARCHES: [Algorithm; 3] = [Algorithm::Auto, Algorithm::AStar, Algorithm::Bfs];

#[test]
fn a_limit_gives_the_par_or_a_true_bound() {
    let mut dealer = Dealer::new(1);
    for (width, height) in [(3, 3), (3, 4), (2, 6)] {
        let board = dealer.shuffled(&Board::solved(width, height).unwrap());
        let par = par(&board, &Options::default());
        for mut options in SEARCHES.map(options) {
            for most in [0, 1, 2, 50, 1999, 2000, 2001, 2100, 3000, 20_000] {
                options.limits = Limits::states(most);
                match tiles::solve(&board, &options) {
                    Outcome::Solved(moves) => assert!(moves.len() == par && most > 2),
                    Outcome::Limit { at_least, limit: Limit::States } => {
                        assert!(at_least as usize <= par)
                    }
                    other => panic!("{other:?}"),
                }
            }
        }
    }
}

#[test]
fn a_search_that_stores_positions_stops_at_the_memory_limit() {
    let board = Dealer::new(2).shuffled(&Board::solved(6, 6).unwrap());
    for mut options in [Algorithm::AStar, Algorithm::Bfs].map(options) {
        options.limits.max_memory = 1_000_000;
        let outcome = tiles::solve(&board, &options);
        assert!(matches!(outcome, Outcome::Limit { limit: Limit::Memory, .. }), "{outcome:?}");
    }
}

#[test]
fn a_hopeless_search_ends_by_itself_with_a_bound() {
    let board = Dealer::new(3).shuffled(&Board::solved(100, 100).unwrap());
    let Outcome::Limit { at_least, limit } = tiles::solve(&board, &Options::default()) else {
        panic!("it was solved")
    };
    assert_eq!((at_least, limit), (tiles::lower_bound(&board), Limit::States));
}

#[test]
fn a_watcher_stops_any_search() {
    let board = Dealer::new(4).shuffled(&Board::solved(7, 7).unwrap());
    for options in SEARCHES.map(options) {
        let outcome = tiles::solve_watched(&board, &options, &mut |it| it.positions < 100_000);
        assert!(matches!(outcome, Outcome::Limit { limit: Limit::Stopped, .. }), "{outcome:?}");
    }
}

#[test]
fn the_quick_search_has_a_solution_under_any_limit() {
    let mut dealer = Dealer::new(5);
    for (width, height) in [(3, 3), (3, 4), (2, 6)] {
        let solved = dealer.solved(width, height);
        let board = dealer.shuffled(&solved);
        let solve = |options: &_, watch: &mut dyn FnMut(_) -> _| {
            tiles::solve_watched(&board, options, watch)
        };
        let found = quick::roamed(&solve, Some(par(&board, &Options::default()) as u32));
        assert!(found.len() >= 2 && found.iter().all(|moves| board.replay(moves).is_ok()));
    }
}

#[test]
fn the_quick_search_comes_within_twice_the_bound_on_5x5() {
    let board = Dealer::new(6).shuffled(&Board::solved(5, 5).unwrap());
    let Outcome::Found(moves) = tiles::solve(&board, &options(Algorithm::Quick)) else { panic!() };
    assert_eq!(board.replay(&moves), Ok(()));
    assert!((moves.len() as u32) < 2 * tiles::lower_bound(&board), "{}", moves.len());
}
