//! A city being played: each frame's steps, and what follows from them.
//!
//! A *city* is a level. A *card* is a panel of the story. The *briefing* is the cards before play,
//! and the *debriefing* those after a win.

use egui::{Color32, Ui};

use super::{
    cards::{Card, Cards},
    effects, hud,
    info::GAME_INFO,
    keys::read_input,
    view,
};
use crate::{
    analysis::{Analysis, Bot, BotSetup},
    games::contagion::rules::{Contagion, Ending, Event, State},
    profile::Settings,
    ui::{
        arcade::{
            self, Arcade,
            camera::{EFFECT_UNITS_PER_CELL, FollowCamera},
        },
        audio::Sound,
        context::{AppContext, CommandSender, Workspace},
        document::session::Session,
        end_card::EndCard,
        input::{HeldInput, keymap::Keymap},
        playtest::Playtest,
        side_panel::game_panel,
    },
};

/// The colour of what lies outside the city.
const RIVER: Color32 = Color32::from_rgb(0x14, 0x22, 0x30);

/// What the window keeps about a city in play, beside its state.
#[derive(Default)]
pub(super) struct CityPlaytest {
    /// The keys and the visual effects, as every real-time game keeps them.
    pub arcade: Arcade,
    cards: Cards,
    /// The seed of the game in play, which tells one game from the next.
    seed: Option<u64>,
    /// The bot, once it has been given the controls.
    bot: Option<Bot<Contagion>>,
    camera: FollowCamera,
}

impl CityPlaytest {
    /// Plays the steps that are due in this frame, and shows the result.
    pub fn show(&mut self, ui: &mut Ui, session: &mut Session<Contagion>, app: &mut AppContext) {
        game_panel(ui, session, app, GAME_INFO);
        let Some(playtest) = &mut session.playtest else { return };
        if self.seed != Some(playtest.timeline().setup().seed) {
            self.begin_game(playtest);
        }
        let events = self.play_steps(ui, playtest, &app.input);
        let state = playtest.state();
        for event in events {
            app.audio.play(effects::react(event, state, &mut self.arcade.effects));
        }
        let has_stepped = playtest.transition().is_some_and(|step| step.time == ui.time());
        if has_stepped && state.ending.is_some() {
            app.audio.play(if state.is_won() { Sound::Fanfare } else { Sound::Death });
            // Only a person's own win needs storing, so a replay gets no debriefing.
            let has_just_won = state.is_won() && playtest.recording.needs_storing();
            self.cards.current = has_just_won.then_some(Card::Debriefing { line: 0 });
        }
        self.cards.show(ui, state);
        arcade::play_screen(ui, playtest, app, RIVER, |ui, playtest, app| {
            self.paint(ui, playtest.state(), app.settings.reduced_motion, &app.commands.keymap);
            if !self.shows_card() {
                show_banners(ui, playtest, &mut app.commands, &app.settings, &mut app.workspace);
            }
        });
    }

    /// Returns whether a card is on show, which stops the game.
    pub fn shows_card(&self) -> bool {
        self.cards.current.is_some()
    }

    /// Resets for a new game. The briefing is shown before a person's first game, and not after a
    /// restart.
    fn begin_game(&mut self, playtest: &Playtest<Contagion>) {
        let is_first = self.seed.is_none() && playtest.awaits_first_input();
        *self = Self { seed: Some(playtest.timeline().setup().seed), ..Self::default() };
        if is_first {
            self.cards.current = Some(Card::Briefing { line: 0 });
        }
    }

    /// Plays the steps that are due, by the keys or by the bot, and returns their events.
    fn play_steps(
        &mut self,
        ui: &Ui,
        playtest: &mut Playtest<Contagion>,
        held: &HeldInput,
    ) -> Vec<Event> {
        self.arcade.advance(ui, playtest, held, |state, keys| {
            // There are no keys while the bot has the controls.
            if let Some(keys) = keys {
                read_input(keys)
            } else {
                let new_bot = || Contagion::bot(state, &BotSetup::default());
                self.bot.get_or_insert_with(new_bot)(state)
            }
        })
    }

    /// Paints the city, the sparks on it, and the display over it.
    fn paint(&mut self, ui: &Ui, state: &State, reduced_motion: bool, keymap: &Keymap) {
        let jolt = self.arcade.effects.shake_offset(reduced_motion);
        let framing = view::frame_dog(ui, &mut self.camera, state, jolt);
        view::paint_city(ui, state, framing);
        self.arcade.effects.paint(
            ui.painter(),
            framing.origin,
            framing.cell_side / EFFECT_UNITS_PER_CELL,
            reduced_motion,
        );
        hud::show(ui, state, framing, keymap);
    }
}

/// Shows the announcements over the game, and the scores once it has ended.
fn show_banners(
    ui: &Ui,
    playtest: &Playtest<Contagion>,
    commands: &mut CommandSender,
    settings: &Settings,
    workspace: &mut Workspace,
) {
    let rect = ui.max_rect();
    arcade::show_state_notice(ui, rect, playtest, GAME_INFO, &commands.keymap);
    let Some(ending) = playtest.state().ending else { return };
    let title = match ending {
        Ending::CityFell => tr!("contagion-end-won"),
        Ending::Exhausted => tr!("contagion-end-lost"),
    };
    let card = EndCard::new(GAME_INFO, title);
    card.show(ui, rect, playtest, commands, settings, workspace);
}
