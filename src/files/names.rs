//! File names made from ids.

use std::collections::{HashMap, HashSet};

use crate::Level;

/// The most bytes of an id in a file name; file systems allow 255 in all.
const MAX_STEM: usize = 120;

/// A different file name for each level: `<id>.<extension>` wherever that will do.
///
/// Ids come from users' files, so they may hold paths, repeat, or differ only in letter case,
/// which macOS and Windows ignore. Such an id is mended, and numbered if it is still taken.
pub fn file_names(levels: &[Level], extension: &str) -> Vec<String> {
    let mut stems: Vec<String> = levels.iter().map(|level| stem(&level.id)).collect();
    let mut taken = HashSet::new();
    // Sound ids claim their names first, so that a mended one never takes them.
    let mut unsettled = Vec::new();
    for (stem, level) in stems.iter_mut().zip(levels) {
        if *stem != level.id || !taken.insert(stem.to_lowercase()) {
            unsettled.push(stem);
        }
    }
    let mut last_number = HashMap::new();
    for stem in unsettled {
        let base = stem.clone();
        let number = last_number.entry(base.to_lowercase()).or_insert(1_usize);
        while !taken.insert(stem.to_lowercase()) {
            *number += 1;
            *stem = format!("{base}-{number}");
        }
    }
    stems.into_iter().map(|stem| format!("{stem}.{extension}")).collect()
}

/// The name of an ordinary file with this `extension`, which the `wanted` one may have already.
pub fn safe_name(wanted: &str, extension: &str) -> String {
    let extension = format!(".{extension}");
    stem(wanted.strip_suffix(&extension).unwrap_or(wanted)) + &extension
}

/// `id`, changed as little as it takes to name an ordinary file on any system.
fn stem(id: &str) -> String {
    let mut stem = String::new();
    for (place, mark) in id.char_indices().take_while(|&(place, _)| place < MAX_STEM) {
        let is_fit = mark.is_alphanumeric() || (place > 0 && "-. ".contains(mark));
        stem.push(if is_fit { mark } else { '_' });
    }
    if is_windows_device(&stem) { format!("_{stem}") } else { stem }
}

fn is_windows_device(stem: &str) -> bool {
    let name = stem.split('.').next().unwrap_or_default().trim_end().to_lowercase();
    match name.strip_suffix(char::is_numeric) {
        Some(port) => ["com", "lpt"].contains(&port),
        None => ["con", "prn", "aux", "nul"].contains(&name.as_str()),
    }
}

#[cfg(test)]
mod tests {
    use slidegen_levels::board::{Metric, sketch};

    use super::*;

    fn names(ids: &[&str]) -> Vec<String> {
        let with_id = |id: &&str| {
            let mut level = Level::from(sketch("R.", (1, 0), Metric::Step));
            level.id = id.to_string();
            level
        };
        file_names(&ids.iter().map(with_id).collect::<Vec<_>>(), "png")
    }

    #[test]
    fn a_sound_id_is_its_own_name() {
        assert_eq!(
            names(&["3f9a", "1-2_b.c", "华容道"]),
            ["3f9a.png", "1-2_b.c.png", "华容道.png"]
        );
    }

    #[test]
    fn no_name_is_a_path_a_device_or_too_long() {
        assert_eq!(
            names(&["../up", "/root", r"C:\x", "NUL", "com1.a", "a\n"]),
            ["_._up.png", "_root.png", "C__x.png", "_NUL.png", "_com1.a.png", "a_.png"]
        );
        assert!(names(&[&"道".repeat(500)])[0].len() < 200);
    }

    #[test]
    fn names_differ_even_where_letter_case_does_not_count() {
        assert_eq!(
            names(&["a/b", "x", "X", "x", "x-2", "a_b"]),
            ["a_b-2.png", "x.png", "X-3.png", "x-4.png", "x-2.png", "a_b.png"]
        );
    }
}
