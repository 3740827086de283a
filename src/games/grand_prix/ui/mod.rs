//! Grand Prix's track editor, race and statistics.

mod camera;
mod cockpit;
mod editor;
mod garage;
mod hud;
mod inspector;
mod race;
mod scene;
#[cfg(feature = "editor")]
pub(crate) mod settings;
mod simulator;
mod statistics;
#[cfg(test)]
mod tests;

use egui::{Color32, Context, Ui};

use super::rules::{GrandPrix, Input, Level, Track};
use crate::{
    engine::{
        Game,
        wording::{counted, grouped},
    },
    profile::records::Seat,
    ui::{
        arcade,
        cartridge::{Cartridge, Contest},
        context::AppContext,
        document::{GameUi, HasUi, Status, session::Session},
        input::commands::Command,
        playtest::Pace,
        shapes::{self, Thumbnail},
    },
};
use settings::GrandPrixSettings;
use settings::Rival;

#[derive(Default)]
pub(crate) struct GrandPrixUi {
    editor: editor::Editor,
    race: race::Race,
}

impl HasUi for GrandPrix {
    type Ui = GrandPrixUi;
}

impl GameUi for GrandPrixUi {
    type Game = GrandPrix;
    type Settings = GrandPrixSettings;

    const PACE: Pace<Input> = Pace::Frames(Input::WAIT);
    const CARTRIDGE: &'static Cartridge = &Cartridge {
        id: GrandPrix::ID,
        title: "Grand Prix",
        tagline: "Brake in a straight line. The track is unforgiving.",
        colour: Color32::from_rgb(0xFF, 0x6B, 0x63),
        cover: "Sierra",
        contest: Contest::Scores,
        goal: "Set the track's best lap. The tyres have one store of grip for turning, braking and driving: brake before a corner, where the line has bars, and feed the throttle in as it opens.",
        controls: |keymap| {
            vec![
                (keymap.moves(0), "Throttle, steer, brake"),
                (keymap.moves(1), "The second player"),
                (keymap.hint(Command::StepBack), "Rewind"),
            ]
        },
        dials: &[garage::RACING_LINE],
        statistics: Some(|level| Box::new(statistics::Page::new(level))),
    };

    fn new(_: &Level) -> Self {
        Self::default()
    }

    fn seats(_: &Level, app: &mut AppContext) -> Vec<Seat> {
        let rival = match app.settings.game::<GrandPrixSettings>().garage.rival {
            Rival::Nobody => None,
            Rival::Bot => Some(Seat::bot()),
            Rival::SharedCamera | Rival::SplitScreen => Some(Seat::guest()),
        };
        [app.own_seat()].into_iter().chain(rival).collect()
    }

    fn preview(_: &Context, level: &Level) -> (Thumbnail, String) {
        let length = Track::new(level).map_or(0, |track| track.length as usize);
        (
            shapes::thumbnail::<GrandPrix>(level),
            format!("{} m · {}", grouped(length), counted(level.laps as usize, "lap")),
        )
    }

    fn show(&mut self, ui: &mut Ui, session: &mut Session<GrandPrix>, app: &mut AppContext) {
        if session.playtest.is_some() {
            self.race.show(ui, session, app);
        } else {
            self.race = race::Race::default();
            self.editor.show(ui, session, app);
        }
    }

    fn offers(command: Command) -> bool {
        editor::takes(command) || arcade::offers(command, 2)
    }

    fn can(&self, command: Command, session: &Session<GrandPrix>, app: &AppContext) -> bool {
        session.playtest.is_none() && editor::takes(command)
            || arcade::can_with_second(
                command,
                session,
                app.settings.game::<GrandPrixSettings>().garage.rival.is_person(),
            )
    }

    fn run(
        &mut self,
        command: Command,
        ctx: &Context,
        session: &mut Session<GrandPrix>,
        app: &mut AppContext,
    ) {
        if session.playtest.is_none() && editor::takes(command) {
            self.editor.run(command, &mut session.history);
        } else {
            self.race.arcade.run(command, ctx, session, app);
        }
    }

    fn settle(&mut self, session: &mut Session<GrandPrix>) {
        self.editor.settle(&mut session.history);
    }

    fn has_dialog(&self) -> bool {
        self.race.garage.is_some() && !self.race.lobby.is_hidden
    }

    fn status(&self, session: &Session<GrandPrix>, app: &AppContext) -> Status {
        let figures = counted(session.history.level().knots.len(), "point");
        if session.playtest.is_some() {
            return Status::of_playtest(Self::CARTRIDGE, &app.commands.keymap, figures);
        }
        let hints = "Drag a point or a line · click the track to add a point · right-click removes one · drag the grass to pan";
        Status { mode: "Track", hints: hints.into(), figures }
    }
}
