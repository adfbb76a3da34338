//! The runtime's calls, as JSON.

use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};
use slidegen::Pack;
use slidegen::recipe::{Preset, Recipe, Settings};
use slidegen_generator::{MemoryNeed, VERSION};

pub fn call(request: &Value) -> Value {
    serde_json::from_str(&slidegen::call(request.to_string().as_bytes())).unwrap()
}

pub fn error(request: Value) -> String {
    call(&request)["error"].as_str().unwrap_or_else(|| panic!("{request} is answered")).into()
}

/// The second level of each starter pack, which is every kind and metric.
pub fn starters() -> Vec<Value> {
    let level =
        |pack: &Pack| serde_json::from_str::<Value>(&pack.to_json()).unwrap()["levels"][1].take();
    Pack::starters().iter().map(level).collect()
}

pub fn drawn(text: &str) -> Value {
    let pack = slidegen::read(text.as_bytes()).unwrap().pack;
    serde_json::from_str::<Value>(&pack.to_json()).unwrap()["levels"][0].take()
}

#[test]
fn in_every_kind_a_legal_move_and_then_a_hint_win() {
    let mut stuck = 0;
    for level in starters() {
        let start = call(&json!({"call": "play", "level": level}));
        assert_eq!(json!([start["won"], start["count"]]), json!([false, 0]));
        if level["pieces"].is_array() {
            assert_eq!(start["pieces"], level["pieces"]);
        }
        for tried in start["legal"].as_array().unwrap().iter().take(3) {
            let hint = call(&json!({"call": "hint", "level": level, "after": [tried]}));
            let solved = call(&json!({"call": "solve", "level": level, "after": [tried]}));
            assert_eq!(hint["status"], solved["status"], "{hint} {solved}");
            let Some(rest) = hint["moves"].as_array() else {
                assert!(hint["status"] == "unsolvable" && level["kind"] == "sudoku", "{hint}");
                stuck += 1;
                continue;
            };
            let moves = Vec::from_iter([tried].into_iter().chain(rest));
            let end = call(&json!({"call": "play", "level": level, "moves": moves}));
            assert!(
                end["won"] == true
                    && end["count"].as_u64() == hint["to_go"].as_u64().map(|it| it + 1),
                "{end}"
            );
        }
    }
    assert!(stuck > 0);
}

#[test]
fn moves_are_read_as_text_as_words_or_as_they_are_written() {
    let level = drawn("1 2 3/4 5 6/0 7 8");
    for moves in [
        json!("LL"),
        json!(["L", "L"]),
        json!([7, 8]),
        json!([{"piece": "7", "path": "L"}, {"path": "L"}]),
    ] {
        let end = call(&json!({"call": "play", "level": level, "moves": moves}));
        assert_eq!(
            json!([end["won"], end["count"], end["tiles"][8]]),
            json!([true, 2, 0]),
            "{end}"
        );
        assert_eq!(end["pieces"][7], json!({"id": "8", "cells": [{"x": 1, "y": 2}]}));
    }
}

#[test]
fn play_counts_in_the_levels_metric_and_shows_where_the_pieces_stand() {
    let end =
        call(&json!({"call": "play", "level": drawn("R../##* metric: drag"), "moves": "R:R R:R"}));
    assert_eq!(json!([end["count"], end["pieces"][0]["cells"]]), json!([1, [{"x": 2, "y": 0}]]));
    assert_eq!(end["legal"].as_array().unwrap().len(), 3);
}

#[test]
fn play_shows_what_doors_and_crates_still_wait_for() {
    let level = drawn(
        "kind: doors\ndoors: red top 0,0 2\ncolours: red a b\ndoor cycles: red 110\nkeys: a gold\n\
         crates: 0,1\ncrate needs: 1 gold\ncrate locks: 1 2\n\nab\n..",
    );
    let now = call(&json!({"call": "play", "level": level, "moves": "a:U"}));
    assert_eq!(now["doors"][0]["cycle"], "101");
    assert_eq!(now["crates"], json!([{"cells": [{"x": 0, "y": 1}], "locked_until": 1}]));
}

#[test]
fn a_hint_in_a_dead_end_or_at_a_limit_says_so() {
    let level = drawn("kind: ice\nedge: open\nwalls: bottom 3,2\n\n.....\nR.*a.\n.....\n.....");
    assert_eq!(call(&json!({"call": "hint", "level": level, "after": "a:D"}))["undo"], 1);
    let level = drawn("IBBxooIooLDDJAALooJoKEEMFFKooMGGHHHM");
    for limit in ["max_states", "max_memory"] {
        let answer = call(&json!({"call": "hint", "level": level, limit: 100.0}));
        assert!(answer["status"] == "limit" && answer["at_least"].is_u64(), "{answer}");
    }
}

#[test]
fn where_a_proof_does_not_fit_a_player_gets_a_longer_solution() {
    let level = drawn("RRab/RRcd/efgh/ij**/kl**");
    let ask = |name: &str| call(&json!({"call": name, "level": level, "max_states": 3000}));
    assert_eq!(ask("solve")["status"], "limit");
    let (hint, proven) = (ask("hint"), ask("prove"));
    assert!(hint["shortest"] == false && proven["level"].get("par").is_none(), "{hint} {proven}");
    for moves in [&hint["moves"], &proven["level"]["solution"]] {
        assert_eq!(call(&json!({"call": "play", "level": level, "moves": moves}))["won"], true);
    }
}

#[test]
fn a_seed_decides_a_level_on_any_number_of_threads() {
    let pack = |seed: &str, threads: u8| {
        call(
            &json!({"call": "generate", "recipe": "count = 3\nsize = 4\nseed = 9", "seed": seed, "threads": threads}),
        )
    };
    assert_eq!(pack("1", 1), pack("1", 3));
    assert_ne!(pack("1", 1)["levels"], pack("2", 1)["levels"]);
    let made = call(&json!({"call": "new_level", "preset": "tilt", "grade": "medium", "seed": 1}));
    assert_eq!(made["level"]["grade"], "medium");
    assert_eq!(
        call(&json!({"call": "prove", "level": made["level"]}))["level"]["par"],
        made["level"]["par"]
    );
}

#[test]
fn what_would_not_fit_in_max_memory_is_refused_with_what_to_change() {
    let generate = |recipe: &str, threads: u8| json!({"call": "generate", "recipe": recipe, "threads": threads});
    for (request, advice) in [
        (generate("count = 100000", 1), "fewer or smaller levels"),
        (generate("preset = 'tiles'\nsize = 100\ncount = 100", 1), "fewer or smaller levels"),
        (generate("count = 64", 64), "fewer `threads`"),
        (
            json!({"call": "new_level", "preset": "tiles", "size": "4x4", "grade": "expert", "seed": 1, "max_memory": 20_000_000}),
            "smaller or easier levels",
        ),
    ] {
        let error = error(request);
        assert!(error.contains("`max_memory`") && error.contains(advice), "{error}");
    }
}

#[test]
fn every_preset_fits_the_usual_memory() {
    let tiles =
        "preset = 'tiles'\nsize = 4\n[[chapters]]\ngrade = 'hard'\n[[chapters]]\ngrade = 'expert'";
    let presets = Preset::NAMES.iter().map(|name| format!("preset = '{name}'"));
    for keys in presets.chain([tiles.into()]) {
        let recipe = Recipe::new(&Settings::from_toml(&keys).unwrap(), "1").unwrap();
        let need = MemoryNeed::of(&recipe, 2).unwrap();
        assert!(need.total() <= 128_000_000, "{keys}: {need:?}");
    }
}

#[test]
fn a_new_level_names_its_generator_and_a_request_for_another_is_refused() {
    let daily = |version: Option<u32>| json!({"call": "new_level", "preset": "sudoku", "seed": "2027-01-01", "generator": version});
    let pack = |version: u32| json!({"call": "generate", "recipe": "count = 1\nsize = 4", "generator": version});
    assert_eq!(call(&daily(None))["generator"], VERSION);
    assert_eq!(call(&daily(Some(VERSION))), call(&daily(None)));
    assert_eq!(call(&pack(VERSION))["recipe"]["batches"][0]["generator"], VERSION);
    for other in [VERSION - 1, VERSION + 1] {
        for error in [daily(Some(other)), pack(other)].map(error) {
            let cause = format!("`generator` {other}, and this runtime has version {VERSION}");
            assert!(error.contains(&cause), "{error}");
        }
    }
}

#[test]
fn a_new_level_is_another_only_if_its_usual_one_is_to_be_avoided() {
    let level = |day: u32, avoid: &[Value]| {
        let request = json!({"call": "new_level", "preset": "lockout", "grade": "easy", "seed": day, "avoid": avoid});
        call(&request)["level"].take()
    };
    let (mut seen, mut replaced) = (Vec::new(), 0);
    for day in 0..50 {
        let (usual, fresh) = (level(day, &[]), level(day, &seen));
        assert!(fresh["grade"] == "easy" && !seen.contains(&fresh["id"]), "day {day}: {fresh}");
        assert_eq!(fresh == usual, !seen.contains(&usual["id"]), "day {day}");
        replaced += u32::from(fresh != usual);
        seen.push(fresh["id"].clone());
    }
    assert!(replaced > 0);
}

#[test]
fn a_proven_level_keeps_its_name_and_a_games_own_data() {
    let mut level = drawn("R../..*");
    (level["name"], level["extra"], level["par"]) = (json!("Mine"), json!({"a": 1}), json!(9));
    let proven = call(&json!({"call": "prove", "level": level}))["level"].take();
    assert_eq!(
        json!([proven["name"], proven["extra"], proven["par"]]),
        json!(["Mine", {"a": 1}, 3])
    );
}

#[test]
fn a_running_call_is_cancelled_by_its_ticket_which_is_then_free() {
    let cancel = || call(&json!({"call": "cancel", "ticket": "mine"}))["cancelled"] == true;
    assert!(!cancel());
    let request = |count: u32| json!({"call": "generate", "recipe": format!("count = {count}"), "ticket": "mine"});
    let endless = std::thread::spawn(move || call(&request(5000)));
    while !cancel() {
        std::thread::yield_now();
    }
    let answer = endless.join().unwrap();
    assert!(
        answer["incomplete"] == true || answer["error"] == "the call was cancelled",
        "{answer}"
    );
    assert!(!cancel() && call(&request(1))["levels"][0].is_object());
}

#[test]
fn an_error_names_its_cause() {
    let level = drawn("Ra./..*");
    for (request, cause) in [
        (json!([]), "not a JSON object"),
        (json!({}), "needs a `call`"),
        (json!({"call": "sovle"}), "did you mean solve?"),
        (json!({"call": "solve"}), "needs a `level`"),
        (json!({"call": "solve", "level": [level, level]}), "send one level, not 2"),
        (json!({"call": "solve", "level": level, "max_state": 1}), "did you mean `max_states`?"),
        (json!({"call": "solve", "level": level, "max_states": -1}), "a whole number"),
        (json!({"call": "play", "level": level, "moves": ["a:R", "a:R"]}), "move 2 is illegal"),
        (json!({"call": "play", "level": level, "moves": 5}), "a list of moves"),
        (json!({"call": "generate", "recipe": "cuont = 1"}), "count"),
        (json!({"call": "generate", "recipe": "size = 2\npar = 90\ncount = 1"}), "par"),
    ] {
        let error = error(request);
        assert!(error.contains(cause), "{error}");
    }
}

fn requests() -> Vec<Value> {
    let calls = |level: Value| {
        let first = call(&json!({"call": "play", "level": level}))["legal"][0].take();
        [("solve", "after"), ("hint", "after"), ("play", "moves")].map(
            |(name, key)| json!({"call": name, "level": level, key: [first], "max_states": 2000}),
        )
    };
    starters().into_iter().flat_map(calls).collect()
}

#[test]
fn seeded_malformed_requests_always_get_an_error() {
    let (mut random, requests) = (ChaCha8Rng::seed_from_u64(1), requests());
    for round in 0..3000 {
        let mut request = requests.choose(&mut random).unwrap().clone();
        let key = Vec::from_iter(request.as_object().unwrap().keys())
            .choose(&mut random)
            .unwrap()
            .to_string();
        let mut text = request.to_string().into_bytes();
        let place = random.random_range(..text.len());
        match round % 4 {
            0 => text.truncate(place),
            1 => text.insert(place, *[0, 1, 0x1f].choose(&mut random).unwrap()),
            2 => text.splice(place..place, [b'"', 0xff, 1]).for_each(drop),
            _ => {
                request[key] =
                    [json!(true), json!(-0.5), json!([[null]]), json!({"é": []}), json!("?")]
                        .choose(&mut random)
                        .unwrap()
                        .clone();
                text = request.to_string().into_bytes();
            }
        }
        let answer: Value = serde_json::from_str(&slidegen::call(&text)).unwrap();
        assert!(answer["error"].is_string(), "{} gives {answer}", String::from_utf8_lossy(&text));
    }
}

/// Puts an odd value in place of one that lies anywhere within `value`.
fn spoil(value: &mut Value, random: &mut impl Rng) {
    let mut within = match value {
        Value::Array(items) => Vec::from_iter(items),
        Value::Object(keys) => keys.values_mut().collect(),
        _ => Vec::new(),
    };
    if within.is_empty() || random.random_bool(0.1) {
        let odd = json!([0, 1, 2, 7, 31, 255, 256, -1, 1e30, null, "", "R", "LLLL", "ice", [], {}]);
        *value = odd.as_array().unwrap().choose(random).unwrap().clone();
    } else {
        spoil(within.swap_remove(random.random_range(..within.len())), random);
    }
}

#[test]
fn a_level_or_a_move_that_is_spoilt_never_panics() {
    let (mut random, requests, mut errors) = (ChaCha8Rng::seed_from_u64(2), requests(), 0);
    for _ in 0..2000 {
        let mut request = requests.choose(&mut random).unwrap().clone();
        let moves = if request["call"] == "play" { "moves" } else { "after" };
        spoil(&mut request[if random.random_bool(0.8) { "level" } else { moves }], &mut random);
        errors += u32::from(call(&request)["error"].is_string());
    }
    assert!((500..1900).contains(&errors), "{errors}");
}

#[test]
fn a_locked_door_holds_in_a_level_from_a_pack_of_format_2() {
    let piece = |id, x| json!({"id": id, "colour": id, "cells": [{"x": x, "y": 0}]});
    let level = json!({
        "format": 2, "mechanics": ["door_locks"], "kind": "doors", "metric": "drag",
        "width": 2, "height": 1,
        "pieces": [piece("red", 0), piece("blue", 1)],
        "doors": [
            {"colour": "red", "side": "left", "x": 0, "y": 0, "length": 1, "locked_until": 1},
            {"colour": "blue", "side": "right", "x": 1, "y": 0, "length": 1},
        ],
    });
    let pack = json!({"format": 2, "levels": [level]});
    let hint = call(&json!({"call": "hint", "level": pack}));
    assert_eq!(
        hint["moves"],
        json!([{"piece": "blue", "path": "R"}, {"piece": "red", "path": "L"}])
    );
    assert!(call(&json!({"call": "play", "level": level, "moves": "red:L"}))["error"].is_string());
    let proven = &call(&json!({"call": "prove", "level": level}))["level"];
    assert_eq!((&proven["format"], &proven["mechanics"]), (&level["format"], &level["mechanics"]));
}
