//! `slidegen edit`.

use std::collections::HashSet;
use std::fs;

use serde_json::{Value, json};

use crate::scratch::Scratch;

const RECIPE: &str = r#"
    seed = "1"
    size = "4x4"
    count = 3
    curve = "8..12"
    opals = 0
    first_date = "2027-01-01"
    [[chapters]]
    name = "Plain"
    [[chapters]]
    name = "Opals"
    opals = 100
    bands = { medium = 9, hard = 11, expert = 20 }
"#;

fn campaign() -> Scratch {
    let scratch = Scratch::with("r.toml", RECIPE);
    scratch.run("generate --recipe r.toml --out p").exits(0);
    scratch
}

fn levels(scratch: &Scratch) -> Vec<Value> {
    scratch.pack("p")["levels"].as_array().unwrap().clone()
}

fn has_opal(level: &Value) -> bool {
    level["pieces"].as_array().unwrap().iter().any(|piece| piece["type"] == "opal")
}

#[test]
fn a_replacement_takes_the_place_par_chapter_and_date_and_nothing_else_changes() {
    let scratch = campaign();
    scratch.edit("p", |pack| pack["levels"][0]["extra"] = json!({"hint": 1.50}));
    let old = levels(&scratch);
    let picture = |level: &Value| format!("p/{}", level["thumbnail"].as_str().unwrap());
    scratch.write(&picture(&old[2]), "painted");
    scratch.run("edit p --replace 2,5..6").exits(0);

    for (index, (old, new)) in old.iter().zip(levels(&scratch)).enumerate() {
        let is_replaced = [1, 4, 5].contains(&index);
        assert_eq!(*old != new, is_replaced);
        assert_eq!(old["id"] != new["id"], is_replaced);
        assert_eq!(scratch.path(&picture(old)).exists(), !is_replaced);
        assert!(["par", "grade", "chapter", "date"].iter().all(|&key| old[key] == new[key]));
        assert_eq!(has_opal(&new), index >= 3);
    }
    assert_eq!(fs::read(scratch.path(&picture(&old[2]))).unwrap(), b"painted");
    scratch.run("verify p --strict").exits(0);
}

#[test]
fn flags_set_the_replacements_pars_across_chapters() {
    let scratch = campaign();
    scratch.run("edit p --replace 2..4 --curve 15..11").exits(0);
    assert_eq!(scratch.levels("p", "par"), [8, 15, 13, 11, 10, 12]);
    scratch.run("edit p --replace 1 --size 5x4 --par 14").exits(0);
    assert_eq!(
        (&levels(&scratch)[0]["width"], &levels(&scratch)[0]["par"]),
        (&json!(5), &json!(14))
    );
    scratch.run("verify p --strict").exits(0);
}

#[test]
fn a_level_is_replaced_by_its_own_unnamed_chapter_wherever_it_has_gone() {
    let scratch = Scratch::with("r.toml", RECIPE.replace("name =", "# ").replace("bands", "#"));
    scratch.run("generate --recipe r.toml --out p --no-thumbnails").exits(0);
    for edit in ["edit p --remove 1", "edit p --move 5 --to 1", "extend p --count 1 --opals 0"] {
        scratch.run(edit).exits(0);
    }
    scratch.run("edit p --replace 1..6").exits(0);
    let opals = Vec::from_iter(levels(&scratch).iter().map(has_opal));
    assert_eq!(opals, [true, false, false, true, true, false]);
}

/// 3x3 has just four boards of par 2.
#[test]
fn what_was_replaced_or_removed_never_comes_back() {
    let scratch = Scratch::new();
    scratch.run("generate --preset tiles --par 2 --count 2 --seed 1 --out p").exits(0);
    scratch.write("old.json", &levels(&scratch)[0]);
    let mut seen: HashSet<Value> = scratch.levels("p", "id").into_iter().collect();
    for change in ["edit p --remove 1", "edit p --replace 1", "extend p --count 1"] {
        scratch.run(change).exits(0);
        seen.extend(scratch.levels("p", "id"));
    }
    assert_eq!(seen.len(), 4);

    let before = scratch.files("p");
    for change in ["edit p --replace 1", "extend p --count 1", "edit p --insert old.json"] {
        assert!(scratch.run(change).exits(1).stderr.contains("left as it was"));
        assert!(scratch.files("p") == before);
    }
    scratch.run("edit p --insert old.json --force").exits(0);
}

#[test]
fn moved_levels_keep_their_dates_and_join_the_chapter_in_which_they_land() {
    let scratch = campaign();
    let old = levels(&scratch);
    scratch.run("edit p --move 1 --to 3").exits(0);
    assert_eq!(levels(&scratch), [1, 2, 0, 3, 4, 5].map(|index| old[index].clone()));
    scratch.run("edit p --move 4..6 --to 1").exits(0);
    assert_eq!(levels(&scratch), [3, 4, 5, 1, 2, 0].map(|index| old[index].clone()));
    assert_eq!(scratch.pack("p")["chapters"], json!([{"name": "Opals"}, {"name": "Plain"}]));

    scratch.run("edit p --move 6 --to 2").exits(0);
    let moved = &levels(&scratch)[1];
    assert_eq!((&moved["chapter"], &moved["date"]), (&json!("Opals"), &old[0]["date"]));
    scratch.run("verify p --strict").exits(0);
    scratch.run("edit p --replace 2").exits(0);
    assert!(has_opal(&levels(&scratch)[1]));
}

#[test]
fn an_inserted_level_is_proven_graded_as_its_chapter_is_and_drawn() {
    let scratch = campaign();
    scratch.write("mine.txt", "name: Mine\npar: 3\n\nRa..\n.##.\nb##.\n..c*");
    let truth = scratch.run("solve mine.txt --json").column("par").remove(0);
    scratch.run("edit p --insert mine.txt --at 5").exits(0);
    let level = &levels(&scratch)[4];
    assert_eq!(
        [&level["name"], &level["chapter"], &level["par"]],
        [&json!("Mine"), &json!("Opals"), &truth]
    );
    assert_eq!(
        level["grade"],
        ["easy", "medium", "hard"]
            [[9, 11].iter().filter(|&&it| truth.as_u64() >= Some(it)).count()]
    );
    assert!(level["thumbnail"].is_string());
    scratch.run("verify p --strict").exits(0);

    let before = scratch.files("p");
    scratch.write("two.txt", "Ra./..*\n\n.aR/*..");
    for (input, code, cause) in [
        ("..aR/.##./.##b/*c..", 1, "repeats level 5 \"Mine\""),
        ("R#/#*", 1, "is unsolvable"),
        ("two.txt", 1, "repeats the new level 1"),
        ("IBBxooIooLDDJAALooJoKEEMFFKooMGGHHHM --max-states 9", 3, "limit reached"),
        ("Ra./..* --at 9", 2, "1 to 8"),
    ] {
        let run = scratch.run(&format!("edit p --insert {input}")).exits(code);
        assert!(run.stderr.contains(cause), "{run:?}");
        assert!(scratch.files("p") == before);
    }
}

#[test]
fn a_changed_board_goes_back_in_its_levels_place_as_often_as_it_is_changed() {
    let scratch = campaign();
    let [first, second] = ["Ra../.##./b##./..c*", "..aR/.##./.##b/*c.."];
    scratch.run(&format!("edit p --insert {first} --instead 5")).exits(0);
    scratch.edit("p", |pack| {
        pack["levels"][4]["name"] = "Mine".into();
        pack["levels"][4]["extra"] = json!({"boss": true});
    });
    let (old, before) = (levels(&scratch), scratch.present("p"));
    let run = scratch.run(&format!("edit p --insert {second}")).exits(1);
    assert!(
        run.stderr.contains("repeats level 5") && run.stderr.contains("--instead 5"),
        "{run:?}"
    );
    let run = scratch.run(&format!("edit p --insert {second} --instead 2")).exits(1);
    assert!(run.stderr.contains("repeats level 5") && !run.stderr.contains("--"), "{run:?}");
    let run = scratch.run(&format!("edit p --insert {first} --instead Mine")).exits(0);
    assert!(run.stdout.contains("has this board already"), "{run:?}");
    scratch.run("edit p --insert p --instead 5").refuses("one level, but p has 6 levels");
    scratch.run("edit p --insert R.* --instead 4,5").refuses("is for one level");
    scratch.run("edit p --remove 1 --instead 5").refuses("only for --insert");
    assert!(scratch.present("p") == before);

    // An export has the id of the board that it was made from.
    let text = format!("id: {}\n\n{}", old[4]["id"].as_str().unwrap(), second.replace('/', "\n"));
    assert_eq!(scratch.pipe(&text, "edit p --insert - --instead 5").exits(0).stderr, "");
    let new = levels(&scratch);
    assert!(new[..4] == old[..4] && new[5..] == old[5..] && new[4]["id"] != old[4]["id"]);
    assert!(["name", "date", "chapter", "extra"].iter().all(|&it| new[4][it] == old[4][it]));
    assert!(new[4]["thumbnail"].is_string());
    scratch.run("verify p --strict").exits(0);
    scratch.run(&format!("edit p --insert {first} --instead 5")).exits(0);
    scratch.run("edit p --undo").exits(0);
    scratch.run("edit p --undo").exits(0);
    assert!(scratch.present("p") == before);
}

#[test]
fn each_undo_takes_back_one_edit_to_the_byte() {
    let scratch = campaign();
    scratch.edit("p", |pack| pack["extra"] = json!("laid out by another program"));
    scratch.run("render p --out p/thumbnails --size 40").exits(0);
    let mut states = Vec::new();
    for edit in [
        "--replace 1,4",
        "--remove 2",
        "--move 1 --to 2",
        "--move 1 --to 2",
        "--insert Ra./..*",
        "--rename 1 --name Boss",
    ] {
        states.push(scratch.present("p"));
        scratch.run(&format!("edit p {edit}")).exits(0);
    }
    assert_eq!(levels(&scratch)[0]["name"], "Boss");
    while let Some(before) = states.pop() {
        scratch.run("edit p --undo").exits(0);
        assert!(scratch.present("p") == before, "{} edits left", states.len());
    }
    scratch.run("edit p --undo").refuses("no edit to undo");

    scratch.run("edit p --remove 1").exits(0);
    scratch.edit("p", |pack| pack["name"] = json!("Later work"));
    scratch.run("edit p --undo").refuses("would lose the changes");
}

#[test]
fn generating_again_keeps_the_edits_and_the_pack_as_a_recipe_copies_them() {
    let scratch = campaign();
    scratch.run("edit p --remove 2,3").exits(0);
    scratch.run("edit p --replace 1").exits(0);
    let before = scratch.files("p");
    for again in ["--recipe r.toml", "--recipe r.toml --force", "--recipe p"] {
        scratch.run(&format!("generate {again} --out p")).exits(0);
    }
    scratch.run("generate --recipe p --count 4 --out p --force").refuses("was edited");
    scratch.run("generate --recipe r.toml --count 4 --out p").refuses("2 edits");
    assert!(scratch.files("p") == before);

    scratch.run("generate --recipe p --out copy").exits(0);
    assert_eq!(scratch.pack("copy"), scratch.pack("p"));
    let other = scratch.run("generate --recipe p --seed 2 --out other").exits(0);
    assert!(other.stderr.contains("none of those edits"));
    assert_eq!(scratch.levels("other", "id").len(), 6);
}

#[test]
fn packs_of_the_first_release_are_edited_and_a_stopped_one_is_still_finished() {
    for file in
        [include_str!("../release1/extended.json"), include_str!("../release1/stopped.json")]
    {
        let scratch = Scratch::with("p/pack.json", file);
        let old = levels(&scratch);
        scratch.run("edit p --replace 1").exits(0);
        let new = levels(&scratch);
        assert!(
            new[0]["id"] != old[0]["id"] && new[0]["par"] == old[0]["par"] && new[1..] == old[1..]
        );

        scratch.run("generate --recipe p --out p --no-thumbnails").exits(0);
        let ids = scratch.levels("p", "id");
        assert!(ids[0] == new[0]["id"] && !ids.contains(&old[0]["id"]));
        scratch.run("verify p --strict").exits(0);
    }
}

#[test]
fn a_pack_without_a_recipe_gets_levels_like_its_own() {
    let starters = [
        include_str!("../../levels/packs/rush.json"),
        include_str!("../../levels/packs/tiles.json"),
        include_str!("../../levels/packs/sudoku.json"),
    ];
    let second = |file| serde_json::from_str::<Value>(file).unwrap()["levels"][1].take();
    let old = starters.map(second);
    let scratch = Scratch::with("p/pack.json", json!({"format": 1, "levels": old}));
    scratch.edit("p", |pack| pack["levels"][0]["par"] = Value::Null);
    scratch.run("edit p --replace 1..3").exits(0);
    for (old, new) in old.iter().zip(levels(&scratch)) {
        assert_ne!(old["id"], new["id"]);
        for key in ["kind", "width", "metric", "goals", "par", "grade"] {
            assert_eq!(old[key], new[key], "{key}");
        }
    }
    scratch.run("extend p --count 1 --seed 7").exits(0);
    scratch.run("verify p --strict").exits(0);
}

#[test]
fn a_wrong_request_changes_nothing() {
    let scratch = campaign();
    let before = scratch.files("p");
    for (flags, cause) in [
        ("--remove 2,9", "9"),
        ("--move 1 --to 7", "1 to 6"),
        ("--remove 1 --par 9", "only for --replace"),
        ("--replace 1 --chapter Plain", "--chapter"),
        ("--replace 1 --givens 30", "means nothing for blocks"),
        ("--rename 1,2 --name x", "one level"),
    ] {
        scratch.run(&format!("edit p {flags}")).refuses(cause);
    }
    assert!(scratch.files("p") == before);
    scratch.run("edit nowhere --remove 1").refuses("not a pack's folder");
}

#[cfg(unix)]
#[test]
fn an_edit_needs_the_folders_lock() {
    let scratch = campaign();
    let folder = fs::File::open(scratch.path("p")).unwrap();
    folder.lock().unwrap();
    scratch.run("edit p --remove 1").refuses("another slidegen");
    scratch.run("edit p --undo").refuses("another slidegen");
}

#[test]
fn a_stopped_pack_is_finished_around_its_edits() {
    let generate =
        "generate --size 4x4 --seed 1 --count 6 --pars 12,14,8 --first-date 2027-01-01 --out p";
    let scratch = Scratch::new();
    // A shard's record has the origins that a stopped run's has.
    scratch.run(&format!("{generate} --shard 1/2")).exits(0);
    scratch.edit("p", |pack| {
        pack["recipe"]["batches"][0].as_object_mut().unwrap().remove("shard");
        pack["incomplete"] = json!(true);
    });
    assert_eq!(scratch.levels("p", "par"), [12, 14, 8]);
    scratch.run("edit p --replace 2").exits(0);
    scratch.run("edit p --remove 1").exits(0);
    let replacement = levels(&scratch).remove(0);
    scratch.run(generate).exits(0);
    assert_eq!(scratch.levels("p", "par"), [14, 8, 12, 14, 8]);
    assert_eq!(scratch.levels("p", "date"), [2, 3, 4, 5, 6].map(|day| format!("2027-01-0{day}")));
    assert_eq!(levels(&scratch)[0], replacement);
}

#[test]
fn a_hunt_leaves_an_edited_pack_alone() {
    let scratch = Scratch::new();
    let hunt = "hunt --size 3x3 --attempts 60 --seed 1 --out p";
    scratch.run(hunt).exits(0);
    scratch.run("edit p --insert Ra./..*").exits(0);
    scratch.run(hunt).refuses("1 edit");
}

#[test]
fn an_extension_goes_on_with_the_chapter_that_is_now_last_and_no_day_is_used_twice() {
    let scratch = campaign();
    scratch.run("edit p --remove 4..6").exits(0);
    scratch.run("edit p --insert Ra./..*").exits(0);
    assert!(
        scratch
            .run("edit p --insert Raa/b#./..* --at 2")
            .exits(0)
            .stderr
            .contains("no day is free")
    );
    scratch.run("extend p --count 1").exits(0);
    assert_eq!(scratch.levels("p", "chapter"), ["Plain"; 6]);
    assert_eq!(scratch.levels("p", "date")[3..], ["2027-01-03", "2027-01-04", "2027-01-05"]);
    assert!(!has_opal(&levels(&scratch)[5]));
    scratch.run("verify p --strict").exits(0);

    scratch.run("extend p --count 1 --first-date 2027-01-01").exits(0);
    assert!(scratch.run("verify p --strict").exits(1).stdout.contains("also that of level 1"));
}

#[test]
fn splitting_a_chapter_earns_a_warning() {
    let scratch = campaign();
    assert_eq!(scratch.run("edit p --move 1..2 --to 3").exits(0).stderr, "");
    assert_eq!(scratch.levels("p", "chapter")[..2], ["Plain", "Opals"]);
    assert!(
        scratch.run("edit p --move 1 --to 4 --chapter Plain").exits(0).stderr.contains("splits")
    );
}

#[test]
fn a_replacement_keeps_the_name_and_the_games_keys() {
    let scratch = campaign();
    scratch.edit("p", |pack| {
        let level = &mut pack["levels"][1];
        (level["name"], level["extra"], level["coins"]) = (json!("Boss"), json!([1]), json!(5));
    });
    let old = levels(&scratch).remove(1);
    assert!(!scratch.run("edit p --replace 2").exits(0).stderr.contains("replacement lacks"));
    let new = levels(&scratch).remove(1);
    assert_ne!(new["id"], old["id"]);
    assert_eq!(json!([new["name"], new["extra"], new["coins"]]), json!(["Boss", [1], 5]));

    scratch.edit("p", |pack| pack["levels"][1]["pieces"][0]["extra"] = json!("shiny"));
    assert!(scratch.run("edit p --replace 2").exits(0).stderr.contains("replacement lacks"));
}

#[test]
fn moved_levels_take_the_order_of_their_list() {
    let scratch = campaign();
    let ids = scratch.levels("p", "id");
    for (flags, order) in
        [("5,3,1 --to 1", [5, 3, 1, 2, 4, 6]), ("6,1..2,6 --to 3", [3, 4, 6, 1, 2, 5])]
    {
        scratch.run(&format!("edit p --move {flags}")).exits(0);
        assert_eq!(scratch.levels("p", "id"), order.map(|number| ids[number - 1].clone()));
        scratch.run("edit p --undo").exits(0);
    }
}

/// 3x3 has just four boards of par 2.
#[test]
fn excluding_a_pack_excludes_the_levels_that_it_threw_out() {
    let scratch = Scratch::new();
    let generate = "generate --preset tiles --par 2 --count 2 --seed 1 --no-thumbnails";
    scratch.run(&format!("{generate} --out p")).exits(0);
    let old = scratch.levels("p", "id");
    scratch.run("edit p --remove 1").exits(0);
    scratch.run(&format!("{generate} --exclude p --out sequel")).exits(0);
    assert!(scratch.levels("sequel", "id").iter().all(|id| !old.contains(id)));
}
