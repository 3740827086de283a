//! The editor's own clipboard, which keeps a copied value so that its text need not be read again.

use std::any::Any;

use egui::Context;

use crate::formats::text::normalised;

/// The value that was copied last, which is pasted for as long as the system's clipboard holds its
/// text. Other programs get only that text.
#[derive(Default)]
pub(crate) struct Clipboard {
    /// The text that was put on the system's clipboard for `value`.
    text: String,
    value: Option<Box<dyn Any>>,
}

impl Clipboard {
    /// Puts a text on the system's clipboard, and keeps the value that it stands for.
    pub fn copy(&mut self, ctx: &Context, text: String, value: impl Any) {
        ctx.copy_text(text.clone());
        *self = Self { text, value: Some(Box::new(value)) };
    }

    /// Returns the value that a pasted text stands for, if it is a `T`.
    ///
    /// Any other text shows that something else has been copied since, so the value is forgotten.
    pub fn value_for<T: Any>(&mut self, pasted: &str) -> Option<&T> {
        // A system may change the line ends.
        if normalised(pasted).trim_end() != self.text.trim_end() {
            *self = Self::default();
        }
        self.value.as_ref()?.downcast_ref()
    }
}
