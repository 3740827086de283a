//! The cards that stop the game: the choice of squad, the janitor's story, and the notebook.
//!
//! A *card* is a dialog over the game. The *squad* is the players' characters. The *janitor* waits
//! at the exit, and tells the story. The *notebook* holds the *clues* that rescued survivors give.
//! A *campaign* is a chain of levels, or *floors*, and `progress` is what it carried into this one.

use egui::{Key, ScrollArea, Ui};

use super::{
    clues,
    info::{ACCENT, GAME_INFO},
    settings::Progress,
    squad_card,
};
use crate::{
    engine::wording::excerpt,
    games::quarantine::{
        art,
        rules::{Level, Role, State, Thing},
    },
    grid::{Cell, Room},
    language::Message,
    ui::{
        arcade::{Lobby, story},
        context::{AppContext, CommandSender, Workspace},
        input::commands::Command,
        retro::{self, BRIGHT, DIM, Item, Menu},
    },
};

/// The width of a card, in points.
const CARD_WIDTH: f32 = 580.0;
/// The points of the window's height that the notebook's list leaves for the rest of its card.
const NOTEBOOK_MARGIN: f32 = 220.0;
/// The most characters of a clue that the notebook shows.
const MAX_CLUE_LENGTH: usize = 400;
/// The most characters of the next floor's name that the menu shows.
const MAX_FLOOR_NAME_LENGTH: usize = 40;

/// One of the cards.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Card {
    Squad,
    /// A line of the story before the floor, counted from 0.
    Briefing {
        line: usize,
    },
    /// A line of the story after the floor, counted from 0. After the last comes the bonus.
    Debriefing {
        line: usize,
    },
    Notebook,
}

impl Card {
    fn title(self, state: &State, progress: &Progress) -> &'static str {
        match self {
            Self::Squad => tr!("quarantine-card-squad"),
            Self::Briefing { .. } => tr!("quarantine-card-janitor"),
            Self::Debriefing { .. } => victory_title(state, progress),
            Self::Notebook => tr!("quarantine-card-notebook"),
        }
    }
}

/// What the player chose on a card in one frame.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Choice {
    /// Nothing was chosen, so the card stays open.
    Stay,
    /// This card is to be shown in its place.
    TurnTo(Card),
    Close,
}

impl Choice {
    /// Returns the choice that turns to a line of the briefing, or closes it after the last.
    fn briefing(level: &Level, line: usize) -> Self {
        match story::card(&level.briefing, line) {
            Some(_) => Self::TurnTo(Card::Briefing { line }),
            None => Self::Close,
        }
    }
}

/// What the player can choose on the card that gives the bonus.
#[derive(PartialEq, Eq)]
enum Onward {
    NextFloor,
    Scores,
}

/// The card that is open, if any, and the state of its menu.
#[derive(Default)]
pub(super) struct Cards {
    pub current: Option<Card>,
    menu: Menu,
    /// Whether the squad card is hidden, as it is when the player has left it for the pause menu.
    lobby: Lobby,
}

impl Cards {
    /// Returns whether the squad card is waiting behind the pause menu. No step may be played then.
    pub fn is_hidden(&self) -> bool {
        self.lobby.is_hidden
    }

    /// Shows the open card, and acts on the player's choice.
    ///
    /// Escape closes a card. The game cannot start without a squad, so on that card it leaves the
    /// game instead, for the editor or the pause menu.
    pub fn show(&mut self, ui: &Ui, state: &State, progress: &Progress, app: &mut AppContext) {
        let Some(card) = self.current else { return };
        if !self.lobby.update_visibility(&app.input) {
            return;
        }
        let mut is_leaving = false;
        let choice =
            retro::popup(ui, card.title(state, progress), CARD_WIDTH, GAME_INFO.skin, |ui| {
                let choice = self.show_body(ui, card, state, progress, app);
                if card == Card::Squad {
                    is_leaving = ui.input(|input| input.key_pressed(Key::Escape));
                } else if choice == Choice::Stay && retro::take_presses(ui, Key::Escape) > 0 {
                    return Choice::Close;
                }
                choice
            });
        match choice {
            Choice::Stay => {}
            Choice::TurnTo(next) => self.current = Some(next),
            Choice::Close => self.current = None,
        }
        if is_leaving {
            self.lobby.leave(&mut app.commands, &app.workspace);
        } else if choice != Choice::Stay {
            self.menu = Menu::default();
            ui.request_repaint();
        }
    }

    /// Shows what is under a card's title.
    fn show_body(
        &mut self,
        ui: &mut Ui,
        card: Card,
        state: &State,
        progress: &Progress,
        app: &mut AppContext,
    ) -> Choice {
        let level = &state.level;
        match card {
            Card::Squad => {
                let goes_in = squad_card::show(ui, &mut self.menu, progress, &mut app.settings);
                if goes_in { Choice::briefing(level, 0) } else { Choice::Stay }
            }
            Card::Briefing { line } => {
                let text = story::card(&level.briefing, line).unwrap_or_default();
                self.show_story_line(ui, text, Choice::briefing(level, line + 1))
            }
            Card::Debriefing { line } => match story::card(&level.debriefing, line) {
                Some(text) => {
                    let next = Card::Debriefing { line: line + 1 };
                    self.show_story_line(ui, text, Choice::TurnTo(next))
                }
                None => self.show_bonus(ui, state, progress, &mut app.commands, &app.workspace),
            },
            Card::Notebook => self.show_notebook(ui, &progress.all_clues(state)),
        }
    }

    /// Shows a line of the janitor's story. Returns `next` once the player goes on.
    fn show_story_line(&mut self, ui: &mut Ui, text: &str, next: Choice) -> Choice {
        show_janitor(ui, &Message::of_level_words(text).text());
        self.menu
            .show(ui, ACCENT, vec![Item::new(tr!("quarantine-card-go-on"), next)])
            .unwrap_or(Choice::Stay)
    }

    /// Shows the bonus for a cleared floor, and offers the next floor if there is one.
    fn show_bonus(
        &mut self,
        ui: &mut Ui,
        state: &State,
        progress: &Progress,
        commands: &mut CommandSender,
        workspace: &Workspace,
    ) -> Choice {
        show_janitor(ui, &describe_bonus(state, progress));
        let on_to = |name: &str| {
            let floor = excerpt(&Message::of_level_words(name).text(), MAX_FLOOR_NAME_LENGTH);
            tr!("quarantine-card-on-to", floor)
        };
        let onward = match &workspace.pack {
            Some(pack) => {
                Some(pack.next_name.as_deref().map_or(tr!("quarantine-card-next").into(), on_to))
            }
            None => (!state.level.next.is_empty()).then(|| on_to(&state.level.next)),
        };
        let mut items = Vec::from_iter(onward.map(|label| Item::new(label, Onward::NextFloor)));
        items.push(Item::new(tr!("quarantine-card-scores"), Onward::Scores));
        let Some(onward) = self.menu.show(ui, ACCENT, items) else { return Choice::Stay };
        if onward == Onward::NextFloor {
            commands.send(Command::NextLevel);
        }
        Choice::Close
    }

    /// Shows the clues, scrolled to the latest. C closes the notebook, as it opens it by default.
    fn show_notebook(&mut self, ui: &mut Ui, entries: &[String]) -> Choice {
        if entries.is_empty() {
            retro::text(ui, tr!("quarantine-card-no-clues"), DIM);
        }
        let height = ui.ctx().content_rect().height() - NOTEBOOK_MARGIN;
        ScrollArea::vertical().max_height(height).stick_to_bottom(true).show(ui, |ui| {
            for entry in entries {
                retro::text(ui, excerpt(&clues::read_entry(entry), MAX_CLUE_LENGTH), BRIGHT);
            }
        });
        let is_closed =
            self.menu.show(ui, ACCENT, vec![Item::new(tr!("quarantine-card-close"), ())]).is_some()
                || retro::take_presses(ui, Key::C) > 0;
        if is_closed { Choice::Close } else { Choice::Stay }
    }
}

/// Returns the heading for a cleared floor, which is grander if it ends a campaign.
pub(super) fn victory_title(state: &State, progress: &Progress) -> &'static str {
    let ends_campaign = state.level.next.is_empty() && progress.has_earlier_floors();
    if ends_campaign { tr!("quarantine-end-mission") } else { tr!("quarantine-end-floor") }
}

/// Shows the janitor beside some text.
fn show_janitor(ui: &mut Ui, text: &str) {
    // The exit's picture is the janitor.
    let janitor = art::draw_thing(&Thing::Exit, Cell::default(), &Room::default());
    story::speech(ui, &janitor, 1.0, text);
}

/// Returns the words that tell whom the janitor leads out, and what the officers get for it.
fn describe_bonus(state: &State, progress: &Progress) -> String {
    let count = state.rescued.len();
    let bonus = count * State::BONUS_PER_SURVIVOR as usize;
    let total = progress.total_score(state);
    let points = match &state.rescued[..] {
        [only] if only.role == Role::Dog => tr!("quarantine-bonus-dog", bonus, total),
        _ => tr!("quarantine-bonus", count, bonus, total),
    };
    if state.level.next.is_empty() {
        return points;
    }
    let rounds = tr!("quarantine-bonus-rounds", rounds = state.balance().janitors_rounds);
    format!("{points} {rounds}")
}
