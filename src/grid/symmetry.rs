//! The symmetries with which one stroke paints in several places at once.

use super::{Area, Cell, Orientation, Pose, Size};

/// A way to repeat what is painted about the centre of a room.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::VariantArray)]
pub(crate) enum Symmetry {
    #[default]
    Off,
    /// Left and right mirror each other.
    MirrorX,
    /// Top and bottom mirror each other.
    MirrorY,
    /// All four quarters mirror each other.
    MirrorBoth,
    /// Each quarter turn gives the same picture.
    FourFold,
}

impl Symmetry {
    /// Returns the orientation of each copy, starting with the original.
    fn orientations(self) -> &'static [Orientation] {
        match self {
            Self::Off => &[Orientation::IDENTITY],
            Self::MirrorX => &[Orientation::IDENTITY, Orientation::FLIP_X],
            Self::MirrorY => &[Orientation::IDENTITY, Orientation::FLIP_Y],
            Self::MirrorBoth => &[
                Orientation::IDENTITY,
                Orientation::FLIP_X,
                Orientation::FLIP_Y,
                Orientation::HALF_TURN,
            ],
            Self::FourFold => &[
                Orientation::IDENTITY,
                Orientation::CLOCKWISE,
                Orientation::HALF_TURN,
                Orientation::ANTICLOCKWISE,
            ],
        }
    }

    /// Returns an area and its copies about the centre of a room.
    ///
    /// In a room that is not square, the rotated copies may fall outside.
    pub fn images(self, area: Area, room: Size) -> impl Iterator<Item = Area> {
        self.orientations().iter().map(move |orientation| {
            let turned = orientation.map_size(room);
            let recentre =
                Cell::new((room.width - turned.width) / 2, (room.height - turned.height) / 2);
            orientation.map_area(area, room).shifted(recentre)
        })
    }

    /// Returns how many copies it makes, beside the original.
    pub fn copy_count(self) -> usize {
        self.orientations().len() - 1
    }

    /// Returns a pose's copies about the centre of a room, without the pose itself.
    pub fn copies_of(self, pose: Pose, room: Size) -> impl Iterator<Item = Pose> {
        let cells = self.images(Area::from_cell(pose.at), room);
        let images = cells.zip(self.orientations()).map(move |(area, orientation)| Pose {
            at: area.min,
            facing: orientation.map_direction(pose.facing),
        });
        images.skip(1)
    }
}
