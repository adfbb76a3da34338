use std::process::Command;

use serde_json::json;

use crate::scratch::{Run, Scratch};

/// A family so small that shards repeat each other.
const REQUEST: &str = "--size 3x3 --count 30 --par 4..6 --blockers 0 --opals 0";

/// A folder with the shards `s1`, `s2` and `s3`, and the `whole` run.
fn sharded(flags: &str) -> Scratch {
    let scratch = Scratch::new();
    for rest in ["s1 --shard 1/3", "s2 --shard 2/3", "s3 --shard 3/3", "whole"] {
        scratch.run(&format!("generate {REQUEST} --seed 1 {flags} --out {rest}")).exits(0);
    }
    scratch
}

#[test]
fn shards_in_any_order_give_the_unsharded_pack() {
    for flags in ["", "--no-thumbnails"] {
        let scratch = sharded(flags);
        for (out, shards) in [("a", "s1 s2 s3"), ("b", "s3 s1 s2"), ("b", "s2 s3 s1")] {
            scratch.run(&format!("merge {shards} --out {out}")).exits(0);
            scratch.assert_same("whole", out);
        }
    }
}

#[test]
fn a_games_keys_on_shards_are_kept_unless_they_disagree() {
    let scratch = sharded("--no-thumbnails");
    scratch.edit("s2", |pack| pack["extra"] = json!("ours"));
    scratch.run("merge s1 s2 s3 --out game").exits(0);
    assert_eq!(scratch.pack("game")["extra"], "ours");
    scratch.edit("s3", |pack| pack["extra"] = json!("theirs"));
    scratch.run("merge s3 s2 s1 --out other").refuses(r#"s3: its key "extra" differs"#);
}

#[test]
fn shards_that_are_not_one_run_are_refused_by_name() {
    let scratch = sharded("--no-thumbnails");
    for rest in [
        "seed --seed 2 --shard 3/3",
        "half --seed 1 --shard 1/2",
        "named --seed 1 --shard 3/3 --name N",
    ] {
        scratch.run(&format!("generate {REQUEST} --no-thumbnails --out {rest}")).exits(0);
    }
    for (shards, why) in [
        ("s1 s3", "shard 2/3 is missing"),
        ("s1 s2 ./s2", "s2 and ./s2 are both shard 2/3"),
        ("s1 whole", "whole: it is not a shard"),
        ("s1 s2 seed", r#"seed has the seed "2" and s1 has "1""#),
        ("s2 half", "half is one of 2 shards and s2 is one of 3"),
        ("s1 s2 named", "named is a shard of another run than s1"),
    ] {
        scratch.run(&format!("merge {shards} --out game")).refuses(why);
    }
    assert!(!scratch.path("game").exists());
    scratch.run("merge s1 s2 s3 --out s1").refuses("a different pack");
}

#[test]
#[ignore = "needs GNU parallel"]
fn shards_made_under_gnu_parallel_give_the_unsharded_pack() {
    let scratch = Scratch::with("my.toml", "seed = 42\nsize = 4\ncount = 60\ncurve = '6..24'");
    let job = "generate --recipe my.toml --threads 1 --shard {}/4 --out shards/{} ::: 1 2 3 4";
    let mut parallel = Command::new("parallel");
    parallel.args(["--quote", env!("CARGO_BIN_EXE_slidegen")]).args(job.split(' '));
    parallel.current_dir(scratch.path("")).env("PARALLEL_HOME", scratch.path(""));
    Run::from(parallel.output().unwrap()).exits(0);

    scratch.run("merge shards/1 shards/2 shards/3 shards/4 --out merged").exits(0);
    scratch.run("generate --recipe my.toml --out whole").exits(0);
    scratch.assert_same("merged", "whole");
}
