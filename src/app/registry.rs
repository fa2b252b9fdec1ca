//! The list of games.

use crate::{games, ui::registry::GameDescriptor};

/// Describes the game type `$game`, whose code goes into the WebAssembly module `$module`.
macro_rules! describe_game {
    ($module:ident, $game:ty) => {
        GameDescriptor::new::<$game>(lazy_module!(
            $module,
            &'static dyn crate::ui::GameModule,
            crate::ui::create_game_module::<$game>()
        ))
    };
}

/// Every game and tool. The first is on the home screen.
pub static GAMES: &[GameDescriptor] = &[
    describe_game!(pages, games::tiny_epic_cthulhu::rules::Game)
        .with_eager_turns::<games::tiny_epic_cthulhu::rules::Game>(),
    describe_game!(pages, games::tiny_epic_cthulhu::rules::spinner::Spinner)
        .with_start_label("tec-spinner")
        .with_own_assets(),
    describe_game!(claustrophobia, games::claustrophobia::rules::Game),
    describe_game!(cthulhu_realms, games::cthulhu_realms::rules::Game),
    describe_game!(mansions, games::mansions::rules::Game),
    describe_game!(mansions, games::mansions::rules::lone_test::LoneTest).with_start_label("mom-lone-test"),
    describe_game!(mansions_keeper, games::mansions::rules::keeper::Keeper)
        .with_main_label("mom-play-scenario")
        .with_own_assets(),
    describe_game!(pandemic, games::pandemic::rules::Game),
];
