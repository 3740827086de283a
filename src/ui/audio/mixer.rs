//! Adding up the sounds that are being played into one stream, for a sound device.

use super::{
    Sound,
    synth::{Note, notes_of},
};

/// A new sound is dropped if this many notes are already sounding.
const MAX_VOICES: usize = 12;

/// The way in which a device takes its samples.
#[derive(Clone, Copy)]
pub(crate) struct StreamFormat {
    /// The number of channels, which all carry the same sound.
    pub channels: usize,
    /// The number of samples in a second of one channel.
    pub sample_rate: usize,
}

/// A note that is being played.
struct Voice {
    note: Note,
    samples_played: usize,
}

impl Voice {
    fn seconds_played(&self, sample_rate: usize) -> f32 {
        self.samples_played as f32 / sample_rate as f32
    }

    /// Returns the next sample, and moves past it.
    fn next_sample(&mut self, sample_rate: usize) -> f32 {
        let sample = self.note.sample(self.seconds_played(sample_rate));
        self.samples_played += 1;
        sample
    }
}

/// The notes that are being played, which it adds up into one stream of samples.
#[derive(Default)]
pub(crate) struct Mixer {
    voices: Vec<Voice>,
}

impl Mixer {
    /// Starts a sound, unless too many notes are being played.
    pub fn add(&mut self, sound: Sound) {
        if self.voices.len() < MAX_VOICES {
            let voices = notes_of(sound).into_iter().map(|note| Voice { note, samples_played: 0 });
            self.voices.extend(voices);
        }
    }

    /// Fills a buffer with the next samples, with the channels interleaved.
    pub fn fill(&mut self, buffer: &mut [f32], format: StreamFormat) {
        let StreamFormat { channels, sample_rate } = format;
        for frame in buffer.chunks_mut(channels) {
            let mixed: f32 =
                self.voices.iter_mut().map(|voice| voice.next_sample(sample_rate)).sum();
            frame.fill(mixed.clamp(-1.0, 1.0));
        }
        self.voices.retain(|voice| voice.seconds_played(sample_rate) < voice.note.end());
    }
}

#[cfg(test)]
mod tests {
    use strum::IntoEnumIterator;

    use super::*;
    use crate::ui::audio::{SAMPLE_RATE, samples_of};

    const CHANNELS: usize = 2;

    fn every_sound() -> impl Iterator<Item = Sound> {
        Sound::iter().chain([Sound::Engine(99)])
    }

    /// Plays the first second of a sound, and returns the samples.
    fn play_for_a_second(mixer: &mut Mixer, sound: Sound) -> Vec<f32> {
        let mut samples = vec![0.0; CHANNELS * SAMPLE_RATE];
        mixer.add(sound);
        mixer.fill(&mut samples, StreamFormat { channels: CHANNELS, sample_rate: SAMPLE_RATE });
        samples
    }

    #[test]
    fn every_sound_is_audible_and_unclipped() {
        for sound in every_sound() {
            let samples = play_for_a_second(&mut Mixer::default(), sound);
            let peak = samples.into_iter().map(f32::abs).fold(0.0, f32::max);
            assert!((0.03..0.6).contains(&peak), "{sound:?} peaks at {peak}");
        }
    }

    #[test]
    fn a_sound_is_the_same_at_half_the_sample_rate() {
        let whole = play_for_a_second(&mut Mixer::default(), Sound::Chime);
        let format = StreamFormat { channels: 1, sample_rate: SAMPLE_RATE / 2 };
        let mut halved = vec![0.0; format.sample_rate];
        let mut mixer = Mixer::default();
        mixer.add(Sound::Chime);
        mixer.fill(&mut halved, format);
        assert!(whole.into_iter().step_by(2 * CHANNELS).eq(halved));
    }

    #[test]
    fn a_whole_sound_has_the_samples_that_the_mixer_plays() {
        for sound in every_sound() {
            let mixed = play_for_a_second(&mut Mixer::default(), sound);
            let mut whole = samples_of(sound);
            whole.resize(SAMPLE_RATE, 0.0);
            assert!(mixed.into_iter().step_by(CHANNELS).eq(whole), "{sound:?}");
        }
    }

    #[test]
    fn every_sound_is_over_within_a_second() {
        for sound in every_sound() {
            let mut mixer = Mixer::default();
            play_for_a_second(&mut mixer, sound);
            assert_eq!(mixer.voices.len(), 0, "{sound:?}");
        }
    }
}
