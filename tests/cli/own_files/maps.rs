//! Maps that a designer drew with tilesets of their own.

use std::io::Write;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use flate2::Compression;
use flate2::write::{GzEncoder, ZlibEncoder};
use serde_json::json;

use crate::scratch::{Run, Scratch};

const TILES: &str = r#"<tile id="0" type="ruby"/><tile id="1" type="blocker"/>
    <tile id="2" class="goal"/><tile id="3" type="arrow up"/><tile id="4" type="Grass"/>"#;
const ICE: &str = r#"<properties><property name="kind" value="ice"/></properties>"#;
const CORNER: &str = "R#./..*";

/// A map of 3×2 cells of 10 pixels.
fn map(content: &str) -> String {
    let tileset =
        format!(r#"<tileset firstgid="1" tilewidth="10" tileheight="10">{TILES}</tileset>"#);
    format!(r#"<map width="3" height="2" tilewidth="10" tileheight="10">{tileset}{content}</map>"#)
}

fn layer(attributes: &str, data: &str) -> String {
    format!(r#"<layer name="Walls" width="3" height="2"><data {attributes}>{data}</data></layer>"#)
}

fn csv(numbers: &str) -> String {
    layer(r#"encoding="csv""#, numbers)
}

fn objects(objects: &str) -> String {
    format!("{}<objectgroup>{objects}</objectgroup>", csv("1,0,0,0,0,3"))
}

fn show(text: &str) -> Run {
    Scratch::new().pipe(text, "show -")
}

#[track_caller]
fn assert_is(run: Run, level: &str) {
    assert_eq!(run.exits(0).stdout, show(level).exits(0).stdout);
}

fn zlib(bytes: &[u8]) -> Vec<u8> {
    let mut packer = ZlibEncoder::new(Vec::new(), Compression::fast());
    packer.write_all(bytes).unwrap();
    packer.finish().unwrap()
}

fn packed(compression: &str, bytes: &[u8]) -> String {
    let attributes = format!(r#"encoding="base64" compression="{compression}""#);
    map(&layer(&attributes, &format!("\n  {}\n", BASE64_STANDARD.encode(bytes))))
}

#[test]
fn every_way_to_store_tiles_gives_the_same_level() {
    let numbers = [1_u32, 2, 0, 0, 0, 3];
    let bytes = numbers.map(u32::to_le_bytes).concat();
    let mut gzip = GzEncoder::new(Vec::new(), Compression::fast());
    gzip.write_all(&bytes).unwrap();
    // One frame with one block that is stored as it is.
    let zstd = [&[0x28, 0xb5, 0x2f, 0xfd, 0x20, 24, 24 << 3 | 1, 0, 0], &bytes[..]].concat();
    let chunk = r#"<chunk x="-16" y="5" width="4" height="2">0,1,2,0,0,0,0,3</chunk>"#;
    let tiles =
        json!([{"id": 2, "type": "goal"}, {"id": 0, "class": "ruby"}, {"id": 1, "type": "wall"}]);
    let as_json = json!({
        "width": 3, "height": 2, "tilewidth": 8, "tileheight": 8,
        "tilesets": [{"firstgid": 1, "tiles": tiles}],
        "layers": [{"layers": [{"width": 3, "height": 2, "data": numbers}]}, {"image": "sky.png"}],
    });
    for text in [
        map(&csv("1,2,0,\r\n0,0,3")),
        map(&layer("", &numbers.map(|it| format!(r#"<tile gid="{it}"/>"#)).concat())),
        map(&format!("<group>{}</group>{}", csv("1,0,0,0,0,3"), csv("0,2,0,0,0,0"))),
        map(&csv(chunk)).replace("<map ", r#"<map infinite="1" "#),
        map(&(csv("1,2,0,0,0,3") + &csv("5,5,5,5,5,5").replace("Walls", "Decoration"))),
        packed("", &bytes),
        packed("zlib", &zlib(&bytes)),
        packed("gzip", &gzip.finish().unwrap()),
        packed("zstd", &zstd),
        as_json.to_string(),
    ] {
        assert_is(show(&text), CORNER);
    }
}

#[test]
fn a_turned_tile_points_the_way_that_it_shows() {
    let turned = map(&format!("{ICE}{}", csv(&format!("1,{},0,0,0,3", 0xa000_0004_u32))));
    assert_is(show(&turned), "kind: ice\narrows: right 1,0\nR..\n..*");
}

#[test]
fn an_object_lies_on_the_cells_that_it_covers() {
    let shape = r#"<properties><property name="shape" value="xx/.x"/></properties></object>"#;
    for (object, level) in [
        (r#"type="block" x="11" y="-2" width="19" height="11"/>"#.into(), "Raa/..*"),
        (r#"type="blocker" x="14" y="9"><point/></object>"#.into(), CORNER),
        (r#"gid="2" x="10" y="10"/><object x="3" y="3"><text>Hi</text></object>"#.into(), CORNER),
        (
            r#"type="piece vertical" x="20" y="0" width="20" height="10" rotation="90"/>"#.into(),
            "Ra./.a* horizontal: a",
        ),
        (
            format!(r#"type="piece" x="20" y="0" width="20" height="20" rotation="90">{shape}"#),
            "Ra./aa*",
        ),
    ] {
        assert_is(show(&map(&objects(&format!("<object {object}")))), level);
    }
}

#[test]
fn a_legend_reads_classes_numbers_and_layers() {
    let scratch = Scratch::with("level.tmx", map(&csv("7,9,5,0,0,8")));
    scratch.run("show level.tmx").refuses("the tile 5 in column 3, row 1: its class: unknown word");
    scratch.write(
        "legend.toml",
        "[marks]\nGrass = 'empty'\n7 = 'ruby'\n8 = 'goal'\nWalls = 'blocker'",
    );
    assert_is(scratch.run("show level.tmx --legend legend.toml"), "name: level\nR#.\n..*");
}

#[test]
fn a_folder_is_read_in_the_order_of_its_numbers() {
    let own = r#"<properties><property name="music" type="int" value="3"/></properties>"#;
    let scratch = Scratch::with("maps/level10.tmx", map(&csv("1,0,0,0,0,3")));
    scratch.write("maps/level9.TMX", map(&(csv("1,3,0,0,0,0") + own)));
    scratch.run("export maps --to json --out pack --no-thumbnails").exits(0);
    assert_eq!(scratch.levels("pack", "name"), ["level9", "level10"]);
    assert_eq!(scratch.levels("pack", "extra")[0], json!({"music": 3}));
}

#[test]
fn a_map_reads_no_file_outside_its_folder_unless_allowed() {
    let scratch = Scratch::with("art/set.tsx", format!("<tileset>{TILES}</tileset>"));
    let rock =
        r#"<tileset firstgid="11" source="set.tsx"/><object gid="12" width="10" height="10"/>"#;
    scratch.write("art/rock.tx", format!("<template>{rock}</template>"));
    let object = r#"<object template="../art/rock.tx" x="10" y="10"/>"#;
    scratch.write("maps/a.tmx", map(&objects(object)));
    scratch.run("show maps/a.tmx").refuses("--allow-files");
    assert_is(scratch.run("show maps/a.tmx --allow-files art"), "name: a\nR#.\n..*");

    let whole = scratch.path("art/rock.tx").display().to_string();
    scratch.write("maps/a.tmx", map(&objects(&object.replace("../art/rock.tx", &whole))));
    scratch.run("show maps/a.tmx").refuses("outside the map's folder");
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink(scratch.path("art"), scratch.path("maps/art")).unwrap();
        scratch.write("maps/a.tmx", map(&objects(&object.replace("../", ""))));
        scratch.run("show maps/a.tmx").refuses("outside the map's folder");
    }
}

#[test]
fn a_map_that_could_be_misread_is_refused_with_the_cause() {
    let object = |attributes: &str| map(&objects(&format!(r#"<object id="7" {attributes}/>"#)));
    let misspelt = r#"<properties><property name="metrik" value="drag"/></properties>"#;
    for (text, cause) in [
        (
            object(r#"type="block" x="15" y="0" width="10" height="10""#),
            "object 7: it lies between cells",
        ),
        (
            object(r#"type="block" x="10" y="0" width="10" height="10" rotation="45""#),
            "turned by 45°",
        ),
        (object(r#"type="block" x="0" y="0" width="1e12" height="10""#), "far larger"),
        (object(r#"type="block" x="40" y="0" width="10" height="10""#), "outside the board"),
        (object(r#"x="10" y="0""#), "it has no class"),
        (map(&(csv("1,0,0,0,0,3") + misspelt)), r#"did you mean "metric""#),
        (map(&csv("1,0,0,3")), "has not that many tiles"),
        (packed("zlib", &zlib(&[0; 1_000_000])), "has not that many tiles"),
        (map("").replace(r#"width="3""#, r#"width="4000000000""#), "more than 256 cells"),
        (map("").replace("<map ", r#"<map orientation="isometric" "#), "a board is orthogonal"),
        (map(&"<group>".repeat(2_000)), "more than 100 deep"),
        (map("").replace("</map>", ""), "not whole XML"),
    ] {
        show(&text).refuses(cause);
    }
}
