//! Everything that a game's screens import from the shell.

pub use dioxus::prelude::*;

pub use super::{
    BoxUi, ChartPoint, Feedback, GameAnalysis, GameUi, MomentSummary,
    data::{
        SETTINGS, generate_seed, get_box_profile, load_game_metadata, start_game, store_box_values, use_draft,
    },
    frame::{
        CommonSheet, InputLock, ReminderLink, SessionHandle, format_step_name, render_end_screen,
        render_reminders,
    },
    lazy::LazyModule,
    localization::{
        find_message, format_decimal, format_message, format_named_message, format_percent, get_language,
    },
    navigation::{navigate_back, navigate_to, replace_address},
    notice::show_notice,
    pages::{
        box_profile::render_box_page, new_game::render_new_game_page, settings::render_suggestion_picker,
    },
    widgets::*,
};
