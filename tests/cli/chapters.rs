//! A level is graded and replaced by the chapter that it is in.

use serde_json::{Value, json};

use crate::scratch::Scratch;

/// Every level has par 8, which is expert in the first chapter and medium in the second.
const RECIPE: &str = r#"
    seed = "1"
    size = "4x4"
    count = 2
    par = 8
    [[chapters]]
    name = "Caves"
    template = "~???/????/????/????"
    bands = { medium = 2, hard = 3, expert = 4 }
    stars = { three = 2, two = 3, one = 4 }
    [[chapters]]
    name = "Sky"
    template = "????/????/????/???~"
    bands = { medium = 3, hard = 20, expert = 30 }
"#;

fn generated(recipe: &str) -> Scratch {
    let scratch = Scratch::with("r.toml", recipe);
    scratch.run("generate --recipe r.toml --out p --no-thumbnails").exits(0);
    scratch
}

fn unnamed() -> String {
    RECIPE.replace("name =", "#")
}

/// Asserts the grades, and that `grade` and `verify` agree with the pack.
#[track_caller]
fn assert_grades(scratch: &Scratch, grades: &[&str]) {
    assert_eq!(scratch.levels("p", "grade"), grades);
    let run = scratch.run("grade p --json").exits(0);
    assert_eq!(run.column("grade"), grades);
    assert_eq!(run.column("stars"), scratch.levels("p", "stars"));
    scratch.run("verify p --strict").exits(0);
}

fn reverse(pack: &mut Value) {
    pack["levels"].as_array_mut().unwrap().reverse();
}

#[test]
fn a_level_of_another_size_gets_its_chapters_bands_and_stars() {
    for recipe in [RECIPE.into(), unnamed()] {
        let scratch = generated(&recipe.replace("template", "#"));
        scratch.run("edit p --replace 2 --size 5x4").exits(0);
        scratch.run("edit p --insert R...* --at 1").exits(0);
        scratch.run("edit p --insert R....*").exits(0);
        assert_eq!(scratch.levels("p", "width"), [5, 4, 5, 4, 4, 6]);
        assert_eq!(scratch.levels("p", "stars")[2], json!({"three": 16, "two": 24, "one": 32}));
        assert_grades(&scratch, &["expert", "expert", "expert", "medium", "medium", "medium"]);
    }
}

#[test]
fn a_level_that_moves_to_another_world_is_graded_by_it_unless_it_was_tuned() {
    let scratch = generated(RECIPE);
    scratch.run("edit p --move 1 --to 4").exits(0);
    assert_eq!(scratch.levels("p", "stars")[3], json!({"three": 8, "two": 12, "one": 20}));
    assert_grades(&scratch, &["expert", "medium", "medium", "medium"]);
    scratch.run("edit p --move 2 --to 2 --chapter Caves").exits(0);
    scratch.run("edit p --move 1 --to 4 --chapter Bonus").exits(0);
    assert_grades(&scratch, &["expert", "medium", "medium", "expert"]);

    let tuned = json!({"three": 9, "two": 10, "one": 11});
    scratch.edit("p", |pack| pack["levels"][1]["stars"] = tuned.clone());
    scratch.run("edit p --move 2 --to 1").exits(0);
    let level = &scratch.pack("p")["levels"][0];
    assert_eq!((&level["grade"], &level["stars"]), (&json!("expert"), &tuned));
}

#[test]
fn a_level_that_was_moved_by_hand_is_replaced_from_its_own_template() {
    let alike = unnamed().replace("bands", "#").replace("stars", "#");
    let one_world = alike.replace("template", "name = 'All'\ntemplate");
    for (recipe, has_record) in
        [(RECIPE, true), (&alike, true), (&one_world, true), (&alike, false)]
    {
        let scratch = generated(recipe);
        scratch.edit("p", reverse);
        if !has_record {
            scratch.edit("p", |it| _ = it["recipe"].as_object_mut().unwrap().remove("members"));
        }
        let outlines = scratch.levels("p", "outside");
        assert_ne!(outlines[0], outlines[3]);
        scratch.run("edit p --replace 1..4").exits(0);
        assert_eq!(scratch.levels("p", "outside"), outlines);
    }
}

#[test]
fn chapters_that_look_alike_are_told_apart_after_an_extension_and_a_reordering() {
    let scratch = generated("seed = 1\nsize = 4\ncount = 2\npar = 8\nopals = 0");
    scratch.run("extend p --count 2 --opals 100").exits(0);
    scratch.edit("p", reverse);
    scratch.run("edit p --replace 1..4").exits(0);
    let has_opal = |pieces: &Value| pieces.to_string().contains("opal");
    let opals = Vec::from_iter(scratch.levels("p", "pieces").iter().map(has_opal));
    assert_eq!(opals, [true, true, false, false]);
}

#[test]
fn a_world_that_was_renamed_by_hand_keeps_its_bands() {
    let scratch = generated(RECIPE);
    scratch.write("p/pack.json", {
        let mut pack = scratch.pack("p");
        pack["chapters"][0]["name"] = json!("Mines");
        (0..2).for_each(|index| pack["levels"][index]["chapter"] = json!("Mines"));
        pack
    });
    scratch.run("edit p --insert R...* --chapter Mines").exits(0);
    assert_grades(&scratch, &["expert", "expert", "expert", "medium", "medium"]);
}

#[test]
fn levels_from_before_the_recipe_keep_the_defaults() {
    let scratch = Scratch::with("mine.txt", "R...*");
    scratch.run("export mine.txt --to json --out p --no-thumbnails").exits(0);
    scratch.run("extend p --count 1 --size 4x4 --par 8 --bands 2,3,4 --seed 1").exits(0);
    assert_grades(&scratch, &["easy", "expert"]);
}

#[test]
fn an_extension_that_names_a_world_goes_on_with_it_and_joins_its_end() {
    let scratch = generated(&format!("first_date = 2027-01-01\n{RECIPE}"));
    scratch.write("more.toml", "count = 1\n[[chapters]]\nname = 'Caves'");
    scratch.run("extend p --recipe more.toml").exits(0);
    scratch.run("extend p --count 1").exits(0);
    assert_eq!(scratch.levels("p", "chapter"), ["Caves", "Caves", "Caves", "Sky", "Sky", "Sky"]);
    assert_grades(&scratch, &["expert", "expert", "expert", "medium", "medium", "medium"]);
    let days = [1, 2, 5, 3, 4, 6].map(|day| format!("2027-01-0{day}"));
    assert_eq!(scratch.levels("p", "date"), days);
    scratch.run("generate --recipe p --out again --no-thumbnails").exits(0);
    scratch.assert_same("p", "again");
}

#[test]
fn a_pack_that_was_stored_without_members_is_made_again_as_it_was() {
    let scratch = generated(&unnamed());
    scratch.edit("p", |it| _ = it["recipe"].as_object_mut().unwrap().remove("members").unwrap());
    scratch.run("generate --recipe p --out again --no-thumbnails").exits(0);
    assert_eq!(scratch.pack("again"), scratch.pack("p"));
}
