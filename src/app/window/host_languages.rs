//! The languages that the system and the command line ask for.

use egui::{Context, Id};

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
