//! The settings, as a page and as a sheet in a game.

use dioxus::prelude::*;

use crate::{
    device::bridge,
    storage::{Settings, SuggestionMode, Theme},
    ui::{
        data::{SETTINGS, edit_settings},
        localization::{find_message, get_language, list_languages, load_resource},
        widgets::{Binding, Button, render_page, render_picker, render_switch},
    },
};

/// The settings page.
#[component]
pub fn SettingsPage() -> Element {
    render_page(t!("settings"), rsx! { SettingsForm {} })
}

/// Binds one setting, so that a change writes no other.
fn bind_setting<T: Clone + 'static>(select_field: fn(&mut Settings) -> &mut T) -> Binding<T> {
    let value = select_field(&mut SETTINGS()).clone();
    Binding::new(value, move |value| edit_settings(move |settings| select_field(settings).clone_from(&value)))
}

/// Renders the choice of when the coach advises.
pub fn render_suggestion_picker() -> Element {
    let binding = bind_setting(|settings| &mut settings.suggestions);
    rsx! {
        {render_picker(&t!("setting-suggestions"), binding, &SuggestionMode::ALL, &|mode| Button::new(t!("suggestions" / mode)))}
        p { class: "muted", {t!("setting-suggestions-about")} }
    }
}

/// The controls of every setting.
#[component]
pub fn SettingsForm() -> Element {
    // Each language is listed under its own name.
    let language_names = use_resource(|| async {
        for language in list_languages() {
            load_resource(language, "common").await;
        }
    });
    language_names();
    let has_local_voice = use_resource(|| bridge::has_local_voice(get_language()));
    let languages: Vec<_> =
        [None].into_iter().chain(list_languages().map(|code| Some(code.to_owned()))).collect();
    let create_language_button = |code: &Option<String>| match code {
        Some(code) => Button::new(find_message(code, "language-name", &[]).unwrap_or(code.clone())),
        None => Button::new(t!("theme" / Theme::System)),
    };
    rsx! {
        {render_picker(&t!("language"), bind_setting(|settings| &mut settings.language), &languages, &create_language_button)}
        {render_picker(&t!("theme"), bind_setting(|settings| &mut settings.theme), &Theme::ALL, &|theme| Button::new(t!("theme" / theme)))}
        {render_suggestion_picker()}
        {render_switch(t!("setting-sound"), bind_setting(|settings| &mut settings.sound))}
        {render_switch(t!("setting-vibration"), bind_setting(|settings| &mut settings.vibration))}
        {render_switch(t!("setting-odds"), bind_setting(|settings| &mut settings.odds))}
        {render_switch(t!("setting-tips"), bind_setting(|settings| &mut settings.tips))}
        {render_switch(t!("setting-voice"), bind_setting(|settings| &mut settings.voice))}
        p { class: "muted", role: "status",
            if has_local_voice() == Some(false) { {t!("setting-voice-missing")} } else { {t!("setting-voice-about")} }
        }
    }
}
