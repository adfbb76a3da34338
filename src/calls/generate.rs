//! The calls that make levels: `generate` and `new_level`.

use slidegen_generator::{MemoryNeed, VERSION, lone_level};

use super::solve::{refusal, solved};
use super::{HAS_SYSTEM, Request};
use crate::error::{Context, Result, bail, ensure};
use crate::recipe::{Recipe, Settings};
use crate::{Control, Generated, Grade, Options};

/// The seed of a recipe that has none. A call has no other source of chance.
const USUAL_SEED: &str = "0";

/// How many difficulties within its grade a new level may have.
const SPREAD: usize = 12;

const MAX_THREADS: u64 = 256;

/// The text of `pack.json`.
pub(super) fn generate(
    mut request: Request,
    options: &Options,
    control: &Control,
) -> Result<String> {
    let mut settings =
        Settings::from_toml(&request.required::<String>("recipe")?).context("`recipe`")?;
    settings.seed = request.seed()?.or(settings.seed);
    let threads = threads(&mut request)?;
    check_generator(&mut request)?;
    request.finish()?;
    let recipe = Recipe::new(&settings, USUAL_SEED).context("`recipe`")?;
    check_memory(&recipe, threads, options)?;
    let Generated { pack, shortfalls, .. } =
        on_threads(threads, || Ok(crate::generate(&recipe, None, control)?))?;
    match shortfalls.first().filter(|_| !control.is_stopped()) {
        _ if !pack.levels.is_empty() => Ok(pack.to_json()),
        Some(shortfall) => bail!("{shortfall}"),
        None => bail!("the call was cancelled"),
    }
}

/// One level of a `preset`, a `grade`, a `size` and the keys of a `recipe`, whose id is not one to
/// `avoid`.
pub(crate) fn new_level(
    mut request: Request,
    options: &Options,
    control: &Control,
) -> Result<String> {
    let Some(seed) = request.seed()? else { bail!("the request needs a `seed`") };
    let mut named = Settings::default();
    let recipe = request.optional::<String>("recipe")?;
    named.preset = if recipe.is_some() {
        request.optional("preset")?
    } else {
        Some(request.required("preset")?)
    };
    (named.grade, named.size) = (request.optional("grade")?, request.optional("size")?);
    let keys = Settings::from_toml(&recipe.unwrap_or_default()).context("`recipe`")?;
    ensure!(keys.chapters.is_none(), "`recipe`: one level has no chapters; use the call generate");
    let mut settings = keys.overridden(&named);
    settings.seed = None;
    let avoid: Vec<String> = request.optional("avoid")?.unwrap_or_default();
    check_generator(&mut request)?;
    request.finish()?;
    // A lone level would always get the middle par of its grade. So this is any one of a pack that
    // spreads over the grade, but for the upper half of expert, which takes too long to find.
    settings.count = Some(SPREAD);
    let choices = if settings.grade == Some(Grade::Expert) { SPREAD / 2 } else { SPREAD };
    let chance = seed.bytes().fold(0, |so_far, byte| (so_far * 257 + usize::from(byte)) % 65_521);
    let slot = format!("{}/{SPREAD}", 1 + chance % choices);
    let recipe = Recipe::new(&settings, &seed)?.sharded(slot.parse()?)?;
    check_memory(&recipe, 1, options)?;
    let keys = match on_threads(options.threads, || Ok(lone_level(&recipe, &avoid, control)?))? {
        Some(level) => solved(&level),
        None => {
            refusal("limit", "no such level was found in time. Try again, or another grade or size")
        }
    };
    Ok(keys.with("generator", VERSION).to_json())
}

/// Refuses a request that counts on the levels of another `generator` version.
fn check_generator(request: &mut Request) -> Result<()> {
    let asked = request.count("generator")?.unwrap_or(VERSION.into());
    ensure!(
        asked == u64::from(VERSION),
        "the request is for `generator` {asked}, and this runtime has version {VERSION}, which makes other levels from the same seed; use a runtime of that version, or ask for {VERSION}"
    );
    Ok(())
}

/// Refuses a `recipe` that might not fit. Making do with less memory would give other levels.
fn check_memory(recipe: &Recipe, threads: usize, options: &Options) -> Result<()> {
    let (need, limit) = (MemoryNeed::of(recipe, threads)?, options.limits.max_memory);
    let advice = if need.levels >= need.searches.max(need.tables) {
        "fewer or smaller levels"
    } else if need.searches >= need.tables && threads.min(recipe.wanted()) > 1 {
        "fewer `threads`"
    } else {
        "smaller or easier levels"
    };
    ensure!(
        need.total() <= limit,
        "generating this may take {} bytes, and `max_memory` is {limit}; raise that, or ask for {advice}",
        need.total().next_multiple_of(1_000_000)
    );
    Ok(())
}

fn threads(request: &mut Request) -> Result<usize> {
    let threads = request.count("threads")?.unwrap_or(1);
    ensure!(threads <= MAX_THREADS, "`threads` must lie from 1 to {MAX_THREADS}");
    Ok(threads as usize)
}

/// Generates on threads that end with the call, since a game may unload the library after it.
fn on_threads<T: Send>(threads: usize, generate: impl FnOnce() -> Result<T> + Send) -> Result<T> {
    if !HAS_SYSTEM {
        return generate();
    }
    let mut handles = Vec::new();
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).spawn_handler(|thread| {
        std::thread::Builder::new().spawn(|| thread.run()).map(|handle| handles.push(handle))
    });
    let made = pool.build().context("cannot start a thread").and_then(|it| it.install(generate));
    handles.into_iter().for_each(|handle| _ = handle.join());
    made
}
