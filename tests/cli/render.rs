use std::fs::File;
use std::io::BufReader;

use serde_json::json;

use crate::samples::{RUSH, corner, huarong_dao, pack, with};
use crate::scratch::Scratch;

fn size(scratch: &Scratch, path: &str) -> (u32, u32) {
    let file = BufReader::new(File::open(scratch.path(path)).unwrap());
    png::Decoder::new(file).read_info().unwrap().info().size()
}

#[test]
fn one_level_and_a_png_path_give_that_file() {
    let scratch = Scratch::new();
    scratch.run(&format!("render {RUSH} --out board.png")).exits(0);
    assert_eq!(size(&scratch, "board.png"), (256, 256));
    scratch.run(&format!("render {RUSH} --out art/small.PNG --size 96")).exits(0);
    assert_eq!(size(&scratch, "art/small.PNG"), (96, 96));
}

#[test]
fn a_folder_gets_a_picture_for_each_id() {
    let levels = [corner(), with(huarong_dao(), json!({"id": "dao"}))];
    let scratch = Scratch::with("pack.json", pack(levels));
    assert_eq!(scratch.run("render pack.json --out art").exits(0).stdout, "");
    assert_eq!(scratch.list("art"), ["d009a7a24fd2e939.png", "dao.png"]);
}

#[test]
fn no_id_leads_out_of_the_folder_or_overwrites_another() {
    let scratch = Scratch::new();
    let absolute = scratch.path("absolute");
    let ids = ["../up", absolute.to_str().unwrap(), "..", "same", "same", "SAME"];
    scratch.write("pack.json", pack(ids.map(|id| with(corner(), json!({"id": id})))));
    let run = scratch.run("render pack.json --out art").exits(0);
    assert_eq!(scratch.list("."), ["art", "pack.json"]);
    assert_eq!(scratch.list("art").len(), ids.len());
    assert_eq!(run.stderr.matches("warning").count(), ids.len() - 1);
}

#[cfg(unix)]
#[test]
fn a_link_in_the_folder_is_replaced_rather_than_followed() {
    let scratch = Scratch::with("art/level.json", with(corner(), json!({"id": "a"})));
    scratch.write("diary.txt", "mine");
    std::os::unix::fs::symlink("../diary.txt", scratch.path("art/a.png")).unwrap();
    scratch.run("render art/level.json --out art").exits(0);
    assert_eq!(std::fs::read_to_string(scratch.path("diary.txt")).unwrap(), "mine");
    assert_eq!(size(&scratch, "art/a.png"), (256, 256));
}

#[test]
fn a_bad_size_or_place_refuses() {
    let scratch = Scratch::with("file", "");
    scratch.run(&format!("render {RUSH} --out art --size 0")).refuses("--size");
    scratch.run(&format!("render {RUSH} --out file")).refuses("cannot create the folder file");
    assert_eq!(scratch.list("."), ["file"]);
}
