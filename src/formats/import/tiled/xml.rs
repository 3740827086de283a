//! Converts the Tiled editor's XML to the JSON that it would write for the same thing, so that one
//! reader serves for both.

use quick_xml::{
    Reader, XmlVersion,
    escape::resolve_predefined_entity,
    events::{BytesStart, Event},
    name::QName,
};
use serde_json::{Map, Value, json};

use crate::{
    engine::wording::{excerpt, line_and_column},
    formats::{FormatError, file_text::MAX_NESTING, import::legend::room_size},
    language::Message,
};

/// The most elements in a file, not counting the tiles of a layer.
const MAX_ELEMENTS: usize = 500_000;
/// The most attributes that are read of one element.
const MAX_ATTRIBUTES: usize = 64;
/// The attributes whose values are numbers.
const NUMBERS: [&str; 12] = [
    "x",
    "y",
    "width",
    "height",
    "tilewidth",
    "tileheight",
    "offsetx",
    "offsety",
    "rotation",
    "gid",
    "firstgid",
    "id",
];

/// An XML element, on its way to being a JSON object.
struct Element {
    tag: String,
    /// Its attributes, and what its closed children have added.
    fields: Map<String, Value>,
    /// The text between its tags.
    text: String,
}

/// Returns one of the XML library's errors, in its own words.
fn malformed(error: impl ToString) -> Message {
    Message::verbatim(excerpt(&error.to_string(), 200))
}

/// Parses a number, which stays whole if it is written so.
fn number(text: &str) -> Result<Value, Message> {
    let whole = text.trim().parse::<i64>().map(Value::from).ok();
    let real =
        || text.trim().parse().ok().and_then(serde_json::Number::from_f64).map(Value::Number);
    whole.or_else(real).ok_or_else(|| message!("import-not-a-number", text = excerpt(text, 24)))
}

/// Parses a line's points, such as `0,0 32,16`.
fn points(text: &str) -> Result<Value, Message> {
    let point = |pair: &str| {
        let (x, y) = pair.split_once(',').unwrap_or((pair, ""));
        Ok(json!({"x": number(x)?, "y": number(y)?}))
    };
    text.split_whitespace().take(MAX_ELEMENTS).map(point).collect()
}

/// Returns the name of a tag or an attribute.
///
/// A name with a no-break space, as text from a web page has, is refused. XML does not treat that
/// as a space, so it would join two names into an unknown one, whose value would be dropped unseen.
fn name_of(name: QName<'_>) -> Result<String, Message> {
    let name = String::from_utf8_lossy(name.as_ref());
    if name.contains(char::is_whitespace) {
        return Err(message!("import-no-break-space"));
    }
    Ok(name.into_owned())
}

impl Element {
    /// Reads a start tag.
    fn open(start: &BytesStart<'_>) -> Result<Self, Message> {
        let tag = name_of(start.name())?;
        let mut fields = Map::new();
        // Whatever attributes a tool has given a property, they are text.
        let is_property = tag == "property";
        // The check for repeated attributes takes time that grows with the square of their number.
        for attribute in start.attributes().with_checks(false).take(MAX_ATTRIBUTES) {
            let attribute = attribute.map_err(malformed)?;
            let name = name_of(attribute.key)?;
            let text = attribute.normalized_value(XmlVersion::Implicit1_0).map_err(malformed)?;
            let value = match name.as_str() {
                "infinite" => Value::Bool(matches!(text.trim(), "1" | "true")),
                name if NUMBERS.contains(&name) && !is_property => number(&text)?,
                _ => text.into_owned().into(),
            };
            fields.insert(name, value);
        }
        Ok(Self { tag, fields, text: String::new() })
    }

    /// Adds an item to the field that is named `list`.
    fn push(&mut self, list: &str, item: Map<String, Value>) {
        if let Value::Array(items) = self.fields.entry(list).or_insert_with(|| json!([])) {
            items.push(item.into());
        }
    }

    /// Puts a closed child where Tiled's JSON has it. Children that a level does not need are
    /// dropped.
    fn add_child(&mut self, Self { tag, mut fields, text }: Self) -> Result<(), Message> {
        match (self.tag.as_str(), tag.as_str()) {
            ("map" | "group", "layer" | "objectgroup" | "imagelayer" | "group") => {
                fields
                    .insert("type".into(), if tag == "layer" { "tilelayer" } else { &tag }.into());
                self.push("layers", fields);
            }
            ("layer", "data") => {
                self.fields.extend(fields);
                self.fields.insert("data".into(), text.into());
            }
            ("data", "chunk") => {
                fields.insert("data".into(), text.into());
                self.push("chunks", fields);
            }
            ("properties", "property") => {
                // A property that is a class holds its members as properties of its own.
                let value = fields.remove("properties").unwrap_or_else(|| text.into());
                fields.entry("value").or_insert(value);
                self.push("properties", fields);
            }
            (_, "properties") => self.fields.extend(fields),
            ("object", "polyline" | "polygon") => {
                let line =
                    points(fields.get("points").and_then(Value::as_str).unwrap_or_default())?;
                self.fields.insert(tag, line);
            }
            ("object", "ellipse" | "text") => {
                self.fields.insert(tag, true.into());
            }
            ("tile", "image") => {
                for side in ["width", "height"] {
                    self.fields
                        .extend(fields.remove(side).map(|size| (format!("image{side}"), size)));
                }
            }
            ("template", "object" | "tileset") | ("tile", "objectgroup") => {
                self.fields.insert(tag, fields.into());
            }
            ("map", "tileset") | ("tileset", "tile") | ("objectgroup", "object") => {
                self.push(&(tag + "s"), fields);
            }
            _ => {}
        }
        Ok(())
    }
}

/// A document that is being read.
#[derive(Default)]
struct Tree {
    /// The elements that have not been closed, the root first.
    open: Vec<Element>,
    /// The number of elements so far.
    elements: usize,
}

impl Tree {
    /// Takes in the parser's next event, and returns the root once that is closed.
    fn take(&mut self, event: Event<'_>) -> Result<Option<Element>, Message> {
        let text = match &event {
            Event::Start(start) | Event::Empty(start) => {
                let is_empty = matches!(event, Event::Empty(_));
                return self.start(start, is_empty);
            }
            Event::End(_) => return self.close(),
            Event::Eof => return Err(message!("files-ends-too-soon")),
            Event::Text(text) => text.decode().map_err(malformed)?,
            Event::CData(text) => text.decode().map_err(malformed)?,
            Event::GeneralRef(entity) => match entity.resolve_char_ref().map_err(malformed)? {
                Some(letter) => letter.to_string().into(),
                None => {
                    let name = String::from_utf8_lossy(entity);
                    resolve_predefined_entity(&name)
                        .ok_or_else(|| {
                            message!(
                                "import-unknown-name",
                                name = format!("&{};", excerpt(&name, 24))
                            )
                        })?
                        .into()
                }
            },
            _ => return Ok(None),
        };
        if let Some(element) = self.open.last_mut() {
            element.text += &text;
        }
        Ok(None)
    }

    /// Opens an element, and closes it again if `is_empty`, as `<a/>` is. Returns the root if that
    /// was what closed.
    fn start(
        &mut self,
        start: &BytesStart<'_>,
        is_empty: bool,
    ) -> Result<Option<Element>, Message> {
        if self.open.len() == MAX_NESTING {
            return Err(message!("files-too-deep", limit = MAX_NESTING));
        }
        // The oldest encoding has a `<tile>` for each cell. Its number is added to the layer's
        // text, as if that were CSV.
        let layer =
            self.open.last_mut().filter(|parent| matches!(parent.tag.as_str(), "data" | "chunk"));
        if let Some(layer) = layer.filter(|_| start.name().as_ref() == b"tile") {
            let gid = start.try_get_attribute("gid").map_err(malformed)?;
            layer.text +=
                &gid.as_ref().map_or("0".into(), |gid| String::from_utf8_lossy(&gid.value));
            layer.text.push(',');
            if is_empty {
                return Ok(None);
            }
        } else if self.elements == MAX_ELEMENTS {
            return Err(message!("import-too-many-elements", limit = MAX_ELEMENTS));
        } else {
            self.elements += 1;
        }
        let element = Element::open(start)?;
        // A map that is too large is refused here, before its tiles are read.
        if element.tag == "map" && element.fields.get("infinite") != Some(&Value::Bool(true)) {
            let side = |name: &str| {
                element
                    .fields
                    .get(name)
                    .and_then(Value::as_u64)
                    .map_or(1, |side| side.max(1) as usize)
            };
            room_size(side("width"), side("height")).map_err(|error| error.cause)?;
        }
        self.open.push(element);
        if is_empty { self.close() } else { Ok(None) }
    }

    /// Closes the innermost element, and returns it if it is the root.
    fn close(&mut self) -> Result<Option<Element>, Message> {
        match (self.open.pop(), self.open.last_mut()) {
            (Some(child), Some(parent)) => parent.add_child(child).map(|()| None),
            (root, _) => Ok(root),
        }
    }
}

/// Converts a document whose outermost element must be `root`.
pub(super) fn to_json(text: &str, root: &str) -> Result<Value, FormatError> {
    let mut reader = Reader::from_str(text);
    let mut tree = Tree::default();
    loop {
        let at = reader.buffer_position() as usize;
        let event = reader.read_event().map_err(malformed);
        match event.and_then(|event| tree.take(event)) {
            Ok(None) => {}
            Ok(Some(element)) if element.tag == root => return Ok(element.fields.into()),
            Ok(Some(other)) => {
                return Err(FormatError::new(message!(
                    "import-wrong-root",
                    tag = excerpt(&other.tag, 24),
                    root
                )));
            }
            Err(cause) => {
                return Err(FormatError::at(line_and_column(text, at), cause));
            }
        }
    }
}
