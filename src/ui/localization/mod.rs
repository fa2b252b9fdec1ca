//! Display text, through Fluent.

#[macro_use]
mod macros;

mod format;
mod language;
mod messages;

pub use self::{
    format::{
        format_decimal, format_load_error, format_open_error, format_percent, format_storage_error,
        format_time, format_turn_count,
    },
    language::{get_language, list_languages, negotiate_language, set_language},
    messages::{
        find_message, format_message, format_named_message, get_resource_path, is_resource_loaded,
        load_resource, strip_bidi_controls,
    },
};
