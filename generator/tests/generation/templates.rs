//! A template is kept to, or refused with the cause.

use slidegen_levels::board::{Board, Cell};

use crate::levels::{boards, by_each_strategy};
use crate::orders::pack;
use crate::recipes::refusal;

/// Checks `board` against each mark of its `template`.
fn keeps_to(template: &str, board: &Board) {
    for (row, y) in template.split('/').zip(0..) {
        for (mark, x) in row.chars().zip(0..) {
            let cell = Cell::new(x, y);
            let piece = board.pieces.iter().find(|it| it.cells().any(|it| it == cell));
            let (is_blocked, is_gate) =
                (board.blockers.contains(&cell), board.gates.contains(&cell));
            let holds = match mark {
                '?' => true,
                '.' => piece.is_none() && !is_blocked && !is_gate,
                '#' | '~' => is_blocked,
                '-' => is_gate,
                '*' => board.ruby().goal == Some(cell),
                letter => piece.is_some_and(|it| it.id == letter.to_string()),
            };
            assert!(
                holds && board.outside.contains(&cell) == (mark == '~'),
                "{mark} at {cell}: {board:?}"
            );
        }
    }
}

#[test]
fn every_mark_is_kept() {
    for template in ["~???~/??#??/?????/~?*?~", "????/?-??/????/???*", "R???/?aa?/????/.???"] {
        let packs = by_each_strategy(&format!("template = '{template}'; count = 3; par = '8..20'"));
        packs.iter().flat_map(boards).for_each(|board| keeps_to(template, board));
    }
}

#[test]
fn what_is_left_open_makes_way_for_a_template() {
    for keys in [
        "template = 'R???/????/????/???*'",
        "preset = 'klotski'; template = '#???/????/????/????/????'; par = '5..20'",
        "preset = 'rush'; template = '??????/??????/aaRR??/??????/??????/??????'; par = '6..12'",
        "size = 4; gates = '0..100'; goals = '1..100'; par = '10..20'",
    ] {
        assert_eq!(pack(&format!("count = 3; {keys}")).levels.len(), 3);
    }
}

#[test]
fn a_request_that_cannot_work_is_refused_with_the_cause() {
    for (keys, why) in [
        ("template = '???/??'", "row 2 of the template has 2 cells"),
        ("template = '??!/???'", "has a '!'"),
        ("template = ''", "is empty"),
        ("template = '???/???'; size = 5", "leave the size out"),
        ("template = 'R#?/##?/??*'", "no way from a start to its goal"),
        ("template = '???/?##/?#?'", "cuts (2, 2) off"),
        ("template = 'aaa/##?/R??/??*'", "can never move"),
        ("template = '*?*/???'", "not of the ruby's shape"),
        ("template = 'R./.*'", "nothing to generate"),
        ("size = '4x5'; symmetry = 'diagonal'", "needs a square board"),
        ("size = 3; gates = 9", "too few for"),
        ("template = '?-?/?-?/???'; gates = '0..1'", "has 2 gates, but gates is 0..1"),
        ("template = '?#?/???/?#?'; blockers = 1", "has 2 blockers"),
        ("template = '..a./..../...*'", "no room for the ruby to start"),
        ("template = 'R??/???'; goal = '0,0'", "starts on its goal"),
        ("template = 'R???/????/???*'; par = '2..4'", "starts 5 steps from its goal"),
        ("template = 'a??/???'; goal = '0,0'; open_goal = true", "open_goal cannot hold"),
        ("preset = 'rush'; template = '??????/??????/RR?aa?/??????/??????/??????'", "one lane"),
        ("opals = 100; shapes = [{ cells = 'x', count = 9 }]", "no opal can be added"),
        ("require = { pieces = 40 }", "cannot hold 40 pieces"),
        ("require = { detours = 30 }; par = '5..10'", "has detours of 30"),
        ("require = { walled_off = 1 }", "allow_walled"),
        ("goals = 0", "always has a goal"),
        ("size = 3; shapes = [{ cells = 'xx', count = 5 }]", "too few for"),
        ("require = { detour = 2 }", "did you mean \"detours\""),
        ("require = { used = 101 }", "percentage"),
        ("preset = 'tiles'; gates = 1", "gates"),
    ] {
        assert!(refusal(keys).contains(why), "{keys}: {}", refusal(keys));
    }
}
