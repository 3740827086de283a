//! The system's sound device.

use std::sync::{Arc, Mutex};

use tinyaudio::{OutputDevice, OutputDeviceParameters};

use super::{
    Sound,
    mixer::{CHANNELS, Mixer},
    synth::SAMPLE_RATE,
};

/// The number of samples for each channel that the device asks for at a time.
const BUFFER_FRAMES: usize = 1024;

/// An open sound device, with the mixer that feeds it. Dropping it closes the device.
pub(super) struct Device {
    mixer: Arc<Mutex<Mixer>>,
    /// The output stream, which plays for as long as it is kept.
    _stream: OutputDevice,
}

impl Device {
    /// Opens the default device, or returns `None` if that fails.
    pub fn open() -> Option<Self> {
        let parameters = OutputDeviceParameters {
            sample_rate: SAMPLE_RATE,
            channels_count: CHANNELS,
            channel_sample_count: BUFFER_FRAMES,
        };
        let mixer = Arc::new(Mutex::new(Mixer::default()));
        let source = Arc::clone(&mixer);
        let stream = tinyaudio::run_output_device(parameters, move |buffer| {
            if let Ok(mut mixer) = source.lock() {
                mixer.fill(buffer);
            }
        });
        Some(Self { mixer, _stream: stream.ok()? })
    }

    pub fn play(&self, sound: Sound) {
        if let Ok(mut mixer) = self.mixer.lock() {
            mixer.add(sound);
        }
    }
}
