//! Round a real-time game: its timeline, and what it says when it waits or is over.

use egui::{
    Align2, Area, Button, CentralPanel, Color32, Frame, Id, Painter, Panel, Pos2, Rect, RichText,
    Slider, Ui, UiBuilder, vec2,
};

use crate::{
    engine::{
        Game,
        wording::{clock, excerpt},
    },
    formats::GameFiles,
    profile::Settings,
    ui::{
        cartridge::Cartridge,
        context::{AppContext, CommandSender, Request},
        input::{commands::Command, keymap::Keymap},
        playtest::Playtest,
        retro,
        style::{
            icons::Icon,
            theme::{self, colours},
        },
        widgets,
    },
};

/// The timeline, unless a game has the full window, and then the canvas with the buttons in its corner.
pub(crate) fn frame<G: Game>(
    ui: &mut Ui,
    playtest: &mut Playtest<G>,
    app: &mut AppContext,
    backdrop: Color32,
    canvas: impl FnOnce(&mut Ui, &mut Playtest<G>, &mut AppContext),
) {
    if !app.workspace.play_only || playtest.recording.is_of_the_past() {
        timeline(ui, playtest, &mut app.commands, &app.settings);
    }
    CentralPanel::no_frame().frame(Frame::new().fill(backdrop)).show(ui, |ui| {
        let corner =
            Rect::from_min_size(ui.max_rect().right_top() + vec2(-72.0, 8.0), vec2(64.0, 30.0));
        canvas(ui, playtest, app);
        ui.painter().rect_filled(corner, theme::RADIUS, colours(ui).panel);
        ui.new_child(UiBuilder::new().max_rect(corner.shrink(2.0))).horizontal(|ui| {
            app.commands.icon_button(ui, Icon::Menu, Command::PauseMenu, true);
            app.commands.full_window_button(ui, app.workspace.play_only);
        });
    });
}

fn timeline<G: Game>(
    ui: &mut Ui,
    playtest: &mut Playtest<G>,
    commands: &mut CommandSender,
    settings: &Settings,
) {
    Panel::bottom("time").exact_size(42.0).resizable(false).frame(theme::panel(ui, 12, 0)).show(
        ui,
        |ui| {
            ui.horizontal_centered(|ui| {
                commands.transport(ui, playtest.would_pause(settings), true);
                let (mut step, length) = (playtest.timeline().cursor(), playtest.timeline().len());
                ui.label(
                    RichText::new(format!("{} of {}", clock(step as u32), clock(length as u32)))
                        .font(theme::code()),
                );
                widgets::at_right(ui, |ui| {
                    commands.icon_button(ui, Icon::Save, Command::SaveReplay, true);
                    commands.icon_button(ui, Icon::Restart, Command::Restart, true);
                    ui.spacing_mut().slider_width = (ui.available_width() - 12.0).max(20.0);
                    if ui
                        .add(
                            Slider::new(&mut step, 0..=length.max(1))
                                .show_value(false)
                                .smart_aim(false),
                        )
                        .accessible_name("Time")
                        .changed()
                    {
                        playtest.seek(step, settings);
                    }
                });
            });
        },
    );
}

pub(crate) fn watch_button(ui: &mut Ui, commands: &mut CommandSender) {
    commands.bind(ui.add(Button::new("Watch the bot")), Command::WatchBot);
}

/// A name in block letters over its value, for a game's own display. Gives the place for the next.
pub(crate) fn figure(
    ui: &Ui,
    at: Pos2,
    unit: f32,
    name: &str,
    value: &str,
    colour: Color32,
) -> Pos2 {
    let pixel = (unit / 14.0).round().max(1.0);
    retro::lettering(ui.painter(), at, name, pixel, colour);
    let font = egui::FontId::monospace((unit * 0.8).round().max(11.0));
    let rect = ui.painter().text(
        at + vec2(0.0, 9.0 * pixel),
        Align2::LEFT_TOP,
        value,
        font,
        retro::BRIGHT,
    );
    widgets::name_painted(
        ui,
        rect,
        ui.make_persistent_id(("figure", name)),
        &format!("{name} {value}"),
    );
    egui::pos2(at.x, rect.max.y + unit * 0.6)
}

fn banner(painter: &Painter, field: Rect, title: &str, colour: Color32) {
    let band =
        Rect::from_center_size(field.lerp_inside(vec2(0.5, 0.28)), vec2(field.width(), 64.0));
    let pixel = ((field.width() - 24.0) / retro::lettering_width(title)).floor().clamp(1.0, 5.0);
    painter.rect_filled(band, 0, retro::GLASS.gamma_multiply(0.85));
    retro::lettering(
        painter,
        band.center() - vec2(retro::lettering_width(title), 7.0) * pixel / 2.0,
        title,
        pixel,
        colour,
    );
}

/// Says why the game is not running, or that a bot is playing it.
pub(crate) fn announce<G: Game>(
    ui: &Ui,
    field: Rect,
    playtest: &Playtest<G>,
    game: &Cartridge,
    keymap: &Keymap,
) {
    let key = |command| keymap.hint(command);
    let (title, text) = match playtest.obstacle().and_then(|errors| errors.problems().first()) {
        Some(problem) => (Some("Stopped"), problem.to_string()),
        None if G::is_over(playtest.state()) => return,
        None if playtest.is_paused() => (
            None,
            format!(
                "Paused. The game's keys play on from here, {} resumes the timeline, and {} goes back",
                key(Command::PlayPause),
                key(Command::StepBack)
            ),
        ),
        None if playtest.is_warming_up(ui.time()) => (Some("Ready"), String::new()),
        None if playtest.recording.is_demonstration => {
            (None, "The bot is playing. Press a key to take over".into())
        }
        None => return,
    };
    title.into_iter().for_each(|title| banner(ui.painter(), field, title, game.colour));
    if !text.is_empty() {
        // At the side, clear of the play.
        let side = ui.max_rect().with_min_x(ui.max_rect().max.x - 210.0);
        widgets::caption(
            ui,
            &ui.painter().with_clip_rect(side),
            side.right_bottom() - vec2(10.0, 146.0),
            Align2::RIGHT_BOTTOM,
            &text,
            colours(ui).text,
        );
    }
}

pub(crate) fn game_over<G: GameFiles>(
    ui: &Ui,
    field: Rect,
    playtest: &Playtest<G>,
    game: &Cartridge,
    app: &mut AppContext,
    title: &str,
    remark: Option<String>,
) {
    let outcome = G::outcome(playtest.state());
    let card =
        Area::new(Id::unique("game over")).pivot(Align2::CENTER_CENTER).fixed_pos(field.center());
    card.fade_in(!app.settings.reduced_motion).show(ui, |ui| {
        theme::card(ui).show(ui, |ui| {
            ui.set_width(380.0);
            ui.horizontal(|ui| {
                ui.label(RichText::new(title).font(theme::strong(22.0)));
                widgets::at_right(ui, |ui| {
                    ui.label(RichText::new(outcome.mark()).font(theme::strong(22.0)))
                });
            });
            ui.weak(outcome.summary);
            remark.into_iter().for_each(|remark| _ = ui.label(remark));
            playtest.recording.show_high_scores(ui);
            ui.add_space(6.0);
            if let Some(next) = G::next_level(playtest.timeline().level())
                .filter(|_| outcome.result.winner().is_some())
                && ui.button(format!("On to {}", excerpt(next, 40))).clicked()
            {
                app.commands.request(Request::PlayNextLevel(next.into()));
            }
            let statistics = game.statistics.map(|_| ("Statistics", Command::Statistics));
            let choices = [("Play again", Command::Restart), ("Records", Command::Records)]
                .into_iter()
                .chain(statistics);
            let choices: Vec<_> = choices.chain([("Edit the level", Command::Playtest)]).collect();
            if let Some(command) = app.workspace.end_buttons.show(ui, &choices) {
                app.commands.send(command);
            }
        });
    });
}
