//! The playtest: its clock and sounds, its picture, and the panels and captions around it.

mod banner;
mod briefing;
mod caption;
mod card;
mod clock;
mod crowd;
mod dead_end;
mod forecast;
mod game_over;
mod ghost_path;
mod handheld;
mod help;
mod lane_heights;
mod lanes;
mod legend;
mod pad;
mod panel;
mod pointing;
mod scene;
mod scoreboard;
mod timeline;
mod touch;
mod view;
mod warnings;
mod win_card;
mod wording;

pub(super) use banner::show_banner;
pub(super) use briefing::show_briefing;
pub(super) use clock::advance;
pub(super) use dead_end::HasNoWin;
pub(super) use handheld::show_bar_and_tray;
pub(super) use help::HelpKind;
pub(super) use panel::show_game_page;
pub(super) use scoreboard::show_scoreboard;
pub(super) use view::PlayView;
pub(super) use wording::describe_controls;
