//! Builds what the benchmark needs, then runs `bench/run.js`.

use std::path::Path;

use anyhow::{Result, ensure};
use xshell::cmd;

use crate::{
    log_step, site,
    tools::{NATIVE_BUILD_PACKAGES, Tools},
};

const PARTS: [&str; 3] = ["peer", "web", "native"];
/// Dioxus enables the web view's inspector only with debug assertions. Every other crate is built as for release.
const INSPECTOR_CONFIG: &str = "--config=profile.release.package.dioxus-desktop.debug-assertions=true";

/// Runs the parts named in `arguments`, or all if it names none. At most one other argument is allowed: the
/// directory of the peer site.
pub fn run_benchmark(tools: &Tools, arguments: &[String]) -> Result<()> {
    let (parts, peer_sites): (Vec<&str>, Vec<&str>) =
        arguments.iter().map(String::as_str).partition(|argument| PARTS.contains(argument));
    ensure!(
        peer_sites.len() < 2 && peer_sites.iter().all(|site| Path::new(site).join("index.html").is_file()),
        "the parts are peer, web and native, and PEER_SITE is one directory with an index.html; got {peer_sites:?}"
    );
    // The native part uses saves that were played in the browser, so every part needs the site.
    tools.ensure_browser()?;
    site::build_site(tools, false)?;
    if cfg!(target_os = "linux") && (parts.is_empty() || parts.contains(&"native")) {
        log_step("Building the native window, optimised");
        tools.ensure_debian_packages(&[&NATIVE_BUILD_PACKAGES[..], &["xvfb"]].concat())?;
        cmd!(tools, "cargo build --locked --release --features=mobile {INSPECTOR_CONFIG}").run()?;
    }
    log_step("Timing");
    Ok(cmd!(tools, "node bench/run.js {arguments...}").run()?)
}
