//! The advice depends on the visible table alone.

use pnakotic::engine::{from_json, to_json};

use crate::{random_box::Generator, simulation::Simulation, support::*};

/// Returns the events of two more rounds of the rules' own suggestions.
fn play_ahead(mut session: Session<Game>) -> Vec<Event> {
    let mut events = Vec::new();
    let last_turn = session.game().turn.number + 4;
    while let Some(action) =
        session.game().suggest_action().filter(|_| session.game().turn.number < last_turn)
    {
        events.extend(session.apply_action(&action).unwrap());
    }
    events
}

/// The seed decides the spins, the order of the bag, the dice and the practice box's face-down pages.
#[test]
fn another_seed_changes_the_future_but_not_the_advice() {
    let mut session = start_session(Setup::default(), 1);
    let mut checked_count = 0;
    while session.game().turn.number < 9 {
        if let Some(advice) = Coach::default().compute_advice(session.game()) {
            let reseeded = Session::new(session.game().clone(), Seed::from_bits(2), false).unwrap();
            assert_eq!(get_advice(reseeded.game()), advice);
            assert_ne!(play_ahead(reseeded), play_ahead(session.clone()));
            checked_count += 1;
        }
        follow_coach(create_quick_coach(), &mut session, 1);
    }
    assert!(checked_count >= 12, "{checked_count}");
}

#[test]
fn advice_is_the_same_with_a_physical_bag_and_unknown_pages() {
    let mut session = start_session(Setup::default(), 3);
    for _ in 0..12 {
        let mut real_game = session.game().clone();
        (real_game.setup.is_practice, real_game.physical_streams) = (false, [true; 3]);
        assert_eq!(
            Coach::default().compute_advice(&real_game),
            Coach::default().compute_advice(session.game())
        );
        follow_coach(create_quick_coach(), &mut session, 1);
    }
}

#[test]
fn advice_is_the_same_after_a_reload_and_after_undo() {
    let mut session = start_session(Setup { old_one: OldOne::Yig, ..Setup::default() }, 4);
    for _ in 0..12 {
        let advice = Coach::default().compute_advice(session.game());
        let reloaded: Game = from_json(&to_json(session.game())).unwrap();
        assert_eq!(Coach::default().compute_advice(&reloaded), advice);
        follow_coach(create_quick_coach(), &mut session, 1);
        session.undo_step().unwrap();
        assert_eq!(Coach::default().compute_advice(session.game()), advice);
        session.redo_step().unwrap();
    }
}

#[test]
fn advice_relies_on_no_unentered_town_action_or_page() {
    for seed in 0..6 {
        let generator = &mut Generator::new("test", seed);
        let mut simulation = Simulation::with_random_box(Setup::default(), Seed::from_bits(seed), generator);
        let mut towns = simulation.game.components.towns.clone();
        // The player has yet to enter two actions, and applies the others as corrections.
        (0..).zip(&mut towns).for_each(|(index, side)| side.action = (index >= 2).then(Vec::new));
        simulation.apply_action(&Action::SetTowns(towns));
        while simulation.is_running() {
            let action = simulation.pick_outcome().unwrap_or_else(|| {
                let game = &simulation.game;
                let Some(advice) = Coach::new(Model::get_trained(), 60).compute_advice(game) else {
                    return game.suggest_action().unwrap();
                };
                assert_ne!(advice.action, Action::Act(PlayerAction::UseTown));
                assert_ne!(advice.reason, Reason::ToUseTown);
                if let Reason::PaysForPage(town)
                | Reason::SavesForPage(town)
                | Reason::PaysTowardsPage(town) = advice.reason
                {
                    assert!(game.table[town].page.get_open_page().is_some());
                }
                advice.action
            });
            simulation.apply_action(&action);
        }
    }
}
