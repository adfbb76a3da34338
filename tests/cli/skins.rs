//! Skins in the commands that draw, and in a pack's recipe.

use std::fs;
use std::path::Path;

use serde_json::json;

use crate::scratch::Scratch;

/// A folder with a copy of the example's skin in `art/skin`.
pub fn with_a_skin() -> Scratch {
    let scratch = Scratch::new();
    fs::create_dir_all(scratch.path("art/skin")).unwrap();
    for file in
        fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("examples/skin")).unwrap().flatten()
    {
        fs::copy(file.path(), scratch.path("art/skin").join(file.file_name())).unwrap();
    }
    scratch
}

/// Checks that the thumbnails of `pack` are what `render` draws with these `flags`.
fn assert_drawn_with(scratch: &Scratch, pack: &str, flags: &str) {
    let _ = fs::remove_dir_all(scratch.path("expected"));
    scratch.run(&format!("render {pack} --out expected {flags}")).exits(0);
    assert!(scratch.files(&format!("{pack}/thumbnails")) == scratch.files("expected"), "{flags}");
}

#[test]
fn extend_and_edit_draw_as_the_recipe_says_wherever_they_are_run_from() {
    let scratch = with_a_skin();
    scratch.write(
        "art/recipe.toml",
        "count = 2\nsize = 4\nthumbnails = { skin = 'skin', theme = 'light', size = 48 }",
    );
    scratch.run("generate --recipe art/recipe.toml --seed 1 --out packs/one").exits(0);
    let recorded = json!({"skin": "../../art/skin", "theme": "light", "size": "48"});
    assert_eq!(scratch.pack("packs/one")["recipe"]["thumbnails"], recorded);

    let within =
        |arguments| scratch.command(arguments).current_dir(scratch.path("packs")).output().unwrap();
    assert!(
        within("extend one --count 1").status.success()
            && within("edit one --replace 1").status.success()
    );
    let flags = "--skin art/skin --theme light --size 48";
    assert_drawn_with(&scratch, "packs/one", flags);
    for again in
        ["generate --recipe packs/one --out two", "export packs/one --to json --out two --force"]
    {
        scratch.run(again).exits(0);
        assert_drawn_with(&scratch, "two", flags);
    }

    fs::rename(scratch.path("art"), scratch.path("moved")).unwrap();
    scratch.run("extend packs/one --count 1").refuses("art/skin");
    scratch.run("extend packs/one --count 1 --skin moved/skin").exits(0);
    assert_drawn_with(&scratch, "packs/one", "--skin moved/skin --theme light --size 48");
}

#[test]
fn another_look_redraws_a_pack_and_keeps_its_levels_and_painted_pictures() {
    let (scratch, generate) = (Scratch::new(), "generate --count 2 --size 4 --seed 1 --out pack");
    scratch.run(generate).exits(0);
    let ids = scratch.levels("pack", "id");
    for flags in ["--skin wood --thumbnail-size 40x30", ""] {
        scratch.run(&format!("{generate} {flags}")).exits(0);
        assert_drawn_with(&scratch, "pack", "--skin wood --size 40x30");
    }
    let painted = format!("pack/thumbnails/{}.png", ids[0].as_str().unwrap());
    scratch.write(&painted, "painted");
    scratch.run("generate --recipe pack --out pack --skin ink").exits(0);
    assert_eq!(scratch.pack("pack")["recipe"]["thumbnails"]["skin"], "ink");
    assert_eq!(
        (scratch.levels("pack", "id"), fs::read(scratch.path(&painted)).unwrap()),
        (ids, b"painted".into())
    );
}

#[test]
fn shards_are_merged_in_their_skin() {
    let scratch = with_a_skin();
    for part in [1, 2] {
        scratch.run(&format!("generate --count 2 --size 4 --seed 1 --skin art/skin --shard {part}/2 --out parts/{part}")).exits(0);
    }
    scratch.run("merge parts/1 parts/2 --out pack").exits(0);
    assert_drawn_with(&scratch, "pack", "--skin art/skin");
    scratch.run("extend pack --count 1").exits(0);
}

#[test]
fn a_skin_reads_nothing_outside_its_folder() {
    let scratch = with_a_skin();
    let outside = scratch.path("art/outside.png");
    fs::rename(scratch.path("art/skin/wall.png"), &outside).unwrap();
    scratch
        .run("render R.* --out a.png --skin art/skin")
        .refuses(r#"blocker: "wall.png": cannot read it"#);
    #[cfg(unix)]
    std::os::unix::fs::symlink(&outside, scratch.path("art/skin/link.png")).unwrap();
    let link = cfg!(unix).then_some("link.png");
    for name in ["../outside.png", outside.to_str().unwrap()].into_iter().chain(link) {
        scratch.write("art/skin/skin.toml", format!("floor = '{name}'"));
        scratch.run("render R.* --out a.png --skin art/skin").refuses("outside the skin's folder");
    }
    scratch.run("render R.* --out a.png --skin art").refuses("skin.toml");
    scratch.run("generate --out pack --skin wod").refuses(r#"did you mean "wood"?"#);
    scratch.run("generate --out pack --thumbnail-size big").refuses("whole pixels");
    assert_eq!(scratch.list(""), ["art"]);
}
