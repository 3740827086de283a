//! The shortcut sheet, which lists every command with its keys and lets them be changed.

use egui::{Button, Context, Event, Key, Modifiers, Response, Ui, vec2};

use super::{
    decision::Decision,
    parts::{show_modal, text_field},
    search::match_quality,
};
use crate::{
    app::catalogue,
    language::{Message, Phrase},
    profile::Settings,
    ui::{
        input::{
            commands::CommandEntry,
            keymap::{Chord, Keymap, is_modifier},
        },
        style::{icons::Icon, theme},
        widgets::{
            self,
            modal::{buttons, list},
        },
    },
};

/// The width of the dialog, in points.
const WIDTH: f32 = 880.0;
/// The width of the list, in points, above which it has two columns.
const TWO_COLUMN_WIDTH: f32 = 700.0;
/// The width that the list leaves for its scroll bar, in points.
const SCROLL_BAR_WIDTH: f32 = 14.0;
/// The line under the list when there is nothing else to say.
const ADVICE: Phrase = phrase!("window-keys-advice");

/// The dialog's buttons.
#[derive(Clone, Copy)]
enum Choice {
    Done,
    ResetAll,
}

/// The dialog with a row for each command of the active tab's game.
#[derive(Default)]
pub(crate) struct ShortcutSheet {
    /// The text that filters the rows.
    query: String,
    /// The command that the next key press is to be bound to.
    rebinding: Option<&'static CommandEntry>,
    /// The line that is shown in place of [`ADVICE`].
    remark: Option<Message>,
    /// Whether the filter has been given the focus, which happens once.
    has_focused_filter: bool,
}

impl ShortcutSheet {
    /// Shows those of `commands` that match the filter. A change goes into both the keymap and the
    /// settings.
    pub fn show(
        &mut self,
        ctx: &Context,
        keymap: &mut Keymap,
        settings: &mut Settings,
        commands: &[&'static CommandEntry],
    ) -> Option<Decision> {
        self.bind_pressed_key(ctx, keymap, settings);
        show_modal(ctx, tr!("window-keys-title"), WIDTH, |ui| {
            self.show_filter(ui);
            let mut matches = commands.to_vec();
            matches.retain(|entry| match_quality(entry, &self.query).is_some());
            // The list wants 520 points of height, and leaves 220 for the rest of the dialog.
            list(ui, 520.0, 220.0, |ui| self.show_groups(ui, &matches, keymap, settings));
            ui.weak(self.remark.as_ref().map_or_else(|| ADVICE.into(), Message::text));
            match buttons(
                ui,
                &[
                    (tr!("window-keys-done"), Choice::Done),
                    (tr!("window-keys-reset"), Choice::ResetAll),
                ],
            )? {
                Choice::Done => Some(Decision::Close),
                Choice::ResetAll => {
                    settings.keys.clear();
                    *keymap = Keymap::new(catalogue::entries(), &settings.keys);
                    self.remark = Some(message!("window-keys-were-reset"));
                    None
                }
            }
        })
    }

    /// Shows the field that filters the rows, and gives it the focus the first time.
    fn show_filter(&mut self, ui: &mut Ui) {
        let field =
            text_field(ui, &mut self.query, tr!("window-keys-filter"), tr!("window-keys-filter"));
        if !self.has_focused_filter && !ui.is_sizing_pass() {
            self.has_focused_filter = true;
            field.request_focus();
        }
    }

    /// Shows commands under the headings of their groups, in two columns if there is room.
    fn show_groups(
        &mut self,
        ui: &mut Ui,
        entries: &[&'static CommandEntry],
        keymap: &mut Keymap,
        settings: &mut Settings,
    ) {
        ui.spacing_mut().item_spacing = vec2(24.0, 2.0);
        ui.set_width(ui.available_width() - SCROLL_BAR_WIDTH);
        let column_count = if ui.available_width() > TWO_COLUMN_WIDTH { 2 } else { 1 };
        for group in entries.chunk_by(|entry, next| entry.group == next.group) {
            widgets::section(ui, group[0].group.title(), |_| {});
            let rows_per_column = group.len().div_ceil(column_count);
            ui.columns(column_count, |columns| {
                for (column, rows) in columns.iter_mut().zip(group.chunks(rows_per_column)) {
                    for entry in rows {
                        self.show_row(column, entry, keymap, settings);
                    }
                }
            });
            ui.add_space(8.0);
        }
    }

    /// Shows a command's label, a button that changes its keys, and one that removes them.
    fn show_row(
        &mut self,
        ui: &mut Ui,
        entry: &'static CommandEntry,
        keymap: &mut Keymap,
        settings: &mut Settings,
    ) {
        let is_rebinding = self.rebinding.is_some_and(|other| other.command == entry.command);
        let keys: Vec<String> = keymap.chords(entry.command).map(Chord::label).collect();
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 2.0;
            ui.label(&entry.label);
            widgets::at_right(ui, |ui| {
                if unbind_button(ui, entry, !keys.is_empty()).clicked() {
                    // `None` leaves the command with no key.
                    keymap.rebind(&mut settings.keys, entry, None);
                }
                let button = rebind_button(ui, entry, &keys, is_rebinding);
                if button.clicked() {
                    button.surrender_focus();
                    self.rebinding = Some(entry);
                    self.remark = Some(message!("window-keys-press-new"));
                }
            });
        });
    }

    /// Binds a key that is pressed to the command that waits for one, and hides the press from
    /// everything else.
    fn bind_pressed_key(&mut self, ctx: &Context, keymap: &mut Keymap, settings: &mut Settings) {
        let Some(entry) = self.rebinding else { return };
        let by_position = entry.command.is_player_key();
        let pressed =
            ctx.input(|input| input.events.iter().find_map(|event| chord_of(event, by_position)));
        let Some(chord) = pressed else { return };
        ctx.input_mut(|input| input.events.clear());
        self.rebinding = None;
        let key = Message::worded_by(move || chord.label());
        self.remark = if chord.key == Key::Escape {
            None
        } else if is_clipboard_chord(chord) {
            Some(message!("window-keys-of-clipboard", key))
        } else {
            let displaced = keymap.rebind(&mut settings.keys, entry, Some(chord));
            displaced.map(|other| message!("window-keys-displaced", key, command = &other.label))
        };
    }
}

/// Shows the cross that removes a command's keys.
fn unbind_button(ui: &mut Ui, entry: &CommandEntry, has_keys: bool) -> Response {
    let name = tr!("window-keys-unbind", command = &entry.label);
    // The button is 20 points square, and not selected.
    let button = |ui: &mut Ui| widgets::icon_button(ui, Icon::Close, &name, 20.0, Some(false));
    ui.add_enabled(has_keys, button).on_hover_text(tr!("window-keys-remove"))
}

/// Shows the button that lists a command's keys, or asks for the new one.
fn rebind_button(
    ui: &mut Ui,
    entry: &CommandEntry,
    keys: &[String],
    is_rebinding: bool,
) -> Response {
    let text = if is_rebinding {
        tr!("window-keys-press").into()
    } else if keys.is_empty() {
        tr!("window-keys-none").into()
    } else {
        keys.join(", ")
    };
    let button = Button::new(text).selected(is_rebinding).min_size(vec2(96.0, theme::ROW));
    ui.add(button).accessible_name(tr!("window-keys-rebind", command = &entry.label))
}

/// Returns the chord (a key with its modifiers) that an event presses. `by_position` names a key by
/// its place, whatever the layout.
fn chord_of(event: &Event, by_position: bool) -> Option<Chord> {
    match *event {
        Event::Key { key, physical_key, modifiers, pressed: true, .. } if !is_modifier(key) => {
            let key = if by_position { physical_key.unwrap_or(key) } else { key };
            Some(Chord::new(modifiers, key))
        }
        // egui reports these in place of their keys.
        Event::Copy => Some(Chord::new(Modifiers::COMMAND, Key::C)),
        Event::Cut => Some(Chord::new(Modifiers::COMMAND, Key::X)),
        Event::Paste(_) => Some(Chord::new(Modifiers::COMMAND, Key::V)),
        _ => None,
    }
}

/// Returns whether a chord is the system's for copying, cutting or pasting.
fn is_clipboard_chord(chord: Chord) -> bool {
    [Key::C, Key::X, Key::V].into_iter().any(|key| chord == Chord::new(Modifiers::COMMAND, key))
}
