//! The panel at the right of every game, and the parts that their pages share.

use std::sync::Arc;

use egui::{Button, Frame, Panel, Response, ScrollArea, Sense, TextEdit, Ui, vec2};

use super::{
    cartridge::Cartridge,
    context::{AppContext, Page, Workspace},
    document::session::{Provenance, Session},
    playtest::Playtest,
    style::{
        icons::Icon,
        theme::{self, ROW, colours},
    },
    widgets::{self, property, section},
};
use crate::{
    engine::{
        Game, History, Pack, Place, Problem,
        history::MergeKey,
        wording::{counted, grouped},
    },
    profile::Settings,
};

pub(crate) const LIST_HEIGHT: f32 = 150.0;

/// `extra` are the pages between the first and the history. `body` draws any but the history.
pub(crate) fn side_panel<G: Game>(
    ui: &mut Ui,
    session: &mut Session<G>,
    app: &mut AppContext,
    extra: &[(&str, Page)],
    body: impl FnOnce(&mut Ui, Page, &mut Session<G>, &mut AppContext),
) {
    let first = (if session.playtest.is_some() { "Game" } else { "Properties" }, Page::First);
    let pages = if app.workspace.play_only {
        Vec::new()
    } else {
        [&[first], extra, &[("History", Page::History)]].concat()
    };
    // A narrow window has a width of its own, so that the usual one is not forgotten.
    let (is_narrow, widest) =
        (ui.available_width() < 920.0, (ui.available_width() * 0.45).max(220.0));
    let panel = Panel::right(("inspector", is_narrow)).size_range(220.0..=widest);
    let panel = panel.default_size(if is_narrow { 232.0 } else { 316.0 });
    panel.frame(theme::panel(ui, 12, 8)).show(ui, |ui| {
        // A page that is missing for now, as in a playtest, comes back afterwards.
        let shown = pages
            .iter()
            .map(|&(_, page)| page)
            .find(|&page| page == app.workspace.page)
            .unwrap_or(Page::First);
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 0.0;
            ui.spacing_mut().button_padding.x = if is_narrow { 6.0 } else { 10.0 };
            for (label, page) in pages {
                if ui.add(Button::new(label).frame_when_inactive(shown == page)).clicked() {
                    app.workspace.page = page;
                    ui.request_repaint();
                }
            }
        });
        if shown != Page::History {
            let area = ScrollArea::vertical().id_salt(("page", shown as u8)).auto_shrink(false);
            area.show(ui, |ui| body(ui, shown, session, app));
        } else if let Some(applied) = widgets::history_list(ui, &session.history) {
            session.history.go_to(applied);
        }
    });
}

pub(crate) fn text_property<L: Pack>(
    ui: &mut Ui,
    label: &str,
    lines: bool,
    history: &mut History<L>,
    field: fn(&mut L) -> &mut Arc<str>,
) -> Response {
    let mut text = field(&mut history.level().clone()).to_string();
    let response = property(ui, label, |ui| {
        let edit = if lines {
            TextEdit::multiline(&mut text).desired_rows(2)
        } else {
            TextEdit::singleline(&mut text)
        };
        ui.add(edit.desired_width(f32::INFINITY).margin(egui::Margin::symmetric(10, 4)))
    });
    if response.gained_focus() {
        history.seal();
    }
    if response.changed() {
        history.edit_more(
            MergeKey::new("text").of_item(response.id),
            &format!("Change the {}", label.to_lowercase()),
            |level| *field(level) = text.into(),
        );
    }
    response
}

/// The cards before a game and after it, and the notes.
pub(crate) fn story_properties<L: Pack>(
    ui: &mut Ui,
    history: &mut History<L>,
    fields: [fn(&mut L) -> &mut Arc<str>; 3],
) {
    ui.collapsing(egui::RichText::new("Story, a card to a line").weak(), |ui| {
        for (label, field) in ["Before", "After", "Notes"].into_iter().zip(fields) {
            text_property(ui, label, true, history, field);
        }
    });
}

/// It takes the focus when the level is to be renamed.
pub(crate) fn name_property<L: Pack>(
    ui: &mut Ui,
    history: &mut History<L>,
    workspace: &mut Workspace,
    field: fn(&mut L) -> &mut Arc<str>,
) {
    let name = text_property(ui, "Name", false, history, field);
    if std::mem::take(&mut workspace.wants_name) {
        widgets::focus_with_all_selected(&name, field(&mut history.level().clone()));
        name.scroll_to_me(None);
    }
}

/// Gives whether it was clicked.
pub(crate) fn problem_card(ui: &mut Ui, problem: &Problem) -> bool {
    let colour = if problem.is_error() { colours(ui).error } else { colours(ui).warning };
    let (font, width) = (egui::FontId::proportional(13.0), ui.available_width());
    let text = ui.painter().layout(widgets::typeset(&problem.message), font, colour, width - 42.0);
    let (rect, response) =
        ui.allocate_exact_size(vec2(width, text.size().y + 16.0), Sense::click());
    widgets::dress(ui, &response, &problem.message, None, theme::RADIUS);
    ui.painter().add(
        Frame::new().fill(colour.gamma_multiply(0.12)).corner_radius(theme::RADIUS).paint(rect),
    );
    let icon = if problem.is_error() { Icon::Close } else { Icon::Alert };
    icon.paint(ui.painter(), rect.min + vec2(16.0, 16.0), 16.0, colour);
    ui.painter().galley(rect.min + vec2(32.0, 8.0), text, colour);
    response.on_hover_cursor(egui::CursorIcon::PointingHand).on_hover_text("Go to it").clicked()
}

pub(crate) fn branches<G: Game>(ui: &mut Ui, playtest: &mut Playtest<G>, settings: &Settings) {
    let timeline = playtest.timeline();
    let count = timeline.branches().len();
    section(ui, "Branches", |ui| {
        _ = (count > 0).then(|| ui.weak(format!("On line {}", timeline.line_number())))
    });
    if count == 0 {
        ui.weak("Go back and play differently, and the line that you left is kept here.");
    }
    let mut chosen = None;
    ScrollArea::vertical().id_salt("branches").max_height(LIST_HEIGHT).show_rows(
        ui,
        ROW,
        count,
        |ui, rows| {
            for index in rows.map(|row| count - 1 - row) {
                let branch = &timeline.branches()[index];
                let detail = format!(
                    "{}, {} shared",
                    counted(branch.inputs.len(), "step"),
                    grouped(timeline.fork_of(branch))
                );
                let row = widgets::list_row(ui, format!("Line {}", branch.number), &detail, false);
                chosen =
                    chosen.or(row.on_hover_text("Return to this line").clicked().then_some(index));
            }
        },
    );
    if let Some(index) = chosen {
        playtest.return_to(index, settings);
    }
}

/// With the file's own warnings first. Gives the place of a problem that was clicked.
pub(crate) fn problems_section(
    ui: &mut Ui,
    provenance: &Provenance,
    problems: Vec<Problem>,
) -> Option<Place> {
    section(ui, "Problems", |_| {});
    let problems = [provenance.leftovers.clone(), problems].concat();
    if problems.is_empty() {
        widgets::finding(ui, Icon::Tick, colours(ui).success, "Ready to play");
    }
    let clicked: Vec<Problem> =
        problems.into_iter().filter(|problem| problem_card(ui, problem)).collect();
    clicked.into_iter().next().map(|problem| problem.place)
}

/// Beside a real-time game, unless that has the full window: its notes, keys, settings and branches.
pub(crate) fn game_panel<G: crate::formats::GameFiles>(
    ui: &mut Ui,
    session: &mut Session<G>,
    app: &mut AppContext,
    game: &Cartridge,
) {
    if app.workspace.play_only {
        return;
    }
    side_panel(ui, session, app, &[], |ui, _, session, app| {
        let Some(playtest) = &mut session.playtest else { return };
        let notes = G::level_notes(playtest.timeline().level());
        ui.label(if notes.is_empty() {
            game.goal.into()
        } else {
            crate::engine::wording::excerpt(notes, 240)
        });
        ui.separator();
        for (keys, meaning) in (game.controls)(&app.commands.keymap) {
            property(ui, &keys, |ui| ui.add(egui::Label::new(meaning).wrap()));
        }
        for dial in game.dials {
            ui.horizontal(|ui| {
                ui.weak(dial.name);
                widgets::at_right(ui, |ui| {
                    let more = widgets::icon_button(
                        ui,
                        Icon::Next,
                        &format!("Raise: {}", dial.name),
                        ROW,
                        None,
                    )
                    .clicked();
                    ui.label((dial.value)(&app.settings));
                    let less = widgets::icon_button(
                        ui,
                        Icon::Previous,
                        &format!("Lower: {}", dial.name),
                        ROW,
                        None,
                    )
                    .clicked();
                    if more != less {
                        (dial.turn)(&mut app.settings, if more { 1 } else { -1 });
                    }
                });
            });
        }
        ui.separator();
        branches(ui, playtest, &app.settings);
    });
}
