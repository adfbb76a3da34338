//! The outline and the exit, in each notation that knows them.

use slidegen_levels::board::{Board, Cell, Side};
use slidegen_levels::notation::{Reading, grid, read};

#[track_caller]
fn reading(text: &str) -> Reading {
    read(text.as_bytes()).unwrap_or_else(|error| panic!("{text}\n{error}"))
}

fn board(reading: &Reading) -> &Board {
    reading.pack.levels[0].puzzle.board().unwrap()
}

/// `R.#` with its goal in the middle, and these keys.
fn level_with(keys: &str) -> String {
    format!(
        r#"{{"kind":"blocks","width":3,"height":1,"metric":"step","blockers":[{{"x":2,"y":0}}],"pieces":[{{"id":"R","type":"ruby","cells":[{{"x":0,"y":0}}]}}],"goals":[{{"piece":"R","x":1,"y":0}}],{keys}}}"#
    )
}

#[test]
fn json_has_both_only_where_there_are_any() {
    let shaped = reading(&level_with(r#""exit":"right","outside":[{"x":2,"y":0}]"#));
    assert_eq!(board(&shaped).outside, [Cell::new(2, 0)]);
    assert_eq!((board(&shaped).exit, shaped.warnings.len()), (Some(Side::Right), 0));
    assert!(shaped.pack.to_json().contains(r#""outside":[{"x":2,"y":0}],"exit":"right","pieces""#));
    let plain = reading(&level_with(r#""par":1"#)).pack;
    assert!(!plain.to_json().contains("outside") && !plain.to_json().contains("exit"));
    assert_eq!(plain.levels[0].id, shaped.pack.levels[0].id);
}

#[test]
fn a_games_own_keys_of_those_names_are_kept_as_they_were() {
    for keys in [
        r#""exit":{"to":7}"#,
        r#""exit":"north""#,
        r#""exit":"right""#,
        r#""exit":"Top""#,
        r#""Exit":"top""#,
        r#""exit":null"#,
        r#""exits":2"#,
        r#""edit":true"#,
        r#""outside":true"#,
        r#""outside":[]"#,
        r#""outside":[[2,0]]"#,
        r#""outside":[{"x":0,"y":0}]"#,
        r#""outside":[{"x":2,"y":0,"art":1}]"#,
        r#""outside":[{"x":2,"y":0},{"x":2,"y":0}]"#,
        r#""outsider":1"#,
    ] {
        let own = reading(&level_with(keys));
        assert!(board(&own).outside.is_empty() && board(&own).exit.is_none(), "{keys}");
        assert!(own.warnings.len() <= 1 && own.pack.to_json().contains(keys), "{keys}");
    }
}

#[test]
fn a_games_own_key_is_not_written_beside_ours() {
    let mut pack = reading(&level_with(r#""exit":"top""#)).pack;
    pack.levels[0].extras = reading(&level_with(r#""exit":7"#)).pack.levels.remove(0).extras;
    assert!(reading(&pack.to_json()).pack.to_json().contains(r#""exit":7"#));
}

#[test]
fn a_tilde_is_outside_only_where_a_line_says_so() {
    let shaped = reading("outside: ~\nexit: right\n\n~..\nR*~\n");
    let text = grid::write(&shaped.pack.levels[0]);
    assert!(text.ends_with("outside: 0,0 2,1\nexit: right\n\n#..\nR.#\n"), "{text}");
    assert_eq!(reading(&text).pack.levels, shaped.pack.levels);
    assert_eq!(reading("~../R*~ outside: ~; exit: right").pack.levels, shaped.pack.levels);
    let labelled = reading("~..\nR*~\n");
    assert_eq!(board(&labelled).pieces.len(), 2);
    assert!(labelled.warnings[0].contains("`outside: ~`"));
}

#[test]
fn a_line_that_does_not_fit_is_skipped_with_a_warning() {
    for line in ["exit: by the stairs", "exit: right", "outside: 0,0", "outside: rain", "edit: 2"] {
        let noted = reading(&format!("{line}\nR*.\n..#\n"));
        assert_eq!(noted.pack.levels, reading("R*.\n..#\n").pack.levels);
        assert!(noted.warnings[0].contains("line 1 is skipped"), "{:?}", noted.warnings);
    }
}

#[test]
fn rush_hour_and_klotski_bring_their_exit_or_frame() {
    let exit = |text| board(&reading(text)).exit;
    assert_eq!(exit("IBBxooIooLDDJAALooJoKEEMFFKooMGGHHHM"), Some(Side::Right));
    assert_eq!(exit("2113\n2113\n4556\n4776\n7007"), Some(Side::Bottom));
    let gnome = reading("#####\n#*  #\n# # #\n#a  #\n##-##\n  .\n");
    let gnome = board(&gnome);
    let walls = gnome.blockers.iter().filter(|&&cell| gnome.is_inside(cell));
    assert_eq!((Vec::from_iter(walls), gnome.exit), (vec![&Cell::new(2, 2)], None));
}
