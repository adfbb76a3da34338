use crate::board::{Metric, sketch};
use crate::notation::{ReadError, Reading, read};
use crate::{Level, Pack};

const LEAST: &str = r#"{"kind":"blocks","width":2,"height":2,"metric":"step","pieces":[{"id":"R","type":"ruby","cells":[{"x":0,"y":0}]}],"goals":[{"piece":"R","x":1,"y":1}]}"#;

const FULL: &str = r#"{
  "format": 1,
  "name": "My pack",
  "incomplete": true,
  "recipe": {"seed":"42"},
  "extra": {"big":12345678901234567890123,"text":"a \" b\\"},
  "chapters": [
    {"name":"Caves","extra":{"music":1.50},"art":8}
  ],
  "levels": [
    {"kind":"blocks","id":"mine","name":"First","chapter":"Caves","date":"2028-02-29","width":2,"height":2,"metric":"step","blockers":[{"x":0,"y":1,"art":1}],"gates":[{"x":1,"y":0}],"pieces":[{"id":"R","type":"ruby","axis":"both","cells":[{"x":0,"y":0,"art":2}],"art":3}],"goals":[{"piece":"R","x":1,"y":1,"art":4}],"par":2,"grade":"easy","stars":{"three":2,"two":3,"one":5,"art":5},"solution":[{"piece":"R","path":"R"},{"piece":"R","path":"D","art":6}],"thumbnail":"thumbnails/mine.png","extra":[1.50],"art":7}
  ]
}
"#;

fn reading(text: &str) -> Reading {
    read(text.as_bytes()).unwrap()
}

fn refusal(text: &str) -> String {
    read(text.as_bytes()).unwrap_err().to_string()
}

/// The error for the least level with `from` changed to `to`.
fn fault(from: &str, to: &str) -> String {
    assert!(LEAST.contains(from));
    refusal(&LEAST.replacen(from, to, 1))
}

fn pack_of(levels: &[&str]) -> String {
    format!(r#"{{"format":1,"levels":[{}]}}"#, levels.join(","))
}

#[test]
fn every_key_survives_a_round_trip_in_its_place() {
    assert_eq!(reading(FULL).pack.to_json(), FULL);
}

#[test]
fn the_layout_of_a_file_does_not_reach_the_output() {
    let airy = FULL.replace(",\"", " ,\r\n\t\"").replace("\":", "\" : ");
    assert_eq!(reading(&format!("\u{feff}{airy}")).pack.to_json(), FULL);
}

#[test]
fn a_lone_level_needs_few_keys_and_gets_its_id() {
    let expected = [Level::from(sketch("R./..", (1, 1), Metric::Step))];
    for text in [LEAST.to_owned(), LEAST.replacen('{', r#"{"format":1,"name":null,"#, 1)] {
        let Reading { pack, warnings } = reading(&text);
        assert_eq!((&pack.levels[..], warnings.len()), (&expected[..], 0));
        assert!(!pack.to_json().contains("null") && !pack.to_json().contains("incomplete"));
    }
}

#[test]
fn a_games_own_chapters_and_dates_stay_its_own() {
    let ours = reading(FULL).pack;
    assert_eq!((ours.chapters.len(), ours.levels[0].chapter.as_deref()), (1, Some("Caves")));
    assert_eq!(ours.levels[0].date, "2028-02-29".parse().ok());

    for keys in [r#""chapter":3,"date":"2027-2-1""#, r#""Chapter":"a","data":1,"day":[]"#] {
        let level = LEAST.replacen('{', &format!("{{{keys},"), 1);
        let text = pack_of(&[&level]).replacen('{', r#"{"chapters":["a"],"#, 1);
        let pack = reading(&text).pack;
        assert!(pack.chapters.is_empty() && pack.to_json().contains(keys));
        assert_eq!((&pack.levels[0].chapter, pack.levels[0].date), (&None, None));
        assert!(pack.to_json().contains(r#""chapters": ["a"]"#));
    }
}

#[test]
fn an_empty_pack_reads_back() {
    assert!(reading(&Pack::default().to_json()).pack.levels.is_empty());
}

#[test]
fn letter_case_counts_only_in_labels() {
    let shouted = LEAST.to_uppercase().replace(":2", ":2.0");
    assert_eq!(reading(&shouted).pack.levels, reading(LEAST).pack.levels);
    assert_eq!(
        fault(r#""piece":"R""#, r#""piece":"r""#),
        r#"level 1: goal 1: there is no piece "r""#
    );
}

#[test]
fn an_unknown_key_earns_one_warning_however_often_it_occurs() {
    let heavy = LEAST.replacen('{', r#"{"name":"Heavy","weight":3,"extra":{},"#, 1);
    let warnings = reading(&pack_of(&[LEAST, &heavy, &heavy, &heavy])).warnings;
    assert_eq!(warnings.len(), 1);
    assert!(warnings[0].starts_with(r#"level 2 "Heavy" and 2 more: unknown key "weight""#));
}

#[test]
fn a_misspelt_key_is_an_error_with_the_right_spelling() {
    assert!(fault("{", r#"{"blokers":[],"#).contains(r#""blokers"; did you mean "blockers"?"#));
    assert!(fault("kind", "knid").contains(r#"did you mean "kind"?"#));
    assert!(fault("cells", "cels").starts_with(r#"level 1: piece 1: unknown key "cels""#));
    assert!(refusal(r#"{"format":1,"levles":[]}"#).contains(r#"did you mean "levels"?"#));
}

#[test]
fn a_repeated_key_is_an_error() {
    assert!(fault("{", r#"{"Width":3,"#).contains(r#"the key "width" occurs twice"#));
    assert!(fault("{", r#"{"art":1,"art":2,"#).contains(r#"the key "art" occurs twice"#));
    assert!(fault(r#""x":0"#, r#""x":0,"x":1"#).contains("piece 1: cell 1: the key"));
}

#[test]
fn numbers_must_be_whole_and_in_range() {
    for wrong in ["-1", "2.5", "1e999", "99999999999999999999", r#""2""#, "33"] {
        assert_eq!(
            fault(":2", &format!(":{wrong}")),
            format!(r#"level 1: "width" must be a whole number from 1 to 32, not {wrong}"#)
        );
    }
    assert!(fault(r#""x":0"#, r#""x":256"#).ends_with("on the board, from 0, not 256"));
    assert!(fault("{", r#"{"par":4294967296,"#).contains(r#""par" must be"#));
}

#[test]
fn goals_pieces_and_moves_are_checked() {
    let second = r#""goals":[{"piece":"R","x":1,"y":0},"#;
    assert!(fault(r#""goals":["#, second).ends_with(r#"goal 2: piece "R" already has a goal"#));
    assert!(fault(r#"{"x":0,"y":0}"#, "").ends_with(r#"piece 1: "cells" is empty"#));
    assert!(fault(r#"{"x":0,"y":0}"#, "[0,0]").ends_with("an object with keys, not [0,0]"));
    assert!(fault("ruby", "diamond").contains("no ruby"));
    assert!(fault("step", "hop").contains("use one of: step, slide, drag"));
    assert!(fault("{", r#"{"solution":[{"piece":"R","path":"N"}],"#).contains("move 1: \"path\""));
}

#[test]
fn a_newer_format_is_refused_before_its_keys_are_judged() {
    assert!(refusal(r#"{"level":[],"format":3}"#).ends_with("upgrade slidegen"));
    assert!(refusal(r#"{"levels":[]}"#).contains(r#"add "format": 1"#));
    assert!(refusal(&format!(r#"{LEAST} {{"format":3}}"#)).ends_with("upgrade slidegen"));
}

#[test]
fn levels_may_come_in_a_list_or_one_a_line() {
    let expected = reading(&pack_of(&[LEAST, LEAST])).pack.levels;
    for text in ["[L,L]", "L\nL\n", "L,\nL,\n", "[L]\n[L,]"] {
        assert_eq!(reading(&text.replace('L', LEAST)).pack.levels, expected, "{text}");
    }
    assert!(refusal(&format!("{FULL}{FULL}")).contains("a file of its own"));
}

#[test]
fn titles_comments_and_trailing_commas_are_passed_over() {
    let noted =
        FULL.replace(",\n", ", // a \"note\n").replace("}]", "},/* ] */]").replace("]\n}", "],\n}");
    for title in ["", "[Draft] My levels\n\n", "# é\n/*\n{ */"] {
        assert_eq!(reading(&format!("{title}{noted}")).pack.to_json(), FULL);
    }
    let named = LEAST.replacen('{', r#"{/**/"name":"a // b, ] # c","#, 1);
    assert_eq!(reading(&named).pack.levels[0].name.as_deref(), Some("a // b, ] # c"));
    assert!(refusal("Title\n{ // note\n\"a\" 1}").ends_with("at line 3 column 5"));
}

#[test]
fn too_many_levels_are_refused_before_any_is_read() {
    let many = pack_of(&vec!["0"; crate::notation::MAX_LEVELS + 1]);
    assert!(refusal(&many).starts_with("it has more than 1000000 levels"));
}

#[test]
fn every_invalid_level_is_reported_and_the_valid_keep_their_numbers() {
    let off = LEAST.replacen(r#""x":0"#, r#""x":2"#, 1).replacen('{', r#"{"id":"b","#, 1);
    let error = read(pack_of(&[LEAST, &off, "7", LEAST]).as_bytes()).unwrap_err();
    assert_eq!(
        error.to_string(),
        r#"level 2 "b": piece "R" covers (2, 0), which is off the 2×2 board (1 more level is invalid)"#
    );
    let ReadError::Invalid(levels) = error else { panic!("{error}") };
    assert_eq!(levels.faults.iter().map(|it| it.level.number).collect::<Vec<_>>(), [2, 3]);
    assert_eq!(levels.valid.iter().map(|it| it.0).collect::<Vec<_>>(), [1, 4]);
}

#[test]
fn a_damaged_file_is_refused_or_else_writes_back_as_it_was_read() {
    for place in 0..FULL.len() {
        for byte in *b"\"\\{[,09- x" {
            let mut bytes = FULL.as_bytes().to_vec();
            bytes[place] = byte;
            if let Ok(Reading { pack, .. }) = read(&bytes) {
                assert_eq!(reading(&pack.to_json()).pack.levels, pack.levels);
            }
        }
        assert!(read(&FULL.as_bytes()[..place.min(FULL.len() - 2)]).is_err());
    }
}

/// The least level with more `keys`, and the JSON that it is written back as.
fn with_keys(keys: &str) -> (Level, String) {
    let pack = reading(&format!("{},{keys}}}", &LEAST[..LEAST.len() - 1])).pack;
    (pack.levels[0].clone(), pack.to_json())
}

const SOLUTION: &str = r#""solution":[{"piece":"R","path":"R"},{"piece":"R","path":"D"}]"#;

#[test]
fn a_length_and_its_bound_pass_through_json_and_text() {
    let keys =
        format!(r#""length":2,"at_least":1,"stars":{{"three":2,"two":3,"one":5}},{SOLUTION}"#);
    let (level, written) = with_keys(&keys);
    assert_eq!((level.par, level.length, level.at_least), (None, Some(2), Some(1)));
    assert!(level.extras.is_empty() && written.contains(&keys));
    let text = crate::notation::grid::write(&level);
    assert_eq!(reading(&text).pack.levels, [Level { solution: None, ..level }]);
}

#[test]
fn a_length_that_a_release_stored_stays_the_games_own() {
    let own = r#""length":7,"at_least":3"#;
    for keys in [format!(r#""par":2,{SOLUTION},{own}"#), own.into()] {
        let (level, written) = with_keys(&keys);
        assert_eq!((level.length, level.at_least), (None, None));
        assert!(written.contains(&keys), "{written}");
    }
}
