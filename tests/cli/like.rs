//! `generate --like`.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::scratch::Scratch;

/// The favourite, and three variants of it.
fn variants(pack: &str, number: usize, flags: &str) -> (Value, Vec<Value>) {
    let path = format!("{}/levels/packs/{pack}.json", env!("CARGO_MANIFEST_DIR"));
    let scratch = Scratch::with("in/pack.json", std::fs::read_to_string(path).unwrap());
    let like = format!("generate --like in --level {number} --count 3 --seed 1 --no-thumbnails");
    scratch.run(&format!("{like} --out out {flags}")).exits(0);
    let favourite = scratch.pack("in")["levels"][number - 1].clone();
    let variants = scratch.pack("out")["levels"].as_array().unwrap().clone();

    scratch.write("all.json", json!([&[favourite.clone()][..], &variants].concat()));
    let repeats = scratch.run("grade all.json --json").exits(0).column("repeat");
    assert_eq!(repeats, [false; 4]);
    (favourite, variants)
}

/// The shape and axis of each piece.
fn forms(level: &Value) -> BTreeSet<String> {
    let form = |piece: &Value| {
        let cells = piece["cells"].as_array().unwrap();
        let from_first = |cell: &Value| {
            ["x", "y"].map(|it| cell[it].as_i64().unwrap() - cells[0][it].as_i64().unwrap())
        };
        format!(
            "{} {} {:?}",
            piece["type"],
            piece["axis"],
            Vec::from_iter(cells.iter().map(from_first))
        )
    };
    level["pieces"].as_array().unwrap().iter().map(form).collect()
}

#[test]
fn block_variants_keep_the_floor_the_goal_the_shapes_and_the_par() {
    for (pack, number) in [("vaults", 2), ("corners", 6)] {
        let (favourite, variants) = variants(pack, number, "");
        for variant in variants {
            for key in ["width", "height", "metric", "blockers", "gates", "outside", "exit", "par"]
            {
                assert_eq!(variant[key], favourite[key], "{pack}: {key}");
            }
            assert_eq!(variant["goals"][0], favourite["goals"][0]);
            let (ours, theirs) = (forms(&variant), forms(&favourite));
            assert!(ours.is_subset(&theirs) && 2 * ours.len() > theirs.len(), "{ours:?}");
        }
    }
}

#[test]
fn flags_set_another_par() {
    let (_, variants) = variants("vaults", 2, "--curve 18..22");
    assert_eq!(Vec::from_iter(variants.iter().map(|it| &it["par"])), [18, 20, 22]);
}

#[test]
fn tiles_keep_their_par_and_sudoku_their_grade_and_givens() {
    let (favourite, variants) = variants("tiles", 3, "");
    assert!(variants.iter().all(|it| it["par"] == favourite["par"] && it["width"] == 3));
    let (favourite, variants) = self::variants("sudoku", 5, "");
    let blanks = |level: &Value| level["givens"].as_str().unwrap().matches('.').count();
    assert!(
        variants
            .iter()
            .all(|it| it["grade"] == favourite["grade"] && blanks(it) == blanks(&favourite))
    );
}

#[test]
fn the_favourite_must_be_one_level_that_can_be_won() {
    let scratch = Scratch::with("two.txt", "Ra./..*\n\nR../.a*");
    scratch.run("generate --like two.txt --out p").refuses("pick one with --level");
    scratch.run("generate --like R#/#* --out p").refuses("unsolvable");
    scratch.run("generate --like R.* --out p").refuses("one cell across");
}
