//! The editor, where a track's points and lines are dragged.
//!
//! A *knot* is a point that the track's centre line passes through, and the user knows it as a
//! "point". A *mark* is the start line or a line between sectors, and the user knows it as a
//! "line".

mod clipboard;
mod crossings;
mod edits;
mod gestures;
mod inspector;
mod marks;
mod overlay;
mod selection;
mod simulator;
mod speed_panel;
mod survey_cache;
mod track_editor;
mod view;

pub(super) use track_editor::TrackEditor;
