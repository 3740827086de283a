### Reading other programs' maps: why one cannot be read, and what was guessed or left out.

## Any map

import-objects = { $objects ->
        [one] { $objects } object
       *[other] { $objects } objects
    }
import-layers-named = { $count ->
        [one] the layer { $names }
       *[other] the layers { $names }
    }
import-in-file = { $path }: { $error }
import-no-levels = it has no levels
import-several-levels = it has { $count } levels
import-no-such-level = no one level is named `{ $name }`
import-not-a-map = this is a file for `{ $own }`, and only a map can be read as another game
import-not-a-map-for = this is a file for `{ $own }`, and only a map can be read as `{ $wanted }`
import-is-attempts = this is a player's attempts, which the editor opens if its name ends in .attempts
import-is-pack = this is a pack, not a level; its name must end in .pack
import-unknown-json = this JSON is not a Ghostwright level, a Tiled map or an LDtk project
import-no-layers-to-choose = It has no layers to choose from
import-no-levels-to-choose = It has no levels to choose from
import-made-for-other = The map was made for `{ $other }`, and is read as `{ $id }`
import-several-games = several games can make a level of it
import-game-reads-no-maps = it is a map, and `{ $game }` makes no level of one; { $others } do
# Serde passes it on as English text, by which it is found again.
import-stored-value-too-large = a value is past the limit of { $limit } parts
import-cannot-export = a level of `{ $game }` can be written only as .{ $extensions }

## Which values are walls

import-room-size = the room is { $size }
import-no-cells = the room has no cells
import-unknown-types = { $has_more ->
        [yes] { $names }, among others
       *[no] { $names }
    }
import-not-actors = Only { $known } are actors. Left out: { import-unknown-types }
import-not-things = Left out, as like none of the game's things: { import-unknown-types }
import-named-but-untyped = `{ $name }, which has that name but no type`
import-only-marked-walls = Only what is marked as wall is one: { $count ->
        [one] { $count } other kind
       *[other] { $count } other kinds
    } read as free
import-all-tiles-walls = All { $count } kinds of tile were read as walls
import-only-floor-drawn = Only the floor is drawn, so the empty cells were read as walls
import-no-such-value = no cell holds `{ $value }`
import-unclear-value = it is not clear whether `{ $value }`, first at cell { $cell }, is a wall
import-all-read-as-walls = { $names } were all read as walls
import-read-as = { $is_wall ->
        [yes] { $name } was read as wall
       *[no] { $name } was read as free
    }
import-ground-guessed = The ground `{ $name }` was guessed for { $guesses }
import-shapes-too-intricate = the walls' shapes are past the limit of { $limit } parts
import-wall-shapes = { $shapes ->
        [one] { $shapes } wall shape
       *[other] { $shapes } wall shapes
    }
import-shapes-rounded = Rounded to whole cells: { import-wall-shapes }
import-shapes-outside = Left out, as on no cell of the room: { import-wall-shapes }

## Text and tables

import-second-map = A second map may begin at line { $line }; all was read as one room
import-no-map = there is no map in this text; draw one with `#` for a wall and `.` for a free cell
import-tab-in-row = this row has a tab, which could be any number of cells
import-inside-out = The edge is all free and the middle mostly wall. If it should be the other way round, choose which value is the wall
import-unknown-kind = it is not text, a PNG picture or any other kind of level
import-long-line = this line is too long
import-many-rows = there are too many rows
import-empty-cell = cell { $column } of this row is empty, but other cells say that they are free
import-empty-margins = Empty rows and columns were read as free cells, since no wall goes round the rest
import-row-numbers = The first column numbers the rows, and was left out

## Pictures

import-picture-enlarged = The picture states { $stated } as the side of a cell; if it was enlarged, that is { $fitting }
import-picture-two-kinds = a picture has only two kinds of pixel
import-picture-squares = Each square of { $side } × { $side } pixels was read as a cell
import-picture-rough = The picture's edges only roughly fit a grid, so check its cells
# It begins `files-past-byte-limit`.
import-picture-decompressed = decompressed, the picture of { $size } pixels
import-picture-changed = this picture of a room in a look has been changed, and its shades do not tell walls from floor; to draw on a room, convert its level to a PNG
import-picture-shades = It has { $count } shades; all that are darker than mid grey were read as wall
import-picture-no-contrast = its colours are about equally dark, or white and transparent; draw the walls darker than the floor
import-picture-dim = The picture is all dark or all light, so its darker half was read as wall
import-picture-damaged = the PNG picture is damaged: { $error }

## Layers

# It begins `files-past-byte-limit`.
import-stored-layer-decompressed = decompressed, a layer
import-sum-of-layers = at a byte for each cell, the sum of the layers
import-unknown-encoding = the encoding `{ $name }` is not known
import-unknown-compression = the compression `{ $name }` is not known
import-not-a-tile = `{ $text }` in a layer is not a tile's number
import-layer-damaged = a layer's data is damaged: { $error }
import-stored-layer-data = a list of numbers, or their encoding
import-in-layer = { $notice }, in `{ $layer }`
import-unclear-layers = it is not clear which values of these layers are walls
import-walls-are-objects = The walls are objects, so there are no tiles to choose from
# $reason is one of the next four.
import-layers-left-out = { $reason }: { import-layers-named }
import-left-though-marked = Left out, though marked as holding walls
import-left-as-hidden = Left out, as hidden
import-left-of-walls = Left out of the walls
import-left-as-pictures = Left out, as only pictures
import-wall-layers = The walls are { import-layers-named }
import-several-layers = { $count ->
        [one] it has { $count } layer
       *[other] it has { $count } layers
    }
import-no-such-layer = no one layer is named `{ $name }`

## LDtk

import-value-outside = the layer `{ $name }` has a value outside its { $size } cells
import-wrong-value-count = the layer `{ $name }` has { $count ->
        [one] { $count } value
       *[other] { $count } values
    } in `intGridCsv` for { $size } cells
import-no-int-grid = the level `{ $name }` has no IntGrid layer to take the walls from

## Tiled

import-no-tile-size = the map does not give the size of its tiles
import-wrong-tile-count = the layer `{ $name }` has { $count ->
        [one] { $count } tile
       *[other] { $count } tiles
    } for { $size } cells
import-infinite-and-empty = the infinite map has no tiles
import-not-square = the map is { $shape }, and a room needs square cells
import-no-wall-source = the map has no tile layer and no shapes to take the walls from
import-tiles-outside = Left out, as on no cell of the room: { $count ->
        [one] { $count } wall tile
       *[other] { $count } wall tiles
    }
import-sum-of-actors = the sum of the actors' texts and paths
import-untyped-objects = Left out, as of no type: { import-objects } in { $layers }
import-open-objects = Left out, as marked not solid: { import-objects }
import-hidden-objects = Left out, as hidden: { import-objects }
import-too-many-actor-tiles = Left out: the tiles for actors after the first { $limit }
import-neighbour-left-out = { $root ->
        [template] A template was left out, with any types that it gives: { $cause }
       *[tileset] A tileset was left out, with any types that it gives: { $cause }
    }
import-not-a-number = `{ $text }` is not a number
import-no-break-space = a tag has a no-break space, where XML needs an ordinary one
import-unknown-name = `{ $name }` is not known
import-too-many-elements = past the limit of { $limit } elements
import-wrong-root = { $root ->
        [template] this is a `{ $tag }`, not a Tiled template
        [tileset] this is a `{ $tag }`, not a Tiled tileset
       *[map] this is a `{ $tag }`, not a Tiled map
    }

## Moving AI

import-scenario = this is a Moving AI scenario, which has no walls; open `{ $map }`
import-no-rows = this Moving AI map has no rows below its header
import-bad-side = { $side ->
        [width] the width is `{ $value }`, which is not a number of cells
       *[height] the height is `{ $value }`, which is not a number of cells
    }
import-long-row = this row is too long
import-swapped-sides = The header's width and height are swapped: the map is { $size }
import-wrong-width = the header gives a width of { $stated }, but each row has { files-cells }
import-wrong-height = the header gives a height of { $stated }, but the map has { $rows ->
        [one] { $rows } row
       *[other] { $rows } rows
    }
import-swamp = Swamp, `S`, was read as free
import-water = Water, `W`, was read as wall

## Sokoban

import-no-board = there is no Sokoban board in it: three or more rows of `#`, `@`, `$`, `.` and floor
import-boxes-left-out = Sokoban's { $boxes ->
        [one] { $boxes } box
       *[other] { $boxes } boxes
    } and { $goals ->
        [one] { $goals } goal
       *[other] { $goals } goals
    } were left out
import-not-enclosed = The walls do not go all the way round, so only what lies beyond the ends of each row was read as outside
import-sealed-cells = { files-cells } that the player cannot reach became wall
import-repeats-nothing = this row repeats something 0 times
import-brackets-too-deep = this row's brackets are past the limit of { $limit } deep
import-number-before-bracket = this row has a number before a `)`
import-unopened-bracket = this row has a `)` with no `(`
import-unclosed-bracket = this row has a `(` with no `)`
import-trailing-number = this row ends in a number, with nothing to repeat
import-not-sokoban = `{ $letter }` is not a symbol of a Sokoban board
import-board-too-large = the board is too large

## Things and properties. A thing goes by the name of its type in a map.

import-thing-at = { $name } at { $cell }
import-wall-opened = The wall was opened for: { $things }
import-things-moved = Moved out of a wall or off another thing, to the nearest free cell: { $things }
import-things-outside = Left out, as outside the room: { $things }
import-things-without-cell = Left out, as in a wall or on another thing, with no free cell near: { $things }
import-second-start = Left out, as a level has one start: { $things }
import-too-many-things = Left out, as past the limit of { $limit } things: { $things }
import-thing-guessed = The thing `{ $name }` was guessed for { import-objects }: { $labels }
import-paths-left-out = Left out, as things follow no lines: the points of { import-objects }
import-not-thing-properties = Left out, as no property of its thing: { $names }
import-thing-added = The map has no { $name }, so one was placed at { $cell }
import-thing-replaced = That took the place of the { $name } at { $cell }
import-property-refused = The property `{ $name }` was left out, as it is `{ $value }`: { $cause }
import-wrong-for-field = that is not what its field holds
import-not-level-properties = Left out, as no property of a level: { $names }
