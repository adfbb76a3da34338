//! Sudoku, held against a plain count of answers.

use std::collections::HashSet;

use slidegen_generator::{Control, Hunt, Ledger, Recipe, Repeats, Symmetry, Verdict, extend};
use slidegen_levels::sudoku::Board;
use slidegen_levels::{Grade, Kind, Level, Pack};
use slidegen_solver::sudoku::hardest_technique;

use crate::orders::{attempt, on_threads, recipe, settings, stored};

fn keys(keys: &str) -> String {
    format!("preset = 'sudoku'; {keys}")
}

fn board(level: &Level) -> &Board {
    level.puzzle.sudoku().unwrap()
}

/// The ways to fill a grid, up to two, by trying each digit of the cell that has fewest.
fn answers(mut grid: [u8; 81]) -> usize {
    let open = |cell: usize| {
        let (row, column, corner) = (cell / 9 * 9, cell % 9, cell / 27 * 27 + cell % 9 / 3 * 3);
        let seen = (0..9).flat_map(|at| [row + at, column + 9 * at, corner + at / 3 * 9 + at % 3]);
        seen.fold(0x3fe_u16, |open, other| open & !(1 << grid[other]))
    };
    let empty = (0..81).filter(|&cell| grid[cell] == 0).map(|cell| (cell, open(cell)));
    let Some((cell, open)) = empty.min_by_key(|(_, open)| open.count_ones()) else { return 1 };
    let mut found = 0;
    for digit in (1..=9).filter(|digit| open >> digit & 1 == 1) {
        grid[cell] = digit;
        found += if found < 2 { answers(grid) } else { 0 };
    }
    found.min(2)
}

/// The pack of a recipe that can be met, whose levels are proper and rightly graded.
#[track_caller]
fn pack(more: &str) -> Pack {
    let pack = stored(&crate::orders::pack(&keys(more)));
    for level in &pack.levels {
        assert_eq!(answers(*board(level).digits()), 1, "{more}");
        assert_eq!(level.puzzle.replay(level.solution.as_ref().unwrap()), Ok(()));
        assert_eq!(level.grade, hardest_technique(board(level)).map(|it| it.grade()), "{more}");
        assert!(level.par.is_none() && level.stars.is_none() && level.id == level.puzzle.id());
    }
    pack
}

#[test]
fn the_plain_count_tells_none_from_several() {
    let stuck: Board = format!("{:.<81}", "12345678.........9").parse().unwrap();
    assert_eq!([answers(*stuck.digits()), answers([0; 81])], [0, 2]);
}

#[test]
fn a_pack_rises_from_easy_to_expert() {
    let grades: Vec<_> = pack("count = 80").levels.iter().map(|it| it.grade.unwrap()).collect();
    assert_eq!(grades, Vec::from_iter(Grade::ALL.iter().flat_map(|&grade| [grade; 20])));
}

#[test]
fn the_number_of_givens_is_exact_with_any_grade() {
    let graded = Grade::ALL.iter().flat_map(|&it| [24, 36, 45].map(|givens| (Some(it), givens)));
    for (grade, givens) in graded.chain([22, 23, 36, 79, 80].map(|givens| (None, givens))) {
        let key = grade.map_or(String::new(), |grade| format!("grade = '{grade}'"));
        for level in pack(&format!("count = 2; givens = {givens}; {key}")).levels {
            assert_eq!((board(&level).filled(), level.grade), (givens, grade.or(level.grade)));
        }
    }
}

#[test]
fn a_range_of_givens_is_used_and_kept() {
    let levels = pack("count = 60; givens = '32..36'").levels;
    let counts: HashSet<_> = levels.iter().map(|level| board(level).filled()).collect();
    assert_eq!(counts, (32..=36).collect());
}

#[test]
fn givens_have_the_symmetry_asked_for_and_no_more() {
    type Image = fn(usize, usize) -> (usize, usize);
    let moves: [Image; 4] =
        [|x, y| (8 - x, 8 - y), |x, y| (8 - y, x), |x, y| (8 - x, y), |x, y| (y, x)];
    let expected = ["....", "h...", "hq..", "..m.", "h.m.", "...d", "h..d", "hqmd"];
    for (symmetry, expected) in Symmetry::ALL.iter().zip(expected) {
        for more in ["", "givens = 33", "givens = 32; grade = 'hard'"] {
            let levels = pack(&format!("count = 4; symmetry = '{symmetry}'; {more}")).levels;
            let kept = moves.map(|image| {
                levels.iter().all(|level| {
                    let is_given = |(x, y): (usize, usize)| board(level).digits()[y * 9 + x] != 0;
                    (0..81).all(|at| is_given((at % 9, at / 9)) == is_given(image(at % 9, at / 9)))
                })
            });
            assert!(kept.into_iter().eq(expected.chars().map(|it| it != '.')), "{symmetry} {more}");
        }
    }
}

#[test]
fn answers_are_not_copies_of_a_few_grids() {
    // How many rectangles each pair of digits forms survives any renumbering and shuffle of lines.
    let profile = |level: &Level| {
        let grid = level.solution.as_ref().unwrap().sudoku().unwrap().digits();
        let mut counts = [0; 100];
        for (one, other) in (0..81).flat_map(|one| (0..81).map(move |other| (one, other))) {
            let crossed = (grid[one / 9 * 9 + other % 9], grid[other / 9 * 9 + one % 9]);
            if one < other && grid[one] == grid[other] && crossed.0 == crossed.1 {
                counts[usize::from(grid[one])] += 1;
            }
        }
        counts.sort_unstable();
        counts
    };
    let levels = pack("count = 100; grade = 'easy'").levels;
    assert!(levels.iter().map(profile).collect::<HashSet<_>>().len() > 70);
}

#[test]
fn what_cannot_be_is_refused_with_the_reason() {
    for (more, why) in [
        ("givens = 16", "fewer than 17"),
        ("givens = 81", "none of the 81 cells"),
        ("givens = 70; grade = 'expert'", "too few empty cells for expert"),
        ("givens = '30..31'; symmetry = 'quarter-turn'", "use 29 or 32"),
        ("par = 20", "`par` means nothing for sudoku; use `grade` or `givens`"),
        ("curve = '5..9'", "use `grade` or `givens`"),
        ("metric = 'drag'", "use `grade` or `givens`"),
        ("size = 6", "always 9x9"),
        ("repeats = 'reachable'", "use identical or mirror"),
    ] {
        let error = Recipe::new(&settings(&keys(more)), "1").unwrap_err().to_string();
        assert!(error.contains(why), "{more}: {error}");
    }
    let error = Recipe::new(&settings("givens = 30"), "1").unwrap_err();
    assert!(error.to_string().ends_with("use the preset sudoku"));
    assert!(Hunt::new(&recipe(&keys("size = 9"))).is_err());
}

#[test]
fn too_few_givens_to_find_end_with_advice() {
    let made = attempt(&recipe(&keys("count = 1; givens = 17")));
    assert!(made.pack.incomplete && made.pack.levels.is_empty());
    assert!(made.shortfalls[0].to_string().contains("try more givens"));
}

#[test]
fn threads_do_not_change_the_pack() {
    let made = |threads| on_threads(threads, || pack("count = 24").to_json());
    assert_eq!(made(1), made(3));
}

#[test]
fn a_turned_and_renumbered_copy_is_a_repeat_unless_the_rule_is_identical() {
    let first = pack("count = 1").levels.remove(0);
    let turned = std::array::from_fn(|at| board(&first).digits()[(8 - at % 9) * 9 + at / 9]);
    let copy = Board::new(turned.map(|digit| (10 - digit) % 10)).unwrap();
    for (rule, is_repeat) in [(Repeats::Mirror, true), (Repeats::Identical, false)] {
        let mut ledger = Ledger::new([rule]);
        ledger.add(&first, None);
        let verdict = ledger.check(&copy.into(), None, rule, &Default::default(), &|| false);
        assert_eq!(verdict == Verdict::Repeats(0), is_repeat);
        let asked = recipe(&keys(&format!("count = 1; repeats = '{rule}'")));
        let made = attempt(&asked.excluding(&[copy.into()])).pack;
        assert_eq!(made.levels[0].id != first.id, is_repeat);
    }
}

#[test]
fn shared_keys_of_a_mixed_pack_go_to_the_kinds_that_take_them() {
    let shared = "count = 1; size = 3; par = 6; givens = 40";
    let mixed =
        format!("{shared}; [[chapters]]; preset = 'tiles'; [[chapters]]; preset = 'sudoku'");
    let levels = crate::orders::pack(&mixed).levels;
    assert_eq!((levels[0].par, board(&levels[1]).filled()), (Some(6), 40));
}

#[test]
fn a_pack_without_a_recipe_goes_on_with_sudoku() {
    let mut old = pack("count = 1");
    old.recipe = None;
    let made = extend(old, &settings("count = 2"), &[], "1", &Control::default()).unwrap();
    assert_eq!(
        Vec::from_iter(made.pack.levels.iter().map(|it| it.puzzle.kind())),
        [Kind::Sudoku; 3]
    );
}
