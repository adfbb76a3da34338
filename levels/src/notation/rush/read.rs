//! Reads boards of one line each, and tells them from other text.

use super::picture::{self, Picture};
use super::red_car::CarA;
use crate::board::Board;
use crate::notation::likeness::Likeness;
use crate::notation::tally::{Tally, check_count};
use crate::notation::{ReadError, Reading, lines};
use crate::{Level, Pack};

pub(in crate::notation) fn likeness(text: &str) -> Likeness {
    let telling = || lines::telling(lines::filled(text));
    match telling().any(has_board) {
        true => Likeness::Strong,
        false if telling().next().is_some_and(is_small) => Likeness::Faint,
        false => Likeness::None,
    }
}

/// The lines before the first board are titles, and the last of them may name the columns.
pub(in crate::notation) fn read(text: &str, ruby: Option<&str>) -> Result<Reading, ReadError> {
    let first = lines::filled(text).position(|line| is_level(line.text));
    let titles = lines::filled(text).take(first.unwrap_or(0));
    let header = titles.clone().last().map_or("", |line| line.text);
    let rest = lines::filled(text).skip(first.unwrap_or(0)).filter(|line| line.text != header);
    check_count(rest.clone().count())?;
    let mut tally = Tally::default();
    for line in titles.filter(|line| line.text.starts_with(|mark: char| mark.is_ascii_digit())) {
        tally.warn(format!("line {} is skipped as a title", line.number), None);
    }
    let (columns, mut place, mut prose) = (lines::fields(header), 0, Vec::new());
    for line in rest {
        let mut warnings = Vec::new();
        match level(&lines::fields(line.text), &columns, ruby, &mut warnings) {
            Ok(level) => tally.accept(level, warnings),
            Err(_) if first.is_some() && is_prose(line.text) => {
                prose.push(line.number);
                continue;
            }
            Err(cause) if place + 1 == line.number => tally.reject(None, cause),
            Err(cause) => tally.reject(None, line.fault(cause)),
        }
        place += 1;
    }
    match prose[..] {
        [] => {}
        [only] => tally.warn(format!("line {only} is skipped, since it holds no board"), None),
        [first, ref more @ ..] => {
            let more = more.len();
            let text =
                format!("line {first} and {more} more are skipped, since they hold no board");
            tally.warn(text, None);
        }
    }
    tally.finish(Pack::default())
}

/// Whether `line` is meant as a level. One that is badly damaged must not pass for a title.
fn is_level(line: &str) -> bool {
    let is_long = |word: &&str| word.len() >= 25 && !word.contains(['/', '_', '-', '=', '*']);
    match &lines::fields(line)[..] {
        [par, _, .., positions]
            if [par, positions].iter().all(|it| lines::digits(it).is_some()) =>
        {
            true
        }
        fields => has_board(line) || is_small(line) || fields.iter().any(is_long),
    }
}

/// Whether `line`, among boards, is a heading or a remark, with no trace of a board or its par.
fn is_prose(line: &str) -> bool {
    !is_level(line)
        && !line.starts_with(|mark: char| mark.is_ascii_digit())
        && !["AA", "XX", "ooo"].iter().any(|cells| line.contains(cells))
}

/// Whether `line` could be a bare board of 2×2 or 3×3, which is hard to tell from a word.
fn is_small(line: &str) -> bool {
    matches!(line.len(), 4 | 9) && line.contains("AA")
}

/// Whether `line` holds what looks like a board. This is lax, so that a board with a slip in it
/// gets an error that names the slip.
fn has_board(line: &str) -> bool {
    let fields = lines::fields(line);
    let has_par = fields.first().is_some_and(|first| lines::digits(first).is_some());
    let is_board = |word: &&str| {
        let is_plain = word.chars().all(|mark| mark.is_ascii_alphabetic() || mark == '.');
        match (word.chars().count(), word.contains("AA")) {
            (36, true) => !word.contains(['/', '\\']),
            (36, false) | (16.., true) if is_plain => true,
            (25.., false) if is_plain && word.contains("XX") => true,
            (4 | 9, true) => has_par && is_plain,
            (16.., _) => picture(word).is_ok_and(|it| it.is_mostly_cars()),
            _ => false,
        }
    };
    !line.contains(['{', ':']) && fields.iter().take(4).any(is_board)
}

/// The level in the `fields` of a line, which `columns` may name.
fn level(
    fields: &[&str],
    columns: &[&str],
    ruby: Option<&str>,
    warnings: &mut Vec<String>,
) -> Result<Level, String> {
    let column = |names: &[&str]| {
        let is_named = |it: &&str| names.iter().any(|name| name.eq_ignore_ascii_case(it));
        columns.iter().position(is_named).filter(|_| columns.len() == fields.len())
    };
    let (par, marks) = match (column(&["board"]), fields) {
        (Some(board), _) => (column(&["par", "moves"]).map(|par| fields[par]), fields[board]),
        (_, &[marks]) => (None, marks),
        (_, &[par, marks]) if is_count(par) => (Some(par), marks),
        (_, &[marks, positions]) if is_count(positions) => (None, marks),
        (_, &[par, marks, positions]) if is_count(par) && is_count(positions) => (Some(par), marks),
        _ => return Err(not_understood(fields)),
    };
    let mut level = Level::from(picture(marks)?.board(ruby, CarA::MaybeRed, warnings)?);
    if let Some(par) = par {
        let digits = lines::digits(par)
            .ok_or_else(|| format!("the par {} is not a whole number", lines::excerpt(par)))?;
        level.par = Some(digits.parse().map_err(|_| "the par is too large")?);
    }
    Ok(level)
}

fn is_count(word: &str) -> bool {
    word.starts_with(|it: char| it.is_ascii_digit())
        && word.chars().all(|it| it.is_ascii_digit() || ".,'eE+".contains(it))
}

/// Names the `fields` that are neither the board nor a count next to it.
fn not_understood(fields: &[&str]) -> String {
    let board = fields.iter().position(|field| has_board(field));
    let is_known = |at: usize| {
        board.is_some_and(|board| at == board || at.abs_diff(board) == 1 && is_count(fields[at]))
    };
    let rest: Vec<&str> =
        (0..fields.len()).filter(|&at| !is_known(at)).map(|at| fields[at]).collect();
    format!(
        "{} is not understood; give a Rush Hour board alone or as `par board positions`, and start a comment with #",
        lines::excerpt(&rest.join(" "))
    )
}

fn picture(marks: &str) -> Result<Picture<'_>, String> {
    let count = marks.chars().count();
    let side = picture::side(count).ok_or_else(|| {
        format!("the board has {count} characters, but a Rush Hour board is square: 36 for 6×6")
    })?;
    Ok(Picture::new(side, side, lines::characters(marks)))
}

/// The board that a reader of `marks` gets, if it names no red car.
pub(super) fn board(marks: &str) -> Result<Board, String> {
    picture(marks)?.board(None, CarA::MaybeRed, &mut Vec::new())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Puzzle;
    use crate::board::{Axis, Cell, Metric};

    const BOARD: &str = "..B..xAAB...CCC.....................";

    #[test]
    fn pieces_slide_along_their_length_and_the_ruby_leaves_by_the_right() {
        let Puzzle::Board(board) = level(&[BOARD], &[], None, &mut Vec::new()).unwrap().puzzle
        else {
            panic!("not a block level")
        };
        let axes: Vec<Axis> = board.pieces.iter().map(|piece| piece.axis).collect();
        assert_eq!(axes, [Axis::Horizontal, Axis::Vertical, Axis::Horizontal]);
        assert_eq!(board.ruby().goal, Some(Cell::new(4, 1)));
        assert_eq!((board.metric, &board.blockers[..]), (Metric::Slide, &[Cell::new(5, 0)][..]));
    }

    #[test]
    fn the_numbers_are_optional_and_either_mark_is_empty() {
        let with_o = BOARD.replace('.', "o");
        let text = format!("# Boards\r\n3 {with_o} 90\r\n\r\n{BOARD}\n03\t{BOARD}\n{BOARD} 90");
        let levels = read(&text, None).unwrap().pack.levels;
        let pars: Vec<_> = levels.iter().map(|level| level.par).collect();
        assert_eq!(pars, [Some(3), None, Some(3), None]);
        assert!(levels.iter().all(|level| level.id == levels[0].id));
    }

    #[test]
    fn a_spreadsheet_may_add_a_title_a_header_and_its_own_marks() {
        for text in [
            "My boards\n\n3 B 90 # easy",
            "par,board,positions\n,,\n3.0,B,\"1,090\"",
            "\"3\";\"B\";\"90\";;",
            "Name\tPositions\tboard\tMoves\nFirst\t90\tB\t3",
        ] {
            let levels =
                crate::notation::read(text.replace('B', BOARD).as_bytes()).unwrap().pack.levels;
            assert_eq!(
                levels,
                [level(&["3", BOARD], &[], None, &mut Vec::new()).unwrap()],
                "{text}"
            );
        }
    }

    #[test]
    fn a_damaged_row_is_not_taken_for_a_title_or_a_comment() {
        for row in ["3,oops,90".into(), format!("#N/A,{BOARD},90")] {
            let refusal =
                read(&format!("par,board,positions\n{row}\n3,{BOARD},90"), None).unwrap_err();
            assert!(refusal.to_string().starts_with("level 1: on line 2"), "{refusal}");
        }
    }

    #[test]
    fn a_slip_is_named_with_its_line() {
        let fault = |line: &str| read(&format!("{BOARD}\n\n{line}"), None).unwrap_err().to_string();
        assert!(fault(&BOARD[1..]).starts_with("level 2: on line 3, the board has 35 characters"));
        assert!(fault(&BOARD.replace('A', "D")).contains("no ruby"));
        assert!(fault(&BOARD.replace('x', "B")).contains(r#""B" must be one straight bar"#));
        assert!(fault(&BOARD.replace('x', "é")).contains("'é' at (5, 0)"));
        assert!(fault(&BOARD.replace('A', "D").replace('B', "A")).contains("along a row"));
        assert!(fault(&format!("99999999999 {BOARD}")).contains("too large"));
        assert!(fault(&format!("{BOARD} {BOARD}")).contains("par board positions"));
    }
}
