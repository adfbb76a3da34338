//! Keeping users' text as text in a spreadsheet, which runs formulas and guesses at numbers and
//! dates whether a field is quoted or not.

use crate::words::printable;

/// What starts a formula, with the full-width forms that East Asian editions take as well.
const FORMULA_STARTS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

// A spreadsheet reads values in its user's language, so these lists cover the commonest ones.

/// Months and days, which count from their first three letters on.
const CALENDAR: &str = "\
    january february march april may june july august september october november december \
    monday tuesday wednesday thursday friday saturday sunday \
    januar jänner februar märz mrz mai juni juli oktober dezember \
    janvier février mars avril juin juillet août septembre octobre novembre décembre \
    enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre \
    gennaio febbraio aprile maggio giugno luglio settembre ottobre dicembre \
    janeiro fevereiro março maio junho julho setembro outubro novembro dezembro \
    januari februari maart mrt mei augustus maj augusti \
    январь января февраль февраля марта апрель апреля май мая июнь июня июль июля августа \
    сентябрь сентября октябрь октября ноябрь ноября декабрь декабря";
/// The other words of numbers, dates, times and sums of money.
const UNITS: &str = "\
    e t z w h am pm utc gmt st nd rd th of at de г uhr \
    年 月 日 時 时 分 秒 午前 午後 上午 下午 년 월 일 시 분 초 오전 오후 \
    usd eur gbp jpy cny chf cad aud inr r rs kr zł kč ft руб 円 元 원";
const TRUTH_VALUES: &str = "\
    true false wahr falsch vrai faux verdadero verdadeiro vero falso waar onwaar истина ложь";

/// `text` on one line, behind an apostrophe if a spreadsheet would take it for anything else.
pub fn inert(text: &str) -> String {
    let line = printable(&text.replace(['\n', '\r', '\t'], " ")).into_owned();
    let is_formula = |cell: &str| {
        cell.trim_start_matches(|mark: char| mark.is_whitespace() || mark == '"')
            .starts_with(FORMULA_STARTS)
    };
    // An apostrophe of the text's own is guarded too, so that a script can always take one off.
    let is_misread = is_formula(&line) || line.starts_with(['\'', '#']) || is_value(&line);
    // Where the list separator is a semicolon, each one starts a cell.
    let guarded = |(index, part): (usize, &str)| {
        let needs_guard = if index == 0 { is_misread } else { is_formula(part) };
        if needs_guard { format!("'{part}") } else { part.to_owned() }
    };
    line.split(';').enumerate().map(guarded).collect::<Vec<_>>().join(";")
}

/// Whether it could pass for a number, a date, a time or a truth value.
///
/// There are too many forms to list. So any text with a digit counts, whatever its punctuation,
/// unless it has a word that occurs in no such value.
fn is_value(text: &str) -> bool {
    let lists = |list: &str, word: &str| list.split(' ').any(|listed| listed == word);
    let has_clock = (text.as_bytes().windows(3))
        .any(|it| it[0].is_ascii_digit() && it[1] == b':' && it[2].is_ascii_digit());
    // `9 a` and `9 p.m.` are times, but an id such as `9a` is not.
    let has_gap = has_clock || text.trim().contains([' ', '.']);
    let is_part_of_one = |typed: &str| {
        let word = typed.to_lowercase();
        let is_zone = typed.len() <= 5 && typed.bytes().all(|it| it.is_ascii_uppercase());
        lists(UNITS, &word)
            || (word.chars().count() >= 3 && CALENDAR.split(' ').any(|it| it.starts_with(&word)))
            || (has_gap && lists("a p m", &word))
            || (has_clock && is_zone)
    };
    let mut words = text.split(|mark: char| !mark.is_alphabetic()).filter(|it| !it.is_empty());
    lists(TRUTH_VALUES, &text.trim().to_lowercase())
        || (text.contains(char::is_numeric) && words.all(is_part_of_one))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ordinary_text_is_left_alone() {
        for text in [
            "",
            "3f9a1c07be52d418",
            "Level 7",
            "March",
            "a-b; c",
            "华容道",
            "e",
            "9a",
            "World 1-2",
            "Lunch at 12:30",
            "第1关",
        ] {
            assert_eq!(inert(text), text);
        }
    }

    #[test]
    fn formulas_and_what_looks_like_a_value_get_an_apostrophe() {
        let formulas = ["=1+1", " +A1", "-x", "@SUM(A1)", "＝A1", "#N/A", "'tis"];
        let values = ["007", "12e45678", "1-2", "Mar 3", "5%", "10:30 pm", "TRUE"];
        for text in formulas.into_iter().chain(values) {
            assert_eq!(inert(text), format!("'{text}"));
        }
    }

    #[test]
    fn so_do_dates_times_and_sums_in_any_usual_form() {
        let values = [
            "2024-01-01T10:00:00Z",
            "2024-01-01t10:00:00.5z",
            "2024-01-01T10:00+02:00",
            "20240101T100000Z",
            "2024-W01-1",
            "Mon, 01 Jan 2024 10:00:00 GMT",
            "10:00 CEST",
            "Monday, January 1, 2024",
            "1st of May",
            "9 a",
            "9:30p",
            "9 p.m.",
            "3. Okt",
            "1 de enero de 2024",
            "5 мая",
            "2024年1月1日",
            "2024년 1월 1일",
            "$5",
            "(5)",
            "1 1/2",
            "USD 5",
            "R$ 5,00",
            "5 kr",
            "１２",
            "WAHR",
        ];
        for text in values {
            assert_eq!(inert(text), format!("'{text}"));
        }
    }

    #[test]
    fn no_formula_hides_behind_a_separator() {
        assert_eq!(inert("a;=A1"), "a;'=A1");
        assert_eq!(inert("\t=A1\r\n=A2"), "' =A1  =A2");
    }
}
