//! Box profiles and deals as links. Opening one changes nothing until a button is tapped.

use std::rc::Rc;

use dioxus::{core::spawn_forever, prelude::*};
use serde_json::Value;

use super::{
    merge_preview::{render_box_changes, render_merge_buttons},
    save_entry::format_tags,
};
use crate::{
    engine::{LoadError, Seed},
    storage::link::{decode_link, encode_link},
    ui::{
        GameModule,
        address::Address,
        data::{Delivery, ExportScope, create_save, get_box_json, get_repository, start_export},
        localization::{format_load_error, format_storage_error},
        navigation::replace_address,
        notice::show_notice,
        widgets::{Button, render_error, render_page, render_primary_button, render_share_link},
    },
};

/// Renders the buttons that download and share an export of `scope`.
pub(super) fn render_export_buttons(scope: ExportScope) -> Element {
    let bind_export = |delivery| {
        let scope = scope.clone();
        move || start_export(scope.clone(), delivery)
    };
    rsx! {
        div { class: "row",
            {Button::new(t!("export-file")).icon("download").on_tap(bind_export(Delivery::Download))}
            {Button::new(t!("export-share")).icon("share").on_tap(bind_export(Delivery::Share))}
        }
    }
}

fn render_link_error(title: String, error: &LoadError) -> Element {
    render_page(title, rsx! { {render_error(format_load_error(error))} p { {t!("nothing-changed")} } })
}

/// Renders the page that shares the box profile of `game_id`.
pub(super) fn render_box_share_page(game_id: &'static str) -> Element {
    render_page(
        t!("box-share"),
        rsx! {
            p { {t!("box-share-about")} }
            {render_share_link(Address::for_game(game_id, &["gift", &encode_link(&get_box_json(game_id))]).to_url())}
            {render_export_buttons(ExportScope::Box(game_id))}
        },
    )
}

/// Renders the page that offers the box profile in the link `code`.
pub(super) fn render_gift_page(
    game_id: &'static str,
    module: &'static dyn GameModule,
    code: &str,
) -> Element {
    let (other, changes) = match decode_link(code)
        .and_then(|json| module.preview_box_merge(&json).map(|changes| (json, changes)))
    {
        Ok(preview) => preview,
        Err(error) => return render_link_error(t!("box-gift"), &error),
    };
    let accept_gift = move |replace| {
        module.merge_box(&other, replace, false);
        replace_address(Address::for_game(game_id, &["box"]));
        spawn_forever(async {
            match get_repository().flush_entries().await {
                Ok(()) => show_notice(t!("imported")),
                Err(error) => show_notice(format!("{} {}", t!("not-saved"), format_storage_error(&error))),
            }
        });
    };
    let has_change =
        |is_replacement: bool| changes.iter().any(|change| change.old.is_some() == is_replacement);
    render_page(
        t!("box-gift"),
        rsx! {
            {render_box_changes(&changes)}
            {render_merge_buttons(t!("box-take"), has_change(false), has_change(true), Rc::new(accept_gift))}
        },
    )
}

/// Renders the page that offers the deal in the link `code`.
pub(super) fn render_deal_page(title: &str, module: &'static dyn GameModule, code: &str) -> Element {
    let create_deal = |json: Value| {
        let seed = json[0].as_str().and_then(Seed::new).ok_or(LoadError::InvalidLink)?;
        module
            .create_deal(&json[1], seed.clone())
            .map(|deal| (seed, deal, module.render_deal_layout(&json[1])))
    };
    let (seed, (journal, summary), layout) = match decode_link(code).and_then(create_deal) {
        Ok(deal) => deal,
        Err(error) => return render_link_error(t!("deal"), &error),
    };
    let tags = format_tags(&summary).join(" · ");
    let start_deal = move || replace_address(create_save(journal.clone(), summary.clone(), String::new()));
    render_page(
        t!("deal"),
        rsx! {
            h2 { {title} }
            p { {tags} }
            p { {t!("seed")} ": " b { "{seed}" } }
            {layout}
            p { class: "muted", {t!("deal-new")} }
            {render_primary_button(t!("deal-start"), true, start_deal)}
        },
    )
}
