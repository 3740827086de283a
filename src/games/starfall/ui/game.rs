//! A game in the sky, by keys or by mouse.

use egui::{Color32, Rect, Ui, pos2, vec2};

use super::{
    StarfallUi,
    sky::{Sky, units},
};
use crate::{
    engine::{
        Game, Vector,
        wording::{excerpt, grouped},
    },
    games::starfall::{
        analysis::choose_input,
        art::{self, DANGER, FRIENDLY, enemy_colour, gift_colour},
        rules::{Event, FIELD, Flight, Gift, Input, Kind, Starfall, State},
    },
    grid::Direction,
    profile::records::{LevelKey, high_scores},
    ui::{
        arcade::{self, Arcade, Sample},
        audio::Sound,
        context::AppContext,
        document::{GameUi, session::Session},
        input::commands::{Command, Control},
        playtest::Playtest,
        retro,
        shapes::{self, colour},
        side_panel::game_panel,
        widgets::{Pointer, Touch},
    },
};

const BACKDROP: Color32 = Color32::from_rgb(0x15, 0x12, 0x28);
const ACCENT: Color32 = StarfallUi::CARTRIDGE.colour;
const PAST_SCORES: usize = 5;

#[derive(Default)]
struct Mouse {
    pointer: Pointer,
    /// Where the ship is to go, from when the mouse moves until an arrow is pressed.
    target: Option<Vector>,
    /// A click fires even if it is over within a step.
    is_clicked: bool,
}

impl Mouse {
    fn input(&mut self, state: &State, keys: Sample<'_>) -> Input {
        let fire = keys.is_down(Command::Player(0, Control::Fire))
            | self.pointer.is_held()
            | std::mem::take(&mut self.is_clicked);
        let arrows = [
            keys.axis(0, Direction::Left, Direction::Right),
            keys.axis(0, Direction::Up, Direction::Down),
        ];
        self.target = self.target.filter(|_| arrows == [0, 0]);
        let steer = |along: f32| {
            ((along / Input::SPEED_PER_STRENGTH) as i8)
                .clamp(-Input::MAX_STRENGTH, Input::MAX_STRENGTH)
        };
        let [x, y] =
            self.target.map_or(arrows.map(|arrow| arrow * Input::KEY_STRENGTH), |target| {
                <[f32; 2]>::from(target - state.ship.position).map(steer)
            });
        Input { x, y, fire }
    }
}

#[derive(Default)]
pub(super) struct Cockpit {
    pub arcade: Arcade,
    mouse: Mouse,
    /// The level's best names and scores, with the seed of the game that they were read for.
    past: Option<(u64, Vec<(String, u64)>)>,
}

impl Cockpit {
    pub fn show(&mut self, ui: &mut Ui, session: &mut Session<Starfall>, app: &mut AppContext) {
        game_panel(ui, session, app, StarfallUi::CARTRIDGE);
        let Some(playtest) = &mut session.playtest else { return };
        let seed = playtest.timeline().setup().seed;
        if self.past.as_ref().is_none_or(|&(read_for, _)| read_for != seed) {
            let games = app
                .records
                .finished(Starfall::ID, Some(LevelKey::of::<Starfall>(playtest.timeline().level())))
                .unwrap_or_default();
            let line = |game: &crate::profile::records::GameRow| {
                (
                    game.seats.first().map(|seat| seat.name.clone()).unwrap_or_default(),
                    game.outcome.score as u64,
                )
            };
            self.past =
                Some((seed, high_scores(&games).into_iter().take(PAST_SCORES).map(line).collect()));
        }
        arcade::frame(ui, playtest, app, BACKDROP, |ui, playtest, app| {
            let sky = Sky::fit(ui.max_rect(), vec2(230.0, 8.0));
            self.listen(ui, sky, playtest, app);
            let events = self.arcade.drive(ui, playtest, &app.input, |state, keys| {
                keys.map_or_else(|| choose_input(state), |keys| self.mouse.input(state, keys))
            });
            for event in events {
                app.sound(self.react(event, playtest.state()));
            }
            self.paint(ui, sky, playtest, app);
        });
    }

    fn listen(&mut self, ui: &Ui, sky: Sky, playtest: &mut Playtest<Starfall>, app: &AppContext) {
        let field = ui.interact(sky.rect, ui.make_persistent_id("sky"), egui::Sense::hover());
        field.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Image, true, "Sky"));
        let touches = self.mouse.pointer.listen(ui, sky.rect, app.input.blocked, drop);
        if touches.iter().any(|touch| matches!(touch, Touch::Press { .. }))
            && !playtest.state().is_over()
        {
            self.mouse.is_clicked = true;
            playtest.take_over(ui.time());
        }
        // Once it steers, it goes on steering from beyond the edge.
        let is_steering = |&place: &egui::Pos2| {
            !app.input.blocked && (sky.rect.contains(place) || self.mouse.target.is_some())
        };
        let has_moved =
            ui.input(|input| input.pointer.delta() != egui::Vec2::ZERO) || !touches.is_empty();
        if let Some(place) = ui.pointer_latest_pos().filter(is_steering).filter(|_| has_moved) {
            self.mouse.target =
                Some(crate::games::starfall::rules::Ship::confined(sky.point_at(place)));
        }
        if field.hovered() && self.mouse.target.is_some() {
            ui.set_cursor_icon(egui::CursorIcon::Crosshair);
        }
    }

    fn react(&mut self, event: Event, state: &State) -> Sound {
        let (sparks, ship) = (&mut self.arcade.sparks, units(state.ship.position));
        match event {
            Event::Fired => Sound::Pew,
            Event::EnemyFired => Sound::Click,
            Event::Dived => Sound::EnemyShot,
            Event::WaveLaunched { number, kind, waited } => {
                if waited || kind == Kind::Boss {
                    let (text, tint) = if kind == Kind::Boss {
                        ("The queen is coming".into(), colour(DANGER))
                    } else {
                        (format!("Wave {number}"), Color32::WHITE)
                    };
                    sparks.words(units(FIELD) / 2.0, tint, 18.0, 1.6, text);
                }
                Sound::Step
            }
            Event::Hit(at) => {
                sparks.burst(units(at), Color32::WHITE, 3, 9.0);
                Sound::Step
            }
            Event::Destroyed { enemy, points } => {
                let (at, tint, size) =
                    (units(enemy.position), colour(enemy_colour(enemy.kind)), enemy.radius());
                sparks.burst(at, tint, (size * size / 7.0) as usize + 4, size * 2.6);
                sparks.ring(at, tint, size * 2.0);
                if enemy.flight == Flight::Diving || enemy.kind == Kind::Boss {
                    sparks.words(at, Color32::WHITE, 9.0, 0.8, grouped(points as usize));
                }
                if enemy.kind == Kind::Boss {
                    sparks.shake(7.0);
                    return Sound::Fanfare;
                }
                Sound::Blast
            }
            Event::Collected(gift) => {
                let text = match gift {
                    Gift::Gun => "More guns",
                    Gift::Shield => "Shield",
                    Gift::Life => "Extra ship",
                };
                sparks.words(ship - vec2(0.0, 22.0), colour(gift_colour(gift)), 10.0, 1.1, text);
                Sound::Chime
            }
            Event::ShieldLost => {
                sparks.ring(ship, colour(FRIENDLY), 40.0);
                sparks.shake(3.0);
                Sound::Hit
            }
            Event::ShipLost(at) => {
                sparks.burst(units(at), colour(FRIENDLY), 60, 60.0);
                sparks.ring(units(at), Color32::WHITE, 60.0);
                sparks.shake(8.0);
                Sound::Death
            }
        }
    }

    fn paint(&mut self, ui: &Ui, steady: Sky, playtest: &Playtest<Starfall>, app: &mut AppContext) {
        let (state, lag, is_still) =
            (playtest.state(), playtest.lag(ui.time()), app.settings.reduced_motion);
        let painter = steady
            .paint_stars(ui, if is_still { 0.0 } else { (state.ticks as f32 - lag).max(0.0) });
        let sky = Sky {
            rect: steady.rect.translate(self.arcade.sparks.jolt(is_still) * steady.scale),
            ..steady
        };
        for shot in &state.enemy_shots {
            painter.circle_filled(
                sky.place(shot.position - shot.velocity * lag),
                5.5 * sky.scale,
                colour(DANGER).gamma_multiply(0.2),
            );
        }
        sky.paint(&painter, &art::scene(state, lag));
        if state.ship.has_shield {
            let at = sky.place(state.ship.position - state.ship.velocity * lag);
            painter.circle(
                at,
                16.0 * sky.scale,
                colour(FRIENDLY).gamma_multiply(0.12),
                (sky.scale, colour(FRIENDLY).gamma_multiply(0.8)),
            );
        }
        for (boss, row) in state
            .enemies
            .iter()
            .filter(|enemy| enemy.kind == Kind::Boss && enemy.is_in_sight())
            .zip(1u8..5)
        {
            let bar = Rect::from_min_size(
                steady.rect.min + vec2(40.0, 6.0 * f32::from(row)) * sky.scale,
                vec2(240.0, 3.5) * sky.scale,
            );
            painter.rect_filled(bar, 2, Color32::from_white_alpha(40));
            painter.rect_filled(
                bar.split_left_right_at_fraction(boss.health as f32 / boss.full_health as f32).0,
                2,
                colour(DANGER),
            );
        }
        self.arcade.sparks.paint(&painter, sky.rect.min, sky.scale, is_still);
        ui.painter().rect_stroke(
            steady.rect,
            0,
            (2.0, ACCENT.gamma_multiply(0.3)),
            egui::StrokeKind::Outside,
        );
        self.display(ui, steady, state);
        arcade::announce(ui, steady.rect, playtest, StarfallUi::CARTRIDGE, &app.commands.keymap);
        if state.is_over() {
            arcade::game_over(
                ui,
                steady.rect,
                playtest,
                StarfallUi::CARTRIDGE,
                app,
                if state.is_won() { "Sky cleared" } else { "Game over" },
                None,
            );
        }
    }

    fn display(&self, ui: &Ui, sky: Sky, state: &State) {
        let (unit, painter) = (15.0 * sky.scale, ui.painter());
        let figure =
            |at, name: &str, value: String| arcade::figure(ui, at, unit, name, &value, ACCENT);
        let mut left = figure(
            sky.rect.min + vec2(-100.0, 30.0) * sky.scale,
            "Score",
            grouped(state.score as usize),
        );
        let waves = if state.level().is_endless {
            String::new()
        } else {
            format!("/{}", state.level().waves.len())
        };
        left = figure(left, "Wave", format!("{}{waves}", state.schedule.launched));
        left = figure(left, "Difficulty", format!("{:.0}%", state.difficulty() * 100.0));
        left = figure(left, "Ships", state.ship.lives.to_string());
        for life in 0..state.ship.lives {
            let at =
                left + vec2(0.6 + 1.2 * (life % 5) as f32, 0.2 + 1.3 * (life / 5) as f32) * unit;
            shapes::paint(painter, &art::ship(Vector::ZERO, 0.0, -0.8), at, sky.scale * 0.7);
        }

        let corner = pos2(sky.rect.max.x + 14.0 * sky.scale, sky.rect.min.y + 30.0 * sky.scale);
        retro::lettering(painter, corner, "Best", (unit / 14.0).round().max(1.0), ACCENT);
        let mut table: Vec<(&str, u64)> = self
            .past
            .iter()
            .flat_map(|(_, past)| past)
            .map(|(name, score)| (name.as_str(), *score))
            .collect();
        let place = table.partition_point(|&(_, score)| score >= state.score);
        table.insert(place, ("This game", state.score));
        for (row, (name, score)) in table.into_iter().enumerate() {
            let (at, tint) = (
                corner + vec2(0.0, 1.0 + 1.75 * row as f32) * unit,
                if row == place { ACCENT } else { retro::BRIGHT },
            );
            let font = |share: f32| egui::FontId::monospace((unit * share).round().max(9.0));
            let rect =
                painter.text(at, egui::Align2::LEFT_TOP, grouped(score as usize), font(0.66), tint);
            painter.text(
                rect.left_bottom(),
                egui::Align2::LEFT_TOP,
                excerpt(name, 18),
                font(0.45),
                retro::DIM,
            );
        }
    }
}
