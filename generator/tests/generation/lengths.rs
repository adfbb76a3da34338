//! With `proof = "solvable"`, a level whose par is out of reach has a length instead.

use slidegen_generator::Hunt;
use slidegen_levels::board::{Axis, Board};
use slidegen_levels::{Level, Solution};
use slidegen_solver::{Algorithm, Limits, Options, Outcome, solve};

use crate::orders::{on_threads, pack, recipe};

const LARGE: &str = "proof = 'solvable'; size = 12; count = 2; par = '30..36'";

/// The board of `level` and its length or par, once what it states has been checked.
fn checked(level: &Level) -> (&Board, u32) {
    let board = level.puzzle.board().unwrap();
    let moves = level.solution.as_ref().and_then(Solution::moves).unwrap();
    board.replay(moves).unwrap();
    assert_eq!(level.par_or_length(), Some(moves.len() as u32));
    assert_eq!(level.par.is_none(), level.length.is_some());
    assert_eq!(level.par.is_none(), level.at_least.is_some());
    assert!(level.at_least <= level.length && level.grade.is_some() && level.stars.is_some());
    (board, moves.len() as u32)
}

#[test]
fn a_large_board_keeps_its_area_and_gets_honest_lengths() {
    let levels = pack(LARGE).levels;
    assert!(levels.iter().any(|level| level.par.is_none()));
    for level in &levels {
        let (board, length) = checked(level);
        assert!((30..=36).contains(&length));
        assert!(100 * board.blockers.len() <= 15 * board.area());
        let mut options = Options::default();
        (options.algorithm, options.limits) = (Algorithm::Quick, Limits::states(1_000_000));
        if let Outcome::Found(other) = solve(board, &options, &mut |_| true) {
            assert!(10 * other.len() as u32 > 9 * length, "{} against {length}", other.len());
            assert!(level.at_least.unwrap_or(length) <= other.len() as u32);
        }
    }
}

#[test]
fn a_curve_and_the_other_keys_hold_for_lengths_on_any_threads() {
    let keys = "proof = 'solvable'; size = 11; count = 2; curve = '20..26'; blockers = 6; \
                opals = 100; symmetric_starts = 0";
    let [levels, on_three] = [1, 3].map(|threads| on_threads(threads, || pack(keys).levels));
    assert_eq!(levels, on_three);
    assert_eq!(Vec::from_iter(levels.iter().map(|level| checked(level).1)), [20, 26]);
    for (board, _) in levels.iter().map(checked) {
        assert_eq!(board.blockers.len(), 6);
        assert!(board.pieces.iter().any(|piece| piece.kind().name() == "opal"));
    }
}

#[test]
fn jams_get_their_detours_and_the_same_honest_lengths_on_any_threads() {
    let keys = "proof = 'solvable'; preset = 'jam'; count = 3; detours = '16..20'";
    let [one, three] = [1, 3].map(|threads| on_threads(threads, || pack(keys)));
    assert_eq!(one.to_json(), three.to_json());
    assert!(one.levels.iter().any(|level| level.par.is_none()));
    let detours = one.levels.iter().map(checked).map(|(board, length)| board.detours(length));
    assert_eq!(Vec::from_iter(detours), [16, 18, 20]);
    for level in &one.levels {
        let (board, length) = checked(level);
        let mut options = Options::default();
        (options.algorithm, options.limits) = (Algorithm::Quick, Limits::states(2_000_000));
        let other = match solve(board, &options, &mut |_| true) {
            Outcome::Solved(moves) | Outcome::Found(moves) => moves.len() as u32,
            outcome => panic!("{outcome:?}"),
        };
        assert!(level.at_least.unwrap_or(length) <= other);
        assert!(5 * board.detours(other) >= 4 * board.detours(length), "{other} against {length}");
    }
}

#[test]
fn a_jam_with_a_length_has_the_mechanics_and_the_par_that_were_asked_for() {
    let keys = "proof = 'solvable'; preset = 'jam'; count = 1; par = '34..38'; locks = 1; axes = 1";
    let levels = pack(keys).levels;
    let (board, length) = checked(&levels[0]);
    assert!((34..=38).contains(&length));
    assert!(board.pieces.iter().any(|piece| piece.axis != Axis::Both));
}

#[test]
fn levels_whose_pars_are_in_reach_stay_as_they_are() {
    for keys in [
        "count = 6; par = '10..30'",
        "preset = 'ice'; count = 4",
        "preset = 'jam'; count = 4; detours = '2..8'",
    ] {
        assert_eq!(pack(&format!("proof = 'solvable'; {keys}")).levels, pack(keys).levels);
    }
}

#[test]
fn a_hunt_needs_proofs() {
    let refusal = Hunt::new(&recipe(LARGE)).unwrap_err().to_string();
    assert!(refusal.contains("highest proven par"), "{refusal}");
}
