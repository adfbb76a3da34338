use crate::board::{Axis, Metric, sketch};
use crate::notation::{Notation, read, read_as};
use crate::{Puzzle, Stars};

fn ids(text: &str) -> Vec<String> {
    let reading = read(text.as_bytes()).unwrap_or_else(|error| panic!("{text}\n{error}"));
    reading.pack.levels.iter().map(|level| level.puzzle.id()).collect()
}

fn refusal(text: &str) -> String {
    read_as(text.as_bytes(), Notation::Text).unwrap_err().to_string()
}

#[test]
fn a_level_may_be_typed_in_many_ways() {
    let id = sketch("#Ra/b.a/...", (2, 2), Metric::Step).id();
    for text in [
        "#Ra\nb.a\n..*",
        "#ra\nb.a\n..*",
        "#Ra/b.a/..*",
        "#Ra/b.a/... goal: 2,2; metric: step",
        "goal: 2,2\n#Ra\nb.a\n...",
        "#Ra\nb.a\n...\nGoal: (2, 2)",
        "#Ra\nb.a\n...\n\nGOALS : R 2.0 2.0 # the corner\n\nMetric: Step",
        "  # R a  \n  b . a\n  . . *\t",
        "#\tR\td1\nd2\t.\td1\n.\t.\t*",
        "ruby: cao\n## cao guan\nzu .. guan\n.. .. **",
        "My first levels\n#Ra\nb.a\n..*",
        "Tutorial\n========\n\n#Ra\nb.a\n..*\n\n-----\n",
        "# Level 1\n#Ra // top\n# the middle\nb.a\n// the bottom\n..*",
        "# A note: by me\n# Level one of ten\n# R a\nb . a\n. . *",
        "Level 1: the start\n#Ra\n\nb.a\n\n..*\n\n",
        "size: 3 × 3\n\n#Ra\nb.a\n\n..*",
    ] {
        assert_eq!(ids(text), [&*id], "{text}");
    }
}

#[test]
fn keys_go_with_their_own_picture() {
    let expected = [("R./#.", (1, 1)), ("R./..", (0, 1))]
        .map(|(rows, goal)| sketch(rows, goal, Metric::Step).id());
    for text in [
        "R.\n#*\n\nR.\n*.",
        "R./#*\nR./*.",
        "goal: 1,1\nR.\n#.\ngoal: 0,1\nR.\n..",
        "goal: 1,1\n\nR.\n#.\n\ngoal: 0,1\n\nR.\n..",
        "R.\n#.\ngoal: 1,1\nR.\n..\ngoal: 0,1",
        "R.\n#.\n\ngoal: 1,1\n\nR.\n..\n\ngoal: 0,1",
        "name: One\nR.\n#.\ngoal: 1,1\n\nname: Two\nR.\n..\ngoal: 0,1",
        "Level one\nR.\n#*\n\nLevel two\nR.\n*.",
    ] {
        assert_eq!(ids(text), expected, "{text}");
    }
    let levels = read(b"R.\n#*\npar: 2.0\n\nstars: 1, 2, 3\nR.\n*.").unwrap().pack.levels;
    let claims: Vec<_> = levels.iter().map(|level| (level.par, level.stars)).collect();
    assert_eq!(claims, [(Some(2), None), (None, Some(Stars { three: 1, two: 2, one: 3 }))]);
}

#[test]
fn marks_give_the_whole_goal_or_its_corner() {
    let id = sketch("RR./...", (1, 1), Metric::Step).id();
    assert_eq!(ids("RR./.**\nRR./.*."), [&*id, &*id]);
    assert!(refusal("RR./*.*").contains("do not have the ruby's shape"));
}

#[test]
fn labels_keep_their_case() {
    let levels = read(b"vertical: a\nhorizontal: A\nRaA\n..*").unwrap().pack.levels;
    let Puzzle::Board(board) = &levels[0].puzzle else { panic!("not a block level") };
    let axes: Vec<_> = board.pieces.iter().map(|it| (it.id.as_str(), it.axis)).collect();
    assert_eq!(axes, [("R", Axis::Both), ("A", Axis::Horizontal), ("a", Axis::Vertical)]);
}

#[test]
fn a_slip_is_named_with_its_line() {
    for (text, cause) in [
        ("R..\n.*", "on line 2, row 2 has a width of 2, but line 1 has 3"),
        ("aRRbb\na..*", "on line 2, row 2 has a width of 4"),
        ("\nR.\n..", "on line 2, the ruby has no goal"),
        ("a.\n.*", "on line 1, the picture has no ruby"),
        ("R.\n.*\n\naa\nbc", "on line 4, the picture has no ruby"),
        ("R*\nmetrik: drag", r#"on line 2, unknown key "metrik"; did you mean "metric"?"#),
        ("par: 1\npar: 2\nR*", r#"on line 2, the key "par" occurs twice"#),
        ("par: 1.5\nR*", "on line 1, par must be a whole number"),
        ("goal: 1\nR.", "on line 1, write a goal as x,y"),
        ("goal: b 1,0\nR.", r#"on line 1, the picture has no piece "b""#),
        ("goal: 1,0\nR.*", r#"on line 1, piece "R" already has a goal, at (2, 0)"#),
        ("goal: 2,0\nR.", "off the 2×1 board"),
        ("size: 2x3\nR.\n.*", "a height of 2, but the size says 3"),
        ("R,.\n.,*", r#""," is not a cell"#),
        ("# Level one\nR . .\n. . *", r##"on line 1, "# Level one" could be a comment or a row"##),
        ("name: Lost", "keys have no picture"),
    ] {
        assert!(refusal(text).contains(cause), "{text}\n{}", refusal(text));
    }
}

#[test]
fn digits_alone_are_no_grid() {
    for text in ["123\n456\n78.", "1 2 3/4 5 6/7 8 .", "53..7....\n6..195..."] {
        assert!(super::likeness(text) == crate::notation::likeness::Likeness::None, "{text}");
    }
}

#[test]
fn a_key_that_may_head_several_pictures_is_refused() {
    for (key, boards) in [
        ("target: blank-first", "1 0/2 3"),
        ("metric: drag", "R.\n.*\n"),
        ("kind: ice", "R.\n.*\n"),
        ("motion: tilt", "kind: ice\nR.\n.*\n"),
    ] {
        let lone = refusal(&format!("{key}\n{boards}\n{boards}"));
        assert!(lone.contains(&format!("does {key:?} on line 1 hold for this picture")), "{lone}");
        assert_eq!(ids(&format!("{key}\n{boards}\n{key}\n{boards}")).len(), 2);
    }
    assert!(refusal("R*\n\nkind: ice\nR.*\n\nR..*").contains("on line 3 hold"));
}

#[test]
fn a_heading_that_could_change_nothing_is_no_fault() {
    for text in
        ["metric: step\nR*\n\nR.*", "kind: ice\nR*\n\n1 2/0 3", "kind: ice\nR*\n\nruby: A\nA*"]
    {
        assert_eq!(ids(text).len(), 2, "{text}");
    }
}

#[test]
fn a_plain_key_is_read_without_its_colon() {
    let clean = ids("kind: ice\nmotion: tilt\nwalls: right 1,0\n\nR..\n.*.");
    for keys in [
        "kind = ice\nmotion=tilt\nwalls = right 1,0",
        "kind ice\nMotion Tilt\nwalls right 1,0",
        "kind\tice\nmotion - tilt\nwalls right (1, 0)",
    ] {
        for gap in ["\n", "\n\n"] {
            assert_eq!(ids(&format!("{keys}{gap}R..\n.*.")), clean, "{keys}");
        }
    }
    let doors =
        |line| ids(&format!("kind: doors\ndoors: red top 0,0 1\ncolours: red a\n{line}\n\na.\n.."));
    assert_eq!(
        ["door locks = red 1", "door_locks=1 1"].map(doors),
        [(); 2].map(|()| doors("door locks: red 1"))
    );
    assert_eq!(ids("R.\n.*\nmetric drag"), ids("R./.* metric: drag"));
    assert_eq!(ids("target blank-first\n1 0\n2 3"), ids("1 0/2 3 target: blank-first"));
}

#[test]
fn a_line_that_may_be_a_rule_is_never_skipped() {
    for line in [
        "horizontal a",
        "locks a 2",
        "a is horizontal",
        "a locked 1",
        "frozen: a",
        "axis: a vertical",
        "wrap: true",
        "mode = ice",
        "tilt = true",
        "metric is drag",
        "kind -> ice",
        "door locks red 1",
        "door lock red 1",
        "layers: a blue",
        "keys: gold a",
        "metrik drag",
        "Level 1 (metric drag)",
        "Level 1: metric drag",
        "type: ice",
        "portals: a",
        "rocks at 1,1",
        "walls: right 1,0",
        "colours: warm",
    ] {
        let refusal = refusal(&format!("{line}\n\nRa.\n..*"));
        assert!(refusal.contains("on line 1"), "{line}: {refusal}");
    }
    let rush = read(b"metric: step\nooBoooAABooooooooooooooooooooooooooo").unwrap_err();
    assert!(rush.to_string().contains(r#"on line 1, "metric: step" states a rule"#));
}

#[test]
fn titles_may_use_the_words_of_keys() {
    for title in
        ["Doors of doom", "Walls and holes", "Ruby 1", "Ice cave, 1,000 steps", "author: me"]
    {
        assert_eq!(ids(&format!("{title}\n\nRa.\n..*")), ids("Ra./..*"), "{title}");
    }
    assert_eq!(ids("ruby: ruby\nruby ruby a\n. * ."), ids("RRa/.*."));
}

#[test]
fn a_scattered_label_needs_a_key_or_the_puzzles_own_id() {
    let text = |key: &str| format!("kind: ice\n{key}\n\naa.a\nR..*");
    assert!(refusal(&text("")).contains(r#"the cells of "a" do not all touch"#));
    let pieces = |key: &str| {
        let level = read(text(key).as_bytes()).unwrap().pack.levels.remove(0);
        let pieces = level.puzzle.board().unwrap().pieces.iter().skip(1);
        Vec::from_iter(pieces.map(|it| format!("{} {}", it.id, it.shape.cells().len())))
    };
    assert_eq!(pieces("opals: a"), ["a 3"]);
    assert_eq!(pieces("separate: a"), ["a1 2", "a2 1"]);
    assert_eq!(pieces("singles: a"), ["a1 1", "a2 1", "a3 1"]);
    assert_eq!(pieces(&format!("id: {}", ids(&text("opals: a"))[0])), ["a 3"]);
    assert!(refusal(&text("id: 7")).contains("do not all touch"));
}

const DOORS: &str =
    "ab./... kind: doors; doors: red top 0,0 1; blue top 1,0 1; colours: red a; blue b";

#[test]
fn a_second_value_for_one_thing_is_refused_unless_it_is_the_same() {
    for (keys, thing) in [
        ("bombs: a 1; b 1; b 2", r#"piece "b""#),
        ("bombs: b 1; bombs: b 2", r#"piece "b""#),
        ("cycles: a 10; a 01", r#"piece "a""#),
        ("locks: a 0; a 1", r#"piece "a""#),
        ("keys: a gold; a iron", r#"piece "a""#),
        ("hidden: a 1; a 0", r#"piece "a""#),
        ("joined: pair a b; joined until: a 1; a 2", r#"piece "a""#),
        ("door locks: blue 1; 2 2", "door 2"),
        ("door cycles: red 10; red 01", "door 1"),
    ] {
        let refusal = refusal(&format!("{DOORS}; {keys}"));
        assert!(refusal.contains(&format!("{thing} has two different values")), "{refusal}");
    }
    assert_eq!(ids(&format!("{DOORS}; bombs: a 1; a 1")), ids(&format!("{DOORS}; bombs: a 1")));
}

#[test]
fn a_key_of_two_words_works_on_one_line() {
    for keys in [
        "door locks: red 1",
        "Door Cycles: red 01",
        "keys: b gold; door needs: red gold",
        "crates: 0,1; crate locks: 1 1",
        "star pieces: a; star doors: red",
    ] {
        let own_lines = ids(&format!(
            "kind: doors\ndoors: red top 0,0 1; blue top 1,0 1\ncolours: red a; blue b\n{}\nab.\n...",
            keys.replace("; ", "\n")
        ));
        for gap in ["; ", ";", " "] {
            assert_eq!(ids(&format!("{DOORS}{gap}{keys}")), own_lines, "{keys}");
        }
    }
    assert_eq!(ids("R./.* covered gates: 0,0"), ids("covered gates: 0,0\nR.\n.*"));
    assert!(refusal(&format!("{DOORS}; door lock: red 1")).contains(r#"mean "door locks"?"#));
    let labelled = |label: &str| {
        let keys = format!("doors: red top 0,0 1; colours: red {label}; locks: {label} 1");
        ids(&format!("{label} ./. . kind: doors; {keys}"))
    };
    assert_eq!(labelled("door"), labelled("a"));
}

#[test]
fn a_star_for_a_piece_is_told_from_the_stars_for_a_score() {
    for (keys, meant) in
        [("star: a", "star pieces"), ("stars: a", "star pieces"), ("star: 2 3 4", "stars")]
    {
        assert!(refusal(&format!("{DOORS}; {keys}")).contains(&format!("did you mean {meant:?}")));
    }
}

#[test]
fn a_crate_that_nothing_shuts_earns_a_warning() {
    let warnings =
        |keys| read(format!("{DOORS}; crates: 0,1; 1,1; {keys}").as_bytes()).unwrap().warnings;
    assert!(warnings("crate locks: 1 1")[0].contains("crate 2 has no lock and needs no key"));
    assert!(warnings("crate locks: 1 1; keys: a x; crate needs: 2 x").is_empty());
}
