use std::collections::HashMap;

use serde_json::json;
use slidegen::board::Metric;

use crate::samples::{corner, huarong_dao, level, pack, unsolvable, with};
use crate::scratch::Scratch;

fn rows(text: &str) -> Vec<HashMap<String, String>> {
    csv::Reader::from_reader(text.as_bytes()).deserialize().map(Result::unwrap).collect()
}

#[test]
fn the_rows_say_what_grade_says_in_the_columns_of_their_own_kind() {
    let scratch = Scratch::new();
    for (kind, foreign) in [
        ("ruby", "dead_ends"),
        ("jam", "frozen"),
        ("maze", "metric"),
        ("tiles", "pieces"),
        ("sudoku", "par"),
    ] {
        let starter = format!("{}/levels/packs/{kind}.json", env!("CARGO_MANIFEST_DIR"));
        std::fs::copy(starter, scratch.path("in.json")).unwrap();
        let rows = rows(&scratch.run("export in.json --level 1 --to csv --out -").exits(0).stdout);
        let line = scratch.run("grade in.json --level 1 --json").exits(0).json().remove(0);
        let mut cells = line.as_object().unwrap().clone();
        cells.retain(|key, value| key != "id" && !value.is_array() && !value.is_object());
        for (key, value) in cells {
            let cell = rows[0].get(&key).map(|it| it.trim_start_matches('\''));
            assert_eq!(cell, Some(value.to_string().trim_matches('"')), "{kind}: {key}");
        }
        for (heading, value) in
            [("two_stars", &line["stars"]["two"]), ("limit_seconds", &line["limits"]["seconds"])]
        {
            assert_eq!(rows[0].get(heading).and_then(|it| it.parse().ok()), value.as_u64());
        }
        assert!(!rows[0].contains_key(foreign), "{kind}");
    }
}

#[test]
fn every_level_has_a_row_whatever_came_of_it() {
    let flawed = level("R..#a/b..##", (2, 0), Metric::Step);
    let scratch = Scratch::with("in.json", pack([flawed, unsolvable(), huarong_dao()]));
    let text = scratch.run("export in.json --to csv --max-states 100 --out -").exits(1).stdout;
    assert!(text.starts_with("level,id,name,"), "ASCII has no byte-order mark");
    let rows = rows(&text);
    let column = |key: &str| Vec::from_iter(rows.iter().map(|row| row[key].as_str()));
    assert_eq!(column("status"), ["solved", "unsolvable", "limit"]);
    assert_eq!(column("par"), ["2", "", ""]);
    assert_eq!([column("spare_count"), column("spare")], [["2", "", ""], ["a b", "", ""]]);
    assert_ne!(column("at_least")[2], "");
}

#[test]
fn a_spreadsheet_shows_names_and_ids_as_they_are() {
    let named = |id, name| with(corner(), json!({"id": id, "name": name}));
    let levels = [named("12e45678", "=SUM(A1,\"b\")"), named("007", "华容道,\n2")];
    let scratch = Scratch::with("in.json", pack(levels));
    let text = scratch.run("export in.json --to csv --out -").exits(0).stdout;
    let rows = rows(text.strip_prefix('\u{feff}').unwrap());
    let cells = Vec::from_iter(rows.iter().flat_map(|row| [&row["id"], &row["name"]]));
    assert_eq!(cells, ["'12e45678", "'=SUM(A1,\"b\")", "'007", "'华容道, 2"]);
}

#[test]
fn a_mechanics_own_measure_comes_last() {
    let level = "kind: doors\ndoors: red right 1,0 1; blue top 1,0 1\ncolours: red b; blue a\n\
         door locks: blue 1\n\nab\n##\n";
    let scratch = Scratch::with("in.txt", level);
    let text = scratch.run("export in.txt --to csv --out -").exits(0).stdout;
    assert!(text.contains(",moves_to_dead_end,spare_axes,spare_door_locks"), "{text}");
    assert_eq!(rows(&text)[0]["spare_door_locks"], "'2");
}
