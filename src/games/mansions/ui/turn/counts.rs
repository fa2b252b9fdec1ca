//! The counts on the turn screen. A tap on one opens its correction.

use crate::{
    games::mansions::{
        rules::{Action, Counter, Game, Harm, Monster, Piece},
        ui::{moves::describe_piece, table_session::TableSession, text::format_monster_name},
    },
    ui::prelude::*,
};

fn render_count_content(sprite_id: &str, count: u8) -> Element {
    rsx! { {render_icon(sprite_id)} b { class: if count == 0 { "zero" }, "{count}" } }
}

fn render_seat_counter(
    session: TableSession,
    game: &Game,
    seat: u8,
    counter: Counter,
    (sprite_id, name): (String, String),
) -> Element {
    let content = render_count_content(&sprite_id, game.table.get_count(counter));
    session.render_counter(counter, format!("{name} ({})", game.table.get_short_name(seat)), content)
}

/// Renders the Clues of `seat`.
pub(super) fn render_clue_count(session: TableSession, game: &Game, seat: u8) -> Element {
    render_seat_counter(session, game, seat, Counter::Clues { seat }, describe_piece(Piece::Clue))
}

/// Renders the selected investigator's counts, and the button that gains a Clue.
pub fn render_investigator_counts(session: TableSession, game: &Game) -> Element {
    let (seat, mut items) = (game.selected_seat, Vec::new());
    let render_item = |counter, description| render_seat_counter(session, game, seat, counter, description);
    items.push(render_item(Counter::Actions { seat }, ("mom-action".to_owned(), t!("actions-left"))));
    for harm in Harm::ALL {
        for is_face_up in [true, false] {
            let description = describe_piece(Piece::HarmCard { harm, is_face_up });
            items.push(render_item(Counter::HarmCards { seat, harm, is_face_up }, description));
        }
    }
    items.push(render_clue_count(session, game, seat));
    let gain_clue = move || _ = session.amend_last_step(Action::AdjustClues { delta: 1 });
    items.push(Button::new(t!("mom-gain-clue")).class("gain-clue").on_tap(gain_clue));
    render_group("counts", items)
}

/// Renders the number of Fires and the damage of each monster.
pub(super) fn render_threats(session: TableSession, game: &Game) -> Element {
    let table = &game.table;
    let render_monster = |monster: &Monster| {
        let (name, health) = (format_monster_name(monster), table.compute_health(&monster.species));
        let content = rsx! {
            {render_icon(if monster.is_in_fire { "mom-burning" } else { "mom-monsters" })}
            span { "{name} " b { "{monster.damage}/{health}" } }
        };
        let label = format!("{} ({name})", t!("mom-harm-damage"));
        session.render_counter(Counter::MonsterDamage { id: monster.id }, label, content)
    };
    let fire = table.has_fire().then(|| {
        let content = render_count_content("mom-burning", table.fire_count);
        session.render_counter(Counter::Fire, t!("mom-fire-spaces"), content)
    });
    render_group("threats", fire.into_iter().chain(table.monsters.iter().map(render_monster)))
}
