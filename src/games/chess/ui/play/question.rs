//! The questions that a game stops to ask: a resignation, a draw, or a take-back.
//!
//! A side line is a line of play that is looked at during a match, and is not stored.

use egui::{Key, Ui};

use super::players::player_name;
use crate::{
    games::chess::{
        rules::{Chess, Color, Input, side_name},
        ui::{info::GAME_INFO, sides::opponent_in_earnest},
    },
    ui::{
        playtest::Playtest,
        retro::{self, Item, Menu},
    },
};

/// The width of the popup, in points.
const POPUP_WIDTH: f32 = 380.0;

/// What a question is about.
#[derive(Clone, Copy)]
pub(in crate::games::chess::ui) enum Subject {
    Resignation,
    Draw,
    /// Whether this move, which differs from a match's own, only begins a side line or replaces the
    /// match's moves from here on. It is in standard notation.
    OtherMove(Input),
    /// Whether the side line on the board replaces a match's own moves.
    TakeBack,
}

/// What the player chose.
pub(super) enum Answer {
    /// The game goes on as if nothing had been asked.
    Cancel,
    Play(Input),
    /// The move begins a side line.
    Explore(Input),
    /// The side line replaces the match's own moves. The move begins it, if there is one.
    TakeBack(Option<Input>),
}

/// A question that is on the screen.
pub(super) struct Question {
    subject: Subject,
    /// The menu of answers, which remembers the one that is selected.
    menu: Menu,
}

impl Question {
    pub fn new(subject: Subject) -> Self {
        Self { subject, menu: Menu::default() }
    }

    /// Shows the question in front of the game, and returns the answer once there is one.
    pub fn show(&mut self, ui: &Ui, playtest: &Playtest<Chess>) -> Option<Answer> {
        if !self.subject.applies_to(playtest) {
            return Some(Answer::Cancel);
        }
        let colour = GAME_INFO.colour;
        retro::popup(ui, self.subject.title(), POPUP_WIDTH, GAME_INFO.skin, |ui| {
            retro::text(ui, self.subject.prompt(playtest), retro::DIM);
            let chosen = self.menu.show(ui, colour, self.subject.choices(playtest));
            let is_cancelled = retro::take_presses(ui, Key::Escape) > 0;
            chosen.or(is_cancelled.then_some(Answer::Cancel))
        })
    }
}

impl Subject {
    /// Returns whether there is still something to ask. Another window's version of a match may
    /// have replaced the one that the question was about.
    fn applies_to(self, playtest: &Playtest<Chess>) -> bool {
        match self {
            Self::Resignation | Self::Draw => true,
            Self::OtherMove(input) => playtest.would_leave_match(input),
            Self::TakeBack => playtest.is_on_side_line(),
        }
    }

    fn title(self) -> &'static str {
        match self {
            Self::Resignation => tr!("chess-ask-resign"),
            Self::Draw => tr!("chess-ask-draw"),
            Self::OtherMove(_) | Self::TakeBack => tr!("chess-ask-take-back"),
        }
    }

    /// Returns the sentence under the question's title.
    fn prompt(self, playtest: &Playtest<Chess>) -> String {
        match self {
            Self::Resignation => tr!("chess-ask-resign-prompt").into(),
            Self::Draw => tr!("chess-ask-draw-prompt").into(),
            Self::OtherMove(_) | Self::TakeBack => cost_of_take_back(playtest),
        }
    }

    fn choices(self, playtest: &Playtest<Chess>) -> Vec<Item<Answer>> {
        let play_on = || Item::new(tr!("chess-answer-play-on"), Answer::Cancel);
        match self {
            Self::Resignation if let Some(computer) = opponent_in_earnest(playtest) => {
                vec![play_on(), resignation(!computer.side, playtest)]
            }
            Self::Resignation => {
                let turn = playtest.state().turn();
                vec![play_on(), resignation(turn, playtest), resignation(!turn, playtest)]
            }
            Self::Draw => {
                vec![
                    play_on(),
                    Item::new(tr!("chess-answer-agree"), Answer::Play(Input::AgreeDraw)),
                ]
            }
            // A side line would need the person to move for the computer.
            Self::OtherMove(input) if opponent_in_earnest(playtest).is_some() => vec![
                Item::new(tr!("chess-answer-cancel"), Answer::Cancel),
                Item::new(tr!("chess-answer-take-back"), Answer::TakeBack(Some(input))),
            ],
            Self::OtherMove(input) => vec![
                Item::new(tr!("chess-answer-try"), Answer::Explore(input)),
                Item::new(tr!("chess-answer-take-back"), Answer::TakeBack(Some(input))),
                Item::new(tr!("chess-answer-cancel"), Answer::Cancel),
            ],
            Self::TakeBack => vec![
                Item::new(tr!("chess-answer-cancel"), Answer::Cancel),
                Item::new(tr!("chess-answer-take-back"), Answer::TakeBack(None)),
            ],
        }
    }
}

/// Returns what a take-back would do to the match, in words.
fn cost_of_take_back(playtest: &Playtest<Chess>) -> String {
    if playtest.recording.stored_game().is_some_and(|stored| stored.is_finished) {
        return tr!("chess-take-back-finished").into();
    }

    tr!("chess-take-back-cost", count = playtest.steps_to_take_back())
}

/// Returns the choice by which a side resigns, with its player's name beside it.
fn resignation(side: Color, playtest: &Playtest<Chess>) -> Item<Answer> {
    Item::new(tr!("chess-answer-resign", side = side_name(side)), Answer::Play(Input::Resign(side)))
        .aside(player_name(side, playtest).unwrap_or_default())
}
