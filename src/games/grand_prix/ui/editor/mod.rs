//! The editor, where a track's points and lines are dragged.
//!
//! The user knows a knot as a "point", and a mark as a "line".

mod edits;
mod gestures;
mod inspector;
mod marks;
mod overlay;
mod simulator;
mod speed_panel;
mod survey_cache;
mod track_editor;
mod view;

pub(super) use track_editor::TrackEditor;
