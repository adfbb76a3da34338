//! Every job but generating, through the command and through the library, on small and large packs.
//!
//! ```sh
//! cargo bench --profile release --bench jobs -- [KIND...] [COUNT...] [JOB...]
//! ```
//!
//! The command's time is that of the whole process, and the library is given the pack in memory.
//! The packs are made once, which takes some minutes, and stay in `target/tmp`. Counting the
//! positions of the large pack of blocks takes an hour, so `grade` and `csv` leave that pack out.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

use slidegen::export::{Export, Format};
use slidegen::pictures::{Form, Rendering, render};
use slidegen::recipe::{Request, Settings};
use slidegen::{Control, Destination, Edit, Error, Grading, Options, Reading, Style, Verification};

/// The levels are easy, so that the time is that of the job and not of its searches.
const KINDS: [(&str, &str); 4] = [
    (
        "blocks",
        "size = '5x5'; par = '5..12'; strategy = 'random'; repeats = 'mirror'; \
         allow_similar = true; allow_spare = true; allow_frozen = true; allow_spare_blockers = true",
    ),
    ("doors", "preset = 'doors'; size = '5x5'; detours = '0..2'"),
    ("tiles", "preset = 'tiles'; size = '3x3'; par = '16..26'"),
    ("sudoku", "preset = 'sudoku'"),
];
const COUNTS: [&str; 2] = ["30", "30000"];

/// Does a job in the library, to a pack that has been read. It may write to the path.
type Job = fn(Reading, &Path) -> Result<(), Error>;

/// Each has a name and its arguments, for a pack in the folder `pack`.
const JOBS: [(&str, &str, Job); 15] = [
    ("show", "show pack", show),
    ("rename", "edit pack --rename 3 --name x", |it, _| edit(it, Edit::rename("3", "x"))),
    ("move", "edit pack --move 3 --to 20", |it, _| edit(it, Edit::move_to("3", 20))),
    ("replace", "edit pack --replace 3", |it, _| edit(it, Edit::replace("3", Settings::default()))),
    ("verify", "verify pack", verify),
    ("grade", "grade pack", grade),
    ("json", "export pack --to json --out out.json", |it, to| export(it, Format::Json, to)),
    ("files", "export pack --to files --out out", |it, to| export(it, Format::Files, to)),
    ("html", "export pack --to html --out out", |it, to| export(it, Format::Html, to)),
    ("text", "export pack --to text --out out", |it, to| export(it, Format::Text, to)),
    ("csv", "export pack --to csv --out out", |it, to| export(it, Format::Csv, to)),
    ("png", "render pack --size 64 --out out", |it, to| draw(it, Form::Pictures, false, to)),
    ("svg", "render pack --size 64 --svg --out out", |it, to| draw(it, Form::Pictures, true, to)),
    ("sheet", "render pack --size 64 --sheet --out out", |it, to| draw(it, Form::Sheet, false, to)),
    ("atlas", "render pack --size 64 --atlas --out out", |it, to| {
        draw(it, Form::Atlas(2048), false, to)
    }),
];

fn main() -> Result<(), Box<dyn std::error::Error>> {
    for (kind, recipe) in chosen(&KINDS, |it| it.0) {
        for count in chosen(&COUNTS, |it| it) {
            let bytes = fs::read(made(kind, recipe, count)?)?;
            let began = Instant::now();
            let reading = slidegen::read(&bytes)?;
            println!("{kind}, {count} levels: read in {:.3} s", began.elapsed().as_secs_f64());
            for (name, arguments, job) in chosen(&JOBS, |it| it.0) {
                if (kind, count) == ("blocks", "30000") && ["grade", "csv"].contains(&name) {
                    continue;
                }
                let command = time_command(arguments, &bytes)?;
                let (scratch, reading) = (tempfile::tempdir()?, reading.clone());
                let began = Instant::now();
                job(reading, &scratch.path().join("out.json"))?;
                let library = began.elapsed().as_secs_f64();
                println!("  {name:8} command {command:7.3} s, library {library:7.3} s");
            }
        }
    }
    Ok(())
}

/// Those of `all` that the arguments name, or all if they name none.
fn chosen<T: Copy>(all: &[T], name: fn(T) -> &'static str) -> Vec<T> {
    let is_named = |&it: &T| std::env::args().any(|word| word == name(it));
    let named = Vec::from_iter(all.iter().copied().filter(is_named));
    if named.is_empty() { all.to_vec() } else { named }
}

/// The file of a pack, which is made unless it is there.
fn made(kind: &str, recipe: &str, count: &str) -> Result<PathBuf, Box<dyn std::error::Error>> {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{kind}-{count}"));
    if !folder.join("pack.json").exists() {
        let settings =
            Settings::from_toml(&format!("{recipe}; count = {count}").replace(';', "\n"))?;
        let mut destination = Destination::new(&folder);
        destination.thumbnails = false;
        slidegen::folder::generate(
            &Request::new(&settings, "1")?,
            &destination,
            &Control::default(),
        )?;
    }
    Ok(folder.join("pack.json"))
}

fn time_command(arguments: &str, pack: &[u8]) -> std::io::Result<f64> {
    let scratch = tempfile::tempdir()?;
    fs::create_dir(scratch.path().join("pack"))?;
    fs::write(scratch.path().join("pack/pack.json"), pack)?;
    let mut command = Command::new(env!("CARGO_BIN_EXE_slidegen"));
    command.args(arguments.split(' ')).current_dir(scratch.path()).stdout(Stdio::null());
    let began = Instant::now();
    let output = command.output()?;
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    Ok(began.elapsed().as_secs_f64())
}

/// A thread for each core, as the command has.
fn options() -> Options {
    let mut options = Options::default();
    options.threads = rayon::current_num_threads();
    options
}

fn show(Reading { pack, .. }: Reading, _: &Path) -> Result<(), Error> {
    std::hint::black_box(String::from_iter(pack.levels.iter().map(slidegen::to_text)));
    Ok(())
}

fn edit(Reading { pack, .. }: Reading, edit: Edit) -> Result<(), Error> {
    slidegen::edit(pack, &edit, &Control::default()).map(drop)
}

fn verify(reading: Reading, _: &Path) -> Result<(), Error> {
    let mut verification = Verification::default();
    verification.options = options();
    slidegen::verify_each(Ok(reading), &verification, &Control::default(), |_| Ok(())).map(drop)
}

/// It counts as many positions as the command's table does.
fn grade(Reading { pack, .. }: Reading, _: &Path) -> Result<(), Error> {
    let mut grading = Grading::default();
    (grading.options, grading.most_positions) = (options(), Some(100_000));
    slidegen::grade_each(&pack.into(), &grading, &Control::default(), |_| Ok(())).map(drop)
}

fn export(Reading { pack, .. }: Reading, format: Format, to: &Path) -> Result<(), Error> {
    let mut export = Export::new(format);
    export.grading.options = options();
    export.save(pack.into(), &Destination::new(to), &Control::default()).map(drop)
}

fn draw(Reading { pack, .. }: Reading, form: Form, is_svg: bool, to: &Path) -> Result<(), Error> {
    let mut rendering = Rendering::default();
    (rendering.form, rendering.svg, rendering.options) = (form, is_svg, options());
    rendering.style = Style::new(64)?;
    render(pack.into(), &rendering, &Destination::new(to), &Control::default()).map(drop)
}
