### La lectura de mapas de otros programas: por qué no se puede leer uno, y qué se supuso o se omitió.

## Cualquier mapa

import-objects = { $objects ->
        [one] { $objects } objeto
       *[other] { $objects } objetos
    }
import-layers-named = { $count ->
        [one] la capa { $names }
       *[other] las capas { $names }
    }
import-in-file = { $path }: { $error }
import-no-levels = no tiene niveles
import-several-levels = tiene { $count } niveles
import-no-such-level = ningún nivel se llama `{ $name }`, o hay más de uno
import-not-a-map = este archivo es de `{ $own }`, y solo un mapa se puede leer como otro juego
import-not-a-map-for = este archivo es de `{ $own }`, y solo un mapa se puede leer como `{ $wanted }`
import-is-attempts = estos son los intentos de un jugador; el editor los abre si el nombre termina en .attempts
import-is-pack = esto es un paquete, no un nivel; su nombre debe terminar en .pack
import-unknown-json = este JSON no es un nivel de Ghostwright, un mapa de Tiled ni un proyecto de LDtk
import-no-layers-to-choose = No tiene capas entre las que elegir
import-no-levels-to-choose = No tiene niveles entre los que elegir
import-made-for-other = El mapa se hizo para `{ $other }` y se lee como `{ $id }`
import-several-games = varios juegos pueden convertirlo en un nivel
import-game-reads-no-maps = es un mapa, y `{ $game }` no convierte mapas en niveles; { $others } sí
import-stored-value-too-large = un valor supera el límite de { $limit } partes
import-cannot-export = un nivel de `{ $game }` solo se puede escribir como .{ $extensions }

## Qué valores son paredes

import-room-size = la habitación mide { $size }
import-no-cells = la habitación no tiene casilleros
import-unknown-types = { $has_more ->
        [yes] { $names }, entre otros
       *[no] { $names }
    }
import-not-actors = Solo { $known } son personajes. Se omitió lo demás: { import-unknown-types }
import-not-things = Se omitió lo que no se parece a ningún objeto del juego: { import-unknown-types }
import-named-but-untyped = `{ $name }` (tiene ese nombre, pero no tiene tipo)
import-only-marked-walls = Solo es pared lo marcado como tal: { $count ->
        [one] otro tipo se leyó como libre
       *[other] otros { $count } tipos se leyeron como libres
    }
import-all-tiles-walls = Los { $count } tipos de mosaico se leyeron como paredes
import-only-floor-drawn = Solo está dibujado el piso, así que los casilleros vacíos se leyeron como paredes
import-no-such-value = ningún casillero contiene `{ $value }`
import-unclear-value = no está claro si `{ $value }`, que aparece primero en el casillero { $cell }, es una pared
import-all-read-as-walls = { $names } se leyeron como paredes
import-read-as = { $is_wall ->
        [yes] { $name } se leyó como pared
       *[no] { $name } se leyó como libre
    }
import-ground-guessed = Se supuso el suelo `{ $name }` para { $guesses }
import-shapes-too-intricate = las formas de las paredes superan el límite de { $limit } partes
import-wall-shapes = { $shapes ->
        [one] { $shapes } forma de pared
       *[other] { $shapes } formas de pared
    }
import-shapes-rounded = Se redondeó lo que no ocupa casilleros enteros: { import-wall-shapes }
import-shapes-outside = Se omitió lo que no cae en ningún casillero de la habitación: { import-wall-shapes }

## Texto y tablas

import-second-map = Puede que en la línea { $line } empiece otro mapa; todo se leyó como una sola habitación
import-no-map = este texto no tiene ningún mapa; dibuja uno con `#` para las paredes y `.` para los casilleros libres
import-tab-in-row = esta fila tiene una tabulación, que podría ser cualquier cantidad de casilleros
import-inside-out = El borde está libre y el centro es casi todo pared. Si debería ser al revés, elige qué valor es la pared
import-unknown-kind = no es texto, una imagen PNG ni ningún otro tipo de nivel
import-long-line = esta línea es demasiado larga
import-many-rows = hay demasiadas filas
import-empty-cell = la celda { $column } de esta fila está vacía, pero otras indican expresamente que están libres
import-empty-margins = Las filas y columnas vacías se leyeron como casilleros libres, porque ninguna pared rodea el resto
import-row-numbers = La primera columna numera las filas y se omitió

## Imágenes

import-picture-enlarged = La imagen indica { $stated } como lado de un casillero; si se amplió, el lado es { $fitting }
import-picture-two-kinds = una imagen solo tiene dos tipos de píxel
import-picture-squares = Cada cuadrado de { $side } × { $side } píxeles se leyó como un casillero
import-picture-rough = Los bordes de la imagen no encajan del todo en una cuadrícula, así que revisa sus casilleros
import-picture-decompressed = descomprimida, la imagen de { $size } píxeles
import-picture-changed = esta imagen de una habitación con estilo fue modificada, y sus tonos no distinguen las paredes del piso; para dibujar sobre una habitación, convierte su nivel a PNG
import-picture-shades = Tiene { $count } tonos; los más oscuros que el gris medio se leyeron como pared
import-picture-no-contrast = sus colores son casi igual de oscuros, o son blanco y transparente; dibuja las paredes más oscuras que el piso
import-picture-dim = La imagen es toda oscura o toda clara, así que su mitad más oscura se leyó como pared
import-picture-damaged = la imagen PNG está dañada: { $error }

## Capas

import-stored-layer-decompressed = descomprimida, una capa
import-sum-of-layers = a un byte por casillero, la suma de las capas
import-unknown-encoding = no se conoce la codificación `{ $name }`
import-unknown-compression = no se conoce la compresión `{ $name }`
import-not-a-tile = `{ $text }`, en una capa, no es el número de un mosaico
import-layer-damaged = los datos de una capa están dañados: { $error }
import-stored-layer-data = una lista de números o su codificación
import-in-layer = { $notice }, en `{ $layer }`
import-unclear-layers = no está claro qué valores de estas capas son paredes
import-walls-are-objects = Las paredes son objetos, así que no hay mosaicos entre los que elegir
import-layers-left-out = { $reason }: { import-layers-named }
import-left-though-marked = Se omitió lo siguiente, aunque está marcado como pared
import-left-as-hidden = Se omitió lo que está oculto
import-left-of-walls = Sin usar para las paredes
import-left-as-pictures = Se omitió lo que solo tiene imágenes
import-wall-layers = Las paredes salen de { import-layers-named }
import-several-layers = { $count ->
        [one] tiene { $count } capa
       *[other] tiene { $count } capas
    }
import-no-such-layer = ninguna capa se llama `{ $name }`, o hay más de una

## LDtk

import-value-outside = la capa `{ $name }` tiene un valor fuera de sus { $size } casilleros
import-wrong-value-count = la capa `{ $name }` tiene { $count ->
        [one] { $count } valor
       *[other] { $count } valores
    } en `intGridCsv` para { $size } casilleros
import-no-int-grid = el nivel `{ $name }` no tiene ninguna capa IntGrid de donde sacar las paredes

## Tiled

import-no-tile-size = el mapa no indica el tamaño de sus mosaicos
import-wrong-tile-count = la capa `{ $name }` tiene { $count ->
        [one] { $count } mosaico
       *[other] { $count } mosaicos
    } para { $size } casilleros
import-infinite-and-empty = el mapa infinito no tiene mosaicos
import-not-square = el mapa es de tipo `{ $shape }`, y una habitación necesita casilleros cuadrados
import-no-wall-source = el mapa no tiene capas de mosaicos ni formas de donde sacar las paredes
import-tiles-outside = Se omitió lo que no cae en ningún casillero de la habitación: { $count ->
        [one] { $count } mosaico de pared
       *[other] { $count } mosaicos de pared
    }
import-sum-of-actors = la suma de los textos y recorridos de los personajes
import-untyped-objects = Se omitió lo que no tiene tipo: { import-objects } en { $layers }
import-open-objects = Se omitió lo marcado como no sólido: { import-objects }
import-hidden-objects = Se omitió lo que está oculto: { import-objects }
import-too-many-actor-tiles = Se omitieron los mosaicos de personajes posteriores a los primeros { $limit }
import-neighbour-left-out = { $root ->
        [template] Se omitió una plantilla, con los tipos que defina: { $cause }
       *[tileset] Se omitió un conjunto de mosaicos, con los tipos que defina: { $cause }
    }
import-not-a-number = `{ $text }` no es un número
import-no-break-space = una etiqueta tiene un espacio de no separación, y XML necesita uno común
import-unknown-name = no se conoce `{ $name }`
import-too-many-elements = supera el límite de { $limit } elementos
import-wrong-root = { $root ->
        [template] esto es un `{ $tag }`, no una plantilla de Tiled
        [tileset] esto es un `{ $tag }`, no un conjunto de mosaicos de Tiled
       *[map] esto es un `{ $tag }`, no un mapa de Tiled
    }

## Moving AI

import-scenario = esto es un escenario de Moving AI, que no tiene paredes; abre `{ $map }`
import-no-rows = este mapa de Moving AI no tiene filas bajo su encabezado
import-bad-side = { $side ->
        [width] el ancho es `{ $value }`, que no es una cantidad de casilleros
       *[height] el alto es `{ $value }`, que no es una cantidad de casilleros
    }
import-long-row = esta fila es demasiado larga
import-swapped-sides = El ancho y el alto del encabezado están intercambiados: el mapa mide { $size }
import-wrong-width = el encabezado indica un ancho de { $stated }, pero cada fila tiene { files-cells }
import-wrong-height = el encabezado indica un alto de { $stated }, pero el mapa tiene { $rows ->
        [one] { $rows } fila
       *[other] { $rows } filas
    }
import-swamp = El pantano, `S`, se leyó como libre
import-water = El agua, `W`, se leyó como pared

## Sokoban

import-no-board = no tiene ningún tablero de Sokoban: tres o más filas de `#`, `@`, `$`, `.` y piso
import-boxes-left-out = Se omitieron { $boxes ->
        [one] { $boxes } caja
       *[other] { $boxes } cajas
    } y { $goals ->
        [one] { $goals } meta
       *[other] { $goals } metas
    } de Sokoban
import-not-enclosed = Las paredes no cierran el tablero, así que solo se leyó como exterior lo que queda más allá de los extremos de cada fila
import-sealed-cells = { $cells ->
        [one] { $cells } casillero al que el jugador no llega se convirtió en pared
       *[other] { $cells } casilleros a los que el jugador no llega se convirtieron en pared
    }
import-repeats-nothing = esta fila repite algo 0 veces
import-brackets-too-deep = los paréntesis de esta fila superan el límite de { $limit } niveles
import-number-before-bracket = esta fila tiene un número antes de un `)`
import-unopened-bracket = esta fila tiene un `)` sin su `(`
import-unclosed-bracket = esta fila tiene un `(` sin su `)`
import-trailing-number = esta fila termina en un número, sin nada que repetir
import-not-sokoban = `{ $letter }` no es un símbolo de un tablero de Sokoban
import-board-too-large = el tablero es demasiado grande

## Objetos y propiedades. Cada objeto se nombra por su tipo en el mapa.

import-thing-at = `{ $name }` en { $cell }
import-wall-opened = Se abrió la pared para: { $things }
import-things-moved = Se movió al casillero libre más cercano lo que estaba en una pared o sobre otro objeto: { $things }
import-things-outside = Se omitió lo que queda fuera de la habitación: { $things }
import-things-without-cell = Se omitió lo que estaba en una pared o sobre otro objeto, sin casilleros libres cerca: { $things }
import-second-start = Un nivel tiene un solo inicio, así que se omitió el resto: { $things }
import-too-many-things = Se omitió lo que supera el límite de { $limit } objetos: { $things }
import-thing-guessed = Se supuso el tipo `{ $name }` para { import-objects }: { $labels }
import-paths-left-out = Se omitieron los puntos de { import-objects }, porque los objetos no siguen líneas
import-not-thing-properties = Se omitió lo que no es una propiedad de su objeto: { $names }
import-thing-added = El mapa no tiene ningún objeto `{ $name }`, así que se puso uno en { $cell }
import-thing-replaced = Para hacerle lugar se quitó el objeto `{ $name }` de { $cell }
import-property-refused = Se omitió la propiedad `{ $name }`, porque vale `{ $value }`: { $cause }
import-wrong-for-field = no es lo que lleva su campo
import-not-level-properties = Se omitió lo que no es una propiedad de un nivel: { $names }
