//! Tile puzzles, held against a plain breadth-first search.

use std::collections::{HashMap, HashSet, VecDeque};

use slidegen_generator::{Control, Hunt, Recipe, Standard, extend};
use slidegen_levels::board::Direction;
use slidegen_levels::tiles::Board;
use slidegen_levels::{Grade, Kind, Level, Pack};

use crate::orders::{attempt, pars, recipe, settings, stored};

fn keys(keys: &str) -> String {
    format!("preset = 'tiles'; {keys}")
}

fn board(level: &Level) -> &Board {
    level.puzzle.tiles().unwrap()
}

/// The pack of a recipe that can be met, whose levels all differ and replay.
#[track_caller]
fn pack(more: &str) -> Pack {
    let pack = stored(&crate::orders::pack(&keys(more)));
    for level in &pack.levels {
        let solution = level.solution.as_ref().unwrap();
        assert!(!board(level).is_solved() && level.puzzle.replay(solution).is_ok(), "{more}");
        assert_eq!(level.par.xor(level.length), Some(solution.length()));
        assert!(level.grade.is_some() && level.stars.is_some() == level.par.is_some());
    }
    assert_eq!(ids(&pack).len(), pack.levels.len(), "{more}");
    pack
}

fn ids(pack: &Pack) -> HashSet<&str> {
    pack.levels.iter().map(|level| level.id.as_str()).collect()
}

/// The distance to every position within `radius` moves of `tiles`.
fn around(like: &Board, tiles: &[u16], radius: u32) -> HashMap<Vec<u16>, u32> {
    let start = Board::new(like.width(), like.height(), tiles.to_vec()).unwrap();
    let (mut seen, mut queue) =
        (HashMap::from([(tiles.to_vec(), 0)]), VecDeque::from([(start, 0)]));
    while let Some((board, far)) = queue.pop_front().filter(|&(_, far)| far < radius) {
        for next in Direction::ALL.iter().filter_map(|&way| board.after(&[way]).ok()) {
            if !seen.contains_key(next.tiles()) {
                seen.insert(next.tiles().to_vec(), far + 1);
                queue.push_back((next, far + 1));
            }
        }
    }
    seen
}

#[test]
fn every_par_is_the_distance_to_the_target() {
    for (more, radius) in [
        ("curve = '1..31'; count = 60", 31),
        ("size = '2x4'; target = 'blank-first'; grade = 'expert'", 36),
        ("target = '1 0 2/5 4 3'; strategy = 'random'", 30),
        ("size = 4; curve = '1..21'; count = 11", 12),
        ("size = '5x2'; par = '18..30'; count = 8", 18),
        ("size = '7x6'; target = 'blank-first'; curve = '6..16'; count = 4", 9),
    ] {
        let pack = pack(more);
        let like = board(&pack.levels[0]);
        let from_target = around(like, like.target(), radius);
        for level in &pack.levels {
            let par = level.par.unwrap();
            let near = around(like, board(level).tiles(), par.saturating_sub(radius));
            let through = near.iter().filter_map(|(it, far)| Some(far + from_target.get(it)?));
            assert_eq!(through.min(), Some(par), "{more}: {}", board(level));
        }
    }
}

#[test]
fn a_high_par_on_a_large_board_is_the_sum_of_the_tiles_distances() {
    let pack = pack("size = '9x7'; curve = '40..130'; count = 4");
    assert_eq!(pars(&pack), [40, 70, 100, 130]);
    for level in &pack.levels {
        let cells = (0_u16..).zip(board(level).tiles()).filter(|&(_, &tile)| tile != 0);
        let far = |(at, tile): (u16, &u16)| {
            u32::from((at % 9).abs_diff((tile - 1) % 9) + (at / 9).abs_diff((tile - 1) / 9))
        };
        assert_eq!(level.par, Some(cells.map(far).sum()));
    }
}

#[test]
fn boards_too_large_to_prove_get_a_length() {
    let pack = pack("size = '6x5'; target = 'blank-first'; count = 5");
    assert!(pack.levels.iter().all(|it| it.par.is_none() && it.grade == Some(Grade::Expert)));
    assert!(pack.levels.iter().map(|level| level.length).is_sorted());
}

#[test]
fn a_random_board_is_as_likely_as_any_other() {
    let (one, mut tally) =
        (recipe(&keys("size = 2; count = 1; strategy = 'random'")), HashMap::new());
    for seed in 0..2200 {
        let level = attempt(&one.clone().with_seed(&seed.to_string())).pack.levels.remove(0);
        *tally.entry(level.id).or_insert(0.0_f64) += 1.0;
    }
    let chi_squared: f64 = tally.values().map(|seen| (seen - 200.0).powi(2) / 200.0).sum();
    // Chance exceeds 29.6 once in a thousand.
    assert!(tally.len() == 11 && chi_squared < 29.6, "{tally:?}");
}

#[test]
fn a_long_curve_takes_all_of_the_scarce_pars_and_more_of_the_others() {
    let pars = pars(&pack("curve = '1..31'; count = 310"));
    let with = |par| pars.iter().filter(|&&it| it == par).count();
    assert_eq!([1, 2, 3, 31].map(with), [2, 4, 8, 2]);
    assert!(pars.is_sorted() && (4..=30).all(|par| (10..=12).contains(&with(par))), "{pars:?}");
}

#[test]
fn a_family_is_used_to_its_last_board_and_then_says_so() {
    for (more, made, why) in [
        ("par = 31; count = 3", 2, "3x3 has only 2)"),
        ("par = 31; count = 2; repeats = 'mirror'", 1, "only 1, mirror images apart"),
        ("par = 32", 0, "the hardest 3x3 boards take 31 moves"),
        ("curve = '30..33'; count = 4", 2, "par 32..33 are missing: no such board"),
        ("size = 2", 11, "2x2 has only 11"),
        ("size = 2; repeats = 'mirror'", 6, "2x2 has only 6"),
        ("size = '3x2'; count = 400; strategy = 'random'", 359, "only 359"),
        ("size = 4; par = '1..3'", 16, "4x4 has only 16"),
        ("size = 4; par = '81..'", 0, "take 80 moves"),
    ] {
        let generated = attempt(&recipe(&keys(more)));
        assert_eq!(ids(&generated.pack).len(), made, "{more}");
        assert!(generated.shortfalls[0].to_string().contains(why), "{}", generated.shortfalls[0]);
    }
}

#[test]
fn extensions_and_exclusions_repeat_nothing() {
    let small = "size = '3x2'; target = 'blank-first'; count = 100";
    let shipped = pack(small);
    let sequel = attempt(&recipe(&keys(small)).excluding(&shipped.levels)).pack;
    let grown =
        extend(sequel, &settings("count = 200"), &[], "", &Control::default()).unwrap().pack;
    assert!(ids(&grown).len() == 259 && ids(&grown).is_disjoint(&ids(&shipped)));
    assert_eq!(attempt(&Recipe::of(&grown).unwrap().unwrap()).pack.to_json(), grown.to_json());
}

#[test]
fn a_pack_without_a_recipe_goes_on_with_boards_like_its_last() {
    let mut bare = pack("target = '1 0 2/5 4 3'; count = 2");
    bare.recipe = None;
    let grown = extend(bare, &settings("count = 2"), &[], "", &Control::default()).unwrap().pack;
    assert_eq!(board(&grown.levels[3]).target(), [1, 0, 2, 5, 4, 3]);
}

#[test]
fn chapters_may_mix_kinds_each_taking_the_shared_keys_that_suit_it() {
    let mixed = recipe(
        "size = 3; count = 1; par = 6; metric = 'step'; target = 'blank-first';
         [[chapters]]; [[chapters]]; preset = 'tiles'; bands = { medium = 2, hard = 3, expert = 4 }",
    );
    let levels = attempt(&mixed).pack.levels;
    assert_eq!(Vec::from_iter(levels.iter().map(|it| it.puzzle.kind())), Kind::ALL[..2]);
    assert_eq!((board(&levels[1]).target()[0], levels[1].grade), (0, Some(Grade::Expert)));
    assert_eq!(Standard::of_each(&levels, &mixed).unwrap()[1].bands.grade(6), Grade::Expert);
}

#[test]
fn what_tiles_cannot_do_is_refused_with_what_to_use() {
    for (more, why) in [
        ("metric = 'drag'", "`metric` means nothing for tiles"),
        ("empty = 2", "tiles take `size`, `target`"),
        ("repeats = 'reachable'", "use identical or mirror"),
        ("size = 4; target = '1 2/3 0'", "make them agree"),
        ("size = 5; strategy = 'random'; par = 90", "cannot be proven"),
        ("size = 100; count = 5000", "about 326 of these levels would fit"),
    ] {
        let refusal = Recipe::new(&settings(&keys(more)), "").unwrap_err().to_string();
        assert!(refusal.contains(why), "{refusal}");
    }
    assert!(Hunt::new(&recipe(&keys(""))).unwrap_err().to_string().contains("use generate"));
}

#[test]
fn a_par_that_is_proven_with_tables_is_the_distance_to_the_target() {
    let pack = pack("size = '3x4'; curve = '34..36'; count = 2");
    assert_eq!(pars(&pack), [34, 36]);
    for level in &pack.levels {
        let (board, par) = (board(level), level.par.unwrap());
        let from_target = around(board, board.target(), 18);
        let near = around(board, board.tiles(), par - 18);
        let through = near.iter().filter_map(|(it, far)| Some(far + from_target.get(it)?));
        assert_eq!(through.min(), Some(par));
    }
}

/// Which boards a seed gives follows from these solutions, so they must not depend on the search.
#[test]
fn a_searched_solution_is_the_first_of_the_shortest() {
    let par = |board: &Board| {
        slidegen_solver::tiles::solve(board, &Default::default()).solved().unwrap().len()
    };
    let order = [Direction::Up, Direction::Down, Direction::Left, Direction::Right];
    for family in ["size = '4x4'; par = 22", "size = '3x4'; par = 38; target = 'blank-first'"] {
        for level in pack(&format!("{family}; count = 6")).levels {
            let moves = level.solution.as_ref().unwrap().tiles().unwrap();
            let mut position = board(&level).clone();
            for (done, &made) in moves.iter().enumerate() {
                let is_shortest = |way: &Direction| {
                    position.after(&[*way]).is_ok_and(|next| par(&next) < moves.len() - done)
                };
                assert_eq!(order.into_iter().find(is_shortest), Some(made), "{family}");
                position = position.after(&[made]).unwrap();
            }
        }
    }
}
