//! The slips of a first day, each answered with what to type instead.

use crate::samples::{corner, huarong_dao, pack};
use crate::scratch::Scratch;

fn two_levels() -> Scratch {
    Scratch::with("in.json", pack([corner(), huarong_dao()]))
}

#[test]
fn a_slip_is_refused_with_advice_and_writes_nothing() {
    let scratch = two_levels();
    for (arguments, advice) in [
        ("generate my-pack", "folder with --out"),
        ("generate --out game --allow-spare true", "as in --dead-ends=false"),
        ("generate --out game --difficulty hard", "with --grade"),
        ("generate --out -", "a pack is a folder"),
        ("generate --out game --recipe klotski", "use --preset klotski"),
        ("extend in.json --count 1", "extend takes the folder"),
        ("solve 1 2 3 0", "put quotes around a board"),
        ("render in.json --level 1 --out -", "a folder or a .png file"),
        ("render in.json --level 1 --animate --out one.GIF", "writes only PNG"),
        ("render in.json --sheet --out all.pdf", "writes only PNG"),
    ] {
        scratch.run(arguments).refuses(advice);
        assert_eq!(scratch.list("."), ["in.json"], "{arguments}");
    }
}

#[test]
fn a_slip_in_a_recipes_syntax_is_shown_mended() {
    for (line, mended) in [
        ("par = 10..20 # hard", r#"par = "10..20""#),
        ("size=5x5", r#"size = "5x5""#),
        ("[chapters]\ncount = 2", "[[chapters]]"),
    ] {
        let run = Scratch::with("my.toml", format!("seed = 1\n{line}"))
            .run("generate --recipe my.toml --out game");
        run.refuses(&format!("line 2: write it as {mended}"));
    }
}

#[test]
fn an_unknown_flag_is_never_offered_as_an_input() {
    let scratch = two_levels();
    assert!(!scratch.run("verify in.json --yaml").exits(2).stderr.contains("tip"));
    scratch.run("solve in.json --jsno").refuses("'--json'");
}

#[test]
fn what_is_allowed_but_seldom_meant_gets_a_warning() {
    let scratch = two_levels();
    for (arguments, warning) in [
        ("generate --out game.json --preset tiles --count 1", "game.json becomes a folder"),
        ("render in.json --out both.png", "add --level or --sheet"),
        ("render in.json --out art --size 5x5", "--size counts pixels"),
    ] {
        let run = scratch.run(arguments).exits(0);
        assert!(run.stderr.contains(warning), "{run:?}");
    }
    scratch.write("taken.png", "mine");
    scratch.run("render in.json --out taken.png").refuses("add --level or --sheet");
}
