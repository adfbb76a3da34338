//! The calls that search: `solve`, `hint` and `prove`.

use slidegen_generator::Standard;
use slidegen_levels::notation::json::{self, wire};

use super::{Request, moves, request};
use crate::error::{Context, Result};
use crate::game::Setback;
use crate::keys::Keys;
use crate::{
    Answer, Control, Error, Game, Level, Options, Outcome, Pack, Question, ReadError, answer_each,
    kinds,
};

/// What `solve --json` prints.
pub(super) fn solve(mut request: Request, options: &Options, control: &Control) -> Result<String> {
    let level = request.level()?;
    let mut question = Question {
        after: moves::text(&mut request, "after", level.puzzle.kind())?,
        metric: request.optional("metric")?,
        explain: request.optional("explain")?.unwrap_or_default(),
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
pub(crate) fn hint(mut request: Request, options: &Options, control: &Control) -> Result<String> {
    let game = moves::game(&mut request, "after")?;
    request.finish()?;
    let (hint, is_shortest) = match game.hint(options, control) {
        Outcome::Solved(hint) => (hint, true),
        Outcome::Found(hint) => (hint, false),
        Outcome::Unsolvable => {
            let Setback { reason, undo } = game.setback(options, control);
            let reason = reason.as_deref().unwrap_or("there is no solution from here");
            return Ok(refusal("unsolvable", reason).with("undo", undo).to_json());
        }
        Outcome::Limit { at_least, .. } => return Ok(gave_up(at_least)),
    };
    let keys = Keys::default().with("status", "solved").with("shortest", is_shortest);
    let keys = keys.with("to_go", hint.to_go).with("moves", moves::to_json(&hint.moves));
    Ok(keys.and(next_steps(&game)).to_json())
}

/// The `level` with its par, grade, stars and solution. A board that breaks the rules is no bad
/// request, since arranging one passes through such boards.
pub(crate) fn prove(mut request: Request, options: &Options, control: &Control) -> Result<String> {
    let text = request.level_text()?;
    request.finish()?;
    let level = match json::read(text) {
        Err(ReadError::Invalid(it)) => return Ok(refusal("invalid", &it.faults[0].cause).to_json()),
        reading => request::only(reading.context("`level`")?.pack.levels)?,
    };
    // What was known of it may be of the board as it was before an edit.
    let mut bare = Level::new(level.puzzle);
    (bare.name, bare.chapter, bare.date, bare.extras) =
        (level.name, level.chapter, level.date, level.extras);
    let game = Game::new(bare);
    let answer = Answer::new(1, game.level(), game.solve(options, control));
    let why = answer.why_unproven().unwrap_or_default();
    let reason = match answer.outcome {
        Outcome::Limit { at_least, .. } => return Ok(gave_up(at_least)),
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
    let steps = kinds::of(game.position()).next_steps();
    Keys::default().with("steps", Some(steps).filter(|steps| !steps.is_empty()))
}

pub(super) fn solved(level: &Level) -> Keys {
    Keys::default().with("status", "solved").with("level", wire::Level::from(level))
}

fn gave_up(at_least: u32) -> String {
    let reason = format!("the search gave up. Any solution takes at least {at_least} moves");
    refusal("limit", &reason).with("at_least", at_least).to_json()
}

pub(super) fn refusal(status: &str, reason: &str) -> Keys {
    Keys::default().with("status", status).with("reason", format!("{reason}."))
}
