//! Advances a game with no players on a timer.

use crate::device::sleep;
use crate::{
    engine::LastOperation,
    games::tiny_epic_cthulhu::rules::{Action, Game},
    ui::prelude::*,
};

#[derive(Clone, Copy, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
enum Speed {
    Paused,
    Slow,
    Steady,
    Fast,
}

impl Speed {
    /// Returns the delay between turns in milliseconds, or `None` while paused.
    fn get_delay_ms(self) -> Option<u32> {
        match self {
            Self::Paused => None,
            Self::Slow => Some(8000),
            Self::Steady => Some(3000),
            Self::Fast => Some(400),
        }
    }
}

/// A save id and its speed. It is global because [`Autoplay`] unmounts whenever the game asks for a page.
static SPEED: GlobalSignal<(String, Speed)> = Signal::global(|| (String::new(), Speed::Paused));

/// The speed selector and its timer.
#[component]
pub(super) fn Autoplay(session: SessionHandle<Game>) -> Element {
    let speed =
        use_memo(
            move || if SPEED.read().0 == session.get_save_id() { SPEED.read().1 } else { Speed::Paused },
        );
    let set_speed = move |speed| *SPEED.write() = (session.get_save_id(), speed);
    // Undo and Redo pause, so that the player can inspect the turn.
    use_effect(move || {
        if session.with_session(|session| session.journal().last_operation()) != LastOperation::Step {
            set_speed(Speed::Paused);
        }
    });

    // The resource restarts when a dependency changes, which cancels the previous delay.
    let _timer = use_resource(move || async move {
        if let Some(delay_ms) = speed()
            .get_delay_ms()
            .filter(|_| !session.input_lock.is_covered() && !session.input_lock.is_busy())
        {
            sleep(delay_ms).await;
            session.dispatch_action(Action::NextTurn);
        }
    });
    rsx! {
        div { class: "tray", role: "group", aria_label: t!("tec-pace"),
            for option in [Speed::Paused, Speed::Slow, Speed::Steady, Speed::Fast] {
                {Button::new(t!("tec-pace" / option)).class("small").pressed(option == speed()).on_tap(move || set_speed(option))}
            }
        }
    }
}
