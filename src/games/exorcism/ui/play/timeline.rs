//! The whole game as a timeline, with a lane for each player and ghost.
//!
//! A *lane* is a row with what one of them did in each step. To *scrub* is to drag along the steps.

use egui::{FontId, Panel, Rangef, Rect, RichText, Sense, StrokeKind, Ui, UiBuilder};

use super::{lane_heights::wanted_height, lanes::Lanes, pointing::Pointing};
use crate::{
    engine::Timeline,
    games::exorcism::{
        rules::{Exorcism, GhostNumber},
        ui::{fitting::text_width, names::ghost_label},
    },
    profile::Settings,
    ui::{
        context::CommandSender,
        input::commands::Command,
        playtest::Playtest,
        style::{
            icons::Icon,
            theme::{self, colours},
        },
        widgets::{self, Strip, StripFrame},
    },
};

/// The width of the lanes' names, in points.
const NAMES_WIDTH: f32 = 62.0;
/// The least height of the panel, in points.
const MIN_HEIGHT: f32 = 110.0;
/// The height of all of the panel but its lanes, in points.
const HEIGHT_WITHOUT_LANES: f32 = 82.0;
/// The most parts in the overview, the bar above the lanes that spans the whole game.
///
/// Each part is one round, or several in a game with more rounds than this.
const MAX_OVERVIEW_PARTS: usize = 200;

/// The panel under the canvas in a playtest.
#[derive(Default)]
pub(crate) struct GameTimeline {
    /// The part of the game's steps that is in view.
    strip: Strip,
    lanes: Lanes,
}

impl GameTimeline {
    /// Shows the panel, and moves the playtest to any step that is picked in it.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        playtest: &mut Playtest<Exorcism>,
        pointing: &mut Pointing,
        commands: &mut CommandSender,
        settings: &Settings,
    ) {
        let available = ui.available_height();
        let players = playtest.state().players().len();
        let wanted_height =
            HEIGHT_WITHOUT_LANES + wanted_height(players, most_ghosts(playtest.timeline()));
        let max_height = (available * 0.45).max(MIN_HEIGHT);
        let is_short_window = available < 520.0;
        // egui remembers a height for each id, so each layout gets its own default.
        let panel = Panel::bottom(("game timeline", wanted_height as usize, is_short_window))
            .resizable(true)
            .default_size(wanted_height.min(available * 0.36))
            .size_range(MIN_HEIGHT..=max_height)
            .frame(theme::panel(ui, 12, 6));
        panel.show(ui, |ui| {
            ui.horizontal(|ui| show_toolbar(ui, playtest, commands, settings));
            if let Some(step) = self.show_strip(ui, playtest, pointing)
                && step != playtest.timeline().cursor()
            {
                playtest.seek(step, settings);
                ui.request_repaint();
            }
        });
    }

    /// Fills the rest of the panel with the steps, and returns one that the user asks for.
    fn show_strip(
        &mut self,
        ui: &mut Ui,
        playtest: &Playtest<Exorcism>,
        pointing: &mut Pointing,
    ) -> Option<usize> {
        let timeline = playtest.timeline();
        let rect = ui.available_rect_before_wrap();
        let widest_name = ghost_label(GhostNumber::OfRound(10));
        let names_width =
            NAMES_WIDTH.max(text_width(ui.painter(), &widest_name, &theme::small()) + 6.0);
        let track = rect.with_min_x(rect.min.x + names_width).with_max_x(rect.max.x - 10.0);
        let frame = self.strip.frame(ui, track, timeline.len() + 1, timeline.cursor());
        self.lanes.refresh(timeline, &frame.visible);

        let overview_band = Rangef::new(rect.min.y, rect.min.y + 19.0);
        let picked = show_rounds(ui, &frame, overview_band, timeline);
        let lanes_band = Rangef::new(rect.min.y + 22.0, rect.max.y - 14.0);
        let lanes_rect = Rect::from_x_y_ranges(rect.x_range(), lanes_band);
        ui.scope_builder(UiBuilder::new().max_rect(lanes_rect), |ui| {
            self.lanes.show(ui, &frame, playtest.state(), pointing);
        });
        let scrubbed = frame.scrub(ui, lanes_band, tr!("exorcism-lanes-title"), timeline.cursor());
        frame.paint_numbers(ui.painter(), lanes_band.max + 2.0);
        outline_steps(ui, &frame, lanes_band, playtest);
        ui.allocate_rect(rect, Sense::hover());
        scrubbed.or(picked)
    }
}

/// Returns the number of ghosts in the goal's last round, or else in the last round so far.
///
/// It does not depend on the step on show, so the panel keeps its height while it is scrubbed.
fn most_ghosts(timeline: &Timeline<Exorcism>) -> usize {
    let level = timeline.level();
    level.guards.len() + level.goal.map_or(timeline.round_starts().len(), |goal| goal.rounds)
}

/// Shows the overview of the game's rounds in the y range `band`, and returns a step picked on it.
fn show_rounds(
    ui: &Ui,
    frame: &StripFrame,
    band: Rangef,
    timeline: &Timeline<Exorcism>,
) -> Option<usize> {
    let starts = timeline.round_starts();
    let rounds_per_part = starts.len().div_ceil(MAX_OVERVIEW_PARTS);
    let parts = starts.iter().enumerate().step_by(rounds_per_part).map(|(round, &start)| {
        let end = starts.get(round + rounds_per_part).copied().unwrap_or(timeline.len() + 1);
        if timeline.level().goal.is_some_and(|goal| goal.rounds == round) {
            (tr!("exorcism-lanes-won").into(), start..end, colours(ui).success)
        } else {
            (tr!("exorcism-name-round", round = round + 1), start..end, colours(ui).ghost)
        }
    });
    frame.overview(ui, band, tr!("exorcism-lanes-whole"), timeline.cursor(), parts)
}

/// Outlines the first step that an edit changed, and the present step.
fn outline_steps(ui: &Ui, frame: &StripFrame, band: Rangef, playtest: &Playtest<Exorcism>) {
    let outline = |step, margin, colour| {
        if frame.visible.contains(&step) {
            let column = frame.cell(step, band).expand(margin);
            ui.painter().rect_stroke(column, 3, (1.5, colour), StrokeKind::Middle);
        }
    };
    if let Some(difference) = playtest.difference() {
        outline(difference.step, 3.0, colours(ui).warning);
    }
    outline(playtest.timeline().cursor(), 0.0, colours(ui).accent_line);
}

/// Shows the playback buttons, the present step, and the buttons that restart and save the game.
fn show_toolbar(
    ui: &mut Ui,
    playtest: &Playtest<Exorcism>,
    commands: &mut CommandSender,
    settings: &Settings,
) {
    // Every button here is always enabled, which is what each `true` says.
    commands.transport_buttons(ui, playtest.would_pause(settings), true);
    let timeline = playtest.timeline();
    let position = tr!("exorcism-lanes-position", step = timeline.cursor(), steps = timeline.len());
    ui.label(RichText::new(position).font(FontId::monospace(12.0)));
    widgets::at_right(ui, |ui| {
        commands.icon_button(ui, Icon::Save, Command::SaveReplay, true);
        commands.icon_button(ui, Icon::Restart, Command::Restart, true);
    });
}
