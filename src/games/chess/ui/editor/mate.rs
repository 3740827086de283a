//! Whether the level is a forced mate, as a search finds it in the background.

use egui::{RichText, Ui};

use crate::{
    games::chess::{
        analysis::{MAX_MATE_LENGTH, MateFinding, USUAL_MATE_LENGTH, find_mate},
        rules::{Language, Position, State},
    },
    ui::{
        background::Background,
        style::{icons::Icon, theme::colours},
        widgets,
    },
};

/// A position to search, and the longest mate to look for in it.
#[derive(Clone, PartialEq)]
struct Request {
    position: Position,
    longest: usize,
}

/// The search for a mate in the level.
#[derive(Default)]
pub(super) struct MateVerdict {
    search: Background<Request, MateFinding>,
    /// The longer search that the user asked for, if any. It lapses when the position changes.
    longer: Option<Request>,
}

impl MateVerdict {
    /// Stops the search, until the verdict is next shown.
    pub fn pause(&mut self) {
        self.search.cancel();
    }

    /// Shows who mates and how, or that nobody does. A position that cannot be played has no
    /// verdict.
    pub fn show(&mut self, ui: &mut Ui, position: &Position, language: Language) {
        let Some(state) = State::new(position).ok().filter(|state| state.ending().is_none()) else {
            self.pause();
            return;
        };
        self.longer.take_if(|longer| longer.position != *position);
        let usual = || Request { position: position.clone(), longest: USUAL_MATE_LENGTH };
        let request = self.longer.clone().unwrap_or_else(usual);
        self.search.request(ui, &request, |request, job| {
            find_mate(&State::new(&request.position).ok()?, request.longest, job)
        });
        let Some(finding) = self.search.answer(&request) else {
            self.show_searching(ui, request.longest);
            return;
        };
        let headline = finding.headline(&state).text();
        if let MateFinding::Forced(mate) = finding {
            widgets::icon_message(ui, Icon::Flag, colours(ui).success, &headline);
            if mate.attacker == state.turn() {
                ui.label(mate.describe_first_moves(&state, language).text());
            }
            ui.label(RichText::new(mate.line_text(&state, language)).color(colours(ui).muted));
            return;
        }
        widgets::icon_message(ui, Icon::Search, colours(ui).muted, &headline);
        let longest = request.longest + 1;
        if longest <= MAX_MATE_LENGTH
            && ui.button(tr!("chess-mate-look-further", longest)).clicked()
        {
            self.longer = Some(Request { longest, ..request });
        }
    }

    /// Says that the search is under way. One that the user asked for can be stopped.
    fn show_searching(&mut self, ui: &mut Ui, longest: usize) {
        let text = tr!("chess-mate-looking", longest);
        widgets::icon_message(ui, Icon::Clock, colours(ui).muted, &text);
        if self.longer.is_some() && ui.button(tr!("chess-mate-stop")).clicked() {
            self.longer = None;
        }
    }
}
