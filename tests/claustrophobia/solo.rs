//! The decisions and questions of the solo demon player.

use pnakotic_testing::{RandomPlayer, TestRng};

use crate::support::*;

/// Creates a solo game of `scenario` that waits for its first Destiny roll, after `edit` to its table.
fn create_solo_game(scenario: Scenario, edit: impl FnOnce(&mut Table)) -> Game {
    let mut game = create_game_at_human_actions(scenario);
    game.correct_table(edit).apply_actions(&[SetSolo(true), Continue]);
    game
}

/// Rolls `dice` and gives each question its entry of `answers`. Returns the questions in order.
fn play_threat_phase(game: &mut Game, dice: &[u8], answers: [u8; 3]) -> Vec<Question> {
    let mut questions = Vec::new();
    game.apply_actions(&[roll_dice(dice)]);
    while let Some(&Task::AskQuestion(question)) = game.get_current_task() {
        questions.push(question);
        game.apply_actions(&[AnswerQuestion(answers[question as usize])]);
    }
    questions
}

#[test]
fn it_sends_troglodytes_that_can_attack_and_saves_threat_if_they_cannot() {
    let play_with_distance = |distance| {
        let mut game = create_solo_game(Scenario::Possessed, |_| ());
        let questions = play_threat_phase(&mut game, &[1, 1, 1], [distance, 0, 0]);
        assert_eq!((questions, game.stage), (vec![Question::EntryDistance], Stage::Reinforcements));
        assert!(!game.legal_actions().contains(&buy_troglodytes(1)));
        game.table.troglodyte_count
    };
    assert!(play_with_distance(1) >= 3);
    assert_eq!(play_with_distance(Question::NO_ENTRY), 0);
}

#[test]
fn it_makes_troglodytes_frantic_when_they_are_in_reach_and_threat_is_plentiful() {
    let mut game =
        create_solo_game(Scenario::Possessed, |table| (table.troglodyte_count, table.threat) = (6, 20));
    play_threat_phase(&mut game, &[1, 2, 2], [1, 0, 5]);
    assert!(game.has_talent(TROGLODYTES, Talent::Frantic), "{:?}", game.placements);
}

#[test]
fn it_uses_the_trap_to_kill_a_warrior() {
    let mut game = create_solo_game(Scenario::Survivors, |table| {
        table.warriors[3].cancelled_lines = vec![2, 3, 4, 5, 6]
    });
    play_threat_phase(&mut game, &[3, 4, 6], [3, 0, 0]);
    assert_eq!(game.get_health(BRUTE), 0, "{:?}", game.placements);
}

#[test]
fn it_asks_each_question_at_most_once_and_places_any_number_of_dice() {
    let mut rng = TestRng::new(7);
    for die_count in 1..=Table::MAX_DICE {
        let mut game = create_solo_game(Scenario::Survivors, |table| {
            table.troglodyte_count = 3;
            table.set_destiny_dice(die_count);
        });
        let dice: Vec<_> = (0..die_count).map(|_| rng.pick_item(&[1, 2, 3, 4, 5, 6])).collect();
        let questions = play_threat_phase(&mut game, &dice, [2, 1, 1]);
        assert!(pnakotic::engine::are_distinct(&questions), "{dice:?}: {questions:?}");
        assert_eq!(game.stage, Stage::Reinforcements, "{dice:?}");
        let board = game.get_destiny_board().unwrap();
        assert!(game.placements.iter().all(|placement| board.accepts_dice(placement.space, &placement.dice)));
    }
}

#[test]
fn the_targets_are_ranked_by_the_odds_of_hurting_them() {
    let mut game = create_game_at_initiative(Scenario::Invasion);
    // The dice give DEF 4, 3, 4 and, with the shield, 6.
    game.roll_initiative(&[6, 1, 3, 1]).correct_table(|table| table.troglodyte_count = 2);
    assert_eq!(game.rank_targets(), [1, 0, 2, 3].map(Fighter::Warrior));
    assert_eq!(
        game.correct_table(|table| table.warriors[2].cancelled_lines = vec![1, 2, 4, 5, 6]).rank_targets()[0],
        BLADE
    );
    assert_eq!(game.get_move_priority(TROGLODYTES), MovePriority::NearestWarrior);
    assert_eq!(game.correct_table(|table| table.warriors[0].is_at_shaft = true).rank_targets()[0], REDEEMER);
    assert_eq!(game.get_move_priority(TROGLODYTES), MovePriority::Shaft);
}

#[test]
fn in_the_ritual_troglodytes_go_for_the_seals_and_a_demon_with_no_combat_stays() {
    let mut game = create_game_at_human_actions(Scenario::Ritual);
    game.correct_table(|table| (table.troglodyte_count, table.demon_wounds) = (1, vec![0]));
    let priorities = [TROGLODYTES, DEMON].map(|fighter| game.get_move_priority(fighter));
    assert_eq!(priorities, [MovePriority::NearestSeal, MovePriority::Stationary]);
    game.correct_table(|table| table.seal_count = 3);
    assert_eq!(game.get_move_priority(TROGLODYTES), MovePriority::PentacleRoom);
}

#[test]
fn it_buys_troglodytes_for_a_new_tile_within_its_capacity() {
    let mut game = create_game_at_human_actions(Scenario::Hurts);
    game.apply_actions(&[SetSolo(true), FollowTrack]);
    assert_eq!(game.get_current_task(), Some(&Task::AskQuestion(Question::TileCapacity)));
    assert_eq!(game.clone().apply_actions(&[AnswerQuestion(1)]).table.troglodyte_count, 1);
    assert!((2..=3).contains(&game.apply_actions(&[AnswerQuestion(3)]).table.troglodyte_count));
}

#[test]
fn it_cancels_the_best_line_of_a_freed_possessed() {
    let mut game = create_game_at_human_actions(Scenario::Possessed);
    game.correct_table(|table| table.demon_wounds = vec![3]).apply_actions(&[SetSolo(true)]);
    game.apply_actions(&[declare_attack(REDEEMER, DEMON), report_hits(1), FreePossessed(WarriorKind::Brute)]);
    assert_eq!((game.get_current_task(), &game.table.warriors[3].cancelled_lines), (None, &vec![3]));
}

#[test]
fn it_asks_for_the_cards_that_it_evaluates_and_a_person_can_take_over() {
    let mut game = create_solo_game(Scenario::Survivors, |_| ());
    let keys = [Foe::Troglodyte, Foe::Demon(Scenario::Survivors)].map(ComponentKey::Foe);
    game.values.retain(|value| !keys.contains(&value.get_key()));
    game.apply_actions(&[roll_dice(&[1, 1, 1])]);
    for key in keys {
        assert_eq!(game.find_missing_component(), Some(key));
        game.apply_actions(&[SetValue(practice::create_value(key))]);
    }
    assert!(matches!(game.get_current_task(), Some(Task::AskQuestion(_))));
    game.apply_actions(&[SetSolo(false)]);
    assert!(game.legal_actions().contains(&place_dice(Space::Deep, &[1, 1, 1])));
}

#[test]
fn solo_games_end_and_survive_tampering_in_every_scenario() {
    let supply_value = |game: &Game, _: &mut TestRng| {
        SetValue(practice::create_value(game.find_missing_component().unwrap()))
    };
    for (seed, scenario) in (0..).zip(Scenario::ALL) {
        let mut game = practice::create_game(scenario);
        game.apply_actions(&[SetSolo(true)]);
        let player = RandomPlayer { suggestion_percent: 100, supply_value: &supply_value, max_steps: 400 };
        assert_eq!(player.play_game(game.clone(), seed).game().build_metadata().tags[1], "cla-rule-solo");
        let player = RandomPlayer { suggestion_percent: 50, max_steps: 5000, ..player };
        assert!(player.play_tampered_games(game, seed, 1, &|game| _ = game.rank_targets()) > 0);
    }
}
