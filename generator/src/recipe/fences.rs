//! Takes a recipe out of the Markdown that it was copied with.

use std::borrow::Cow;

/// `text` with its Markdown fences and the prose around them blanked, so that lines keep their
/// numbers. What could be a setting stays, wherever it is.
pub(super) fn unfenced(text: &str) -> Cow<'_, str> {
    let is_fence = |line: &str| ["```", "~~~"].iter().any(|it| line.trim_start().starts_with(it));
    let fences = text.lines().filter(|line| is_fence(line)).count();
    if fences == 0 {
        return text.into();
    }
    let mut is_inside = false;
    let kept = text.lines().map(|line| {
        is_inside ^= is_fence(line);
        let is_setting = line.contains('=') || line.trim_start().starts_with('[');
        if !is_fence(line) && (is_inside || is_setting || fences % 2 == 1) { line } else { "" }
    });
    kept.collect::<Vec<_>>().join("\n").into()
}
