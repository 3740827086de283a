//! The link between the player and the page's scripts, which are under `web/` in the package.

mod entry;
mod host;
