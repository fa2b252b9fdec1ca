//! Errors, times and numbers as text in the current language.

use super::{language::get_language, messages::find_message};
use crate::{
    device::{get_local_date, get_time_ms, storage::StorageError},
    engine::LoadError,
    storage::OpenError,
};

/// Returns the message of `error` for the user.
pub fn format_load_error(error: &LoadError) -> String {
    t!("load-error" / error, detail = error.format_detail(), field = error.format_field_path())
}

/// Returns the message of `error` for the user.
pub fn format_storage_error(error: &StorageError) -> String {
    t!("storage-error" / error)
}

/// Returns the message of `error` for the user.
pub fn format_open_error(error: &OpenError) -> String {
    match error {
        OpenError::NotFound => t!("save-missing"),
        OpenError::Storage(error) => format_storage_error(error),
        OpenError::Load(error) => format_load_error(error),
    }
}

/// Formats `time_ms`, since the Unix epoch, as the time elapsed today, as "yesterday", or as a date.
pub fn format_time(time_ms: u64) -> String {
    let now_ms = get_time_ms();
    let date @ [year, month, day] = get_local_date(time_ms.min(now_ms), 0);
    match now_ms.saturating_sub(time_ms) / 60_000 {
        0 => t!("ago-now"),
        minutes @ ..60 => t!("ago-minutes", count = minutes),
        minutes if date == get_local_date(now_ms, 0) => t!("ago-hours", count = minutes / 60),
        _ if date == get_local_date(now_ms, 1) => t!("ago-yesterday"),
        _ => t!("date", year = year, month = month, day = day),
    }
}

/// Formats `count` turns with the message `<prefix>-turns`, for a game that counts rounds, or else the common one.
pub fn format_turn_count(prefix: &str, count: u32) -> String {
    find_message(get_language(), &format!("{prefix}-turns"), &[("count", count.into())])
        .unwrap_or_else(|| t!("turns", count = count))
}

/// Formats a non-negative `number` with one decimal place.
pub fn format_decimal(number: f64) -> String {
    let tenths = (number * 10.0).round() as u64;
    t!("decimal", whole = tenths / 10, tenths = tenths % 10)
}

/// Formats a `probability` from 0 to 1. Only an impossible event gives 0%, and only a certain one 100%.
pub fn format_percent(probability: f64) -> String {
    match (probability * 100.0).round() as u32 {
        0 if probability > 1e-12 => "<1%".to_owned(),
        100 if probability < 1.0 - 1e-9 => ">99%".to_owned(),
        percent => format!("{percent}%"),
    }
}
