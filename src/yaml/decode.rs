//! Decodes a tree into typed values without stopping at a fault.
//!
//! Each fault is noted and a blank value stands in for it, so one run finds them all. That works
//! for types whose fields all have defaults.

use std::borrow::Cow;
use std::cell::RefCell;
use std::marker::PhantomData;

use serde::de::value::{Error, MapDeserializer, SeqDeserializer};
use serde::de::{DeserializeOwned, IntoDeserializer, Visitor};
use serde::{Deserialize, Deserializer};

use super::document::Document;
use super::parse::MAX_PROBLEMS;
use super::tree::{Node, Value, problem_at};
use crate::error::Problem;
use crate::text::did_you_mean;

impl Document {
    /// Decodes the whole file, and adds its faults to `problems`.
    pub fn decode<T: DeserializeOwned + Default>(&self, problems: &mut Vec<Problem>) -> T {
        let found = RefCell::new(Vec::new());
        let decoded = T::deserialize(Decoder { document: self, problems: &found, node: &self.root, key: None });
        problems.extend(found.into_inner());
        decoded.unwrap_or_else(|error| {
            problems.push(Problem::new(&self.file.path, error.to_string()));
            T::default()
        })
    }
}

#[derive(Clone, Copy)]
struct Decoder<'a> {
    document: &'a Document,
    problems: &'a RefCell<Vec<Problem>>,
    node: &'a Node,
    /// The key that the node stands under, to name it in messages.
    key: Option<&'a Node>,
}

impl<'a> Decoder<'a> {
    fn report(self, node: &Node, describe: impl FnOnce() -> (String, String)) {
        let mut problems = self.problems.borrow_mut();
        if problems.len() < MAX_PROBLEMS {
            let (message, help) = describe();
            problems.push(problem_at(&self.document.file, node, message).help(help));
        }
    }

    fn mismatch(self, wanted: &str, help: &str) {
        let place = if self.node.text() == Some("") { self.key.unwrap_or(self.node) } else { self.node };
        self.report(place, || {
            let got = match &self.node.value {
                Value::Scalar { text, .. } if text.is_empty() => "nothing".to_owned(),
                Value::Scalar { text, .. } => format!("`{}`", text.chars().take(40).collect::<String>()),
                Value::List(_) => "a list".to_owned(),
                Value::Map(_) => "a map".to_owned(),
            };
            let subject = self.key.and_then(Node::text).map_or("the file".to_owned(), |key| format!("`{key}`"));
            (format!("{subject} needs {wanted} here, not {got}"), help.to_owned())
        });
    }

    fn scalar<T: Default>(self, wanted: &str, help: &str, parse: impl FnOnce(&str) -> Option<T>) -> T {
        self.node.text().and_then(|text| parse(text.trim())).unwrap_or_else(|| {
            self.mismatch(wanted, help);
            T::default()
        })
    }

    /// Visits the entries whose key `admit` accepts.
    fn entries<'de, V: Visitor<'de>>(self, visitor: V, admit: impl Fn(&Node) -> bool) -> Result<V::Value, Error> {
        if !matches!(self.node.value, Value::Map(_)) && !self.node.is_null() {
            self.mismatch(
                "`key: value` pairs",
                "write each as `key: value`, indented alike and with no dash before it",
            );
        }
        let entries = self.node.entries().iter().filter(|(key, _)| admit(key));
        let decoders = entries.map(|(key, node)| (Self { node: key, ..self }, Self { node, key: Some(key), ..self }));
        visitor.visit_map(MapDeserializer::new(decoders))
    }
}

impl<'de> IntoDeserializer<'de, Error> for Decoder<'_> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

impl<'de> Deserializer<'de> for Decoder<'_> {
    type Error = Error;

    /// Free-form data. A bare scalar is a number, a boolean or null only as JSON would spell it.
    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        match &self.node.value {
            Value::List(_) => self.deserialize_seq(visitor),
            Value::Map(_) => self.deserialize_map(visitor),
            _ if self.node.is_null() => visitor.visit_unit(),
            Value::Scalar { text, plain: false } => visitor.visit_str(text),
            Value::Scalar { text, .. } => match (text.to_lowercase().parse(), text.parse::<serde_json::Number>()) {
                (Ok(boolean), _) => visitor.visit_bool(boolean),
                // A whole number too long for 64 bits is an identifier, and a float would round it.
                (_, Ok(number)) if !number.is_f64() || text.contains(['.', 'e', 'E']) => {
                    number.deserialize_any(visitor).map_err(serde::de::Error::custom)
                }
                _ => visitor.visit_str(text),
            },
        }
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_bool(self.scalar("true or false", "write `true` or `false`", |text| {
            match text.to_lowercase().as_str() {
                "true" | "yes" | "on" => Some(true),
                "false" | "no" | "off" => Some(false),
                _ => None,
            }
        }))
    }

    fn deserialize_i64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_i64(self.scalar("a whole number", "write digits only", |text| text.parse().ok()))
    }

    fn deserialize_f64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        let finite = |text: &str| text.parse().ok().filter(|number: &f64| number.is_finite());
        visitor.visit_f64(self.scalar("a number", "write it with a point and no unit, such as 0.6", finite))
    }

    fn deserialize_string<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        if self.node.text().is_none() {
            self.mismatch("text", "put the whole text in quotes: YAML gives `: `, `[` and `{` a meaning");
        }
        visitor.visit_str(self.node.text().unwrap_or_default())
    }

    fn deserialize_str<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        self.deserialize_string(visitor)
    }

    fn deserialize_identifier<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        self.deserialize_string(visitor)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        if self.node.is_null() { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, name: &'static str, visitor: V) -> Result<V::Value, Error> {
        match self.node.text() {
            Some(text) if name == TEXT_OR => visitor.visit_str(text),
            _ => visitor.visit_newtype_struct(self),
        }
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        if !matches!(self.node.value, Value::List(_)) && !self.node.is_null() {
            self.mismatch("a list", "write `[one, two]`, or each item on its own line after `- `");
        }
        visitor.visit_seq(SeqDeserializer::new(self.node.items().iter().map(|node| Self { node, ..self })))
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        self.entries(visitor, |_| true)
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &'static str,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Error> {
        self.entries(visitor, |key| {
            let name = key.text().unwrap_or_default();
            let known = fields.contains(&name);
            if !known {
                self.report(key, || (format!("unknown key `{name}`"), did_you_mean(name, fields.iter().copied())));
            }
            known
        })
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &'static str,
        variants: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Error> {
        let typed = self.node.text().unwrap_or_default().trim();
        let variant = variants.iter().find(|variant| variant.eq_ignore_ascii_case(typed)).or_else(|| {
            self.mismatch("one of a few fixed words", &did_you_mean(typed, variants.iter().copied()));
            variants.first()
        });
        visitor.visit_enum(variant.copied().unwrap_or_default().into_deserializer())
    }

    serde::forward_to_deserialize_any! {
        i8 i16 i32 u8 u16 u32 u64 f32 char bytes byte_buf unit unit_struct tuple tuple_struct ignored_any
    }
}

const TEXT_OR: &str = "TextOr";

/// Text as typed, or a structure. Serde's `untagged` would lose both the spelling and the errors.
#[derive(Clone, Debug)]
pub enum TextOr<T> {
    Text(String),
    Other(T),
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for TextOr<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Either<T>(PhantomData<T>);

        impl<'de, T: Deserialize<'de>> Visitor<'de> for Either<T> {
            type Value = TextOr<T>;

            fn expecting(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                formatter.write_str("text or a map")
            }

            fn visit_str<E>(self, text: &str) -> Result<Self::Value, E> {
                Ok(TextOr::Text(text.to_owned()))
            }

            fn visit_newtype_struct<D: Deserializer<'de>>(self, inner: D) -> Result<Self::Value, D::Error> {
                T::deserialize(inner).map(TextOr::Other)
            }
        }

        deserializer.deserialize_newtype_struct(TEXT_OR, Either(PhantomData))
    }
}

impl<T: schemars::JsonSchema> schemars::JsonSchema for TextOr<T> {
    fn schema_name() -> Cow<'static, str> {
        format!("TextOr{}", T::schema_name()).into()
    }

    fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
        schemars::json_schema!({"anyOf": [{"type": "string"}, generator.subschema_for::<T>()]})
    }
}
