//! Worlds, pacing and dates.

use serde_json::{Value, json};

use crate::scratch::Scratch;

const SMALL: &str = "--size 4x4 --seed 1 --no-thumbnails";

fn numbers(values: Vec<Value>) -> Vec<u64> {
    values.iter().map(|value| value.as_u64().unwrap()).collect()
}

/// The pars of a new pack.
#[track_caller]
fn pars(flags: &str) -> Vec<u64> {
    let scratch = Scratch::new();
    scratch.run(&format!("generate {SMALL} --out p {flags}")).exits(0);
    numbers(scratch.levels("p", "par"))
}

#[test]
fn pars_follow_lists_falling_curves_and_rhythms() {
    for kind in ["", "--preset tiles"] {
        assert_eq!(pars(&format!("{kind} --count 7 --pars 12,8,10")), [12, 8, 10, 12, 8, 10, 12]);
        assert_eq!(pars(&format!("{kind} --count 4 --curve 14..8")), [14, 12, 10, 8]);
        assert_eq!(pars(&format!("{kind} --count 1 --curve 14..8")), [14]);
        let rhythm = format!("{kind} --count 5 --curve 10..14 --rhythm 100,150,50");
        assert_eq!(pars(&rhythm), [10, 17, 6, 13, 21]);
    }
    assert_eq!(pars("--count 3 --par 10..14 --rhythm 50,100,200"), [10, 12, 14]);
}

#[test]
fn an_order_changes_only_the_order() {
    let scratch = Scratch::new();
    let ids = |order: &str| {
        scratch
            .run(&format!(
                "generate {SMALL} --count 12 --curve 6..17 --order {order} --out {order}"
            ))
            .exits(0);
        numbers(scratch.levels(order, "par"))
            .into_iter()
            .zip(scratch.levels(order, "id"))
            .collect::<Vec<_>>()
    };
    let (rising, mut falling, mut shuffled) = (ids("rising"), ids("falling"), ids("shuffled"));
    assert!(shuffled != rising && shuffled != falling);
    falling.reverse();
    shuffled.sort_by_key(|level| level.0);
    assert_eq!((&falling, &shuffled), (&rising, &rising));
}

#[test]
fn sudoku_keep_a_rota_of_grades() {
    let scratch = Scratch::new();
    scratch
        .run("generate --preset sudoku --count 4 --grades hard,easy,medium --out p --no-thumbnails")
        .exits(0);
    scratch.run("extend p --count 2").exits(0);
    assert_eq!(scratch.levels("p", "grade"), ["hard", "easy", "medium", "hard", "easy", "medium"]);
    scratch.run("generate --preset sudoku --pars 3 --out q").refuses("--grades");
}

const WORLDS: &str = r#"
    seed = "1"
    size = "4x4"
    count = 2
    first_date = 2028-02-27
    extra = { store = "all" }
    rhythm = [100, 150]
    curve = "8..8"
    [[chapters]]
    name = "Caves"
    extra = { opens = 2028-01-01, tint = [0.1, 0.7] }
    [[chapters]]
    name = "Caves"
    count = 1
    par = 15
    [[chapters]]
    name = "Sky"
    preset = "tiles"
    pars = [9, "5", 7]
"#;

#[test]
fn chapters_are_named_and_their_dates_run_on_through_an_extension() {
    let scratch = Scratch::with("r.toml", WORLDS);
    scratch.run("generate --recipe r.toml --out p").exits(0);
    scratch.run("extend p --count 2").exits(0);
    let pack = scratch.pack("p");
    let caves = json!({"name": "Caves", "extra": {"opens": "2028-01-01", "tint": [0.1, 0.7]}});
    assert_eq!(pack["chapters"], json!([caves, {"name": "Sky"}]));
    assert_eq!(pack["extra"], json!({"store": "all"}));
    assert_eq!(
        scratch.levels("p", "chapter"),
        ["Caves", "Caves", "Caves", "Sky", "Sky", "Sky", "Sky"]
    );
    assert_eq!(scratch.levels("p", "par"), [8, 12, 15, 9, 5, 7, 9]);
    let days = ["02-27", "02-28", "02-29", "03-01", "03-02", "03-03", "03-04"];
    assert_eq!(scratch.levels("p", "date"), days.map(|day| format!("2028-{day}")));

    scratch.run("verify p --strict").exits(0);
    assert!(
        scratch.run("generate --recipe r.toml --out p").exits(0).stdout.contains("Nothing new")
    );
    scratch.run("generate --recipe p --out copy").exits(0);
    scratch.assert_same("p", "copy");
}

#[test]
fn flags_move_a_calendar_and_keep_it_unbroken() {
    let scratch = Scratch::with("r.toml", WORLDS);
    scratch.run("generate --recipe r.toml --out p --no-thumbnails").exits(0);
    for recipe in ["r.toml", "p"] {
        let flags = "--count 1 --first-date 2030-12-31 --force --no-thumbnails";
        scratch.run(&format!("generate --recipe {recipe} --out q {flags}")).exits(0);
        assert_eq!(scratch.levels("q", "date"), ["2030-12-31", "2031-01-01", "2031-01-02"]);
    }
}

#[test]
fn shards_and_threads_give_the_same_campaign() {
    for order in ["planned", "shuffled", "falling"] {
        let scratch = Scratch::with("r.toml", WORLDS);
        let generate =
            format!("generate --recipe r.toml --count 5 --order {order} --no-thumbnails");
        scratch.run(&format!("{generate} --out whole --threads 1")).exits(0);
        for part in [1, 2] {
            scratch.run(&format!("{generate} --shard {part}/2 --out {part}")).exits(0);
        }
        scratch.run("merge 1 2 --out merged").exits(0);
        scratch.assert_same("whole", "merged");
    }
}

#[test]
fn a_missing_level_leaves_its_day_empty() {
    let scratch = Scratch::new();
    let run = scratch
        .run("generate --preset tiles --count 3 --pars 9,40,5 --first-date 2027-01-01 --out p");
    assert!(run.exits(1).stderr.contains("--pars"));
    assert_eq!(scratch.levels("p", "date"), ["2027-01-01", "2027-01-03"]);
}

#[test]
fn pacing_that_makes_no_sense_is_refused() {
    for (keys, cause) in [
        ("pars = []", "pars is empty"),
        ("pars = [5, 0]", "1 or more"),
        ("pars = [5]\ncurve = '5..9'", "only one of curve and pars"),
        ("pars = [5]\nrhythm = [100]", "only one"),
        ("rhythm = [100, 0]", "from 1 to 1000"),
        ("par = '40..10'", "runs backwards"),
        ("order = 'random'", "shuffled"),
        ("first_date = '2027-02-30'", "not a date"),
        ("first_date = '9999-12-31'", "past the year 9999"),
        ("[[chapters]]\nextra = 1", "needs a name"),
        ("[[chapters]]\nname = 'a'\nextra = 1\n[[chapters]]\nname = 'a'\nextra = 2", "differ"),
    ] {
        Scratch::with("r.toml", keys).run("generate --recipe r.toml --out p").refuses(cause);
    }
}

/// The commands of `docs/campaign.md`, on fewer levels.
#[test]
fn the_guide_ships_its_campaign() {
    let scratch =
        Scratch::with("examples/campaign.toml", include_str!("../../examples/campaign.toml"));
    scratch.write("examples/dailies.toml", include_str!("../../examples/dailies.toml"));
    scratch.write("examples/jam.toml", include_str!("../../examples/jam.toml"));
    let guide = include_str!("../../docs/campaign.md").lines();
    for command in guide.filter_map(|line| line.strip_prefix("slidegen ")) {
        let command = command.split(" #").next().unwrap();
        if command.starts_with("play") {
            continue;
        }
        let shortened = match command.contains("--recipe") {
            true if command.contains("jam") => "--count 3",
            true => "--count 5",
            false => "",
        };
        if command.contains("--plays") {
            let ids = scratch.levels("campaign", "id");
            let rows = ids.iter().zip(10..).map(|(id, seconds)| format!("{id},{seconds}\n"));
            scratch.write("plays.csv", format!("id,seconds\n{}", String::from_iter(rows)));
        }
        let (command, file) = command.split_once(" > ").unwrap_or((command, "printed.txt"));
        let run = scratch.run(&format!("{command} {shortened}")).exits(0);
        scratch.write(file.trim(), run.stdout);
    }
    assert_eq!(scratch.pack("campaign")["chapters"].as_array().unwrap().len(), 8);
    assert_eq!(scratch.pack("jam")["chapters"].as_array().unwrap().len(), 13);
    assert_eq!(scratch.levels("dailies", "par")[..5], [30, 38, 48, 14, 18]);
}
