//! Nothing is lost, however a command that writes a pack ends.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::LazyLock;

use serde_json::json;

use crate::scratch::{Run, Scratch};

const TWO: &str = "--size 4x4 --count 2 --par 6..9 --threads 1";

type Files = BTreeMap<String, Vec<u8>>;

fn restore(folder: &Path, files: &Files) {
    for (name, bytes) in files {
        let path = folder.join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
}

/// A command that changes the pack in `game`, with that folder before and after it.
struct Change {
    scratch: Scratch,
    arguments: String,
    before: Files,
    after: Files,
}

impl Change {
    /// One for each command that writes a pack.
    fn all() -> [Self; 5] {
        [
            format!("generate {TWO} --seed new --out game --force"),
            "extend game --count 2 --threads 1".into(),
            "merge part --out game --force --threads 1".into(),
            "edit game --replace 2 --threads 1".into(),
            "edit game --undo".into(),
        ]
        .map(Self::new)
    }

    fn new(arguments: String) -> Self {
        static PACKS: LazyLock<Files> = LazyLock::new(|| {
            let scratch = Scratch::with("game/notes.txt", "the user's");
            scratch.run(&format!("generate {TWO} --seed old --out game")).exits(0);
            scratch.run(&format!("generate {TWO} --seed new --shard 1/1 --out part")).exits(0);
            scratch.files(".")
        });
        let scratch = Scratch::new();
        restore(&scratch.path("."), &PACKS);
        if arguments.ends_with("--undo") {
            scratch.run("edit game --replace 1").exits(0);
        }
        let before = scratch.files("game");
        scratch.run(&arguments).exits(0);
        let after = scratch.files("game");
        assert_ne!(before["pack.json"], after["pack.json"]);
        Self { scratch, arguments, before, after }
    }

    /// Runs it on the old pack, as the last arguments of the `wrapper` command.
    fn run_under(&self, wrapper: &[&str]) -> Run {
        fs::remove_dir_all(self.scratch.path("game")).unwrap();
        restore(&self.scratch.path("game"), &self.before);
        let mut command = Command::new(wrapper[0]);
        command.args(&wrapper[1..]).arg(env!("CARGO_BIN_EXE_slidegen"));
        command.args(self.arguments.split(' ')).current_dir(self.scratch.path(""));
        command.stdin(Stdio::null()).output().expect("the wrapper is installed").into()
    }

    /// Asserts that the folder holds all of the old pack or all of the new, and that the next
    /// writer leaves no more than the new. Says whether it held the new.
    #[track_caller]
    fn assert_whole(&self, when: &str) -> bool {
        let now = self.scratch.files("game");
        let holds = |files: &Files| files.iter().all(|(path, bytes)| now.get(path) == Some(bytes));
        assert!(holds(&self.before) || holds(&self.after), "{}: {when}", self.arguments);
        let is_new = holds(&self.after);
        match is_new {
            true => self.scratch.run(&format!("generate {TWO} --seed other --out game")).exits(2),
            false => self.scratch.run(&self.arguments).exits(0),
        };
        assert!(self.scratch.files("game") == self.after, "{}: after {when}", self.arguments);
        is_new
    }
}

#[test]
fn a_file_that_cannot_grow_fails_the_command_and_leaves_the_old_pack() {
    for change in Change::all() {
        for blocks in [0, 1, 8] {
            let limited = format!("trap '' XFSZ; ulimit -f {blocks}; exec \"$0\" \"$@\"");
            change
                .run_under(&["sh", "-c", &limited])
                .refuses("cannot write to game: File too large");
            assert!(change.scratch.files("game") == change.before);
        }
    }
}

#[test]
fn a_kill_in_the_middle_of_a_file_leaves_the_old_pack() {
    for change in Change::all() {
        let limited = "ulimit -c 0; ulimit -f 1; exec \"$0\" \"$@\"";
        assert_eq!(change.run_under(&["sh", "-c", limited]).code, None);
        assert!(!change.assert_whole("a kill"));
    }
}

/// The system calls that can need room on the disk.
const GROWING: &str = "write copy_file_range fsync mkdir mkdirat rename renameat renameat2";

/// Brings `fault` about at each call, in turn, of each of these system `calls`. With a `+` for
/// `later_calls`, it stays. Returns how many runs left the old pack, and how many the new.
fn at_every(calls: &str, fault: &str, later_calls: &str, check: impl Fn(&Run, bool)) -> [usize; 2] {
    let mut ends = [0; 2];
    for change in Change::all() {
        for call in calls.split(' ') {
            for number in 1.. {
                let inject = format!("inject=?{call}:{fault}:when={number}{later_calls}");
                let run = change.run_under(&["strace", "-f", "-o", "trace", "-e", &inject]);
                let trace = fs::read_to_string(change.scratch.path("trace")).unwrap();
                if !trace.contains("(INJECTED)") && !trace.contains("killed by SIGKILL") {
                    run.exits(0);
                    break;
                }
                let is_new = change.assert_whole(&inject);
                check(&run, is_new);
                ends[usize::from(is_new)] += 1;
            }
        }
    }
    ends
}

#[test]
#[ignore = "needs strace"]
fn a_kill_at_any_moment_leaves_the_old_pack_or_the_new() {
    let calls = format!("{GROWING} unlink unlinkat rmdir");
    let ends = at_every(&calls, "signal=KILL", "", |run, _| assert_eq!(run.code, None));
    assert!(ends[0] > 20 && ends[1] > 10, "{ends:?}");
}

#[test]
#[ignore = "needs strace"]
fn a_disk_that_fills_at_any_moment_leaves_the_old_pack_or_the_new() {
    let ends = at_every(GROWING, "error=ENOSPC", "+", |run, is_new| {
        assert!(run.code == Some(2) || (is_new && run.code == Some(0)), "{run:#?}");
    });
    assert!(ends[0] > 20 && ends[1] > 0, "{ends:?}");
}

#[test]
fn writers_that_race_for_a_folder_leave_the_pack_of_one() {
    let scratch = Scratch::new();
    let generate = |seed, out: &str| format!("generate {TWO} --seed {seed} --out {out} --force");
    for seed in 0..4 {
        scratch.run(&generate(seed, &seed.to_string())).exits(0);
    }
    for _ in 0..5 {
        let writers = [0, 1, 2, 3].map(|seed| scratch.command(&generate(seed, "game")).spawn());
        for writer in writers {
            let run = Run::from(writer.unwrap().wait_with_output().unwrap());
            if run.code != Some(0) {
                run.refuses("another slidegen is writing to game");
            }
        }
        let winner = scratch.pack("game")["recipe"]["seed"].as_str().unwrap().to_owned();
        scratch.assert_same("game", &winner);
    }
}

#[test]
fn no_command_writes_to_a_folder_that_another_holds() {
    for change in Change::all() {
        let folder = fs::File::open(change.scratch.path("game")).unwrap();
        folder.lock().unwrap();
        change.scratch.run(&change.arguments).refuses("another slidegen is writing to game");
        assert!(change.scratch.files("game") == change.after);
    }
}

#[test]
fn force_neither_removes_nor_draws_over_a_picture_that_the_user_made() {
    let scratch = Scratch::new();
    scratch.run(&format!("generate {TWO} --seed old --out game")).exits(0);
    let paths = scratch.levels("game", "thumbnail");
    let [painted, drawn] = [0, 1].map(|index| format!("game/{}", paths[index].as_str().unwrap()));
    scratch.write(&painted, "painted over");

    for (seed, is_drawn) in [("new", false), ("old", true)] {
        scratch.run(&format!("generate {TWO} --seed {seed} --out game --force")).exits(0);
        assert_eq!(fs::read_to_string(scratch.path(&painted)).unwrap(), "painted over");
        assert_eq!(scratch.path(&drawn).exists(), is_drawn);
    }
}

#[test]
fn no_id_name_or_thumbnail_in_a_pack_reaches_outside_its_folder() {
    let scratch = Scratch::new();
    let generate = format!("generate {TWO} --seed 1 --name ../../name --out deep/game");
    scratch.run(&generate).exits(0);
    scratch.run("render deep/game --level 1 --out deep/outside.png").exits(0);
    let outside = scratch.path("deep/outside.png");
    scratch.edit("deep/game", |pack| {
        pack["levels"][0]["id"] = json!("../../outside");
        pack["levels"][0]["thumbnail"] = json!("thumbnails/../../outside.png");
        pack["levels"][1]["id"] = json!(outside.with_file_name("absolute"));
        pack["levels"][1]["thumbnail"] = json!(null);
    });
    let picture = fs::read(&outside).unwrap();
    let force = format!("generate {TWO} --seed 2 --out deep/game --force");
    for arguments in [&generate, "extend deep/game --count 1", &force] {
        scratch.run(arguments).exits(0);
        assert_eq!(scratch.list(""), ["deep"]);
        assert_eq!(scratch.list("deep"), ["game", "outside.png"]);
        assert_eq!(fs::read(&outside).unwrap(), picture);
    }
}
