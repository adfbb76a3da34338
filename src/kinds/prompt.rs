//! Solving for a player who is waiting, and who may be cut off at any moment.
//!
//! A proof is tried for a second or so. Failing that, the quick search finds some solution, so that
//! there is one to give. The proof then gets all that the limits allow, unless it is far off.

use crate::{Algorithm, Limit, Options, Outcome, Solution};

/// The positions of the first try at a proof, and of the quick search.
const FIRST_POSITIONS: u64 = 2_000_000;

pub(super) fn solve(
    search: &mut dyn FnMut(&Options) -> Outcome<Solution>,
    options: &Options,
) -> Outcome<Solution> {
    let (mut brief, allowed) = (*options, options.limits.max_states.unwrap_or(u64::MAX));
    brief.limits.max_states = Some(allowed.min(FIRST_POSITIONS));
    let first = search(&brief);
    let Outcome::Limit { at_least, limit: limit @ (Limit::States | Limit::Memory | Limit::Work) } =
        first
    else {
        return first;
    };
    brief.algorithm = Algorithm::Quick;
    let has_room = limit == Limit::States && allowed > FIRST_POSITIONS;
    match search(&brief) {
        Outcome::Limit { .. } if has_room => search(options),
        Outcome::Limit { .. } => first,
        Outcome::Found(found) if has_room && found.length() <= 2 * at_least => {
            search(options).solved().map_or(Outcome::Found(found), Outcome::Solved)
        }
        outcome => outcome,
    }
}
