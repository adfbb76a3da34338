//! Designing block levels by flags.

use serde_json::json;

use crate::scratch::Scratch;

#[test]
fn a_template_file_and_required_measures_reach_the_pack_and_its_recipe() {
    let scratch = Scratch::with("room.txt", "\u{feff}~ ? ? ?\r\n? ? ? ?\r\n? ? ? ?\r\n? ? * ~\r\n");
    let flags = "--template room.txt --exit --gates 1 --require detours=1.. --require pieces=4..6";
    scratch.run(&format!("generate --out game --count 3 --par 12..24 --seed 1 {flags}")).exits(0);
    assert_eq!(
        scratch.levels("game", "outside"),
        vec![json!([{"x": 0, "y": 0}, {"x": 3, "y": 3}]); 3]
    );
    assert_eq!(scratch.levels("game", "exit"), vec![json!("bottom"); 3]);
    for grade in scratch.run("grade game --json").exits(0).json() {
        assert!(grade["detours"].as_u64() >= Some(1) && grade["spare_gates"] == 0, "{grade}");
        assert!((4..=6).contains(&grade["pieces"].as_u64().unwrap()), "{grade}");
    }

    scratch.write("room.txt", "gone");
    scratch.run("generate --recipe game --out copy").exits(0);
    assert_eq!(scratch.pack("copy"), scratch.pack("game"));
}

#[test]
fn a_faulty_template_is_refused_under_its_files_name() {
    let scratch = Scratch::with("room.txt", "???\n??");
    let run = scratch.run("generate --out game --template room.txt").exits(2);
    assert!(run.stderr.contains("room.txt: row 2 of the template"), "{run:?}");
    assert!(!scratch.path("game").exists());
}

#[test]
fn grade_names_what_does_not_matter() {
    let scratch = Scratch::with("level.txt", "R.*./..../a.a./-..#");
    let run = scratch.run("grade level.txt").exits(0);
    assert!(run.stdout.contains("spare opal a; 1 spare gate; 1 spare blocker"), "{run:?}");
}

#[test]
fn templates_may_be_typed_on_one_line_and_repeated() {
    let scratch = Scratch::with("room.txt", "????\n????\n????\n???~\n");
    let flags = "--template room.txt --template ~???/????/???? --count 4 --par 5..8 --seed 1";
    scratch.run(&format!("generate --out game --no-thumbnails {flags}")).exits(0);
    let heights = scratch.levels("game", "height");
    assert!(heights.contains(&json!(3)) && heights.contains(&json!(4)), "{heights:?}");
    scratch.run("extend game --count 1").exits(0);
    scratch.run("verify game --strict").exits(0);

    let run = scratch.run("generate --out other --template rooms/hall").exits(2);
    assert!(run.stderr.contains("rooms/hall"), "{run:?}");
}
