//! Every command with its keys, which can be changed here.

use egui::{Button, Context, Event, Key, Modifiers, TextEdit, Ui, vec2};

use super::{Outcome, buttons, dialog, list, palette::rank};
use crate::{
    app::catalogue::entries,
    profile::Settings,
    ui::{
        input::{
            commands::Entry,
            keymap::{Chord, Keymap, is_modifier},
        },
        style::{icons::Icon, theme},
        widgets,
    },
};

const ADVICE: &str = "Click a key to change it. Mouse: left paints, right clears, middle or Space+drag pans, the wheel zooms.";

#[derive(Default)]
pub(crate) struct ShortcutSheet {
    query: String,
    listening: Option<&'static Entry>,
    remark: Option<String>,
    has_opened: bool,
}

impl ShortcutSheet {
    pub fn show(
        &mut self,
        ctx: &Context,
        keymap: &mut Keymap,
        settings: &mut Settings,
        offered: &[&'static Entry],
    ) -> Option<Outcome> {
        self.listen(ctx, keymap, settings);
        dialog(ctx, "Keyboard shortcuts", 880.0, |ui| {
            let field = TextEdit::singleline(&mut self.query)
                .hint_text("Filter")
                .desired_width(f32::INFINITY);
            let field = ui.add(field.margin(6)).accessible_name("Filter");
            if !ui.is_sizing_pass() && !std::mem::replace(&mut self.has_opened, true) {
                field.request_focus();
            }
            let found: Vec<&'static Entry> = offered
                .iter()
                .copied()
                .filter(|entry| rank(entry, &self.query).is_some())
                .collect();
            list(ui, 520.0, 220.0, |ui| {
                ui.spacing_mut().item_spacing = vec2(24.0, 2.0);
                ui.set_width(ui.available_width() - 14.0);
                let count = if ui.available_width() > 700.0 { 2 } else { 1 };
                for group in found.chunk_by(|a, b| a.group == b.group) {
                    widgets::section(ui, group[0].group.title(), |_| {});
                    ui.columns(count, |columns| {
                        for (column, entries) in
                            columns.iter_mut().zip(group.chunks(group.len().div_ceil(count)))
                        {
                            entries
                                .iter()
                                .for_each(|entry| self.row(column, entry, keymap, settings));
                        }
                    });
                    ui.add_space(8.0);
                }
            });
            ui.weak(self.remark.as_deref().unwrap_or(ADVICE));
            if buttons(ui, &[("Done", true), ("Reset all keys", false)])? {
                return Some(Outcome::Closed);
            }
            settings.keys.clear();
            *keymap = Keymap::new(entries(), &settings.keys);
            self.remark = Some("Every key is back to its default.".into());
            None
        })
    }

    fn row(
        &mut self,
        ui: &mut Ui,
        entry: &'static Entry,
        keymap: &mut Keymap,
        settings: &mut Settings,
    ) {
        let listening = self.listening.is_some_and(|listening| listening.command == entry.command);
        let keys: Vec<String> = keymap.chords(entry.command).map(Chord::label).collect();
        let text = match (listening, keys.is_empty()) {
            (true, _) => "Press a key…".into(),
            (_, true) => "None".into(),
            _ => keys.join(", "),
        };
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 2.0;
            ui.label(&entry.label);
            widgets::at_right(ui, |ui| {
                let name = format!("Unbind {}", entry.label);
                let unbind =
                    |ui: &mut Ui| widgets::icon_button(ui, Icon::Close, &name, 20.0, Some(false));
                if ui
                    .add_enabled(!keys.is_empty(), unbind)
                    .on_hover_text("Remove its keys")
                    .clicked()
                {
                    keymap.rebind(&mut settings.keys, entry, None);
                }
                let button =
                    ui.add(Button::new(text).selected(listening).min_size(vec2(96.0, theme::ROW)));
                let button = button.accessible_name(format!("Rebind {}", entry.label));
                if button.clicked() {
                    button.surrender_focus();
                    self.listening = Some(entry);
                    self.remark = Some("Press the new key, or Esc to keep the old one.".into());
                }
            });
        });
    }

    fn listen(&mut self, ctx: &Context, keymap: &mut Keymap, settings: &mut Settings) {
        let Some(entry) = self.listening else { return };
        let chord_of = |event: &Event| match *event {
            Event::Key { key, physical_key, modifiers, pressed: true, .. } if !is_modifier(key) => {
                Some(Chord::new(
                    modifiers,
                    physical_key.filter(|_| entry.command.is_player_key()).unwrap_or(key),
                ))
            }
            Event::Copy => Some(Chord::new(Modifiers::COMMAND, Key::C)),
            Event::Cut => Some(Chord::new(Modifiers::COMMAND, Key::X)),
            Event::Paste(_) => Some(Chord::new(Modifiers::COMMAND, Key::V)),
            _ => None,
        };
        let Some(chord) = ctx.input(|input| input.events.iter().find_map(chord_of)) else { return };
        ctx.input_mut(|input| input.events.clear());
        self.listening = None;
        let clipboard = [Key::C, Key::X, Key::V].map(|key| Chord::new(Modifiers::COMMAND, key));
        self.remark = if chord.key == Key::Escape {
            None
        } else if clipboard.contains(&chord) {
            Some(format!("{} belongs to the clipboard.", chord.label()))
        } else {
            let loser = keymap.rebind(&mut settings.keys, entry, Some(chord));
            loser.map(|loser| format!("{} no longer runs “{}”.", chord.label(), loser.label))
        };
    }
}
