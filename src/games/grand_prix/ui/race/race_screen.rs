//! The race as a whole: the order of its work in each frame, and the layout of its views.
//!
//! The *garage* is the menu before a race, where the cars are chosen. The *ghost* is a recording of
//! the best lap so far, which the driver races against.

use egui::{Context, Rect, Ui, UiBuilder, Vec2, emath::TSTransform, vec2};

use super::{
    chase::{ChaseCamera, Motion},
    cockpit::Cockpit,
    feedback::{self, News},
    ghost_finder::GhostFinder,
    guide::Guide,
    hud::{self, Banners, Hud},
    results,
    skid_marks::SkidMarks,
    world::World,
};
use crate::{
    engine::TICKS_PER_SECOND,
    games::grand_prix::{
        analysis::MedalTimes,
        art::GRASS,
        rules::{Event, GrandPrix, Input, State},
        ui::{
            drivers,
            garage::{Briefing, Exit, GarageMenu},
            info::GAME_INFO,
            settings::{Garage, Rival},
        },
    },
    profile::{Settings, records::Player},
    ui::{
        arcade::{self, Arcade, Lobby},
        context::{AppContext, CommandSender, Workspace},
        document::session::Session,
        end_card::EndCard,
        input::{HeldInput, commands::Command},
        playtest::Playtest,
        records::Fetched,
        shapes::to_color32,
        side_panel::game_panel,
        style::theme::INK,
    },
};

/// The width of the line between the halves of a split screen, in points.
const DIVIDER_WIDTH: f32 = 3.0;
/// The most seconds that one frame counts for in moving the cameras, so that they do not jump.
const LONGEST_FRAME: f32 = 0.1;
/// The least room for one driver's instruments at their full size, in points.
const ROOM_FOR_ONE: Vec2 = vec2(390.0, 380.0);
/// The least room for two drivers' instruments at their full size, in points.
const ROOM_FOR_TWO: Vec2 = vec2(400.0, 440.0);

/// How the window is shared between the cars.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Layout {
    /// There is one view, with the first car's instruments.
    Single,
    /// There is one view, with the instruments of both cars.
    SharedCamera,
    /// Each car has half of the window.
    SplitScreen,
}

impl Layout {
    /// Returns the layout of a race. A stored race is never replayed on a split screen.
    fn of(playtest: &Playtest<GrandPrix>, rival: Rival) -> Self {
        let state = playtest.state();
        let is_replaying =
            playtest.timeline().next_input().is_some() && playtest.recording.is_past_game();
        if state.cars.len() != 2 {
            Self::Single
        } else if state.shares_camera {
            Self::SharedCamera
        } else if rival == Rival::SplitScreen && !is_replaying {
            Self::SplitScreen
        } else {
            Self::Single
        }
    }

    /// Returns each driver's share of an area: all of it, or a half.
    fn shares(self, area: Rect) -> Vec<Rect> {
        let (left, right) = area.split_left_right_at_fraction(0.5);
        if self == Self::Single { vec![area] } else { vec![left, right] }
    }
}

/// The screen of one race, from its garage to its result.
#[derive(Default)]
pub(crate) struct RaceScreen {
    /// The seed of the race that the other fields belong to, which tells one race from the next.
    seed: Option<u64>,
    /// The garage's menu, until the race is started.
    garage_menu: Option<GarageMenu>,
    /// Whether the garage is hidden, as it is when the player has left it without starting. The
    /// race then takes no steps.
    lobby: Lobby,
    /// The key presses and visual effects that every real-time game keeps.
    arcade: Arcade,
    /// The pedals and the wheel of each player, as their keys have moved them.
    cockpits: [Cockpit; 2],
    /// The track's ideal lap, scenery and bots, once they are worked out.
    guide: Option<Guide>,
    /// The search for the best lap so far.
    ghost_finder: GhostFinder,
    /// The camera of each car's view.
    cameras: [ChaseCamera; 2],
    skid_marks: SkidMarks,
    /// Each car's latest message about a lap or a penalty.
    news: News,
    /// The registered players, among whom the drivers may be.
    players: Fetched<Vec<Player>>,
}

impl RaceScreen {
    /// Returns whether the garage is on show, and so takes the keyboard's input.
    pub fn shows_garage(&self) -> bool {
        self.garage_menu.is_some() && !self.lobby.is_hidden
    }

    /// Runs a command that is not the editor's.
    pub fn run(
        &mut self,
        command: Command,
        ctx: &Context,
        session: &mut Session<GrandPrix>,
        app: &mut AppContext,
    ) {
        self.arcade.run(command, ctx, session, app);
    }

    /// Takes the steps that are due, and shows the race.
    pub fn show(&mut self, ui: &mut Ui, session: &mut Session<GrandPrix>, app: &mut AppContext) {
        game_panel(ui, session, app, GAME_INFO);
        let Some(playtest) = &mut session.playtest else { return };
        let seed = Some(playtest.timeline().setup().seed);
        if self.seed != seed {
            let garage_menu = playtest.awaits_first_input().then(GarageMenu::default);
            *self = Self { seed, garage_menu, ..Self::default() };
            self.players.refresh(app.records.read(|records, _| records.players()));
        }
        // The drivers are shown without their names if the players cannot be read.
        self.players.poll();
        self.ghost_finder.refresh(ui, playtest, &app.records);
        if !self.lobby.is_hidden {
            self.advance(ui, playtest, app);
        }
        arcade::play_screen(ui, playtest, app, to_color32(GRASS), |ui, playtest, app| {
            self.show_race(ui, playtest, &mut app.commands, &app.settings, &mut app.workspace);
        });
        self.show_garage(ui, playtest, app);
    }

    /// Shows the garage if it is open, and acts on how it is left.
    fn show_garage(&mut self, ui: &Ui, playtest: &mut Playtest<GrandPrix>, app: &mut AppContext) {
        let (Some(menu), Some(guide)) = (&mut self.garage_menu, &self.guide) else { return };
        if !self.lobby.update_visibility(&app.input) {
            return;
        }
        let briefing = Briefing {
            lap: &guide.lap,
            own_laps: playtest.timeline().level().laps as usize,
            is_in_pack: app.workspace.is_in_pack(),
            players: self.players.value(),
        };
        let Some(exit) = menu.show(ui, &mut app.settings, &briefing) else { return };
        match exit {
            Exit::StartRace => {
                self.garage_menu = None;
                playtest.take_over(ui.time());
            }
            Exit::Cancel => self.lobby.leave(&mut app.commands, &app.workspace),
        }
        ui.request_repaint();
    }

    /// Takes the steps that are due, with their sounds, messages and skid marks.
    fn advance(&mut self, ui: &Ui, playtest: &mut Playtest<GrandPrix>, app: &mut AppContext) {
        let AppContext { settings, input, audio, workspace, .. } = app;
        let ticks_before = playtest.state().ticks;
        let events = self.drive(ui, playtest, input, Garage::of(settings), workspace.is_in_pack());
        // An attempt is stored as it goes, so that one that is left is recorded too.
        let has_progressed =
            events.iter().any(|event| matches!(event, Event::Go | Event::Lap { .. }));
        if has_progressed && playtest.awaits_move() {
            playtest.recording.note_progress();
        }

        let state = playtest.state();
        let Some(medals) = self.medals(state) else { return };
        for event in &events {
            self.news.record(event, state, medals);
            audio.play(feedback::event_sound(event, state));
        }
        self.skid_marks.forget_after(state.ticks);
        if state.ticks > ticks_before {
            let steps = state.ticks - ticks_before;
            self.skid_marks.add(state, steps);
            if let Some(note) = feedback::engine_note(state, steps) {
                audio.play(note);
            }
        }
    }

    /// Returns the race's medal times, once the ideal lap has been worked out.
    fn medals(&self, state: &State) -> Option<MedalTimes> {
        Some(self.guide.as_ref()?.lap.medals(state.laps))
    }

    /// Runs the clock, with each car driven by its player or by a bot. Returns what happened.
    fn drive(
        &mut self,
        ui: &Ui,
        playtest: &mut Playtest<GrandPrix>,
        input: &HeldInput,
        garage: Garage,
        is_in_pack: bool,
    ) -> Vec<Event> {
        let state = playtest.state();
        self.guide.take_if(|guide| !guide.is_for(state));
        let guide = self.guide.get_or_insert_with(|| Guide::new(state));
        guide.lap.change_car(state.cars[0].entry);
        guide.change_rival(garage.bot, playtest.timeline().setup().seed);
        self.arcade.advance(ui, playtest, input, |state, keys| {
            let cars = std::array::from_fn(|car| match keys {
                Some(keys) if car == 0 || garage.rival.is_person() => {
                    self.cockpits[car].controls(car, keys, input.axes[car])
                }
                _ => guide.drive(state, car),
            });
            Input { cars, grid: (state.ticks == 0).then(|| garage.grid(is_in_pack)) }
        })
    }

    /// Shows the views, and over them the instruments, the notices and the result.
    fn show_race(
        &mut self,
        ui: &mut Ui,
        playtest: &Playtest<GrandPrix>,
        commands: &mut CommandSender,
        settings: &Settings,
        workspace: &mut Workspace,
    ) {
        let state = playtest.state();
        let Some(medals) = self.medals(state) else { return };
        let names = drivers::names(&playtest.recording, settings, self.players.value());
        let layout = Layout::of(playtest, Garage::of(settings).rival);
        let area = ui.max_rect();
        let bar_height = Banners::height(layout.shares(area)[0].width());
        let (road, bar) = area.split_top_bottom_at_y(area.max.y - bar_height);

        let road_ui = &mut ui.new_child(UiBuilder::new().max_rect(road));
        self.paint_views(road_ui, playtest, layout, settings);
        self.show_fitted_instruments(road_ui, state, layout);
        arcade::show_state_notice(road_ui, road, playtest, GAME_INFO, &commands.keymap);
        for (car, rect) in layout.shares(bar).into_iter().enumerate() {
            let news = self.news.text(car, state.ticks);
            let news = news.as_deref();
            Banners { state, car, name: &names[car], news, medals }.show(ui, rect);
        }
        if state.is_over() {
            let title = results::title(state, &names);
            let summary = results::summary(state, &names, medals);
            let card = EndCard::new(GAME_INFO, &title).remark(Some(summary));
            card.show(ui, area, playtest, commands, settings, workspace);
        }
    }

    /// Paints the world once, or once for each half of a split screen.
    fn paint_views(
        &mut self,
        ui: &Ui,
        playtest: &Playtest<GrandPrix>,
        layout: Layout,
        settings: &Settings,
    ) {
        let state = playtest.state();
        // After a seek the race is paused, and no further frames would bring a camera round.
        if playtest.transition().is_none() {
            self.cameras = Default::default();
        }
        let motion = Motion {
            elapsed: ui.input(|input| input.stable_dt).min(LONGEST_FRAME),
            lag: playtest.lag(ui.time()) / TICKS_PER_SECOND as f32,
            is_reduced: settings.reduced_motion,
        };
        let world = World {
            state,
            skid_marks: &self.skid_marks,
            guide: self.guide.as_ref().filter(|guide| guide.is_for(state)),
            ghost: self.ghost_finder.ghost(),
            hides_line: Garage::of(settings).hides_line,
            motion,
        };
        let mut paint_view = |car: usize, rect: Rect| {
            let camera = self.cameras[car].update(state, car, rect, motion);
            world.paint(&ui.painter().with_clip_rect(rect), camera, car);
        };

        let area = ui.max_rect();
        if layout == Layout::SplitScreen {
            let (left, right) = area.split_left_right_at_fraction(0.5);
            paint_view(0, left.with_max_x(left.max.x - DIVIDER_WIDTH / 2.0));
            paint_view(1, right.with_min_x(right.min.x + DIVIDER_WIDTH / 2.0));
            ui.painter().vline(area.center().x, area.y_range(), (DIVIDER_WIDTH, INK));
        } else {
            paint_view(0, area);
        }
    }

    /// Shows the instruments and the starting lights, shrunk if the window has no room for them.
    fn show_fitted_instruments(&self, ui: &mut Ui, state: &State, layout: Layout) {
        let area = ui.max_rect();
        let needed = if layout == Layout::Single { ROOM_FOR_ONE } else { ROOM_FOR_TWO };
        let scale = (area.size() / needed).min_elem().clamp(0.1, 1.0);
        let transform = TSTransform::new(area.min.to_vec2() * (1.0 - scale), scale);
        let unshrunk = transform.inverse() * area;
        let mut ui = ui.new_child(UiBuilder::new().max_rect(unshrunk));
        ui.set_clip_rect(unshrunk);
        ui.with_visual_transform(transform, |ui| {
            self.show_instruments(ui, state, layout);
            hud::paint_start_lights(ui, unshrunk, state);
        });
    }

    /// Shows the first car's instruments, or each car's in its own half of the window.
    fn show_instruments(&self, ui: &Ui, state: &State, layout: Layout) {
        let is_paired = layout != Layout::Single;
        let ghost = self.ghost_finder.ghost();
        for (car, rect) in layout.shares(ui.max_rect()).into_iter().enumerate() {
            Hud { state, car, ghost, is_paired }.show(ui, rect);
        }
    }
}
