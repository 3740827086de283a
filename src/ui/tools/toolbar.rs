//! The column of tools, and the options of the one in hand.

use egui::{ComboBox, DragValue, Panel, ScrollArea, Ui};

use super::{LARGEST_BRUSH, Tool};
use crate::{
    grid::{Orientation, Symmetry},
    ui::{
        context::CommandSender,
        input::{commands::Command, tool::Toolbox},
        style::{icons::Icon, theme},
        widgets,
    },
};

const ROOM_TOOLS: &[&[Tool]] = &[
    &[Tool::Pencil, Tool::Eraser, Tool::Line, Tool::Rectangle, Tool::Ellipse, Tool::Fill],
    &[Tool::Select, Tool::Region],
];

/// The room's tools, then the game's own. No tool shows as in hand unless `armed`.
pub(crate) fn toolbar(
    ui: &mut Ui,
    commands: &mut CommandSender,
    toolbox: &Toolbox,
    game_tools: &[&[Tool]],
    armed: bool,
) {
    Panel::left("tools").exact_size(48.0).resizable(false).frame(theme::panel(ui, 8, 8)).show(
        ui,
        |ui| {
            ScrollArea::vertical()
                .scroll_bar_visibility(egui::scroll_area::ScrollBarVisibility::AlwaysHidden)
                .show(ui, |ui| {
                    ui.spacing_mut().item_spacing.y = 4.0;
                    for (index, group) in ROOM_TOOLS.iter().chain(game_tools).enumerate() {
                        if index > 0 {
                            ui.separator();
                        }
                        for &tool in *group {
                            let (command, in_hand) =
                                (Command::Tool(tool), armed && toolbox.tool == tool);
                            commands.bind(
                                widgets::icon_button(
                                    ui,
                                    tool.icon(),
                                    command.label(),
                                    32.0,
                                    Some(in_hand),
                                ),
                                command,
                            );
                        }
                    }
                });
        },
    );
}

pub(crate) fn tool_options(
    ui: &mut Ui,
    commands: &mut CommandSender,
    toolbox: &mut Toolbox,
    has_selection: bool,
) {
    let tool = toolbox.tool;
    if tool.selects() {
        for (icon, command) in [
            (Icon::FlipX, Command::Turn(Orientation::FLIP_X)),
            (Icon::FlipY, Command::Turn(Orientation::FLIP_Y)),
            (Icon::Rotate, Command::Turn(Orientation::CLOCKWISE)),
            (Icon::Trash, Command::Delete),
        ] {
            commands.icon_button(ui, icon, command, has_selection);
        }
    }
    if !tool.paints() {
        return;
    }
    let keys = |command| commands.keymap.hint(command);
    let brush_tip = format!("Brush size  {} {}", keys(Command::Brush(-1)), keys(Command::Brush(1)));
    let symmetry_tip = format!("Symmetry  {}", keys(Command::NextSymmetry));
    let symmetry = &mut toolbox.symmetry;
    let menu = ComboBox::from_id_salt("symmetry")
        .width(140.0)
        .selected_text(Command::Symmetry(*symmetry).label());
    let menu = menu.show_ui(ui, |ui| {
        for choice in Symmetry::ALL {
            ui.selectable_value(symmetry, choice, Command::Symmetry(choice).label());
        }
    });
    menu.response.accessible_name("Symmetry").on_hover_text(symmetry_tip);
    let has_inside = matches!(tool, Tool::Rectangle | Tool::Ellipse);
    if has_inside {
        commands.chip(ui, Command::Filled, toolbox.filled);
    }
    if tool != Tool::Fill && !(has_inside && toolbox.filled) {
        let brush =
            DragValue::new(&mut toolbox.brush).range(1..=LARGEST_BRUSH).speed(0.1).prefix("Brush ");
        ui.add(brush).accessible_name("Brush size").on_hover_text(brush_tip);
    }
}
