//! Skins, labels and sheets for print.

use slidegen_levels::notation::read;
use slidegen_levels::{Level, Pack};
use slidegen_render::{Paper, Picture, Sheet, Skin, Style, Theme, animate, draw, svg};

const RED: [u8; 4] = [255, 0, 0, 255];
const GREEN: [u8; 4] = [0, 255, 0, 255];
const WHITE: [u8; 4] = [255; 4];

fn level(text: &str) -> Level {
    read(text.as_bytes()).unwrap().pack.levels.remove(0)
}

/// A PNG file of 12 by 12 pixels, or as a name such as `big.png` says.
fn sprite(name: &str) -> Result<Vec<u8>, String> {
    let side = if name == "big.png" { 1025 } else { 12 };
    let pixel = |index: u32| match (name, index % side, index / side) {
        ("red.png", ..) | ("nose.png", 6.., _) => RED,
        ("ring.png", 3..9, 3..9) => RED,
        ("white.png", ..) => WHITE,
        _ => GREEN,
    };
    match name {
        "lost.png" => return Err("cannot read it".into()),
        "text.png" => return Ok(b"text".into()),
        _ => {}
    }
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, side, side);
    encoder.set_color(png::ColorType::Rgba);
    let pixels = Vec::from_iter((0..side * side).flat_map(pixel));
    encoder.write_header().unwrap().write_image_data(&pixels).unwrap();
    Ok(file)
}

/// A board of 4×4 has cells of 54 pixels here.
fn style(skin: &str) -> Style {
    Style::new(240).unwrap().with_skin(Skin::from_toml(skin, sprite).unwrap())
}

/// The pixel at a place on such a board, in cells.
fn at(picture: &Picture, x: f32, y: f32) -> [u8; 4] {
    let [x, y] = [x, y].map(|it| (12.0 + 54.0 * it) as usize);
    picture.rgba().as_chunks().0[y * 240 + x]
}

const BOARD: &str = "aa.b/cc.b/c.#./R..*";

#[test]
fn a_sprite_is_turned_to_fit_and_a_shape_with_none_is_drawn_as_ever() {
    let skin = "piece = { file = 'nose.png', shape = 'xx', turn = true }\nblocker = 'red.png'";
    let (picture, plain) =
        (draw(&level(BOARD), &style(skin)), draw(&level(BOARD), &Style::new(240).unwrap()));
    let places = [(0.3, 0.5), (1.7, 0.5), (3.5, 0.3), (3.5, 1.7), (2.5, 2.5)];
    assert_eq!(places.map(|(x, y)| at(&picture, x, y)), [GREEN, RED, GREEN, RED, RED]);
    assert_eq!(
        [at(&picture, 0.5, 1.5), at(&picture, 0.5, 3.5)],
        [at(&plain, 0.5, 1.5), at(&plain, 0.5, 3.5)]
    );
    let unturned = draw(&level(BOARD), &style("piece = { file = 'nose.png', shape = 'xx' }"));
    assert_eq!(at(&unturned, 3.5, 0.3), at(&plain, 3.5, 0.3));
}

#[test]
fn nine_slices_keep_their_border_on_any_rectangle() {
    let picture = draw(
        &level("aaa./aaa./..../R..*"),
        &style("cell = 12\npiece = { file = 'ring.png', slice = 3 }"),
    );
    let places = [(0.2, 1.0), (0.3, 1.0), (2.7, 1.0), (2.8, 1.0), (1.5, 0.2), (1.5, 0.3)];
    assert_eq!(places.map(|(x, y)| at(&picture, x, y)), [GREEN, RED, RED, GREEN, GREEN, RED]);
}

#[test]
fn a_tint_is_the_pieces_colour_and_an_axis_picks_a_sprite() {
    let skin = "[[piece]]\nfile = 'red.png'\nslice = 1\naxis = 'horizontal'\nturn = true\n\
                [[piece]]\nfile = 'white.png'\nslice = 1\ntint = true\n[colours]\nneutral = '#00ff00'";
    let doors = level(
        "kind: doors\ndoors: red top 3,0 1\ncolours: red z\nvertical: b\n\naa.z\n...b\n...b\n....",
    );
    let picture = draw(&doors, &style(skin).with_theme(Theme::light()));
    let count = |colour| picture.rgba().as_chunks().0.iter().filter(|&&it| it == colour).count();
    // No arrow is drawn over a sprite that shows its axis.
    assert!(count(GREEN) > 3000 && count(GREEN) == count(RED), "{} {}", count(GREEN), count(RED));
}

#[test]
fn a_levels_id_chooses_variants_in_its_picture_and_its_animation() {
    let (style, mut level) =
        (style("ruby = ['red.png', 'green.png']"), level("R..*/..../..../...."));
    let solution = read(br#"{"kind":"blocks","metric":"step","width":2,"height":1,"pieces":[{"id":"R","type":"ruby","cells":[{"x":0,"y":0}]}],"goals":[{"piece":"R","x":1,"y":0}],"solution":[{"piece":"R","path":"R"}]}"#).unwrap().pack.levels.remove(0);
    let mut seen = std::collections::HashMap::new();
    for id in 0..12 {
        level.id = format!("level {id}");
        let film = animate(
            &solution.puzzle,
            solution.solution.as_ref().unwrap(),
            &style.for_id(&level.id),
        )
        .unwrap();
        assert!(*seen.entry(at(&draw(&level, &style), 0.5, 0.5)).or_insert(film.clone()) == film);
    }
    assert!(seen[&RED] != seen[&GREEN]);
}

#[test]
fn every_built_in_skin_draws_every_kind_at_any_size_and_ink_has_no_hue() {
    for (pack, name) in
        Pack::starters().iter().flat_map(|pack| Skin::NAMES.iter().map(move |it| (pack, it)))
    {
        for size in [1, 9, 96] {
            let style = Style::new(size)
                .unwrap()
                .with_skin(Skin::built_in(name).unwrap())
                .with_labels(true);
            let (level, picture) = (&pack.levels[2], draw(&pack.levels[2], &style));
            let is_grey = picture.rgba().chunks(4).all(|it| it[0] == it[1] && it[1] == it[2]);
            assert!(is_grey == (*name == "ink"), "{name} {:?} {size}", pack.name);
            assert!(
                !svg(level, &style).contains("<text") && !svg(level, &style).contains("<image")
            );
        }
    }
}

#[test]
fn labels_show_ids_which_a_plain_picture_does_not() {
    let pictures = |has_labels| {
        ["aa../R..*", "zz../R..*"]
            .map(|it| draw(&level(it), &Style::default().with_labels(has_labels)))
    };
    let ([a, z], [labelled_a, labelled_z]) = (pictures(false), pictures(true));
    assert!(a == z && labelled_a != labelled_z);
}

#[test]
fn pages_of_paper_have_its_shape_and_hold_every_level_and_answer() {
    let (levels, style) = (vec![level(BOARD); 20], Style::new(160).unwrap());
    for (paper, size, width) in
        [(Paper::A4, (645, 913), "210mm"), (Paper::Letter, (663, 858), "215.9mm")]
    {
        let sheet = Sheet::laid_out(&levels, &style, false, Some(paper)).unwrap();
        let pages = sheet.pages();
        let sheet = sheet.with_answers(vec!["a left".to_owned(); 20]);
        assert_eq!((pages, sheet.pages()), (3, 4));
        for page in [0, 3].map(|it| sheet.picture(it)) {
            assert_eq!((page.width(), page.height()), size);
        }
        assert!(sheet.svg(3).contains(&format!(r#"width="{width}""#)));
        assert_eq!(
            (0..3).map(|it| sheet.svg(it).matches("<g transform").count()).sum::<usize>(),
            20
        );
    }
    assert!(
        Sheet::laid_out(&levels, &Style::sized(160, 900).unwrap(), false, Some(Paper::A4)).is_err()
    );
}

#[test]
fn a_fault_in_a_skin_names_its_key_and_its_file() {
    for (text, message) in [
        ("flor = 'red.png'", r#"unknown key "flor"; did you mean "floor"?"#),
        ("\nfloor = red.png", "line 2: "),
        ("floor = 'lost.png'", r#"floor: "lost.png": cannot read it"#),
        ("ruby = 'text.png'", "not a PNG file"),
        ("ruby = 'big.png'", "1025x1025 pixels is too large"),
        ("ruby = []", "give a file's name"),
        ("piece = { file = 'red.png', slice = 6 }", "leaves no middle"),
        ("piece = { file = 'red.png', shape = 'x.x' }", "is not a shape"),
        ("piece = { file = 'red.png', tnit = true }", r#"unknown field "tnit""#),
        ("floor = { file = 'red.png', shape = 'x' }", "only a ruby, a piece or a goal"),
        ("frame = 'red.png'", "as slice"),
        ("cell = 0", "pixels of one cell"),
        ("[colours]\ngoal = 'gold'", r#"colours: goal: "gold" is not a colour"#),
    ] {
        let error = Skin::from_toml(text, sprite).unwrap_err().to_string();
        assert!(error.contains(message), "{text}: {error}");
    }
}

#[test]
fn a_skin_names_its_pieces() {
    let words = |text| Skin::from_toml(text, sprite).map(|it| it.words());
    assert_eq!(words("ruby = 'red.png'").unwrap()["ruby"], "hero");
    assert!(words("blocker = 'red.png'").unwrap()["ruby"].is_null());
    let own = words("words = { ruby = 'fox', piece = 'log' }").unwrap();
    assert_eq!([&own["ruby"], &own["piece"]], ["fox", "log"]);
    for text in ["words = ['fox', 'log']", "words = { ruby = ' ' }", "words = { rubi = 'fox' }"] {
        assert!(words(text).unwrap_err().to_string().contains("words must name"), "{text}");
    }
}
