//! The sound device on Linux, through miniaudio.

use std::path::Path;

use maudio::{
    audio::sample_rate::SampleRate,
    backend::Backend,
    context::ContextBuilder,
    device::device_builder::{DeviceBuilder, DeviceBuilderOps},
};

use crate::ui::audio::{SAMPLE_RATE, StreamFormat};

/// The format that we give, which miniaudio converts to the device's own.
const FORMAT: StreamFormat = StreamFormat { channels: 2, sample_rate: SAMPLE_RATE };
/// The length of the samples that the device asks for at a time, in milliseconds.
const PERIOD_MILLISECONDS: u32 = 20;

/// A device that is playing. Dropping it closes the device.
pub(super) struct Device(maudio::device::Device<f32>);

impl Device {
    /// Starts the default device, which calls `fill` for its samples. Returns `None` if that fails.
    pub fn open(mut fill: impl FnMut(&mut [f32], StreamFormat) + Send + 'static) -> Option<Self> {
        let context = ContextBuilder::new().preferred_backends(sound_systems()).build().ok()?;
        let mut device = DeviceBuilder::playback()
            .f32()
            .context(&context)
            .playback_channels(FORMAT.channels as u32)
            .sample_rate(SampleRate::Custom(FORMAT.sample_rate as u32))
            .period_size_millis(PERIOD_MILLISECONDS)
            .with_callback(move |_, samples| fill(samples, FORMAT))
            .ok()?;
        device.device_start().ok()?;
        Some(Self(device))
    }
}

impl Drop for Device {
    fn drop(&mut self) {
        let Self(device) = self;
        // Closing an unplugged device that has not been stopped waits for ever.
        _ = device.device_stop();
    }
}

/// Returns the sound systems to try, in order. PipeWire answers as PulseAudio.
fn sound_systems() -> Vec<Backend> {
    let mut systems = vec![Backend::PulseAudio];
    // With no sound card, ALSA would only fill the terminal with errors.
    if Path::new("/dev/snd").exists() {
        systems.push(Backend::Alsa);
    }
    systems
}
