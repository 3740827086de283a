//! The side panel in a playtest: its pace, who is in it, and its branches.
//!
//! The *pace* is whether the game goes by turns or in real time. A *branch* is another way that the
//! game was played on from a step that was rewound to.

use egui::{Align, Button, Label, Layout, RichText, ScrollArea, Slider, Ui};

use super::{
    card::show_end_card, clock::won_round, pointing::Pointing, view::PlayView,
    wording::describe_controls,
};
use crate::{
    engine::{History, wording::excerpt},
    games::exorcism::{
        rules::{
            Action, Exorcism, GhostNumber, Level, State,
            script::{Language, edit},
        },
        ui::{
            command_list::ExorcismCommand,
            names::{ghost_label, ghost_mention},
            script::parse_or_warn,
            settings::ExorcismSettings,
        },
    },
    language::level_words,
    profile::Settings,
    ui::{
        context::{AppContext, CommandSender, Messages},
        document::session::Session,
        input::{
            commands::{Command, GameCommand},
            keymap::Keymap,
        },
        playtest::Playtest,
        side_panel::{LIST_HEIGHT, branches_section},
        style::{
            icons::Icon,
            theme::{ROW, colours},
        },
        widgets::{self, property, section},
    },
};

/// The most characters of the level's notes that are shown.
const NOTES_EXCERPT_LENGTH: usize = 240;

/// Shows the side panel's "Game" page, if there is a playtest.
pub(crate) fn show_game_page(
    ui: &mut Ui,
    view: &mut PlayView,
    session: &mut Session<Exorcism>,
    app: &mut AppContext,
) {
    let AppContext { commands, settings, messages, workspace, .. } = app;
    let Some(playtest) = &mut session.playtest else { return };
    show_end_card(ui, playtest, view, commands, settings, workspace);
    let notes = &session.history.level().notes;
    if !notes.is_empty() {
        ui.weak(excerpt(level_words(notes), NOTES_EXCERPT_LENGTH));
    }
    show_pace(ui, settings, &commands.keymap);
    ui.horizontal_wrapped(|ui| show_help_buttons(ui, playtest, commands));
    if !playtest.state().is_over() {
        view.help.show_last_chance(ui, playtest, commands);
    }
    ui.separator();
    let won_round = won_round(playtest);
    let state = won_round.as_ref().unwrap_or(playtest.state());
    show_players(ui, state, &commands.keymap);
    ui.separator();
    let promoted = show_ghosts(ui, state, &mut view.pointing);
    ui.separator();
    branches_section(ui, playtest, settings);
    if let Some(ghost) = promoted {
        make_first_ghost(playtest.state(), ghost, &mut session.history, messages, commands);
    }
}

/// Makes one of a game's ghosts the level's first ghost, by copying its start and its moves into
/// the level, and leaves the playtest. It does nothing for a guard.
fn make_first_ghost(
    state: &State,
    ghost: usize,
    history: &mut History<Level>,
    messages: &mut Messages,
    commands: &mut CommandSender,
) {
    let GhostNumber::OfRound(number) = GhostNumber::of(state, ghost) else { return };
    let tape = state.tape(ghost);
    let actions: Vec<Action> = tape.actions().collect();
    let text = edit::written_in(Language::for_writing_in(&history.level().script), &actions);
    let Some(script) = parse_or_warn(text, messages) else { return };
    history.edit(message!("exorcism-play-make-first-step", number), |level| {
        level.ghost = Some(tape.at(0).pose);
        level.script = script.text().clone();
    });
    messages.inform(message!("exorcism-play-made-first", number));
    commands.send(Command::Playtest);
}

/// Shows the controls for playing by turn or in real time, the speed, and the forecast of ghosts.
fn show_pace(ui: &mut Ui, settings: &mut Settings, keymap: &Keymap) {
    property(ui, tr!("exorcism-info-pace"), |ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        for (label, real_time) in
            [(tr!("exorcism-play-by-turn"), false), (tr!("exorcism-play-real-time"), true)]
        {
            let tooltip = format!("{label}  {}", keymap.hint(Command::RealTime));
            ui.selectable_value(&mut settings.real_time, real_time, label).on_hover_text(tooltip);
        }
    });
    ui.spacing_mut().slider_width = (ui.available_width() - 160.0).max(40.0);
    let speed = Slider::new(&mut settings.steps_per_second, 1..=Settings::MOST_STEPS_PER_SECOND);
    property(ui, tr!("exorcism-play-speed"), |ui| widgets::slider(ui, speed.suffix("/s")))
        .on_hover_text(tr!("exorcism-play-speed-tip"));
    let forecast = &mut settings.game_mut::<ExorcismSettings>().forecast;
    let forecast = Slider::new(forecast, 0..=ExorcismSettings::MAX_FORECAST);
    property(ui, tr!("exorcism-play-forecast"), |ui| widgets::slider(ui, forecast))
        .on_hover_text(tr!("exorcism-play-forecast-tip"));
}

/// Shows the buttons that ask the solver and pin the game.
fn show_help_buttons(ui: &mut Ui, playtest: &Playtest<Exorcism>, commands: &mut CommandSender) {
    let is_running = !playtest.state().is_over();
    for command in [ExorcismCommand::Hint, ExorcismCommand::FinishRound] {
        commands.bind(ui.add_enabled(is_running, Button::new(command.info().label)), command);
    }
    let has_steps = playtest.timeline().cursor() > 0;
    commands.bind(ui.add_enabled(has_steps, Button::new(tr!("exorcism-play-pin"))), Command::Pin);
}

/// Lists the players, each with their keys or with the ghost that shot them.
fn show_players(ui: &mut Ui, state: &State, keymap: &Keymap) {
    section(ui, tr!("exorcism-property-players"), |_| {});
    for player in 0..state.players().len() {
        let (icon, text) = match state.death(player) {
            Some(death) => {
                let ghost = ghost_mention(GhostNumber::of(state, death.by));
                (Icon::Close, tr!("exorcism-play-shot-by", ghost))
            }
            None => (Icon::Person, describe_controls(player, keymap)),
        };
        ui.horizontal(|ui| {
            widgets::icon(ui, icon, colours(ui).players[player]);
            ui.label((player + 1).to_string());
            ui.add(Label::new(RichText::new(text).size(12.0).weak()).wrap());
        });
    }
}

/// Lists the ghosts, newest first, and returns one that is to become the level's first ghost.
fn show_ghosts(ui: &mut Ui, state: &State, pointing: &mut Pointing) -> Option<usize> {
    section(ui, tr!("exorcism-play-ghosts"), |_| {});
    let count = state.ghosts().len();
    let mut promoted = None;
    let list = ScrollArea::vertical().id_salt("ghosts").max_height(LIST_HEIGHT);
    list.show_rows(ui, ROW, count, |ui, rows| {
        for ghost in rows.map(|row| count - 1 - row) {
            let row = ui.horizontal(|ui| show_ghost(ui, state, ghost));
            if ui.rect_contains_pointer(row.response.rect) {
                pointing.point_in_list(ghost);
            }
            if row.inner {
                promoted = Some(ghost);
            }
        }
    });
    promoted
}

/// Shows one ghost's row, and returns whether its "Make first" button was clicked.
fn show_ghost(ui: &mut Ui, state: &State, ghost: usize) -> bool {
    let colours = colours(ui);
    let is_special = ghost == state.special_ghost();
    let number = GhostNumber::of(state, ghost);
    let icon = match number {
        _ if !state.ghost(ghost).alive => Icon::Close,
        GhostNumber::Guard(_) => Icon::Shield,
        GhostNumber::OfRound(_) => Icon::Ghost,
    };
    widgets::icon(ui, icon, if is_special { colours.ghost } else { colours.muted });
    let replay = match (number, state.replayed_player(ghost)) {
        (GhostNumber::OfRound(number), Some(player)) => Some((number, player)),
        _ => None,
    };
    let name = match replay {
        Some((number, player)) => tr!("exorcism-play-replays", number, player = player + 1),
        None if number == GhostNumber::OfRound(1) => tr!("exorcism-play-first-ghost").into(),
        None => ghost_label(number),
    };
    widgets::at_right(ui, |ui| {
        let mut clicked = false;
        if let Some((number, _)) = replay {
            let tooltip = tr!("exorcism-play-make-first-tip");
            let button = ui
                .button(tr!("exorcism-play-make-first"))
                .accessible_name(tr!("exorcism-play-make-first-step", number));
            clicked = button.on_hover_text(tooltip).clicked();
        }
        let layout = Layout::left_to_right(Align::Center);
        ui.with_layout(layout, |ui| ui.add(Label::new(name).truncate()));
        clicked
    })
}
