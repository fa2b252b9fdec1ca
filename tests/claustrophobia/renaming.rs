//! A deck card keeps its identity when it is renamed.

use pnakotic::engine::{BoxEdit, BoxProfile};

use crate::support::*;

type Profile = BoxProfile<ComponentValue>;

fn create_value(title: &str, effects: Vec<Effect>) -> ComponentValue {
    ComponentValue::Card(Card { title: title.into(), ..create_deck_card(Side::Humans, effects) })
}

/// Returns a profile in which "Old" has been renamed to "New".
fn create_renamed_profile() -> Profile {
    let original = create_value("Old", vec![]);
    let mut profile = Profile::from_iter([original.clone()]);
    profile.insert(create_value("New", vec![]).assign_id(&original, &profile));
    profile
}

#[test]
fn a_running_game_is_offered_the_renamed_card() {
    let (profile, mut game) = (create_renamed_profile(), create_game_at_initiative(Scenario::Survivors));
    assert_eq!(Profile::from_json(profile.to_json()).unwrap(), profile);
    let value_count = game.apply_actions(&[SetValue(create_value("Old", vec![]))]).values.len();
    let offers: Vec<_> =
        game.values.iter().filter_map(|value| profile.find_different(value)).cloned().collect();
    assert_eq!((offers.len(), offers[0].get_title()), (1, "New"));
    assert_eq!(offers, profile.values());

    game.apply_actions(&[SetValue(offers[0].clone())]);
    assert!(game.values.contains(&offers[0]) && game.values.len() == value_count);
}

#[test]
fn a_correction_under_the_old_title_updates_the_renamed_card() {
    let (mut profile, old) = (create_renamed_profile(), create_value("Old", vec![]));
    let effects = vec![Effect { change: Change::Heal, target: EffectTarget::Warrior, expiry: Expiry::Never }];
    let expected = create_value("New", effects.clone()).assign_id(&old, &profile);
    let new = create_value("Old", effects.clone()).assign_id(&old, &profile);
    assert_eq!(new, create_value("Old", effects), "an edit that keeps the title adds no id");
    profile.apply_edit(&BoxEdit::Update { old, new });
    assert_eq!(profile.values(), [expected]);
}

#[test]
fn a_new_card_is_matched_by_current_titles_only() {
    let (mut profile, blank) = (create_renamed_profile(), create_value("", vec![]));
    for title in ["Old", "New", "Old"] {
        profile.insert(create_value(title, vec![]).assign_id(&blank, &profile));
    }
    assert_eq!(profile.values().iter().map(ComponentValue::get_title).collect::<Vec<_>>(), ["New", "Old"]);
}
