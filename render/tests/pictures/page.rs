//! The art that the browser page is sent.

use serde_json::{Value, json};
use slidegen_levels::notation::grid::sketch;
use slidegen_render::{PageArt, Skin, Subject};

fn drawn(levels: &[&str]) -> PageArt {
    let puzzles = Vec::from_iter(levels.iter().map(|text| sketch(text).unwrap()));
    let levels = puzzles.iter().map(|puzzle| Some(("", Subject::Puzzle(puzzle))));
    PageArt::new(&Skin::default(), levels)
}

fn art(levels: &[&str]) -> Value {
    json!(drawn(levels))
}

#[test]
fn levels_that_are_drawn_apart_join_as_if_drawn_together() {
    let levels = ["Raa|b..|b.*", "RR.|cc.|c*.", "*.b|.Rb|aa."];
    assert_eq!(json!(drawn(&levels[..1]).and(drawn(&levels[1..]))), art(&levels));
}

#[test]
fn what_only_lies_elsewhere_takes_no_more_drawings() {
    let (one, both) = (art(&["Raa|b..|b.*"]), art(&["Raa|b..|b.*", "*.b|.Rb|aa."]));
    assert_eq!(one["drawings"], both["drawings"]);
    assert_eq!(one["definitions"], both["definitions"]);
    assert_ne!(both["levels"][0], both["levels"][1]);
}

#[test]
fn a_count_takes_one_drawing_for_each_number_of_digits() {
    let art = art(&["kind: doors|doors: red top 0,0 2|colours: red a|door locks: red 30||a.|.."]);
    let parts = art["levels"][0]["parts"].as_array().unwrap();
    let counts = parts.iter().filter(|part| part[3]["counts"] == json!(["door_lock", "0"]));
    let spans = Vec::from_iter(counts.map(|part| part[3]["when"][1].clone()));
    assert_eq!(spans, [json!(["door_lock", "0", 1, 9]), json!(["door_lock", "0", 10, 30])]);
}

#[test]
fn no_text_of_a_level_is_in_the_markup() {
    let art = art(&["kind: doors|doors: <xss> top 0,0 2|colours: <xss> a||a.|.."]);
    assert!(art["levels"].to_string().contains("xss"));
    assert!(!format!("{}{}", art["drawings"], art["definitions"]).contains("xss"));
}
