//! The page that starts a real game: the game's own choices, the seed, and the main button.

use dioxus::prelude::*;

use super::storage_advice::InstallAdvice;
use crate::{
    engine::Seed,
    ui::{
        GameUi,
        data::{generate_seed, start_game, use_draft},
        navigation::replace_address,
        widgets::{Binding, SubmitBar, render_page, render_text_field},
    },
};

/// Renders `choices` above the seed and `submit_bar`, whose tap starts the game that `create_game` then returns.
pub fn render_new_game_page<G: GameUi>(
    choices: Element,
    submit_bar: SubmitBar,
    create_game: impl Fn() -> G + 'static,
) -> Element {
    render_with_handler(
        choices,
        submit_bar,
        Box::new(move |seed| start_game(create_game(), seed, false, replace_address)),
    )
}

fn render_with_handler(choices: Element, submit_bar: SubmitBar, on_start: Box<dyn Fn(Seed)>) -> Element {
    render_page(t!("new-game"), rsx! { InstallAdvice {} {choices} SeedForm { submit_bar, on_start } })
}

#[component]
fn SeedForm(submit_bar: SubmitBar, on_start: EventHandler<Seed>) -> Element {
    let (random_seed, typed_seed) = (use_hook(|| generate_seed().to_string()), use_draft("seed", || None));
    let seed_text =
        Binding::new(typed_seed().unwrap_or(random_seed), move |text| { typed_seed }.set(Some(text)));
    let seed = Seed::new(&seed_text.value);
    let (class, hint) = if seed.is_some() { ("muted", t!("seed-hint")) } else { ("error", t!("seed-bad")) };
    rsx! {
        {render_text_field(&t!("seed"), seed_text, Seed::MAX_BYTES)}
        p { class, {hint} }
        {submit_bar.enabled_if(seed.is_some()).on_submit(move || seed.iter().for_each(|seed| on_start(seed.clone())))}
    }
}
