//! The turn screen: the party, the result of the last step, and the controls for the pending task.

mod boards;
mod counts;
mod overview;
mod packed;
mod party;
mod puzzle;
mod reminders;
mod roll;
mod screen;
mod skills;

pub(super) use self::{
    counts::render_investigator_counts,
    overview::{format_announcement, format_headline},
    party::render_party,
    screen::{render_face_up_prompt, render_table_task, render_turn},
    skills::SkillPicker,
};
