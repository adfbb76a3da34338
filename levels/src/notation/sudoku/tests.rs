use super::*;
use crate::Level;
use crate::notation::{self, is_inline_level};
use crate::sudoku::Board;

const GIVENS: &str =
    "1.3..6.8..5.7..1..7...2..5.2..5...9..6..9.2.4..1..4..7.4.6..9..6..9...4..1.3.5..8";
const ANSWER: &str =
    "123456789456789123789123456234567891567891234891234567345678912678912345912345678";

fn givens(text: &str) -> Vec<String> {
    let reading = notation::read(text.as_bytes()).unwrap_or_else(|it| panic!("{it} in\n{text}"));
    assert_eq!(reading.warnings, [""; 0], "{text}");
    reading.pack.levels.iter().map(|it| it.puzzle.sudoku().expect(text).to_string()).collect()
}

fn refusal(text: &str) -> String {
    notation::read(text.as_bytes()).expect_err(text).to_string()
}

/// `marks` in nine lines, with `gap` between cells and `empty` for each dot.
fn grid(marks: &str, gap: &str, empty: &str) -> String {
    let cells: Vec<String> = marks.chars().map(|it| it.to_string().replace('.', empty)).collect();
    cells.chunks(9).map(|row| row.join(gap) + "\n").collect()
}

fn ruled() -> String {
    picture(&GIVENS.parse().unwrap())
}

#[test]
fn other_columns_are_ignored_and_the_one_with_empty_cells_is_the_puzzle() {
    for form in ["@", "@ $ easy", "$,@", "7;\"@\";2.5", "a1:@#b", "7-@-x", "@\t$", "id,quiz\n1,@"] {
        for empty in [".", "0", "_", "x"] {
            let text = form.replace('@', &GIVENS.replace('.', empty)).replace('$', ANSWER);
            assert_eq!(givens(&text), [GIVENS], "{text}");
        }
    }
    assert_eq!(givens(&format!("{ANSWER}\n{}", ".".repeat(81))), [ANSWER.into(), ".".repeat(81)]);
}

#[test]
fn a_line_may_have_gaps_and_be_the_input_itself() {
    let zeros = grid(GIVENS, ", ", "0");
    for text in [
        GIVENS.into(),
        GIVENS.replace('.', "-"),
        grid(GIVENS, "", ".").trim().replace('\n', "/"),
        grid(GIVENS, "", "0").replace('\n', " ") + "easy",
        grid(GIVENS, ",", "").trim().replace('\n', ","),
        format!("[[{}]]", zeros.trim().replace('\n', "], [")),
    ] {
        assert!(is_inline_level(&text), "{text}");
        assert_eq!(givens(&text), [GIVENS], "{text}");
    }
    assert!(is_inline_level(&GIVENS[1..]) && !is_inline_level(&format!("{GIVENS}.txt")));
}

#[test]
fn a_grid_reads_with_any_gaps_and_any_mark_for_empty() {
    let no_first_row = format!("{:.>81}", &GIVENS[9..]);
    for marks in [GIVENS, ANSWER, &no_first_row] {
        for gap in ["", " ", ",", ";", "\t", " | "] {
            for empty in [".", "0", "_", "x", "-", ""] {
                if !empty.is_empty() || !["", " "].contains(&gap) {
                    let text = grid(marks, gap, empty);
                    assert_eq!(givens(&text), [marks], "{text}");
                    assert_eq!(
                        givens(&format!("Grid 01\n{text}Grid 02\n{text}\n{text}")),
                        [marks; 3]
                    );
                }
            }
        }
    }
}

#[test]
fn rules_labels_and_titles_change_nothing() {
    let rule = "------+-------+------";
    let framed: String = ruled().lines().map(|line| format!("|{line}|\n")).collect();
    let rows = grid(GIVENS, " ", ".");
    let labelled: String = rows.lines().zip('A'..).map(|(it, at)| format!("{at} {it}\n")).collect();
    for text in [
        ruled(),
        ruled().replace(' ', ""),
        ruled().replace('1', "１"),
        grid(GIVENS, ",", "").replace('1', "1.00E+00"),
        grid(GIVENS, ",", "0.0").replace('1', "1e0"),
        ruled().replace(rule, "").replace("| ", ""),
        ruled().replace(rule, "---------"),
        ruled().replace(rule, "*********************").replace('|', "*"),
        ruled().replace('|', "│").replace('-', "─").replace('+', "┼"),
        ruled().replace('\n', "\n\n"),
        format!("Grid 1\n*-----------*\n{framed}*-----------*"),
        format!("2026-01-05\n```\n# Monday\n{}```", ruled()),
        format!("  1 2 3 4 5 6 7 8 9\n{labelled}"),
        format!("[\n[{}]\n]", grid(GIVENS, ", ", "0").trim().replace('\n', "],\n[")),
    ] {
        assert_eq!(givens(&text), [GIVENS], "{text}");
    }
}

#[test]
fn a_spreadsheet_may_pad_a_grid_unless_that_hides_where_it_is() {
    let padded = |marks: &str| {
        let rows: String = grid(marks, ",", "").lines().map(|it| format!(",{it},\n")).collect();
        format!("Monday,,,,,,,,,,\n,,,,,,,,,,\n{rows},,,,,,,,,,\n")
    };
    assert_eq!(givens(&padded(GIVENS).repeat(2)), [GIVENS; 2]);
    assert!(refusal(&padded(&format!("{:.>81}", &GIVENS[9..]))).contains("empty rows around it"));
    let ragged = grid(GIVENS, "\t", "").lines().map(str::trim_end).collect::<Vec<_>>().join("\n");
    assert_eq!(givens(&ragged), [GIVENS]);
}

#[test]
fn a_slip_is_named_with_its_line() {
    let rows = grid(GIVENS, "", ".");
    for (text, cause) in [
        (grid(GIVENS, ",", "").replacen('1', "NaN", 1), "on line 1, 'N' at row 1, column 1"),
        (GIVENS[1..].into(), "on line 1, the puzzle has 80 cells"),
        (format!("{GIVENS}\n{} {ANSWER}", &GIVENS[1..]), "level 2: on line 2, the puzzle has 80"),
        (GIVENS.replacen('3', "?", 1), "on line 1, '?' at row 1, column 3 is not a digit"),
        (GIVENS.replacen('3', "1", 1), "on line 1, row 1 has two 1s"),
        ("1.03006E+80,easy".into(), "on line 1, a spreadsheet has rounded"),
        (format!("{}\n{rows}", &rows[10..]), "on lines 1 to 8, the grid has 8 rows"),
        (format!("{rows}{}", &rows[..10]), "on lines 1 to 10, the grid has 10 rows"),
        (rows.replacen(".5.7", ".57", 1), "on line 2, the row has 8 cells"),
        (ruled().replacen("2 . . | 5", "2 . . | S", 1), "on line 5, 'S' at row 4, column 4"),
        (rows.replacen(".5.7", "15.7", 1), "on lines 1 to 9, row 2 has two 1s"),
        (grid(GIVENS, ",", "").replacen(",5,,7", ",5,7", 1), "on line 2, the row has 8 fields"),
    ] {
        assert!(refusal(&text).contains(cause), "{} in\n{text}", refusal(&text));
    }
}

#[test]
fn tiles_are_not_taken_for_sudoku() {
    let solved = |side| crate::tiles::Board::solved(side, side).unwrap();
    let flat = |side| solved(side).to_string().replace('/', " ");
    let mut texts = vec!["123456780\n".repeat(9), "1,2,3,4,5,6,7,,8\n".repeat(9)];
    texts.extend((2..12).flat_map(|side| [flat(side), notation::tiles::picture(&solved(side))]));
    for text in texts {
        let levels = notation::read(text.as_bytes()).expect(&text).pack.levels;
        assert!(levels[0].puzzle.tiles().is_some(), "{text}");
    }
}

#[test]
fn the_text_grid_takes_a_sudoku_in_bands_and_refuses_it_a_par() {
    let bands = ruled().replace("------+-------+------", "");
    assert_eq!(givens(&format!("kind: sudoku\n{bands}\nkind: sudoku\n{GIVENS}")), [GIVENS; 2]);
    assert!(
        refusal(&format!("kind: sudoku\npar: 3\n{GIVENS}")).contains("line 2, a Sudoku has no")
    );
}

#[test]
fn each_notation_of_lines_writes_only_its_own_kind() {
    let tiles = crate::tiles::Board::solved(2, 2).unwrap();
    let levels: [Level; 3] = [
        GIVENS.parse::<Board>().unwrap().into(),
        tiles.clone().into(),
        tiles.with_blank_first().into(),
    ];
    assert_eq!(write_all(&levels[..1]).unwrap(), format!("{GIVENS}\n"));
    assert_eq!(notation::tiles::write_all(&levels[1..2]).unwrap(), "1 2/3 0\n");
    assert_eq!(write_all(&levels).unwrap_err().levels[0].cause, "its kind is tiles, not sudoku");
    let unfit = notation::tiles::write_all(&levels).unwrap_err().levels;
    assert!(unfit[0].cause.contains("is sudoku") && unfit[1].cause.contains("target"));
    for write in [notation::rush::write_all, notation::ruby_robbery::write_all] {
        assert!(write(&levels[..1]).unwrap_err().to_string().contains("its kind is sudoku"));
    }
}

#[test]
fn what_is_more_than_a_title_is_not_skipped_in_silence() {
    for (text, warning) in [
        (format!("name: Monday\n{}", ruled()), "line 1 is skipped as a title; keys need `kind"),
        (format!("{GIVENS}\nRaa/#b./..*"), "line 2 is skipped as a title; keep levels"),
        (format!("{GIVENS}\nooBoooAABooooooooooooooooooooooooooo"), "line 2 is skipped"),
        (format!("{GIVENS} {GIVENS}"), "line 1 has several puzzles"),
    ] {
        let warnings = notation::read(text.as_bytes()).unwrap().warnings;
        assert!(matches!(&warnings[..], [only] if only.starts_with(warning)), "{warnings:?}");
    }
}

#[test]
fn an_unknown_mark_for_empty_cells_is_named() {
    for mark in ["?", "o"] {
        let refusal = refusal(&format!("{GIVENS}\n{}", GIVENS.replace('.', mark)));
        assert!(refusal.contains(&format!("line 2, '{mark}' at row 1, column 2")), "{refusal}");
    }
}

#[test]
fn blocks_with_digits_for_labels_are_no_sudoku() {
    let rest =
        ".1.......\n..2......\n...3.....\n....4....\n.....5...\n......6..\n.......7.\n........*";
    for top in ["R........", "r........", "ruby: 8\n8........"] {
        let pack = notation::read(format!("{top}\n{rest}").as_bytes()).unwrap().pack;
        assert_eq!(pack.levels[0].puzzle.kind(), crate::Kind::Blocks, "{top}");
    }
}

#[test]
fn a_solo_id_is_read_unless_it_has_rules_of_its_own() {
    let code = "1a3b6a8b5a7b1b7c2b5a2b5c9b6b9a2a4b1b4b7a4a6b9b6b9c4b1a3a5b8";
    for start in ["3x3:", "3x3dx:", "Monday 3x3:", "https://example.org/solo.html#3x3:"] {
        assert_eq!(givens(&format!("{start}{code}")), [GIVENS], "{start}");
    }
    assert!(is_inline_level(&format!("3x3:{code}")));
    assert_eq!(givens("3x3:1_2_3zzz"), [format!("{:.<81}", "123")]);
    assert!(refusal(&format!("3x3:{code}a")).contains("82 cells"));
    for start in ["3x3x:", "3x3k:", "9j:", "2x3:"] {
        assert!(refusal(&format!("{start}{code}")).contains("Solo"), "{start}");
    }
}
