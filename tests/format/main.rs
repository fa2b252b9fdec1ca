//! Stored data stays readable: fixtures that a released version wrote, and a snapshot of its schema.
//!
//! The tests compare JSON and are generic over the game, so no Rust rename changes what they expect.

mod data_directory;
mod links;
mod random;
mod saves;
mod schema;
mod shape;
mod support;
mod version_2;

/// Declares a module for each game that runs every generic test on its state type.
macro_rules! test_games {
    ($($module:ident: $game:ty,)+) => {$(
        mod $module {
            test_games!(@tests $game:
                saves::saves_open_to_the_recorded_state,
                saves::every_step_can_be_undone_and_redone,
                saves::every_stored_field_is_read,
                saves::saves_play_on,
                saves::box_values_are_read,
                data_directory::native_saves_and_box_are_read,
                links::deal_links_give_the_recorded_position,
                links::gift_link_holds_the_box,
                random::stream_names_are_unchanged,
                schema::game_schema_is_unchanged,
            );
        }
    )+};
    (@tests $game:ty: $($file:ident::$test:ident,)+) => {$(
        #[test]
        fn $test() {
            crate::$file::$test::<$game>();
        }
    )+};
}

#[test]
fn lone_test_schema_is_unchanged() {
    schema::game_schema_is_unchanged::<pnakotic::games::mansions::rules::lone_test::LoneTest>();
}

test_games! {
    tiny_epic_cthulhu: pnakotic::games::tiny_epic_cthulhu::rules::Game,
    spinner: pnakotic::games::tiny_epic_cthulhu::rules::spinner::Spinner,
    claustrophobia: pnakotic::games::claustrophobia::rules::Game,
    cthulhu_realms: pnakotic::games::cthulhu_realms::rules::Game,
    mansions: pnakotic::games::mansions::rules::Game,
    pandemic: pnakotic::games::pandemic::rules::Game,
}
