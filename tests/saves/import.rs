//! Importing into a repository that may already hold the same games.

use pnakotic::{
    device::storage::StorageError,
    engine::{LoadError, MAX_RECORDS},
    storage::{
        Backup, ImportAction, ImportPlan,
        archive::{Archive, ArchivedGame},
    },
};
use pnakotic_testing::{Failure, MemoryBackend, TestEnvironment};

use crate::support::*;

fn archive_game(id: Option<&str>, seed: &str, step_count: usize) -> ArchivedGame {
    let lines = play_game(seed, step_count).journal().to_lines(0);
    ArchivedGame { id: id.map(str::to_owned), name: seed.to_owned(), updated_ms: 5, lines }
}

fn import_games(window: &mut TestEnvironment, games: &[ArchivedGame]) -> ImportPlan {
    let plan =
        plan_import(window, &to_file(&Archive { games: games.to_vec(), ..Archive::default() })).unwrap();
    window.block_on(async |repository| repository.apply_import(&plan).await).unwrap();
    plan
}

fn list_actions(plan: &ImportPlan) -> Vec<ImportAction> {
    plan.games.iter().map(|game| game.action.clone()).collect()
}

#[test]
fn a_prefix_adds_nothing_a_continuation_appends_and_a_divergence_is_a_second_game() {
    for id in [Some("a1"), None] {
        let mut window = TestEnvironment::new(&MemoryBackend::default());
        assert_eq!(
            list_actions(&import_games(&mut window, &[archive_game(id, "a", 3)])),
            [ImportAction::Create]
        );
        let plan = import_games(&mut window, &[archive_game(id, "a", 2)]);
        assert_eq!((list_actions(&plan), plan.existing_count), (vec![], 1));
        assert_eq!(
            list_actions(&import_games(&mut window, &[archive_game(id, "a", 5)])),
            [ImportAction::Append { stored_count: 4 }]
        );

        let mut diverged = archive_game(id, "a", 4);
        diverged.lines.push("\"undo\"".into());
        assert_eq!(
            list_actions(&import_games(&mut window, std::slice::from_ref(&diverged))),
            [ImportAction::Create]
        );
        assert_eq!(import_games(&mut window, std::slice::from_ref(&diverged)).existing_count, 1);
        assert_eq!(
            load_journals(&mut window),
            [play_game("a", 5).journal().clone(), diverged.to_journal().unwrap()]
        );
    }
}

#[test]
fn two_saves_of_one_deal_stay_two_games() {
    let mut window = TestEnvironment::new(&MemoryBackend::default());
    let games = [archive_game(Some("a1"), "a", 4), archive_game(Some("a2"), "a", 2)];
    import_games(&mut window, &games[..1]);
    assert_eq!(list_actions(&import_games(&mut window, &games)), [ImportAction::Create]);
    let Ok(Backup::Complete(mut backup)) = window.block_on(async |repository| repository.export_all().await)
    else {
        panic!("no backup")
    };
    backup.games.sort_by_key(|game| game.id.clone());
    assert_eq!(backup.games, games);
}

#[test]
fn a_failed_import_reports_its_error_and_can_be_repeated() {
    let backend = MemoryBackend::default();
    let mut window = TestEnvironment::new(&backend);
    let games = vec![archive_game(Some("a1"), "a", 1), archive_game(Some("b1"), "b", 1)];
    let plan =
        plan_import(&mut window, &to_file(&Archive { games: games.clone(), ..Archive::default() })).unwrap();
    backend.schedule_failure(Failure::Full, 3);
    assert_eq!(
        window.block_on(async |repository| repository.apply_import(&plan).await),
        Err(StorageError::Full)
    );
    backend.set_failure(None);
    assert_eq!(import_games(&mut window, &games).existing_count, 1);
    assert_eq!(
        load_journals(&mut window),
        games.iter().map(|game| game.to_journal().unwrap()).collect::<Vec<_>>()
    );
}

#[test]
fn an_oversized_game_does_not_reject_the_others() {
    let mut oversized = archive_game(None, "a", 1);
    oversized.lines.extend(["\"undo\"", "\"redo\""].into_iter().cycle().take(MAX_RECORDS).map(String::from));
    let plan = import_games(
        &mut TestEnvironment::new(&MemoryBackend::default()),
        &[oversized, archive_game(None, "b", 1)],
    );
    assert_eq!(
        (plan.rejected[0].number, &plan.rejected[0].error),
        (1, &LoadError::TooManyRecords(MAX_RECORDS))
    );
    assert_eq!(list_actions(&plan), [ImportAction::Create]);
}

#[test]
fn a_corrupt_game_is_imported_up_to_its_last_valid_step() {
    let valid = archive_game(None, "a", 6);
    let invalid_state =
        valid.lines[4].replacen("\"changes\":{", "\"changes\":{\"/game/table/strength\":255,", 1);
    for (line, expected) in
        [(&valid.lines[4][..30], LoadError::InvalidRecord(5)), (&invalid_state, LoadError::InvalidState(4))]
    {
        let (mut window, mut game) = (TestEnvironment::new(&MemoryBackend::default()), valid.clone());
        game.lines[4] = line.to_owned();
        game.lines.truncate(5);
        let plan = import_games(&mut window, &[game]);
        assert_eq!((&plan.rejected[0].error, plan.rejected[0].is_recovered), (&expected, true));
        assert_eq!(load_journals(&mut window), [play_game("a", 3).journal().clone()]);
    }
}
