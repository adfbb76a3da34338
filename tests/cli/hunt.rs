use crate::scratch::Scratch;

#[test]
fn a_timed_hunt_prints_the_flags_that_repeat_it() {
    let scratch = Scratch::new();
    let run = scratch.run("hunt --out timed --size 4x4 --seconds 1").exits(0);
    let records = run.stdout.lines().filter_map(|line| line.strip_prefix("par "));
    let pars: Vec<u64> =
        records.map(|it| it.split_whitespace().next().unwrap().parse().unwrap()).collect();
    assert!(pars.is_sorted_by(|a, b| a < b));
    assert_eq!(scratch.levels("timed", "par"), pars[pars.len() - 1..]);
    assert!(run.stdout.contains(&scratch.run("show timed").stdout));
    scratch.run("verify timed").exits(0);

    let (_, flags) = run.stdout.rsplit_once("hunt with").unwrap();
    scratch.run(&format!("hunt --out counted --size 4x4 --threads 3 {flags}")).exits(0);
    scratch.assert_same("timed", "counted");
    scratch.run("generate --out remade --recipe timed").exits(0);
    scratch.assert_same("timed", "remade");
}

#[test]
fn the_same_hunt_replaces_its_level_only_with_a_harder_one() {
    let scratch = Scratch::new();
    let hunt = |rest: &str| scratch.run(&format!("hunt --size 4x4 --seed 1 --out {rest}")).exits(0);
    hunt("long --attempts 3000");
    hunt("game --attempts 100");
    assert_ne!(scratch.levels("game", "par"), scratch.levels("long", "par"));
    hunt("game --attempts 3000");
    scratch.assert_same("game", "long");
    assert!(hunt("game --attempts 100").stdout.contains("game keeps the level"));
    scratch.assert_same("game", "long");
    scratch.run("hunt --size 4x3 --attempts 100 --out game").refuses("a different pack");
}

#[test]
fn a_hunt_that_finds_nothing_writes_nothing() {
    let scratch = Scratch::new();
    let run = scratch.run("hunt --out game --preset rush --seconds 0.000000001").exits(1);
    assert!(run.stderr.contains("A longer hunt") && scratch.list("").is_empty());
}

#[test]
fn a_hunt_needs_one_length_and_one_chapter() {
    let scratch = Scratch::with("two.toml", "[[chapters]]\n[[chapters]]");
    scratch.run("hunt --out game").refuses("--seconds");
    scratch.run("hunt --out game --seconds 1 --attempts 1").refuses("cannot be used with");
    scratch.run("hunt --out game --seconds nan").refuses("above zero");
    scratch.run("hunt --out game --seconds 1 --recipe two.toml").refuses("one chapter");
}
