//! Reading real gamepads. The system's reader reports changes, and [`Pads`] makes events of them.

#[cfg(target_os = "linux")]
mod linux;
mod pads;
#[cfg(not(target_os = "linux"))]
mod windows_and_macos;

use std::{
    sync::mpsc::{self, Receiver},
    thread,
};

use egui::Context;
#[cfg(target_os = "linux")]
use linux::listen;
use pads::Pads;
#[cfg(not(target_os = "linux"))]
use windows_and_macos::listen;

use super::event::PadEvent;

/// Listens on threads, so that an idle window need not poll, and returns the channel of events.
pub(super) fn listen_in_background(ctx: &Context) -> Receiver<PadEvent> {
    let (report, changes) = mpsc::channel();
    let (sender, events) = mpsc::channel();
    let ctx = ctx.clone();
    // Without the threads, there are no gamepads.
    _ = thread::Builder::new().spawn(move || listen(&report));
    _ = thread::Builder::new().spawn(move || {
        let mut pads = Pads::default();
        for (device, change) in changes {
            for event in pads.apply(device, change) {
                // Nobody is listening once the window has closed.
                _ = sender.send(event);
                ctx.request_repaint();
            }
        }
    });
    events
}
