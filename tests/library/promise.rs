//! A program that follows the last release's docs: the example on the library's front page, and
//! every name in its table and in the manual. Change these only with an upgrade step for users.

use std::sync::Mutex;

use slidegen::export::{Export, Format};
use slidegen::pictures::{self, Rendering};
use slidegen::recipe::{Recipe, Request, Settings};
use slidegen::{
    Control, Destination, Edit, Error, Face, Fault, Game, Grading, Hunt, Notation, Options, Pack,
    Question, ReadOptions, Selection, Shards, Source, Status, Style, Verification, folder,
};

type Tested = Result<(), Box<dyn std::error::Error>>;

/// A level of par 8.
const LEVEL: &[u8] = b"Raa/b#./..*";

fn drawn() -> Pack {
    slidegen::read(LEVEL).unwrap().pack
}

fn settings() -> Settings {
    Settings::from_toml("size = '4x4'\ncount = 2\npar = '5..9'").unwrap()
}

#[test]
fn the_front_pages_example_runs_word_for_word() -> Tested {
    use slidegen::recipe::{Recipe, Settings};
    use slidegen::{Control, Options, Style};

    let settings = Settings::from_toml("size = '4x4'\ncount = 3\ncurve = '8..16'")?;
    let recipe = Recipe::new(&settings, "any seed")?;
    let pack = slidegen::generate(&recipe, None, &Control::default())?.pack;

    let hardest = &pack.levels[2];
    let solution = slidegen::solve(&hardest.puzzle, &Options::default()).solved();
    assert_eq!(solution.map(|it| it.length()), Some(16));

    let png = slidegen::draw(hardest, &Style::new(128)?).png();
    assert!(png.starts_with(b"\x89PNG"));
    Ok::<(), Box<dyn std::error::Error>>(())
}

#[test]
fn levels_are_made_in_memory_and_edited() -> Tested {
    let (recipe, control) = (Recipe::new(&settings(), "1")?, Control::default());
    let pack = slidegen::generate(&recipe, None, &control)?.pack;
    assert_eq!(slidegen::read(pack.to_json().as_bytes())?.pack.levels, pack.levels);

    let shard = slidegen::generate(&recipe.clone().sharded("1/1".parse()?)?, None, &control)?.pack;
    let merged = Shards::new(vec![("only".into(), shard)])?.merge(None, &control)?;
    assert_eq!(merged.pack.levels, pack.levels);

    let longer = slidegen::extend(pack.clone(), &settings(), &[], "2", &control)?.pack;
    assert_eq!(longer.levels.len(), 4);
    assert_eq!(slidegen::edit(longer, &Edit::remove("3.."), &control)?.pack.levels, pack.levels);

    let mut records = 0;
    let hunted = Hunt::new(&recipe)?.run(Some(100), &control, &mut |_| records += 1)?;
    assert!(records > 0 && hunted.pack.levels.len() == 1);
    Ok(())
}

#[test]
fn a_pack_is_kept_in_a_folder_and_read_back() -> Tested {
    let (scratch, control) = (tempfile::tempdir()?, Control::default());
    let request = Request::new(&settings(), "1")?;
    let saved = folder::generate(&request, &Destination::new(scratch.path()), &control)?;
    let second: Selection = Source::open(scratch.path())?.selection(&control)?.only("2")?;
    assert_eq!(second.levels(), &saved.pack.levels[1..]);
    assert!(scratch.path().join(second.levels()[0].thumbnail.as_ref().unwrap()).is_file());
    Ok(())
}

#[test]
fn reading_takes_the_commands_options() -> Tested {
    let mut options = ReadOptions::default();
    (options.notation, options.ruby) = (Some(Notation::Tiles), None);
    options.target = Some("snail".into());
    let level = slidegen::read_with(b"1 2 3/8 0 4/7 6 5", &options)?.pack.levels.remove(0);
    assert!(Game::new(level).is_won());
    Ok(())
}

#[test]
fn levels_are_solved_and_played() -> Tested {
    let (options, control, mut pars) = (Options::default(), Control::default(), Vec::new());
    slidegen::solve_each(&drawn().levels, &options, |_, outcome| {
        pars.push(outcome.solved().map(|it| it.length()));
        Ok::<_, Error>(())
    })?;
    slidegen::answer_each(drawn().into(), &Question::default(), &control, |answer| {
        pars.push(answer.par());
        Ok::<_, Error>(())
    })?;
    assert_eq!(pars, [Some(8); 2]);

    let mut game = Game::new(drawn().levels.remove(0));
    game.play(&game.hint(&options, &control).solved().unwrap().moves)?;
    assert_eq!((game.is_won(), game.count()), (true, 8));
    Ok(())
}

#[test]
fn levels_are_graded_and_checked_with_warnings_through_a_control() -> Tested {
    let (claim, warnings) = ([b"par: 7\n", LEVEL].concat(), Mutex::new(Vec::new()));
    let keep = |text: &str| warnings.lock().unwrap().push(text.to_owned());
    let (mut control, grading) = (Control::default(), Grading::default());
    control.on_warning = Some(&keep);
    let (pack, status) = slidegen::prove(slidegen::read(&claim)?.pack.into(), &grading, &control)?;
    assert_eq!((pack.levels[0].par, status), (Some(8), Status::Done));
    assert!(warnings.lock().unwrap()[0].contains("claims par 7"));

    let (mut pars, mut codes) = (Vec::new(), Vec::new());
    slidegen::grade_each(&pack.into(), &grading, &control, |report| {
        pars.extend(report.measure("par"));
        Ok::<_, Error>(())
    })?;
    slidegen::verify_each(slidegen::read(&claim), &Verification::default(), &control, |found| {
        codes.extend(found.faults.iter().map(|it| it.code));
        Ok::<_, Error>(())
    })?;
    assert_eq!((pars, codes), (vec![8.into()], vec![Fault::WrongPar.name()]));
    Ok(())
}

#[test]
fn levels_are_drawn() -> Tested {
    let (level, style) = (drawn().levels.remove(0), Style::new(32)?.with_face(Face::letters()));
    assert!(slidegen::svg(&level, &style).starts_with("<svg"));
    let solution = slidegen::solve(&level.puzzle, &Options::default()).solved().unwrap();
    assert!(slidegen::animate(&level.puzzle, &solution, &style)?.starts_with(b"\x89PNG"));

    let (scratch, control) = (tempfile::tempdir()?, Control::default());
    let destination = Destination::new(scratch.path());
    let rendered = pictures::render(drawn().into(), &Rendering::default(), &destination, &control)?;
    assert_eq!(rendered.files, [scratch.path().join(level.id + ".png")]);
    Ok(())
}

#[test]
fn levels_are_written_for_other_programs() -> Tested {
    let (level, mut json) = (drawn().levels.remove(0), Vec::new());
    assert_eq!(slidegen::read(slidegen::to_text(&level).as_bytes())?.pack.levels[0].id, level.id);
    Export::new(Format::Json).write(drawn().into(), &mut json, &Control::default())?;
    let request = format!(r#"{{"call": "solve", "level": {}}}"#, String::from_utf8(json)?);
    assert!(slidegen::call(request.as_bytes()).contains(r#""par":8"#));
    assert!(slidegen::schema().contains("json-schema.org"));
    Ok(())
}

#[test]
fn tile_tables_take_a_folder_and_a_sudoku_is_explained() -> Tested {
    slidegen::tiles::cache_tables_in(concat!(env!("CARGO_TARGET_TMPDIR"), "/tables"));
    let line = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
    let level = slidegen::read(line.as_bytes())?.pack.levels.remove(0);
    let steps = slidegen::sudoku::explain(level.puzzle.sudoku().unwrap()).unwrap();
    assert_eq!(steps.filter_map(|step| step.placement()).count(), 51);
    Ok(())
}
