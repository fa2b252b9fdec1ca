//! Reusable parts of screens. Most are plain functions, which add fewer bytes to the download than components.

mod binding;
mod blocks;
mod button;
mod confirm;
mod fields;
mod form;
mod meter;
mod moves;
mod page;
mod primary;
mod share;
mod submit_bar;
mod text;

pub use self::{
    binding::Binding,
    blocks::{
        create_entry_button, render_all, render_card, render_data_table, render_entry_link, render_error,
        render_footer, render_group, render_hint, render_labeled_value, render_question, render_text,
    },
    button::{Button, render_icon, render_link, render_picture},
    confirm::ConfirmButton,
    fields::{
        render_button_group, render_choices, render_fieldset, render_multi_picker, render_picker,
        render_sequence_editor, render_stepper, render_switch, render_text_field, toggle_item,
    },
    form::{render_keyed, render_prompt_form, render_value_form, render_with_binding, render_with_draft},
    meter::{render_meter, render_probability_meter, render_probability_note},
    moves::{Chip, MoveRow, format_moves, render_chips, render_instruction, render_moves, render_piece_list},
    page::{SheetDialog, render_page, render_section},
    primary::render_primary_button,
    share::render_share_link,
    submit_bar::SubmitBar,
    text::{format_player_name, format_signed, join_with_commas},
};
