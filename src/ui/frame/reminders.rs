//! The strip for reminders and for the tips of a tutorial.

use dioxus::prelude::*;

use super::{CommonSheet, SessionHandle};
use crate::ui::{
    GameUi,
    data::{SETTINGS, edit_settings},
    localization::format_message,
    widgets::{Button, render_icon, render_link},
};

/// A reminder that links to the reference.
pub struct ReminderLink {
    pub text: String,
    /// The id of its entry in the reference.
    pub topic: &'static str,
    pub is_urgent: bool,
}

/// Renders the first two of `reminders`. A tutorial tip replaces all but the first urgent one.
pub fn render_reminders<G: GameUi>(handle: SessionHandle<G>, reminders: Vec<ReminderLink>) -> Element {
    let tip_topic = handle.with_session(|session| session.get_tutorial_topic().map(str::to_owned));
    render_strip(&handle.get_save_id(), G::PREFIX, tip_topic.filter(|_| SETTINGS.read().tips), reminders)
}

fn render_strip(
    save_id: &str,
    prefix: &str,
    tip_topic: Option<String>,
    mut reminders: Vec<ReminderLink>,
) -> Element {
    let render_entry = |class, topic: &str, text: String| {
        render_link(class, CommonSheet::Rules.to_address(save_id).join_path(topic), rsx! { {text} })
    };
    reminders.retain(|reminder| reminder.is_urgent || tip_topic.is_none());
    reminders.truncate(if tip_topic.is_some() { 1 } else { 2 });
    let disable_tips = || edit_settings(|settings| settings.tips = false);
    rsx! {
        div { class: "reminders",
            for reminder in reminders { {render_entry(if reminder.is_urgent { "urgent" } else { "" }, reminder.topic, reminder.text)} }
            if let Some(topic) = tip_topic {
                {render_entry("tip", &topic, format_message(&format!("{prefix}-rule-{topic}.tip"), &[]))}
                {Button::new(t!("tips-stop")).class("plain").content(render_icon("close")).on_tap(disable_tips)}
            }
        }
    }
}
