//! The side panel itself, and the tabs that choose its page.

use egui::{Button, Panel, ScrollArea, Ui};

use super::{
    analysis::{analysis_page, has_analysis_page},
    attempts_page,
};
use crate::{
    analysis::Analysis,
    formats::GameFiles,
    ui::{
        HAS_EDITOR,
        context::{AppContext, Page},
        document::session::Session,
        style::theme,
        widgets,
    },
};

/// The page of players' attempts, with its title. A game that lists it among its own draws it too.
pub(crate) fn attempts_tab() -> (&'static str, Page) {
    (tr!("editing-attempts"), Page::Attempts)
}

/// The most pages whose tabs fit the panel at their usual width.
const ROOMY_PAGES: usize = 3;
/// The width below which a window counts as narrow, in points.
const NARROW_WINDOW: f32 = 920.0;
/// The width that the panel starts with, in points.
const USUAL_WIDTH: f32 = 316.0;
/// The width that the panel starts with in a narrow window, in points.
const NARROW_WIDTH: f32 = 232.0;
/// The least width of the panel, in points.
const LEAST_WIDTH: f32 = 220.0;
/// The greatest share of the window's width that the panel can take.
const GREATEST_SHARE: f32 = 0.45;

/// Shows the side panel, with a main page, the game's `extra` pages and the undo history.
///
/// `extra` gives the title of each extra page's tab, and the page. `body` draws the main page and
/// those. The pages of simulated games and of attempts are added when they have something to show.
pub(crate) fn side_panel<G: GameFiles + Analysis>(
    ui: &mut Ui,
    session: &mut Session<G>,
    app: &mut AppContext,
    extra: &[(&str, Page)],
    body: impl FnOnce(&mut Ui, Page, &mut Session<G>, &mut AppContext),
) {
    let main_title = if session.playtest.is_some() {
        tr!("editing-page-game")
    } else {
        tr!("editing-page-properties")
    };
    let mut pages = [&[(main_title, Page::Main)], extra].concat();
    let has_shared_analysis = has_analysis_page(session, &app.settings);
    if has_shared_analysis {
        pages.push((tr!("editing-page-analysis"), Page::Analysis));
    }
    let has_own_attempts_page = extra.contains(&attempts_tab());
    if !session.attempts.is_empty() && !has_own_attempts_page {
        pages.push(attempts_tab());
    }
    pages.push((tr!("editing-page-history"), Page::History));
    if app.workspace.is_full_window {
        pages.clear();
    }
    let clicked = paged_panel(ui, &pages, app.workspace.page, |ui, page| {
        if HAS_EDITOR && page == Page::Attempts && !has_own_attempts_page {
            attempts_page(ui, session, app, |_, _, _| {});
        } else if HAS_EDITOR && page == Page::Analysis && has_shared_analysis {
            analysis_page(ui, session, app);
        } else if page != Page::History {
            body(ui, page, session, app);
        } else if let Some(applied) = widgets::history_list(ui, &session.history) {
            session.history.go_to(applied);
        }
    });
    app.workspace.page = clicked.unwrap_or(app.workspace.page);
}

/// Shows the side panel with a tab for each of some pages, and returns the one that is clicked.
///
/// `body` draws the `chosen` page. All but the history, which scrolls itself, are in a scrolling
/// area.
pub(crate) fn paged_panel(
    ui: &mut Ui,
    pages: &[(&str, Page)],
    chosen: Page,
    body: impl FnOnce(&mut Ui, Page),
) -> Option<Page> {
    // A page that is missing for now, as in a playtest, comes back afterwards.
    let shown = if pages.iter().any(|&(_, page)| page == chosen) { chosen } else { Page::Main };
    let is_narrow = ui.available_width() < NARROW_WINDOW;
    let response = panel(ui, is_narrow).show(ui, |ui| {
        let clicked = page_tabs(ui, pages, shown, is_narrow);
        if clicked.is_some() {
            ui.request_repaint();
        }
        if shown == Page::History {
            body(ui, shown);
        } else {
            let area = ScrollArea::vertical().id_salt(("page", shown as u8)).auto_shrink(false);
            area.show(ui, |ui| body(ui, shown));
        }
        clicked
    });
    response.inner
}

/// Returns the panel with its size and frame.
fn panel(ui: &Ui, is_narrow: bool) -> Panel {
    let greatest_width = (ui.available_width() * GREATEST_SHARE).max(LEAST_WIDTH);
    // A narrow window's panel has an id of its own, so that the usual width is not forgotten.
    Panel::right(("inspector", is_narrow))
        .size_range(LEAST_WIDTH..=greatest_width)
        .default_size(if is_narrow { NARROW_WIDTH } else { USUAL_WIDTH })
        .frame(theme::panel(ui, 12, 8))
}

/// Shows a tab for each page, and returns the page that was clicked.
fn page_tabs(ui: &mut Ui, pages: &[(&str, Page)], shown: Page, is_narrow: bool) -> Option<Page> {
    let mut clicked = None;
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 0.0;
        ui.spacing_mut().button_padding.x =
            if is_narrow || pages.len() > ROOMY_PAGES { 6.0 } else { 10.0 };
        for &(title, page) in pages {
            if ui.add(Button::new(title).frame_when_inactive(shown == page)).clicked() {
                clicked = Some(page);
            }
        }
    });
    clicked
}
