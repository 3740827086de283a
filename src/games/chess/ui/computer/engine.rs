//! One use of the outside engine: finding it, running it, and keeping it on the board's position.

use std::{path::PathBuf, task::Poll, time::Duration};

use egui::Context;

use crate::{
    engine::Timeline,
    games::chess::{
        rules::{Chess, Position},
        uci::{Client, Effort, Findings, Search},
        ui::{rival::engine_name, settings::ENGINE},
    },
    language::Message,
    profile::Settings,
    ui::programs::{ProgramHost, ProgramSearch},
};

/// The time between looks at an engine that is at work.
const POLL_INTERVAL: Duration = Duration::from_millis(50);
/// The most seconds between two looks that count against an engine. While its game is not shown, or
/// the computer sleeps, nobody reads what it prints.
const LONGEST_GAP: f64 = 0.5;

/// The position on the board, with enough of its place in the game to tell it from a repetition.
#[derive(Clone, PartialEq)]
pub(super) struct Moment {
    position: Position,
    step: usize,
    /// The version of the timeline, so that a game which is begun again is played afresh.
    version: u64,
}

impl Moment {
    pub fn of(timeline: &Timeline<Chess>) -> Self {
        let position = timeline.state().position();
        Self { position, step: timeline.cursor(), version: timeline.version() }
    }
}

/// How far an engine has got with a position.
pub(super) enum Consultation<'a> {
    /// Its program is still being looked for.
    Looking,
    /// None is installed or chosen.
    Absent,
    /// It has failed, as this message says.
    Failed(&'a Message),
    /// It is at work or has finished, and has found this.
    Running(&'a Findings),
}

/// An engine that has been started.
struct Started {
    program: PathBuf,
    /// The conversation with it, or the message about its failure, by which time it has been ended.
    client: Result<Client, Message>,
    /// What it was last asked, unless that has been given up.
    asked: Option<(Moment, Effort)>,
    /// When it was last looked at, in seconds on the window's clock.
    polled_at: f64,
}

/// The engine in one of its parts. It starts when it is first consulted, and ends when this is
/// dropped.
#[derive(Default)]
pub(super) struct EngineSession {
    search: ProgramSearch,
    started: Option<Started>,
}

impl EngineSession {
    /// Returns the program to use once that is known, which is `None` if there is none.
    pub fn program(&mut self, ctx: &Context, settings: &Settings) -> Poll<Option<PathBuf>> {
        self.search.poll(ctx, &ENGINE, settings)
    }

    /// Returns the name of the engine that has been started, if one has.
    pub fn name(&self) -> Option<String> {
        Some(engine_name(&self.started.as_ref()?.program))
    }

    /// Keeps the engine at work on the position at a timeline's cursor. Call it in every frame. If
    /// the user has chosen another engine, that one takes over.
    pub fn consult(
        &mut self,
        ctx: &Context,
        settings: &Settings,
        timeline: &Timeline<Chess>,
        effort: Effort,
    ) -> Consultation<'_> {
        let Poll::Ready(program) = self.program(ctx, settings) else {
            return Consultation::Looking;
        };
        self.started.take_if(|started| Some(&started.program) != program.as_ref());
        let (Some(program), Some(ProgramHost(host))) = (program, ProgramHost::of(ctx)) else {
            return Consultation::Absent;
        };
        let started = self.started.get_or_insert_with(|| {
            let client = Ok(Client::new(host.start(&program), host.patience()));
            Started { program, client, asked: None, polled_at: ctx.time() }
        });
        let wanted = Some((Moment::of(timeline), effort));
        if started.asked != wanted
            && let Ok(client) = &mut started.client
        {
            client.request(Search::at_cursor(timeline, effort));
            started.asked = wanted;
        }
        started.poll(ctx);
        match &started.client {
            Ok(client) => Consultation::Running(client.findings()),
            Err(message) => Consultation::Failed(message),
        }
    }

    /// Stops any search, and keeps the engine for the next. Call it in every frame in which the
    /// engine is not consulted.
    pub fn rest(&mut self, ctx: &Context) {
        let Some(started) = &mut self.started else { return };
        if started.asked.take().is_some()
            && let Ok(client) = &mut started.client
        {
            client.cancel();
        }
        started.poll(ctx);
    }

    /// Ends the engine, and forgets any failure.
    pub fn end(&mut self) {
        self.started = None;
    }
}

impl Started {
    /// Lets the conversation go on, and keeps the window redrawing while it does.
    fn poll(&mut self, ctx: &Context) {
        let elapsed = (ctx.time() - self.polled_at).clamp(0.0, LONGEST_GAP);
        self.polled_at = ctx.time();
        let Ok(client) = &mut self.client else { return };
        match client.poll(Duration::try_from_secs_f64(elapsed).unwrap_or_default()) {
            Ok(()) if client.is_busy() => ctx.request_repaint_after(POLL_INTERVAL),
            Ok(()) => {}
            Err(failure) => self.client = Err(failure.describe(&engine_name(&self.program))),
        }
    }
}
