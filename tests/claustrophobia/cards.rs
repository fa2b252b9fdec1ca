//! The title of a played card, and what playing one stores in the box profile.

use pnakotic::engine::{BoxProfile, BoxValue};

use crate::support::*;

type Profile = BoxProfile<ComponentValue>;

fn create_card(title: &str) -> Card {
    let effects = vec![Effect::new(Change::Combat(1), EffectTarget::Warriors, Expiry::ThreatPhase)];
    Card { title: title.into(), ..create_deck_card(Side::Humans, effects) }
}

/// Stores the card `title` in `profile` and returns the state after it. Reusing `game` is the same as Undo.
fn play_card(game: &Game, profile: &mut Profile, title: &str, save_id: &str) -> Game {
    let action = PlayCard(create_card(title));
    game.list_box_edits(&action, profile, save_id).iter().for_each(|edit| profile.apply_edit(edit));
    assert!(profile.is_valid());
    game.clone().apply_actions(&[action]).clone()
}

fn list_titles(profile: &Profile) -> Vec<&str> {
    profile.values().iter().filter(|value| value.is_printed()).map(ComponentValue::get_title).collect()
}

#[test]
fn the_source_of_a_modifier_gives_the_title_of_its_card() {
    let mut game = create_combat_game(0);
    game.apply_actions(&["Whetstone", "Oil"].map(|title| PlayCard(create_card(title))));
    let get_title = |modifier: &Modifier| match modifier.source {
        EffectSource::PlayedCard(index) => game.get_played_card(index).map(|card| card.title.as_str()),
        _ => None,
    };
    assert_eq!(Vec::from_iter(game.table.modifiers.iter().filter_map(get_title)), ["Whetstone", "Oil"]);
}

#[test]
fn undo_of_a_played_card_takes_it_from_the_discards() {
    let before = create_combat_game(0);
    let after = play_card(&before, &mut Profile::default(), "Whetstone", "a");
    assert_eq!(before.compute_moves_from(&after), [(Location::Discards, vec![(Piece::PlayedCard(0), -1)])]);
}

#[test]
fn a_card_played_after_undo_replaces_the_mistyped_one() {
    let (game, mut profile) = (create_combat_game(0), Profile::default());
    let game = play_card(&game, &mut profile, "Oil", "a");
    for title in ["Whetstnoe", "Whetstnoe", "Wetstone", "Whetstone"] {
        play_card(&game, &mut profile, title, "a");
        assert_eq!(list_titles(&profile), ["Oil", title]);
    }
    play_card(&game, &mut profile, "Oil", "a");
    assert_eq!(list_titles(&profile), ["Oil"], "a stored card replaces a mistyped one too");
}

#[test]
fn a_card_stays_if_it_is_from_another_save_or_was_played_twice_or_was_edited() {
    let game = create_combat_game(0);
    let mut profile = Profile::default();
    for (title, save_id) in [("Oil", "a"), ("Oil", "b"), ("Map", "b")] {
        play_card(&game, &mut profile, title, save_id);
    }
    assert_eq!(list_titles(&profile), ["Oil", "Map"]);

    play_card(&play_card(&game, &mut profile, "Map", "b"), &mut profile, "Map", "b");
    play_card(&game, &mut profile, "Rope", "b");
    assert_eq!(list_titles(&profile), ["Oil", "Map", "Rope"]);

    profile.insert(ComponentValue::Card(Card { effects: Vec::new(), ..create_card("Rope") }));
    play_card(&game, &mut profile, "Torch", "b");
    assert_eq!(list_titles(&profile), ["Oil", "Map", "Rope", "Torch"]);
    assert_eq!(Game::new(game.setup.clone(), profile.values().to_vec()).values, []);
}
