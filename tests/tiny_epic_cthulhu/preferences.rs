//! Choices that take their suggestion, values that are asked late, and the summary of a step.

use pnakotic::engine::BoxProfile;

use crate::{fixtures::*, random_play::supply_value};

#[test]
fn always_taking_the_suggestion_answers_this_choice_and_the_later_ones() {
    let mut game = create_game(|_| ());
    game.physical_streams = [true; 3];
    apply_actions(&mut game, [Action::NextTurn, create_spin(Symbol::Recover, 0, 2)]);
    let (mut suggested, mut later) = (game.clone(), create_game(|_| ()));
    apply_suggestion(&mut suggested);
    let always = Action::SetAutomatic { kind: ChoiceKind::Recover, is_automatic: true };
    apply_actions(&mut game, [always.clone()]);
    apply_actions(&mut later, [always, Action::NextTurn, create_spin(Symbol::Recover, 0, 2)]);
    assert_eq!((&game.table, &later.table), (&suggested.table, &suggested.table));
}

#[test]
fn the_delirium_track_is_asked_only_when_a_roll_or_delirium_depends_on_it() {
    let setup = Setup::default();
    let game = Game::new(setup, Components::default(), [false; 3]);
    let mut values = game.list_unconfirmed_values(&BoxProfile::default());
    values.extend([ComponentValue::Wheel(Wheel::Even), ComponentValue::Die(DieFaces([2; 3]))]);
    let action = Action::EnterValues { values, towns: practice::create_components(&setup).towns };
    for seed in 0..20 {
        let mut session = Session::new(game.clone(), Seed::from_bits(seed), false).unwrap();
        let mut rng = pnakotic_testing::TestRng::new(seed);
        session.apply_action(&action).unwrap();
        assert!(session.game().compute_spin_odds().is_none());
        let seat = loop {
            let game = session.game();
            if let Some(ComponentKey::Mat(investigator, _)) = game.find_missing_value() {
                break setup.iter_seats().find(|seat| setup.get_investigator(*seat) == investigator).unwrap();
            }
            let action = game.suggest_action().unwrap_or_else(|| supply_value(game, &mut rng));
            session.apply_action(&action).unwrap();
        };
        let game = session.game();
        let has_rolled = matches!(game.get_current_task(), Task::Roll(roll) if roll.seat == seat);
        assert!(!game.is_setting_up() && (has_rolled || game.table[seat].delirium == 1), "seed {seed}");
    }
}

#[test]
fn joining_in_phase_two_asks_for_no_value_of_phase_one() {
    let setup = Setup::default();
    let mut game = Game::new_in_progress(setup, Components::default(), [false; 3]);
    let values = game.list_unconfirmed_values(&BoxProfile::default());
    assert!(!values.iter().any(|value| matches!(value, ComponentValue::OldOne(_))));
    apply_actions(
        &mut game,
        [Action::EnterValues { values, towns: practice::create_components(&setup).towns }],
    );
    assert_eq!(game.current_prompt(), Prompt::ComponentValue(ComponentKey::Table));
    let mut table = game.table.clone();
    table.set_phase(Phase::Sealing);
    let correction = game.build_correction(table, 0, game.get_turn_position());
    apply_actions(&mut game, [Action::Correct(Box::new(correction))]);
    assert_eq!(game.find_missing_value(), Some(ComponentKey::OldOne(setup.old_one, Phase::Sealing)));
}

#[test]
fn the_detectives_reminder_ends_with_phase_one() {
    let reminder = Reminder::Ability(Investigator::Detective);
    assert!(create_game(|_| ()).list_reminders().contains(&reminder));
    assert!(!create_game(|table| table.set_phase(Phase::Sealing)).list_reminders().contains(&reminder));
}

#[test]
fn a_count_is_corrected_from_the_bag_or_else_the_discard_mat() {
    let location = Location::Town(TOWNS[0]);
    for (discard_count, counterpart) in [(3, Location::Bag), (12, Location::Discard)] {
        let mut game = create_game(|table| table.discard[Fear] = discard_count);
        let count = game.table.get_pile(counterpart)[Fear];
        assert_eq!(game.build_count_correction(location, Piece::Tentacle(Fear.into()), -1), None);
        let action = game.build_count_correction(location, Piece::Tentacle(Fear.into()), 1).unwrap();
        apply_actions(&mut game, [action]);
        assert_eq!(
            (game.table[TOWNS[0]].tentacles[Fear], game.table.get_pile(counterpart)[Fear]),
            (1, count - 1)
        );
    }
}

#[test]
fn the_summary_names_every_curse_power_and_delirium_step() {
    let mut named_count = 0;
    for seed in 0..12 {
        let mut session =
            start_session(Setup { old_one: OldOne::ALL[seed % 4], ..Setup::default() }, seed as u64);
        while let Some(action) = session.game().suggest_action() {
            let events = session.apply_action(&action).unwrap();
            let summary = StepSummary::from_events(session.game(), &events);
            for event in events {
                let is_named = match event.kind {
                    EventKind::Cursed(track) => summary.cursed_tracks.contains(&track),
                    EventKind::Power(colour) => summary.powers.contains(&colour),
                    EventKind::MarkerMoved { location: Location::Character(seat), .. } => {
                        summary.delirium_seats.contains(&seat)
                    }
                    _ => continue,
                };
                assert!(is_named, "seed {seed}: {event:?} is not in {summary:?}");
                named_count += 1;
            }
        }
    }
    assert!(named_count > 200, "{named_count}");
}
