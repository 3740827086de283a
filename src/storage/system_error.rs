//! The operating system's errors, as messages.

use std::io::{self, ErrorKind};

use crate::{
    formats::FormatError,
    language::{Locale, Message, Phrase},
};

/// Returns what an error says, without its number. In English that is the system's own words, and
/// so it is in any language for a rare error.
pub(crate) fn describe(error: &io::Error) -> Message {
    if let Some(ours) = error.get_ref().and_then(|inner| inner.downcast_ref::<FormatError>()) {
        return ours.cause.clone();
    }
    let own_words = error.to_string().split(" (os error").next().unwrap_or_default().to_owned();
    let translation = translation(error.kind());
    Message::worded_by(move || match translation {
        Some(phrase) if Locale::current() != Locale::ENGLISH => phrase.into(),
        _ => own_words.clone(),
    })
}

/// Returns a cause of our own as an error that [`describe`] gives back.
pub(super) fn refusal(cause: Message) -> io::Error {
    io::Error::other(FormatError::new(cause))
}

/// Returns the message for a kind of error, if it has one.
fn translation(kind: ErrorKind) -> Option<Phrase> {
    Some(match kind {
        ErrorKind::NotFound => phrase!("storage-system-not-found"),
        ErrorKind::PermissionDenied => phrase!("storage-system-denied"),
        ErrorKind::AlreadyExists => phrase!("storage-system-exists"),
        ErrorKind::IsADirectory => phrase!("storage-system-is-folder"),
        ErrorKind::NotADirectory => phrase!("storage-system-not-folder"),
        ErrorKind::StorageFull => phrase!("storage-system-full"),
        ErrorKind::QuotaExceeded => phrase!("storage-system-quota"),
        ErrorKind::ReadOnlyFilesystem => phrase!("storage-system-read-only"),
        ErrorKind::FileTooLarge => phrase!("storage-system-too-large"),
        ErrorKind::InvalidFilename => phrase!("storage-system-bad-name"),
        ErrorKind::ResourceBusy => phrase!("storage-system-busy"),
        _ => return None,
    })
}
