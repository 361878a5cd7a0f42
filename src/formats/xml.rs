//! An XML document as a tree of elements, within limits.

use encoding_rs::{Encoding, UTF_8};
use quick_xml::escape::resolve_xml_entity;
use quick_xml::events::{BytesRef, BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use super::decode;
use super::error::{ReadError, Result};
use super::limits::MOST_NODES;

/// The deepest nesting, since a tree is walked and dropped by recursion.
const DEEPEST: usize = 64;

/// One element, with all that is inside it.
#[derive(Default)]
pub struct Element {
    name: Box<str>,
    attributes: Box<[(String, String)]>,
    /// The text directly inside it.
    pub text: String,
    /// The elements directly inside it.
    pub elements: Vec<Element>,
    /// The line that it starts on, from 1.
    pub line: usize,
}

impl Element {
    /// An element with nothing in it yet, unless its tag is damaged.
    fn opened_by(tag: &BytesStart, line: usize) -> Option<Self> {
        let mut attributes = Vec::new();
        for attribute in tag.attributes().with_checks(false) {
            let attribute = attribute.ok()?;
            let value = attribute.normalized_value(XmlVersion::Implicit1_0).ok()?;
            attributes.push((attribute.key.as_ref().to_owned(), value.into_owned()));
        }
        let name = tag.local_name().as_ref().into();
        Some(Self { name, attributes: attributes.into(), line, ..Self::default() })
    }

    /// Its name, without a prefix.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The value of an attribute.
    pub fn attribute(&self, name: &str) -> Option<&str> {
        self.attributes.iter().find(|(own, _)| own == name).map(|(_, value)| value.as_str())
    }

    /// The elements directly inside it that have this name.
    pub fn children(&self, name: &'static str) -> impl Iterator<Item = &Self> {
        self.elements.iter().filter(move |child| &*child.name == name)
    }
}

/// The encoding that an XML declaration names. Editors leave `UTF-8` standing when they save in
/// a code page, so that counts for nothing, and nor does `UTF-16` in bytes that read as ASCII.
pub fn declared_encoding(bytes: &[u8]) -> Option<&'static Encoding> {
    let start = &bytes[..bytes.len().min(100)];
    let mut reader = Reader::from_reader(&start[..Encoding::ascii_valid_up_to(start)]);
    let Ok(Event::Decl(declaration)) = reader.read_event() else { return None };
    let encoding = decode::encoding_named(&declaration.encoding()?.ok()?)?;
    if encoding.is_ascii_compatible() && encoding != UTF_8 { Some(encoding) } else { None }
}

/// The root element of a document.
pub fn parse(xml: &str) -> Result<Element> {
    if xml.contains("<!ENTITY") {
        return Err(ReadError::XmlEntities);
    }
    let mut reader = Reader::from_str(xml);
    reader.config_mut().expand_empty_elements = true;
    // `current` is the innermost open element. At first that is the document itself.
    let mut current = Element::default();
    let mut outer = Vec::new();
    let mut line = 1;
    let mut counted = 0;
    let mut nodes = 0;
    loop {
        let position = reader.buffer_position() as usize;
        line += xml.as_bytes()[counted..position].iter().filter(|&&byte| byte == b'\n').count();
        counted = position;
        let damaged = || ReadError::DamagedXml { line };

        match reader.read_event().map_err(|_| damaged())? {
            Event::Start(tag) => {
                let inner = Element::opened_by(&tag, line).ok_or_else(damaged)?;
                outer.push(current);
                current = inner;
            }
            Event::End(_) => {
                let mut parent = outer.pop().ok_or_else(damaged)?;
                current.elements.shrink_to_fit();
                parent.elements.push(current);
                current = parent;
                continue;
            }
            Event::Text(text) => current.text.push_str(&text.xml10_content()),
            Event::CData(text) => current.text.push_str(&text.xml10_content()),
            Event::GeneralRef(name) => current.text.push(character(&name).ok_or_else(damaged)?),
            Event::Eof if outer.is_empty() && current.elements.len() == 1 => {
                return Ok(current.elements.remove(0));
            }
            Event::Eof => return Err(damaged()),
            _ => {}
        }
        nodes += 1;
        if outer.len() > DEEPEST {
            return Err(ReadError::XmlTooDeep { limit: DEEPEST });
        } else if nodes > MOST_NODES {
            return Err(ReadError::XmlTooLarge);
        }
    }
}

/// The character that `&amp;` or `&#233;` stands for.
pub fn character(reference: &BytesRef) -> Option<char> {
    match reference.resolve_char_ref().ok()? {
        Some(character) => Some(character),
        None => resolve_xml_entity(&reference.xml10_content())?.chars().next(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_is_gathered_from_references_and_cdata() {
        let root = parse("<a>\n<b c='1&amp;2'>x &lt;&#233;<![CDATA[<y>]]></b></a>").unwrap();
        let child = root.children("b").next().unwrap();
        assert_eq!((&*child.text, child.attribute("c"), child.line), ("x <é<y>", Some("1&2"), 2));
    }

    #[test]
    fn damage_is_found_with_its_line() {
        for xml in ["<a>\n<b>", "<a>\n</b>", "<a>\n&nope;</a>", "<a>\n<b c=1/></a>", "<a/>\n<a/>"] {
            assert!(matches!(parse(xml), Err(ReadError::DamagedXml { line: 2 })), "{xml}");
        }
        assert!(matches!(parse(&"<a>".repeat(99)), Err(ReadError::XmlTooDeep { .. })));
    }
}
