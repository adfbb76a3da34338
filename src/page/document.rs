//! The page's files, and the document that brings them together with some packs.

use std::collections::BTreeMap;

use serde::Serialize;
use slidegen_levels::notation::json::wire;

use crate::{Extras, Pack, Theme};

macro_rules! files {
    ($($path:literal),+ $(,)?) => {
        &[$(($path, include_str!(concat!("../../player/", $path)))),+]
    };
}

const DOCUMENT: &str = include_str!("../../player/index.html");
const ENTRY: &str = "src/main.js";

/// Each style sheet and module, by its path in `player/`.
const FILES: &[(&str, &str)] = files![
    "styles/page.css",
    "styles/picker.css",
    "styles/play.css",
    "styles/pieces.css",
    "styles/sudoku.css",
    "src/blocks/art.js",
    "src/blocks/edit.js",
    "src/blocks/exit.js",
    "src/blocks/frame.js",
    "src/blocks/outline.js",
    "src/blocks/rules.js",
    "src/blocks/stones.js",
    "src/cells.js",
    "src/dom.js",
    "src/drawing.js",
    "src/history.js",
    "src/main.js",
    "src/page/badges.js",
    "src/page/board-screen.js",
    "src/page/chapters.js",
    "src/page/dates.js",
    "src/page/dialog.js",
    "src/page/new-level.js",
    "src/page/picker.js",
    "src/page/theme.js",
    "src/page/win.js",
    "src/server.js",
    "src/sliding/arrange.js",
    "src/sliding/attempt.js",
    "src/sliding/board.js",
    "src/sliding/game.js",
    "src/sliding/input.js",
    "src/sliding/kinds.js",
    "src/sliding/objective.js",
    "src/sliding/route-finder.js",
    "src/sliding/solution.js",
    "src/sliding/strokes.js",
    "src/store.js",
    "src/sudoku/art.js",
    "src/sudoku/game.js",
    "src/sudoku/grid.js",
    "src/sudoku/rules.js",
    "src/tiles/art.js",
    "src/tiles/edit.js",
    "src/tiles/faces.js",
    "src/tiles/rules.js",
];

/// Where the page is to run.
#[derive(Clone, Copy, PartialEq)]
enum Home {
    /// On slidegen's server, which has its files, the solver and the generator.
    Served,
    /// Anywhere, as one file.
    Alone,
}

/// The content of the file that the page asks for as `route`, and its media type.
pub fn file(route: &str) -> Option<(&'static str, &'static str)> {
    let (path, content) = FILES.iter().find(|it| route.strip_prefix('/') == Some(it.0))?;
    Some((content, if is_module(path) { "text/javascript" } else { "text/css" }))
}

fn is_module(path: &str) -> bool {
    path.ends_with(".js")
}

/// The page with `packs`, for a server that also answers for each [`file()`].
pub fn served(packs: Vec<Pack>) -> String {
    document(packs, Home::Served)
}

/// The page with `pack`, as one file.
pub(crate) fn standalone(pack: Pack) -> String {
    document(vec![pack], Home::Alone)
}

/// The page with `packs`, less what is of no use to it.
fn document(mut packs: Vec<Pack>, home: Home) -> String {
    #[derive(Serialize)]
    #[serde(rename_all = "camelCase")]
    struct Data<'a> {
        has_server: bool,
        themes: BTreeMap<&'a str, BTreeMap<String, String>>,
        packs: Vec<wire::Pack<'a>>,
    }

    for pack in &mut packs {
        (pack.recipe, pack.extras) = (None, Extras::default());
        pack.chapters.iter_mut().for_each(|chapter| chapter.extras = Extras::default());
        for level in &mut pack.levels {
            (level.thumbnail, level.extras) = (None, Extras::default());
        }
    }
    let themes = [("dark", Theme::dark()), ("light", Theme::light())];
    let data = serde_json::to_string(&Data {
        has_server: home == Home::Served,
        themes: themes.map(|(name, theme)| (name, slidegen_render::named_colours(theme))).into(),
        packs: packs.iter().map(wire::Pack::from).collect(),
    })
    .expect("the packs are plain data");

    let head = if home == Home::Served { links() } else { everything() };
    let (start, end) = DOCUMENT.split_once("<!-- data -->").expect("the document has the mark");
    // In JSON a `<` is always within a string, and without one nothing can end the script.
    let (start, data) = (start.replace("<!-- head -->", &head), data.replace('<', r"\u003c"));
    format!(r#"{start}<script id="data" type="application/json">{data}</script>{end}"#)
}

fn links() -> String {
    let link = |&(path, _): &(&str, &str)| match is_module(path) {
        true => format!(r#"<link rel="modulepreload" href="/{path}">"#),
        false => format!(r#"<link rel="stylesheet" href="/{path}">"#),
    };
    FILES.iter().map(link).collect::<String>()
        + &format!(r#"<script type="module" src="/{ENTRY}"></script>"#)
}

/// The styles, and an import map that holds each module as a `data:` URL. A page on disk may import
/// from those, but not from other files.
fn everything() -> String {
    let (modules, styles): (Vec<_>, Vec<_>) = FILES.iter().copied().partition(|it| is_module(it.0));
    let styles: String = styles.into_iter().map(|(_, content)| content).collect();
    let as_url = |(path, content)| (path, data_url(&with_mapped_imports(path, content)));
    let map =
        serde_json::json!({ "imports": BTreeMap::from_iter(modules.into_iter().map(as_url)) });
    format!(
        r#"<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'unsafe-inline' data:; style-src 'unsafe-inline'; img-src blob: data:">
    <style>{styles}</style>
    <script type="importmap">{map}</script>
    <script type="module">import "{ENTRY}";</script>"#
    )
}

/// The module at `path`, importing others by their paths: nothing is relative to a `data:` URL.
fn with_mapped_imports(path: &str, content: &str) -> String {
    const FROM: &str = " from \"";
    let mapped = |line: &str| {
        let (start, relative) = line.strip_suffix("\";")?.split_once(FROM)?;
        let mut parts: Vec<&str> = path.split('/').collect();
        parts.pop();
        for part in relative.split('/') {
            match part {
                "." => {}
                ".." => _ = parts.pop(),
                name => parts.push(name),
            }
        }
        Some(format!("{start}{FROM}{}\";\n", parts.join("/")))
    };
    content.lines().map(|line| mapped(line).unwrap_or_else(|| format!("{line}\n"))).collect()
}

fn data_url(script: &str) -> String {
    let escaped = script.bytes().map(|byte| match byte {
        b'%' | b'#' | b'?' | b'<' | ..b' ' | 0x7f.. => format!("%{byte:02x}"),
        _ => char::from(byte).into(),
    });
    format!("data:text/javascript;charset=utf-8,{}", String::from_iter(escaped))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_module_that_is_imported_is_embedded() {
        let mut imports = 0;
        for (path, content) in FILES.iter().filter(|it| is_module(it.0)) {
            let mapped = with_mapped_imports(path, content);
            for line in mapped.lines().filter(|line| line.ends_with(".js\";")) {
                let name = line.rsplit('"').nth(1).unwrap();
                assert!(file(&format!("/{name}")).is_some(), "{path} imports {name}");
                imports += 1;
            }
        }
        assert!(imports > FILES.len());
    }
}
