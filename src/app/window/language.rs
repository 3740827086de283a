//! Choosing the language that the window speaks.

use egui::{Context, FullOutput, Plugin, Role};

use super::state::App;
use crate::language::Locale;

/// Translates the name that egui itself gives a panel's edge, for screen readers.
pub(super) struct SplitterNames;

impl Plugin for SplitterNames {
    fn debug_name(&self) -> &'static str {
        "splitter names"
    }

    fn output_hook(&mut self, _: &Context, output: &mut FullOutput) {
        let Some(update) = &mut output.platform_output.accesskit_update else { return };
        for (_, node) in update.nodes.iter_mut().filter(|(_, node)| node.role() == Role::Splitter) {
            node.set_label(tr!("window-resize-panel"));
        }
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
