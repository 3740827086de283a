//! The side panel of a pack: its own properties, those of the selection, and its problems.
//!
//! A *verdict* says whether a level can be won. A *spike* is a level that is rated well above the
//! levels just before it.

use std::{mem, path::Path};

use egui::{Button, Label, Ui};

use super::{
    attempts, cards,
    draft::{Draft, Item},
    grid::Scene,
    overview::Listed,
    selection::Selection,
};
use crate::{
    analysis::Assessment,
    engine::{History, Problem},
    formats::pack::LevelPath,
    language::Message,
    language::level_words,
    language::{Phrase, decimal},
    ui::{
        context::{AppContext, CommandSender, Page},
        input::commands::{Command, PackCommand},
        side_panel::{self, name_property, problem_card, text_property},
        style::{icons::Icon, theme::colours},
        widgets,
    },
};

/// The most problems that are listed.
const MAX_PROBLEMS: usize = 30;
/// The panel's pages, each with the title of its tab.
const PAGES: [(Phrase, Page); 2] = [
    (phrase!("pack-editor-properties"), Page::Main),
    (phrase!("pack-editor-history"), Page::History),
];
/// What can be done with a selection, each with the words on its button.
const ACTIONS: [(Phrase, Command); 6] = [
    (phrase!("pack-editor-open"), Command::Pack(PackCommand::OpenLevel)),
    (phrase!("pack-editor-play-from"), Command::Pack(PackCommand::PlayFromLevel)),
    (phrase!("pack-editor-select-chapter"), Command::Pack(PackCommand::SelectChapter)),
    (phrase!("pack-editor-ask-rename"), Command::Rename),
    (phrase!("pack-editor-duplicate"), Command::Duplicate),
    (phrase!("pack-editor-remove"), Command::Pack(PackCommand::Remove)),
];

/// The parts of a pack's tab that the side panel shows and changes.
pub(super) struct Inspector<'a> {
    pub scene: &'a Scene<'a>,
    pub history: &'a mut History<Draft>,
    pub selection: &'a mut Selection,
    /// The folder that the pack's paths are shown from.
    pub folder: &'a Path,
    /// Warnings about the pack's own file, from when it was read.
    pub leftovers: &'a [Problem],
    /// Whether the field of the selected chapter or card is to take the focus.
    pub should_focus_text: &'a mut bool,
}

impl Inspector<'_> {
    /// Shows the panel.
    pub fn show(mut self, ui: &mut Ui, app: &mut AppContext) {
        let mut pages = PAGES.map(|(name, page)| (name.text(), page)).to_vec();
        if self.scene.overview.has_attempts() {
            pages.insert(1, side_panel::attempts_tab());
        }
        let clicked = side_panel::paged_panel(ui, &pages, app.workspace.page, |ui, page| {
            if page == Page::Attempts {
                side_panel::attempts_heading(ui, &app.workspace.attempts, &mut app.commands);
                attempts::show_levels(ui, &self.scene.overview, self.selection, &mut app.commands);
            } else if page != Page::History {
                self.show_properties(ui, app);
            } else if let Some(applied) = widgets::history_list(ui, self.history) {
                self.history.go_to(applied);
            }
        });
        app.workspace.page = clicked.unwrap_or(app.workspace.page);
    }

    fn show_properties(&mut self, ui: &mut Ui, app: &mut AppContext) {
        ui.add_enabled_ui(self.scene.is_editable, |ui| {
            name_property(ui, self.history, &mut app.workspace, |draft| &mut draft.name);
            // `false` keeps the field to one line.
            text_property(ui, phrase!("pack-editor-author"), false, self.history, |draft| {
                &mut draft.author
            });
        });
        if self.selection.first().is_some() {
            ui.separator();
            self.show_selection(ui, &mut app.commands);
        }
        ui.separator();
        self.show_problems(ui);
    }

    /// Shows what is selected, and the buttons that act on it.
    fn show_selection(&mut self, ui: &mut Ui, commands: &mut CommandSender) {
        let level = self.selection.single().and_then(|index| self.scene.overview.at(index));
        if let Some(level) = level {
            show_level(ui, level, self.folder);
        } else if let Some(index) = self.selection.single() {
            ui.push_id(index, |ui| self.show_text(ui, index));
        } else {
            widgets::section(
                ui,
                &tr!("pack-editor-items", count = self.selection.indices().len()),
                |_| {},
            );
        }
        ui.horizontal_wrapped(|ui| {
            for (words, command) in ACTIONS {
                // A chapter or a card is renamed in its field.
                if self.scene.can_run(command) && (level.is_some() || command != Command::Rename) {
                    commands.bind(ui.add(Button::new(words.text())), command);
                }
            }
        });
    }

    /// Shows the field of the chapter or the story card at an index.
    fn show_text(&mut self, ui: &mut Ui, index: usize) {
        let (heading, label, text) = match self.scene.draft.items.get(index) {
            Some(Item::Chapter(title)) => {
                (tr!("pack-editor-chapter"), phrase!("pack-editor-title"), title)
            }
            Some(Item::Card(text)) => (tr!("pack-editor-card"), phrase!("pack-editor-text"), text),
            Some(Item::Level(_)) | None => return,
        };
        widgets::section(ui, heading, |_| {});
        let is_multiline = !self.scene.draft.items[index].is_chapter();
        let field = ui.add_enabled_ui(self.scene.is_editable, |ui| {
            text_property(ui, label, is_multiline, self.history, |draft| {
                draft.text_mut(index).expect("the item is a chapter or a card")
            })
        });
        if mem::take(self.should_focus_text) {
            widgets::focus_with_all_selected(&field.inner, level_words(text));
        }
    }

    /// Lists the problems of the pack and its levels, errors first. A click selects the level.
    fn show_problems(&mut self, ui: &mut Ui) {
        let levels = &self.scene.overview.levels;
        let own = self.leftovers.iter().map(|leftover| (None, leftover.clone()));
        let mut problems: Vec<(Option<&Listed<'_>>, Problem)> = own.collect();
        for level in levels {
            problems.extend(level.problems().map(|problem| (Some(level), problem)));
        }
        // Those of the selection go first, so that they are among the few that are listed.
        let is_selected = |level: &Listed<'_>| self.selection.contains(level.index);
        let has_surplus = problems.len() > MAX_PROBLEMS;
        problems.sort_by_key(|(level, problem)| {
            (has_surplus && !level.is_some_and(is_selected), problem.severity)
        });

        widgets::section(ui, tr!("pack-editor-problems"), |_| {});
        if levels.is_empty() {
            ui.weak(tr!("pack-editor-needs-level"));
        } else if problems.is_empty() && self.scene.overview.count(None) > 0 {
            widgets::icon_message(
                ui,
                Icon::Clock,
                colours(ui).muted,
                tr!("pack-editor-none-so-far"),
            );
        } else if problems.is_empty() {
            widgets::icon_message(ui, Icon::Tick, colours(ui).success, tr!("pack-editor-ready"));
        }
        let unlisted = problems.len().saturating_sub(MAX_PROBLEMS);
        for (level, mut problem) in problems.into_iter().take(MAX_PROBLEMS) {
            if let Some(level) = level {
                problem.message = Message::verbatim(format!(
                    "{}: {problem}",
                    LevelPath::between(self.folder, level.file)
                ));
            }
            if problem_card(ui, &problem)
                && let Some(level) = level
            {
                self.selection.select_one(level.index);
            }
        }
        if unlisted > 0 {
            ui.weak(tr!("pack-editor-more-problems", count = unlisted));
        }
    }
}

/// Shows a level's name, file, game, goal, par, rating and verdict.
fn show_level(ui: &mut Ui, level: &Listed<'_>, folder: &Path) {
    widgets::section(ui, &tr!("pack-editor-level-number", number = level.number), |_| {});
    let row = |ui: &mut Ui, label: &str, value: String| {
        widgets::property(ui, label, |ui| ui.add(Label::new(value).truncate()));
    };
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        row(ui, tr!("pack-editor-file"), LevelPath::between(folder, level.file).to_string());
        let Some(facts) = level.facts() else { return };
        row(ui, tr!("pack-editor-game"), facts.game.title.into());
        if let Some(goal) = &facts.target.goal {
            row(ui, tr!("pack-editor-goal"), goal.text());
        }
        if let Some(par) = facts.target.par {
            row(ui, tr!("pack-editor-par"), tr!("count-steps", count = par));
        }
        if let Some(rating) = level.rating() {
            row(
                ui,
                tr!("pack-editor-rating"),
                tr!(
                    "pack-editor-rating-of",
                    rating = decimal(rating, 1),
                    top = decimal(Assessment::TOP_RATING, 0)
                ),
            );
        }
    });
    let (icon, colour) = cards::mark_of(level.winnability(), colours(ui));
    widgets::icon_message(ui, icon, colour, &level.verdict());
    if let Some(rise) = level.spike {
        let text =
            tr!("pack-editor-spike-explained", rise = decimal(rise, 1), first = level.number == 1);
        widgets::icon_message(ui, Icon::Alert, colours(ui).warning, &text);
    }
    if let Some(group) = &level.attempts.current {
        widgets::section(ui, tr!("pack-editor-real-players"), |_| {});
        side_panel::attempt_figures(ui, group, level.facts().and_then(|facts| facts.target.par));
    }
}
