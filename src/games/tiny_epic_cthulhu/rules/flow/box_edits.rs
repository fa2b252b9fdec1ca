//! The changes that a step makes to the box profile.

use crate::{
    engine::{BoxEdit, BoxProfile, BoxValue},
    games::tiny_epic_cthulhu::rules::{
        Action, ComponentValue, Components, Game, NewPages, Page, Task, TownId,
    },
};

type Edits = Vec<BoxEdit<ComponentValue>>;

/// Returns the edits that store the fields in which `entered_values` differ from the copies in `components`.
///
/// A town side that `profile` lacks is omitted: it came with another owner's deal, or has been forgotten.
pub(super) fn list_value_edits(
    components: &Components,
    entered_values: Vec<ComponentValue>,
    profile: &BoxProfile<ComponentValue>,
) -> Edits {
    let create_edit = |new: ComponentValue| {
        let towns = components.towns.iter().cloned().map(ComponentValue::Town);
        match towns.chain(components.values.values().iter().cloned()).find(|old| old.is_same_component(&new))
        {
            Some(old) => BoxEdit::Update { old, new },
            None => BoxEdit::Insert(new),
        }
    };
    let is_owned =
        |value: &ComponentValue| !matches!(value, ComponentValue::Town(_)) || profile.get(value).is_some();
    entered_values.into_iter().filter(is_owned).map(create_edit).collect()
}

/// Returns the edits that store the pages that `action` enters in `game`.
///
/// A page replaces the one that the same save added for the same dealt card. A page that was known before stays.
pub(super) fn list_page_edits(
    game: &Game,
    action: &Action,
    profile: &BoxProfile<ComponentValue>,
    save_id: &str,
) -> Edits {
    let (table, entered_pages): (_, Vec<_>) = match (action, game.get_current_task()) {
        (Action::Page(page), Task::Reveal(town)) => (&game.table, vec![(town, *page)]),
        (Action::Correct(correction), _) => {
            let find_changed_page = |town: TownId| {
                let slot = correction.table[town].page;
                Some((town, slot.get_open_page().filter(|_| slot != game.table[town].page)?))
            };
            (&correction.table, TownId::ALL.into_iter().filter_map(find_changed_page).collect())
        }
        _ => return Vec::new(),
    };
    if entered_pages.is_empty() {
        return Vec::new();
    }
    let stored_entries = profile.values().iter().find_map(|value| match value {
        ComponentValue::NewPages(pages) if pages.save_id == save_id => Some(pages.entries.clone()),
        _ => None,
    });
    let (mut entries, mut edits) = (stored_entries.unwrap_or_default(), Edits::new());
    for (town, page) in entered_pages {
        let card = (town, game.table[town].pages_dealt);
        for (_, _, replaced) in entries.extract_if(.., |entry| (entry.0, entry.1) == card && entry.2 != page)
        {
            if table.towns.iter().all(|other| other.page.get_open_page() != Some(replaced)) {
                edits.push(BoxEdit::Remove(ComponentValue::Page(replaced)));
            }
        }
        if profile.get(&ComponentValue::Page(page)).is_none() {
            entries.push((card.0, card.1, page));
            edits.push(BoxEdit::Insert(ComponentValue::Page(page)));
        } else {
            // The page has now been read off a second card, which confirms it.
            entries.retain(|entry| entry.2 != page || (entry.0, entry.1) == card);
        }
    }
    entries.drain(..entries.len().saturating_sub(Page::COUNT_IN_BOX.into()));
    edits.push(BoxEdit::Insert(ComponentValue::NewPages(NewPages { save_id: save_id.to_owned(), entries })));
    edits
}
