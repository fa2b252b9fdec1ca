//! The win probability as text.

/// Returns `probability` in whole percent. Only a finished game is certain, so an estimate stays within 1 to 99.
pub(super) fn round_estimate(probability: f32) -> u32 {
    let percent = (100.0 * probability + 0.5) as u32;
    if probability > 0.0 && probability < 1.0 { percent.clamp(1, 99) } else { percent }
}

/// Formats [`round_estimate`].
pub(super) fn format_estimate(probability: f32) -> String {
    t!("tec-estimate", percent = round_estimate(probability))
}
