//! The mechanics of door levels in every command.

use serde_json::json;

use crate::scratch::Scratch;

/// Red `a` and blue `b`, each under its door, with a free row below.
fn pair(lines: &str) -> String {
    let doors = "doors: red top 0,0 1; blue top 1,0 1\ncolours: red a; blue b";
    format!("kind: doors\n{doors}\n{}\n\nab\n..\n", lines.replace('|', "\n"))
}

fn explained(level: &str) -> String {
    Scratch::with("level.txt", level).run("solve level.txt --explain").exits(0).stdout
}

#[test]
fn an_explanation_names_the_part_of_each_mechanic() {
    for (lines, words) in [
        ("locks: a 1", "the lock comes off a"),
        ("door locks: red 1", "the lock comes off the red door"),
        (
            "keys: b gold|needs: a gold|door needs: red gold",
            "the gold key opens a and the red door",
        ),
        ("door cycles: red 01; blue 10", "the cycle opens the red door"),
        ("door cycles: red 01; blue 10", "the cycle shuts the blue door"),
        ("layers: a blue", "a up and off with its red layer"),
        ("layers: a blue", "2 exits, 1 layer and 0 detours"),
        ("joined: pair a b", "is no longer joined"),
        ("hidden: a 1", "a shows its hidden colour, red"),
        ("star pieces: a|star doors: red", "a has a star, and so takes the door with a star"),
        ("layers: a blue|paint: blue 1,0", "a may cross the blue paint"),
        ("crates: 0,0|crate locks: 1 1", "the lock comes off the crate"),
        ("bombs: b 1", "b leaves just before its bomb would go off"),
    ] {
        let text = explained(&pair(lines));
        assert!(text.contains(words), "{words}\n{text}");
    }
    let keys = "kind: doors\ndoors: red right 2,0 1\ncolours: red a\n";
    for (rest, words) in [
        ("paint: blue 1,0\n\na..\n...\n", "a goes round paint that is not its colour"),
        ("paint: blue 1,0\n\na..\n.b.\n...\n.#.\n", "a goes round paint"),
        ("paint: blue 1,0\n\na..\n.b.\n#.#\n", "paint keeps a from going straight to a door"),
        ("joined: pair a b\n\na..\nb..\n", "a right 3 and out, with b in tow"),
    ] {
        let text = explained(&format!("{keys}{rest}"));
        assert!(text.contains(words), "{words}\n{text}");
    }
}

#[test]
fn an_explanation_draws_the_doors_and_the_goal() {
    let doors =
        "kind: doors\ndoors: red right 1,0 2; blue left 0,1 1\ncolours: red a\npaint: red 1,1";
    let text = explained(&format!("{doors}\n\na.#\n..#\n"));
    assert!(text.contains("\n     a  .  >1\n  <2 .  ~  >1\n"), "{text}");
    assert!(text.contains("doors: 1 red; 2 blue"), "{text}");
    let text = explained("Ra\n.b\n..\ngoal: 1,1\n");
    assert!(text.contains("\n  R  a\n  .  b*\n  .  .\n"), "{text}");
}

#[test]
fn a_dead_end_is_told_with_the_moves_to_undo() {
    let scratch = Scratch::with("level.txt", pair("door cycles: red 10"));
    let stuck = scratch.run("solve level.txt --json --after b:U,a:D").exits(1).json().remove(0);
    assert_eq!(json!([stuck["status"], stuck["undo"]]), json!(["unsolvable", 2]));
    assert_eq!(scratch.run("solve level.txt --json --after a:U").column("par"), [1]);
}

#[test]
fn levels_with_mechanics_are_exported_verified_graded_and_inserted() {
    let each = [
        "keys: b gold|needs: a gold",
        "cycles: a 01",
        "layers: a blue",
        "joined: pair a b",
        "hidden: a 1",
        "star pieces: a|star doors: red",
        "paint: red 0,1",
        "crates: 0,0|crate locks: 1 1",
        "bombs: b 1",
    ];
    let scratch = Scratch::with("levels.txt", each.map(pair).join("\n"));
    scratch.run("export levels.txt --to json --out pack").exits(0);
    let names = "keys cycles layers joined hidden star_pieces paint crates bombs";
    assert_eq!(
        scratch.levels("pack", "mechanics"),
        Vec::from_iter(names.split(' ').map(|it| json!([it])))
    );
    assert_eq!(scratch.levels("pack", "detours"), [0; 9]);
    scratch.run("verify pack --strict").exits(0);
    assert_eq!(
        scratch.run("grade pack --json").exits(0).column("par"),
        scratch.levels("pack", "par")
    );
    scratch.run("export pack --to rush --out lots.txt").refuses("doors");

    scratch.write("mirrored.txt", pair("hidden: b 1"));
    assert!(
        scratch.run("edit pack --insert mirrored.txt").exits(1).stderr.contains("repeats level 5")
    );
    scratch.write("new.txt", pair("hidden: a 1|bombs: b 1"));
    scratch.run("edit pack --insert new.txt").exits(0);
    assert_eq!(scratch.levels("pack", "mechanics")[9], json!(["hidden", "bombs"]));

    scratch.edit("pack", |pack| pack["levels"][8]["solution"].as_array_mut().unwrap().reverse());
    assert!(scratch.run("verify pack").exits(1).stdout.contains("would go off"));
}

#[test]
fn a_games_own_key_never_becomes_a_rule_of_a_replacement() {
    let scratch = Scratch::new();
    scratch
        .run("generate --preset doors --size 5 --count 1 --detours 2 --seed 1 --out pack")
        .exits(0);
    scratch.edit("pack", |pack| pack["levels"][0]["paint"] = json!("matte"));
    scratch.run("edit pack --replace 1 --door-locks 1").refuses("would take for a rule");
    scratch.run("edit pack --replace 1").exits(0);
    assert_eq!(scratch.levels("pack", "paint"), ["matte"]);
}
