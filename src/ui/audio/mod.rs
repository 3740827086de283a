//! Short sound effects. The host decides where they are played.

#[cfg(any(has_sound, test))]
mod mixer;
mod output;
mod sound;
mod synth;

#[cfg(has_sound)]
pub(crate) use mixer::{Mixer, StreamFormat};
pub(crate) use output::Audio;
pub(crate) use sound::Sound;
pub(crate) use synth::{SAMPLE_RATE, samples_of};
