//! The playtest: its clock and sounds, its picture, and the panels and captions around it.

mod announcements;
mod card;
mod clock;
mod forecast;
mod game_over;
mod help;
mod lanes;
mod medal;
mod panel;
mod scene;
mod scoreboard;
mod timeline;
mod view;
mod win_card;
mod wording;

pub(super) use announcements::show_announcements;
pub(super) use clock::advance;
pub(super) use help::HelpKind;
pub(super) use panel::show_game_page;
pub(super) use scoreboard::show_scoreboard;
pub(super) use view::PlayView;
pub(super) use win_card::work_win_card;
pub(super) use wording::describe_controls;
