//! Theme files: TOML with a `base` theme and any colours that differ from it.

use slidegen_levels::words::closest;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::Theme;
use crate::RenderError;
use crate::colour::Colour;

const BASE: &str = "base";

/// A fault, and the byte of the file where it is.
type LocatedError = (usize, String);

/// The theme that `text` describes. `base` gives the theme with a name.
pub fn read(
    text: &str,
    base: impl Fn(&str) -> Result<Theme, RenderError>,
) -> Result<Theme, RenderError> {
    build(text, base).map_err(|(at, cause)| {
        let line = 1 + text.bytes().take(at).filter(|&byte| byte == b'\n').count();
        RenderError(format!("line {line}: {cause}"))
    })
}

fn build(
    text: &str,
    base: impl Fn(&str) -> Result<Theme, RenderError>,
) -> Result<Theme, LocatedError> {
    let table = DeTable::parse(text).map_err(|error| {
        let advice = r##"write each line as in goal = "#ffcb47""##;
        (error.span().map_or(0, |span| span.start), format!("{}; {advice}", error.message()))
    })?;
    let mut entries: Vec<_> = table.get_ref().iter().collect();
    entries.sort_by_key(|(key, _)| key.span().start);
    let is = |typed: &str, key: &str| typed.eq_ignore_ascii_case(key);

    let (at, name) = match entries.iter().find(|(key, _)| is(key.get_ref(), BASE)) {
        Some((key, value)) => (key.span().start, value.get_ref().as_str()),
        None => (0, Some(Theme::NAMES[0])),
    };
    let name = name.ok_or((at, r#"base must be a name in quotes, as in "light""#.to_owned()))?;
    let mut theme = base(name).map_err(|error| (at, error.0))?;

    let mut slots = theme.slots();
    for (key, value) in entries.into_iter().filter(|(key, _)| !is(key.get_ref(), BASE)) {
        let keys = slots.each_ref().map(|&(key, _)| key);
        match slots.iter_mut().find(|(name, _)| is(key.get_ref(), name)) {
            Some((name, colours)) => fill(name, colours, value)?,
            None => return Err((key.span().start, unknown_key(key.get_ref(), &keys))),
        }
    }
    Ok(theme)
}

fn unknown_key(typed: &str, keys: &[&str]) -> String {
    let meant = match typed {
        "background" => Some("backdrop"),
        _ => closest(typed, keys.iter().copied().chain([BASE])),
    };
    match meant {
        Some(meant) => format!("unknown key {typed:?}; did you mean {meant:?}?"),
        None => format!("unknown key {typed:?}; the keys are {BASE}, {}", keys.join(", ")),
    }
}

fn fill(key: &str, colours: &mut [Colour], value: &Spanned<DeValue>) -> Result<(), LocatedError> {
    let wanted = colours.len();
    let items = match value.get_ref().as_array() {
        _ if wanted == 1 => std::slice::from_ref(value),
        Some(items) if items.len() == wanted => &items[..],
        // A game need not give the colours that its levels never use.
        Some(items) if key == "doors" && (1..wanted).contains(&items.len()) => &items[..],
        _ => return Err((value.span().start, format!("{key} must be a list of {wanted} colours"))),
    };
    for (colour, item) in colours.iter_mut().zip(items) {
        let typed = item.get_ref().as_str();
        let fault = || (item.span().start, format!("{key}: {}", not_a_colour(typed)));
        *colour = typed.and_then(Colour::from_hex).ok_or_else(fault)?;
    }
    Ok(())
}

fn not_a_colour(typed: Option<&str>) -> String {
    let form = r##"write a colour as "#rrggbb""##;
    let Some(typed) = typed else { return format!("{form}, in quotes") };
    let digits = typed.trim().trim_start_matches('#').trim_start_matches("0x");
    let meant = match digits.len() {
        3 => format!("#{}", String::from_iter(digits.chars().flat_map(|digit| [digit; 2]))),
        _ => format!("#{}", digits.get(..6).unwrap_or(digits)),
    };
    match Colour::from_hex(&meant) {
        Some(_) => format!("{typed:?} is not a colour; did you mean {meant:?}?"),
        None => format!("{typed:?} is not a colour; {form}"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_changes_only_what_it_names() {
        let theme = Theme::from_toml("Goal = '#00FF7f'\r\nbase = 'Light'").unwrap();
        assert_eq!(theme, Theme { goal: Colour::from_hex("#00ff7f").unwrap(), ..Theme::light() });
        assert_eq!(Theme::from_toml(""), Ok(Theme::dark()));
    }

    #[test]
    fn a_short_list_of_door_colours_leaves_the_last_ones_as_they_are() {
        let theme = Theme::from_toml(&format!("doors = [{}]", "'#000000',".repeat(8))).unwrap();
        assert_eq!(theme.doors[..8], [Colour::BLACK; 8]);
        assert_eq!(theme.doors[8..], Theme::dark().doors[8..]);
    }

    #[test]
    fn each_built_in_file_gives_every_colour() {
        for name in Theme::NAMES {
            let text = Theme::built_in_toml(name).unwrap();
            for (key, _) in Theme::dark().slots() {
                assert!(text.contains(&format!("\n{key} = ")), "{name} lacks {key}");
            }
            assert_eq!(Theme::from_toml(text), Theme::built_in(name));
        }
    }

    #[test]
    fn a_fault_is_told_with_its_line_and_a_remedy() {
        for (text, message) in [
            ("\nbakdrop = '#000000'", r#"line 2: unknown key "bakdrop"; did you mean "backdrop"?"#),
            ("[colours]", r#"line 1: unknown key "colours"; the keys are base, backdrop"#),
            ("\n\nbase = 'ligt'", r#"line 3: unknown theme "ligt"; did you mean "light"?"#),
            ("base = 3", "line 1: base must be a name in quotes"),
            ("goal = '#f80'", r##"goal: "#f80" is not a colour; did you mean "#ff8800"?"##),
            ("goal = 'ff8800'", r##"did you mean "#ff8800"?"##),
            ("goal = 'red'", r##""red" is not a colour; write a colour as "#rrggbb""##),
            ("goal = '#+12345'", "is not a colour"),
            ("goal = '#ééé'", "is not a colour"),
            ("\ngoal = #ff8800", "line 2: "),
            ("ruby = '#ff8800'", "line 1: ruby must be a list of 4 colours"),
            ("ruby = ['#000000', '#000000',\n 7, '#000000']", "line 2: ruby: write a colour"),
        ] {
            let error = Theme::from_toml(text).unwrap_err().to_string();
            assert!(error.contains(message), "{text}: {error}");
        }
    }
}
