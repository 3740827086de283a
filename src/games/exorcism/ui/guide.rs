//! The beginner's guide: a strip above the canvas with three steps, to paint, script and play.

use egui::{Align, Align2, Label, Layout, Panel, RichText, Ui, vec2};
use strum::VariantArray;

use super::{settings::ExorcismSettings, tools};
use crate::{
    games::exorcism::rules::{Exorcism, Level},
    language::Phrase,
    profile::Settings,
    ui::{
        context::Workspace,
        document::session::Session,
        input::{commands::Command, keymap::Keymap},
        style::{
            icons::Icon,
            theme::{self, colours},
        },
        widgets,
    },
};

/// The width that the steps need beside the advice, in points. A narrower strip has only the
/// advice.
const MIN_WIDTH_FOR_STEPS: f32 = 560.0;

/// The height that must be left in the window for the guide to say what the game is, in points.
const MIN_HEIGHT_FOR_PREMISE: f32 = 300.0;
/// What the game is, in one line.
const PREMISE: Phrase = phrase!("exorcism-guide-premise");

/// One of the guide's three tasks. The variant's name is its label.
#[derive(Clone, Copy, PartialEq, VariantArray)]
enum Step {
    Paint,
    Script,
    Play,
}

/// Which of the guide's steps the user has done, in any tab, since the program started.
#[derive(Clone, Copy, Default)]
struct Progress {
    has_painted: bool,
    has_scripted: bool,
    has_won_a_round: bool,
}

impl Progress {
    fn is_done(self, step: Step) -> bool {
        match step {
            Step::Paint => self.has_painted,
            Step::Script => self.has_scripted,
            Step::Play => self.has_won_a_round,
        }
    }

    /// Returns the first step that is not done.
    fn current(self) -> Option<Step> {
        Step::VARIANTS.iter().copied().find(|&step| !self.is_done(step))
    }

    /// Returns the sentence that says what to do next. `is_playing` is whether a playtest is
    /// running.
    fn advice(self, is_playing: bool, keymap: &Keymap) -> String {
        let key = |command: Command| keymap.hint(command);
        let Some(step) = self.current() else {
            let palette = key(Command::Palette);
            return tr!("exorcism-guide-done", palette);
        };
        if is_playing && self.has_won_a_round {
            return tr!("exorcism-guide-how-to-leave", key = key(Command::Cancel));
        }
        if is_playing {
            return tr!("exorcism-guide-how-to-win").into();
        }
        match step {
            Step::Paint => tr!("exorcism-guide-how-to-paint").into(),
            Step::Script => {
                tr!("exorcism-guide-how-to-script", key = key(Command::Tool(tools::PATH)))
            }
            Step::Play => tr!("exorcism-guide-how-to-play", key = key(Command::Playtest)),
        }
    }
}

/// The guide of one tab. It moves on as each step is done, and asks for no input of its own.
pub(super) struct Guide {
    /// The level as the tab opened it, to compare with for what the user has changed.
    opened: Level,
}

impl Guide {
    pub fn new(level: &Level) -> Self {
        Self { opened: level.clone() }
    }

    /// Shows the strip, unless it has been dismissed.
    pub fn show(
        &self,
        ui: &mut Ui,
        session: &Session<Exorcism>,
        keymap: &Keymap,
        settings: &mut Settings,
        workspace: &mut Workspace,
    ) {
        if settings.game::<ExorcismSettings>().guide_dismissed {
            return;
        }
        let progress = workspace.game_state_mut::<Progress>();
        self.update(progress, session);
        let advice = progress.advice(session.playtest.is_some(), keymap);
        let has_premise = ui.available_height() >= MIN_HEIGHT_FOR_PREMISE;
        let height = if has_premise { 56.0 } else { 34.0 };
        let panel = Panel::top("guide").exact_size(height).frame(theme::panel(ui, 12, 0));
        panel.show(ui, |ui| {
            if has_premise {
                ui.add_space(8.0);
                ui.spacing_mut().item_spacing.y = 0.0;
                ui.add(Label::new(RichText::new(PREMISE).font(theme::strong(13.0))).truncate());
            }
            let dismissed = widgets::at_right(ui, |ui| show_strip(ui, *progress, advice));
            settings.game_mut::<ExorcismSettings>().guide_dismissed = dismissed;
        });
    }

    /// Marks in `progress` the steps that have been done in this tab.
    fn update(&self, progress: &mut Progress, session: &Session<Exorcism>) {
        let level = session.history.committed();
        progress.has_painted |= level.room != self.opened.room;
        progress.has_scripted |= level.script != self.opened.script;
        if let Some(playtest) = &session.playtest {
            progress.has_won_a_round |= playtest.state().round() > 1;
        }
    }
}

/// Shows the strip's contents in a right-to-left layout, and returns whether it was dismissed.
fn show_strip(ui: &mut Ui, progress: Progress, advice: String) -> bool {
    // The button is 22 points square, and has no selected state.
    let dismissed =
        widgets::icon_button(ui, Icon::Close, tr!("exorcism-guide-dismiss"), 22.0, None)
            .on_hover_text(tr!("exorcism-guide-dismiss-tip"))
            .clicked();
    ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
        if ui.available_width() > MIN_WIDTH_FOR_STEPS {
            for (&step, number) in Step::VARIANTS.iter().zip(1..) {
                show_step(ui, step, number, progress);
            }
        }
        ui.add(Label::new(advice).truncate());
    });
    dismissed
}

/// Shows a step's name after its number, or after a tick if it is done.
fn show_step(ui: &mut Ui, step: Step, number: usize, progress: Progress) {
    let colours = colours(ui);
    let colour = if progress.current() == Some(step) { colours.text } else { colours.muted };
    let (_, badge) = ui.allocate_space(vec2(16.0, 16.0));
    let painter = ui.painter();
    if progress.is_done(step) {
        Icon::Tick.paint(painter, badge.center(), 16.0, colours.success);
    } else {
        painter.circle_stroke(badge.center(), 8.0, (1.0, colour));
        painter.text(badge.center(), Align2::CENTER_CENTER, number, theme::strong(10.0), colour);
    }
    let name = match step {
        Step::Paint => tr!("exorcism-guide-paint"),
        Step::Script => tr!("exorcism-guide-script"),
        Step::Play => tr!("exorcism-guide-play"),
    };
    ui.label(RichText::new(name).font(theme::strong(12.0)).color(colour));
    ui.add_space(4.0);
}
