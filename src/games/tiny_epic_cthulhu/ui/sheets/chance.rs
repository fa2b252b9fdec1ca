//! The choice of physical components, and the frequency of each outcome.

use crate::{
    games::tiny_epic_cthulhu::{
        rules::{Action, Event, Fairness, Frequency, Game, Stream, Symbol, Tentacle, TownId},
        ui::{names, pictures},
    },
    ui::prelude::*,
};

pub(super) fn render_chance(session: SessionHandle<Game>, game: &Game) -> Element {
    let render_stream = |stream: Stream| {
        let is_physical = game.is_physical(stream);
        session.render_switch(
            t!("tec-real" / stream),
            is_physical,
            Action::SetPhysical { stream, is_physical: !is_physical },
        )
    };
    rsx! {
        {Stream::ALL.into_iter().map(render_stream)}
        {render_fairness(game, &session.with_session(|session| session.get_events_since(0)))}
    }
}

/// Renders the observed and expected frequency of each outcome in `events`.
pub fn render_fairness(game: &Game, events: &[Event]) -> Element {
    let fairness = Fairness::from_events(events, &game.components);
    let symbols =
        Symbol::ALL.map(|symbol| (Some(pictures::get_sprite("symbol", symbol)), t!("tec-symbol" / symbol)));
    let towns = TownId::ALL.map(|town| (None, names::format_town(game, town)));
    let tentacles = Tentacle::ALL
        .map(|tentacle| (Some(pictures::get_tentacle_sprite(tentacle)), names::format_tentacle(tentacle)));
    let dice = [0, 1, 2].map(|value| (Some(format!("tec-die-{value}")), value.to_string()));
    rsx! {
        {render_hint(t!("tec-tally-about"))}
        {render_frequencies(t!("tec-tally-symbols"), &symbols, &fairness.symbols)}
        {render_frequencies(t!("tec-tally-towns"), &towns, &fairness.towns)}
        {render_frequencies(t!("tec-tally-draws"), &tentacles, &fairness.draws)}
        {render_frequencies(t!("tec-value-die"), &dice, &fairness.dice)}
    }
}

/// Each of `headings` is an optional sprite id and a name.
fn render_frequencies(
    title: String,
    headings: &[(Option<String>, String)],
    frequencies: &[Frequency],
) -> Element {
    let rows = headings.iter().zip(frequencies).map(|((sprite, name), frequency)| {
        let expected = frequency.expected.map_or("–".to_owned(), format_decimal);
        (
            rsx! { {sprite.as_deref().map(render_icon)} "{name}" },
            vec![render_text(frequency.observed), render_text(expected)],
        )
    });
    render_data_table(vec![title, t!("tec-tally-seen"), t!("tec-tally-expected")], rows.collect())
}
