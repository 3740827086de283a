//! The editor, the game and the statistics of Blocks.

mod art;
#[cfg(feature = "bench")]
pub mod bench;
mod editor;
mod game;
mod settings;
mod statistics;
#[cfg(test)]
mod tests;

use egui::{Color32, Context, Ui};

use super::rules::{AutoRepeat, Blocks, Input, Level};
use crate::{
    engine::{Game, wording::counted},
    ui::{
        arcade,
        cartridge::{Cartridge, Contest, Dial},
        context::AppContext,
        document::{GameUi, HasUi, Status, session::Session},
        input::commands::{Command, Control, Spare},
        playtest::Pace,
        shapes::{self, Thumbnail},
    },
};
use settings::BlocksSettings;

#[derive(Default)]
pub(crate) struct BlocksUi {
    editor: editor::Editor,
    game: game::Table,
}

fn milliseconds(steps: u32) -> String {
    format!("{} ms", steps * 1000 / crate::engine::TICKS_PER_SECOND)
}

fn nudge(steps: &mut u32, by: i32, range: std::ops::RangeInclusive<u32>) {
    *steps = steps.saturating_add_signed(by).clamp(*range.start(), *range.end());
}

impl HasUi for Blocks {
    type Ui = BlocksUi;
}

impl GameUi for BlocksUi {
    type Game = Blocks;
    type Settings = BlocksSettings;

    const PACE: Pace<Input> = Pace::Frames(Input::WAIT);
    const CARTRIDGE: &'static Cartridge = &Cartridge {
        id: Blocks::ID,
        title: "Blocks",
        tagline: "Fill a row and it is gone. Your statistics are for ever.",
        colour: Color32::from_rgb(0x5F, 0xD6, 0xB0),
        cover: "Excavation",
        contest: Contest::Scores,
        goal: "Fit the falling pieces into full rows, which vanish. Four at once pay best. The classic rules have no hold, no shadow and no hard drop.",
        controls: |keymap| {
            let [up, left, down, right, fire, _] =
                Control::ALL.map(|control| keymap.hint(Command::Player(0, control)));
            let [back, turn, hold] = Spare::ALL.map(|spare| keymap.hint(Command::Spare(spare)));
            vec![
                (format!("{left} {right}"), "Move"),
                (format!("{up} {turn} / {back}"), "Turn clockwise / the other way"),
                (format!("{down} / {fire}"), "Soft drop / hard drop"),
                (hold, "Hold the piece for later"),
                (keymap.hint(Command::StepBack), "Rewind"),
            ]
        },
        dials: &[
            Dial {
                name: "Repeat after",
                value: |settings| {
                    milliseconds(settings.game::<BlocksSettings>().blocks_repeat.delay)
                },
                turn: |settings, by| {
                    nudge(
                        &mut settings.game_mut::<BlocksSettings>().blocks_repeat.delay,
                        by,
                        AutoRepeat::DELAYS,
                    )
                },
            },
            Dial {
                name: "Repeat every",
                value: |settings| {
                    milliseconds(settings.game::<BlocksSettings>().blocks_repeat.interval)
                },
                turn: |settings, by| {
                    nudge(
                        &mut settings.game_mut::<BlocksSettings>().blocks_repeat.interval,
                        by,
                        AutoRepeat::INTERVALS,
                    )
                },
            },
        ],
        statistics: Some(|level| Box::new(statistics::Page::new(level))),
    };

    fn new(_: &Level) -> Self {
        Self::default()
    }

    fn preview(_: &Context, level: &Level) -> (Thumbnail, String) {
        (shapes::thumbnail::<Blocks>(level), format!("{:?} · {}", level.rules, level.goal))
    }

    fn show(&mut self, ui: &mut Ui, session: &mut Session<Blocks>, app: &mut AppContext) {
        if session.playtest.is_some() {
            self.game.show(ui, session, app);
        } else {
            self.editor.show(ui, session, app);
        }
    }

    fn offers(command: Command) -> bool {
        matches!(command, Command::Cursor(_) | Command::Apply | Command::ApplyOther)
            || arcade::offers(command, 1)
    }

    fn can(&self, command: Command, session: &Session<Blocks>, _: &AppContext) -> bool {
        let is_for_editor = matches!(
            command,
            Command::Cursor(_) | Command::Apply | Command::ApplyOther | Command::Cancel
        );
        is_for_editor && session.playtest.is_none() || arcade::can(command, session)
    }

    fn run(
        &mut self,
        command: Command,
        ctx: &Context,
        session: &mut Session<Blocks>,
        app: &mut AppContext,
    ) {
        match command {
            Command::Cancel if session.playtest.is_none() => self.editor.input.cursor = None,
            _ if session.playtest.is_none() && self.editor.input.take(command) => {}
            _ => self.game.run(command, ctx, session, app),
        }
    }

    fn settle(&mut self, session: &mut Session<Blocks>) {
        self.editor.stroke.end(&mut session.history);
    }

    fn status(&self, session: &Session<Blocks>, app: &AppContext) -> Status {
        let level = session.history.level();
        match session.playtest {
            None => Status {
                mode: "Stack",
                hints: "Click or drag to paint · right-click clears".into(),
                figures: counted(level.stack.count() as usize, "cell"),
            },
            Some(_) => Status::of_playtest(
                Self::CARTRIDGE,
                &app.commands.keymap,
                format!("{:?}", level.rules),
            ),
        }
    }
}
