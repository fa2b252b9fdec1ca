//! The form that starts a game. Its initial values are the previous game's options.

use super::{icons::format_sprite_id, names::format_investigator};
use crate::{
    games::pandemic::rules::{BoxEntry, ChanceSource, Difficulty, Game, Investigator, Setup},
    ui::prelude::*,
};

#[component]
pub(super) fn NewGameForm() -> Element {
    let setup =
        use_draft("setup", || match get_box_profile::<Game>().get(&BoxEntry::LastSetup(Setup::default())) {
            Some(BoxEntry::LastSetup(last_setup)) => Setup { is_practice: false, ..last_setup.clone() },
            _ => Setup::default(),
        });
    let physical_sources = use_draft("physical-sources", || [false; ChanceSource::ALL.len()]);
    let binding = Binding::from_signal(setup);
    let create_game = move || {
        store_box_values::<Game>(vec![BoxEntry::LastSetup(setup())]);
        Game::new(setup(), get_box_profile::<Game>().values(), physical_sources())
    };
    let create_team_button = |investigator: Investigator| {
        let index = binding.value.team.iter().position(|member| *member == investigator);
        let prefix = index.map_or_else(String::new, |index| format!("{}. ", index + 1));
        Button::new(prefix + &format_investigator(investigator))
            .icon(&format_sprite_id(investigator.into()))
            .class("half")
            .disabled(index.is_none() && binding.value.is_team_full())
    };
    let create_difficulty_button = |difficulty: &Difficulty| Button::new(t!("pan-difficulty" / difficulty));
    let render_source_switch = |source: ChanceSource| {
        let is_physical =
            Binding::from_signal(physical_sources).project_field(move |flags| &mut flags[source as usize]);
        render_switch(t!("pan-real" / source), is_physical)
    };
    let team = binding.project_field(|setup| &mut setup.team);
    let difficulty = binding.project_field(|setup| &mut setup.difficulty);
    let render_mode_button = |is_summoning_only: bool, mode: &str, sprite_id: &str| {
        let select_mode = binding.bind_edit(move |setup| {
            setup.is_summoning_only = is_summoning_only;
            setup.is_practice &= !is_summoning_only;
        });
        create_entry_button(Some(sprite_id), t!("pan-mode" / mode), t!("pan-about" / mode))
            .pressed(binding.value.is_summoning_only == is_summoning_only)
            .on_tap(select_mode)
    };
    let mode_buttons = [
        render_mode_button(true, "summoning-only", "pan-cultist"),
        render_mode_button(false, "tracked", "table"),
    ];
    let form = rsx! {
        {render_fieldset(&t!("pan-mode"), "list modes", render_all(mode_buttons))}
        {render_multi_picker(&t!("pan-team"), team, &Investigator::ALL, &create_team_button)}
        {render_picker(&t!("pan-difficulty"), difficulty, &Difficulty::ALL, &create_difficulty_button)}
        {ChanceSource::ALL.into_iter().map(render_source_switch)}
        if !binding.value.is_summoning_only {
            {render_switch(t!("practice-box"), binding.project_field(|setup| &mut setup.is_practice))}
        }
        if binding.value.is_practice { {render_hint(t!("pan-practice-note"))} }
    };
    render_new_game_page(form, SubmitBar::new(t!("start")).enabled_if(binding.value.is_valid()), create_game)
}
