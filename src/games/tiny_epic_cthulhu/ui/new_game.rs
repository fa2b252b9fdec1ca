//! The page that starts a game.

use super::pictures;
use crate::{
    games::tiny_epic_cthulhu::rules::{
        ComponentValue, Components, Difficulty, Game, Investigator, OldOne, Seating, Stream, practice,
        profile,
    },
    ui::prelude::*,
};

/// The set-up form, initialized from the previous game's choices.
#[component]
pub fn NewGame() -> Element {
    let setup = use_draft("setup", || profile::get_initial_setup(&get_box_profile::<Game>()));
    let (physical_streams, is_in_progress) =
        (use_draft("physical-streams", || [false; 3]), use_draft("join", || false));
    let is_all_on_table = use_draft("all-on-table", || false);
    let create_game = move || {
        let setup = setup();
        let components = if setup.is_practice {
            practice::create_components(&setup)
        } else {
            Components::from_profile(&get_box_profile::<Game>(), &setup)
        };
        let constructor = if is_in_progress() { Game::new_in_progress } else { Game::new };
        store_box_values::<Game>(vec![ComponentValue::LastSetup(setup)]);
        let mut game = constructor(setup, components, physical_streams());
        game.has_phone_mats = !is_all_on_table();
        game
    };
    let binding = Binding::from_signal(setup);
    let render_seat = |seat| {
        let selected = binding
            .project_value(binding.value.get_investigator(seat), move |setup, investigator| {
                setup.assign_investigator(seat, investigator)
            });
        let label = t!(
            "tec-seat" / binding.value.get_role(seat).to_mat_side(),
            name = t!("tec-investigator" / selected.value)
        );
        render_picker(&label, selected, &Investigator::ALL, &|investigator| {
            Button::new(t!("tec-investigator" / investigator))
                .icon(&pictures::get_sprite("figure", investigator))
                .class("third")
        })
    };
    let render_stream = |stream: Stream| {
        let is_physical =
            Binding::from_signal(physical_streams).project_field(move |flags| &mut flags[stream as usize]);
        render_switch(t!("tec-real" / stream), is_physical)
    };
    let form = rsx! {
        {render_picker(&t!("tec-old-one"), binding.project_field(|setup| &mut setup.old_one), &OldOne::ALL, &|old_one| Button::new(t!("tec-old-one" / old_one)).icon(&pictures::get_sprite("old-one", old_one)).class("half"))}
        {render_picker(&t!("tec-difficulty"), binding.project_field(|setup| &mut setup.difficulty), &Difficulty::ALL, &|difficulty| Button::new(t!("tec-difficulty" / difficulty)))}
        {render_picker(&t!("tec-seating"), binding.project_field(|setup| &mut setup.seating), &Seating::ALL, &|seating| Button::new(t!("tec-seating" / seating)).class("half"))}
        {binding.value.iter_seats().map(render_seat)}
        {render_switch(t!("tec-join"), Binding::from_signal(is_in_progress))}
        {render_switch(t!("tec-all-on-table"), Binding::from_signal(is_all_on_table))}
        {Stream::ALL.into_iter().map(render_stream)}
        {render_switch(t!("practice-box"), binding.project_field(|setup| &mut setup.is_practice))}
    };
    render_new_game_page(
        form,
        SubmitBar::new(if is_in_progress() { t!("tec-start-join") } else { t!("start") }),
        create_game,
    )
}
