//! The calls that search: `solve`, `hint` and `prove`.

use std::slice;

use slidegen_generator::Standard;
use slidegen_levels::notation::json::{self, wire};

use super::{Request, moves, request};
use crate::error::{Context, Result, message};
use crate::game::Setback;
use crate::keys::Keys;
use crate::{
    Algorithm, Answer, Control, Error, Game, Level, Options, Outcome, Pack, Proof, Question,
    ReadError, answer_each,
};

/// What `solve --json` prints.
pub(super) fn solve(mut request: Request, options: &Options, control: &Control) -> Result<String> {
    let level = request.level()?;
    let mut question = Question {
        after: moves::text(&mut request, "after", level.puzzle.kind())?,
        metric: request.optional("metric")?,
        explain: request.optional("explain")?.unwrap_or_default(),
        proof: request.optional("proof")?.unwrap_or_default(),
        options: *options,
    };
    question.options.algorithm = request.optional("algorithm")?.unwrap_or_default();
    request.finish()?;
    let mut line = String::new();
    answer_each(Pack::new(vec![level]).into(), &question, control, |answer| {
        line = answer.to_json();
        Ok::<_, Error>(())
    })?;
    Ok(line)
}

/// The way on from a `level` `after` some moves that adds the least to their count. Its first move
/// may only lengthen the last of those.
pub(crate) fn hint<S: moves::Start>(
    mut request: Request,
    options: &Options,
    control: &Control,
) -> Result<String> {
    let ((mut game, after), mut options) = (moves::game::<S>(&mut request, "after")?, *options);
    game.play(&after).context(message!("`after`"))?;
    if request.optional("proof")? == Some(Proof::Solvable) {
        options.algorithm = Algorithm::Quick;
    }
    let options = &options;
    request.finish()?;
    let (hint, is_shortest) = match game.hint(options, control) {
        Outcome::Solved(hint) => (hint, true),
        Outcome::Found(hint) => (hint, false),
        Outcome::Unsolvable => {
            let Setback { reason, undo } = game.setback(options, control);
            let reason = reason.as_deref().unwrap_or("there is no solution from here");
            return Ok(refusal("unsolvable", reason).with("undo", undo).to_json());
        }
        Outcome::Limit { at_least, .. } => return Ok(gave_up(at_least, "")),
    };
    let keys = Keys::default().with("status", "solved").with("shortest", is_shortest);
    let keys = keys.with("to_go", hint.to_go).with("moves", moves::to_json(&hint.moves));
    Ok(keys.and(next_steps(&game)).to_json())
}

/// The `level` with its par or length, grade, stars and solution. Unless a `proof` is asked for, it is
/// solved as for a waiting player. A board that breaks the rules is no bad
/// request, since arranging one passes through such boards.
pub(crate) fn prove(mut request: Request, options: &Options, control: &Control) -> Result<String> {
    let (text, proof) = (request.level_text()?, request.optional("proof")?);
    request.finish()?;
    let level = match json::read(text) {
        Err(ReadError::Invalid(it)) => return Ok(refusal("invalid", &it.faults[0].cause).to_json()),
        reading => request::only(reading.context("`level`")?.pack.levels)?,
    };
    // What was known of it may be of the board as it was before an edit.
    let mut bare = Level::new(level.puzzle);
    (bare.name, bare.chapter, bare.date, bare.extras) =
        (level.name, level.chapter, level.date, level.extras);
    bare.solution = level.solution.filter(|_| proof == Some(Proof::Solvable));
    let game = Game::new(bare);
    let answer = match proof {
        None => {
            let (outcome, depth) = game.solve(options, control);
            Answer { depth, ..Answer::new(1, game.level(), outcome) }
        }
        Some(_) => {
            let (levels, standards) =
                (slice::from_ref(game.level()), [Standard::usual(game.level())]);
            crate::prove::solve(levels, &[1], &standards, proof, options, control).remove(0)
        }
    };
    let why = answer.why_unproven().unwrap_or_default();
    let reason = match answer.outcome {
        Outcome::Limit { at_least, .. } if proof == Some(Proof::Shortest) => {
            let offer = r#". With "proof": "solvable", a solution that may be longer will do"#;
            return Ok(gave_up(at_least, offer));
        }
        Outcome::Limit { at_least, .. } => return Ok(gave_up(at_least, "")),
        Outcome::Found(_) if answer.lacks_room_for_length() => {
            return Ok(refusal("limit", &why).to_json());
        }
        Outcome::Unsolvable => return Ok(refusal("unsolvable", &why).to_json()),
        Outcome::Found(_) if answer.is_ambiguous() => Some(format!("it has {why}.")),
        Outcome::Found(_) => Some("the fewest moves are out of reach.".into()),
        Outcome::Solved(_) => None,
    };
    let mut level = crate::prove::marked(&answer, &Standard::usual(game.level()));
    // One of several answers still lets the player finish.
    level.solution = answer.solution().cloned();
    Ok(solved(&level).with("reason", reason).and(next_steps(&game)).to_json())
}

/// The `steps` of reasoning as far as the next digit, for a kind that has any.
fn next_steps(game: &Game) -> Keys {
    let steps = game.rules().next_steps();
    Keys::default().with("steps", Some(steps).filter(|steps| !steps.is_empty()))
}

pub(super) fn solved(level: &Level) -> Keys {
    Keys::default().with("status", "solved").with("level", wire::Level::from(level))
}

fn gave_up(at_least: u32, offer: &str) -> String {
    let reason = format!("the search gave up. Any solution takes at least {at_least} moves{offer}");
    refusal("limit", &reason).with("at_least", at_least).to_json()
}

pub(super) fn refusal(status: &str, reason: &str) -> Keys {
    Keys::default().with("status", status).with("reason", format!("{reason}."))
}
