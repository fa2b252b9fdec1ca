//! The repository under storage failures and concurrent windows.

use std::{cell::RefCell, rc::Rc};

use pnakotic::{
    device::storage::StorageError,
    engine::LoadError,
    storage::{Backup, OpenError, StorageEvent, Subscription, WriteStatus},
};
use pnakotic_testing::{Failure, MemoryBackend, TestEnvironment};
use serde_json::json;

use crate::support::*;

/// Collects the events that the user is told about.
fn record_notices(window: &TestEnvironment) -> (Rc<RefCell<Vec<StorageEvent>>>, Subscription) {
    let events = Rc::new(RefCell::new(Vec::new()));
    let sink = events.clone();
    let subscription = window.repository.add_listener(move |event| {
        if matches!(event, StorageEvent::SaveSuperseded { .. } | StorageEvent::SaveRestored) {
            sink.borrow_mut().push(event.clone());
        }
    });
    (events, subscription)
}

fn add_box_value(window: &mut TestEnvironment, value: u8) {
    window.repository.edit_box(
        "game",
        Box::new(move |mut json| {
            let values = json.as_array_mut()?;
            values.extend((!values.contains(&json!(value))).then(|| json!(value)));
            Some(json)
        }),
    );
    window.run_tasks();
}

fn load_box(backend: &MemoryBackend) -> serde_json::Value {
    let mut window = TestEnvironment::new(backend);
    window.block_on(async |repository| repository.load_box("game").await).unwrap();
    window.repository.get_box("game")
}

#[test]
fn a_save_is_reported_as_writing_until_it_is_stored() {
    let (backend, session) = (MemoryBackend::default(), play_game("a", 1));
    let mut window = TestEnvironment::new(&backend);
    let id = window.repository.create_save(session.journal().clone(), session.build_summary(1));
    assert_eq!(window.repository.get_write_status(), WriteStatus { writing_ids: vec![id], error: None });
    window.run_tasks();
    assert_eq!(window.repository.get_write_status(), WriteStatus::default());
    assert_eq!(load_journals(&mut TestEnvironment::new(&backend)), [session.journal().clone()]);
}

#[test]
fn failed_writes_are_kept_exported_and_retried_without_a_tap() {
    for failure in [Failure::Full, Failure::Unavailable, Failure::LostAcknowledgement] {
        let (backend, mut session) = (MemoryBackend::default(), play_game("a", 0));
        let mut window = TestEnvironment::new(&backend);
        let id = create_save(&mut window, &session);
        backend.set_failure(Some(failure));
        play_saved_step(&mut window, &id, &mut session);
        play_saved_step(&mut window, &id, &mut session);
        add_box_value(&mut window, 7);
        assert!(window.repository.get_write_status().error.is_some(), "{failure:?}");
        let unsaved = window.repository.export_unsaved();
        assert_eq!(
            (&unsaved.games[0].lines, &unsaved.boxes["game"]),
            (&session.journal().to_lines(0), &json!([7]))
        );

        backend.set_failure(None);
        window.fire_timers();
        assert_eq!(window.repository.get_write_status(), WriteStatus::default(), "{failure:?}");
        assert_eq!(
            load_journals(&mut TestEnvironment::new(&backend)),
            [session.journal().clone()],
            "{failure:?}"
        );
        assert_eq!(load_box(&backend), json!([7]));
    }
}

#[test]
fn a_backup_of_an_unreadable_store_fails_or_is_marked_as_partial() {
    let backend = MemoryBackend::default();
    let mut window = TestEnvironment::new(&backend);
    create_save(&mut window, &play_game("a", 1));
    backend.set_failure(Some(Failure::Unavailable));
    assert!(matches!(
        window.block_on(async |repository| repository.export_all().await),
        Err(StorageError::Unavailable(_))
    ));
    create_save(&mut window, &play_game("b", 1));
    let backup = window.block_on(async |repository| repository.export_all().await);
    assert!(matches!(backup, Ok(Backup::UnsavedOnly(archive)) if archive.games.len() == 1));
}

#[test]
fn a_cleared_store_is_refilled_from_memory() {
    let (backend, mut session) = (MemoryBackend::default(), play_game("a", 2));
    let mut window = TestEnvironment::new(&backend);
    let id = create_save(&mut window, &session);
    window.repository.edit_label(&id, |label| label.name = "Friday".into());
    add_box_value(&mut window, 7);
    backend.clear_content();
    play_saved_step(&mut window, &id, &mut session);
    let mut window = TestEnvironment::new(&backend);
    assert_eq!(load_journals(&mut window), [session.journal().clone()]);
    assert_eq!(window.block_on(async |repository| repository.load_label(&id).await).unwrap().name, "Friday");
    assert_eq!(load_box(&backend), json!([7]));
}

#[test]
fn a_conflicting_step_is_dropped_unless_it_was_shown_as_done() {
    for has_failed in [false, true] {
        let (backend, mut first_session, mut second_session) =
            (MemoryBackend::default(), play_game("a", 1), play_game("a", 1));
        let [mut first, mut second] = [(); 2].map(|()| TestEnvironment::new(&backend));
        let id = create_save(&mut first, &first_session);
        let (notices, _subscription) = record_notices(&second);
        queue_operation(&second, &id, &mut second_session, |session| session.undo_step().unwrap());
        if has_failed {
            backend.set_failure(Some(Failure::Full));
            second.run_tasks();
            backend.set_failure(None);
        }
        play_saved_step(&mut first, &id, &mut first_session);
        second.fire_timers();
        assert_eq!(*notices.borrow(), [StorageEvent::SaveSuperseded { id, is_forked: has_failed }]);
        let expected = [first_session.journal().clone(), second_session.journal().clone()];
        assert_eq!(load_journals(&mut first), expected[..=usize::from(has_failed)]);
    }
}

#[test]
fn a_step_restores_a_deleted_save_so_that_a_stale_list_cannot_erase_it() {
    let (backend, mut session) = (MemoryBackend::default(), play_game("a", 1));
    let [mut player, mut other] = [(); 2].map(|()| TestEnvironment::new(&backend));
    let id = create_save(&mut player, &session);
    let (notices, _subscription) = record_notices(&player);
    other.repository.edit_label(&id, |label| label.is_deleted = true);
    other.run_tasks();
    play_saved_step(&mut player, &id, &mut session);
    other.block_on(async |repository| repository.erase_deleted_saves(&[id]).await).unwrap();
    assert_eq!(*notices.borrow(), [StorageEvent::SaveRestored]);
    assert_eq!(load_journals(&mut other), [session.journal().clone()]);
}

#[test]
fn a_step_does_not_bring_back_an_erased_save() {
    let (backend, mut session) = (MemoryBackend::default(), play_game("a", 1));
    let [mut player, mut other] = [(); 2].map(|()| TestEnvironment::new(&backend));
    let id = create_save(&mut player, &session);
    other.repository.edit_label(&id, |label| label.is_deleted = true);
    other.run_tasks();
    other
        .block_on(async |repository| repository.erase_deleted_saves(std::slice::from_ref(&id)).await)
        .unwrap();
    play_saved_step(&mut player, &id, &mut session);
    assert_eq!(
        player.block_on(async |repository| repository.load_journal(&id).await),
        Err(OpenError::NotFound)
    );
}

#[test]
fn a_corrupt_record_is_named_and_the_save_is_left_unchanged() {
    let backend = MemoryBackend::default();
    let mut window = TestEnvironment::new(&backend);
    let id = create_save(&mut window, &play_game("a", 5));
    backend.replace_record(&id, 3, "{\"step\":");
    assert_eq!(
        window.block_on(async |repository| repository.load_journal(&id).await),
        Err(LoadError::InvalidRecord(4).into())
    );
    assert_eq!(
        window.block_on(async |repository| repository.export_save(&id).await).unwrap().games[0].lines[3],
        "{\"step\":"
    );
}

#[test]
fn an_edit_keeps_what_another_window_has_written() {
    let backend = MemoryBackend::default();
    let [mut first, mut second] = [(); 2].map(|()| TestEnvironment::new(&backend));
    add_box_value(&mut first, 1);
    add_box_value(&mut second, 2);
    add_box_value(&mut first, 3);
    assert_eq!((first.repository.get_box("game"), load_box(&backend)), (json!([1, 2, 3]), json!([1, 2, 3])));
}
