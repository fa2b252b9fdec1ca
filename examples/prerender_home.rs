//! Prints the home screen as HTML in each language, for the site's page to show while the app loads.

use dioxus::prelude::VirtualDom;
use futures_util::FutureExt;
use pnakotic::{
    app::{list_initial_assets, prepare_home_screen},
    ui::localization::list_languages,
};

fn main() {
    for language in list_languages() {
        let home_screen = prepare_home_screen(language).now_or_never().flatten().expect("the embedded text");
        let mut dom = VirtualDom::new(home_screen);
        dom.rebuild_in_place();
        let (asset_paths, html) = (list_initial_assets(language).join(" "), dioxus_ssr::render(&dom));
        print!(r#"<template lang="{language}" data-files="{asset_paths}">{html}</template>"#);
    }
}
