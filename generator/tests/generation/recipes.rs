//! Reading recipes, laying one over another, and saying what is wrong with them.

use slidegen_generator::{Control, Preset, Recipe, Settings, generate};

use crate::orders::{attempt, pack, pars, parts, recipe, settings};

pub fn refusal(keys: &str) -> String {
    let settings = Settings::from_toml(&keys.replace(';', "\n"));
    settings.and_then(|settings| Recipe::new(&settings, "")).unwrap_err().to_string()
}

#[test]
fn a_printed_preset_is_the_preset() {
    for preset in Preset::ALL {
        let printed = Settings::from_toml(preset.toml()).unwrap();
        assert_eq!(Recipe::new(&printed, "a seed"), Ok(recipe(&format!("preset = '{preset}'"))));
    }
}

#[test]
fn a_misspelt_key_suggests_the_right_one_at_any_depth() {
    for (keys, line, typed, meant) in [
        ("count = 3; blokers = 2", 2, "blokers", "blockers"),
        ("allow-spare = true", 1, "allow-spare", "allow_spare"),
        ("[[chapter]]; count = 3", 1, "chapter", "chapters"),
        ("[[chapters]]; count = 3; curv = '3..9'", 3, "curv", "curve"),
        ("shapes = [{ cells = 'x', wieght = 2 }]", 1, "wieght", "weight"),
        ("bands = { medium = 5, hard = 9, exprt = 20 }", 1, "exprt", "expert"),
    ] {
        let expected = format!("line {line}: unknown key {typed:?}; did you mean {meant:?}?");
        assert_eq!(refusal(keys), expected);
    }
    assert!(refusal("flavour = 'red'").contains("the keys here are name, extra, level_extra, "));
}

#[test]
fn a_recipe_that_makes_no_sense_says_why() {
    for (keys, why) in [
        ("count = 0", "must be from 1"),
        ("count = 9000000000000", "must be from 1"),
        ("par = 0", "never starts on its goal"),
        ("par = 5; grade = 'easy'", "only one of"),
        ("curve = '5..'", "both ends"),
        ("empty = 0", "without an empty cell"),
        ("size = 3; blockers = 9", "too few for"),
        ("size = 2; ruby = 'xx/xx'", "no room to move"),
        ("goal = '9,9'", "cannot hold the ruby"),
        ("size = 33", "from 2 to 32"),
        ("target = 'blank-last'", "use the preset tiles"),
        ("target = '1 1/2 0'", "is not a target"),
        ("shapes = []", "none of the shapes"),
        ("chapters = []", "chapters is empty"),
        ("[[chapters]]; seed = 1", "chapter 1: seed and chapters"),
        ("[[chapters]]; [[chapters]]; effort = 0", "chapter 2: effort"),
        ("count = 150000; [[chapters]]; [[chapters]]", "at most 200000"),
    ] {
        assert!(refusal(keys).contains(why), "{keys}: {}", refusal(keys));
    }
}

#[test]
fn chapters_come_in_order_each_over_the_shared_keys() {
    let pack = pack(
        "size = '4x3'; curve = '8..9'; count = 2;
         [[chapters]]; [[chapters]]; size = '3x4'; par = 6; count = 1",
    );
    let widths: Vec<u8> = pack.levels.iter().map(|level| parts(level).0.width).collect();
    assert_eq!((widths, pars(&pack)), (vec![4, 4, 3], vec![8, 9, 6]));
}

#[test]
fn flags_override_a_file_and_a_recorded_recipe_alike() {
    let file = "seed = 1; curve = '8..9'; [[chapters]]; size = 3; [[chapters]]; grade = 'easy'";
    let flags = settings("seed = 2; name = 'N'; size = 4; par = 7");
    let expected = recipe("seed = 2; name = 'N'; size = 4; par = 7; [[chapters]]; [[chapters]]");
    assert_eq!(Recipe::new(&settings(file).overridden(&flags), "").as_ref(), Ok(&expected));
    assert_eq!(recipe(file).overridden(&flags), Ok(expected));
    assert!(recipe(file).overridden(&settings("preset = 'rush'")).is_err());
}

#[test]
fn a_damaged_record_is_refused_rather_than_trusted() {
    let json = attempt(&recipe("size = 3; count = 2")).pack.recipe.unwrap();
    for (damage, why) in [
        (r#""excluded":["2x2"]"#, "is damaged"),
        (r#""attempts":9"#, "recipe of a hunt"),
        (r#""shard":"3/2""#, "not a shard"),
        (r#""kept":[{"id":"","chapter":0,"slot":2,"round":0}]"#, "has a slot for"),
    ] {
        let json = json.get().replace(r#""chapters""#, &format!(r#"{damage},"chapters""#));
        let made = Recipe::from_json(&json).and_then(|it| generate(&it, None, &Control::default()));
        assert!(made.unwrap_err().to_string().contains(why), "{damage}");
    }
}

#[test]
fn fences_and_quotes_around_numbers_change_nothing() {
    let read = |text: &str| slidegen_generator::Settings::from_toml(text);
    let quoted = "count = '3'\neffort = '2'\nopals = '50'\nshapes = [{ cells = \"x\", weight = '4' }]\n\
        bands = { medium = '5', hard = '9', expert = '20' }\nstars = { three = '1', two = '1.5', one = '2' }";
    let plain = read(&quoted.replace('\'', "")).unwrap();
    assert_eq!(read(&format!("Try this:\n\n```toml\n{quoted}\n```\nEnjoy!")), Ok(plain));
    for (text, cause) in [("```\ncount = 'many'\n```", "line 2"), ("opals = '300'", "300")] {
        assert!(read(text).unwrap_err().to_string().contains(cause), "{text}");
    }
}
