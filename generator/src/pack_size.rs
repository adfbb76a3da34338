//! Refusing, before any work, a pack that would be too large to read back.

use std::io::{self, Write};

use slidegen_levels::Pack;
use slidegen_levels::notation::MAX_BYTES;

use crate::RecipeError;
use crate::recipe::{Batch, require};

/// What a level of any kind takes beside its board and solution: its id, size, marks and thumbnail,
/// and the note of its origin that an unfinished batch keeps.
pub(crate) const LEVEL_OVERHEAD: u64 = 330;
const MEGABYTE: u64 = 1_000_000;

/// Checks that `pack` can still be read once `batches` are appended to it.
pub(crate) fn check(pack: &Pack, batches: &[Batch]) -> Result<(), RecipeError> {
    if batches.is_empty() {
        return Ok(());
    }
    let (mut levels, mut added) = (0, 0);
    for batch in batches {
        let (its_levels, bytes) = estimate(batch)?;
        (levels, added) = (levels + its_levels, added + bytes);
    }
    let held = length(|to| pack.write_json(to));
    let of_which = match held / MEGABYTE {
        0 => String::new(),
        held => format!(" with the {held} MB that it has"),
    };
    require!(
        held + added <= MAX_BYTES,
        "the pack would take about {} MB{of_which}, and slidegen reads at most {} MB; about {} of these levels would fit, so ask for fewer or for smaller boards, or make several packs",
        (held + added).div_ceil(MEGABYTE),
        MAX_BYTES / MEGABYTE,
        levels * MAX_BYTES.saturating_sub(held) / added
    );
    Ok(())
}

/// The number of a batch's levels, and the bytes of them and its record. A shard counts as its whole
/// run, which is what merging will write.
fn estimate(batch: &Batch) -> Result<(u64, u64), RecipeError> {
    let (mut levels, mut bytes) = (0, length(|to| Ok(serde_json::to_writer(to, batch)?)));
    for (index, chapter) in batch.checked()?.iter().enumerate() {
        let count = if batch.kept.is_some() { batch.slots(index).len() } else { chapter.count };
        levels += count as u64;
        bytes += count as u64 * (LEVEL_OVERHEAD + chapter.maker.level_bytes());
    }
    Ok((levels, bytes))
}

/// How many bytes `write` writes.
fn length(write: impl FnOnce(&mut Counter) -> io::Result<()>) -> u64 {
    let mut counter = Counter(0);
    write(&mut counter).expect("counting cannot fail");
    counter.0
}

struct Counter(u64);

impl Write for Counter {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0 += bytes.len() as u64;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Control, Recipe, Settings, extend, generate};

    fn settings(keys: &str) -> Settings {
        Settings::from_toml(&keys.replace("; ", "\n")).unwrap()
    }

    #[test]
    fn the_estimate_is_above_the_real_size_and_within_twice_it() {
        let requests = [
            "count = 8; curve = '20..50'",
            "preset = 'klotski'; count = 4; par = '20..40'",
            "preset = 'rush'; count = 4; par = '8..15'",
            "preset = 'tiles'; count = 8; size = '40x40'",
            "preset = 'tiles'; count = 8; size = '100x2'",
            "preset = 'tiles'; count = 8; size = '3x60'",
            "preset = 'tiles'; count = 8; size = '30x30'; par = 100; target = 'blank-first'",
            "preset = 'sudoku'; count = 8",
        ];
        for keys in requests {
            let recipe = Recipe::new(&settings(keys), "1").unwrap();
            let real = generate(&recipe, None, &Control::default()).unwrap().pack.to_json().len();
            let guess = estimate(&recipe.batches[0]).unwrap().1 as usize;
            assert!(real < guess && guess < 2 * real, "{keys}: {guess} for {real}");
        }
    }

    #[test]
    fn chapters_that_fit_alone_are_refused_together() {
        let huge = "preset = 'tiles'; size = '100x100'; count = 200; [[chapters]]";
        assert!(Recipe::new(&settings(huge), "1").is_ok());
        let error = Recipe::new(&settings(&format!("{huge}; [[chapters]]")), "1").unwrap_err();
        assert!(error.to_string().contains("slidegen reads at most 1000 MB"), "{error}");
    }

    #[test]
    fn an_extension_counts_what_the_pack_holds() {
        let changes = settings("preset = 'tiles'; size = '100x100'; count = 320");
        let stopped = Control { stop: Some(&|| true), ..Control::default() };
        let mut pack = Pack::default();
        assert!(extend(pack.clone(), &changes, &[], "1", &stopped).is_ok());
        pack.name = Some("x".repeat(30_000_000));
        let error = extend(pack, &changes, &[], "1", &stopped).unwrap_err();
        assert!(error.to_string().contains("MB that it has"), "{error}");
    }
}
