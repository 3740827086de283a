//! The first steps, in a strip of its own above the canvas.

use egui::{Label, Panel, RichText, Ui};

use super::{own_tools, settings::ExorcismSettings, switches::SharedView};
use crate::{
    games::exorcism::rules::{Exorcism, Level},
    ui::{
        context::AppContext,
        document::session::Session,
        input::commands::Command,
        style::{
            icons::Icon,
            theme::{self, colours},
        },
        widgets,
    },
};

const STEPS: [&str; 3] = ["Paint", "Script", "Play"];

/// It moves on as each step is done, and asks for no input of its own.
pub(super) struct Guide {
    opened: Level,
}

impl Guide {
    pub fn new(level: &Level) -> Self {
        Self { opened: level.clone() }
    }

    pub fn show(&self, ui: &mut Ui, session: &Session<Exorcism>, app: &mut AppContext) {
        if app.settings.game::<ExorcismSettings>().guide_dismissed {
            return;
        }
        let level = session.history.committed();
        let done = &mut app.workspace.game_state_mut::<SharedView>().guide_steps_done;
        done[0] |= level.room != self.opened.room;
        done[1] |= level.script != self.opened.script;
        done[2] |= session.playtest.as_ref().is_some_and(|playtest| playtest.state().round() > 1);
        let done = *done;
        let current = done.iter().position(|&done| !done);
        let key = |command| app.commands.keymap.hint(command);
        let advice = match (current, &session.playtest) {
            (None, _) => format!(
                "That is the whole loop. {} finds every other command.",
                key(Command::Palette)
            ),
            (_, Some(_)) if !done[2] => {
                "Line up with the crowned ghost and fire. It comes back replaying you.".into()
            }
            (_, Some(_)) => format!("Press {} to go back to editing.", key(Command::Cancel)),
            (Some(0), _) => "Drag on the room to paint walls, and right-drag to clear them.".into(),
            (Some(1), _) => format!(
                "Type the ghost's moves at the right, or press {} and click the room.",
                key(Command::Tool(own_tools::PATH))
            ),
            (Some(_), _) => format!("Press {} to hunt your ghost.", key(Command::Playtest)),
        };
        let colours = colours(ui);
        Panel::top("guide").exact_size(34.0).frame(theme::panel(ui, 12, 0)).show(ui, |ui| {
            widgets::at_right(ui, |ui| {
                let dismiss =
                    widgets::icon_button(ui, Icon::Close, "Dismiss the guide", 22.0, None);
                app.settings.game_mut::<ExorcismSettings>().guide_dismissed = dismiss
                    .on_hover_text("Dismiss the guide; the Help menu brings it back")
                    .clicked();
                ui.with_layout(egui::Layout::left_to_right(egui::Align::Center), |ui| {
                    for (index, step) in STEPS
                        .into_iter()
                        .enumerate()
                        .filter(|_| ui.available_width() > 560.0)
                        .collect::<Vec<_>>()
                    {
                        let colour =
                            if current == Some(index) { colours.text } else { colours.muted };
                        let (_, badge) = ui.allocate_space(egui::vec2(16.0, 16.0));
                        if done[index] {
                            Icon::Tick.paint(ui.painter(), badge.center(), 16.0, colours.success);
                        } else {
                            ui.painter().circle_stroke(badge.center(), 8.0, (1.0, colour));
                            ui.painter().text(
                                badge.center(),
                                egui::Align2::CENTER_CENTER,
                                index + 1,
                                theme::strong(10.0),
                                colour,
                            );
                        }
                        ui.label(RichText::new(step).font(theme::strong(12.0)).color(colour));
                        ui.add_space(4.0);
                    }
                    ui.add(Label::new(advice).truncate());
                });
            });
        });
    }
}
