//! Reduces the colours of a GIF's frame to a palette of at most 255.

use std::{cmp::Reverse, collections::HashMap};

use super::Colour;

/// The most colours in a frame. GIF allows one more, which is kept for unchanged pixels.
const MAX_COLOURS: usize = 255;

/// A colour, with the number of pixels that have it.
type Counted = (Colour, usize);

/// The way in which a palette is chosen.
#[derive(Clone, Copy)]
pub(super) enum Method {
    /// The commonest colours are kept exactly, which suits flat shapes.
    Commonest,
    /// Like colours are gathered into groups, which suits smooth shades.
    Grouped,
}

/// The colours of one frame.
pub(super) struct Palette {
    pub colours: Vec<Colour>,
    /// For every colour in the frame, the index in `colours` of the one that stands for it.
    pub indices: HashMap<Colour, u8>,
}

impl Palette {
    /// Returns the palette for some pixels.
    pub fn of(pixels: impl Iterator<Item = Colour>, method: Method) -> Self {
        let mut counts: HashMap<Colour, usize> = HashMap::new();
        for colour in pixels {
            *counts.entry(colour).or_default() += 1;
        }
        let mut counted: Vec<Counted> = counts.into_iter().collect();
        counted.sort_by_key(|&(colour, count)| (Reverse(count), colour));
        match method {
            Method::Grouped if counted.len() > MAX_COLOURS => Self::of_groups(counted),
            Method::Grouped | Method::Commonest => Self::of_commonest(&counted),
        }
    }

    /// Makes a palette of the commonest colours, and maps each other colour to the nearest of
    /// those. `counted` is sorted with the commonest first.
    fn of_commonest(counted: &[Counted]) -> Self {
        let (common, rare) = counted.split_at(counted.len().min(MAX_COLOURS));
        let colours: Vec<Colour> = common.iter().map(|&(colour, _)| colour).collect();
        let mut indices: HashMap<Colour, u8> = colours.iter().copied().zip(0..=u8::MAX).collect();
        for &(colour, _) in rare {
            let nearest = (0..colours.len())
                .min_by_key(|&index| squared_distance(colour, colours[index]))
                .unwrap_or(0);
            indices.insert(colour, nearest as u8);
        }
        Self { colours, indices }
    }

    /// Makes a palette of the means of groups of colours. It starts with one group, and splits the
    /// one with the greatest error until the palette is full.
    fn of_groups(counted: Vec<Counted>) -> Self {
        let mut groups = vec![Group::new(counted)];
        while groups.len() < MAX_COLOURS {
            let error = |&index: &usize| groups[index].errors.iter().sum::<u64>();
            let Some(worst) = (0..groups.len()).max_by_key(error) else { break };
            let halves = groups.swap_remove(worst).halves();
            groups.extend(halves);
        }
        let mut indices = HashMap::new();
        for (group, index) in groups.iter().zip(0..=u8::MAX) {
            indices.extend(group.members.iter().map(|&(colour, _)| (colour, index)));
        }
        Self { colours: groups.iter().map(|group| group.mean).collect(), indices }
    }
}

/// Similar colours that share one entry of the palette, which is their mean.
struct Group {
    members: Vec<Counted>,
    mean: Colour,
    /// For each channel, the sum over the pixels of the square of the distance from the mean.
    errors: [u64; 3],
}

impl Group {
    fn new(members: Vec<Counted>) -> Self {
        let sum = |value: &dyn Fn(Colour) -> u64| -> u64 {
            members.iter().map(|&(colour, count)| value(colour) * count as u64).sum()
        };
        let pixels = sum(&|_| 1).max(1);
        let mean = [0, 1, 2]
            .map(|channel| ((sum(&|colour| colour[channel].into()) + pixels / 2) / pixels) as u8);
        let errors = [0, 1, 2].map(|channel| {
            sum(&|colour| u64::from(colour[channel].abs_diff(mean[channel])).pow(2))
        });
        Self { members, mean, errors }
    }

    /// Splits a group of several colours at its mean, along the channel that varies most.
    fn halves(mut self) -> [Self; 2] {
        let channel = (0..3).max_by_key(|&channel| self.errors[channel]).unwrap_or(0);
        self.members.sort_by_key(|&(colour, _)| colour[channel]);
        let below =
            self.members.partition_point(|&(colour, _)| colour[channel] < self.mean[channel]);
        let upper = self.members.split_off(below.max(1));
        [Self::new(self.members), Self::new(upper)]
    }
}

/// Returns the square of the distance between two colours, taken as points in space.
fn squared_distance(a: Colour, b: Colour) -> u32 {
    a.into_iter().zip(b).map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_small_bright_patch_keeps_its_colour_among_thousands_of_shades() {
        let shades =
            (0..4096_u32).map(|n| [n % 16, n / 16 % 16, n / 256].map(|part| part as u8 * 3));
        let patch = [250, 60, 40];
        let pixels: Vec<Colour> = shades.cycle().take(40_960).chain([patch; 9]).collect();
        let Palette { colours, indices } = Palette::of(pixels.iter().copied(), Method::Grouped);
        assert_eq!(colours.len(), MAX_COLOURS);
        let error = |pixel: &Colour| squared_distance(*pixel, colours[usize::from(indices[pixel])]);
        let worst = pixels.iter().map(error).max().unwrap();
        assert!(worst <= 100, "a colour is off by the root of {worst}");
    }
}
