//! Files in the forms that people publish, which are in `tests/published`.

use serde_json::json;

use crate::scratch::{Run, Scratch};

/// A scratch folder with a copy of the file `name`.
fn with(name: &str) -> Scratch {
    let path = format!("{}/tests/published/{name}", env!("CARGO_MANIFEST_DIR"));
    Scratch::with(name, std::fs::read_to_string(path).unwrap())
}

fn solve(name: &str, flags: &str) -> Run {
    with(name).run(&format!("solve {name} --json {flags}"))
}

/// Asserts the one level's par and metric, and returns the warnings.
#[track_caller]
fn assert_par(run: Run, par: u32, metric: &str) -> String {
    let run = run.exits(0);
    assert_eq!(
        [run.column("par"), run.column("metric")],
        [[json!(par)], [json!(metric)]],
        "{run:?}"
    );
    run.stderr
}

#[test]
fn block_levels_get_their_par_without_a_warning() {
    for (name, par, metric) in [
        ("rush-line-x-red.txt", 3, "slide"),
        ("rush-line-x-red-unsolvable.txt", 2, "slide"),
        ("rush-line-x-red-a-vertical.txt", 3, "slide"),
        ("rush-grid-xx.txt", 3, "slide"),
        ("rush-grid-rr.txt", 3, "slide"),
        ("rush-grid-exit-k.txt", 3, "slide"),
        ("rush-cars-6x6.csv", 3, "slide"),
        ("rush-cars-xy.csv", 3, "slide"),
        ("klotski-gnome.txt", 2, "drag"),
        ("klotski-digits.txt", 9, "drag"),
    ] {
        assert_eq!(assert_par(solve(name, ""), par, metric), "", "{name}");
    }
}

#[test]
fn prose_among_boards_is_skipped_with_a_warning_and_more_columns_are_refused() {
    let warnings = assert_par(solve("rush-lines-sections.txt", ""), 3, "slide");
    assert!(warnings.contains("line 3 and 1 more are skipped"), "{warnings}");
    solve("rush-line-fuel.txt", "").refuses(r#""B4 C9" is not understood"#);
}

#[test]
fn a_text_grid_that_looks_like_rush_hour_says_how_to_read_it_so() {
    let name = "rush-grid-rr-goal-added.txt";
    let warnings = assert_par(solve(name, ""), 6, "step");
    assert!(warnings.contains("looks like Rush Hour") && warnings.contains("--from rush"));
    assert_par(solve(name, "--from rush"), 4, "slide");
}

#[test]
fn the_ruby_flag_decides_the_red_car() {
    assert_eq!(assert_par(solve("rush-line-x-red.txt", "--ruby A"), 2, "slide"), "");
    assert_par(solve("rush-grid-digits.txt", "--ruby 0"), 3, "slide");
    solve("rush-grid-xx.txt", "--ruby Z").refuses(r#"there is no car "Z""#);
    solve("tiles-snail.txt", "--ruby X").refuses("only Rush Hour boards take --ruby");
}

#[test]
fn an_unknown_form_gets_one_message_with_no_word_of_other_kinds() {
    for name in [
        "rush-grid-size-word.txt",
        "rush-grid-digits.txt",
        "rush-grid-labelled.csv",
        "rush-cars-codes.txt",
        "rush-jams.txt",
        "klotski-blocks.json",
        "klotski-tray.txt",
        "klotski-initial-target.txt",
        "klotski-size-word.txt",
    ] {
        let run = solve(name, "");
        // A legend to start from may follow.
        let message = run.stderr.split("[marks]").next().unwrap().to_lowercase();
        assert!(
            message.matches("no known notation").count() == 1 && message.contains("--from"),
            "{message}"
        );
        assert!(!message.contains("tile") && !message.contains("sudoku"), "{message}");
        run.refuses("no known notation");
    }
    solve("rush-grid-size-word.txt", "")
        .refuses(r#"Rush Hour grid (--from rush), but on line 1, "6 6 rush""#);
}

#[test]
fn an_unsolvable_tile_board_names_its_target_and_one_that_it_can_reach() {
    let advice = "The target is taken to be blank-last; --target snail would make it solvable";
    for command in ["solve", "solve --json", "grade", "verify"] {
        let run = with("tiles-snail.txt").run(&format!("{command} tiles-snail.txt")).exits(1);
        assert!(run.stdout.contains(advice), "{run:?}");
    }
    assert_eq!(solve("tiles-snail.txt", "--target snail").exits(0).column("par"), [4]);
}

#[test]
fn tiles_can_be_generated_for_the_snail_target() {
    let scratch = Scratch::new();
    scratch
        .run("generate --preset tiles --target snail --count 1 --no-thumbnails --out p")
        .exits(0);
    assert_eq!(scratch.levels("p", "target"), [json!([1, 2, 3, 8, 0, 4, 7, 6, 5])]);
    scratch.run("extend p --count 1").exits(0);
}

#[test]
fn numbered_tile_lines_and_solo_ids_are_read() {
    assert_eq!(solve("tiles-numbered-lines.txt", "").exits(0).column("par"), [2, 3]);
    let line = solve("sudoku-solo-id.txt", "").exits(0).json().remove(0);
    assert!(line["answer"].as_str().unwrap().starts_with("145967283") && line["unique"] == true);
}

#[test]
fn a_recipe_may_be_fenced_or_quote_its_numbers() {
    for name in ["recipe-fenced.toml", "recipe-quoted-count.toml"] {
        let scratch = with(name);
        scratch.run(&format!("generate --recipe {name} --no-thumbnails --out p")).exits(0);
        let pars = scratch.levels("p", "par");
        assert!(pars.len() == 1 && (4..=6).contains(&pars[0].as_u64().unwrap()), "{pars:?}");
    }
}

#[test]
fn an_empty_recipe_warns_and_a_level_is_no_recipe() {
    let scratch = with("recipe-empty.toml");
    let flags = "--count 1 --seed 1 --no-thumbnails";
    let run = scratch.run(&format!("generate --recipe recipe-empty.toml {flags} --out p")).exits(0);
    assert!(run.stderr.contains("the recipe is empty"), "{run:?}");
    scratch.run(&format!("generate {flags} --out plain")).exits(0);
    scratch.assert_same("p", "plain");
    let json = crate::samples::corner().to_string();
    for level in ["R.\n#*", "#R*#", "1 2 3\n4 0 5", crate::samples::RUSH, &json] {
        scratch.write("level", level);
        scratch.run("generate --recipe level --out q").refuses("a level, not a recipe");
    }
}
