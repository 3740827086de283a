//! What several of the tests do.

use crate::{app::tests::driver::Driver, games::blocks::ui::game_ui::BlocksUi};

/// A little longer than a game waits before its first step.
pub const WARM_UP_SECONDS: f64 = 1.1;

/// Drops pieces straight down until the stack has reached the top.
pub fn top_out(app: &mut Driver) {
    for _ in 0..22 {
        if app.timeline::<BlocksUi>().state().ending().is_none() {
            app.hold_key("Space", 0.05);
        }
    }
    app.frames(4);
}
