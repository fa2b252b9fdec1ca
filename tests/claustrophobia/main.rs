//! The rules of Claustrophobia, against its rulebook.

mod abilities;
mod attack_selection;
mod cards;
mod combat;
mod destiny;
mod initiative;
mod leaving;
mod physical_table;
mod prompts;
mod queries;
mod random;
mod renaming;
mod scenarios;
mod self_play;
mod solo;
mod support;
mod validation;
mod warband;
