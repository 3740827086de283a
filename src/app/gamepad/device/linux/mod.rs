//! Reading gamepads on Linux, straight from the kernel's event devices.

mod layout;
#[cfg(test)]
mod tests;

use std::{
    collections::HashMap,
    path::{Path, PathBuf},
    sync::mpsc::{self, Sender},
    thread::{self, JoinHandle},
};

use evdev::Device;
use layout::Layout;
use notify::{Event, EventKind, RecursiveMode, Watcher, event::ModifyKind};

use super::pads::{Change, DeviceId};

/// The folder in which the kernel has a file for each input device.
const DEVICE_FOLDER: &str = "/dev/input";

/// Reports every gamepad's changes for ever, or returns at once if the system has no input devices.
pub(super) fn listen(report: &Sender<(DeviceId, Change)>) {
    if !Path::new(DEVICE_FOLDER).is_dir() {
        return;
    }
    let (sender, folder_events) = mpsc::channel();
    // Without a watch, only the gamepads that are plugged in already are found.
    let _watch = notify::recommended_watcher(sender).and_then(|mut watcher| {
        watcher.watch(Path::new(DEVICE_FOLDER), RecursiveMode::NonRecursive).map(|()| watcher)
    });
    let mut readers = Readers::default();
    readers.start_new(report);
    for _ in folder_events.into_iter().flatten().filter(may_bring_device) {
        readers.start_new(report);
    }
}

/// Returns whether a device's file has been made, or has got its permissions, which come later.
fn may_bring_device(event: &Event) -> bool {
    matches!(event.kind, EventKind::Create(_) | EventKind::Modify(ModifyKind::Metadata(_)))
}

/// The threads that each read one gamepad.
#[derive(Default)]
struct Readers {
    running: HashMap<PathBuf, JoinHandle<()>>,
    /// The number that have ever been started, which gives the next its id.
    started: usize,
}

impl Readers {
    /// Starts a reader for each gamepad that has none.
    fn start_new(&mut self, report: &Sender<(DeviceId, Change)>) {
        self.running.retain(|_, reader| !reader.is_finished());
        for (path, device) in evdev::enumerate() {
            let layout = Layout::of(&device).filter(|_| !self.running.contains_key(&path));
            let Some(layout) = layout else { continue };
            let (id, report) = (DeviceId(self.started), report.clone());
            self.started += 1;
            let work = move || read(device, &layout, |change| _ = report.send((id, change)));
            if let Ok(reader) = thread::Builder::new().spawn(work) {
                self.running.insert(path, reader);
            }
        }
    }
}

/// Reports a gamepad's changes until it is unplugged.
fn read(mut device: Device, layout: &Layout, report: impl Fn(Change)) {
    while let Ok(events) = device.fetch_events() {
        for change in events.flat_map(|event| layout.changes_of(event)) {
            report(change);
        }
    }
    report(Change::Unplugged);
}
