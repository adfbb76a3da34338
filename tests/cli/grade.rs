use serde_json::json;
use slidegen::Bands;
use slidegen::blocks::Metric;

use crate::samples::{RUSH, corner, huarong_dao, pack, unsolvable, with};
use crate::scratch::Scratch;

#[test]
fn the_table_has_a_row_for_every_level() {
    let stuck = with(unsolvable(), json!({"id": "stuck"}));
    let scratch = Scratch::with("pack.json", pack([huarong_dao(), stuck]));
    let run = scratch.run("grade pack.json").exits(1);
    let expected = [
        "level  grade    par  metric  stars        name or id",
        "    1  expert    81  drag    81/122/203   Huarong Dao",
        "    2  -          -  step    -            stuck: unsolvable",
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
