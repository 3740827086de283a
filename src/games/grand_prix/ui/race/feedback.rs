//! The sounds and the brief messages that tell the drivers what has happened.

use crate::{
    engine::wording::format_milliseconds,
    games::grand_prix::{
        analysis::MedalTimes,
        rules::{Event, Lap, State},
    },
    language::{Message, decimal},
    ui::audio::Sound,
};

/// The steps from one note of the engine to the next.
const STEPS_PER_ENGINE_NOTE: u32 = 5;
/// The range of speed that each gear covers, in m/s.
const GEAR_SPAN: f32 = 13.0;
/// The rise in the engine's pitch from the bottom of a gear to the top, in hertz.
const PITCH_PER_GEAR: f32 = 120.0;
/// The rise in its pitch at full throttle, in hertz.
const PITCH_PER_THROTTLE: f32 = 60.0;
/// The rise in its pitch for each m/s, whatever the gear, in hertz.
const PITCH_PER_SPEED: f32 = 0.6;
/// The steps for which a message is on show.
const MESSAGE_STEPS: u32 = 180;

/// Returns the sound of an event, given the state after it.
pub(super) fn event_sound(event: &Event, state: &State) -> Sound {
    match event {
        Event::Light => Sound::Click,
        Event::Sector { .. } => Sound::Step,
        Event::Contact(_) => Sound::Blast,
        Event::Lap { .. } if state.is_over() => Sound::Fanfare,
        Event::Go | Event::Lap { .. } => Sound::Chime,
        Event::Penalty { .. } => Sound::Death,
    }
}

/// Returns the sound of the first car's engine, if one fell due in the last `steps` steps.
pub(super) fn engine_note(state: &State, steps: u32) -> Option<Sound> {
    if state.ticks % STEPS_PER_ENGINE_NOTE >= steps {
        return None;
    }
    let car = &state.cars[0];
    // Each gear runs through the same revs.
    let revs = (car.speed / GEAR_SPAN).fract();
    let pitch =
        PITCH_PER_THROTTLE * car.throttle + PITCH_PER_GEAR * revs + car.speed * PITCH_PER_SPEED;
    Some(Sound::Engine(pitch as u8))
}

/// A lap's time or a penalty, as it is told to a driver.
struct Report {
    /// The step at which it was first shown.
    step: u32,
    text: Message,
}

/// The latest message for each car.
#[derive(Default)]
pub(super) struct News {
    latest: [Option<Report>; 2],
}

impl News {
    /// Records the message of an event, if it has one, given the state after it.
    pub fn record(&mut self, event: &Event, state: &State, medals: MedalTimes) {
        let report = |text| Report { step: state.ticks, text };
        match *event {
            Event::Lap { car } if !state.is_over() => {
                let lap = state.cars[car].timing.laps.last();
                self.latest[car] = lap.map(|&lap| report(lap_news(lap, medals)));
            }
            Event::Penalty { car, offence } => {
                let seconds = decimal(offence.milliseconds() as f32 / 1000.0, 1);
                let text = message!("grand-prix-banner-penalty", offence = offence.name(), seconds);
                self.latest[car] = Some(report(text));
            }
            _ => {}
        }
    }

    /// Returns the message that a car's driver is to see at a step, if there is one.
    pub fn text(&self, car: usize, step: u32) -> Option<String> {
        let message = self.latest[car].as_ref()?;
        let is_on_show = (message.step..message.step + MESSAGE_STEPS).contains(&step);
        is_on_show.then(|| message.text.text())
    }
}

/// Returns the message about a lap: its time, with its medal or with why it has none.
fn lap_news(lap: Lap, medals: MedalTimes) -> Message {
    let time = Message::worded_by(move || format_milliseconds(lap.milliseconds));
    match medals.earned(lap.milliseconds) {
        _ if !lap.is_driven => message!("grand-prix-banner-lap-void", time),
        Some(medal) => message!("grand-prix-banner-lap-medal", time, medal = medal.label()),
        None => message!("grand-prix-banner-lap", time),
    }
}
