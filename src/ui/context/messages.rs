//! What the window has to tell the user.

use crate::ui::widgets;

/// A line in the status bar, until the next click or key.
pub(crate) struct Notice {
    pub text: String,
    pub is_warning: bool,
}

/// A message in a dialog, which must be read and dismissed.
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
    /// Shows a notice, in place of any other.
    pub fn inform(&mut self, text: impl Into<String>) {
        self.notice = Some(Notice { text: text.into(), is_warning: false });
    }

    /// Shows a notice as a warning, in place of any other.
    pub fn warn(&mut self, text: impl Into<String>) {
        self.notice =
            Some(Notice { text: widgets::with_curly_quotes(&text.into()), is_warning: true });
    }

    /// Shows an alert. If one has not been dismissed yet, the body is added to that one.
    pub fn alert(&mut self, title: &str, body: impl ToString) {
        let body = body.to_string();
        match &mut self.alert {
            Some(alert) => alert.body += &format!("\n\n{body}"),
            None => self.alert = Some(Alert { title: title.into(), body }),
        }
    }
}
