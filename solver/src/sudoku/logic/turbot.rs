//! Single-digit patterns of two strong links.
//!
//! A *strong link* is a house whose places for a digit form two ends, one of which must have it. If
//! an end of one link sees an end of another, they cannot both have it. So one of the two far ends
//! does, and the digit can be removed from every cell that sees both of those.
//!
//! The pattern is the near ends and the far ends, with the two houses.

use super::cells::{BOXES, Cells, HOUSES, houses_of, is_single, members, seeing_all};
use super::pencil_marks::PencilMarks;
use super::{Step, Technique};

#[derive(Clone, Copy)]
struct Link {
    house: usize,
    near: Cells,
    far: Cells,
}

pub(super) fn find(pencil: &PencilMarks, technique: Technique) -> Option<Step> {
    (0..9).find_map(|digit| {
        let links = links(pencil.places[digit], technique == Technique::EmptyRectangle);
        links.iter().enumerate().find_map(|(index, one)| {
            let (sees_near, sees_far) = (seeing_all(one.near), seeing_all(one.far));
            let joins = |other: &&Link| {
                other.near & !sees_near == 0
                    && (one.near | one.far) & (other.near | other.far) == 0
                    && name(one, other) == technique
            };
            links[..index].iter().filter(joins).find_map(|other| {
                let step = pencil.removal(1 << digit, sees_far & seeing_all(other.far))?;
                let ends = [one.near | other.near, one.far | other.far];
                Some(step.because(1 << digit, ends, [1 << other.house, 1 << one.house]))
            })
        })
    })
}

/// Each link among `places`, once from either end. With `groups`, an end may be several cells of one
/// box and line.
fn links(places: Cells, groups: bool) -> Vec<Link> {
    let mut links = Vec::new();
    for (house, cells) in HOUSES.iter().map(|cells| places & cells).enumerate() {
        let is_end =
            |end: Cells| end != 0 && (is_single(end) || groups && seeing_all(end).count_ones() > 9);
        if cells.count_ones() > if groups { 6 } else { 2 } {
            continue;
        }
        let start = links.len();
        for other in members(cells).flat_map(houses_of).filter(|&other| other != house) {
            let (near, far) = (cells & HOUSES[other], cells & !HOUSES[other]);
            for (near, far) in [(near, far), (far, near)] {
                if is_end(near)
                    && is_end(far)
                    && links[start..].iter().all(|it: &Link| it.near != near)
                {
                    links.push(Link { house, near, far });
                }
            }
        }
    }
    links
}

fn name(one: &Link, other: &Link) -> Technique {
    if ![one.near, one.far, other.near, other.far].into_iter().all(is_single) {
        Technique::EmptyRectangle
    } else if BOXES.contains(&one.house) || BOXES.contains(&other.house) {
        Technique::TurbotFish
    } else if one.house / 9 == other.house / 9 {
        Technique::Skyscraper
    } else {
        Technique::TwoStringKite
    }
}
