//! Choosing which mechanics a level has, and how many of each.

use super::family::Family;
use crate::dice::Dice;
use crate::layouts::{Counts, Draft};
use crate::mechanics::{Quota, Quotas};

/// How often a level with a detour draws more of a mechanic than the recipe insists on.
const MORE_PERCENT: usize = 60;

/// The ranges of `family`, narrowed to the `mechanics` that one level is to have, if it says how many.
pub(super) fn narrowed(family: &Family, dice: &mut Dice) -> Quotas {
    let mut quotas = family.quotas.clone();
    let Some(counts) = &family.mechanics else { return quotas };
    let insisted = quotas.marks().filter(|it| *it.counts.start() > 0).count();
    let is_optional = |it: &&mut Quota| {
        it.mechanic.cells.is_some() && it.counts.contains(&0) && *it.counts.end() > 0
    };
    let mut optional = Vec::from_iter(quotas.0.iter_mut().filter(is_optional));
    dice.shuffle(&mut optional);
    let chosen = dice.within(counts, insisted + optional.len()).saturating_sub(insisted);
    for (number, quota) in optional.into_iter().enumerate() {
        quota.counts = if number < chosen { 1..=*quota.counts.end() } else { 0..=0 };
    }
    quotas
}

/// Just how many of each a level with so many `detours` has. One with none has nothing but pieces and
/// doors, unless the ranges that are `allowed` insist.
pub(super) fn counts(family: &Family, allowed: &Quotas, detours: u32, dice: &mut Dice) -> Quotas {
    let floor = &family.floor;
    let (draft, mut quotas) = (Draft::new(floor, floor.bare.clone(), dice), allowed.clone());
    for quota in quotas.0.iter_mut().filter(|it| *it.counts.end() > 0) {
        let has_more = detours > 0 && draft.dice.percent(MORE_PERCENT);
        let usual = if has_more { (quota.mechanic.usual)(&draft) } else { 0 };
        let count = draft.dice.within(&quota.counts, usual);
        let symmetry = if quota.mechanic.images.is_some() { floor.pattern } else { floor.mirror };
        quota.fix(in_sets(count, &quota.counts, symmetry.order(), draft.dice));
    }
    quotas
}

/// A number among those `allowed` and near to `count`. It is mostly a multiple of a symmetry's
/// `order`, since few places are their own images.
pub(super) fn in_sets(count: usize, allowed: &Counts, order: usize, dice: &mut Dice) -> usize {
    let mut near = [count.next_multiple_of(order), count / order * order];
    if near[0] == count || dice.percent(20) {
        return count;
    }
    dice.shuffle(&mut near);
    near.into_iter().find(|it| allowed.contains(it)).unwrap_or(count)
}
