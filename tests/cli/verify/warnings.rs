use serde_json::json;

use crate::samples::pack;
use crate::scratch::Scratch;

/// A level, the same with other letters, and its mirror image.
const TWINS: &str =
    "id: one\nRaa\nb#.\n..*\n\nid: two\nRcc\nd#.\n..*\n\nid: three\naaR\n.#b\n*..\n";

/// Asserts that `input` earns just these warnings, which `--strict` makes its faults.
#[track_caller]
fn assert_warns(scratch: &Scratch, input: &str, expected: &[&str]) {
    let lax = scratch.run(&format!("verify {input}")).exits(0);
    let strict =
        scratch.run(&format!("verify {input} --strict")).exits((!expected.is_empty()).into());
    let warnings = Vec::from_iter(lax.stderr.lines().filter_map(|it| it.strip_prefix("warning: ")));
    assert_eq!(warnings.len(), expected.len(), "{lax:?}");
    assert!(warnings.iter().zip(expected).all(|(line, text)| line.contains(text)), "{lax:?}");
    assert_eq!(Vec::from_iter(strict.stdout.lines()).split_last().unwrap().1, warnings);
}

#[test]
fn copies_and_mirror_images_are_named() {
    let scratch = Scratch::with("p", TWINS);
    let expected =
        [r#"level 2 "two": it repeats level 1"#, r#"level 3 "three": it repeats level 1"#];
    assert_warns(&scratch, "p", &expected);
    assert_warns(&scratch, "p --level three", &expected[1..]);
    assert_warns(&scratch, "p --level 1", &[]);
}

#[test]
fn without_a_recipe_levels_may_reach_each_other() {
    assert_warns(&Scratch::with("p", "Raa\nb#.\n..*\n\nRaa\n.#.\nb.*\n"), "p", &[]);
}

#[test]
fn an_empty_pack_is_named() {
    let scratch = Scratch::with("p", pack([]));
    assert_warns(&scratch, "p", &["p: it has no levels"]);
    let run = scratch.run("verify p --json --strict").exits(1);
    let faults = json!([{"code": "no_levels", "message": "it has no levels"}]);
    assert_eq!(run.json(), [json!({"status": "fault", "faults": faults, "warnings": []})]);
}

#[test]
fn a_pack_of_every_kind_is_held_to_its_own_recipe() {
    let toml = "[[chapters]]\nsize = 3\npar = '4..6'\ncount = 30\nrepeats = 'identical'\nblockers = 0\n\
        opals = 0\nbands = { medium = 2, hard = 3, expert = 4 }\n\
        [[chapters]]\npreset = 'tiles'\ncount = 1\npar = 5\n\
        [[chapters]]\npreset = 'tiles'\ncount = 1\nsize = 8\n\
        [[chapters]]\npreset = 'sudoku'\ncount = 1";
    let scratch = Scratch::with("my.toml", toml);
    scratch.run("generate --recipe my.toml --seed 1 --out p --no-thumbnails").exits(0);
    assert_warns(&scratch, "p", &[]);

    scratch.edit("p", |pack| {
        let levels = pack["levels"].as_array_mut().unwrap();
        for (index, grade) in [(0, "easy"), (30, "hard"), (31, "easy")] {
            levels[index]["grade"] = json!(grade);
        }
        levels.push(levels[32].clone());
        levels[33]["id"] = json!("again");
    });
    let expected = [
        "its grade is easy, but by the pack's recipe it is expert",
        "its grade is hard, but by the pack's recipe it is easy",
        "its grade is easy, but by the pack's recipe it is expert",
        r#"level 34 "again": it repeats level 33"#,
    ];
    assert_warns(&scratch, "p", &expected);

    scratch.edit("p", |pack| {
        (pack["recipe"], pack["incomplete"]) = (json!({"seed": 1}), json!(true));
        pack["levels"].as_array_mut().unwrap().truncate(1);
    });
    assert_warns(&scratch, "p", &["fewer levels than its recipe", "not checked against it"]);
}
