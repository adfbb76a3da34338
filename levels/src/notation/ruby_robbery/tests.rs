use serde_json::{Value, json};

use super::write_all;
use crate::board::{Axis, Board, Cell, Layout, Metric, sketch};
use crate::notation::{Reading, read};
use crate::{Grade, Level};

fn tile(id: &str, kind: &str, cells: &[(u8, u8)]) -> Value {
    let cells: Vec<Value> = cells.iter().map(|(x, y)| json!({"x": x, "y": y})).collect();
    json!({"id": id, "type": kind, "current_positions": cells})
}

fn sample() -> Value {
    json!([{
        "id": "7", "name_key": "Vault", "dimension": 3, "goal": {"x": 2, "y": 2},
        "tiles": [
            tile("r", "ruby", &[(0, 0)]),
            tile("d1", "diamond", &[(1, 0), (2, 0)]),
            tile("o1", "opal", &[(0, 1), (2, 1)]),
            tile("b1", "blocker", &[(0, 2)]),
            tile("p1", "pearl", &[(1, 2)]),
        ],
        "has_pearls": true, "has_opals": true, "unlocked": false, "difficulty": 2,
        "ruby_reward": 9, "ruby_repeat": 3, "ruby_cost": 4, "music": "calm",
    }])
}

fn reading(file: &Value) -> Reading {
    read(file.to_string().as_bytes()).unwrap()
}

fn written(levels: &[Level]) -> Value {
    serde_json::from_str(&write_all(levels).unwrap()).unwrap()
}

#[test]
fn a_pearl_is_a_blocker_and_the_games_keys_come_back_through_a_pack() {
    let Reading { pack, warnings } = reading(&sample());
    assert_eq!(pack.levels[0].puzzle.id(), sketch("Raa/o.o/##.", (2, 2), Metric::Step).id());
    let again = read(pack.to_json().as_bytes()).unwrap();
    assert!(warnings.is_empty() && again.warnings.is_empty());
    assert_eq!(written(&again.pack.levels), sample());
}

#[test]
fn a_cell_listed_twice_is_a_warning() {
    let mut file = sample();
    file[0]["tiles"][3] = tile("b", "Blocker", &[(0, 2), (0, 2)]);
    let Reading { pack, warnings } = reading(&file);
    assert_eq!(warnings, [r#"level 1 "Vault": tile "b" lists a cell twice"#]);
    assert_eq!(pack.levels, reading(&sample()).pack.levels);
}

#[test]
fn other_levels_get_the_games_ids_and_keys() {
    let mut level = Level::from(sketch("zzR/a.#/a.#", (1, 2), Metric::Step));
    level.grade = Some(Grade::Hard);
    let expected = json!([{
        "id": level.id, "name_key": "Level 1", "dimension": 3, "goal": {"x": 1, "y": 2},
        "tiles": [
            tile("r", "ruby", &[(2, 0)]),
            tile("d1", "diamond", &[(0, 0), (1, 0)]),
            tile("d2", "diamond", &[(0, 1), (0, 2)]),
            tile("b1", "blocker", &[(2, 1)]),
            tile("b2", "blocker", &[(2, 2)]),
        ],
        "has_pearls": false, "has_opals": false, "unlocked": true, "difficulty": 2,
        "ruby_reward": 15, "ruby_repeat": 1, "ruby_cost": 0,
    }]);
    assert_eq!(written(&[level]), expected);
}

#[test]
fn what_the_game_lacks_is_refused() {
    let cause = |rows, change: fn(&mut Layout)| {
        let mut layout = sketch(rows, (0, 1), Metric::Step).into_layout();
        change(&mut layout);
        write_all(&[Board::new(layout).unwrap().into()]).unwrap_err().to_string()
    };
    assert!(cause("R../...", |_| {}).contains("not square"));
    assert!(cause("RR/..", |_| {}).contains("more than one cell"));
    assert!(cause("Ra/aa", |_| {}).contains("not a rectangle"));
    assert!(cause("Rab/cba/..c", |_| {}).contains("3 opals"));
    assert!(cause("R-/..", |_| {}).contains("a gate"));
    assert!(cause("Ra/..", |it| it.pieces[1].axis = Axis::Vertical).contains("an axis"));
    assert!(cause("Ra/..", |it| it.pieces[1].goal = Some(Cell::new(1, 1))).contains("has a goal"));
    assert!(cause("Ra/..", |it| it.metric = Metric::Drag).contains("not step"));

    let mut twins = ["R./..", "Ra/.."].map(|rows| Level::from(sketch(rows, (0, 1), Metric::Step)));
    twins[1].id = twins[0].id.clone();
    assert!(write_all(&twins).unwrap_err().to_string().contains("level 1 has the same id"));
}
