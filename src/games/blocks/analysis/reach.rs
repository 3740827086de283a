//! Where a piece can be brought to rest, and the first move on the way.

use std::collections::{HashSet, VecDeque};

use crate::games::blocks::rules::{Input, Piece, Rules, Spin, piece::Spot, well::Well};

/// Two landings that are equal leave the same game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Footprint([Spot; 4], Spin);

pub(super) struct Landing {
    pub piece: Piece,
    pub footprint: Footprint,
    /// None if it only has to be dropped.
    pub first_move: Option<Input>,
}

/// The nearest come first. With `tucks` it may also be lowered, and then slid or turned under something.
pub(super) fn landings(start: Piece, rules: Rules, well: &Well, tucks: bool) -> Vec<Landing> {
    let (mut found, mut footprints) = (Vec::new(), HashSet::new());
    // For each facing, each kind of last move and each row, a bit for each column.
    let mut seen = [[[0u16; 44]; 3]; 4];
    let mut frontier = VecDeque::from([(start, None)]);
    let top = well.rows().len() as i32;
    while let Some((piece, first_move)) = frontier.pop_front() {
        let row = &mut seen[usize::from(piece.facing)][Spin::of(piece, well) as usize]
            [(piece.at.1 + 2) as usize];
        if std::mem::replace(row, *row | 1 << (piece.at.0 + 2)) >> (piece.at.0 + 2) & 1 == 1 {
            continue;
        }
        let lower = piece.shifted((0, -1), well);
        // Between the start and the floor, a drop ends where one from higher up does.
        if lower.is_none() || piece.at.1 >= start.at.1 - 2 {
            let landed = piece.dropped(well);
            let mut cells = landed.cells();
            cells.sort_unstable();
            let footprint = Footprint(cells, Spin::of(landed, well));
            if footprints.insert(footprint) {
                found.push(Landing { piece: landed, footprint, first_move });
            }
        }
        // In the open, one row is as good as the next.
        let lower = lower.map(|lower| Piece { at: (lower.at.0, lower.at.1.min(top + 2)), ..lower });
        let moves = [
            (Input { turn: 1, ..Input::WAIT }, piece.turned(true, rules, well)),
            (Input { turn: -1, ..Input::WAIT }, piece.turned(false, rules, well)),
            (Input { shift: -1, ..Input::WAIT }, piece.shifted((-1, 0), well)),
            (Input { shift: 1, ..Input::WAIT }, piece.shifted((1, 0), well)),
            (Input { soft: true, ..Input::WAIT }, lower.filter(|_| tucks)),
        ];
        frontier.extend(
            moves
                .into_iter()
                .filter_map(|(input, moved)| Some((moved?, first_move.or(Some(input))))),
        );
    }
    found
}
