//! The box profile across steps, Undo and Redo.

use pnakotic::engine::{BoxEdit, BoxProfile, BoxValue, Seed, Session};

use crate::fixtures::*;

const SAVE_ID: &str = "save";

/// A session and a profile, updated in the same order as in the app.
struct Fixture {
    session: Session<Game>,
    profile: BoxProfile<ComponentValue>,
}

impl Fixture {
    fn new(game: Game) -> Self {
        Self {
            session: Session::new(game, Seed::from_bits(1), false).unwrap(),
            profile: BoxProfile::default(),
        }
    }

    fn apply_edits(&mut self, edits: &[BoxEdit<ComponentValue>]) {
        edits.iter().for_each(|edit| self.profile.apply_edit(edit));
        assert_eq!(BoxProfile::from_json(self.profile.to_json()).as_ref(), Ok(&self.profile));
    }

    fn sync_profile(&mut self) {
        self.apply_edits(&self.session.game().list_history_edits(&self.profile, SAVE_ID));
        assert_eq!(self.session.game().list_history_edits(&self.profile, SAVE_ID), []);
    }

    fn apply_action(&mut self, action: &Action) {
        self.apply_edits(&self.session.game().list_box_edits(action, &self.profile, SAVE_ID));
        self.session.apply_action(action).unwrap();
        self.sync_profile();
    }

    fn undo_step(&mut self) {
        self.session.undo_step().unwrap();
        self.sync_profile();
    }

    fn list_names(&self) -> Vec<&str> {
        self.profile
            .values()
            .iter()
            .filter(|value| value.is_printed())
            .map(ComponentValue::get_name)
            .collect()
    }
}

#[test]
fn undo_removes_a_component_with_a_typed_name_and_redo_restores_it() {
    let card_game = Game::new(vec![Card::new_blank("Typo"), create_card("Ben")], true);
    for (game, action) in [
        (card_game, SetComponentValue(ComponentValue::Card(create_card("Typo")))),
        (create_game(2), create_spawn_action("Typo", 1, 1)),
        (create_game(2), GainPossession { name: "Typo".into() }),
    ] {
        let mut fixture = Fixture::new(game);
        fixture.apply_action(&action);
        assert_eq!(fixture.list_names(), ["Typo"]);
        fixture.undo_step();
        assert!(fixture.list_names().is_empty(), "{action:?}");
        let reverted_value = fixture.session.game().find_reverted_value(&fixture.profile, SAVE_ID);
        assert_eq!(reverted_value, Game::extract_box_values(&action).pop());
        fixture.session.redo_step().unwrap();
        fixture.sync_profile();
        assert_eq!(fixture.list_names(), ["Typo"]);
    }
}

#[test]
fn a_later_entry_does_not_restore_the_undone_one() {
    let mut fixture = Fixture::new(create_game(2));
    fixture.apply_action(&create_spawn_action("Typo", 1, 1));
    fixture.undo_step();
    fixture.apply_action(&EndTurn);
    fixture.apply_action(&create_spawn_action("Ghoul", 1, 1));
    assert_eq!(fixture.list_names(), ["Ghoul"]);
}

#[test]
fn a_built_in_a_known_and_an_edited_component_stay_after_undo() {
    let create_species = |name, horror| ComponentValue::Species(Species::new(name, [2, 1, 1, horror, 3]));
    let mut fixture = Fixture::new(create_game(2));
    fixture.profile.insert(create_species("Known", 1));
    for name in ["Known", "ghost", "Edited"] {
        fixture.apply_action(&create_spawn_action(name, 1, 1));
    }
    fixture.profile.insert(create_species("Edited", 2));
    (0..3).for_each(|_| fixture.undo_step());
    assert_eq!(fixture.list_names(), ["Known", "ghost", "Edited"]);
}

#[test]
fn another_save_removes_nothing() {
    let mut fixture = Fixture::new(create_game(2));
    fixture.apply_action(&create_spawn_action("Ghoul", 1, 1));
    assert_eq!(create_game(2).list_history_edits(&fixture.profile, "other"), []);
}
