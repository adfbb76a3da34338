use serde_json::{Value, json};

use crate::samples::{SMALL, corner, pack, with};
use crate::scratch::Scratch;

fn with_ids(ids: &[&str]) -> Value {
    pack(ids.iter().map(|id| with(corner(), json!({"id": id}))))
}

#[test]
fn the_files_sort_in_playing_order_and_read_back() {
    let scratch = Scratch::new();
    scratch.run(&format!("generate --out game {SMALL} --no-thumbnails")).exits(0);
    scratch.run("export game --to files --out levels").exits(0);
    let files = scratch.files("levels");
    let levels = files.values().map(|bytes| serde_json::from_slice::<Value>(bytes).unwrap());
    assert_eq!(Value::from_iter(levels), scratch.pack("game")["levels"]);
    for name in files.keys() {
        assert_eq!(scratch.run(&format!("verify levels/{name}")).exits(0).stderr, "");
    }
}

#[test]
fn no_id_leads_out_of_the_folder_or_onto_another_level() {
    let scratch = Scratch::with("in.json", with_ids(&["../up", "a", "A", "a"]));
    scratch.run("export in.json --to files --out levels").exits(0);
    assert_eq!(scratch.list(""), [".slidegen-written", "in.json", "levels"]);
    assert_eq!(
        scratch.list("levels"),
        ["001-_._up.json", "002-a.json", "003-A.json", "004-a.json"]
    );
}

#[test]
fn force_removes_the_files_of_an_earlier_export_and_no_others() {
    let scratch = Scratch::with("in.json", with_ids(&["a", "b", "c"]));
    let export =
        |rest: &str| scratch.run(&format!("export in.json --to files --out levels {rest}"));
    export("").exits(0);
    scratch.write("in.json", with_ids(&["a", "b", "c", "d"]));
    export("").exits(0);

    scratch.write("levels/003-c.json", with(corner(), json!({"id": "c", "name": "Edited"})));
    scratch.write("levels/2026-notes.json", "{}");
    scratch.write("in.json", with_ids(&["a", "z"]));
    let before = scratch.files("levels");
    export("").refuses("003-c.json has been changed");
    assert!(scratch.files("levels") == before);

    assert!(export("--force").exits(0).stderr.contains("003-c.json"));
    assert_eq!(
        scratch.list("levels"),
        ["001-a.json", "002-z.json", "003-c.json", "2026-notes.json"]
    );
    scratch.run("export levels/002-z.json --to files --out levels --force").refuses("is the input");
}

#[test]
fn a_level_that_would_not_read_back_alone_is_refused() {
    let scratch = Scratch::with("in.json", pack([with(corner(), json!({"levels": 3}))]));
    scratch.run("export in.json --to files --out levels").refuses("look like a pack");
    assert_eq!(scratch.list(""), ["in.json"]);
}
