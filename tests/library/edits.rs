//! What is done to a pack by hand survives a job that is running, or that is taken up again.

use std::fs;
use std::path::Path;
use std::sync::Once;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use serde_json::{Value, json};
use slidegen::recipe::{Request, Settings};
use slidegen::{Control, Destination, Pack, Phase, Source, folder};
use tempfile::TempDir;

fn settings(count: usize) -> Settings {
    Settings::from_toml(&format!("size = '4x4'\npar = '6..14'\ncount = {count}")).unwrap()
}

fn request(count: usize) -> Request {
    Request::new(&settings(count), "seed").unwrap()
}

fn generated(count: usize) -> (TempDir, Destination, Pack) {
    let scratch = tempfile::tempdir().unwrap();
    let destination = Destination::new(scratch.path());
    let saved = folder::generate(&request(count), &destination, &Control::default()).unwrap();
    (scratch, destination, saved.pack)
}

fn read(folder: &Path) -> Pack {
    Source::open(folder).unwrap().pack(&Control::default()).unwrap()
}

fn ids(pack: &Pack) -> Vec<&str> {
    pack.levels.iter().map(|level| level.id.as_str()).collect()
}

/// Removes the first level, and puts the last first under a name.
fn rearrange(folder: &Path) {
    let path = folder.join("pack.json");
    let mut pack: Value = serde_json::from_slice(&fs::read(&path).unwrap()).unwrap();
    let levels = pack["levels"].as_array_mut().unwrap();
    levels.swap_remove(0);
    levels[0]["name"] = json!("Boss");
    fs::write(path, format!("{pack:#}")).unwrap();
}

/// Runs `job`, and does `meddle` as it enters `phase`.
fn during<T>(phase: Phase, meddle: impl Fn() + Sync, job: impl FnOnce(&Control) -> T) -> T {
    let once = Once::new();
    let on_phase = |now| {
        if now == phase {
            once.call_once(&meddle);
        }
    };
    let mut control = Control::default();
    control.on_phase = Some(&on_phase);
    job(&control)
}

#[test]
fn an_edit_that_is_saved_during_an_extension_is_kept_with_the_new_levels() {
    for phase in [Phase::Generating, Phase::Drawing] {
        let (scratch, destination, old) = generated(3);
        let extend =
            |control: &Control| folder::extend(&destination, &settings(2), &[], "", control);
        assert_eq!(during(phase, || rearrange(scratch.path()), extend).unwrap().added, 2);

        let new = read(scratch.path());
        assert_eq!((&ids(&new)[..2], new.levels.len()), (&[ids(&old)[2], ids(&old)[1]][..], 4));
        assert_eq!(new.levels[0].name.as_deref(), Some("Boss"));
        let thumbnails =
            new.levels.iter().map(|it| scratch.path().join(it.thumbnail.as_ref().unwrap()));
        assert!(thumbnails.into_iter().all(|path| path.is_file()));
    }
}

#[test]
fn an_edit_that_cannot_be_read_stays_and_the_run_is_saved_beside_it() {
    let (scratch, destination, _) = generated(3);
    let path = scratch.path().join("pack.json");
    let extend = |control: &Control| folder::extend(&destination, &settings(2), &[], "", control);
    let error = during(Phase::Drawing, || fs::write(&path, "{ half").unwrap(), extend).unwrap_err();
    assert!(error.to_string().contains("unsaved-1"), "{error}");
    assert_eq!(fs::read(path).unwrap(), b"{ half");
    assert_eq!(read(&scratch.path().join("unsaved-1")).levels.len(), 5);
}

#[test]
fn finishing_a_stopped_pack_keeps_its_deletions_and_its_order() {
    let scratch = tempfile::tempdir().unwrap();
    let destination = Destination::new(scratch.path());
    let stopped_after = |levels| {
        let found = AtomicUsize::new(0);
        let (count, stop) = (|| _ = found.fetch_add(1, Relaxed), || found.load(Relaxed) >= levels);
        let mut control = Control::default();
        control.on_level = Some(&count);
        control.stop = Some(&stop);
        let one_thread = rayon::ThreadPoolBuilder::new().num_threads(1).build().unwrap();
        one_thread.install(|| folder::generate(&request(12), &destination, &control)).unwrap().pack
    };
    let deleted = stopped_after(4).levels.remove(0).id;
    rearrange(scratch.path());
    let edited = read(scratch.path());

    assert!(stopped_after(6).incomplete);
    let finished = stopped_after(usize::MAX);
    assert_eq!(finished.levels[..edited.levels.len()], edited.levels);
    assert!(!finished.incomplete && finished.levels.len() == 11);
    assert!(!ids(&finished).contains(&deleted.as_str()));
}
