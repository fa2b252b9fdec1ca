//! The order of triggers in a round, Fire and elimination.

use pnakotic::games::mansions::rules::{Action, Harm, Phase, keeper::Dialog};

use crate::support::TestGame;

fn build_triggers(triggers: &str) -> String {
    triggers.split(' ').map(|trigger| format!("[Event{trigger}]|trigger={trigger}|")).collect()
}

#[test]
fn triggers_fire_in_the_order_of_a_round() {
    let mut game = TestGame::new(&build_triggers(
        "StartRound EndRound EndRound1 BeforeMonsterActivation Mythos EndInvestigatorTurn EventStart",
    ));
    assert_eq!(game.read_dialogs(), ["EventEventStart", "EventStartRound"]);
    let expected =
        ["EndInvestigatorTurn", "Mythos", "BeforeMonsterActivation", "EndRound1", "EndRound", "StartRound"];
    assert_eq!(game.end_phase(), expected.map(|trigger| format!("Event{trigger}")));
    assert_eq!((game.get_variable("#round"), game.keeper().game.table.phase), (2.0, Phase::Investigators));
}

#[test]
fn an_eager_trigger_runs_forwards_until_a_dialog_opens() {
    let sections: String = ["A", "B", "C"]
        .map(|name| format!("[Event{name}]|trigger=StartRound|conditions=#round,>,1|"))
        .concat();
    assert_eq!(TestGame::new(&sections).end_phase(), ["EventA", "EventC", "EventB"]);
}

#[test]
fn stock_mythos_needs_a_tier_and_precedes_the_scenario() {
    let mut game = TestGame::new("[EventA]|trigger=Mythos|operations=$mythosFlavor,=,1");
    game.apply(Action::AdvancePhase);
    assert_eq!(game.get_event_name(), "EventA");
    game.read_dialogs();
    game.apply(Action::AdvancePhase);
    assert!(
        matches!(&game.keeper().dialog, Some(Dialog::Encounter(dialog)) if dialog.id.starts_with("mythos-"))
    );
}

#[test]
fn fire_is_shared_between_the_scenario_and_the_table() {
    let mut game = TestGame::new("[EventA]|trigger=EventStart|display=false|operations=#fire,=,1");
    game.end_phase();
    assert_eq!(game.keeper().game.table.fire_count, 2);
    let mut table = game.keeper().game.table.clone();
    table.fire_count = 0;
    game.apply(Action::CorrectTable(Box::new(table)));
    assert_eq!(game.get_variable("$fire"), 0.0);
}

#[test]
fn elimination_gives_one_more_phase_and_then_follows_the_scenario() {
    for (triggers, last_events) in [
        ("StartFinalRound Eliminated Mythos", ["EventEliminated"]),
        ("StartFinalRound Mythos", ["EventMythos"]),
    ] {
        let mut game = TestGame::new(&build_triggers(triggers));
        (0..2).for_each(|_| game.apply(Action::Suffer { harm: Harm::Damage, is_face_up: false, count: 9 }));
        assert_eq!(game.end_phase(), ["EventMythos", "EventStartFinalRound"]);
        assert_eq!(game.end_phase(), last_events);
        assert!(game.keeper().is_table_idle());
    }
}
