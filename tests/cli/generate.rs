use std::fs;

use serde_json::json;

use crate::samples::SMALL;
use crate::scratch::Scratch;

#[test]
fn the_default_pack_is_thirty_sound_levels_from_easy_to_hard_with_thumbnails() {
    let scratch = Scratch::new();
    let run = scratch.run("generate --out game --seed 1").exits(0);
    assert!(run.stdout.starts_with("Wrote game: 30 levels, seed 1\n") && run.stderr.is_empty());
    assert!(run.stdout.contains("par  levels\n") && run.stdout.contains(" easy, "));
    let grades = scratch.levels("game", "grade");
    assert_eq!((&grades[0], &grades[29]), (&json!("easy"), &json!("hard")));
    assert_eq!(scratch.list("game/thumbnails").len(), 30);
    scratch.run("verify game").exits(0);
}

#[test]
fn every_flag_reaches_the_recipe() {
    let scratch = Scratch::new();
    let flags = "--preset klotski --size 4x4 --count 2 --seed -7 --name Caves --grade medium \
        --metric slide --strategy random --empty 2..5 --blockers 1 --opals 0 --bands 3,9,20 \
        --effort 2 --allow-frozen --allow-spare --allow-walled=false --repeats mirror";
    scratch.run(&format!("generate --out game --no-thumbnails {flags}")).exits(0);
    assert_eq!(scratch.list("game"), ["pack.json"]);
    let pack = scratch.pack("game");
    assert_eq!((&pack["name"], &pack["recipe"]["seed"]), (&json!("Caves"), &json!("-7")));
    let expected = json!({
        "preset": "klotski", "size": "4x4", "count": 2, "grade": "medium", "metric": "slide",
        "strategy": "random", "empty": "2..5", "blockers": "1", "opals": 0, "effort": 2,
        "bands": {"medium": 3, "hard": 9, "expert": 20}, "repeats": "mirror",
        "allow_frozen": true, "allow_spare": true, "allow_walled": false,
    });
    for (key, value) in expected.as_object().unwrap() {
        assert_eq!(&pack["recipe"]["batches"][0]["chapters"][0][key], value, "{key}");
    }
}

#[test]
fn nothing_in_a_pack_depends_on_its_folder_or_the_threads() {
    let scratch = Scratch::new();
    scratch.run(&format!("generate {SMALL} --seed 1 --out one --threads 1")).exits(0);
    scratch.run(&format!("generate {SMALL} --seed 1 --out deep/three --threads 3")).exits(0);
    scratch.assert_same("one", "deep/three");
}

#[test]
fn a_drawn_seed_is_printed_recorded_and_reused() {
    let scratch = Scratch::new();
    let run = scratch.run(&format!("generate {SMALL} --out game")).exits(0);
    let seed = scratch.pack("game")["recipe"]["seed"].as_str().unwrap().to_owned();
    assert!(seed.len() == 6 && run.stdout.contains(&format!("seed {seed}")));
    scratch.run(&format!("generate {SMALL} --out game")).exits(0);
    scratch.run(&format!("generate {SMALL} --out copy --seed {seed}")).exits(0);
    scratch.assert_same("game", "copy");
}

#[test]
fn the_same_command_again_loses_neither_a_games_keys_nor_an_extension() {
    let scratch = Scratch::new();
    scratch.run(&format!("generate {SMALL} --out game")).exits(0);
    scratch.run("extend game --count 2").exits(0);
    scratch.edit("game", |pack| {
        pack["extra"] = json!({"music": "calm"});
        pack["levels"][1]["name"] = json!("Second");
    });
    let before = scratch.files("game");
    for force in ["", "--force"] {
        let run = scratch.run(&format!("generate {SMALL} --out game {force}")).exits(0);
        assert!(run.stdout.starts_with("Nothing new for game: 8 levels"));
        assert!(scratch.files("game") == before);
    }
}

#[test]
fn the_same_recipe_draws_the_thumbnails_that_are_missing() {
    let scratch = Scratch::new();
    let generate = |rest: &str| scratch.run(&format!("generate {SMALL} --seed 1 {rest}")).exits(0);
    generate("--out whole");
    generate("--out game --no-thumbnails");
    generate("--out game");
    scratch.assert_same("whole", "game");
    let lost = scratch.levels("game", "thumbnail")[0].as_str().unwrap().to_owned();
    fs::remove_file(scratch.path("game").join(lost)).unwrap();
    generate("--out game");
    scratch.assert_same("whole", "game");
}

#[test]
fn a_pack_whose_excluded_pack_has_changed_is_told_how_to_stay() {
    let scratch = Scratch::new();
    scratch.run(&format!("generate {SMALL} --seed 1 --out first")).exits(0);
    let again = format!("generate {SMALL} --seed 2 --out game");
    scratch.run(&format!("{again} --exclude first")).exits(0);
    scratch.run("extend game --count 1").exits(0);
    let before = scratch.files("game");
    scratch.run("edit first --replace 1").exits(0);
    scratch.run(&format!("{again} --exclude first")).refuses("again with nothing excluded");
    scratch.run(&again).exits(0);
    assert!(scratch.files("game") == before);
}

#[test]
fn a_different_pack_is_replaced_only_by_force() {
    let scratch = Scratch::new();
    scratch.run(&format!("generate {SMALL} --seed 1 --out game")).exits(0);
    let before = scratch.files("game");
    scratch.run(&format!("generate {SMALL} --seed 2 --out game")).refuses("a different pack");
    // This would take hours if the refusal came after the work.
    scratch.run("generate --count 200000 --par 70..90 --out game").refuses("--force");
    assert!(scratch.files("game") == before);

    scratch.run(&format!("generate {SMALL} --seed 2 --out game --force")).exits(0);
    scratch.run(&format!("generate {SMALL} --seed 2 --out fresh")).exits(0);
    scratch.assert_same("game", "fresh");
}

#[test]
fn an_unreadable_or_cut_down_pack_is_replaced_only_by_force() {
    let scratch = Scratch::with("game/pack.json", "{\"format\": 1, \"lev");
    let generate = |force| scratch.run(&format!("generate {SMALL} --out game {force}"));
    generate("").refuses("not valid JSON");
    generate("--force").exits(0);
    let whole = scratch.files("game");
    scratch.edit("game", |pack| pack["levels"].as_array_mut().unwrap().truncate(2));
    generate("").refuses("cut down from 6 to 2 levels");
    generate("--force").exits(0);
    assert!(scratch.files("game") == whole);
}

#[test]
fn a_request_that_falls_short_keeps_what_it_found_and_names_flags() {
    let scratch = Scratch::new();
    let run = scratch.run("generate --out game --size 2x3 --count 500").exits(1);
    assert!(run.stdout.contains("marked incomplete"));
    assert!(run.stderr.contains("are missing") && run.stderr.contains("--repeats"), "{run:#?}");
    assert_eq!(scratch.pack("game")["incomplete"], true);
    assert!(!scratch.levels("game", "id").is_empty());
    scratch.run("verify game").exits(0);
}

#[test]
fn a_request_that_came_to_nothing_does_not_bar_the_next() {
    let scratch = Scratch::new();
    let run = scratch.run("generate --out game --size 2x2 --par 50").exits(1);
    assert!(run.stderr.contains("a lower par") && run.stderr.contains("--par"));
    scratch.run(&format!("generate {SMALL} --out game")).exits(0);
}

#[test]
fn an_incomplete_pack_never_replaces_a_complete_one() {
    let scratch = Scratch::new();
    scratch.run(&format!("generate {SMALL} --out game")).exits(0);
    let before = scratch.files("game");
    let run = scratch.run("generate --out game --size 2x3 --count 500 --force").exits(1);
    assert!(run.stderr.contains("game is left as it was"));
    assert!(scratch.files("game") == before);
}

#[test]
fn bad_flags_are_refused_and_leave_no_folder() {
    let scratch = Scratch::new();
    for (flags, why) in [
        ("--size 1x9", "from 2 to 32"),
        ("--par 40..10", "write 10..40"),
        ("--par 5 --curve 5..9", "cannot be used with"),
        ("--count 0", "error: count is 0"),
        ("--size 3x3 --blockers 8", "too few"),
        ("--shard 1/2", "needs a --seed"),
        ("--exclude nowhere", "cannot read nowhere"),
    ] {
        scratch.run(&format!("generate --out game {flags}")).refuses(why);
    }
    assert!(scratch.list("").is_empty());
}

#[test]
fn excluded_levels_are_not_made_again() {
    let scratch = Scratch::new();
    let generate = |rest: &str| scratch.run(&format!("generate {SMALL} --seed 1 {rest}")).exits(0);
    generate("--out one");
    generate("--out two --exclude one");
    generate("--out three --exclude one --exclude two/pack.json");
    let mut ids = ["one", "two", "three"].map(|pack| scratch.levels(pack, "id")).concat();
    ids.sort_by_key(ToString::to_string);
    ids.dedup();
    assert_eq!(ids.len(), 18);
}

#[test]
fn a_flag_that_means_nothing_for_sudoku_is_refused_with_the_one_to_use() {
    for flag in ["--par 20", "--metric step"] {
        let run = Scratch::new().run(&format!("generate --preset sudoku {flag} --out game"));
        run.refuses("means nothing for sudoku; use --grade or --givens");
    }
}

#[test]
fn sudoku_shards_merge_into_the_pack_of_one_run_which_can_then_grow() {
    let scratch = Scratch::new();
    let flags = "--preset sudoku --count 6 --givens 32 --symmetry mirror --seed 1 --no-thumbnails";
    let run = scratch.run(&format!("generate {flags} --out whole")).exits(0);
    assert!(run.stdout.contains("givens  levels\n      32  "));
    for part in 1..=2 {
        scratch.run(&format!("generate {flags} --shard {part}/2 --out part{part}")).exits(0);
    }
    scratch.run("merge part1 part2 --out joined").exits(0);
    scratch.assert_same("whole", "joined");
    scratch.run("extend whole --count 1 --grade expert").exits(0);
    let givens = scratch.levels("whole", "givens");
    assert_eq!(givens[6].as_str().unwrap().matches('.').count(), 81 - 32);
    assert_eq!(scratch.levels("whole", "grade")[6], "expert");
}

#[test]
fn blank_first_is_that_target() {
    let scratch = Scratch::new();
    let tiles = "generate --preset tiles --size 2x3 --count 2 --seed 1 --no-thumbnails";
    scratch.run(&format!("{tiles} --blank-first --out one")).exits(0);
    scratch.run(&format!("{tiles} --target blank-first --out other")).exits(0);
    scratch.assert_same("one", "other");
}

#[test]
fn a_second_run_loses_neither_comments_nor_the_edits_to_undo() {
    let scratch = Scratch::new();
    let generate = "generate --size 4x4 --count 3 --par 4..6 --seed 1 --out game";
    let text = || std::fs::read_to_string(scratch.path("game/pack.json")).unwrap();
    scratch.run(&format!("{generate} --no-thumbnails")).exits(0);
    scratch.run("edit game --remove 1").exits(0);
    scratch.run(generate).exits(0);
    (0..2).for_each(|_| _ = scratch.run("edit game --undo").exits(0));
    assert_eq!(scratch.levels("game", "id").len(), 3);

    scratch.run(generate).exits(0);
    let commented = format!("// My note\n{}", text());
    scratch.write("game/pack.json", &commented);
    std::fs::remove_dir_all(scratch.path("game/thumbnails")).unwrap();
    scratch.run(generate).exits(0);
    assert_eq!((text(), scratch.list("game/thumbnails").len()), (commented, 3));
}
