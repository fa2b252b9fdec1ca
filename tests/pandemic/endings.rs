//! The win and the five losses.

use pnakotic::engine::{GameResult, WinRate, compute_win_rates};

use crate::scenario::*;

#[test]
fn fourth_seal_wins() {
    let scenario = create_default_scenario()
        .with_sealed_gates(&Town::ALL[1..])
        .with_player(Doctor, Park, 0)
        .perform_action(SealGate);
    let expected_prompt = Prompt::GameOver(GameResult::new_cooperative(true, "pan-outcome-won".to_owned()));
    assert_eq!(
        (scenario.game.outcome, scenario.game.current_prompt()),
        (Some(Outcome::Won), expected_prompt)
    );
}

#[test]
fn seventh_awakening_is_cthulhu() {
    let scenario = create_default_scenario()
        .with_old_ones(&OldOne::ALL[..6])
        .with_cultists(&[Cafe], 3)
        .draw_cards()
        .select_location(Cafe);
    assert_eq!(scenario.game.outcome, Some(Outcome::Cthulhu));
}

#[test]
fn twenty_seventh_cultist_loses() {
    let scenario = create_default_scenario()
        .with_cultists(&Location::ALL[..8], 3)
        .with_cultists(&[Wharf], 1)
        .draw_cards()
        .select_location(Cafe);
    assert_eq!(scenario.game.outcome, None);
    assert_eq!(scenario.select_location(Church).game.outcome, Some(Outcome::NoCultists));
}

#[test]
fn fourth_shoggoth_loses() {
    let scenario = create_default_scenario()
        .with_shoggoths(&[Cafe; 3])
        .apply_action(Action::DrawCards { evil_stirs_count: 1 })
        .roll_die(Blank)
        .select_old_one(OldOne::Yig)
        .select_location(Woods);
    assert_eq!(scenario.game.outcome, Some(Outcome::NoShoggoths));
}

#[test]
fn empty_deck_loses_only_at_the_next_draw() {
    let mut scenario = create_default_scenario();
    scenario.player_deck = build_player_deck(&[(3, false)]);
    let scenario = scenario.draw_cards().select_location(Cafe).select_location(Park);
    assert_eq!(scenario.game.list_reminders()[0], Reminder::DeckExhausted);
    assert_eq!(scenario.apply_action(Action::Continue).game.outcome, Some(Outcome::NoCards));
}

#[test]
fn zero_total_sanity_loses() {
    let scenario = create_default_scenario()
        .with_player(Doctor, Park, 1)
        .with_player(Detective, Cafe, 0)
        .perform_action(UseGate(OldMill))
        .roll_die(Psychosis);
    assert_eq!(scenario.game.outcome, Some(Outcome::Madness));
}

#[test]
fn win_rates_are_grouped_by_difficulty_and_by_player_count() {
    let games = [
        (create_default_scenario(), Outcome::Won),
        (create_scenario(&[Doctor, Driver, Hunter]), Outcome::Madness),
    ]
    .map(|(scenario, outcome)| Game { outcome: Some(outcome), ..scenario.game }.build_metadata());
    let list_counts =
        |rates: &Vec<WinRate>| rates.iter().map(|rate| (rate.win_count, rate.game_count)).collect();
    let rates: Vec<Vec<_>> = compute_win_rates(&games.each_ref()).iter().map(list_counts).collect();
    assert_eq!(rates, [vec![(1, 2)], vec![(0, 1), (1, 1)]]);
}
