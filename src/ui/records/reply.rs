//! Answers that are still to come from the records, the database of players and games.

use std::sync::mpsc::{Receiver, TryRecvError};

use crate::{
    engine::Job,
    profile::records::{RecordsError, Result},
};

/// The answer to one request, once it comes. Dropping it cancels the request.
pub(crate) struct Reply<T> {
    pub(super) job: Job,
    pub(super) answer: Receiver<Result<T>>,
}

impl<T> Reply<T> {
    /// Returns the job by which the request reports its progress.
    pub fn job(&self) -> &Job {
        &self.job
    }

    /// Takes the answer if it has come. There is only one.
    pub fn take(&self) -> Option<Result<T>> {
        match self.answer.try_recv() {
            Ok(answer) => Some(answer),
            Err(TryRecvError::Empty) => None,
            Err(TryRecvError::Disconnected) => Some(Err(no_answer())),
        }
    }
}

impl<T> Drop for Reply<T> {
    fn drop(&mut self) {
        self.job.cancel();
    }
}

/// Returns the error for a request that ended without an answer.
pub(super) fn no_answer() -> RecordsError {
    RecordsError::Unavailable(message!("records-no-answer"))
}

/// How far the reading of a [`Fetched`] value has got.
pub(crate) enum Loading {
    /// Nothing is being read.
    Done,
    /// The answer is still to come, and this job has its progress.
    Waiting(Job),
    /// The reading has just failed, and the value is as it was.
    Failed(RecordsError),
}

/// A value that is read from the records. It is the default until the first answer comes.
#[derive(Default)]
pub(crate) struct Fetched<T> {
    value: T,
    reply: Option<Reply<T>>,
}

impl<T> Fetched<T> {
    /// Returns the latest answer.
    pub fn value(&self) -> &T {
        &self.value
    }

    /// Waits for the next value from this reply, and cancels any earlier request.
    pub fn refresh(&mut self, reply: Reply<T>) {
        self.reply = Some(reply);
    }

    /// Takes the answer if it has come. Call it in every frame.
    pub fn poll(&mut self) -> Loading {
        let Some(reply) = &self.reply else { return Loading::Done };
        let Some(answer) = reply.take() else { return Loading::Waiting(reply.job.clone()) };
        self.reply = None;
        match answer {
            Ok(value) => {
                self.value = value;
                Loading::Done
            }
            Err(error) => Loading::Failed(error),
        }
    }
}
