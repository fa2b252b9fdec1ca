//! Builds packages, and plays them.

use std::io::{Cursor, Write};

use pnakotic::{
    engine::{GameRules, Seed, Session},
    games::mansions::rules::{
        Action, Game,
        keeper::{
            Dialog, Keeper, KeeperAction, create_practice_game, format::Package, library::register_package,
        },
    },
};
use zip::{ZipWriter, write::SimpleFileOptions};

pub const HEADER: &str = "[Quest]\nformat=19\ntype=MoM\n[QuestText]\nen.txt\npl.txt\n";

pub fn build_archive(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in files {
        writer.start_file(*name, SimpleFileOptions::default()).unwrap();
        writer.write_all(content).unwrap();
    }
    writer.finish().unwrap().into_inner()
}

/// Returns a `quest.ini` with `sections`, in which `|` separates lines too.
pub fn build_quest(sections: &str) -> String {
    HEADER.to_owned() + &sections.replace('|', "\n")
}

/// A game in progress, with Nora Vale at seat 0 and Tobias Reed at seat 1.
pub struct TestGame(pub Session<Keeper>);

impl TestGame {
    /// Begins a quest with `sections` and no text.
    pub fn new(sections: &str) -> Self {
        Self::from_files(sections, &[], "TEST")
    }

    /// Begins a quest with `sections`, and the English `records`.
    pub fn with_text(sections: &str, records: &str) -> Self {
        Self::from_files(sections, &[("en.txt", format!(".,English\n{records}").as_bytes())], "TEST")
    }

    pub fn from_files(sections: &str, other_files: &[(&str, &[u8])], seed: &str) -> Self {
        let quest = build_quest(sections);
        let package =
            Package::open(build_archive(&[&[("quest.ini", quest.as_bytes())], other_files].concat()))
                .unwrap();
        let cards =
            create_practice_game().game.table.investigators.into_iter().map(|investigator| investigator.card);
        let keeper = Keeper::new(Game::new(cards.collect(), false), &register_package(package), &[]);
        let mut game = Self(Session::new(keeper, Seed::new(seed).unwrap(), false).unwrap());
        game.apply(KeeperAction::Begin);
        game
    }

    pub fn keeper(&self) -> &Keeper {
        self.0.game()
    }

    #[track_caller]
    pub fn apply(&mut self, action: impl Into<KeeperAction>) {
        self.0.apply_action(&action.into()).unwrap();
        self.keeper().validate_state().unwrap();
    }

    #[track_caller]
    pub fn activate(&mut self, name: &str) {
        self.apply(KeeperAction::Activate { name: name.to_owned() });
    }

    #[track_caller]
    pub fn press(&mut self, index: u8) {
        self.apply(KeeperAction::Press { index });
    }

    pub fn get_variable(&self, name: &str) -> f32 {
        self.keeper().variables.get(name)
    }

    /// Returns the name of the open event, or an empty string.
    pub fn get_event_name(&self) -> &str {
        if let Some(Dialog::Event(dialog)) = &self.keeper().dialog { &dialog.name } else { "" }
    }

    /// Follows the suggestions until no dialog is open, and returns the events that were shown.
    pub fn read_dialogs(&mut self) -> Vec<String> {
        let mut names = Vec::new();
        while self.keeper().dialog.as_ref().is_some_and(|dialog| *dialog != Dialog::Outcome)
            && let Some(action) = self.keeper().suggest_action()
        {
            names.extend(Some(self.get_event_name().to_owned()).filter(|name| !name.is_empty()));
            self.apply(action);
        }
        names
    }

    /// Ends the phase, then reads its dialogs.
    pub fn end_phase(&mut self) -> Vec<String> {
        self.apply(Action::AdvancePhase);
        self.read_dialogs()
    }

    /// Returns the ids of the items on the table.
    pub fn list_items(&self) -> Vec<&str> {
        self.keeper().game.table.possessions.iter().map(|possession| possession.name.as_str()).collect()
    }
}
