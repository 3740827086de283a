//! A race: its drivers, its ghost and its views.

use std::{collections::VecDeque, sync::Arc};

use egui::{Color32, Rect, Ui};

use super::{
    GrandPrixUi,
    camera::{Camera, Chase},
    cockpit::Cockpit,
    garage,
    hud::{CAR_NAMES, Hud},
    scene::{self, Pose},
    settings::{GrandPrixSettings, Rival},
};
use crate::{
    engine::{Game, Vector, wording::stopwatch},
    formats::{FileText, replay},
    games::grand_prix::{
        analysis::{Bot, Ghost, Line, Plan},
        files::{GRASS, LIVERIES},
        rules::{Car, Event, GrandPrix, Input, State, Track},
    },
    profile::{
        Settings,
        records::{LevelKey, Records, high_scores},
    },
    ui::{
        arcade::{self, Arcade},
        audio::Sound,
        background::Background,
        context::AppContext,
        document::{GameUi, session::Session},
        playtest::Playtest,
        retro::Menu,
        shapes::colour,
        side_panel::game_panel,
    },
};

const MOST_SKIDS: usize = 500;
/// In steps: between two notes of the engine, and for which a penalty is on show.
const ENGINE_NOTE: u32 = 5;
const NEWS_TIME: u32 = 180;

/// What is worked out once for a track.
struct Guide {
    track: Arc<Track>,
    line: Arc<Line>,
    plan: Plan,
    corners: Vec<usize>,
    bots: [Bot; 2],
}

#[derive(Default)]
pub(super) struct Race {
    pub arcade: Arcade,
    pub garage: Option<Menu>,
    pub lobby: arcade::Lobby,
    /// The seed of the game that the garage was last opened for, which tells one game from the next.
    seed: Option<u64>,
    guide: Option<Guide>,
    cockpits: [Cockpit; 2],
    chases: [Chase; 2],
    ghost: Background<(u64, usize), Option<Ghost>>,
    /// Each with the step that left it.
    skids: VecDeque<(u32, [Vector; 2])>,
    news: [Option<(u32, String)>; 2],
}

impl Race {
    pub fn show(&mut self, ui: &mut Ui, session: &mut Session<GrandPrix>, app: &mut AppContext) {
        game_panel(ui, session, app, GrandPrixUi::CARTRIDGE);
        let Some(playtest) = &mut session.playtest else { return };
        let seed = Some(playtest.timeline().setup().seed);
        if self.seed != seed {
            let is_own = playtest.awaits_its_player();
            *self = Self { seed, garage: is_own.then(Menu::default), ..Self::default() };
        }
        self.find_ghost(ui, playtest, &mut *app.records);
        if !self.lobby.is_hidden {
            self.drive(ui, playtest, app);
        }
        arcade::frame(ui, playtest, app, colour(GRASS), |ui, playtest, app| {
            self.views(ui, playtest, app)
        });
        let menu = self.garage.as_mut().filter(|_| self.lobby.shows(&app.input));
        if let Some(races) = menu.and_then(|menu| garage::show(ui, menu, &mut app.settings)) {
            if races {
                self.garage = None;
                playtest.take_over(ui.time());
            } else {
                self.lobby.leave(&mut app.commands, &app.workspace);
            }
            ui.request_repaint();
        }
    }

    /// The best lap in the records, or in this race.
    fn find_ghost(&mut self, ui: &Ui, playtest: &Playtest<GrandPrix>, records: &mut dyn Records) {
        let timeline = playtest.timeline();
        self.ghost.want_with(
            ui,
            &(timeline.setup().seed, playtest.state().cars[0].timing.laps.len()),
            || {
                let (level, inputs) =
                    (timeline.level().clone(), timeline.inputs()[..timeline.cursor()].to_vec());
                let games = records
                    .finished(GrandPrix::ID, Some(LevelKey::of::<GrandPrix>(&level)))
                    .unwrap_or_default();
                let record = high_scores(&games)
                    .first()
                    .and_then(|best| records.game(GrandPrix::ID, best.ticket.number).ok());
                move |_, _| {
                    let record = record.and_then(|(_, text)| {
                        replay::read::<GrandPrix>(&FileText::new(&text).ok()?).ok()
                    });
                    let ghosts = [
                        record.and_then(|game| Ghost::from_race(&game.level, &game.inputs)),
                        Ghost::from_race(&level, &inputs),
                    ];
                    Some(ghosts.into_iter().flatten().min_by_key(|ghost| ghost.milliseconds))
                }
            },
        );
    }

    fn drive(&mut self, ui: &Ui, playtest: &mut Playtest<GrandPrix>, app: &mut AppContext) {
        let (state, garage, axes) =
            (playtest.state(), app.settings.game::<GrandPrixSettings>().garage, app.input.axes);
        self.guide.take_if(|guide| !Arc::ptr_eq(&guide.track, &state.track));
        let guide = self.guide.get_or_insert_with(|| {
            let line = Arc::new(Line::new(&state.track));
            let plan = Plan::ideal(&state.track, &line, state.cars[0].entry);
            Guide {
                track: state.track.clone(),
                bots: [0, 1].map(|_| Bot::new(line.clone())),
                corners: plan.corners(),
                plan,
                line,
            }
        });
        if guide.plan.entry != state.cars[0].entry {
            guide.plan = Plan::ideal(&guide.track, &guide.line, state.cars[0].entry);
        }
        let before = state.ticks;
        let events = self.arcade.drive(ui, playtest, &app.input, |state, keys| {
            let cars =
                [0, 1].map(|car| match keys.filter(|_| car == 0 || garage.rival.is_person()) {
                    Some(keys) => self.cockpits[car].controls(car, keys, axes[car]),
                    None => guide.bots[car].choose(state, car),
                });
            Input { cars, grid: (state.ticks == 0).then(|| garage.grid()) }
        });
        // An attempt is stored as it goes, so that one that is left is recorded too.
        if events.iter().any(|event| matches!(event, Event::Go | Event::Lap { .. }))
            && playtest.awaits_move()
        {
            playtest.recording.note_progress();
        }
        let state = playtest.state();
        for event in events {
            app.sound(self.react(event, state));
        }
        self.skids.retain(|&(step, _)| step <= state.ticks);
        if state.ticks > before {
            self.leave_traces(state, state.ticks - before, app);
        }
    }

    fn leave_traces(&mut self, state: &State, steps: u32, app: &mut AppContext) {
        let is_sliding = |car: &&Car| car.demand > 1.07 && car.speed > 3.0;
        for car in state.cars.iter().filter(is_sliding) {
            let wheels =
                [-0.8, 0.8].map(|side| car.at - car.heading * 1.6 + car.heading.right() * side);
            self.skids.extend(wheels.map(|wheel| {
                (state.ticks, [wheel, wheel - car.velocity() * (steps as f32 / 60.0)])
            }));
        }
        self.skids.drain(..self.skids.len().saturating_sub(MOST_SKIDS));
        if state.ticks % ENGINE_NOTE < steps {
            // Each gear runs through the same revs.
            let car = &state.cars[0];
            app.sound(Sound::Engine(
                (60.0 * car.throttle + 120.0 * (car.speed / 13.0).fract() + car.speed * 0.6) as u8,
            ));
        }
    }

    fn react(&mut self, event: Event, state: &State) -> Sound {
        match event {
            Event::Light => Sound::Click,
            Event::Go => Sound::Chime,
            Event::Sector { .. } => Sound::Step,
            Event::Contact(_) => Sound::Blast,
            Event::Lap { .. } if state.is_over() => Sound::Fanfare,
            Event::Lap { car } => {
                self.news[car] = state.cars[car]
                    .timing
                    .laps
                    .last()
                    .map(|lap| (state.ticks, format!("Lap {}", stopwatch(lap.milliseconds))));
                Sound::Chime
            }
            Event::Penalty { car, offence } => {
                self.news[car] = Some((
                    state.ticks,
                    format!("{}: +{:.1} s", offence.name(), offence.milliseconds() as f32 / 1000.0),
                ));
                Sound::Death
            }
        }
    }

    fn views(&mut self, ui: &mut Ui, playtest: &Playtest<GrandPrix>, app: &mut AppContext) {
        let (state, all) = (playtest.state(), ui.max_rect());
        let is_live = playtest.timeline().next_input().is_none();
        let is_split = state.cars.len() == 2
            && !state.shares_camera
            && app.settings.game::<GrandPrixSettings>().garage.rival == Rival::SplitScreen
            && (is_live || !playtest.recording.is_of_the_past());
        let halves = all.split_left_right_at_fraction(0.5);
        let lag = playtest.lag(ui.time()) / 60.0;
        if is_split {
            self.view(ui, halves.0.with_max_x(halves.0.max.x - 1.5), 0, state, lag, &app.settings);
            self.view(ui, halves.1.with_min_x(halves.1.min.x + 1.5), 1, state, lag, &app.settings);
            ui.painter().vline(all.center().x, all.y_range(), (3.0, crate::ui::style::theme::INK));
        } else {
            self.view(ui, all, 0, state, lag, &app.settings);
        }
        let ghost = self.ghost.latest().and_then(|(_, ghost)| ghost.as_ref());
        let panes = if is_split || state.shares_camera && state.cars.len() == 2 {
            vec![halves.0, halves.1]
        } else {
            vec![all]
        };
        for (car, &rect) in panes.iter().enumerate() {
            let news = self.news[car]
                .as_ref()
                .filter(|(step, _)| (*step..step + NEWS_TIME).contains(&state.ticks));
            Hud { state, car, ghost, rect, is_paired: panes.len() == 2 }
                .show(ui, news.map(|(_, text)| text.as_str()));
        }
        super::hud::lights(ui, all, state);
        arcade::announce(ui, all, playtest, GrandPrixUi::CARTRIDGE, &app.commands.keymap);
        if state.is_over() {
            let title = match (state.cars.len(), state.winner()) {
                (1, _) => "Chequered flag",
                (_, Some(0)) => "Red wins",
                _ => "Blue wins",
            };
            let line = |car: usize| {
                let (name, timing) = (CAR_NAMES[car], &state.cars[car].timing);
                state.total_time(car).map_or(format!("{name}: retired"), |total| {
                    format!(
                        "{name}: {}, with {:.1} s of penalties",
                        stopwatch(total),
                        timing.penalty as f32 / 1000.0
                    )
                })
            };
            let mut lines: Vec<String> = (0..state.cars.len()).map(line).collect();
            lines.push(format!(
                "The time at the top is {} best lap.",
                if state.cars.len() == 2 { "Red's" } else { "your" }
            ));
            let lines = lines.join("\n");
            arcade::game_over(ui, all, playtest, GrandPrixUi::CARTRIDGE, app, title, Some(lines));
        }
    }

    fn aim(
        &mut self,
        ui: &Ui,
        rect: Rect,
        car: usize,
        state: &State,
        lag: f32,
        settings: &Settings,
    ) -> Camera {
        let seen = |car: &Car| car.at - car.velocity() * lag;
        let (seconds, is_steady) =
            (ui.input(|input| input.stable_dt).min(0.1), settings.reduced_motion);
        if state.shares_camera && state.is_racing(0) && state.is_racing(1) {
            let (leader, other) = (&state.cars[state.leader()], &state.cars[1 - state.leader()]);
            let (middle, apart) =
                (seen(leader).towards(seen(other), 0.5), (leader.at - other.at).length());
            let way = state.track.station((leader.station + other.station) / 2 + 3).ahead;
            let camera = self.chases[0].follow(
                middle,
                way,
                110.0 + 1.2 * leader.speed + apart,
                rect,
                seconds,
                is_steady,
            );
            // Whatever lags in the camera, both cars are on the screen.
            let anchor =
                if is_steady { rect.center() } else { rect.lerp_inside(egui::vec2(0.5, 0.68)) };
            return Camera {
                focus: middle,
                anchor,
                scale: camera.scale.min(0.29 * rect.size().min_elem() / (apart / 2.0).max(1.0)),
                ..camera
            };
        }
        let own = &state.cars
            [if state.is_racing(car) || !state.is_racing(1 - car) { car } else { 1 - car }];
        self.chases[car].follow(
            seen(own),
            own.heading,
            62.0 + 1.65 * own.speed,
            rect,
            seconds,
            is_steady,
        )
    }

    fn view(
        &mut self,
        ui: &Ui,
        rect: Rect,
        car: usize,
        state: &State,
        lag: f32,
        settings: &Settings,
    ) {
        let (camera, painter) =
            (self.aim(ui, rect, car, state, lag, settings), ui.painter().with_clip_rect(rect));
        scene::paint_track(&painter, camera, &state.track, |sector| {
            state.marshal.is_yellow(sector)
        });
        for (_, ends) in &self.skids {
            painter.line_segment(
                ends.map(|end| camera.place(end)),
                (0.35 * camera.scale, Color32::from_black_alpha(90)),
            );
        }
        if let Some(guide) =
            self.guide.as_ref().filter(|guide| Arc::ptr_eq(&guide.track, &state.track))
        {
            scene::paint_boards(&painter, camera, &state.track, &guide.corners);
            if !settings.game::<GrandPrixSettings>().garage.hides_line {
                scene::paint_line(&painter, camera, &state.track, &guide.line, &guide.plan);
            }
        }
        let into_lap = (state.clock() - state.cars[car].timing.lap_start()) as f32 / 1000.0 - lag;
        let ghost = self.ghost.latest().and_then(|(_, ghost)| ghost.as_ref()?.pose(into_lap));
        if let Some((at, heading)) =
            ghost.filter(|_| state.lights().is_none() && state.is_racing(car))
        {
            scene::paint_car(
                &painter,
                camera,
                &Pose { at, heading, steer: 0.0, brake: 0.0 },
                Color32::WHITE,
                0.4,
            );
        }
        for (index, car) in state
            .cars
            .iter()
            .enumerate()
            .filter(|&(index, _)| state.is_racing(index) || state.is_over())
        {
            let pose = Pose {
                at: car.at - car.velocity() * lag,
                heading: car.heading,
                steer: car.steer,
                brake: car.brake,
            };
            scene::paint_car(
                &painter,
                camera,
                &pose,
                colour(LIVERIES[index]),
                if state.is_intangible() && state.cars.len() == 2 { 0.6 } else { 1.0 },
            );
        }
    }
}
