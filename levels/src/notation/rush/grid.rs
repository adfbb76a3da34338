//! Reads boards that are drawn a row a line, and tells them from other text.
//!
//! ```text
//! 6 6
//! AA..B.
//! ...CB.
//! PP.C.DK
//! ```
//!
//! A board is square, unless a `K` beyond one of its sides marks the exit.

use super::gathering::{EXIT, GridLines, MIN_FLAT, MIN_SIDE, Row, grids};
use super::lot::Exit;
use super::picture::Picture;
use super::red_car::CarA;
use crate::Pack;
use crate::board::{Board, Direction, MAX_SIDE};
use crate::notation::likeness::Likeness;
use crate::notation::lines::{self, Line, TELLING_LINES, excerpt};
use crate::notation::tally::Tally;
use crate::notation::{ReadError, Reading};

/// A title with one of these words may be meant to change the puzzle.
const RULE_WORDS: [&str; 6] = ["exit", "goal", "target", "red", "ruby", "metric"];

pub(in crate::notation) fn likeness(text: &str) -> Likeness {
    let (mut all, mut sound, mut near) = (0, 0, 0);
    for grid in grids(text, TELLING_LINES) {
        if grid.titles.iter().chain(grid.rows.iter().map(|row| &row.line)).any(marks_goal) {
            return Likeness::None;
        } else if grid.rows.len() < MIN_SIDE {
            continue;
        }
        all += 1;
        sound += usize::from(grid.picture(text).is_ok_and(|it| it.is_sound()));
        near += usize::from(grid.rough_picture().is_mostly_cars());
    }
    match (sound, near) {
        (1.., _) if 2 * sound >= all => Likeness::Strong,
        (_, 1..) if 2 * near >= all => Likeness::Faint,
        _ => Likeness::None,
    }
}

pub(in crate::notation) fn read(text: &str, ruby: Option<&str>) -> Result<Reading, ReadError> {
    let mut tally = Tally::default();
    for grid in grids(text, usize::MAX) {
        for line in grid.titles.iter().filter(|line| is_more_than_title(line.text)) {
            let (number, text) = (line.number, excerpt(line.text));
            tally.warn(format!("line {number}, {text}, is skipped as a title"), None);
        }
        if !grid.rows.is_empty() {
            let mut warnings = Vec::new();
            tally.make_room(1)?;
            match grid.board(text, ruby, &mut warnings) {
                Ok(board) => tally.accept(board.into(), warnings),
                Err(cause) => tally.reject(None, cause),
            }
        }
    }
    tally.finish(Pack::default())
}

/// Whether `line` has the `*` of a text grid, rather than one that stresses a word.
fn marks_goal(line: &Line) -> bool {
    let is_stressed = line.text.starts_with('*') && lines::has_word(line.text);
    line.text.contains('*') && (!is_stressed || line.text.contains('.'))
}

fn is_more_than_title(text: &str) -> bool {
    let mut words = text.split(|mark: char| !mark.is_alphabetic());
    let has_rule = words.any(|word| RULE_WORDS.iter().any(|it| it.eq_ignore_ascii_case(word)));
    let has_board =
        lines::fields(text).iter().any(|word| word.len() >= MIN_FLAT && !word.contains('/'));
    !lines::is_comment(text) && (has_rule || has_board && text.contains(char::is_alphabetic))
}

impl<'a> GridLines<'a> {
    /// The rows cut or padded to one width, to judge a board that has a slip in it.
    fn rough_picture(&self) -> Picture<'a> {
        let width = self.width().min(MAX_SIDE.into());
        let padded = self
            .board_rows()
            .flat_map(|row| row.cells.iter().copied().chain(std::iter::repeat(".")).take(width));
        Picture::new(width as u8, self.board_rows().take(MAX_SIDE.into()).count() as u8, padded)
    }

    /// `text` is the whole file, which has the spaces before an exit above or below the board.
    fn picture(&self, text: &str) -> Result<Picture<'a>, String> {
        let (width, height, top) = (self.width(), self.board_rows().count(), self.rows[0].line);
        if width.max(height) > MAX_SIDE.into() {
            return Err(
                top.fault(format_args!("the board has a side of more than {MAX_SIDE} cells"))
            );
        }
        let (mut exits, mut marks) = (Vec::new(), Vec::new());
        for (lane, Row { line, cells }) in (0..).zip(self.board_rows()) {
            let (way, cells) = match &cells[..] {
                cells if cells.len() == width => (None, cells),
                [cells @ .., EXIT] if cells.len() == width => (Some(Direction::Right), cells),
                [EXIT, cells @ ..] if cells.len() == width => (Some(Direction::Left), cells),
                _ => {
                    let count = cells.len();
                    return Err(line.fault(format_args!(
                        "the row has {count} cells, but others have {width}"
                    )));
                }
            };
            exits.extend(way.map(|way| Exit { way, lane }));
            marks.extend(cells);
        }
        for (at, mark) in self.rows.iter().enumerate().filter(|(_, row)| row.is_exit()) {
            let first =
                self.board_rows().next().ok_or_else(|| top.fault("an exit has no board"))?;
            let place = |cell| lines::indent(cell, text);
            let lane = first.cells.iter().position(|cell| place(cell) == place(mark.cells[0]));
            let lane =
                lane.ok_or_else(|| mark.line.fault("the exit is in no column of the board"))?;
            exits.push(Exit {
                way: if at == 0 { Direction::Up } else { Direction::Down },
                lane: lane as u8,
            });
        }
        if exits.len() > 1 {
            return Err(top.fault("the board has more than one exit"));
        } else if exits.is_empty() && width != height {
            return Err(top.fault(format_args!(
                "the board is {width}×{height}, but a Rush Hour board is square"
            )));
        }
        self.check_size([width, height])?;
        let mut picture = Picture::new(width as u8, height as u8, marks);
        picture.exit = exits.pop();
        Ok(picture)
    }

    /// A title that starts with two numbers must be the size and no more, since more numbers or
    /// words may place the exit or name the red car.
    fn check_size(&self, [width, height]: [usize; 2]) -> Result<(), String> {
        for line in &self.titles {
            let words =
                lines::split(line.text, |mark| mark.is_whitespace() || ",;xX×".contains(mark));
            let numbers: Vec<Option<usize>> =
                words.take(3).map(|word| lines::digits(word)?.parse().ok()).collect();
            match numbers[..] {
                [Some(one), Some(other)]
                    if [[width, height], [height, width]].contains(&[one, other]) => {}
                [Some(_), Some(_), ..] => {
                    return Err(line.fault(format_args!(
                        "{} is not just the board's size, {height} {width}; start a comment with #",
                        excerpt(line.text)
                    )));
                }
                _ => {}
            }
        }
        Ok(())
    }

    fn board(
        &self,
        text: &str,
        ruby: Option<&str>,
        warnings: &mut Vec<String>,
    ) -> Result<Board, String> {
        let board = self.picture(text)?.board(ruby, CarA::JustFirst, warnings);
        board.map_err(|cause| self.rows[0].line.fault(cause))
    }
}
