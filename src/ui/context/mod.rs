//! What the window shares with every tab.

mod app_context;
mod clipboard;
mod messages;
mod sender;
mod switches;
mod workspace;

pub(crate) use app_context::AppContext;
pub(crate) use messages::{Alert, Messages, Notice};
pub(crate) use sender::{CommandSender, Request};
pub(crate) use switches::is_shared_switch_on;
pub(crate) use workspace::{PackPlay, Page, Workspace};
