//! Games and saves for the tests of this directory.

use pnakotic::{
    engine::{GameRules, Journal, LoadError, Seed, Session},
    games::tiny_epic_cthulhu::rules::Game,
    storage::{
        ImportPlan,
        archive::{Archive, MAX_BYTES, parse_archive},
    },
};
use pnakotic_testing::TestEnvironment;

pub const VERSION_1: &str = include_str!("fixtures/version-1.json");

thread_local! {
    static INITIAL_STATE: Game = load_first_game(VERSION_1).unwrap().game().create_initial_state();
}

/// Loads and validates the first game of the export file `text`.
pub fn load_first_game(text: &str) -> Result<Session<Game>, LoadError> {
    let game = parse_archive(text)?.games.into_iter().next().ok_or(LoadError::Empty)??;
    Session::from_untrusted_journal(game.to_journal()?)
}

/// Returns a practice game after `step_count` suggested actions, or fewer if it ends.
pub fn play_game(seed: &str, step_count: usize) -> Session<Game> {
    let mut session = Session::new(INITIAL_STATE.with(Game::clone), Seed::new(seed).unwrap(), true).unwrap();
    (0..step_count).for_each(|_| apply_suggestion(&mut session));
    session
}

pub fn apply_suggestion(session: &mut Session<Game>) {
    if let Some(action) = session.game().suggest_action() {
        session.apply_action(&action).unwrap();
    }
}

pub fn create_save(window: &mut TestEnvironment, session: &Session<Game>) -> String {
    let id = window.repository.create_save(session.journal().clone(), session.build_summary(1));
    window.run_tasks();
    id
}

/// Applies `operation` to `session`, and queues the new records for the save `id`.
pub fn queue_operation(
    window: &TestEnvironment,
    id: &str,
    session: &mut Session<Game>,
    operation: fn(&mut Session<Game>),
) {
    let previous_count = session.journal().record_count();
    operation(session);
    window.repository.update_save(id, previous_count, session.journal().clone(), session.build_summary(1));
}

pub fn play_saved_step(window: &mut TestEnvironment, id: &str, session: &mut Session<Game>) {
    queue_operation(window, id, session, apply_suggestion);
    window.run_tasks();
}

/// Returns the journal of every save, ordered by id.
pub fn load_journals(window: &mut TestEnvironment) -> Vec<Journal> {
    window.block_on(async |repository| {
        let (mut saves, error) = repository.list_saves().await;
        assert_eq!(error, None);
        saves.sort_by_key(|save| (save.id.len(), save.id.clone()));
        let mut journals = Vec::new();
        for save in saves {
            journals.push(repository.load_journal(&save.id).await.unwrap());
        }
        journals
    })
}

pub fn to_file(archive: &Archive) -> String {
    let [file] = archive.to_files(MAX_BYTES).try_into().unwrap();
    file
}

pub fn plan_import(
    window: &mut TestEnvironment,
    file: &str,
) -> Result<ImportPlan, pnakotic::device::storage::StorageError> {
    let games = parse_archive(file).unwrap().games;
    window.block_on(async |repository| {
        repository
            .plan_import(games, &|journal| {
                Box::pin(async { Ok(Session::<Game>::from_untrusted_journal(journal)?.build_summary(0)) })
            })
            .await
    })
}
