//! Door levels in every command.

use serde_json::json;

use crate::scratch::Scratch;

const DRAWN: &str = "kind: doors\ndoors: red right 2,0 1\ncolours: red a\n\na.b\n...\n";

fn with_a_pack() -> Scratch {
    let scratch = Scratch::new();
    scratch
        .run("generate --preset doors --size 5 --count 4 --detours 0..3 --seed 1 --out pack")
        .exits(0);
    scratch
}

#[test]
fn a_drawn_level_is_solved_explained_and_hinted() {
    let scratch = Scratch::with("level.txt", DRAWN);
    let solved = scratch.run("solve level.txt --json --explain").exits(0).json().remove(0);
    assert_eq!(json!([solved["par"], solved["detours"]]), json!([2, 1]));
    let stages = solved["stages"].as_array().unwrap().iter().map(|stage| stage["text"].clone());
    assert_eq!(Vec::from_iter(stages), ["open a way out for a", "take a out"]);
    assert!(scratch.run("solve level.txt").exits(0).stdout.contains(" and out"));

    assert_eq!(scratch.run("solve level.txt --json --after b:D").column("par"), [1]);
    assert_eq!(scratch.run("solve level.txt --json --after b:D,a:RRR").column("par"), [0]);
    scratch.run("solve level.txt --after b:R").refuses(r#"only for "red" pieces"#);
    scratch.run("solve level.txt --metric step").refuses("not doors");
}

#[test]
fn grading_names_what_does_not_matter() {
    let text = "kind: doors\ndoors: red right 2,0 1; red bottom 0,1 1\ncolours: red a b\nlocks: a 1\n\n.ab\nc##\n";
    let scratch = Scratch::with("level.txt", text);
    let grade = scratch.run("grade level.txt --json").exits(0).json().remove(0);
    let found = ["detours", "unused_doors", "spare", "spare_locks"].map(|key| grade[key].clone());
    assert_eq!(json!(found), json!([0, 1, ["c"], ["a"]]));
}

#[test]
fn a_pack_is_drawn_verified_and_read_back_from_text() {
    let scratch = with_a_pack();
    assert_eq!(scratch.levels("pack", "detours"), [0, 1, 2, 3]);
    assert_eq!(scratch.levels("pack", "grade"), ["easy", "easy", "easy", "medium"]);
    scratch.run("verify pack --strict").exits(0);
    scratch.run("render pack --sheet --out sheet.png").exits(0);
    scratch.run("export pack --to text --out levels.txt").exits(0);
    scratch.run("export levels.txt --to json --out again").exits(0);
    for key in ["id", "doors", "pieces", "par", "grade"] {
        assert_eq!(scratch.levels("again", key), scratch.levels("pack", key));
    }
    scratch.edit("pack", |pack| pack["levels"][3]["par"] = json!(99));
    scratch.run("verify pack").exits(1);
}

#[test]
fn a_replacement_has_the_same_par_and_detours() {
    let scratch = with_a_pack();
    let before = ["par", "detours", "id"].map(|key| scratch.levels("pack", key));
    scratch.run("edit pack --replace 2,4").exits(0);
    let after = ["par", "detours", "id"].map(|key| scratch.levels("pack", key));
    assert_eq!(before[..2], after[..2]);
    assert_ne!(before[2][3], after[2][3]);
    scratch.run("extend pack --count 1 --detours 4").exits(0);
    assert_eq!(scratch.levels("pack", "detours")[4], 4);
    scratch.run("verify pack --strict").exits(0);
}

#[test]
fn variants_keep_the_doors_and_the_par() {
    let scratch = with_a_pack();
    scratch
        .run("generate --like pack --level 4 --count 2 --seed 1 --out more --no-thumbnails")
        .exits(0);
    for key in ["doors", "par", "detours"] {
        assert_eq!(scratch.levels("more", key), vec![scratch.levels("pack", key).remove(3); 2]);
    }
}

#[test]
fn a_hunt_finds_the_same_level_on_any_number_of_threads() {
    let scratch = Scratch::new();
    for threads in ["1", "2"] {
        scratch.run(&format!("hunt --preset doors --size 5 --attempts 6000 --seed 1 --threads {threads} --out {threads}")).exits(0);
    }
    scratch.assert_same("1", "2");
    assert!(scratch.levels("1", "detours")[0].as_u64() >= Some(6));
}
