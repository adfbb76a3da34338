//! Dates that run through chapters, or side by side in them.

use serde_json::{Value, json};

use crate::scratch::Scratch;

/// Two chapters of three levels, with these keys on the second.
fn months(february: &str) -> Scratch {
    let recipe = format!(
        "seed = 'm'\ncount = 3\nsize = '4x4'\ncurve = '6..10'\nfirst_date = '2027-01-29'\n\
         [[chapters]]\nname = 'January'\n[[chapters]]\nname = 'February'\n{february}"
    );
    let scratch = Scratch::with("r.toml", recipe);
    scratch.run("generate --recipe r.toml --out p --no-thumbnails").exits(0);
    scratch
}

/// The number of each level that `verify --strict` faults, and the fault's code.
fn faults(scratch: &Scratch) -> Value {
    let lines = scratch.run("verify p --strict --json").json();
    let faulty = lines.iter().filter(|line| line["status"] != "ok");
    faulty.map(|line| json!([line["level"], line["faults"][0]["code"]])).collect()
}

#[test]
fn a_level_inserted_between_chapters_books_no_day_twice() {
    for flags in ["--chapter January", "--at 4"] {
        let scratch = months("");
        let run = scratch.run(&format!("edit p --insert Ra./..* {flags}")).exits(0);
        assert!(run.stderr.contains("no day is free"), "{run:?}");
        assert_eq!(scratch.levels("p", "date")[3], Value::Null);
        assert_eq!(faults(&scratch), json!([]));
    }
}

#[test]
fn verify_finds_a_day_that_two_chapters_have() {
    let scratch = months("");
    scratch.edit("p", |pack| pack["levels"][5]["date"] = json!("2027-01-31"));
    assert_eq!(faults(&scratch), json!([[6, "repeated_date"]]));
    scratch.edit("p", |pack| _ = pack.as_object_mut().unwrap().remove("recipe"));
    assert_eq!(faults(&scratch), json!([[6, "repeated_date"]]));
}

#[test]
fn verify_finds_a_day_without_a_level_and_an_insertion_fills_it() {
    let scratch = months("");
    scratch.run("edit p --remove 3").exits(0);
    assert_eq!(faults(&scratch), json!([[3, "missing_date"]]));
    assert!(scratch.run("verify p").exits(0).stderr.contains("no level on 2027-01-31"));
    scratch.run("edit p --insert Ra./..* --at 3").exits(0);
    assert_eq!(scratch.levels("p", "date")[2], "2027-01-31");
    assert_eq!(faults(&scratch), json!([]));
}

#[test]
fn chapters_may_run_side_by_side_or_after_a_planned_pause() {
    for first in ["2027-01-29", "2027-01-31", "2027-02-03"] {
        assert_eq!(faults(&months(&format!("first_date = '{first}'"))), json!([]), "{first}");
    }
    let scratch = months("first_date = '2027-01-30'");
    scratch.run("edit p --insert Ra./..* --chapter January").exits(0);
    assert_eq!(scratch.levels("p", "date")[3], "2027-02-01");
}

#[test]
fn a_pack_that_was_dated_by_hand_may_be_weekly() {
    let scratch = Scratch::with("p", "date: 2027-01-01\nR*\n\ndate: 2027-01-08\nR.*\n");
    assert_eq!(faults(&scratch), json!([]));
}

#[test]
fn a_renamed_chapter_that_takes_a_day_from_the_next_stays_on_its_track() {
    let scratch = months("");
    scratch.edit("p", |pack| {
        pack["chapters"][0]["name"] = json!("Winter");
        (0..4).for_each(|index| pack["levels"][index]["chapter"] = json!("Winter"));
        pack["levels"][5]["date"] = json!("2027-01-29");
    });
    assert_eq!(faults(&scratch), json!([[6, "repeated_date"]]));
}
