//! Damaged files are refused, or else read as something that can be written again.

use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use slidegen_levels::Pack;
use slidegen_levels::board::{Metric, sketch};
use slidegen_levels::notation::{Notation, grid, is_inline_level, read, read_as, ruby_robbery};

use crate::random;
use crate::round_trip::assert_reads_back;

const TYPED: &[&str] = &[
    "My levels\n# by me\nname: One\n#Ra // top\nb.a\n-.*\nvertical: a\n\nR./.* metric: drag\n",
    "ruby: cao\n# cao \"a b\"\nzu . .\n\ngoals: 1,1; zu 2,1\nstars: 1 2 3",
    "par,board,positions\n3,..B..xAAB...CCC.....................,90\n1 AAo.Bo.Bx",
    "1 AAo.Bo.Bx",
    "Tiles\n1 2 3/4 x 5\n[[1,2],[0,3]]\n1230\n\n3\n1,2,3\n4,,6\n7,8,5\n\n1\t2\n\t3",
    "name: Two\n1 2\n. 3\ntarget: 3 2/1 0\n\nR./.*\n12/30 length: 4",
    "Grid 1\n1.3..6.8.\n.5.7..1..\n7...2..5.\n\n2..|5..|.9.\n.6..9.2.4\n..1..4..7\n---+---\n\
     .4.6..9..\n6..9...4.\n.1.3.5..8",
    "1,,3,,,6,,8,\n,5,,7,,,1,,\n,,,,,,,,\n2,,,5,,,,9,\n,6,,,9,,2,,4\n,,1,,,4,,,7\n,4,,6,,,9,,\n\
     6,,,9,,,,4,\n,1,,3,,5,,,8\n,,,,,,,,",
    "7,1.3..6.8..5.7..1..7...2..5.2..5...9..6..9.2.4..1..4..7.4.6..9..6..9...4..1.3.5..8,easy",
    r#"Title
    [{"kind":"blocks","width":2,"height":1,"metric":"step", /* note */ "extra":{"a":[1,]},
      "pieces":[{"id":"R","type":"ruby","cells":[{"x":0,"y":0,"a":1},{"x":0,"y":0,"a":2}]}],
      "goals":[{"piece":"R","x":1,"y":0}],"solution":[{"piece":"R","path":"R"}]},]"#,
];

const SCRAPS: &[&str] = &[
    "\n",
    "\n\n",
    "\r",
    " ",
    "\t",
    "\"",
    "'",
    "\\",
    "#",
    "//",
    "/*",
    "/",
    ":",
    ",",
    ";",
    ".",
    "*",
    "-",
    "R",
    "A",
    "0",
    "1",
    "32",
    "255",
    "1e9",
    ".0",
    "[",
    "]",
    "{",
    "}",
    "null",
    "é",
    "\u{a0}",
    "\u{feff}",
    "\0",
    "\\ud800",
    "size: 1x1\n",
    "size: 0x0\n",
    "goal: 0,0\n",
    "kind: tiles\n",
    "kind: sudoku\n",
    "|",
    "\"levels\":",
    "\"format\":",
];

fn samples(dice: &mut ChaCha8Rng) -> Vec<Vec<u8>> {
    let pack = Pack::new(vec![random::level(dice), random::level(dice)]);
    let game = ruby_robbery::write_all(&[sketch("Ra/#.", (1, 1), Metric::Step).into()]).unwrap();
    let texts = [pack.to_json(), grid::write_all(&pack.levels).unwrap(), game];
    let utf16 = TYPED[0].encode_utf16().flat_map(u16::to_le_bytes).collect();
    let texts = texts.into_iter().chain(TYPED.iter().map(|&it| it.into()));
    texts.map(String::into_bytes).chain([utf16]).collect()
}

fn damage(bytes: &mut Vec<u8>, dice: &mut ChaCha8Rng) {
    let mut span = |longest: usize| {
        let start = dice.random_range(0..=bytes.len());
        start..bytes.len().min(start + dice.random_range(0..=longest))
    };
    let (short, long) = (span(2), span(40));
    let (place, new) = match dice.random_range(0..8) {
        0 => (long, Vec::new()),
        1 => (short, bytes[long].to_vec()),
        2 => (short, vec![dice.random()]),
        _ => (short, SCRAPS.choose(dice).unwrap().as_bytes().to_vec()),
    };
    bytes.splice(place, new);
}

#[test]
fn no_damage_causes_a_panic_or_a_level_that_does_not_read_back() {
    let mut dice = ChaCha8Rng::seed_from_u64(2);
    let (mut accepted, mut refused) = (0, 0);
    for _ in 0..1000 {
        for mut bytes in samples(&mut dice) {
            (0..dice.random_range(1..4)).for_each(|_| damage(&mut bytes, &mut dice));
            is_inline_level(&String::from_utf8_lossy(&bytes));
            for reading in
                [read(&bytes), read_as(&bytes, *Notation::ALL.choose(&mut dice).unwrap())]
            {
                match reading {
                    Ok(reading) => {
                        assert_reads_back(&reading.pack);
                        accepted += 1;
                    }
                    Err(_) => refused += 1,
                }
            }
        }
    }
    assert!(accepted > 500 && refused > 500, "{accepted} accepted, {refused} refused");
}
