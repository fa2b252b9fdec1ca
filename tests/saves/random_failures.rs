//! Whatever was shown as saved is stored, through random play, imports, failures and restarts.

use pnakotic::{
    engine::{Journal, Session},
    games::tiny_epic_cthulhu::rules::Game,
    storage::{
        WriteStatus,
        archive::{Archive, ArchivedGame},
    },
};
use pnakotic_testing::{Failure, MemoryBackend, TestEnvironment, TestRng};

use crate::support::*;

#[derive(Clone, Copy)]
enum Operation {
    Step,
    Undo,
    EditSettings,
    Import,
    StartFailure,
    EndFailure,
    FireTimers,
    Restart,
}

/// What the user has been told is saved.
#[derive(Default)]
struct Acknowledged {
    journals: Vec<Journal>,
    tutorial_ids: Vec<String>,
}

fn assert_stored(backend: &MemoryBackend, acknowledged: &Acknowledged, seed: u64) {
    let mut window = TestEnvironment::new(backend);
    let stored = load_journals(&mut window);
    for journal in &acknowledged.journals {
        assert!(
            stored.iter().any(|stored| journal.is_prefix_of(stored)),
            "seed {seed}: a saved step is missing"
        );
    }
    window.block_on(async |repository| repository.load_settings().await).unwrap();
    let stored_ids = window.repository.get_settings().started_tutorials;
    assert!(
        acknowledged.tutorial_ids.iter().all(|id| stored_ids.contains(id)),
        "seed {seed}: a saved setting is missing"
    );
}

/// Returns whether the import was reported as done.
fn import_journal(window: &mut TestEnvironment, journal: &Journal) -> bool {
    let game = ArchivedGame { id: None, name: "imported".into(), updated_ms: 1, lines: journal.to_lines(0) };
    let plan = plan_import(window, &to_file(&Archive { games: vec![game], ..Archive::default() }));
    plan.and_then(|plan| window.block_on(async |repository| repository.apply_import(&plan).await)).is_ok()
}

#[test]
fn acknowledged_data_survives() {
    use Operation::*;
    let (mut acknowledged_count, mut failure_count) = (0, 0);
    for seed in 0..25 {
        let (backend, mut rng, mut session) =
            (MemoryBackend::default(), TestRng::new(seed), play_game("played", 0));
        let (mut window, mut acknowledged) = (TestEnvironment::new(&backend), Acknowledged::default());
        let (id, mut edited_ids) = (create_save(&mut window, &session), Vec::new());
        for index in 0..40 {
            match rng.pick_item(&[
                Step,
                Step,
                Step,
                Undo,
                EditSettings,
                Import,
                StartFailure,
                EndFailure,
                FireTimers,
                Restart,
            ]) {
                Step => queue_operation(&window, &id, &mut session, apply_suggestion),
                Undo => queue_operation(&window, &id, &mut session, |session| session.undo_step().unwrap()),
                EditSettings => {
                    edited_ids.push(index.to_string());
                    window.repository.edit_settings(Box::new(move |settings| {
                        settings.mark_tutorial_started(&index.to_string())
                    }));
                }
                Import => {
                    let journal =
                        play_game(rng.pick_item(&["x", "y"]), rng.pick_item(&[0, 2, 4])).journal().clone();
                    acknowledged.journals.extend(import_journal(&mut window, &journal).then_some(journal));
                }
                StartFailure => backend.schedule_failure(
                    rng.pick_item(&[Failure::Full, Failure::Unavailable, Failure::LostAcknowledgement]),
                    rng.pick_item(&[0, 0, 1, 2]),
                ),
                EndFailure => backend.set_failure(None),
                FireTimers => window.fire_timers(),
                Restart => {
                    window = TestEnvironment::new(&backend);
                    backend.set_failure(None);
                    edited_ids.clear();
                    assert_stored(&backend, &acknowledged, seed);
                    let journal =
                        window.block_on(async |repository| repository.load_journal(&id).await).unwrap();
                    session = Session::<Game>::from_journal(journal).unwrap();
                }
            }
            // Otherwise the next operation starts before the writes of this one.
            if rng.roll_percent(70) {
                window.run_tasks();
                if window.repository.get_write_status() == WriteStatus::default() {
                    acknowledged.journals.push(session.journal().clone());
                    acknowledged.tutorial_ids.append(&mut edited_ids);
                    acknowledged_count += 1;
                } else {
                    failure_count += 1;
                }
            }
        }
        // Once the store works again, the retries lose nothing either.
        backend.set_failure(None);
        window.run_tasks();
        window.fire_timers();
        acknowledged.journals.push(session.journal().clone());
        acknowledged.tutorial_ids.append(&mut edited_ids);
        assert_stored(&backend, &acknowledged, seed);
    }
    assert!(
        acknowledged_count > 300 && failure_count > 50,
        "{acknowledged_count} saved and {failure_count} failed"
    );
}
