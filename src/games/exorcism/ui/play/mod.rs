//! The playtest: its clock and sounds, its picture, and the panels and captions around it.

mod announcements;
mod clock;
mod forecast;
mod game_over;
mod help;
mod lanes;
mod panel;
mod scene;
mod scoreboard;
mod timeline;
mod view;
mod wording;

pub(super) use announcements::show_announcements;
pub(super) use clock::advance;
pub(super) use help::HelpKind;
pub(super) use panel::show_game_page;
pub(super) use scoreboard::show_scoreboard;
pub(super) use view::PlayView;
pub(super) use wording::describe_controls;
