use serde_json::{Value, json};

use crate::samples::{RUSH, corner, huarong_dao, pack, with};
use crate::scratch::Scratch;

#[test]
fn each_notation_gets_the_proven_par_or_grade() {
    let scratch = Scratch::with("boards.txt", format!("07 {RUSH}"));
    let written = |rest: &str| scratch.run(&format!("export {rest} --out -")).exits(0).stdout;
    assert_eq!(written("boards.txt --to rush"), format!("60 {RUSH}\n"));
    assert!(written("boards.txt --to text").contains("par: 60\ngrade: expert\n"));

    scratch.write("level.json", with(corner(), json!({"grade": "expert"})));
    let game = written("level.json --to ruby-robbery --bands 2,3,4");
    assert_eq!(serde_json::from_str::<Value>(&game).unwrap()[0]["difficulty"], 1);
}

#[test]
fn unfit_levels_are_refused_by_name_before_any_search() {
    let scratch = Scratch::with("in.json", pack([corner(), huarong_dao()]));
    let export = "export in.json --to ruby-robbery --max-states 10 --out game.json";
    for flags in ["", "--level 2", "--level 2 --skip-unfit"] {
        let run = scratch.run(&format!("{export} {flags}"));
        assert!(!run.stderr.contains("limit"), "{run:?}");
        run.refuses(r#"level 2 "Huarong Dao": its board is 4×5"#);
        assert_eq!(scratch.list(""), ["in.json"]);
    }

    let run = scratch.run(&format!("{export} --skip-unfit")).exits(0);
    assert!(run.stderr.contains(r#"left out level 2 "Huarong Dao""#), "{run:?}");
    let game: Vec<Value> = serde_json::from_slice(&scratch.files(".")["game.json"]).unwrap();
    assert_eq!(Vec::from_iter(game.iter().map(|level| &level["id"])), [&corner()["id"]]);
}

#[test]
fn it_warns_where_ruby_robbery_would_have_no_first_level() {
    let messages = |id: &str| {
        let scratch = Scratch::with("in.json", with(corner(), json!({"id": id})));
        scratch.run("export in.json --to ruby-robbery --out -").exits(0).stderr
    };
    assert!(messages("001").starts_with(r#"warning: no level has the id "000""#));
    assert_eq!(messages("000"), "");
}

#[test]
fn it_warns_of_boards_that_foglemans_library_refuses() {
    let with_cars = |count: usize| {
        let cars = "BCDEFGHIJKLMNPQRSTU".chars().take(count).flat_map(|letter| [letter; 2]);
        format!("{:o<64}", format!("AAoooooo{}", String::from_iter(cars)))
    };
    let shared_row = "ooooooooooooBBAAoooooooooooooooooooo";
    let boards = [RUSH.into(), with_cars(17), with_cars(18), shared_row.into(), with_cars(19)];
    let scratch = Scratch::with("in.txt", boards.join("\n"));
    let run = scratch.run("export in.txt --from rush --to rush --out -").exits(0);
    let [row, pieces] = Vec::from_iter(run.stderr.lines())[..] else { panic!("{run:?}") };
    assert!(row.starts_with("warning: level 4 ") && row.ends_with("in the ruby's row"), "{row}");
    assert!(pieces.starts_with("warning: level 3 ") && pieces.ends_with("over 18 pieces"));
    assert!(pieces.contains(" and 1 more: ") && run.stdout.lines().count() == 5, "{run:?}");
}
