//! Finds or installs external tools. They are cached outside the checkout, so a fresh clone reuses them.

use std::{
    env, fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, bail, ensure};
use xshell::{Cmd, Shell, cmd};

use crate::log_step;

/// The target triple of the web app.
pub const WASM_TARGET: &str = "wasm32-unknown-unknown";
/// The Debian packages that the native app needs to compile on Linux.
pub const NATIVE_BUILD_PACKAGES: [&str; 3] = ["libwebkit2gtk-4.1-dev", "libgtk-3-dev", "libxdo-dev"];
/// The oldest supported major version of Node.js. It must match `engines` in `package.json`.
const NODE_MAJOR_VERSION: u32 = 26;

/// A shell whose `PATH` includes every tool that an `ensure_` method has provided.
pub struct Tools {
    /// `$PNAKOTIC_TOOLS`, or `pnakotic` in the user's cache directory.
    pub cache_directory: PathBuf,
    shell: Shell,
}

impl Tools {
    /// Creates the cache directory if it is missing. Commands run in the current directory.
    pub fn new() -> Result<Self> {
        let cache_directory = env::var_os("PNAKOTIC_TOOLS")
            .map(PathBuf::from)
            .or_else(|| Some(directories::BaseDirs::new()?.cache_dir().join("pnakotic")))
            .context("no cache directory was found: set PNAKOTIC_TOOLS to a directory")?;
        let shell = Shell::new()?;
        Ok(Self { cache_directory: shell.create_dir(cache_directory)?, shell })
    }

    /// Returns a command for `program`. As on [`Shell`], this is the method that `cmd!(tools, "…")` calls.
    pub fn cmd(&self, program: impl AsRef<Path>) -> Cmd<'_> {
        // Resolved here because Windows does not search for scripts such as `npx.cmd`.
        let program = program.as_ref();
        let command = self.shell.cmd(self.find_program(program).as_deref().unwrap_or(program));
        // `cargo run` sets these variables for xtask. Inheriting them would make build scripts run again.
        env::vars_os()
            .filter_map(|(name, _)| name.into_string().ok())
            .filter(|name| {
                name == "CARGO" || name.starts_with("CARGO_PKG_") || name.starts_with("CARGO_MANIFEST_")
            })
            .fold(command, Cmd::env_remove)
    }

    fn find_program(&self, program: impl AsRef<Path>) -> Option<PathBuf> {
        which::which_in(program.as_ref(), self.shell.var_os("PATH"), ".").ok()
    }

    fn prepend_to_path(&self, directories: &[PathBuf]) -> Result<()> {
        let current_path = self.shell.var_os("PATH").unwrap_or_default();
        let entries = directories.iter().cloned().chain(env::split_paths(&current_path));
        self.shell.set_var("PATH", env::join_paths(entries)?);
        Ok(())
    }

    /// Adds the standard library for `target` with rustup, unless the active toolchain has it.
    pub fn ensure_rust_target(&self, target: &str) -> Result<()> {
        if Path::new(&cmd!(self, "rustc --print target-libdir --target {target}").read()?).is_dir() {
            return Ok(());
        }
        log_step(&format!("Adding the {target} target with rustup"));
        capture_stdout(cmd!(self, "rustup target add {target}")).map(drop)
    }

    /// Adds Clippy and rustfmt with rustup, unless the active toolchain has both.
    pub fn ensure_rust_linters(&self) -> Result<()> {
        if !is_successful(cmd!(self, "cargo clippy -V")) || !is_successful(cmd!(self, "cargo fmt --version"))
        {
            cmd!(self, "rustup component add clippy rustfmt").run()?;
        }
        Ok(())
    }

    /// Prepends the cached conda environment `name` to `PATH`. If the environment lacks `program`, first
    /// creates it from the conda-forge package `package_spec`.
    pub fn ensure_conda_environment(&self, name: &str, program: &str, package_spec: &str) -> Result<()> {
        let prefix = self.cache_directory.join(name);
        let directories = [prefix.join("bin"), prefix.join("Library/bin"), prefix.clone()];
        if which::which_in(program, env::join_paths(&directories).ok(), ".").is_err() {
            let micromamba = self.ensure_micromamba()?;
            log_step(&format!("Installing {package_spec} from conda-forge"));
            cmd!(self, "{micromamba} create --yes --quiet --prefix {prefix}")
                .args(["--override-channels", "--channel", "conda-forge", package_spec])
                .run()?;
        }
        self.prepend_to_path(&directories)
    }

    /// Returns the path of micromamba, which is downloaded if it is neither on `PATH` nor cached.
    fn ensure_micromamba(&self) -> Result<PathBuf> {
        let path =
            self.cache_directory.join("micromamba/micromamba").with_extension(env::consts::EXE_EXTENSION);
        if let Some(installed_path) = self.find_program("micromamba").or_else(|| self.find_program(&path)) {
            return Ok(installed_path);
        }
        log_step("Downloading micromamba");
        let platform = match (env::consts::OS, env::consts::ARCH) {
            ("linux", "x86_64") => "linux-64",
            ("linux", "aarch64") => "linux-aarch64",
            ("macos", "x86_64") => "osx-64",
            ("macos", "aarch64") => "osx-arm64",
            ("windows", "x86_64") => "win-64",
            (os, arch) => bail!("no micromamba download is known for {os} on {arch}: install it on PATH"),
        };
        let url = format!(
            "https://github.com/mamba-org/micromamba-releases/releases/latest/download/micromamba-{platform}"
        );
        cmd!(self, "curl --fail --location --create-dirs {url} --output {path}").run()?;
        #[cfg(unix)]
        fs::set_permissions(&path, std::os::unix::fs::PermissionsExt::from_mode(0o755))?;
        Ok(path)
    }

    /// Provides the `wasm-bindgen` CLI at the library's version in `Cargo.lock`, which it must match exactly.
    pub fn ensure_wasm_bindgen(&self) -> Result<()> {
        let package_id = cmd!(self, "cargo pkgid wasm-bindgen").read()?;
        let (_, version) = package_id
            .rsplit_once('@')
            .with_context(|| format!("package ID `{package_id}` has no version"))?;
        let root = self.cache_directory.join(format!("wasm-bindgen-{version}"));
        if !root.join("bin").is_dir() {
            log_step(&format!("Installing wasm-bindgen {version}"));
            cmd!(self, "cargo install wasm-bindgen-cli --locked --debug --version {version} --root {root}")
                .run()?;
        }
        self.prepend_to_path(&[root.join("bin")])
    }

    /// Provides Node.js and the packages in `package-lock.json`. Installs Node.js from conda-forge if `PATH`
    /// has none, and fails if the one on `PATH` is older than [`NODE_MAJOR_VERSION`].
    pub fn ensure_node(&self) -> Result<()> {
        if self.find_program("node").is_none() {
            let name = format!("node-{NODE_MAJOR_VERSION}");
            self.ensure_conda_environment(&name, "node", &format!("nodejs={NODE_MAJOR_VERSION}"))?;
        }
        let version = cmd!(self, "node --version").read()?;
        let major_version =
            version.trim_start_matches('v').split('.').next().and_then(|text| text.parse().ok());
        ensure!(
            major_version >= Some(NODE_MAJOR_VERSION),
            "Node.js {NODE_MAJOR_VERSION} or later is required, but `node` on PATH is {version}"
        );
        let get_modified_time = |path| fs::metadata(path).and_then(|metadata| metadata.modified()).ok();
        if get_modified_time("node_modules/.package-lock.json") < get_modified_time("package-lock.json") {
            log_step("Installing the JavaScript tools");
            cmd!(self, "npm ci --no-audit --no-fund").run()?;
        }
        Ok(())
    }

    /// Provides Playwright and a browser: `$CHROMIUM`, one on `PATH`, Debian's, or else Playwright's own.
    pub fn ensure_browser(&self) -> Result<()> {
        self.ensure_node()?;
        let executable_names = ["chromium", "chromium-browser", "google-chrome"];
        let is_installed = env::var_os("CHROMIUM").is_some()
            || executable_names.iter().any(|name| self.find_program(name).is_some());
        if !is_installed && self.ensure_debian_packages(&["chromium"]).is_err() {
            cmd!(self, "npx playwright install chromium").run()?;
        }
        Ok(())
    }

    /// Installs `packages` unless all are present, through `sudo` unless run as root. Fails without `apt-get`.
    pub fn ensure_debian_packages(&self, packages: &[&str]) -> Result<()> {
        let package_list = packages.join(" ");
        ensure!(
            self.find_program("apt-get").is_some(),
            "apt-get was not found: install the equivalents of the Debian packages {package_list}"
        );
        if is_successful(cmd!(self, "dpkg --status {packages...}")) {
            return Ok(());
        }
        log_step(&format!("Installing {package_list} with apt-get"));
        let launcher = if cmd!(self, "id -u").read()? == "0" { "env" } else { "sudo" };
        let apt_get = || cmd!(self, "{launcher} DEBIAN_FRONTEND=noninteractive apt-get --yes -qq");
        apt_get().arg("update").run()?;
        Ok(apt_get().arg("install").args(packages).run()?)
    }
}

/// Runs `command` silently and returns whether it started and exited with status 0.
fn is_successful(command: Cmd) -> bool {
    command.quiet().ignore_stdout().ignore_stderr().run().is_ok()
}

/// Runs `command` and returns its stdout. Its stderr is shown only in the error, if it fails.
pub fn capture_stdout(command: Cmd) -> Result<String> {
    let command = command.ignore_status();
    let output = command.output()?;
    ensure!(
        output.status.success(),
        "`{command}` failed: {}",
        String::from_utf8_lossy(&output.stderr).trim()
    );
    Ok(String::from_utf8(output.stdout)?)
}
