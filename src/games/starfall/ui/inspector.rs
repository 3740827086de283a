//! The panel: the level, the selected wave, the difficulty and the problems.

use egui::{Button, DragValue, Ui};

use super::{editor::Editor, timeline::insert};
use crate::{
    engine::{History, Place, TICKS_PER_SECOND, history::MergeKey},
    games::starfall::rules::{FIELD, Gift, Kind, Level, SLOTS, Starfall, Wave},
    ui::{
        arcade,
        context::{AppContext, CommandSender},
        document::session::Session,
        input::commands::Command,
        side_panel::{name_property, problems_section, text_property},
        style::icons::Icon,
        widgets::{self, property, section},
    },
};

fn mirrored(mut wave: Wave) -> Wave {
    wave.slots.iter_mut().for_each(|slot| slot.x = (SLOTS.width - 1).saturating_sub(slot.x));
    wave.path.iter_mut().for_each(|point| point.x = (FIELD.x as i32).saturating_sub(point.x));
    wave
}

fn menu<T: Copy + PartialEq>(
    ui: &mut Ui,
    label: &str,
    value: &mut T,
    choices: impl IntoIterator<Item = T>,
    name: impl Fn(T) -> String,
) {
    property(ui, label, |ui| {
        ui.spacing_mut().combo_width = ui.available_width();
        widgets::menu(ui, label, value, choices, name);
    });
}

impl Editor {
    pub(super) fn inspector(
        &mut self,
        ui: &mut Ui,
        session: &mut Session<Starfall>,
        app: &mut AppContext,
    ) {
        let history = &mut session.history;
        name_property(ui, history, &mut app.workspace, |level| &mut level.name);
        text_property(ui, "Notes", false, history, |level| &mut level.notes);
        let (mut lives, is_endless) = (history.level().lives, history.level().is_endless);
        let toggled = property(ui, "Ships", |ui| {
            widgets::stepper(ui, "ships", &mut lives, Level::LIVES);
            widgets::chip(ui, "Endless", is_endless)
                .on_hover_text("After the last wave it begins again")
                .clicked()
        });
        if toggled || lives != history.level().lives {
            history.edit("Change the rules", |level| {
                (level.lives, level.is_endless) = (lives, is_endless ^ toggled)
            });
        }
        ui.separator();
        self.wave(ui, history, &mut app.commands);
        section(ui, "Difficulty by score", |_| {});
        self.curve.show(ui, history, &app.input);
        ui.separator();
        if let Some(Place::Item(wave)) =
            problems_section(ui, &session.provenance, session.history.level().check())
        {
            self.select(wave, session.history.level());
        }
        arcade::watch_button(ui, &mut app.commands);
    }

    fn wave(&mut self, ui: &mut Ui, history: &mut History<Level>, commands: &mut CommandSender) {
        let Some(old) = history.level().waves.get(self.selected).cloned() else { return };
        let mut wave = old.clone();
        section(ui, &format!("Wave {}", self.selected + 1), |ui| {
            commands.icon_button(ui, Icon::Trash, Command::Delete, true)
        });
        menu(ui, "Kind", &mut wave.kind, Kind::ALL, |kind| format!("{kind:?}"));
        menu(ui, "Leaves", &mut wave.gift, [None].into_iter().chain(Gift::ALL.map(Some)), |gift| {
            gift.map_or("Nothing".into(), |gift| format!("{gift:?}"))
        });
        property(ui, "Time", |ui| {
            let mut seconds = f64::from(wave.launch_step) / f64::from(TICKS_PER_SECOND);
            if ui
                .add(
                    DragValue::new(&mut seconds)
                        .range(0..=Level::LATEST_LAUNCH / TICKS_PER_SECOND)
                        .speed(0.1)
                        .max_decimals(2)
                        .suffix(" s"),
                )
                .changed()
            {
                wave.launch_step = (seconds * f64::from(TICKS_PER_SECOND)).round() as u32;
            }
            wave.waits ^= widgets::chip(ui, "Waits", wave.waits)
                .on_hover_text("The clock stops before this wave until the sky is clear")
                .clicked();
        });
        ui.horizontal_wrapped(|ui| {
            if ui.button("Mirror").clicked() {
                wave = mirrored(wave.clone());
            }
            if ui
                .add_enabled(
                    history.level().waves.len() < Level::MOST_WAVES,
                    Button::new("Add its mirror image"),
                )
                .clicked()
            {
                history.edit("Add a wave", |level| {
                    self.selected =
                        insert(level, Wave { waits: false, gift: None, ..mirrored(old.clone()) })
                });
            }
        });
        if wave.launch_step != old.launch_step {
            self.playhead.go_to(wave.launch_step);
            history.edit_more(MergeKey::new("move-wave"), "Move a wave", |level| {
                level.waves.remove(self.selected);
                self.selected = insert(level, wave);
            });
        } else if wave != old {
            history.edit("Change a wave", |level| level.waves[self.selected] = wave);
        }
        ui.separator();
    }
}
