//! Solving each level of a pack, perhaps in another metric or after a player's moves.

use crate::board::Metric;
use crate::error::{Context, Result, bail, message};
use crate::plan::Plan;
use crate::{
    Answer, Control, Error, Game, Options, Outcome, Phase, Proof, Selection, Status, search,
    suitability,
};

/// What to ask of each level.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Question {
    /// Count moves this way, and not in the level's own metric.
    pub metric: Option<Metric>,
    /// Answer from where these moves leave the only level, as [`Game::read_moves`] reads them.
    pub after: Option<String>,
    /// Tell the solution in words too.
    pub explain: bool,
    /// Whether a length will do where the par is out of reach.
    pub proof: Proof,
    /// How to search.
    pub options: Options,
}

/// Gives `take` the answer for each level, in order, as soon as those before it are known. Its
/// first error ends the work.
///
/// ```
/// use slidegen::{Control, Question, Status, answer_each};
///
/// let pack = slidegen::read(b"1 2 3/4 5 6/0 7 8")?.pack;
/// let (mut question, mut lines) = (Question::default(), Vec::new());
/// question.after = Some("7".into());
/// let status = answer_each(pack.into(), &question, &Control::default(), |answer| {
///     lines.push(answer.to_json());
///     Ok::<_, slidegen::Error>(())
/// })?;
/// assert!(status == Status::Done && lines[0].ends_with(r#""par":1,"moves":"L"}"#));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn answer_each<E: From<Error> + Send>(
    selection: Selection,
    question: &Question,
    control: &Control,
    mut take: impl FnMut(&Answer) -> Result<(), E> + Send,
) -> Result<Status, E> {
    let Question { metric, after, explain, proof, options } = question;
    let size = selection.size_in_words();
    let (mut pack, numbers) = selection.into_parts();
    suitability::algorithm(options.algorithm, &pack.levels, control)?;
    if let &Some(metric) = metric {
        suitability::metric(metric, &pack.levels, control)?;
        // A level keeps its id, which is how the user knows it, but its par says nothing any more.
        for level in &mut pack.levels {
            let recounted = level.puzzle.clone().with_metric(metric);
            if recounted != level.puzzle {
                (level.puzzle, level.par) = (recounted, None);
            }
        }
    }
    let game = match (after, &mut pack.levels[..]) {
        (None, _) => None,
        (Some(moves), [level]) => {
            let label = level.label(numbers[0]);
            let game = Game::after(level.clone(), moves).context(message!("{label}, `after`"))?;
            (level.puzzle, level.par) = (game.position().clone(), None);
            Some(game)
        }
        (Some(_), []) => bail!("`after` needs a level to play on, but the input has none"),
        (Some(_), _) => bail!("`after` plays on one level, but {size}; pick one with `level`"),
    };

    let mut status = Status::Done;
    control.begin(Phase::Solving, numbers.len());
    search::each(
        &pack.levels,
        &numbers,
        |index| Plan::to_solve(&pack.levels[index], *proof),
        options,
        control,
        |_, answer| answer,
        |answer| {
            status = status.max(answer.status());
            let lost = game.as_ref().filter(|_| answer.outcome == Outcome::Unsolvable);
            let setback = lost.map(|game| game.setback(options, control)).unwrap_or_default();
            take(&Answer { explain: *explain, is_after_moves: game.is_some(), setback, ..answer })
        },
    )?;
    Ok(status)
}
