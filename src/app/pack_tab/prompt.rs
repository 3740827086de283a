//! The dialog that asks for a level's name, to make it or to rename it.

use std::{path::Path, sync::Arc};

use egui::{Context, Key, TextEdit};

use crate::{
    app::catalogue,
    ui::widgets::{
        self,
        modal::{buttons_when, modal},
    },
};

/// The width of the dialog, in points.
const WIDTH: f32 = 380.0;
/// The most characters of a name that can be typed.
pub(super) const MAX_NAME_CHARS: usize = 200;

/// What a name is asked for.
pub(super) enum Purpose {
    /// A new level of the game with this id.
    NewLevel(&'static str),
    /// The level in this file, which has this name now.
    Rename(Arc<Path>, Arc<str>),
}

/// How the dialog ended.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Answer {
    Accepted,
    Cancelled,
}

/// The dialog, with what has been typed and chosen in it.
pub(super) struct Prompt {
    pub purpose: Purpose,
    pub name: String,
    /// Whether the field is to take the focus when it is next shown.
    needs_focus: bool,
}

impl Prompt {
    pub fn new(purpose: Purpose, name: String) -> Self {
        Self { purpose, name, needs_focus: true }
    }

    /// Shows the dialog, and returns its answer once it is to close.
    pub fn show(&mut self, ctx: &Context) -> Option<Answer> {
        let (title, verb, note) = match self.purpose {
            Purpose::NewLevel(_) => {
                (tr!("pack-editor-new-title"), tr!("pack-editor-make"), tr!("pack-editor-new-note"))
            }
            Purpose::Rename(..) => (
                tr!("pack-editor-rename-title"),
                tr!("pack-editor-rename"),
                tr!("pack-editor-rename-note"),
            ),
        };
        let (answer, is_escaped) = modal(ctx, title, WIDTH, |ui| {
            let field = widgets::property(ui, tr!("pack-editor-level-name"), |ui| {
                let edit = TextEdit::singleline(&mut self.name).char_limit(MAX_NAME_CHARS);
                ui.add(edit.desired_width(f32::INFINITY).margin(6))
            });
            if self.needs_focus && !ui.is_sizing_pass() {
                self.needs_focus = false;
                widgets::focus_with_all_selected(&field, &self.name);
            }
            if let Purpose::NewLevel(game) = &mut self.purpose {
                let ids = catalogue::listings().iter().map(|listing| listing.info.id);
                let title_of =
                    |id| catalogue::listing_of(id).map_or(id, |found| found.info.title.text());
                widgets::property(ui, tr!("pack-editor-game"), |ui| {
                    widgets::drop_down(ui, tr!("pack-editor-game"), game, ids, |id| {
                        title_of(id).into()
                    });
                });
            }
            ui.weak(note);
            let is_ready = !self.name.trim().is_empty();
            let is_entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
            let choices =
                [(verb, Answer::Accepted), (tr!("pack-editor-cancel"), Answer::Cancelled)];
            buttons_when(ui, is_ready, &choices)
                .or((is_entered && is_ready).then_some(Answer::Accepted))
        });
        answer.or(is_escaped.then_some(Answer::Cancelled))
    }
}
