//! A file that is replaced keeps its symbolic link and its permissions.
#![cfg(unix)]

use std::fs::{self, Permissions};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::Path;
use std::process::Command;

fn run(folder: &Path, line: &str) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_slidegen"));
    let output = command.current_dir(folder).args(line.split(' ')).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
}

#[test]
fn a_linked_pack_stays_a_link_and_keeps_its_mode_through_an_edit_and_its_undo() {
    let scratch = tempfile::tempdir().unwrap();
    let folder = scratch.path();
    let (link, target) = (folder.join("pack/pack.json"), folder.join("game.json"));
    fs::write(folder.join("drawn.txt"), "R.*\n\nR..*\n").unwrap();
    run(folder, "export drawn.txt --to json --out pack");
    fs::rename(&link, &target).unwrap();
    symlink("../game.json", &link).unwrap();
    fs::set_permissions(&target, Permissions::from_mode(0o600)).unwrap();

    for (line, levels) in [("edit pack --remove 1", 1), ("edit pack --undo", 2)] {
        run(folder, line);
        assert!(link.is_symlink());
        assert_eq!(slidegen::read(&fs::read(&target).unwrap()).unwrap().pack.levels.len(), levels);
        assert_eq!(target.metadata().unwrap().permissions().mode() & 0o777, 0o600);
        let mut names = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().file_name());
        assert!(!names.any(|name| name.to_string_lossy().contains("draft")));
    }
}

#[test]
fn a_link_to_a_file_that_is_not_there_yet_is_followed() {
    let scratch = tempfile::tempdir().unwrap();
    let folder = scratch.path();
    symlink("game.txt", folder.join("link.txt")).unwrap();
    run(folder, "export R.* --to text --out link.txt");
    assert!(folder.join("link.txt").is_symlink() && folder.join("game.txt").is_file());
}
