//! Laying out text for people.

pub(crate) fn indented(text: &str) -> String {
    let indented = |line: &str| if line.is_empty() { String::new() } else { format!("  {line}") };
    text.lines().map(indented).collect::<Vec<_>>().join("\n")
}

pub(crate) fn numbered(items: impl Iterator<Item = String>) -> String {
    let items = Vec::from_iter(items);
    let digits = items.len().to_string().len();
    let hanging = format!("\n{}", " ".repeat(digits + 4));
    let line = |(number, item): (usize, &String)| {
        format!("  {number:digits$}. {}", item.replace('\n', &hanging))
    };
    Vec::from_iter((1..).zip(&items).map(line)).join("\n")
}

/// As in `a, b and c`. A list of over `most` items ends in how many `others` there are.
pub(crate) fn listed(
    items: impl Iterator<Item = impl ToString>,
    most: usize,
    others: &str,
) -> String {
    let mut items = Vec::from_iter(items.map(|it| it.to_string()));
    let last = match items.len() > most {
        true => format!("{} {others}", items.drain(most - 1..).len()),
        false => items.pop().unwrap_or_default(),
    };
    if items.is_empty() { last } else { format!("{} and {last}", items.join(", ")) }
}
