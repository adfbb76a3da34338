//! What the bench asks about one level, without changing the pack.

use serde::Deserialize;
use serde_json::value::RawValue;
use slidegen_generator::Editor;
use slidegen_levels::notation::json::wire;

use super::{Bench, level_at, status, words};
use crate::error::{Context, Error, Result};
use crate::folder::Stored;
use crate::page::data::prepare;
use crate::recipe::{Request, Settings};
use crate::{Control, Grading, Kind, Level, Options, Proof, Selection, grade_each};

/// The searches for the measures of blocks, doors and ice cannot be stopped, so each is kept short.
const MAX_MEASURE_STATES: u64 = 500_000;
const VARIANTS: usize = 6;

impl Bench {
    /// The `measures` of a `level`, as [`grade_each`] reports them.
    pub fn measure(&self, request: &[u8], options: &Options, control: &Control) -> Result<String> {
        let Some(selection) = self.select(request)? else { return self.stale() };
        let mut grading = Grading { options: *options, ..Grading::default() };
        if matches!(selection.levels()[0].puzzle.kind(), Kind::Blocks | Kind::Doors | Kind::Ice) {
            grading.options.limits.max_states = Some(MAX_MEASURE_STATES);
        }
        grading.proof = selection.levels()[0].par_or_length().is_none().then_some(Proof::Solvable);
        let mut answer = status("done");
        grade_each(&selection, &grading, &words::marking(control), |report| {
            let measures = RawValue::from_string(report.to_json()).context("the measures")?;
            let reason = report.answer.why_unproven().map(|it| words::plain(&it));
            answer = status("done").with("measures", measures).with("reason", reason);
            Ok::<_, Error>(())
        })?;
        Ok(answer.to_json())
    }

    /// A `level` whole, with the solution that the listing leaves out.
    pub fn level(&self, request: &[u8]) -> Result<String> {
        let Some(selection) = self.select(request)? else { return self.stale() };
        let mut level = selection.levels()[0].clone();
        prepare(&mut level, &selection.standards(None, &Control::default())[0]);
        Ok(status("done").with("levels", [wire::Level::from(&level)]).to_json())
    }

    /// A few `levels` like a `level`, each of which could be inserted beside it.
    pub fn variants(
        &self,
        request: &[u8],
        seed: &str,
        options: &Options,
        control: &Control,
    ) -> Result<String> {
        let Some(favourite) = self.select(request)? else { return self.stale() };
        let (pack, mut over) = (favourite.pack(), Settings::default());
        over.count = Some(VARIANTS);
        let request = Request::like(&favourite, &over, seed, options, control)?;
        let made = crate::generate(request.excluding(&pack.levels).recipe(), None, control)?;

        // A trial edit knows the pack's own rule for repeats, and the levels that it has retired.
        // One trial takes all the variants, since each has to look through the whole pack.
        let (mut trial, mut fresh) = (Editor::new(pack.clone())?, made.pack.levels);
        let index = favourite.numbers()[0] - 1;
        let in_its_chapter = |level: &Level| {
            let mut tried = level.clone();
            tried.chapter.clone_from(&pack.levels[index].chapter);
            tried
        };
        while let Some((refused, _)) = trial.insert(
            fresh.iter().map(in_its_chapter).collect(),
            index + 1,
            index,
            None,
            false,
        )? {
            fresh.remove(refused);
        }
        let fresh = Vec::from_iter(fresh.iter().map(wire::Level::from));
        let reason = made.shortfalls.first().map(words::shortfall);
        Ok(status("done").with("levels", fresh).with("reason", reason).to_json())
    }

    /// The `level` that `request` names, unless its `version` is stale.
    fn select(&self, request: &[u8]) -> Result<Option<Selection>> {
        #[derive(Deserialize)]
        #[serde(deny_unknown_fields)]
        struct Asked {
            version: String,
            level: usize,
        }
        let asked: Asked = serde_json::from_slice(request).context("the request")?;
        let Stored { checksum, pack } = self.read()?;
        if asked.version != checksum.to_string() {
            return Ok(None);
        }
        level_at(&pack, asked.level)?;
        Ok(Some(Selection::sharing(pack).filter(|number| number == asked.level)))
    }
}
