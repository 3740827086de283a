//! What the window has to tell the user.

use crate::ui::widgets;

/// A line in the status bar, until the next click or key.
pub(crate) struct Notice {
    pub text: String,
    pub is_warning: bool,
}

/// Something that must be read and dismissed.
pub(crate) struct Alert {
    pub title: String,
    pub body: String,
}

/// The notice and the alert that are on show, if any.
#[derive(Default)]
pub(crate) struct Messages {
    pub notice: Option<Notice>,
    pub alert: Option<Alert>,
}

impl Messages {
    pub fn say(&mut self, text: impl Into<String>) {
        self.notice = Some(Notice { text: text.into(), is_warning: false });
    }

    pub fn warn(&mut self, text: impl Into<String>) {
        self.notice = Some(Notice { text: widgets::typeset(&text.into()), is_warning: true });
    }

    /// Adds to an alert that has not been read yet.
    pub fn alert(&mut self, title: &str, body: impl ToString) {
        match &mut self.alert {
            Some(alert) => alert.body += &format!("\n\n{}", body.to_string()),
            None => self.alert = Some(Alert { title: title.into(), body: body.to_string() }),
        }
    }
}
