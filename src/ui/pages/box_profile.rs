//! "My box": the checklist of components, and the forms that enter their values.

use std::rc::Rc;

use dioxus::prelude::*;

use super::storage_advice::InstallAdvice;
use crate::{
    engine::{BoxValue, ChecklistItem},
    ui::{
        BoxUi,
        address::Address,
        data::{
            Delivery, ExportScope, WRITE_STATUS, clear_box, discard_mounted_drafts, edit_box_profile,
            get_box_profile, is_box_corrupt, start_export,
        },
        frame::render_save_warning,
        localization::format_named_message,
        navigation::{navigate_back, navigate_to},
        widgets::{
            Button, ConfirmButton, render_entry_link, render_error, render_keyed, render_meter, render_page,
            render_primary_button, render_section, render_text,
        },
    },
};

/// Renders the page at `path` if it belongs to "My box".
pub fn render_box_page<G: BoxUi>(path: &[&str]) -> Option<Element> {
    let checklist = Checklist {
        game_id: G::PARENT_ID,
        prefix: G::PREFIX,
        is_corrupt: is_box_corrupt::<G>,
        list_components: || {
            G::build_checklist(&get_box_profile::<G>()).into_iter().map(BoxComponent::new::<G>).collect()
        },
    };
    match path {
        ["box"] => Some(rsx! { OverviewPage { checklist } }),
        ["box", "missing"] => Some(rsx! { MissingValuesPage { checklist } }),
        ["box", index] => {
            index.parse::<usize>().ok().map(|index| rsx! { ComponentPage { checklist, index } })
        }
        _ => None,
    }
}

/// A game's checklist with its types erased, so that these pages are compiled once.
#[derive(Clone, Copy)]
struct Checklist {
    game_id: &'static str,
    prefix: &'static str,
    is_corrupt: fn() -> bool,
    list_components: fn() -> Vec<BoxComponent>,
}

impl PartialEq for Checklist {
    fn eq(&self, other: &Self) -> bool {
        self.game_id == other.game_id
    }
}

/// Takes the main button's label, a handler to call once the value is stored, and extra controls.
type RenderForm = dyn Fn(String, Rc<dyn Fn()>, Element) -> Element;

#[derive(Clone)]
struct BoxComponent {
    item: ChecklistItem<()>,
    describe_value: Rc<dyn Fn() -> (String, Element)>,
    render_form: Rc<RenderForm>,
    remove_value: Rc<dyn Fn()>,
}

impl BoxComponent {
    fn new<G: BoxUi>(
        ChecklistItem { value, group, is_stored, is_incomplete }: ChecklistItem<G::BoxValue>,
    ) -> Self {
        let value = Rc::new(value);
        let (described_value, initial_value) = (value.clone(), value.clone());
        // An edit may change which component the value identifies, as it does for a page card.
        let replace_value = move |new: Option<G::BoxValue>| {
            let old = value.clone();
            edit_box_profile::<G>(move |profile| {
                if new.as_ref().is_none_or(|new| !new.is_same_component(&old)) {
                    profile.remove(&old);
                }
                new.clone().into_iter().for_each(|new| profile.insert(new));
            });
        };
        let store_value = replace_value.clone();
        let render_form = move |label, on_stored: Rc<dyn Fn()>, extra_controls| {
            let store_value = store_value.clone();
            let on_submit = move |new| {
                store_value(Some(new));
                discard_mounted_drafts();
                on_stored();
            };
            G::render_box_form((*initial_value).clone(), label, Rc::new(on_submit), extra_controls)
        };
        Self {
            item: ChecklistItem { value: (), group, is_stored, is_incomplete },
            describe_value: Rc::new(move || G::describe_box_value(&described_value)),
            render_form: Rc::new(render_form),
            remove_value: Rc::new(move || replace_value(None)),
        }
    }
}

fn count_complete(components: &[(usize, BoxComponent)]) -> usize {
    components.iter().filter(|(_, component)| !component.item.is_incomplete).count()
}

/// `components` are those of one group, each with its index in the checklist.
fn render_component_group(checklist: Checklist, components: &[(usize, BoxComponent)]) -> Element {
    let name = format_named_message(&format!("{}-group", checklist.prefix), components[0].1.item.group, &[]);
    let mut rows: Vec<_> = components
        .iter()
        .map(|(index, component)| (*index, &component.item, (component.describe_value)()))
        .collect();
    // One row represents all consecutive missing components of the same name.
    rows.dedup_by(|(_, item, (name, _)), (_, previous, (previous_name, _))| {
        !item.is_stored && !previous.is_stored && name == previous_name
    });
    let render_row = |(index, item, (name, picture)): (usize, &ChecklistItem<()>, (String, Element))| {
        let detail =
            if item.is_incomplete && !item.is_stored { render_text(t!("box-unknown")) } else { picture };
        let address = Address::for_game(checklist.game_id, &["box", &index.to_string()]);
        render_entry_link(if item.is_incomplete { "button unknown" } else { "button" }, address, name, detail)
    };
    let title = t!("box-group", name = name, known = count_complete(components), all = components.len());
    render_section(title, rsx! { ul { class: "list", {rows.into_iter().map(render_row)} } })
}

#[component]
fn OverviewPage(checklist: Checklist) -> Element {
    let game_id = checklist.game_id;
    if (checklist.is_corrupt)() {
        return render_page(
            t!("my-box"),
            rsx! {
                {render_error(t!("box-damaged"))}
                {Button::new(t!("export-file")).icon("download").on_tap(move || start_export(ExportScope::Box(game_id), Delivery::Download))}
                ConfirmButton { label: t!("box-clear"), on_confirm: move |()| clear_box(game_id) }
            },
        );
    }
    let components: Vec<_> = (checklist.list_components)().into_iter().enumerate().collect();
    let (complete_count, total_count) = (count_complete(&components), components.len());
    let groups = components.chunk_by(|(_, left), (_, right)| left.item.group == right.item.group);
    let open_missing = move || navigate_to(Address::for_game(game_id, &["box", "missing"]));
    render_page(
        t!("my-box"),
        rsx! {
            {WRITE_STATUS.read().error.as_ref().map(|error| render_save_warning(error, ExportScope::Unsaved))}
            InstallAdvice {}
            p { class: "muted", {t!("box-about")} }
            {render_meter(render_text(t!("box-known")), complete_count as f64 / total_count.max(1) as f64, format!("{complete_count} / {total_count}"))}
            div { class: "row",
                {Button::new(t!("box-share")).icon("share").on_tap(move || navigate_to(Address::for_game(game_id, &["box", "share"])))}
                {Button::new(t!("import")).icon("upload").on_tap(|| navigate_to(Address::for_backup()))}
            }
            {groups.map(|group| render_component_group(checklist, group))}
            if complete_count < total_count { {render_primary_button(t!("box-enter-missing", count = total_count - complete_count), true, open_missing)} }
        },
    )
}

#[component]
fn ComponentPage(checklist: Checklist, index: usize) -> Element {
    // It is captured on mount, since storing a value may change its index.
    let Some(component) = use_hook(|| (checklist.list_components)().get(index).cloned()) else {
        return render_page(t!("not-found"), VNode::empty());
    };
    let remove_value = move |()| {
        (component.remove_value)();
        navigate_back();
    };
    let remove_button = rsx! { if component.item.is_stored { ConfirmButton { label: t!("box-forget"), on_confirm: remove_value } } };
    render_page(
        (component.describe_value)().0,
        (component.render_form)(t!("box-save"), Rc::new(navigate_back), remove_button),
    )
}

/// The form of each incomplete component in turn. Each value is stored as soon as it is confirmed.
#[component]
fn MissingValuesPage(checklist: Checklist) -> Element {
    let (mut skipped_count, confirmed_count) = (use_signal(|| 0), use_signal(|| 0));
    let incomplete =
        (checklist.list_components)().into_iter().filter(|component| component.item.is_incomplete);
    let remaining: Vec<_> = incomplete.skip(skipped_count()).collect();
    let Some(component) = remaining.first() else {
        return render_page(
            t!("my-box"),
            rsx! { p { {t!("box-done")} } {render_primary_button(t!("close"), true, navigate_back)} },
        );
    };
    let skip_button = Button::new(t!("box-skip")).on_tap(move || skipped_count += 1);
    let form = (component.render_form)(
        t!("box-save-next"),
        Rc::new(move || *{ confirmed_count }.write() += 1),
        skip_button,
    );
    let title = t!("box-to-go", name = (component.describe_value)().0, count = remaining.len());
    render_keyed(confirmed_count() + skipped_count(), render_page(title, form))
}
