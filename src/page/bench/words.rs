//! The library's messages, for a designer who has buttons and no flags.
//!
//! A message says what is wrong, and then perhaps which option would help. The bench has no options,
//! so it leaves that advice out.

use slidegen_levels::words::count;

use crate::{Control, Error, Shortfall};

/// Stands before each option. A user's text never has it, since messages escape control characters.
const OPTION: char = '\u{1}';

/// Spells an option so that [`plain`] finds it.
fn marked(option: &str) -> Option<String> {
    Some(format!("{OPTION}{}", option.replace('_', " ")))
}

/// A `control` whose messages have their options [`marked`].
pub(super) fn marking<'a>(control: &Control<'a>) -> Control<'a> {
    let mut control = *control;
    control.spelling = Some(marked);
    control
}

/// The text of an `error`, for a page.
pub fn without_options(error: &Error) -> String {
    plain(&error.spelled(marked))
}

/// The first clause of a `message`, and the others that name no option.
pub(super) fn plain(message: &str) -> String {
    let clauses = message.split("; ").enumerate();
    let kept = clauses.filter(|(index, clause)| *index == 0 || !clause.contains(OPTION));
    Vec::from_iter(kept.map(|it| it.1)).join("; ").replace(OPTION, "")
}

/// What a search did not find. Nothing is missing from the pack for that.
pub(super) fn shortfall(shortfall: &Shortfall) -> String {
    let (levels, what) = (count(shortfall.missing, "level"), shortfall.what.trim_end_matches(','));
    let why = match shortfall.remedies.is_empty() {
        true => "the time ran out".into(),
        false => shortfall.reason(),
    };
    format!("could not make {levels} on {what}: {why}")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::error::message;

    #[test]
    fn advice_on_options_goes_and_a_users_text_stays() {
        let name = "a; `b`";
        let message = message!("`door_width` is 9 in {name:?}; that is wide; raise `max_states`");
        assert_eq!(
            plain(&message.spelled(Some(marked))),
            "door width is 9 in \"a; `b`\"; that is wide"
        );
    }
}
