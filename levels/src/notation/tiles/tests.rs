use super::*;
use crate::notation::likeness::Likeness;
use crate::notation::{self, is_inline_level};
use crate::tiles::Board;

#[track_caller]
fn boards(text: &str) -> Vec<String> {
    let reading = notation::read(text.as_bytes()).unwrap_or_else(|it| panic!("{text}\n{it}"));
    reading.pack.levels.iter().map(|level| level.puzzle.tiles().unwrap().to_string()).collect()
}

#[track_caller]
fn assert_refused(text: &str, cause: &str) {
    let refusal = notation::read(text.as_bytes()).expect_err(text).to_string();
    assert!(refusal.contains(cause), "{text}\n{refusal}");
}

#[test]
fn a_board_on_one_line_may_be_written_in_many_ways() {
    for text in [
        "1 2 3/4 0 6/7 8 5",
        "1,2,3 / 4,_,6 / 7,8,5",
        "1 2 3 4 X 6 7 8 5",
        "1,2,3,4,,6,7,8,5,,",
        "01 02 3.0 04 00 06 07 08 05",
        "1234.6785",
        "1E+00,2E+00,3E+00,4E+00,0E+00,6E+00,7E+00,8E+00,5E+00",
        "123/4x6/785",
        "123 406 785",
        "[[1,2,3],[4,0,6],[7,8,5]]",
        "start = ((1, 2, 3), (4, 0, 6), (7, 8, 5));",
        "np.array([[1, 2, 3], [4, '_', 6], [7, 8, 5]])",
        "[1, 2, 3, 4, 0, 6, 7, 8, 5]",
        "[1 2 3; 4 0 6; 7 8 5]",
        "\"1 2 3/4 0 6/7 8 5\",,",
    ] {
        assert_eq!(boards(text), ["1 2 3/4 0 6/7 8 5"], "{text}");
        assert_eq!(boards(&format!("Boards\n{text}\n{text} # again")).len(), 2, "{text}");
        assert!(is_inline_level(text), "{text}");
    }
}

#[test]
fn rows_may_have_a_line_each() {
    for text in [
        "1 2 3\n4 0 6\n7 8 5",
        "3\n 1  2  3\n 4  0  6\n 7  8  5",
        "3x3\n1 2 3\n\n4 . 6\n\n7 8 5",
        "Level 1\n123\n406\n785",
        "a,b,c\n,1,2,3,\n,4,,6,\n,,,,\n,7,8,5,",
        "1,0;2,0;3,0\n4,0;;6,0\n7,0;8,0;5,0",
        "\"1\",\"2\",\"3\"\n\"4\",\"\",\"6\"\n\"7\",\"8\",\"5\"",
        "[\n [1, 2, 3],\n [4, 0, 6], // middle\n [7, 8, 5]\n]",
        "[[1 2 3]\n [4 0 6]\n [7 8 5]]",
        "+---+---+---+\n| 1 | 2 | 3 |\n+---+---+---+\n| 4 |   | 6 |\n+---+---+---+\n| 7 | 8 | 5 |",
    ] {
        assert_eq!(boards(text), ["1 2 3/4 0 6/7 8 5"], "{text}");
        assert_eq!(boards(&format!("{text}\n\n{text}")).len(), 2, "{text}");
    }
}

#[test]
fn an_empty_field_is_the_blank_wherever_it_is() {
    for (width, height) in [(2, 2), (2, 6), (3, 3), (4, 2), (4, 4)] {
        for (blank, gap) in (0..width * height).flat_map(|it| [(it, ","), (it, ";"), (it, "\t")]) {
            let mut tiles: Vec<u16> = (1..width * height).rev().map(u16::from).collect();
            tiles.insert(blank.into(), 0);
            let cell = |&tile: &u16| if tile == 0 { String::new() } else { tile.to_string() };
            let row = |row: &[u16]| row.iter().map(cell).collect::<Vec<_>>().join(gap) + "\n";
            let text: String = tiles.chunks(width.into()).map(row).collect();
            let board = Board::new(width, height, tiles).unwrap().to_string();
            assert_eq!(boards(&text.repeat(2)), [board.clone(), board], "{text}");
        }
    }
}

#[test]
fn the_numbers_tell_flat_boards_from_rows() {
    assert_eq!(boards("1 2 3 0\n1 2 0 3\n0 1 2 3\n3 2 1 0").len(), 4);
    assert_eq!(boards("1 2 3 0\n4 5 6 7\n8 9 10 11\n12 13 14 15").len(), 1);
    assert_eq!(boards("4 5 6 7\n1 2 3 0"), ["4 5 6 7/1 2 3 0"]);
    assert_eq!(boards("1 2\n3 0\n4 5"), ["1 2/3 0/4 5"]);
    assert_eq!(boards("1 2\n3 0\n\n4 5\n1 2\n3 0"), ["1 2/3 0", "4 5/1 2/3 0"]);
    assert_eq!(boards("1230\n123456780\n1 2/0 3").len(), 3);
    assert_eq!(boards(&"123456780\n".repeat(9)).len(), 9);
    assert_refused("1 2\n3 0\n4 5\n1 2\n3 0", "on line 4, a board touches a taller one");
}

#[test]
fn a_slip_is_named_with_its_line() {
    for (text, cause) in [
        ("1 2 3/4 5 5/7 8 0", "on line 1, tile 5 is repeated, and tile 6 is missing"),
        ("[[1,2,3],[4,5,5],[7,8,0]]", "tile 5 is repeated"),
        ("Mine\n1 2 3\n4 5 6\n7 2 0", "on line 4, tile 2 is repeated, and tile 8 is missing"),
        ("1 2 3\n4 5 6\n4 5 6", "on line 3, tile 4 is repeated"),
        ("1 2 3\n4 5 6\n7 8 9", "tile 9 is above 8, and the blank is missing"),
        ("1 2\n4 5 6\n7 8 0", "on line 1, row 1 has 2 cells, but others have 3"),
        ("1 2 3\n4 5 6\n7 8", "on line 3, row 3 has 2 cells, but others have 3; write the blank"),
        ("1 2 3\n4 five 6\n7 8 0", r#"on line 2, "five" is not a tile's number"#),
        ("1 2\n3 0\n4 five", r#"on line 3, "five" is not"#),
        ("1 2 3/4 5 6/7 8 -1", r#""-1" is not"#),
        ("123456780\n12345678O", r#"level 2: on line 2, "O" is not"#),
        ("123456788\n123456780", "level 1: on line 1, tile 8 is repeated"),
        ("1 2 3 4 5 7 8 0", "8 cells, which make no square; tile 6 is missing"),
        ("n/a,2,3\n4,5,6\n7,8,0", r#"on line 1, "n/a" is not"#),
        ("1,2,3\n#DIV/0!,5,6\n7,8,0", r##"on line 2, "#DIV/0!" is not"##),
        ("123456708 1\n123456780", r#"on line 1, "123456708" is not"#),
        ("R1.\n234\n567", "the ruby has no goal"),
        ("1 2 3 4 5 0", "part the rows with /"),
        ("1 2 3 0\n1 2 2 0", "on line 2, tile 2 is repeated, and tile 3 is missing (the line is"),
        (",1,2,3,4,5,6,7,8,", "more than one empty field could be the blank"),
    ] {
        assert_refused(text, cause);
    }
}

#[test]
fn a_sudoku_is_not_claimed() {
    let full: Vec<String> = [0, 3, 6, 1, 4, 7, 2, 5, 8]
        .map(|shift| (0..9).map(|at| ((at + shift) % 9 + 1).to_string()).collect())
        .into();
    for hidden in ["", "9", "2468", "13579"] {
        let rows = full.join("\n").replace(|mark| hidden.contains(mark), "0");
        // Without its nines, it is nine flat boards.
        assert_eq!(likeness(&rows) == Likeness::Strong, hidden == "9", "{rows}");
        assert!(likeness(&rows.replace('\n', "")) == Likeness::None);
    }
}

#[test]
fn a_picture_is_aligned_and_reads_back_at_any_size() {
    let board = Board::solved(4, 3).unwrap();
    assert_eq!(picture(&board), " 1  2  3  4\n 5  6  7  8\n 9 10 11  .\n");
    for (width, height) in [(2, 2), (2, 100), (100, 2), (9, 9), (100, 100)] {
        let board = Board::solved(width, height).unwrap();
        assert_eq!(boards(&picture(&board)), [board.to_string()]);
        assert_eq!(boards(&board.to_string()), [board.to_string()]);
    }
}

#[test]
fn a_target_is_a_word_or_a_board_of_the_same_size() {
    assert_eq!(read_target("Blank last", 2, 2), Ok(vec![1, 2, 3, 0]));
    assert_eq!(read_target("5 4 3 2 1 0", 3, 2), Ok(vec![5, 4, 3, 2, 1, 0]));
    let refusal = |text| read_target(text, 3, 2).unwrap_err();
    assert_eq!(refusal("1 2/3 4/5 0"), "the target is 2×3, but the board is 3×2");
    assert!(refusal("1 2 3/4 4 0").starts_with("in the target, tile 4 is repeated"));
    assert!(refusal("spiral").contains("blank-last, blank-first, snail or a board"));
}

#[test]
fn keys_make_it_a_text_grid() {
    for text in [
        "kind: tiles\nname: A\ntarget: blank-first\nlength: 9\n\n1 2 3\n4 . 5",
        "name: A\nlength: 9\n1 2 3\n4 x 5\ntarget: 0 1 2/3 4 5",
        "1 2 3/4 0 5 target: 012/345; name: A; length: 9",
        "name: A\nsize: 3x2\ntarget: blank-first\nlength: 9\n123405",
    ] {
        let levels = notation::read(text.as_bytes()).expect(text).pack.levels;
        let board = Board::new(3, 2, vec![1, 2, 3, 4, 0, 5]).unwrap().with_blank_first();
        let mut level = crate::Level::from(board);
        (level.name, level.length) = (Some("A".into()), Some(9));
        assert_eq!(levels, [level], "{text}");
    }
    assert_refused(
        "kind: tiles\nsize: 2x3\n1 2 3\n4 5 0",
        "the size is 2×3, but the picture is 3×2",
    );
    assert_refused("kind: tiles\nmetric: step\n1 2\n3 0", r#"a tiles level has no "metric""#);
}

#[test]
fn a_board_on_one_line_may_follow_a_label() {
    for label in ["1.", "12)", "Board 1:", "easy:", "7:"] {
        for board in ["123406785", "1 2 3/4 0 6/7 8 5", "1 2 3 4 0 6 7 8 5"] {
            let text = format!("{label} {board}\n{label} {board}");
            assert_eq!(boards(&text), ["1 2 3/4 0 6/7 8 5"; 2], "{text}");
        }
    }
    assert_refused("Board 1: 1 2 3/4 0 6/7 8 8", "tile 8 is repeated");
    assert_eq!(boards("Made: 2026-01-05\nYear: 2013\n123406785").len(), 1);
}

#[test]
fn a_title_that_holds_a_board_is_not_skipped_in_silence() {
    for title in ["Board 1: 123406788", "123406785 is easy"] {
        let reading = notation::read(format!("{title}\n123456708").as_bytes()).unwrap();
        assert_eq!(reading.warnings, ["line 1 is skipped as a title"]);
    }
}

#[test]
fn a_goal_under_its_own_heading_is_not_taken_for_a_puzzle() {
    for heading in ["Goal:", "Goal state", "TARGET BOARD:"] {
        let text = format!("Start\n2 8 3\n1 6 4\n7 0 5\n\n{heading}\n1 2 3\n8 0 4\n7 6 5");
        assert_refused(&text, "on line 6, a goal would be read as one more puzzle");
    }
}

#[test]
fn a_list_of_boards_may_have_an_index_column() {
    for gap in [" ", ",", "\t", ";"] {
        for board in ["123406785", "1 2 3/4 0 6/7 8 5", &"1 2 3 4 0 6 7 8 5".replace(' ', gap)] {
            let text = format!("id{gap}tiles\n0{gap}{board}\n1{gap}{board}\n12{gap}{board}");
            assert_eq!(boards(&text), ["1 2 3/4 0 6/7 8 5"; 3], "{text}");
        }
    }
    assert_refused("1 1 2 3 0\n2 1 2 0 3\n3 1 1 2 0", "on line 3, tile 1 is repeated");
    // The first row is no index and a 2×2 board.
    assert_eq!(boards("4 1 2 3 0\n5 6 7 8 9"), ["4 1 2 3 0/5 6 7 8 9"]);
}
