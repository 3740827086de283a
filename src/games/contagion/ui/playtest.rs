//! A city being eaten.

use egui::{Color32, Key, Painter, Ui, vec2};

use super::{BITE, ContagionUi, HOWL, POUNCE, editor::DETAILED_CELL, hud};
use crate::{
    engine::Vector,
    games::contagion::{
        analysis::Bot,
        art::{self, streets},
        rules::{Activity, Attack, Contagion, Dog, Ending, Enemy, Event, Food, Form, Input, State},
    },
    grid::{Cell, Direction},
    picture::people::GLOW,
    ui::{
        arcade::{
            self, Arcade, Sample,
            follow::{Follow, Framing, UNIT, units},
            hud::RED,
            story,
        },
        audio::Sound,
        context::AppContext,
        document::{GameUi, session::Session},
        playtest::Playtest,
        retro::{self, Item, Menu},
        shapes::{self, colour},
        side_panel::game_panel,
    },
};

const RIVER: Color32 = Color32::from_rgb(0x14, 0x22, 0x30);
const FIRE: Color32 = Color32::from_rgb(0xFF, 0xA2, 0x3A);
const DUST: Color32 = Color32::from_rgb(0xB0, 0xA2, 0x92);
/// From top to bottom, as each form begins and when the last is full.
const ROWS_SEEN: [f32; 6] = [12.0, 15.0, 19.0, 24.0, 29.0, 38.0];

/// Each has the line that it has got to.
#[derive(Clone, Copy)]
pub(super) enum Card {
    Briefing(usize),
    Debriefing(usize),
}

#[derive(Default)]
pub(super) struct Rampage {
    pub arcade: Arcade,
    pub card: Option<Card>,
    menu: Menu,
    /// Tells one game from the next.
    seed: Option<u64>,
    bot: Bot,
    follow: Follow,
}

fn input(keys: Sample<'_>) -> Input {
    Input {
        x: keys.axis(0, Direction::Left, Direction::Right),
        y: keys.axis(0, Direction::Up, Direction::Down),
        bite: keys.is_down(BITE),
        pounce: keys.is_down(POUNCE),
        howl: keys.is_down(HOWL),
    }
}

impl Rampage {
    pub fn show(&mut self, ui: &mut Ui, session: &mut Session<Contagion>, app: &mut AppContext) {
        game_panel(ui, session, app, ContagionUi::CARTRIDGE);
        let Some(playtest) = &mut session.playtest else { return };
        let seed = Some(playtest.timeline().setup().seed);
        if self.seed != seed {
            // The story is told once, and not again at each restart.
            let is_first = self.seed.is_none() && playtest.awaits_its_player();
            *self = Self { seed, card: is_first.then_some(Card::Briefing(0)), ..Self::default() };
        }
        let events = self.arcade.drive(ui, playtest, &app.input, |state, keys| {
            keys.map_or_else(|| self.bot.choose(state), input)
        });
        let state = playtest.state();
        events.into_iter().for_each(|event| app.sound(self.react(event, state)));
        if state.ending.is_some()
            && playtest.transition().is_some_and(|step| step.time == ui.time())
        {
            app.sound(if state.is_won() { Sound::Fanfare } else { Sound::Death });
            self.card = (state.is_won() && playtest.recording.has_just_ended())
                .then_some(Card::Debriefing(0));
        }
        self.tell(ui, state);
        arcade::frame(ui, playtest, app, RIVER, |ui, playtest, app| self.view(ui, playtest, app));
    }

    fn tell(&mut self, ui: &Ui, state: &State) {
        let told = self.card.and_then(|card| match card {
            Card::Briefing(line) => {
                Some((story::card(&state.level.briefing, line)?, Card::Briefing(line + 1)))
            }
            Card::Debriefing(line) => {
                Some((story::card(&state.level.debriefing, line)?, Card::Debriefing(line + 1)))
            }
        });
        let Some((text, next)) = told else { return self.card = None };
        let (tint, form) = (ContagionUi::CARTRIDGE.colour, state.dog.form);
        let portrait = art::draw_dog(&Dog { form, ..Dog::new(Cell::default().middle()) }, 0.0);
        retro::popup(ui, form.name(), 580.0, tint, |ui| {
            story::speech(ui, &portrait, 2.8 * form.radius(), text);
            if self.menu.show(ui, tint, vec![Item::new("Go on", ())]).is_some() {
                self.card = Some(next);
                ui.request_repaint();
            }
            self.card.take_if(|_| retro::pressed(ui, Key::Escape) > 0);
        });
    }

    fn react(&mut self, event: Event, state: &State) -> Sound {
        let (sparks, dog, glow) = (&mut self.arcade.sparks, &state.dog, colour(GLOW));
        // Words keep their size on the screen as the camera pulls back.
        let size = ROWS_SEEN[dog.form as usize] / 2.0;
        let mut say = |at: Vector, tint, points: u32| {
            sparks.words(units(at) - vec2(0.0, 12.0), tint, size, 0.9, format!("+{points}"))
        };
        match event {
            Event::Bit => Sound::Step,
            Event::Fired => Sound::EnemyShot,
            Event::Pounced => {
                sparks.burst(units(dog.at), DUST, 10, 20.0);
                Sound::Pew
            }
            Event::Howled => {
                [1.0, 0.75, 0.5].into_iter().for_each(|share| {
                    sparks.ring(units(dog.at), glow, share * Dog::HOWL_REACH * UNIT)
                });
                sparks.shake(4.0);
                Sound::Engine(60)
            }
            Event::Struck(at) => {
                sparks.burst(units(at), Color32::WHITE, 6, 14.0);
                Sound::Click
            }
            Event::Ate { meal, points } => {
                say(meal.at, Color32::WHITE, points);
                sparks.burst(
                    units(meal.at),
                    if meal.food == Food::Civilian { glow } else { DUST },
                    12,
                    18.0,
                );
                Sound::Chime
            }
            Event::Destroyed { enemy, points } => {
                say(enemy.at, FIRE, points);
                sparks.burst(
                    units(enemy.at),
                    FIRE,
                    (50.0 * enemy.kind.radius()) as usize,
                    55.0 * enemy.kind.radius(),
                );
                sparks.shake(3.0 * enemy.kind.radius());
                Sound::Blast
            }
            Event::Toppled(at) => {
                sparks.burst(units(at), DUST, 7, 26.0);
                sparks.shake(1.5);
                Sound::Bump
            }
            Event::Burst { at, radius } => {
                sparks.ring(units(at), FIRE, radius * UNIT);
                sparks.burst(units(at), FIRE, 30, radius * UNIT);
                Sound::Blast
            }
            Event::Hurt => {
                sparks.burst(units(dog.at), RED, 10, 30.0 * dog.form.radius());
                sparks.shake(3.0);
                Sound::Hit
            }
            Event::Grew => {
                sparks.burst(units(dog.at), glow, 90, 90.0 * dog.form.radius());
                sparks.ring(units(dog.at), glow, 120.0 * dog.form.radius());
                sparks.shake(6.0);
                Sound::Fanfare
            }
            Event::OfficersCame => {
                state.officers().for_each(|one| sparks.ring(units(one.at), Color32::WHITE, 50.0));
                Sound::Shot
            }
        }
    }

    fn view(&mut self, ui: &mut Ui, playtest: &Playtest<Contagion>, app: &mut AppContext) {
        let (state, is_still, rect) =
            (playtest.state(), app.settings.reduced_motion, ui.max_rect());
        let (dog, form) = (&state.dog, state.dog.form as usize);
        let rows = egui::lerp(
            ROWS_SEEN[form]..=ROWS_SEEN[form + 1],
            if dog.form == Form::Colossus { 1.0 } else { 0.4 * state.growth_share() },
        );
        let framing = self.follow.frame(
            ui,
            state.open.size(),
            units(dog.at) / UNIT,
            rect.height() / rows,
            self.arcade.sparks.jolt(is_still),
        );
        let (Framing { origin, side }, visible, painter) =
            (framing, framing.visible(ui), ui.painter());
        shapes::paint(
            painter,
            &streets::draw_ground(&state.level.layout.room, visible, side >= DETAILED_CELL),
            origin,
            side,
        );
        shapes::paint(painter, &streets::draw_rubble(state, visible), origin, side);
        let (at, glow) = (framing.place(dog.at), colour(GLOW));
        painter.add(egui::Shape::ellipse_filled(
            at + vec2(0.0, 0.8 * dog.form.radius() * side),
            vec2(1.25, 0.4) * dog.form.radius() * side,
            Color32::from_black_alpha(80),
        ));
        if dog.is_biting() {
            painter.circle(
                at,
                dog.form.reach() * side,
                Color32::from_white_alpha(18),
                (1.5, Color32::from_white_alpha(70)),
            );
        }
        state.plague_radius().into_iter().for_each(|reach| {
            _ = painter.circle(at, reach * side, glow.gamma_multiply(0.2), (4.0, glow))
        });
        state.enemies.iter().for_each(|one| telegraph(painter, one, state, framing));
        shapes::paint(painter, &art::scene(state, visible), origin, side);
        self.arcade.sparks.paint(painter, origin, side / UNIT, is_still);
        hud::show(ui, state, framing, &app.commands.keymap);
        if self.card.is_none() {
            arcade::announce(ui, rect, playtest, ContagionUi::CARTRIDGE, &app.commands.keymap);
            let title = match state.ending {
                Some(Ending::CityFell) => "The city is hers",
                Some(Ending::Exhausted) => "Out of energy",
                None => return,
            };
            arcade::game_over(ui, rect, playtest, ContagionUi::CARTRIDGE, app, title, None);
        }
    }
}

/// Where an attack is about to land. The mark fills as the time runs out.
fn telegraph(painter: &Painter, one: &Enemy, state: &State, framing: Framing) {
    let Activity::Aiming(left) = one.activity else { return };
    let (filled, side) = (1.0 - left as f32 / one.kind.aiming_steps() as f32, framing.side);
    let (length, width) = match one.kind.attack() {
        Attack::Shell(radius) => {
            painter.circle(
                framing.place(one.target),
                radius * side,
                RED.gamma_multiply(0.15),
                (2.0, RED),
            );
            painter.circle_filled(
                framing.place(one.target),
                radius * side * filled,
                RED.gamma_multiply(0.35),
            );
            return;
        }
        Attack::Ram(cells) => (cells, 2.0 * one.kind.radius()),
        Attack::Volley { .. } => (one.kind.range() + 2.0, 0.14),
    };
    for way in one.lines_of_attack() {
        let length = state.open.sight(one.at, way, length);
        for share in [1.0, filled] {
            painter.line_segment(
                [one.at, one.at + way * length * share].map(|end| framing.place(end)),
                (width * side, RED.gamma_multiply(0.35)),
            );
        }
    }
}
