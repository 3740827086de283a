//! What is known of a layer of a Tiled or LDtk map, and of its objects, before any are taken for
//! walls.

use crate::formats::import::{
    choices::last_part,
    wall_words::{
        Flag, denies_walls, hints_at_floor, names_a_passage, names_a_wall, names_the_walkable,
        sounds_solid,
    },
};

/// What a layer is made of.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum LayerKind {
    /// A tile or a value in each cell.
    Cells,
    Objects,
}

/// What a layer holds, from the least like walls to the most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Content {
    Nothing,
    /// Only objects that are never walls, such as actors.
    NoWalls,
    /// Objects whose types say that they are something else.
    OtherTypes,
    /// Tiles or shapes that do not say what they are.
    Unmarked,
    /// Some tiles or objects that are marked as walls.
    Marked,
}

/// What is needed to judge whether one layer holds walls.
pub(crate) struct LayerSummary {
    /// Its name, after those of its groups, with `/` between.
    pub name: String,
    pub kind: LayerKind,
    pub content: Content,
    pub is_hidden: bool,
    /// What its own class and properties say of it.
    pub flag: Flag,
}

impl LayerSummary {
    /// Returns whether its name, class or properties say that it is a layer of walls.
    pub fn is_for_walls(&self) -> bool {
        self.flag == Flag::Solid || self.flag != Flag::Open && names_a_wall(last_part(&self.name))
    }

    /// Returns whether it is for walls, or at least has a word for them in its name.
    pub fn mentions_walls(&self) -> bool {
        self.flag == Flag::Solid || self.flag != Flag::Open && sounds_solid(last_part(&self.name))
    }

    /// Returns whether its name says that its cells are the ones to walk on.
    pub fn is_walkable(&self) -> bool {
        !self.mentions_walls() && names_the_walkable(last_part(&self.name))
    }

    /// Returns whether its name or its properties suggest that it is a floor.
    pub fn may_be_floor(&self) -> bool {
        let is_hinted = self.flag != Flag::Solid && hints_at_floor(last_part(&self.name));
        self.flag == Flag::Open || is_hinted || self.is_walkable()
    }

    /// Returns whether the map's author has said that it holds walls: by the layer's name or
    /// properties, or by marking tiles or objects in it.
    pub(super) fn claims_walls(&self) -> bool {
        if self.is_for_walls() {
            return self.content >= Content::OtherTypes;
        }
        let is_denied = self.flag == Flag::Open || denies_walls(last_part(&self.name));
        self.content == Content::Marked && !is_denied
    }
}

/// What an object that is no actor may be, from the least like a wall to the most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum ObjectRole {
    /// Something that is never a wall, such as a text or a point.
    NoWall,
    /// A shape that is marked as not solid.
    Open,
    /// Something to walk into or through, such as a door.
    Passage,
    /// A shape whose type is no word for walls.
    OtherType,
    /// A shape with no type.
    Unmarked,
    /// A shape whose type, name or properties say that it is a wall.
    Wall,
}

impl ObjectRole {
    /// Returns the role of an object by its type, its name and its flags, if it has an area or a
    /// length. The name counts only if there is no type.
    pub fn of(type_name: &str, name: &str, flag: Flag) -> Self {
        let label = if type_name.is_empty() { name } else { type_name };
        match flag {
            Flag::Solid => Self::Wall,
            Flag::Open => Self::Open,
            _ if names_a_wall(label) => Self::Wall,
            _ if denies_walls(label) => Self::Open,
            _ if names_a_passage(label) => Self::Passage,
            _ if type_name.is_empty() => Self::Unmarked,
            _ => Self::OtherType,
        }
    }

    /// Returns what a layer holds, given the greatest role among its objects, or `None` if it has
    /// no objects.
    pub fn content(greatest: Option<Self>) -> Content {
        match greatest {
            None => Content::Nothing,
            Some(Self::NoWall | Self::Open) => Content::NoWalls,
            Some(Self::Passage | Self::OtherType) => Content::OtherTypes,
            Some(Self::Unmarked) => Content::Unmarked,
            Some(Self::Wall) => Content::Marked,
        }
    }
}

/// Which objects of one layer are walls.
#[derive(Clone, Copy)]
pub(crate) struct WallRule {
    /// The lowest role that counts as a wall, or `None` if the layer gives no walls.
    least: Option<ObjectRole>,
}

impl WallRule {
    /// The rule of a layer that gives no walls.
    pub const NONE: Self = Self { least: None };

    /// Returns the rule of a layer that gives walls. `greatest` is the greatest role among its
    /// objects.
    ///
    /// If some objects say that they are walls and the layer does not, just those are. Otherwise
    /// all its shapes are. Passages count only if the layer has nothing more like a wall.
    pub fn new(layer: &LayerSummary, greatest: Option<ObjectRole>) -> Self {
        let least = greatest.map(|greatest| match greatest {
            ObjectRole::Wall if !layer.is_for_walls() => ObjectRole::Wall,
            other => other.clamp(ObjectRole::Passage, ObjectRole::OtherType),
        });
        Self { least }
    }

    /// Returns whether an object with this role is a wall.
    pub fn takes(self, role: ObjectRole) -> bool {
        self.least.is_some_and(|least| role >= least)
    }
}
