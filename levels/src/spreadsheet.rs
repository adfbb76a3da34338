//! Keeping users' text as text in a spreadsheet, which runs formulas and guesses at numbers and
//! dates whether a field is quoted or not.

use crate::words::printable;

/// What starts a formula, with the full-width forms that East Asian editions take as well.
const FORMULA_STARTS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

/// `text` on one line, behind an apostrophe if a spreadsheet would take it for anything else.
pub fn inert(text: &str) -> String {
    let line = printable(&text.replace(['\n', '\r', '\t'], " ")).into_owned();
    // An apostrophe of the text's own is guarded too, so that a script can always take one off.
    let is_misread = is_formula(&line) || line.starts_with(['\'', '#']) || is_value(&line);
    // Where the list separator is a semicolon, each one starts a cell.
    let guarded = |(index, part): (usize, &str)| {
        let needs_guard = if index == 0 { is_misread } else { is_formula(part) };
        if needs_guard { format!("'{part}") } else { part.to_owned() }
    };
    line.split(';').enumerate().map(guarded).collect::<Vec<_>>().join(";")
}

/// The text of a `cell` that may have been made [`inert`].
pub fn unguarded(cell: &str) -> String {
    let bare = |(index, part): (usize, &str)| match part.strip_prefix('\'') {
        Some(rest) if index == 0 || is_formula(rest) => rest.to_owned(),
        _ => part.to_owned(),
    };
    cell.split(';').enumerate().map(bare).collect::<Vec<_>>().join(";")
}

fn is_formula(cell: &str) -> bool {
    cell.trim_start_matches(|mark: char| mark.is_whitespace() || mark == '"')
        .starts_with(FORMULA_STARTS)
}

/// Whether it could pass for a number, a date, a time or a truth value.
///
/// What does depends on the user's language, so any text with a digit counts. The exception is an id
/// as slidegen makes them, which scripts look levels up by.
fn is_value(text: &str) -> bool {
    let is_id = text.len() == 16 && text.bytes().all(|byte| byte.is_ascii_hexdigit());
    let is_truth = ["true", "false"].iter().any(|word| text.trim().eq_ignore_ascii_case(word));
    is_truth || text.parse::<f64>().is_ok() || text.contains(char::is_numeric) && !is_id
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ordinary_text_is_left_alone() {
        for text in ["", "3f9a1c07be52d418", "March", "a-b; c", "华容道", "e"] {
            assert_eq!(inert(text), text);
        }
    }

    #[test]
    fn formulas_and_what_looks_like_a_value_get_an_apostrophe() {
        let formulas = ["=1+1", " +A1", "-x", "@SUM(A1)", "＝A1", "#N/A", "'tis"];
        let values =
            ["007", "1234567890123e12", "1-2", "Mar 3", "5 мая", "2024年1月", "１２", "TRUE"];
        for text in formulas.into_iter().chain(values) {
            assert_eq!(inert(text), format!("'{text}"));
            assert_eq!(unguarded(&inert(text)), text);
        }
    }

    #[test]
    fn no_formula_hides_behind_a_separator() {
        assert_eq!(inert("a;=NOW()"), "a;'=NOW()");
        assert_eq!(unguarded("a;'=NOW();'b"), "a;=NOW();'b");
        assert_eq!(inert("\t=A1\r\n=A2"), "' =A1  =A2");
    }
}
