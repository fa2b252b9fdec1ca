//! The tie-break form and the end screen.

use super::{moves, text};
use crate::{
    games::cthulhu_realms::rules::{Action, Event, Game, Seat, Story, set_up},
    ui::prelude::*,
};

/// The form for the number of cards that each tied player owns.
#[component]
pub(super) fn CardCountForm(session: SessionHandle<Game>) -> Element {
    let game = session.get_game();
    let counts_by_seat = Binding::from_signal(use_draft("card-counts", || {
        [set_up::STARTING_DECK_SIZE; set_up::MAX_PLAYERS as usize]
    }));
    let leaders = game.table.list_leaders();
    let render_count = |&seat: &Seat| {
        let count = counts_by_seat.project_field(move |counts| &mut counts[usize::from(seat)]);
        render_stepper(&text::format_player(&game, seat), None, count, 0..=u8::MAX)
    };
    let counts = leaders.iter().map(|seat| counts_by_seat.value[usize::from(*seat)]).collect();
    let body = rsx! {
        {render_hint(t!("cr-tie-about"))}
        {leaders.iter().map(render_count)}
        {session.render_primary(Action::EnterCardCounts { counts })}
    };
    render_prompt_form(t!("cr-tie"), body)
}

/// Renders the end screen, with each player's sanity and wins and a button for a rematch.
pub(super) fn render_result(session: SessionHandle<Game>, game: &Game) -> Element {
    let start_rematch =
        move || start_game(session.get_game().create_rematch(), generate_seed(), false, replace_address);
    let rematch_button = Button::new(t!("cr-rematch")).icon("redo").class("rematch").on_tap(start_rematch);
    let build_row = |seat| {
        let name = text::format_player(game, seat);
        let win_count = session.render_count(
            t!("cr-wins-of", name = &name),
            render_text(game.count_wins(seat)),
            move |game| game.count_wins(seat).try_into().unwrap_or(i32::MAX),
            move |game, delta| game.build_win_correction(seat, delta.into()),
        );
        (render_text(name), vec![render_text(game.table[seat].sanity), win_count])
    };
    let headings = vec![t!("cr-player"), t!("cr-sanity"), t!("cr-games-won")];
    let rows = moves::list_move_rows(session);
    let summary = rsx! {
        h3 { {game.get_outcome().map(|outcome| text::format_event(game, Event::GameEnded(outcome)))} }
        {rematch_button}
        {render_data_table(headings, game.table.iter_seats().map(build_row).collect())}
        if !rows.is_empty() { {session.render_paged_report(t!("cr-last-moves"), rows.clone(), rows.len())} }
    };
    render_end_screen(session, summary)
}

/// Tells who went mad and when, and the largest attack.
pub(super) fn format_story(session: SessionHandle<Game>) -> Vec<String> {
    let game = session.get_game();
    let story = Story::from_events(&session.with_session(|session| session.get_events_since(0)));
    let format_name = |seat| text::format_player(&game, seat);
    let is_eliminated =
        |seat: Seat| game.table.players.get(usize::from(seat)).is_some_and(|player| !player.is_sane());
    let eliminations: Vec<_> =
        story.eliminations.into_iter().filter(|(seat, _)| is_eliminated(*seat)).collect();
    let eliminations = eliminations.chunk_by(|left, right| left.1 == right.1).map(|group| {
        let seats: Vec<_> = group.iter().map(|(seat, _)| *seat).collect();
        t!("cr-story-mad", name = text::format_players(&game, &seats), count = seats.len(), turn = group[0].1)
    });
    let attack = story.largest_attack.map(|attack| {
        t!(
            "cr-story-attack",
            name = format_name(attack.attacker),
            target = format_name(attack.target),
            count = attack.sanity_loss
        )
    });
    let paragraph = eliminations.chain(attack).collect::<Vec<_>>().join(" ");
    Vec::from_iter((!paragraph.is_empty()).then_some(paragraph))
}
