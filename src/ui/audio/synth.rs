//! The synthesiser, which makes each sound from a few tones as it plays.

use super::Sound;

/// The number of samples in a second, for each channel.
pub(crate) const SAMPLE_RATE: usize = 44_100;
/// The time that a note takes to reach full volume, which keeps it from clicking.
const ATTACK_SECONDS: f32 = 0.004;
/// The pitch of a motor at rest, in hertz.
const IDLE_PITCH: f32 = 90.0;

/// A triangle wave that slides from one pitch to another as it fades.
#[derive(Clone, Copy)]
pub(super) struct Note {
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

    /// Returns the time from the start of its sound to its own end, in seconds.
    pub fn end(self) -> f32 {
        self.delay + self.length
    }

    /// Returns the note's amplitude at a time since its sound began.
    pub fn sample(self, seconds: f32) -> f32 {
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
pub(super) fn notes_of(sound: Sound) -> Vec<Note> {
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
pub(crate) fn samples_of(sound: Sound) -> Vec<f32> {
    let notes = notes_of(sound);
    let seconds = notes.iter().map(|note| note.end()).fold(0.0, f32::max);
    let times = (0..).map(|index| index as f32 / SAMPLE_RATE as f32);
    let mix = |time| notes.iter().map(|note| note.sample(time)).sum();
    times.take_while(|&time| time < seconds).map(mix).collect()
}
