//! Our own designs of the six pieces, on a grid of 100 × 100 with y downwards.

use crate::games::chess::rules::Piece;

/// The side of the grid that a design is drawn on, which fills one square of the board.
pub(super) const GRID_SIDE: f32 = 100.0;

/// One filled shape of a design.
pub(super) enum Part {
    Disc {
        x: i16,
        y: i16,
        radius: i16,
    },
    /// The corners of a polygon, which must be convex.
    Polygon(&'static [(i16, i16)]),
}

/// The look of a piece, without its colours.
pub(super) struct Design {
    /// The parts that together make the silhouette.
    pub body: &'static [Part],
    /// The marks on the body, in a contrasting colour.
    pub details: &'static [Part],
}

impl Design {
    pub fn of(piece: Piece) -> Self {
        match piece {
            Piece::Pawn => PAWN,
            Piece::Rook => ROOK,
            Piece::Knight => KNIGHT,
            Piece::Bishop => BISHOP,
            Piece::Queen => QUEEN,
            Piece::King => KING,
        }
    }
}

/// The base that every piece but the pawn stands on.
const FOOT: Part = Part::Polygon(&[(27, 77), (73, 77), (77, 82), (77, 88), (23, 88), (23, 82)]);
/// The line between the foot and the rest of a piece.
const BAND: Part = Part::Polygon(&[(30, 75), (70, 75), (70, 78), (30, 78)]);

/// The design of the pawn.
const PAWN: Design = Design {
    body: &[
        // Head
        Part::Disc { x: 50, y: 33, radius: 11 },
        // Collar
        Part::Polygon(&[(39, 45), (61, 45), (61, 51), (39, 51)]),
        // Stem
        Part::Polygon(&[(44, 50), (56, 50), (64, 79), (36, 79)]),
        // Foot
        Part::Polygon(&[(32, 78), (68, 78), (72, 83), (72, 88), (28, 88), (28, 83)]),
    ],
    details: &[],
};

/// The design of the rook.
const ROOK: Design = Design {
    body: &[
        FOOT,
        // Tower
        Part::Polygon(&[(36, 38), (64, 38), (67, 78), (33, 78)]),
        // Parapet
        Part::Polygon(&[(28, 28), (72, 28), (72, 34), (64, 41), (36, 41), (28, 34)]),
        // Battlements
        Part::Polygon(&[(28, 17), (37, 17), (37, 30), (28, 30)]),
        Part::Polygon(&[(45, 17), (55, 17), (55, 30), (45, 30)]),
        Part::Polygon(&[(63, 17), (72, 17), (72, 30), (63, 30)]),
    ],
    details: &[
        BAND,
        // Line under the parapet
        Part::Polygon(&[(36, 39), (64, 39), (64, 42), (36, 42)]),
    ],
};

/// The design of the knight.
const KNIGHT: Design = Design {
    body: &[
        FOOT,
        // Neck
        Part::Polygon(&[
            (50, 21),
            (63, 27),
            (71, 41),
            (73, 60),
            (71, 78),
            (33, 78),
            (37, 66),
            (48, 52),
        ]),
        // Head
        Part::Polygon(&[(42, 23), (52, 21), (56, 44), (30, 56), (23, 54), (19, 46), (31, 31)]),
        // Ear
        Part::Polygon(&[(43, 11), (53, 23), (40, 26)]),
    ],
    details: &[
        BAND,
        // Eye
        Part::Disc { x: 39, y: 34, radius: 3 },
    ],
};

/// The design of the bishop.
const BISHOP: Design = Design {
    body: &[
        FOOT,
        // Knob
        Part::Disc { x: 50, y: 15, radius: 5 },
        // Mitre
        Part::Disc { x: 50, y: 42, radius: 15 },
        Part::Polygon(&[(50, 18), (62, 33), (38, 33)]),
        // Collar
        Part::Polygon(&[(36, 56), (64, 56), (64, 62), (36, 62)]),
        // Stem
        Part::Polygon(&[(43, 60), (57, 60), (63, 78), (37, 78)]),
    ],
    details: &[
        BAND,
        // Slit in the mitre
        Part::Polygon(&[(57, 29), (60, 32), (51, 44), (48, 41)]),
    ],
};

/// The design of the queen.
const QUEEN: Design = Design {
    body: &[
        FOOT,
        // Base of the crown
        Part::Polygon(&[(28, 54), (72, 54), (67, 78), (33, 78)]),
        // Five points
        Part::Polygon(&[(17, 29), (42, 58), (29, 60)]),
        Part::Polygon(&[(33, 20), (49, 56), (34, 56)]),
        Part::Polygon(&[(50, 16), (58, 56), (42, 56)]),
        Part::Polygon(&[(67, 20), (66, 56), (51, 56)]),
        Part::Polygon(&[(83, 29), (71, 60), (58, 58)]),
        // Pearls on the points
        Part::Disc { x: 17, y: 28, radius: 4 },
        Part::Disc { x: 33, y: 19, radius: 4 },
        Part::Disc { x: 50, y: 15, radius: 4 },
        Part::Disc { x: 67, y: 19, radius: 4 },
        Part::Disc { x: 83, y: 28, radius: 4 },
    ],
    details: &[
        BAND,
        // Rim of the crown
        Part::Polygon(&[(31, 64), (69, 64), (68, 67), (32, 67)]),
    ],
};

/// The design of the king.
const KING: Design = Design {
    body: &[
        FOOT,
        // Base of the crown
        Part::Polygon(&[(24, 52), (76, 52), (67, 78), (33, 78)]),
        // Three arches
        Part::Disc { x: 34, y: 48, radius: 13 },
        Part::Disc { x: 66, y: 48, radius: 13 },
        Part::Disc { x: 50, y: 39, radius: 9 },
        // Cross
        Part::Polygon(&[(47, 9), (53, 9), (53, 34), (47, 34)]),
        Part::Polygon(&[(40, 15), (60, 15), (60, 21), (40, 21)]),
        // Filling between the arches
        Part::Polygon(&[(40, 40), (60, 40), (60, 56), (40, 56)]),
    ],
    details: &[
        BAND,
        // Seam between the arches
        Part::Polygon(&[(49, 44), (51, 44), (51, 64), (49, 64)]),
        // Rim of the crown
        Part::Polygon(&[(29, 63), (71, 63), (70, 66), (30, 66)]),
    ],
};
