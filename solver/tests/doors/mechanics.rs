//! Seeded boards with the mechanics of door games, held to a search that makes every legal move.

use std::collections::{BTreeMap, HashMap};

use rand::SeedableRng;
use rand::seq::{IndexedRandom, SliceRandom};
use rand_chacha::ChaCha8Rng;
use slidegen_levels::board::{Axis, Board, Layout, Metric};
use slidegen_solver::doors::{has_dead_ends, opening, outlook, solve_watched, trial};
use slidegen_solver::{Algorithm, Limits, NEVER_STOP, has_fast_path};

use crate::agreement::par;
use crate::quick;
use crate::random::{MECHANICS, walled_in, with_mechanics};

const METRICS: [Metric; 2] = [Metric::Drag, Metric::Slide];

/// What the plain rules say of a board.
struct Truth {
    par: Option<u32>,
    moves_to_dead_end: Option<u32>,
}

/// Explores every position, unless there are more than so many.
fn truth(board: &Board, most_positions: usize) -> Option<Truth> {
    let key = |layout: &Layout| {
        Vec::from_iter(layout.pieces.iter().map(|it| (it.id.clone(), it.corner, it.layers.len())))
    };
    let mut numbers = HashMap::from([(key(board), 0)]);
    // Each position has its layout, its depth and the positions that lead to it.
    let mut positions = vec![(Layout::clone(board), 0, Vec::new())];
    let mut winnable = Vec::new();
    for number in 0.. {
        let Some((layout, depth, _)) = positions.get(number).cloned() else { break };
        if positions.len() > most_positions {
            return None;
        } else if layout.is_solved() {
            winnable.push(number);
            continue;
        }
        layout.each_move(|_, _, after| {
            let next = *numbers.entry(key(after)).or_insert_with(|| {
                positions.push((after.clone(), depth + 1, Vec::new()));
                positions.len() - 1
            });
            positions[next].2.push(number);
        });
    }
    let par = winnable.first().map(|&it| positions[it].1);
    let mut is_dead_end = vec![true; positions.len()];
    while let Some(number) = winnable.pop() {
        if std::mem::replace(&mut is_dead_end[number], false) {
            winnable.extend(&positions[number].2);
        }
    }
    let nearest = is_dead_end.iter().position(|&it| it);
    Some(Truth { par, moves_to_dead_end: nearest.map(|it| positions[it].1) })
}

/// Holds all that a trial says of its route to the moves themselves.
fn check_route(board: &Board, par: u32) {
    let (limits, detours) = (Limits::states(100_000), board.detours(par));
    let route = trial(board, detours, limits, NEVER_STOP).outcome.solved().unwrap();
    let moves = route.moves(board);
    assert_eq!((board.replay(&moves), route.detours()), (Ok(()), detours), "{board:?}");
    let boards = Vec::from_iter([board.clone()].into_iter().chain(board.along(&moves)));
    let is_detour =
        Vec::from_iter(boards.windows(2).map(|it| it[0].door_moves() == it[1].door_moves()));
    let runs = is_detour.chunk_by(|one, next| one == next).filter(|run| run[0]).count();
    let last = &boards[is_detour.iter().rposition(|&it| it).unwrap_or(0)];
    assert_eq!(route.bottlenecks() as usize, runs, "{board:?}");
    assert_eq!(route.pieces_after_last_detour() as usize, last.coloured().count(), "{board:?}");
    if let Some(fewer) = detours.checked_sub(1) {
        assert!(trial(board, fewer, limits, NEVER_STOP).outcome.solved().is_none(), "{board:?}");
    }
}

#[test]
fn every_pair_of_mechanics_has_the_par_and_the_dead_ends_of_a_plain_search() {
    let mut rng = ChaCha8Rng::seed_from_u64(4);
    let mut seen = BTreeMap::<&str, u32>::new();
    for (index, &one) in MECHANICS.iter().enumerate() {
        for &other in &MECHANICS[index..] {
            let mut compared = 0;
            for round in 0..18 {
                let size = [(3, 3), (4, 3), (3, 4)][round % 3];
                let board = with_mechanics(&mut rng, size, METRICS[round % 2], 4, &[one, other]);
                let Some(Truth { par: expected, moves_to_dead_end }) = truth(&board, 600) else {
                    continue;
                };
                assert!(has_fast_path(&board));
                for algorithm in [Algorithm::Auto, Algorithm::Bfs] {
                    assert_eq!(par(&board, algorithm), Some(expected), "{board:?}");
                }
                let larger = walled_in(&board, [9, 13, 32][round / 3 % 3]);
                assert_eq!(par(&larger, Algorithm::Auto), Some(expected), "{larger:?}");
                let found = outlook(&board, Limits::default(), NEVER_STOP).unwrap();
                assert_eq!(found.moves_to_dead_end, moves_to_dead_end, "{board:?}");
                if let Some(par) = expected {
                    check_route(&board, par);
                    let exist = has_dead_ends(&board, Limits::default(), NEVER_STOP).exist;
                    assert_eq!(exist, Some(moves_to_dead_end.is_some()), "{board:?}");
                }

                let uses = |name| board.mechanics().any(|it| it == name);
                compared += u32::from(uses(one) && uses(other));
                let features = [
                    ("no solution", expected.is_none()),
                    ("detours", expected.is_some_and(|par| board.detours(par) >= 2)),
                    ("dead ends", expected.is_some() && moves_to_dead_end.is_some()),
                    ("axes", board.pieces.iter().any(|it| it.axis != Axis::Both)),
                    ("locks", uses("locks")),
                    ("door locks", uses("door_locks")),
                    ("colourless pieces", board.pieces.iter().any(|it| it.colour.is_none())),
                    ("outlines", !board.outside.is_empty()),
                    ("groups that part", board.pieces.iter().any(|it| it.joined_until > 0)),
                ];
                for (feature, is_there) in features {
                    *seen.entry(feature).or_default() += u32::from(is_there);
                }
            }
            assert!(compared >= 4, "{one} and {other}: {compared}");
        }
    }
    assert!(seen.values().all(|&count| count >= 10), "{seen:?}");
}

/// Stuck sets, and the order of many exits, come into play only beyond the reach of [`truth`].
#[test]
fn mixed_mechanics_on_larger_boards_have_the_par_of_the_general_search() {
    let (mut rng, mut with_detours) = (ChaCha8Rng::seed_from_u64(5), 0);
    for round in 0..80 {
        let mechanics = [0; 4].map(|_| *MECHANICS.choose(&mut rng).unwrap());
        let board = with_mechanics(&mut rng, (5, 4), METRICS[round % 2], 7, &mechanics);
        let Some(found) = par(&board, Algorithm::Auto) else { continue };
        assert!(par(&board, Algorithm::Bfs).is_none_or(|it| it == found), "{board:?}");
        found.into_iter().for_each(|par| check_route(&board, par));
        let solve =
            |options: &_, watch: &mut dyn FnMut(_) -> _| solve_watched(&board, options, watch);
        for moves in quick::roamed(&solve, found) {
            assert_eq!(board.replay(&moves), Ok(()), "{board:?}");
        }
        if let Some(expected) = crate::agreement::par_within(&board, Algorithm::Plain, 1500) {
            assert_eq!(found, expected, "{board:?}");
            with_detours += u32::from(found.is_some_and(|par| board.detours(par) >= 2));
        }
    }
    assert!(with_detours >= 5, "{with_detours}");
}

#[test]
fn what_is_said_of_dead_ends_without_exploring_is_what_exploring_finds() {
    let (mut rng, mut answers) = (ChaCha8Rng::seed_from_u64(6), [0; 2]);
    for round in 0..200 {
        let risky = ["cycles", "bombs"][round / 2 % 2];
        let mechanics = [risky, MECHANICS.choose(&mut rng).unwrap()];
        let board = with_mechanics(&mut rng, (4, 4), METRICS[round % 2], 6, &mechanics);
        let all = outlook(&board, Limits::states(5000), NEVER_STOP);
        let Some(all) = all.filter(|it| it.dead_ends < it.positions) else { continue };
        let few = Limits::states(all.positions / 10);
        if let Some(exist) = has_dead_ends(&board, few, NEVER_STOP).exist {
            assert_eq!(exist, all.dead_ends > 0, "{board:?}");
            answers[usize::from(exist)] += u32::from(board.has_dead_ends());
        }
    }
    assert!(answers.iter().all(|&count| count >= 5), "{answers:?}");
}

#[test]
fn the_opening_does_not_depend_on_the_order_of_the_pieces() {
    let mut rng = ChaCha8Rng::seed_from_u64(7);
    let ids = |layout: &Layout| {
        let sorted = |wave: Vec<usize>| {
            let mut ids = Vec::from_iter(wave.into_iter().map(|it| layout.pieces[it].id.clone()));
            ids.sort();
            ids
        };
        Vec::from_iter(opening(layout).into_iter().map(sorted))
    };
    for round in 0..100 {
        let mechanics = ["cycles", "bombs", "layers", "joined"];
        let board = with_mechanics(&mut rng, (5, 4), METRICS[round % 2], 7, &mechanics);
        let mut shuffled = Layout::clone(&board);
        shuffled.pieces.shuffle(&mut rng);
        assert_eq!(ids(&shuffled), ids(&board), "{board:?}");
    }
}
