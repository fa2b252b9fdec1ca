//! A real game asks for each component value once, and assumes none.

use pnakotic::engine::BoxProfile;
use pnakotic_testing::TestRng;

use crate::{fixtures::*, random_play::supply_value};

/// Plays a real game from `profile`, and returns the key of each value that it asked for.
fn list_requested_keys(
    profile: &mut BoxProfile<ComponentValue>,
    physical_streams: [bool; 3],
) -> Vec<ComponentKey> {
    let (setup, mut rng, mut keys) = (Setup::default(), TestRng::new(4), Vec::new());
    let mut session = Session::new(
        Game::new(setup, Components::from_profile(profile, &setup), physical_streams),
        Seed::from_bits(4),
        false,
    )
    .unwrap();
    let player =
        pnakotic_testing::RandomPlayer { suggestion_percent: 100, supply_value: &supply_value, max_steps: 0 };
    while let Some(action) = player.choose_action(session.game(), &mut rng) {
        keys.extend(session.game().find_missing_value());
        Game::extract_box_values(&action).into_iter().for_each(|value| profile.insert(value));
        session.apply_action(&action).unwrap();
    }
    keys
}

#[test]
fn each_value_is_asked_for_once_and_only_the_layout_every_game() {
    let mut profile = BoxProfile::default();
    let (old_one, priest, detective) = (OldOne::Nyarlathotep, Investigator::Priest, Investigator::Detective);
    let first = list_requested_keys(&mut profile, [false; 3]);
    let expected = [
        ComponentKey::Towns,
        ComponentKey::OldOne(old_one, Phase::Translating),
        ComponentKey::Mat(priest, MatSide::Assistant),
        ComponentKey::Mat(detective, MatSide::Player),
        ComponentKey::Shamblers,
        ComponentKey::Wheel,
        ComponentKey::Facing,
        ComponentKey::Die,
    ];
    assert_eq!(first[..8], expected);
    assert!(
        first[8..]
            .iter()
            .all(|key| matches!(key, ComponentKey::OldOne(_, Phase::Sealing) | ComponentKey::Portals(_))),
        "{first:?}"
    );
    assert_eq!(list_requested_keys(&mut profile, [false; 3]), [ComponentKey::Towns, ComponentKey::Facing]);
}

#[test]
fn a_real_wheel_and_real_dice_need_not_be_copied() {
    let keys = list_requested_keys(&mut BoxProfile::default(), [true; 3]);
    assert!(
        !keys.iter().any(|key| matches!(key, ComponentKey::Wheel | ComponentKey::Facing | ComponentKey::Die)),
        "{keys:?}"
    );
}

#[test]
fn nothing_unreported_is_prefilled() {
    let empty = BoxProfile::default();
    let is_complete = |key: ComponentKey| key.prefill_value(&empty).unwrap().is_complete();
    let unknown = [
        ComponentKey::Wheel,
        ComponentKey::Die,
        ComponentKey::Mat(Investigator::Doctor, MatSide::Player),
        ComponentKey::Portals(OldOne::Yig),
    ];
    assert_eq!(unknown.map(is_complete), [false; 4]);
    assert!(
        is_complete(ComponentKey::Shamblers)
            && is_complete(ComponentKey::OldOne(OldOne::Yig, Phase::Sealing))
    );
    let items = build_checklist(&empty);
    assert_eq!(items.iter().filter(|item| item.is_incomplete).count(), 3 + 12 + 12 + 10 + 30);
}

#[test]
fn a_value_that_the_table_does_not_fit_is_rejected() {
    let game = create_game(|table| table.energy[ELDRITCH] = 2);
    let shorter = OldOneSide {
        energy_track: 1,
        ..OldOneSide::from_reported_values(OldOne::Nyarlathotep, Phase::Translating)
    };
    assert_eq!(
        expect_rule_error(&game, Action::EnterValue(ComponentValue::OldOne(shorter))),
        RuleError::OverCapacity(Location::OldOne)
    );
    assert_eq!(
        expect_rule_error(&game, Action::EnterValue(ComponentValue::Die(DieFaces([3, 3, 3])))),
        RuleError::InvalidValue
    );
}

#[test]
fn the_practice_deck_has_thirty_different_possible_cards() {
    let deck: BoxProfile<ComponentValue> =
        practice::list_pages().into_iter().map(ComponentValue::Page).collect();
    assert!(deck.values().len() == 30 && deck.is_valid());
}

#[test]
fn a_known_page_matches_while_it_has_all_that_was_entered() {
    let card = create_page([2, 1, 0]);
    let partial_pages = [create_page([1, 0, 0]), card, create_page([0, 0, 1]), Page { rune: Rage, ..card }];
    assert_eq!(partial_pages.map(|partial| card.is_superset_of(&partial)), [true, true, false, false]);
}
