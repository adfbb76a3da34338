//! What the runtime gives a game in which pieces are dragged.

use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};

use crate::calls::{call, drawn, error, starters};

/// The answer of `play` with some `keys`, after the game that gave the answer `before`.
fn play(level: &Value, before: &Value, mut keys: Value) -> Value {
    (keys["call"], keys["level"], keys["state"]) =
        (json!("play"), level.clone(), before["state"].clone());
    let answer = call(&keys);
    assert!(answer["error"].is_null(), "{keys} gave {answer}");
    answer
}

fn start(level: &Value) -> Value {
    play(level, &Value::Null, json!({"reach": true}))
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

fn every_mechanic() -> Vec<Value> {
    let pack = slidegen::read(include_bytes!("../formats/mechanics.txt")).unwrap().pack;
    list(&serde_json::from_str::<Value>(&pack.to_json()).unwrap()["levels"]).into()
}

/// Red `a` and blue `b`, each under its door, with a free row below.
fn pair(lines: &str) -> Value {
    let doors = "doors: red top 0,0 1; blue top 1,0 1\ncolours: red a; blue b";
    drawn(&format!("kind: doors\n{doors}\n{}\n\nab\n..", lines.replace('|', "\n")))
}

#[test]
fn a_state_stands_for_the_whole_history() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for level in every_mechanic().into_iter().chain(starters()) {
        let (mut now, mut moves) = (start(&level), Vec::new());
        while let Some(next) = list(&now["legal"]).choose(&mut rng).filter(|_| moves.len() < 40) {
            moves.push(next.clone());
            now = play(&level, &now, json!({"moves": [next]}));
        }
        let mut whole = play(&level, &Value::Null, json!({"moves": moves}));
        whole["state"] = now["state"].clone();
        assert_eq!(now, whole);
    }
}

#[test]
fn a_state_does_not_grow() {
    let level = drawn("R.\n.*");
    let size = |turns| {
        let answer = play(&level, &Value::Null, json!({"moves": "R:R R:L ".repeat(turns)}));
        answer["state"].as_str().unwrap().len()
    };
    assert_eq!(size(100), size(400));
}

#[test]
fn a_state_of_this_release_always_opens() {
    let state = include_str!("../formats/state.json");
    let level = &every_mechanic()[2];
    let now = play(level, &json!({"state": state}), json!({"moves": "b:U"}));
    assert_eq!(json!([now["won"], now["count"]]), json!([true, 3]));
    let with = |state: &str| error(json!({"call": "hint", "level": pair(""), "state": state}));
    assert!(with(state).contains("another level") && with("{").contains("not the state"));
}

#[test]
fn every_place_and_exit_within_reach_is_as_it_says() {
    let mut exits = 0;
    for level in every_mechanic().into_iter().chain(starters()) {
        let now = start(&level);
        for reach in list(&now["reach"]) {
            let piece = &reach["piece"];
            let after = |it: &Value| {
                play(&level, &now, json!({"moves": [{"piece": piece, "path": it["path"]}]}))
            };
            for place in &list(&reach["places"])[1..] {
                let after = after(place);
                let moved = list(&after["pieces"]).iter().find(|it| it["id"] == *piece).unwrap();
                let least = |axis| list(&moved["cells"]).iter().map(|it| it[axis].as_u64()).min();
                assert_eq!(json!([least("x"), least("y")]), json!([place["x"], place["y"]]));
            }
            for exit in list(&reach["exits"]) {
                let event = if exit["layer"] == true { "layer" } else { "left" };
                assert!(
                    list(&after(exit)["events"]).contains(&json!({"event": event, "piece": piece}))
                );
                exits += 1;
            }
        }
    }
    assert!(exits > 5);
}

#[test]
fn reach_has_all_of_a_wide_door_and_goes_round_corners_in_any_metric() {
    let wide =
        start(&drawn("kind: doors\nmetric: slide\ndoors: red top 0,0 2\ncolours: red a\n\n..\na#"));
    let exits = json!([{"x": 0, "y": 0, "path": "UU"}, {"x": 1, "y": 0, "path": "URU"}]);
    assert_eq!(wide["reach"][0]["exits"], exits);
}

#[test]
fn a_move_tells_what_it_caused_and_what_is_still_shut() {
    let level =
        pair("keys: a gold|door needs: blue gold|locks: b 1|layers: a red|door cycles: red 100");
    let now = start(&level);
    let shut = json!([{"piece": "b", "exits": 1, "needs": []}, {"door": 1, "exits": 0, "needs": ["gold"]}]);
    assert_eq!((&now["shut"], &now["events"]), (&shut, &json!([])));
    let now = play(&level, &now, json!({"moves": "a:U"}));
    assert_eq!(now["events"], json!([{"event": "layer", "piece": "a"}]));
    let now = play(&level, &now, json!({"moves": "a:U"}));
    let events = json!([
        {"event": "left", "piece": "a"},
        {"event": "opened", "piece": "b"},
        {"event": "shut", "door": 0},
        {"event": "opened", "door": 1},
    ]);
    assert_eq!(now["events"], events);
    assert_eq!(now["shut"], json!([{"door": 0, "exits": 2, "needs": []}]));

    let crated = pair("crates: 0,1; 1,1|crate locks: 1 1; 2 2|hidden: b 1");
    let now = play(&crated, &Value::Null, json!({"moves": "a:U"}));
    let events = [json!({"event": "shown", "piece": "b"}), json!({"event": "opened", "crate": 0})];
    assert_eq!(list(&now["events"])[1..], events);
    assert_eq!(now["shut"], json!([{"crate": 1, "exits": 1, "needs": []}]));
}

#[test]
fn gestures_count_apart_against_stars_and_limits() {
    let level = drawn("metric: drag\npar: 1\nstars: 1 2 3\nlimits: 2 moves\n\nR...\n...*");
    for (gestures, scores) in [(false, [1, 3, 1, 0]), (true, [3, 1, -1, 1])] {
        let now = play(&level, &Value::Null, json!({"gestures": gestures, "moves": "R:R R:R"}));
        let now = play(&level, &now, json!({"moves": [{"piece": "R", "path": "DLL"}]}));
        let hint = call(&json!({"call": "hint", "level": level, "state": now["state"]}));
        assert_eq!(
            json!([now["count"], now["stars"], now["moves_left"], hint["to_go"]]),
            json!(scores)
        );
    }
}

#[test]
fn hints_are_true_after_boosters() {
    let (mut rng, mut wins) = (ChaCha8Rng::seed_from_u64(2), 0);
    for level in every_mechanic().iter().cycle().take(80) {
        let mut now = start(level);
        for _ in 0..2 {
            let booster = if rng.random() { "remove" } else { "unlock" };
            let Some(piece) = list(&now["pieces"]).choose(&mut rng) else { break };
            let used = call(
                &json!({"call": "play", "level": level, "state": now["state"], booster: piece["id"]}),
            );
            match used["error"].as_str() {
                Some(why) => assert!(why.contains("must stay") || why.contains("no lock"), "{why}"),
                None => now = used,
            }
        }
        let hint = call(&json!({"call": "hint", "level": level, "state": now["state"]}));
        assert!(hint["error"].is_null() && now["count"] == 0, "{hint}");
        if hint["status"] == "solved" {
            let end = play(level, &now, json!({"moves": hint["moves"]}));
            assert_eq!((&end["won"], &end["count"]), (&json!(true), &hint["to_go"]));
            wins += 1;
        }
    }
    assert!(wins > 50);
}

#[test]
fn a_removed_piece_opens_locks_but_sets_off_no_bomb() {
    let level = pair("locks: b 1|bombs: b 1");
    let now = play(&level, &Value::Null, json!({"remove": "a"}));
    assert_eq!(now["events"][1], json!({"event": "opened", "piece": "b"}));
    assert_eq!(now["pieces"][0]["leave_by"], 1);
    let now = play(&level, &Value::Null, json!({"unlock": "b"}));
    assert_eq!(now["events"], json!([{"event": "opened", "piece": "b"}]));
}

#[test]
fn a_new_level_takes_a_recipes_keys() {
    let request =
        |recipe: &str| json!({"call": "new_level", "seed": "1", "size": "4x4", "recipe": recipe});
    for blockers in [0, 2] {
        let level = &call(&request(&format!("blockers = {blockers}\npar = 7")))["level"];
        assert_eq!((list(&level["blockers"]).len(), &level["par"]), (blockers, &json!(7)));
    }
    assert!(error(request("blokers = 0")).contains("blockers"));
    assert!(error(request("[[chapters]]\nname = 'a'")).contains("no chapters"));
}
