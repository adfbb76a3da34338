//! What to change when block levels cannot be found.

use super::family::Family;
use crate::advice::Advice;
use crate::mechanics::blockers::BLOCKERS;
use crate::mechanics::pieces::PIECES;
use crate::{Repeats, Strategy};

pub(super) fn for_repeats(family: &Family, par_key: &'static str) -> Advice {
    let mut remedies = vec![
        ("count", "a lower count"),
        (par_key, "a wider range of par"),
        ("size", "a larger size"),
    ];
    if family.floor.buildable.len() < family.floor.size.area() {
        remedies.retain(|&(key, _)| key != "size");
    }
    if family.standard.repeats != Repeats::Identical {
        remedies.push(("repeats", "a looser rule for repeats"));
    }
    if !family.allows_spare(&BLOCKERS) && *family.blockers.end() > 0 && !family.floor.is_large() {
        remedies.push(("allow_spare_blockers", "allowing blockers that do not matter"));
    }
    if !family.standard.allows_similar {
        remedies.push(("allow_similar", "allowing levels that look alike"));
    }
    if family.floor.size.area() > 9 {
        remedies.push(("effort", "more effort"));
    }
    Advice::new(Advice::ONLY_REPEATS, remedies)
}

pub(super) fn for_nothing(family: &Family, par_key: &'static str, par: u32) -> Advice {
    let cells = family.floor.size.area() as u32;
    let (cause, mut remedies) = if cells > 64 && !family.allows_lengths {
        let cause = "a board this large has too many positions to prove such a level in the time";
        let remedies = vec![
            ("size", "a smaller size"),
            ("blockers", "more blockers"),
            ("shapes", "larger shapes"),
        ];
        (cause, remedies)
    } else if par * 3 < cells && !family.allows_spare(&PIECES) {
        let cause = "no layout was found in which so short a solution gives every piece a part";
        let remedies = vec![
            (par_key, "a higher par"),
            ("empty", "more empty cells"),
            ("allow_spare", "allowing spare pieces"),
        ];
        (cause, remedies)
    } else {
        let remedies = vec![
            (par_key, "a lower par"),
            ("size", "a larger size"),
            ("empty", "a wider range of empty cells"),
            ("blockers", "a wider range of blockers"),
        ];
        ("no layout that was tried has such a level", remedies)
    };
    if family.floor.buildable.len() < family.floor.size.area() {
        remedies.retain(|&(key, _)| key != "size");
        remedies.push(("template", "a template with more ? cells"));
    }
    if !family.required.is_empty() {
        remedies.insert(0, ("require", "wider ranges of measures"));
    }
    if family.strategy == Strategy::Random {
        remedies.insert(0, ("strategy", "the guided strategy"));
    }
    if cells > 9 {
        remedies.push(("effort", "more effort"));
    }
    Advice::new(cause, remedies)
}

pub(super) fn for_a_hunt() -> Advice {
    let remedies = vec![
        ("size", "another size"),
        ("empty", "another range of empty cells"),
        ("allow_spare", "allowing spare pieces"),
    ];
    Advice::new("no layout that was tried has a level that keeps the rules", remedies)
}

#[cfg(test)]
mod tests {
    use super::super::operations::Blocks;
    use crate::advice::{Miss, Remedy};
    use crate::operations::{BatchCache, Operations};
    use crate::{Recipe, Settings};

    #[test]
    fn a_miss_offers_to_do_without_proofs_only_where_that_can_help() {
        let offers = |keys: &str| {
            let settings = Settings::from_toml(&keys.replace(';', "\n")).unwrap();
            let recipe = Recipe::new(&settings, "1").unwrap();
            let chapter = &recipe.batches[0].chapters[0];
            let maker = Blocks.maker(chapter, 1, 1, &mut BatchCache::default()).unwrap();
            maker.advise(0, 0, Miss::NothingFound).remedies.contains(&Remedy::NO_PROOF)
        };
        assert!(offers("size = 12"));
        assert!(!offers("size = 5"));
        assert!(!offers("size = 12; proof = 'solvable'"));
        assert!(!offers("size = 12; strategy = 'random'"));
    }
}
