use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{fs, io};

use slidegen_levels::board::{Metric, sketch};
use tempfile::tempdir;

use super::store::STAGING;
use super::{Folder, Stored, thumbnails};
use crate::error::Result;
use crate::files::PACK_FILE;
use crate::{Control, Level, Pack};

/// Calls `drawn` for each thumbnail.
fn watching(drawn: &(dyn Fn() + Sync)) -> Control<'_> {
    let mut control = Control::default();
    control.on_level = Some(drawn);
    control
}

fn pack(ids: &[&str]) -> Pack {
    let with_id = |id: &&str| {
        let mut level = Level::from(sketch("R.", (1, 0), Metric::Step));
        level.id = id.to_string();
        level
    };
    Pack::new(ids.iter().map(with_id).collect())
}

fn save(path: &Path, ids: &[&str]) -> Result<()> {
    Folder::open(path)?.save(&mut pack(ids), &Vec::from_iter(0..ids.len()), &Control::default())
}

fn listing(folder: &Path) -> Vec<String> {
    let name = |entry: io::Result<fs::DirEntry>| entry.unwrap().file_name().into_string().unwrap();
    let mut names: Vec<String> = fs::read_dir(folder).unwrap().map(name).collect();
    names.sort();
    names
}

#[test]
fn a_saved_pack_reads_back_and_leaves_nothing_else() {
    let scratch = tempdir().unwrap();
    let path = scratch.path().join("deep/pack");
    let mut folder = Folder::open(&path).unwrap();
    assert!(folder.read(&Control::default()).unwrap().is_none());

    let (mut pack, drawn) = (pack(&["a", "../b"]), AtomicUsize::new(0));
    let count = || _ = drawn.fetch_add(1, Ordering::Relaxed);
    folder.save(&mut pack, &[0, 1], &watching(&count)).unwrap();
    assert_eq!(drawn.into_inner(), 2);
    assert_eq!(pack.levels[0].thumbnail.as_deref(), Some("thumbnails/a.png"));
    assert_eq!(folder.read(&Control::default()).unwrap().unwrap().pack.levels, pack.levels);
    drop(folder);
    assert_eq!(listing(&path), ["pack.json", "thumbnails"]);
    assert_eq!(listing(&path.join(thumbnails::FOLDER)), ["_._b.png", "a.png"]);
}

#[test]
fn a_pack_is_parsed_again_only_if_its_file_has_changed() {
    let (scratch, control) = (tempdir().unwrap(), &Control::default());
    let (path, file) = (scratch.path(), scratch.path().join(PACK_FILE));
    save(path, &["a"]).unwrap();
    let known = Stored::read(&file, [], control).unwrap();
    let (folder, pack) = Folder::with_pack(path, "edit", vec![known.clone()], control).unwrap();
    assert!(Arc::ptr_eq(&pack, &known.pack));

    fs::write(&file, self::pack(&["b"]).to_json()).unwrap();
    assert_eq!(folder.read(control).unwrap().unwrap().pack.levels[0].id, "b");
}

#[test]
fn a_folder_has_one_writer_at_a_time() {
    let scratch = tempdir().unwrap();
    let first = Folder::open(scratch.path()).unwrap();
    assert!(save(scratch.path(), &["a"]).unwrap_err().to_string().contains("another slidegen"));
    drop(first);
    save(scratch.path(), &["a"]).unwrap();
}

#[test]
fn a_new_folder_that_gets_no_pack_goes_again() {
    let scratch = tempdir().unwrap();
    drop(Folder::open(&scratch.path().join("pack")).unwrap());
    assert!(listing(scratch.path()).is_empty());
}

#[test]
fn only_thumbnails_of_our_own_are_removed() {
    let scratch = tempdir().unwrap();
    let (path, thumbnails) = (scratch.path(), scratch.path().join(thumbnails::FOLDER));
    save(path, &["kept", "stale", "painted", "odd"]).unwrap();
    for name in ["thumbnails/by-hand.png", "thumbnails/unlisted.png", "notes.txt"] {
        fs::write(path.join(name), "the user's").unwrap();
    }
    let text = fs::read_to_string(path.join(PACK_FILE)).unwrap();
    let text = text.replace("painted.png", "by-hand.png").replace("odd.png", "../notes.txt");
    fs::write(path.join(PACK_FILE), text).unwrap();

    save(path, &["kept", "new"]).unwrap();
    assert_eq!(listing(path), ["notes.txt", "pack.json", "thumbnails"]);
    assert_eq!(
        listing(&thumbnails),
        ["by-hand.png", "kept.png", "new.png", "odd.png", "painted.png", "unlisted.png"]
    );
}

#[test]
fn a_pack_without_thumbnails_leaves_no_folder_for_them() {
    let scratch = tempdir().unwrap();
    save(scratch.path(), &["a"]).unwrap();
    Folder::open(scratch.path())
        .unwrap()
        .save(&mut pack(&["a"]), &[], &Control::default())
        .unwrap();
    assert_eq!(listing(scratch.path()), ["pack.json"]);
}

#[test]
fn the_old_pack_stays_whole_while_the_new_is_drawn_and_if_saving_fails() {
    let scratch = tempdir().unwrap();
    let path = scratch.path();
    save(path, &["old"]).unwrap();
    let before = fs::read(path.join(PACK_FILE)).unwrap();
    let is_whole = || {
        assert_eq!(fs::read(path.join(PACK_FILE)).unwrap(), before);
        assert!(path.join("thumbnails/old.png").is_file());
    };

    fs::create_dir(path.join("thumbnails/b.png")).unwrap();
    let saved =
        Folder::open(path).unwrap().save(&mut pack(&["a", "b"]), &[0, 1], &watching(&is_whole));
    assert!(saved.unwrap_err().to_string().contains("b.png"));
    is_whole();
    assert_eq!(listing(path), ["pack.json", "thumbnails"]);
    assert_eq!(listing(&path.join("thumbnails")), ["b.png", "old.png"]);
}

#[test]
fn what_a_killed_save_left_is_cleared() {
    let scratch = tempdir().unwrap();
    fs::create_dir(scratch.path().join(STAGING)).unwrap();
    fs::write(scratch.path().join(STAGING).join(PACK_FILE), "{\"form").unwrap();
    assert!(Folder::open(scratch.path()).unwrap().read(&Control::default()).unwrap().is_none());
    assert!(listing(scratch.path()).is_empty());
}

#[test]
fn an_unreadable_pack_is_an_error_to_read_but_can_be_replaced() {
    let scratch = tempdir().unwrap();
    fs::write(scratch.path().join(PACK_FILE), "{\"form").unwrap();
    let mut folder = Folder::open(scratch.path()).unwrap();
    assert!(folder.read(&Control::default()).unwrap_err().to_string().contains("not valid JSON"));
    folder.save(&mut pack(&["a"]), &[], &Control::default()).unwrap();
    assert_eq!(folder.read(&Control::default()).unwrap().unwrap().pack.levels.len(), 1);
}
