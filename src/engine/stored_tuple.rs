//! Serde adapters that store a struct variant as a tuple variant would be stored.
//!
//! The module is chosen by the number of fields. Their declaration order is then part of the save format.
//!
//! ```
//! use pnakotic::engine::{from_json, stored_tuple, to_json};
//!
//! #[derive(Debug, PartialEq, serde::Serialize, serde::Deserialize)]
//! enum Event {
//!     #[serde(with = "stored_tuple::two")]
//!     Rolled { sum: u8, target: u8 },
//! }
//!
//! let (event, json) = (Event::Rolled { sum: 3, target: 5 }, serde_json::json!({ "Rolled": [3, 5] }));
//! assert_eq!(to_json(&event), json);
//! assert_eq!(from_json(&json), Ok(event));
//! ```

macro_rules! define_adapter {
    ($(#[$doc:meta])* $module:ident: $($field:ident),+) => {
        $(#[$doc])*
        pub mod $module {
            use serde::{Deserialize, Deserializer, Serialize, Serializer};

            /// Serializes the variant's fields in declaration order.
            pub fn serialize<S: Serializer>($($field: &impl Serialize,)+ serializer: S) -> Result<S::Ok, S::Error> {
                ($($field),+).serialize(serializer)
            }

            /// Deserializes the variant's fields in declaration order.
            pub fn deserialize<'de, T: Deserialize<'de>, D: Deserializer<'de>>(deserializer: D) -> Result<T, D::Error> {
                T::deserialize(deserializer)
            }
        }
    };
}

define_adapter!(
    /// Stores the only field as the variant's value.
    one: first
);
define_adapter!(
    /// Stores two fields as an array.
    two: first, second
);
define_adapter!(
    /// Stores three fields as an array.
    three: first, second, third
);
define_adapter!(
    /// Stores four fields as an array.
    four: first, second, third, fourth
);
