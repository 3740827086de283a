//! A floor being played.

use std::path::Path;

use egui::{Color32, Rect, Shape, Stroke, Ui, Vec2, vec2};

use super::{
    QuarantineUi,
    cards::{self, Card, notebook},
    ground::{PAINTS, WARNING, ground, telegraph},
    hud,
    settings::{Progress, QuarantineSettings},
};
use crate::{
    engine::{Vector, wording::grouped},
    games::quarantine::{
        analysis::Bot,
        art::{self, INFECTED_SKIN},
        rules::{Breed, Controls, Ending, Event, Input, Quarantine, Squad, State},
    },
    grid::Direction,
    picture::people::GLOW,
    ui::{
        arcade::{
            self, Arcade, Sample,
            follow::{Follow, Framing, UNIT, units},
        },
        audio::Sound,
        context::AppContext,
        document::{GameUi, session::Session},
        input::commands::{Command, Control, Spare},
        playtest::Playtest,
        retro::Menu,
        shapes::{self, colour},
        side_panel::game_panel,
    },
};

const NIGHT: Color32 = Color32::from_rgb(0x12, 0x15, 0x1A);
/// From top to bottom.
const ROWS_SEEN: f32 = 15.0;

#[derive(Default)]
pub(super) struct Floor {
    pub arcade: Arcade,
    pub card: Option<Card>,
    pub lobby: arcade::Lobby,
    menu: Menu,
    /// Tells one game from the next.
    seed: Option<u64>,
    earlier: Progress,
    bot: Bot,
    /// Each attack's ends, its spread, whether it was a shot, and its step.
    attacks: Vec<([Vector; 2], f32, bool, u32)>,
    last_rescue: u32,
    follow: Follow,
}

fn controls(player: usize, keys: Sample<'_>) -> Controls {
    let is_down = |control| keys.is_down(Command::Player(player, control));
    let (x, y) = (
        keys.axis(player, Direction::Left, Direction::Right),
        keys.axis(player, Direction::Up, Direction::Down),
    );
    Controls {
        x,
        y,
        fire: is_down(Control::Fire),
        uses: is_down(Control::Wait)
            || player == 0 && keys.is_down(Command::Spare(Spare::TurnRight)),
    }
}

impl Floor {
    pub fn show(&mut self, ui: &mut Ui, session: &mut Session<Quarantine>, app: &mut AppContext) {
        game_panel(ui, session, app, QuarantineUi::CARTRIDGE);
        let (Some(playtest), file) = (&mut session.playtest, session.provenance.file()) else {
            return;
        };
        let (seed, mission) = (
            Some(playtest.timeline().setup().seed),
            &app.settings.game::<QuarantineSettings>().mission,
        );
        if self.seed != seed {
            let is_own = playtest.awaits_its_player();
            let saved = mission
                .progress_at(&*app.level_finder, file, &playtest.state().level.name)
                .filter(|_| is_own)
                .cloned();
            // To play a floor again after clearing it, the progress from before it is needed.
            let earlier = saved.unwrap_or_else(|| std::mem::take(&mut self.earlier));
            *self = Self { seed, earlier, card: is_own.then_some(Card::Squad), ..Self::default() };
        }
        let squad = Squad {
            first: mission.first,
            second: mission.second.filter(|_| !playtest.recording.is_demonstration),
            spare_rounds: self.earlier.spare_rounds,
        };
        let events = if self.lobby.is_hidden {
            Vec::new()
        } else {
            self.arcade.drive(ui, playtest, &app.input, |state, keys| {
                let officers = keys.map_or_else(
                    || [self.bot.choose(state, 0), Controls::NONE],
                    |keys| [0, 1].map(|player| controls(player, keys)),
                );
                Input { officers, squad: (state.ticks == 0).then_some(squad) }
            })
        };
        let (state, has_stepped) =
            (playtest.state(), playtest.transition().is_some_and(|step| step.time == ui.time()));
        for event in events {
            app.sound(self.react(event, state));
        }
        if has_stepped && state.ending.is_some() {
            app.sound(if state.is_won() { Sound::Fanfare } else { Sound::Death });
            if state.is_won() && playtest.recording.has_just_ended() {
                self.save_progress(state, file, app);
            }
        }
        arcade::frame(ui, playtest, app, NIGHT, |ui, playtest, app| self.view(ui, playtest, app));
        if let Some(card) = self.card.filter(|_| self.lobby.shows(&app.input)) {
            let is_left =
                card == Card::Squad && ui.input(|input| input.key_pressed(egui::Key::Escape));
            self.card = card.show(
                ui,
                &mut self.menu,
                playtest.state(),
                &self.earlier,
                &mut app.commands,
                &mut app.settings,
            );
            if is_left {
                self.lobby.leave(&mut app.commands, &app.workspace);
            } else if self.card != Some(card) {
                self.menu = Menu::default();
                ui.request_repaint();
            }
        }
    }

    fn save_progress(&mut self, state: &State, file: Option<&Path>, app: &mut AppContext) {
        let next = &state.level.next;
        let progress = (!next.is_empty()).then(|| Progress {
            floor: app.level_finder.progress_key(
                file.and_then(|file| app.level_finder.file_beside(file, next)).as_deref(),
                next,
            ),
            score: self.earlier.score.saturating_add(state.score),
            spare_rounds: state.spare_rounds(),
            notebook: notebook(state, &self.earlier),
        });
        app.settings
            .game_mut::<QuarantineSettings>()
            .mission
            .advance(&self.earlier.floor, progress);
        self.card = Some(Card::Debriefing(0));
    }

    fn react(&mut self, event: Event, state: &State) -> Sound {
        let sparks = &mut self.arcade.sparks;
        let mut say = |at: Vector, tint, text: String| {
            sparks.words(units(at) - vec2(0.0, 18.0), tint, 7.0, 1.2, text)
        };
        match event {
            Event::PickedUp(at, thing) => say(at, Color32::WHITE, thing.name()),
            Event::Rescued(at) => say(at, QuarantineUi::CARTRIDGE.colour, "Rescued".into()),
            Event::Turned(at) => say(at, WARNING, "Lost to the light".into()),
            Event::PutOut(at) => say(at, Color32::WHITE, "Put out".into()),
            Event::Attacked { from, to, spread, is_shot } => {
                self.attacks.push(([from, to], spread, is_shot, state.ticks));
                return if is_shot { Sound::Shot } else { Sound::Bump };
            }
            Event::Sprayed { from, way } => {
                [0.8, 1.5, 2.2].into_iter().for_each(|along| {
                    sparks.burst(units(from + way * along), Color32::WHITE, 7, 8.0 * along)
                });
                return Sound::Step;
            }
            Event::Struck(at) => {
                sparks.burst(units(at), colour(INFECTED_SKIN), 5, 12.0);
                return Sound::Click;
            }
            Event::Killed(one) => {
                sparks.burst(
                    units(one.at),
                    colour(GLOW),
                    (50.0 * one.breed.radius()) as usize,
                    60.0 * one.breed.radius(),
                );
                return Sound::Blast;
            }
            Event::Swiped(one) => {
                sparks.ring(units(one.at), WARNING, one.breed.reach() * UNIT);
                if one.breed == Breed::Boss {
                    sparks.shake(5.0);
                }
                return Sound::EnemyShot;
            }
            Event::Hurt(at) => {
                sparks.burst(units(at), WARNING, 10, 16.0);
                sparks.shake(2.5);
                return Sound::Hit;
            }
            Event::Battered(at) => {
                sparks.burst(units(at), PAINTS[0], 4, 12.0);
                return Sound::Bump;
            }
            Event::DoorSwung => return Sound::Click,
        }
        self.last_rescue = if state
            .rescued
            .last()
            .is_some_and(|last| state.officers.iter().any(|one| one.at.is_within(1.3, last.at)))
        {
            state.ticks
        } else {
            self.last_rescue
        };
        Sound::Chime
    }

    /// It keeps every officer who is up in view.
    fn aim(&mut self, ui: &Ui, state: &State, is_still: bool) -> Framing {
        let followed =
            state.officers.iter().filter(|one| one.is_standing() || state.ending.is_some());
        let squad = Rect::from_points(
            &followed.map(|one| egui::pos2(one.at.x, one.at.y)).collect::<Vec<_>>(),
        );
        let view = ui.max_rect().size();
        let side = (view.y / ROWS_SEEN).min((view / (squad.size() + Vec2::splat(8.0))).min_elem());
        self.follow.frame(
            ui,
            state.open.size(),
            squad.center().to_vec2(),
            side,
            self.arcade.sparks.jolt(is_still),
        )
    }

    fn view(&mut self, ui: &mut Ui, playtest: &Playtest<Quarantine>, app: &mut AppContext) {
        let (state, is_still, rect) =
            (playtest.state(), app.settings.reduced_motion, ui.max_rect());
        let (framing, painter) = (self.aim(ui, state, is_still), ui.painter());
        let (Framing { origin, side }, visible) = (framing, framing.visible(ui));
        let place = |at| framing.place(at);
        painter.add(ground(state, visible, origin, side));
        for (source, radius) in
            state.sources.iter().flat_map(|source| [1.0, 1.6, 2.3].map(|radius| (source, radius)))
        {
            painter.circle_filled(
                place(source.at),
                radius * side * if source.is_great { 2.0 } else { 1.0 },
                colour(GLOW).gamma_multiply(0.06),
            );
        }
        state.infected.iter().for_each(|one| telegraph(painter, one, place(one.at), side));
        shapes::paint(painter, &art::scene(state, visible), origin, side);
        self.attacks.retain(|&(.., step)| (step..step + 6).contains(&state.ticks));
        for &([from, to], spread, is_shot, _) in &self.attacks {
            let (across, tint) = (
                (to - from).right() * spread,
                if is_shot { Color32::from_rgb(0xFF, 0xE9, 0x9A) } else { Color32::WHITE },
            );
            painter.add(Shape::convex_polygon(
                [from, to + across, to - across].map(place).into(),
                tint.gamma_multiply(0.25),
                Stroke::NONE,
            ));
            painter.line_segment(
                [from.towards(to, 0.12), to].map(place),
                (if is_shot { 2.0 } else { 0.0 }, tint),
            );
        }
        self.arcade.sparks.paint(painter, origin, side / UNIT, is_still);
        // Until the first step, the state does not have the squad that is being chosen.
        if self.card.is_none() || state.ticks > 0 {
            hud::show(
                ui,
                rect,
                state,
                self.earlier.score,
                (self.last_rescue..self.last_rescue + 360).contains(&state.ticks),
                &place,
            );
        }
        if self.card.is_none() {
            arcade::announce(ui, rect, playtest, QuarantineUi::CARTRIDGE, &app.commands.keymap);
            let title = match state.ending {
                Some(Ending::Cleared) => cards::victory(state, &self.earlier),
                Some(Ending::Overrun) => "Overrun",
                Some(Ending::TooFewLeft) => "Too few left",
                None => return,
            };
            let total = (self.earlier.score > 0).then(|| {
                format!(
                    "With the floors before: {}",
                    grouped(self.earlier.score.saturating_add(state.score) as usize)
                )
            });
            arcade::game_over(ui, rect, playtest, QuarantineUi::CARTRIDGE, app, title, total);
        }
    }
}
