//! The summoning-only mode.

use pnakotic::engine::{Seed, Session};
use pnakotic_testing::expect_rule_error;

use crate::scenario::*;

fn create_default_scenario() -> Scenario {
    create_summoning_only_scenario(&[Doctor, Detective])
}

fn list_count_options() -> Vec<Action> {
    (0..=3).map(Action::CountCultists).collect()
}

fn get_log(scenario: &Scenario) -> &[LoggedMove] {
    scenario.game.log.as_deref().unwrap_or_default()
}

#[test]
fn set_up_asks_for_no_box_value_and_lists_every_figure() {
    let setup = Setup { is_summoning_only: true, ..Setup::default() };
    let session = Session::new(Game::new(setup, &[], [false; 3]), Seed::from_bits(1), false).unwrap();
    assert_eq!(session.game().legal_actions(), [Action::Continue]);
    let pieces: Vec<_> = session.game().list_pieces().into_iter().flat_map(|(_, pieces)| pieces).collect();
    let count_pieces =
        |piece| pieces.iter().filter(|(other, _)| *other == piece).map(|(_, count)| count).sum::<i32>();
    assert_eq!([Piece::Cultist, Piece::Shoggoth, Piece::Sanity].map(count_pieces), [12, 1, 8]);
}

#[test]
fn practice_game_cannot_be_summoning_only() {
    assert!(!Setup { is_practice: true, is_summoning_only: true, ..Setup::default() }.is_valid());
}

#[test]
fn count_is_not_asked_below_the_limit() {
    let scenario = create_default_scenario().with_cultists(&[Cafe], 2);
    let before = scenario.game.clone();
    let scenario = scenario.draw_cards().select_location(Cafe).select_location(Park);
    assert_eq!(scenario.get_active_player().investigator, Detective);
    let difference = scenario.game.compute_difference_from(&before);
    assert_eq!(
        difference.piece_moves,
        [Park, Cafe].map(|location| (Area::Location(location), vec![(Piece::Cultist, 1)]))
    );
}

#[test]
fn reported_count_decides_between_a_cultist_and_a_ritual() {
    let reach_question =
        || create_default_scenario().with_cultists(&[Cafe], 3).draw_cards().select_location(Cafe);
    assert_eq!(reach_question().list_options(), list_count_options());
    assert_eq!(reach_question().game.suggest_action(), Some(Action::CountCultists(3)));
    let scenario = reach_question().apply_action(Action::CountCultists(1));
    assert_eq!(
        (scenario.count_cultists_at(Cafe), scenario.get_task()),
        (2, Task::RevealCard(CardPurpose::Summoning))
    );
    let scenario = reach_question().apply_action(Action::CountCultists(3));
    assert_eq!(scenario.get_task(), Task::AwakenOldOne);
    assert!(!get_log(&scenario).contains(&LoggedMove::Cultist(Cafe)));
}

#[test]
fn paranoia_asks_for_the_location_and_then_once_for_its_count() {
    let scenario = create_default_scenario().with_cultists(&[Cafe], 2);
    let scenario = scenario.report_move(BoardReport::RollSanity).roll_die(Paranoia).select_location(Cafe);
    assert_eq!((scenario.list_options(), get_log(&scenario)), (list_count_options(), &[][..]));
    let scenario = scenario.apply_action(Action::CountCultists(2)).select_old_one(OldOne::Yig);
    assert_eq!(
        (get_log(&scenario), scenario.get_task()),
        (&[LoggedMove::Cultist(Cafe)][..], Task::TakeActions)
    );
    assert_eq!(scenario.draw_cards().select_location(Cafe).list_options(), list_count_options());
}

#[test]
fn sanity_is_listed_and_never_ends_the_game() {
    let mut scenario = create_default_scenario();
    for _ in 0..5 {
        scenario = scenario.report_move(BoardReport::RollSanity).roll_die(Psychosis);
    }
    let scenario =
        scenario.play_relic(Relic::SilverKey).roll_die(Delusions).awaken_old_one(OldOne::ShuddeMell);
    let expected_moves = [
        LoggedMove::SanityLoss(None, 2),
        LoggedMove::SanityLoss(Some(Doctor), 1),
        LoggedMove::TeamSanityLoss(3),
    ];
    assert_eq!((&get_log(&scenario)[4..], scenario.game.outcome), (&expected_moves[..], None));
}

#[test]
fn full_upper_bounds_do_not_empty_the_supply() {
    let scenario =
        create_default_scenario().with_cultists(&Location::ALL[..12], 3).awaken_old_one(OldOne::Azathoth);
    assert_eq!(scenario.draw_cards().select_location(Cafe).game.outcome, None);
}

#[test]
fn reported_seal_redirects_shoggoths_and_lowers_the_bounds() {
    let scenario = create_default_scenario().with_shoggoths(&[Church]).with_cultists(&[Cafe], 3);
    let scenario =
        scenario.report_move(BoardReport::SealGate(Town::Dunwich)).draw_cards().select_location(Cafe);
    let scenario = scenario.select_location(Woods);
    assert_eq!(scenario.shoggoths, [Cafe]);
    assert!(scenario.events.contains(&Event::RollsRequired(Cafe)));
    assert_eq!(scenario.get_active_player().investigator, Detective);
}

#[test]
fn warded_box_prevents_required_and_reported_rolls() {
    let scenario = create_default_scenario().with_shoggoths(&[Church]).play_relic(Relic::WardedBox);
    assert_eq!(
        expect_rule_error(&scenario.game, Action::Report(BoardReport::RollSanity)),
        RuleError::RollPrevented
    );
    let scenario = scenario.draw_cards().select_location(Woods);
    assert!(!scenario.events.contains(&Event::RollsRequired(OldMill)));
}

#[test]
fn magicians_roll_is_left_to_the_players() {
    let scenario = create_summoning_only_scenario(&[Magician, Doctor]).play_relic(Relic::ElderSign);
    assert_eq!(
        (scenario.events.last(), scenario.get_task()),
        (Some(&Event::MagicianRollRequired), Task::TakeActions)
    );
}

#[test]
fn hunters_roll_adds_a_cultist_to_an_empty_location() {
    let scenario = create_summoning_only_scenario(&[Hunter, Doctor]).with_cultists(&[Cafe], 3);
    let scenario = scenario.report_move(BoardReport::RollForHunter).roll_die(Psychosis).select_location(Cafe);
    assert_eq!((scenario.count_cultists_at(Cafe), get_log(&scenario)), (1, &[LoggedMove::Cultist(Cafe)][..]));
}

#[test]
fn reported_ritual_awakens_an_old_one() {
    let scenario = create_default_scenario().report_move(BoardReport::TriggerRitual).select_location(Cafe);
    assert_eq!((scenario.count_cultists_at(Cafe), scenario.get_task()), (3, Task::AwakenOldOne));
}

#[test]
fn only_the_losses_that_the_game_cannot_detect_are_reported() {
    for outcome in Outcome::ALL {
        let result = create_default_scenario().game.validate_report(BoardReport::Lose(outcome));
        assert_eq!(
            result.is_ok(),
            matches!(outcome, Outcome::NoCards | Outcome::NoCultists | Outcome::Madness)
        );
    }
    let scenario = create_default_scenario().report_move(BoardReport::Lose(Outcome::Madness));
    assert_eq!(
        scenario.correct_table(|table| table.gates[0] = Gate::Sealed).game.outcome,
        Some(Outcome::Madness)
    );
}

#[test]
fn each_mode_rejects_the_actions_of_the_other() {
    let tracked_game = create_scenario(&[Doctor, Detective]).game;
    assert_eq!(
        expect_rule_error(&tracked_game, Action::Report(BoardReport::RollSanity)),
        RuleError::UnexpectedAction
    );
    assert_eq!(
        expect_rule_error(&create_default_scenario().game, Action::Perform(Walk(Cafe))),
        RuleError::UnexpectedAction
    );
}

#[test]
fn reminders_list_the_effects_that_the_players_enforce() {
    let old_ones = [OldOne::Yig, OldOne::Dagon, OldOne::Azathoth, OldOne::Ithaqua, OldOne::Nyarlathotep];
    let mut scenario = create_summoning_only_scenario(&[Occultist, Doctor]).with_old_ones(&old_ones);
    scenario.cancelled_old_one = Some(OldOne::Ithaqua);
    let effects = [OldOne::Nyarlathotep, OldOne::Yig].map(Reminder::OldOneEffect);
    assert_eq!(scenario.game.list_reminders()[..3], [Reminder::ReportOccultist, effects[0], effects[1]]);
    assert_eq!(
        scenario
            .draw_cards()
            .select_location(Park)
            .select_location(Cafe)
            .select_location(Diner)
            .game
            .list_reminders()[..2],
        [effects[1], effects[0]]
    );
}
