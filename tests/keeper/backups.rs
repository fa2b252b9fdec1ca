//! A package is stored once, travels with its saves, and is freed with the last of them.

use pnakotic::storage::archive::{Archive, MAX_BYTES, parse_archive};
use pnakotic_testing::{MemoryBackend, TestEnvironment};

use crate::support::TestGame;

#[test]
fn an_attachment_is_exported_once_and_outlives_all_but_its_last_save() {
    let (game, mut window) = (TestGame::new(""), TestEnvironment::new(&MemoryBackend::default()));
    let id = game.keeper().attachments[0].clone();
    window.block_on(async |repository| repository.store_attachment(&id, "UEs=".to_owned()).await).unwrap();
    let save_ids = [1, 2].map(|time_ms| {
        window.repository.create_save(game.0.journal().clone(), game.0.build_summary(time_ms))
    });
    window.run_tasks();
    let archive = window.block_on(async |repository| repository.export_save(&save_ids[0]).await).unwrap();
    assert_eq!(
        parse_archive(&archive.to_files(MAX_BYTES)[0]).unwrap().attachments,
        [(id.clone(), "UEs=".to_owned())]
    );
    for (save_id, is_kept) in save_ids.into_iter().zip([true, false]) {
        window.repository.edit_label(&save_id, |label| label.is_deleted = true);
        window.block_on(async |repository| repository.erase_deleted_saves(&[save_id]).await).unwrap();
        let text = window.block_on(async |repository| repository.load_attachment(&id).await).unwrap();
        assert_eq!(text.is_some(), is_kept);
    }
}

#[test]
fn attachments_are_split_over_files_within_the_limit() {
    let attachments: Vec<_> = (0..5).map(|index| (format!("a-{index}"), "A".repeat(400))).collect();
    let files = Archive { attachments: attachments.clone(), ..Archive::default() }.to_files(1000);
    assert_eq!(files.iter().map(|file| file.len() <= 1000).collect::<Vec<_>>(), [true; 3]);
    assert_eq!(
        files.iter().flat_map(|file| parse_archive(file).unwrap().attachments).collect::<Vec<_>>(),
        attachments
    );
    assert!(parse_archive(&files[0].replace("a-0", "../a")).is_err());
}
