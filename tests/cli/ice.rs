//! Ice levels in every command.

use serde_json::json;

use crate::scratch::Scratch;

/// Once `a` has left the second row, nothing can stop the ruby on its goal.
const DRAWN: &str = "kind: ice\nedge: open\nwalls: bottom 3,2\n\n.....\nR.*a.\n.....\n.....\n";
const TILTED: &str = "kind: ice\nmotion: tilt\nholes: green 2,1\ncolours: green a\n\na..\n...\n";

fn with_a_pack(preset: &str) -> Scratch {
    let scratch = Scratch::new();
    scratch
        .run(&format!("generate --preset {preset} --count 3 --curve 5..9 --seed 1 --out pack"))
        .exits(0);
    scratch
}

#[test]
fn a_hint_in_a_dead_end_says_how_far_to_undo() {
    let scratch = Scratch::with("level.txt", DRAWN);
    assert_eq!(
        scratch.run("solve level.txt --json").column("solution"),
        [json!([{"piece": "R", "path": "RR"}])]
    );
    assert_eq!(scratch.run("solve level.txt --json --after a:D").exits(1).column("undo"), [1]);
    let stuck = scratch.run("solve level.txt --after a:LL").exits(1);
    assert!(stuck.stdout.contains("this is a dead end; undo 1 move"), "{}", stuck.stdout);
    scratch.run("solve level.txt --after R:U").refuses("nothing would stop it");
    scratch.run("solve level.txt --after R:R").refuses("2 cells");
}

#[test]
fn grading_counts_dead_ends_and_names_what_does_not_matter() {
    let grade =
        Scratch::with("level.txt", DRAWN).run("grade level.txt --json").exits(0).json().remove(0);
    let keys =
        ["positions", "dead_ends", "dead_end_share", "moves_to_dead_end", "spare", "spare_walls"];
    assert_eq!(json!(keys.map(|key| &grade[key])), json!([4, 2, 50, 1, [], 1]));
}

#[test]
fn a_tilt_is_a_move_with_no_piece() {
    let scratch = Scratch::with("level.txt", TILTED);
    let solved =
        scratch.run("solve level.txt --json --explain --after R").exits(0).json().remove(0);
    assert_eq!(
        json!([solved["solution"], solved["stages"][0]["text"]]),
        json!([[{"path": "D"}], "drop a"])
    );
}

#[test]
fn a_pack_is_drawn_verified_and_read_back_from_text() {
    for preset in ["ice", "tilt"] {
        let scratch = with_a_pack(preset);
        assert_eq!(scratch.levels("pack", "par"), [5, 7, 9]);
        scratch.run("verify pack --strict").exits(0);
        scratch.run("render pack --sheet --out sheet.png").exits(0);
        scratch.run("export pack --to text --out levels.txt").exits(0);
        scratch.run("export levels.txt --to json --out again").exits(0);
        for key in ["id", "holes", "par", "grade"] {
            assert_eq!(scratch.levels("again", key), scratch.levels("pack", key));
        }
        scratch.edit("pack", |pack| pack["levels"][2]["par"] = json!(8));
        scratch.run("verify pack").exits(1);
    }
}

#[test]
fn replacements_and_variants_keep_the_par() {
    for preset in ["ice", "tilt", "lockout", "maze --portals 1 --coins 1"] {
        let scratch = with_a_pack(preset);
        let before = scratch.levels("pack", "id");
        scratch.run("edit pack --replace 2").exits(0);
        assert_ne!(scratch.levels("pack", "id")[1], before[1]);
        scratch.run("extend pack --count 1 --par 8").exits(0);
        assert_eq!(scratch.levels("pack", "par"), [5, 7, 9, 8]);
        scratch
            .run("generate --like pack --level 2 --count 2 --seed 1 --out more --no-thumbnails")
            .exits(0);
        assert_eq!(scratch.levels("more", "par"), [7, 7]);
    }
}

#[test]
fn a_hunt_finds_the_same_level_on_any_number_of_threads() {
    for (flags, least) in
        [("ice --size 6", 12), ("tilt", 15), ("lockout", 12), ("robots --size 9", 8)]
    {
        let scratch = Scratch::new();
        for threads in ["1", "2"] {
            scratch.run(&format!("hunt --preset {flags} --attempts 800 --seed 1 --threads {threads} --out {threads}")).exits(0);
        }
        scratch.assert_same("1", "2");
        assert!(
            scratch.levels("1", "par")[0].as_u64() >= Some(least),
            "{flags}: {:?}",
            scratch.levels("1", "par")
        );
    }
}

const FLOOR: &str = "kind: ice\nedge: wrap\nrough: 1,2\narrows: down 3,0\n\
                     portals: 3,2 to 1,1; 1,1 to 3,2\ncoins: 3,1\n\nR#..\n....\n.*..\n";

#[test]
fn an_explanation_says_what_the_floor_does() {
    let scratch = Scratch::with("level.txt", FLOOR);
    let told = scratch.run("solve level.txt --explain --json").exits(0).json()[0].to_string();
    for note in [
        "R goes over the edge, and comes back at (3, 0)",
        "the arrow at (3, 0) turns R down",
        "R takes the coin at (3, 1)",
        "the portal at (3, 2) puts R on (1, 1)",
        "the rough patch at (1, 2) stops R",
    ] {
        assert!(told.contains(note), "{note}: {told}");
    }
    let rest = scratch.run("solve level.txt --after R:LDD --json").exits(0).json();
    assert_eq!(rest[0]["solution"], json!([{"piece": "R", "path": "D"}]));
}

#[test]
fn levels_like_a_maze_have_its_floor() {
    let scratch = with_a_pack("maze --arrows 1 --coins 1 --edge wrap");
    scratch
        .run("generate --like pack --level 2 --count 2 --seed 1 --out more --no-thumbnails")
        .exits(0);
    assert_eq!(
        scratch.levels("more", "mechanics"),
        vec![json!(["rough", "arrows", "coins", "wrap"]); 2]
    );
}
