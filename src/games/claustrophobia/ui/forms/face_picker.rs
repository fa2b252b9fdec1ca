//! A field for a set of die faces.

use crate::{games::claustrophobia::ui::pictures::get_die_symbol_id, ui::prelude::*};

/// Creates a button that shows a die with `face`.
pub fn create_face_button(face: u8) -> Button {
    Button::new(face.to_string()).content(render_icon(&get_die_symbol_id(face)))
}

/// Renders a toggle for each of the six faces.
pub(super) fn render_face_picker(label: &str, binding: Binding<Vec<u8>>) -> Element {
    render_multi_picker(label, binding, &[1, 2, 3, 4, 5, 6], &create_face_button)
}
