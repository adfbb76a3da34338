//! A scratch folder to run the command in.

use std::collections::BTreeMap;
use std::fs;
use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Output, Stdio};

use serde_json::Value;
use tempfile::TempDir;

pub struct Scratch(TempDir);

impl Scratch {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    /// A folder with one file in it.
    pub fn with(path: &str, content: impl ToString) -> Self {
        let scratch = Self::new();
        scratch.write(path, content);
        scratch
    }

    pub fn path(&self, path: &str) -> PathBuf {
        self.0.path().join(path)
    }

    pub fn write(&self, path: &str, content: impl ToString) {
        let path = self.path(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content.to_string()).unwrap();
    }

    /// The names in `folder`, sorted.
    pub fn list(&self, folder: &str) -> Vec<String> {
        let entries = fs::read_dir(self.path(folder)).unwrap();
        let mut names: Vec<String> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    /// The bytes of every file under `folder`, by its path from there.
    pub fn files(&self, folder: &str) -> BTreeMap<String, Vec<u8>> {
        let mut files = BTreeMap::new();
        for name in self.list(folder) {
            let path = format!("{folder}/{name}");
            if self.path(&path).is_dir() {
                let within = self.files(&path).into_iter();
                files.extend(within.map(|(rest, bytes)| (format!("{name}/{rest}"), bytes)));
            } else {
                files.insert(name, fs::read(self.path(&path)).unwrap());
            }
        }
        files
    }

    /// The files of a pack's `folder`, without its history.
    pub fn present(&self, folder: &str) -> BTreeMap<String, Vec<u8>> {
        let mut files = self.files(folder);
        files.retain(|path, _| !path.starts_with(".slidegen-undo/"));
        files
    }

    /// Asserts that two packs' folders hold the same files, byte for byte, but for their histories.
    #[track_caller]
    pub fn assert_same(&self, one: &str, other: &str) {
        assert_eq!(self.pack(one), self.pack(other));
        assert!(self.present(one) == self.present(other), "{one} and {other} hold different files");
    }

    /// The `pack.json` in `folder`.
    pub fn pack(&self, folder: &str) -> Value {
        serde_json::from_slice(&fs::read(self.path(folder).join("pack.json")).unwrap()).unwrap()
    }

    /// The value of `key` on each level of the pack in `folder`.
    pub fn levels(&self, folder: &str, key: &str) -> Vec<Value> {
        let pack = self.pack(folder);
        pack["levels"].as_array().unwrap().iter().map(|level| level[key].clone()).collect()
    }

    /// Changes the pack in `folder`, and writes it back as another program would.
    pub fn edit(&self, folder: &str, change: impl FnOnce(&mut Value)) {
        let mut pack = self.pack(folder);
        change(&mut pack);
        self.write(&format!("{folder}/pack.json"), format!("{pack:#}"));
    }

    /// The command with these `arguments`, which are parted by spaces.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_slidegen"));
        command.args(arguments.split_whitespace()).current_dir(self.0.path());
        // Tables are shared between tests, and never go to the user's own cache.
        command.env("SLIDEGEN_CACHE", concat!(env!("CARGO_TARGET_TMPDIR"), "/tables"));
        command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    pub fn run(&self, arguments: &str) -> Run {
        self.command(arguments).output().unwrap().into()
    }

    /// Runs the command with `input` on its standard input.
    pub fn pipe(&self, input: &str, arguments: &str) -> Run {
        let mut child = self.command(arguments).stdin(Stdio::piped()).spawn().unwrap();
        child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
        child.wait_with_output().unwrap().into()
    }
}

/// A `path` as the command prints one that it has joined, with the system's own separator.
pub fn native(path: &str) -> String {
    path.replace('/', std::path::MAIN_SEPARATOR_STR)
}

/// What a run of the command came to.
#[derive(Debug)]
pub struct Run {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Run {
    /// Asserts the exit code.
    #[track_caller]
    pub fn exits(self, code: i32) -> Self {
        assert_eq!(self.code, Some(code), "{self:#?}");
        self
    }

    /// Asserts that the run was refused, with no results and a message that holds `text`.
    #[track_caller]
    pub fn refuses(self, text: &str) {
        assert!(self.stderr.contains(text) && self.stdout.is_empty(), "{self:#?}");
        self.exits(2);
    }

    /// The lines of standard output, as JSON.
    pub fn json(&self) -> Vec<Value> {
        self.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// The value of `key` on each line of JSON.
    pub fn column(&self, key: &str) -> Vec<Value> {
        self.json().iter().map(|line| line[key].clone()).collect()
    }
}

impl From<Output> for Run {
    fn from(output: Output) -> Self {
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self {
            code: output.status.code(),
            stdout: text(output.stdout),
            stderr: text(output.stderr),
        }
    }
}
