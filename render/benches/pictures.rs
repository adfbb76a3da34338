//! Times thumbnails of the starter packs in each skin, tile puzzles, Sudoku, doors and ice, drawn
//! and encoded as PNG, on one thread and on all.
//!
//! ```text
//! cargo bench -p slidegen-render --bench pictures
//! ```

use std::error::Error;
use std::fs;
use std::path::Path;
use std::time::Instant;

use rayon::prelude::*;
use slidegen_levels::notation::read;
use slidegen_levels::{Level, Puzzle, sudoku, tiles};
use slidegen_render::{Face, Skin, Style, draw};

const PICTURES: usize = 2000;
/// The pictures a second that all threads together must reach at 256 pixels.
const TARGET: f64 = 500.0;

/// A crowded door puzzle with all eight colours.
const DOORS: &str = "kind: doors
doors: red top 0,0 2; blue top 2,0 3; green right 6,1 2; yellow right 6,5 3
doors: purple bottom 4,8 2; orange bottom 0,8 2; pink left 0,5 2; cyan left 0,1 1
colours: red a k; blue b l; green c m; yellow d p; purple e q; orange f; pink g s; cyan h t
locks: e 3; l 2
horizontal: k
vertical: m

dd.cc.h/d.ee.gg/.bee#.g/bbb.nn./f..kkkm/ff#.p.m/.s.ppqq/ls.aa.q/l.taa..";

/// An ice maze, and a board of marbles that tilts.
const ICE: &str = "kind: ice

..#...../.aa...#./.a....../....#.../#.....b./..R...b./.....*../c..#....";
const TILT: &str = "kind: ice
motion: tilt
holes: green 2,2
colours: green g h

g#..a/....#/#..../.b#../h...c";

/// A board of 16×16 with four pieces and 25 corners of wall.
fn robots() -> String {
    let corner = |it: usize| format!("right {0},{1}; bottom {0},{1}", it * 7 % 15, it * 3 / 5);
    let walls = Vec::from_iter((0..25).map(corner)).join("; ");
    let rows = "/................".repeat(14);
    format!("kind: ice/walls: {walls}//R....a.......b..{rows}/..c.......*.....")
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut levels = Vec::new();
    for name in ["ruby", "klotski", "rush", "corners"] {
        let path = format!("{}/../levels/packs/{name}.json", env!("CARGO_MANIFEST_DIR"));
        levels.extend(read(&fs::read(path)?)?.pack.levels);
    }
    let mut cases = Vec::new();
    for size in [128, 256, 512] {
        cases.push(("blocks".to_owned(), levels.clone(), Style::new(size)?));
    }
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../examples/skin");
    let sprite = |name: &str| fs::read(folder.join(name)).map_err(|error| error.to_string());
    let sprites = Skin::from_toml(&fs::read_to_string(folder.join("skin.toml"))?, sprite)?;
    for name in ["wood", "cars", "ink", "sprites"] {
        let skin = Skin::built_in(name).unwrap_or(sprites.clone());
        cases.push((format!("blocks in {name}"), levels.clone(), Style::new(256)?.with_skin(skin)));
    }
    let photo = Face::from_png(&draw(&levels[0], &Style::new(2000)?).png())?;
    for side in [3, 4] {
        // With a tick on every tile, a solved board takes longest.
        let solved = Level::new(Puzzle::Tiles(tiles::Board::solved(side, side)?));
        for (name, face) in [("numbers", Face::numbers()), ("photo", photo.clone())] {
            let style = Style::new(256)?.with_face(face);
            cases.push((format!("{side}×{side} {name}"), vec![solved.clone()], style));
        }
    }
    let digit = |cell: usize| (cell / 9 * 3 + cell / 27 + cell % 9) as u8 % 9 + 1;
    let givens = std::array::from_fn(|cell| if cell % 7 < 3 { digit(cell) } else { 0 });
    cases.push(("sudoku".to_owned(), vec![sudoku::Board::new(givens)?.into()], Style::new(256)?));
    let doors = read(DOORS.replace('/', "\n").as_bytes())?.pack.levels;
    cases.push(("7×9 doors".to_owned(), doors, Style::new(256)?));
    for (name, text) in [("8×8 ice", ICE), ("5×5 tilt", TILT), ("16×16 robots", &robots())] {
        let levels = read(text.replace('/', "\n").as_bytes())?.pack.levels;
        cases.push((name.to_owned(), levels, Style::new(256)?));
    }
    let threads = rayon::current_num_threads();
    for (name, levels, style) in cases {
        let size = style.width();
        let ((alone, bytes), (together, _)) =
            (rate(&levels, &style, 1)?, rate(&levels, &style, threads)?);
        let verdict = match size {
            256 if together >= TARGET => format!("; meets the target of {TARGET}"),
            256 => format!("; MISSES the target of {TARGET}"),
            _ => String::new(),
        };
        println!(
            "{name}, {size} px: {together:.0} a second on {threads} threads, {alone:.0} on one, {bytes} bytes each{verdict}"
        );
    }
    Ok(())
}

/// Pictures a second, and their mean size in bytes.
fn rate(levels: &[Level], style: &Style, threads: usize) -> Result<(f64, usize), Box<dyn Error>> {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build()?;
    let file_size = |index: usize| draw(&levels[index % levels.len()], style).png().len();
    let start = Instant::now();
    let bytes: usize = pool.install(|| (0..PICTURES).into_par_iter().map(file_size).sum());
    Ok((PICTURES as f64 / start.elapsed().as_secs_f64(), bytes / PICTURES))
}
