//! `slidegen recipe`, and `--recipe`.

use serde_json::json;

use crate::samples::{SMALL, corner, pack};
use crate::scratch::Scratch;

#[test]
fn a_printed_preset_makes_the_presets_pack_even_with_a_byte_order_mark() {
    for preset in ["ruby", "klotski", "rush"] {
        let scratch = Scratch::new();
        let toml = scratch.run(&format!("recipe {preset}")).exits(0).stdout;
        scratch.write("my.toml", format!("\u{feff}{}", toml.replace('\n', "\r\n")));
        let flags = "--count 2 --par 10..14 --seed 1";
        scratch.run(&format!("generate --out file --recipe my.toml {flags}")).exits(0);
        scratch.run(&format!("generate --out flag --preset {preset} {flags}")).exits(0);
        scratch.assert_same("file", "flag");
    }
}

#[test]
fn flags_override_every_chapter() {
    let toml = "name = 'Tour'\nseed = 5\ncount = 2\n[[chapters]]\nsize = 3\n[[chapters]]\nsize = 4\npar = 20";
    let scratch = Scratch::with("my.toml", toml);
    scratch.run("generate --out game --recipe my.toml --par 7").exits(0);
    assert_eq!(scratch.levels("game", "width"), [3, 3, 4, 4]);
    assert_eq!(scratch.levels("game", "par"), [7; 4]);
    assert_eq!(scratch.pack("game")["name"], "Tour");
}

#[test]
fn a_fault_in_a_recipe_names_the_file() {
    let scratch = Scratch::new();
    for (content, why) in [
        (
            "count = 3\nblokers = 1",
            r#"my: line 2: unknown key "blokers"; did you mean "blockers"?"#,
        ),
        ("count = 0", "my: count is 0"),
        ("{\"seed\": ", "my: it is not valid JSON"),
        ("{\"seed\": \"1\"}", "my: the recipe records no settings"),
        (&pack([corner()]).to_string(), "my: this pack records no recipe"),
    ] {
        scratch.write("my", content);
        scratch.run("generate --out game --recipe my").refuses(why);
    }
}

#[test]
fn a_packs_own_recipe_makes_it_again_in_any_form() {
    let scratch = Scratch::new();
    scratch.run(&format!("generate {SMALL} --out shipped")).exits(0);
    scratch.run(&format!("generate {SMALL} --out game --exclude shipped --name Sequel")).exits(0);
    scratch.run("extend game --count 3 --size 3x4").exits(0);
    scratch.write("bare.json", format!("{:#}", scratch.pack("game")["recipe"]));
    for (number, source) in ["game", "game/pack.json", "bare.json"].iter().enumerate() {
        scratch.run(&format!("generate --recipe {source} --out copy{number}")).exits(0);
        scratch.assert_same("game", &format!("copy{number}"));
    }
}

#[test]
fn flags_override_a_packs_recipe() {
    let scratch = Scratch::new();
    scratch.run(&format!("generate {SMALL} --out game --seed 1")).exits(0);
    scratch.run("generate --recipe game --out changed --seed 2 --metric slide").exits(0);
    scratch.run(&format!("generate {SMALL} --out asked --seed 2 --metric slide")).exits(0);
    scratch.assert_same("changed", "asked");
    assert_eq!(scratch.levels("changed", "metric")[0], json!("slide"));
}
