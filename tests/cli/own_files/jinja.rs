//! Exporting by a template.

use std::fs;

use serde_json::{Value, json};

use crate::samples::{corner, pack, with};
use crate::scratch::{Run, Scratch};

const LEVELS: &str = "name: One\nRaa\nb#.\n..*\n\n1 2 3\n4 0 5";
const NAME: &str = "=a\"b\\ <'$c'>,\n\u{1b}";

fn rendered(template: &str, ending: &str) -> Run {
    let scratch = Scratch::with("in.json", pack([with(corner(), json!({"name": NAME}))]));
    scratch.write(&format!("t.{ending}.j2"), template);
    scratch.run(&format!("export in.json --jinja t.{ending}.j2 --out -"))
}

fn read(scratch: &Scratch, path: &str) -> String {
    fs::read_to_string(scratch.path(path)).unwrap()
}

#[test]
fn the_examples_write_one_file_and_one_a_level() {
    let scratch = Scratch::with("in.txt", LEVELS);
    scratch.write("grids.json.jinja", include_str!("../../../examples/jinja/grids.json.jinja"));
    scratch.write("level.tres.jinja", include_str!("../../../examples/jinja/level.tres.jinja"));
    scratch.run("export in.txt --jinja grids.json.jinja --out all.json").exits(0);
    let all: Value = serde_json::from_str(&read(&scratch, "all.json")).unwrap();
    assert_eq!(all[0]["grid"], json!(["Raa", "b#.", "..*"]));
    assert_eq!((&all[1]["grid"], &all[1]["par"]), (&json!(["123", "405"]), &json!(1)));

    scratch.run("export in.txt --jinja level.tres.jinja --out godot").exits(0);
    assert_eq!(scratch.list("godot"), ["level_001.tres", "level_002.tres"]);
    let resource = read(&scratch, "godot/level_001.tres");
    assert!(resource.starts_with("[gd_resource") && resource.ends_with("}\n"), "{resource}");
    for line in [r#"name = "One""#, r#"Array("Raa", "b#.", "..*")"#, r#""a": Rect2i(1, 0, 2, 1),"#]
    {
        assert!(resource.contains(line), "{resource}");
    }
    scratch.run("export in.txt --jinja level.tres.jinja --out -").refuses("a file for each");
}

#[test]
fn a_grid_takes_the_games_own_marks() {
    let scratch = Scratch::with("in.txt", "kind: ice\ncoins: 1,1\noutside: ~\nR.a\n..#\n~*#");
    let grid = "level | grid(empty=0, blocker=1, piece=2, ruby=3, goal=4, coin=5, outside=9)";
    scratch.write("t.json", format!("{{{{ {grid} }}}} [{{{{ ({grid})[0] | join(', ') }}}}]"));
    let run = scratch.run("export in.txt --jinja t.json --out -");
    assert_eq!(run.stdout, "[[3,0,2],[0,5,1],[9,4,1]] [3, 0, 2]");
    rendered("{{ level | rows(blockr='x') }}", "txt").refuses("did you mean blocker?");
}

#[test]
fn text_is_escaped_for_the_outputs_type() {
    let all = r#"{% macro m(x) %}{{ x }}{% endmacro %}{% set it = level.name %}
        [{{ it }}, "{{ it }}", {{ it | tojson }}, {{ m(it) }}, "{{ m(it) }}", {{ [it] | first }}]"#;
    let json: Value = serde_json::from_str(&rendered(all, "json").exits(0).stdout).unwrap();
    assert_eq!(json, json!(vec![NAME; 6]));
    for (template, ending, text) in [
        ("'{{ level.name }}'", "dart", r#"'=a\"b\\ <\u0027\u0024c\u0027>,\n\u001b'"#),
        ("-- it's\n{{ level.name }}", "lua", "-- it's\n\"=a\\\"b\\\\ <'\\u{24}c'>,\\n\\u{1b}\""),
        ("{{ level.name[:9] }}", "xml", r"=a&quot;b\ &lt;&#x27;$"),
        ("{{ level.name[:3] }},{{ -1 }}", "csv", r#""'=a""",-1"#),
        ("{{ level.name[-3:] }}", "txt", ",\n\\u001b"),
        ("{{ ['R', 1, level.name[:2]] | join(',') }}", "csv", "R,1,'=a"),
        (
            "[{{ [[1, 2], ['a']] | map('join', ',') | join(', ') }}] {{ ['a', 1] | join('/') }}",
            "json",
            r#"[1,2, "a"] "a/1""#,
        ),
        ("{% set x %}{{ 'a' }}{% endset %}{{ x | tojson }}", "json", r#""a""#),
        (
            "// 5\" {{ 'a' }}\nf(Level_{{ level.name[:3] }}, {{ 'a' }})",
            "cs",
            "// 5\" a\nf(Level__a_, \"a\")",
        ),
        ("{{ {'a': ['[', none]} }}", "lua", r#"{["a"]={"[",nil}}"#),
        ("{{ [true, none] }}", "py", "[True,None]"),
        ("'{{ level.name[4:8] }}' {{ {'a': 1} }}", "yaml", r#"'\ <''' {"a":1}"#),
        ("{{ true }}{{ none }}", "xml", "true"),
        ("{{ level.name[:3] | safe }}", "json", "=a\""),
    ] {
        assert_eq!(rendered(template, ending).exits(0).stdout, text);
    }
}

#[test]
fn a_file_that_a_template_names_stays_in_the_folder() {
    let scratch = Scratch::with("in.txt", LEVELS);
    scratch.write("t.j2", "{% set file = '../' ~ number %}{{ level.par }}");
    scratch.run("export in.txt --jinja t.j2 --out out").exits(0);
    assert_eq!(scratch.list("out"), ["_._1.txt", "_._2.txt"]);
    scratch.write("t.j2", "{% set file = 'one' %}{{ level.par }}");
    scratch.run("export in.txt --jinja t.j2 --out out").refuses("levels 1 and 2 the same file");
    scratch.run("export in.txt --level 1 --jinja t.j2 --out t.j2 --force").refuses("is the input");
}

#[test]
fn a_faulty_or_runaway_template_is_stopped() {
    let grown = |step: &str, times: u32| {
        format!(
            "{{% set n = namespace(x='a') %}}{{% for _ in range({times}) %}}{{% set n.x = {step} %}}{{% endfor %}}{{{{ n.x | tojson }}}}"
        )
    };
    for (template, cause) in [
        (
            "\n{{ level.nmae }}".into(),
            r#"t.txt.j2, line 2, level 1: "level.nmae" uses a key that is not"#,
        ),
        ("{{ {'par': level.parr} }}".into(), "uses a key that is not there"),
        ("{% include 'in.json' %}".into(), "can read no other file"),
        ("{% for %}".into(), "line 1: syntax error"),
        ("{% macro f() %}{{ f() }}{% endmacro %}{{ f() }}".into(), "recursion limit"),
        (
            "{% for a in range(99999) %}{{ range(99999) | sum }}{% endfor %}".into(),
            "it was stopped",
        ),
        ("{{ 'a' * 99999999999 }}".into(), "it was stopped"),
        (grown("[n.x, n.x]", 90), "it was stopped"),
        (grown("[n.x]", 99_999), "over 100 deep"),
    ] {
        rendered(&template, "txt").refuses(cause);
    }
}
