//! Win rates with confidence intervals, calibration and timing.

use std::{fmt, time::Duration};

/// The normal quantile of a 95% interval.
const Z_SCORE: f64 = 1.96;

/// Wins among independent games.
#[derive(Clone, Copy, Default)]
pub struct WinCount {
    pub game_count: u32,
    pub win_count: u32,
}

impl WinCount {
    pub fn add_result(&mut self, is_won: bool) {
        self.game_count += 1;
        self.win_count += u32::from(is_won);
    }

    fn compute_rate(self) -> f64 {
        f64::from(self.win_count) / f64::from(self.game_count)
    }
}

/// Writes the rate and its Wilson score interval.
impl fmt::Display for WinCount {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.game_count == 0 {
            return formatter.write_str("no games");
        }
        let (rate, spread) = (self.compute_rate(), Z_SCORE * Z_SCORE / f64::from(self.game_count));
        let centre = (rate + spread / 2.0) / (1.0 + spread);
        let radius = (spread * (rate * (1.0 - rate) + spread / 4.0)).sqrt() / (1.0 + spread);
        let [rate, low, high] =
            [rate, (centre - radius).max(0.0), centre + radius].map(|value| 100.0 * value);
        write!(formatter, "{} of {}, {rate:.1}% ({low:.1}–{high:.1})", self.win_count, self.game_count)
    }
}

/// For each tenth of the predicted win probability, the sum of the predictions and their results.
#[derive(Default)]
pub struct Calibration([(f64, WinCount); 10]);

impl Calibration {
    pub fn add_prediction(&mut self, probability: f32, is_won: bool) {
        let (sum, results) = &mut self.0[((probability * 10.0) as usize).min(9)];
        *sum += f64::from(probability);
        results.add_result(is_won);
    }
}

impl fmt::Display for Calibration {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (sum, results) in self.0.iter().filter(|(_, results)| results.game_count > 0) {
            let (predicted, observed) =
                (100.0 * sum / f64::from(results.game_count), 100.0 * results.compute_rate());
            writeln!(
                formatter,
                "Predicted {predicted:.1}%, won {observed:.1}%, of {} decisions",
                results.game_count
            )?;
        }
        Ok(())
    }
}

/// Returns a line with the median and the 90th percentile of `durations`, or nothing if there are none.
pub fn format_durations(mut durations: Vec<Duration>) -> String {
    if durations.is_empty() {
        return String::new();
    }
    durations.sort();
    let [median, high] = [50, 90].map(|percent| durations[durations.len() * percent / 100]);
    format!("Time for advice: median {median:.2?}, 90th percentile {high:.2?}\n")
}
