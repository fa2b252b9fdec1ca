#[cfg(any(target_arch = "wasm32", feature = "mobile"))]
fn main() {
    pnakotic::device::launch_app(pnakotic::app::App);
}

#[cfg(not(any(target_arch = "wasm32", feature = "mobile")))]
fn main() -> std::process::ExitCode {
    eprintln!(
        "This build has no screens. Run `cargo xtask serve`, or `cargo run --features mobile` for a window."
    );
    std::process::ExitCode::FAILURE
}
