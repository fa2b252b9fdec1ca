//! The top bar, the save warning and the open sheet, around the game's turn screen.

use std::rc::Rc;

use dioxus::prelude::*;

use super::{
    CommonSheet, DynSession, InputLock,
    count_editor::{CountEditor, OpenEditor},
};
use crate::{
    device::{bridge, storage::StorageError},
    ui::{
        address::borrow_segments,
        data::{Delivery, ExportScope, SETTINGS, WRITE_STATUS, get_repository, start_export},
        localization::format_storage_error,
        navigation::{navigate_back, navigate_to},
        registry::GameDescriptor,
        voice::use_voice,
        widgets::{Button, render_icon},
    },
};

fn use_session() -> Rc<dyn DynSession> {
    use_context()
}

/// Renders the session that the calling scope provides, with the sheet at `sheet_path` over it unless that is empty.
pub(super) fn render_frame(
    game: &'static GameDescriptor,
    input_lock: InputLock,
    sheet_path: Vec<String>,
) -> Element {
    let is_covered = !borrow_segments(&sheet_path).is_empty();
    rsx! {
        Frame { game, input_lock, is_covered }
        if is_covered { OpenSheet { game, input_lock, path: sheet_path } }
    }
}

/// Holds the wake lock, prepares the audio, and returns the focus to the main button after each step.
#[component]
fn Frame(game: &'static GameDescriptor, input_lock: InputLock, is_covered: bool) -> Element {
    use_hook(|| {
        if SETTINGS.peek().sound {
            bridge::prepare_audio();
        }
        Rc::new(bridge::WakeLock::new())
    });
    use_context_provider(|| OpenEditor(Signal::new(None)));
    use_effect(move || {
        if !input_lock.is_busy() {
            bridge::move_focus(&["#result", "#primary:enabled", ".turn h2", "h1"], false);
        }
    });
    rsx! {
        div { class: "game {game.prefix}", inert: is_covered.then_some(true), "data-paused": input_lock.is_busy().then_some(true),
            TopBar {}
            Turn {}
            CountEditor {}
            Moment { input_lock }
        }
    }
}

/// The picture that flashes after a notable step, once any spin has ended. It takes no taps.
#[component]
fn Moment(input_lock: InputLock) -> Element {
    let Some(sprite_id) = (input_lock.moment)().filter(|_| !input_lock.is_spinning()) else {
        return VNode::empty();
    };
    rsx! { div { class: "moment", onanimationend: move |_| input_lock.moment.set(None), {render_icon(sprite_id)} } }
}

#[component]
fn TopBar() -> Element {
    let session = use_session();
    let ((title, subtitle), undo_name) = (session.format_top_bar(), session.format_undo_name());
    let menu_address = CommonSheet::Menu.to_address(&session.input_lock().save_id.read());
    let undo = Button::new(undo_name.clone().map_or_else(|| t!("undo"), |step| t!("undo-step", step = step)))
        .disabled(undo_name.is_none());
    let redo = session.format_redo_name().map(|step| {
        let session = session.clone();
        Button::new(t!("redo-step", step = step))
            .class("plain")
            .content(render_icon("redo"))
            .on_tap(move || session.redo_step())
    });
    rsx! {
        header { class: "bar",
            {Button::new(t!("back")).class("plain back").content(render_icon("back")).on_tap(navigate_back)}
            h1 { tabindex: -1, span { {title} } small { {subtitle} } }
            {redo}
            {undo.class("plain").content(render_icon("undo")).on_tap(move || session.undo_step())}
            {Button::new(t!("menu")).class("plain").content(render_icon("menu")).on_tap(move || navigate_to(menu_address.clone()))}
        }
    }
}

#[component]
fn Turn() -> Element {
    let session = use_session();
    rsx! {
        main { class: "turn",
            SaveWarning {}
            {session.render_turn()}
            Announcement {}
        }
    }
}

/// It is empty while the input is locked, so that it neither delays the paint nor reveals a spin.
///
/// The end screen has no `#primary` whose enabling marks its text as final, so it waits only for a spin.
#[component]
fn Announcement() -> Element {
    let session = use_session();
    let input_lock = session.input_lock();
    let is_withheld = input_lock.is_spinning() || input_lock.is_locked() && !session.is_finished();
    let text = if is_withheld { String::new() } else { session.format_announcement() };
    use_voice((!input_lock.is_busy()).then(|| text.clone()));
    rsx! { p { class: "visually-hidden", role: "status", {text} } }
}

#[component]
fn SaveWarning() -> Element {
    rsx! { {WRITE_STATUS.read().error.as_ref().map(|error| render_save_warning(error, ExportScope::Unsaved))} }
}

/// Renders the alert for a failed write, with buttons that export `export_scope` and that retry.
pub fn render_save_warning(error: &StorageError, export_scope: ExportScope) -> Element {
    rsx! {
        div { class: "warning", role: "alert",
            p { b { {t!("not-saved")} } " " {format_storage_error(error)} }
            {Button::new(t!("export")).on_tap(move || start_export(export_scope.clone(), Delivery::Download))}
            {Button::new(t!("try-again")).on_tap(|| get_repository().retry_writes())}
        }
    }
}

#[component]
fn OpenSheet(game: &'static GameDescriptor, input_lock: InputLock, path: Vec<String>) -> Element {
    let mut is_covered = input_lock.is_covered;
    use_hook(|| is_covered.set(true));
    use_drop(move || _ = is_covered.try_write().map(|mut is_covered| *is_covered = false));
    rsx! { div { class: game.prefix, {game.module.render_when_loaded(|module| module.render_sheet(&borrow_segments(&path)))} } }
}
