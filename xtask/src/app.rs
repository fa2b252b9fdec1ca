//! Compiles the app for the web, as a main module and lazily loaded modules.

use std::{
    env, fs,
    path::{Path, PathBuf},
};

use anyhow::{Result, anyhow};
use sha2::{Digest, Sha256};
use wasm_split_cli_support::Options;
use xshell::cmd;

use crate::{
    get_target_directory, log_step,
    tools::{Tools, WASM_TARGET, capture_stdout},
};

const MAIN_MODULE: &str = "first.wasm";
const BINDINGS_SCRIPT: &str = "first.js";

/// The WebAssembly modules and the script that starts them.
pub struct CompiledApp {
    /// Contains a hash of the modules, so that a page never mixes modules from different builds.
    pub directory_name: String,
    /// The file name and contents of each module.
    pub modules: Vec<(String, Vec<u8>)>,
    /// Minified JavaScript that defines the global `app`, whose `default` function starts the main module.
    pub script: String,
}

/// Compiles, splits and optimises the app. With `quick`, the result is a single unoptimised module.
pub fn compile_app(tools: &Tools, quick: bool) -> Result<CompiledApp> {
    tools.ensure_rust_target(WASM_TARGET)?;
    tools.ensure_wasm_bindgen()?;
    log_step("Compiling the app");
    let (profile, profile_directory) =
        if quick { ("dev", "debug") } else { ("wasm-release", "wasm-release") };
    let cargo = cmd!(tools, "cargo build --locked --target {WASM_TARGET} --profile {profile}");
    if quick {
        // With debug assertions, the app would connect to the hot-reload server of `dx serve`.
        cargo.env("CARGO_PROFILE_DEV_DEBUG_ASSERTIONS", "false").run()?;
    } else {
        cargo
            .arg("--features=split")
            .env("CARGO_ENCODED_RUSTFLAGS", get_release_flags().join("\x1f"))
            .run()?;
    }

    let artifact_directory = get_target_directory().join(WASM_TARGET).join(profile_directory);
    let work_directory = artifact_directory.join("site");
    let bindgen_input = work_directory.join("first.linked");
    if work_directory.exists() {
        fs::remove_dir_all(&work_directory)?;
    }
    fs::create_dir(&work_directory)?;
    let linked_module = fs::read(artifact_directory.join("pnakotic.wasm"))?;
    let mut module_paths = if quick {
        fs::write(&bindgen_input, linked_module)?;
        Vec::new()
    } else {
        split_module(&linked_module, &work_directory, &bindgen_input)?
    };

    cmd!(tools, "wasm-bindgen --target=web --out-name=first --out-dir {work_directory} {bindgen_input}")
        .args([
            "--no-typescript",
            "--omit-default-module-path",
            "--keep-lld-exports",
            "--remove-name-section",
        ])
        .run()?;
    fs::rename(work_directory.join("first_bg.wasm"), work_directory.join(MAIN_MODULE))?;
    module_paths.push(work_directory.join(MAIN_MODULE));
    if !quick {
        tools.ensure_conda_environment("binaryen", "wasm-opt", "binaryen")?;
        log_step("Optimising the modules");
        for path in &module_paths {
            capture_stdout(cmd!(
                tools,
                "wasm-opt -Oz --low-memory-unused --strip-producers {path} -o {path}"
            ))?;
        }
    }

    let mut modules = Vec::new();
    let mut hasher = Sha256::new();
    for path in &module_paths {
        let contents = fs::read(path)?;
        hasher.update(&contents);
        modules.push((path.strip_prefix(&work_directory)?.display().to_string(), contents));
    }
    // `platform/web/modules.js` defines `appDirectoryUrl` and `fetchModule`.
    let bundle_options = [
        "--bundle",
        "--global-name=app",
        "--define:import.meta.url=appDirectoryUrl",
        "--define:fetch=fetchModule",
    ];
    let script = minify_file(tools, &work_directory.join(BINDINGS_SCRIPT), &bundle_options)?;
    Ok(CompiledApp {
        directory_name: format!("app-{}", hex::encode(&hasher.finalize()[..5])),
        modules,
        script,
    })
}

/// Returns the JavaScript or CSS at `path`, minified by esbuild with the additional `options`.
pub fn minify_file(tools: &Tools, path: &Path, options: &[&str]) -> Result<String> {
    capture_stdout(cmd!(tools, "esbuild {path} {options...} --minify --log-level=error"))
}

fn get_release_flags() -> Vec<String> {
    // Without remapping, panic messages would contain paths of the build machine.
    let cargo_home = env::var_os("CARGO_HOME")
        .map(PathBuf::from)
        .or_else(|| Some(directories::BaseDirs::new()?.home_dir().join(".cargo")))
        .unwrap_or_default();
    let registries = fs::read_dir(cargo_home.join("registry/src")).into_iter().flatten().flatten();
    let remap_flags = registries.map(|entry| format!("--remap-path-prefix={}=", entry.path().display()));
    // At -O0 the linker merges no strings, so data symbols of different modules never overlap.
    remap_flags.chain(["-Clink-arg=--emit-relocs", "-Clink-arg=-O0"].map(String::from)).collect()
}

/// Splits `linked_module`. Writes the main module to `main_path` and the others to `output_directory`, and
/// returns the paths of the others.
fn split_module(linked_module: &[u8], output_directory: &Path, main_path: &Path) -> Result<Vec<PathBuf>> {
    let bindings_specifier = format!("./{BINDINGS_SCRIPT}");
    let mut options = Options::new(linked_module);
    options.output_dir = output_directory;
    options.main_out_path = main_path;
    options.main_module = &bindings_specifier;
    let output = wasm_split_cli_support::transform(options)
        .map_err(|error| anyhow!("failed to split the module: {error:#}"))?;
    Ok(output.split_modules)
}

/// Returns the home screen as rendered by the app's own components: one `<template>` for each language.
pub fn prerender_home(tools: &Tools) -> Result<String> {
    log_step("Prerendering the home screen");
    capture_stdout(cmd!(tools, "cargo run --quiet --locked --features=prerender --example=prerender_home"))
}
