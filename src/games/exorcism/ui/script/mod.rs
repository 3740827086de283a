//! The selected ghost's script as text and as a timeline, which share one playhead.
//!
//! The playhead is the step of the selected ghost's walk out and back that the editor shows.

mod annotations;
mod editor;
mod part;
mod part_bar;
mod playhead;
mod text_layout;
mod text_view;
mod timeline;
mod timeline_toolbar;
mod word_grips;

pub(super) use editor::{ScriptEditor, WordEdit, parse_or_warn, warn_of_limit};
pub(super) use playhead::Playhead;
pub(super) use text_view::ScriptView;
pub(super) use timeline::GhostTimeline;
