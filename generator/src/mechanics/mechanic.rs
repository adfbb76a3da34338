//! What a mechanic may tell the generator. It fills in the parts that concern it, and leaves the
//! rest to [`Mechanic::NEW`].

use slidegen_levels::Kind;
use slidegen_levels::board::{Cell, CellSet, Layout, Move};

use super::{MustMatter, Part, marks};
use crate::layouts::{Counts, Draft, Mirror};
use crate::{Settings, Span};

/// How often to draw a place for one that must be its own image.
const TRIES: usize = 12;

/// Each one of a mechanic is known by its index in a list of the layout: a lock by that of its
/// piece, and a wall by its own.
pub(crate) struct Mechanic {
    pub kinds: &'static [Kind],
    /// The recipe key that says how many a level has.
    pub key: Option<fn(&mut Settings) -> &mut Option<Span>>,
    /// Whether that key counts those of the template too.
    pub key_counts_template: bool,
    /// The key's range for levels like one that has so many.
    pub like: fn(u32) -> Option<Span>,

    /// The length of its list.
    pub list: fn(&Layout) -> usize,
    /// Whether there is one at this index.
    pub is_at: fn(&Layout, usize) -> bool,
    /// Whether the key counts that one.
    pub is_counted: fn(&Draft, usize) -> bool,

    /// What a level must have to carry so many, which is one or more.
    pub needs: fn(usize) -> Needs,
    /// How many suit a draft, if the recipe allows any number.
    pub usual: fn(&Draft) -> usize,
    /// Adds one at random, with any images, unless it finds no place.
    pub add: fn(&mut Draft) -> Option<()>,
    pub remove: fn(&mut Layout, usize),
    /// The most that one call of `add` makes, beside images in the floor's pattern.
    pub most_at_once: usize,
    /// Takes away what other changes have left of it that no longer makes sense.
    pub tidy: fn(&mut Draft),
    /// If it is a mark that a player counts as a mechanic of the level, the cells that the one at this
    /// index lies on. On a symmetric start, those should lie symmetrically.
    pub cells: Option<fn(&Layout, usize) -> CellSet>,
    /// If they are added in the floor's pattern, the indices of the one at this index and of its
    /// images, rising.
    pub images: Option<Images>,
    /// Makes a small change that leaves their number within these counts.
    pub change: fn(&Self, &mut Draft, &Counts) -> Option<()>,
    /// How often a climb changes one. Its changes to the pieces weigh 10 to 30 together.
    pub change_weight: fn(&Draft) -> usize,
    /// Takes out of a set the cells that it needs, so that nothing is built on them.
    pub reserve: fn(&Draft, &mut CellSet),

    /// The cells of the floor on which the one at this index is drawn, if a piece may stand on them.
    /// A lesson starts with them in sight.
    pub floor_cells: fn(&Layout, usize) -> Vec<Cell>,

    /// Without this, it is not asked to matter.
    pub must_matter: Option<MustMatter>,
}

type Images = fn(&Layout, Mirror, usize) -> Vec<usize>;

/// The fewest of each thing that a level must have.
#[derive(Clone, Copy, Default)]
pub(crate) struct Needs {
    pub pieces: usize,
    pub colours: usize,
    pub doors: usize,
    /// The doors beyond one for each colour.
    pub second_doors: usize,
}

impl Needs {
    pub const fn pieces(pieces: usize) -> Self {
        Self { pieces, colours: 0, doors: 0, second_doors: 0 }
    }

    /// What is needed for both.
    pub fn and(self, other: Self) -> Self {
        Self {
            pieces: self.pieces.max(other.pieces),
            colours: self.colours.max(other.colours),
            doors: self.doors.max(other.doors),
            second_doors: self.second_doors.max(other.second_doors),
        }
    }
}

impl Mechanic {
    /// A mechanic of pieces that adds nothing yet.
    pub const NEW: Self = Self {
        kinds: Kind::BOARDS,
        key: None,
        key_counts_template: false,
        like: |count| (count > 0).then(|| Span::new(1, Some(count))),
        list: |layout| layout.pieces.len(),
        is_at: |_, _| true,
        is_counted: |_, _| true,
        needs: |_| Needs::pieces(0),
        usual: |draft| draft.floor.open_cells() / 12,
        add: |_| None,
        remove: |_, _| {},
        most_at_once: 1,
        tidy: |_| {},
        cells: None,
        images: None,
        change: Self::vary,
        change_weight: |_| 2,
        reserve: |_, _| {},
        floor_cells: |_, _| Vec::new(),
        must_matter: None,
    };

    /// The same for a mark on the pieces of a door level.
    pub const OF_DOORS: Self = Self {
        kinds: &[Kind::Doors],
        needs: |count| Needs::pieces(count + 1),
        cells: Some(marks::piece_cells),
        ..Self::NEW
    };

    pub fn is(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }

    /// The index of each one on `layout`.
    pub fn indices(&self, layout: &Layout) -> impl Iterator<Item = usize> {
        (0..(self.list)(layout)).filter(move |&index| (self.is_at)(layout, index))
    }

    /// Whether the one at `index` is fixed by the template that gave this `bare` layout.
    pub fn is_fixed(&self, bare: &Layout, index: usize) -> bool {
        index < (self.list)(bare) && (self.is_at)(bare, index)
    }

    /// The index of each one that the generator has dealt to `draft`.
    pub fn dealt(&self, draft: &Draft) -> impl Iterator<Item = usize> {
        self.indices(&draft.layout).filter(move |&it| {
            !self.is_fixed(&draft.floor.bare, it) && (self.is_counted)(draft, it)
        })
    }

    pub fn any_dealt(&self, draft: &mut Draft) -> Option<usize> {
        let dealt = Vec::from_iter(self.dealt(draft));
        draft.dice.pick(&dealt).copied()
    }

    /// The usual change. It mostly puts one elsewhere, and now and then only removes or adds one.
    pub fn vary(&self, draft: &mut Draft, counts: &Counts) -> Option<()> {
        let count = self.dealt(draft).count();
        let may_only = [count > *counts.start(), count < *counts.end()].map(usize::from);
        let choice = draft.dice.weighted(&[4 * count.min(1), may_only[0], may_only[1]])?;
        if choice != 2 {
            let index = self.any_dealt(draft)?;
            self.take_away(draft, index);
        }
        if choice != 1 {
            self.add_within(draft, *counts.end())?;
        }
        for _ in self.dealt(draft).count()..count.min(*counts.start()) {
            if self.dealt(draft).count() < *counts.start() {
                self.add_within(draft, *counts.end())?;
            }
        }
        Some(())
    }

    /// Removes the one at `index` and its images.
    pub fn take_away(&self, draft: &mut Draft, index: usize) {
        let mut indices = self.with_images(&draft.layout, draft.floor.pattern, index);
        if let Some(cells) = self.cells.filter(|_| !draft.mirror.is_none()) {
            let images = draft.mirror.sets_like(cells(&draft.layout, index));
            indices = self
                .dealt(draft)
                .filter(|&it| images.contains(&cells(&draft.layout, it)))
                .collect();
        }
        indices.into_iter().rev().for_each(|index| (self.remove)(&mut draft.layout, index));
        (self.tidy)(draft);
    }

    /// Where more of it would have to lie for a symmetric start to be symmetric in it too.
    pub fn lacking_images(&self, draft: &Draft) -> Vec<CellSet> {
        let Some(cells) = self.cells.filter(|_| !draft.mirror.is_none()) else { return Vec::new() };
        let taken = Vec::from_iter(self.dealt(draft).map(|it| cells(&draft.layout, it)));
        let images = taken.iter().flat_map(|&cells| draft.mirror.sets_like(cells));
        images.filter(|image| !taken.contains(image)).collect()
    }

    /// The indices of the one at `index` and of those that come and go with it, rising.
    pub fn with_images(&self, layout: &Layout, pattern: Mirror, index: usize) -> Vec<usize> {
        self.images.map_or_else(|| vec![index], |images| images(layout, pattern, index))
    }

    /// Adds one, unless it finds no place where that and its images leave at most so many.
    pub fn add_within(&self, draft: &mut Draft, most: usize) -> Option<()> {
        let order =
            if self.images.is_some() { draft.floor.pattern.order() } else { self.most_at_once };
        if order == 1 || self.dealt(draft).count() + order <= most {
            return (self.add)(draft);
        }
        // Not every way to add one will do.
        let before = draft.layout.clone();
        (0..TRIES).find_map(|_| {
            let fits = (self.add)(draft).filter(|()| self.dealt(draft).count() <= most);
            if fits.is_none() {
                draft.layout.clone_from(&before);
            }
            fits
        })
    }

    /// Its quality rule in levels of this `kind`.
    pub fn rule(&self, kind: Kind) -> Option<&MustMatter> {
        self.must_matter.as_ref().filter(|rule| rule.kinds.contains(&kind))
    }

    /// Those on `layout` that could be spare, given some moves of a shortest `solution`. Those that
    /// a `bare` layout fixes are left out.
    pub fn suspects(
        &'static self,
        layout: &Layout,
        solution: &[Move],
        bare: Option<&Layout>,
    ) -> Vec<Part> {
        let Some(rule) = self.rule(layout.kind) else { return Vec::new() };
        let is_suspect = |&index: &usize| {
            !bare.is_some_and(|it| self.is_fixed(it, index))
                && (rule.is_suspect)(layout, index, solution)
        };
        let groups = (rule.group)(layout, self.indices(layout).filter(is_suspect).collect());
        groups.into_iter().map(|indices| Part { mechanic: self, indices }).collect()
    }
}
