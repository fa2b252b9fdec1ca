//! Conversion between stored types and JSON.
//!
//! Every type goes through [`Value`], so the app holds one serializer and one deserializer for each.

use std::fmt::Debug;

use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;

/// A type that can be part of a save.
pub trait Persistable: Clone + Debug + PartialEq + Serialize + DeserializeOwned + 'static {}
impl<T: Clone + Debug + PartialEq + Serialize + DeserializeOwned + 'static> Persistable for T {}

/// The location of a JSON value that does not match its type.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("the field {path} is missing or invalid")]
pub struct FieldError {
    /// Such as `table.towns[2].shamblers`. For a missing field it is the path of the enclosing object.
    pub path: String,
}

/// Deserializes `json`, reading fields by name.
///
/// ```
/// use pnakotic::engine::from_json;
/// assert_eq!(from_json(&serde_json::json!([7, null])), Ok((7_u8, None::<bool>)));
/// assert_eq!(from_json::<[u8; 2]>(&serde_json::json!([1, 256])).unwrap_err().path, "[1]");
/// ```
pub fn from_json<T: DeserializeOwned>(json: &Value) -> Result<T, FieldError> {
    serde_path_to_error::deserialize(json).map_err(|error| FieldError { path: error.path().to_string() })
}

/// Serializes `value`.
///
/// # Panics
/// If `value` contains a map whose keys are not strings.
pub fn to_json(value: &impl Serialize) -> Value {
    serde_json::to_value(value).expect("stored maps have only string keys")
}
