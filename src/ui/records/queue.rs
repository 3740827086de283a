//! The queue that takes the window's requests to the records, the database of players and games,
//! one at a time and in order.
//!
//! A background task, started by the [`Spawner`], runs the queue while it has work. A request that
//! finds the records busy stays at the front and is tried again, until it is answered or cancelled.
//! Played games are stored ahead of every request, and are never cancelled. They wait in the
//! [`Outbox`], which *keeps* a copy for the next run if they cannot be stored.

use std::{
    collections::VecDeque,
    mem,
    panic::{AssertUnwindSafe, catch_unwind},
    sync::{
        Arc, Mutex, MutexGuard, PoisonError,
        mpsc::{self, Receiver},
    },
    time::Duration,
};

use super::reply::{Reply, no_answer};
use crate::{
    engine::Job,
    profile::records::{NewRecord, Outbox, Receipt, Records, RecordsError, RecordsNotice, Result},
    ui::background::Spawner,
};

/// The pause before busy or failing records are tried again.
const RETRY_DELAY: Duration = Duration::from_millis(500);

/// The window's end of the queue.
///
/// Dropping it stores the games that are left, or else keeps them for the next run.
pub(crate) struct RecordsQueue {
    shared: Arc<Shared>,
}

/// What the window shares with the task that runs the queue.
struct Shared {
    /// What the window and the task pass to each other. Its lock is never held during a request.
    mailbox: Mutex<Mailbox>,
    /// The records, or `None` once the queue is closed. Its lock is held during each request, and
    /// is taken before the mailbox's.
    worker: Mutex<Option<Worker>>,
    spawner: Spawner,
    /// The function that asks for a frame.
    wake: Box<dyn Fn() + Send + Sync>,
}

/// The work that the window has sent, and the news for it of how that goes.
#[derive(Default)]
struct Mailbox {
    /// The games that have been sent, and have not reached the outbox yet.
    games: Vec<SentGame>,
    requests: VecDeque<Request>,
    /// The job of the request that was started last.
    current_job: Job,
    /// What the user has yet to be told.
    notices: Vec<RecordsNotice>,
    /// Whether a task is running the queue, or is about to.
    is_running: bool,
    /// Whether a task has been spawned to try again after [`RETRY_DELAY`].
    is_retry_due: bool,
    /// Whether the window has dropped the queue, so that no more requests are run.
    is_closed: bool,
    /// Whether some games could be neither stored nor kept for the next run.
    has_games_at_risk: bool,
}

/// A game that is to be stored.
struct SentGame {
    /// Makes the game's record. It is slow, so the task calls it.
    describe: Box<dyn FnOnce() -> NewRecord + Send>,
    /// The handle through which the sender learns whether the game was stored.
    receipt: Receipt,
}

/// Whether a request can be answered while games that were sent before it still wait.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Order {
    MayOvertakeGames,
    AfterGames,
}

/// A function that tries a request on the records, or is given the reason why it cannot be tried.
/// It returns whether the request is answered, which it is unless the records were busy.
type Attempt = Box<dyn FnMut(Result<&mut dyn Records>) -> bool + Send>;

/// A request whose answer's type is erased.
struct Request {
    job: Job,
    order: Order,
    attempt: Attempt,
}

/// The records, with the games that they have yet to take.
struct Worker {
    records: Box<dyn Records>,
    /// The games that wait, or `None` until those that earlier runs kept have been looked for.
    outbox: Option<Outbox>,
}

impl RecordsQueue {
    /// Returns a queue that begins by storing the games that earlier runs could not. `wake` is
    /// called when there may be something new to show.
    pub fn new(
        records: Box<dyn Records>,
        spawner: Spawner,
        wake: impl Fn() + Send + Sync + 'static,
    ) -> Self {
        let shared = Arc::new(Shared {
            mailbox: Mutex::default(),
            worker: Mutex::new(Some(Worker { records, outbox: None })),
            spawner,
            wake: Box::new(wake),
        });
        shared.start();
        Self { shared }
    }

    /// Sends a game to be stored. `describe` makes its record, and `receipt` learns how it went.
    pub fn store(&self, receipt: &Receipt, describe: impl FnOnce() -> NewRecord + Send + 'static) {
        let game = SentGame { describe: Box::new(describe), receipt: receipt.clone() };
        lock(&self.shared.mailbox).games.push(game);
        self.shared.start();
    }

    /// Asks for something to be read. The work is run again if it finds the records busy.
    pub fn read<T: Send + 'static>(
        &self,
        work: impl Fn(&mut dyn Records, &Job) -> Result<T> + Send + 'static,
    ) -> Reply<T> {
        let job = Job::default();
        Reply { answer: self.shared.send(Order::MayOvertakeGames, &job, work), job }
    }

    /// Asks for work as [`Self::read`] does, but runs it only once every game that has been sent is
    /// stored. Use it for a change, and for reading what is about to be changed.
    pub fn change<T: Send + 'static>(
        &self,
        work: impl Fn(&mut dyn Records, &Job) -> Result<T> + Send + 'static,
    ) -> Reply<T> {
        let job = Job::default();
        Reply { answer: self.shared.send(Order::AfterGames, &job, work), job }
    }

    /// Returns a function by which other slow work reads something as a part of its own job. That
    /// function waits for the answer, so no frame may call it.
    pub fn reader<T, W>(&self, work: W) -> impl FnOnce(&Job) -> Result<T> + Send + use<T, W>
    where
        T: Send + 'static,
        W: Fn(&mut dyn Records, &Job) -> Result<T> + Send + 'static,
    {
        let shared = Arc::clone(&self.shared);
        move |job| {
            let answer = shared.send(Order::MayOvertakeGames, job, work);
            answer.recv().unwrap_or_else(|_| Err(no_answer()))
        }
    }

    /// Removes and returns what the user is to be told, oldest first.
    pub fn take_notices(&self) -> Vec<RecordsNotice> {
        mem::take(&mut lock(&self.shared.mailbox).notices)
    }

    /// Returns whether quitting would lose games, since they can be neither stored nor kept.
    pub fn has_games_at_risk(&self) -> bool {
        lock(&self.shared.mailbox).has_games_at_risk
    }

    /// Returns whether the queue is at work, as opposed to empty or pausing before a retry.
    #[cfg(test)]
    pub fn is_running(&self) -> bool {
        lock(&self.shared.mailbox).is_running
    }

    /// Returns whether a request is in the queue, as one is while the records are busy.
    #[cfg(test)]
    pub fn has_requests(&self) -> bool {
        !lock(&self.shared.mailbox).requests.is_empty()
    }
}

impl Drop for RecordsQueue {
    fn drop(&mut self) {
        let mut mailbox = lock(&self.shared.mailbox);
        mailbox.is_closed = true;
        mailbox.current_job.cancel();
        mailbox.requests.clear();
        drop(mailbox);

        let worker = lock(&self.shared.worker).take();
        let games = mem::take(&mut lock(&self.shared.mailbox).games);
        if let Some(mut worker) = worker {
            // Games that cannot be stored are kept, and there is nobody left to tell.
            _ = worker.store(games);
        }
    }
}

impl Shared {
    /// Adds a request to the queue, and returns the channel of its answer.
    fn send<T: Send + 'static>(
        self: &Arc<Self>,
        order: Order,
        job: &Job,
        work: impl Fn(&mut dyn Records, &Job) -> Result<T> + Send + 'static,
    ) -> Receiver<Result<T>> {
        let (sender, answer) = mpsc::channel();
        let own_job = job.clone();
        let attempt: Attempt = Box::new(move |records| {
            let result = records.and_then(|records| work(records, &own_job));
            if matches!(result, Err(RecordsError::Busy)) {
                return false;
            }
            // Nobody is listening if the request has been cancelled.
            _ = sender.send(result);
            true
        });
        let mut mailbox = lock(&self.mailbox);
        if !mailbox.is_closed {
            mailbox.requests.push_back(Request { job: job.clone(), order, attempt });
        }
        drop(mailbox);
        self.start();
        answer
    }

    /// Spawns a task that runs the queue, unless one is running it.
    fn start(self: &Arc<Self>) {
        let was_running = mem::replace(&mut lock(&self.mailbox).is_running, true);
        if !was_running {
            let shared = Arc::clone(self);
            let Spawner(spawn) = self.spawner;
            spawn(Duration::ZERO, Box::new(move || shared.run()));
        }
    }

    /// Works until the queue is empty or has to wait, and in that case arranges to try again.
    fn run(self: Arc<Self>) {
        let needs_retry = loop {
            let Some(round) = self.run_round() else { return };
            (self.wake)();
            let mut mailbox = lock(&self.mailbox);
            let has_request_to_try = !mailbox.requests.is_empty() && !round.is_request_waiting;
            if mailbox.games.is_empty() && !has_request_to_try {
                mailbox.is_running = false;
                let is_waiting = round.is_request_waiting || round.are_games_waiting;
                break is_waiting && !mem::replace(&mut mailbox.is_retry_due, true);
            }
        };
        if needs_retry {
            let Spawner(spawn) = self.spawner;
            let retry = move || {
                lock(&self.mailbox).is_retry_due = false;
                self.start();
            };
            spawn(RETRY_DELAY, Box::new(retry));
        }
    }

    /// Stores the games and then tries the first request. Returns none if the queue is closed.
    fn run_round(&self) -> Option<Round> {
        let mut worker = lock(&self.worker);
        let worker = worker.as_mut()?;

        let mut mailbox = lock(&self.mailbox);
        if mailbox.is_closed {
            return None;
        }
        let games = mem::take(&mut mailbox.games);
        mailbox.requests.retain(|request| !request.job.is_cancelled());
        let request = mailbox.requests.pop_front();
        mailbox.current_job =
            request.as_ref().map(|request| request.job.clone()).unwrap_or_default();
        drop(mailbox);

        let stored = worker.store(games);
        let unanswered = request.and_then(|request| worker.attempt(request, &stored));

        let round =
            Round { are_games_waiting: stored.is_err(), is_request_waiting: unanswered.is_some() };
        let mut mailbox = lock(&self.mailbox);
        if let Some(request) = unanswered.filter(|_| !mailbox.is_closed) {
            mailbox.requests.push_front(request);
        }
        mailbox.notices.extend(worker.records.take_damage_notice().map(RecordsNotice::Damaged));
        if let Some(outbox) = &mut worker.outbox {
            mailbox.notices.extend(outbox.take_notices());
            mailbox.has_games_at_risk = outbox.has_games_at_risk();
        }
        Some(round)
    }
}

/// What one round of the queue's work had to leave for later. A round stores the waiting games and
/// tries one request.
struct Round {
    are_games_waiting: bool,
    is_request_waiting: bool,
}

impl Worker {
    /// Adds games to the outbox, and stores all that it holds. Fails if some have to wait.
    fn store(&mut self, games: Vec<SentGame>) -> Result<()> {
        let records = &mut *self.records;
        let outbox = self.outbox.get_or_insert_with(|| Outbox::restore(records));
        for SentGame { describe, receipt } in games {
            outbox.add(describe(), receipt);
        }
        outbox.flush(records)
    }

    /// Tries a request, and returns it if it is to be tried again. `stored` says how storing the
    /// games before it went.
    fn attempt(&mut self, mut request: Request, stored: &Result<()>) -> Option<Request> {
        if request.job.is_cancelled() {
            return None;
        }
        self.records.report_to(&request.job);
        let records: Result<&mut dyn Records> = match stored {
            Err(cause) if request.order == Order::AfterGames => Err(cause.clone()),
            _ => Ok(&mut *self.records),
        };
        // A request that panics is dropped, so that games are still stored after it.
        let is_answered = catch_unwind(AssertUnwindSafe(|| (request.attempt)(records)));
        (!is_answered.unwrap_or(true)).then_some(request)
    }
}

/// Locks a mutex, even if a task panicked while it held it.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
