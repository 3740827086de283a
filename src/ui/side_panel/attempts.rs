//! The side panel's page of players' attempts on a level.
//!
//! It shows the attempts on one *version* at a time: the level as it plays now, or as it did before
//! an edit.

use std::sync::Arc;

use egui::{ComboBox, Ui};

use super::{attempt_figures, attempts_heading};
use crate::{
    engine::{Game, wording::excerpt},
    ui::{
        context::{AppContext, CommandSender, Request},
        document::{LoadedAttempts, ShownAttempts, session::Session},
        style::{
            icons::Icon,
            theme::{ROW, colours},
        },
        widgets,
    },
};

/// The most characters of a file's name in the list.
const MAX_NAME_CHARS: usize = 40;

/// Shows the figures of the attempts on a level, and lists them. `own_sections` draws whatever the
/// game has to add between the two.
pub(crate) fn attempts_page<G: Game>(
    ui: &mut Ui,
    session: &mut Session<G>,
    app: &mut AppContext,
    own_sections: impl FnOnce(&mut Ui, &Session<G>, &mut AppContext),
) {
    attempts_heading(ui, &app.workspace.attempts, &mut app.commands);
    show_version_list(ui, &mut session.attempts);
    let Some(shown) = session.attempts.shown() else { return };
    if shown.is_earlier {
        let text = tr!("editing-earlier-attempts");
        widgets::icon_message(ui, Icon::Alert, colours(ui).warning, text);
    }
    attempt_figures(ui, shown.group, shown.par);
    own_sections(ui, session, app);
    ui.separator();
    widgets::section(ui, tr!("editing-watch-attempt"), |_| {});
    let key = shown.group.level.known.key;
    let watched = session.attempts.watched.filter(|_| session.playtest.is_some());
    let watched = watched.and_then(|(version, index)| (version == key).then_some(index));
    if let Some(index) = show_list(ui, &shown, watched, &mut app.commands) {
        session.attempts.watched = Some((key, index));
    }
}

/// Shows the choice of a version, if attempts were made on several.
fn show_version_list<G: Game>(ui: &mut Ui, attempts: &mut LoadedAttempts<G>) {
    let Some(shown) = attempts.shown().map(|shown| shown.group.level.known.key) else { return };
    let mut earlier = 0;
    let mut choices = Vec::new();
    for version in attempts.versions() {
        earlier += usize::from(version.is_earlier);
        let count = version.group.attempts.len();
        let label = if version.is_earlier {
            tr!("editing-earlier-version", number = earlier, count)
        } else {
            tr!("editing-this-version", count)
        };
        choices.push((version.group.level.known.key, label));
    }
    let Some((_, label)) = choices.iter().find(|&&(key, _)| key == shown) else { return };
    if choices.len() > 1 {
        let list = ComboBox::from_id_salt("version").width(ui.available_width()).truncate();
        let list = list.selected_text(label).show_ui(ui, |ui| {
            for (key, label) in &choices {
                if widgets::list_row(ui, label, "", *key == shown).clicked() {
                    attempts.chosen = Some(*key);
                }
            }
        });
        list.response.accessible_name(tr!("editing-version"));
    }
    if attempts.shown().is_some_and(|shown| !shown.is_earlier) && earlier > 0 {
        ui.weak(tr!("editing-earlier-not-counted"));
    }
}

/// Lists the attempts, and marks the one at the index `watched`. A click asks to watch one, and
/// returns its index.
fn show_list(
    ui: &mut Ui,
    shown: &ShownAttempts<'_>,
    watched: Option<usize>,
    commands: &mut CommandSender,
) -> Option<usize> {
    let mut clicked = None;
    ui.spacing_mut().item_spacing.y = 0.0;
    widgets::visible_rows(ui, ROW, shown.group.attempts.len(), |ui, index| {
        let listed = &shown.group.attempts[index];
        let name = format!("{} #{}", excerpt(&listed.player, MAX_NAME_CHARS), listed.number);
        let mut row = widgets::list_row(ui, name, &listed.attempt.result(), watched == Some(index));
        if !listed.attempt.summary.is_empty() {
            row = row.on_hover_text(listed.attempt.summary.text());
        }
        if row.clicked() {
            commands.request(Request::Watch(Arc::clone(&listed.attempt)));
            clicked = Some(index);
        }
    });
    clicked
}
