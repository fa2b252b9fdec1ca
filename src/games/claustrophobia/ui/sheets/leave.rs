//! "May I leave this tile?"

use std::rc::Rc;

use crate::{
    games::claustrophobia::{
        rules::{Fighter, Game, LeaveQuery, Tile},
        ui::labels::format_fighter_name,
    },
    ui::prelude::*,
};

/// The form that edits a [`LeaveQuery`] and shows its verdict.
#[component]
pub(super) fn LeaveQueryForm(session: SessionHandle<Game>) -> Element {
    let game = session.get_game();
    let movers = game.list_fighters(game.stage.get_active_side());
    let initial_mover = movers.first().copied().unwrap_or(Fighter::Troglodytes);
    let binding = Binding::from_signal(use_signal(|| LeaveQuery::new(initial_mover)));
    let (query, verdict) = (&binding.value, game.evaluate_leave_query(&binding.value));
    let mover_buttons = movers.into_iter().map(|fighter| {
        Button::new(format_fighter_name(&game, fighter))
            .pressed(fighter == query.mover)
            .on_tap(binding.bind_edit(move |query| query.set_mover(fighter)))
    });
    let (mut figure_toggles, mut count_pickers) = (Vec::new(), Vec::new());
    for fighter in game.list_all_fighters() {
        let (name, current_count) = (format_fighter_name(&game, fighter), query.count_figures(fighter));
        match usize::from(game.count_max_figures_beside(query.mover, fighter)) {
            0 => {}
            1 => figure_toggles.push(
                Button::new(name)
                    .pressed(current_count > 0)
                    .on_tap(binding.bind_edit(move |query| toggle_item(&mut query.other_figures, fighter))),
            ),
            max_count => {
                let buttons = (0..=max_count)
                    .map(|count| Button::new(count.to_string()).pressed(count == current_count));
                let count_binding = binding
                    .project_value(current_count, move |query, count| query.set_figure_count(fighter, count));
                let on_select = Rc::new(move |count| count_binding.set(count));
                count_pickers.push(render_button_group(&name, buttons.collect(), on_select));
            }
        }
    }
    let capacity_buttons = Tile::CAPACITIES.map(|capacity| {
        Button::new(t!("cla-room", room = capacity))
            .pressed(capacity == query.destination_capacity)
            .on_tap(binding.bind_edit(move |query| query.destination_capacity = capacity))
    });
    let ally_count = binding.project_field(|query| &mut query.destination_ally_count);
    rsx! {
        {render_choices(&t!("cla-mover"), mover_buttons)}
        {render_choices(&t!("cla-others"), figure_toggles)}
        {count_pickers.into_iter()}
        {render_choices(&t!("cla-next-tile"), capacity_buttons)}
        {render_stepper(&t!("cla-there"), None, ally_count, 0..=Tile::MAX_CAPACITY)}
        if query.can_use_hole() {
            {render_switch(t!("cla-by-hole"), binding.project_field(|query| &mut query.is_through_hole))}
        }
        if game.is_barred_from_room(query.mover) {
            {render_switch(t!("cla-into-room"), binding.project_field(|query| &mut query.is_into_room))}
        }
        {render_hint(t!("cla-flooded-note"))}
        div { class: "footer",
            p { role: "status", class: if verdict.is_allowed() { "verdict" } else { "verdict error" },
                {t!("cla-verdict" / verdict)}
            }
        }
    }
}
