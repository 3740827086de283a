//! A game that can be rewound, branched, and replayed on a changed level.

use std::mem;

use super::{Game, Replay, Setup, Unplayable};

/// The most steps between two checkpoints, and so the most that a seek has to play again.
const CHECKPOINT_INTERVAL: usize = 256;

/// A line of play that was left for another.
pub(crate) struct Branch<G: Game> {
    /// All of the line's inputs, from the start of the game.
    pub inputs: Vec<G::Input>,
    /// The line's number, from 1. It keeps it when it becomes the current line again.
    pub number: usize,
}

/// The first step at which a game plays differently after its level has changed.
pub(crate) struct Divergence<G: Game> {
    pub step: usize,
    /// The state on the old level: at that step, or just after it if the new level refuses its
    /// input.
    pub old_state: G::State,
}

/// A stored state from which a seek can play on.
struct Checkpoint<G: Game> {
    step: usize,
    state: G::State,
}

/// A game in progress, with its past, its future and the lines of play that were left.
///
/// A *line* is a sequence of inputs from the start of the game. Step `n` is the state after the
/// first `n` inputs of the current line, and the *cursor* is the step that is in view. The rules
/// are deterministic, so only a few states are stored and the rest are played again when needed.
pub(crate) struct Timeline<G: Game> {
    level: G::Level,
    setup: Setup,
    /// The current line's inputs. Those beyond `len` were refused after the level changed, and are
    /// kept in case it allows them again.
    inputs: Vec<G::Input>,
    /// How many of the inputs the rules accept.
    len: usize,
    /// The stored states, in step order. The first is always step 0.
    checkpoints: Vec<Checkpoint<G>>,
    /// The steps of the current line at which a round began, in order and starting with 0.
    round_starts: Vec<usize>,
    cursor: usize,
    /// The state at the cursor.
    state: G::State,
    /// The number of the current line, from 1.
    line_number: usize,
    /// The highest number that a line has been given.
    lines_made: usize,
    /// The lines that were left.
    branches: Vec<Branch<G>>,
    /// A count of the changes to the current line.
    version: u64,
}

impl<G: Game> Timeline<G> {
    /// Starts a game with no inputs.
    pub fn new(level: &G::Level, setup: Setup) -> Result<Self, Unplayable> {
        let state = G::start(level, setup)?;
        Ok(Self {
            level: level.clone(),
            setup,
            inputs: Vec::new(),
            len: 0,
            checkpoints: vec![Checkpoint { step: 0, state: state.clone() }],
            round_starts: vec![0],
            cursor: 0,
            state,
            line_number: 1,
            lines_made: 1,
            branches: Vec::new(),
            version: 0,
        })
    }

    /// Returns the whole of the current line as a replay, wherever the cursor is.
    pub fn to_replay(&self) -> Replay<G> {
        self.replay_until(self.len).0
    }

    /// Returns the current line up to a step as a replay, with the state that it ends in.
    pub fn replay_until(&self, step: usize) -> (Replay<G>, G::State) {
        let step = step.min(self.len);
        let last = if step == self.cursor { self.state.clone() } else { self.state_at(step) };
        let inputs = self.inputs[..step].to_vec();
        (Replay::new(self.level.clone(), self.setup, inputs, &last), last)
    }

    pub fn level(&self) -> &G::Level {
        &self.level
    }

    pub fn setup(&self) -> Setup {
        self.setup
    }

    /// Returns the state at the cursor.
    pub fn state(&self) -> &G::State {
        &self.state
    }

    /// Returns a copy of the state at the end of the line. No step is played again if the cursor
    /// is there.
    pub fn last_state(&self) -> G::State {
        if self.cursor == self.len { self.state.clone() } else { self.state_at(self.len) }
    }

    /// Returns the step that is in view, in `0..=len`.
    pub fn cursor(&self) -> usize {
        self.cursor
    }

    /// Returns the last step of the current line.
    pub fn len(&self) -> usize {
        self.len
    }

    /// Returns the inputs of the current line, as far as the rules accept them.
    pub fn inputs(&self) -> &[G::Input] {
        &self.inputs[..self.len]
    }

    /// Returns the input that follows the cursor, or `None` at the end of the line.
    pub fn next_input(&self) -> Option<G::Input> {
        self.inputs().get(self.cursor).copied()
    }

    /// Returns how many inputs at the end of the line cannot be played since the level changed.
    pub fn unplayable_inputs(&self) -> usize {
        self.inputs.len() - self.len
    }

    /// Returns the steps at which a round began, in order and starting with 0.
    pub fn round_starts(&self) -> &[usize] {
        &self.round_starts
    }

    /// Returns the number of the current line, from 1.
    pub fn line_number(&self) -> usize {
        self.line_number
    }

    pub fn branches(&self) -> &[Branch<G>] {
        &self.branches
    }

    /// Returns a number that changes whenever the line does, but not when the cursor moves.
    pub fn version(&self) -> u64 {
        self.version
    }

    /// Plays an input at the cursor. If the line went on differently, it is kept as a branch.
    pub fn play(&mut self, input: G::Input) -> Result<Vec<G::Event>, G::Refusal> {
        let events = G::step(&mut self.state, input)?;
        if self.next_input() == Some(input) {
            self.cursor += 1;
        } else {
            self.branch_at_cursor();
            self.inputs.push(input);
            self.record_step();
        }
        Ok(events)
    }

    /// Stores the state at the cursor, so that no seek beyond it plays the steps before it again.
    pub fn add_checkpoint(&mut self) {
        let found = self.checkpoints.binary_search_by_key(&self.cursor, |stored| stored.step);
        if let Err(index) = found {
            let checkpoint = Checkpoint { step: self.cursor, state: self.state.clone() };
            self.checkpoints.insert(index, checkpoint);
        }
    }

    /// Begins a new line from step 0, and keeps the current one as a branch.
    pub fn restart(&mut self) {
        self.seek(0);
        self.branch_at_cursor();
    }

    pub fn forget_branches(&mut self) {
        self.branches.clear();
    }

    /// Keeps the current line as a branch if it goes on past the cursor, and ends it there.
    pub fn branch_at_cursor(&mut self) {
        if self.cursor == self.inputs.len() {
            return;
        }
        self.branches.push(Branch { inputs: self.inputs.clone(), number: self.line_number });
        self.lines_made += 1;
        self.line_number = self.lines_made;
        self.inputs.truncate(self.cursor);
        self.forget_after_cursor();
    }

    /// Forgets what was worked out about the steps after the cursor, but not their inputs.
    fn forget_after_cursor(&mut self) {
        let cursor = self.cursor;
        self.len = cursor;
        self.checkpoints.retain(|checkpoint| checkpoint.step <= cursor);
        self.round_starts.retain(|&step| step <= cursor);
        self.version += 1;
    }

    /// Records that `state` has taken one more step at the end of the line.
    fn record_step(&mut self) {
        self.cursor += 1;
        self.len = self.cursor;
        self.version += 1;
        if G::begins_round(&self.state) {
            self.round_starts.push(self.cursor);
        }
        if self.cursor.is_multiple_of(CHECKPOINT_INTERVAL) || G::was_costly(&self.state) {
            self.add_checkpoint();
        }
    }

    /// Plays the inputs again from a step that is still valid, as far as the rules allow, and
    /// leaves the cursor at the end.
    fn replay_from(&mut self, step: usize) {
        self.seek(step);
        self.forget_after_cursor();
        while let Some(&input) = self.inputs.get(self.cursor) {
            if G::step(&mut self.state, input).is_err() {
                break;
            }
            self.record_step();
        }
    }

    /// Moves the cursor to a step, or to the end of the line if that comes first.
    pub fn seek(&mut self, step: usize) {
        self.cursor = step.min(self.len);
        self.state = self.state_at(self.cursor);
    }

    /// Returns the state at a step, or at the end of the line if that comes first.
    pub fn state_at(&self, step: usize) -> G::State {
        let step = step.min(self.len);
        let nearest = self.checkpoints.partition_point(|checkpoint| checkpoint.step <= step) - 1;
        let checkpoint = &self.checkpoints[nearest];
        let mut state = checkpoint.state.clone();
        for &input in &self.inputs[checkpoint.step..step] {
            let accepted = G::step(&mut state, input).is_ok();
            debug_assert!(accepted, "an input that was played once plays again");
        }
        state
    }

    /// Returns the number of steps that a branch shares with the current line.
    pub fn shared_steps(&self, branch: &Branch<G>) -> usize {
        self.inputs().iter().zip(&branch.inputs).take_while(|(ours, theirs)| ours == theirs).count()
    }

    /// Goes to the end of the branch at `index`, and keeps the current line as a branch in its
    /// place.
    pub fn switch_to_branch(&mut self, index: usize) {
        let Some(branch) = self.branches.get(index) else { return };
        let fork = self.shared_steps(branch);
        let branch = &mut self.branches[index];
        mem::swap(&mut branch.inputs, &mut self.inputs);
        mem::swap(&mut branch.number, &mut self.line_number);
        // The line that was left is not worth keeping if nothing was played on it.
        if branch.inputs.is_empty() {
            self.branches.remove(index);
        }
        self.replay_from(fork);
    }

    /// Moves the game to an edited level that plays and looks the same, so that no step need be
    /// played again.
    pub fn swap_level(&mut self, level: &G::Level) {
        self.level = level.clone();
    }

    /// Moves the game to an edited level by playing the inputs again on it. The cursor goes to the
    /// first step that plays differently, which is returned, or stays where it is if none does.
    ///
    /// If the level cannot be played, nothing changes.
    pub fn rebase(&mut self, level: &G::Level) -> Result<Option<Divergence<G>>, Unplayable> {
        let start = G::start(level, self.setup)?;
        let difference = self.first_difference(start.clone());
        let cursor = difference.as_ref().map_or(self.cursor, |difference| difference.step);
        self.level = level.clone();
        self.checkpoints = vec![Checkpoint { step: 0, state: start }];
        self.replay_from(0);
        self.seek(cursor);
        Ok(difference)
    }

    /// Plays the line side by side from its own start and from `new_start`, until the two differ.
    fn first_difference(&self, new_start: G::State) -> Option<Divergence<G>> {
        let mut old_state = self.state_at(0);
        let mut new_state = new_start;
        for step in 0..=self.len {
            if !G::plays_alike(&old_state, &new_state) {
                return Some(Divergence { step, old_state });
            }
            let input = *self.inputs().get(step)?;
            G::step(&mut old_state, input).ok()?;
            if G::step(&mut new_state, input).is_err() {
                return Some(Divergence { step, old_state });
            }
        }
        None
    }
}
