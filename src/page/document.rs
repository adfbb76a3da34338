//! The page's files, and the document that brings them together with some packs.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use include_dir::{Dir, include_dir};
use rayon::prelude::*;
use serde::Serialize;
use slidegen_levels::notation::json::wire;
use slidegen_render::{PageArt, Subject};

use super::Runtime;
use super::data::for_the_page;
use super::runtime::packed;
use crate::{Level, Pack, Skin, Theme};

const DOCUMENT: &str = include_str!("../../player/index.html");
const ENTRY: &str = "src/main.js";
const BENCH_ENTRY: &str = "src/bench/main.js";
static STYLES: Dir = include_dir!("$CARGO_MANIFEST_DIR/player/styles");
static MODULES: Dir = include_dir!("$CARGO_MANIFEST_DIR/player/src");

/// A served page comes with the art of so many levels, and asks for the rest as it shows them.
const MAX_SERVED_ART: usize = 300;
/// The levels in one thread's turn. Each turn encodes the pictures of a skin anew.
const DRAWN_AT_ONCE: usize = 150;

/// Each style sheet and module, by its path in `player/`. The sheet that all others build on is
/// first.
static FILES: LazyLock<Vec<(String, &str)>> = LazyLock::new(|| {
    let (mut files, mut folders) = (Vec::new(), vec![("styles", &STYLES), ("src", &MODULES)]);
    while let Some((root, folder)) = folders.pop() {
        folders.extend(folder.dirs().map(|within| (root, within)));
        for file in folder.files() {
            let path = format!("{root}/{}", file.path().display()).replace('\\', "/");
            let is_ours = is_module(&path) || path.ends_with(".css");
            files.extend(file.contents_utf8().filter(|_| is_ours).map(|content| (path, content)));
        }
    }
    files.sort_by_key(|(path, _)| (path != "styles/page.css", path.clone()));
    files
});

/// Where the page is to run.
#[derive(Clone, Copy, PartialEq)]
enum Home {
    /// On slidegen's server, which has its files, the solver and the generator.
    Served,
    /// On such a server that also has the bench.
    BesideBench,
    /// It is the bench.
    Bench,
    /// Anywhere, as one file.
    Alone,
}

impl Home {
    fn files(self) -> impl Iterator<Item = &'static (String, &'static str)> {
        let is_benchs = |path: &str| path.starts_with("src/bench/") || path == "styles/bench.css";
        FILES.iter().filter(move |(path, _)| self == Self::Bench || !is_benchs(path))
    }

    fn file(self, route: &str) -> Option<(&'static str, &'static str)> {
        let (path, content) = self.files().find(|it| route.strip_prefix('/') == Some(&it.0))?;
        Some((content, if is_module(path) { "text/javascript" } else { "text/css" }))
    }
}

/// The content of the file that the page asks for as `route`, and its media type.
pub fn file(route: &str) -> Option<(&'static str, &'static str)> {
    Home::Served.file(route)
}

/// As [`file()`], with the bench's files too.
pub(super) fn any_file(route: &str) -> Option<(&'static str, &'static str)> {
    Home::Bench.file(route)
}

fn is_module(path: &str) -> bool {
    path.ends_with(".js")
}

/// The page with `packs`, for a server that also answers for each [`file()`].
pub fn served(packs: Vec<Pack>, skin: Option<&Skin>) -> String {
    document(
        packs.into_iter().map(|pack| for_the_page(pack, &[])).collect(),
        Home::Served,
        None,
        skin,
    )
}

/// The page with `pack`, which links to the bench.
pub(super) fn beside_bench(pack: Pack, skin: Option<&Skin>) -> String {
    document(vec![for_the_page(pack, &[])], Home::BesideBench, None, skin)
}

/// The bench, which asks the server for its pack, and for the art of the levels in sight.
pub(super) fn bench(skin: Option<&Skin>) -> String {
    document(Vec::new(), Home::Bench, None, skin)
}

/// The page with `pack`, as one file. Without a `runtime` it has no solver, and so is told which
/// levels are `unsolvable`.
pub(crate) fn standalone(
    pack: Pack,
    unsolvable: &[(usize, String)],
    runtime: Option<&Runtime>,
    skin: Option<&Skin>,
) -> String {
    document(vec![for_the_page(pack, unsolvable)], Home::Alone, runtime, skin)
}

fn document(
    packs: Vec<Pack>,
    home: Home,
    runtime: Option<&Runtime>,
    skin: Option<&Skin>,
) -> String {
    #[derive(Serialize)]
    #[serde(rename_all = "camelCase")]
    struct Data<'a> {
        has_solver: bool,
        #[serde(skip_serializing_if = "std::ops::Not::not")]
        has_bench: bool,
        themes: BTreeMap<&'a str, BTreeMap<String, String>>,
        skin_colours: BTreeMap<String, String>,
        skin_words: serde_json::Value,
        packs: Vec<wire::Pack<'a>>,
        /// For the runtime to draw new boards in.
        #[serde(skip_serializing_if = "Option::is_none")]
        skin: Option<serde_json::Value>,
    }

    let themes = [("dark", Theme::dark()), ("light", Theme::light())];
    let data = serde_json::to_string(&Data {
        has_solver: home != Home::Alone || runtime.is_some(),
        has_bench: home == Home::BesideBench,
        themes: themes.map(|(name, theme)| (name, slidegen_render::named_colours(theme))).into(),
        skin_colours: skin.map(Skin::own_colours).unwrap_or_default(),
        skin_words: skin.map_or_else(|| Skin::default().words(), Skin::words),
        packs: packs.iter().map(wire::Pack::from).collect(),
        skin: runtime.and(skin).map(Skin::to_json),
    })
    .expect("the packs are plain data");

    let head = if home == Home::Alone { everything(runtime) } else { links(home) };
    let (start, end) = DOCUMENT.split_once("<!-- data -->").expect("the document has the mark");
    let (start, data) = (start.replace("<!-- head -->", &head), script("data", &data));
    format!("{start}{}{data}{end}", art(skin, &packs, home))
}

/// An element that holds `json`. There a `<` is always within a string, and without one nothing can
/// end the element.
fn script(id: &str, json: &str) -> String {
    format!(
        r#"<script id="{id}" type="application/json">{}</script>"#,
        json.replace('<', r"\u003c")
    )
}

/// The art of the levels of `packs`. A page that is to be shared has all of it, and gzipped.
fn art(skin: Option<&Skin>, packs: &[Pack], home: Home) -> String {
    let most = if home == Home::Alone { usize::MAX } else { MAX_SERVED_ART };
    let levels = Vec::from_iter(packs.iter().flat_map(|pack| &pack.levels).take(most));
    let skin = &skin.cloned().unwrap_or_default();
    let draw = |levels: &[&Level]| {
        PageArt::new(skin, levels.iter().map(|it| Some((&*it.id, Subject::Puzzle(&it.puzzle)))))
    };
    let parts: Vec<PageArt> = levels.par_chunks(DRAWN_AT_ONCE).map(draw).collect();
    let art = parts.into_iter().fold(PageArt::default(), PageArt::and);
    let json = serde_json::to_string(&art).expect("it is plain data");
    match home {
        Home::Alone => script("art", &format!("\"{}\"", packed(json.as_bytes()))),
        _ => script("art", &json),
    }
}

fn links(home: Home) -> String {
    let entry = if home == Home::Bench { BENCH_ENTRY } else { ENTRY };
    let link = |(path, _): &(String, &str)| match is_module(path) {
        true => format!(r#"<link rel="modulepreload" href="/{path}">"#),
        false => format!(r#"<link rel="stylesheet" href="/{path}">"#),
    };
    home.files().map(link).collect::<String>()
        + &format!(r#"<script type="module" src="/{entry}"></script>"#)
}

/// The styles, and an import map that holds each module as a `data:` URL. A page on disk may import
/// from those, but not from other files. Any `runtime` comes with its binding.
fn everything(runtime: Option<&Runtime>) -> String {
    let (modules, styles): (Vec<_>, Vec<_>) =
        Home::Alone.files().map(|it| (&*it.0, it.1)).partition(|it| is_module(it.0));
    let styles: String = styles.into_iter().map(|(_, content)| content).collect();
    let as_url = |(path, content)| (path, data_url(&with_mapped_imports(path, content)));
    let mut imports = BTreeMap::from_iter(modules.into_iter().map(as_url));
    imports.extend(runtime.map(|it| ("slidegen", data_url(&it.binding))));
    let map = serde_json::json!({ "imports": imports });
    let (policy, module) = runtime.map_or_else(Default::default, |it| {
        let module = format!(r#"<script id="runtime" type="text/plain">{}</script>"#, it.packed());
        (" 'wasm-unsafe-eval'; worker-src blob:", module)
    });
    format!(
        r#"<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'unsafe-inline' data:{policy}; style-src 'unsafe-inline'; img-src blob: data:">
    <style>{styles}</style>
    <script type="importmap">{map}</script>{module}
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
        for (path, content) in FILES.iter().filter(|it| is_module(&it.0)) {
            let mapped = with_mapped_imports(path, content);
            for line in mapped.lines().filter(|line| line.ends_with(".js\";")) {
                let name = line.rsplit('"').nth(1).unwrap();
                let home = if path.starts_with("src/bench/") { Home::Bench } else { Home::Alone };
                assert!(home.file(&format!("/{name}")).is_some(), "{path} imports {name}");
                imports += 1;
            }
        }
        assert!(imports > FILES.len());
    }
}
