//! Seeded boards on which the solver must agree with a search that assumes nothing.

use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;
use slidegen_levels::board::{Axis, Board, Cell, Edge, Motion};
use slidegen_solver::ice::{Census, Outlook, explore, proves_no_dead_end, solve_watched};
use slidegen_solver::{Algorithm, Limits, NEVER_STOP, Options, Outcome, has_fast_path};

use crate::known::board;
use crate::plain::Reach;
use crate::quick;
use crate::random::{self, RULES};

fn par(board: &Board, algorithm: Algorithm) -> Option<u32> {
    let mut options = Options::default();
    options.algorithm = algorithm;
    match slidegen_solver::solve(board, &options, &mut |_| true) {
        Outcome::Solved(moves) => {
            assert_eq!(board.replay(&moves), Ok(()), "{board:?}");
            Some(moves.len() as u32)
        }
        Outcome::Unsolvable => None,
        outcome => panic!("{outcome:?} for {board:?}"),
    }
}

/// Whether it has walls, holes, axes and large pieces.
fn features(board: &Board) -> [bool; 4] {
    [
        !board.walls.is_empty(),
        !board.holes.is_empty(),
        board.pieces.iter().any(|piece| piece.axis != Axis::Both),
        board.pieces.iter().any(|piece| !piece.is_single()),
    ]
}

/// Asserts that every search finds what the plain one has, and gives that.
fn agreed(board: &Board, reach: &Reach) -> (Option<u32>, Outlook) {
    let (expected, graph) = (reach.par(), explore(board, &Limits::default(), NEVER_STOP).unwrap());
    assert_eq!(
        [par(board, Algorithm::Auto), par(board, Algorithm::Bfs), graph.pars().of(0)],
        [expected; 3],
        "{board:?}"
    );
    let cause = board.why_unsolvable();
    assert!(cause.is_none() || expected.is_none(), "{cause:?} for {board:?}");
    assert_eq!(par(board, Algorithm::Plain), expected, "{board:?}");
    let outlook = reach.outlook();
    assert_eq!(
        (graph.pars().outlook(0), graph.pars().safe()[0]),
        (outlook, outlook.dead_ends == 0),
        "{board:?}"
    );
    (expected, outlook)
}

#[test]
fn pars_and_dead_ends_are_those_of_the_plain_search_under_every_mix_of_rules() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for rules in RULES {
        // For each mix of four features, the boards of several positions that have just those.
        let (mut mixes, mut unsolvable, mut with_dead_ends) = ([0; 16], 0, 0);
        for round in 0..960 {
            let board = random::board(&mut rng, rules, 2 + round / 16 % 4, round % 16);
            let Some(reach) = Reach::of(&board, 150) else { continue };
            let (expected, outlook) = agreed(&board, &reach);
            if let Some(crowded) =
                random::crowded(&board, [4, 12, 36][round % 3]).filter(|_| round % 10 == 0)
            {
                assert_eq!(par(&crowded, Algorithm::Auto), expected, "{crowded:?}");
            }

            mixes[features(&board).iter().fold(0, |mix, &has| 2 * mix + usize::from(has))] +=
                u32::from(outlook.positions > 2);
            unsolvable += u32::from(expected.is_none());
            with_dead_ends += u32::from(expected.is_some() && outlook.dead_ends > 0);
        }
        assert!(
            !mixes.contains(&0) && unsolvable.min(with_dead_ends) > 15,
            "{rules:?}: {mixes:?} {unsolvable} {with_dead_ends}"
        );
    }
}

#[test]
fn they_are_so_for_every_pair_of_mechanics_of_the_floor() {
    const WRAP: usize = 256;
    let (mut rng, floor) = (
        ChaCha8Rng::seed_from_u64(6),
        [random::ROUGH, random::ARROWS, random::PORTALS, random::COINS, WRAP],
    );
    let pairs = floor
        .iter()
        .flat_map(|one| floor.iter().filter(move |it| one <= it).map(move |it| one | it));
    for pair in pairs.chain([floor.iter().sum()]) {
        // The boards that take several moves with each of walls, holes, axes and shapes.
        let (mut long, mut unsolvable) = ([0; 4], 0);
        for round in 0..320 {
            let edge = if pair & WRAP != 0 {
                Edge::Wrap
            } else {
                [Edge::Wall, Edge::Open][round / 64 % 2]
            };
            let (pieces, mix) = (1 + round / 16 % 4, pair | (round % 16));
            let board = random::board(&mut rng, (Motion::Single, edge), pieces, mix);
            let Some(reach) = Reach::of(&board, 150) else { continue };
            assert!(has_fast_path(&board));
            let (expected, _) = agreed(&board, &reach);
            if let Some(crowded) =
                random::crowded(&board, [4, 12, 36][round % 3]).filter(|_| round % 10 == 0)
            {
                assert_eq!(par(&crowded, Algorithm::Auto), expected, "{crowded:?}");
            }
            let has_its_coins = pair & random::COINS == 0 || !board.coins.is_empty();
            for (count, has) in long.iter_mut().zip(features(&board)) {
                *count += u32::from(has && has_its_coins && expected > Some(1));
            }
            unsolvable += u32::from(expected.is_none());
        }
        // Where the edge wraps, every piece has one cell.
        let long = &long[..if pair & WRAP != 0 { 3 } else { 4 }];
        assert!(!long.contains(&0) && unsolvable > 0, "{pair}: {long:?} {unsolvable}");
    }
}

#[test]
fn all_of_thirty_two_coins_must_be_taken() {
    let coins = (1..=32).map(|it| format!("{},{} ", it % 11, it / 11));
    let keys = format!("goals: R 10,2|rough: 0,1 10,1|coins: {}", String::from_iter(coins));
    let board = board(&keys, "R..........|...........|...........");
    let (expected, _) = agreed(&board, &Reach::of(&board, 10_000).unwrap());
    assert_eq!(expected, Some(5));
}

/// That is the case which is searched in groups.
#[test]
fn a_ruby_among_stoppers_has_the_par_of_breadth_first_search() {
    let (mut rng, mut long) = (ChaCha8Rng::seed_from_u64(3), 0);
    for round in 0..4000 {
        let mut layout = random::board(&mut rng, RULES[0], 3 + round % 5, round % 16).into_layout();
        let Some(goal) = layout.pieces.first().map(|piece| piece.corner) else { continue };
        layout.pieces.iter_mut().for_each(|piece| (piece.goal, piece.colour) = (None, None));
        layout.pieces[0].goal = Some(goal);
        let Ok(mut board) = Board::new(layout) else { continue };
        for _ in 0..8 {
            if let Some(wander) = board.legal_moves().choose(&mut rng) {
                board = board.after(std::slice::from_ref(wander)).unwrap();
            }
        }
        let expected = par(&board, Algorithm::Bfs);
        assert_eq!(par(&board, Algorithm::Auto), expected, "{board:?}");
        long += u32::from(board.pieces.len() > 2 && expected > Some(2));
    }
    assert!(long > 50, "{long}");
}

#[test]
fn a_census_has_every_start_under_its_par() {
    for keys in ["edge: open|goals: R 1,1", "goals: R 1,1|walls: right 2,0"] {
        let board = board(keys, "Rab.|....|..#.");
        let (census, mut counts) = (Census::of(&board, 10_000, NEVER_STOP).unwrap(), [0; 30]);
        let par_at = |places: Vec<(usize, Cell)>| {
            let mut layout = board.clone().into_layout();
            places.into_iter().for_each(|(piece, cell)| layout.pieces[piece].corner = cell);
            par(&Board::new(layout).ok()?, Algorithm::Bfs)
        };
        for number in 0..12 * 12 * 12 {
            let cells = [number / 144, number / 12 % 12, number % 12]
                .map(|it| Cell::new((it % 4) as u8, (it / 4) as u8));
            if let Some(par) =
                par_at(cells.into_iter().enumerate().collect()).filter(|_| cells[1] < cells[2])
            {
                counts[par as usize] += 1;
            }
        }
        assert!(census.highest_par() > 2);
        for (par, count) in (0..).zip(counts) {
            assert_eq!(census.count(par), count);
            assert!((0..count).all(|it| par_at(census.places(par, it).collect()) == Some(par)));
        }
    }
}

#[test]
fn settling_never_overlooks_a_dead_end() {
    let (mut rng, mut proven, mut with_dead_ends) = (ChaCha8Rng::seed_from_u64(2), 0, 0);
    for round in 0..1500 {
        let board = random::board(&mut rng, RULES[0], 1 + round % 4, random::WALLS);
        let is_safe = explore(&board, &Limits::default(), NEVER_STOP).unwrap().pars().safe()[0];
        let is_proven = proves_no_dead_end(&board, &Limits::default(), NEVER_STOP);
        assert!(is_safe || !is_proven, "{board:?}");
        (proven, with_dead_ends) =
            (proven + u32::from(is_proven), with_dead_ends + u32::from(!is_safe));
    }
    assert!(proven > 100 && with_dead_ends > 50, "{proven} {with_dead_ends}");
}

#[test]
fn the_quick_search_is_never_wrong() {
    let (mut rng, mut by_beams) = (ChaCha8Rng::seed_from_u64(5), 0);
    for (round, rules) in RULES.into_iter().cycle().take(4000).enumerate() {
        let mixes = if rules.0 == Motion::Single && round % 2 == 0 { 256 } else { 16 };
        let board = random::board(&mut rng, rules, 4, round / RULES.len() % mixes);
        let solve =
            |options: &_, watch: &mut dyn FnMut(_) -> _| solve_watched(&board, options, watch);
        for moves in quick::roamed(&solve, par(&board, Algorithm::Auto)) {
            assert_eq!(board.replay(&moves), Ok(()), "{board:?}");
            by_beams += 1;
        }
    }
    assert!(by_beams >= 10, "{by_beams}");
}
