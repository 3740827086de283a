//! A floor being played: each frame's steps, and what follows from them.
//!
//! A *floor* is a level, and a *campaign* a chain of them. A *card* is a panel that stops the game,
//! to choose the *squad* (the players' characters) or to tell the story. `mission` is the squad
//! that the settings hold.

use egui::Ui;

use super::{
    cards::{Card, Cards, victory_title},
    darkness::NIGHT,
    effects::Reactions,
    hud,
    info::GAME_INFO,
    keys::read_controls,
    prompts,
    settings::{Mission, Progress},
    view,
};
use crate::{
    analysis::{Analysis, Bot, BotSetup},
    games::quarantine::rules::{Ending, Event, Input, Quarantine, Squad, State},
    profile::Settings,
    ui::{
        arcade::{
            self, Arcade,
            camera::{EFFECT_UNITS_PER_CELL, FollowCamera},
        },
        audio::{Audio, Sound},
        context::{AppContext, CommandSender, Workspace},
        document::session::Session,
        end_card::EndCard,
        input::{HeldInput, keymap::Keymap},
        playtest::Playtest,
        side_panel::game_panel,
    },
};

/// What the window keeps about a floor in play, beside its state.
#[derive(Default)]
pub(super) struct FloorPlaytest {
    /// The keys and the visual effects, as every real-time game keeps them.
    pub arcade: Arcade,
    cards: Cards,
    /// The seed of the game in play, which tells one game from the next.
    seed: Option<u64>,
    /// What the campaign brought to this floor.
    pub progress: Progress,
    /// The bot, once it has been given the controls.
    bot: Option<Bot<Quarantine>>,
    /// The flashes of attacks.
    reactions: Reactions,
    camera: FollowCamera,
}

impl FloorPlaytest {
    /// Plays the steps that are due in this frame, and shows the result.
    pub fn show(&mut self, ui: &mut Ui, session: &mut Session<Quarantine>, app: &mut AppContext) {
        game_panel(ui, session, app, GAME_INFO);
        let Some(playtest) = &mut session.playtest else { return };
        let mission = Mission::of(&app.settings);
        if self.seed != Some(playtest.timeline().setup().seed) {
            self.begin_game(playtest);
        }
        if !self.cards.is_hidden() {
            for event in self.play_steps(ui, playtest, mission, &app.input) {
                app.audio.play(self.reactions.react(
                    event,
                    playtest.state(),
                    &mut self.arcade.effects,
                ));
            }
        }
        let has_stepped = playtest.transition().is_some_and(|step| step.time == ui.time());
        if has_stepped && playtest.state().ending.is_some() {
            self.end_game(playtest, &mut app.audio);
        }
        arcade::play_screen(ui, playtest, app, NIGHT, |ui, playtest, app| {
            self.paint(ui, playtest.state(), &app.commands.keymap, app.settings.reduced_motion);
            if self.cards.current.is_none() {
                self.show_banners(
                    ui,
                    playtest,
                    &mut app.commands,
                    &app.settings,
                    &mut app.workspace,
                );
            }
        });
        self.cards.show(ui, playtest.state(), &self.progress, app);
    }

    /// Stops the game to show the clues.
    pub fn open_notebook(&mut self) {
        self.cards.current = Some(Card::Notebook);
    }

    /// Returns whether a card is on show, which stops the game.
    pub fn shows_card(&self) -> bool {
        self.cards.current.is_some() && !self.cards.is_hidden()
    }

    /// Resets for a new game. If a person is to play it, it opens with the squad card.
    fn begin_game(&mut self, playtest: &Playtest<Quarantine>) {
        *self = Self {
            seed: Some(playtest.timeline().setup().seed),
            // To play a floor again after clearing it, the progress from before it is needed.
            progress: std::mem::take(&mut self.progress),
            ..Self::default()
        };
        if playtest.awaits_first_input() {
            self.cards.current = Some(Card::Squad);
        }
    }

    /// Plays the steps that are due, by the keys or by the bot, and returns their events.
    fn play_steps(
        &mut self,
        ui: &Ui,
        playtest: &mut Playtest<Quarantine>,
        mission: &Mission,
        held: &HeldInput,
    ) -> Vec<Event> {
        let squad = Squad {
            first: mission.first,
            second: if playtest.recording.is_demonstration { None } else { mission.second },
            spare_rounds: self.progress.spare_rounds,
        };
        self.arcade.advance(ui, playtest, held, |state, keys| {
            // There are no keys while the bot has the controls.
            let officers = if let Some(keys) = keys {
                [0, 1].map(|player| read_controls(player, keys))
            } else {
                let new_bot = || Quarantine::bot(state, &BotSetup::default());
                self.bot.get_or_insert_with(new_bot)(state).officers
            };
            Input { officers, squad: (state.ticks == 0).then_some(squad) }
        })
    }

    /// Plays the sound of the ending. If a person has just won, it opens the story that follows.
    fn end_game(&mut self, playtest: &Playtest<Quarantine>, audio: &mut Audio) {
        let state = playtest.state();
        audio.play(if state.is_won() { Sound::Fanfare } else { Sound::Death });
        if state.is_won() && playtest.recording.needs_storing() {
            self.cards.current = Some(Card::Debriefing { line: 0 });
        }
    }

    /// Paints the floor, the effects on it, and the display over it.
    fn paint(&mut self, ui: &Ui, state: &State, keymap: &Keymap, reduced_motion: bool) {
        let jolt = self.arcade.effects.shake_offset(reduced_motion);
        let framing = view::frame_squad(ui, &mut self.camera, state, jolt);
        view::paint_floor(ui, state, framing);
        self.reactions.paint_attacks(ui.painter(), state.ticks, framing);
        self.arcade.effects.paint(
            ui.painter(),
            framing.origin,
            framing.cell_side / EFFECT_UNITS_PER_CELL,
            reduced_motion,
        );
        // Until the first step, the state does not have the squad that is being chosen.
        if self.cards.current.is_none() || state.ticks > 0 {
            prompts::show(ui, state, framing, keymap);
            hud::show(ui, state, framing, self.progress.total_score(state));
        }
    }

    /// Shows the announcements over the game, and the scores once it has ended.
    fn show_banners(
        &self,
        ui: &Ui,
        playtest: &Playtest<Quarantine>,
        commands: &mut CommandSender,
        settings: &Settings,
        workspace: &mut Workspace,
    ) {
        let rect = ui.max_rect();
        arcade::show_state_notice(ui, rect, playtest, GAME_INFO, &commands.keymap);
        let state = playtest.state();
        let Some(ending) = state.ending else { return };
        let title = match ending {
            Ending::Cleared => victory_title(state, &self.progress),
            Ending::Overrun => tr!("quarantine-end-overrun"),
            Ending::TooFewLeft => tr!("quarantine-end-too-few"),
        };
        let total = (self.progress.score > 0).then(|| {
            let score = self.progress.total_score(state);
            tr!("quarantine-end-total", score)
        });
        let card = EndCard::new(GAME_INFO, title).remark(total);
        card.show(ui, rect, playtest, commands, settings, workspace);
    }
}
