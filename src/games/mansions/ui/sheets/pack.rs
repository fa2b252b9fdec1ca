//! The sheet that packs the game.

use crate::{
    engine::GameRules,
    games::mansions::{
        rules::{Action, MAX_LOCATION_LENGTH, MAX_NOTES_LENGTH, PackingItem},
        ui::{table_session::TableSession, text::format_monster_name, text_field::render_limited_field},
    },
    ui::prelude::*,
};

fn format_item_name(item: PackingItem<'_>) -> String {
    match item {
        PackingItem::Investigator { name } | PackingItem::Possession { name } => name.to_owned(),
        PackingItem::Monster(monster) => format_monster_name(monster),
    }
}

/// A location field for each figure and dropped possession, and the notes.
///
/// A location from an earlier round is offered by a button, so that it is never stored again unread.
#[component]
pub(super) fn PackSheet(session: TableSession) -> Element {
    let game = session.get_game();
    let (table, items) = (&game.table, game.table.list_packing_items());
    let notes = use_draft("notes", || table.notes.clone());
    // The initial value of the draft includes the items, so that it is not offered for other figures.
    let item_ids = items.iter().map(|(item, _)| match item {
        PackingItem::Investigator { name } | PackingItem::Possession { name } => (*name).to_owned(),
        PackingItem::Monster(monster) => format!("{}#{}", monster.species.get_id(), monster.token),
    });
    let draft = use_draft("locations", || {
        let get_initial = |(item, location): &(PackingItem<'_>, &str)| {
            if table.is_location_stale(*item) { String::new() } else { (*location).to_owned() }
        };
        (item_ids.collect::<Vec<_>>(), items.iter().map(get_initial).collect::<Vec<_>>())
    });
    let locations = Binding::from_signal(draft).project_field(|(_, locations)| locations);
    // A text field shows its value only as it mounts, so filling one in remounts them.
    let mut reuse_count = use_signal(|| 0);
    let filled_count = locations.value.iter().filter(|location| !location.trim().is_empty()).count();
    let render_field =
        |(index, ((item, recorded), location)): (usize, (&(PackingItem<'_>, &str), &String))| {
            let (is_empty, recorded) = (location.trim().is_empty(), (*recorded).to_owned());
            let label = format!("{} {}", if is_empty { '○' } else { '✓' }, format_item_name(*item));
            let binding = locations.project_field(move |locations| &mut locations[index]);
            let field = render_limited_field(&label, binding.clone(), MAX_LOCATION_LENGTH);
            let reuse_button = (is_empty && !recorded.is_empty()).then(|| {
                Button::new(t!("mom-as-before", location = recorded.as_str())).on_tap(move || {
                    binding.set(recorded.clone());
                    reuse_count += 1;
                })
            });
            rsx! { {field} {reuse_button} }
        };
    let fields = render_all(items.iter().zip(&locations.value).enumerate().map(render_field));
    let action = Action::Pack { locations: locations.value.clone(), notes: notes() };
    let (label, is_valid) =
        (t!("mom-pack-up", count = filled_count, all = items.len()), game.validate_action(&action).is_ok());
    rsx! {
        {render_hint(t!("mom-pack-about"))}
        {render_keyed(reuse_count(), fields)}
        {render_limited_field(&t!("mom-pack-notes"), Binding::from_signal(notes), MAX_NOTES_LENGTH)}
        {render_primary_button(label, is_valid, session.bind_action_and_close(action))}
    }
}
