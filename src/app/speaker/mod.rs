//! Playing sounds on the system's default device.
//!
//! A thread of its own opens the device for a sound, and closes it after a silence. So the window
//! never waits for it, an editor that is not playing holds none, and a device that is plugged in
//! later is found.

#[cfg(target_os = "linux")]
mod linux;
#[cfg(not(target_os = "linux"))]
mod windows_and_macos;

use std::{
    sync::{
        Arc, Mutex, MutexGuard, PoisonError,
        mpsc::{self, Receiver},
    },
    thread,
    time::{Duration, Instant},
};

#[cfg(target_os = "linux")]
use linux::Device;
#[cfg(not(target_os = "linux"))]
use windows_and_macos::Device;

use crate::ui::audio::{Audio, Mixer, Sound};

/// The silence after which the device is closed.
const IDLE_TIME: Duration = Duration::from_secs(20);
/// The time after which a device that asks for no more samples counts as unplugged.
const STALL_TIME: Duration = Duration::from_secs(3);
/// The least time between two attempts to open a device.
const RETRY_TIME: Duration = Duration::from_secs(3);

/// Returns audio that plays on the system's default device, whenever there is one.
pub(super) fn audio() -> Audio {
    let (sender, sounds) = mpsc::channel();
    // Without the thread, the sounds are dropped.
    _ = thread::Builder::new().name("sound".into()).spawn(move || play_all(&sounds));
    Audio { output: Some(Box::new(move |sound| _ = sender.send(sound))), is_muted: false }
}

/// Plays the sounds that arrive, until the window closes.
fn play_all(sounds: &Receiver<Sound>) {
    while let Ok(first) = sounds.recv() {
        let Some(speaker) = Speaker::open(first) else {
            thread::sleep(RETRY_TIME);
            // The sounds that came meanwhile would be too late.
            while sounds.try_recv().is_ok() {}
            continue;
        };
        while let Ok(sound) = sounds.recv_timeout(IDLE_TIME)
            && speaker.is_plugged_in()
        {
            lock(&speaker.feed).mixer.add(sound);
        }
    }
}

/// What the device draws its samples from.
struct Feed {
    mixer: Mixer,
    /// When the device last asked for samples.
    last_asked: Instant,
}

/// Locks a feed. A panic elsewhere leaves it fit to use.
fn lock(feed: &Mutex<Feed>) -> MutexGuard<'_, Feed> {
    feed.lock().unwrap_or_else(PoisonError::into_inner)
}

/// An open sound device. Dropping it closes the device.
struct Speaker {
    feed: Arc<Mutex<Feed>>,
    _device: Device,
}

impl Speaker {
    /// Opens the default device and starts a sound on it, or returns `None` if there is no device.
    fn open(sound: Sound) -> Option<Self> {
        let mut mixer = Mixer::default();
        mixer.add(sound);
        let feed = Arc::new(Mutex::new(Feed { mixer, last_asked: Instant::now() }));
        let source = Arc::clone(&feed);
        let device = Device::open(move |samples, format| {
            let mut feed = lock(&source);
            feed.last_asked = Instant::now();
            feed.mixer.fill(samples, format);
        })?;
        Some(Self { feed, _device: device })
    }

    /// Returns whether the device is still taking samples.
    fn is_plugged_in(&self) -> bool {
        lock(&self.feed).last_asked.elapsed() < STALL_TIME
    }
}
