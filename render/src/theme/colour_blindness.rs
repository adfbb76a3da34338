//! Checks that the colour-blind theme is what it claims to be.
//!
//! Each kind of dichromacy is simulated by the matrix of Machado, Oliveira and Fernandes (2009) at
//! full severity. Distances are CIE76 ΔE, in which about 2 is just noticeable.

use super::Theme;
use crate::colour::Colour;

type Matrix = [[f32; 3]; 3];

#[rustfmt::skip]
const VISIONS: [(&str, Matrix); 4] = [
    ("full colour vision", [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]]),
    ("protanopia", [[0.152286, 1.052583, -0.204868], [0.114503, 0.786281, 0.099216], [-0.003882, -0.048116, 1.051998]]),
    ("deuteranopia", [[0.367322, 0.860646, -0.227968], [0.280085, 0.672501, 0.047413], [-0.011820, 0.042940, 0.968881]]),
    ("tritanopia", [[1.255528, -0.076749, -0.178779], [-0.078411, 0.930809, 0.147602], [0.004733, 0.691367, 0.3039]]),
];

/// From linear sRGB to CIE XYZ, with white at 1.
const TO_XYZ: Matrix =
    [[0.4339, 0.3762, 0.1899], [0.2126, 0.7152, 0.0722], [0.0177, 0.1095, 0.8728]];

fn apply(matrix: Matrix, to: [f32; 3]) -> [f32; 3] {
    matrix.map(|row| row.iter().zip(to).map(|(a, b)| a * b).sum::<f32>().clamp(0.0, 1.0))
}

fn lab(colour: Colour, vision: Matrix) -> [f32; 3] {
    let colour = tiny_skia::Color::from(colour);
    let linear = [colour.red(), colour.green(), colour.blue()]
        .map(|it| if it <= 0.04045 { it / 12.92 } else { ((it + 0.055) / 1.055).powf(2.4) });
    let [x, y, z] = apply(TO_XYZ, apply(vision, linear))
        .map(|it| if it > 0.008856 { it.cbrt() } else { 7.787 * it + 16.0 / 116.0 });
    [116.0 * y - 16.0, 500.0 * (x - y), 200.0 * (y - z)]
}

/// Each pair of colours that is too close for some vision.
fn confusions(theme: &Theme) -> Vec<String> {
    let mut found = Vec::new();
    let mut apart = |what: &str, least: f32, one: Colour, others: &[Colour]| {
        for (&other, (name, vision)) in others.iter().flat_map(|it| VISIONS.map(|v| (it, v))) {
            let pairs = lab(one, vision).into_iter().zip(lab(other, vision));
            let distance = pairs.map(|(a, b)| (a - b) * (a - b)).sum::<f32>().sqrt();
            if distance < least {
                found.push(format!("{what}: {one:x?} and {other:x?} are {distance} in {name}"));
            }
        }
    };
    let pieces = [&theme.diamonds[..], &theme.opals].concat();
    let ground = [theme.cell, theme.cushion, theme.wall];
    apart("ruby", 30.0, theme.facet(0.6), &[&pieces[..], &ground, &[theme.goal]].concat());
    apart("goal", 30.0, theme.goal, &[&theme.diamonds[..], &ground].concat());
    apart("cushion", 15.0, theme.cushion, &[theme.cell]);
    apart("wall", 15.0, theme.wall, &[theme.cell]);
    ground.into_iter().for_each(|it| apart("ground", 20.0, it, &pieces));
    [theme.cell, theme.label].into_iter().for_each(|it| apart("tiles", 20.0, it, &theme.tiles));
    apart("answer", 30.0, theme.answer, &[theme.cell, theme.label]);
    [theme.cell, theme.wall, theme.neutral]
        .into_iter()
        .for_each(|it| apart("doors", 15.0, it, &theme.doors));
    apart("neutral", 20.0, theme.neutral, &[theme.cell, theme.wall]);
    let on_ice = [&theme.doors[..], &[theme.facet(0.6), theme.goal, theme.wall]].concat();
    apart("ice", 15.0, theme.ice, &on_ice);
    // Diamonds of different colours differ in shape too, so they need less.
    for (what, least, set) in [
        ("opals", 20.0, &theme.opals[..]),
        ("tiles", 20.0, &theme.tiles),
        ("grades", 20.0, &theme.grades),
        ("doors", 15.0, &theme.doors),
        ("diamonds", 10.0, &theme.diamonds),
    ] {
        (0..set.len()).for_each(|index| apart(what, least, set[index], &set[..index]));
    }
    found
}

#[test]
fn the_colour_blind_theme_keeps_things_apart_for_every_dichromat() {
    assert_eq!(confusions(&Theme::colour_blind()), [""; 0]);
}

#[test]
fn the_simulation_finds_colours_that_only_a_dichromat_confuses() {
    let found = confusions(&Theme::dark());
    assert!(found.iter().any(|it| it.starts_with("opals") && it.ends_with("deuteranopia")));
    assert!(!found.iter().any(|it| it.starts_with("opals") && it.ends_with("colour vision")));
}
