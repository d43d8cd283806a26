//! Reading a request's fields, and saying in plain words which one is wrong. A member who typed 1.5
//! in a form sees them. The usual readers give their reasons only as English about Rust's types.

use std::borrow::Cow;
use std::fmt;
use std::str::FromStr;

use serde::de::value::{MapAccessDeserializer, SeqDeserializer};
use serde::de::{DeserializeOwned, DeserializeSeed, IntoDeserializer, MapAccess, Visitor};
use serde::{Deserialize, Deserializer, forward_to_deserialize_any};
use serde_json::value::RawValue;

use super::unreadable::{Fault, Kind, Part};
use crate::error::Result;

pub fn from_json<T: DeserializeOwned>(object: &[u8]) -> Result<T> {
    let json = serde_json::from_slice(object)
        .map_err(|error| Fault::BadJson { line: error.line() }.in_the(Part::Body))?;
    T::deserialize(Field { name: "", sent: Sent::Json(json) }).map_err(|it| it.in_the(Part::Body))
}

pub fn from_query<T: DeserializeOwned>(query: &str) -> Result<T> {
    let pairs: Vec<(Cow<str>, Cow<str>)> = serde_urlencoded::from_str(query).unwrap_or_default();
    T::deserialize(fields(&pairs, |word| Sent::Word(word))).map_err(|it| it.in_the(Part::Query))
}

pub fn from_path<T: DeserializeOwned>(word: &str) -> Result<T> {
    T::deserialize(Field { name: word, sent: Sent::Word(word) }).map_err(|it| it.in_the(Part::Path))
}

#[derive(Clone, Copy)]
enum Sent<'a> {
    Json(&'a RawValue),
    /// From a path or a query, where it may stand for a number or a truth value.
    Word(&'a str),
}

#[derive(Clone, Copy)]
struct Field<'a> {
    name: &'a str,
    sent: Sent<'a>,
}

fn fields<'a, Name: AsRef<str>, T>(
    pairs: &'a [(Name, T)],
    sent: fn(&'a T) -> Sent<'a>,
) -> MapAccessDeserializer<Fields<'a>> {
    let field = |(name, value): &'a (Name, T)| Field { name: name.as_ref(), sent: sent(value) };
    MapAccessDeserializer::new(Fields { left: pairs.iter().rev().map(field).collect() })
}

struct Fields<'a> {
    /// The next one is last.
    left: Vec<Field<'a>>,
}

impl<'de> MapAccess<'de> for Fields<'_> {
    type Error = Fault;

    fn next_key_seed<K: DeserializeSeed<'de>>(
        &mut self,
        key: K,
    ) -> Result<Option<K::Value>, Fault> {
        self.left.last().map(|field| key.deserialize(field.name.into_deserializer())).transpose()
    }

    fn next_value_seed<V: DeserializeSeed<'de>>(&mut self, value: V) -> Result<V::Value, Fault> {
        let field = self.left.pop().ok_or(Fault::BadJson { line: 1 })?;
        value.deserialize(field).map_err(|fault| fault.of_field(field.name))
    }
}

impl<'a> Field<'a> {
    fn must_be(self, kind: Kind) -> Fault {
        Fault::WrongKind { field: self.name.to_owned(), kind }
    }

    fn plain<T: FromStr + DeserializeOwned>(self, kind: Kind) -> Result<T, Fault> {
        let read = match self.sent {
            Sent::Json(json) => serde_json::from_str(json.get()).ok(),
            Sent::Word(word) => word.parse().ok(),
        };
        read.ok_or_else(|| self.must_be(kind))
    }

    fn parts<T: Deserialize<'a>>(self, kind: Kind) -> Result<T, Fault> {
        let Sent::Json(json) = self.sent else { return Err(self.must_be(kind)) };
        serde_json::from_str(json.get()).map_err(|_| self.must_be(kind))
    }
}

macro_rules! plain_values {
    ($($deserialize:ident: $visit:ident $kind:ident,)*) => {$(
        fn $deserialize<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
            visitor.$visit(self.plain(Kind::$kind)?)
        }
    )*};
}

impl<'de> Deserializer<'de> for Field<'_> {
    type Error = Fault;

    plain_values! {
        deserialize_bool: visit_bool Truth,
        deserialize_u8: visit_u8 Count,
        deserialize_u16: visit_u16 Count,
        deserialize_u32: visit_u32 Count,
        deserialize_u64: visit_u64 Count,
        deserialize_i32: visit_i32 Whole,
        deserialize_i64: visit_i64 Whole,
        deserialize_str: visit_string Text,
        deserialize_string: visit_string Text,
    }

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        match self.sent {
            Sent::Word(word) => visitor.visit_str(word),
            // This reader limits how deep a value may nest.
            Sent::Json(_) => (self.parts::<serde_json::Value>(Kind::AsDescribed)?)
                .deserialize_any(visitor)
                .map_err(|_| self.must_be(Kind::AsDescribed)),
        }
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        match self.sent {
            Sent::Json(json) if json.get() == "null" => visitor.visit_none(),
            _ => visitor.visit_some(self),
        }
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(
        self,
        _: &'static str,
        visitor: V,
    ) -> Result<V::Value, Fault> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        let items: Vec<&RawValue> = self.parts(Kind::List)?;
        let items = items.into_iter().map(|json| Field { sent: Sent::Json(json), ..self });
        SeqDeserializer::new(items).deserialize_any(visitor)
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &'static str,
        _: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Fault> {
        self.deserialize_map(visitor)
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        let Pairs(pairs) = self.parts(Kind::Object)?;
        fields(&pairs, |json| Sent::Json(json)).deserialize_any(visitor)
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &'static str,
        choices: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Fault> {
        if let Ok(Pairs(pairs)) = self.parts(Kind::Object) {
            return visitor.visit_enum(fields(&pairs, |json| Sent::Json(json)));
        }
        let chosen = self.plain::<String>(Kind::Text);
        let read = chosen.and_then(|name| visitor.visit_enum(name.into_deserializer()));
        read.map_err(|_| Fault::NotAmong { field: self.name.to_owned(), choices })
    }

    fn deserialize_ignored_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        visitor.visit_unit()
    }

    forward_to_deserialize_any! {
        i8 i16 i128 u128 f32 f64 char bytes byte_buf unit unit_struct tuple tuple_struct identifier
    }
}

impl IntoDeserializer<'_, Fault> for Field<'_> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

/// An object's fields as they were sent, a repeated one too.
struct Pairs<'a>(Vec<(String, &'a RawValue)>);

impl<'de> Deserialize<'de> for Pairs<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self(Vec::new()))
    }
}

impl<'de> Visitor<'de> for Pairs<'de> {
    type Value = Self;

    fn expecting(&self, _: &mut fmt::Formatter<'_>) -> fmt::Result {
        Ok(())
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some(pair) = map.next_entry()? {
            self.0.push(pair);
        }
        Ok(self)
    }
}
