//! After a release: limits, a table that is applied to a pack, dates, redo, and players' data.

use serde_json::{Value, json};

use crate::scratch::Scratch;

const RECIPE: &str = r#"
size = "4x4"
seed = "retune"
first_date = "2027-01-01"
limits = { moves = 1.8, seconds = 3.5 }
[[chapters]]
name = "World 1"
extra = { music = "calm.ogg" }
pars = [4, 5, 6]
count = 3
[[chapters]]
name = "World 1"
level_extra = { boss = true, code = "007" }
par = 7
count = 1
[[chapters]]
name = "Cave"
bands = { medium = 3, hard = 5, expert = 20 }
limits = { seconds = 10 }
pars = [8, 9]
count = 2
"#;

/// A folder with the pack `game`, and that pack's ids.
fn campaign() -> (Scratch, Vec<String>) {
    let scratch = Scratch::with("recipe.toml", RECIPE);
    scratch.run("generate --recipe recipe.toml --out game --no-thumbnails").exits(0);
    let ids = scratch.levels("game", "id").iter().map(|it| it.as_str().unwrap().into()).collect();
    (scratch, ids)
}

/// `table`, with each level's id in place of `@1`, `@2` and so on.
fn with_ids(table: &str, ids: &[String]) -> String {
    (1..).zip(ids).fold(table.into(), |text, (number, id)| text.replace(&format!("@{number}"), id))
}

fn column(scratch: &Scratch, key: &str) -> Value {
    scratch.levels("game", key).into()
}

#[test]
fn a_recipe_gives_limits_and_a_bosss_data_which_every_format_keeps() {
    let (scratch, _) = campaign();
    let limits = scratch.levels("game", "limits");
    assert_eq!(
        [&limits[1], &limits[4]],
        [&json!({"moves": 9, "seconds": 18}), &json!({"seconds": 80})]
    );
    let boss = json!({"boss": true, "code": "007"});
    assert_eq!(column(&scratch, "extra"), json!([null, null, null, boss, null, null]));
    assert_eq!(scratch.pack("game")["chapters"][0]["extra"], json!({"music": "calm.ogg"}));

    scratch.run("export game --to text --out game.txt").exits(0);
    assert_eq!(scratch.run("grade game.txt --json").exits(0).column("limits"), limits);
    scratch.run("edit game --replace 2 --par 7").exits(0);
    scratch.run("edit game --move 1 --to 6").exits(0);
    let limits = scratch.levels("game", "limits");
    assert_eq!(
        [&limits[0], &limits[5]],
        [&json!({"moves": 13, "seconds": 25}), &json!({"seconds": 40})]
    );

    scratch.edit("game", |pack| pack["levels"][0]["limits"] = json!({"moves": 6}));
    assert!(scratch.run("verify game --json").exits(1).stdout.contains("limit_below_par"));
    // One of another form is the game's own, from before there were limits.
    scratch.edit("game", |pack| pack["levels"][0]["limits"] = json!({"moves": 6, "lives": 3}));
    scratch.run("export game --to json --out copy").exits(0);
    assert_eq!(scratch.levels("copy", "limits")[0], json!({"moves": 6, "lives": 3}));
    scratch.run("generate --limits moves=0.5 --out other").refuses("must lie from 1 to 10,");
    scratch.run("generate --limits seconds=60 --out other").refuses("limits are multiples of par");
}

#[test]
fn a_packs_own_table_leaves_it_as_it_is_however_a_spreadsheet_saves_it() {
    let (scratch, _) = campaign();
    scratch.edit("game", |pack| {
        pack["levels"][0]["name"] = "=A1;-b\u{a0}\n2".into();
        pack["levels"][1]["extra"] = json!({"tags": ["a", 1], "odds": 1.0, "note": "'tis"});
        pack["levels"][2]["grade"] = "expert".into();
    });
    let before = scratch.files("game");
    let exported = scratch.run("export game --to csv --out -").exits(0);
    assert!(!exported.stderr.contains("levels'"), "{exported:?}");
    let mut saved = csv::WriterBuilder::new().delimiter(b';').from_writer(b"Levels\n\n".to_vec());
    let mut rows =
        csv::ReaderBuilder::new().has_headers(false).from_reader(exported.stdout.as_bytes());
    for row in rows.records() {
        let as_saved = |cell: &str| match cell.strip_prefix("2027-01-0") {
            Some(day) => format!("1/{day}/27"),
            None if cell == "true" || cell == "1.0" => cell.to_uppercase().replace('.', ","),
            None => cell.strip_prefix('\'').unwrap_or(cell).into(),
        };
        saved.write_record(row.unwrap().iter().map(as_saved)).unwrap();
    }
    for table in [exported.stdout, String::from_utf8(saved.into_inner().unwrap()).unwrap()] {
        let run = scratch.pipe(&table, "edit game --apply -").exits(0);
        assert!(scratch.files("game") == before, "{run:?} {table}");
    }
}

#[test]
fn a_table_reorders_and_retunes_levels_and_what_it_sets_is_pinned() {
    let (scratch, ids) = campaign();
    let table = "ID;Name;date;grade;three_stars;Limit seconds;extra.coins;extra.code\n\
                 @3;Way out;01.01.2027;hard;7,0;21;2,5;12\n\
                 @1;;03.01.2027;easy;4;;;\n";
    let run = scratch.pipe(&with_ids(table, &ids), "edit game --apply -").exits(0);
    assert!(run.stderr.contains("empty cells take the limits from 1 level"), "{run:?}");
    let changes = r#"stars at 7/9/15, extra.code "12", extra.coins 2.5"#;
    assert!(run.stdout.contains(changes) && run.stdout.matches("stars").count() == 1, "{run:?}");
    assert_eq!(column(&scratch, "par"), json!([6, 5, 4, 7, 8, 9]));
    let keys = ["name", "date", "grade", "stars", "limits", "pinned", "extra"];
    let values =
        |folder, index: usize| Value::from(keys.map(|it| scratch.levels(folder, it).remove(index)));
    let tuned = [
        json!(["Way out", "2027-01-01", "hard", {"three": 7, "two": 9, "one": 15},
               {"moves": 11, "seconds": 21}, ["grade", "stars"], {"coins": 2.5, "code": "12"}]),
        json!([null, "2027-01-03", "easy", {"three": 4, "two": 6, "one": 10}, {"moves": 8}, ["limits"], null]),
    ];
    assert_eq!([values("game", 0), values("game", 2)], tuned);

    scratch.run("verify game --strict").exits(0);
    scratch.run("export game --to json --bands 2,3,4 --out copy").exits(0);
    assert_eq!(values("copy", 0), tuned[0]);
    assert_eq!(scratch.run("grade game --level 1 --json").exits(0).column("grade"), ["hard"]);
    assert!(scratch.run("show game --level 1").exits(0).stdout.contains("pinned: grade stars"));
    scratch.run("edit game --move 3 --to 6").exits(0);
    assert_eq!(scratch.levels("game", "limits")[5], json!({"moves": 8}));

    scratch.pipe(&with_ids("id,grade\n@3,\n", &ids), "edit game --apply -").exits(0);
    assert_eq!([&values("game", 0)[2], &values("game", 0)[5]], [&json!("easy"), &json!(["stars"])]);
}

#[test]
fn a_table_moves_levels_between_worlds_and_renames_one_whole() {
    let (scratch, ids) = campaign();
    let table = "id,chapter,grade\n@1,Field,easy\n@2,Field,easy\n@3,Field,easy\n@4,Field,easy\n";
    scratch.pipe(&with_ids(table, &ids), "edit game --apply -").exits(0);
    let worlds = json!([{"name": "Field", "extra": {"music": "calm.ogg"}}, {"name": "Cave"}]);
    assert_eq!(scratch.pack("game")["chapters"], worlds);

    // The level loses its limit on moves to its new chapter, not to an empty cell.
    let run = scratch.pipe(&with_ids("id,chapter\n@4,Cave\n", &ids), "edit game --apply -");
    assert_eq!(run.exits(0).stderr, "");
    assert_eq!(column(&scratch, "grade"), json!(["easy", "easy", "easy", "hard", "hard", "hard"]));

    let table = with_ids("id,chapter,grade,limit_moves\n@3,Cave,easy,11\n", &ids);
    let run = scratch.pipe(&table, "edit game --apply -").exits(0);
    for thing in ["grade", "limits"] {
        assert!(run.stderr.contains(&format!("pins the old chapter's {thing} on 1")), "{run:?}");
    }
    assert_eq!(column(&scratch, "grade")[2], "easy");
    assert_eq!(column(&scratch, "limits")[2], json!({"moves": 11, "seconds": 60}));
    let once = scratch.files("game");
    assert_eq!(scratch.pipe(&table, "edit game --apply -").exits(0).stderr, "");
    assert!(scratch.files("game") == once);
    scratch.run("verify game --strict").exits(0);
}

#[test]
fn a_world_that_is_emptied_into_one_new_name_is_renamed_though_levels_leave_and_join() {
    let (scratch, ids) = campaign();
    let table = "id,chapter,date\n@5,Field,2027-01-01\n@1,Field,2027-01-02\n@2,Field,2027-01-03\n\
                 @3,Field,2027-01-04\n@4,Cave,2027-01-05\n";
    scratch.pipe(&with_ids(table, &ids), "edit game --apply -").exits(0);
    let worlds = json!([{"name": "Field", "extra": {"music": "calm.ogg"}}, {"name": "Cave"}]);
    assert_eq!(scratch.pack("game")["chapters"], worlds);
    let limits = scratch.levels("game", "limits");
    assert_eq!(
        [&limits[0], &limits[4]],
        [&json!({"moves": 15, "seconds": 28}), &json!({"seconds": 70})]
    );
    scratch.run("verify game --strict").exits(0);
}

#[test]
fn a_table_with_one_fault_changes_nothing() {
    let (scratch, ids) = campaign();
    let before = scratch.files("game");
    for (table, cause) in [
        ("id,name\n@1,a\nnope,b\n@2,c", r#"no level has: "nope" (line 3)"#),
        ("id,name\n@1,a\n@2,b\n@1,c", r#"earlier row too: "@1" (line 4)"#),
        ("id,name\n@1,a\n,b", "line 3: the row has no id"),
        (
            "id,name,limit_moves\n@1,a,9\n@2,b,4",
            "limit_moves is 4, but the level's solution takes 5",
        ),
        ("id,two_stars\n@2,99", "would be 5, 99 and 13"),
        (
            "id,limit_seconds\n@2,1.5",
            r#"limit_seconds must be a whole number from 1 up, not "1.5""#,
        ),
        ("id,date\n@2,03/04/2027", "may be 2027-04-03 or 2027-03-04"),
        ("id,EXTRA.BOSS\n@2,WAHR\n@3,#N/A", "line 3: EXTRA.BOSS must be true or false"),
        ("id,grade\n@2,tricky", "line 2: unknown grade"),
        ("id,limit_move\n@2,20", "did you mean limit_moves?"),
    ] {
        scratch.pipe(&with_ids(table, &ids), "edit game --apply -").refuses(&with_ids(cause, &ids));
    }
    std::fs::write(scratch.path("old.csv"), b"id,name\na,it\x92s").unwrap();
    scratch.run("edit game --apply old.csv").refuses(r#"In Excel, choose "CSV UTF-8""#);
    assert!(scratch.files("game") == before);
}

#[test]
fn a_day_that_is_taken_is_swapped() {
    let (scratch, _) = campaign();
    let days = || {
        Vec::from_iter(
            scratch
                .levels("game", "date")
                .iter()
                .map(|it| it.as_str().map_or(0, |it| it[8..].parse().unwrap())),
        )
    };
    assert_eq!(scratch.run("edit game --date 1 --to 2027-01-05").exits(0).stderr, "");
    assert_eq!(days(), [5, 2, 3, 4, 1, 6]);
    let run = scratch.run("edit game --date 3 --to 2027-01-07").exits(0);
    assert!(run.stderr.contains("1 day without a level, from 2027-01-03"), "{run:?}");
    scratch.run("edit game --date 6 --to=").exits(0);
    assert_eq!(days(), [5, 2, 7, 4, 1, 0]);
    scratch.run("edit game --date 1 --to 3").refuses("is not a date");
    scratch.run("edit game --date 1,2 --to 2027-02-01").refuses("a date is for one level");
}

#[test]
fn what_was_undone_is_redone_with_its_pictures_until_another_edit() {
    let scratch = Scratch::new();
    scratch.run("generate --size 4x4 --par 4..6 --count 3 --seed 1 --out game").exits(0);
    let state = || scratch.present("game");
    let mut states = vec![state()];
    for edit in ["--insert Raa/b#./..* --at 2", "--remove 1"] {
        scratch.run(&format!("edit game {edit}")).exits(0);
        states.push(state());
    }
    scratch.run("edit game --redo").refuses("no edit to redo");
    for (way, what, index) in [
        ("undo", "removing level 1", 1),
        ("undo", "inserting level 2", 0),
        ("redo", "inserting level 2", 1),
        ("redo", "removing level 1", 2),
        ("undo", "removing level 1", 1),
    ] {
        assert!(scratch.run(&format!("edit game --{way}")).exits(0).stdout.contains(what));
        assert!(state() == states[index], "{way} {what}");
    }
    scratch.run("edit game --rename 1 --name First").exits(0);
    scratch.run("edit game --redo").refuses("no edit to redo");
}

#[test]
fn plays_show_the_spike_and_the_walk_over_and_an_order_that_rises() {
    let (scratch, ids) = campaign();
    // People take 3 seconds a move, but thrice that on level 2 and a third of it on level 4. Level 3
    // looks as bad as 2, on one play.
    let plays = "Plays;;;\nid;attempts;wins;seconds\n@1;1.000;1.000;12,0\n@2;500;500;45\n@3;1;1;54\n\
                 @4;400;400;7\n@5;200;200;24\n@5;200;200;24\n@6;300;300;27\ngone;5;5;1\n;2.606;2.606;\n";
    scratch.write("plays.csv", with_ids(plays, &ids));
    let run = scratch.run("grade game --plays plays.csv --json").exits(0);
    assert!(
        run.stderr.contains(r#"left out: "gone" (line 10)"#) && run.stderr.contains("added up")
    );
    let surprises = Vec::from_iter(run.column("surprise").iter().map(|it| it.as_f64().unwrap()));
    let ranges = [0.6..1.1, 2.0..3.5, 1.0..1.2, 0.2..0.5, 0.9..1.3, 0.9..1.3];
    assert!(ranges.iter().zip(&surprises).all(|(range, it)| range.contains(it)), "{surprises:?}");

    let table = scratch.run("grade game --plays plays.csv").exits(0).stdout;
    for words in
        ["@2: spike", "@4: walk-over", "  level 2 \"@2\"\n\nWalk-overs", "\n  4,1,3,2,5,6\n"]
    {
        assert!(table.contains(&with_ids(words, &ids)), "{words} in {table}");
    }
    let order = scratch.run("grade game --plays plays.csv --order").exits(0).stdout;
    scratch.pipe(&order, "edit game --apply -").exits(0);
    assert_eq!(column(&scratch, "par"), json!([7, 4, 6, 5, 8, 9]));

    for (table, cause) in [
        ("id,attempts,wins\n@1,3,4", "line 2: it has 4 wins in 3 attempts"),
        ("id,seconds\n@1,-2", "seconds must be a number from 0"),
        ("id,score\n@1,2", "none of the columns"),
        ("id,seconds\nother,2", "only ids that no level has"),
    ] {
        scratch.pipe(&with_ids(table, &ids), "grade game --plays -").refuses(cause);
    }
}

#[test]
fn a_spike_at_either_end_of_a_small_pack_stands_out_alone() {
    let (scratch, ids) = campaign();
    let usual = [12.0, 15.5, 17.5, 21.0, 24.5, 26.5];
    for spike in [0, 5] {
        let factor = |index| if index == spike { 2.0 } else { 1.0 };
        let rows = (0..6).map(|it| format!("{},{}\n", ids[it], usual[it] * factor(it)));
        let table = format!("id,seconds\n{}", String::from_iter(rows));
        let run = scratch.pipe(&table, "grade game --plays - --json").exits(0);
        for (index, surprise) in run.column("surprise").iter().enumerate() {
            let error = surprise.as_f64().unwrap() / factor(index);
            assert!((0.9..1.1).contains(&error), "level {index} has {surprise}");
        }
    }
}
