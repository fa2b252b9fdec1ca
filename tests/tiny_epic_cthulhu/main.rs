//! The rules of Tiny Epic Cthulhu. The example `replay` tests `cases.jsonl`.

mod abilities;
mod assistant_orders;
mod box_edits;
mod box_profile;
mod chance;
mod corrections;
mod deal;
mod fixtures;
mod odds;
mod physical_table;
mod preferences;
mod prompts;
mod random_play;
mod rulebook;
mod set_up;
mod town_actions;
mod views;
