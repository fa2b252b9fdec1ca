//! The checks of `cargo xtask test`, in stages.

use std::{fs, path::Path};

use anyhow::Result;
use clap::ValueEnum;
use xshell::{Cmd, cmd};

use crate::{
    get_target_directory, icons, log_step, site,
    tools::{NATIVE_BUILD_PACKAGES, Tools, WASM_TARGET},
};

const ANDROID_TARGET: &str = "aarch64-linux-android";
const IOS_TARGET: &str = "aarch64-apple-ios";

/// A group of checks. Stages run in declaration order.
#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Stage {
    /// rustfmt, Clippy, ESLint and the TypeScript checker
    Lint,
    /// The Rust tests: rules, saves and text
    Rules,
    /// The built site in Chromium
    Web,
    /// Type checks for Android and iOS, and the app in a native window
    Native,
}

/// Runs the `selected` stages, or all if it is empty, and stops at the first failure.
pub fn run_stages(tools: &Tools, selected: &[Stage]) -> Result<()> {
    for stage in
        Stage::value_variants().iter().filter(|stage| selected.is_empty() || selected.contains(stage))
    {
        match stage {
            Stage::Lint => run_linters(tools)?,
            Stage::Rules => run_rust_tests(tools)?,
            Stage::Web => run_browser_tests(tools)?,
            Stage::Native => run_native_checks(tools)?,
        }
    }
    log_step("All passed");
    Ok(())
}

fn create_clippy_command<'a>(tools: &'a Tools, arguments: &[&str]) -> Cmd<'a> {
    cmd!(tools, "cargo clippy --locked {arguments...} -- -D warnings")
}

fn run_linters(tools: &Tools) -> Result<()> {
    tools.ensure_rust_linters()?;
    tools.ensure_rust_target(WASM_TARGET)?;
    tools.ensure_node()?;
    log_step("Format and lint");
    cmd!(tools, "cargo fmt --all --check").run()?;
    create_clippy_command(tools, &["--workspace", "--all-targets"]).run()?;
    create_clippy_command(tools, &["--features=split", "--target", WASM_TARGET]).run()?;
    create_clippy_command(tools, &["--features=prerender", "--example=prerender_home"]).run()?;
    cmd!(tools, "npx eslint --max-warnings=0 .").run()?;
    cmd!(tools, "npx tsc --project .").run()?;
    Ok(cmd!(tools, "npx tsc --project platform/web").run()?)
}

fn run_rust_tests(tools: &Tools) -> Result<()> {
    log_step("Rules, saves and text");
    // xtask has no tests, and its dependencies would be compiled again under the test profile.
    cmd!(tools, "cargo test --locked --workspace --exclude xtask").run()?;
    // The dev profile reuses the dependencies that this program was built with.
    Ok(cmd!(tools, "cargo test --locked --package xtask --profile dev").run()?)
}

fn run_browser_tests(tools: &Tools) -> Result<()> {
    tools.ensure_browser()?;
    site::build_site(tools, false)?;
    log_step("In the browser");
    Ok(cmd!(tools, "npx playwright test --project=web").run()?)
}

fn run_native_checks(tools: &Tools) -> Result<()> {
    tools.ensure_rust_linters()?;
    tools.ensure_rust_target(ANDROID_TARGET)?;
    log_step("Type-checking Android");
    create_clippy_command(tools, &["--features=mobile", "--target", ANDROID_TARGET]).run()?;
    check_ios(tools)?;
    icons::write_launcher_icons(&get_target_directory().join("icons"))?;
    if !cfg!(target_os = "linux") {
        log_step("NOT RUN: the test in a native window needs Linux");
        return Ok(());
    }
    log_step("In a native window");
    tools.ensure_debian_packages(&[&NATIVE_BUILD_PACKAGES[..], &["xvfb", "xdotool"]].concat())?;
    create_clippy_command(tools, &["--features=mobile"]).run()?;
    cmd!(tools, "cargo build --locked --features=mobile").run()?;
    // One test moves a save between the native window and the site.
    if !Path::new(site::DIST_DIRECTORY).is_dir() {
        site::build_site(tools, false)?;
    }
    tools.ensure_browser()?;
    Ok(cmd!(tools, "npx playwright test --project=native").run()?)
}

/// Runs Clippy for iOS, or logs the reason and succeeds if rustup cannot provide the target.
fn check_ios(tools: &Tools) -> Result<()> {
    if let Err(error) = tools.ensure_rust_target(IOS_TARGET) {
        // With RUST_BACKTRACE set, rustup appends a backtrace to its message.
        let message = error.to_string();
        let reason = message.lines().next().unwrap_or_default();
        log_step(&format!("NOT RUN: the iOS type check needs the {IOS_TARGET} target, and {reason}"));
        return Ok(());
    }
    log_step("Type-checking iOS");
    let mut clippy = create_clippy_command(tools, &["--features=mobile", "--target", IOS_TARGET]);
    if !cfg!(target_os = "macos") {
        // Build scripts invoke Xcode's tools, but a type check never uses their output.
        let sdk_directory = tools.cache_directory.join("iPhoneOS.sdk");
        fs::create_dir_all(&sdk_directory)?;
        clippy = clippy
            .env("SDKROOT", sdk_directory)
            .env("IPHONEOS_DEPLOYMENT_TARGET", "15.0")
            .env("CC_aarch64_apple_ios", "true")
            .env("AR_aarch64_apple_ios", "true");
    }
    Ok(clippy.run()?)
}
