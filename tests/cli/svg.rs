//! Vectors, and sheets to print.

use std::fs;
use std::io::Cursor;
use std::path::Path;
use std::process::Command;

use crate::scratch::Scratch;
use crate::skins::with_a_skin;

fn starter(scratch: &Scratch, name: &str) {
    let file = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("levels/packs/{name}.json"));
    fs::copy(file, scratch.path("pack.json")).unwrap();
}

#[test]
fn svg_is_asked_for_by_a_flag_or_a_name_and_a_changed_file_is_kept() {
    let scratch = Scratch::new();
    starter(&scratch, "ice");
    for _ in 0..2 {
        scratch.run("render pack.json --level 1..2 --svg --out pictures").exits(0);
        scratch.run("render pack.json --level 1 --out one.svg").exits(0);
    }
    let (files, one) =
        (scratch.files("pictures"), fs::read_to_string(scratch.path("one.svg")).unwrap());
    assert!(
        files.len() == 2
            && files.iter().any(|it| it.0.ends_with(".svg") && *it.1 == one.as_bytes())
    );
    scratch.write("one.svg", one.replace("</svg>", "<circle r='9'/></svg>"));
    scratch.run("render pack.json --level 1 --out one.svg").refuses("--force");
    scratch.run("render pack.json --level 1 --svg --out one.png").refuses("end it in .svg");
    scratch.run("render pack.json --level 1 --animate --out two.svg").refuses("always PNG");
}

#[test]
fn a_pack_is_printed_on_pages_with_its_answers() {
    let scratch = Scratch::new();
    starter(&scratch, "sudoku");
    scratch
        .run("render pack.json --sheet --paper a4 --no-chart --answers --svg --out book")
        .exits(0);
    assert_eq!(scratch.list("book"), ["sheet-2.svg", "sheet-3.svg", "sheet.svg"]);
    scratch.run("render R#* --sheet --answers --out none.png").exits(1);
    scratch.run("render pack.json --answers --out loose").refuses("--sheet");
}

/// The width and the red, green and blue of each pixel.
fn pixels(path: &Path) -> (usize, Vec<u8>) {
    let mut reader = png::Decoder::new(Cursor::new(fs::read(path).unwrap())).read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    let frame = reader.next_frame(&mut bytes).unwrap();
    (
        frame.width as usize,
        bytes.chunks(frame.color_type.samples()).flat_map(|it| it[..3].to_vec()).collect(),
    )
}

/// The most that any square of 8 pixels differs on average, out of 255. Renderers smooth edges
/// differently, but one mark that is missing or misplaced spoils a whole square.
fn difference(one: &Path, other: &Path) -> usize {
    let ((width, one), (other_width, other)) = (pixels(one), pixels(other));
    assert_eq!((width, one.len()), (other_width, other.len()));
    let mut sums = vec![0; one.len()];
    for (index, (a, b)) in one.iter().zip(other).enumerate() {
        sums[index / 3 / width / 8 * width + index / 3 % width / 8] += usize::from(a.abs_diff(b));
    }
    sums.into_iter().max().unwrap() / (8 * 8 * 3)
}

#[test]
#[ignore = "needs rsvg-convert"]
fn another_renderer_draws_each_kinds_svg_like_its_png() {
    let scratch = with_a_skin();
    let compare = |flags: &str| {
        for ending in ["png", "svg"] {
            scratch.run(&format!("render pack.json --out ours.{ending} {flags}")).exits(0);
        }
        let mut convert = Command::new("rsvg-convert");
        assert!(
            convert
                .args(["ours.svg", "-o", "theirs.png"])
                .current_dir(scratch.path(""))
                .status()
                .unwrap()
                .success()
        );
        difference(&scratch.path("ours.png"), &scratch.path("theirs.png"))
    };
    for name in ["vaults", "doors", "ice", "tilt", "lockout", "sudoku", "tiles"] {
        starter(&scratch, name);
        let skins = ["gems", "wood", "cars", "ink", "art/skin"]
            .map(|skin| format!("--level 9 --labels --skin {skin}"));
        let others =
            ["--level 1..4 --sheet", "--level 1 --face art/skin/slime.png"].map(String::from);
        for flags in skins.iter().chain(&others) {
            let difference = compare(flags);
            // Sprites have more pixels in SVG, and are scaled down by the other renderer.
            let most = if flags.ends_with("art/skin") { 35 } else { 18 };
            assert!(difference <= most, "{name} {flags}: {difference}");
        }
    }
    scratch.run("render pack.json --level 2 --out ours.png").exits(0);
    assert!(difference(&scratch.path("ours.png"), &scratch.path("theirs.png")) > 50);
}
