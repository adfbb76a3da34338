//! The leads of a search, the best first.
//!
//! Deep grids have deep neighbours. So the best lead is the next to be changed, and then goes back a
//! little lower, to let others have their turn.

use std::collections::BTreeMap;

use super::search::{Lead, Signatures, Tried, signature};

/// The most leads with one number of blockers, and the most signatures that a search remembers.
const MAX_QUEUED: usize = 10_000;
const MAX_RATED: usize = 440_000;

/// A lead's score, and its number. Of equal leads the latest comes first, so that a search walks across
/// a plateau.
type Rank = (i64, u64);

#[derive(Default)]
pub(super) struct Queue {
    by_blockers: BTreeMap<usize, BTreeMap<Rank, Lead>>,
    added: u64,
    turns: usize,
}

impl Queue {
    /// Takes in what has been `tried`, and adds it to all that is `rated`.
    pub fn add(&mut self, tried: Tried, rated: &mut Signatures) {
        if rated.len() > MAX_RATED {
            rated.clear();
            let queued = self.by_blockers.values().flat_map(BTreeMap::values);
            rated.extend(queued.map(|it| signature(&it.grid)));
        }
        // Another climb of its epoch may have found the same.
        for lead in tried.leads.into_iter().filter(|it| rated.insert(signature(&it.grid))) {
            self.added += 1;
            let leads = self.by_blockers.entry(lead.blockers).or_default();
            leads.insert((lead.score, self.added), lead);
            if leads.len() > MAX_QUEUED {
                leads.pop_first();
            }
        }
        rated.extend(tried.rated);
    }

    /// The best lead, which then loses so much of its score.
    pub fn best(&mut self, loss: i64) -> Option<Lead> {
        let all = self.by_blockers.values_mut();
        take_turn(all.max_by_key(|leads| leads.keys().next_back().copied())?, loss)
    }

    /// The same, but each number of blockers in turn. Those with the most would crowd out the rest.
    pub fn next_in_turn(&mut self, loss: i64) -> Option<Lead> {
        self.turns += 1;
        let nth = self.turns.checked_rem(self.by_blockers.len())?;
        take_turn(self.by_blockers.values_mut().nth(nth)?, loss)
    }
}

fn take_turn(leads: &mut BTreeMap<Rank, Lead>, loss: i64) -> Option<Lead> {
    let ((score, number), lead) = leads.pop_last()?;
    leads.insert((score - loss, number), Lead { score: score - loss, ..lead });
    Some(lead)
}
