//! The controls round a real-time game: its timeline, and the buttons in its corner.

use egui::{
    Align2, CentralPanel, Color32, Frame, Panel, Rect, RichText, Slider, Ui, UiBuilder, Vec2, vec2,
};

use crate::{
    engine::{Game, wording::format_ticks},
    profile::Settings,
    ui::{
        context::{AppContext, CommandSender, Workspace},
        form_factor::{FormFactor, TOUCH_TARGET},
        handheld,
        input::commands::Command,
        playtest::Playtest,
        style::{
            icons::Icon,
            theme::{self, colours},
        },
        widgets,
    },
};

/// The height of the timeline, in points.
const TIMELINE_HEIGHT: f32 = 42.0;

/// Shows a game's canvas, with buttons in its corner and the timeline below it.
///
/// A game that has the full window has no timeline, unless it was opened from the records.
/// `canvas` draws the game, over the colour `backdrop`.
pub(crate) fn play_screen<G: Game>(
    ui: &mut Ui,
    playtest: &mut Playtest<G>,
    app: &mut AppContext,
    backdrop: Color32,
    canvas: impl FnOnce(&mut Ui, &mut Playtest<G>, &mut AppContext),
) {
    if !app.workspace.is_full_window || playtest.recording.is_past_game() {
        let panel = Panel::bottom("time").exact_size(TIMELINE_HEIGHT).resizable(false);
        panel.frame(theme::panel(ui, 12, 0)).show(ui, |ui| {
            ui.horizontal_centered(|ui| timeline(ui, playtest, &mut app.commands, &app.settings));
        });
    }
    CentralPanel::no_frame().frame(Frame::new().fill(backdrop)).show(ui, |ui| {
        // The corner is found first, since what the canvas draws may widen the area.
        let corner =
            Rect::from_min_size(ui.max_rect().right_top() + vec2(-72.0, 8.0), vec2(64.0, 30.0));
        canvas(ui, playtest, app);
        corner_buttons(ui, corner, &mut app.commands, &app.workspace);
    });
}

/// Shows the buttons for the pause menu and the full window.
fn corner_buttons(ui: &mut Ui, corner: Rect, commands: &mut CommandSender, workspace: &Workspace) {
    if FormFactor::of(ui).is_touch {
        // There is room for only one button that suits a finger. Its menu has the way out.
        let button = Align2::RIGHT_TOP.anchor_size(corner.right_top(), Vec2::splat(TOUCH_TARGET));
        ui.painter().rect_filled(button, theme::RADIUS, colours(ui).panel);
        if handheld::icon_button(ui, button, Icon::Pause, tr!("play-pause")) {
            commands.send(Command::PauseMenu);
        }
        return;
    }
    ui.painter().rect_filled(corner, theme::RADIUS, colours(ui).panel);
    ui.new_child(UiBuilder::new().max_rect(corner.shrink(2.0))).horizontal(|ui| {
        // `true` enables the button.
        commands.icon_button(ui, Icon::Menu, Command::PauseMenu, true);
        commands.full_window_button(ui, workspace);
    });
}

/// Shows the timeline's buttons, the time, and a slider that seeks.
fn timeline<G: Game>(
    ui: &mut Ui,
    playtest: &mut Playtest<G>,
    commands: &mut CommandSender,
    settings: &Settings,
) {
    // `true` enables the buttons, here and below.
    commands.transport_buttons(ui, playtest.would_pause(settings), true);
    let mut step = playtest.timeline().cursor();
    let length = playtest.timeline().len();
    let time =
        tr!("play-time-of", now = format_ticks(step as u32), whole = format_ticks(length as u32));
    ui.label(RichText::new(time).font(theme::code()));
    widgets::at_right(ui, |ui| {
        commands.icon_button(ui, Icon::Save, Command::SaveReplay, true);
        commands.icon_button(ui, Icon::Restart, Command::Restart, true);
        ui.spacing_mut().slider_width = (ui.available_width() - 12.0).max(20.0);
        let slider = Slider::new(&mut step, 0..=length.max(1)).show_value(false).smart_aim(false);
        if widgets::slider(ui, slider).accessible_name(tr!("play-time")).changed() {
            playtest.seek(step, settings);
        }
    });
}
