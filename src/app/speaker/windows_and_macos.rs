//! The sound device on Windows and macOS, through cpal.

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};

use crate::ui::audio::StreamFormat;

/// A device that is playing. Dropping it closes the device.
pub(super) struct Device {
    _stream: cpal::Stream,
}

impl Device {
    /// Starts the default device, which calls `fill` for its samples. Returns `None` if that fails.
    pub fn open(mut fill: impl FnMut(&mut [f32], StreamFormat) + Send + 'static) -> Option<Self> {
        let device = cpal::default_host().default_output_device()?;
        // On macOS, any format but the device's own would change it for every program.
        let config = device.default_output_config().ok()?.config();
        let format = StreamFormat {
            channels: config.channels.into(),
            sample_rate: config.sample_rate as usize,
        };
        // An error stops the calls for samples, which the caller notices.
        let stream = device
            .build_output_stream(config, move |samples, _| fill(samples, format), |_| {}, None)
            .ok()?;
        stream.play().ok()?;
        Some(Self { _stream: stream })
    }
}
