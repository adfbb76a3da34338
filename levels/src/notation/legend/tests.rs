use super::*;
use crate::notation::{ReadOptions, read_with};
use crate::{Level, Puzzle};

const PLAIN: &str = "[marks]\n_ = 'empty'\n0 = 'wall'\nS = 'ruby'\nF = 'goal'\n'a..c' = 'block'";

/// The levels of a `text`, which has `|` for a line break unless it has any.
fn levels(legend: &str, text: &str) -> Result<Vec<Level>, String> {
    let legend = Some(Legend::from_toml(legend).map_err(|it| it.to_string())?);
    let text = if text.contains('\n') { text.into() } else { text.replace('|', "\n") };
    let reading = read_with(text.as_bytes(), &ReadOptions { legend, ..ReadOptions::default() });
    reading.map(|it| it.pack.levels).map_err(|it| it.to_string())
}

#[track_caller]
fn reads_as(legend: &str, text: &str, grids: &[&str]) {
    let ids = levels(legend, text).unwrap().into_iter().map(|it| it.id);
    let expected = grids.iter().map(|it| grid::sketch(it).as_ref().map(Puzzle::id).unwrap());
    assert_eq!(Vec::from_iter(ids), Vec::from_iter(expected), "{text}");
}

#[test]
fn rows_are_read_however_their_cells_are_parted() {
    for text in [
        "Saa|_0F",
        "S a a|_ 0 F",
        "S,a,a,,|_,0,F,,",
        "sep=;|Maze;;|;;|S; a; a|_; 0; F",
        "| S | a | a |\n| _ | 0 | F |\n",
        "grid = [|  ['S', 'a', 'a'],|  ['_', '0', 'F'],|]",
        r#"[["S","a","a"], ["_","0","F"]]"#,
        "  \"Saa\",  // top|  \"_0F\"",
        "Saa/_0F",
        r#"rows = ["Saa", "_0F"]"#,
        r#"string[] level = { "Saa",|  "_0F" };"#,
        "level = [[S,a,a], # top|  [_,0,F]] -- bottom",
        "new int[] {S,a,a},|new int[] {_,0,F}",
        r#""rows": ["Saa",|  "_0F"],"#,
        "Saa||_0F|",
        "```|# my first maze|3x2|Saa|_0F|```",
    ] {
        reads_as(PLAIN, text, &["Raa|.#*"]);
    }
    reads_as(
        &format!("size = '3x2'\n{PLAIN}"),
        "Saa_0F|Sa_|_aF|S_F|___",
        &["Raa|.#*", "Ra.|.a*", "R.*|..."],
    );
}

#[test]
fn levels_are_parted_by_titles_sizes_rulers_and_gaps() {
    let text =
        "2|First|4 2|Saa_|_0F_|Level 2|metric: drag|S__F|bb_b|-----------|; 3|S0_|__F||S_|_F";
    let grids = ["Raa.|.#*.", "metric: drag||R..*|bb.c", "R#.|..*", "R.|.*"];
    reads_as(PLAIN, text, &grids);
    let names = levels(PLAIN, text).unwrap().into_iter().map(|it| it.name.unwrap_or_default());
    assert_eq!(Vec::from_iter(names), ["First", "Level 2", "", ""]);
    let digits = "[marks]\n0 = 'empty'\n1 = 'ruby'\n2 = 'goal'\n'3..20' = 'piece'";
    reads_as(digits, "4 2|1 0 0 13|0 0 13 2|2|1002|0000", &["R..a|..b*", "R..*|...."]);
}

#[test]
fn no_faulty_row_passes_for_a_title() {
    for (text, cause) in [
        ("Saa_|_0?F", r#"on line 2, column 3, the legend has no mark "?""#),
        ("++++|Saa_|_0_F", r#"line 1, column 1, the legend has no mark "+""#),
        ("xyzw|Saa_|_0_F", "if that line is a title, start it with //"),
        ("Saa_|_0_F|xyzw", "on line 3, column 1"),
        ("abc|Saa_|_0_F", "on line 2, the row has 4 cells, but line 1 has 3"),
        ("S,a,a|_,,F", r#"column 2, the legend has no mark """#),
        ("SF|__||xy|zw", "level 2: on line 4"),
    ] {
        let fault = levels(PLAIN, text).unwrap_err();
        assert!(fault.contains(cause), "{text}: {fault}");
    }
}

#[test]
fn a_frame_is_cut_off_and_what_is_drawn_in_it_belongs_to_the_cells_beside() {
    let cars = "metric = 'slide'\n[marks]\n' ' = 'empty'\n'+' = 'outside'\n'@' = 'exit'\n\
                '*' = 'ruby car'\n'a..z' = 'block car'";
    let lot = "metric: slide|horizontal: R|vertical: a|goal: 2,1||..a.|RRa.|....";
    reads_as(cars, "First|6 5|++++++|+  a +|+**a @|+    +|++++++", &[lot]);
    let doors = "[marks]\n'#' = 'outside'\n'.' = 'empty'\nR = 'door red locked_until=1'\nB = 'door blue left'\n\
                 r = 'block red'\nb = 'piece blue layers=red key=gold'";
    let jam = "kind: doors|doors: red top 0,0 2; blue left 2,2 1|colours: red r; blue b|\
               door locks: red 1|layers: b red|keys: b gold||rr.|..b|##.";
    reads_as(doors, "#RR##|#rr.#|#..b#|##B.#|#####", &[jam]);
}

#[test]
fn a_mark_may_stand_for_several_things_and_colours_pair_pieces_with_goals() {
    let ice = "kind = 'ice'\nedge = 'wrap'\n[marks]\n'.' = 'empty'\nr = 'piece red'\nb = 'piece blue'\n\
               G = 'goal red rough wall top left'\nP = 'portal'\n'>' = 'arrow right coin'";
    let board = "kind: ice|edge: wrap|goals: r 2,1|rough: 2,1|walls: top 2,1; left 2,1|coins: 1,1|\
                 arrows: right 1,1|portals: 1,0 to 0,1; 0,1 to 1,0||r.b|...";
    reads_as(ice, "rPb|P>G", &[board]);
    reads_as(
        "[marks]\n_ = 'empty'\nA = 1\nB = 'number 2'\nC = '3'",
        "AB|_C",
        &["kind: tiles||1 2|0 3"],
    );
}

#[test]
fn a_legend_that_would_lose_a_rule_is_refused() {
    for (legend, text, cause) in [
        ("metrc = 'drag'", "", r#"did you mean "metric"?"#),
        ("[marks]\nkind = 'ice'", "", "move it above [marks]"),
        ("[marks]\n. = 'empty'", "", "line 2"),
        ("[marks]\nx = '?'", "", r#"the mark "x": say what it is"#),
        ("[marks]\nx = 'piece horizonal'", "", "did you mean horizontal?"),
        ("[marks]\nx = 'piece locked_untl=2'", "", "did you mean locked_until?"),
        ("[marks]\nS = 'ruby'\nF = 'goal rough'", "SF", r#"no rough; for that, give kind = "ice""#),
        ("[marks]\nS = 'ruby leave_by=2'\nF = 'goal'", "SF", r#"it has no "leave_by""#),
        ("[marks]\nS = 'ruby'\nF = 'empty'", "SF", "the ruby has no goal"),
        (
            "kind = 'ice'\n[marks]\nS = 'piece red'\nO = 'hole'",
            "SO",
            "column 2, row 1: it needs a colour",
        ),
        (
            "[marks]\nr = 'piece red'\nD = 'door red'",
            "rr|rD",
            "could lead out on the right or bottom",
        ),
    ] {
        let fault = levels(legend, text).unwrap_err();
        assert!(fault.contains(cause), "{legend}: {fault}");
    }
}

#[test]
fn an_unknown_grid_is_refused_with_a_legend_that_needs_only_its_words() {
    let text = "First\n4 3\n++++\n+S @\n++++\n";
    let refusal = crate::notation::read(text.as_bytes()).unwrap_err().to_string();
    let start = &refusal[refusal.find("  kind = ").unwrap()..];
    let filled = ["outside", "exit", "ruby"]
        .iter()
        .fold(start.to_owned(), |it, word| it.replacen("\"?\"", &format!("{word:?}"), 1));
    reads_as(&filled, text, &["R*"]);
}

#[test]
fn a_declaration_starts_a_grid_and_sizes_may_be_digits_that_are_marks() {
    reads_as(PLAIN, r#"a = ["S_F",|"_0_"]|b = ["S__",|"_0F"]"#, &["R.*|.#.", "R..|.#*"]);
    let digits = "[marks]\n0 = 'empty'\n1 = 'blocker'\n2 = 'ruby'\n3 = 'goal'";
    reads_as(digits, "3 3|200|010|003", &["R..|.#.|..*"]);
}
