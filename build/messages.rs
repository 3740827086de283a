//! What the Fluent files of one language hold. The build and the tests of the source both read it.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs, io,
};

use fluent_syntax::{
    ast::{Entry, Expression, InlineExpression, Message, Pattern, PatternElement, Resource, Term},
    parser, serializer,
};

/// What one message or term is made of.
#[derive(Default)]
pub struct Parts {
    /// The path of its file.
    pub file: String,
    /// Its Fluent source, without comments.
    pub source: String,
    /// Its own words, without all that is in braces.
    pub words: String,
    /// The variables that it names itself.
    pub variables: BTreeSet<String>,
    /// The keys of the messages and terms that it quotes.
    pub quoted: BTreeSet<String>,
    /// The keys of those that its attributes quote.
    pub quoted_by_attributes: BTreeSet<String>,
}

/// A language's messages and terms by key. A term's key begins with a dash.
pub struct Messages(pub BTreeMap<String, Parts>);

impl Messages {
    /// Reads some files. Fails on a fault of syntax, or a key that is there twice.
    pub fn read(paths: &[String]) -> io::Result<Self> {
        let mut all = BTreeMap::new();
        for path in paths {
            let text = fs::read_to_string(path)?;
            let resource = parser::parse_runtime(text.as_str()).map_err(|(_, errors)| {
                let line = text[..errors[0].pos.start].matches('\n').count() + 1;
                io::Error::other(format!("{path}:{line}: {}", errors[0]))
            })?;
            for entry in resource.body {
                let source = serializer::serialize(&Resource { body: vec![entry.clone()] });
                let (key, value, attributes) = match entry {
                    Entry::Message(Message { id, value, attributes, .. }) => {
                        (id.name.to_owned(), value, attributes)
                    }
                    Entry::Term(Term { id, value, attributes, .. }) => {
                        (format!("-{}", id.name), Some(value), attributes)
                    }
                    _ => continue,
                };
                let value =
                    value.ok_or_else(|| io::Error::other(format!("{path}: {key} is empty")))?;
                let mut parts = Parts { file: path.clone(), source, ..Parts::default() };
                parts.add_pattern(&value);
                for attribute in &attributes {
                    let mut of_attribute = Parts::default();
                    of_attribute.add_pattern(&attribute.value);
                    parts.quoted_by_attributes.append(&mut of_attribute.quoted);
                }
                if all.insert(key.clone(), parts).is_some() {
                    return Err(io::Error::other(format!("{path}: {key} is defined twice")));
                }
            }
        }
        Ok(Self(all))
    }

    /// Returns the arguments that a message needs, with those of the messages that it quotes. A
    /// variable such as `$piece-gender` is an attribute of the argument `piece`.
    pub fn arguments(&self, key: &str) -> BTreeSet<&str> {
        let mut arguments = BTreeSet::new();
        let mut seen = BTreeSet::new();
        let mut waiting = vec![key];
        while let Some(key) = waiting.pop() {
            let Some(parts) = self.0.get(key).filter(|_| seen.insert(key)) else { continue };
            arguments.extend(parts.variables.iter().filter_map(|name| name.split('-').next()));
            // A term sees only the values that are written in its call.
            waiting.extend(
                parts.quoted.iter().map(String::as_str).filter(|key| !key.starts_with('-')),
            );
        }
        arguments
    }
}

impl Parts {
    fn add_pattern(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => self.words += value,
                PatternElement::Placeable { expression } => self.add_expression(expression),
            }
        }
    }

    fn add_expression(&mut self, expression: &Expression<&str>) {
        match expression {
            Expression::Inline(inline) => self.add_inline(inline),
            Expression::Select { selector, variants } => {
                self.add_inline(selector);
                for variant in variants {
                    self.add_pattern(&variant.value);
                }
            }
        }
    }

    fn add_inline(&mut self, inline: &InlineExpression<&str>) {
        match inline {
            InlineExpression::VariableReference { id } => _ = self.variables.insert(id.name.into()),
            InlineExpression::MessageReference { id, .. } => _ = self.quoted.insert(id.name.into()),
            InlineExpression::TermReference { id, .. } => {
                self.quoted.insert(format!("-{}", id.name));
            }
            InlineExpression::Placeable { expression } => self.add_expression(expression),
            _ => {}
        }
    }
}
