//! The macro that looks up a message.

/// Formats a message: `t!("undo")`, `t!("turns", count = 3)`, or `t!("colour" / colour)` for `colour-<name>`.
macro_rules! t {
    ($id:literal $(, $key:ident = $value:expr)* $(,)?) => {
        $crate::ui::localization::format_message($id, &[$((stringify!($key), $value.into())),*])
    };
    ($id:literal / $name:expr $(, $key:ident = $value:expr)* $(,)?) => {
        $crate::ui::localization::format_named_message($id, $name.into(), &[$((stringify!($key), $value.into())),*])
    };
}
