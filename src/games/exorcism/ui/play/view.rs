//! What the views of a playtest keep between frames.

use super::{help::Help, scene::PlayScene, timeline::GameTimeline};

/// The state of a playtest's views. Each playtest begins with a new one.
#[derive(Default)]
pub(crate) struct PlayView {
    pub help: Help,
    pub scene: PlayScene,
    pub timeline: GameTimeline,
}
