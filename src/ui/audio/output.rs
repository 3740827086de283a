//! The handle through which sounds are played.

use super::Sound;

/// The place to which sounds are sent. The default is silent.
#[derive(Default)]
pub(crate) struct Audio {
    /// The function that plays a sound, or `None` for silence.
    pub output: Option<Box<dyn FnMut(Sound)>>,
    /// Whether sounds are dropped. The window copies it from the settings in every frame.
    pub is_muted: bool,
}

impl Audio {
    /// Starts a sound unless muted, and returns without waiting for it to end.
    pub fn play(&mut self, sound: Sound) {
        if !self.is_muted
            && let Some(output) = &mut self.output
        {
            output(sound);
        }
    }
}
