//! Pack format 2, which a level needs once it has a mechanic that format 1 lacks.

use serde_json::{Value, json};
use slidegen_levels::notation::{grid, read};
use slidegen_levels::{Level, Pack};

fn drawn(keys: &str) -> Level {
    let doors = "doors: red top 0,0 1; red top 1,0 1|colours: red a b";
    Level::new(grid::sketch(&format!("kind: doors|{doors}|{keys}||ab|..")).unwrap())
}

fn written(levels: &[Level]) -> Value {
    Pack::new(levels.into()).to_json().parse().unwrap()
}

fn levels(file: &Value) -> Result<Vec<Level>, String> {
    read(file.to_string().as_bytes()).map(|it| it.pack.levels).map_err(|error| error.to_string())
}

fn without(mut object: Value, keys: &[&str]) -> Value {
    object.as_object_mut().unwrap().retain(|key, _| !keys.contains(&key.as_str()));
    object
}

#[test]
fn only_what_needs_format_2_is_written_in_it() {
    let (plain, locked) = (drawn(""), drawn("door locks: 2 1"));
    assert_eq!(written(std::slice::from_ref(&plain))["format"], 1);
    let pack = written(&[plain.clone(), locked.clone()]);
    let [first, second] = [0, 1].map(|index| &pack["levels"][index]);
    assert_eq!((&pack["format"], first.get("format")), (&json!(2), None));
    assert_eq!((&second["format"], &second["mechanics"]), (&json!(2), &json!(["door_locks"])));
    assert_eq!(levels(&pack), Ok(vec![plain, locked.clone()]));
    assert_eq!(read(grid::write(&locked).as_bytes()).unwrap().pack.levels, [locked]);
}

#[test]
fn the_format_of_the_pack_or_of_the_level_will_do() {
    let locked = drawn("door locks: 2 1");
    let level = without(written(std::slice::from_ref(&locked))["levels"][0].take(), &["mechanics"]);
    for file in [
        json!({"format": 2, "levels": [without(level.clone(), &["format"])]}),
        json!({"format": 1, "levels": [level]}),
        level.clone(),
    ] {
        assert_eq!(levels(&file), Ok(vec![locked.clone()]), "{file}");
    }
    let refusal = levels(&without(level, &["format"])).unwrap_err();
    assert!(refusal.contains(r#"door 2: "locked_until" is a rule only in format 2"#), "{refusal}");
}

#[test]
fn a_mechanic_that_is_not_known_is_refused() {
    let mut level = written(&[drawn("door locks: 2 1")])["levels"][0].take();
    level["mechanics"] = json!(["door_locks", "teleports"]);
    assert!(levels(&level).unwrap_err().contains(r#"does not know "teleports""#));
    (level["mechanics"], level["coins"]) = (json!(["door_locks"]), json!([{"x": 0, "y": 1}]));
    assert!(levels(&level).unwrap_err().contains(r#""coins" may be a rule"#));
}

#[test]
fn a_games_own_key_stays_its_own_when_its_pack_comes_to_need_format_2() {
    let stored = written(&[drawn("")]);
    for (list, key, value) in [
        ("doors", "locked_until", json!(5)),
        ("pieces", "key", json!("gold")),
        ("pieces", "layers", json!(3)),
        ("pieces", "leave_by", json!(0)),
        ("pieces", "stars", json!(2)),
    ] {
        let mut stored = stored.clone();
        stored["levels"][0][list][0][key] = value;
        let own = levels(&stored).unwrap().remove(0);
        assert_eq!(own.puzzle, drawn("").puzzle);
        let both = [own, drawn("door locks: 2 1")];
        assert_eq!(levels(&written(&both)), Ok(both.into()), "{key}");
    }
}

/// A stored level of format 1, with `key` on the first item of `list`, or else on the level.
fn stored_with(list: &str, key: &str) -> Value {
    let mut level = written(&[drawn("")])["levels"][0].take();
    let owner = if list.is_empty() { &mut level } else { &mut level[list][0] };
    owner[key] = json!(1);
    level
}

fn warnings(file: &Value) -> String {
    read(file.to_string().as_bytes()).unwrap().warnings.concat()
}

#[test]
fn a_misnamed_mechanic_is_refused_only_in_format_2_and_only_if_written_by_hand() {
    for (list, key, meant) in [
        ("pieces", "bomb", r#""leave_by" on a piece"#),
        ("pieces", "bombs", r#""leave_by" on a piece"#),
        ("pieces", "isHidden", r#""hidden_until" on a piece"#),
        ("pieces", "hidden", r#""hidden_until" on a piece"#),
        ("pieces", "lock", r#""locked_until" on a piece or a door or a crate"#),
        ("pieces", "locks", r#""locked_until" on a piece"#),
        ("pieces", "crate", r#""crates" on the level"#),
        ("", "bombs", r#""leave_by" on a piece"#),
        ("", "joined", r#""joined" on a piece"#),
        ("", "keys", r#""key" on a piece"#),
        ("", "layers", r#""layers" on a piece"#),
        ("", "cycles", r#""cycle" on a piece or a door"#),
        ("", "door_locks", r#""locked_until" on a piece or a door"#),
        ("", "star_pieces", r#""star" on a piece or a door"#),
        ("doors", "key", r#""key" on a piece, with "needs" on a piece or a door"#),
        ("doors", "layers", r#""layers" on a piece"#),
        ("doors", "leave_by", r#""leave_by" on a piece"#),
        ("doors", "hidden_until", r#""hidden_until" on a piece"#),
    ] {
        let mut stored = stored_with(list, key);
        let plain = without(stored.clone(), &["id"]);
        stored["format"] = json!(2);
        for kept in [&plain, &stored] {
            assert!(warnings(kept).contains(meant), "{key}: {}", warnings(kept));
        }
        let refusal = levels(&without(stored, &["id"])).unwrap_err();
        assert!(refusal.contains(meant), "{key}: {refusal}");
    }
}

#[test]
fn the_warning_about_a_later_rule_in_a_stored_level_says_how_to_make_it_count() {
    let advice = r#""format": 2 on the level makes it a rule"#;
    assert!(warnings(&stored_with("pieces", "leave_by")).ends_with(advice));
    assert!(warnings(&stored_with("pieces", "sprite")).ends_with(r#"under "extra""#));
}
