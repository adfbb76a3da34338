use serde_json::json;

use crate::samples::{RUSH, corner, pack, with};
use crate::scratch::Scratch;

#[test]
fn levels_are_shown_one_after_another() {
    let second = with(corner(), json!({"id": "b", "name": "Again", "par": 2, "grade": "easy"}));
    let run = Scratch::with("pack.json", pack([corner(), second])).run("show pack.json").exits(0);
    let puzzle = "size: 2x2\nmetric: step\nruby: R\ngoals: R 1,1\n";
    assert_eq!(
        run.stdout,
        format!(
            "id: d009a7a24fd2e939\n{puzzle}\nR.\n#.\n\n\n\
             name: Again\nid: b\n{puzzle}par: 2\ngrade: easy\n\nR.\n#.\n"
        )
    );
}

#[test]
fn a_rush_hour_board_shows_its_axes() {
    let shown = Scratch::new().run(&format!("show {RUSH}")).exits(0).stdout;
    assert!(shown.contains("goals: A 4,2\nhorizontal: A B D E F G H\nvertical: I J K L M\n"));
    assert!(shown.ends_with("IBB#..\nI..LDD\nJAAL..\nJ.KEEM\nFFK..M\nGGHHHM\n"));
}
