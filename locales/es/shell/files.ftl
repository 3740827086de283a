### Qué falla en un nivel, una repetición, un paquete o un archivo de intentos.
### Las causas en minúscula van tras el nombre del archivo y dos puntos.

## Cualquier archivo

files-ends-too-soon = el archivo termina antes de tiempo
files-replay-not-level = esto es una repetición, no un nivel
files-level-not-replay = esto es un nivel, no una repetición
files-other-game = este archivo es de `{ $found }`, no de `{ $game }`
files-cells = { $cells ->
        [one] { $cells } casillero
       *[other] { $cells } casilleros
    }
files-choose = { $cause }; elige con --{ $flag }: { $choices }
files-more-choices = y { $count } más
files-past-byte-limit = { $what } supera el límite de { $limit } MiB
files-too-deep = supera el límite de { $limit } niveles de anidamiento
files-too-many-objects = supera el límite de { $limit } objetos
files-empty = el archivo está vacío
files-only-ron = una página web solo lee RON
files-comments-not-kept = Al guardar, el editor no conserva los comentarios del archivo (desde la línea { $line })
files-unknown-field = No se conoce el campo `{ $field }`
files-misspelt-field = { files-unknown-field }; ¿quisiste decir `{ $likely }`?
files-field-needs-version = El campo `{ $name }` solo se lee con `version: 2`
files-thing-outside = { $cell } queda fuera de la habitación
files-things-share-cell = hay dos objetos en el mismo casillero, { $cell }

## Versiones

files-unknown-version = no se conoce la versión { $found } del formato: la más reciente es la { $newest }
files-from-newer = { $cause }; lo escribió un Ghostwright más nuevo
files-newer-format = está en la versión { $found } del formato, de un Ghostwright más nuevo
files-newer-rules = es una repetición con la versión { $found } de las reglas, de un Ghostwright más nuevo
files-newer-level = es una repetición de un nivel en la versión { $found } del formato, de un Ghostwright más nuevo
files-other-rules = se jugó con la versión { $found } de las reglas, y este programa tiene la { $own }

## Repeticiones, jugadas y partidas fijadas

files-in-level = en su nivel: { $error }
files-in-inputs = en sus jugadas: { $error }
files-bad-checksum = la suma de verificación no tiene 16 dígitos hexadecimales
files-too-many-steps = supera el límite de { $limit } pasos
files-unknown-move = `{ $word }` no es una jugada; las jugadas son { $moves } y { $wait }
files-pin-unreadable = no se pueden leer sus jugadas: { $error }
files-undrawable = no se puede dibujar el nivel:
files-gif-cut-short = El GIF se corta en su límite de { $limit } fotogramas

## Intentos

files-attempt-no-level = su nivel no está en el archivo
files-attempt-shares-too-much = comparte más pasos de los que tiene
files-attempts-too-large = supera el límite de { $limit } MiB para intentos
files-in-attempt = intento { $number }: { $cause }
files-past-most-attempts = supera el límite de { $limit } intentos
files-past-most-levels = supera el límite de { $limit } niveles
files-past-most-steps = supera el límite de { $limit } pasos
files-not-attempts = esto no es un archivo de intentos
files-attempts-wrong-opening = se esperaba `(`, como en un archivo de intentos de Ghostwright
files-attempt-wrong-length = no tiene tantas jugadas como pasos

## Paquetes

files-pack-too-large = el paquete supera el límite de { $limit } MiB
files-pack-too-many-levels = el paquete tiene { $count } niveles, y el límite es de { $limit }
files-pack-too-much-story = el paquete tiene { $count } capítulos y tarjetas, y el límite es de { $limit }
files-not-a-pack = esto es un nivel o una repetición, no un paquete
files-pack-bad-escape = aquí la barra invertida inicia una secuencia de escape; escribe `/` en las rutas y `\\` en otros textos
files-pack-wrong-opening = se esperaba `(`, como en un paquete de Ghostwright
files-pack-stray-story = Un capítulo o una tarjeta va antes de `{ $before }`, que no está en `levels`, así que pasa al final
files-pack-absolute-path = { $path }: La ruta es absoluta, así que el paquete no se puede mover ni compartir; escríbela desde la carpeta del paquete, como se hace al guardar
files-pack-backslash = { $path }: La ruta tiene una barra invertida; separa sus partes con `/`
files-pack-repeated-level = Ya está en el paquete, como nivel { $number }
files-pack-unwinnable-level = No se puede ganar, así que el paquete no se puede completar
files-pack-broken-level = El archivo tiene un error en la línea { $line }, columna { $column }: { $cause }
files-pack-unreadable-level = El archivo no se abre: { $cause }
files-pack-no-levels = El paquete no tiene niveles

## Filas de casilleros, como texto

files-line-left-out = La línea { $line } no es parte del mapa y se omitió: { $text }
files-uneven-row = esta fila tiene { files-cells }, pero otras tienen { $usual }
files-paste-no-cells = no tiene casilleros `#` ni `.`
files-paste-too-large = el texto es demasiado grande
files-paste-stray-letter = `{ $letter }` no es `#` ni `.`
files-paste-no-rows = es de `{ $game }` y no tiene filas de casilleros
files-paste-unreadable-things = Solo se pegaron los casilleros, porque sus objetos no se pueden leer: { $cause }
files-paste-foreign-things = Solo se pegaron los casilleros, porque sus objetos son de `{ $other }`

## La sintaxis de RON

files-missing-field = falta el campo `{ $field }`
files-repeated-field = el campo `{ $field }` aparece dos veces
files-missing-field-misspelt = falta el campo `{ $field }`; ¿lo escribiste como `{ $key }`?
files-wrong-opening = se esperaba `(`, como en un nivel o una repetición de Ghostwright
files-ron-boolean = Se esperaba `true` o `false`
files-ron-comma = Se esperaba una coma
files-ron-colon = Se esperaban dos puntos
files-ron-character = Se esperaba un carácter
files-ron-float = Se esperaba un número
files-ron-integer = Se esperaba un número entero
files-ron-option = Se esperaba `Some` o `None`
files-ron-string = Se esperaba un texto entre comillas
files-ron-string-end = Faltan las comillas de cierre
files-ron-identifier = Se esperaba un nombre
files-ron-out-of-bounds = El número está fuera de rango
files-ron-open-comment = Hay un comentario sin cerrar
files-ron-trailing = Sobran caracteres al final
files-ron-opening = Se esperaba `{ $bracket }` de apertura
files-ron-closing = Se esperaba `{ $bracket }` de cierre
files-ron-unexpected = No se esperaba el carácter { $character }
files-ron-bad-digit = { $digit } no es un dígito en base { $base }
files-ron-bad-escape = No se conoce esa secuencia de escape
files-ron-wrong-type = Se esperaba { $expected }, pero hay { $found }
files-ron-unknown-variant = `{ $found }` no es un valor de `{ $kind }`; se esperaba { $count ->
        [1] { $last }
       *[other] { $rest } o { $last }
    }

## Causas que serde entrega como texto en inglés, por el que se reconocen

files-stored-pin-winner = el ganador de una partida fijada se numera desde 1
files-stored-pin-steps = los pasos de `figures` en una partida fijada deben ir en aumento
files-stored-too-many-pins = las partidas fijadas superan el límite de { $limit }
files-stored-past-room-limit = { $what }; el límite es de { $size } casilleros
files-stored-too-many-rows = la habitación tiene más de { $limit } filas
files-stored-stray-in-room = el casillero { $cell } es `{ $letter }`; una habitación solo lleva `#` y `.`
files-stored-stray-in-city = el casillero { $cell } es `{ $letter }`; una ciudad solo lleva `#`, `.`, `+` y `*`
files-stored-long-row = una fila tiene { files-cells }
files-stored-empty-row = una fila necesita al menos un casillero
files-stored-uneven-row = esta fila tiene { files-cells }, pero la primera tiene { $first }
files-stored-no-rows = la habitación no tiene filas
files-stored-rows = una lista de filas
files-stored-serde-missing-field = falta el campo `{ $field }`
files-stored-serde-repeated-field = el campo `{ $field }` aparece dos veces
files-stored-serde-wrong-type = se esperaba { $expected }, pero hay { $found }
files-stored-serde-wrong-value = { $found } no sirve aquí; se esperaba { $expected }
files-stored-serde-unknown-variant = no se conoce `{ $found }`; los valores posibles son { $names }
files-stored-serde-either-mark = se esperaba `{ $one }` o `{ $other }`
files-stored-serde-colon = se esperaba `:`
files-stored-serde-value = se esperaba un valor
files-stored-serde-word = se esperaba `true`, `false` o `null`
files-stored-serde-key = el nombre de un campo va entre comillas
files-stored-serde-trailing-comma = sobra una coma al final
files-stored-serde-trailing = sobran caracteres al final
files-stored-serde-escape = la secuencia de escape no es válida
files-stored-serde-number = el número no es válido
files-stored-serde-range = el número está fuera de rango
files-stored-serde-a-string = un texto
files-stored-serde-a-sequence = una lista
files-stored-serde-a-boolean = `true` o `false`
files-stored-serde-string = el texto "{ $text }"
files-stored-serde-the-string = el texto "{ $text }"
files-stored-serde-integer = el entero `{ $number }`
files-stored-serde-float = el decimal `{ $number }`
files-stored-serde-boolean = el valor `{ $value }`
