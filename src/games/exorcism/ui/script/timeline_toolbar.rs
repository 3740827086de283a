//! The controls above the ghost's timeline. In a narrow window the least needed are left out.
//!
//! The playhead is the step of the selected ghost's cycle that the editor shows. A word is an
//! action with its count, such as `up 3`.

use egui::{FontId, RichText, TextStyle, Ui};

use super::editor::ScriptEditor;
use crate::{
    games::exorcism::{
        rules::{Leg, script::MAX_ACTIONS},
        ui::command_list::ExorcismCommand,
    },
    ui::{
        context::CommandSender,
        input::{commands::Control, keymap::Keymap},
        style::{icons::Icon, theme::colours},
        widgets,
    },
};

/// Shows the playback buttons and the playhead's step at the left, and the edits at the right.
pub(super) fn show(ui: &mut Ui, editor: &mut ScriptEditor, commands: &mut CommandSender) {
    let cache = editor.cache;
    commands.transport_buttons(ui, editor.playhead.is_playing(), cache.trail.is_some());
    let Some(trail) = &cache.trail else { return };
    let step = editor.playhead.step();
    if ui.available_width() > 300.0 {
        let position = tr!("exorcism-cycle-step", step, count = trail.tape.period());
        ui.label(RichText::new(position).font(FontId::monospace(12.0)));
    }
    let position = trail.tape.locate(step);
    let is_bump = position.leg == Leg::Out && trail.is_bump(position.index, &cache.script);
    if is_bump && ui.available_width() > 560.0 {
        ui.colored_label(colours(ui).warning, tr!("exorcism-cycle-bump"));
    }
    widgets::at_right(ui, |ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        let word = editor.playhead.word(cache);
        let has_word = word.is_some();
        commands.icon_button(ui, Icon::Trash, ExorcismCommand::DeleteWord, has_word);
        commands.icon_button(ui, Icon::Later, ExorcismCommand::MoveWordLater, has_word);
        commands.icon_button(ui, Icon::Earlier, ExorcismCommand::MoveWordEarlier, has_word);
        show_count(ui, word, editor, &commands.keymap);
        if ui.available_width() >= 180.0 {
            ui.separator();
            show_insert_buttons(ui, commands, cache.is_script_editable());
        }
    });
}

/// Shows the field for a word's count, which is disabled without a word.
fn show_count(ui: &mut Ui, word: Option<usize>, editor: &mut ScriptEditor, keymap: &Keymap) {
    let mut count = word.map_or(1, |word| editor.cache.script.words()[word].count);
    let field = widgets::number_field(&mut count)
        .range(1..=MAX_ACTIONS)
        .speed(0.08)
        .prefix("× ")
        .update_while_editing(false);
    let lower = keymap.hint(ExorcismCommand::LowerCount);
    let raise = keymap.hint(ExorcismCommand::RaiseCount);
    // The field's id is its word's, so that a number being typed never lands on another.
    let response = ui.push_id(word, |ui| ui.add_enabled(word.is_some(), field)).inner;
    let name = tr!("exorcism-cycle-count");
    let response =
        response.accessible_name(name).on_hover_text(format!("{name}  {lower}  {raise}"));
    if response.drag_started() || response.gained_focus() {
        editor.history.stop_merging();
    }
    if let Some(word) = word
        && response.changed()
    {
        editor.set_count(word, count);
    }
}

/// Shows a button to insert each action, from right to left.
fn show_insert_buttons(ui: &mut Ui, commands: &mut CommandSender, enabled: bool) {
    for control in Control::ALL.into_iter().rev() {
        let icon = match control {
            Control::Move(direction) => Icon::Arrow(direction),
            Control::Fire => Icon::Burst,
            Control::Wait => Icon::Clock,
        };
        commands.icon_button(ui, icon, ExorcismCommand::Insert(control), enabled);
    }
    let label = format!("{} ", tr!("exorcism-cycle-insert"));
    let font = TextStyle::Body.resolve(ui.style());
    let text = ui.painter().layout_no_wrap(label, font, ui.visuals().weak_text_color());
    if ui.available_width() > text.size().x + 10.0 {
        ui.label(text);
    }
}
