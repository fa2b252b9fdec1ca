//! Our stock content: its completeness, and its effects on the table.

use std::{collections::BTreeSet, fs};

use pnakotic::{
    engine::GameRules,
    games::mansions::rules::{
        Action, Goal,
        keeper::{
            Dialog, KeeperAction, KeeperError, Weapon,
            format::localization::Dictionary,
            stock::{
                Effect, Encounter, EncounterKind, WeaponKind, find_encounter, iter_entries, list_encounters,
            },
        },
    },
};

use crate::support::TestGame;

fn load_dictionary(path: &str) -> Dictionary {
    let mut dictionary = Dictionary::default();
    dictionary.add_file(&fs::read_to_string(path).unwrap());
    dictionary
}

fn get_open_encounter(game: &TestGame) -> &'static Encounter {
    let Some(Dialog::Encounter(dialog)) = &game.keeper().dialog else { panic!("no encounter is open") };
    find_encounter(&dialog.id).unwrap()
}

#[test]
fn every_language_has_every_name_and_text() {
    let english = load_dictionary("assets/games/mansions-keeper/stock.en.txt");
    for language in fs::read_dir("assets/locales").unwrap().map(|entry| entry.unwrap().file_name()) {
        let stock =
            load_dictionary(&format!("assets/games/mansions-keeper/stock.{}.txt", language.display()));
        let ids = iter_entries("")
            .map(|entry| entry.id)
            .chain(list_encounters().iter().map(|encounter| encounter.id));
        let locations =
            list_encounters().iter().filter_map(Encounter::get_location).map(|tag| format!("location-{tag}"));
        for key in ids.chain(english.iter_keys()).map(str::to_owned).chain(locations) {
            assert!(stock.get(&key).is_some_and(|text| !text.is_empty()), "{language:?} lacks {key}");
        }
    }
    let scenario = ["English", "Polish"]
        .map(|language| load_dictionary(&format!("scenarios/the-ninth-stroke/Localization.{language}.txt")));
    assert_eq!(BTreeSet::from_iter(scenario[0].iter_keys()), BTreeSet::from_iter(scenario[1].iter_keys()));
}

#[test]
fn every_tier_monster_and_weapon_has_variety() {
    let count_matches = |kind, is_match: &dyn Fn(&str) -> bool| {
        list_encounters()
            .iter()
            .filter(|encounter| encounter.kind == kind && encounter.tags.iter().all(|tag| is_match(tag)))
            .count()
    };
    assert!(count_matches(EncounterKind::Mythos, &|_| true) >= 120);
    for tier in ["Flavor", "Help", "Minor", "Major", "Deadly"] {
        assert!(count_matches(EncounterKind::Mythos, &|tag| tag == tier) >= 10, "{tier}");
    }
    for weapon in WeaponKind::ALL {
        assert!(count_matches(EncounterKind::Attack, &|tag| tag == <&str>::from(weapon)) >= 6, "{weapon:?}");
    }
    for monster in iter_entries("Monster") {
        for kind in [EncounterKind::Activation, EncounterKind::Evade, EncounterKind::Horror] {
            let min_count = if monster.get_pack_id() == "MoMBase" { 4 } else { 2 };
            assert!(
                count_matches(kind, &|tag| tag == monster.id || monster.has_trait(tag)) >= min_count,
                "{} {kind:?}",
                monster.id
            );
        }
    }
}

#[test]
fn mythos_draws_only_enabled_tags_and_does_not_repeat_early() {
    let mut game = TestGame::new(
        "[EventA]|trigger=EventStart|display=false|operations=$mythosFlavor,=,1 $mythosIndoors,=,1",
    );
    let mut ids = BTreeSet::new();
    for _ in 0..12 {
        game.apply(Action::AdvancePhase);
        let encounter = get_open_encounter(&game);
        assert!(
            matches!(encounter.tags[..], ["Flavor"] | ["Flavor", "Indoors"]) && ids.insert(encounter.id),
            "{encounter:?}"
        );
        game.read_dialogs();
    }
}

#[test]
fn an_attack_asks_once_for_the_weapon_and_applies_its_damage() {
    let mut game =
        TestGame::new("[SpawnA]|trigger=EventStart|display=false|monster=FormlessSpawn|uniquehealth=100");
    let weapon = Weapon { kind: WeaponKind::Firearm, item_id: "ItemCommonShotgun".to_owned() };
    for index in 0..7 {
        let previous_damage = game.keeper().game.table.monsters[0].damage;
        game.apply(KeeperAction::Attack { monster_id: 0, weapon: weapon.clone() });
        if index == 0 {
            assert_eq!(
                game.keeper().validate_action(&KeeperAction::Roll { index: 0 }),
                Err(KeeperError::UnknownWeaponDamage)
            );
            game.apply(KeeperAction::SetWeaponDamage { damage: 4 });
        }
        let expected = match get_open_encounter(&game).pass_effects[0] {
            Effect::WeaponDamage { bonus } => 4 + bonus,
            _ => 4 + 3,
        };
        game.apply(KeeperAction::EnterResult { count: 3 });
        assert_eq!(game.keeper().game.table.monsters[0].damage - previous_damage, expected);
    }
}

#[test]
fn a_failed_horror_check_gives_its_cards_once() {
    for seed in 0..12 {
        let mut game = TestGame::from_files(
            "[SpawnA]|trigger=EventStart|display=false|monster=Ghost",
            &[],
            &seed.to_string(),
        );
        game.apply(KeeperAction::CheckHorror { monster_id: 0 });
        let encounter = get_open_encounter(&game);
        game.apply(KeeperAction::EnterResult { count: 1 });
        let count_cards =
            |effect: &Effect| if let Effect::Suffer { count, .. } = effect { *count } else { 0 };
        let expected = match encounter.test.unwrap().goal {
            Goal::Negates { count, .. } => count - 1,
            _ => encounter.failure_effects.iter().map(count_cards).sum(),
        };
        assert_eq!(game.keeper().game.table[0].tracks[1].count_all(), expected, "{encounter:?}");
    }
}
