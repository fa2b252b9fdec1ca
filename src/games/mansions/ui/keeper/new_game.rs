//! The page that selects a scenario, its language, the boxes and the investigators.

use std::rc::Rc;

use super::{
    package_store::{load_package, pick_package, publish_package, store_package},
    rich_text::{format_spans, render_spans},
    scenario::{LIBRARY_REVISION, Scenario, load_stock_dictionary},
};
use crate::{
    games::mansions::{
        rules::keeper::{
            Keeper,
            format::Package,
            get_party_size_range,
            library::{find_package, get_built_in_package},
            list_required_packs,
            stock::{BASE_PACK_ID, expand_pack_ids, iter_entries, list_pack_ids},
        },
        ui::new_game::PartyForm,
    },
    ui::{data::get_repository, prelude::*},
};

/// The id and the attachment ids of the opened file.
type PackageReference = (String, Vec<String>);

/// Picks a file and stores it in place of the one that `opened` names. The error is a message for the user.
async fn open_file(mut opened: Signal<Option<PackageReference>>) -> Result<(), String> {
    let Some(package) = pick_package().await.transpose()? else { return Ok(()) };
    store_package(&package).await?;
    let package = publish_package(package);
    replace_reference(&mut opened, Some((package.id.clone(), Keeper::list_attachment_ids(&package))));
    Ok(())
}

/// Sets `opened`, and frees the file that it named unless a save uses it.
fn replace_reference(opened: &mut Signal<Option<PackageReference>>, reference: Option<PackageReference>) {
    if let Some((_, attachment_ids)) =
        opened.replace(reference.clone()).filter(|previous| Some(previous) != reference.as_ref())
    {
        // A failure leaves only unused data.
        spawn(async move { _ = get_repository().release_attachments(attachment_ids).await });
    }
}

fn render_preview(scenario: &Scenario) -> Element {
    let (context, info) = (scenario.create_static_context(), &scenario.quest.info);
    let [min_minutes, max_minutes] = info.length_minutes;
    let (min_size, max_size) = get_party_size_range(&scenario.quest).into_inner();
    let pack_ids = [BASE_PACK_ID.to_owned()].into_iter().chain(list_required_packs(&scenario.quest));
    let languages =
        scenario.quest.iter_languages().map(|language| scenario.get_stock_label("language", language));
    let authors = [context.format_key("quest.authors_short"), context.format_key("quest.authors")];
    let facts = [
        (
            t!("mom-keeper-authors"),
            authors.iter().map(|spans| format_spans(spans)).find(|text| !text.is_empty()).unwrap_or_default(),
        ),
        (
            t!("mom-keeper-length"),
            if max_minutes == 0 {
                String::new()
            } else {
                t!("mom-keeper-minutes", min = min_minutes, max = max_minutes)
            },
        ),
        (
            t!("mom-keeper-difficulty"),
            if info.difficulty == 0.0 { String::new() } else { format!("{:.0}/10", info.difficulty * 10.0) },
        ),
        (t!("mom-group-investigators"), format!("{min_size}–{max_size}")),
        (t!("mom-keeper-languages"), join_with_commas(languages)),
        (t!("mom-keeper-needs"), join_with_commas(pack_ids.map(|id| scenario.get_stock_label("pack", &id)))),
    ];
    let title = Some(format_spans(&context.format_key("quest.name"))).filter(|title| !title.is_empty());
    rsx! {
        section { class: "card preview",
            if let Some(url) = scenario.find_image_url(&info.image_path) { img { src: "{url}", alt: "" } }
            h2 { {title.unwrap_or_else(|| t!("mom-keeper-untitled"))} }
            div { class: "narration", tabindex: 0, p { {render_spans(&context.format_key("quest.description"))} } }
            dl { for (label, value) in facts.into_iter().filter(|(_, value)| !value.is_empty()) { dt { {label} } dd { {value} } } }
        }
    }
}

/// Returns the package that `opened` names if it has loaded, or else our own.
fn select_package(opened: Option<PackageReference>) -> Rc<Package> {
    _ = LIBRARY_REVISION.read();
    opened.and_then(|(id, _)| find_package(&id)).unwrap_or_else(get_built_in_package)
}

/// The form that starts a real game.
#[component]
pub(super) fn NewGamePage() -> Element {
    let mut opened = use_draft("package", || None::<PackageReference>);
    let (mut language, mut extra_pack_ids) =
        (use_draft("language", String::new), use_draft("packs", Vec::<String>::new));
    let (party_form, mut error) = (PartyForm::use_drafts(), use_signal(|| None));
    let mut loading = use_resource(move || async move {
        let reference = opened.peek().clone();
        if let Some((id, attachment_ids)) = reference {
            _ = load_package(&id, &attachment_ids).await;
        }
        load_stock_dictionary().await
    });
    let package = select_package(opened());
    let Some(scenario) =
        loading().flatten().and_then(|()| Scenario::new(package.clone(), package.root.clone(), &language()))
    else {
        let retry =
            rsx! { p { {t!("offline")} } {Button::new(t!("try-again")).on_tap(move || loading.restart())} };
        return render_page(
            t!("new-game"),
            if loading().is_some() { retry } else { render_hint(t!("loading")) },
        );
    };
    let is_built_in = Rc::ptr_eq(&package, &get_built_in_package());
    let required_ids = expand_pack_ids(&list_required_packs(&package.root));
    let pack_ids = expand_pack_ids(&[required_ids.clone(), extra_pack_ids()].concat());
    let render_pack = |id: &'static str| {
        let button = Button::new(scenario.get_stock_label("pack", id))
            .class("half")
            .pressed(pack_ids.iter().any(|other| other == id));
        button
            .disabled(required_ids.iter().any(|other| other == id))
            .on_tap(move || toggle_item(&mut extra_pack_ids.write(), id.to_owned()))
    };
    let render_language = |name: &str| {
        let (button, name) = (
            Button::new(scenario.get_stock_label("language", name)).pressed(name == scenario.language),
            name.to_owned(),
        );
        button.on_tap(move || {
            language.set(if name == t!("mom-keeper-language") { String::new() } else { name.clone() })
        })
    };
    let heroes = iter_entries("Hero")
        .filter(|hero| hero.is_in_packs(&pack_ids))
        .filter_map(|hero| scenario.stock.get(hero.id));
    let (party_fields, submit_bar, game) =
        party_form.render_fields(get_party_size_range(&package.root), heroes.map(str::to_owned).collect());
    let sources = [
        Button::new(t!("mom-keeper-own-scenario"))
            .class("half")
            .pressed(is_built_in)
            .on_tap(move || replace_reference(&mut opened, None)),
        Button::new(t!("mom-keeper-open-file")).class("half").icon("upload").on_tap(move || {
            spawn(async move { error.set(open_file(opened).await.err()) });
        }),
    ];
    let form = rsx! {
        div { class: "contents keeper",
            {render_choices(&t!("mom-keeper-scenario"), sources)}
            {error().map(render_error)}
            {render_preview(&scenario)}
            {party_fields}
            details {
                summary { {t!("mom-keeper-options")} }
                {render_choices(&t!("mom-keeper-text-language"), scenario.quest.iter_languages().map(render_language))}
                {render_choices(&t!("mom-keeper-boxes"), list_pack_ids().map(render_pack))}
            }
            {render_hint(t!("mom-keeper-credit"))}
        }
    };
    render_new_game_page(form, submit_bar, move || Keeper {
        language: language(),
        ..Keeper::new(game.clone(), &package, &extra_pack_ids())
    })
}
