//! Hunting for the hardest level, and saving each harder one in a folder as it is found.

use std::sync::OnceLock;

use slidegen_generator::Baseline;

use super::replace::Claimed;
use crate::error::Result;
use crate::recipe::Request;
use crate::{Control, Destination, Hunt, Level, Pack, Phase, Record, Shortfall};

/// What came of a [`hunt`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Hunted {
    /// The hardest level that was found, if any was.
    pub record: Option<Record>,
    /// Why none was.
    pub shortfalls: Vec<Shortfall>,
    /// The seed, which is the folder's where the request leaves it open.
    pub seed: String,
    /// The par of the level that the folder keeps instead, since that is as hard or harder.
    pub kept_par: Option<u32>,
}

/// As [`Hunt::run`], saving each record that beats the folder's own.
pub fn hunt(
    request: &Request,
    attempts: Option<u64>,
    destination: &Destination,
    control: &Control,
    mut on_record: impl FnMut(&Record),
) -> Result<Hunted> {
    Hunt::new(request.recipe())?;
    let is_same =
        |its: &_, force| Hunt::new(&request.beside(its, force)).is_ok_and(|it| it.made(its));
    let mut claimed = Claimed::new(destination, request.recipe(), is_same, control)?;
    claimed.warn_of_loss(control);
    let mut recipe = request.for_folder(None, &destination.path)?;
    if let Some(recorded) = claimed.recorded.clone() {
        // It spells out all that the request leaves open.
        recipe = recorded.with_thumbnails(recipe.thumbnails().cloned());
    }
    let (seed, hunt) = (recipe.seed().to_owned(), Hunt::new(&recipe)?);
    let to_beat = claimed.earlier.as_deref().map_or(0, difficulty);
    let held_par = claimed.earlier.as_ref().and_then(|pack| hardest(pack)?.par_or_length());

    let failure = OnceLock::new();
    let stop = || control.is_stopped() || failure.get().is_some();
    let (mut hunting, mut saving) = (*control, Control::default());
    hunting.stop = Some(&stop);
    saving.on_warning = control.on_warning;
    let mut last = None;
    control.begin(Phase::Hunting, 1);
    let generated = hunt.run(attempts, &hunting, &mut |record| {
        let is_harder = difficulty(&record.pack) > to_beat;
        match if is_harder { save(&record, &mut claimed, &saving) } else { Ok(()) } {
            Ok(()) => on_record(last.insert(record)),
            Err(error) => _ = failure.set(error),
        }
    })?;
    failure.into_inner().map_or(Ok(()), Err)?;

    let found = difficulty(&generated.pack);
    let is_forced = destination.force && found < to_beat;
    if let Some(record) = last.as_ref().filter(|_| is_forced) {
        save(record, &mut claimed, &saving)?;
    }
    let kept_par = (found <= to_beat && !is_forced).then_some(held_par.unwrap_or(0));
    Ok(Hunted { record: last, shortfalls: generated.shortfalls, seed, kept_par })
}

/// Saves a record in place of the hunt's earlier one, and keeps all else that its pack has gained.
fn save(record: &Record, claimed: &mut Claimed, control: &Control) -> Result<()> {
    let mut pack = record.pack.clone();
    if let Some(earlier) = claimed.earlier.take() {
        let mut unedited = Pack::new(Vec::from_iter(hardest(&earlier).cloned()));
        (unedited.name, unedited.recipe) = (pack.name.clone(), earlier.recipe.clone());
        Baseline::of(&unedited).carry_over(Pack::clone(&earlier), &mut pack);
    }
    claimed.save(&mut pack, control)?;
    claimed.earlier = Some(pack.into());
    claimed.folder.base.clone_from(&claimed.earlier);
    Ok(())
}

fn hardest(pack: &Pack) -> Option<&Level> {
    pack.levels.iter().max_by_key(|level| level.difficulty())
}

/// That of a hunt's level, or 0 if it has none.
fn difficulty(pack: &Pack) -> u32 {
    hardest(pack).and_then(Level::difficulty).unwrap_or(0)
}
