//! The column of tools, and the options of the one in hand.
//!
//! The tool in hand is the one that is selected.

use egui::{ComboBox, Panel, ScrollArea, Ui, scroll_area::ScrollBarVisibility};

use strum::VariantArray;

use crate::{
    grid::{Orientation, Symmetry},
    ui::{
        context::CommandSender,
        input::{
            commands::Command,
            keymap::Keymap,
            tool::{LARGEST_BRUSH, Tool, Toolbox},
        },
        style::{icons::Icon, theme},
        widgets,
    },
};

/// The tools that every room has, in the groups that the toolbar divides them into.
const ROOM_TOOLS: &[&[Tool]] = &[
    &[Tool::Pencil, Tool::Eraser, Tool::Line, Tool::Rectangle, Tool::Ellipse, Tool::Fill],
    &[Tool::Select, Tool::SelectRegion],
];
/// The width of the toolbar, in points.
const TOOLBAR_WIDTH: f32 = 48.0;
/// The side of a tool's button, in points.
const BUTTON_SIDE: f32 = 32.0;
/// The gap between two tools' buttons, in points.
const BUTTON_GAP: f32 = 4.0;
/// The width of the menu of symmetries, in points.
const SYMMETRY_MENU_WIDTH: f32 = 140.0;
/// The cells by which the brush grows for each point that its field is dragged.
const BRUSH_DRAG_SPEED: f64 = 0.1;

/// Shows the room's tools, and then the groups of the game's own.
///
/// No tool shows as being in hand unless `tools_active` is set.
pub(crate) fn show_toolbar(
    ui: &mut Ui,
    commands: &mut CommandSender,
    toolbox: &Toolbox,
    game_tools: &[&[Tool]],
    tools_active: bool,
) {
    let in_hand = tools_active.then_some(toolbox.tool);
    let frame = theme::panel(ui, 8, 8);
    Panel::left("tools").exact_size(TOOLBAR_WIDTH).resizable(false).frame(frame).show(ui, |ui| {
        ScrollArea::vertical()
            .scroll_bar_visibility(ScrollBarVisibility::AlwaysHidden)
            .show(ui, |ui| show_tool_buttons(ui, commands, game_tools, in_hand));
    });
}

/// Shows a button for each tool, with a line between the groups.
fn show_tool_buttons(
    ui: &mut Ui,
    commands: &mut CommandSender,
    game_tools: &[&[Tool]],
    in_hand: Option<Tool>,
) {
    ui.spacing_mut().item_spacing.y = BUTTON_GAP;
    for (index, &group) in ROOM_TOOLS.iter().chain(game_tools).enumerate() {
        if index > 0 {
            ui.separator();
        }
        for &tool in group {
            let command = Command::Tool(tool);
            let selected = Some(in_hand == Some(tool));
            let button =
                widgets::icon_button(ui, tool.icon(), command.label(), BUTTON_SIDE, selected);
            commands.bind(button, command);
        }
    }
}

/// Shows the options of the tool in hand, if it is one of the room's.
pub(crate) fn show_tool_options(
    ui: &mut Ui,
    commands: &mut CommandSender,
    toolbox: &mut Toolbox,
    has_selection: bool,
) {
    if toolbox.tool.selects() {
        show_selection_buttons(ui, commands, has_selection);
    } else if toolbox.tool.paints() {
        show_paint_options(ui, commands, toolbox);
    }
}

/// Shows the buttons that act on the selection.
pub(crate) fn show_selection_buttons(
    ui: &mut Ui,
    commands: &mut CommandSender,
    has_selection: bool,
) {
    for (icon, command) in [
        (Icon::FlipX, Command::Reorient(Orientation::FLIP_X)),
        (Icon::FlipY, Command::Reorient(Orientation::FLIP_Y)),
        (Icon::Rotate, Command::Reorient(Orientation::CLOCKWISE)),
        (Icon::Duplicate, Command::DuplicateSelection),
        (Icon::Trash, Command::Delete),
    ] {
        commands.icon_button(ui, icon, command, has_selection);
    }
}

/// Shows those of the symmetry, the filling and the brush that apply to the painting tool in hand.
fn show_paint_options(ui: &mut Ui, commands: &mut CommandSender, toolbox: &mut Toolbox) {
    show_symmetry_menu(ui, &mut toolbox.symmetry, &commands.keymap);
    let has_inside = matches!(toolbox.tool, Tool::Rectangle | Tool::Ellipse);
    if has_inside {
        commands.chip(ui, Command::FilledShapes, toolbox.filled);
    }
    let fills_area = toolbox.tool == Tool::Fill || (has_inside && toolbox.filled);
    if !fills_area {
        show_brush_size(ui, &mut toolbox.brush_size, &commands.keymap);
    }
}

/// Shows the menu that chooses how strokes are mirrored.
pub(crate) fn show_symmetry_menu(ui: &mut Ui, symmetry: &mut Symmetry, keymap: &Keymap) {
    let menu = ComboBox::from_id_salt("symmetry")
        .width(SYMMETRY_MENU_WIDTH)
        .selected_text(Command::Symmetry(*symmetry).label())
        .show_ui(ui, |ui| {
            for choice in Symmetry::VARIANTS.iter().copied() {
                ui.selectable_value(symmetry, choice, Command::Symmetry(choice).label());
            }
        });
    let tooltip = format!("{}  {}", tr!("editing-symmetry"), keymap.hint(Command::NextSymmetry));
    menu.response.accessible_name(tr!("editing-symmetry")).on_hover_text(tooltip);
}

/// Shows the field for the brush's size, in cells.
fn show_brush_size(ui: &mut Ui, brush: &mut i32, keymap: &Keymap) {
    let smaller_key = keymap.hint(Command::ResizeBrush(-1));
    let larger_key = keymap.hint(Command::ResizeBrush(1));
    let tooltip = format!("{}  {smaller_key} {larger_key}", tr!("editing-brush-size"));
    let field = widgets::number_field(brush)
        .range(1..=LARGEST_BRUSH)
        .speed(BRUSH_DRAG_SPEED)
        .prefix(tr!("editing-brush-prefix"));
    ui.add(field).accessible_name(tr!("editing-brush-size")).on_hover_text(tooltip);
}
