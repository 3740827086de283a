//! Exorcism's editor and playtest.

mod actor_tool;
mod analysis;
mod art;
#[cfg(feature = "bench")]
pub mod bench;
pub(crate) mod command_list;
mod commands;
mod gallery;
mod ghost_timeline;
mod guide;
mod inspector;
mod level_scene;
mod overlays;
mod own_tools;
mod path_tool;
mod pins;
mod play;
mod playhead;
mod problems;
mod script_view;
mod settings;
mod simulation;
pub(crate) mod switches;
#[cfg(test)]
mod tests;
mod trail;
mod verdict;

use actor_tool::ActorTool;
use analysis::Analysis;
use egui::{Context, Ui};
use gallery::Gallery;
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
        context::{AppContext, CommandSender, Messages, Page, Request, Workspace},
        document::{GameUi, HasUi, Status, session::Session},
        input::{
            commands::{Command, Control, GameCommand},
            keymap::Keymap,
            tool::Toolbox,
        },
        playtest::Pace,
        shapes::Thumbnail,
        style::theme::colours,
        tools::{self, GridLevel, RoomEditor, Tool},
        widgets,
    },
};
use command_list::{ExorcismCommand, Overlay};
use settings::ExorcismSettings;
use switches::SharedView;

const GAME_TOOLS: &[&[Tool]] =
    &[&[own_tools::SPAWN, own_tools::GHOST, own_tools::PATH], &[own_tools::START_HERE]];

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
    /// The dialog that generates levels, while it is open.
    gallery: Option<Box<Gallery>>,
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
    type Settings = ExorcismSettings;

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
                (keymap.hint(ExorcismCommand::Hint), "Hint"),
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
            gallery: None,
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

    fn show(&mut self, ui: &mut Ui, session: &mut Session<Exorcism>, app: &mut AppContext) {
        self.analysis.refresh(session.history.level());
        if app.workspace.toolbox.tool == Tool::Place {
            app.workspace.toolbox.tool = Tool::Pencil;
        }
        self.playhead.advance(ui, &self.analysis, &app.settings);
        if let Some(playtest) = &mut session.playtest {
            play::drive(ui, playtest, &mut self.room.canvas, app);
            self.play.help.refresh(ui, playtest, &mut app.messages);
        }
        self.think(ui, session, &app.workspace);
        if !app.workspace.play_only {
            tools::toolbar(
                ui,
                &mut app.commands,
                &app.workspace.toolbox,
                GAME_TOOLS,
                self.is_armed(session),
            );
            self.side_panel(ui, session, app);
            self.analysis.refresh(session.history.level());
            match &mut session.playtest {
                Some(playtest) => {
                    self.play.timeline.show(ui, playtest, &mut app.commands, &app.settings)
                }
                None => self.timeline.show(
                    ui,
                    &self.analysis,
                    &mut self.playhead,
                    &mut session.history,
                    &mut app.commands,
                    &mut app.messages,
                ),
            }
            self.guide.show(ui, session, app);
        }
        self.bar(ui, session, app);
        widgets::canvas(ui, |ui| self.canvas(ui, session, app));
        self.room.show_dialog(ui, &mut session.history);
        self.show_gallery(ui, &mut app.commands);
    }

    fn commands() -> Vec<Command> {
        let tools = GAME_TOOLS.iter().copied().flatten().map(|&tool| Command::Tool(tool));
        tools.chain(ExorcismCommand::commands()).collect()
    }

    fn offers(command: Command) -> bool {
        match command {
            Command::Player(..) | Command::NextProblem | Command::RealTime => true,
            _ => tools::offers(command),
        }
    }

    fn is_on(command: Command, app: &AppContext) -> Option<bool> {
        switches::is_on(command, app)
    }

    fn can(&self, command: Command, session: &Session<Exorcism>, _shell: &AppContext) -> bool {
        self.allows(command, session)
    }

    fn run(
        &mut self,
        command: Command,
        ctx: &Context,
        session: &mut Session<Exorcism>,
        app: &mut AppContext,
    ) {
        self.analysis.refresh(session.history.level());
        self.run_command(command, ctx, session, app);
    }

    fn paste(&mut self, text: &str, session: &mut Session<Exorcism>, app: &mut AppContext) {
        self.room.paste(text, &mut session.history, &mut app.messages, &mut app.workspace.toolbox);
    }

    fn settle(&mut self, session: &mut Session<Exorcism>) {
        self.interrupt(Gesture::SETTLE, session);
    }

    fn has_dialog(&self) -> bool {
        self.room.has_dialog() || self.gallery.is_some()
    }

    fn status(&self, session: &Session<Exorcism>, app: &AppContext) -> Status {
        let status = self.room.status(
            &app.commands.keymap,
            &app.workspace.toolbox,
            counted(self.analysis.regions.count(), "region"),
        );
        let (key, controls) =
            (|command| app.commands.keymap.hint(command), play::controls(0, &app.commands.keymap));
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

    /// Shows the gallery if it is open, and asks for a new tab with the level that is picked.
    fn show_gallery(&mut self, ctx: &Context, commands: &mut CommandSender) {
        let Some(picked) = self.gallery.as_mut().and_then(|gallery| gallery.show(ctx)) else {
            return;
        };
        self.gallery = None;
        ctx.memory_mut(egui::Memory::stop_text_input);
        ctx.request_repaint();
        if let Some(level) = picked {
            commands.request(Request::OpenLevel(level.to_ron()));
        }
    }

    /// Keeps the slow work going that is on show.
    fn think(&mut self, ctx: &Context, session: &Session<Exorcism>, workspace: &Workspace) {
        let level = Some(session.history.level())
            .filter(|_| session.playtest.is_none() && !self.analysis.has_errors());
        let shows_bots = workspace.page == Page::Analysis
            || workspace.game_state::<SharedView>().overlay == Some(Overlay::Deaths);
        self.simulation.refresh(ctx, level.filter(|_| shows_bots));
        if let Some(level) = level {
            self.verdict.refresh(ctx, level);
            self.pins.refresh(ctx, &session.history);
        }
    }

    fn interrupt(&mut self, ending: Gesture, session: &mut Session<Exorcism>) {
        self.room.interrupt(ending, &mut session.history);
        self.actor_tool.handle(ending, own_tools::SPAWN, &mut session.history);
        self.path_tool.finish(ending, &mut self.playhead, &mut session.history);
    }

    /// Above the canvas: the score in a playtest, and the tool's options and the overlays otherwise.
    fn bar(&mut self, ui: &mut Ui, session: &Session<Exorcism>, app: &mut AppContext) {
        let height = if app.workspace.play_only { 56.0 } else { 40.0 };
        widgets::canvas_bar(ui, "canvas bar", height, |ui| {
            if let Some(playtest) = &session.playtest {
                play::scoreboard(ui, playtest, app);
            }
            if self.is_armed(session) && !app.workspace.play_only {
                tools::tool_options(
                    ui,
                    &mut app.commands,
                    &mut app.workspace.toolbox,
                    self.room.has_selection(),
                );
            }
            if session.playtest.is_none() && ui.available_width() > 160.0 {
                widgets::at_right(ui, |ui| {
                    overlays::selector(ui, &app.commands.keymap, &mut app.workspace);
                    for switch in [
                        ExorcismCommand::BestRoute.into(),
                        ExorcismCommand::GhostPath.into(),
                        Command::Grid,
                    ] {
                        if ui.available_width() > 110.0 {
                            switches::chip(ui, switch, app);
                        }
                    }
                });
            }
        });
    }

    fn canvas(&mut self, ui: &mut Ui, session: &mut Session<Exorcism>, app: &mut AppContext) {
        let armed = self.is_armed(session) && !app.workspace.play_only;
        let space_pans = armed && session.playtest.is_none();
        for gesture in self.room.listen(ui, &mut session.history, app, armed, space_pans) {
            self.use_tool(gesture, session, &mut app.messages, &app.workspace.toolbox);
            // The panels were drawn before this edit.
            ui.request_repaint();
        }
        let level = session.history.level();
        self.analysis.refresh(level);
        let scene = self.room.draw_room(ui, level, &app.settings, &app.workspace);
        self.scene.cut_off(&scene, &self.analysis);
        let overlay =
            app.workspace.game_state::<SharedView>().overlay.filter(|_| session.playtest.is_none());
        let legend = self.overlays.draw(
            &scene,
            overlay,
            &self.analysis,
            &self.simulation,
            self.playhead.step(),
        );
        let marks = match &session.playtest {
            Some(playtest) => {
                if armed
                    && matches!(
                        app.workspace.toolbox.tool,
                        own_tools::SPAWN | own_tools::GHOST | own_tools::PATH
                    )
                {
                    self.scene.level(
                        &scene,
                        level,
                        &self.analysis,
                        &self.playhead,
                        &app.settings,
                        &app.workspace,
                    );
                }
                self.play.scene.draw(&scene, playtest, &app.settings)
            }
            None => {
                if app.settings.game::<ExorcismSettings>().show_route {
                    self.verdict.draw(&scene, level);
                }
                self.scene.level(
                    &scene,
                    level,
                    &self.analysis,
                    &self.playhead,
                    &app.settings,
                    &app.workspace,
                );
                level_scene::marks(level, scene.colours)
            }
        };
        if armed {
            let pointed = self.room.canvas.pointed().map(|spot| spot.cell);
            match app.workspace.toolbox.tool {
                tool @ (own_tools::SPAWN | own_tools::GHOST | own_tools::START_HERE) => {
                    self.actor_tool.draw(&scene, tool, level, pointed)
                }
                own_tools::PATH => self.path_tool.draw(&scene, &self.analysis, pointed),
                _ => {}
            }
            self.room.draw_tools(&scene, level, app);
        }
        self.room.draw_guides(ui, &scene, level, &app.settings, &app.workspace, &marks);
        legend.into_iter().for_each(|legend| legend.show(ui, &scene));
        if let Some(playtest) = &session.playtest {
            play::announce(ui, &scene, playtest, &self.play.help, app);
        }
    }

    fn use_tool(
        &mut self,
        gesture: Gesture,
        session: &mut Session<Exorcism>,
        messages: &mut Messages,
        toolbox: &Toolbox,
    ) {
        self.timeline.has_attention = false;
        match (toolbox.tool, gesture) {
            (tool @ (own_tools::SPAWN | own_tools::GHOST), _) => {
                self.playhead.go_to(0);
                self.actor_tool.handle(gesture, tool, &mut session.history);
            }
            (own_tools::PATH, _) => {
                self.analysis.refresh(session.history.level());
                self.path_tool.handle(
                    gesture,
                    &self.analysis,
                    &mut self.playhead,
                    &mut session.history,
                    messages,
                );
            }
            (own_tools::START_HERE, Gesture::Press { spot, secondary: false, .. }) => {
                self.room.canvas.let_go();
                self.start(Some(spot.cell), session, messages);
            }
            _ => {}
        }
    }
}
