//! Forms for component values and corrections.

mod box_check;
mod correction;
mod facing;
mod fields;
mod page;
mod prompt;
mod town_action;
mod towns;
mod value;

pub use self::{
    box_check::BoxCheck, correction::CorrectionForm, facing::render_facing_form,
    prompt::render_component_prompt, towns::render_towns_form, value::render_component_form,
};
