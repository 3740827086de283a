//! Exorcism's editor and playtest.

mod actor_tool;
mod analysis;
mod art;
mod commands;
mod gallery;
mod ghost_timeline;
mod guide;
mod inspector;
mod level_scene;
mod overlays;
mod path_tool;
mod pins;
mod play;
mod playhead;
mod problems;
mod script_view;
mod simulation;
#[cfg(test)]
mod tests;
mod trail;
mod verdict;

use actor_tool::ActorTool;
use analysis::Analysis;
use egui::{Context, Ui};
pub(crate) use gallery::Gallery;
use ghost_timeline::GhostTimeline;
use guide::Guide;
use inspector::Inspector;
use level_scene::LevelScene;
use overlays::Overlays;
use path_tool::PathTool;
use pins::Pins;
use play::PlayView;
use playhead::Playhead;
use simulation::Simulation;
use verdict::Verdict;

use super::rules::{Exorcism, Input, Level};
use crate::{
    engine::{Game, wording::counted},
    formats::BuiltInLevels,
    grid::{Cell, Orientation, Resize, Room},
    ui::{
        canvas::{Gesture, RoomPicture},
        cartridge::{Cartridge, Contest, Dial},
        document::{GameUi, HasUi, Status, session::Session},
        input::{
            commands::{Command, Control, Overlay},
            keymap::Keymap,
        },
        playtest::Pace,
        shapes::Thumbnail,
        shell::{Page, Shell},
        style::theme::colours,
        tools::{self, GridLevel, RoomEditor, Tool},
        widgets,
    },
};

const GAME_TOOLS: &[&[Tool]] = &[&[Tool::Spawn, Tool::Ghost, Tool::Path], &[Tool::StartHere]];

pub(crate) struct ExorcismUi {
    pub(crate) room: RoomEditor<Level>,
    analysis: Analysis,
    verdict: Verdict,
    simulation: Simulation,
    pins: Pins,
    overlays: Overlays,
    scene: LevelScene,
    actor_tool: ActorTool,
    path_tool: PathTool,
    playhead: Playhead,
    timeline: GhostTimeline,
    inspector: Inspector,
    guide: Guide,
    play: PlayView,
}

impl GridLevel for Level {
    fn room(&self) -> &Room {
        &self.room
    }

    fn room_mut(&mut self) -> &mut Room {
        &mut self.room
    }

    fn carry(&mut self, place: impl Fn(Cell) -> Option<Cell>, turn: Orientation) {
        Level::carry(self, place, turn);
    }

    fn turn(&mut self, turn: Orientation) {
        Level::turn(self, turn);
    }

    fn resize(&mut self, resize: Resize) {
        Level::resize(self, resize);
    }

    fn things_lost_by(&self, resize: Resize) -> Vec<String> {
        self.actors_lost_by(resize).iter().map(ToString::to_string).collect()
    }
}

/// The built-in level that a first start shows.
const WELCOME: &str = "Cloister";

impl HasUi for Exorcism {
    type Ui = ExorcismUi;
}

impl GameUi for ExorcismUi {
    type Game = Exorcism;

    const PACE: Pace<Input> = Pace::Steps(Input::WAIT);
    const CARTRIDGE: &'static Cartridge = &Cartridge {
        id: Exorcism::ID,
        title: "Exorcism",
        tagline: "Every ghost that you kill comes back as you.",
        colour: egui::Color32::from_rgb(0xB7, 0x9C, 0xFF),
        cover: "Cloister",
        contest: Contest::Scores,
        dials: &[Dial {
            name: "Pace",
            value: |settings| if settings.real_time { "real time" } else { "by turn" }.into(),
            turn: |settings, _| settings.real_time ^= true,
        }],
        statistics: None,
        goal: "Shoot the crowned ghost, and keep out of every beam. Each win adds a ghost that replays your own moves, so be careful what you teach it.",
        controls: |keymap: &Keymap| {
            vec![
                (keymap.moves(0), "Move"),
                (keymap.hint(Command::Player(0, Control::Fire)), "Fire"),
                (keymap.hint(Command::Player(0, Control::Wait)), "Wait a step"),
                (keymap.hint(Command::StepBack), "Take a step back"),
                (keymap.hint(Command::Hint), "Hint"),
            ]
        },
    };

    fn new(level: &Level) -> Self {
        Self {
            room: RoomEditor::default(),
            analysis: Analysis::new(level),
            verdict: Verdict::default(),
            simulation: Simulation::default(),
            pins: Pins::default(),
            overlays: Overlays::default(),
            scene: LevelScene::default(),
            actor_tool: ActorTool::default(),
            path_tool: PathTool::default(),
            playhead: Playhead::default(),
            timeline: GhostTimeline::default(),
            inspector: Inspector::default(),
            guide: Guide::new(level),
            play: PlayView::default(),
        }
    }

    /// It is there to be scribbled on, so it comes without the pin that a scribble would break.
    fn welcome_level() -> Level {
        let mut levels = Exorcism::SHIPPED.iter().filter_map(|text| Level::from_ron(text).ok());
        let level = levels.find(|level| level.name() == WELCOME).unwrap_or_else(Exorcism::starter);
        Level { pins: Default::default(), ..level }
    }

    fn preview(ctx: &Context, level: &Level) -> (Thumbnail, String) {
        let (picture, shown) = (RoomPicture::new(ctx, &level.room), level.clone());
        let thumbnail: Thumbnail = Box::new(move |painter, within| {
            let view = picture.paint(painter, within);
            for (cell, colour) in level_scene::marks(&shown, colours(painter.ctx())) {
                painter.circle_filled(view.centre(cell), (view.cell * 0.42).max(2.0), colour);
            }
        });
        (thumbnail, format!("{} · {}", level.room.size(), counted(level.players.get(), "player")))
    }

    fn show(&mut self, ui: &mut Ui, session: &mut Session<Exorcism>, shell: &mut Shell) {
        self.analysis.refresh(session.history.level());
        if shell.toolbox.tool == Tool::Place {
            shell.toolbox.tool = Tool::Pencil;
        }
        self.playhead.advance(ui, &self.analysis, &shell.settings);
        if let Some(playtest) = &mut session.playtest {
            play::drive(ui, playtest, &mut self.room.canvas, shell);
            self.play.help.refresh(ui, playtest, shell);
        }
        self.think(ui, session, shell);
        if !shell.play_only {
            tools::toolbar(ui, shell, GAME_TOOLS, self.is_armed(session));
            self.side_panel(ui, session, shell);
            self.analysis.refresh(session.history.level());
            match &mut session.playtest {
                Some(playtest) => self.play.timeline.show(ui, playtest, shell),
                None => self.timeline.show(
                    ui,
                    &self.analysis,
                    &mut self.playhead,
                    &mut session.history,
                    shell,
                ),
            }
            self.guide.show(ui, session, shell);
        }
        self.bar(ui, session, shell);
        widgets::canvas(ui, |ui| self.canvas(ui, session, shell));
        self.room.show_dialog(ui, &mut session.history);
    }

    fn can(&self, command: Command, session: &Session<Exorcism>, _shell: &Shell) -> bool {
        self.allows(command, session)
    }

    fn run(
        &mut self,
        command: Command,
        ctx: &Context,
        session: &mut Session<Exorcism>,
        shell: &mut Shell,
    ) {
        self.analysis.refresh(session.history.level());
        self.obey(command, ctx, session, shell);
    }

    fn paste(&mut self, text: &str, session: &mut Session<Exorcism>, shell: &mut Shell) {
        self.room.paste(text, &mut session.history, shell);
    }

    fn settle(&mut self, session: &mut Session<Exorcism>) {
        self.interrupt(Gesture::SETTLE, session);
    }

    fn has_dialog(&self) -> bool {
        self.room.has_dialog()
    }

    fn status(&self, session: &Session<Exorcism>, shell: &Shell) -> Status {
        let status = self.room.status(shell, counted(self.analysis.regions.count(), "region"));
        let (key, controls) =
            (|command| shell.keymap.hint(command), play::controls(0, &shell.keymap));
        let (back, leave) = (key(Command::StepBack), key(Command::Cancel));
        let (mode, hints) = match &session.playtest {
            _ if self.is_armed(session) => return status,
            Some(_) => (
                "Playtest",
                format!(
                    "{controls} · {back} steps back · {} pauses to paint · {leave} to edit",
                    key(Command::PlayPause)
                ),
            ),
            None => {
                ("Recording", format!("{controls} · {back} takes one back · {leave} to finish"))
            }
        };
        Status { mode, hints, ..status }
    }
}

impl ExorcismUi {
    /// Whether the tools work: in the editor, or in a playtest that is paused.
    fn is_armed(&self, session: &Session<Exorcism>) -> bool {
        session
            .playtest
            .as_ref()
            .map_or(!self.playhead.is_recording(), |playtest| playtest.is_paused())
    }

    /// Keeps the slow work going that is on show.
    fn think(&mut self, ctx: &Context, session: &Session<Exorcism>, shell: &Shell) {
        let level = Some(session.history.level())
            .filter(|_| session.playtest.is_none() && !self.analysis.has_errors());
        let shows_bots = shell.page == Page::Analysis || shell.overlay == Some(Overlay::Deaths);
        self.simulation.refresh(ctx, level.filter(|_| shows_bots));
        if let Some(level) = level {
            self.verdict.refresh(ctx, level);
            self.pins.refresh(ctx, &session.history);
        }
    }

    fn interrupt(&mut self, ending: Gesture, session: &mut Session<Exorcism>) {
        self.room.interrupt(ending, &mut session.history);
        self.actor_tool.handle(ending, Tool::Spawn, &mut session.history);
        self.path_tool.finish(ending, &mut self.playhead, &mut session.history);
    }

    /// Above the canvas: the score in a playtest, and the tool's options and the overlays otherwise.
    fn bar(&mut self, ui: &mut Ui, session: &Session<Exorcism>, shell: &mut Shell) {
        let height = if shell.play_only { 56.0 } else { 40.0 };
        widgets::canvas_bar(ui, "canvas bar", height, |ui| {
            if let Some(playtest) = &session.playtest {
                play::scoreboard(ui, playtest, shell);
            }
            if self.is_armed(session) && !shell.play_only {
                tools::tool_options(ui, shell, self.room.has_selection());
            }
            if session.playtest.is_none() && ui.available_width() > 160.0 {
                widgets::at_right(ui, |ui| {
                    overlays::selector(ui, shell);
                    for switch in [Command::BestRoute, Command::GhostPath, Command::Grid] {
                        if ui.available_width() > 110.0 {
                            shell.chip(ui, switch);
                        }
                    }
                });
            }
        });
    }

    fn canvas(&mut self, ui: &mut Ui, session: &mut Session<Exorcism>, shell: &mut Shell) {
        let armed = self.is_armed(session) && !shell.play_only;
        let space_pans = armed && session.playtest.is_none();
        for gesture in self.room.listen(ui, &mut session.history, shell, armed, space_pans) {
            self.use_tool(gesture, session, shell);
            // The panels were drawn before this edit.
            ui.request_repaint();
        }
        let level = session.history.level();
        self.analysis.refresh(level);
        let scene = self.room.draw_room(ui, level, shell);
        self.scene.cut_off(&scene, &self.analysis);
        let overlay = shell.overlay.filter(|_| session.playtest.is_none());
        let legend = self.overlays.draw(
            &scene,
            overlay,
            &self.analysis,
            &self.simulation,
            self.playhead.step(),
        );
        let marks = match &session.playtest {
            Some(playtest) => {
                if armed && matches!(shell.toolbox.tool, Tool::Spawn | Tool::Ghost | Tool::Path) {
                    self.scene.level(&scene, level, &self.analysis, &self.playhead, shell);
                }
                self.play.scene.draw(&scene, playtest, shell)
            }
            None => {
                if shell.settings.show_route {
                    self.verdict.draw(&scene, level);
                }
                self.scene.level(&scene, level, &self.analysis, &self.playhead, shell);
                level_scene::marks(level, scene.colours)
            }
        };
        if armed {
            let pointed = self.room.canvas.pointed().map(|spot| spot.cell);
            match shell.toolbox.tool {
                tool @ (Tool::Spawn | Tool::Ghost | Tool::StartHere) => {
                    self.actor_tool.draw(&scene, tool, level, pointed)
                }
                Tool::Path => self.path_tool.draw(&scene, &self.analysis, pointed),
                _ => {}
            }
            self.room.draw_tools(&scene, level, shell);
        }
        self.room.draw_guides(ui, &scene, level, shell, &marks);
        legend.into_iter().for_each(|legend| legend.show(ui, &scene));
        if let Some(playtest) = &session.playtest {
            play::announce(ui, &scene, playtest, &self.play.help, shell);
        }
    }

    fn use_tool(&mut self, gesture: Gesture, session: &mut Session<Exorcism>, shell: &mut Shell) {
        self.timeline.has_attention = false;
        match (shell.toolbox.tool, gesture) {
            (tool @ (Tool::Spawn | Tool::Ghost), _) => {
                self.playhead.go_to(0);
                self.actor_tool.handle(gesture, tool, &mut session.history);
            }
            (Tool::Path, _) => {
                self.analysis.refresh(session.history.level());
                self.path_tool.handle(
                    gesture,
                    &self.analysis,
                    &mut self.playhead,
                    &mut session.history,
                    shell,
                );
            }
            (Tool::StartHere, Gesture::Press { spot, secondary: false, .. }) => {
                self.room.canvas.let_go();
                self.start(Some(spot.cell), session, shell);
            }
            _ => {}
        }
    }
}
