//! Short sound effects. On the desktop, games are silent without the `sound` feature or a device.

#[cfg(feature = "sound")]
mod device;
#[cfg(any(feature = "sound", test))]
mod mixer;
mod output;
mod sound;
mod synth;

pub(crate) use output::Audio;
pub(crate) use sound::Sound;
pub(crate) use synth::{SAMPLE_RATE, samples_of};
