use crate::board::{Board, Cell};
use crate::notation::{self, is_inline_level};

const LINE: &str = "AA..B....CB.XX.C.D.EEE.D............";

#[track_caller]
fn read(text: &str) -> (Vec<Board>, Vec<String>) {
    let reading = notation::read(text.as_bytes()).unwrap_or_else(|it| panic!("{text}\n{it}"));
    let boards = reading.pack.levels.iter().map(|it| it.puzzle.board().expect(text).clone());
    (boards.collect(), reading.warnings)
}

/// Asserts that `text` is `count` times the board of [`LINE`], beyond doubt.
#[track_caller]
fn assert_is_line(text: &str, count: usize) {
    let (boards, warnings) = read(text);
    let ids: Vec<String> = boards.iter().map(Board::id).collect();
    assert_eq!((ids, warnings), (vec![read(LINE).0[0].id(); count], vec![]), "{text}");
}

fn refusal(text: &str) -> String {
    notation::read(text.as_bytes()).expect_err(text).to_string()
}

fn grid(line: &str, gap: &str) -> String {
    let cells: Vec<String> = line.chars().map(String::from).collect();
    cells.chunks(line.len().isqrt()).map(|row| row.join(gap) + "\n").collect()
}

#[test]
fn any_usual_letter_and_mark_for_empty_reads_in_any_layout() {
    for red in ["X", "r", "R", "P"] {
        for empty in [".", "o", "_", "-", "0"] {
            let line = LINE.replace('X', red).replace('.', empty);
            let rows = |gap: &str| grid(&line, "").trim().replace('\n', gap);
            for text in [line.clone(), rows("/"), rows(" "), grid(&line, " ").replace('\n', " ")] {
                assert!(is_inline_level(&text), "{text}");
                assert_is_line(&text, 1);
            }
            for text in ["", " ", ",", "\t", " | "].map(|gap| grid(&line, gap)) {
                assert_is_line(&text, 1);
                assert_is_line(
                    &format!("6 6\n{text}\n# Next\nLevel2\n{text}EASY\n{text}{text}"),
                    4,
                );
                assert_is_line(&text.replace('\n', "\n\n"), 1);
            }
        }
    }
    assert_is_line(&grid(&LINE.to_lowercase().replace('e', "o"), ""), 1);
}

#[test]
fn the_red_car_is_told_by_letter_row_and_place() {
    for (rows, red, is_in_doubt) in [
        ("XX.... ...... AA.B.. ...B.. ...... ......", "A", true),
        ("...... ...... AAXXB. ....B. ...... ......", "X", false),
        ("...... ...... XXAAB. ....B. ...... ......", "A", true),
        ("...... ...... AA.CCB .....B ...... ......", "A", true),
        ("RRR... PPP... AA.B.. ...B.. ...... ......", "A", false),
        ("RR.... PP.... XX.B.. ...B.. ...... ......", "X", false),
        ("AA.... ...... ZZ.B.. ...B.. ...... ......", "A", true),
        ("AAoooo oooooo ZZoBoo oooBoo oooooo oooooo", "A", false),
        ("oooooo oooooo xxAABo ooooBo oooooo oooooo", "A", false),
        ("AA.... ...... xx.B.. ...B.. ...... ......", "x", true),
        ("CC.... ...... ZZ.B.. ...B.. ...... ......", "Z", true),
        ("CC.... XX.B.. ...B.. ...... ...... ......", "X", true),
        ("AA... ..B.. XXB.. ..... .....", "X", false),
    ] {
        let (boards, warnings) = read(&rows.replace(' ', ""));
        let told = warnings.iter().any(|it| it.contains(&format!("{red:?} is taken for the red")));
        assert_eq!((&*boards[0].ruby().id, told), (red, is_in_doubt), "{rows}");
    }
}

#[test]
fn a_board_may_be_any_square() {
    for side in [4, 5, 7, 9, 12, 16] {
        let mut line = ".".repeat(side * side);
        let red = (side - 1) / 2 * side;
        line.replace_range(..2, "AA");
        line.replace_range(red..red + 2, "XX");
        for text in [line.clone(), grid(&line, ""), grid(&line, " ")] {
            let (boards, warnings) = read(&text);
            let goal = Cell::new(side as u8 - 2, (side as u8 - 1) / 2);
            assert_eq!((boards[0].ruby().goal, warnings), (Some(goal), vec![]), "{text}");
        }
    }
}

#[test]
fn a_k_marks_the_exit_on_any_side() {
    for (text, goal) in [
        ("3 4\n1\nPPA.K\n..A.\n....", (2, 0)),
        (" .A..\nK.APP\n ....", (0, 1)),
        ("PPP.\nXXA.>\n..A.", (2, 1)),
        ("  K\n.AA.\n..P.\n..P.", (2, 0)),
        (". P . .\n. P . .\nA A . .\n  K", (1, 1)),
    ] {
        let (boards, warnings) = read(text);
        assert_eq!((boards[0].ruby().goal, warnings), (Some(Cell::new(goal.0, goal.1)), vec![]));
    }
    assert!(refusal("PPA.\n..A.\nBB..K").contains("not in line with the exit"));
}

#[test]
fn a_slip_in_a_grid_is_named() {
    let rows = grid(LINE, "");
    for (text, cause) in [
        (rows.replacen("...CB.", "...CB", 1), "on line 2, the row has 5 cells"),
        (rows.replacen("......\n", "", 1), "the board is 6×5"),
        (rows.replacen("AA", "A.", 1), r#""A" must be one straight bar"#),
        (LINE[1..].into(), "the board has 35 characters"),
        (LINE.replace('X', "*"), "'*' at (0, 2) is not"),
        (format!("7 7\n{rows}"), "not just the board's size"),
    ] {
        assert!(refusal(&text).contains(cause), "{}", refusal(&text));
    }
    assert!(read(&rows.replacen('.', "-", 1)).1[0].contains("both . and - are taken for empty"));
    assert!(read(&format!("{rows}exit: left")).1[0].contains("is skipped"));
}

#[test]
fn a_text_grid_is_no_rush_hour_grid_even_if_some_of_its_rows_are() {
    assert_eq!(read("R R .\na a .\n. . .\n** ** .").0[0].ruby().goal, Some(Cell::new(0, 3)));
}

#[test]
fn a_table_may_order_name_and_number_its_columns_in_any_way() {
    let cars = [
        ("AB", 'H', 0, 0, 2),
        ("B", 'V', 4, 0, 2),
        ("C", 'V', 3, 1, 2),
        ("X", 'H', 0, 2, 2),
        ("D", 'V', 5, 2, 2),
        ("E", 'H', 1, 3, 3),
    ];
    for first in [0, 1] {
        let rows = |row: fn(&str, char, u8, u8, u8) -> String| -> String {
            cars.iter()
                .map(|&(id, axis, x, y, len)| row(id, axis, x + first, y + first, len))
                .collect()
        };
        let plain = rows(|id, axis, x, y, len| format!("{id},{axis},{x},{y},{len}\n"));
        assert_is_line(&format!("Board 1\ncar,orientation,col,row,length\n{plain}"), 1);
        let turned = rows(|id, axis, x, y, len| format!("{len}; {y}; {x}; \"{id}\"; {axis}\n"));
        assert_is_line(
            &format!("Size; Start row; Start col; Car ID; Direction\n{turned}").repeat(2),
            2,
        );
    }
}

#[test]
fn a_table_says_what_it_assumes_of_its_board() {
    for (cars, side, first) in [
        ("X,H,1,3,2\nA,V,4,2,2", 6, 1),
        ("X,H,1,2,2\nA,V,4,1,2", 6, 0),
        ("X,H,1,5,2\nA,V,7,4,2", 9, 1),
    ] {
        let (boards, warnings) = read(&format!("car,orientation,col,row,length\n{cars}"));
        let told = format!("{side}×{side}, with rows and columns counted from {first}");
        assert!(boards[0].width == side && warnings[0].contains(&told), "{warnings:?}");
    }
    assert!(
        refusal("car,col,row,length\nX,1,3,2\nA,4,2,2\nB,5,5,2")
            .contains(r#""orientation" is missing"#)
    );
    assert!(refusal("id,dir,x,y,len\nX,H,0,2,2\nA,V,1,1,2").contains("both cover"));
}

#[test]
fn what_is_written_reads_back_whatever_its_letters() {
    let options = notation::ReadOptions { ruby: Some("E".into()), ..Default::default() };
    let line = LINE.replace('A', "F").replace('D', ".");
    let levels = notation::read_with(line.as_bytes(), &options).unwrap().pack.levels;
    let (boards, warnings) = read(&super::write_all(&levels).unwrap());
    assert_eq!((boards[0].id(), warnings), (levels[0].id.clone(), vec![]));
}
