//! Short sound effects. On the desktop, games are silent without the `sound` feature or a device.

#[cfg(feature = "sound")]
mod device;
mod output;
mod sound;
#[cfg(any(feature = "sound", target_arch = "wasm32", test))]
mod synth;

pub(crate) use output::Audio;
pub(crate) use sound::Sound;
#[cfg(any(target_arch = "wasm32", test))]
pub(crate) use synth::{SAMPLE_RATE, samples_of};
