//! Grids that are read by a legend.

use serde_json::json;

use crate::scratch::Scratch;

const MAZE: &str = include_str!("../../mistakes/maze-sf0.txt");
const TILT: &str = include_str!("../../mistakes/tilt-size-and-grid.txt");
const FRAMED: &str = include_str!("../../mistakes/rush-plus-border.txt");
const MAZE_LEGEND: &str =
    "kind = 'ice'\n[marks]\n'.' = 'empty'\n0 = 'rock'\nS = 'ruby'\nF = 'goal rough'";

fn with_legend(grid: &str, legend: &str) -> Scratch {
    let scratch = Scratch::with("grid.txt", grid);
    scratch.write("legend.toml", legend);
    scratch
}

#[test]
fn an_unknown_grid_is_refused_with_a_legend_to_start_from() {
    for grid in [MAZE, TILT, FRAMED] {
        let run = Scratch::with("grid.txt", grid).run("solve grid.txt").exits(2);
        assert!(run.stderr.contains("--legend") && run.stderr.contains("[marks]"), "{run:?}");
    }
}

#[test]
fn other_games_grids_get_their_pars() {
    let manual = include_str!("../../../docs/own-files.md").split("```toml").nth(1).unwrap();
    let tilt = format!("{}B = 'piece'", manual.split("```").next().unwrap());
    let cars = "metric = 'slide'\n[marks]\n' ' = 'empty'\n'+' = 'outside'\n'@' = 'exit'\n\
                '*' = 'ruby car'\n'a..z' = 'block car'";
    for (grid, legend, par) in [(MAZE, MAZE_LEGEND, 6), (TILT, &tilt, 5), (FRAMED, cars, 2)] {
        let run = with_legend(grid, legend).run("solve grid.txt --legend legend.toml --json");
        assert_eq!(run.exits(0).column("par"), [json!(par)], "{grid}");
    }
}

#[test]
fn every_command_that_reads_levels_takes_a_legend() {
    let scratch = with_legend(MAZE, MAZE_LEGEND);
    scratch.run("generate --out pack --size 4x4 --count 1 --seed 1 --no-thumbnails").exits(0);
    for command in [
        "show grid.txt",
        "grade grid.txt",
        "verify grid.txt",
        "render grid.txt --out pictures",
        "export grid.txt --to json --out levels.json",
        "edit pack --insert grid.txt",
        "generate --out other --size 4x4 --count 1 --exclude grid.txt --exclude pack",
    ] {
        scratch.run(command).exits(2);
        scratch.run(&format!("{command} --legend legend.toml")).exits(0);
    }
    assert_eq!(scratch.levels("pack", "par")[1], 6);
    scratch.run("edit pack --remove 1 --legend legend.toml").refuses("only for --insert");
}

#[test]
fn a_fault_is_named_with_its_place() {
    let show = |grid, legend| with_legend(grid, legend).run("show grid.txt --legend legend.toml");
    show("S..\n.?F", MAZE_LEGEND).refuses(r#"line 2, column 2, the legend has no mark "?""#);
    show("S..\n\n...\n..F", MAZE_LEGEND).refuses("the blank line 2 parts two levels");
    show(MAZE, "[marks]\nS = 'rubi'").refuses(r#"legend.toml: the mark "S": unknown word "rubi""#);
}

#[test]
fn titles_may_stand_below_their_grids_and_one_that_may_be_a_row_gets_a_warning() {
    let scratch = with_legend("S.F\nTitle: First\nAuthor: Me\n\nSF.\nTitle: Second", MAZE_LEGEND);
    let names = scratch.run("solve grid.txt --legend legend.toml --json").exits(0).column("name");
    assert_eq!(names, ["First", "Second"]);
    let scratch = with_legend("easy\nS..F", &format!("{MAZE_LEGEND}\n'a..z' = 'block'"));
    let run = scratch.run("show grid.txt --legend legend.toml").exits(0);
    assert!(run.stderr.contains(r#""easy", is read as a row"#), "{run:?}");
}
