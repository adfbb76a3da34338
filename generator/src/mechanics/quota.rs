//! How many of each mechanic a chapter or a level is to have, and keeping a draft to that.

use slidegen_levels::board::{Layout, Move};

use super::{Mechanic, Needs, Part};
use crate::Settings;
use crate::layouts::{Counts, Draft, Floor};

#[derive(Clone)]
pub(crate) struct Quota {
    pub mechanic: &'static Mechanic,
    /// Those beside the template's. A mechanic without a key has none.
    pub counts: Counts,
    /// Whether the recipe gives them.
    pub is_stated: bool,
    pub must_matter: bool,
}

impl Quota {
    /// Makes it just so many.
    pub fn fix(&mut self, count: usize) {
        self.counts = count..=count;
    }
}

/// One for each mechanic of a kind.
#[derive(Clone)]
pub(crate) struct Quotas(pub Vec<Quota>);

impl Quotas {
    pub fn new(settings: &Settings, floor: &Floor) -> Self {
        let (kind, mut keys) = (floor.bare.kind, settings.clone());
        let quota = |mechanic: &'static Mechanic| {
            let stated = mechanic.key.and_then(|key| *key(&mut keys));
            let (least, most) = stated.map_or((0, 0), |it| it.counts().into_inner());
            let drawn =
                mechanic.indices(&floor.bare).filter(|_| mechanic.key_counts_template).count();
            Quota {
                mechanic,
                counts: least.saturating_sub(drawn)..=most.saturating_sub(drawn),
                is_stated: stated.is_some(),
                must_matter: mechanic.rule(kind).is_some_and(|rule| !(rule.is_waived)(settings)),
            }
        };
        Self(super::of(kind).map(quota).collect())
    }

    /// That of `mechanic`, which must be one of the kind's.
    pub fn of(&self, mechanic: &Mechanic) -> &Quota {
        self.0.iter().find(|it| it.mechanic.is(mechanic)).expect("the kind has this mechanic")
    }

    pub fn least(&self, mechanic: &Mechanic) -> usize {
        *self.of(mechanic).counts.start()
    }

    pub fn most(&self, mechanic: &Mechanic) -> usize {
        *self.of(mechanic).counts.end()
    }

    /// What a level needs for the fewest of each.
    pub fn needs(&self) -> Needs {
        let used = self.0.iter().filter(|quota| *quota.counts.start() > 0);
        used.map(|it| (it.mechanic.needs)(*it.counts.start())).fold(Needs::default(), Needs::and)
    }

    /// Tries to add those that `draft` lacks, once those that a change has spoilt are gone.
    pub fn top_up(&self, draft: &mut Draft) {
        self.0.iter().filter(|it| it.is_stated).for_each(|it| (it.mechanic.tidy)(draft));
        for Quota { mechanic, counts, .. } in self.0.iter().filter(|it| *it.counts.start() > 0) {
            for _ in mechanic.dealt(draft).count()..*counts.start() {
                if mechanic.dealt(draft).count() < *counts.start() {
                    mechanic.add_within(draft, *counts.end());
                }
            }
        }
    }

    /// Makes do without a `part` of `layout`, unless that leaves fewer than are `allowed`.
    pub fn lower_for(&mut self, part: &Part, layout: &Layout, allowed: &Self) {
        let left = part.mechanic.indices(layout).count().saturating_sub(part.indices.len());
        for quota in self.0.iter_mut().filter(|it| it.mechanic.is(part.mechanic)) {
            quota.fix(left.max(allowed.least(part.mechanic)).min(*quota.counts.start()));
        }
    }

    /// Those of the marks that a player counts as the mechanics of a level.
    pub fn marks(&self) -> impl Iterator<Item = &Quota> {
        self.0.iter().filter(|quota| quota.mechanic.cells.is_some())
    }

    /// How many marks on `draft` lack their images, where their number would allow them those.
    pub fn lopsided(&self, draft: &Draft) -> usize {
        let order = draft.mirror.order();
        let lacking = |Quota { mechanic, counts, .. }: &Quota| {
            let unavoidable = counts.start().next_multiple_of(order) - counts.start();
            mechanic.lacking_images(draft).len().saturating_sub(unavoidable).div_ceil(2)
        };
        self.marks().filter(|it| *it.counts.start() > 1).map(lacking).sum()
    }

    /// Whether `draft` has enough of each.
    pub fn are_reached_by(&self, draft: &Draft) -> bool {
        self.0.iter().all(|it| it.mechanic.dealt(draft).count() >= *it.counts.start())
    }

    /// Whether it has enough of those that follow the floor's pattern.
    pub fn are_in_pattern(&self, draft: &Draft) -> bool {
        let mut patterned = self.0.iter().filter(|it| it.mechanic.images.is_some());
        patterned.all(|it| it.mechanic.dealt(draft).count() >= *it.counts.start())
    }

    /// How many `draft` has too few or too many.
    pub fn distance(&self, draft: &Draft) -> usize {
        let off = |Quota { mechanic, counts, .. }: &Quota| {
            let count = mechanic.dealt(draft).count();
            count.abs_diff(count.clamp(*counts.start(), *counts.end()))
        };
        self.0.iter().filter(|quota| *quota.counts.end() > 0).map(off).sum()
    }

    /// Makes one small change: to a mechanic, or else by one of the kind's `own` changes, each of
    /// which has a weight. It fails if that change finds no room.
    pub fn change(&self, draft: &mut Draft, own: &[(usize, Change)]) -> Option<()> {
        let weight =
            |it: &Quota| if *it.counts.end() > 0 { (it.mechanic.change_weight)(draft) } else { 0 };
        let weights = self.0.iter().map(weight);
        let weights = Vec::from_iter(weights.chain(own.iter().map(|it| it.0)));
        let choice = draft.dice.weighted(&weights)?;
        match self.0.get(choice) {
            Some(Quota { mechanic, counts, .. }) => (mechanic.change)(mechanic, draft, counts),
            None => own[choice - self.0.len()].1(draft),
        }
    }

    /// The parts that have been dealt to `draft` and must matter. An axis that comes with a shape,
    /// for one, is the recipe's choice.
    pub fn dealt_parts(&self, draft: &Draft) -> Vec<Part> {
        let mut parts = self.suspects(draft.floor, &draft.layout, &[]);
        parts.retain(|part| (part.mechanic.is_counted)(draft, part.indices[0]));
        parts
    }

    /// The parts of `layout` that must matter but could be spare, given some moves of a shortest
    /// `solution`.
    pub fn suspects(&self, floor: &Floor, layout: &Layout, solution: &[Move]) -> Vec<Part> {
        let strict = self.0.iter().filter(|quota| quota.must_matter);
        strict.flat_map(|it| it.mechanic.suspects(layout, solution, Some(&floor.bare))).collect()
    }
}

/// A change to a draft, which fails if it finds no room.
pub(crate) type Change<'a> = &'a dyn Fn(&mut Draft) -> Option<()>;
