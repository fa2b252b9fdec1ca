//! Sets `cfg(has_ui)`, lists the languages in `assets/locales/` as `PNAKOTIC_LANGUAGES`, and packs the
//! Keeper's own scenario.

use std::{env, fs, io, path::Path};

use zip::{ZipWriter, write::SimpleFileOptions};

const SCENARIO_DIRECTORY: &str = "scenarios/the-ninth-stroke";

/// Writes the files of [`SCENARIO_DIRECTORY`] to `$OUT_DIR/built-in.valkyrie`, in a reproducible order.
fn pack_scenario() -> io::Result<()> {
    println!("cargo::rerun-if-changed={SCENARIO_DIRECTORY}");
    let output_directory = env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR");
    let mut writer =
        ZipWriter::new(fs::File::create(Path::new(&output_directory).join("built-in.valkyrie"))?);
    let mut entries = fs::read_dir(SCENARIO_DIRECTORY)?.collect::<io::Result<Vec<_>>>()?;
    entries.sort_by_key(fs::DirEntry::file_name);
    for entry in entries {
        writer.start_file(entry.file_name().to_string_lossy(), SimpleFileOptions::default())?;
        io::copy(&mut fs::File::open(entry.path())?, &mut writer)?;
    }
    writer.finish()?;
    Ok(())
}

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=assets/locales");
    println!("cargo::rustc-check-cfg=cfg(has_ui)");
    let is_host = env::var_os("CARGO_FEATURE_HOST").is_some();
    if is_host || env::var("CARGO_CFG_TARGET_ARCH").is_ok_and(|arch| arch == "wasm32") {
        println!("cargo::rustc-cfg=has_ui");
    }
    if is_host {
        // A host build embeds every asset.
        println!("cargo::rerun-if-changed=assets");
    }
    let mut languages = Vec::new();
    for entry in fs::read_dir("assets/locales")?.flatten().filter(|entry| entry.path().is_dir()) {
        languages.push(entry.file_name().to_string_lossy().into_owned());
    }
    languages.sort();
    println!("cargo::rustc-env=PNAKOTIC_LANGUAGES={}", languages.join(","));
    pack_scenario()
}
