//! Maps a sheet's address to its title and body, and renders the menu.

use dioxus::prelude::*;
use serde_json::{Value, json};

use super::{
    CommonSheet, SessionHandle,
    why::{Log, render_why},
};
use crate::{
    storage::link::encode_link,
    ui::{
        GameUi,
        address::Address,
        data::SETTINGS,
        localization::{find_message, get_language},
        navigation::replace_address,
        pages::{reference::Reference, settings::SettingsForm},
        widgets::{Button, SheetDialog, render_keyed, render_share_link},
    },
};

/// Renders the sheet at the non-empty `path`, or the menu if there is no such sheet.
pub fn render_sheet<G: GameUi>(handle: SessionHandle<G>, path: &[&str]) -> Element {
    let content = match path[0].parse() {
        Ok(sheet) => Some(render_common_sheet(handle, sheet, path.get(1).copied())),
        Err(_) => {
            let body = path.join("/").parse().ok().and_then(|sheet| G::render_sheet(handle, sheet));
            let is_correction = matches!(path[0].parse(), Ok(SharedTitle::Fix));
            let pending_moves = is_correction.then(|| handle.render_pending_moves());
            body.map(|body| (format_sheet_title(G::PREFIX, path[0]), rsx! { {pending_moves} {body} }))
        }
    };
    render_dialog(path, content.unwrap_or_else(|| render_common_sheet(handle, CommonSheet::Menu, None)))
}

fn render_dialog(path: &[&str], (title, body): (String, Element)) -> Element {
    render_keyed(path.join("/"), rsx! { SheetDialog { title, {body} } })
}

fn render_common_sheet<G: GameUi>(
    handle: SessionHandle<G>,
    sheet: CommonSheet,
    topic: Option<&str>,
) -> (String, Element) {
    let get_seed = || handle.with_session(|session| session.seed().to_string());
    match sheet {
        CommonSheet::Why => (t!("why"), render_why(handle)),
        CommonSheet::Log => (t!("log"), rsx! { Log { handle } }),
        CommonSheet::Table => (t!("table"), handle.get_game().render_table()),
        CommonSheet::Settings => (t!("settings"), rsx! { SettingsForm {} }),
        CommonSheet::Rules => {
            let (topic, index_address) = (topic.map(str::to_owned), sheet.to_address(&handle.get_save_id()));
            (
                t!("rules"),
                rsx! { Reference { game_id: G::PARENT_ID, prefix: G::PREFIX, topics: G::list_topics(), topic, index_address } },
            )
        }
        CommonSheet::Deal => {
            let state = handle.with_session(|session| session.create_deal_state());
            (
                t!("deal"),
                rsx! { {render_deal(G::ID, &get_seed(), json!(state))} {state.render_deal_layout()} },
            )
        }
        CommonSheet::Menu => {
            let is_listed = |sheet: &G::Sheet| G::ODDS_SHEET.as_ref() != Some(sheet) || SETTINGS.read().odds;
            let game_sheets =
                G::list_menu_sheets().into_iter().filter(is_listed).map(|sheet| sheet.to_string()).collect();
            (t!("menu"), render_menu(&handle.get_save_id(), G::PREFIX, game_sheets, get_seed()))
        }
    }
}

/// The sheets that several games have, with a title that they share.
#[derive(strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
enum SharedTitle {
    Fix,
    Odds,
    Values,
}

fn format_sheet_title(prefix: &str, name: &str) -> String {
    let format_shared =
        || name.parse::<SharedTitle>().map_or_else(|_| format!("⟦{name}⟧"), |title| t!("sheet" / title));
    find_message(get_language(), &format!("{prefix}-sheet-{name}"), &[]).unwrap_or_else(format_shared)
}

fn render_deal(game_id: &str, seed: &str, initial_state: Value) -> Element {
    let code = encode_link(&json!([seed, initial_state]));
    rsx! {
        p { {t!("deal-about", seed = seed)} }
        {render_share_link(Address::for_game(game_id, &["deal", &code]).to_url())}
    }
}

/// Each entry replaces the menu in the history, so that Back from it returns to the game.
fn render_menu(save_id: &str, prefix: &str, game_sheets: Vec<String>, seed: String) -> Element {
    let render_entry = |label: String, icon: &str, address: Address| {
        Button::new(label).icon(icon).on_tap(move || replace_address(address.clone()))
    };
    let render_common =
        |label: String, sheet: CommonSheet| render_entry(label, sheet.into(), sheet.to_address(save_id));
    let render_own = |name: &String| {
        render_entry(format_sheet_title(prefix, name), name, Address::for_session(save_id).join_path(name))
    };
    rsx! {
        div { class: "tiles",
            {render_common(t!("table"), CommonSheet::Table)}
            {game_sheets.iter().map(render_own)}
            {render_common(t!("log"), CommonSheet::Log)}
            {render_common(t!("rules"), CommonSheet::Rules)}
            {render_entry(t!("review"), "history", Address::for_review(save_id))}
            {render_common(t!("deal"), CommonSheet::Deal)}
            {render_entry(t!("save-manage"), "saves", Address::for_save_details(save_id))}
            {render_common(t!("settings"), CommonSheet::Settings)}
        }
        p { class: "muted", {t!("seed")} ": " b { id: "seed", {seed} } }
    }
}
