//! The fields of a demon's abilities.

use crate::{
    games::claustrophobia::{
        rules::{Abilities, AbilityKind},
        ui::descriptions::{describe_ability, describe_printed_ability},
    },
    ui::prelude::*,
};

/// Renders a switch for each kind of ability, and a stepper for the amount of each that is on.
pub(super) fn render_ability_fields(binding: Binding<Abilities>) -> Element {
    let abilities = &binding.value;
    let render_field = |kind: AbilityKind| {
        let (amount, max_amount) = (abilities.get_amount(kind), kind.get_max_amount());
        let is_on = binding
            .project_value(amount > 0, move |abilities, is_on| abilities.set_amount(kind, is_on.into()));
        let stepper = (amount > 0 && max_amount > 1).then(|| {
            let amount =
                binding.project_value(amount, move |abilities, amount| abilities.set_amount(kind, amount));
            render_stepper(&t!("cla-amount"), None, amount, 1..=max_amount)
        });
        rsx! { {render_switch(describe_ability(kind, amount.max(1)), is_on)} {stepper} }
    };
    // The reported abilities come first, so that they are confirmed without scrolling.
    let reported = Abilities::create_reported(abilities.scenario);
    let mut kinds = AbilityKind::ALL;
    kinds.sort_by_key(|kind| reported.get_amount(*kind) == 0);
    rsx! {
        {render_hint(t!("cla-abilities-how"))}
        {describe_printed_ability(abilities.scenario).map(|text| render_card(t!("cla-built-in"), render_text(text)))}
        {kinds.into_iter().map(render_field)}
    }
}
