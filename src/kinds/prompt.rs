//! Solving for a player who is waiting, and who may be cut off at any moment.
//!
//! A proof is tried for a second or so. Failing that, the quick search finds some solution, so that
//! there is one to give. The proof then gets a longer try, unless it is far off.

use crate::{Algorithm, Limit, Options, Outcome, Solution};

/// The positions of the first try at a proof, and the most of the quick search.
const FIRST_POSITIONS: u64 = 2_000_000;
/// Those of the second try, if there is a solution in hand and the caller has set no limit.
const SECOND_POSITIONS: u64 = 10_000_000;

pub(super) fn solve(
    search: &mut dyn FnMut(&Options) -> Outcome<Solution>,
    options: &Options,
) -> Outcome<Solution> {
    let (mut brief, allowed) = (*options, options.limits.max_states.unwrap_or(u64::MAX));
    brief.is_brief = true;
    if options.algorithm == Algorithm::Quick {
        return search(&brief);
    }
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
            let mut longer = *options;
            longer.limits.max_states.get_or_insert(SECOND_POSITIONS);
            search(&longer).solved().map_or(Outcome::Found(found), Outcome::Solved)
        }
        outcome => outcome,
    }
}
