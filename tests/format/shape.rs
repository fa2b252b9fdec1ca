//! Traces the JSON shape of a type through its `Deserialize` implementation.
//!
//! `serde-reflection` keys types by Rust name, which must be unique, and records declaration order. Neither
//! is stored, so this tracer keys each type by its path from the root.

use std::{collections::BTreeMap, fmt::Display};

use serde::de::{
    self, DeserializeOwned, DeserializeSeed, Deserializer, IntoDeserializer, Visitor,
    value::{MapDeserializer, SeqDeserializer},
};
use serde_json::{Value, json};

/// Bounds the trace of a type that skips part of its input.
const MAX_PASSES: usize = 20_000;

/// What JSON preserves of a type.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Shape {
    #[default]
    Untraced,
    /// A number type, `bool`, `string`, `null`, or `any` for free-form JSON.
    Scalar(&'static str),
    Option(Box<Shape>),
    Sequence(Box<Shape>),
    /// The key and the value.
    Map(Box<[Shape; 2]>),
    Tuple(Vec<Shape>),
    Struct(BTreeMap<&'static str, Shape>),
    Enum(BTreeMap<&'static str, Shape>),
    /// The content of a unit variant, which is stored as its name alone.
    UnitVariant,
}

impl Shape {
    /// Deserializes `T` repeatedly, until every variant at every path has been visited.
    ///
    /// # Panics
    /// If `T` rejects the placeholder values: zero, `false` and a one-letter string.
    pub fn trace<T: DeserializeOwned>() -> Self {
        let mut shape = Self::Untraced;
        let type_name = std::any::type_name::<T>();
        for _ in 0..MAX_PASSES {
            if let Err(TraceError::Rejected(message)) = T::deserialize(Tracer(&mut shape)) {
                panic!("cannot trace {type_name}: {message}");
            }
            if shape.is_complete() {
                return shape;
            }
        }
        panic!("cannot trace {type_name}: incomplete after {MAX_PASSES} passes")
    }

    fn is_complete(&self) -> bool {
        match self {
            Self::Untraced => false,
            Self::Scalar(_) | Self::UnitVariant => true,
            Self::Option(item) | Self::Sequence(item) => item.is_complete(),
            Self::Map(entry) => entry.iter().all(Self::is_complete),
            Self::Tuple(items) => items.iter().all(Self::is_complete),
            Self::Struct(members) | Self::Enum(members) => members.values().all(Self::is_complete),
        }
    }

    /// Returns one `path: type` line for each field and variant, in an order that depends on stored names
    /// alone. A struct or enum is listed under the first path that holds it, and is `<path>` elsewhere.
    pub fn format_lines(&self) -> Vec<String> {
        let mut lines = Vec::new();
        let root_type = self.format_type("$", &mut Vec::new(), &mut lines);
        lines.push(format!("$: {root_type}"));
        lines.sort();
        lines
    }

    fn format_type<'a>(
        &'a self,
        path: &str,
        definitions: &mut Vec<(&'a Self, String)>,
        lines: &mut Vec<String>,
    ) -> String {
        if let Some((_, first_path)) = definitions.iter().find(|(shape, _)| *shape == self) {
            return format!("<{first_path}>");
        }
        let mut format_child =
            |child: &'a Self, suffix: &str| child.format_type(&format!("{path}{suffix}"), definitions, lines);
        match self {
            Self::Untraced => unreachable!("`trace` returns complete shapes"),
            Self::Scalar(name) => (*name).to_owned(),
            Self::UnitVariant => "unit".to_owned(),
            Self::Option(item) => format!("{}?", format_child(item, "")),
            Self::Sequence(item) => format!("[{}]", format_child(item, "[]")),
            Self::Map(entry) => {
                format!("{{{}: {}}}", format_child(&entry[0], "{key}"), format_child(&entry[1], "{}"))
            }
            Self::Tuple(items) if items.len() > 1 && items.iter().all(|item| *item == items[0]) => {
                format!("[{}; {}]", format_child(&items[0], "[]"), items.len())
            }
            Self::Tuple(items) => {
                let format_item = |(index, item)| format_child(item, &format!("[{index}]"));
                format!("({})", items.iter().enumerate().map(format_item).collect::<Vec<_>>().join(", "))
            }
            Self::Struct(members) | Self::Enum(members) => {
                let (kind, separator) =
                    if let Self::Struct(_) = self { ("struct", '.') } else { ("enum", '/') };
                for (name, member) in members {
                    let member_path = format!("{path}{separator}{name}");
                    let member_type = member.format_type(&member_path, definitions, lines);
                    lines.push(format!("{member_path}: {member_type}"));
                }
                definitions.push((self, path.to_owned()));
                kind.to_owned()
            }
        }
    }

    /// Returns JSON values of this shape that together hold every variant at every path.
    pub fn generate_samples(&self) -> Vec<Value> {
        self.generate_samples_at(0)
    }

    /// Scalars vary with `index`, their position in a tuple, so that a transposition changes the sample.
    fn generate_samples_at(&self, index: usize) -> Vec<Value> {
        match self {
            Self::Untraced => unreachable!("`trace` returns complete shapes"),
            Self::UnitVariant | Self::Scalar("null" | "any") => vec![Value::Null],
            Self::Scalar("bool") => vec![json!(!index.is_multiple_of(2)), json!(index.is_multiple_of(2))],
            Self::Scalar("string") => vec![json!(format!("S{index}"))],
            // The narrowest stored range is a seat, 0 to 3.
            Self::Scalar(_) => vec![json!(index % 4)],
            Self::Option(item) => [item.generate_samples_at(index), vec![Value::Null]].concat(),
            Self::Sequence(item) => vec![item.generate_samples_at(index).into(), json!([])],
            Self::Map(entry) => entry[1].generate_samples().iter().map(|it| json!({ "key": it })).collect(),
            Self::Tuple(items) => zip_samples(items.iter()).into_iter().map(Value::Array).collect(),
            Self::Struct(fields) => zip_samples(fields.values())
                .into_iter()
                .map(|row| fields.keys().copied().zip(row).collect())
                .collect(),
            Self::Enum(variants) => variants
                .iter()
                .flat_map(|(&name, content)| match content {
                    Self::UnitVariant => vec![json!(name)],
                    _ => content.generate_samples().iter().map(|it| json!({ name: it })).collect(),
                })
                .collect(),
        }
    }
}

/// Returns rows with one sample of each of `shapes`. Shorter columns repeat until the longest ends.
fn zip_samples<'a>(shapes: impl Iterator<Item = &'a Shape>) -> Vec<Vec<Value>> {
    let columns: Vec<_> = shapes.enumerate().map(|(index, it)| it.generate_samples_at(index)).collect();
    let row_count = columns.iter().map(Vec::len).max().unwrap_or(1);
    (0..row_count).map(|row| columns.iter().map(|it| it[row % it.len()].clone()).collect()).collect()
}

#[derive(Debug, thiserror::Error)]
enum TraceError {
    /// A type that is read from a string listed its variant names. The trace restarts with those.
    #[error("expected one of {0:?}")]
    UnknownVariant(&'static [&'static str]),
    #[error("{0}")]
    Rejected(String),
}

impl de::Error for TraceError {
    fn custom<T: Display>(message: T) -> Self {
        Self::Rejected(message.to_string())
    }

    fn unknown_variant(_: &str, expected: &'static [&'static str]) -> Self {
        Self::UnknownVariant(expected)
    }
}

type Names = &'static [&'static str];
type TraceResult<T> = Result<T, TraceError>;

/// Records what a type requests in the shape at its path, and supplies a placeholder value.
struct Tracer<'a>(&'a mut Shape);

impl<'a> Tracer<'a> {
    /// Returns the shape at this path, which becomes `initial` on the first visit.
    fn get_or_init(self, initial: impl FnOnce() -> Shape) -> &'a mut Shape {
        if *self.0 == Shape::Untraced {
            *self.0 = initial();
        }
        self.0
    }
}

fn create_members(names: Names, shape: &Shape) -> BTreeMap<&'static str, Shape> {
    names.iter().map(|name| (*name, shape.clone())).collect()
}

impl IntoDeserializer<'_, TraceError> for Tracer<'_> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

macro_rules! trace_scalars {
    ($($method:ident: $name:literal => $visit:ident($($placeholder:expr)?),)+) => {$(
        fn $method<V: Visitor<'de>>(self, visitor: V) -> TraceResult<V::Value> {
            *self.0 = Shape::Scalar($name);
            visitor.$visit($($placeholder)?)
        }
    )+};
}

impl<'de> Deserializer<'de> for Tracer<'_> {
    type Error = TraceError;

    trace_scalars! {
        deserialize_any: "any" => visit_unit(),
        deserialize_unit: "null" => visit_unit(),
        deserialize_bool: "bool" => visit_bool(false),
        deserialize_u8: "u8" => visit_u64(0),
        deserialize_u16: "u16" => visit_u64(0),
        deserialize_u32: "u32" => visit_u64(0),
        deserialize_u64: "u64" => visit_u64(0),
        deserialize_i8: "i8" => visit_i64(0),
        deserialize_i16: "i16" => visit_i64(0),
        deserialize_i32: "i32" => visit_i64(0),
        deserialize_i64: "i64" => visit_i64(0),
    }

    serde::forward_to_deserialize_any! { f32 f64 char bytes byte_buf unit_struct identifier ignored_any }

    fn deserialize_str<V: Visitor<'de>>(self, visitor: V) -> TraceResult<V::Value> {
        if let Shape::Enum(variants) = self.0 {
            return visitor.visit_str(variants.keys().next().expect("the enum has a variant"));
        }
        let result = visitor.visit_str("?");
        *self.0 = match result {
            Err(TraceError::UnknownVariant(names)) => Shape::Enum(create_members(names, &Shape::UnitVariant)),
            _ => Shape::Scalar("string"),
        };
        result
    }

    fn deserialize_string<V: Visitor<'de>>(self, visitor: V) -> TraceResult<V::Value> {
        self.deserialize_str(visitor)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> TraceResult<V::Value> {
        let Shape::Option(item) = self.get_or_init(|| Shape::Option(Box::default())) else { unreachable!() };
        visitor.visit_some(Tracer(item))
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, _: &str, visitor: V) -> TraceResult<V::Value> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> TraceResult<V::Value> {
        let Shape::Sequence(item) = self.get_or_init(|| Shape::Sequence(Box::default())) else {
            unreachable!()
        };
        visitor.visit_seq(SeqDeserializer::new(std::slice::from_mut(&mut **item).iter_mut().map(Tracer)))
    }

    fn deserialize_tuple<V: Visitor<'de>>(self, length: usize, visitor: V) -> TraceResult<V::Value> {
        let Shape::Tuple(items) = self.get_or_init(|| Shape::Tuple(vec![Shape::Untraced; length])) else {
            unreachable!()
        };
        visitor.visit_seq(SeqDeserializer::new(items.iter_mut().map(Tracer)))
    }

    fn deserialize_tuple_struct<V: Visitor<'de>>(
        self,
        _: &str,
        length: usize,
        visitor: V,
    ) -> TraceResult<V::Value> {
        self.deserialize_tuple(length, visitor)
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> TraceResult<V::Value> {
        let Shape::Map(entry) = self.get_or_init(|| Shape::Map(Box::default())) else { unreachable!() };
        let [key, value] = &mut **entry;
        visitor.visit_map(MapDeserializer::new([(Tracer(key), Tracer(value))].into_iter()))
    }

    fn deserialize_struct<V: Visitor<'de>>(self, _: &str, names: Names, visitor: V) -> TraceResult<V::Value> {
        let Shape::Struct(fields) =
            self.get_or_init(|| Shape::Struct(create_members(names, &Shape::Untraced)))
        else {
            unreachable!()
        };
        visitor.visit_map(MapDeserializer::new(fields.iter_mut().map(create_entry)))
    }

    fn deserialize_enum<V: Visitor<'de>>(self, _: &str, names: Names, visitor: V) -> TraceResult<V::Value> {
        let Shape::Enum(variants) = self.get_or_init(|| Shape::Enum(create_members(names, &Shape::Untraced)))
        else {
            unreachable!()
        };
        let index = variants.values().position(|content| !content.is_complete()).unwrap_or(0);
        let (name, content) = variants.iter_mut().nth(index).expect("the enum has a variant");
        visitor.visit_enum(VariantTracer(name, Tracer(content)))
    }
}

fn create_entry<'a>((name, shape): (&&'static str, &'a mut Shape)) -> (&'static str, Tracer<'a>) {
    (name, Tracer(shape))
}

/// The name of the selected variant, and the tracer of its content.
struct VariantTracer<'a>(&'static str, Tracer<'a>);

impl<'de, 'a> de::EnumAccess<'de> for VariantTracer<'a> {
    type Error = TraceError;
    type Variant = Tracer<'a>;

    fn variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> TraceResult<(S::Value, Tracer<'a>)> {
        Ok((seed.deserialize(self.0.into_deserializer())?, self.1))
    }
}

impl<'de> de::VariantAccess<'de> for Tracer<'_> {
    type Error = TraceError;

    fn unit_variant(self) -> TraceResult<()> {
        *self.0 = Shape::UnitVariant;
        Ok(())
    }

    fn newtype_variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> TraceResult<S::Value> {
        seed.deserialize(self)
    }

    fn tuple_variant<V: Visitor<'de>>(self, length: usize, visitor: V) -> TraceResult<V::Value> {
        self.deserialize_tuple(length, visitor)
    }

    fn struct_variant<V: Visitor<'de>>(self, names: Names, visitor: V) -> TraceResult<V::Value> {
        self.deserialize_struct("", names, visitor)
    }
}
