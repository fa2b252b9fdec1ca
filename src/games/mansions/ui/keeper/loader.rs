//! The placeholder that loads a game's package, and asks for its file if this device lacks it.

use super::{
    package_store::{load_package, pick_package, publish_package, store_package},
    scenario::{Scenario, load_stock_dictionary},
};
use crate::{
    games::mansions::rules::keeper::Keeper,
    ui::{localization::format_storage_error, prelude::*},
};

/// Calls `render` with the scenario of `keeper`, or renders the placeholder that loads it.
pub(super) fn render_with_scenario(keeper: &Keeper, render: &dyn Fn(&Scenario) -> Element) -> Element {
    match Scenario::find(keeper) {
        Some(scenario) => render(&scenario),
        None => rsx! {
            ScenarioLoader { package_id: keeper.package_id.clone(), attachment_ids: keeper.attachments.clone(), title: keeper.title.clone() }
        },
    }
}

async fn replace_package(package_id: &str) -> Result<(), String> {
    let Some(package) = pick_package().await.transpose()? else { return Ok(()) };
    (package.id == package_id).ok_or_else(|| t!("mom-keeper-other-file"))?;
    store_package(&package).await?;
    publish_package(package);
    Ok(())
}

#[component]
fn ScenarioLoader(
    package_id: ReadSignal<String>,
    attachment_ids: ReadSignal<Vec<String>>,
    title: String,
) -> Element {
    let mut outcome = use_resource(move || async move {
        load_stock_dictionary().await.ok_or_else(|| t!("offline"))?;
        load_package(&package_id(), &attachment_ids()).await.map_err(|error| format_storage_error(&error))
    });
    let mut pick_error = use_signal(|| None);
    let pick_file =
        move || _ = spawn(async move { pick_error.set(replace_package(&package_id()).await.err()) });
    let body = match outcome() {
        None => return rsx! { p { class: "loading", role: "status", {t!("loading")} } },
        Some(Err(message)) => {
            rsx! { {render_error(message)} {Button::new(t!("try-again")).on_tap(move || outcome.restart())} }
        }
        Some(Ok(_)) => rsx! {
            p { {t!("mom-keeper-missing", title = title)} }
            {pick_error().map(render_error)}
            {Button::new(t!("mom-keeper-open-file")).class("big").on_tap(pick_file)}
        },
    };
    rsx! { div { class: "body", {body} } }
}
