//! Lets messages stand wherever egui takes text. They are worded in the current language.

use egui::{RichText, WidgetText};

use crate::language::{Message, Phrase};

/// Converts some types to both of egui's kinds of text.
macro_rules! usable_as_text {
    ($($words:ty),*) => {$(
        impl From<$words> for RichText {
            fn from(words: $words) -> Self {
                words.text().into()
            }
        }

        impl From<$words> for WidgetText {
            fn from(words: $words) -> Self {
                words.text().into()
            }
        }
    )*};
}

usable_as_text!(Phrase, Message, &Message);
