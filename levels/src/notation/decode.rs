//! From the bytes of a file, however it was saved, to plain text.

use std::borrow::Cow;

use super::ReadError;

/// The most bytes in one input.
pub const MAX_BYTES: u64 = 1_000_000_000;

/// Refuses an input of `size` bytes, which begins with `start`, if no more of it need be read to
/// know that it will not do.
pub fn check_input(size: u64, start: &[u8]) -> Result<(), ReadError> {
    if size > MAX_BYTES {
        let limit = MAX_BYTES / 1_000_000_000;
        return refuse(format!("it is larger than the limit of {limit} GB; split it"));
    }
    // UTF-16 has zero bytes, but never three in a row.
    if start.windows(3).take(1024).any(|bytes| bytes == [0; 3]) {
        return refuse("it is not text; save it as plain text in UTF-8".into());
    }
    Ok(())
}

/// The text in `bytes`, which are UTF-8, or UTF-16 with a byte-order mark.
///
/// A lone carriage return becomes a line feed. Outside quotes, a non-breaking space becomes a
/// plain one and marks without width are dropped.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, ReadError> {
    check_input(bytes.len() as u64, bytes)?;
    let (text, _, is_damaged) = encoding_rs::UTF_8.decode(bytes);
    // UTF-16 without its byte-order mark passes for UTF-8 with many zeros.
    let fault = if is_damaged { text.find('\u{fffd}') } else { text.find('\0') };
    if let Some(at) = fault {
        let line = text[..at].split('\n').count();
        return refuse(format!("line {line} is not UTF-8 text; save the file as UTF-8"));
    }
    Ok(plain(text))
}

/// Whether `mark` is a space, or nothing at all, that the eye cannot tell from a plain one.
pub(super) fn is_unseen(mark: char) -> bool {
    is_widthless(mark) || !mark.is_ascii() && mark.is_whitespace()
}

/// These include the byte-order mark, which joined files have within, and DOS's end of file.
fn is_widthless(mark: char) -> bool {
    matches!(mark, '\u{feff}' | '\u{200b}' | '\u{2060}' | '\u{1a}')
}

fn plain(text: Cow<'_, str>) -> Cow<'_, str> {
    let has_lone_return = text.split('\r').skip(1).any(|rest| !rest.starts_with('\n'));
    let has_unseen =
        if text.is_ascii() { text.contains('\u{1a}') } else { text.contains(is_unseen) };
    if !has_lone_return && !has_unseen {
        return text;
    }
    let mut plain = String::with_capacity(text.len());
    let (mut quote, mut escaped) = (None, false);
    let mut marks = text.chars().peekable();
    while let Some(mark) = marks.next() {
        match (mark, quote) {
            ('\r', _) if marks.peek().is_some_and(|&next| next == '\n') => {}
            ('\r' | '\n', _) => plain.push('\n'),
            (_, None) if is_widthless(mark) => {}
            (_, None) if is_unseen(mark) => plain.push(' '),
            _ => plain.push(mark),
        }
        quote = match (mark, quote) {
            ('\r' | '\n', _) => None,
            ('"' | '\'', None) => Some(mark),
            _ => quote.filter(|&open| open != mark || escaped),
        };
        escaped = mark == '\\' && !escaped;
    }
    plain.into()
}

fn refuse<T>(cause: String) -> Result<T, ReadError> {
    Err(ReadError::Unreadable(cause))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn utf16_is_known_by_its_mark() {
        let text = "name: 华容道 🙂\nR.*\n";
        for order in [u16::to_le_bytes, u16::to_be_bytes] {
            let bytes = Vec::from_iter(format!("\u{feff}{text}").encode_utf16().flat_map(order));
            assert_eq!(decode(&bytes).unwrap(), text);
            for faulty in [&bytes[..bytes.len() - 1], &bytes[2..]] {
                assert!(
                    decode(faulty).unwrap_err().to_string().ends_with("save the file as UTF-8")
                );
            }
        }
    }

    #[test]
    fn unseen_marks_survive_only_in_quotes() {
        let text = "a\u{a0}=\u{200b}\"b\\\"\u{a0}\"\u{a0}'\u{a0}'\r\u{feff}c\r\n\u{1a}";
        assert_eq!(decode(text.as_bytes()).unwrap(), "a =\"b\\\"\u{a0}\" '\u{a0}'\nc\n");
    }

    #[test]
    fn too_much_and_what_is_not_text_are_refused_from_the_start() {
        assert!(check_input(MAX_BYTES, b"{").is_ok());
        assert!(check_input(MAX_BYTES + 1, b"{").unwrap_err().to_string().contains("1 GB"));
        assert!(check_input(0, &[0; 8]).unwrap_err().to_string().contains("not text"));
    }
}
