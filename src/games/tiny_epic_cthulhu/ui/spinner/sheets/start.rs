//! Starting an evening, and choosing its Great Old One.

use crate::{
    games::tiny_epic_cthulhu::{
        rules::{
            Difficulty, OldOne,
            spinner::{Opening, Spinner, SpinnerAction},
        },
        ui::{
            pictures, reminder_card,
            spinner::{controls::render_town_picker, view::create_naming_game},
        },
    },
    ui::prelude::*,
};

/// Renders the choices that start a guide against `old_one`. A tap on its town submits them.
pub(super) fn render_opening(session: SessionHandle<Spinner>, old_one: OldOne) -> Element {
    render_with_draft("opening", (Difficulty::Normal, false), move |binding| {
        let (difficulty, is_bag_physical) = binding.value;
        let begin = move |town| {
            session.bind_action_and_close(SpinnerAction::Begin(Opening {
                old_one,
                difficulty,
                town,
                is_bag_physical,
            }))()
        };
        let (game, emblem) =
            (create_naming_game(&session.get_game()), render_icon(&pictures::get_sprite("old-one", old_one)));
        rsx! {
            p { b { {t!("tec-old-one" / old_one)} ". " } {reminder_card::format_power_summary(old_one)} }
            {render_picker(&t!("tec-difficulty"), binding.project_field(|(difficulty, _)| difficulty), &Difficulty::ALL, &|difficulty| Button::new(t!("tec-difficulty" / difficulty)))}
            {render_switch(t!("tec-real-bag"), binding.project_field(|(_, is_physical)| is_physical))}
            {render_town_picker(&game, t!("jtw-ask-old-one-town"), None, emblem, begin)}
            {render_hint(t!("jtw-hint-towns"))}
        }
    })
}

pub(super) fn render_new_evening() -> Element {
    let start = || start_game(Spinner::create_practice_game(), generate_seed(), false, replace_address);
    rsx! { p { {t!("jtw-new-evening-about")} } {render_primary_button(t!("home-start-anew"), true, start)} }
}

/// Renders the page that starts an evening with a chosen seed.
pub fn render_new_evening_page() -> Element {
    let about = rsx! { p { b { {t!("tec-spinner")} ". " } {t!("tec-spinner.about")} } };
    render_new_game_page(about, SubmitBar::new(t!("jtw-start")), Spinner::create_practice_game)
}
