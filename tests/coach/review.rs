//! The estimates and the key moments of Look back.

use crate::support::*;

#[test]
fn a_game_that_follows_the_coach_has_only_lucky_and_unlucky_moments() {
    let mut session = start_session(Setup::default(), 5);
    let coach = Coach::new(Model::get_trained(), 200);
    follow_coach(coach, &mut session, usize::MAX);
    let Review { estimates, moments } = coach.review_game(&session).unwrap();
    assert_eq!(estimates.len(), session.journal().step_count());
    assert_eq!(estimates.last(), Some(&f32::from(session.game().get_outcome() == Some(Outcome::Won))));
    assert_eq!(moments.iter().map(|moment| &moment.cause).collect::<Vec<_>>(), [&MomentCause::Luck; 3]);
    assert!(moments.is_sorted_by(|earlier, later| earlier.end_index <= later.start_index), "{moments:?}");
    for moment in moments {
        assert_eq!(moment.probabilities[1], estimates[moment.end_index]);
    }
}

#[test]
fn passing_up_the_last_seal_is_a_choice() {
    let game = create_game(|table| {
        table.set_phase(Phase::Sealing);
        table.portals = ByColour(Colour::ALL.map(|colour| [Some(colour.into()); 2]));
        table.portals[Rage][0] = None;
        (table.strength, table.energy[ELDRITCH], table[PLAYER].town) = (7, 2, table.old_one);
        (table[PLAYER].runes[Rage], table[PLAYER].tentacles[Rage]) = (3, 1);
    });
    let mut session = Session::new(game, Seed::from_bits(0), false).unwrap();
    session.apply_action(&Action::NextTurn).unwrap();
    follow_coach(create_quick_coach(), &mut session, usize::MAX);
    let moment = Coach::default().review_game(&session).unwrap().moments.remove(0);
    let advised = Action::Act(PlayerAction::Seal { colour: Rage, slot: 0 });
    assert_eq!(
        (moment.start_index, moment.cause),
        (0, MomentCause::Choice { chosen: Action::NextTurn.into(), advised: advised.into() })
    );
    assert!(moment.probabilities[0] > moment.probabilities[1] + 0.05, "{:?}", moment.probabilities);
}

#[test]
fn a_correction_is_neither_luck_nor_a_choice() {
    let mut session = Session::new(create_game(|_| ()), Seed::from_bits(0), false).unwrap();
    let table = Table { strength: 7, ..session.game().table.clone() };
    session.apply_action(&Action::Correct(Box::new(Correction { table, position: None }))).unwrap();
    let Review { estimates, moments } = Coach::default().review_game(&session).unwrap();
    assert!(estimates[1] < estimates[0], "{estimates:?}");
    assert_eq!(moments, []);
}

#[test]
fn a_game_with_no_components_has_no_review() {
    let game = Game::new(Setup::default(), Components::default(), [false; 3]);
    assert_eq!(Coach::default().estimate_win_probability(&game), None);
    assert_eq!(Coach::default().review_game(&Session::new(game, Seed::from_bits(0), false).unwrap()), None);
}
