use serde_json::json;
use slidegen::Bands;
use slidegen::board::Metric;

use crate::samples::{RUSH, corner, level, pack, unsolvable, with};
use crate::scratch::Scratch;

#[test]
fn the_table_has_a_row_for_every_level() {
    let stuck = with(unsolvable(), json!({"id": "stuck"}));
    let scratch =
        Scratch::with("pack.json", pack([with(corner(), json!({"name": "Corner"})), stuck]));
    let run = scratch.run("grade pack.json").exits(1);
    let expected = [
        "level  grade    par  metric  stars        positions  solutions  moved  away  detours  used  name or id",
        "    1  easy       2  step    2/3/5                3          1      1     0        0    75  Corner: 1 spare blocker",
        "    2  -          -  step    -                    -          -      -     -        -     -  stuck: unsolvable",
    ];
    assert_eq!(Vec::from_iter(run.stdout.lines()), expected);
}

#[test]
fn the_par_is_proven_rather_than_believed() {
    let scratch = Scratch::with("level.json", with(corner(), json!({"par": 70, "grade": "hard"})));
    let line = &scratch.run("grade level.json --json").exits(0).json()[0];
    assert_eq!((&line["grade"], &line["par"]), (&json!("easy"), &json!(2)));
    assert_eq!(line["stars"], json!({"three": 2, "two": 3, "one": 5}));
}

#[test]
fn bands_can_be_overridden() {
    let run = |bands| Scratch::new().run(&format!("grade {RUSH} --json --bands {bands}"));
    assert_eq!(run("60,61,62").exits(0).column("grade"), ["medium"]);
    run("30,20,10").refuses("must rise");
}

#[test]
fn a_level_at_a_limit_gets_no_grade() {
    let run = Scratch::new().run(&format!("grade {RUSH} --json --max-states 10")).exits(3);
    assert_eq!(run.column("status"), ["limit"]);
    assert!(run.column("grade")[0].is_null());
}

#[test]
fn the_help_gives_the_real_default_bands() {
    let help = Scratch::new().run("grade --help").exits(0).stdout;
    let words: Vec<&str> = help.split([' ', '\n', ']']).filter(|word| !word.is_empty()).collect();
    for &metric in Metric::ALL {
        let said = words.windows(3).find(|it| it[2].trim_end_matches(',') == metric.name());
        assert_eq!(said.unwrap()[0].parse(), Ok(Bands::of(metric)));
    }
}

#[test]
fn a_level_is_measured() {
    let scratch = Scratch::with("level.json", level("R./..", (1, 1), Metric::Step));
    let line = &scratch.run("grade level.json --json").exits(0).json()[0];
    let expected = json!({
        "positions": 4, "shortest_solutions": 2, "pieces_moved": 1, "ruby_moves_away": 0,
        "frozen": [], "spare": [], "walled_off": 0, "repeat": false,
    });
    assert_eq!(with(line.clone(), expected), *line);
}

#[test]
fn broken_rules_are_named_in_text_and_in_json() {
    let flawed = |rows, goal| with(level(rows, (goal, 0), Metric::Step), json!({"name": "N"}));
    let levels = [flawed("R..#a/b..##", 2), flawed("a#.R./##b..", 2)];
    let scratch = Scratch::with("pack.json", pack(levels));
    let text = scratch.run("grade pack.json").exits(0).stdout;
    assert!(
        text.contains("N: frozen a; spare a b; 3 spare blockers; 1 cell walled off\n"),
        "{text}"
    );
    assert!(text.ends_with("walled off; repeats level 1\n"), "{text}");

    let line = &scratch.run("grade pack.json --json --level 2").exits(0).json()[0];
    let expected = json!({
        "level": 2, "frozen": ["a"], "spare": ["a", "b"], "walled_off": 1,
        "repeat": true, "repeat_of": 1,
    });
    assert_eq!(with(line.clone(), expected), *line);
}

#[test]
fn a_measure_that_meets_the_limit_is_left_out_and_the_grade_stands() {
    let open = level("R......./......../a.bb.c../....dc../e...d.ff", (1, 0), Metric::Step);
    let scratch = Scratch::with("level.json", open);
    for limit in ["", "--max-states 1000", "--max-memory 2MB"] {
        let line = &scratch.run(&format!("grade level.json --json {limit}")).exits(0).json()[0];
        assert_eq!((&line["grade"], &line["pieces_moved"]), (&json!("easy"), &json!(1)));
        assert!(line.get("positions").is_none());
        assert_eq!(line["shortest_solutions"], 1);
    }
}

#[test]
fn a_long_table_counts_positions_only_so_far_and_says_so() {
    // The ruby and four like pieces have 25 * C(24, 4) positions.
    let airy = level("R..../...../...../...../abcd.", (2, 1), Metric::Step);
    let scratch = Scratch::with("p", pack(std::iter::once(airy).chain(vec![corner(); 10])));
    let figures = |flags: &str| {
        let table = scratch.run(&format!("grade p {flags}")).exits(0).stdout;
        Vec::from_iter(table.lines().nth(1).unwrap().split_whitespace())[5..7].join(" ")
    };
    assert_eq!(figures(""), ">100000 3");
    assert_eq!([figures("--level 1"), figures("--max-states 300000")], ["265650 3"; 2]);
    assert_eq!(scratch.run("grade p --json").json()[0]["positions"], 265650);
}

#[test]
fn a_generated_pack_is_graded_by_its_own_standards_and_breaks_no_rule() {
    let toml = "size = 3\npar = '4..6'\ncount = 30\nrepeats = 'mirror'\nblockers = 0\nopals = 0\n\
        [[chapters]]\nbands = { medium = 2, hard = 3, expert = 4 }\n\
        [[chapters]]\nstars = { three = 2, two = 3, one = 4 }";
    let scratch = Scratch::with("my.toml", toml);
    scratch.run("generate --recipe my.toml --seed 1 --out game --no-thumbnails").exits(0);
    let run = scratch.run("grade game --json").exits(0);
    for key in ["grade", "stars"] {
        assert_eq!(run.column(key), scratch.levels("game", key));
    }
    assert_eq!(run.column("repeat"), [false; 60]);
    assert_eq!([run.column("frozen"), run.column("spare")].concat(), vec![json!([]); 120]);

    scratch.edit("game", |pack| pack["recipe"] = json!("lost"));
    let run = scratch.run("grade game --json").exits(0);
    assert!(run.stderr.contains("grading by the defaults"));
    assert!(run.column("repeat").contains(&json!(true)));
}

#[test]
fn a_rerun_is_named_but_is_no_fault() {
    let scratch = Scratch::new();
    scratch
        .run("generate --out pack --preset klotski --count 16 --par 80 --seed 1 --no-thumbnails")
        .exits(0);
    scratch.run("verify pack --strict").exits(0);
    let text = scratch.run("grade pack --max-states 200000").exits(0).stdout;
    assert!(text.contains(": shares half a solution with level "), "{text}");
    let lines = scratch.run("grade pack --json --max-states 200000").exits(0).json();
    assert!(lines.iter().any(|line| line["rerun_of"].is_u64() && line["repeat"] == false));
}
