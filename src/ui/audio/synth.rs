//! The synthesiser, which makes each sound from a few tones as it plays.

use super::Sound;

/// The number of samples in a second, for each channel.
pub(crate) const SAMPLE_RATE: usize = 44_100;
/// The number of channels. Both carry the same samples.
pub(super) const CHANNELS: usize = 2;
/// A new sound is dropped if this many notes are already sounding.
const MAX_VOICES: usize = 12;
/// The time that a note takes to reach full volume, which keeps it from clicking.
const ATTACK_SECONDS: f32 = 0.004;
/// The pitch of a motor at rest, in hertz.
const IDLE_PITCH: f32 = 90.0;

/// A triangle wave that slides from one pitch to another as it fades.
#[derive(Clone, Copy)]
struct Note {
    /// The time from the start of the sound to the start of this note, in seconds.
    delay: f32,
    /// The time that the note lasts, in seconds.
    length: f32,
    /// The first pitch, in hertz.
    start_pitch: f32,
    /// The last pitch, in hertz.
    end_pitch: f32,
    /// The greatest amplitude, from 0 to 1.
    volume: f32,
}

impl Note {
    /// Returns a note that changes pitch, with no delay. The pitches are in hertz, `length` is in
    /// seconds, and `volume` is from 0 to 1.
    fn slide(start_pitch: f32, end_pitch: f32, length: f32, volume: f32) -> Self {
        Self { delay: 0.0, length, start_pitch, end_pitch, volume }
    }

    /// Returns a note that keeps its pitch, with no delay. The units are those of [`Note::slide`].
    fn steady(pitch: f32, length: f32, volume: f32) -> Self {
        Self::slide(pitch, pitch, length, volume)
    }

    /// Returns the same note, beginning this many seconds into its sound.
    fn after(self, delay: f32) -> Self {
        Self { delay, ..self }
    }

    /// Returns the note's amplitude at a time since its sound began.
    fn sample(self, seconds: f32) -> f32 {
        let time = seconds - self.delay;
        if !(0.0..self.length).contains(&time) {
            return 0.0;
        }
        let mean_pitch =
            self.start_pitch + (self.end_pitch - self.start_pitch) * time / self.length / 2.0;
        let cycles = time * mean_pitch;
        let triangle = (cycles.fract() - 0.5).abs() * 4.0 - 1.0;
        let attack = (time / ATTACK_SECONDS).min(1.0);
        let decay = (1.0 - time / self.length).powi(2);
        triangle * self.volume * attack * decay
    }
}

/// Returns the notes that make up a sound.
fn notes_of(sound: Sound) -> Vec<Note> {
    match sound {
        Sound::Step => vec![Note::slide(220.0, 140.0, 0.04, 0.08)],
        Sound::Bump => vec![Note::slide(110.0, 70.0, 0.07, 0.16)],
        Sound::Shot => vec![Note::slide(1500.0, 300.0, 0.16, 0.2)],
        Sound::EnemyShot => {
            vec![Note::slide(420.0, 130.0, 0.22, 0.16), Note::slide(445.0, 120.0, 0.22, 0.1)]
        }
        Sound::Hit => vec![Note::slide(500.0, 1300.0, 0.25, 0.15).after(0.04)],
        Sound::Death => vec![
            Note::slide(330.0, 290.0, 0.25, 0.22).after(0.05),
            Note::slide(247.0, 90.0, 0.55, 0.22).after(0.3),
        ],
        Sound::Click => vec![Note::slide(700.0, 900.0, 0.03, 0.07)],
        Sound::QuickShot => vec![Note::slide(1300.0, 500.0, 0.08, 0.07)],
        // Tones that clash come out as a rumble.
        Sound::Blast => {
            [190.0, 263.0, 347.0].map(|pitch| Note::slide(pitch, pitch / 4.0, 0.2, 0.09)).into()
        }
        Sound::Chime => {
            vec![Note::steady(880.0, 0.15, 0.13), Note::steady(1319.0, 0.3, 0.13).after(0.08)]
        }
        Sound::Engine(above_idle) => {
            let pitch = IDLE_PITCH + f32::from(above_idle);
            let overtone = pitch * 2.01;
            vec![Note::steady(pitch, 0.2, 0.035), Note::steady(overtone, 0.2, 0.035)]
        }
        Sound::Fanfare => vec![
            Note::steady(523.0, 0.3, 0.14).after(0.2),
            Note::steady(622.0, 0.3, 0.14).after(0.3),
            Note::steady(784.0, 0.3, 0.14).after(0.4),
            Note::steady(1047.0, 0.3, 0.14).after(0.5),
        ],
        Sound::Victory => vec![
            Note::steady(523.0, 0.15, 0.14).after(0.15),
            Note::steady(659.0, 0.15, 0.14).after(0.25),
            Note::steady(784.0, 0.15, 0.14).after(0.35),
            Note::steady(659.0, 0.5, 0.1).after(0.48),
            Note::steady(784.0, 0.5, 0.1).after(0.48),
            Note::steady(1047.0, 0.5, 0.12).after(0.48),
        ],
    }
}

/// Returns a whole sound as the samples of one channel, for a host that does its own mixing.
#[cfg(any(target_arch = "wasm32", test))]
pub(crate) fn samples_of(sound: Sound) -> Vec<f32> {
    let notes = notes_of(sound);
    let seconds = notes.iter().map(|note| note.delay + note.length).fold(0.0, f32::max);
    let times = (0..).map(|index| index as f32 / SAMPLE_RATE as f32);
    let mix = |time| notes.iter().map(|note| note.sample(time)).sum();
    times.take_while(|&time| time < seconds).map(mix).collect()
}

/// A note that is being played.
struct Voice {
    note: Note,
    samples_played: usize,
}

impl Voice {
    fn seconds_played(&self) -> f32 {
        self.samples_played as f32 / SAMPLE_RATE as f32
    }

    fn is_playing(&self) -> bool {
        self.seconds_played() < self.note.delay + self.note.length
    }

    /// Returns the next sample, and moves past it.
    fn next_sample(&mut self) -> f32 {
        let sample = self.note.sample(self.seconds_played());
        self.samples_played += 1;
        sample
    }
}

/// The notes that are being played, which it adds up into one stream of samples.
#[derive(Default)]
pub(super) struct Mixer {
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
    pub fn fill(&mut self, buffer: &mut [f32]) {
        for frame in buffer.chunks_mut(CHANNELS) {
            let mixed: f32 = self.voices.iter_mut().map(Voice::next_sample).sum();
            frame.fill(mixed.clamp(-1.0, 1.0));
        }
        self.voices.retain(Voice::is_playing);
    }
}

#[cfg(test)]
mod tests {
    use strum::IntoEnumIterator;

    use super::*;

    fn every_sound() -> impl Iterator<Item = Sound> {
        Sound::iter().chain([Sound::Engine(99)])
    }

    /// Plays the first second of a sound, and returns the samples.
    fn play_for_a_second(mixer: &mut Mixer, sound: Sound) -> Vec<f32> {
        let mut samples = vec![0.0; CHANNELS * SAMPLE_RATE];
        mixer.add(sound);
        mixer.fill(&mut samples);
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
    fn every_sound_is_over_within_a_second() {
        for sound in every_sound() {
            let mut mixer = Mixer::default();
            play_for_a_second(&mut mixer, sound);
            assert_eq!(mixer.voices.len(), 0, "{sound:?}");
        }
    }
}
