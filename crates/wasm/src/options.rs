//! Reads an options object. serde-wasm-bindgen alone would ignore a misspelt key, and would not
//! say which option holds a bad value.

use crate::args::{ArgumentError, describe};
use js_sys::{Array, Object};
use serde::de::value::StrDeserializer;
use serde::de::{self, DeserializeOwned, DeserializeSeed, MapAccess, Visitor};
use serde_wasm_bindgen::Error;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// Reads the struct `T`, which must not use `#[serde(flatten)]`. No object at all reads like
/// `{}`, and a key that holds `undefined` like one left out.
pub fn read<T: Tsify + DeserializeOwned>(options: Option<Ts<T>>) -> Result<T, ArgumentError> {
    read_value(&options.map(JsValue::from).unwrap_or_default())
}

/// [`read`], for a value that came without a type.
pub fn read_value<T: DeserializeOwned>(options: &JsValue) -> Result<T, ArgumentError> {
    let mut entries = Entries::of(options)?;
    T::deserialize(&mut entries).map_err(|error| entries.explain(options, error))
}

struct Entries {
    rest: js_sys::ArrayIntoIter,
    known: &'static [&'static str],
    /// The entry being read, which an error is about.
    current: Option<(String, JsValue)>,
}

impl Entries {
    fn of(options: &JsValue) -> Result<Self, ArgumentError> {
        let entries = if options.is_null_or_undefined() {
            Array::new()
        } else if describe(options) == "[object Object]" {
            Object::entries(options.unchecked_ref::<Object>())
        } else {
            return Err(ArgumentError::bad("options", "an object", options));
        };
        Ok(Self {
            rest: entries.into_iter(),
            known: &[],
            current: None,
        })
    }

    fn explain(self, options: &JsValue, error: Error) -> ArgumentError {
        let reason: String = JsValue::from(error)
            .unchecked_into::<js_sys::Error>()
            .message()
            .into();
        match self.current {
            Some((name, value)) if self.known.contains(&name.as_str()) => {
                ArgumentError::BadOption {
                    name,
                    got: describe(&value),
                    reason,
                }
            }
            Some((name, _)) => ArgumentError::UnknownOption {
                name,
                known: self.known.join(", "),
            },
            None => ArgumentError::BadOption {
                name: "options".into(),
                got: describe(options),
                reason,
            },
        }
    }
}

impl<'de> de::Deserializer<'de> for &mut Entries {
    type Error = Error;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_map(self)
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _name: &'static str,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Error> {
        self.known = fields;
        visitor.visit_map(self)
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf option unit
        unit_struct newtype_struct seq tuple tuple_struct map enum identifier ignored_any
    }
}

impl<'de> MapAccess<'de> for Entries {
    type Error = Error;

    fn next_key_seed<K: DeserializeSeed<'de>>(
        &mut self,
        seed: K,
    ) -> Result<Option<K::Value>, Error> {
        self.current = self.rest.find_map(|entry| {
            let entry: Array = entry.unchecked_into();
            let (name, value) = (entry.get(0).as_string()?, entry.get(1));
            (!value.is_undefined()).then_some((name, value))
        });
        match &self.current {
            None => Ok(None),
            Some((name, _)) if self.known.contains(&name.as_str()) => {
                seed.deserialize(StrDeserializer::new(name)).map(Some)
            }
            Some(_) => Err(Error::new("unknown option")),
        }
    }

    fn next_value_seed<V: DeserializeSeed<'de>>(&mut self, seed: V) -> Result<V::Value, Error> {
        let value = self.current.as_ref().map(|(_, value)| value.clone());
        seed.deserialize(serde_wasm_bindgen::Deserializer::from(
            value.unwrap_or_default(),
        ))
    }
}
