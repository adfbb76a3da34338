use crate::board::{Metric, sketch};
use crate::notation;

const FRAMED: &str = "######\n#a**b#\n#a**b#\n#c  r#\n##--##\n    ..\n    ..\n";

#[track_caller]
fn read(text: &str) -> (Vec<String>, Vec<String>) {
    let reading = notation::read(text.as_bytes()).unwrap_or_else(|it| panic!("{text}\n{it}"));
    (reading.pack.levels.into_iter().map(|level| level.id).collect(), reading.warnings)
}

fn refusal(text: &str) -> String {
    notation::read(text.as_bytes()).expect_err(text).to_string()
}

#[test]
fn a_gnome_picture_has_a_frame_gates_and_a_dotted_goal() {
    let id = sketch("######/#aRRb#/#aRRb#/#c..d#/##--##/....../......", (4, 5), Metric::Drag).id();
    let each = |change: fn(&str) -> String| FRAMED.lines().map(change).collect::<String>();
    for text in [
        FRAMED.into(),
        format!("Violet\n6 7\n{FRAMED}"),
        format!("# First level\n{FRAMED}"),
        FRAMED.replace(' ', "&").replace('r', "d"),
        each(|row| format!("   {row}  \n")),
        each(|row| format!("  \"{row}\" +\n")),
    ] {
        assert_eq!(read(&text), (vec![id.clone()], vec![]), "{text}");
        assert_eq!(read(&format!("{text}\n{text}")).0.len(), 2, "{text}");
    }
    assert!(read("#####\n#*a.#\n#####").1[0].contains("* is taken for the ruby"));
    let above = sketch("...../##-##/#Ra.#/#####", (1, 0), Metric::Drag).id();
    assert_eq!(read(" .\n##-##\n#*a #\n#####").0, [above]);
    assert!(refusal("#####\n#** #\n##-##\n  .").contains("do not have the shape of the * piece"));
}

#[test]
fn a_framed_text_grid_and_a_sokoban_level_are_no_gnome_pictures() {
    let id = sketch("#####/#R..#/#####", (3, 1), Metric::Step).id();
    assert_eq!(read("My level\n#####\n#R.*# // top\n#####").0, [id]);
    assert!(refusal("########\n#@$ .* #\n########").contains("no known notation"));
}

#[test]
fn digits_are_pieces_or_else_shapes() {
    let id = sketch("aRRb/aRRb/cdde/cfge/h..i", (1, 3), Metric::Drag).id();
    for (text, warning) in [
        ("2113\n2113\n4556\n4776\n7007", None),
        ("21132113455647767007", None),
        ("[[1,2,2,3],\n[1,2,2,3],\n[4,5,5,6],\n[4,7,8,6],\n[9,0,0,10]]", None),
        (
            "2 4 4 2\n2 4 4 2\n2 3 3 2\n2 1 1 2\n1 0 0 1",
            Some("1 for 1×1, 2 for 1×2, 3 for 2×1, 4 for 2×2"),
        ),
    ] {
        let (ids, warnings) = read(text);
        assert_eq!(
            (ids, warnings.len()),
            (vec![id.clone()], usize::from(warning.is_some())),
            "{text}"
        );
        assert!(warning.is_none_or(|it| warnings[0].contains(it)), "{warnings:?}");
    }
    assert!(refusal("2442\n2442\n3333\n3333\n1001").contains("not clear where the pieces part"));
}
