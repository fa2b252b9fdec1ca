//! Events, buttons, variables, quotas, items and sub-quests.

use pnakotic::{
    engine::GameRules,
    games::mansions::rules::{
        Action, Outcome, Task,
        keeper::{Dialog, KeeperAction, KeeperError, format::Package},
    },
};

use crate::support::{HEADER, TestGame, build_archive, build_quest};

const START: &str = "[EventStart]|trigger=EventStart|";

fn list_buttons(game: &TestGame) -> Vec<(u8, bool)> {
    let Some(Dialog::Event(dialog)) = &game.keeper().dialog else { panic!("no event is open") };
    dialog.buttons.iter().map(|button| (button.index, button.is_enabled)).collect()
}

#[test]
fn operations_apply_in_order_and_infinity_survives_the_save() {
    let mut game = TestGame::new(&format!(
        "{START}operations=a,=,7 a,/,2 b,=,a b,*,#heroes b,%,4 #heroes,=,9 c,=,1 c,/,0 d,=,#rand1"
    ));
    game.press(0);
    game.0.undo_step().unwrap();
    assert_eq!(
        ["a", "b", "#heroes", "c", "d"].map(|name| game.get_variable(name)),
        [3.5, 3.0, 2.0, f32::INFINITY, 1.0]
    );
}

#[test]
fn the_first_enabled_successor_runs_after_the_triggers_of_variables() {
    let mut game = TestGame::new(&format!(
        "{START}operations=@bell,=,1|event1=EventLost EventOff EventOn EventLate|[EventOff]|conditions=x,>,0|[EventOn]|[EventLate]|\
         [EventFirst]|trigger=Varbell|[EventSecond]|trigger=Varbell"
    ));
    assert_eq!(game.read_dialogs(), ["EventStart", "EventSecond", "EventFirst", "EventOn"]);
    assert_eq!(game.get_variable("@bell"), 0.0);
}

#[test]
fn a_pushed_event_is_tested_again_when_it_is_popped() {
    let mut game =
        TestGame::new(&format!("[EventA]|trigger=EventStart|conditions=x,==,0|{START}operations=x,=,1"));
    assert_eq!(game.read_dialogs(), ["EventStart"]);
}

#[test]
fn random_successors_follow_the_seed_and_undo_cannot_change_them() {
    let sections = format!("{START}randomevents=true|event1=EventA EventB|[EventA]|[EventB]");
    let draw_name = |seed: u32| {
        let mut game = TestGame::from_files(&sections, &[], &seed.to_string());
        game.press(0);
        let name = game.get_event_name().to_owned();
        game.0.undo_step().unwrap();
        game.press(0);
        assert_eq!(game.get_event_name(), name);
        name
    };
    let count = (0..40).map(draw_name).filter(|name| name == "EventA").count();
    assert!((10..=30).contains(&count), "EventA was drawn {count} times of 40");
}

#[test]
fn failed_conditions_disable_or_hide_buttons() {
    let blocked =
        "buttons=2|event1=EventA,x,>,0|event2Condition=VarOperation:x,>,0|event2ConditionAction=hide";
    assert_eq!(list_buttons(&TestGame::new(&format!("{START}{blocked}"))), [(0, false), (2, true)]);
    assert_eq!(list_buttons(&TestGame::new(&format!("{START}event1=EventA,x,>,0,none"))), [(0, true)]);
    let silent = TestGame::new(&format!(
        "{START}display=false|buttons=2|event1=EventA,x,>,0|event2=EventB|[EventA]|[EventB]"
    ));
    assert_eq!(silent.get_event_name(), "EventB");
    assert_eq!(TestGame::new(&format!("{START}display=false|event1=EventA|[EventA]")).get_event_name(), "");
}

#[test]
fn a_token_ignores_its_tests_and_cancel_keeps_its_effects() {
    let mut game = TestGame::with_text(
        &format!(
            "{START}display=false|add=TokenA|[TokenA]|conditions=x,>,5|operations=x,+,1|event1=EventB|[EventB]|conditions=x,>,1"
        ),
        "TokenA.button1,{action} Search",
    );
    game.activate("TokenA");
    assert_eq!(list_buttons(&game), []);
    game.apply(KeeperAction::Cancel);
    game.activate("TokenA");
    game.press(0);
    assert_eq!((game.get_event_name(), game.keeper().game.table[0].actions_left), ("EventB", 1));
}

#[test]
fn a_quota_accumulates_over_attempts() {
    let mut game = TestGame::new(&format!(
        "{START}quota=4|buttons=2|event1=EventOpen|event2=EventStart|[EventOpen]|quota=n"
    ));
    game.apply(KeeperAction::EnterResult { count: 3 });
    assert_eq!(game.get_event_name(), "EventStart");
    game.apply(KeeperAction::EnterResult { count: 1 });
    assert_eq!(game.get_event_name(), "EventOpen");
    game.apply(KeeperAction::EnterResult { count: 7 });
    assert_eq!((game.get_variable("n"), game.keeper().quest.quota_totals.len()), (7.0, 0));
}

#[test]
fn a_rolled_quota_counts_successes_and_clues() {
    let mut game =
        TestGame::with_text(&format!("{START}quota=n|effects=clue:9"), "EventStart.text,Test {observation}.");
    game.apply(KeeperAction::Roll { index: 0 });
    let Task::Roll(roll) = game.keeper().game.task else { panic!("no roll is pending") };
    assert_eq!(roll.dice.count_all(), 5);
    game.apply(Action::AcceptRoll { clue_count: roll.dice.investigations });
    assert_eq!(game.get_variable("n"), f32::from(5 - roll.dice.blanks));
    assert_eq!(game.keeper().game.table[0].clue_count, 9 - roll.dice.investigations);
}

#[test]
fn a_test_result_suggests_its_button() {
    for (count, index) in [(1, 0), (2, 1)] {
        let mut game = TestGame::with_text(
            &format!("{START}buttons=2|button1=Fail|button2=Pass"),
            "EventStart.text,Jump ({agility}; 2).",
        );
        game.apply(KeeperAction::EnterResult { count });
        assert_eq!(game.keeper().suggest_action(), Some(KeeperAction::Press { index }));
    }
}

#[test]
fn a_selection_has_the_required_size() {
    let mut game = TestGame::new(&format!("{START}minhero=1|maxhero=1"));
    assert_eq!(
        game.keeper().validate_action(&KeeperAction::Press { index: 0 }),
        Err(KeeperError::SelectionSize)
    );
    [0, 1].into_iter().for_each(|seat| game.apply(KeeperAction::ToggleSeat { seat }));
    game.press(0);
    assert_eq!(game.keeper().quest.selections["EventStart"], [1]);
}

#[test]
fn items_resolve_once_and_can_be_inspected_and_removed() {
    let mut game = TestGame::new(
        "[QItemCopy]|starting=false|itemname=QItemKey|[QItemKey]|itemname=ItemUniqueGoldKey|inspect=EventLook|\
         [StartingItemOther]|traits=key|itemname=ItemUniqueBrassKey ItemUniqueOldKeys|[EventLook]|remove=QItemCopy",
    );
    game.read_dialogs();
    assert_eq!(game.list_items()[0], "ItemUniqueGoldKey");
    assert!(!["Gold", "Brass", "Old"].iter().any(|word| game.list_items()[1].contains(word)));
    game.apply(KeeperAction::Inspect { item_id: "ItemUniqueGoldKey".to_owned() });
    assert_eq!((game.list_items().len(), game.keeper().quest.inspect_events.len()), (1, 0));
}

#[test]
fn an_overlay_blocks_the_end_of_the_phase() {
    let mut game = TestGame::new(&format!(
        "{START}display=false|add=UIA TokenB|[TokenB]|[UIA]|display=false|remove=#uicomponents"
    ));
    assert_eq!(game.keeper().validate_action(&Action::AdvancePhase.into()), Err(KeeperError::BoardNotReady));
    game.apply(game.keeper().suggest_action().unwrap());
    assert_eq!(game.keeper().quest.board, ["TokenB"]);
}

#[test]
fn a_sub_quest_keeps_only_items_and_campaign_variables() {
    let part = build_quest("[EventPart]|trigger=EventStart|[QItemB]|itemname=ItemCommonKnife");
    let sections = format!(
        "{START}operations=%a,=,1 $%b,=,2 c,=,3|add=TokenA|event1=part\\quest.ini|[TokenA]|[QItemA]|itemname=ItemCommonAxe"
    );
    let mut game = TestGame::from_files(&sections, &[("part/quest.ini", part.as_bytes())], "TEST");
    assert_eq!(game.read_dialogs(), ["EventStart", "EventPart"]);
    assert_eq!(["%a", "$%b", "c", "#heroes"].map(|name| game.get_variable(name)), [1.0, 2.0, 0.0, 2.0]);
    assert_eq!((game.list_items(), game.keeper().quest.board.len()), (vec!["ItemCommonAxe"], 0));
}

#[test]
fn the_players_say_who_won_unless_the_scenario_does() {
    let mut game = TestGame::new(&format!("{START}operations=$end,=,1|event1=EventA|[EventA]"));
    game.press(0);
    assert_eq!(game.keeper().dialog, Some(Dialog::Outcome));
    let mut game = TestGame::new(&format!("{START}operations=$end,=,1 $outcome,=,-1"));
    game.press(0);
    assert_eq!(game.keeper().game.task, Task::GameOver(Outcome::Failed));
}

#[test]
fn old_formats_end_at_a_section_named_event_end() {
    for (format, operation_count) in [("8", 1), ("9", 0)] {
        let text = HEADER.replace("19", format) + "[EventEndGood]";
        let package = Package::open(build_archive(&[("quest.ini", text.as_bytes())])).unwrap();
        assert_eq!(package.root.components[0].script.as_ref().unwrap().operations.len(), operation_count);
    }
}

#[test]
fn a_broken_event_reports_its_location_and_allows_undo_or_going_on() {
    let cases = [
        ("add=TokenLost", "quest.ini [EventA] add: unknown-component: TokenLost"),
        ("display=false|buttons=1|event1=EventA", "quest.ini [EventA] event1: endless-loop"),
        (
            "display=false|buttons=1|event1=SpawnB|[SpawnB]|monster=Teapot",
            "quest.ini [SpawnB] monster: unknown-monster: Teapot",
        ),
    ];
    for (keys, expected) in cases {
        let mut game = TestGame::new(&format!("{START}event1=EventA|[EventA]|{keys}"));
        let before = game.keeper().clone();
        game.press(0);
        assert_eq!(game.keeper().error.as_ref().unwrap().to_string(), expected);
        game.0.undo_step().unwrap();
        assert_eq!(*game.keeper(), before);
        game.press(0);
        game.apply(KeeperAction::Continue);
        assert_eq!(game.keeper().error, None);
    }
}

#[test]
fn a_long_finite_loop_is_no_error() {
    let game = TestGame::new(&format!(
        "{START}display=false|buttons=1|conditions=n,<,10000|operations=n,+,1|event1=EventStart"
    ));
    assert_eq!((game.get_variable("n"), &game.keeper().error), (10_000.0, &None));
}
