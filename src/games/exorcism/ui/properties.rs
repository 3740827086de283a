//! The level's properties at the top of the side panel.

use egui::{Button, CollapsingHeader, ComboBox, RichText, Ui, vec2};

use super::{
    goal_properties, look_picker, settings::ExorcismSettings, spawn_list::SpawnList, tools::SPAWN,
};
use crate::{
    engine::{History, history::MergeKey},
    games::exorcism::rules::{Level, MAX_PLAYERS, Placement, PlayerCount},
    profile::Settings,
    ui::{
        context::{CommandSender, Workspace},
        input::commands::Command,
        side_panel::{name_property, text_property},
        style::theme::ROW,
        widgets::{number_field, property},
    },
};

/// The seed that a level gets when its placement becomes random.
const FIRST_SEED: u64 = 1;

/// Shows the level's name, goal and par, and its other properties in a section that can be folded
/// away. The list of spawns is in that section, but below it while the spawn tool is selected.
///
/// `proposed_par` is the steps of the best line that is known to meet the goal.
pub(super) fn show(
    ui: &mut Ui,
    history: &mut History<Level>,
    proposed_par: Option<usize>,
    spawn_list: &mut SpawnList,
    commands: &mut CommandSender,
    settings: &mut Settings,
    workspace: &mut Workspace,
) {
    name_property(ui, history, workspace, |level| &mut level.name);
    goal_properties::show(ui, history, proposed_par, commands);
    let edits_spawns = workspace.toolbox.tool == SPAWN;
    let more = CollapsingHeader::new(RichText::new(tr!("exorcism-property-more")).weak());
    more.id_salt("more properties").show_unindented(ui, |ui| {
        if look_picker::show(ui, history) {
            // Looks may be switched off in the view, and the user will want to see this one.
            settings.game_mut::<ExorcismSettings>().show_look = true;
        }
        show_others(ui, history, commands);
        if !edits_spawns {
            spawn_list.show(ui, history);
        }
    });
    if edits_spawns {
        spawn_list.show(ui, history);
    }
}

/// Shows the level's size, players, placement, author and notes.
fn show_others(ui: &mut Ui, history: &mut History<Level>, commands: &mut CommandSender) {
    property(ui, tr!("exorcism-property-size"), |ui| {
        let button = Button::new(history.level().room.size().to_string())
            .right_text(RichText::new(tr!("exorcism-property-resize")).weak())
            .min_size(vec2(ui.available_width(), ROW));
        commands
            .bind(ui.add(button).accessible_name(tr!("exorcism-property-size")), Command::Resize);
    });
    property(ui, tr!("exorcism-property-players"), |ui| show_players(ui, history));
    let placement = history.level().placement;
    property(ui, tr!("exorcism-property-placement"), |ui| show_placement(ui, history));
    if let Placement::Random { seed } = placement {
        show_seed(ui, seed, history);
    }
    // The flag is `is_multiline`: only the notes can have several lines.
    text_property(ui, phrase!("exorcism-property-author"), false, history, |level| {
        &mut level.author
    });
    text_property(ui, phrase!("exorcism-property-notes"), true, history, |level| &mut level.notes);
}

/// Shows the drop-down list of the numbers of players.
fn show_players(ui: &mut Ui, history: &mut History<Level>) {
    let current = history.level().players;
    let list = ComboBox::from_id_salt("players")
        .width(ui.available_width())
        .height(400.0)
        .selected_text(current.get().to_string());
    list.show_ui(ui, |ui| {
        for players in (1..=MAX_PLAYERS).filter_map(PlayerCount::new) {
            let name = tr!("exorcism-name-players", count = players.get());
            if ui.selectable_label(players == current, name).clicked() {
                history.edit(message!("exorcism-property-change-players"), |level| {
                    level.players = players;
                });
            }
        }
    });
}

/// Shows the drop-down list of the ways to place the players.
fn show_placement(ui: &mut Ui, history: &mut History<Level>) {
    let current = history.level().placement;
    let seed = match current {
        Placement::Random { seed } => seed,
        Placement::InOrder | Placement::Safest => FIRST_SEED,
    };
    let list = ComboBox::from_id_salt("placement")
        .width(ui.available_width())
        .selected_text(placement_label(current));
    list.show_ui(ui, |ui| {
        for choice in [Placement::InOrder, Placement::Random { seed }, Placement::Safest] {
            let row = ui.selectable_label(choice == current, placement_label(choice));
            if row.on_hover_text(placement_tooltip(choice)).clicked() {
                history.edit(message!("exorcism-property-change-placement"), |level| {
                    level.placement = choice;
                });
            }
        }
    });
}

/// Shows the field for the seed of a random placement.
fn show_seed(ui: &mut Ui, mut seed: u64, history: &mut History<Level>) {
    if property(ui, tr!("exorcism-property-seed"), |ui| ui.add(number_field(&mut seed).speed(0.1)))
        .changed()
    {
        history.edit_merging(
            MergeKey::new("seed"),
            message!("exorcism-property-change-seed"),
            |level| {
                level.placement = Placement::Random { seed };
            },
        );
    }
}

/// Returns a placement's name in the list.
fn placement_label(placement: Placement) -> &'static str {
    match placement {
        Placement::InOrder => tr!("exorcism-property-in-order"),
        Placement::Random { .. } => tr!("exorcism-property-random"),
        Placement::Safest => tr!("exorcism-property-safest"),
    }
}

/// Returns the sentence that explains a placement.
fn placement_tooltip(placement: Placement) -> &'static str {
    match placement {
        Placement::InOrder => tr!("exorcism-property-in-order-tip"),
        Placement::Random { .. } => tr!("exorcism-property-random-tip"),
        Placement::Safest => tr!("exorcism-property-safest-tip"),
    }
}
