//! Picking levels, and chapters and dates wherever levels are shown.

use serde_json::{Value, json};
use slidegen::board::Metric;

use crate::samples::{level, pack, with};
use crate::scratch::Scratch;

/// Six corridors, three in each chapter, a day apart. The pack lists a third chapter too.
pub fn campaign() -> Value {
    let corridor = |number: u8| {
        let rows = format!("R{}", ".".repeat(number.into()));
        let keys = json!({
            "id": format!("id{number}"),
            "chapter": if number <= 3 { "Meadow" } else { "=Caves" },
            "date": format!("2027-03-0{number}"),
        });
        with(level(&rows, (number, 0), Metric::Step), keys)
    };
    let chapters = json!([{"name": "Meadow", "extra": 1}, {"name": "=Caves"}, {"name": "Soon"}]);
    with(pack((1..=6).map(corridor)), json!({"chapters": chapters}))
}

fn picked(scratch: &Scratch, command: &str, flags: &[&str]) -> Vec<Value> {
    let output = scratch.command(&format!("{command} in.json --json")).args(flags).output();
    crate::scratch::Run::from(output.unwrap()).column("level")
}

#[test]
fn every_command_reads_the_same_lists() {
    let mut pack = campaign();
    for (index, name) in [(0, "2"), (1, "Boss"), (2, "1..2"), (3, "a,b"), (4, "Boss")] {
        pack["levels"][index]["name"] = name.into();
    }
    let scratch = Scratch::with("in.json", pack);
    let cases: [(&[&str], &[u64]); 10] = [
        (&["--level", "6, 2..3,id1,2"], &[1, 2, 3, 6]),
        (&["--level", "5..,..1"], &[1, 5, 6]),
        (&["--level", "2"], &[2]),
        (&["--level", "1..2"], &[3]),
        (&["--level", "a,b"], &[4]),
        (&["--level", "2027-03-02,2027-03-05..2028-01-01"], &[2, 5, 6]),
        (&["--chapter", "=Caves"], &[4, 5, 6]),
        (&["--chapter", "=Caves", "--level", "2..5"], &[4, 5]),
        (&["--chapter", "=Caves", "--level", "Boss"], &[5]),
        (&["--level", "Boss,6"], &[2, 6]),
    ];
    for command in ["solve", "grade", "verify"] {
        for (flags, numbers) in cases {
            assert_eq!(picked(&scratch, command, flags), numbers, "{command} {flags:?}");
        }
    }
}

#[test]
fn a_choice_that_names_no_level_is_refused() {
    let scratch = Scratch::with("in.json", campaign());
    for (flags, message) in [
        ("--level 1,7", r#"6 levels, and none with the number, id or name "7""#),
        ("--level 0..2", "0..2 is out of range"),
        ("--level 1..99999999999999999999999", "is out of range"),
        ("--level 4..2", "runs backwards; write 2..4"),
        ("--level 2-4", "write 2..4"),
        ("--level 1,", "lacks a level"),
        ("--level ..", "a range is of numbers or dates"),
        ("--level 2028-01-01", "from 2027-03-01 to 2027-03-06"),
        ("--chapter medow", r#"did you mean "Meadow"?"#),
        ("--chapter Moon1", r#"it has "Meadow", "=Caves", "Soon""#),
        ("--chapter Soon", "no level in the chapter"),
        ("--chapter Meadow --level 5", "from 1 to 3"),
    ] {
        scratch.run(&format!("show in.json {flags}")).refuses(message);
        scratch.run(&format!("verify in.json {flags}")).refuses(message);
    }
    scratch.run("solve in.json --level 1,3 --after R:R").refuses("2 levels are picked");
}

#[test]
fn verify_minds_the_levels_between_those_picked() {
    let mut pack = campaign();
    pack["levels"][4] = with(pack["levels"][2].clone(), json!({"id": "again", "chapter": "Moor"}));
    let scratch = Scratch::with("in.json", &pack);
    let warnings = scratch.run("verify in.json --level 1,5 --json").exits(0).column("warnings");
    let codes = Vec::from_iter(warnings[1].as_array().unwrap().iter().map(|it| &it["code"]));
    assert_eq!(codes, ["unknown_chapter", "repeated_date", "repeat"]);
    let grades = scratch.run("grade in.json --level 1,5 --json");
    assert_eq!(grades.column("repeat_of"), [json!(null), json!(3)]);

    pack["levels"][1]["width"] = 0.into();
    scratch.write("in.json", pack);
    assert_eq!(picked(&scratch, "verify", &["--level", "2..3,6"]), [2, 3, 6]);
    assert_eq!(picked(&scratch, "verify", &["--level", "3,6"]), [3, 6]);
    assert_eq!(picked(&scratch, "verify", &["--chapter", "=Caves"]), [2, 4, 6]);
}

#[test]
fn json_lines_csv_and_text_carry_chapters_and_dates() {
    let scratch = Scratch::with("in.json", campaign());
    let text = scratch.run("export in.json --to text --level 4 --out -").exits(0).stdout;
    for command in ["solve", "grade", "verify"] {
        let line = scratch.pipe(&text, &format!("{command} - --json")).exits(0).json().remove(0);
        assert_eq!([&line["chapter"], &line["date"]], ["=Caves", "2027-03-04"]);
    }
    let table = scratch.run("export in.json --to csv --level 4 --out -").exits(0).stdout;
    assert!(table.contains(",chapter,date,") && table.contains(",'=Caves,2027-03-04,"));

    let note = scratch.pipe("date: last Tuesday\nR*\n", "solve -").exits(0).stderr;
    assert!(note.contains("line 1 is skipped") && note.contains("not a date"), "{note}");
}

#[test]
fn a_part_keeps_its_own_chapters_and_replaces_no_others() {
    let scratch = Scratch::with("in/pack.json", campaign());
    scratch.run("export in --to json --out whole --no-thumbnails").exits(0);
    assert_eq!(scratch.pack("whole")["chapters"], campaign()["chapters"]);

    let export = "export in --to json --level 1,3 --out part --no-thumbnails";
    scratch.run(export).exits(0);
    scratch.run(export).exits(0);
    assert_eq!(scratch.pack("part")["chapters"], json!([{"name": "Meadow", "extra": 1}]));
    for (key, value) in [
        ("/chapters/0/extra", "2"),
        ("/levels/0/chapter", "Soon"),
        ("/levels/0/date", "2030-01-01"),
    ] {
        scratch.edit("part", |pack| *pack.pointer_mut(key).unwrap() = value.into());
        scratch.run(export).refuses("has been changed");
        scratch.run(&format!("{export} --force")).exits(0);
    }
}

#[test]
fn a_sheet_shows_each_levels_own_number_chapter_and_date() {
    let sheet = |pack: &Value, levels: &str| {
        let scratch = Scratch::with("in.json", pack);
        scratch
            .run(&format!("render in.json --sheet --level {levels} --out out/sheet.png"))
            .exits(0);
        scratch.files("out")
    };
    let (mut pack, usual) = (campaign(), sheet(&campaign(), "1,3"));
    pack["levels"][1] = pack["levels"][2].clone();
    assert!(sheet(&pack, "1,3") == usual && sheet(&pack, "1,2") != usual);
    for (key, value) in [("date", "2030-01-01"), ("chapter", "Soon")] {
        let mut pack = campaign();
        pack["levels"][2][key] = value.into();
        assert!(sheet(&pack, "1,3") != usual, "{key}");
    }
}
