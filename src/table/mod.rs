//! Reading a table with a row for each level, as a spreadsheet or a script saves it.
//!
//! The heading `id` is what is looked for. The row that has it is the headings, whatever stands
//! above, and the mark that parts it from its neighbours parts every row.

mod dates;
mod numbers;

use std::sync::OnceLock;

use csv::{ReaderBuilder, StringRecord};
use slidegen_levels::spreadsheet::{inert, unguarded};
use slidegen_levels::words::{closest, count};

use crate::error::{Context, Result, bail, ensure};
use crate::{Error, Source};
pub(crate) use numbers::is_number;

const SEPARATORS: [u8; 4] = [b',', b';', b'\t', b'|'];
/// The most rows above the headings.
const MAX_TITLE_ROWS: usize = 100;
const MAX_COLUMNS: usize = 1000;
/// A message names this many ids.
const MAX_LISTED: usize = 10;

/// A CSV file with an `id` column, for [`Edit::apply`](crate::Edit::apply) or
/// [`Plays`](crate::Plays).
#[derive(Clone, Debug)]
pub struct Table {
    /// What messages call it.
    pub(crate) name: String,
    pub(crate) headings: Vec<String>,
    pub(crate) rows: Vec<Row>,
    id: usize,
    separator: u8,
    /// The mark before decimals, if its numbers show that.
    decimal_mark: OnceLock<Option<char>>,
}

/// A row that is not empty.
#[derive(Clone, Debug)]
pub(crate) struct Row {
    pub line: u64,
    cells: StringRecord,
}

impl Table {
    /// Reads a table whose cells are parted by commas, semicolons, tabs or bars.
    pub fn read(source: &Source) -> Result<Self> {
        let name = source.name.clone();
        let text = match source.text() {
            Ok(text) => text,
            Err(cause) => bail!("{cause}. In Excel, choose \"CSV UTF-8\""),
        };
        let found = SEPARATORS.iter().filter_map(|&separator| {
            let headings =
                rows(&text, separator).take(MAX_TITLE_ROWS).find(|it| it.id().is_some())?;
            Some((headings, separator))
        });
        let Some((top, separator)) = found.min_by_key(|(it, _)| (it.line, !it.cells.len())) else {
            bail!("{name} has no column headed id; it needs one, with the id of each row's level");
        };
        let headings = Vec::from_iter((0..top.width()).map(|column| top.text(column)));
        ensure!(headings.len() <= MAX_COLUMNS, "{name} has more than {MAX_COLUMNS} columns");
        // Tables that were joined have their headings again.
        let is_data = |it: &Row| it.line > top.line && it.width() > 0 && it.cells != top.cells;
        let rows = Vec::from_iter(rows(&text, separator).filter(is_data));
        let (id, decimal_mark) = (top.id().expect("it was found by that"), OnceLock::new());
        let table = Self { name, headings, rows, id, separator, decimal_mark };
        table.column("id")?;
        table.check_rows(&text, top.cells.len())?;
        Ok(table)
    }

    /// A stray separator or quote would shift cells into other columns, or swallow rows.
    fn check_rows(&self, text: &str, columns: usize) -> Result<()> {
        if let Some(row) = self.rows.iter().find(|row| row.width() > columns) {
            let (cells, separator) = (count(row.width(), "cell"), char::from(self.separator));
            return Err(self.fault(row, format_args!(
                "the row has {cells}, but the headings only {columns}; put a value that holds {separator:?} in quotes"
            )));
        }
        let start = |row: &Row| row.cells.position().map_or(0, |it| it.byte() as usize);
        let is_open = |row: &&Row| {
            row.cells.iter().any(|cell| cell.contains('\n'))
                && text[start(row)..].matches('"').count() % 2 == 1
        };
        match self.rows.last().filter(is_open) {
            Some(row) => Err(self.fault(row, "a quote is opened and never closed")),
            None => Ok(()),
        }
    }

    /// The column with this heading, in any letter case and with spaces or hyphens for `_`.
    pub(crate) fn column(&self, name: &str) -> Result<Option<usize>> {
        let mut found = self.headings.iter().enumerate().filter(|it| key_of(it.1) == name);
        let first = found.next().map(|(column, _)| column);
        ensure!(found.next().is_none(), "{} has two columns headed {name}; keep one", self.name);
        Ok(first)
    }

    /// The columns with these headings. One that is missing may not be there misspelt, since its
    /// values would be passed over.
    pub(crate) fn columns<const N: usize>(&self, names: [&str; N]) -> Result<[Option<usize>; N]> {
        let mut columns = [None; N];
        for (column, name) in columns.iter_mut().zip(names) {
            *column = self.column(name)?;
            let is_slip = |heading: &&String| {
                let key = key_of(heading);
                key.starts_with(&name[..1]) && closest(&key, names) == Some(name)
            };
            if let Some(heading) = self.headings.iter().find(is_slip).filter(|_| column.is_none()) {
                bail!(
                    "{} has a column headed {heading:?}; did you mean {name}? If not, give it a \
                     heading that is less like that",
                    self.name
                );
            }
        }
        Ok(columns)
    }

    /// The id in a `row`, which may be empty.
    pub(crate) fn id(&self, row: &Row) -> String {
        row.text(self.id)
    }

    pub(crate) fn fault(&self, row: &Row, cause: impl std::fmt::Display) -> Error {
        Error::new(format!("{}, line {}: {cause}", self.name, row.line))
    }

    /// The error for a cell that does not hold what is `wanted`.
    pub(crate) fn must_be(&self, row: &Row, column: usize, wanted: &str) -> Error {
        let (heading, cell) = (&self.headings[column], excerpt(row.cell(column)));
        self.fault(row, format_args!("{heading} must be {wanted}, not {cell}"))
    }

    /// The ids of some `rows` and their lines, as in `"a" (line 2) and "b" (line 9)`.
    pub(crate) fn list_ids(&self, rows: &[&Row]) -> String {
        let named = |row: &&Row| format!("{} (line {})", excerpt(&self.id(row)), row.line);
        crate::text::listed(rows.iter().map(named), MAX_LISTED, "more")
    }
}

impl Row {
    /// A cell as it was saved, but for the space around it.
    pub fn cell(&self, column: usize) -> &str {
        let cell = self.cells.get(column).unwrap_or_default().trim();
        // Some programs keep text as text with a formula that gives it.
        cell.strip_prefix("=\"").and_then(|it| it.strip_suffix('"')).unwrap_or(cell)
    }

    /// The text that a cell stands for.
    pub fn text(&self, column: usize) -> String {
        unguarded(self.cell(column))
    }

    /// Whether a cell is what an export and a spreadsheet make of `text`. Between them they may
    /// change its white space, and add or drop an apostrophe.
    pub fn shows(&self, column: usize, text: &str) -> bool {
        let words = |text: &str| {
            let seen = text.replace(['\u{200b}', '\u{2060}', '\u{feff}'], "");
            Vec::from_iter(seen.split_whitespace().map(String::from))
        };
        let (cell, written) = (self.cell(column), inert(text));
        let forms = [text, &written, written.strip_prefix('\'').unwrap_or(&written)];
        forms.contains(&cell) || forms.map(words).contains(&words(cell))
    }

    /// The number of cells, up to the last that is not empty.
    fn width(&self) -> usize {
        let empty = self.cells.iter().rev().take_while(|cell| cell.trim().is_empty());
        self.cells.len() - empty.count()
    }

    /// The column of the cell that says `id`.
    fn id(&self) -> Option<usize> {
        (0..self.cells.len()).position(|column| key_of(&self.text(column)) == "id")
    }
}

fn rows(text: &str, separator: u8) -> impl Iterator<Item = Row> {
    let mut reader = ReaderBuilder::new();
    reader.delimiter(separator).has_headers(false).flexible(true);
    // The reader's own count of lines is out by one after a CRLF or an empty line.
    let (mut line, mut counted) = (1, 0);
    reader.from_reader(text.as_bytes()).into_records().flatten().map(move |cells| {
        let after_last = cells.position().map_or(counted, |it| it.byte() as usize);
        let start = text.len() - text[after_last..].trim_start_matches(['\r', '\n']).len();
        line += text[counted..start].matches('\n').count() as u64;
        counted = start;
        Row { line, cells }
    })
}

fn key_of(heading: &str) -> String {
    let key = heading.trim_matches(['"', ' ']).to_lowercase().replace([' ', '-'], "_");
    if key == "level_id" { "id".into() } else { key }
}

/// Enough of a cell to know it by, in quotes.
fn excerpt(cell: &str) -> String {
    const LENGTH: usize = 40;
    match cell.char_indices().nth(LENGTH) {
        Some((end, _)) => format!("{:?}…", &cell[..end]),
        None => format!("{cell:?}"),
    }
}

/// The text of a table with these `rows`, of which the first is the headings.
pub(crate) fn write(rows: &[Vec<String>]) -> Result<Vec<u8>> {
    let mut table = csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(vec![]);
    rows.iter().try_for_each(|row| table.write_record(row)).context("cannot write the table")?;
    let bytes = table.into_inner().context("cannot write the table")?;
    // Excel needs the mark to read UTF-8, but it trips scripts, so ASCII goes without.
    let mark = if bytes.is_ascii() { "" } else { "\u{feff}" };
    Ok([mark.as_bytes(), &bytes].concat())
}

#[cfg(test)]
impl Table {
    pub(crate) fn of(text: &str) -> Result<Self> {
        Self::read(&Source::stream("t.csv", text.as_bytes())?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_headings_are_found_under_titles_and_with_any_separator() {
        for text in [
            "name,id\na,'007\n\"b,c\",x",
            "\u{feff}sep=;\r\nMy levels;;\r\n\r\n Name ; ID ;\r\na;=\"007\";\r\n;;\r\nb,c;x;\r\n",
            "name\tLevel ID\na\t007\nname\tLevel ID\nb,c\tx\n",
        ] {
            let table = Table::of(text).unwrap();
            let name = table.column("name").unwrap().unwrap();
            let rows = Vec::from_iter(table.rows.iter().map(|it| [table.id(it), it.text(name)]));
            assert_eq!(rows, [["007", "a"], ["x", "b,c"]], "{text}");
        }
    }

    #[test]
    fn a_table_whose_cells_may_be_in_the_wrong_place_is_refused() {
        for (text, cause) in [
            ("level,name\n1,a", "t.csv has no column headed id"),
            ("id,name,Id\na,b,c", "two columns headed id"),
            ("id,seconds\r\n\r\na,1\r\nb,1,5\r\n", "line 4: the row has 3 cells"),
            ("id,name\na,\"b\nc,d\n", "line 2: a quote is opened"),
        ] {
            assert!(Table::of(text).unwrap_err().to_string().contains(cause), "{text}");
        }
        let slip = Table::of("id,Names,rate\na,b,c").unwrap();
        assert!(slip.columns(["name"]).unwrap_err().to_string().contains("did you mean name?"));
        assert_eq!(slip.columns(["date"]).unwrap(), [None]);
    }
}
