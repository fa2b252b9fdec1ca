//! The time of the last backup.

use pnakotic_testing::{MemoryBackend, TestEnvironment};

#[test]
fn the_last_backup_time_survives_a_restart_and_is_not_exported() {
    let backend = MemoryBackend::default();
    TestEnvironment::new(&backend).block_on(async |repository| {
        assert_eq!(repository.load_last_backup_ms().await, Ok(None));
        let backup = repository.export_all().await;
        repository.store_last_backup_ms(1_800_000_000_000).await.unwrap();
        assert_eq!(repository.export_all().await, backup);
    });
    let time_ms =
        TestEnvironment::new(&backend).block_on(async |repository| repository.load_last_backup_ms().await);
    assert_eq!(time_ms, Ok(Some(1_800_000_000_000)));
}
