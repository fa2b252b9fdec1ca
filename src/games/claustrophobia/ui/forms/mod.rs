//! Forms for component values, one-off effects and corrections.

mod abilities;
mod card;
mod correction;
mod effect;
mod face_picker;
mod value;

pub(super) use self::{
    correction::CorrectionForm, effect::OneOffEffectForm, face_picker::create_face_button,
    value::render_value_fields,
};
