use std::collections::HashMap;

use serde_json::json;
use slidegen::board::Metric;

use crate::samples::{SMALL, corner, huarong_dao, level, pack, unsolvable, with};
use crate::scratch::Scratch;

fn rows(text: &str) -> Vec<HashMap<String, String>> {
    csv::Reader::from_reader(text.as_bytes()).deserialize().map(Result::unwrap).collect()
}

#[test]
fn the_rows_say_what_grade_says() {
    let scratch = Scratch::new();
    scratch.run(&format!("generate --out game {SMALL} --no-thumbnails")).exits(0);
    let rows = rows(&scratch.run("export game --to csv --out -").exits(0).stdout);
    let lines = scratch.run("grade game --json").exits(0).json();
    assert_eq!((rows.len(), lines.len()), (6, 6));
    for (row, line) in rows.iter().zip(lines) {
        let mut cells = line.as_object().unwrap().clone();
        cells.retain(|key, value| !["id", "stars"].contains(&key.as_str()) && !value.is_array());
        for (key, value) in cells {
            assert_eq!(row[&key], value.to_string().trim_matches('"'), "{key}");
        }
        assert_eq!(row["two_stars"], line["stars"]["two"].to_string());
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
    assert!(text.contains(",spare_walls,spare_axes,spare_door_locks"), "{text}");
    assert_eq!(rows(&text)[0]["spare_door_locks"], "'2");
}
