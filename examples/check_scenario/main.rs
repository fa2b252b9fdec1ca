//! Plays `.valkyrie` packages many times, and prints one JSON line for each. See docs/keeper.md.

mod explorer;
mod report;
#[cfg(test)]
mod tests;

use std::{env, fs, io::Read, process::ExitCode};

use pnakotic::games::mansions::rules::keeper::format::MAX_ARCHIVE_BYTES;

use self::report::Report;

const USAGE: &str = "usage: check_scenario [--explain] [--runs=COUNT] FILE...";
const DEFAULT_RUN_COUNT: u32 = 500;

/// Reads one byte more than the limit at most, so that a larger file is rejected without being read.
fn read_file(path: &str) -> std::io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    fs::File::open(path)?.take(MAX_ARCHIVE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn main() -> ExitCode {
    let (options, paths): (Vec<_>, Vec<_>) =
        env::args().skip(1).partition(|argument| argument.starts_with("--"));
    let (mut run_count, mut is_explained, mut is_valid) = (DEFAULT_RUN_COUNT, false, !paths.is_empty());
    for option in options {
        match option.strip_prefix("--runs=").and_then(|count| count.parse().ok()) {
            Some(count) => run_count = count,
            None if option == "--explain" => is_explained = true,
            None => is_valid = false,
        }
    }
    if !is_valid {
        eprintln!("{USAGE}");
        return ExitCode::from(2);
    }
    let mut exit_code = ExitCode::SUCCESS;
    for path in paths {
        let report = match read_file(&path) {
            Ok(bytes) => Report::from_package(&path, bytes, run_count),
            Err(error) => Report::from_error(&path, error.to_string()),
        };
        println!("{}", serde_json::to_string(&report).expect("a report is JSON"));
        for (name, reason) in report.unreached.iter().filter(|_| is_explained) {
            eprintln!("{path}: {name}: {reason}");
        }
        if !report.errors.is_empty() {
            exit_code = ExitCode::FAILURE;
        }
    }
    exit_code
}
