//! The project's commands. Each installs the tools that it needs and logs its steps.

mod app;
mod bench;
mod html;
mod icons;
mod serve;
mod site;
mod test;
mod tools;

use std::{
    env,
    path::{Path, PathBuf},
    process::ExitCode,
};

use anyhow::{Context, Result};
use clap::Parser;

use tools::Tools;

/// Builds, serves, tests and benchmarks Pnakotic.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Command {
    /// Build the app and serve it
    Serve {
        /// Listen on the local network too, and print a QR code of the address
        #[arg(long)]
        phone: bool,
        /// The TCP port to listen on
        #[arg(long, value_name = "N", default_value_t = 8080)]
        port: u16,
        /// Skip optimising and splitting
        #[arg(long)]
        quick: bool,
    },
    /// Write the static site to dist/
    Build {
        /// Skip optimising and splitting
        #[arg(long)]
        quick: bool,
    },
    /// Run every check, or the named stages
    Test {
        /// The stages to run [default: all]
        stages: Vec<test::Stage>,
    },
    /// Time every feature, and the app beside another static site
    Bench {
        /// The parts to run [default: all], and the directory of a site to compare with
        #[arg(value_name = "peer|web|native|PEER_SITE")]
        arguments: Vec<String>,
    },
    /// Write the launcher icons to target/icons/
    Icons,
}

fn main() -> ExitCode {
    match run_command(Command::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run_command(command: Command) -> Result<()> {
    let workspace_root = Path::new(env!("CARGO_MANIFEST_DIR")).parent().context("xtask/ has no parent")?;
    env::set_current_dir(workspace_root)?;
    match command {
        Command::Serve { phone, port, quick } => {
            site::build_site(&Tools::new()?, quick)?;
            serve::serve_site(port, phone)
        }
        Command::Build { quick } => site::build_site(&Tools::new()?, quick),
        Command::Test { stages } => test::run_stages(&Tools::new()?, &stages),
        Command::Bench { arguments } => bench::run_benchmark(&Tools::new()?, &arguments),
        Command::Icons => icons::write_launcher_icons(Path::new("target/icons")),
    }
}

/// Prints `message` as a progress line.
fn log_step(message: &str) {
    println!("==> {message}");
}

/// Returns `$CARGO_TARGET_DIR`, or `target` if it is unset.
fn get_target_directory() -> PathBuf {
    env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into()).into()
}
