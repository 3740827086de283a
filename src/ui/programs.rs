//! Finding the outside program that a game can use, such as a board game's engine.
//!
//! Only the user's settings and environment say which program runs. No file that is opened does.

use std::{path::PathBuf, sync::Arc, task::Poll};

use egui::{Context, Id};

use super::pending::Pending;
use crate::profile::{Settings, programs::Programs};

/// A window's means of running programs. A web page has none.
#[derive(Clone)]
pub(crate) struct ProgramHost(pub Arc<dyn Programs>);

impl ProgramHost {
    /// Makes this the host of all the programs that a window runs.
    pub fn install(self, ctx: &Context) {
        ctx.data_mut(|data| data.insert_temp(Id::NULL, self));
    }

    /// Returns a window's host, if it has one.
    pub fn of(ctx: &Context) -> Option<Self> {
        ctx.data(|data| data.get_temp(Id::NULL))
    }
}

/// A kind of program that a game can use, and the ways in which the user says where it is.
pub(crate) struct ProgramKind {
    /// The names under which such programs are installed, the best first.
    pub names: &'static [&'static str],
    /// The environment variable that names one, in place of those.
    pub variable: &'static str,
    /// Returns the one that was chosen in the window, which comes before all others.
    pub chosen: fn(&Settings) -> Option<PathBuf>,
    /// Remembers the one that is chosen in the window, or with `None` forgets it.
    pub choose: fn(&mut Settings, Option<PathBuf>),
}

/// The search for a program, which is made once and in the background.
#[derive(Default)]
pub(crate) enum ProgramSearch {
    /// Nobody has asked for the program yet.
    #[default]
    Due,
    Running(Pending<Option<PathBuf>>),
    Done(Option<PathBuf>),
}

impl ProgramSearch {
    /// Returns the program to use once that is known, which is `None` if there is none.
    pub fn poll(
        &mut self,
        ctx: &Context,
        kind: &'static ProgramKind,
        settings: &Settings,
    ) -> Poll<Option<PathBuf>> {
        let Some(ProgramHost(programs)) = ProgramHost::of(ctx) else { return Poll::Ready(None) };
        if let Some(chosen) = (kind.chosen)(settings) {
            return Poll::Ready(Some(chosen));
        }
        if matches!(self, Self::Due) {
            let work = Pending::start(ctx, move |_| programs.find(kind.variable, kind.names));
            *self = Self::Running(work);
        }
        if let Self::Running(work) = self
            && let Poll::Ready(found) = work.poll()
        {
            *self = Self::Done(found.flatten());
        }
        match self {
            Self::Done(found) => Poll::Ready(found.clone()),
            Self::Due | Self::Running(_) => Poll::Pending,
        }
    }
}
