//! A level's pinned games: making them, listing them, and finding the edit that broke one.

use std::collections::HashMap;
use std::sync::Arc;

use egui::{Context, TextEdit, Ui};

use super::command_list::ExorcismCommand;
use crate::{
    engine::{
        History, Problem,
        history::MergeKey,
        wording::{counted, grouped},
    },
    games::exorcism::rules::{Break, Input, Level, Pin, State},
    ui::{
        background::Background,
        context::{CommandSender, Messages},
        style::{icons::Icon, theme::colours},
        widgets,
    },
};

#[derive(Clone)]
enum Past {
    /// It held when this many edits were in effect.
    Held(usize),
    /// Unless it was an undo that brought the break back.
    BrokenBy(Option<String>),
}

#[derive(Default)]
pub(super) struct Pins {
    breaks: Background<Level, Vec<Option<Break>>>,
    /// By each pin's moves.
    pasts: HashMap<Arc<str>, Past>,
}

/// Pins inputs that are legal from the level's start.
pub(super) fn add(inputs: &[Input], history: &mut History<Level>, messages: &mut Messages) {
    let Ok(start) = State::new(history.level()) else { return };
    if inputs.len() > Pin::MOST_STEPS {
        return messages
            .warn(format!("A pinned game is limited to {} steps", grouped(Pin::MOST_STEPS)));
    }
    let mut pin = Pin::new(String::new(), &start, inputs);
    let pins = &history.level().pins;
    if pins.iter().any(|known| (&known.moves, &known.milestones) == (&pin.moves, &pin.milestones)) {
        return messages.say("This game is pinned already");
    }
    pin.name = format!(
        "{} in {}",
        counted(pin.milestones.wins.len(), "round"),
        counted(inputs.len(), "step")
    );
    messages.say(format!("Pinned “{}”. An edit that changes this game is now flagged", pin.name));
    history.edit("Pin a game", |level| change(level, |pins| pins.push(pin)));
}

fn change(level: &mut Level, edit: impl FnOnce(&mut Vec<Pin>)) {
    let mut pins = level.pins.to_vec();
    edit(&mut pins);
    level.pins = pins.into();
}

/// The edits since a pin last held. There are several if they came faster than it was checked.
fn culprit(history: &History<Level>, held_at: usize) -> Option<String> {
    let last = history.applied().checked_sub(1).filter(|_| held_at <= history.applied())?;
    let (name, number) = (history.name(held_at.min(last))?, held_at.min(last) + 1);
    Some(if held_at >= last {
        format!("First broken by edit {number}, “{name}”")
    } else {
        format!("First broken by edit {number}, “{name}”, or a later one")
    })
}

impl Pins {
    /// The level must be without errors.
    pub fn refresh(&mut self, ctx: &Context, history: &History<Level>) {
        let level = history.committed();
        if level.pins.is_empty() {
            return self.pasts.clear();
        }
        self.breaks.want(ctx, level, |level, _| {
            let start = State::new(level).ok();
            Some(level.pins.iter().map(|pin| pin.first_break(start.as_ref()?)).collect())
        });
        for (pin, broken) in level.pins.iter().zip(self.breaks.answer(level).into_iter().flatten())
        {
            let past = match (broken, self.pasts.get(&pin.moves)) {
                (None, _) => Some(Past::Held(history.applied())),
                (Some(_), Some(&Past::Held(applied))) => {
                    Some(Past::BrokenBy(culprit(history, applied)))
                }
                (Some(_), _) => None,
            };
            self.pasts.extend(past.map(|past| (Arc::clone(&pin.moves), past)));
        }
    }

    /// Nothing, if there is no pin or a broken one is listed as a problem.
    pub fn show_summary(&self, ui: &mut Ui, level: &Level) {
        let text = match level.pins.len() {
            0 => return,
            1 => "The pinned game still plays".into(),
            pins => format!("All {pins} pinned games still play"),
        };
        match self.breaks.answer(level) {
            None => {
                widgets::finding(ui, Icon::Clock, colours(ui).muted, "Replaying what is pinned…")
            }
            Some(breaks) if breaks.iter().any(Option::is_some) => {}
            Some(_) => widgets::finding(ui, Icon::Tick, colours(ui).success, &text),
        }
    }

    pub fn problems(&self, level: &Level) -> Vec<Problem> {
        let checked = level.pins.iter().zip(self.breaks.answer(level).into_iter().flatten());
        let problem = |(index, (pin, broken)): (usize, (&Pin, &Option<Break>))| {
            let mut problem = pin.problem(index, broken.as_ref()?);
            if let Some(Past::BrokenBy(Some(culprit))) = self.pasts.get(&pin.moves) {
                problem.message += &format!(". {culprit}");
            }
            Some(problem)
        };
        checked.enumerate().filter_map(problem).collect()
    }

    /// Gives the pin to watch, and the step to begin at.
    pub fn show(
        &self,
        ui: &mut Ui,
        history: &mut History<Level>,
        can_pin: bool,
        commands: &mut CommandSender,
    ) -> Option<(usize, usize)> {
        widgets::section(ui, "Pinned games", |ui| {
            commands.bind(
                ui.add_enabled(can_pin, egui::Button::new("Pin the best route")),
                ExorcismCommand::Pin,
            );
        });
        let (level, colours) = (history.committed().clone(), colours(ui));
        if level.pins.is_empty() {
            ui.weak("Pin a playtest, and any edit that changes how it plays is flagged.");
        }
        let mut watched = None;
        for (index, pin) in level.pins.iter().enumerate() {
            let (icon, colour, step) =
                match self.breaks.answer(&level).and_then(|breaks| breaks.get(index)) {
                    None => (Icon::Clock, colours.muted, 0),
                    Some(None) => (Icon::Tick, colours.success, 0),
                    Some(Some(broken)) => (Icon::Alert, colours.warning, broken.step),
                };
            ui.horizontal(|ui| {
                widgets::icon(ui, icon, colour);
                widgets::at_right(ui, |ui| {
                    ui.spacing_mut().item_spacing.x = 2.0;
                    let button = |ui: &mut Ui, icon, verb: &str| {
                        let name = format!("{verb} {}", pin.name);
                        widgets::icon_button(ui, icon, &name, 24.0, None)
                            .on_hover_text(verb)
                            .clicked()
                    };
                    let is_unpinned = button(ui, Icon::Trash, "Unpin");
                    watched = watched.or(button(ui, Icon::Play, "Watch").then_some((index, step)));
                    let mut name = pin.name.clone();
                    let field = TextEdit::singleline(&mut name)
                        .desired_width(f32::INFINITY)
                        .margin(egui::Margin::symmetric(8, 4));
                    if ui.add(field).accessible_name("Name of the pinned game").changed() {
                        history.edit_more(
                            MergeKey::new("rename-pinned-game"),
                            "Rename a pinned game",
                            |level| change(level, |pins| pins[index].name = name),
                        );
                    } else if is_unpinned {
                        history.edit("Unpin a game", |level| {
                            change(level, |pins| _ = pins.remove(index))
                        });
                    }
                });
            });
        }
        watched
    }
}
