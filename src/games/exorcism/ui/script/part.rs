//! The part of a long script that the text field holds.
//!
//! egui lays out a whole line again at each key, and a line may be the whole script. So a long
//! script is edited one part at a time, and a key costs the same in a script of any length.

use std::{ops::Range, sync::Arc};

/// The usual length of a part, in bytes. The last part takes the remainder too, so a script of less
/// than twice this is one part.
pub(super) const PART_BYTES: usize = 4096;
/// The most bytes by which a part may run past its usual length, to end with a line or a word.
const OVERRUN_BYTES: usize = 256;

/// One of the parts that a script is divided into.
#[derive(Clone, Default)]
pub(super) struct ScriptPart {
    /// The whole script.
    script: Arc<str>,
    /// Which part it is, from 0.
    index: usize,
    /// Where it lies in the script.
    bytes: Range<usize>,
    /// The number of line breaks before it.
    lines_before: usize,
}

impl ScriptPart {
    /// Returns a script's part with this index, or its last if it has fewer.
    pub fn nth(script: &Arc<str>, index: usize) -> Self {
        let index = index.min(part_count(script) - 1);
        let bytes = start_of_part(script, index)..start_of_part(script, index + 1);
        let lines_before = script[..bytes.start].matches('\n').count();
        Self { script: Arc::clone(script), index, bytes, lines_before }
    }

    /// Updates this to the part with the same index in `script`, which may have been edited.
    pub fn follow(&mut self, script: &Arc<str>) {
        if !Arc::ptr_eq(&self.script, script) {
            *self = Self::nth(script, self.index);
        }
    }

    /// Switches to the part in which a caret at `byte` can be shown. A caret at either end of this
    /// part needs no switch.
    pub fn reveal_caret(&mut self, byte: usize) {
        if !(self.bytes.start..=self.bytes.end).contains(&byte) {
            self.reveal_byte(byte);
        }
    }

    /// Switches to the part that holds `byte` of the script.
    pub fn reveal_byte(&mut self, byte: usize) {
        let usual = (byte / PART_BYTES).min(self.count() - 1);
        let has_begun = start_of_part(&self.script, usual) <= byte;
        let index = if has_begun { usual } else { usual - 1 };
        if index != self.index {
            *self = Self::nth(&self.script, index);
        }
    }

    pub fn script(&self) -> &Arc<str> {
        &self.script
    }

    pub fn index(&self) -> usize {
        self.index
    }

    /// Returns the number of parts in the script, which is at least 1.
    pub fn count(&self) -> usize {
        part_count(&self.script)
    }

    pub fn text(&self) -> &str {
        &self.script[self.bytes.clone()]
    }

    /// Returns the byte of the script at which it begins.
    pub fn start(&self) -> usize {
        self.bytes.start
    }

    /// Returns the number of the line on which it begins, from 1.
    pub fn first_line(&self) -> usize {
        self.lines_before + 1
    }

    /// Returns the whole script, with `text` in place of this part.
    pub fn replaced_by(&self, text: &str) -> String {
        [&self.script[..self.bytes.start], text, &self.script[self.bytes.end..]].concat()
    }
}

/// Returns the number of parts that a script is divided into, which is at least 1.
fn part_count(script: &str) -> usize {
    (script.len() / PART_BYTES).max(1)
}

/// Returns the byte at which a part begins, or the script's length for one past the last.
fn start_of_part(script: &str, index: usize) -> usize {
    if index == 0 {
        return 0;
    }
    if index >= part_count(script) {
        return script.len();
    }
    let usual = script.ceil_char_boundary(index * PART_BYTES);
    let overrun = &script[usual..script.floor_char_boundary(usual + OVERRUN_BYTES)];
    let separator = overrun.find('\n').or(overrun.find([',', ';'])).or(overrun.find(' '));
    separator.map_or(usual, |separator| usual + separator + 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn long_scripts() -> [Arc<str>; 3] {
        ["up 2, fire\n", "left 12, ", "€"].map(|piece| piece.repeat(5_000).into())
    }

    #[test]
    fn the_parts_make_up_the_script() {
        for script in long_scripts() {
            let parts = (0..part_count(&script)).map(|index| ScriptPart::nth(&script, index));
            let joined: String = parts.map(|part| part.text().to_owned()).collect();
            assert_eq!(joined, *script);
        }
    }

    #[test]
    fn every_byte_can_be_revealed() {
        for script in long_scripts() {
            let mut part = ScriptPart::nth(&script, 0);
            for byte in (0..script.len()).rev() {
                part.reveal_byte(byte);
                assert!(part.bytes.contains(&byte), "{byte} is not in {:?}", part.bytes);
            }
        }
    }

    #[test]
    fn a_part_begins_with_a_line_and_knows_its_number() {
        let [lines, ..] = long_scripts();
        let part = ScriptPart::nth(&lines, 1);
        assert_eq!(part.start(), 373 * "up 2, fire\n".len());
        assert_eq!(part.first_line(), 374);
    }
}
