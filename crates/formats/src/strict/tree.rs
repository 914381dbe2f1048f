//! XML and JSON as one kind of tree, so that a format with both spellings has one reader. Long lists
//! of numbers stay as text until they are wanted.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::str::FromStr;

use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};
use serde_json::value::RawValue;

use crate::{Format, ReadError};

/// Walking a tree and dropping it both recurse.
const MOST_DEPTH: usize = 32;
/// Each object in a JSON array has a copy of the array's key, so a long key would fill the memory.
const MOST_NAME_BYTES: usize = 32;

/// The field that holds an XML element's text.
pub(super) const TEXT: &str = "";

/// An XML element, or a JSON object, which is named by the key that it or its array is under.
pub(super) struct Node<'a> {
    pub name: String,
    pub fields: Vec<(String, Cow<'a, str>)>,
    pub children: Vec<Node<'a>>,
    format: Format,
    /// The source up to the node, for working out its line.
    before: &'a str,
}

/// Whether a text begins like a JSON object.
pub(super) fn is_json(head: &str) -> bool {
    let inside = head.split_once('{').map(|(_, inside)| inside.trim_start());
    let after_key = inside.and_then(|inside| inside.strip_prefix('"')?.split_once('"'));
    after_key.is_some_and(|(_, rest)| rest.trim_start().starts_with(':'))
}

fn line_after(before: &str) -> u32 {
    before.bytes().filter(|&byte| byte == b'\n').count() as u32 + 1
}

fn syntax(before: &str) -> ReadError {
    let line = line_after(before);
    ReadError::Syntax { line }
}

impl<'a> Node<'a> {
    /// Reads XML or JSON. Text around the root, such as a script's wrapping, is passed over.
    pub fn parse(source: &'a str, format: Format) -> Result<Self, ReadError> {
        let root = Self::new("", format, "");
        let start = source.find(['<', '{']).ok_or(syntax(""))?;
        if source[start..].starts_with('<') {
            return root.read_xml(source);
        }
        let mut values = serde_json::Deserializer::from_str(&source[start..]).into_iter();
        match values.next() {
            Some(Ok(object)) => root.read_json(source, "", object, 0),
            Some(Err(error)) => Err(ReadError::Syntax {
                line: line_after(&source[..start]) - 1 + error.line() as u32,
            }),
            None => Err(syntax("")),
        }
    }

    fn new(name: &str, format: Format, before: &'a str) -> Self {
        Self {
            name: name[..name.floor_char_boundary(MOST_NAME_BYTES)].to_owned(),
            fields: Vec::new(),
            children: Vec::new(),
            format,
            before,
        }
    }

    fn read_json(
        &self,
        source: &'a str,
        name: &str,
        object: &'a RawValue,
        depth: usize,
    ) -> Result<Self, ReadError> {
        let before = &source[..object.get().as_ptr().addr() - source.as_ptr().addr()];
        if depth > MOST_DEPTH {
            return Err(syntax(before));
        }
        let mut node = Self::new(name, self.format, before);
        let entries: BTreeMap<String, &RawValue> =
            serde_json::from_str(object.get()).map_err(|_| syntax(before))?;
        for (key, value) in entries {
            let text = value.get();
            let list = text
                .strip_prefix('[')
                .and_then(|list| list.strip_suffix(']'));
            if list.unwrap_or(text).trim_start().starts_with('{') {
                let objects = list.map_or(Ok(vec![value]), |_| serde_json::from_str(text));
                for object in objects.map_err(|_| syntax(before))? {
                    if object.get().starts_with('{') {
                        let child = self.read_json(source, &key, object, depth + 1)?;
                        node.children.push(child);
                    }
                }
            } else if text.starts_with('"') {
                let string: String = serde_json::from_str(text).map_err(|_| syntax(before))?;
                node.fields.push((key, string.into()));
            } else if text != "null" {
                node.fields.push((key, list.unwrap_or(text).into()));
            }
        }
        Ok(node)
    }

    fn read_xml(&self, source: &'a str) -> Result<Self, ReadError> {
        let mut reader = Reader::from_str(source);
        let mut open: Vec<Self> = Vec::new();
        loop {
            let before = &source[..source.floor_char_boundary(reader.buffer_position() as usize)];
            let element = |tag| self.element(tag, before).ok_or_else(|| syntax(before));
            let closed = match reader.read_event().map_err(|_| syntax(before))? {
                Event::Start(tag) if open.len() < MOST_DEPTH => {
                    open.push(element(tag)?);
                    continue;
                }
                Event::Empty(tag) => element(tag)?,
                Event::End(_) => open.pop().ok_or_else(|| syntax(before))?,
                Event::Text(text) if !text.trim().is_empty() => {
                    if let Some(node) = open.last_mut() {
                        node.fields.push((TEXT.to_owned(), text.into_inner()));
                    }
                    continue;
                }
                Event::Start(_) | Event::Eof => return Err(syntax(before)),
                _ => continue,
            };
            match open.last_mut() {
                Some(parent) => parent.children.push(closed),
                None => return Ok(closed),
            }
        }
    }

    #[expect(clippy::needless_pass_by_value, reason = "it is passed from a closure")]
    fn element(&self, tag: BytesStart, before: &'a str) -> Option<Self> {
        let mut node = Self::new(tag.name().0, self.format, before);
        // The check for repeated attributes takes quadratic time.
        for attribute in tag.attributes().with_checks(false) {
            let attribute = attribute.ok()?;
            let value = attribute.normalized_value(XmlVersion::Implicit1_0).ok()?;
            let key = attribute.key.0.to_owned();
            node.fields.push((key, value.into_owned().into()));
        }
        Some(node)
    }

    pub fn line(&self) -> u32 {
        line_after(self.before)
    }

    pub fn invalid(&self, field: &'static str) -> ReadError {
        ReadError::Invalid {
            format: self.format,
            line: self.line(),
            field,
        }
    }

    pub fn get(&self, key: &str) -> Option<&str> {
        let field = self.fields.iter().find(|(name, _)| name == key);
        field.map(|(_, value)| &**value)
    }

    pub fn number_if_any<T: FromStr>(&self, key: &str) -> Option<T> {
        self.get(key)?.trim().parse().ok()
    }

    /// Finding an error's line takes a pass over the source, so do not make one only to drop it.
    pub fn number<T: FromStr>(&self, key: &'static str) -> Result<T, ReadError> {
        self.number_if_any(key).ok_or_else(|| self.invalid(key))
    }

    pub fn number_or_zero<T: FromStr + Default>(&self, key: &'static str) -> Result<T, ReadError> {
        self.get(key).map_or(Ok(T::default()), |_| self.number(key))
    }

    /// The children with one of some names, which are separated by spaces.
    pub fn all(&self, names: &'static str) -> impl Iterator<Item = &Self> {
        let is_wanted = move |child: &&Self| names.split(' ').any(|name| name == child.name);
        self.children.iter().filter(is_wanted)
    }
}

/// Exactly `count` numbers, with commas or white space between them.
pub(super) fn numbers(list: &str, count: usize) -> Option<Vec<u32>> {
    let words = list
        .split([',', ' ', '\t', '\r', '\n'])
        .filter(|word| !word.is_empty());
    let numbers: Option<Vec<u32>> = words
        .take(count + 1)
        .map(|word| word.parse().ok())
        .collect();
    numbers.filter(|numbers| numbers.len() == count)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_key_is_not_copied_for_each_of_its_objects() {
        let json = format!("{{\"{}\": [{}{{}}]}}", "k".repeat(1000), "{},".repeat(300));
        let root = Node::parse(&json, Format::Tiled).unwrap();
        let held: usize = root.children.iter().map(|child| child.name.len()).sum();
        assert!(held < json.len() * 10, "{held}");
    }
}
