//! Expanding a script's `repeat`s lazily, in time proportional to the actions that come out.

use std::iter;

/// A value that is played `count` times in a row.
pub(super) struct Run<T> {
    pub value: T,
    pub count: usize,
}

/// One instruction of a [`Program`].
///
/// The parser's limits keep every count that is ever played within 32 bits.
#[derive(Clone, Copy, Debug)]
enum Instruction<T> {
    /// Play `value` `count` times, which is at least 1.
    Run {
        value: T,
        count: u32,
    },
    /// Play the instructions up to the matching `End` `count` times, which is at least 2.
    Repeat {
        count: u32,
    },
    End,
}

/// A `repeat` whose end has not yet been added to a program.
#[derive(Clone, Debug)]
struct OpenRepeat {
    count: usize,
    /// The number of instructions before it.
    start: usize,
}

/// A `repeat` that is being played.
struct Loop {
    /// The index of the first instruction of its body.
    body: usize,
    /// The passes still to finish, including this one.
    passes_left: u32,
}

/// A parsed script without the parts that play nothing. A *word* is an action and its count; here
/// each has a `T` in place of its action.
#[derive(Clone, Debug)]
pub(super) struct Program<T> {
    instructions: Vec<Instruction<T>>,
    /// The `repeat`s that are open while the program is built, outermost first.
    open: Vec<OpenRepeat>,
}

impl<T> Default for Program<T> {
    fn default() -> Self {
        Self { instructions: Vec::new(), open: Vec::new() }
    }
}

impl<T: Copy> Program<T> {
    /// Adds a value that is played `count` times in a row.
    pub fn push_run(&mut self, value: T, count: usize) {
        if count > 0 {
            self.instructions.push(Instruction::Run { value, count: count as u32 });
        }
    }

    /// Begins a block that is played `count` times.
    pub fn open_repeat(&mut self, count: usize) {
        self.open.push(OpenRepeat { count, start: self.instructions.len() });
        if count > 1 {
            self.instructions.push(Instruction::Repeat { count: count as u32 });
        }
    }

    /// Ends the innermost block, and drops it if it plays nothing.
    pub fn close_repeat(&mut self) {
        let Some(OpenRepeat { count, start }) = self.open.pop() else { return };
        match count {
            0 => self.instructions.truncate(start),
            // A single pass is its body alone.
            1 => {}
            // The block's body is empty, so its `Repeat` is taken out again.
            _ if self.instructions.len() == start + 1 => self.instructions.truncate(start),
            _ => self.instructions.push(Instruction::End),
        }
    }

    /// Returns the runs in the order of play, each as often as it is played.
    pub fn runs(self) -> impl Iterator<Item = Run<T>> {
        let mut next = 0;
        let mut loops: Vec<Loop> = Vec::new();
        iter::from_fn(move || {
            loop {
                let instruction = *self.instructions.get(next)?;
                next += 1;
                match instruction {
                    Instruction::Run { value, count } => {
                        return Some(Run { value, count: count as usize });
                    }
                    Instruction::Repeat { count } => {
                        loops.push(Loop { body: next, passes_left: count });
                    }
                    Instruction::End => {
                        let innermost = loops.last_mut()?;
                        if innermost.passes_left == 1 {
                            loops.pop();
                        } else {
                            innermost.passes_left -= 1;
                            next = innermost.body;
                        }
                    }
                }
            }
        })
    }
}
