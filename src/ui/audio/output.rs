//! The handle through which sounds are played.

use super::Sound;
#[cfg(feature = "sound")]
use super::device::Device;

/// The place to which sounds are sent. The default is silent.
#[derive(Default)]
pub(crate) struct Audio {
    /// The function that plays a sound, or `None` for silence.
    pub output: Option<Box<dyn FnMut(Sound)>>,
    /// Whether sounds are dropped. The window copies it from the settings in every frame.
    pub is_muted: bool,
}

impl Audio {
    /// Returns audio that plays on the system's default device.
    #[cfg(feature = "sound")]
    pub fn system() -> Self {
        let mut device = None;
        // The first sound opens the device, so that an editor that never plays never holds it.
        let output = move |sound| {
            if let Some(device) = device.get_or_insert_with(Device::open) {
                device.play(sound);
            }
        };
        Self { output: Some(Box::new(output)), is_muted: false }
    }

    /// Returns silent audio, since this build has no sound.
    #[cfg(not(feature = "sound"))]
    pub fn system() -> Self {
        Self::default()
    }

    /// Starts a sound unless muted, and returns without waiting for it to end.
    pub fn play(&mut self, sound: Sound) {
        if !self.is_muted
            && let Some(output) = &mut self.output
        {
            output(sound);
        }
    }
}
