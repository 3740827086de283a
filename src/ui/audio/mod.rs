//! Short sound effects. Without the `sound` feature, or without a device, games are silent.

#[cfg(feature = "sound")]
mod device;
mod output;
mod sound;
#[cfg(any(feature = "sound", test))]
mod synth;

pub(crate) use output::Audio;
pub(crate) use sound::Sound;
