//! Replays turns of Tiny Epic Cthulhu, one JSON line in and one out. `docs/replay.md` gives the format.

mod case;
mod parse;
mod serialize;
#[cfg(test)]
mod tests;

use std::{
    io::{self, BufWriter, Write},
    process::ExitCode,
};

fn main() -> io::Result<ExitCode> {
    let mut output = BufWriter::new(io::stdout().lock());
    let input = io::read_to_string(io::stdin())?;
    for (line_number, line) in (1..).zip(input.trim_start_matches('\u{feff}').lines()) {
        if line.trim().is_empty() {
            continue;
        }
        match case::replay_case(line) {
            Ok(result) => writeln!(output, "{result}")?,
            Err(error) => {
                eprintln!("line {line_number}: {error}");
                return output.flush().map(|()| ExitCode::FAILURE);
            }
        }
    }
    output.flush().map(|()| ExitCode::SUCCESS)
}
