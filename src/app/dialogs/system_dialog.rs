//! Waiting for the system's file dialog.

use std::sync::mpsc::{Receiver, TryRecvError};

use egui::Context;

use super::{
    decision::{ChosenPath, Decision, PathPurpose},
    parts::{ask, cancel},
};
use crate::app::file_picker::Answer;

/// The dialog that blocks the window while the system's file dialog is open.
pub(crate) struct SystemDialog {
    pub purpose: PathPurpose,
    /// The channel on which the system's dialog answers.
    pub answer: Receiver<Answer>,
}

impl SystemDialog {
    /// Returns a decision if the system's dialog has ended, and until then offers other ways out.
    pub fn show(&self, ctx: &Context) -> Option<Decision> {
        let purpose = self.purpose;
        match self.answer.try_recv() {
            // The system's dialog has asked about replacing a file itself.
            Ok(Answer::Picked(path)) => {
                Some(Decision::UsePath(ChosenPath { purpose, path, may_replace: true }))
            }
            // Only attempts are asked for several at a time.
            Ok(Answer::PickedSeveral(paths)) => Some(Decision::LoadAttempts(paths)),
            Ok(Answer::Cancelled) => Some(Decision::Close),
            Ok(Answer::Unavailable) | Err(TryRecvError::Disconnected) => {
                Some(Decision::TypePath(purpose))
            }
            Err(TryRecvError::Empty) => {
                let choices = [(tr!("window-picker-type"), Decision::TypePath(purpose)), cancel()];
                ask(ctx, tr!("window-picker-title"), tr!("window-picker-is-open"), &choices)
            }
        }
    }
}
