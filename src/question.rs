//! Solving each level of a pack, perhaps in another metric or after a player's moves.

use crate::answer::Asked;
use crate::board::Metric;
use crate::dead_end::DeadEnd;
use crate::error::{Context, Result, bail, message};
use crate::{
    Answer, Control, Error, Level, Options, Outcome, Phase, Puzzle, Selection, Status, kinds,
    search, suitability,
};

/// What to ask of each level.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Question {
    /// Count moves this way, and not in the level's own metric.
    pub metric: Option<Metric>,
    /// Answer from where these moves leave the only level, as [`Game::read_moves`] reads them.
    ///
    /// [`Game::read_moves`]: crate::Game::read_moves
    pub after: Option<String>,
    /// Tell the solution in words too.
    pub explain: bool,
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
    let Question { metric, after, explain, options } = question;
    let size = selection.size_in_words();
    let (mut pack, numbers) = selection.into_parts();
    suitability::algorithm(options.algorithm, &pack.levels, control)?;
    if let &Some(metric) = metric {
        suitability::metric(metric, &pack.levels, control)?;
        pack.levels.iter_mut().for_each(|level| recount(level, metric));
    }
    let mut earlier = Vec::new();
    let mistakes = match (after, &mut pack.levels[..]) {
        (None, _) => None,
        (Some(moves), [level]) => {
            let label = level.label(numbers[0]);
            play(level, moves, &mut earlier).context(message!("{label}, `after`"))?
        }
        (Some(_), []) => bail!("`after` needs a level to play on, but the input has none"),
        (Some(_), _) => bail!("`after` plays on one level, but {size}; pick one with `level`"),
    };
    let asked = Asked {
        explain: *explain,
        is_after_moves: after.is_some(),
        mistakes: mistakes.as_deref(),
        dead_end: None,
    };

    let mut status = Status::Done;
    control.begin(Phase::Solving, numbers.len());
    let take = |answer: Answer| {
        status = status.max(answer.status());
        let is_stuck = answer.outcome == Outcome::Unsolvable;
        let dead_end =
            is_stuck.then(|| DeadEnd::after(&Vec::from_iter(&earlier), options, control)).flatten();
        take(&Answer { asked: Asked { dead_end, ..asked }, ..answer })
    };
    search::each(&pack.levels, &numbers, |_| None, options, control, take)?;
    Ok(status)
}

/// The level keeps its id, which is how the user knows it, but its par says nothing any more.
fn recount(level: &mut Level, metric: Metric) {
    if level.puzzle.kind().metrics().contains(&metric) && level.puzzle.metric() != Some(metric) {
        (level.puzzle, level.par) = (level.puzzle.clone().with_metric(metric), None);
    }
}

/// Puts `level` where the moves in `text` leave it, and names any that are sure to be wrong. The
/// positions on the way are added to `earlier`.
fn play(level: &mut Level, text: &str, earlier: &mut Vec<Puzzle>) -> Result<Option<String>> {
    let start = &level.puzzle;
    let moves = kinds::of(start).read_moves(start, text)?;
    let played =
        kinds::play_all(start, start, &moves, |it| earlier.push(it.clone())).map_err(Error::new)?;
    let mistakes = kinds::of(&played).mistakes(start);
    (level.puzzle, level.par) = (played, None);
    Ok(mistakes)
}
