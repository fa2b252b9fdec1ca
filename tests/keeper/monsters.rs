//! Spawns, custom monsters, activations and defeats.

use pnakotic::games::mansions::rules::{
    Action, Phase,
    keeper::{KeeperAction, Weapon, stock::WeaponKind},
};

use crate::support::TestGame;

const SPAWN: &str = "[SpawnA]|trigger=EventStart|display=false|";

fn describe_monsters(game: &TestGame) -> Vec<(&str, u8)> {
    let table = &game.keeper().game.table;
    table
        .monsters
        .iter()
        .map(|monster| (monster.species.name.as_str(), table.compute_health(&monster.species)))
        .collect()
}

#[test]
fn health_rounds_each_part_half_to_even() {
    let cases = [
        ("monster=Lost Cultist", ("MonsterCultist", 3)),
        ("monster=MonsterZombie MonsterGhost", ("MonsterGhost", 3)),
        ("monster=FormlessSpawn", ("MonsterFormlessSpawn", 50)),
        ("monster=Cultist|uniquehealth=0.5|uniquehealthhero=1", ("MonsterCultist", 5)),
        ("monster=CustomMonsterB|[CustomMonsterB]|base=MonsterRiot|health=3.5", ("CustomMonsterB", 4)),
        ("traits=beast|monster=MonsterStarSpawn", ("MonsterHuntingHorror", 5)),
    ];
    for (keys, expected) in cases {
        assert_eq!(describe_monsters(&TestGame::new(&format!("{SPAWN}{keys}"))), [expected], "{keys}");
    }
}

#[test]
fn a_defeat_fires_the_type_and_then_the_spawn() {
    let mut game = TestGame::new(&format!(
        "{SPAWN}monster=CustomMonsterB|[CustomMonsterB]|base=MonsterGhost|[EventSpawn]|trigger=DefeatedSpawnA|\
         [EventType]|trigger=DefeatedCustomMonsterB|[EventBase]|trigger=DefeatedMonsterGhost"
    ));
    game.apply(Action::DamageMonster { index: 0, damage: 3 });
    assert_eq!(game.get_variable("#monsters"), 0.0);
    assert_eq!(game.read_dialogs(), ["EventType", "EventSpawn"]);
}

#[test]
fn removing_a_spawn_removes_its_type_and_fires_nothing() {
    let mut game = TestGame::new(&format!(
        "{SPAWN}monster=Ghost|buttons=1|event1=SpawnB|[SpawnB]|monster=SpawnA|event1=SpawnC|[SpawnC]|monster=Cultist|remove=SpawnA|\
         [EventD]|trigger=DefeatedMonsterGhost"
    ));
    assert_eq!(game.read_dialogs(), ["SpawnB", "SpawnC"]);
    assert_eq!(describe_monsters(&game), [("MonsterCultist", 3)]);
}

#[test]
fn events_replace_the_activation_and_the_checks() {
    let mut game = TestGame::new(&format!(
        "{SPAWN}monster=CustomMonsterB|activated=true|[CustomMonsterB]|activation=EventAct|evadeevent=EventEvade|horrorevent=EventFear|\
         [EventAct]|[EventEvade]|[EventFear]"
    ));
    game.apply(KeeperAction::Evade { monster_id: 0 });
    assert_eq!(game.read_dialogs(), ["EventEvade"]);
    assert_eq!((game.end_phase().len(), game.keeper().game.table.phase), (0, Phase::Horror));
    game.apply(KeeperAction::CheckHorror { monster_id: 0 });
    assert_eq!(game.read_dialogs(), ["EventFear"]);
    game.end_phase();
    assert_eq!(game.end_phase(), ["EventAct"]);
}

#[test]
fn custom_activations_and_attacks_show_the_scenario_text() {
    let mut game = TestGame::with_text(
        &format!(
            "{SPAWN}monster=CustomMonsterB|[CustomMonsterB]|activation=Off On|attacks=heavy:1|[ActivationOff]|conditions=x,>,0|[ActivationOn]"
        ),
        "ActivationOn.master,Bites.\nActivationOn.move,Howls.\nCustomMonsterB.Attack_heavy_1,Swing.",
    );
    game.apply(KeeperAction::Attack {
        monster_id: 0,
        weapon: Weapon { kind: WeaponKind::Heavy, item_id: String::new() },
    });
    assert_eq!(game.keeper().get_dialog_text_key().unwrap(), "CustomMonsterB.Attack_heavy_1");
    game.apply(KeeperAction::Continue);
    game.apply(Action::AdvancePhase);
    for (action, expected) in
        [(KeeperAction::Continue, "ActivationOn.master"), (KeeperAction::Cancel, "ActivationOn.move")]
    {
        game.apply(action);
        assert_eq!(game.keeper().get_dialog_text_key().unwrap(), expected);
        game.0.undo_step().unwrap();
    }
}
