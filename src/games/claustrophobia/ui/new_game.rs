//! The form for the scenario, the handicaps and, after an auction, the warband.

use super::pictures::get_symbol_id;
use crate::{
    games::claustrophobia::rules::{Game, Gift, Item, Scenario, Setup, Solo, WarriorKind, practice},
    ui::prelude::*,
};

/// The page that starts a game.
#[component]
pub(super) fn NewGamePage() -> Element {
    let setup_signal = use_draft("setup", || Setup::new(Scenario::Survivors));
    let (has_real_dice, has_screen_rotation) =
        (use_draft("physical-dice", || false), use_draft("screen-rotation", || false));
    let (is_solo, confirmed_item) = (use_draft("solo", || false), use_draft("sixth-item", || None::<Item>));
    let binding = Binding::from_signal(setup_signal);
    let setup = &binding.value;
    let unconfirmed_item = setup.find_unconfirmed_item();
    let item_switch = unconfirmed_item.map(|item| {
        let is_confirmed = Binding::from_signal(confirmed_item)
            .project_value(confirmed_item() == Some(item), move |confirmed, is_on| {
                *confirmed = is_on.then_some(item)
            });
        render_switch(
            t!("cla-sixth-item", name = t!("cla-item" / item), count = item.count_known_copies() + 1),
            is_confirmed,
        )
    });
    let confirmation_error =
        unconfirmed_item.filter(|item| confirmed_item() != Some(*item)).map(|_| t!("cla-confirm-sixth-item"));
    let create_game = move || {
        let setup = setup_signal();
        let values = if setup.is_practice {
            practice::create_values()
        } else {
            get_box_profile::<Game>().values().to_vec()
        };
        let mut game = Game::new(setup, values);
        (game.has_real_dice, game.has_screen_rotation) = (has_real_dice(), has_screen_rotation());
        game.solo = is_solo().then(Solo::default);
        game
    };
    let scenario_buttons = Scenario::ALL.map(|scenario| {
        Button::new(t!("cla-rule" / scenario))
            .pressed(scenario == setup.scenario)
            .class("half")
            .on_tap(binding.bind_edit(move |setup| setup.select_scenario(scenario)))
    });
    let form = rsx! {
        {render_choices(&t!("cla-scenario"), scenario_buttons)}
        {render_hint(t!("cla-goal" / setup.scenario))}
        {render_switch(t!("cla-solo"), Binding::from_signal(is_solo))}
        {render_switch(t!("real-dice"), Binding::from_signal(has_real_dice))}
        if !is_solo() { {render_switch(t!("cla-screen-rotation"), Binding::from_signal(has_screen_rotation))} }
        {render_switch(t!("cla-auction"), binding.project_value(setup.bid.is_some(), Setup::set_auction))}
        {setup.bid.map(|bid| render_warband_fields(&binding, bid))}
        {item_switch}
        {render_section(t!("cla-handicaps"), render_handicap_fields(&binding))}
        {render_switch(t!("practice-box"), binding.project_field(|setup| &mut setup.is_practice))}
    };
    let submit_bar = SubmitBar::new(t!("start"))
        .note(setup.bid.map(|bid| render_text(t!("cla-spent", points = setup.compute_cost(), bid = bid))))
        .error(setup.validate().err().map(|error| t!("cla-error" / error)).or(confirmation_error));
    render_new_game_page(form, submit_bar, create_game)
}

fn render_handicap_fields(binding: &Binding<Setup>) -> Element {
    let setup = &binding.value;
    let gift_buttons = setup.list_extra_gift_options().into_iter().map(|gift| {
        let is_selected = setup.extra_gift == Some(gift);
        Button::new(t!("cla-gift" / gift))
            .pressed(is_selected)
            .class("half")
            .on_tap(binding.bind_edit(move |setup| setup.extra_gift = (!is_selected).then_some(gift)))
    });
    rsx! {
        {render_switch(t!("cla-thin-events"), binding.project_field(|setup| &mut setup.has_reduced_event_deck))}
        {render_switch(t!("cla-extra-threat"), binding.project_field(|setup| &mut setup.has_extra_threat))}
        {render_switch(t!("cla-extra-advantage"), binding.project_field(|setup| &mut setup.has_extra_advantage))}
        if setup.scenario.has_redeemer() { {render_choices(&t!("cla-extra-gift"), gift_buttons)} }
    }
}

fn render_warband_fields(binding: &Binding<Setup>, bid: u8) -> Element {
    let setup = &binding.value;
    let bid_binding = binding.project_value(bid, |setup, bid| setup.bid = Some(bid));
    let warrior_steppers = WarriorKind::CONDEMNED.map(|kind| {
        render_stepper(
            &t!("cla-cost", name = t!("cla-kind" / kind), points = Setup::WARRIOR_COST),
            Some(render_icon(&get_symbol_id(kind.into()))),
            binding.project_value(setup.count_warriors(kind) as u8, move |setup, count| {
                setup.set_warrior_count(kind, count.into());
            }),
            0..=kind.count_figures() as u8,
        )
    });
    let advantage_stepper = render_stepper(
        &t!("cla-cost", name = t!("cla-group-advantages"), points = Setup::ADVANTAGE_COST),
        None,
        binding.project_field(|setup| &mut setup.advantage_count),
        0..=setup.get_advantage_deck_size(),
    );
    let gift_picker = setup.scenario.has_redeemer().then(|| {
        render_multi_picker(
            &t!("cla-cost", name = t!("cla-rule-gifts"), points = Setup::GIFT_COST),
            binding.project_field(|setup| &mut setup.gifts),
            &Gift::ALL,
            &|gift| Button::new(t!("cla-gift" / gift)).class("half"),
        )
    });
    let item_pickers = setup.warband.iter().enumerate().map(|(index, member)| {
        let allowed_items: Vec<_> =
            Item::ALL.into_iter().filter(|item| item.is_allowed_for(member.kind)).collect();
        render_multi_picker(
            &t!("cla-items-of", name = t!("cla-kind" / member.kind)),
            binding.project_field(move |setup| &mut setup.warband[index].items),
            &allowed_items,
            &|item| Button::new(t!("cla-item" / item)).class("half"),
        )
    });
    rsx! {
        {render_hint(t!("cla-auction-how"))}
        {render_stepper(&t!("cla-bid"), None, bid_binding, 0..=Setup::MAX_BID)}
        {warrior_steppers.into_iter()}
        {advantage_stepper}
        {gift_picker}
        {item_pickers}
    }
}
