//! Unrolls `repeat`s lazily, in time proportional to the actions that come out.

use super::{Word, parser::Node};

#[derive(Clone, Copy, Debug)]
enum Op<T> {
    Run(T, u32),
    Repeat(u32),
    End,
}

/// A parsed script with a `T` for each word, and without the parts that do nothing.
#[derive(Clone, Debug)]
pub(super) struct Program<T> {
    ops: Vec<Op<T>>,
    /// While building, each open `repeat`'s count and where its body starts.
    open: Vec<(usize, usize)>,
}

impl<T> Default for Program<T> {
    fn default() -> Self {
        Self { ops: Vec::new(), open: Vec::new() }
    }
}

impl<T: Copy> Program<T> {
    pub fn push(&mut self, node: &Node, value: impl FnOnce(&Word, usize) -> T) {
        // The parser's limits keep every count that is ever played within 32 bits.
        match *node {
            Node::Word { ref word, .. } if word.count == 0 => {}
            Node::Word { ref word, player } => {
                self.ops.push(Op::Run(value(word, player), word.count as u32))
            }
            Node::Repeat(count) => {
                self.open.push((count, self.ops.len()));
                self.ops.extend((count > 1).then_some(Op::Repeat(count as u32)));
            }
            Node::End => match self.open.pop() {
                None | Some((1, _)) => {}
                Some((count, start)) if count == 0 || self.ops.len() == start + 1 => {
                    self.ops.truncate(start)
                }
                Some(_) => self.ops.push(Op::End),
            },
        }
    }

    /// Each word with its count, as often as it is played.
    pub fn runs(self) -> impl Iterator<Item = (T, usize)> {
        let mut next = 0;
        let mut loops: Vec<(usize, u32)> = Vec::new();
        std::iter::from_fn(move || {
            loop {
                let op = *self.ops.get(next)?;
                next += 1;
                match op {
                    Op::Run(value, count) => return Some((value, count as usize)),
                    Op::Repeat(count) => loops.push((next, count)),
                    Op::End => match loops.last_mut()? {
                        (_, 1) => _ = loops.pop(),
                        (body, left) => (next, *left) = (*body, *left - 1),
                    },
                }
            }
        })
    }
}
