//! The dialogs that keep, list, rename and delete stamps.
//!
//! A stamp is a named piece of a level, with its actors, that can be placed in any other. To *keep*
//! a selection is to store it as one. The [`StampStore`] knows each stamp by a *key*.

use std::mem;

use egui::{Context, Label, Margin, TextEdit, Ui};

use super::shelf::{Shelf, Wish};
use crate::{
    engine::{Game, wording::excerpt},
    games::exorcism::{
        files::stamp::Stamp,
        rules::{Exorcism, Level},
    },
    language::Message,
    profile::StampStore,
    ui::{
        style::{icons::Icon, theme::colours},
        tools::Piece,
        widgets::{self, modal},
    },
};

/// The width of a dialog that asks one question, in points.
const QUESTION_WIDTH: f32 = 340.0;
/// The most characters of a stamp's name.
const MAX_NAME_CHARS: usize = 60;

/// How the dialog was closed.
pub(crate) enum StampChoice {
    /// A stamp was picked, to be placed.
    Picked(Piece<Level>),
    /// The selection was stored under this name.
    Kept(String),
    Cancelled,
}

/// What the dialog asks for.
enum Page {
    /// A stamp from the list.
    List(Shelf),
    /// A name for a stamp. `key` is `None` for a new one, and otherwise it is being renamed.
    /// `should_focus` is whether the field is to take the keyboard focus.
    Name { stamp: Box<Stamp>, key: Option<String>, should_focus: bool },
    /// Whether to delete a stamp, which cannot be undone.
    Delete { name: String, key: String },
}

/// The dialog of stamps.
pub(crate) struct StampDialog {
    page: Page,
    /// Why the store refused what the page asked for.
    failure: Option<Message>,
}

impl StampDialog {
    /// Returns a dialog that lists the stored stamps.
    pub fn listing(store: &dyn StampStore) -> Self {
        Self::at(Page::List(Shelf::read(store)))
    }

    /// Returns a dialog that asks for the name under which to keep a selection.
    pub fn keeping(Piece { cells, things }: Piece<Level>) -> Self {
        let stamp = Box::new(Stamp { name: String::new(), cells, actors: things });
        Self::at(Page::Name { stamp, key: None, should_focus: true })
    }

    /// Returns a dialog that shows a page, with no failure.
    fn at(page: Page) -> Self {
        Self { page, failure: None }
    }

    /// Shows the dialog, and returns how it was closed once it has been.
    pub fn show(&mut self, ctx: &Context, store: &mut dyn StampStore) -> Option<StampChoice> {
        let failure = self.failure.as_ref();
        let result = match &mut self.page {
            Page::List(_) => return self.show_list(ctx),
            Page::Name { stamp, key: None, should_focus } => {
                let wording = (tr!("exorcism-stamps-keep-title"), tr!("exorcism-stamps-keep"));
                if !ask_for_name(ctx, wording, &mut stamp.name, should_focus, failure)? {
                    return Some(StampChoice::Cancelled);
                }
                match store.write(Exorcism::ID, None, &stamp.to_ron()) {
                    Ok(()) => return Some(StampChoice::Kept(stamp.name.clone())),
                    failed => failed,
                }
            }
            Page::Name { stamp, key: Some(key), should_focus } => {
                let wording = (tr!("exorcism-stamps-rename-title"), tr!("exorcism-stamps-rename"));
                let agreed = ask_for_name(ctx, wording, &mut stamp.name, should_focus, failure)?;
                if agreed { store.write(Exorcism::ID, Some(key), &stamp.to_ron()) } else { Ok(()) }
            }
            Page::Delete { name, key } => {
                let agreed = ask_to_delete(ctx, name, failure)?;
                if agreed { store.delete(Exorcism::ID, key) } else { Ok(()) }
            }
        };
        match result {
            Ok(()) => *self = Self::listing(store),
            Err(cause) => self.failure = Some(cause),
        }
        ctx.request_repaint();
        None
    }

    /// Shows the list, and turns to another page if a stamp is to be renamed or deleted.
    fn show_list(&mut self, ctx: &Context) -> Option<StampChoice> {
        let Page::List(shelf) = &self.page else { return None };
        let mut asked = None;
        let (closed, escaped) =
            modal::modal(ctx, tr!("exorcism-stamps-title"), Shelf::WIDTH, |ui| {
                asked = shelf.show(ui);
                modal::buttons(ui, &[(tr!("exorcism-gallery-close"), ())])
            });
        let Some((entry, wish)) = asked else {
            return (closed.is_some() || escaped).then_some(StampChoice::Cancelled);
        };
        let (stamp, key) = (entry.stamp.clone(), entry.key.clone());
        self.page = match wish {
            Wish::Place => {
                return Some(StampChoice::Picked(Piece {
                    cells: stamp.cells,
                    things: stamp.actors,
                }));
            }
            Wish::Rename => {
                Page::Name { stamp: Box::new(stamp), key: Some(key), should_focus: true }
            }
            Wish::Delete => Page::Delete { name: stamp.name, key },
        };
        ctx.request_repaint();
        None
    }
}

/// Asks for a name that is not blank. Returns `Some(true)` once the user confirms, `Some(false)` if
/// they cancel, and `None` while the dialog is open.
///
/// `verb` is the label of the main button, and `failure` an error to show.
fn ask_for_name(
    ctx: &Context,
    (title, verb): (&str, &str),
    name: &mut String,
    should_focus: &mut bool,
    failure: Option<&Message>,
) -> Option<bool> {
    let (answer, escaped) = modal::modal(ctx, title, QUESTION_WIDTH, |ui| {
        let edit = TextEdit::singleline(name)
            .char_limit(MAX_NAME_CHARS)
            .hint_text(tr!("exorcism-stamps-name"));
        let field = ui.add(edit.desired_width(f32::INFINITY).margin(Margin::symmetric(10, 4)));
        let field = field.accessible_name(tr!("exorcism-stamps-name-field"));
        // A dialog is first laid out unseen, and its widgets cannot keep the focus then.
        if !ui.is_sizing_pass() && mem::take(should_focus) {
            widgets::focus_with_all_selected(&field, name);
        }
        show_failure(ui, failure);
        let is_named = !name.trim().is_empty();
        *should_focus |=
            !is_named && field.lost_focus() && ui.memory(|memory| memory.focused().is_none());
        modal::buttons_when(ui, is_named, &[(verb, true), (tr!("exorcism-stamps-cancel"), false)])
    });
    if answer == Some(true) {
        *name = name.trim().to_owned();
    }
    answer.or(escaped.then_some(false))
}

/// Asks whether to delete a stamp. Returns `Some(true)` once the user confirms, `Some(false)` if
/// they cancel, and `None` while the dialog is open.
fn ask_to_delete(ctx: &Context, name: &str, failure: Option<&Message>) -> Option<bool> {
    let (answer, escaped) =
        modal::modal(ctx, tr!("exorcism-stamps-delete-title"), QUESTION_WIDTH, |ui| {
            let name = excerpt(name, MAX_NAME_CHARS);
            let warning = tr!("exorcism-stamps-delete-warning", name);
            ui.add(Label::new(warning).wrap());
            show_failure(ui, failure);
            modal::buttons(
                ui,
                &[(tr!("exorcism-stamps-delete"), true), (tr!("exorcism-stamps-cancel"), false)],
            )
        });
    answer.or(escaped.then_some(false))
}

/// Shows why the store refused, if it has.
fn show_failure(ui: &mut Ui, failure: Option<&Message>) {
    if let Some(cause) = failure {
        let colour = colours(ui).error;
        widgets::icon_message(ui, Icon::Alert, colour, &cause.text());
    }
}
