//! Plays a package's sounds and music while sound is switched on. Stock sounds are the publisher's, and are silent.

use base64::prelude::{BASE64_STANDARD, Engine};

use super::scenario::Scenario;
use crate::{
    device::bridge::play_audio,
    engine::LastOperation,
    games::mansions::rules::keeper::{Keeper, KeeperEvent},
    ui::prelude::*,
};

/// The size above which a playlist takes no further track.
const MAX_PLAYLIST_BYTES: usize = 48 << 20;

/// Returns each valid sound of `paths` in base64, one on each line.
fn encode_playlist(keeper: &Keeper, paths: &[String]) -> String {
    let (Some(scenario), mut playlist) = (Scenario::find(keeper), String::new()) else {
        return String::new();
    };
    for path in paths
        .iter()
        .filter_map(|path| scenario.package.resolve_media_path(&scenario.quest, &scenario.language, path))
    {
        if playlist.len() < MAX_PLAYLIST_BYTES
            && let Some(bytes) = scenario.package.read_sound(&path)
        {
            BASE64_STANDARD.encode_string(bytes, &mut playlist);
            playlist.push('\n');
        }
    }
    playlist
}

/// Renders nothing. The music stops when it unmounts.
#[component]
pub(super) fn ScenarioAudio(session: SessionHandle<Keeper>) -> Element {
    let mut playing_paths = use_hook(|| CopyValue::new(Vec::new()));
    let mut last_revision = use_hook(|| CopyValue::new(session.get_revision()));
    use_effect(move || {
        let (is_sound_on, revision) = (SETTINGS.read().sound, session.get_revision());
        session.with_session(|session| {
            let (keeper, journal) = (session.game(), session.journal());
            let music_paths = if is_sound_on { &keeper.quest.music_paths[..] } else { &[] };
            if *playing_paths.peek() != music_paths {
                playing_paths.set(music_paths.to_vec());
                play_audio(true, &encode_playlist(keeper, music_paths));
            }
            let is_new_step = std::mem::replace(&mut *last_revision.write(), revision) != revision
                && journal.last_operation() == LastOperation::Step;
            let get_path = |event| if let KeeperEvent::Sound { path } = event { Some(path) } else { None };
            let paths: Vec<_> =
                session.get_events_since(journal.current_index()).into_iter().filter_map(get_path).collect();
            if is_sound_on && is_new_step && !paths.is_empty() {
                play_audio(false, &encode_playlist(keeper, &paths));
            }
        });
    });
    use_drop(|| [true, false].into_iter().for_each(|is_music| play_audio(is_music, "")));
    VNode::empty()
}
