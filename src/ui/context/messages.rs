//! What the window has to tell the user.

use std::fmt::Display;

use egui::{Align2, Id, LayerId, Order, Ui, vec2};

use crate::{
    language::Message,
    ui::{
        form_factor::{FormFactor, TOUCH_TARGET},
        style::theme::colours,
        widgets,
    },
};

/// The width of the strip at the window's right edge that a floating notice keeps to, in points.
const FLOATING_NOTICE_WIDTH: f32 = 330.0;
/// The share of a handheld screen's width that is allowed for a tray beside the game.
const TRAY_SHARE: f32 = 0.36;

/// A line in the status bar, until the next click or key.
pub(crate) struct Notice {
    pub text: Message,
    pub is_warning: bool,
}

impl Notice {
    pub fn information(text: impl Into<Message>) -> Self {
        Self { text: text.into(), is_warning: false }
    }

    pub fn warning(text: impl Into<Message>) -> Self {
        let text: Message = text.into();
        let text = Message::worded_by(move || widgets::with_curly_quotes(&text.text()));
        Self { text, is_warning: true }
    }

    /// Returns several notices as one line, which is a warning if any of them is.
    pub fn joined(notices: &[Self]) -> Option<Self> {
        let texts = notices.iter().map(|notice| notice.text.clone());
        let is_warning = notices.iter().any(|notice| notice.is_warning);
        (!notices.is_empty()).then(|| Self { text: Message::joined(texts, " · "), is_warning })
    }
}

/// A message in a dialog, which must be read and dismissed.
pub(crate) struct Alert {
    pub title: Message,
    pub body: Message,
}

/// The notice and the alert that are on show, if any.
#[derive(Default)]
pub(crate) struct Messages {
    pub notice: Option<Notice>,
    pub alert: Option<Alert>,
}

impl Messages {
    /// Shows a notice, in place of any other.
    pub fn inform(&mut self, text: impl Into<Message>) {
        self.notice = Some(Notice::information(text));
    }

    /// Shows a notice as a warning, in place of any other.
    pub fn warn(&mut self, text: impl Into<Message>) {
        self.notice = Some(Notice::warning(text));
    }

    /// Paints the notice, if there is one, in the bottom right corner, where it covers no game. It
    /// is for screens that have no status bar. A handheld screen has buttons there, so on that it
    /// goes to the top left.
    pub fn show_floating_notice(&self, ui: &Ui) {
        let Some(notice) = &self.notice else { return };
        let colour = if notice.is_warning { colours(ui).warning } else { colours(ui).text };
        let window = ui.content_rect();
        let form = FormFactor::of(ui);
        let (strip, anchor, inset) = if form.is_handheld() {
            // It ends before the bar's buttons, which a tray beside the game pushes to the left.
            let tray = if form.is_upright { 0.0 } else { TRAY_SHARE * window.width() };
            (
                window.with_max_x(window.max.x - tray - 2.0 * TOUCH_TARGET),
                Align2::LEFT_TOP,
                vec2(4.0, 4.0),
            )
        } else {
            let strip = window.with_min_x(window.max.x - FLOATING_NOTICE_WIDTH);
            (strip, Align2::RIGHT_BOTTOM, vec2(12.0, 70.0))
        };
        let layer = LayerId::new(Order::Tooltip, Id::unique("notice"));
        let painter = ui.layer_painter(layer).with_clip_rect(strip);
        let corner = anchor.pos_in_rect(&strip.shrink2(inset));
        widgets::caption(ui, &painter, corner, anchor, &notice.text.text(), colour);
    }

    /// Shows an alert. If one has not been dismissed yet, the body is added to that one.
    pub fn alert(&mut self, title: impl Into<Message>, body: impl Display + Send + Sync + 'static) {
        let body = Message::of(body);
        match &mut self.alert {
            Some(alert) => alert.body = Message::joined([alert.body.clone(), body], "\n\n"),
            None => self.alert = Some(Alert { title: title.into(), body }),
        }
    }
}
