//! Published puzzles with known answers.
//!
//! They are other people's files, so they are not in the repository. To run these tests, name
//! their folder:
//!
//! ```text
//! SLIDEGEN_DATA=path/to/data cargo test --release --test reference -- --ignored
//! ```

use std::path::Path;

use rayon::prelude::*;
use slidegen::{
    Algorithm, Control, Grade, Level, Limits, Options, Outcome, Pack, Puzzle, Verification,
};
use slidegen_levels::notation::grid;
use slidegen_solver::sudoku::{self, Answers};

fn text(file: &str) -> String {
    let folder = std::env::var_os("SLIDEGEN_DATA").expect("SLIDEGEN_DATA names the data's folder");
    let path = Path::new(&folder).join(file);
    std::fs::read_to_string(&path).unwrap_or_else(|error| panic!("{}: {error}", path.display()))
}

fn levels(file: &str) -> Vec<Level> {
    let levels = slidegen::read(text(file).as_bytes()).unwrap().pack.levels;
    assert!(!levels.is_empty(), "{file} has no levels");
    levels
}

fn reproduce_pars(levels: &[Level], algorithm: Algorithm) {
    let mut options = Options::default();
    options.algorithm = algorithm;
    levels.par_iter().enumerate().for_each(|(index, level)| {
        let label = level.label(index + 1);
        match slidegen::solve(&level.puzzle, &options) {
            Outcome::Solved(solution) => {
                assert_eq!(Some(solution.length()), level.par, "{label}");
                assert_eq!(level.puzzle.replay(&solution), Ok(()), "{label}");
            }
            outcome => panic!("{label}: {outcome:?}"),
        }
    });
}

#[test]
#[ignore = "needs SLIDEGEN_DATA"]
fn breadth_first_search_reproduces_the_classic_pars() {
    reproduce_pars(&levels("block_classics.json"), Algorithm::Bfs);
}

#[test]
#[ignore = "needs SLIDEGEN_DATA"]
fn a_star_reproduces_the_classic_pars() {
    reproduce_pars(&levels("block_classics.json"), Algorithm::AStar);
}

#[test]
#[ignore = "needs SLIDEGEN_DATA"]
fn breadth_first_search_reproduces_the_rush_hour_pars() {
    reproduce_pars(&levels("rush_boards.txt"), Algorithm::Bfs);
}

#[test]
#[ignore = "needs SLIDEGEN_DATA"]
fn a_star_reproduces_the_rush_hour_pars() {
    reproduce_pars(&levels("rush_boards.txt"), Algorithm::AStar);
}

#[test]
#[ignore = "needs SLIDEGEN_DATA"]
fn every_search_reproduces_the_answers_for_door_mechanics() {
    reproduce_answers("door_mechanics.json");
}

#[test]
#[ignore = "needs SLIDEGEN_DATA"]
fn every_search_reproduces_the_answers_for_the_floor_of_ice() {
    reproduce_answers("ice_floor.json");
}

/// Their pars are not known, so the proofs and the quick solutions are held against each other.
#[test]
#[ignore = "needs SLIDEGEN_DATA"]
fn most_hard_door_levels_are_soon_proven_and_all_get_a_short_solution() {
    let solve = |level: &Level| {
        let board = level.puzzle.board().unwrap();
        let mut options = Options::default();
        options.limits = Limits::states(500_000);
        let proof = slidegen::solve(&level.puzzle, &options);
        (options.algorithm, options.limits) = (Algorithm::Quick, Limits::default());
        let (Outcome::Solved(quick) | Outcome::Found(quick)) =
            slidegen::solve(&level.puzzle, &options)
        else {
            panic!("{:?} has no quick solution", level.name);
        };
        let (least, is_proven) = match proof {
            Outcome::Solved(solution) => (solution.length(), true),
            Outcome::Limit { at_least, .. } => (at_least, false),
            outcome => panic!("{:?}: {outcome:?}", level.name),
        };
        assert_eq!(level.puzzle.replay(&quick), Ok(()), "{:?}", level.name);
        assert!(least <= quick.length(), "{:?}", level.name);
        (is_proven, board.detours(quick.length()))
    };
    let (proofs, detours): (Vec<_>, Vec<_>) =
        levels("door_jams.json").par_iter().map(solve).unzip();
    let proven = proofs.iter().filter(|&&it| it).count();
    let (all, worst) = (detours.iter().sum::<u32>(), detours.iter().max());
    assert!(proven >= 30 && all <= 650 && worst <= Some(&35), "{proven}, {all}, {worst:?}");
}

/// A level without a par has no solution.
fn reproduce_answers(file: &str) {
    let (solvable, others): (Vec<_>, Vec<_>) =
        levels(file).into_iter().partition(|level| level.par.is_some());
    for algorithm in [Algorithm::Plain, Algorithm::Auto] {
        reproduce_pars(&solvable, algorithm);
        let mut options = Options::default();
        options.algorithm = algorithm;
        for level in &others {
            assert_eq!(
                slidegen::solve(&level.puzzle, &options),
                Outcome::Unsolvable,
                "{:?}",
                level.name
            );
        }
    }
    for level in &solvable {
        assert_eq!(level.puzzle.board().unwrap().why_unsolvable(), None, "{:?}", level.name);
    }
}

#[test]
#[ignore = "needs SLIDEGEN_DATA"]
fn mechanics_read_back_from_json_and_from_text() {
    let pack = Pack::new(["door_mechanics.json", "ice_floor.json"].map(levels).concat());
    let read = |text: String| slidegen::read(text.as_bytes()).unwrap().pack.levels;
    assert_eq!(read(pack.to_json()), pack.levels);
    let puzzles = |levels: &[Level]| Vec::from_iter(levels.iter().map(|it| it.puzzle.id()));
    assert_eq!(puzzles(&read(grid::write_all(&pack.levels).unwrap())), puzzles(&pack.levels));
}

#[test]
#[ignore = "needs SLIDEGEN_DATA"]
fn both_searches_reproduce_the_lunar_lockout_pars() {
    reproduce_pars(&levels("ice_lunar.json"), Algorithm::Bfs);
    reproduce_pars(&levels("ice_lunar.json"), Algorithm::AStar);
}

/// The last two games take seconds each, and are left to the benchmark.
#[test]
#[ignore = "needs SLIDEGEN_DATA"]
fn a_star_reproduces_the_ricochet_robots_pars() {
    reproduce_pars(&levels("ice_ricochet.json")[..100], Algorithm::AStar);
}

#[test]
#[ignore = "needs SLIDEGEN_DATA"]
fn exploring_a_rush_hour_board_finds_every_position() {
    let (lines, levels) = (text("rush_boards.txt"), levels("rush_boards.txt"));
    let lines: Vec<&str> = lines.lines().collect();
    assert_eq!(lines.len(), levels.len());
    levels.par_iter().zip(lines).for_each(|(level, line)| {
        let Puzzle::Board(board) = &level.puzzle else { panic!("not a block level") };
        let cluster = slidegen_solver::blocks::explore(board, &Limits::default()).unwrap();
        assert_eq!(Some(&*cluster.size().to_string()), line.split_whitespace().nth(2), "{line}");
    });
}

#[test]
#[ignore = "needs SLIDEGEN_DATA"]
fn korfs_fifteen_puzzles_have_the_listed_lengths() {
    let par = |level: &Level| {
        let solution = slidegen::solve(&level.puzzle, &Options::default()).solved().unwrap();
        assert_eq!(level.puzzle.replay(&solution), Ok(()));
        solution.length().to_string()
    };
    let pars: Vec<String> = levels("tiles_korf100.txt").par_iter().map(par).collect();
    assert_eq!(pars, Vec::from_iter(text("tiles_korf100_pars.txt").split_whitespace()));
}

#[test]
#[ignore = "needs SLIDEGEN_DATA"]
fn ruby_robberys_levels_have_the_listed_pars_and_one_repeat() {
    let reading = slidegen::read(text("ruby_robbery_levels.json").as_bytes()).unwrap();
    let (mut pars, mut faults) = (Vec::new(), Vec::new());
    for level in &reading.pack.levels {
        let outcome = slidegen::solve(&level.puzzle, &Options::default());
        pars.extend(outcome.solved().map(|solution| solution.length()));
    }
    assert_eq!(
        pars,
        [2, 5, 6, 8, 6, 8, 8, 19, 12, 10, 15, 15, 6, 10, 10, 6, 7, 10, 14, 14, 17, 13]
    );
    slidegen::verify_each(
        Ok(reading.clone()),
        &Verification::default(),
        &Control::default(),
        |found| {
            faults.extend(found.faults.iter().map(|it| it.message.clone()));
            Ok::<_, slidegen::Error>(())
        },
    )
    .unwrap();
    assert_eq!(faults, [r#"its id "107" is also that of level 19, which it repeats"#]);
    assert_eq!(reading.warnings.len(), 2);
    assert!(reading.warnings.iter().all(|warning| warning.ends_with("lists a cell twice")));
}

#[test]
#[ignore = "needs SLIDEGEN_DATA"]
fn every_published_sudoku_has_one_answer_that_no_step_contradicts() {
    for (file, count) in [("sudoku_top1465.txt", 1465), ("sudoku_graded.txt", 400)] {
        let levels = levels(file);
        assert_eq!(levels.len(), count);
        levels.par_iter().for_each(|level| {
            let givens = level.puzzle.sudoku().unwrap();
            let Answers::One(answer) = sudoku::solve(givens) else { panic!("{givens}") };
            assert_eq!(givens.replay(&answer), Ok(()));
            let is_true = |(cell, digit): (slidegen::sudoku::Cell, u8)| {
                answer.digits()[cell.index()] == digit
            };
            for step in sudoku::explain(givens).unwrap() {
                assert!(
                    step.placement().is_none_or(is_true) && !step.removals().any(is_true),
                    "{step}"
                );
            }
        });
    }
}

#[test]
#[ignore = "needs SLIDEGEN_DATA"]
fn sudoku_grades_agree_with_the_published_ones() {
    let (lines, mut apart) = (text("sudoku_graded.txt"), [0; 4]);
    for line in lines.lines() {
        let [givens, answer, grade] = line.split(' ').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        let (givens, answer) = (givens.parse().unwrap(), answer.parse().unwrap());
        assert_eq!(sudoku::solve(&givens), Answers::One(answer));
        let theirs: Grade = grade.replace("diabolical", "expert").parse().unwrap();
        let ours = sudoku::hardest_technique(&givens).unwrap().grade();
        apart[(ours as usize).abs_diff(theirs as usize)] += 1;
    }
    println!("puzzles graded 0, 1, 2 and 3 grades apart: {apart:?}");
    assert!(apart[0] >= 360 && apart[0] + apart[1] == 400, "{apart:?}");
}

#[test]
#[ignore = "needs SLIDEGEN_DATA"]
fn the_puzzles_that_people_found_hard_for_their_par_are_spikes() {
    let pack = Pack::new(levels("plays_rush.json"));
    let source = slidegen::Source::stream("plays", text("plays_rush.csv").as_bytes()).unwrap();
    let table = slidegen::Table::read(&source).unwrap();
    let plays = slidegen::Plays::new(&table, &pack, &Default::default(), &Control::default());
    let is_spike = |level: &&Level| plays.as_ref().unwrap().surprise(level).unwrap() >= 1.5;
    let spikes = Vec::from_iter(pack.levels.iter().filter(is_spike).map(|it| it.id.as_str()));
    assert!(spikes.contains(&"prb3217") && spikes.contains(&"prb21272"), "{spikes:?}");
    assert!(spikes.len() <= 8, "{spikes:?}");
}
