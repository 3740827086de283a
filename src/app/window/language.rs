//! Choosing the language that the window speaks.

use egui::{Context, Id};

use super::state::App;
use crate::language::Locale;

/// What decides the window's language, apart from the settings.
#[derive(Clone, Copy)]
pub(crate) struct HostLanguages {
    /// The best of ours for the languages that the system prefers.
    pub system: Locale,
    /// The language that the command line asked for. It lasts until the user chooses one.
    pub asked_for: Option<Locale>,
}

impl HostLanguages {
    /// Hands them to the app that is next made with a context.
    pub fn install(self, ctx: &Context) {
        ctx.data_mut(|data| data.insert_temp(Id::NULL, self));
    }

    /// Returns those that were installed, or else an English system's.
    pub(super) fn of(ctx: &Context) -> Self {
        let installed = ctx.data(|data| data.get_temp(Id::NULL));
        installed.unwrap_or(Self { system: Locale::ENGLISH, asked_for: None })
    }
}

impl App {
    /// Returns the language that the user has asked for, or `None` to follow the system. A stored
    /// choice that this release lacks counts as none.
    pub(super) fn chosen_language(&self) -> Option<Locale> {
        let stored = || Locale::of_tag(self.context.settings.language.as_deref()?);
        self.languages.asked_for.or_else(stored)
    }

    /// Makes the window speak the chosen language, or else the system's.
    pub(super) fn apply_language(&self) {
        self.chosen_language().unwrap_or(self.languages.system).make_current();
    }

    /// Stores the choice of the language with a code, or for `None` of the system's. The next frame
    /// speaks it.
    pub(super) fn choose_language(&mut self, code: Option<&str>) {
        self.context.settings.language = code.map(str::to_owned);
        self.languages.asked_for = None;
    }
}
