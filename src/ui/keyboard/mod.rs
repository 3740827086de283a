//! The way from a key to a command, which the desktop's window and a web page share.

mod held_buttons;
mod pacer;
mod routing;
mod state;

pub(crate) use held_buttons::PhysicalButton;
pub(crate) use routing::CommandHost;
pub(crate) use state::{Focus, Keyboard};
