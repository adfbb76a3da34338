//! Spreading slots over pars of which some have few boards: par 1 may have only two.

use crate::recipe::Pars;

/// The par that each of `count` slots wants, rising.
///
/// They rise evenly, except that a par takes no more slots than its `supply` of boards, where that is
/// known. The other pars share the rest. Slots for which there is no room at all come last.
pub(super) fn slot_pars(
    pars: &Pars,
    count: usize,
    supply: impl Fn(u32) -> Option<usize>,
) -> Vec<u32> {
    let (first, last) = pars.rise;
    let room: Vec<usize> = (first..=last).map(|par| supply(par).unwrap_or(count)).collect();
    let (mut shares, mut left) = (vec![0; room.len()], 0);
    for slot in 0..count {
        let index = (pars.aim(slot).best - first) as usize;
        if shares[index] < room[index] { shares[index] += 1 } else { left += 1 }
    }
    let mut open: Vec<usize> = (0..room.len()).collect();
    while left > 0 && !open.is_empty() {
        open.retain(|&index| shares[index] < room[index]);
        for &index in open.iter().take(left) {
            shares[index] += 1;
            left -= 1;
        }
    }
    let slot_pars = (first..).zip(shares).flat_map(|(par, share)| std::iter::repeat_n(par, share));
    slot_pars.chain(std::iter::repeat_n(last, left)).collect()
}
