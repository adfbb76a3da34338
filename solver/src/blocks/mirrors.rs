//! Searching a position and its mirror images only once.
//!
//! A *mirror* is a flip or a turn that takes each class to a class and each goal to a goal. Images
//! are then equally far from solved, so one of them, the *upright* one, stands for all. It is the
//! one whose weight lies farthest down and to the right. Large pieces weigh the most and move the
//! least, so nearly every move leads from one upright position to another, and two additions show it.
//!
//! The proof in [`last_move`](super::last_move) needs an order of moves that is the same in every
//! image. The numbers of placements are not, so with mirrors a move ranks by its class instead, and
//! classes that are images of each other rank alike. Among the shortest paths to any image of a
//! position, take the one whose last move ranks highest. Turned so that this move starts from an
//! upright position, it is not skipped, by the same swap as there.

use slidegen_levels::board::{Cell, Piece, Symmetry};

use super::expander::Expander;
use super::first_steps::BATCH;
use super::placement::PlacementId;
use super::space::{Placements, Space};
use crate::bits::Bits;

#[derive(Clone)]
struct Mirror {
    /// The image of each placement.
    images: Vec<PlacementId>,
    /// The weight of each placement, less that of its image.
    leads: Vec<i64>,
}

/// The mirrors of a board, without the one that changes nothing. Most boards have none.
#[derive(Clone, Default)]
pub(super) struct Mirrors {
    all: Vec<Mirror>,
    /// For each entry, the first entry of its class or of any image of its class.
    pub ranks: Vec<u8>,
}

impl Mirrors {
    pub fn of(space: &Placements) -> Self {
        let images = Symmetry::all().skip(1).filter_map(|symmetry| images(space, symmetry));
        let all = Vec::from_iter(images.map(|images| {
            let weights = weights(space);
            let leads = weights.iter().zip(&images).map(|(own, &it)| own - weights[it as usize]);
            Mirror { leads: leads.collect(), images }
        }));
        let first_of = |entry: usize| space.ranges[space.owners[entry]].clone();
        let rank = |entry: usize| {
            let own = first_of(entry).start;
            let lowest = all.iter().map(|it| it.images[own as usize]).fold(own, PlacementId::min);
            (0..entry).find(|&it| first_of(it).contains(&lowest)).unwrap_or(entry) as u8
        };
        let ranks = (0..space.owners.len()).filter(|_| !all.is_empty()).map(rank).collect();
        Self { all, ranks }
    }

    /// Makes the successors upright that `expander` has just found for so many `parents`.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub fn turn<const K: usize, const M: usize>(
        &self,
        expander: &mut Expander<K, M>,
        parents: usize,
    ) {
        if self.all.is_empty() {
            return;
        }
        let mut in_doubt = Vec::new();
        for Mirror { leads, .. } in &self.all {
            let mut sums = [0; BATCH];
            for (parent, sum) in sums[..parents].iter_mut().enumerate() {
                *sum = expander.placements(parent).iter().map(|&it| leads[it as usize]).sum();
            }
            for (index, (parent, from, to)) in expander.moves().enumerate() {
                if sums[parent] + leads[to as usize] <= leads[from as usize] {
                    in_doubt.push(index);
                }
            }
        }
        for index in in_doubt {
            expander.replace(index, self.upright(expander.space, expander.successors()[index]));
        }
    }

    /// The image that stands for `key`.
    pub fn upright<const K: usize, const M: usize>(
        &self,
        space: &Space<K, M>,
        key: Bits<K>,
    ) -> Bits<K> {
        self.all
            .iter()
            .fold((0, key), |best, mirror| {
                let lead = space.unpack(key).map(|it| mirror.leads[it as usize]).sum();
                if lead > best.0 { best } else { best.min((lead, mirror.image(space, key))) }
            })
            .1
    }

    /// Turns a `path` that begins at an image of the start, so that it begins at the start.
    pub fn align<const K: usize, const M: usize>(&self, space: &Space<K, M>, path: &mut [Bits<K>]) {
        let start = space.start();
        let leads_there = |mirror: &&Mirror| mirror.image(space, path[0]) == start;
        if let Some(mirror) = self.all.iter().find(leads_there) {
            path.iter_mut().for_each(|key| *key = mirror.image(space, *key));
        }
    }
}

impl Mirror {
    fn image<const K: usize, const M: usize>(&self, space: &Space<K, M>, key: Bits<K>) -> Bits<K> {
        let mut placements = [0; 256];
        let placements = &mut placements[..space.pieces()];
        for (image, own) in placements.iter_mut().zip(space.unpack(key)) {
            *image = self.images[own as usize];
        }
        space.pack(placements)
    }
}

/// The image of each placement, if `symmetry` is a mirror of the puzzle.
fn images(space: &Placements, symmetry: Symmetry) -> Option<Vec<PlacementId>> {
    let (width, height, pieces) = (space.board.width, space.board.height, &space.board.pieces);
    let moved = |piece: &Piece, corner: Cell| {
        let far = corner.plus(Cell::new(piece.shape.width() - 1, piece.shape.height() - 1));
        let [one, other] = [corner, far].map(|cell| symmetry.cell(cell, width, height));
        Cell::new(one.x.min(other.x), one.y.min(other.y))
    };
    let goal_of = |piece: &Piece| piece.goal.map(|goal| moved(piece, goal));
    // This rules out most boards, at next to no cost.
    pieces.iter().find(|it| it.goal == goal_of(space.board.ruby()))?;

    let mut images = vec![0; space.corners.len()];
    let mut unmatched = space.classes();
    let members =
        |class: usize| space.ranges.iter().filter(|&it| *it == space.ranges[class]).count();
    for (class, ids) in space.classes() {
        let piece = &pieces[class];
        let wanted = (&symmetry.shape(&piece.shape), symmetry.axis(piece.axis), goal_of(piece));
        let partner = unmatched.iter().position(|&(other, ref others)| {
            let corners = &space.corners[others.start as usize..others.end as usize];
            let mut has_image = |id: PlacementId| {
                let found = corners.binary_search(&moved(piece, space.corners[id as usize]));
                found.map(|offset| images[id as usize] = others.start + offset as u32).is_ok()
            };
            (&pieces[other].shape, pieces[other].axis, pieces[other].goal) == wanted
                && (members(other), others.len()) == (members(class), ids.len())
                && ids.clone().all(&mut has_image)
        })?;
        unmatched.swap_remove(partner);
    }
    Some(images)
}

/// For each placement: how far down, and then right, its middle lies, times its class's weight.
fn weights(space: &Placements) -> Vec<i64> {
    let (board, mut weights) = (space.board, vec![0; space.corners.len()]);
    for (class, ids) in space.classes() {
        let shape = &board.pieces[class].shape;
        // Classes of one size differ a little, so that they seldom balance each other.
        let weight = (16 + class as i64) << (3 * shape.cells().len().min(10));
        let off_centre = |at: u8, size: u8, side: u8| i64::from(2 * at + size) - i64::from(side);
        for id in ids {
            let Cell { x, y } = space.corners[id as usize];
            let down = off_centre(y, shape.height(), board.height);
            weights[id as usize] = weight * (64 * down + off_centre(x, shape.width(), board.width));
        }
    }
    weights
}
