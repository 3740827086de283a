### Los comandos: su ayuda, su avance y sus errores. Las opciones y sus valores nunca se traducen.

## Para qué sirve cada comando y cada argumento

cli-help-files = Niveles, paquetes, repeticiones o intentos para abrir en el editor, o una carpeta con la que crear un paquete
cli-help-play = Jugar un paquete o un nivel, o abrir la consola de juegos
cli-help-play-what = Un paquete o un nivel para jugar, o el juego que va en la ranura de la consola
cli-help-new = Escribir un nivel inicial jugable
cli-help-new-game = El juego
cli-help-out = El archivo que se escribe; se reemplaza sin preguntar
cli-help-check = Enumerar los problemas de niveles, paquetes y repeticiones
cli-help-run = Ejecutar un archivo de jugadas en un nivel, o verificar una repetición, y mostrar el último estado
cli-help-what-if = Decir cómo cambiaría una ronda al convertir cada casillero de pared en piso, o al revés
cli-help-suggest = Escribir un nivel más difícil o más fácil con unos pocos cambios
cli-help-autoplay = Dejar que un bot juegue un nivel y mostrar el último estado
cli-help-difficulty = Dejar que los bots jueguen muchas partidas en un nivel, decir dónde fallan y medir su dificultad
cli-help-render = Dibujar un nivel como PNG o SVG, o una partida como GIF animado
cli-help-export = Escribir un nivel o un paquete como una página web que cualquiera puede jugar
cli-help-completions = Mostrar un script que autocompleta estos comandos en un shell
cli-help-shell = El shell al que se destina
cli-help-check-paths = Archivos, o carpetas donde buscar
cli-help-check-json = Mostrar una línea de JSON por archivo
cli-help-level-or-replay = Un nivel o una repetición
cli-help-run-moves = Un archivo de jugadas para el nivel, o las jugadas mismas
cli-help-run-trace = Mostrar el primer estado y uno tras cada paso
cli-help-solve-level = El nivel que se resuelve
cli-help-solve-after = Jugadas que se hacen antes
cli-help-answer-json = Mostrar la respuesta como JSON
cli-help-autoplay-level = El nivel que se juega
cli-help-autoplay-replay = Guardar la partida como repetición
cli-help-difficulty-replay = Si el nivel tiene un truco para sumar sin riesgo, guardar una repetición que lo muestre
cli-help-report-json = Mostrar el informe como JSON
cli-help-convert-in = Un nivel en cualquier formato que abra el editor, o una repetición
cli-help-convert-out = El archivo que se escribe, en el formato de su extensión; se reemplaza sin preguntar
cli-help-render-out = La imagen que se escribe; se reemplaza sin preguntar
cli-help-render-moves = La partida que se muestra; un PNG o un SVG muestra su final
cli-help-export-in = Un nivel en cualquier formato que abra el editor, o un paquete
cli-help-export-out = La página que se escribe; se reemplaza sin preguntar
cli-help-what-if-level = El nivel por el que se pregunta
cli-help-what-if-round = La ronda por la que se pregunta, a la que se llega con las victorias más rápidas
cli-help-suggest-level = El nivel del que se parte
cli-help-suggest-harder = Hacer que la meta, o la ronda 1 de un nivel sin fin, lleve más pasos
cli-help-suggest-easier = Hacer que lleve menos
cli-help-suggest-edits = El máximo de cambios: cada uno es un casillero, un inicio movido o girado, o una palabra de un guion
cli-help-suggest-seed = La semilla para elegir entre los cambios, si son demasiados para probarlos todos
cli-help-layer = Las capas de mosaicos u objetos que tienen las paredes, por nombre o número, separadas por comas
cli-help-wall = Los caracteres, números o mosaicos que son paredes, separados por comas
cli-help-cell-size = Los píxeles por lado de un casillero en una imagen PNG
cli-help-program = Un editor de niveles donde juegas lo que dibujas
cli-help-language = El idioma de todo lo que se muestra a las personas, y de la ventana por esta vez
cli-heading-importing = Importación
cli-list-or = { $rest }, o { $last }
cli-help-solve = Buscar { $findings }
cli-help-generate = Escribir { $level }
cli-help-new-level = un nivel nuevo
cli-help-convert = Escribir un nivel en otro formato: { $extensions }; o una partida como repetición
cli-help-difficulty-level = El nivel que se mide, de { $games }
cli-help-autoplay-steps = Parar tras esta cantidad de pasos [predeterminado: { $usual }; { $others }]
cli-help-game = El juego para el que se lee un mapa: { $games } [predeterminado: el que indique el mapa, o { $usual }]
cli-help-level-kind = nivel de un proyecto de LDtk o de una colección de Sokoban
cli-help-level = Qué { $kinds }, por nombre o número

## Lo que representa un valor en la ayuda

cli-value-file = ARCHIVO
cli-value-pack-or-level-or-game = PAQUETE|NIVEL|JUEGO
cli-value-game = JUEGO
cli-value-out = SALIDA
cli-value-shell = SHELL
cli-value-path = RUTA
cli-value-level-or-replay = NIVEL|REPETICIÓN
cli-value-moves = JUGADAS
cli-value-level = NIVEL
cli-value-in = ENTRADA
cli-value-level-or-pack = NIVEL|PAQUETE
cli-value-out-html = SALIDA.html
cli-value-name = NOMBRE
cli-value-names = NOMBRES
cli-value-values = VALORES
cli-value-pixels = PÍXELES
cli-value-language = IDIOMA

## Ejemplos

cli-heading-examples = Ejemplos:
cli-example-play = jugar un paquete como un juego
cli-example-check = enumerar los problemas de un nivel
cli-example-check-folder = revisar todos los niveles de una carpeta
cli-example-autoplay = dejar jugar a un bot y guardar la partida
cli-example-run = verificar una repetición y mostrar cada estado
cli-example-export = crear una página web para jugarlo
cli-example-completions = mostrar el autocompletado para un shell
cli-example-editor = abrir el editor
cli-statuses = Estado de salida: 0 sí; 1 no (problemas, una jugada ilegal, sin solución); 2 uso incorrecto o archivo inservible.

## Lo que escribe en la ayuda clap, el analizador de argumentos

cli-clap-usage = Uso:
cli-clap-commands = Comandos:
cli-clap-arguments = Argumentos:
cli-clap-options = Opciones:
cli-clap-any-options = OPCIONES
cli-clap-any-command = COMANDO
cli-clap-default = predeterminado:
cli-clap-values = valores posibles:
cli-clap-help-command = Mostrar este mensaje o la ayuda del comando indicado
cli-clap-help = Mostrar la ayuda
cli-clap-version = Mostrar la versión

## Uso incorrecto

cli-usage-unknown-argument = no se esperaba el argumento «{ $argument }»
cli-usage-unknown-command = no existe el comando «{ $command }»
cli-usage-missing = faltan argumentos obligatorios: { $arguments }
cli-usage-no-value = falta el valor de «{ $argument }»
cli-usage-bad-value = el valor «{ $value }» no es válido para «{ $argument }»
cli-usage-extra-value = sobra el valor «{ $value }» de «{ $argument }»
cli-usage-repeated = el argumento «{ $argument }» solo se puede usar una vez
cli-usage-conflict = «{ $argument }» no se puede usar junto con «{ $other }»
cli-usage-similar = sugerencia: ¿quisiste decir «{ $similar }»?
cli-usage-more = Para más información, usa «--help».

## Avance

cli-progress-checking = Revisando
cli-progress-exporting = Exportando
cli-progress-solving = Resolviendo
cli-progress-cells = Probando cada casillero
cli-progress-edits = Probando cambios
cli-progress-simulating = Simulando
cli-progress-generating = Generando
cli-progress-drawing = Dibujando
cli-progress-playing = Jugando
cli-progress-times = { $elapsed }, faltan unos { $left }

## Resultados

cli-no-problems = sin problemas
cli-empty-folder = { $path }: no hay niveles ni repeticiones en esta carpeta
cli-check-unfinished = no se revisó hasta el final
cli-rating = dificultad { $rating }
cli-spike = un pico de { $rise }
cli-no-page = no se escribió ninguna página
cli-warning = { $path }: aviso: { $warning }
cli-no-suggestion = no se encontró nada { $aim ->
        [harder] más difícil
       *[easier] más fácil
    } con { $edits ->
        [one] un solo cambio
       *[other] { $edits } cambios o menos
    }
cli-no-trick = { $path }: no se escribió, porque no se encontró ningún truco
cli-step-limit = se detuvo en el límite de { count-steps }

## Errores

cli-unknown-language = no existe el idioma `{ $tag }`; los idiomas son: { $codes }
cli-not-for-game = { $path }: `{ $command }` no se aplica a { $game }
cli-not-a-replay = { $path } no es una repetición; para jugar un nivel, indica también un archivo de jugadas
cli-level-has-no-game = es un nivel, y no tiene ninguna partida con la que crear una repetición
cli-not-a-level-extension = esa extensión no es de un nivel; usa .ron
cli-is-a-pack = esto es un paquete, y este comando toma un solo nivel; `check` enumera los niveles de un paquete
cli-move-refused = paso { $step }: { $cause }
cli-neither-file-nor-moves = no existe ese archivo y, si son jugadas: { $cause }
cli-interrupted = interrumpido; no se cambió ningún archivo
cli-cannot-print = no se puede escribir la salida: { $cause }
cli-other-games-options = { $count ->
        [one] { $flags } es para { $games }, y este nivel es de { $id }
       *[other] { $flags } son para { $games }, y este nivel es de { $id }
    }
cli-not-measured = { $path }: `difficulty` es para niveles de { $games }, y este es de { $id }
cli-for-no-game = `{ $command }` no se aplica a ningún juego
cli-wrong-extension = { $path }: el nombre debe terminar en una de estas extensiones: .{ $known }
cli-misspelt-command = `{ $word }` no es un archivo ni un comando; ¿quisiste decir `{ $command }`?
cli-nothing-to-play = no tiene ningún nivel que se pueda jugar
cli-no-editor = esta compilación no tiene editor; consulta sus comandos con `ghostwright --help`
