//! Tiled's XML, in the shape of its JSON.

use roxmltree::{Document, Node, ParsingOptions};
use serde_json::{Map, Value, json};

/// Groups of layers nest, and so do properties. Parsing them takes room on the stack.
const MAX_DEPTH: i32 = 100;
const NUMBERS: [&str; 12] = [
    "id",
    "x",
    "y",
    "width",
    "height",
    "rotation",
    "gid",
    "firstgid",
    "tilewidth",
    "tileheight",
    "offsetx",
    "offsety",
];

/// The JSON for a `text` whose root must be this `element`.
pub(super) fn to_json(text: &str, element: &str) -> Result<Value, String> {
    check_depth(text)?;
    // Old maps name a document type, but none declares anything.
    let options = ParsingOptions { allow_dtd: !text.contains("<!ENTITY"), ..Default::default() };
    let document = Document::parse_with_options(text, options)
        .map_err(|error| format!("it is not whole XML: {error}"))?;
    match document.root_element() {
        root if root.has_tag_name(element) => convert(root),
        root => Err(format!("it is XML of a <{}>, not a {element} of Tiled's", name(root))),
    }
}

fn check_depth(text: &str) -> Result<(), String> {
    let mut depth = 0;
    for tag in text.split('<').skip(1).filter(|it| !it.starts_with(['!', '?'])) {
        let is_plain = tag.matches('>').count() == 1;
        depth +=
            if tag.starts_with('/') { -1 } else { i32::from(!is_plain || !tag.contains("/>")) };
        if !(0..=MAX_DEPTH).contains(&depth) {
            return Err(format!("its tags do not match, or nest more than {MAX_DEPTH} deep"));
        }
    }
    Ok(())
}

fn name<'a>(node: Node<'a, '_>) -> &'a str {
    node.tag_name().name()
}

fn convert(node: Node) -> Result<Value, String> {
    let mut keys = Map::new();
    for attribute in node.attributes() {
        let (key, text) = (attribute.name(), attribute.value());
        let value = match key {
            "infinite" => json!(text == "1"),
            _ if NUMBERS.contains(&key) => number(text)?,
            _ => json!(text),
        };
        keys.insert(key.into(), value);
    }
    for child in node.children().filter(Node::is_element) {
        let mut add = |list: &str| {
            if let Value::Array(list) = keys.entry(list).or_insert(json!([])) {
                list.push(convert(child)?);
            }
            Ok::<_, String>(())
        };
        match (name(node), name(child)) {
            ("template", key) => _ = keys.insert(key.into(), convert(child)?),
            ("map" | "group", "layer" | "objectgroup" | "group") => add("layers")?,
            ("map", "tileset") => add("tilesets")?,
            ("objectgroup", "object") => add("objects")?,
            ("tileset", "tile") => add("tiles")?,
            ("layer", "data") => keys.extend(data(child)?),
            ("object", key @ ("polygon" | "polyline" | "text")) => {
                keys.insert(key.into(), json!({}));
            }
            ("tile", "image") => {
                for side in ["width", "height"] {
                    let size = child.attribute(side).map(number).transpose()?;
                    keys.insert(format!("image{side}"), size.into());
                }
            }
            (_, "properties") => {
                let each = |(name, value)| json!({"name": name, "value": value});
                keys.insert("properties".into(), properties(child).map(each).collect());
            }
            _ => {}
        }
    }
    Ok(keys.into())
}

fn number(text: &str) -> Result<Value, String> {
    let whole = text.trim().parse::<i64>().map(Value::from);
    whole
        .or_else(|_| text.trim().parse::<f64>().map(Value::from))
        .map_err(|_| format!("it has {text:?} where a number belongs"))
}

/// The keys that a layer has for its `<data>`.
fn data(node: Node) -> Result<Map<String, Value>, String> {
    let tiles = |within: Node| {
        let text = within.text().unwrap_or_default();
        match node.attribute("encoding") {
            Some("csv") => text.split(',').filter(|it| !it.trim().is_empty()).map(number).collect(),
            Some(_) => Ok(json!(text)),
            None => {
                let tiles = within.children().filter(|it| it.has_tag_name("tile"));
                tiles.map(|it| number(it.attribute("gid").unwrap_or("0"))).collect()
            }
        }
    };
    let chunk = |chunk: Node| {
        let mut keys = convert(chunk)?;
        keys["data"] = tiles(chunk)?;
        Ok(keys)
    };
    let chunks = node.children().filter(|it| it.has_tag_name("chunk")).map(chunk);
    Ok(Map::from_iter([
        ("compression".into(), json!(node.attribute("compression").unwrap_or_default())),
        ("chunks".into(), chunks.collect::<Result<_, String>>()?),
        ("data".into(), tiles(node)?),
    ]))
}

/// The name and the value of each property in a list of them.
fn properties<'a>(list: Node<'a, 'a>) -> impl Iterator<Item = (String, Value)> + 'a {
    let value = |node: Node| {
        // A text of several lines is the element's content.
        let text = node.attribute("value").or(node.text()).unwrap_or_default();
        match node.attribute("type") {
            Some("int" | "float" | "object") => number(text).unwrap_or(json!(text)),
            Some("bool") => json!(text == "true"),
            Some("class") => {
                Map::from_iter(node.first_element_child().into_iter().flat_map(properties)).into()
            }
            _ => json!(text),
        }
    };
    let each = move |node: Node| Some((node.attribute("name")?.into(), value(node)));
    list.children().filter_map(each)
}
