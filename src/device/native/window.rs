//! The window and its initial document.

use base64::{Engine, engine::general_purpose::STANDARD};
use dioxus::{
    mobile::{Config, LogicalSize, WindowBuilder},
    prelude::*,
};

use super::assets::{ASSETS, get_embedded_text};

/// The scripts in `assets/` that the document runs, in order: the same as in `index.html`.
const SCRIPT_PATHS: &[&str] = &["page.js", "tap-guard.js"];

/// Opens the window and runs `root` in it until the app exits.
pub fn launch_app(root: fn() -> Element) {
    let read_asset = |path: &str| get_embedded_text(path).expect("an embedded asset");
    let scripts: String =
        SCRIPT_PATHS.iter().map(|path| format!("<script>{}</script>", read_asset(path))).collect();
    let index = include_str!("../../../platform/native.html")
        .replace("/* style */", &inline_fonts(read_asset("style.css")))
        .replace("<script>/* script */</script>", &scripts);
    let mut config = Config::new().with_custom_index(index).with_background_color((21, 18, 15, 255));
    if cfg!(not(any(target_os = "android", target_os = "ios"))) {
        let window = WindowBuilder::new().with_title("Pnakotic").with_inner_size(LogicalSize::new(360, 640));
        config = config.with_window(window).with_menu(None);
    }
    LaunchBuilder::mobile().with_cfg(config).launch(root);
}

/// Replaces each font URL in `style` with a data URL, since the web view has no server.
fn inline_fonts(style: &str) -> String {
    let fonts = ASSETS.get_dir("fonts").expect("the embedded fonts").files();
    fonts.fold(style.to_owned(), |style, font| {
        let data_url = format!("url(data:font/woff2;base64,{})", STANDARD.encode(font.contents()));
        style.replace(&format!("url(\"{}\")", font.path().display()), &data_url)
    })
}
