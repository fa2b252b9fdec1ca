//! The sound, vibration and motion of a step.

/// The effects that a step's events call for.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Feedback {
    /// A wheel spins, which locks the input until it stops.
    pub has_spin: bool,
    /// A low sound and a long vibration, after any spin.
    pub has_impact: bool,
    /// The id of a sprite that flashes over the screen, after any spin.
    pub moment: Option<&'static str>,
}
