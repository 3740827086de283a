//! Slow work that play needs, such as a bot's move, in a form that a web page can hand to a worker.
//!
//! A page has no threads. Its *worker* is a second copy of the program, which shares no memory with
//! the first, so a question goes there as text, with the game so far as a replay. On the desktop a
//! question is answered on a thread, and nothing is written as text.

use egui::{Context, Id};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::background::Background;
use crate::{
    engine::{Game, Job, Replay, Timeline},
    formats::{FileText, GameFiles, replay},
};

/// A question about one moment of a game. Its game lists it in `GameUi::QUESTIONS`.
pub(crate) trait Question: Serialize + DeserializeOwned + Send + 'static {
    type Game: GameFiles;
    type Answer: Serialize + DeserializeOwned + Send + 'static;

    /// A name that no other question of any game has, by which a worker recognises it.
    const NAME: &'static str;

    /// Works out the answer. A worker cannot be cancelled, so the work must end by itself soon.
    fn answer(&self, so_far: &GameSoFar<Self::Game>, job: &Job) -> Self::Answer;
}

/// A game up to some step.
pub(crate) struct GameSoFar<G: Game> {
    /// The level, and the inputs before that step.
    pub game: Replay<G>,
    /// The state that they lead to.
    pub state: G::State,
}

impl<G: Game> GameSoFar<G> {
    /// Returns the game on a timeline up to a step.
    pub fn of(timeline: &Timeline<G>, step: usize) -> Self {
        let (game, state) = timeline.replay_until(step);
        Self { game, state }
    }
}

/// A question as it is sent to a worker.
#[derive(Serialize, Deserialize)]
struct Message {
    /// The question's [`Question::NAME`].
    name: String,
    question: serde_json::Value,
    /// The text of the game so far, as a replay.
    replay: String,
}

/// A function that is given a worker's answer. It is dropped uncalled if there is none.
pub(crate) type OnAnswer = Box<dyn FnOnce(&str) + Send>;

/// A function that sends a message to a worker, which must pass it to [`answer_message`].
#[derive(Clone, Copy)]
pub(crate) struct Worker(pub fn(String, OnAnswer));

impl Worker {
    /// Makes this the worker that answers all the questions of a window.
    #[cfg_attr(not(target_arch = "wasm32"), allow(dead_code, reason = "only a page calls it"))]
    pub fn install(self, ctx: &Context) {
        ctx.data_mut(|data| data.insert_temp(Id::NULL, self));
    }
}

/// A worker's means of answering one kind of question.
pub(crate) struct Answerer {
    /// The question's [`Question::NAME`].
    pub name: &'static str,
    answer: fn(&Message) -> Option<String>,
}

impl Answerer {
    /// Returns the answerer of the questions of type `Q`.
    pub const fn of<Q: Question>() -> Self {
        Self { name: Q::NAME, answer: answer_as::<Q> }
    }
}

/// Answers a message with the right one of some answerers, or returns none if it cannot be read.
pub(crate) fn answer_message<'a>(
    text: &str,
    answerers: impl IntoIterator<Item = &'a Answerer>,
) -> Option<String> {
    let message: Message = serde_json::from_str(text).ok()?;
    let answerer = answerers.into_iter().find(|answerer| answerer.name == message.name)?;
    (answerer.answer)(&message)
}

/// Reads a message as a question of one kind, plays its game again, and writes the answer.
fn answer_as<Q: Question>(message: &Message) -> Option<String> {
    let question = Q::deserialize(&message.question).ok()?;
    let game = replay::read::<Q::Game>(&FileText::new(&message.replay).ok()?).ok()?;
    let state = game.verify(|_| {}).ok()?;
    serde_json::to_string(&question.answer(&GameSoFar { game, state }, &Job::default())).ok()
}

/// Writes a question as a message for a worker.
fn write_message<Q: Question>(question: &Q, game: &Replay<Q::Game>) -> Option<String> {
    let question = serde_json::to_value(question).ok()?;
    let message = Message { name: Q::NAME.into(), question, replay: replay::write(game) };
    serde_json::to_string(&message).ok()
}

impl<K: Clone + PartialEq + Send + 'static, T: Send + 'static> Background<K, T> {
    /// Starts work in the background as [`Self::request_with`] does, where the work is a question.
    /// A web page's worker answers it if one is installed, and otherwise a thread does.
    pub fn ask<Q>(
        &mut self,
        ctx: &Context,
        input: &K,
        prepare: impl FnOnce() -> (Q, GameSoFar<Q::Game>),
    ) where
        Q: Question<Answer = T>,
        T: DeserializeOwned,
    {
        let Some(Worker(send)) = ctx.data(|data| data.get_temp(Id::NULL)) else {
            self.request_with(ctx, input, || {
                let (question, so_far) = prepare();
                move |_: &K, job: &Job| Some(question.answer(&so_far, job))
            });
            return;
        };
        let Some(delivery) = self.begin_if_due(ctx, input) else { return };
        let (question, so_far) = prepare();
        let on_answer = move |text: &str| {
            if let Ok(answer) = serde_json::from_str(text) {
                delivery.send(Some(answer));
            }
        };
        if let Some(message) = write_message(&question, &so_far.game) {
            send(message, Box::new(on_answer));
        }
    }
}
