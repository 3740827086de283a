//! The quick choice of whom to play against: a friend, or a bot of some strength.

use egui::{Button, RichText, Ui, vec2};

use crate::{
    games::four::{analysis::Strength, rules::Level, ui::settings::Table},
    profile::Settings,
    ui::{
        game_info::{GameOption, cycle},
        style::theme,
        widgets,
    },
};

/// Each opponent, from the gentlest. `None` is a person.
const OPPONENTS: [Option<Strength>; 5] = [
    None,
    Some(Strength::Novice),
    Some(Strength::Casual),
    Some(Strength::Strong),
    Some(Strength::Master),
];
/// The height of an opponent's button, in points.
const BUTTON_HEIGHT: f32 = 30.0;
/// The gap between two buttons, in points.
const GAP: f32 = 3.0;

/// The choice in the pause menu, which the keys and a gamepad can reach. It is about the first two
/// players.
pub(super) const OPPONENT_OPTION: GameOption = GameOption {
    name: phrase!("four-opponent"),
    value: |settings| match opponent_in(settings) {
        Some(strength) => strength.bot_name().into(),
        None => tr!("four-opponent-friend").into(),
    },
    adjust: |settings, steps| {
        let players = Level::DEFAULT_PLAYERS;
        let mut opponent = opponent_in(settings);
        cycle(&mut opponent, &OPPONENTS, steps);
        Table::for_game(settings, players).against(opponent, players).store(settings, players);
    },
};

/// Returns the strength of a bot among the first two players, if there is one.
fn opponent_in(settings: &Settings) -> Option<Strength> {
    let table = Table::of(settings);
    table.bot_in(1).or(table.bot_in(0))
}

/// Returns what it is like to play against an opponent.
fn describe(opponent: Option<Strength>) -> &'static str {
    match opponent {
        None => tr!("four-about-friend"),
        Some(Strength::Novice) => tr!("four-about-novice"),
        Some(Strength::Casual) => tr!("four-about-casual"),
        Some(Strength::Strong) => tr!("four-about-strong"),
        Some(Strength::Master) => tr!("four-about-master"),
    }
}

/// Shows a button for playing against people, and one for each strength of bot.
pub(super) fn choose_opponent(ui: &mut Ui, table: &mut Table, players: usize) {
    widgets::section(ui, tr!("four-play-against"), |_| {});
    let (people, bots) = OPPONENTS.split_at(1);
    for row in [people, bots] {
        let width = (ui.available_width() + GAP) / row.len() as f32 - GAP;
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = GAP;
            ui.spacing_mut().button_padding.x = 0.0;
            for &opponent in row {
                if show_button(ui, opponent, table.is_against(opponent, players), width) {
                    *table = table.against(opponent, players);
                }
            }
        });
    }
}

/// Shows an opponent's button, and returns whether it was clicked.
fn show_button(ui: &mut Ui, opponent: Option<Strength>, is_chosen: bool, width: f32) -> bool {
    let (label, name, lines) = match opponent.map(Strength::bot_name) {
        Some(bot) => (tr!("four-opponent-bot", bot), tr!("four-play-against-bot", bot), 1.4),
        None => (tr!("four-opponent-friend").into(), tr!("four-play-against-friend").into(), 1.0),
    };
    let button = Button::new(RichText::new(label).font(theme::strong(12.0))).selected(is_chosen);
    let response = ui.add_sized(vec2(width.floor(), BUTTON_HEIGHT * lines), button);
    response.accessible_name(name).on_hover_text(describe(opponent)).clicked()
}
