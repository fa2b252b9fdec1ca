//! The fields of one effect.

use std::{mem::discriminant, rc::Rc};

use crate::{
    games::claustrophobia::{
        rules::{Action, CardId, Change, Effect, EffectTarget, Expiry, Game, Side, Talent},
        ui::descriptions::describe_effect,
    },
    ui::prelude::*,
};

/// The value of a newly added effect.
pub(super) const INITIAL_EFFECT: Effect =
    Effect::new(Change::Combat(1), EffectTarget::Warrior, Expiry::ThreatPhase);

/// Each kind of change with its initial parameter, in display order.
const INITIAL_CHANGES: [Change; 13] = {
    use Change::*;
    [
        Movement(1),
        Combat(1),
        Defence(1),
        GainTalent(Talent::Elusive),
        LoseTalent(Talent::Elusive),
        Heal,
        Hit(1),
        ExtraAttack,
        ActionDie,
        DestinyDice(1),
        Threat(1),
        Spawn(1),
        Toughen,
    ]
};

/// Renders a picker for each parameter that applies to this effect on the card `card_id`.
pub(super) fn render_effect_fields(card_id: CardId, binding: Binding<Effect>) -> Element {
    let effect @ Effect { change, .. } = binding.value;
    let render_options = |label: String, options: Vec<(String, Effect)>| {
        let buttons =
            options.iter().map(|(name, option)| Button::new(name.clone()).pressed(*option == effect));
        let (buttons, binding) = (buttons.collect(), binding.clone());
        render_button_group(&label, buttons, Rc::new(move |index| binding.set(options[index].1)))
    };
    let replace_change = |change| Effect { change, ..effect };

    let kind_options =
        INITIAL_CHANGES.into_iter().filter(|initial| card_id.accepts_change(*initial)).map(|initial| {
            let is_current_kind = discriminant(&initial) == discriminant(&change);
            (t!("cla-change" / initial), replace_change(if is_current_kind { change } else { initial }))
        });
    let mut fields = vec![render_options(t!("cla-what"), kind_options.collect())];

    let list_talent_options = |create_change: fn(Talent) -> Change| {
        Talent::ALL.map(|talent| (t!("cla-talent" / talent), replace_change(create_change(talent)))).to_vec()
    };
    let parameter_options = match change {
        Change::GainTalent(_) => list_talent_options(Change::GainTalent),
        Change::LoseTalent(_) => list_talent_options(Change::LoseTalent),
        _ => change
            .list_valid_amounts()
            .iter()
            .filter_map(|&amount| {
                Some((format_signed(amount.into()), replace_change(change.with_amount(amount)?)))
            })
            .collect(),
    };
    if !parameter_options.is_empty() {
        fields.push(render_options(t!("cla-change" / change), parameter_options));
    }
    if !card_id.is_passive() && change.has_target() {
        let options =
            EffectTarget::ALL.map(|target| (t!("cla-target" / target), Effect { target, ..effect }));
        fields.push(render_options(t!("cla-whom"), options.to_vec()));
    }
    if !card_id.is_passive() && change.is_modifier() {
        let options = Expiry::ALL.map(|expiry| (t!("cla-expiry" / expiry), Effect { expiry, ..effect }));
        fields.push(render_options(t!("cla-how-long"), options.to_vec()));
    }
    render_all(fields)
}

/// The form for an effect that is applied once and not stored in the box profile.
#[component]
pub fn OneOffEffectForm(session: SessionHandle<Game>) -> Element {
    let binding = Binding::from_signal(use_draft("effect", || INITIAL_EFFECT));
    // A one-off effect has the same parameters as an effect of a deck card.
    let (card_id, effect) = (CardId::Deck(Side::Humans), binding.value);
    let on_submit = session.bind_action_and_close(Action::ApplyEffect(effect));
    rsx! {
        {render_effect_fields(card_id, binding)}
        {render_primary_button(describe_effect(card_id, effect), true, on_submit)}
    }
}
